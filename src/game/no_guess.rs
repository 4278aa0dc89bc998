//! Boards that the deducer clears from the first opening.
//!
//! ```text
//! scatter the mines
//! until a play from the first opening needs no help:
//!     play with the deducer, and wherever it sticks:
//!         take an unfinished number, and make its unknown cells all safe or all mines,
//!         by trading mines with other unknown cells
//!     if too few unknown cells are left for that, trade them with known cells
//! ```
//!
//! A trade among unknown cells spoils no earlier step: a number that proved something alone touches
//! none of them, and two that proved something together both touch the same ones. So a few plays
//! are enough, however large the board is. Users keep seeds, so the draws must not change.

use super::deducer::{Deducer, Known};
use crate::random::Random;
use crate::{Board, Cell};

/// The cells that all the plays for one board may visit between them.
const MOST_CELLS_PLAYED: usize = 2_000_000;
/// What the largest boards get nevertheless.
const FEWEST_PLAYS: usize = 16;
/// A number of mines is advised only if it takes no more than this share of the plays.
const ADVICE_SHARE: usize = 2;
/// It is sought to within one part in so many, since each try on a large board takes seconds.
const ADVICE_STEPS: usize = 40;

/// No board without a guess was found within the bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoBoardFound {
    /// Nearly the most mines for which there is one, with this size, seed and first opening.
    pub mines_that_do: Option<usize>,
}

pub(super) fn board(
    blank: &Board,
    mines: usize,
    first: Cell,
    random: &Random,
) -> Result<Board, NoBoardFound> {
    let plays = (MOST_CELLS_PLAYED / blank.area().max(100)).max(FEWEST_PLAYS);
    let make = |mines, plays| Maker::new(blank, mines, first, random.clone()).make(plays);
    let has_board = |mines| make(mines, plays / ADVICE_SHARE).is_some();
    make(mines, plays).ok_or_else(|| NoBoardFound { mines_that_do: nearly_most(mines, has_board) })
}

/// Goes down from a number that is too large in steps that double, and then halves the last step.
fn nearly_most(mut too_many: usize, has_board: impl Fn(usize) -> bool) -> Option<usize> {
    let precision = (too_many / ADVICE_STEPS).max(1);
    let mut step = precision;
    let mut enough = loop {
        let fewer = too_many.saturating_sub(step).max(too_many / 2);
        if fewer == 0 {
            return None;
        } else if has_board(fewer) {
            break fewer;
        }
        too_many = fewer;
        step *= 2;
    };
    while too_many - enough > precision {
        let middle = enough.midpoint(too_many);
        *(if has_board(middle) { &mut enough } else { &mut too_many }) = middle;
    }
    Some(enough)
}

struct Maker<'a> {
    blank: &'a Board,
    mines: usize,
    /// With nothing open. Each play begins with a copy.
    start: Deducer,
    first: usize,
    /// The places that may hold a mine.
    free: Vec<usize>,
    is_mine: Vec<bool>,
    random: Random,
}

/// How a play ended.
enum Play {
    Unaided,
    Aided,
    Stuck(Deducer),
}

impl<'a> Maker<'a> {
    fn new(blank: &'a Board, mines: usize, first: Cell, random: Random) -> Self {
        let start = Deducer::new(blank.height(), blank.width(), mines);
        // The first opening is a zero, if the mines leave room for that.
        let has_room = mines + blank.neighbours(first).count() < blank.area();
        let reach = usize::from(has_room);
        let is_free =
            |cell: &Cell| cell.row.abs_diff(first.row).max(cell.col.abs_diff(first.col)) > reach;
        let free = blank.cells().filter(is_free).map(|cell| start.place(cell)).collect();
        let is_mine = vec![false; start.places()];
        Self { blank, mines, first: start.place(first), start, free, is_mine, random }
    }

    fn make(mut self, plays: usize) -> Option<Board> {
        self.scatter();
        for _ in 0..plays {
            match self.play() {
                Play::Unaided => {
                    let is_mine = |cell| self.is_mine[self.start.place(cell)];
                    return Some(self.blank.clone().with_mines(is_mine));
                }
                Play::Aided => {}
                Play::Stuck(deducer) => self.trade_with_known(&deducer),
            }
        }
        None
    }

