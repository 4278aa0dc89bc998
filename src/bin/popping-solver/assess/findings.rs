//! What the source adds to a diagnosis: lines, and the mistakes that only an edited copy can show.

use std::io;
use std::time::Duration;

use popping_solver::internal::{Assessment, Concern, Mode, Note, PlacedMistake};
use popping_solver::judge::{Diagnosis, Ending, Evidence, Failure, Mistake, Verdict};

use super::profile;
use super::solution::{BuiltSource, Solution};
use crate::source::edit::Edit;
use crate::source::{c, scope, suspects};

/// For each run that only serves to find a line.
const EXPERIMENT_TIME: Duration = Duration::from_secs(3);
/// Each suspect takes a build.
const MOST_SUSPECTS: usize = 4;
/// A line that stands so often in a trace is a recursive call.
const REPEATED_FRAMES: usize = 3;

/// The assessment of a run before anything is diagnosed.
pub(super) fn assess(solution: &Solution, run: Failure) -> Assessment {
    let warnings = solution.warnings(Some(&run));
    let is_code_jam =
        matches!(&run.verdict, Verdict::WrongFormat(fault) if fault.actual.starts_with("Case #"));
    let notes = Vec::from_iter(
        (is_code_jam && solution.rules().format.is_none()).then_some(Note::CodeJamFormat),
    );
    Assessment { warnings, notes, ..Assessment::of_run(run) }
}

/// Adds the library's diagnoses, with whatever the source tells of them or in their place.
pub(super) fn add(
    solution: &Solution,
    diagnoses: Vec<Diagnosis>,
    assessment: &mut Assessment,
) -> io::Result<()> {
    assessment.mistakes = diagnoses.into_iter().map(Into::into).collect();
    let (Some(own), Some(failure)) = (solution.source(), assessment.failure.clone()) else {
        return Ok(());
    };

    // These are what a misread row or a missing return also leads to.
    let may_be_effect = |placed: &PlacedMistake| {
        use Mistake::*;
        matches!(
            placed.diagnosis.mistake,
            OutOfBounds | InputMisread | NeverEnds | NoOutput | DeepRecursion
        )
    };
    if assessment.mistakes.iter().all(may_be_effect) {
        let cause = match missing_return(solution, own, &failure)? {
            None => misreading(solution, own, &failure)?,
            found => found,
        };
        if let Some(cause) = cause {
            assessment.mistakes = vec![cause];
            return Ok(());
        }
    }
    if failure.is_runaway() || failure.verdict == Verdict::Flooded {
        if !assessment.names(Mistake::MarkedAtPop) {
            let found = match profile::endless_loop(solution, &failure.boards)? {
                None if failure.verdict == Verdict::TimedOut => {
                    profile::slowness(solution, &failure.boards)?
                }
                found => found,
            };
            if found.is_some() {
                assessment.mistakes = Vec::from_iter(found);
            }
        }
        return Ok(());
    }
    place_mistakes(solution, own, &failure, assessment)
}

