//! The last layer of a patch: a queue in place of a recursion that goes too deep.

use std::io;

use popping_solver::Board;
use popping_solver::judge::Verdict;

use super::boards::ordinary_boards;
use super::patch::{Proof, Remainder};
use super::plan::Plan;
use super::proof;
use super::solution::Solution;
use crate::repair;
use crate::source::Source;

/// Each takes a build.
const MOST_VARIANTS: usize = 6;
/// On this empty board, a queue that takes a cell more than once never ends.
const QUICK_SIDE: usize = 32;

/// The first rewriting of `source` that is right, and gets through the largest empty board with the
/// judge's stack. One that is only slow will do if there is no other.
pub(super) fn with_queue(
    solution: &Solution,
    source: &Source,
    plan: &Plan,
) -> io::Result<Option<(Source, Proof)>> {
    let empty = |side: usize| Board::blank(side.min(plan.max_side), side.min(plan.max_side));
    let fitting = ordinary_boards().take(20).filter(|board| board.width() <= plan.max_side);
    let quick_test = Vec::from_iter(fitting.chain([empty(QUICK_SIDE)]));
    let mut slow = None;
    for variant in repair::with_queue(source).into_iter().take(MOST_VARIANTS) {
        let Some(copy) = solution.variant(variant.clone())? else { continue };
        if copy.judge(&quick_test, copy.small_timeout())?.verdict != Verdict::Accepted {
            continue;
        }
        let proof = proof::test(&copy, plan, &[vec![empty(plan.max_side)]])?.proof;
        match proof.remainder {
            None => return Ok(Some((variant, proof))),
            Some(Remainder::Slowness) if proof.boards > 0 => slow = slow.or(Some((variant, proof))),
            Some(_) => {}
        }
    }
    Ok(slow)
}