    fn scatter(&mut self) {
        self.is_mine.fill(false);
        let mut places = self.free.clone();
        for _ in 0..self.mines {
            let drawn = draw(&mut self.random, &mut places, |_| true);
            drawn.into_iter().for_each(|place| self.is_mine[place] = true);
        }
    }

    fn play(&mut self) -> Play {
        let mut deducer = self.start.clone();
        let mut opened = Vec::new();
        let mut pools = None;
        let mut proved = vec![(self.first, false)];
        loop {
            for &(place, _) in proved.iter().filter(|(_, is_mine)| !is_mine) {
                let around = deducer.neighbours(place).map(|other| u8::from(self.is_mine[other]));
                deducer.open(place, around.iter().sum());
                opened.push(place);
            }
            if deducer.step(&mut proved).is_some() {
                continue;
            } else if deducer.unknown_cells == 0 {
                return if pools.is_none() { Play::Unaided } else { Play::Aided };
            }
            let pools = pools.get_or_insert_with(|| self.places_by_kind(&deducer, false));
            let stuck = draw(&mut self.random, &mut opened, |place| deducer.is_unfinished(place));
            if stuck.and_then(|number| self.trade_around(number, &mut deducer, pools)).is_none() {
                return Play::Stuck(deducer);
            }
        }
    }

    /// The free places that are known, or unknown: the safe ones, and the mines.
    fn places_by_kind(&self, deducer: &Deducer, are_known: bool) -> [Vec<usize>; 2] {
        let mut kinds = [Vec::new(), Vec::new()];
        for &place in &self.free {
            if (deducer.known(place) != Known::Nothing) == are_known {
                kinds[usize::from(self.is_mine[place])].push(place);
            }
        }
        kinds
    }

    /// Makes the unknown cells around a number alike, if there are others to trade with.
    fn trade_around(
        &mut self,
        number: usize,
        deducer: &mut Deducer,
        pools: &mut [Vec<usize>; 2],
    ) -> Option<()> {
        let mut cells = Vec::from(deducer.neighbours(number));
        cells.retain(|&place| deducer.known(place) == Known::Nothing);
        let can_fill = deducer.unknown_mines >= cells.len();
        let can_clear = deducer.unknown_cells - deducer.unknown_mines >= cells.len();
        // Only to clear would drive the mines ahead, into a heap at the far end.
        let is_crowded = deducer.unknown_mines as u64 * self.free.len() as u64
            > self.mines as u64 * deducer.unknown_cells as u64;
        let to_mines = match (can_fill, can_clear) {
            (false, false) => return None,
            (true, true) => is_crowded && cells.len() <= 3,
            _ => can_fill,
        };
        for &place in &cells {
            if self.is_mine[place] != to_mines {
                let is_other =
                    |other| deducer.known(other) == Known::Nothing && !cells.contains(&other);
                let other = draw(&mut self.random, &mut pools[usize::from(to_mines)], is_other)?;
                pools[usize::from(!to_mines)].push(other);
                self.is_mine.swap(place, other);
                let change = if to_mines { 1 } else { -1 };
                deducer.renumber_around(place, change);
                deducer.renumber_around(other, -change);
            }
        }
        Some(())
    }

    /// Makes all the unknown cells alike, so that the count decides them. That may spoil earlier
    /// steps, which the next play mends. A play that was walled in early is not worth it.
    fn trade_with_known(&mut self, deducer: &Deducer) {
        let unknown = self.places_by_kind(deducer, false);
        let to_mines = unknown[0].len() < unknown[1].len();
        let odd_ones = &unknown[usize::from(!to_mines)];
        let partners = &mut self.places_by_kind(deducer, true)[usize::from(to_mines)];
        if odd_ones.len() > (4 + self.free.len() / 500).min(partners.len()) {
            return self.scatter();
        }
        for &place in odd_ones {
            let drawn = draw(&mut self.random, partners, |_| true);
            drawn.into_iter().for_each(|other| self.is_mine.swap(place, other));
        }
    }
}

/// Takes places out at random, until one fits.
fn draw(
    random: &mut Random,
    places: &mut Vec<usize>,
    fits: impl Fn(usize) -> bool,
) -> Option<usize> {
    loop {
        let place = places.swap_remove(random.between(0, places.len().checked_sub(1)?));
        if fits(place) {
            return Some(place);
        }
    }
}
