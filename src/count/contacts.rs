//! Turning the contacts, which are bits, into a list of the pairs of runs that touch.
//!
//! Runs are numbered in reading order, so a run's number is a count of the starts before it.
//! Nobody can predict how many contacts a word holds. So every step lists [`STEP`] of them, and
//! where the word has fewer, the next step writes over the surplus.

use std::hint::select_unpredictable;

use super::runs::Runs;
use super::tables::{from_row, reserve};

/// Six is quickest at the worst density, and no slower than fewer at the judge's.
const STEP: usize = 6;

#[derive(Debug, Default)]
pub(super) struct Contacts {
    /// For each word of the bands, the runs that begin before it.
    runs_before: Vec<u32>,
    /// The words that hold contacts.
    busy_words: Vec<u32>,
    list: Vec<[u32; 2]>,
}

impl Contacts {
    /// Lists each contact as its upper and its lower run, in reading order. Also returns the number
    /// of runs, with those of the band above the strip.
    #[inline(always)]
    pub(super) fn list(&mut self, runs: &Runs) -> (&[[u32; 2]], u32) {
        let Runs { stride, len, .. } = *runs;
        let run_count = self.number_runs(&runs.starts_for_below[..stride + len]);
        let contacts = from_row(&runs.contacts, 1, stride, len);
        let upper_starts = from_row(&runs.starts_for_below, 0, stride, len);
        let lower_starts = from_row(&runs.starts_for_above, 1, stride, len);
        let total = contacts.iter().map(|word| word.count_ones() as usize).sum();
        self.find_busy_words(contacts);
        reserve(&mut self.list, total + STEP);

        let upper_runs = &self.runs_before[..len];
        let lower_runs = &self.runs_before[stride..][..len];
        let list = self.list.as_mut_slice();
        let busy = self.busy_words.as_slice();
        let mut listed = 0;
        let mut at = 0;
        let mut pending = contacts[busy[0] as usize];
        while listed < total {
            let word = busy[at] as usize;
            let next = contacts[busy[at + 1] as usize];
            let places = &mut list[listed..][..STEP];
            listed += STEP.min(pending.count_ones() as usize);
            for place in places {
                // The first contact's column, and all before it.
                let upto = pending ^ pending.wrapping_sub(1);
                *place = [
                    upper_runs[word] + (upper_starts[word] & upto).count_ones() - 1,
                    lower_runs[word] + (lower_starts[word] & upto).count_ones() - 1,
                ];
                pending &= pending.wrapping_sub(1);
            }
            at += usize::from(pending == 0);
            pending = select_unpredictable(pending == 0, next, pending);
        }
        (&list[..total], run_count)
    }

    #[inline(always)]
    fn number_runs(&mut self, starts: &[u64]) -> u32 {
        reserve(&mut self.runs_before, starts.len());
        let mut count = 0;
        for (before, word) in self.runs_before.iter_mut().zip(starts) {
            *before = count;
            count += word.count_ones();
        }
        count
    }

    #[inline(always)]
    fn find_busy_words(&mut self, contacts: &[u64]) {
        reserve(&mut self.busy_words, contacts.len() + 1);
        let busy = self.busy_words.as_mut_slice();
        let mut kept = 0;
        for (word, &contacts) in (0..).zip(contacts) {
            busy[kept] = word;
            kept += usize::from(contacts != 0);
        }
        // A step looks one word ahead.
        busy[kept] = 0;
    }
}
