//! Making the graph smaller before the BFS, which takes a step or more for each opening.
//!
//! A *run* is an unbroken stretch of zeros in a row. Take one that touches nothing above it. If it
//! touches nothing below either, it is an opening, and is counted. If it touches one run below, it can
//! go without changing the count. Either way, the next row then has less above it. So one sweep
//! from the top takes away everything but the forks and what hangs from them, and one from the bottom
//! takes most of the rest:
//!
//! ```text
//! . 0 0 . . . .       . . . . . . .       . . . . . . .
//! 0 0 0 0 0 . .  -->  0 0 0 0 0 . .  -->  . . . . . . .     one opening
//! 0 . . . 0 0 .       0 . . . 0 0 .       . . . . . . .
//! ```
//!
//! What is left for the BFS is the rings round a mine, and the zigzags.

use fearless_simd::prelude::*;

use super::{Rows, short_of_seeds, widen};

/// Prunes rows `1..end`, and returns how many whole openings that took away.
#[inline(always)]
pub(super) fn prune<S: Simd, V: SimdInt<S>>(none: V, zeros: &mut Rows<V>, end: usize) -> V {
    let mut openings = none;
    for row in 1..end {
        zeros[row] = prune_row(zeros[row - 1], zeros[row], zeros[row + 1], &mut openings);
    }
    for row in (1..end).rev() {
        zeros[row] = prune_row(zeros[row + 1], zeros[row], zeros[row - 1], &mut openings);
    }
    openings
}

/// The runs of a row that stay, given the row that the sweep has passed and the one that it comes to.
#[inline(always)]
fn prune_row<S: Simd, V: SimdInt<S>>(behind: V, zeros: V, ahead: V, openings: &mut V) -> V {
    // A mine blanks three cells of a row, so two runs are still apart when they are widened.
    let contacts = zeros & widen(ahead);
    let first_cells = contacts & !(contacts << 1);
    // The carry from a run's first contact sets the bit of any later one again.
    let forks = (zeros + first_cells) & first_cells;
    let held = zeros & widen(behind) | forks;

    let last_cells = zeros & !(zeros >> 1);
    *openings += (last_cells & short_of_seeds(zeros, contacts | held)).count_ones();

    // A carry goes only one way, so the other is taken in a mirror.
    let to_the_end = zeros ^ short_of_seeds(zeros, held);
    zeros ^ short_of_seeds(zeros.reverse_bits(), to_the_end.reverse_bits()).reverse_bits()
}
