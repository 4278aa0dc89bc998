//! Turning the contacts, which are bits, into a list of the pairs of runs that touch.
//!
//! Runs are numbered in reading order, so a run's number is a count of the starts before it.
//! Nobody can predict how many contacts a word holds. So every step lists [`STEP`] of them, and
//! where the word has fewer, the next step writes over the surplus.

use std::hint::select_unpredictable;

use super::lanes::reserve;
use super::runs::{Runs, Tables};

const STEP: usize = 4;

#[derive(Debug, Default)]
pub(super) struct Contacts {
    busy_words: Vec<BusyWord>,
    list: Vec<[u32; 2]>,
}

/// A word that holds contacts, and how many runs begin before it in each of its two bands.
#[derive(Clone, Copy, Debug, Default)]
struct BusyWord {
    contacts: u64,
    word: usize,
    upper_runs: u32,
    lower_runs: u32,
}

impl Contacts {
    /// Lists each contact as its upper and its lower run, in reading order. The band above the
    /// strip has `carried` runs. Also returns the number of all runs.
    #[inline(always)]
    pub(super) fn list(&mut self, runs: &Runs, carried: u32) -> (&[[u32; 2]], u32) {
        let tables = runs.tables();
        let (total, run_count) = self.find_busy_words(&tables, carried);
        reserve(&mut self.list, total + STEP);

        let (busy, list) = (self.busy_words.as_slice(), self.list.as_mut_slice());
        let (mut listed, mut at, mut pending) = (0, 0, busy[0].contacts);
        while listed < total {
            let (BusyWord { word, upper_runs, lower_runs, .. }, next) = (busy[at], busy[at + 1]);
            let (upper, lower) = (tables.upper_met[word], tables.lower_met[word]);
            let places = &mut list[listed..][..STEP];
            listed += STEP.min(pending.count_ones() as usize);
            for place in places {
                // The first contact's column, and all before it.
                let upto = pending ^ pending.wrapping_sub(1);
                *place = [
                    upper_runs + (upper & upto).count_ones() - 1,
                    lower_runs + (lower & upto).count_ones() - 1,
                ];
                pending &= pending.wrapping_sub(1);
            }
            at += usize::from(pending == 0);
            pending = select_unpredictable(pending == 0, next.contacts, pending);
        }
        (&list[..total], run_count)
    }

    /// Returns the number of contacts, and of runs.
    #[inline(always)]
    fn find_busy_words(&mut self, tables: &Tables, carried: u32) -> (usize, u32) {
        // A step looks one word ahead.
        reserve(&mut self.busy_words, tables.contacts.len() + 1);
        let busy = self.busy_words.as_mut_slice();
        let (mut upper_runs, mut lower_runs) = (0, carried);
        let (mut total, mut kept) = (0, 0);
        for (word, &contacts) in tables.contacts.iter().enumerate() {
            busy[kept] = BusyWord { contacts, word, upper_runs, lower_runs };
            kept += usize::from(contacts != 0);
            total += contacts.count_ones() as usize;
            upper_runs += tables.upper_starts[word].count_ones();
            lower_runs += tables.lower_starts[word].count_ones();
        }
        (total, lower_runs)
    }
}
