//! What `stress` prints.

use std::io::{self, Write};

use popping_solver::generate::Pattern;
use popping_solver::judge::{Failure, Mistake, Passed, Verdict, clean_input};
use popping_solver::text::{counted, escape};
use popping_solver::{Board, Counter, Format};

use crate::cli::{console, explain, verdict};

/// The most lines of an input or an output that are shown.
const SHOWN_LINES: usize = 40;
const SHOWN_OUTPUT_BYTES: usize = 2000;

pub fn passed(out: &mut impl Write, passed: &Passed, side: usize) -> io::Result<()> {
    writeln!(
        out,
        "AC: no failure in {} ({}).",
        counted(passed.boards, "board"),
        counted(passed.runs, "run")
    )?;
    let (about, how) = if passed.is_estimate {
        ("about ", format!(", scaled up from {} boards", Pattern::ALL.len()))
    } else {
        Default::default()
    };
    writeln!(
        out,
        "Time for 20 boards of {side}x{side}: {about}{}{how}.",
        verdict::seconds(passed.submission_time)
    )?;
    writeln!(out, "The judge's limit for 20 cases: 1 s for C++, 2 s for Java.")
}

/// Such as `2 cases, up to 4x4`.
pub fn size(boards: &[Board]) -> String {
    let side = boards.iter().map(Board::width).max().unwrap_or(0);
    format!(
        "{}, {}{side}x{side}",
        counted(boards.len(), "case"),
        if boards.iter().any(|board| board.width() < side) { "up to " } else { "" }
    )
}

pub fn failure(out: &mut impl Write, failure: &Failure, format: Format) -> io::Result<()> {
    let Failure { boards, expected, run, verdict, .. } = failure;
    writeln!(out, "\n{}: {}", verdict::code(verdict), verdict::summary(verdict, boards.len()))?;
    verdict::details(out, verdict)?;

    let input = clean_input(boards);
    if input.lines().count() <= SHOWN_LINES {
        write!(out, "\nInput:\n{input}")?;
    } else {
        writeln!(out, "\nInput: {}; too long to show.", size(boards))?;
    }
    writeln!(out, "\nExpected:")?;
    some_lines(out, expected.lines(format), false)?;
    writeln!(out, "\nYour output:{}", if run.stdout.is_empty() { " nothing" } else { "" })?;
    let shown = &run.stdout[..run.stdout.len().min(SHOWN_OUTPUT_BYTES)];
    let lines =
        shown.split_inclusive(|&byte| byte == b'\n').map(|line| escape(line.trim_ascii_end()));
    some_lines(out, lines, shown.len() < run.stdout.len())?;

    let case = match verdict {
        Verdict::WrongAnswer(_) => verdict::first_wrong_case(verdict),
        Verdict::WrongFormat(_) => None,
        _ => Some(boards.len() as u64),
    };
    if let Some((case, board)) = (1..).zip(boards).find(|&(number, _)| Some(number) == case) {
        writeln!(out, "\nCase {case}:")?;
        if !explain::draw(out, board, console::width().unwrap_or(80))? {
            writeln!(out, "{}", Counter::new().count(board))?;
        }
    }
    Ok(())
}

fn some_lines(
    out: &mut impl Write,
    mut lines: impl Iterator<Item = String>,
    is_cut: bool,
) -> io::Result<()> {
    lines.by_ref().take(SHOWN_LINES / 2).try_for_each(|line| writeln!(out, "{line}"))?;
    if is_cut || lines.next().is_some() {
        writeln!(out, "(and more)")?;
    }
    Ok(())
}

pub fn mistake(out: &mut impl Write, mistake: Option<Mistake>) -> io::Result<()> {
    match mistake.map(Mistake::explanation) {
        Some([name, evidence, advice]) => {
            writeln!(out, "\nLikely mistake: {name}.\n{evidence}\n{advice}")
        }
        None => writeln!(out, "\nNo known mistake fits."),
    }
}

pub fn unsteady(out: &mut impl Write, failed: u32, runs: u32) -> io::Result<()> {
    writeln!(
        out,
        "\nThe program fails only sometimes: on this input, in {failed} of {runs} runs."
    )?;
    writeln!(
        out,
        "No mistake is named for that. Check for uninitialised memory, random numbers and timing."
    )
}
