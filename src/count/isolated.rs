//! Counting the isolated cells of a strip: the safe ones that are left when the zeros are dilated.
//! They are never visited one by one.

use super::tables::{dilate, from_row};
use super::zeros::Zeros;
use crate::board::{OWN, stride};

/// `mines` begins with the strip's first row.
#[inline(always)]
pub(super) fn count(mines: &[u64], zeros: &Zeros) -> u32 {
    let stride = stride(zeros.width);
    let mut count = 0;
    let mut row = 0;
    while row < zeros.rows {
        let len = zeros.inside_rows.min(zeros.rows - row) * stride;
        let opened = dilate(&zeros.table, [row, row + 1, row + 2], stride, len);
        let cells = opened.zip(from_row(mines, row, stride, len)).zip(&zeros.inside[..len]);
        let isolated = cells.map(|((opened, mines), inside)| inside & OWN & !(opened | mines));
        count += isolated.map(|word| u64::from(word.count_ones())).sum::<u64>();
        row += zeros.inside_rows;
    }
    count as u32
}
