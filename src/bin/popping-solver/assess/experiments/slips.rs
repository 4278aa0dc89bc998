//! Slips that a language invites. Each shows in the source, and counts only if a copy without it
//! behaves otherwise.

use popping_solver::judge::{Concern, Ending, Evidence, JudgedRun, Mistake};

use super::edited::{MOST_SUSPECTS, Suspect};
use super::{Found, Size, nothing};
use crate::assess::tester::Tester;
use crate::source::{c, suspects};

/// It behaves otherwise with a `return` at the end of a function that the compiler warned of.
pub(super) fn lacks_return(tester: &mut Tester, failure: &JudgedRun, _: Size) -> Found {
    let solution = &tester.solution;
    let Some(program) = solution.source() else { return nothing() };
    let warned = program.warnings.iter().filter_map(|warning| {
        let Concern::MissingReturn(name) = &warning.concern else { return None };
        let function = c::function_at(&program.source.syntax, warning.line?)?;
        Some((
            name,
            Suspect { line: warning.line?, edits: vec![suspects::final_return(function)?] },
        ))
    });
    for (name, suspect) in warned.take(MOST_SUSPECTS) {
        let differs = |run: JudgedRun| {
            let is_same_output =
                failure.run.ending != Ending::Finished || run.run.stdout == failure.run.stdout;
            !run.is_runaway() && (!run.is_like(failure) || !is_same_output)
        };
        if suspect.run(solution, failure)?.is_some_and(differs) {
            let evidence = Evidence::ReachesEnd(name.clone());
            return Ok(vec![suspect.blamed(solution, Mistake::MissingReturn, evidence)]);
        }
    }
    nothing()
}
