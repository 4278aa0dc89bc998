//! Runs that do not end: those that never would, and those whose work explodes.

use std::time::Duration;

use super::limits::{LEAST_LIMIT, crowded};
use super::{Found, named, nothing};
use popping_solver::Board;
use popping_solver::judge::{Evidence, JudgedRun, Mistake, Verdict, signs};

use crate::assess::tester::{Inspection, Mode, Stress, Subject, longest_side};

/// Not even trying every path takes long on a board of this side.
const TINY_SIDE: usize = 3;
/// The ways to reach a cell multiply with each step, so on this empty board they never end.
const EXPLOSIVE_SIDE: usize = 32;
/// No search of every order or every set of so many clicks ends in time.
const EXPLOSIVE_CLICKS: usize = 36;
/// A run that takes this much longer than another is not merely unlucky.
const NOTICEABLE: Duration = Duration::from_millis(25);

impl<P: Subject> Stress<P> {
    /// A count of its steps shows the loop, or its stack overflows on a small board whatever the
    /// stack's size, or it answers a board of mines in time and not a tiny one with safe cells.
    pub(super) fn never_ends(&mut self, failure: &JudgedRun) -> Found {
        if matches!(failure.verdict, Verdict::Crashed { .. }) && !failure.is_runaway() {
            let failure = self.on_shallow_board(failure)?;
            let is_shown = signs::is_shallow(&failure.boards)
                && (signs::has_too_many_calls(&failure.run.stderr)
                    || self.fills_any_stack(&failure)?);
            let side = longest_side(&failure.boards);
            return named(Mistake::NeverEnds, is_shown.then_some(Evidence::Endless(side)));
        }
        let counted = self.inspect(Inspection::EndlessLoop, failure)?;
        let side = longest_side(&failure.boards);
        if !counted.is_empty() || failure.verdict != Verdict::TimedOut || side > TINY_SIDE {
            return Ok(counted);
        }
        let mines = [Board::blank(side, side).with_mines(|_| true)];
        let is_shown = self.answers_all(&mines, Mode::Usual)?;
        named(Mistake::NeverEnds, is_shown.then_some(Evidence::Endless(side)))
    }

    /// It runs away on a modest empty board. A hang would fail on the smallest opening too, and a
    /// slow program on any large board.
    pub(super) fn explodes_on_opening(&mut self, failure: &JudgedRun) -> Found {
        let side = longest_side(&failure.boards).min(EXPLOSIVE_SIDE);
        if self.passes(&[Board::blank(3, 3)], Mode::Usual)? != Some(true) {
            return nothing();
        }
        let empty = [Board::blank(side, side)];
        let is_runaway = failure.boards == empty
            || self.experiment(&empty, Mode::Usual)?.is_some_and(|trial| trial.is_runaway());
        let is_shown = is_runaway
            && side > LEAST_LIMIT
            && self.passes(&crowded(2 * EXPLOSIVE_SIDE, 1)[..2], Mode::Usual)? == Some(true);
        named(Mistake::MarkedAtPop, is_shown.then_some(Evidence::Explodes(side)))
    }

    /// On boards without an opening it is right for a few clicks, takes noticeably longer for a few
    /// more, and then runs away. An endless loop would not slow down first.
    pub(super) fn explodes_on_clicks(&mut self, _: &JudgedRun) -> Found {
        let most = self.experiment(&[with_isolated_cells(EXPLOSIVE_CLICKS)], Mode::Usual)?;
        if !most.is_some_and(|trial| trial.is_runaway()) {
            return nothing();
        }
        let mut times = Vec::new();
        for clicks in 4..=EXPLOSIVE_CLICKS {
            match self.experiment(&[with_isolated_cells(clicks)], Mode::Usual)? {
                Some(trial) if trial.verdict == Verdict::Accepted => times.push(trial.run.time),
                Some(trial) if trial.is_runaway() => {
                    let Some((&last, earlier)) = times.split_last() else { break };
                    let slowed =
                        earlier.iter().min().is_some_and(|&least| last > least + NOTICEABLE);
                    return named(Mistake::TooSlow, slowed.then_some(Evidence::Multiplies(clicks)));
                }
                _ => break,
            }
        }
        nothing()
    }
}

/// Each safe cell touches a mine, and so takes a click of its own.
fn with_isolated_cells(count: usize) -> Board {
    const SIDE: usize = 9;
    Board::blank(SIDE, SIDE)
        .with_mines(|cell| cell.row % 2 == 1 || cell.row / 2 * SIDE + cell.col >= count)
}
