//! The tuned BFS: it walks from tree to tree along the links, and counts the openings.
//!
//! A link has two *ends*, numbered `2i` and `2i + 1`, so `end ^ 1` is the far end. The ends at one
//! tree form a chain. The queue holds ends rather than trees: each step then does the same work,
//! with no inner loop whose length the processor would have to guess.

use super::tables::reserve;

const NONE: u32 = u32::MAX;

#[derive(Debug, Default)]
pub(super) struct Search {
    /// For each tree, the first end of its chain.
    first_end: Vec<u32>,
    /// For each end, the next one at the same tree.
    next_end: Vec<u32>,
    /// For each visited tree, the tree from which the search reached it.
    mark: Vec<u32>,
    queue: Vec<u32>,
}

/// The trees that have links, and the openings that they make.
#[derive(Default)]
pub(super) struct Found {
    pub(super) trees: u32,
    pub(super) openings: u32,
}

impl Search {
    /// Searches the graph of trees numbered below `tree_limit`. Trees without links need no visit.
    pub(super) fn run(&mut self, tree_limit: usize, links: &[[u32; 2]]) -> Found {
        let tree_at = links.as_flattened();
        self.chain_ends(tree_limit, tree_at);
        self.mark.clear();
        self.mark.resize(tree_limit, NONE);
        // Every end is queued once, and a step writes up to one place past the tail.
        reserve(&mut self.queue, tree_at.len() + 1);

        let (mark, queue) = (self.mark.as_mut_slice(), self.queue.as_mut_slice());
        let mut found = Found::default();
        for &[start, _] in links {
            if mark[start as usize] != NONE {
                continue;
            }
            found.openings += 1;
            found.trees += 1;
            mark[start as usize] = start;
            queue[0] = self.first_end[start as usize];
            let (mut head, mut tail) = (0, 1);
            while head < tail {
                let end = queue[head] as usize;
                head += 1;

                // To push without a branch: always write, and move the tail only to keep it.
                queue[tail] = self.next_end[end];
                tail += usize::from(self.next_end[end] != NONE);

                let tree = tree_at[end ^ 1] as usize;
                let is_new = mark[tree] == NONE;
                mark[tree] = start;
                queue[tail] = self.first_end[tree];
                tail += usize::from(is_new);
                found.trees += u32::from(is_new);
            }
        }
        found
    }

    /// The tree that stands for the whole opening to which `tree` belongs.
    pub(super) fn opening_of(&self, tree: u32) -> u32 {
        let mark = self.mark[tree as usize];
        if mark == NONE { tree } else { mark }
    }

    fn chain_ends(&mut self, tree_limit: usize, tree_at: &[u32]) {
        self.first_end.clear();
        self.first_end.resize(tree_limit, NONE);
        reserve(&mut self.next_end, tree_at.len());
        for ((end, &tree), next) in (0..).zip(tree_at).zip(&mut self.next_end) {
            *next = std::mem::replace(&mut self.first_end[tree as usize], end);
        }
    }
}
