//! Counting the isolated cells of a strip: the safe ones that are left when the zeros are dilated.
//! They are never visited one by one.

use fearless_simd::{prelude::*, u64x4};

use super::dilation::Dilation;
use super::lanes::{LANES, load, steps};
use super::zeros::{LEAD, Zeros};
use crate::board::stride;

#[inline(always)]
pub(super) fn count<S: Simd>(simd: S, zeros: &Zeros) -> u32 {
    let stride = stride(zeros.width);
    let words = zeros.rows * stride;
    let count = words.div_ceil(LANES);
    let mut near_zero = Dilation::new(simd, &zeros.table, LEAD + stride, stride, count);
    let mines = steps(&zeros.mines, LEAD + 2 * stride, count);
    let inside = steps(&zeros.inside, 0, count);

    let mut sums = u64x4::splat(simd, 0);
    let mut last = sums;
    for step in 0..count {
        let taken = near_zero.take(step) | load(simd, &mines[step]);
        last = (load(simd, &inside[step]) & !taken).count_ones();
        sums += last;
    }
    let overrun: u64 = last.as_slice()[words - (count - 1) * LANES..].iter().sum();
    (sums.reduce_sum() - overrun) as u32
}
