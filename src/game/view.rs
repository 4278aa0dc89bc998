//! What the player sees.

use std::fmt;

use super::{Game, Status};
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
}

/// The faces of all cells, with row and column numbers.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        grid::draw(f, &self.board, 2, |line, cell| {
            line.extend([' ', self.face(cell).symbol()]);
            Ok(())
        })
    }
}
