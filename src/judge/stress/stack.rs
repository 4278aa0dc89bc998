//! The three ways to run out of stack: a recursion that is deep, one that is endless, and large
//! local arrays.

use super::diagnose::{Named, named};
use super::{Failure, Stress, longest_side};
use crate::Board;
use crate::judge::program::{Mode, Subject};
use crate::judge::{Evidence, Mistake, Verdict, signs};

/// No search of a board of this side goes deep, unless it never ends.
const SHALLOW_SIDE: usize = 10;

impl<P: Subject> Stress<P> {
    pub(super) fn overflows_stack(&mut self, failure: &Failure) -> Named {
        let Verdict::Crashed { status, .. } = &failure.verdict else { return Ok(None) };
        if failure.is_runaway() {
            return Ok(None);
        }
        // Shrinking may have had no time to get this far.
        let small = self.experiment(&[Board::blank(4, 4)], Mode::Usual)?;
        let side = longest_side(&failure.boards);
        let small = small.filter(|small| side > SHALLOW_SIDE && small.is_like(failure));
        let failure = small.as_ref().unwrap_or(failure);
        let side = longest_side(&failure.boards);

        let has_too_many_calls = signs::has_too_many_calls(&failure.run.stderr);
        if has_too_many_calls && side <= SHALLOW_SIDE {
            return named(Mistake::NeverEnds, Some(Evidence::Endless(side)));
        }
        let checked = self.checked_report(&failure.boards)?;
        if signs::bad_index(&checked).is_some() {
            return Ok(None);
        }
        let is_said =
            [status.as_bytes(), &failure.run.stderr, &checked].into_iter().any(signs::is_overflow);
        let with_room = match has_too_many_calls {
            true => None,
            false => self.verdict(&failure.boards, Mode::LargeStack)?,
        };
        let is_cured = with_room.as_ref().is_some_and(Verdict::answers_every_case);
        if !is_said && !is_cured {
            return Ok(None);
        }

        let shallow = Vec::from_iter(failure.boards.iter().map(with_one_zero));
        if side > SHALLOW_SIDE && self.answers_all(&shallow, Mode::Usual)? {
            named(Mistake::DeepRecursion, Some(Evidence::StackRunsOut))
        } else if is_cured {
            let fails = self
                .verdict(&shallow, Mode::Usual)?
                .is_some_and(|verdict| verdict.is_like(&failure.verdict));
            named(Mistake::LargeLocals, fails.then_some(Evidence::StackTooSmall))
        } else {
            let is_endless = side <= SHALLOW_SIDE && with_room.is_some();
            named(Mistake::NeverEnds, is_endless.then_some(Evidence::Endless(side)))
        }
    }
}

/// A board of the same size on which the search is begun, and ends at once.
fn with_one_zero(board: &Board) -> Board {
    let far = |cell: crate::Cell| cell.row + 2 < board.height() || cell.col + 2 < board.width();
    board.clone().with_mines(far)
}
