//! Shrinking the graph of runs before the search.
//!
//! A run belongs with the last run that it touches in the band above, so runs hang from one another
//! in *trees*. Only a run's other contacts can lead to another tree, and those *links* are the edges
//! that the BFS follows.
//!
//! ```text
//!  band 0    aaa   bbb   ccc      d hangs from b, and f from d; e hangs from c.
//!  band 1     dddddd      eee     Three trees are left, a, b and c,
//!  band 2       fff               with one link, between a and b.
//! ```
//!
//! Runs are numbered from 0 in reading order, and a tree goes by the number of its root.

use super::tables::{for_each_read_ahead, reserve};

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
        let others = self.hang_runs(contacts);
        self.pick_links(others);
        let hung = (contacts.len() - others) as u32;
        run_count - carried - hung
    }

    /// Each run hangs by its last contact. Puts the others in `links`, and returns how many.
    fn hang_runs(&mut self, contacts: &[[u32; 2]]) -> usize {
        reserve(&mut self.links, contacts.len());
        let tree_of = self.tree_of.as_mut_slice();
        let others = self.links.as_mut_slice();
        let mut previous = [NO_RUN; 2];
        let mut count = 0;
        for_each_read_ahead(contacts, |[upper, lower]| {
            tree_of[lower as usize] = tree_of[upper as usize];
            // To keep it without a branch: always write, and count it only if its run goes on.
            others[count] = previous;
            count += usize::from(lower == previous[1]);
            previous = [upper, lower];
        });
        count
    }

    /// Keeps those of the other contacts that join two trees. In one loop with the hanging, each
    /// load would wait to learn where the store before it goes.
    fn pick_links(&mut self, others: usize) {
        let tree_of = self.tree_of.as_slice();
        let links = &mut self.links[..others];
        let mut count = 0;
        for at in 0..others {
            let [upper, lower] = links[at].map(|run| tree_of[run as usize]);
            links[count] = [upper, lower];
            count += usize::from(upper != lower);
        }
        self.link_count = count;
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
        // As a loop of its own, this need not wait for the scattered stores of the next.
        self.tree_of.iter_mut().for_each(|tree| *tree = opening_of(*tree));
        for (run, tree) in (0..).zip(&mut self.tree_of) {
            let first = &mut self.first_carried[*tree as usize];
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
