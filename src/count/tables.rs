//! Helpers for scratch tables of bits, which are rows of words with nothing between them.
//!
//! A word holds all that a step needs, so most steps are one plain loop over a whole table. The
//! compiler turns those into vector code, once each table is cut to the loop's length.

/// Makes a scratch table at least `len` long. What it held stays, and means nothing.
#[inline(always)]
pub(super) fn reserve<T: Clone + Default>(table: &mut Vec<T>, len: usize) {
    if table.len() < len {
        table.resize(len, T::default());
    }
}

/// The `len` words from the start of a row on.
#[inline(always)]
pub(super) fn from_row(table: &[u64], row: usize, stride: usize, len: usize) -> &[u64] {
    &table[row * stride..][..len]
}

/// To *dilate* is to let every set bit spread to its eight neighbours. This gives `len` words of the
/// result, from the second row on. A word's outermost bits come out wrong: hence its margins.
#[inline(always)]
pub(super) fn dilate(table: &[u64], stride: usize, len: usize) -> impl Iterator<Item = u64> {
    let row = |row| from_row(table, row, stride, len);
    row(0).iter().zip(row(1)).zip(row(2)).map(|((above, level), below)| {
        let column = above | level | below;
        column << 1 | column | column >> 1
    })
}
