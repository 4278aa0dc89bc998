//! What the source adds to a diagnosis: the lines.

use std::io;

use popping_solver::judge::{
    Assessment, Ending, Evidence, JudgedRun, Mistake, Note, PlacedMistake,
};

use super::solution::{BuiltSource, Mode, Solution};
use crate::repair;
use crate::source::syntax::Syntax;
use crate::source::{scope, suspects};

/// A line that stands so often in a trace is a recursive call.
const REPEATED_FRAMES: usize = 3;

/// The assessment of a run before anything is diagnosed.
pub(super) fn assess(solution: &Solution, run: JudgedRun) -> Assessment {
    let warnings = solution.warnings(Some(&run));
    let mut notes = Vec::from_iter(Note::on_format(&run.verdict));
    notes.extend(run.run.only_waited.then_some(Note::OnlyWaited));
    Assessment { warnings, notes, format: solution.rules().format, ..Assessment::of_run(run) }
}

/// Adds the mistakes that the experiments found, each with its line where the source tells one.
pub(super) fn add(
    solution: &Solution,
    mistakes: Vec<PlacedMistake>,
    assessment: &mut Assessment,
) -> io::Result<()> {
    assessment.mistakes = mistakes;
    let failure = assessment.failure.clone();
    let is_placed = assessment.mistakes.iter().any(|placed| placed.place.is_some());
    match solution.source().zip(failure) {
        Some((program, failure)) if !is_placed && !failure.is_runaway() => {
            place_mistakes(solution, program, &failure, assessment)
        }
        _ => Ok(()),
    }
}

/// The lines through which an exception came, that the program has caught and printed without them.
fn trace_of_caught(
    solution: &Solution,
    program: &BuiltSource,
    failure: &JudgedRun,
) -> io::Result<Vec<usize>> {
    let edits = suspects::traces_in_handlers(&program.source.syntax);
    let copy = (!edits.is_empty()).then(|| solution.variant(program.source.variant(&edits)));
    let Some(copy) = copy.transpose()?.flatten() else { return Ok(Vec::new()) };
    let JudgedRun { run, .. } = copy.judge(&failure.boards, solution.times().edited_run)?;
    Ok(program.built.lines_in(&run.stderr[run.trace_start().unwrap_or(0)..]))
}

fn place_mistakes(
    solution: &Solution,
    program: &BuiltSource,
    failure: &JudgedRun,
    assessment: &mut Assessment,
) -> io::Result<()> {
    let syntax = &program.source.syntax;
    let has_crashed = matches!(failure.run.ending, Ending::Crashed(_));
    let has_bad_index =
        assessment.names(Mistake::OutOfBounds) || assessment.names(Mistake::TooSmall);
    let mut trace = Vec::new();
    if has_crashed || has_bad_index || assessment.names(Mistake::CaughtException) {
        let checked =
            solution.judge_in(Mode::Checked, &failure.boards, solution.times().edited_run)?;
        let report = |run: &JudgedRun| Some(run.run.stderr[run.run.trace_start()?..].to_vec());
        let report = checked.as_ref().and_then(report).or_else(|| report(failure));
        let printed = || (!has_crashed).then(|| failure.run.stdout.clone());
        trace = program.built.lines_in(&report.or_else(printed).unwrap_or_default());
        if trace.is_empty() && !has_crashed {
            trace = trace_of_caught(solution, program, failure)?;
        }
    }

    let frames = |line: &usize| trace.iter().filter(|other| *other == line).count();
    let calls = scope::recursive_calls(syntax);
    let repeated =
        trace.iter().copied().filter(|line| frames(line) >= REPEATED_FRAMES).max_by_key(frames);
    let recursion = repeated.or(calls.first().map(|call| call.line()));
    let is_by_calls = |mistake| matches!(mistake, Mistake::DeepRecursion | Mistake::NeverEnds);

    let mut stop = trace.first().copied();
    for PlacedMistake { diagnosis, place, .. } in &mut assessment.mistakes {
        let line = match diagnosis.mistake {
            Mistake::TooSmall => line_of_size(syntax, &diagnosis.evidence).or(stop),
            Mistake::OutOfBounds | Mistake::CaughtException => stop,
            Mistake::LargeLocals => suspects::largest_local_array(syntax),
            mistake if is_by_calls(mistake) => recursion,
            _ => None,
        };
        if diagnosis.mistake == Mistake::DeepRecursion && repair::has_own_queue(&program.source) {
            diagnosis.evidence = Evidence::CallsBesideQueue;
        }
        // Where a stack happens to run out says nothing.
        if is_by_calls(diagnosis.mistake) || diagnosis.mistake == Mistake::LargeLocals {
            stop = line;
        }
        *place = line.and_then(|line| program.source.place(line));
    }
    assessment.stopped_at = stop.and_then(|line| program.source.place(line));
    Ok(())
}

/// The line of the number that is just the limit which the experiments have found.
fn line_of_size(syntax: &Syntax, evidence: &Evidence) -> Option<usize> {
    // An array may have a border, or a place for the end of a string.
    let fitting = match *evidence {
        Evidence::SideLimit(limit) | Evidence::CaseLimit(limit) => limit..=limit + 2,
        Evidence::OpeningLimit(side) => side * side..=(side + 1) * (side + 1),
        _ => return None,
    };
    let sizes = suspects::sizes(syntax);
    sizes.iter().find(|(_, size)| fitting.contains(size)).map(|(written, _)| written.line())
}
