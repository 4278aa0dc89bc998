//! The tuned BFS for small boards: many at once, one in each lane of a vector.
//!
//! On a small board, setting up tables and mispredicting branches cost more than the search. So a
//! vector holds one row of each of many boards, and all of them take the same steps:
//!
//! ```text
//! boards --lanes.rs--> a vector for each row --> zeros --pruning.rs--> bfs.rs --> openings
//! ```
//!
//! A lane of 16 bits takes boards of up to 16 columns, 32 at once. A lane of 32 bits takes 16 boards
//! of up to 32 columns, such as the expert's.

mod bfs;
mod lanes;
mod pruning;

use fearless_simd::{Level, prelude::*};

use super::Clicks;
use crate::board::Series;
use lanes::Lanes;

const MOST_ROWS: usize = 32;

/// Row `r` of every board is at index `r + 1`, between two blank rows.
type Rows<V> = [V; MOST_ROWS + 2];

/// Counts small boards. It keeps its memory, so use one for many.
#[derive(Debug)]
pub(crate) struct SmallBoards {
    level: Level,
    narrow: Lanes<u16>,
    wide: Lanes<u32>,
}

impl SmallBoards {
    pub(crate) fn new(level: Level) -> Self {
        Self { level, narrow: Lanes::default(), wide: Lanes::default() }
    }

    /// Counts the boards that are small, and passes over the others.
    pub(crate) fn count<'a>(&mut self, all: impl Iterator<Item = Series<'a>> + Clone) {
        self.narrow.count(self.level, all.clone().filter(is_narrow));
        self.wide.count(self.level, all.filter(is_wide));
    }

    /// The counts of a series, if it is small. Ask for each in the order in which they were given.
    pub(crate) fn take(&mut self, series: &Series) -> Option<&[Clicks]> {
        if is_narrow(series) {
            Some(self.narrow.take(series.len))
        } else {
            is_wide(series).then(|| self.wide.take(series.len))
        }
    }
}

fn is_narrow(series: &Series) -> bool {
    series.width <= 16 && series.height <= MOST_ROWS
}

fn is_wide(series: &Series) -> bool {
    (17..=32).contains(&series.width) && series.height <= MOST_ROWS
}

/// They are made once for many boards, since clearing them would take as long as a step.
struct Tables<V> {
    inside: Rows<V>,
    mines: Rows<V>,
    /// The zeros that are neither pruned nor visited yet. A count leaves this table blank.
    zeros: Rows<V>,
    /// Those of them that touch a visited one. A count leaves this table blank too.
    frontier: Rows<V>,
}

impl<V> Tables<V> {
    /// The openings and the isolated cells of the boards in rows `1..end` of `inside` and `mines`.
    #[inline(always)]
    fn count<S: Simd>(&mut self, none: V, end: usize) -> [V; 2]
    where
        V: SimdInt<S>,
    {
        let Self { inside, mines, zeros, frontier } = self;
        mines[end] = none;
        for row in 1..end {
            zeros[row] = inside[row] & !widen(mines[row - 1] | mines[row] | mines[row + 1]);
        }
        let mut isolated = none;
        for row in 1..end {
            let reached = widen(zeros[row - 1] | zeros[row] | zeros[row + 1]);
            isolated += (inside[row] & !(reached | mines[row])).count_ones();
        }
        let pruned = pruning::prune(none, zeros, end);
        [pruned + bfs::count_openings(none, zeros, frontier, end), isolated]
    }
}

/// The cells of a row that are set, or lie beside one that is.
#[inline(always)]
fn widen<S: Simd, V: SimdInt<S>>(row: V) -> V {
    (row << 1) | row | (row >> 1)
}

/// The zeros that are left of a row once each seed is followed to the right end of its run.
///
/// Adding a bit to a run of ones carries through to its end, and clears it.
#[inline(always)]
fn short_of_seeds<S: Simd, V: SimdInt<S>>(zeros: V, seeds: V) -> V {
    zeros & !seeds & (zeros + seeds)
}
