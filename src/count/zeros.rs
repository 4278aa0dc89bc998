//! Finding the zeros and the isolated cells of a strip, 256 cells a step.
//!
//! To *dilate* is to let every set bit spread to its eight neighbours. Then:
//!
//! ```text
//! zeros    = not dilate(mines)
//! isolated = not dilate(zeros) and not mines
//! ```

use std::ops::Range;

use fearless_simd::{prelude::*, u64x4};

use super::BAND;
use super::lanes::{LANES, Steps, from_left, from_right, load, reserve, steps, steps_mut};
use crate::board::{Board, last_word_mask, stride};

/// Blank words before a table's first row, so that every word has one before it.
pub(super) const LEAD: usize = LANES;

#[derive(Debug, Default)]
pub(super) struct Zeros {
    /// The strip's mines, with two more rows above and below.
    mines: Vec<u64>,
    /// The strip's zeros, with one more row above, and blank rows to fill the last band.
    pub(super) table: Vec<u64>,
    /// Rows in which every cell is set and every spare bit is clear.
    inside: Vec<u64>,
    width: usize,
    pub(super) rows: usize,
}

impl Zeros {
    #[inline(always)]
    pub(super) fn find<S: Simd>(&mut self, simd: S, board: &Board, rows: Range<usize>) {
        let stride = stride(board.width());
        self.rows = rows.len();
        self.copy_mines(board, &rows);
        self.mark_inside(board.width());

        let table_end = LEAD + (self.rows + BAND + 1) * stride + LANES;
        reserve(&mut self.table, table_end);
        let count = ((self.rows + 2) * stride).div_ceil(LANES);
        let near_mine = Dilation::new(&self.mines, LEAD + stride, stride, count);
        let inside = steps(&self.inside, 0, count);
        let zeros = steps_mut(&mut self.table, LEAD, count);
        for step in 0..count {
            zeros[step] = (load(simd, &inside[step]) & !near_mine.at(simd, step)).to_array();
        }

        // Rows off the board have no mines near them, and yet no zeros.
        if rows.start == 0 {
            self.table[LEAD..LEAD + stride].fill(0);
        }
        let on_board = self.rows + 1 + usize::from(rows.end < board.height());
        self.table[LEAD + on_board * stride..table_end].fill(0);
    }

    #[inline(always)]
    pub(super) fn count_isolated<S: Simd>(&self, simd: S) -> u32 {
        let stride = stride(self.width);
        let words = self.rows * stride;
        let count = words.div_ceil(LANES);
        let near_zero = Dilation::new(&self.table, LEAD + stride, stride, count);
        let mines = steps(&self.mines, LEAD + 2 * stride, count);
        let inside = steps(&self.inside, 0, count);

        let mut sums = u64x4::splat(simd, 0);
        let mut last = sums;
        for step in 0..count {
            let taken = near_zero.at(simd, step) | load(simd, &mines[step]);
            last = (load(simd, &inside[step]) & !taken).count_ones();
            sums += last;
        }
        let overrun: u64 = last.as_slice()[words - (count - 1) * LANES..].iter().sum();
        (sums.reduce_sum() - overrun) as u32
    }

    #[inline(always)]
    fn copy_mines(&mut self, board: &Board, rows: &Range<usize>) {
        let stride = stride(board.width());
        let (first, end) = (rows.start.saturating_sub(2), board.height().min(rows.end + 2));
        self.mines.clear();
        self.mines.resize(LEAD + (first + 2 - rows.start) * stride, 0);
        self.mines.extend_from_slice(&board.words()[first * stride..end * stride]);
        self.mines.resize(LEAD + (rows.len() + 4) * stride + LANES, 0);
    }

    #[inline(always)]
    fn mark_inside(&mut self, width: usize) {
        let stride = stride(width);
        if std::mem::replace(&mut self.width, width) != width {
            self.inside.clear();
            self.inside.resize(stride - 1, u64::MAX);
            self.inside.push(last_word_mask(width));
        }
        while self.inside.len() < (self.rows + 2) * stride + LANES {
            self.inside.extend_from_within(..);
        }
    }
}

/// A table seen nine times: a row up, level and down, by a word before, level and after.
struct Dilation<'a> {
    before: [Steps<'a>; 3],
    here: [Steps<'a>; 3],
    after: [Steps<'a>; 3],
}

impl<'a> Dilation<'a> {
    #[inline(always)]
    fn new(table: &'a [u64], start: usize, stride: usize, count: usize) -> Self {
        Self {
            before: three_rows(table, start - 1, stride, count),
            here: three_rows(table, start, stride, count),
            after: three_rows(table, start + 1, stride, count),
        }
    }

    #[inline(always)]
    fn at<S: Simd>(&self, simd: S, step: usize) -> u64x4<S> {
        let here = any_row(simd, &self.here, step);
        let left = from_left(here, any_row(simd, &self.before, step));
        let right = from_right(here, any_row(simd, &self.after, step));
        left | here | right
    }
}

#[inline(always)]
fn three_rows(table: &[u64], middle: usize, stride: usize, count: usize) -> [Steps<'_>; 3] {
    let row = |start| steps(table, start, count);
    [row(middle - stride), row(middle), row(middle + stride)]
}

#[inline(always)]
fn any_row<S: Simd>(simd: S, [up, level, down]: &[Steps; 3], step: usize) -> u64x4<S> {
    load(simd, &up[step]) | load(simd, &level[step]) | load(simd, &down[step])
}
