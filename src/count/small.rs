//! The tuned BFS for small boards: thirty-two at once, one in each lane of a vector.
//!
//! On a small board, setting up tables and mispredicting branches cost more than the search. So a
//! vector holds one row of each of those boards, and all of them take the same steps:
//!
//! 1. A board whose frontier is empty starts a new opening, at its first unvisited zero.
//! 2. Every frontier moves on to the unvisited zeros that it touches.
//!
//! The rows take their step from the top down, each seeing what the one above has just reached,
//! and a row is followed to the right end of its zeros. So most openings take one or two steps.

use fearless_simd::{Level, dispatch, prelude::*, u16x32};

use super::Clicks;
use super::tables::reserve;
use crate::board::{MARGIN, Series};

const BOARDS: usize = 32;
const SIDE: usize = u16::BITS as usize;

/// Row `r` is at index `r + 1`, between two blank rows.
type Rows<S> = [u16x32<S>; SIDE + 2];

/// They are made once for many boards, since clearing them would take as long as a step.
struct Tables<S: Simd> {
    inside: Rows<S>,
    mines: Rows<S>,
    /// The zeros that are not visited yet.
    zeros: Rows<S>,
    /// Those of them that touch a visited one. A search leaves both tables blank.
    frontier: Rows<S>,
}

/// Counts small boards. It keeps its memory, so use one for many.
#[derive(Debug)]
pub(crate) struct SmallBoards {
    level: Level,
    /// The rows of the latest series, cut down to a lane's width.
    narrow_rows: Vec<u16>,
    /// For each board, its rows. Those past its height mean nothing.
    mines: [[u16; SIDE]; BOARDS],
    /// For each board, a row in which every cell is set.
    full_rows: [u16; BOARDS],
    heights: [u16; BOARDS],
    /// The lanes that hold a board.
    len: usize,
    counted: Vec<Clicks>,
}

impl SmallBoards {
    pub(crate) fn new(level: Level) -> Self {
        Self {
            level,
            narrow_rows: Vec::new(),
            mines: [[0; SIDE]; BOARDS],
            full_rows: [0; BOARDS],
            heights: [0; BOARDS],
            len: 0,
            counted: Vec::new(),
        }
    }

    pub(crate) fn fits(series: &Series) -> bool {
        series.width <= SIDE && series.height <= SIDE
    }

