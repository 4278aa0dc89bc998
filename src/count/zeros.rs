//! Finding the zeros of a strip: the cells that are left when the mines are dilated.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::BAND;
use super::dilation::Dilation;
use super::lanes::{LANES, load, reserve, steps, steps_mut};
use crate::board::{Rows, last_word_mask, stride};

/// Blank words before a table's first row, so that every word has one before it.
pub(super) const LEAD: usize = LANES;

#[derive(Debug, Default)]
pub(super) struct Zeros {
    /// The strip's mines, with two more rows above and below.
    pub(super) mines: Vec<u64>,
    /// The strip's zeros, with one more row above, and blank rows to fill the last band.
    pub(super) table: Vec<u64>,
    /// Rows in which every cell is set and every spare bit is clear.
    pub(super) inside: Vec<u64>,
    pub(super) width: usize,
    pub(super) rows: usize,
}

impl Zeros {
    #[inline(always)]
    pub(super) fn find<S: Simd>(&mut self, simd: S, board: Rows, rows: Range<usize>) {
        let stride = stride(board.width);
        self.rows = rows.len();
        self.copy_mines(board, &rows);
        self.mark_inside(board.width);

        let table_end = LEAD + (self.rows + BAND + 1) * stride + 2 * LANES;
        reserve(&mut self.table, table_end);
        let count = ((self.rows + 2) * stride).div_ceil(LANES);
        let mut near_mine = Dilation::new(simd, &self.mines, LEAD + stride, stride, count);
        let inside = steps(&self.inside, 0, count);
        let zeros = steps_mut(&mut self.table, LEAD, count);
        for step in 0..count {
            zeros[step] = (load(simd, &inside[step]) & !near_mine.take(step)).to_array();
        }

        // Rows off the board have no mines near them, and yet no zeros.
        if rows.start == 0 {
            self.clear_row_above();
        }
        let on_board = self.rows + 1 + usize::from(rows.end < board.height);
        self.table[LEAD + on_board * stride..table_end].fill(0);
    }

    /// Cuts the strip off from the row above it.
    pub(super) fn clear_row_above(&mut self) {
        self.table[LEAD..LEAD + stride(self.width)].fill(0);
    }

    #[inline(always)]
    fn copy_mines(&mut self, board: Rows, rows: &Range<usize>) {
        let stride = stride(board.width);
        let (first, end) = (rows.start.saturating_sub(2), board.height.min(rows.end + 2));
        self.mines.clear();
        self.mines.resize(LEAD + (first + 2 - rows.start) * stride, 0);
        self.mines.extend_from_slice(&board.words[first * stride..end * stride]);
        self.mines.resize(LEAD + (rows.len() + 4) * stride + 2 * LANES, 0);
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
