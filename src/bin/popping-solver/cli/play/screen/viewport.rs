//! Which cells are on the screen, and where.
//!
//! A cell takes two columns, which makes it about square. The cursor's brackets stand in the gaps
//! on both sides of it, so there is one more column at the end.

use std::ops::Range;

use popping_solver::Cell;
use ratatui::layout::{Position, Rect};

/// The cells that stay in sight beyond the cursor while it is moved by keys.
const MARGIN: usize = 2;

#[derive(Clone, Debug, Default)]
pub struct Viewport {
    /// The part of the screen that the cells take.
    pub area: Rect,
    pub shown_rows: Range<usize>,
    pub shown_cols: Range<usize>,
    /// Set after a click, since the board must not move away under the pointer.
    pub holds_still: bool,
}

impl Viewport {
    pub fn rows(&self) -> usize {
        self.shown_rows.len()
    }

    /// Centres as much of a board as fits in `room`, scrolled no more than the cursor needs.
    pub fn fit(&mut self, room: Rect, rows: usize, cols: usize, cursor: Cell) {
        let margin = if self.holds_still { 0 } else { MARGIN };
        self.shown_rows =
            scroll(self.shown_rows.start, room.height.into(), rows, cursor.row, margin);
        self.shown_cols = scroll(
            self.shown_cols.start,
            usize::from(room.width.saturating_sub(1) / 2),
            cols,
            cursor.col,
            margin,
        );
        let (width, height) = (2 * self.shown_cols.len() as u16 + 1, self.shown_rows.len() as u16);
        let (x, y) =
            (room.x + room.width.saturating_sub(width) / 2, room.y + (room.height - height) / 2);
        self.area = Rect::new(x, y, width, height);
    }

    /// Where the symbol of a shown cell stands.
    pub fn position_of(&self, cell: Cell) -> Position {
        let (down, right) = (cell.row - self.shown_rows.start, cell.col - self.shown_cols.start);
        Position::new(self.area.x + 2 * right as u16 + 1, self.area.y + down as u16)
    }

    pub fn cell_at(&self, x: u16, y: u16) -> Option<Cell> {
        let row = self.shown_rows.start + usize::from(y.checked_sub(self.area.y)?);
        let col =
            self.shown_cols.start + usize::from(x.checked_sub(self.area.x)?.saturating_sub(1) / 2);
        (self.shown_rows.contains(&row) && self.shown_cols.contains(&col))
            .then_some(Cell { row, col })
    }
}

/// The lines to show of `total`, when there is room for `room` and the first was `first`.
fn scroll(first: usize, room: usize, total: usize, cursor: usize, margin: usize) -> Range<usize> {
    let shown = room.min(total);
    let margin = margin.min(shown.saturating_sub(1) / 2);
    let first =
        first.min(cursor.saturating_sub(margin)).max((cursor + margin + 1).saturating_sub(shown));
    let first = first.min(total - shown);
    first..first + shown
}
