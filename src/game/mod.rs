//! The rules of Minesweeper, without any input or output. `docs/play.md` states them in words.

mod deducer;
mod hint;
#[cfg(test)]
mod logic_tests;
pub mod moves;
mod no_guess;
mod setup;
#[cfg(test)]
mod tests;
mod view;

use std::collections::BTreeSet;

use crate::count::plain::click;
use crate::{Board, Cell};
pub use deducer::{Deduction, Reason};
pub use hint::Hint;
pub use no_guess::NoBoardFound;
use setup::Placement;
pub use setup::{MAX_GAME_SIDE, Mines, SetupError};
pub use view::Face;

/// What wins a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    /// Flag every mine. There is one flag to spare, and a flag is spent for good.
    Flags,
    /// Open every safe cell. Flags are free, and numbers can be chorded.
    Classic,
}

/// Whether and how a game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It goes on.
    Playing,
    /// It is won.
    Won,
    /// It is lost: this mine was opened.
    HitMine(Cell),
    /// It is lost: the last flag was spent.
    OutOfFlags,
}

/// Why a move was not made. A refused move changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The game has ended.
    Ended,
    /// There is no such cell.
    OffBoard,
    /// A flagged cell cannot be opened.
    OpeningFlagged,
    /// An open cell cannot be flagged.
    FlaggingOpen,
    /// Under [`Rules::Flags`], a flagged cell stays as it is.
    FlaggingFlagged,
}

/// One game: the mines, and what the player has done.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    board: Board,
    /// Until the first opening of a random classic game, the board is blank.
    unplaced: Option<Placement>,
    mines: usize,
    open: Vec<bool>,
    closed_safe_cells: usize,
    flags: BTreeSet<Cell>,
    flags_left: i64,
    clicks: u32,
    status: Status,
    /// Found before the losing move, since a chord may open safe cells too.
    missed: Option<Deduction>,
}

impl Game {
    /// A game on a random board. The same arguments and moves always give the same game.
    pub fn random(
        rules: Rules,
        rows: usize,
        cols: usize,
        mines: Mines,
        seed: u64,
    ) -> Result<Self, SetupError> {
        let placement = Placement::new(rows, cols, mines, seed)?;
        let mut game = Self::start(rules, Board::blank(cols, rows), placement.mines);
        match rules {
            Rules::Flags => game.board = placement.place(&game.board, None),
            Rules::Classic => game.unplaced = Some(placement),
        }
        Ok(game)
    }

    /// A game on this board, exactly as it is.
    pub fn on_board(rules: Rules, board: Board) -> Result<Self, SetupError> {
        let mines = board.mine_count();
        setup::check(board.height(), board.width(), mines)?;
        Ok(Self::start(rules, board, mines))
    }

    pub(crate) fn start(rules: Rules, board: Board, mines: usize) -> Self {
        Self {
            rules,
            unplaced: None,
            mines,
            open: vec![false; board.area()],
            closed_safe_cells: board.area() - mines,
            flags: BTreeSet::new(),
            flags_left: mines as i64 + i64::from(rules == Rules::Flags),
            clicks: 0,
            status: Status::Playing,
            missed: None,
            board,
        }
    }

    /// Places the mines of a random classic game so that [`Self::deductions`] clear the board once
    /// `first` is opened. The same game and cell always give the same board. It does nothing if
    /// the mines are placed already, or the cell cannot be opened.
    pub fn place_for_no_guess(&mut self, first: Cell) -> Result<(), NoBoardFound> {
        let can_open = self.allow(first).is_ok() && !self.flags.contains(&first);
        if can_open && let Some(placement) = self.unplaced.as_ref() {
            self.board = no_guess::board(&self.board, self.mines, first, &placement.random)?;
            self.unplaced = None;
        }
        Ok(())
    }

    /// Opens a cell, or under classic rules chords an open one. Returns how many safe cells opened.
    pub fn open(&mut self, cell: Cell) -> Result<usize, Refusal> {
        self.allow(cell)?;
        if self.flags.contains(&cell) {
            return Err(Refusal::OpeningFlagged);
        }
        if let Some(placement) = self.unplaced.take() {
            self.board = placement.place(&self.board, Some(cell));
        }

        let closed_before = self.closed_safe_cells;
        let targets = if self.is_open(cell) { self.chord(cell) } else { vec![cell] };
        if targets.iter().any(|&target| self.board.is_mine(target)) {
            self.missed = self.safe_cell();
        }
        targets.iter().for_each(|&target| self.uncover(target));
        self.clicks += u32::from(!targets.is_empty());
        if self.rules == Rules::Classic
            && self.status == Status::Playing
            && self.closed_safe_cells == 0
        {
            self.status = Status::Won;
        }
        Ok(closed_before - self.closed_safe_cells)
    }

    /// Flags a cell, or under classic rules takes its flag off. Returns whether it now has one.
    pub fn flag(&mut self, cell: Cell) -> Result<bool, Refusal> {
        self.allow(cell)?;
        if self.is_open(cell) {
            return Err(Refusal::FlaggingOpen);
        }
        if self.flags.contains(&cell) {
            if self.rules == Rules::Flags {
                return Err(Refusal::FlaggingFlagged);
            }
            self.flags.remove(&cell);
            self.flags_left += 1;
            return Ok(false);
        }
        self.flags.insert(cell);
        self.flags_left -= 1;
        // With one flag to spare, only the last two can decide the game.
        if self.rules == Rules::Flags && self.flags_left <= 1 {
            if self.flags.iter().filter(|&&flag| self.board.is_mine(flag)).count() == self.mines {
                self.status = Status::Won;
            } else if self.flags_left == 0 {
                self.status = Status::OutOfFlags;
            }
        }
        Ok(true)
    }

    /// The rules that are played.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether and how the game has ended.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.board.height()
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.board.width()
    }

    /// The number of mines, placed or not.
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// The flags in hand. Classic rules start with one for each mine, and let this go below 0.
    pub fn flags_left(&self) -> i64 {
        self.flags_left
    }

    /// The openings and chords that changed the board.
    pub fn clicks(&self) -> u32 {
        self.clicks
    }

    /// The board, or `None` while its mines are not placed.
    pub fn board(&self) -> Option<&Board> {
        self.unplaced.is_none().then_some(&self.board)
    }

    fn allow(&self, cell: Cell) -> Result<(), Refusal> {
        match self.status {
            Status::Playing if self.board.contains(cell) => Ok(()),
            Status::Playing => Err(Refusal::OffBoard),
            _ => Err(Refusal::Ended),
        }
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.open[self.board.index(cell)]
    }

    /// The cells that opening an open cell opens: none, unless its flags are all placed.
    fn chord(&self, cell: Cell) -> Vec<Cell> {
        let closed = self.board.neighbours(cell).filter(|&other| !self.is_open(other));
        let (flagged, others): (Vec<Cell>, Vec<Cell>) =
            closed.partition(|other| self.flags.contains(other));
        let is_satisfied = flagged.len() == usize::from(self.board.mines_around(cell));
        if self.rules == Rules::Classic && is_satisfied { others } else { Vec::new() }
    }

    fn uncover(&mut self, cell: Cell) {
        if self.board.is_mine(cell) {
            self.status = Status::HitMine(cell);
        } else if !self.is_open(cell) {
            click(&self.board, cell, &mut self.open, |opened, _| {
                self.closed_safe_cells -= 1;
                if self.flags.remove(&opened) && self.rules == Rules::Classic {
                    self.flags_left += 1;
                }
            });
        }
    }
}
