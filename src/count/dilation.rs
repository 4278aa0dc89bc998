//! To *dilate* is to let every set bit spread to its eight neighbours, here 256 cells a step.

use fearless_simd::{prelude::*, u64x4};

use super::lanes::{Steps, from_left, from_right, load, steps};

/// A table seen nine times: a row up, level and down, by a word before, level and after.
pub(super) struct Dilation<'a> {
    before: [Steps<'a>; 3],
    here: [Steps<'a>; 3],
    after: [Steps<'a>; 3],
}

impl<'a> Dilation<'a> {
    #[inline(always)]
    pub(super) fn new(table: &'a [u64], start: usize, stride: usize, count: usize) -> Self {
        Self {
            before: three_rows(table, start - 1, stride, count),
            here: three_rows(table, start, stride, count),
            after: three_rows(table, start + 1, stride, count),
        }
    }

    #[inline(always)]
    pub(super) fn at<S: Simd>(&self, simd: S, step: usize) -> u64x4<S> {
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
