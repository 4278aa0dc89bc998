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

use super::bfs::{Found, Search};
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
    /// Scratch for the runs that are being carried.
    next: Vec<u32>,
    /// The followed runs whose openings go on, each with the carried run that stands for its opening.
    going_on: Vec<Followed>,
    /// For each followed run, its label as [`Self::take_followed`] gives it.
    labels: Vec<u32>,
}

#[derive(Debug)]
struct Followed {
    run: u32,
    opening: u32,
}

impl Trees {
    pub(super) fn start_board(&mut self) {
        self.tree_of.clear();
        self.going_on.clear();
    }

    /// Between strips: for each carried run, the carried run that stands for its opening.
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

    /// Afterwards the root of each tree holds the tree that stands for its opening.
    pub(super) fn join(&mut self, bfs: &mut Search) -> Found {
        bfs.run(&self.links[..self.link_count], &mut self.tree_of)
    }

    /// Keeps the last `count` runs as the first of the next strip, one tree to an opening.
    ///
    /// Each loop either loads or stores at scattered places. One that did both would have to wait.
    pub(super) fn carry_last_runs(&mut self, count: usize) {
        let Self { tree_of: table, next, going_on, labels, .. } = self;
        next.clear();
        next.extend(table[table.len() - count..].iter().map(|&tree| table[tree as usize]));
        for followed in going_on.iter_mut() {
            followed.opening = table[followed.opening as usize];
        }

        // The table now gets the new label of each opening. The last to be written stands.
        for followed in going_on.iter() {
            table[followed.opening as usize] = ENDED | followed.run;
        }
        for (run, &opening) in (0..).zip(next.iter()) {
            table[opening as usize] = run;
        }

        going_on.retain_mut(|followed| {
            followed.opening = table[followed.opening as usize];
            labels[followed.run as usize] = followed.opening;
            followed.opening < ENDED
        });
        next.iter_mut().for_each(|opening| *opening = table[*opening as usize]);
        table.clone_from(next);
    }

    /// From now on, keeps track of the openings that the carried runs belong to.
    pub(super) fn follow_carried(&mut self) {
        self.labels.clone_from(&self.tree_of);
        let followed = (0..).zip(&self.tree_of).map(|(run, &opening)| Followed { run, opening });
        self.going_on.extend(followed);
    }

    /// For each followed run: the carried run that stands for its opening, or else [`ENDED`] and one
    /// followed run of that opening.
    pub(super) fn take_followed(&mut self) -> Vec<u32> {
        std::mem::take(&mut self.labels)
    }
}
