//! Runs that never would end.

use popping_solver::Board;
use popping_solver::judge::{Evidence, JudgedRun, Mistake, Verdict, signs};

use super::stack::{fills_any_stack, on_shallow_board};
use super::{Found, Size, named, profile};
use crate::assess::boards::longest_side;
use crate::assess::solution::Mode;
use crate::assess::tester::Tester;

/// Not even trying every path takes long on a board of this side.
const TINY_SIDE: usize = 3;

/// A count of its steps shows the loop, or its stack overflows on a small board whatever the
/// stack's size, or it answers a board of mines in time and not a tiny one with safe cells.
pub(super) fn never_ends(tester: &mut Tester, failure: &JudgedRun, _: Size) -> Found {
    if matches!(failure.verdict, Verdict::Crashed { .. }) {
        let failure = on_shallow_board(tester, failure)?;
        let is_shown = signs::is_shallow(&failure.boards)
            && (signs::has_too_many_calls(&failure.run.stderr)
                || tester.solution.may_recurse() && fills_any_stack(tester, &failure)?);
        let side = longest_side(&failure.boards);
        return named(Mistake::NeverEnds, is_shown.then_some(Evidence::Endless(side)));
    }
    let counted = Vec::from_iter(profile::endless_loop(&tester.solution, &failure.boards)?);
    let side = longest_side(&failure.boards);
    if !counted.is_empty() || failure.verdict != Verdict::TimedOut || side > TINY_SIDE {
        return Ok(counted);
    }
    let mines = [Board::blank(side, side).with_mines(|_| true)];
    let is_shown = tester.answers_all(&mines, Mode::Usual)?;
    named(Mistake::NeverEnds, is_shown.then_some(Evidence::Endless(side)))
}
