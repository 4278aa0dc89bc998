//! Counting the isolated cells of a strip: the safe ones that are left when the zeros are dilated.
//! They are never visited one by one.

use super::tables::{dilate, from_row};
use super::zeros::Zeros;
use crate::board::{OWN, stride};

#[inline(always)]
pub(super) fn count(zeros: &Zeros) -> u32 {
    let stride = stride(zeros.width);
    let len = zeros.rows * stride;
    let mines = from_row(&zeros.mines, 2, stride, len);
    let cells = dilate(&zeros.table, stride, len).zip(mines).zip(&zeros.inside[..len]);
    let isolated = cells.map(|((opened, mines), inside)| inside & OWN & !(opened | mines));
    isolated.map(|word| u64::from(word.count_ones())).sum::<u64>() as u32
}
