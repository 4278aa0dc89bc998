//! What a solution does to each cell.

use super::model::{Model, Touch};
use crate::{Board, Cell};

/// One solution's game on one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playthrough {
    pub(crate) board: Board,
    touches: Vec<Touch>,
    clicks: i64,
}

impl Playthrough {
    /// The game of a right solution, or `None` if the board is not square.
    pub fn right(board: &Board) -> Option<Self> {
        Self::of(&Model::default(), board)
    }

    pub(super) fn of(model: &Model, board: &Board) -> Option<Self> {
        let (touches, clicks) = model.play(board)?;
        Some(Self { board: board.clone(), touches, clicks })
    }

    /// What happens to a cell. Nothing does, off the board.
    pub fn touch(&self, cell: Cell) -> Touch {
        if self.board.contains(cell) { self.touches[self.board.index(cell)] } else { Touch::None }
    }

    /// The number that the solution prints.
    pub fn clicks(&self) -> i64 {
        self.clicks
    }
}
