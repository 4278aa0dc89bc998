//! Telling a program that the wall has stopped from one that has a mistake. The judge has no such
//! wall, so it gets no verdict.

use std::{error, fmt, io};

use popping_solver::input_text;
use popping_solver::judge::{JudgedRun, Place};

use super::solution::{BuiltSource, Solution};
use crate::exec::wall::{self, Strength};
use crate::source::Language;
use crate::source::cuts::Cuts;
use crate::words::errors;

/// How Python, Java and `perror` say that the system refused a call. The runner sees to it that they
/// speak English. Before Linux 5.19, a file that is moved is refused with the last.
const REFUSALS: [&str; 5] = [
    "Permission denied",
    "PermissionError",
    "AccessDeniedException",
    "Operation not permitted",
    "Invalid cross-device link",
];

/// Why a program was not judged, with the line of the call if that is known.
#[derive(Debug)]
pub struct StoppedByWall(pub Option<Place>);

impl StoppedByWall {
    pub fn behind(error: &anyhow::Error) -> Option<&Self> {
        error.downcast_ref::<io::Error>()?.get_ref()?.downcast_ref()
    }
}

impl fmt::Display for StoppedByWall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { file, line, text }) = &self.0 {
            writeln!(f, "{}", errors::at_place(file, *line, text))?;
        }
        f.write_str(&errors::stopped_by_wall())
    }
}

impl error::Error for StoppedByWall {}

/// Fails with [`StoppedByWall`] if it was the wall that made this run fail.
pub(super) fn refuse_if_stopped(solution: &Solution, run: &JudgedRun) -> io::Result<()> {
    if wall::strength() == Strength::None {
        return Ok(());
    }
    let Some(program) = solution.source() else { return Ok(()) };
    let report = &run.run.stderr[run.run.trace_start().unwrap_or(0)..];
    let is_cut_short = !run.verdict.answers_every_case();
    let is_stopped = tells_of_refusal(&run.run.stdout)
        || is_cut_short && (tells_of_refusal(report) || run.run.was_refused);
    let line = match solution.language() {
        Language::C | Language::Cpp if is_cut_short => line_of_needed_call(solution, program, run)?,
        _ if is_stopped => program.built.lines_in(report).first().copied(),
        _ => None,
    };
    if is_stopped || line.is_some() {
        return Err(io::Error::other(StoppedByWall(
            line.and_then(|line| program.source.place(line)),
        )));
    }
    Ok(())
}

fn tells_of_refusal(text: &[u8]) -> bool {
    let text = String::from_utf8_lossy(text);
    REFUSALS.iter().any(|sign| text.contains(sign))
}

/// In a copy, a call that has been cut seems to succeed. If the copy then answers, that was the call.
fn line_of_needed_call(
    solution: &Solution,
    program: &BuiltSource,
    failure: &JudgedRun,
) -> io::Result<Option<usize>> {
    let cuts = Cuts::of(&program.source.syntax).lines;
    if cuts.is_empty() {
        return Ok(None);
    }
    let Ok(copy) = program.built.variant(&program.source)? else { return Ok(None) };
    let input = input_text(&failure.boards);
    let (run, reached) =
        copy.run_noting_cuts(input.as_bytes(), solution.limits(failure.timeout))?;
    let run = JudgedRun::of(&failure.boards, run, solution.rules().format, failure.timeout);
    if !run.verdict.answers_every_case() {
        return Ok(None);
    }
    let cut = cuts.iter().find(|(number, _)| reached.contains(number));
    Ok(cut.map(|&(_, line)| line))
}
