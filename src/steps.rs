//! The plain BFS, step by step, for those who have never seen one.

use crate::count::plain::click;
use crate::{Board, Cell};

/// Each cell takes a line, and the queue has to fit on it.
pub const MAX_STEPPED_SIDE: usize = 8;

/// It has two openings, a number that they share, and cells that neither reaches.
pub const LESSON_BOARD: &str = "...*\n....\n*...\n....\n";

/// All that the plain BFS does on a board.
pub struct Steps<'a> {
    /// The board that is played.
    pub board: &'a Board,
    /// The pops of each click on a zero. The first is that of the clicked cell.
    pub openings: Vec<Vec<Pop>>,
    /// The safe cells that are still closed after those.
    pub left: Vec<Cell>,
}

/// A cell leaves the queue.
pub struct Pop {
    /// It is open by now.
    pub cell: Cell,
    /// Once the cell's neighbours have been pushed.
    pub queue: Vec<Cell>,
}

impl<'a> Steps<'a> {
    /// `None` if a side is over [`MAX_STEPPED_SIDE`].
    pub fn of(board: &'a Board) -> Option<Self> {
        if board.width().max(board.height()) > MAX_STEPPED_SIDE {
            return None;
        }
        let mut open = vec![false; board.area()];
        let mut openings = Vec::new();
        for start in board.cells().filter(|&cell| board.is_zero(cell)) {
            if !open[board.index(start)] {
                let mut pops = Vec::new();
                click(board, start, &mut open, |cell, queue| {
                    pops.push(Pop { cell, queue: queue.iter().copied().collect() });
                });
                openings.push(pops);
            }
        }
        let is_left = |&cell: &Cell| !open[board.index(cell)] && !board.is_mine(cell);
        Some(Self { board, openings, left: board.cells().filter(is_left).collect() })
    }
}
