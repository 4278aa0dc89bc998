//! The experiments that need an edited copy of the source. The library's table says when they are made.

use std::io;

use popping_solver::judge::{
    Concern, Diagnosis, Ending, Evidence, JudgedRun, Mistake, PlacedMistake, Verdict,
};

use super::findings::EXPERIMENT_TIME;
use super::profile;
use super::solution::{BuiltSource, Solution};
use super::tester::Inspection;
use crate::source::edit::Edit;
use crate::source::{c, suspects};

/// Each suspect takes a build.
const MOST_SUSPECTS: usize = 4;

pub(super) fn make(
    solution: &Solution,
    inspection: Inspection,
    failure: &JudgedRun,
) -> io::Result<Option<PlacedMistake>> {
    let Some(own) = solution.source() else { return Ok(None) };
    match inspection {
        Inspection::MissingReturn => missing_return(solution, own, failure),
        Inspection::Misreading => misreading(solution, own, failure),
        Inspection::EndlessLoop => profile::endless_loop(solution, &failure.boards),
        Inspection::Slowness => profile::slowness(solution, &failure.boards),
    }
}

/// The run of an edited copy on the failure's boards, if it builds.
fn with_edits(
    solution: &Solution,
    own: &BuiltSource,
    edits: &[Edit],
    failure: &JudgedRun,
) -> io::Result<Option<JudgedRun>> {
    let copy = solution.variant(own.source.variant(edits))?;
    copy.map(|copy| copy.judge(&failure.boards, EXPERIMENT_TIME)).transpose()
}

/// A `return` at a function's end changes something only if that end is reached.
fn missing_return(
    solution: &Solution,
    own: &BuiltSource,
    failure: &JudgedRun,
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
        let differs = |run: JudgedRun| {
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

/// A program that gets through its input for the first time may well have another bug.
pub(super) fn is_cured(run: &JudgedRun, failure: &JudgedRun) -> bool {
    run.verdict == Verdict::Accepted
        || run.run.ending == Ending::Finished
            && run.verdict.answers_every_case()
            && !failure.verdict.answers_every_case()
            && failure.run.ending != Ending::Finished
}

/// Tries each suspect alone, and then all of them together.
fn misreading(
    solution: &Solution,
    own: &BuiltSource,
    failure: &JudgedRun,
) -> io::Result<Option<PlacedMistake>> {
    if let Some(reader) = suspects::second_reader(&own.source.syntax)
        && with_edits(solution, own, &reader.unbuffering, failure)?
            .is_some_and(|run| is_cured(&run, failure))
    {
        let diagnosis = Diagnosis::new(Mistake::InputMisread, Evidence::SecondReader);
        return Ok(Some(PlacedMistake { diagnosis, place: own.source.place(reader.node.line()) }));
    }
    if let Some(closing) = suspects::early_close(&own.source.syntax)
        && with_edits(solution, own, &[Edit::replace(closing, "{}")], failure)?
            .is_some_and(|run| is_cured(&run, failure))
    {
        let diagnosis = Diagnosis::new(Mistake::InputMisread, Evidence::ClosedEarly);
        return Ok(Some(PlacedMistake { diagnosis, place: own.source.place(closing.line()) }));
    }
    let suspects = suspects::misreadings(&own.source.syntax);
    let alone = suspects.chunks(1).rev().take(MOST_SUSPECTS);
    for group in alone.chain((suspects.len() > 1).then_some(&suspects[..])) {
        let edits = Vec::from_iter(group.iter().map(|suspect| suspect.cure.clone()));
        if with_edits(solution, own, &edits, failure)?.is_some_and(|run| is_cured(&run, failure)) {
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
