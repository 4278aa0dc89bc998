//! Reading and writing rows of bits, four words at a time.
//!
//! Tables end in [`LANES`] spare words, so a last step may run over the end of the data. Those that
//! are read a step ahead have twice as many.

use fearless_simd::{prelude::*, u64x4};

pub(super) const LANES: usize = 4;

/// A stretch of a table, cut into vectors.
pub(super) type Steps<'a> = &'a [[u64; LANES]];

/// The `steps` vectors that begin at word `start`. Cutting all tables to one length before a
/// loop lets the compiler drop the bounds checks inside it.
#[inline(always)]
pub(super) fn steps(table: &[u64], start: usize, steps: usize) -> Steps<'_> {
    &table[start..].as_chunks().0[..steps]
}

#[inline(always)]
pub(super) fn steps_mut(table: &mut [u64], start: usize, steps: usize) -> &mut [[u64; LANES]] {
    &mut table[start..].as_chunks_mut().0[..steps]
}

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, words: &[u64; LANES]) -> u64x4<S> {
    u64x4::load_array_ref(simd, words)
}

/// Gives each cell the bit of its left neighbour. `before` is loaded one word earlier.
#[inline(always)]
pub(super) fn from_left<S: Simd>(here: u64x4<S>, before: u64x4<S>) -> u64x4<S> {
    (here << 1) | (before >> 63)
}

/// Gives each cell the bit of its right neighbour. `after` is loaded one word later.
#[inline(always)]
pub(super) fn from_right<S: Simd>(here: u64x4<S>, after: u64x4<S>) -> u64x4<S> {
    (here >> 1) | (after << 63)
}

/// Makes a scratch table at least `len` long. What it held stays, and means nothing.
#[inline(always)]
pub(super) fn reserve<T: Clone + Default>(table: &mut Vec<T>, len: usize) {
    if table.len() < len {
        table.resize(len, T::default());
    }
}
