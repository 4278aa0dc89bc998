//! The tuned BFS for small boards: sixteen at once, one in each lane of a vector.
//!
//! On a small board, setting up tables and mispredicting branches cost more than the search. So a
//! vector holds one row of each of sixteen boards, and all of them take the same steps:
//!
//! 1. A board whose frontier is empty starts a new opening, at its first unvisited zero.
//! 2. Every frontier moves on to all the unvisited zeros that it touches.

use fearless_simd::{Level, dispatch, prelude::*, u16x16};

use super::Clicks;
use crate::board;

const BOARDS: usize = 16;
const SIDE: usize = u16::BITS as usize;

/// Row `r` is at index `r + 1`, between two blank rows.
type Rows<S> = [u16x16<S>; SIDE + 2];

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

    /// Adds a board that [fits](Self::fits), while there is room.
    #[inline]
    pub(crate) fn push(&mut self, board: board::Rows) {
        let lane = self.len % BOARDS;
        for (row, &word) in self.mines.iter_mut().zip(board.words) {
            row[lane] = word as u16;
        }
        self.full_rows[lane] = u16::MAX >> (SIDE - board.width);
        self.heights[lane] = board.height as u16;
        self.len += 1;
    }

    /// Counts the boards in the order in which they came, and makes room for more.
    pub(crate) fn count(&mut self) -> impl Iterator<Item = Clicks> + use<> {
        let [openings, isolated] = dispatch!(self.level, simd => self.count_lanes(simd));
        self.heights = [0; BOARDS];
        (0..std::mem::take(&mut self.len)).map(move |lane| Clicks {
            openings: openings[lane].into(),
            isolated: isolated[lane].into(),
        })
    }

    #[inline(always)]
    fn count_lanes<S: Simd>(&self, simd: S) -> [[u16; BOARDS]; 2] {
        let none = u16x16::splat(simd, 0);
        let heights = u16x16::load_array(simd, self.heights);
        let end = usize::from(heights.reduce_max()).min(SIDE) + 1;

        let (mut inside, mut mines, mut zeros) =
            ([none; SIDE + 2], [none; SIDE + 2], [none; SIDE + 2]);
        for row in 1..end {
            inside[row] =
                heights.simd_ge(row as u16).select(u16x16::load_array(simd, self.full_rows), none);
            mines[row] = inside[row] & u16x16::load_array(simd, self.mines[row - 1]);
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
fn count_openings<S: Simd>(simd: S, unvisited: &mut Rows<S>, end: usize) -> u16x16<S> {
    let (none, all) = (u16x16::splat(simd, 0), u16x16::splat(simd, u16::MAX));
    let mut frontier: Rows<S> = [none; SIDE + 2];
    let (mut openings, mut idle) = (none, all);
    loop {
        let was_idle = idle;
        for row in 1..end {
            let first_zero = unvisited[row] & (none - unvisited[row]);
            frontier[row] |= first_zero & idle;
            idle &= unvisited[row].simd_eq(none).select(all, none);
        }
        // A board that is still idle has no zeros left.
        if idle.simd_eq(all).all_true() {
            return openings;
        }
        openings += (was_idle ^ idle) & 1;

        let (mut above, mut reached) = (none, none);
        for row in 1..end {
            let here = frontier[row];
            unvisited[row] &= !here;
            frontier[row] = unvisited[row] & dilate(above, here, frontier[row + 1]);
            reached |= frontier[row];
            above = here;
        }
        idle = reached.simd_eq(none).select(all, none);
    }
}

/// The cells of a row that are set, or touch one that is.
#[inline(always)]
fn dilate<S: Simd>(above: u16x16<S>, here: u16x16<S>, below: u16x16<S>) -> u16x16<S> {
    let column = above | here | below;
    (column << 1) | column | (column >> 1)
}
