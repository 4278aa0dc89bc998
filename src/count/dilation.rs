//! To *dilate* is to let every set bit spread to its eight neighbours, here 256 cells a step.

use fearless_simd::{prelude::*, u64x4};

use super::lanes::{LANES, Steps, from_left, from_right, load, steps};

/// It spreads up and down first, one step ahead, and then sideways.
pub(super) struct Dilation<'a, S: Simd> {
    /// The words of the next step: a row up, level, and a row down.
    ahead: [Steps<'a>; 3],
    previous: u64x4<S>,
    here: u64x4<S>,
}

impl<'a, S: Simd> Dilation<'a, S> {
    /// `start` is the first word of a row, so nothing spreads into it from the word before.
    #[inline(always)]
    pub(super) fn new(
        simd: S,
        table: &'a [u64],
        start: usize,
        stride: usize,
        count: usize,
    ) -> Self {
        Self {
            ahead: three_rows(table, start + LANES, stride, count),
            previous: u64x4::splat(simd, 0),
            here: any_row(simd, &three_rows(table, start, stride, 1), 0),
        }
    }

    /// The steps must be taken in order.
    #[inline(always)]
    pub(super) fn take(&mut self, step: usize) -> u64x4<S> {
        let (here, next) = (self.here, any_row(self.here.simd, &self.ahead, step));
        let left = from_left(here, self.previous.slide::<{ LANES - 1 }>(here));
        let right = from_right(here, here.slide::<1>(next));
        (self.previous, self.here) = (here, next);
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
