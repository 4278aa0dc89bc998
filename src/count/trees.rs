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

const NO_RUN: u32 = u32::MAX;
/// Marks the label of an opening that did not reach the latest band.
pub(super) const ENDED: u32 = 1 << 31;

#[derive(Debug, Default)]
pub(super) struct Trees {
    /// The tree of each run. Between strips, only of the runs in the band above the next strip.
    tree_of: Vec<u32>,
    links: Vec<[u32; 2]>,
    link_count: usize,
    /// For each opening, the first of its runs that is carried to the next strip.
    first_carried: Vec<u32>,
    /// For each run that is being followed: the carried run that stands for its opening, or else
    /// [`ENDED`] and the first followed run of that opening.
    pub(super) followed: Vec<u32>,
}

impl Trees {
    pub(super) fn start_board(&mut self) {
        self.tree_of.clear();
        self.followed.clear();
    }

    /// Between strips: for each carried run, the first carried run of its opening.
    pub(super) fn carried(&self) -> &[u32] {
        &self.tree_of
    }

    /// Sorts the strip's runs into trees, and returns how many new trees there are.
    #[inline(always)]
    pub(super) fn grow(&mut self, contacts: &[[u32; 2]], run_count: u32) -> u32 {
        let carried = self.tree_of.len() as u32;
        self.tree_of.extend(carried..run_count);
        run_count - carried - self.hang_runs(contacts)
    }

    /// Picks the links from the contacts, and returns how many runs now hang.
    #[inline(never)]
    fn hang_runs(&mut self, contacts: &[[u32; 2]]) -> u32 {
        reserve(&mut self.links, contacts.len());
        let (tree_of, list) = (self.tree_of.as_mut_slice(), self.links.as_mut_slice());
        let (mut previous_run, mut lower_tree) = (NO_RUN, 0);
        let (mut hung, mut links) = (0, 0);
        for &[upper, lower] in contacts {
            // Nobody can predict these choices, so they are made without branches.
            let is_first_contact = lower != previous_run;
            let upper_tree = tree_of[upper as usize];
            lower_tree = select_unpredictable(is_first_contact, upper_tree, lower_tree);
            tree_of[lower as usize] = lower_tree;
            hung += u32::from(is_first_contact);
            list[links] = [upper_tree, lower_tree];
            links += usize::from(upper_tree != lower_tree);
            previous_run = lower;
        }
        self.link_count = links;
        hung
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
        for (run, label) in (0..).zip(&mut self.followed).filter(|(_, label)| **label < ENDED) {
            let first = &mut self.first_carried[opening_of(*label) as usize];
            *first = (ENDED | run).min(*first);
            *label = *first;
        }
    }
}
