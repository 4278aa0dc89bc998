//! The tuned BFS for small boards: thirty-two at once, one in each lane of a vector.
//!
//! On a small board, setting up tables and mispredicting branches cost more than the search. So a
//! vector holds one row of each of those boards, and all of them take the same steps:
//!
//! 1. A board whose frontier is empty starts a new opening, at its first unvisited zero.
//! 2. Every frontier moves on to the unvisited zeros that it touches.
//!
//! The rows take their step from the top down, each seeing what the one above has just reached,
//! and a row is followed to the right end of its zeros. So most openings take two or three steps.

use fearless_simd::{Level, dispatch, prelude::*, u16x32};

use super::Clicks;
use crate::board;

const BOARDS: usize = 32;
const SIDE: usize = u16::BITS as usize;

/// Row `r` is at index `r + 1`, between two blank rows.
type Rows<S> = [u16x32<S>; SIDE + 2];

/// Small boards that wait to be counted together.
#[derive(Debug)]
pub(crate) struct SmallBoards {
    level: Level,
    mines: [[u16; BOARDS]; SIDE],
    /// For each board, a row in which every cell is set.
    full_rows: [u16; BOARDS],
    heights: [u16; BOARDS],
    len: usize,
}

impl SmallBoards {
    pub(crate) const CAPACITY: usize = BOARDS;

    pub(crate) fn new(level: Level) -> Self {
        Self {
            level,
            mines: [[0; BOARDS]; SIDE],
            full_rows: [0; BOARDS],
            heights: [0; BOARDS],
            len: 0,
        }
    }

    pub(crate) fn fits(board: board::Rows) -> bool {
        board.width <= SIDE && board.height <= SIDE
    }

    pub(crate) fn is_full(&self) -> bool {
        self.len == BOARDS
    }

    /// Adds a board that [fits](Self::fits), while there is room, and returns its place.
    #[inline]
    pub(crate) fn push(&mut self, board: board::Rows) -> usize {
        let lane = self.len % BOARDS;
        for (row, &word) in self.mines.iter_mut().zip(board.words) {
            row[lane] = (word >> board::MARGIN) as u16;
        }
        self.full_rows[lane] = u16::MAX >> (SIDE - board.width);
        self.heights[lane] = board.height as u16;
        self.len += 1;
        lane
    }

    /// Counts the boards in the order in which they came, and makes room for more.
    pub(crate) fn count(&mut self) -> impl Iterator<Item = Clicks> + use<> {
        let [openings, isolated] = match self.len {
            0 => Default::default(),
            _ => dispatch!(self.level, simd => self.count_lanes(simd)),
        };
        self.heights = [0; BOARDS];
        (0..std::mem::take(&mut self.len)).map(move |lane| Clicks {
            openings: openings[lane].into(),
            isolated: isolated[lane].into(),
        })
    }

    #[inline(always)]
    fn count_lanes<S: Simd>(&self, simd: S) -> [[u16; BOARDS]; 2] {
        let none = u16x32::splat(simd, 0);
        let heights = u16x32::load_array(simd, self.heights);
        let end = usize::from(heights.reduce_max()).min(SIDE) + 1;

        let (mut inside, mut mines, mut zeros) =
            ([none; SIDE + 2], [none; SIDE + 2], [none; SIDE + 2]);
        for row in 1..end {
            inside[row] =
                heights.simd_ge(row as u16).select(u16x32::load_array(simd, self.full_rows), none);
            mines[row] = inside[row] & u16x32::load_array(simd, self.mines[row - 1]);
        }
        for row in 1..end {
            zeros[row] = inside[row] & !dilate(mines[row - 1], mines[row], mines[row + 1]);
        }
        let mut isolated = none;
        for row in 1..end {
            let reached = dilate(zeros[row - 1], zeros[row], zeros[row + 1]);
            isolated += (inside[row] & !(reached | mines[row])).count_ones();
        }
        [count_openings(simd, &mut zeros, end).to_array(), isolated.to_array()]
    }
}

#[inline(always)]
fn count_openings<S: Simd>(simd: S, unvisited: &mut Rows<S>, end: usize) -> u16x32<S> {
    let (none, all) = (u16x32::splat(simd, 0), u16x32::splat(simd, u16::MAX));
    let mut frontier: Rows<S> = [none; SIDE + 2];
    let (mut openings, mut was_reached) = (none, none);
    loop {
        let was_idle = was_reached.simd_eq(none).select(all, none);
        let (mut idle, mut above, mut left) = (was_idle, none, none);
        was_reached = none;
        for row in 1..end {
            let zeros = unvisited[row];
            let first_zero = zeros & (none - zeros) & idle;
            idle &= zeros.simd_eq(none).select(all, none);
            let touched = zeros & dilate(above, frontier[row] | first_zero, frontier[row + 1]);
            // Adding a bit to a run of ones carries through to its end, and clears it.
            let reached = touched | zeros & !(zeros + touched);
            (frontier[row], unvisited[row], above) = (reached, zeros ^ reached, reached);
            was_reached |= reached;
            left |= zeros ^ reached;
        }
        openings += (was_idle ^ idle) & 1;
        if left.simd_eq(none).all_true() {
            return openings;
        }
    }
}

/// The cells of a row that are set, or touch one that is.
#[inline(always)]
fn dilate<S: Simd>(above: u16x32<S>, here: u16x32<S>, below: u16x32<S>) -> u16x32<S> {
    let column = above | here | below;
    (column << 1) | column | (column >> 1)
}
