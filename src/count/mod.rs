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
//! mines --> zeros.rs --> runs.rs --> contacts.rs --> trees.rs --> bfs.rs --> openings
//! ```
//!
//! Where many small boards come in a row, `small.rs` searches sixteen of them at once.

mod bfs;
mod contacts;
mod lanes;
pub(crate) mod plain;
mod runs;
mod small;
#[cfg(test)]
mod tests;
mod trees;
mod zeros;

use std::fmt;

use fearless_simd::{Level, Simd, dispatch};

use crate::board::{Board, stride};
use crate::text::counted;
pub(crate) use small::SmallBoards;

/// The fewest clicks that open every safe cell of a board, by kind.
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

/// The sum, such as `4 clicks = 1 opening + 3 isolated cells`.
impl fmt::Display for Clicks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (openings, isolated) =
            (counted(self.openings, "opening"), counted(self.isolated, "isolated cell"));
        write!(f, "{} = {openings} + {isolated}", counted(self.total(), "click"))
    }
}

/// The rows in a band; `runs.rs` says why four.
const BAND: usize = 4;
/// The words of mines in a strip. With its tables, a strip fits a second-level cache.
const STRIP_WORDS: usize = 4096;
/// The fewest bands in a strip, since each strip repeats some work on its first band.
const STRIP_BANDS: usize = 16;

/// The tuned BFS. It keeps its scratch memory, so use one counter for many boards.
#[derive(Debug)]
pub struct Counter {
    level: Level,
    zeros: zeros::Zeros,
    runs: runs::Runs,
    contacts: contacts::Contacts,
    trees: trees::Trees,
    search: bfs::Search,
}

impl Counter {
    /// A counter that uses the best vector instructions of this processor.
    pub fn new() -> Self {
        Self::with_level(Level::new())
    }

    fn with_level(level: Level) -> Self {
        let (zeros, runs, contacts, trees, search) = Default::default();
        Self { level, zeros, runs, contacts, trees, search }
    }

    /// Counts the fewest clicks, in time linear in the cells and memory linear in the width.
    pub fn count(&mut self, board: &Board) -> Clicks {
        let bands = (STRIP_WORDS / (BAND * stride(board.width()))).max(STRIP_BANDS);
        self.count_in_strips(board, bands * BAND)
    }

    fn count_in_strips(&mut self, board: &Board, strip_rows: usize) -> Clicks {
        dispatch!(self.level, simd => self.sweep(simd, board, strip_rows))
    }

    // What `dispatch!` calls must be inlined, or it is compiled for the oldest processor.
    #[inline(always)]
    fn sweep<S: Simd>(&mut self, simd: S, board: &Board, strip_rows: usize) -> Clicks {
        let mut clicks = Clicks::default();
        self.runs.start_board(stride(board.width()));
        self.trees.start_board();
        for top in (0..board.height()).step_by(strip_rows) {
            let rows = top..board.height().min(top + strip_rows);
            let more_follow = rows.end < board.height();

            self.zeros.find(simd, board, rows);
            clicks.isolated += self.zeros.count_isolated(simd);
            self.runs.find(simd, &self.zeros);
            let (contacts, runs) = self.contacts.list(&self.runs, self.trees.run_count() as u32);
            clicks.openings += self.trees.grow(contacts, runs);
            // Each tree was counted as an opening, but linked trees make only one between them.
            let found = self.search.run(self.trees.run_count(), self.trees.links());
            clicks.openings = clicks.openings - found.trees + found.openings;

            if more_follow {
                let carried = self.runs.carry_last_band();
                self.trees.carry_last_runs(carried, |tree| self.search.opening_of(tree));
            }
        }
        clicks
    }
}

impl Default for Counter {
    fn default() -> Self {
        Self::new()
    }
}
