//! Telling a program that the wall has stopped from one that has a mistake.

use std::io;

use popping_solver::input_text;
use popping_solver::internal::{Assessment, Note};
use popping_solver::judge::Failure;

use super::solution::{BuiltSource, Solution, as_seen};
use crate::exec::wall;
use crate::source::Language;
use crate::source::cuts::Cuts;

/// How Python, Java and `perror` say that the system refused a call.
const REFUSALS: [&str; 3] = ["Permission denied", "PermissionError", "AccessDeniedException"];

/// If it was the wall that made the program fail, says so in the assessment, with the line.
pub(super) fn blame_wall(solution: &Solution, assessment: &mut Assessment) -> io::Result<bool> {
    let own = solution.source().filter(|_| wall::exists());
    let Some((own, failure)) = own.zip(assessment.failure.as_ref()) else { return Ok(false) };
    let Some(line) = stopped_line(solution, own, failure)? else { return Ok(false) };
    assessment.stopped_at = own.source.place(line);
    assessment.mistakes.clear();
    assessment.notes.push(Note::StoppedByWall);
    Ok(true)
}

fn stopped_line(
    solution: &Solution,
    own: &BuiltSource,
    failure: &Failure,
) -> io::Result<Option<usize>> {
    let report = &failure.run.stderr[failure.run.trace_start().unwrap_or(0)..];
    let is_refused = REFUSALS.iter().any(|sign| String::from_utf8_lossy(report).contains(sign));
    if !matches!(solution.language(), Language::C | Language::Cpp) {
        let is_cause = is_refused && !failure.verdict.answers_every_case();
        return Ok(is_cause.then(|| own.built.lines_in(report).first().copied()).flatten());
    }

    // A C function only returns its error. In a copy, a call that has been cut seems to succeed.
    let cuts = Cuts::of(&own.source.syntax).lines;
    if cuts.is_empty() || failure.verdict.answers_every_case() {
        return Ok(None);
    }
    let Ok(copy) = own.built.variant(&own.source)? else { return Ok(None) };
    let input = input_text(&failure.boards).unwrap_or_default();
    let (run, reached) =
        copy.run_noting_cuts(input.as_bytes(), solution.limits(failure.timeout))?;
    let run =
        Failure::of(&failure.boards, as_seen(run), solution.rules().format(), failure.timeout);
    let cut = cuts.iter().find(|(number, _)| reached.contains(number));
    Ok(cut.filter(|_| run.verdict.answers_every_case()).map(|&(_, line)| line))
}
