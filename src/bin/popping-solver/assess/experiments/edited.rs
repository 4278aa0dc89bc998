//! The experiments that need an edited copy of the source.

use std::io;

use popping_solver::judge::{
    Concern, Diagnosis, Ending, Evidence, JudgedRun, Mistake, PlacedMistake, Verdict,
};

use super::{Found, Size, nothing};
use crate::assess::findings::EXPERIMENT_TIME;
use crate::assess::solution::{BuiltSource, Solution};
use crate::assess::tester::Tester;
use crate::source::edit::Edit;
use crate::source::{c, suspects};

/// Each suspect takes a build.
const MOST_SUSPECTS: usize = 4;

/// The run of an edited copy on the failure's boards, if it builds.
fn with_edits(
    solution: &Solution,
    program: &BuiltSource,
    edits: &[Edit],
    failure: &JudgedRun,
) -> io::Result<Option<JudgedRun>> {
    let copy = solution.variant(program.source.variant(edits))?;
    copy.map(|copy| copy.judge(&failure.boards, EXPERIMENT_TIME)).transpose()
}

/// It behaves otherwise with a `return` at the end of a function that the compiler warned of.
pub(super) fn lacks_return(tester: &mut Tester, failure: &JudgedRun, _: Size) -> Found {
    let solution = &tester.solution;
    let Some(program) = solution.source() else { return nothing() };
    for warning in program
        .warnings
        .iter()
        .filter(|warning| matches!(warning.concern, Concern::MissingReturn(_)))
        .take(MOST_SUSPECTS)
    {
        let (Concern::MissingReturn(name), Some(line)) = (&warning.concern, warning.line) else {
            continue;
        };
        let Some(edit) =
            c::function_at(&program.source.syntax, line).and_then(suspects::final_return)
        else {
            continue;
        };
        let differs = |run: JudgedRun| {
            let is_same_output =
                failure.run.ending != Ending::Finished || run.run.stdout == failure.run.stdout;
            !run.is_runaway() && (!run.is_like(failure) || !is_same_output)
        };
        if with_edits(solution, program, &[edit], failure)?.is_some_and(differs) {
            let diagnosis =
                Diagnosis::new(Mistake::MissingReturn, Evidence::ReachesEnd(name.clone()));
            return Ok(vec![PlacedMistake { diagnosis, place: program.source.place(line) }]);
        }
    }
    nothing()
}

/// A program that gets through its input for the first time may well have another bug.
pub(in crate::assess) fn is_cured(run: &JudgedRun, failure: &JudgedRun) -> bool {
    run.verdict == Verdict::Accepted
        || run.run.ending == Ending::Finished
            && run.verdict.answers_every_case()
            && !failure.verdict.answers_every_case()
            && failure.run.ending != Ending::Finished
}

/// It passes once a call that reads is exchanged for another. Tries each suspect alone, and then all of them together.
pub(in crate::assess) fn misreading(
    solution: &Solution,
    failure: &JudgedRun,
) -> io::Result<Option<PlacedMistake>> {
    let Some(program) = solution.source() else { return Ok(None) };
    if let Some(reader) = suspects::second_reader(&program.source.syntax)
        && with_edits(solution, program, &reader.unbuffering, failure)?
            .is_some_and(|run| is_cured(&run, failure))
    {
        let diagnosis = Diagnosis::new(Mistake::InputMisread, Evidence::SecondReader);
        return Ok(Some(PlacedMistake {
            diagnosis,
            place: program.source.place(reader.node.line()),
        }));
    }
    if let Some(closing) = suspects::early_close(&program.source.syntax)
        && with_edits(solution, program, &[Edit::replace(closing, "{}")], failure)?
            .is_some_and(|run| is_cured(&run, failure))
    {
        let diagnosis = Diagnosis::new(Mistake::InputMisread, Evidence::ClosedEarly);
        return Ok(Some(PlacedMistake { diagnosis, place: program.source.place(closing.line()) }));
    }
    let suspects = suspects::misreadings(&program.source.syntax);
    let alone = suspects.chunks(1).rev().take(MOST_SUSPECTS);
    for group in alone.chain((suspects.len() > 1).then_some(&suspects[..])) {
        let edits = Vec::from_iter(group.iter().map(|suspect| suspect.cure.clone()));
        if with_edits(solution, program, &edits, failure)?
            .is_some_and(|run| is_cured(&run, failure))
        {
            let diagnosis =
                Diagnosis::new(Mistake::InputMisread, Evidence::ReadsWith(group[0].code.into()));
            return Ok(Some(PlacedMistake {
                diagnosis,
                place: program.source.place(group[0].node.line()),
            }));
        }
    }
    Ok(None)
}
