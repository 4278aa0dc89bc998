//! What `stress` prints.

use std::io;

use popping_solver::judge::{Failure, Passed, Ruling, Verdict, clean_input};
use popping_solver::words::Words;
use popping_solver::{Board, Counter, Format};

use crate::cli::languages::Concern;
use crate::cli::report::{Entry, Report, measures, megabytes, seconds, some_lines};
use crate::cli::runner::Runner;
use crate::words::language;
use crate::words::reports;

/// The most lines of an input that are shown. An output gets half as many.
const SHOWN_LINES: usize = 40;

pub fn passed(
    report: &mut Report,
    runner: &Runner,
    passed: &Passed,
    side: usize,
    seed: u64,
) -> io::Result<()> {
    let mut entry = Entry::new(Ruling::Ran(Verdict::Accepted), passed.boards);
    (entry.time, entry.facts.peak_memory) = (Some(passed.submission_time), passed.peak_memory);
    entry.warnings = runner.warnings(&entry);
    for warning in &mut entry.warnings {
        if let Concern::OverTime { was_stopped, .. } = &mut warning.concern {
            *was_stopped = passed.is_estimate;
        }
    }
    report.line(&format!(
        "AC: {}{}.",
        reports::no_failure(passed.boards, passed.runs),
        entry.reservation()
    ))?;
    let time = seconds(passed.submission_time);
    report.line(&match (passed.is_complete, passed.is_estimate) {
        (false, _) => reports::incomplete(passed.largest_side),
        (true, true) => reports::submission_stopped(&time),
        (true, false) => reports::submission(side, &time),
    })?;
    passed
        .peak_memory
        .iter()
        .try_for_each(|&bytes| report.line(&reports::peak_memory(&megabytes(bytes))))?;
    report.line(&reports::judge_limits())?;
    report.warnings(&entry.warnings)?;
    entry.time = entry.time.filter(|_| !passed.is_estimate);
    report.object(&entry, serde_json::json!({ "seed": seed, "side": passed.largest_side, "complete": passed.is_complete }))
}

pub fn longest_side(boards: &[Board]) -> usize {
    boards.iter().map(Board::width).max().unwrap_or(0)
}

/// Such as `2 cases, up to 4x4`.
pub fn size(boards: &[Board]) -> String {
    let side = longest_side(boards);
    let is_mixed = boards.iter().any(|board| board.width() < side);
    (if is_mixed { reports::size_up_to } else { reports::size })(boards.len(), side)
}

pub fn failure(
    report: &mut Report,
    failure: &Failure,
    entry: &Entry,
    format: Format,
) -> io::Result<()> {
    let Failure { boards, expected, run, verdict, .. } = failure;
    report.line(&reports::smallest(&size(boards)))?;
    report.line(&format!(
        "\n{}: {} ({})",
        entry.ruling.code(),
        entry.summary(),
        measures(entry)
    ))?;
    report.details(entry)?;
    report.run_output(entry, run, false)?;

    let input = clean_input(boards);
    report.line(&match input.lines().count() <= SHOWN_LINES {
        true => format!("\n{}\n{}", reports::input(), input.trim_end()),
        false => format!("\n{}", reports::long_input(&size(boards))),
    })?;
    let expected = Vec::from_iter(expected.lines(format)).join("\n");
    let heading = if run.stdout.is_empty() { reports::no_output() } else { reports::your_output() };
    for (heading, text) in [(reports::expected(), expected.as_bytes()), (heading, &run.stdout)] {
        report.line(&format!("\n{heading}"))?;
        some_lines(text, SHOWN_LINES / 2).iter().try_for_each(|line| report.line(line))?;
    }

    let case = match verdict {
        Verdict::WrongAnswer(_) => entry.first_wrong_case(),
        Verdict::WrongFormat(_) => None,
        _ => Some(boards.len() as u64),
    };
    if let Some((case, board)) = (1..).zip(boards).find(|&(number, _)| Some(number) == case) {
        let drawing = entry
            .drawing(board)
            .unwrap_or_else(|| Counter::new().count(board).words(language::of_output()));
        report.line(&format!("\n{}\n{}", reports::case_heading(case), drawing.trim_end()))?;
    }
    report.diagnoses(entry)
}
