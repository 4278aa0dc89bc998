//! A board as text, with row and column numbers.
//!
//! Numbers of several digits are written downwards, so that columns stay narrow.

use std::fmt::{self, Write};

use crate::{Board, Cell};

/// The characters across a drawing whose cells each take `cell_width`.
pub(crate) fn width(board: &Board, cell_width: usize) -> usize {
    digits(board.height()) + 1 + board.width() * cell_width
}

/// Draws the board. `draw_cell` writes `cell_width` characters, with the cell's symbol second.
pub(crate) fn draw(
    out: &mut impl Write,
    board: &Board,
    cell_width: usize,
    mut draw_cell: impl FnMut(&mut String, Cell) -> fmt::Result,
) -> fmt::Result {
    let margin = digits(board.height());
    let mut line = String::new();
    for place in (0..digits(board.width()) as u32).rev().map(|power| 10_usize.pow(power)) {
        line.clear();
        for col in 0..board.width() {
            let digit = if col < place && place > 1 {
                String::new()
            } else {
                (col / place % 10).to_string()
            };
            write!(line, " {digit:0$}", cell_width - 1)?;
        }
        writeln!(out, "{:margin$} {}", "", line.trim_end())?;
    }
    for row in 0..board.height() {
        line.clear();
        (0..board.width()).try_for_each(|col| draw_cell(&mut line, Cell { row, col }))?;
        writeln!(out, "{row:margin$} {}", line.trim_end())?;
    }
    Ok(())
}

/// The digits of the last number, when `count` things are numbered from 0.
fn digits(count: usize) -> usize {
    (count - 1).checked_ilog10().unwrap_or(0) as usize + 1
}
