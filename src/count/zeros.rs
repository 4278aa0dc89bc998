//! Finding the zeros of a strip: the cells that are left when the mines are dilated.

use std::ops::Range;

use super::BAND;
use super::runs::LANES;
use super::tables::{dilate, reserve};
use crate::board::{OWN, Rows, bit_of, fill_margins, stride};

/// The rows of `inside` are all alike, so it has only as many as stay in the nearest cache.
const INSIDE_WORDS: usize = 512;

#[derive(Debug, Default)]
pub(super) struct Zeros {
    /// The strip's zeros, with one more row above, and blank rows to fill the last band.
    pub(super) table: Vec<u64>,
    /// Rows in which every cell of the board is set.
    pub(super) inside: Vec<u64>,
    pub(super) inside_rows: usize,
    pub(super) width: usize,
    pub(super) rows: usize,
}

impl Zeros {
    #[inline(always)]
    pub(super) fn find(&mut self, board: Rows, rows: Range<usize>) {
        let stride = stride(board.width);
        self.rows = rows.len();
        self.mark_inside(board.width);

        let table_end = (self.rows + BAND + 1) * stride + LANES;
        reserve(&mut self.table, table_end);
        let wanted = rows.start.saturating_sub(1)..board.height.min(rows.end + 1);
        let mut row = wanted.start;
        while row < wanted.end {
            // The board's first and last row stand in for the neighbour that they lack.
            let (above, below) = (row.saturating_sub(1), (row + 1).min(board.height - 1));
            let is_outer = above == row || below == row;
            let end = if is_outer { row + 1 } else { wanted.end.min(board.height - 1) };
            let end = end.min(row + self.inside_rows);
            let len = (end - row) * stride;
            let near_mines = dilate(board.words, [above, row, below], stride, len);
            let zeros = &mut self.table[(row + 1 - rows.start) * stride..][..len];
            for (zeros, (near_mine, inside)) in
                zeros.iter_mut().zip(near_mines.zip(&self.inside[..len]))
            {
                *zeros = inside & !near_mine;
            }
            row = end;
        }

        // Rows off the board have no zeros.
        if rows.start == 0 {
            self.clear_row_above();
        }
        let on_board = self.rows + 1 + usize::from(rows.end < board.height);
        self.table[on_board * stride..table_end].fill(0);
    }

    /// Cuts the strip off from the row above it.
    pub(super) fn clear_row_above(&mut self) {
        self.table[..stride(self.width)].fill(0);
    }

    #[inline(always)]
    fn mark_inside(&mut self, width: usize) {
        let stride = stride(width);
        if std::mem::replace(&mut self.width, width) != width {
            self.inside.clear();
            self.inside.resize(stride - 1, OWN);
            self.inside.push(OWN & ((bit_of(width - 1) << 1) - 1));
            fill_margins(&mut self.inside);
        }
        self.inside_rows = (self.rows + 2).min(INSIDE_WORDS.div_ceil(stride));
        while self.inside.len() < self.inside_rows * stride {
            self.inside.extend_from_within(..);
        }
    }
}
