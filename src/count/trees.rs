//! Shrinking the graph of runs before the search.
//!
//! Most contacts need no search. A run belongs with the first run that it touches in the band
//! above, so runs hang from one another in *trees*. Only a run's further contacts can lead to
//! another tree, and those *links* are the edges that the BFS follows.
//!
//! ```text
//!  band 0    aaa   bbb   ccc      d hangs from a, and f from d; e hangs from c.
//!  band 1     dddddd      eee     Three trees are left, a, b and c,
//!  band 2       fff               with one link, between a and b.
//! ```
//!
//! Runs are numbered from 0 in reading order, and a tree goes by the number of its root.

use std::hint::select_unpredictable;

use super::lanes::reserve;
use super::runs::{Runs, count_bits};

const NO_RUN: u32 = u32::MAX;

#[derive(Debug, Default)]
pub(super) struct Trees {
    /// The tree of each run. Between strips, only of the runs in the band above the next strip.
    tree_of: Vec<u32>,
    links: Vec<[u32; 2]>,
    link_count: usize,
    /// For each opening, the first of its runs that is carried to the next strip.
    first_carried: Vec<u32>,
}

impl Trees {
    pub(super) fn start_board(&mut self) {
        self.tree_of.clear();
    }

    /// Sorts the strip's runs into trees, and returns how many new trees there are.
    #[inline(always)]
    pub(super) fn grow(&mut self, runs: &Runs) -> u32 {
        let words = runs.words;
        let (upper_starts, lower_starts) =
            (&runs.starts[..words], &runs.starts[runs.stride..][..words]);
        let (contacts, top, above) =
            (&runs.contacts[..words], &runs.top[..words], &runs.above[..words]);

        let carried = self.tree_of.len() as u32;
        let mut new_trees = count_bits(lower_starts) as u32;
        self.tree_of.extend(carried..carried + new_trees);
        reserve(&mut self.links, count_bits(contacts));

        let (tree_of, links) = (self.tree_of.as_mut_slice(), self.links.as_mut_slice());
        let (mut upper_runs_before, mut lower_runs_before) = (0, carried);
        let (mut previous_run, mut lower_tree, mut link_count) = (NO_RUN, 0, 0);
        for word in 0..words {
            let mut pending = contacts[word];
            while pending != 0 {
                let upto = pending ^ (pending - 1);
                pending &= pending - 1;
                let upper = upper_runs_before + begun(upper_starts[word], above[word], upto) - 1;
                let lower = lower_runs_before + begun(lower_starts[word], top[word], upto) - 1;

                // Nobody can predict these choices, so they are made without branches.
                let first_contact = lower != previous_run;
                let upper_tree = tree_of[upper as usize];
                lower_tree = select_unpredictable(first_contact, upper_tree, lower_tree);
                tree_of[lower as usize] = lower_tree;
                new_trees -= u32::from(first_contact);
                links[link_count] = [upper_tree, lower_tree];
                link_count += usize::from(upper_tree != lower_tree);
                previous_run = lower;
            }
            upper_runs_before += upper_starts[word].count_ones();
            lower_runs_before += lower_starts[word].count_ones();
        }
        self.link_count = link_count;
        new_trees
    }

    pub(super) fn run_count(&self) -> usize {
        self.tree_of.len()
    }

    pub(super) fn links(&self) -> &[[u32; 2]] {
        &self.links[..self.link_count]
    }

    /// Keeps the last `count` runs as the first of the next strip, one tree to an opening.
    pub(super) fn carry_last_runs(&mut self, count: usize, opening_of: impl Fn(u32) -> u32) {
        self.first_carried.clear();
        self.first_carried.resize(self.tree_of.len(), NO_RUN);
        self.tree_of.drain(..self.tree_of.len() - count);
        for (run, tree) in (0..).zip(&mut self.tree_of) {
            let first = &mut self.first_carried[opening_of(*tree) as usize];
            *first = run.min(*first);
            *tree = *first;
        }
    }
}

/// How many of a word's runs have begun by a contact; `upto` covers its column and all before.
///
/// If the touching `row` has no zero in that column, the contact is diagonal, with the column
/// before. A run that starts right at the contact is then another run, and must not count.
#[inline(always)]
fn begun(starts: u64, row: u64, upto: u64) -> u32 {
    (starts & upto & (row | upto >> 1)).count_ones()
}
