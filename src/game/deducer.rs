//! Proving cells safe or mines, from what a player can see.
//!
//! ```text
//! one number     1 *    it lacks no mine, so its other cells are safe;
//!                . .    or it lacks as many as it has cells, so they are mines
//!
//! two numbers    x s s y    B lacks more mines than A, by as many as it has cells of its own.
//!                  A B      So those (y) are mines, and A's own (x) are safe.
//!
//! the count      no mine is left, or as many as there are unknown cells
//! ```
//!
//! A number is looked at again only when something around it has changed, so the work is bounded by
//! a fixed number of steps for each cell. Seeds of boards without a guess depend on these rules and
//! on their order, so neither may change.

use std::collections::VecDeque;

use crate::Cell;

/// Cells off the board on each side, so that two numbers and their cells need no bounds checks.
const MARGIN: usize = 3;
/// Sets of cells near a number are bits, in rows of this many.
const ROW_BITS: usize = 8;
/// The bits of a number's neighbours, from its top left one.
const NEIGHBOUR_BITS: [usize; 8] = [0, 1, 2, 8, 10, 16, 17, 18];
/// The bit of the number itself. The opposite of neighbour `n` is `2 * CENTRE - n`.
const CENTRE: usize = 9;

/// A cell that is certainly safe or certainly a mine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deduction {
    /// It is closed.
    pub cell: Cell,
    /// If not, it is safe.
    pub is_mine: bool,
    /// Why, given the deductions before it.
    pub reason: Reason,
}

/// What proves a deduction, from the simplest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The number in this cell has all its mines, or needs all its closed neighbours.
    OneNumber(Cell),
    /// The cells that two numbers share hold all the mines that one of them lacks.
    TwoNumbers {
        /// It needs no more than those, so its other neighbours are safe.
        satisfied: Cell,
        /// It cannot do with fewer, and needs all its other neighbours too.
        needy: Cell,
        /// The mines among the shared cells that are still unknown.
        shared_mines: u8,
    },
    /// No mine is left to find, or no safe cell.
    MineCount,
}

