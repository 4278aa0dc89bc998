//! The last layer of a patch: a queue in place of a recursion that goes too deep.

use std::io;

use popping_solver::Board;
use popping_solver::judge::{JudgedRun, Verdict, signs};

use super::plan::Plan;
use super::proof::{self, Tested};
use super::solution::{Mode, Solution};
use crate::repair::{self, Obstacle, Proof, Remainder};
use crate::source::Source;

/// Each takes a build.
const MOST_VARIANTS: usize = 8;
/// On this empty board, a queue that takes a cell more than once never ends.
const QUICK_SIDE: usize = 32;

pub(super) enum Rewritten<'a> {
    /// It gets through the largest empty board with the judge's stack, and is at worst slow.
    Right(Source, Proof),
    /// It fails on this, and so does the recursion when it has all the stack that it needs.
    Uncovers(Solution<'a>, Proof, Box<JudgedRun>),
    Refused(Obstacle),
}

/// The best rewriting of `source`.
pub(super) fn with_queue<'a>(
    solution: &Solution<'a>,
    source: &Source,
    plan: &Plan,
) -> io::Result<Rewritten<'a>> {
    let variants = match repair::with_queue(source) {
        Ok(variants) => variants,
        Err(obstacle) => return Ok(Rewritten::Refused(obstacle)),
    };
    let max_side = solution.rules().max_side;
    let empty = |side: usize| vec![Board::blank(side.min(max_side), side.min(max_side))];
    let mut slow = None;
    let mut failing = Vec::new();
    for variant in variants.into_iter().take(MOST_VARIANTS) {
        let Some(copy) = solution.variant(variant.clone())? else { continue };
        let quick = copy.judge(&empty(QUICK_SIDE), copy.times().experiment)?;
        if quick.verdict != Verdict::Accepted {
            failing.push((copy, Proof::default(), quick));
            continue;
        }
        let Tested { proof, failure } = proof::test(&copy, plan, &[empty(max_side)])?;
        match (proof.remainder, failure) {
            (Some(Remainder::Slowness), _) if proof.boards > 0 => {
                slow = slow.or(Some(Rewritten::Right(variant, proof)))
            }
            (Some(_), Some(failure)) => failing.push((copy, proof, failure)),
            _ => return Ok(Rewritten::Right(variant, proof)),
        }
    }
    if let Some(slow) = slow {
        return Ok(slow);
    }
    let furthest = failing.into_iter().min_by_key(|(_, proof, _)| std::cmp::Reverse(proof.boards));
    let Some((copy, proof, failure)) = furthest else {
        return Ok(Rewritten::Refused(Obstacle::NotBuilt));
    };
    let recursive = solution.variant(source.clone())?;
    Ok(match recursive.map(|recursive| fails_too(&recursive, &failure)).transpose()? {
        Some(true) if proof.remainder != Some(Remainder::DeepRecursion) => Rewritten::Uncovers(
            copy,
            Proof { remainder: Some(Remainder::OtherFault), ..proof },
            failure.into(),
        ),
        _ => Rewritten::Refused(Obstacle::Fails(failure.verdict.code())),
    })
}

/// Whether the fault was there before the rewriting.
fn fails_too(recursive: &Solution, failure: &JudgedRun) -> io::Result<bool> {
    for mode in [Mode::LargeStack, Mode::Checked] {
        let run = recursive.judge_in(mode, &failure.boards, failure.timeout)?;
        if run.is_some_and(|run| {
            run.verdict != Verdict::Accepted && !signs::is_overflow(&run.run.stderr)
        }) {
            return Ok(true);
        }
    }
    Ok(false)
}
