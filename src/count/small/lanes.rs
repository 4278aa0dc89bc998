//! Filling the lanes with boards, and collecting their counts.

use fearless_simd::{Level, SimdIntElement, dispatch, prelude::*, u16x32, u32x16};

use super::{MOST_ROWS, Tables};
use crate::Clicks;
use crate::board::{MARGIN, Series};
use crate::count::tables::reserve;

/// The rows of a board are put into the lanes so many at a time.
const BLOCK: usize = 16;
const MOST_LANES: usize = 32;

/// One row of one board.
pub(super) trait Lane: SimdIntElement + Into<u32> {
    type Vector<S: Simd>: SimdInt<S, Element = Self>;

    fn low_bits(word: u64) -> Self;
}

impl Lane for u16 {
    type Vector<S: Simd> = u16x32<S>;

    #[inline(always)]
    fn low_bits(word: u64) -> Self {
        word as Self
    }
}

impl Lane for u32 {
    type Vector<S: Simd> = u32x16<S>;

    #[inline(always)]
    fn low_bits(word: u64) -> Self {
        word as Self
    }
}

#[derive(Debug, Default)]
pub(super) struct Lanes<L> {
    /// The rows of the latest series, cut down to a lane's width.
    narrow_rows: Vec<L>,
    /// For each block and each board, its rows. Those past its height mean nothing.
    mines: [[[L; BLOCK]; MOST_LANES]; MOST_ROWS / BLOCK],
    /// For each board, a row in which every cell is set.
    full_rows: [L; MOST_LANES],
    heights: [L; MOST_LANES],
    /// The lanes that hold a board.
    len: usize,
    counted: Vec<Clicks>,
    /// Of those that are counted.
    taken: usize,
}

impl<L: Lane> Lanes<L> {
    pub(super) fn count<'a>(&mut self, level: Level, all: impl Iterator<Item = Series<'a>>) {
        self.counted.clear();
        self.taken = 0;
        let mut all = all.peekable();
        if all.peek().is_none() {
            return;
        }
        dispatch!(level, simd => self.count_all(simd, all));
    }

    pub(super) fn take(&mut self, boards: usize) -> &[Clicks] {
        self.taken += boards;
        &self.counted[self.taken - boards..self.taken]
    }

    #[inline(always)]
    fn count_all<'a, S: Simd>(&mut self, simd: S, all: impl Iterator<Item = Series<'a>>) {
        let blank = [L::Vector::<S>::splat(simd, L::default()); MOST_ROWS + 2];
        let tables = &mut Tables { inside: blank, mines: blank, zeros: blank, frontier: blank };
        for series in all {
            self.add(simd, series, tables);
        }
        self.empty(simd, tables);
    }

    #[inline(always)]
    fn add<S: Simd>(&mut self, simd: S, series: Series, tables: &mut Tables<L::Vector<S>>) {
        reserve(&mut self.narrow_rows, series.words.len() + BLOCK);
        for (row, &word) in self.narrow_rows.iter_mut().zip(series.words) {
            *row = L::low_bits(word >> MARGIN);
        }
        let mut added = 0;
        while added < series.len {
            let lanes = self.len..L::Vector::<S>::LEN.min(self.len + series.len - added);
            self.full_rows[lanes.clone()].fill(L::low_bits((1 << series.width) - 1));
            self.heights[lanes.clone()].fill(L::low_bits(series.height as u64));
            for block in 0..series.height.div_ceil(BLOCK) {
                let rest = &self.narrow_rows[added * series.height + block * BLOCK..];
                for (board, rows) in self.mines[block][lanes.clone()].iter_mut().enumerate() {
                    rows.copy_from_slice(&rest[board * series.height..][..BLOCK]);
                }
            }
            added += lanes.len();
            self.len = lanes.end;
            if self.len == L::Vector::<S>::LEN {
                self.empty(simd, tables);
            }
        }
    }

    /// Counts the boards that are in the lanes.
    #[inline(always)]
    fn empty<S: Simd>(&mut self, simd: S, tables: &mut Tables<L::Vector<S>>) {
        if self.len == 0 {
            return;
        }
        self.heights[self.len..].fill(L::default());
        let lanes = L::Vector::<S>::LEN;
        let none = L::Vector::<S>::splat(simd, L::default());
        let heights = L::Vector::<S>::from_slice(simd, &self.heights[..lanes]);
        let full_rows = L::Vector::<S>::from_slice(simd, &self.full_rows[..lanes]);
        let tallest = (heights.reduce_max().into() as usize).min(MOST_ROWS);

        for block in 0..tallest.div_ceil(BLOCK) {
            let dealt = deal_rows(simd, self.mines[block].as_flattened());
            for row in block * BLOCK..tallest.min((block + 1) * BLOCK) {
                let inside = heights.simd_gt(L::low_bits(row as u64)).select(full_rows, none);
                tables.inside[row + 1] = inside;
                tables.mines[row + 1] = inside & dealt[row % BLOCK];
            }
        }
        let [openings, isolated] = tables.count(none, tallest + 1);
        let counts = openings.as_slice()[..self.len].iter().zip(isolated.as_slice());
        self.counted.extend(counts.map(|(&openings, &isolated)| Clicks {
            openings: openings.into(),
            isolated: isolated.into(),
        }));
        self.len = 0;
    }
}

/// Turns a list of boards into a vector for each row. To deal a list into its even and its odd
/// places sorts it by one bit of the row's number.
#[inline(always)]
fn deal_rows<S: Simd, L: Lane>(simd: S, boards: &[L]) -> [L::Vector<S>; BLOCK] {
    let mut list = [L::Vector::<S>::splat(simd, L::default()); BLOCK];
    for (vector, rows) in list.iter_mut().zip(boards.chunks_exact(L::Vector::<S>::LEN)) {
        *vector = L::Vector::<S>::from_slice(simd, rows);
    }
    for _ in 0..BLOCK.ilog2() {
        let before = list;
        for pair in 0..BLOCK / 2 {
            (list[pair], list[BLOCK / 2 + pair]) =
                before[2 * pair].deinterleave(before[2 * pair + 1]);
        }
    }
    list
}
