//! Counting the openings: the zeros become a small graph, and a BFS walks it.

use fearless_simd::Simd;

use super::bfs::Search;
use super::contacts::Contacts;
use super::pruning::Pruner;
use super::runs::Runs;
use super::trees::Trees;
use super::zeros::Zeros;
use super::{Clicks, Slab};
use crate::board::stride;

#[derive(Debug, Default)]
pub(super) struct Openings {
    runs: Runs,
    pruner: Pruner,
    contacts: Contacts,
    trees: Trees,
    bfs: Search,
    count: u32,
    /// Whether a strip has been searched whose last band is not carried over yet.
    is_searched: bool,
}

impl Openings {
    pub(super) fn start(&mut self, width: usize) {
        self.runs.start_board(stride(width));
        self.trees.start_board();
        self.count = 0;
        self.is_searched = false;
    }

    /// Adds the next strip.
    #[inline(always)]
    pub(super) fn search<S: Simd>(&mut self, simd: S, zeros: &Zeros) {
        self.carry_last_band();
        self.runs.find(simd, zeros);
        let pruned = self.pruner.prune(&mut self.runs);
        let (contacts, runs) = self.contacts.list(&self.runs);
        let new_trees = self.trees.grow(contacts, runs);
        let found = self.trees.join(&mut self.bfs);
        // Each tree is an opening, but linked trees make only one between them.
        self.count = self.count + new_trees + found.openings - found.trees - pruned;
        self.is_searched = true;
    }

    /// The openings in the strips so far.
    pub(super) fn count(&self) -> u32 {
        self.count
    }

    /// From now on, keeps track of the openings that the latest band's runs belong to.
    pub(super) fn follow_last_band(&mut self) {
        self.carry_last_band();
        self.trees.follow_carried();
    }

    pub(super) fn finish_slab(&mut self, clicks: Clicks) -> Slab {
        self.carry_last_band();
        let top = self.trees.take_followed();
        Slab { clicks, top, bottom: self.trees.carried().to_vec() }
    }

    #[inline(always)]
    fn carry_last_band(&mut self) {
        if std::mem::take(&mut self.is_searched) {
            let carried = self.runs.carry_last_band();
            self.trees.carry_last_runs(carried);
        }
    }
}
