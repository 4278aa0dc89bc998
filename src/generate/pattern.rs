//! The shapes of board that break solutions.

use crate::output::symbol;
use crate::{Cell, Size};

/// Where the mines of a generated board go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pattern {
    /// Each cell is a mine by chance.
    #[default]
    Random,
    /// No mines: one opening, as large as can be.
    Empty,
    /// Only mines: the answer is 0.
    Full,
    /// One long winding opening.
    Spiral,
    /// Zeros that are joined only at their corners.
    Diagonal,
    /// As many separate openings as fit.
    Scattered,
    /// Mines all along the edges, and nowhere else.
    Border,
}

impl Pattern {
    /// Every pattern.
    pub const ALL: &[Self] = &[
        Self::Random,
        Self::Empty,
        Self::Full,
        Self::Spiral,
        Self::Diagonal,
        Self::Scattered,
        Self::Border,
    ];

    /// The pattern's name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Empty => "empty",
            Self::Full => "full",
            Self::Spiral => "spiral",
            Self::Diagonal => "diagonal",
            Self::Scattered => "scattered",
            Self::Border => "border",
        }
    }

    /// Writes one row of a board. `by_chance` is asked for each cell of a random one.
    pub(super) fn fill_row(
        self,
        size: Size,
        row: usize,
        cells: &mut [u8],
        mut by_chance: impl FnMut() -> bool,
    ) {
        let last = Cell { row: size.rows - 1, col: size.cols - 1 };
        let on_edge =
            |Cell { row, col }| row == 0 || col == 0 || row == last.row || col == last.col;
        match self {
            Self::Random => fill(row, cells, |_| by_chance()),
            Self::Empty => fill(row, cells, |_| false),
            Self::Full => fill(row, cells, |_| true),
            Self::Spiral => fill(row, cells, |cell| in_spiral_wall(cell, last)),
            // Five safe cells between two slanting walls leave one zero in each row. At an open
            // edge the zeros would thicken, so the edges are walled too.
            Self::Diagonal => {
                fill(row, cells, |cell| on_edge(cell) || (cell.col + 5 * row) % 6 == 3)
            }
            // Mines and lone zeros take turns on the even rows and columns, like a chessboard.
            Self::Scattered => {
                fill(row, cells, |cell| row.is_multiple_of(2) && (row + cell.col) % 4 == 2)
            }
            Self::Border => fill(row, cells, on_edge),
        }
    }
}

#[inline(always)]
fn fill(row: usize, cells: &mut [u8], mut is_mine: impl FnMut(Cell) -> bool) {
    for (col, cell) in cells.iter_mut().enumerate() {
        *cell = symbol(is_mine(Cell { row, col }));
    }
}

/// A wall stands on every fourth ring, which leaves a corridor with one zero across. Near the top
/// left corner the top wall runs on to the ring outside it, and so the rings become a spiral.
#[inline(always)]
fn in_spiral_wall(Cell { row, col }: Cell, last: Cell) -> bool {
    let from_left = if row < col + 4 { usize::MAX } else { col };
    row.min(from_left).min(last.row - row).min(last.col - col) % 4 == 2
}
