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

/// Like `for_each`, but reads four items before it acts on the first.
///
/// On many machines a load waits until it is known where each store before it goes. Where an item
/// says where to store, a plain loop therefore takes a whole load's delay for each item.
#[inline(always)]
pub(super) fn for_each_read_ahead<T: Copy>(items: &[T], mut act: impl FnMut(T)) {
    let (groups, rest) = items.as_chunks();
    for &[first, second, third, fourth] in groups {
        act(first);
        act(second);
        act(third);
        act(fourth);
    }
    rest.iter().copied().for_each(act);
}

/// The `len` words from the start of a row on.
#[inline(always)]
pub(super) fn from_row(table: &[u64], row: usize, stride: usize, len: usize) -> &[u64] {
    &table[row * stride..][..len]
}

/// To *dilate* is to let every set bit spread to its eight neighbours. This gives `len` words of the
/// result, from the middle one of three rows on. A word's outermost bits come out wrong: hence its margins.
#[inline(always)]
pub(super) fn dilate(
    table: &[u64],
    rows: [usize; 3],
    stride: usize,
    len: usize,
) -> impl Iterator<Item = u64> {
    let row = |index: usize| from_row(table, rows[index], stride, len);
    row(0).iter().zip(row(1)).zip(row(2)).map(|((above, level), below)| {
        let column = above | level | below;
        column << 1 | column | column >> 1
    })
}
