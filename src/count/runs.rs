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

use fearless_simd::{prelude::*, u64x4};

use super::BAND;
use super::lanes::{LANES, from_left, load, reserve, steps, steps_mut};
use super::zeros::{LEAD, Zeros};

/// Four tables with one row of bits for each band of a strip.
#[derive(Debug, Default)]
pub(super) struct Runs {
    /// The first column of each run. It has one more row in front: the band above the strip.
    starts: Vec<u64>,
    /// One column for each place where the band touches the band above.
    contacts: Vec<u64>,
    /// The starts in the band above and in this one, as the contacts between them must count them.
    upper_met: Vec<u64>,
    lower_met: Vec<u64>,
    stride: usize,
    /// The words that the strip's bands take in each table.
    words: usize,
}

/// The tables of [`Runs`], cut to one length, with the starts of both bands at each contact.
pub(super) struct Tables<'a> {
    pub(super) upper_starts: &'a [u64],
    pub(super) lower_starts: &'a [u64],
    pub(super) contacts: &'a [u64],
    pub(super) upper_met: &'a [u64],
    pub(super) lower_met: &'a [u64],
}

impl Runs {
    pub(super) fn start_board(&mut self, stride: usize) {
        self.stride = stride;
        reserve(&mut self.starts, stride);
        self.starts[..stride].fill(0);
    }

    #[inline(always)]
    pub(super) fn find<S: Simd>(&mut self, simd: S, zeros: &Zeros) {
        let (stride, bands) = (self.stride, zeros.rows.div_ceil(BAND));
        self.words = bands * stride;
        for table in
            [&mut self.starts, &mut self.contacts, &mut self.upper_met, &mut self.lower_met]
        {
            reserve(table, stride + self.words + LANES);
        }

        // A band's last step may write into the next band's row, which is then written properly.
        let count = stride.div_ceil(LANES);
        for band in 0..bands {
            let contacts = steps_mut(&mut self.contacts, band * stride, count);
            let upper_met = steps_mut(&mut self.upper_met, band * stride, count);
            let lower_met = steps_mut(&mut self.lower_met, band * stride, count);
            for step in 0..count {
                let at = LEAD + band * BAND * stride + step * LANES;
                let above = Row::load(simd, &zeros.table, at);
                let rows = [
                    Row::load(simd, &zeros.table, at + stride),
                    Row::load(simd, &zeros.table, at + 2 * stride),
                    Row::load(simd, &zeros.table, at + 3 * stride),
                    Row::load(simd, &zeros.table, at + 4 * stride),
                ];
                let starts = &mut self.starts[band * stride + step * LANES..][..stride + LANES];
                let (upper, lower) = (load(simd, &steps(starts, 0, 1)[0]), run_starts(rows));
                steps_mut(starts, stride, 1)[0] = lower.to_array();
                contacts[step] = contacts_between(above, rows[0]).to_array();
                upper_met[step] = as_met(upper, above).to_array();
                lower_met[step] = as_met(lower, rows[0]).to_array();
            }
        }
    }

    #[inline(always)]
    pub(super) fn tables(&self) -> Tables<'_> {
        let words = self.words;
        Tables {
            upper_starts: &self.starts[..words],
            lower_starts: &self.starts[self.stride..][..words],
            contacts: &self.contacts[..words],
            upper_met: &self.upper_met[..words],
            lower_met: &self.lower_met[..words],
        }
    }

    /// Makes the last band the one above the next strip, and returns its number of runs.
    #[inline(always)]
    pub(super) fn carry_last_band(&mut self) -> usize {
        self.starts.copy_within(self.words..self.words + self.stride, 0);
        self.starts[..self.stride].iter().map(|word| word.count_ones() as usize).sum()
    }
}

/// For 256 cells of a row: whether the cell is a zero, and whether its left neighbour is.
#[derive(Clone, Copy)]
struct Row<S: Simd> {
    here: u64x4<S>,
    left: u64x4<S>,
}

impl<S: Simd> Row<S> {
    #[inline(always)]
    fn load(simd: S, zeros: &[u64], at: usize) -> Self {
        let window = &zeros[at - 1..at + LANES];
        let here = load(simd, &steps(window, 1, 1)[0]);
        Self { here, left: from_left(here, load(simd, &steps(window, 0, 1)[0])) }
    }
}

/// A run starts in each column that has zeros which touch none in the column to the left.
#[inline(always)]
fn run_starts<S: Simd>([a, b, c, d]: [Row<S>; BAND]) -> u64x4<S> {
    let (upper, lower) = (a.here | b.here, c.here | d.here);
    let joins = (a.left & upper)
        | (b.left & (upper | c.here))
        | (c.left & (b.here | lower))
        | (d.left & lower);
    (upper | lower) & !joins
}

/// Where the zeros of a band's outer `row` have just ended, a contact is diagonal, with the run
/// before. A run that starts in that column must count only from the next, so the addition moves
/// its bit on. That place is free: mines cannot part three runs in three columns.
#[inline(always)]
fn as_met<S: Simd>(starts: u64x4<S>, row: Row<S>) -> u64x4<S> {
    starts + (starts & row.left & !row.here)
}

/// Two stretches of zeros that touch are noted once, where the later one begins.
#[inline(always)]
fn contacts_between<S: Simd>(above: Row<S>, top: Row<S>) -> u64x4<S> {
    let top_begins = top.here & !top.left;
    let above_begins = above.here & !above.left;
    (top_begins & (above.here | above.left)) | (above_begins & top.left)
}
