//! Why the answer is what it is: the clicks to make, and pictures of them.

mod map;
mod svg;
mod terminal;
#[cfg(test)]
mod tests;

use crate::count::plain::click;
pub use crate::steps::{LESSON_BOARD, MAX_STEPPED_SIDE, Pop, Steps};
use crate::{Board, Cell};
pub use map::{MAX_DRAWN_SIDE, Map, Role};

/// One click of a shortest game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Click {
    /// The cell to click.
    pub cell: Cell,
    /// How many cells the click newly opens.
    pub opens: usize,
}

/// A shortest game: the first zero of each opening and then each isolated cell, in reading order.
pub fn plan(board: &Board) -> impl Iterator<Item = Click> {
    play(board, |_, _| {})
}

/// Like [`plan`], and reports each cell that opens, after the cell whose click opens it.
fn play(board: &Board, mut opened: impl FnMut(Cell, Cell)) -> impl Iterator<Item = Click> {
    let mut open = vec![false; board.area()];
    let zeros = board.cells().filter(|&cell| board.is_zero(cell));
    let safe_cells = board.cells().filter(|&cell| !board.is_mine(cell));
    zeros.chain(safe_cells).filter_map(move |cell| {
        if open[board.index(cell)] {
            return None;
        }
        let mut opens = 0;
        click(board, cell, &mut open, |reached, _| {
            opens += 1;
            opened(cell, reached);
        });
        Some(Click { cell, opens })
    })
}