fn place_mistakes(
    solution: &Solution,
    own: &BuiltSource,
    failure: &Failure,
    assessment: &mut Assessment,
) -> io::Result<()> {
    let syntax = &own.source.syntax;
    let has_crashed = matches!(failure.run.ending, Ending::Crashed(_));
    let has_bad_index =
        assessment.names(Mistake::OutOfBounds) || assessment.names(Mistake::TooSmall);
    let mut trace = Vec::new();
    if has_crashed || has_bad_index {
        let checked = solution.judge_in(Mode::Checked, &failure.boards, EXPERIMENT_TIME)?;
        let report = |run: &Failure| Some(run.run.stderr[run.run.trace_start()?..].to_vec());
        let report = checked.as_ref().and_then(report).or_else(|| report(failure));
        trace = own.built.lines_in(&report.unwrap_or_default());
    }

    let frames = |line: &usize| trace.iter().filter(|other| *other == line).count();
    let calls = scope::recursive_calls(syntax);
    let repeated =
        trace.iter().copied().filter(|line| frames(line) >= REPEATED_FRAMES).max_by_key(frames);
    let recursion = repeated.or(calls.first().map(|call| call.line()));
    let is_by_calls = |mistake| matches!(mistake, Mistake::DeepRecursion | Mistake::NeverEnds);
    assessment
        .mistakes
        .retain(|placed| !is_by_calls(placed.diagnosis.mistake) || recursion.is_some());

    let mut stop = trace.first().copied();
    for PlacedMistake { diagnosis, place } in &mut assessment.mistakes {
        let line = match diagnosis.mistake {
            Mistake::OutOfBounds | Mistake::TooSmall => stop,
            Mistake::IgnoresInput => suspects::built_in_input(syntax),
            Mistake::LargeLocals => suspects::largest_local_array(syntax),
            mistake if is_by_calls(mistake) => recursion,
            _ => None,
        };
        // Where a stack happens to run out says nothing.
        if is_by_calls(diagnosis.mistake) || diagnosis.mistake == Mistake::LargeLocals {
            stop = line;
        }
        *place = line.and_then(|line| own.source.place(line));
    }
    assessment.stopped_at = stop.and_then(|line| own.source.place(line));
    Ok(())
}

/// The run of an edited copy on the failure's boards, if it builds.
fn with_edits(
    solution: &Solution,
    own: &BuiltSource,
    edits: &[Edit],
    failure: &Failure,
) -> io::Result<Option<Failure>> {
    let copy = solution.variant(own.source.variant(edits))?;
    copy.map(|copy| copy.judge(&failure.boards, EXPERIMENT_TIME)).transpose()
}

/// A `return` at a function's end changes something only if that end is reached.
fn missing_return(
    solution: &Solution,
    own: &BuiltSource,
    failure: &Failure,
) -> io::Result<Option<PlacedMistake>> {
    for warning in own
        .warnings
        .iter()
        .filter(|warning| matches!(warning.concern, Concern::MissingReturn(_)))
        .take(MOST_SUSPECTS)
    {
        let (Concern::MissingReturn(name), Some(line)) = (&warning.concern, warning.line) else {
            continue;
        };
        let Some(edit) = c::function_at(&own.source.syntax, line).and_then(suspects::final_return)
        else {
            continue;
        };
        let differs = |run: Failure| {
            let is_same_output =
                failure.run.ending != Ending::Finished || run.run.stdout == failure.run.stdout;
            !run.is_runaway() && (!run.is_like(failure) || !is_same_output)
        };
        if with_edits(solution, own, &[edit], failure)?.is_some_and(differs) {
            let diagnosis =
                Diagnosis::new(Mistake::MissingReturn, Evidence::ReachesEnd(name.clone()));
            return Ok(Some(PlacedMistake { diagnosis, place: own.source.place(line) }));
        }
    }
    Ok(None)
}

/// Tries each suspect alone, and then all of them together.
fn misreading(
    solution: &Solution,
    own: &BuiltSource,
    failure: &Failure,
) -> io::Result<Option<PlacedMistake>> {
    let suspects = suspects::misreadings(&own.source.syntax);
    let alone = suspects.chunks(1).rev().take(MOST_SUSPECTS);
    for group in alone.chain((suspects.len() > 1).then_some(&suspects[..])) {
        let edits = Vec::from_iter(group.iter().map(|suspect| suspect.cure.clone()));
        if with_edits(solution, own, &edits, failure)?
            .is_some_and(|run| run.verdict == Verdict::Accepted)
        {
            let diagnosis =
                Diagnosis::new(Mistake::InputMisread, Evidence::ReadsWith(group[0].code.into()));
            return Ok(Some(PlacedMistake {
                diagnosis,
                place: own.source.place(group[0].node.line()),
            }));
        }
    }
    Ok(None)
}
