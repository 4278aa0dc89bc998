//! The last layer of a patch: a queue in place of a recursion that goes too deep.

use std::io;

use popping_solver::Board;

use super::plan::Plan;
use super::proof;
use super::quick_test::passes_quickly;
use super::solution::Solution;
use crate::repair::{self, Proof, Remainder};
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
    let max_side = solution.rules().max_side;
    let empty = |side: usize| [vec![Board::blank(side.min(max_side), side.min(max_side))]];
    let mut slow = None;
    for variant in repair::with_queue(source).into_iter().take(MOST_VARIANTS) {
        let Some(copy) = solution.variant(variant.clone())? else { continue };
        if !passes_quickly(&copy, &empty(QUICK_SIDE))? {
            continue;
        }
        let proof = proof::test(&copy, plan, &empty(max_side))?.proof;
        match proof.remainder {
            None => return Ok(Some((variant, proof))),
            Some(Remainder::Slowness) if proof.boards > 0 => slow = slow.or(Some((variant, proof))),
            Some(_) => {}
        }
    }
    Ok(slow)
}
