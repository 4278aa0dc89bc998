//! The tuned BFS: it walks from tree to tree along the links, and counts the openings.
//!
//! A link gives each of its two trees an *exit* to the other. The exits of one tree form a chain.
//! The queue holds exits rather than trees: each step then does the same work, with no inner loop
//! whose length the processor would have to guess. To visit a tree is to take its chain away.

use std::mem::{replace, take};

use super::tables::{for_each_read_ahead, reserve};

/// Two numbers in one word, since a word that was stored in halves is slow to load. The default
/// ends a chain.
#[derive(Clone, Copy, Debug, Default)]
struct Exit(u64);

impl Exit {
    fn new(tree: u32, next: u32) -> Self {
        Self(u64::from(tree) | u64::from(next) << 32)
    }

    fn exists(self) -> bool {
        self.0 != 0
    }

    /// The tree that it leads to.
    fn tree(self) -> usize {
        self.0 as u32 as usize
    }

    /// Where the next of its chain stands in `later_exits`, counted from 1.
    fn next(self) -> usize {
        (self.0 >> 32) as usize
    }
}

#[derive(Debug, Default)]
pub(super) struct Search {
    /// For each tree, the first exit of its chain. A search takes them all, so it needs no clearing.
    first_exit: Vec<Exit>,
    later_exits: Vec<Exit>,
    queue: Vec<Exit>,
}

/// The trees that have links, and the openings that they make.
#[derive(Default)]
pub(super) struct Found {
    pub(super) trees: u32,
    pub(super) openings: u32,
}

impl Search {
    /// Each tree has a place in `mark`. For a tree with links, the search writes there the tree that
    /// stands for its whole opening. The others need no visit, and their places stay as they are.
    pub(super) fn run(&mut self, links: &[[u32; 2]], mark: &mut [u32]) -> Found {
        self.chain_exits(mark.len(), links);
        // Every exit is queued once, and a step writes up to one place past the tail.
        reserve(&mut self.queue, 2 * links.len() + 1);

        let queue = self.queue.as_mut_slice();
        let first_exit = &mut self.first_exit[..mark.len()];
        let later_exits = self.later_exits.as_slice();
        let mut found = Found::default();
        for &[start, _] in links {
            if !first_exit[start as usize].exists() {
                continue;
            }
            found.openings += 1;
            found.trees += 1;
            queue[0] = take(&mut first_exit[start as usize]);
            let (mut head, mut tail) = (0, 1);
            while head < tail {
                let exit = queue[head];
                head += 1;
                let of_same_tree = later_exits[exit.next()];
                let of_far_tree = take(&mut first_exit[exit.tree()]);
                let is_new = of_far_tree.exists();
                mark[exit.tree()] = start;
                found.trees += u32::from(is_new);

                // To push without a branch: always write, and move the tail only to keep it.
                queue[tail] = of_same_tree;
                tail += usize::from(of_same_tree.exists());
                queue[tail] = of_far_tree;
                tail += usize::from(is_new);
            }
        }
        found
    }

    fn chain_exits(&mut self, tree_limit: usize, links: &[[u32; 2]]) {
        reserve(&mut self.first_exit, tree_limit);
        reserve(&mut self.later_exits, 2 * links.len() + 1);
        let first_exit = self.first_exit.as_mut_slice();
        let later_exits = self.later_exits.as_mut_slice();
        let mut next = 1;
        for_each_read_ahead(links, |[one, other]| {
            for (from, tree) in [(one, other), (other, one)] {
                later_exits[next as usize] =
                    replace(&mut first_exit[from as usize], Exit::new(tree, next));
                next += 1;
            }
        });
    }
}
