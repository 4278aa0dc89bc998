//! One solver with switches. With none set it is right:
//!
//! ```text
//! count the mines around each cell                                  counting
//! for each closed zero:                                             first pass
//!     click it, and put it into a queue
//!     for each cell that leaves the queue:
//!         open the closed zeros around it, and queue them           joining
//!         open the closed numbers around it                         rim
//! click each safe cell that is still closed                         second pass
//! ```
//!
//! A flaw changes one of those steps. A style changes how they are written, which shows only once
//! there is a flaw.

use std::collections::VecDeque;

use super::reach::{Edges, Mixup, Place, Reach};
use super::square::{Counting, MineLoss, Square, places};
use super::step::{Slot, Step};
use super::style::*;
use crate::{Board, Cell};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Pass {
    pub(super) is_missing: bool,
    pub(super) skips: Edges,
    pub(super) takes_mines: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Model {
    pub(super) style: Style,
    pub(super) counting: Reach,
    pub(super) lost_in_choosing: u8,
    pub(super) joining: Reach,
    pub(super) rim: Reach,
    pub(super) uncounted: Edges,
    pub(super) overruns: Edges,
    pub(super) mine_loss: Option<MineLoss>,
    pub(super) first: Pass,
    pub(super) second: Pass,
    /// For each [`Slot`].
    pub(super) mixups: [Mixup; 6],
    pub(super) clicks_in_scan_order: bool,
    pub(super) clicks_again: bool,
    pub(super) leaves_start_unmarked: bool,
    pub(super) numbers_spread: bool,
    pub(super) stops_after_one_step: bool,
}

/// What happens to a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Touch {
    /// It stays closed.
    #[default]
    None,
    /// It is clicked, and the search starts from it.
    Clicked,
    /// It opens with another cell's click.
    Opened,
    /// It takes a click of its own, which opens nothing else.
    ClickedAlone,
}

/// A cell as the flawed solution sees it.
#[derive(Clone, Copy)]
struct Seen {
    is_mine: bool,
    is_zero: bool,
    touch: Touch,
}

struct Game<'a> {
    model: Model,
    board: &'a Square,
    cells: Vec<Seen>,
    queue: VecDeque<Place>,
    clicks: i64,
    /// Whether the answer depends on the order in which neighbours are visited.
    is_uncertain: bool,
}

impl Model {
    pub(super) fn passes(&mut self, step: Step) -> impl Iterator<Item = &mut Pass> {
        let first = (step != Step::SecondPass).then_some(&mut self.first);
        first.into_iter().chain((step != Step::FirstPass).then_some(&mut self.second))
    }

    /// What the solution prints, or `None` if that depends on more than the model knows.
    pub(super) fn answer(&self, board: &Square) -> Option<i64> {
        self.with_game(board, |game| game.clicks)
    }

    /// What happens to each cell, and what the solution prints.
    pub(super) fn play(&self, board: &Board) -> Option<(Vec<Touch>, i64)> {
        let margin = isize::from(self.overruns.0 != 0);
        self.with_game(&Square::of(board)?, |game| {
            let touch =
                |Cell { row, col }| game.at((row as isize + margin, col as isize + margin)).touch;
            (board.cells().map(touch).collect(), game.clicks)
        })
    }

    fn with_game<T>(&self, board: &Square, report: impl FnOnce(&Game) -> T) -> Option<T> {
        let mut model = *self;
        let all = Edges(15);
        let padded = (self.overruns.0 != 0).then(|| board.padded());
        if padded.is_some() {
            // Only the search enters the margin. It has counts only if they are made on the spot.
            let barred = Edges(all.0 & !self.overruns.0);
            (model.first.skips, model.second.skips, model.joining.barred, model.rim.barred) =
                (all, all, barred, barred);
            model.uncounted = if self.has(MARKS_MINES_WHILE_COUNTING) { all } else { Edges(0) };
        }
        let board = padded.as_ref().unwrap_or(board);
        let mut game = Game {
            model,
            board,
            cells: Vec::new(),
            queue: VecDeque::new(),
            clicks: 0,
            is_uncertain: false,
        };
        game.count_mines();
        game.first_pass();
        game.second_pass();
        (!game.is_uncertain).then(|| report(&game))
    }

    fn has(&self, style: Style) -> bool {
        self.style & style != 0
    }

