//! A board as the model reads it, and the mines around each cell as a solution counts them.

use std::cell::RefCell;
use std::collections::VecDeque;

use super::reach::{Edges, Place, Reach};
use crate::Board;

/// A board up to this side is counted sooner than a long list is searched.
const QUICK_SIDE: isize = 20;
const KEPT_COUNTS: usize = 40;

/// How the numbers overwrite the mines, where both share an array.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum MineLoss {
    /// A mine is -1, and its neighbours add to it: all of them, or those that come after it.
    Raised,
    RaisedLater,
    /// A mine's own count replaces it.
    Erased,
}

/// A square board in the form that the model reads quickest.
#[derive(Clone, Debug)]
pub(super) struct Square {
    pub(super) side: isize,
    pub(super) mines: Vec<bool>,
    /// The latest ways in which it was counted. Most guesses count as a recent one did.
    counts: RefCell<VecDeque<(Counting, Vec<i8>)>>,
}

/// All that the counts depend on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Counting {
    pub(super) reach: Reach,
    pub(super) is_per_mine: bool,
    pub(super) skips: Edges,
    pub(super) mine_loss: Option<MineLoss>,
}

impl Square {
    pub(super) fn of(board: &Board) -> Option<Self> {
        let mines = board.cells().map(|cell| board.is_mine(cell));
        (board.width() == board.height()).then(|| Self {
            side: board.width() as isize,
            mines: mines.collect(),
            counts: RefCell::default(),
        })
    }

    pub(super) fn index(&self, (row, col): Place) -> usize {
        (row * self.side + col) as usize
    }

    /// With one more safe cell on every side.
    pub(super) fn padded(&self) -> Self {
        let (side, inside) = (self.side + 2, 1..=self.side);
        let is_mine = |(row, col)| {
            inside.contains(&row)
                && inside.contains(&col)
                && self.mines[self.index((row - 1, col - 1))]
        };
        Self { side, mines: places(side, false).map(is_mine).collect(), counts: RefCell::default() }
    }

    pub(super) fn counts(&self, counting: Counting) -> Vec<i8> {
        let mut known = self.counts.borrow_mut();
        if let Some((_, counts)) = known.iter().find(|(way, _)| *way == counting) {
            return counts.clone();
        }
        let counts = self.count(counting);
        known.truncate(if self.side > QUICK_SIDE { KEPT_COUNTS } else { 1 });
        known.push_front((counting, counts.clone()));
        counts
    }

    fn count(&self, Counting { reach, is_per_mine, skips, mine_loss }: Counting) -> Vec<i8> {
        let mut counts = vec![0_i8; self.mines.len()];
        let is_due = |&place: &Place| {
            !skips.hold(place, self.side) && (!is_per_mine || self.mines[self.index(place)])
        };
        places(self.side, false).filter(is_due).for_each(|place| {
            reach.each(place, self.side, |other, _| {
                let [mine, cell] = (if is_per_mine { [place, other] } else { [other, place] })
                    .map(|place| self.index(place));
                let is_lost = mine < cell
                    && match mine_loss {
                        Some(MineLoss::Erased) => true,
                        Some(MineLoss::RaisedLater) => self.mines[cell],
                        _ => false,
                    };
                counts[cell] = counts[cell].saturating_add(i8::from(self.mines[mine] && !is_lost));
            });
        });
        counts
    }
}

pub(super) fn places(side: isize, by_columns: bool) -> impl Iterator<Item = Place> {
    let (mut outer, mut inner) = (0, -1);
    (0..side * side).map(move |_| {
        (outer, inner) = if inner + 1 == side { (outer + 1, 0) } else { (outer, inner + 1) };
        if by_columns { (inner, outer) } else { (outer, inner) }
    })
}