impl Reason {
    /// The cells of the numbers that it rests on.
    pub fn numbers(self) -> Vec<Cell> {
        match self {
            Self::OneNumber(cell) => vec![cell],
            Self::TwoNumbers { satisfied, needy, .. } => vec![satisfied, needy],
            Self::MineCount => Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Known {
    Nothing,
    Mine,
    /// Open, proved safe or off the board.
    Safe,
}

#[derive(Clone, Copy, Default)]
struct Number {
    /// Its neighbours of which nothing is known, as [`NEIGHBOUR_BITS`]. A closed cell has none.
    unknown: u32,
    /// The mines among them.
    lacks: i8,
    waits_alone: bool,
    waits_for_pair: bool,
}

/// Cells go by their *place*: their index in a grid with a margin.
#[derive(Clone)]
pub(super) struct Deducer {
    stride: usize,
    known: Vec<Known>,
    numbers: Vec<Number>,
    alone: VecDeque<usize>,
    pairs: VecDeque<usize>,
    pub(super) unknown_cells: usize,
    pub(super) unknown_mines: usize,
}

/// What one use of one rule has proved: places, and whether each is a mine.
pub(super) type Proved = Vec<(usize, bool)>;

impl Deducer {
    /// With every cell closed.
    pub(super) fn new(rows: usize, cols: usize, mines: usize) -> Self {
        let stride = cols + 2 * MARGIN;
        let mut known = vec![Known::Safe; stride * (rows + 2 * MARGIN)];
        for row in MARGIN..MARGIN + rows {
            known[row * stride + MARGIN..][..cols].fill(Known::Nothing);
        }
        Self {
            stride,
            numbers: vec![Number::default(); known.len()],
            known,
            alone: VecDeque::new(),
            pairs: VecDeque::new(),
            unknown_cells: rows * cols,
            unknown_mines: mines,
        }
    }

    pub(super) fn places(&self) -> usize {
        self.known.len()
    }

    pub(super) fn place(&self, cell: Cell) -> usize {
        (cell.row + MARGIN) * self.stride + cell.col + MARGIN
    }

    pub(super) fn cell(&self, place: usize) -> Cell {
        Cell { row: place / self.stride - MARGIN, col: place % self.stride - MARGIN }
    }

    pub(super) fn known(&self, place: usize) -> Known {
        self.known[place]
    }

    pub(super) fn neighbours(&self, place: usize) -> [usize; 8] {
        let corner = place - self.stride - 1;
        NEIGHBOUR_BITS.map(|bit| corner + bit / ROW_BITS * self.stride + bit % ROW_BITS)
    }

    /// Whether this is an open number that touches a cell of which nothing is known.
    pub(super) fn is_unfinished(&self, place: usize) -> bool {
        self.numbers[place].unknown != 0
    }

    /// Takes note of the number that an opened cell shows.
    pub(super) fn open(&mut self, place: usize, mines_around: u8) {
        if self.known[place] == Known::Nothing {
            self.settle(place, false);
        }
        let mut number = Number { lacks: mines_around as i8, ..Number::default() };
        for (neighbour, bit) in self.neighbours(place).into_iter().zip(NEIGHBOUR_BITS) {
            number.unknown |= u32::from(self.known[neighbour] == Known::Nothing) << bit;
            number.lacks -= i8::from(self.known[neighbour] == Known::Mine);
        }
        self.numbers[place] = number;
        self.look_again(place);
    }

    /// Takes note that the numbers around an unknown cell have each gone up or down by one.
    pub(super) fn renumber_around(&mut self, place: usize, change: i8) {
        for neighbour in self.neighbours(place) {
            if self.is_unfinished(neighbour) {
                self.numbers[neighbour].lacks += change;
                self.look_again(neighbour);
            }
        }
    }

    /// Uses the simplest rule that proves anything, once. `None` means that it is stuck, or done.
    pub(super) fn step(&mut self, proved: &mut Proved) -> Option<Reason> {
        proved.clear();
        let reason = self
            .by_one_number(proved)
            .or_else(|| self.by_two_numbers(proved))
            .or_else(|| self.by_count(proved))?;
        for &(place, is_mine) in proved.iter() {
            self.settle(place, is_mine);
        }
        Some(reason)
    }

    fn by_one_number(&mut self, proved: &mut Proved) -> Option<Reason> {
        loop {
            let place = self.alone.pop_front()?;
            let number = &mut self.numbers[place];
            number.waits_alone = false;
            let Number { unknown, lacks, .. } = *number;
            if unknown == 0 {
                continue;
            }
            if lacks == 0 || lacks == unknown.count_ones() as i8 {
                self.list(unknown.into(), place - self.stride - 1, lacks > 0, proved);
                return Some(Reason::OneNumber(self.cell(place)));
            }
            if !std::mem::replace(&mut number.waits_for_pair, true) {
                self.pairs.push_back(place);
            }
        }
    }

    fn by_two_numbers(&mut self, proved: &mut Proved) -> Option<Reason> {
        loop {
            // A number that has proved something stays, since it may have another partner.
            let place = *self.pairs.front()?;
            if self.is_unfinished(place)
                && let Some(reason) = self.with_a_partner(place, proved)
            {
                return Some(reason);
            }
            self.numbers[place].waits_for_pair = false;
            self.pairs.pop_front();
        }
    }

    /// Tries each number within two cells. Their neighbours are bits of one square, of side 7.
    fn with_a_partner(&self, place: usize, proved: &mut Proved) -> Option<Reason> {
        let corner = place - MARGIN * self.stride - MARGIN;
        let in_square = |row: usize, col: usize| {
            let place = corner + (row + 1) * self.stride + col + 1;
            let number = self.numbers[place];
            (place, u64::from(number.unknown) << (row * ROW_BITS + col), number.lacks)
        };
        let own = in_square(2, 2);
        let partners = (0..25).map(|index| in_square(index / 5, index % 5));
        for partner in partners.filter(|(_, cells, _)| cells & own.1 != 0 && *cells != own.1) {
            for [(a, a_cells, a_lacks), (b, b_cells, b_lacks)] in [[own, partner], [partner, own]] {
                let only_b = b_cells & !a_cells;
                if b_lacks - a_lacks == only_b.count_ones() as i8 {
                    self.list(a_cells & !b_cells, corner, false, proved);
                    self.list(only_b, corner, true, proved);
                    let [satisfied, needy] = [a, b].map(|place| self.cell(place));
                    let shared_mines = a_lacks as u8;
                    return Some(Reason::TwoNumbers { satisfied, needy, shared_mines });
                }
            }
        }
        None
    }

    fn by_count(&self, proved: &mut Proved) -> Option<Reason> {
        let are_mines = self.unknown_mines == self.unknown_cells;
        if self.unknown_cells == 0 || self.unknown_mines > 0 && !are_mines {
            return None;
        }
        let unknown = (0..self.places()).filter(|&place| self.known[place] == Known::Nothing);
        proved.extend(unknown.map(|place| (place, are_mines)));
        Some(Reason::MineCount)
    }

    /// Adds the cells of a set whose first bit stands for `corner`.
    fn list(&self, mut cells: u64, corner: usize, are_mines: bool, proved: &mut Proved) {
        while cells != 0 {
            let bit = cells.trailing_zeros() as usize;
            proved.push((corner + bit / ROW_BITS * self.stride + bit % ROW_BITS, are_mines));
            cells &= cells - 1;
        }
    }

    fn settle(&mut self, place: usize, is_mine: bool) {
        self.known[place] = if is_mine { Known::Mine } else { Known::Safe };
        self.unknown_cells -= 1;
        self.unknown_mines -= usize::from(is_mine);
        for (neighbour, bit) in self.neighbours(place).into_iter().zip(NEIGHBOUR_BITS) {
            if self.is_unfinished(neighbour) {
                self.numbers[neighbour].unknown &= !(1 << (2 * CENTRE - bit));
                self.numbers[neighbour].lacks -= i8::from(is_mine);
                self.look_again(neighbour);
            }
        }
    }

    fn look_again(&mut self, place: usize) {
        let number = &mut self.numbers[place];
        if number.unknown != 0 && !std::mem::replace(&mut number.waits_alone, true) {
            self.alone.push_back(place);
        }
    }
}
