//! Counting the isolated cells of a strip: the safe ones that are left when the zeros are dilated.
//! They are never visited one by one.

use super::tables::dilate;
use super::zeros::Zeros;
use crate::board::{OWN, stride};

/// `mines` begins with the strip's first row.
#[inline(always)]
pub(super) fn count(mines: &[u64], zeros: &Zeros) -> u32 {
    let stride = stride(zeros.width);
    let len = zeros.rows * stride;
    let cells =
        dilate(&zeros.table, [0, 1, 2], stride, len).zip(&mines[..len]).zip(&zeros.inside[..len]);
    let isolated = cells.map(|((opened, mines), inside)| inside & OWN & !(opened | mines));
    isolated.map(|word| u64::from(word.count_ones())).sum::<u64>() as u32
}
