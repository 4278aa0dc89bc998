//! Counting the fewest clicks: one for each opening, and one for each isolated cell.
//!
//! A *zero* is a safe cell with no mine among its eight neighbours. An *opening* is a connected
//! region of zeros; one click opens it and its rim. An *isolated* cell is a safe cell that no
//! opening reaches.
//!
//! [`plain`] defines the answer. [`Counter`] gets the same answer from rows of bits, a strip of
//! the board at a time, so that its tables stay in the cache:
//!
//! ```text
//! mines --> zeros.rs --+--> runs.rs --> pruning.rs --> contacts.rs --> trees.rs --> bfs.rs --> openings
//!                      +--> isolated.rs --> isolated cells
//! ```
//!
//! Where many small boards come in a row, `small/` searches them side by side. Where one board
//! is huge, threads count slabs of it, and `seams.rs` joins those.

mod bfs;
mod contacts;
mod isolated;
mod openings;
pub(crate) mod plain;
mod pruning;
mod runs;
mod seams;
mod small;
mod tables;
#[cfg(test)]
mod tests;
mod trees;
mod zeros;

use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch};

use crate::board::{Board, Rows, stride};
pub(crate) use seams::{Seams, Slab};
pub(crate) use small::SmallBoards;

/// The fewest clicks that open every safe cell of a board, by kind.
///
/// It displays as the sum, such as `4 clicks = 1 opening + 3 isolated cells`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clicks {
    /// Connected regions of zeros.
    pub openings: u32,
    /// Safe cells that no opening reaches.
    pub isolated: u32,
}

impl Clicks {
    /// The judge's answer.
    pub fn total(self) -> u32 {
        self.openings + self.isolated
    }
}

/// The rows in a band; `runs.rs` says why four.
pub(crate) const BAND: usize = 4;
/// The words of mines in a strip. With its tables, a strip fits a second-level cache.
const STRIP_WORDS: usize = 4096;
/// The fewest bands in a strip, since each strip repeats some work on its first band.
pub(crate) const STRIP_BANDS: usize = 8;

/// The tuned BFS. It keeps its scratch memory, so use one counter for many boards.
#[derive(Debug)]
pub struct Counter {
    level: Level,
    zeros: zeros::Zeros,
    openings: openings::Openings,
}

impl Counter {
    /// A counter that uses the best vector instructions of this processor.
    pub fn new() -> Self {
        Self::with_level(Level::new())
    }

    fn with_level(level: Level) -> Self {
        Self { level, zeros: Default::default(), openings: Default::default() }
    }

    /// Counts the fewest clicks, in time linear in the cells and memory linear in the width.
    pub fn count(&mut self, board: &Board) -> Clicks {
        self.count_rows(board.rows())
    }

    pub(crate) fn count_rows(&mut self, board: Rows) -> Clicks {
        self.count_in_strips(board, strip_rows(board))
    }

    fn count_in_strips(&mut self, board: Rows, strip_rows: usize) -> Clicks {
        self.openings.start(board.width);
        dispatch!(self.level, simd => self.sweep(simd, board, 0..board.height, strip_rows))
    }

    /// The whole algorithm. What `dispatch!` calls must be inlined, or it is compiled for the
    /// oldest processor.
    #[inline(always)]
    fn sweep<S: Simd>(
        &mut self,
        simd: S,
        board: Rows,
        rows: Range<usize>,
        strip_rows: usize,
    ) -> Clicks {
        let mut isolated = 0;
        for top in rows.clone().step_by(strip_rows) {
            self.zeros.find(board, top..rows.end.min(top + strip_rows));
            self.openings.search(simd, &self.zeros);
            isolated += isolated::count(&board.words[top * stride(board.width)..], &self.zeros);
        }
        Clicks { openings: self.openings.count(), isolated }
    }

    /// Counts some rows, for [`Seams`] to join with the rest. They are whole bands, unless they
    /// end the board. `board` need hold only them and the rows that [`Slab::context`] adds.
    pub(crate) fn count_slab(&mut self, board: Rows, rows: Range<usize>) -> Slab {
        self.openings.start(board.width);
        let clicks = dispatch!(self.level, simd => {
            if let Some(shared_band) = rows.start.checked_sub(BAND) {
                self.zeros.find(board, shared_band..rows.start);
                self.zeros.clear_row_above();
                self.openings.search(simd, &self.zeros);
                self.openings.follow_last_band();
            }
            self.sweep(simd, board, rows, strip_rows(board))
        });
        self.openings.finish_slab(clicks)
    }
}

fn strip_rows(board: Rows) -> usize {
    (STRIP_WORDS / (BAND * stride(board.width))).max(STRIP_BANDS) * BAND
}

impl Default for Counter {
    fn default() -> Self {
        Self::new()
    }
}
