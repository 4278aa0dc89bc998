//! Joining the slabs of a huge board, which different threads have counted.
//!
//! Neighbouring slabs share one band, and both find the same runs in it. Each run is then a link
//! between an opening above and an opening below, and the BFS joins those as it joins trees.
//!
//! ```text
//!  slab 0     a a a . . b b
//!  shared     a a . . . . b      Above, these two runs are openings a and b. Below, both
//!  slab 1     c c c c c c c      are c. Three openings with two links make one.
//! ```

use std::ops::Range;

use super::bfs::Search;
use super::trees::ENDED;
use super::{BAND, Clicks};

/// The count of some rows, as if they and the band above them were all there is.
#[derive(Debug)]
pub(crate) struct Slab {
    pub(super) clicks: Clicks,
    /// The opening of each run in the band above: a label of `bottom`, or one marked [`ENDED`].
    pub(super) top: Vec<u32>,
    /// The opening of each run in the last band, labelled by one of its runs there.
    pub(super) bottom: Vec<u32>,
}

impl Slab {
    /// The rows on which the count of `rows` depends, in a board of this height.
    pub(crate) fn context(rows: &Range<usize>, height: usize) -> Range<usize> {
        rows.start.saturating_sub(BAND + 2)..height.min(rows.end + 2)
    }
}

/// The slabs so far, from the top down.
#[derive(Debug, Default)]
pub(crate) struct Seams {
    clicks: Clicks,
    /// As [`Slab::bottom`].
    bottom: Vec<u32>,
    bfs: Search,
}

impl Seams {
    pub(crate) fn join(&mut self, slab: &Slab) {
        let (above, below) = (self.bottom.len() as u32, slab.bottom.len() as u32);
        let node = |label: u32| above + if label < ENDED { label } else { below + (label - ENDED) };
        let links = self.bottom.iter().zip(&slab.top).map(|(&upper, &lower)| [upper, node(lower)]);
        let mut opening_of = Vec::from_iter(0..2 * above + below);
        let found = self.bfs.run(&Vec::from_iter(links), &mut opening_of);
        self.clicks.openings =
            self.clicks.openings + slab.clicks.openings + found.openings - found.trees;
        self.clicks.isolated += slab.clicks.isolated;

        let mut first_run = vec![u32::MAX; opening_of.len()];
        let relabel = |(run, &label): (u32, &u32)| {
            let first = &mut first_run[opening_of[node(label) as usize] as usize];
            *first = run.min(*first);
            *first
        };
        self.bottom = (0..).zip(&slab.bottom).map(relabel).collect();
    }

    pub(crate) fn clicks(&self) -> Clicks {
        self.clicks
    }
}
