//! What the player sees.

use std::fmt;

use super::{Deduction, Game, Status};
use crate::{Cell, grid};

/// How a cell looks to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// Neither opened nor flagged.
    Closed,
    /// Closed, with a flag on it.
    Flag,
    /// Opened, with this many mines around it.
    Open(u8),
    /// Shown once the game has ended.
    Mine,
}

impl Face {
    /// `.` closed, `&` flag, `-` opened zero, a digit, or `*` mine.
    pub fn symbol(self) -> char {
        match self {
            Self::Closed => '.',
            Self::Flag => '&',
            Self::Open(0) => '-',
            Self::Open(mines) => char::from_digit(mines.into(), 10).unwrap_or('?'),
            Self::Mine => '*',
        }
    }
}

impl Game {
    /// How the cell looks. A cell off the board looks closed.
    pub fn face(&self, cell: Cell) -> Face {
        if !self.board.contains(cell) {
            Face::Closed
        } else if self.status != Status::Playing && self.board.is_mine(cell) {
            Face::Mine
        } else if self.is_open(cell) {
            Face::Open(self.board.mines_around(cell))
        } else if self.flags.contains(&cell) {
            Face::Flag
        } else {
            Face::Closed
        }
    }

    /// The signs that show a deduction: `~` for the unknown cells that two numbers share, `=` for its
    /// numbers, and `>` for its own cell.
    pub fn marks(&self, deduction: Deduction) -> Vec<(Cell, char)> {
        let shared = self.shared_cells(deduction.reason).into_iter().map(|cell| (cell, '~'));
        let numbers = deduction.reason.numbers().into_iter().map(|cell| (cell, '='));
        shared.chain(numbers).chain([(deduction.cell, '>')]).collect()
    }

    /// The game as it displays, with each of [`Self::marks`] before its cell.
    pub fn marked(&self, deduction: Deduction) -> String {
        let marks = self.marks(deduction);
        let mark = |cell| marks.iter().find(|mark| mark.0 == cell).map_or(' ', |mark| mark.1);
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = self.draw(&mut text, mark);
        text
    }

    fn draw(&self, out: &mut impl fmt::Write, mark: impl Fn(Cell) -> char) -> fmt::Result {
        grid::draw(out, &self.board, 2, |line, cell| {
            line.extend([mark(cell), self.face(cell).symbol()]);
            Ok(())
        })
    }
}

/// The faces of all cells, with row and column numbers.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.draw(f, |_| ' ')
    }
}
