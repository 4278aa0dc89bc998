//! Settling how a program's edited copies are built, before any is tried.

use std::collections::BTreeSet;
use std::io;

use popping_solver::judge::JudgedRun;
use popping_solver::{Board, input_text};

use super::solution::{BuiltSource, Solution};
use crate::source::cuts::Cuts;

/// The same program, ready to be edited. A copy with cuts and no edit has to answer as the program
/// does, or no trial would mean anything. If it does, a candidate may come only to those cut calls
/// that this copy comes to. If not, the copies go without cuts.
pub(super) fn checked<'a>(
    solution: &Solution<'a>,
    failure: &JudgedRun,
) -> io::Result<Solution<'a>> {
    let Some(program) = solution.source() else { return Ok(solution.clone()) };
    let built = match reached_cuts(solution, program, failure)? {
        Some(reached) => program.built.allowing_only(reached),
        None => program.built.without_cuts(),
    };
    Ok(solution.with(BuiltSource { built, ..program.clone() }))
}

/// `None` if the cuts break the program.
fn reached_cuts(
    solution: &Solution,
    program: &BuiltSource,
    failure: &JudgedRun,
) -> io::Result<Option<BTreeSet<u32>>> {
    let mut reached = BTreeSet::new();
    if !Cuts::of(&program.source.syntax).may_matter() {
        return Ok(Some(reached));
    }
    let Ok(copy) = program.built.variant(&program.source)? else { return Ok(None) };
    // A board of mines gets most programs to their end.
    let mined = Vec::from_iter(Board::from_fn(2, 2, |_| true));
    for original in [failure, &solution.judge(&mined, solution.times().small_run)?] {
        let JudgedRun { boards, timeout, .. } = original;
        let input = input_text(boards);
        let (run, cuts) = copy.run_noting_cuts(input.as_bytes(), solution.limits(*timeout))?;
        let run = JudgedRun::of(boards, run, solution.rules().format, *timeout);
        let prints_the_same = original.is_runaway() || run.run.stdout == original.run.stdout;
        if !run.is_like(original) || !prints_the_same {
            return Ok(None);
        }
        reached.extend(cuts);
    }
    Ok(Some(reached))
}
