//! Cutting the zeros into *runs*, and finding the *contacts* where runs touch.
//!
//! A mine blanks three cells of a column, so two separate stretches of zeros in one column span
//! five rows or more. In a *band* of four rows, then, the zeros of a column are all in one piece,
//! and the band behaves like a single row. A run is a stretch of columns whose pieces touch.
//!
//! ```text
//!  band 0    . . a a . . . b b      a, b and c are runs.
//!            . . a a . . . b .
//!            . . a . . . . b .
//!            . . a . . . . b .      <- above
//!  band 1    . c c c c c c c .      <- top; contacts with a and with b
//! ```

use fearless_simd::{prelude::*, u64x8};

use super::BAND;
use super::tables::reserve;
use super::zeros::Zeros;
use crate::board::OWN;

/// The words in a vector. A table ends in as many spare ones, so a last step may run over.
pub(super) const LANES: usize = 8;

/// Tables with a row of bits for each band of a strip, after one for the band above the strip.
#[derive(Debug, Default)]
pub(super) struct Runs {
    /// One column for each place where the band touches the band above.
    pub(super) contacts: Vec<u64>,
    /// The first column of each run, as the contacts above and below the band must count it.
    pub(super) starts_for_above: Vec<u64>,
    pub(super) starts_for_below: Vec<u64>,
    /// Columns that go on with the run to their left, or could hold a diagonal contact of it.
    pub(super) goes_on: Vec<u64>,
    pub(super) stride: usize,
    /// The words that the strip's own bands take in each table.
    pub(super) len: usize,
}

impl Runs {
    pub(super) fn start_board(&mut self, stride: usize) {
        self.stride = stride;
        reserve(&mut self.starts_for_below, stride);
        self.starts_for_below[..stride].fill(0);
    }

    #[inline(always)]
    pub(super) fn find<S: Simd>(&mut self, simd: S, zeros: &Zeros) {
        let stride = self.stride;
        let bands = zeros.rows.div_ceil(BAND);
        self.len = bands * stride;
        let room = self.len + LANES;
        let contacts = after_first_row(&mut self.contacts, stride, room);
        let starts_for_above = after_first_row(&mut self.starts_for_above, stride, room);
        let starts_for_below = after_first_row(&mut self.starts_for_below, stride, room);
        let goes_on = after_first_row(&mut self.goes_on, stride, room);
        let span = (bands - 1) * BAND * stride + stride + LANES;
        let row = |row: usize| &zeros.table[row * stride..][..span];
        let rows = [row(0), row(1), row(2), row(3), row(4)];

        // A band's last step may write into the next band's row, which is then written properly.
        for band in 0..bands {
            let mut word = 0;
            while word < stride {
                let from = band * BAND * stride + word;
                let above = Row::load(simd, rows[0], from);
                let top = Row::load(simd, rows[1], from);
                let second = Row::load(simd, rows[2], from);
                let third = Row::load(simd, rows[3], from);
                let bottom = Row::load(simd, rows[4], from);
                let joins = joins([top, second, third, bottom]);
                let starts = (top.here | second.here | third.here | bottom.here) & !joins & OWN;

                let to = band * stride + word;
                store(contacts_between(above, top) & OWN, contacts, to);
                store(as_met(starts, top), starts_for_above, to);
                store(as_met(starts, bottom), starts_for_below, to);
                store(joins | top.left | bottom.left, goes_on, to);
                word += LANES;
            }
        }
    }

    /// Makes the last band the one above the next strip, and returns its number of runs.
    #[inline(always)]
    pub(super) fn carry_last_band(&mut self) -> usize {
        let starts = &mut self.starts_for_below;
        starts.copy_within(self.len..self.len + self.stride, 0);
        starts[..self.stride].iter().map(|word| word.count_ones() as usize).sum()
    }
}

#[inline(always)]
fn after_first_row(table: &mut Vec<u64>, stride: usize, len: usize) -> &mut [u64] {
    reserve(table, stride + len);
    &mut table[stride..][..len]
}

/// For some words of a row: whether each cell is a zero, and whether its left neighbour is.
#[derive(Clone, Copy)]
struct Row<S: Simd> {
    here: u64x8<S>,
    left: u64x8<S>,
}

impl<S: Simd> Row<S> {
    #[inline(always)]
    fn load(simd: S, zeros: &[u64], at: usize) -> Self {
        let here = u64x8::from_slice(simd, &zeros[at..at + LANES]);
        Self { here, left: here << 1 }
    }
}

#[inline(always)]
fn store<S: Simd>(words: u64x8<S>, table: &mut [u64], at: usize) {
    words.store_slice(&mut table[at..at + LANES]);
}

/// The columns whose zeros touch some in the column to the left. In any other, they start a run.
#[inline(always)]
fn joins<S: Simd>([a, b, c, d]: [Row<S>; BAND]) -> u64x8<S> {
    let upper = a.here | b.here;
    let lower = c.here | d.here;
    (a.left & upper) | (b.left & (upper | c.here)) | (c.left & (b.here | lower)) | (d.left & lower)
}

/// Where the zeros of a band's outer `row` have just ended, a contact is diagonal, with the run
/// before. A run that starts in that column must count only from the next, so the addition moves
/// its bit on. That place is free: mines cannot part three runs in three columns.
#[inline(always)]
fn as_met<S: Simd>(starts: u64x8<S>, row: Row<S>) -> u64x8<S> {
    starts + (starts & row.left & !row.here)
}

/// Two stretches of zeros that touch are noted once, where the later one begins.
#[inline(always)]
fn contacts_between<S: Simd>(above: Row<S>, top: Row<S>) -> u64x8<S> {
    let top_begins = top.here & !top.left;
    let above_begins = above.here & !above.left;
    (top_begins & (above.here | above.left)) | (above_begins & top.left)
}
