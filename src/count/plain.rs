//! The plain BFS, cell by cell: the definition of the answer.
//!
//! ```text
//! . . . .      0 1 1 1      One click on a zero opens all seven zeros and the five
//! . . * .      0 1 * 1      numbers that they touch. The three numbers at the top
//! . . . .      0 1 1 1      right touch no zero, and take a click each: 1 + 3 = 4.
//! . . . .      0 0 0 0
//! ```

use std::collections::VecDeque;

use super::Clicks;
use crate::board::{Board, Cell};

/// Counts the fewest clicks by playing them, in time and memory linear in the cells.
///
/// [`Counter`](crate::Counter) gives the same answer much faster.
pub fn count_plain(board: &Board) -> Clicks {
    let mut open = vec![false; board.area()];
    let mut clicks = Clicks::default();

    // Zeros come first: a click on a number is wasted if a zero opens it later.
    for cell in board.cells() {
        if !open[board.index(cell)] && board.is_zero(cell) {
            click(board, cell, &mut open, |_, _| {});
            clicks.openings += 1;
        }
    }
    for cell in board.cells() {
        if !open[board.index(cell)] && !board.is_mine(cell) {
            clicks.isolated += 1;
        }
    }
    clicks
}

/// Opens a closed safe cell and all that it spreads to. `opened` hears of each cell that leaves the
/// queue, and sees the queue after it.
///
/// The queue takes the place of recursion, which overflows the judge's 1 MB stack.
pub(crate) fn click(
    board: &Board,
    start: Cell,
    open: &mut [bool],
    mut opened: impl FnMut(Cell, &VecDeque<Cell>),
) {
    open[board.index(start)] = true;
    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front() {
        if board.is_zero(cell) {
            for next in board.neighbours(cell) {
                // Marking on the way in keeps a cell from being queued twice.
                if !open[board.index(next)] {
                    open[board.index(next)] = true;
                    queue.push_back(next);
                }
            }
        }
        opened(cell, &queue);
    }
}