    /// Counts the boards that [fit](Self::fits), in order, and passes over the others.
    pub(crate) fn count<'a>(&mut self, all: impl Iterator<Item = Series<'a>>) -> &[Clicks] {
        self.counted.clear();
        dispatch!(self.level, simd => {
            let blank = [u16x32::splat(simd, 0); SIDE + 2];
            let tables = &mut Tables { inside: blank, mines: blank, zeros: blank, frontier: blank };
            for series in all.filter(Self::fits) {
                self.add(simd, series, tables);
            }
            self.empty_lanes(simd, tables);
        });
        &self.counted
    }

    #[inline(always)]
    fn add<S: Simd>(&mut self, simd: S, series: Series, tables: &mut Tables<S>) {
        reserve(&mut self.narrow_rows, series.words.len() + SIDE);
        for (row, &word) in self.narrow_rows.iter_mut().zip(series.words) {
            *row = (word >> MARGIN) as u16;
        }
        let mut added = 0;
        while added < series.len {
            let lanes = self.len..BOARDS.min(self.len + series.len - added);
            self.len = lanes.end;
            self.full_rows[lanes.clone()].fill(u16::MAX >> (SIDE - series.width));
            self.heights[lanes.clone()].fill(series.height as u16);
            let narrow_rows = self.narrow_rows.as_slice();
            for rows in &mut self.mines[lanes] {
                rows.copy_from_slice(&narrow_rows[added * series.height..][..SIDE]);
                added += 1;
            }
            if self.len == BOARDS {
                self.empty_lanes(simd, tables);
            }
        }
    }

    #[inline(always)]
    fn empty_lanes<S: Simd>(&mut self, simd: S, tables: &mut Tables<S>) {
        if self.len == 0 {
            return;
        }
        self.heights[self.len..].fill(0);
        let [openings, isolated] = self.count_lanes(simd, tables);
        let lanes = openings[..self.len].iter().zip(&isolated);
        self.counted.extend(lanes.map(|(&openings, &isolated)| Clicks {
            openings: openings.into(),
            isolated: isolated.into(),
        }));
        self.len = 0;
    }

    /// Turns a list of boards into a vector for each row. To deal a list into its even and its odd
    /// places sorts it by one bit of the row's number.
    #[inline(always)]
    fn deal_rows<S: Simd>(&self, simd: S) -> [u16x32<S>; SIDE] {
        let mut list = [u16x32::splat(simd, 0); SIDE];
        for (vector, rows) in list.iter_mut().zip(self.mines.as_flattened().chunks_exact(BOARDS)) {
            *vector = u16x32::from_slice(simd, rows);
        }
        for _ in 0..SIDE.ilog2() {
            let before = list;
            for pair in 0..SIDE / 2 {
                (list[pair], list[SIDE / 2 + pair]) =
                    before[2 * pair].deinterleave(before[2 * pair + 1]);
            }
        }
        list
    }

    #[inline(always)]
    fn count_lanes<S: Simd>(&self, simd: S, tables: &mut Tables<S>) -> [[u16; BOARDS]; 2] {
        let none = u16x32::splat(simd, 0);
        let heights = u16x32::load_array(simd, self.heights);
        let end = usize::from(heights.reduce_max()).min(SIDE) + 1;
        let dealt = self.deal_rows(simd);

        let Tables { inside, mines, zeros, frontier } = tables;
        mines[end] = none;
        for row in 1..end {
            inside[row] =
                heights.simd_ge(row as u16).select(u16x32::load_array(simd, self.full_rows), none);
            mines[row] = inside[row] & dealt[row - 1];
        }
        for row in 1..end {
            zeros[row] = inside[row] & !dilate(mines[row - 1], mines[row], mines[row + 1]);
        }
        let mut isolated = none;
        for row in 1..end {
            let reached = dilate(zeros[row - 1], zeros[row], zeros[row + 1]);
            isolated += (inside[row] & !(reached | mines[row])).count_ones();
        }
        [count_openings(simd, zeros, frontier, end).to_array(), isolated.to_array()]
    }
}

#[inline(always)]
fn count_openings<S: Simd>(
    simd: S,
    unvisited: &mut Rows<S>,
    frontier: &mut Rows<S>,
    end: usize,
) -> u16x32<S> {
    let none = u16x32::splat(simd, 0);
    let mut any_frontier = none;
    let mut openings = none;
    loop {
        let was_idle = any_frontier.simd_eq(none);
        let mut is_idle = was_idle;
        let mut any_unvisited = none;
        let mut unvisited_above = none;
        let mut near_above = none;
        any_frontier = none;
        for row in 1..end {
            let zeros = unvisited[row];
            // A word shares only its lowest bit with its negative.
            let touched = zeros & is_idle.select(none - zeros, frontier[row] | near_above);
            is_idle &= zeros.simd_eq(none);
            // Adding a bit to a run of ones carries through to its end, and clears it.
            let rest = zeros & !touched & (zeros + touched);
            let near = dilate(none, zeros ^ rest, none);
            let frontier_above = unvisited_above & (near_above | near);
            unvisited[row] = rest;
            frontier[row - 1] = frontier_above;
            any_frontier |= frontier_above;
            any_unvisited |= rest;
            unvisited_above = rest;
            near_above = near;
        }
        frontier[end - 1] = unvisited_above & near_above;
        any_frontier |= frontier[end - 1];
        openings = (was_idle ^ is_idle).select(openings + 1, openings);
        if any_unvisited.simd_eq(none).all_true() {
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
