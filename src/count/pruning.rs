//! Dropping the contacts that need no search, while they are still bits.
//!
//! A *repeat* is a further contact between the same two runs, and joins nothing. A *leaf* is a run
//! with a single contact. That contact makes one opening of two, whatever the rest of the board
//! holds, so it need only be counted. At the judge's densities, most contacts have a leaf at one end.
//!
//! ```text
//!  band 0    aa  bbb   cc       a, b, c and g are leaves.
//!  band 1     ddddd   eee       Only the contacts of f with d and e are left.
//!  band 2        ffffff
//!  band 3          gg
//! ```
//!
//! To miss one costs only time, so a run that is long, or may go on out of sight, keeps its contacts.

use super::runs::Runs;
use super::tables::{from_row, reserve};
use crate::board::OWN;

#[derive(Debug, Default)]
pub(super) struct Pruner {
    /// For each band, the columns where a contact would not be the only one of its run.
    has_others: Vec<u64>,
}

impl Pruner {
    /// Returns how many pairs of openings the dropped contacts had joined.
    #[inline(always)]
    pub(super) fn prune(&mut self, runs: &mut Runs) -> u32 {
        drop_repeats(runs);
        self.drop_leaves(runs)
    }

    #[inline(always)]
    fn drop_leaves(&mut self, runs: &mut Runs) -> u32 {
        let Runs { stride, len, .. } = *runs;
        reserve(&mut self.has_others, stride + len);
        // The band above the strip and its last one have contacts in other strips.
        self.has_others[..stride].fill(u64::MAX);
        self.has_others[len..][..stride].fill(u64::MAX);

        let inner = len - stride;
        let has_others = &mut self.has_others[stride..][..inner];
        let above = from_row(&runs.contacts, 1, stride, inner);
        let below = from_row(&runs.contacts, 2, stride, inner);
        let goes_on = from_row(&runs.goes_on, 1, stride, inner);
        for word in 0..inner {
            let contacts = above[word] | below[word] | !OWN;
            has_others[word] = above[word] & below[word]
                | after(contacts, goes_on[word])
                | before(contacts, goes_on[word]);
        }

        let upper = from_row(&self.has_others, 0, stride, len);
        let lower = from_row(&self.has_others, 1, stride, len);
        let contacts = &mut runs.contacts[stride..][..len];
        let mut pruned = 0;
        for word in 0..len {
            let kept = contacts[word] & upper[word] & lower[word];
            pruned += u64::from((contacts[word] ^ kept).count_ones());
            contacts[word] = kept;
        }
        pruned as u32
    }
}

#[inline(always)]
fn drop_repeats(runs: &mut Runs) {
    let Runs { stride, len, .. } = *runs;
    let upper_starts = from_row(&runs.starts_for_below, 0, stride, len);
    let lower_starts = from_row(&runs.starts_for_above, 1, stride, len);
    let contacts = &mut runs.contacts[stride..][..len];
    for word in 0..len {
        let both_go_on = !(upper_starts[word] | lower_starts[word]);
        contacts[word] &= !after(contacts[word], both_go_on);
    }
}

/// The columns that come after a mark in its run. An addition carries through to the run's end.
#[inline(always)]
fn after(marks: u64, goes_on: u64) -> u64 {
    let next = marks << 1 & goes_on;
    next | goes_on & !goes_on.wrapping_add(next)
}

/// The columns that come before a mark in its run, or before sixteen more columns of it.
#[inline(always)]
fn before(marks: u64, goes_on: u64) -> u64 {
    let mut found = (marks & goes_on) >> 1;
    let mut is_unbroken = goes_on >> 1;
    for distance in [1, 2, 4, 8] {
        found |= is_unbroken & found >> distance;
        is_unbroken &= is_unbroken >> distance;
    }
    found | is_unbroken
}