    fn mixed(&self, slot: Slot, place: Place) -> Place {
        self.mixups[slot as usize].of(place)
    }
}

impl Game<'_> {
    fn at(&self, place: Place) -> Seen {
        self.cells[self.board.index(place)]
    }

    fn touch(&mut self, place: Place, touch: Touch) {
        self.cells[self.board.index(place)].touch = touch;
    }

    fn count_mines(&mut self) {
        let (model, board, side) = (self.model, self.board, self.board.side);
        let is_per_mine = model.has(PER_MINE)
            || matches!(model.mine_loss, Some(MineLoss::Raised | MineLoss::RaisedLater));
        let counts = board.counts(Counting {
            reach: model.counting,
            is_per_mine,
            skips: model.uncounted,
            mine_loss: model.mine_loss,
        });
        let (mines_are_zero, mines_count) =
            (model.has(MINES_HAVE_ZERO), model.has(MINES_HAVE_COUNTS));
        // Without a branch, since where the mines are cannot be predicted.
        let seen = |is_mine: bool, count: i8| Seen {
            is_mine,
            is_zero: is_mine & mines_are_zero | (count == 0) & (!is_mine | mines_count),
            touch: Touch::None,
        };
        let cells = board.mines.iter().zip(&counts);
        self.cells = match model.mine_loss {
            None => cells.map(|(&is_mine, &count)| seen(is_mine, count)).collect(),
            Some(MineLoss::Erased) => cells.map(|(_, &count)| seen(false, count)).collect(),
            Some(_) => cells
                .map(|(&is_mine, &count)| seen(is_mine && count == 0, count - i8::from(is_mine)))
                .collect(),
        };
        for place in places(side, false)
            .take_while(|_| model.uncounted.0 != 0)
            .filter(|&place| model.uncounted.hold(place, side))
        {
            let (is_mine, count) = (
                self.at(place).is_mine && !model.has(MARKS_MINES_WHILE_COUNTING),
                counts[board.index(place)],
            );
            let cell = seen(is_mine, count);
            self.cells[board.index(place)] = Seen {
                is_zero: cell.is_zero && (is_mine || !model.has(UNCOUNTED_IS_NO_ZERO)),
                ..cell
            };
        }
    }

    fn first_pass(&mut self) {
        let (model, side) = (self.model, self.board.side);
        if model.first.is_missing {
            return;
        }
        // A solution that tests one array for both would not see the mine under a mistyped index.
        let is_blind = model.has(MARKS_MINES_WHILE_COUNTING);
        let clicks_only_zeros = model.lost_in_choosing == 0 && !model.clicks_in_scan_order;
        for place in places(side, model.has(BY_COLUMNS)) {
            let tested = self.at(model.mixed(Slot::FirstPassZero, place));
            if clicks_only_zeros && !tested.is_zero {
                continue;
            }
            let is_barred = if is_blind { tested.is_mine } else { self.at(place).is_mine };
            let seems_zero = tested.is_zero
                || model.lost_in_choosing != 0 && !is_barred && self.seems_zero(place);
            if (seems_zero || model.clicks_in_scan_order)
                && (!is_barred || model.first.takes_mines)
                && (self.at(model.mixed(Slot::FirstPassOpen, place)).touch == Touch::None
                    || model.clicks_again)
                && !model.first.skips.hold(place, side)
            {
                self.clicks += 1;
                self.spread(place, model.mixed(Slot::Start, place));
            }
        }
    }

    /// Whether the only mines around lie in the directions that the choice of a click loses.
    fn seems_zero(&self, place: Place) -> bool {
        let reach = Reach { lost_directions: self.model.lost_in_choosing, ..Reach::default() };
        let mut sees_mine = false;
        reach.each(place, self.board.side, |other, _| sees_mine |= self.at(other).is_mine);
        !sees_mine
    }

    fn spread(&mut self, clicked: Place, start: Place) {
        let (model, side) = (self.model, self.board.side);
        let goes_on = |cell: Seen| cell.is_zero || model.numbers_spread;
        if model.has(TESTS_LATE) && model.joining.barred.hold(start, side) {
            return;
        }
        let marked = if model.has(CALLER_MARKS_START) { clicked } else { start };
        if model.has(OVERWRITES_BOARD) && self.at(marked).is_mine {
            self.erase_mine(marked);
        }
        let is_alone =
            model.has(TESTS_LATE) && !goes_on(self.at(model.mixed(Slot::SpreadZero, start)));
        if !model.leaves_start_unmarked {
            self.touch(marked, if is_alone { Touch::ClickedAlone } else { Touch::Clicked });
        }
        self.queue.extend((!is_alone).then_some(start));
        // Each reach, and whether it is only for zeros or only for numbers.
        let reaches: &[(Reach, Option<bool>)] = if model.has(RIM_LOOKS_FOR_ZEROS) {
            &[(model.joining, Some(true))]
        } else if model.joining == model.rim {
            &[(model.joining, None)]
        } else {
            &[(model.joining, Some(true)), (model.rim, Some(false))]
        };
        while let Some(place) = self.queue.pop_front() {
            for &(reach, to_zeros) in reaches {
                reach.each(place, side, |next, is_over_edge| {
                    let cell = self.at(next);
                    if cell.touch != Touch::None && !is_over_edge
                        || to_zeros == Some(!cell.is_zero)
                        || cell.is_mine && !model.has(ENTERS_MINES)
                    {
                        return;
                    }
                    // As -1 a cell has other neighbours than as N - 1, and either may come first.
                    self.is_uncertain |=
                        is_over_edge && model.has(KEEPS_NEGATIVE_INDEX) && goes_on(cell);
                    if cell.touch == Touch::None {
                        self.touch(next, Touch::Opened);
                        let queued = model.mixed(Slot::Queued, next);
                        let tested = model.mixed(
                            Slot::SpreadZero,
                            if model.has(TESTS_LATE) { queued } else { next },
                        );
                        if goes_on(self.at(tested)) && !model.stops_after_one_step {
                            self.queue.push_back(queued);
                        }
                    }
                });
            }
        }
    }

    fn erase_mine(&mut self, mine: Place) {
        let (side, mines_count) = (self.board.side, self.model.has(MINES_HAVE_COUNTS));
        self.cells[self.board.index(mine)].is_mine = false;
        Reach { includes_self: true, ..Reach::default() }.each(mine, side, |place, _| {
            let mut is_zero = mines_count || !self.at(place).is_mine;
            Reach::default().each(place, side, |other, _| is_zero &= !self.at(other).is_mine);
            self.cells[self.board.index(place)].is_zero = is_zero;
        });
    }

    fn second_pass(&mut self) {
        let (model, side) = (self.model, self.board.side);
        if model.second.is_missing {
            return;
        }
        let marks = Vec::from_iter(self.cells.iter().map(|cell| cell.touch != Touch::None));
        for place in places(side, model.has(BY_COLUMNS)) {
            let (cell, is_skipped) = (self.at(place), model.second.skips.hold(place, side));
            let is_ignored = model.has(UNCOUNTED_IS_IGNORED) && model.uncounted.hold(place, side)
                || model.has(SECOND_PASS_SKIPS_ZEROS) && cell.is_zero;
            let is_due = !is_skipped && !is_ignored && (!cell.is_mine || model.second.takes_mines);
            // What this pass clicks alone is not marked, since nothing would look at that.
            let is_open = marks[self.board.index(model.mixed(Slot::SecondPassOpen, place))]
                || model.has(SECOND_PASS_SPREADS) && cell.touch != Touch::None;
            if model.has(SUBTRACTS) && is_open && !is_due {
                self.clicks -= 1;
            } else if !is_due || is_open {
            } else if model.has(RIM_LOOKS_FOR_ZEROS) && (cell.is_zero || self.sees_zero(place)) {
                self.touch(place, if cell.is_zero { Touch::None } else { Touch::Opened });
            } else {
                self.clicks += 1;
                if model.has(SECOND_PASS_SPREADS) && (cell.is_zero || model.numbers_spread) {
                    self.spread(place, place);
                } else if cell.touch == Touch::None {
                    self.touch(place, Touch::ClickedAlone);
                }
            }
        }
    }

    fn sees_zero(&self, place: Place) -> bool {
        let mut sees = false;
        self.model.rim.each(place, self.board.side, |other, _| {
            sees |= self.at(other).is_zero && !self.at(other).is_mine
        });
        sees
    }
}
