//! How a job is to be done.

use std::num::NonZero;

use crate::Format;

#[derive(Clone, Copy, Debug)]
pub(super) struct Settings {
    pub(super) format: Format,
    /// `None` means one for each core.
    pub(super) threads: Option<NonZero<usize>>,
    pub(super) stop_after_last_case: bool,
    /// Whether the boards with the fewest and the most clicks are handed on with the answers.
    pub(super) keeps_boards: bool,
    pub(super) thresholds: Thresholds,
}

/// The sizes at which threads begin to pay. Tests shrink them, to take every path on small input.
#[derive(Clone, Copy, Debug)]
pub(super) struct Thresholds {
    /// Input shorter than this is solved before a pool could be started.
    pub(super) pool_bytes: u64,
    /// The words of boards that are worth waking a thread for. One of 300×300, with 1,500, is not.
    pub(super) shared_words: usize,
    /// The least bytes in a piece of a file.
    pub(super) piece_bytes: u64,
    /// The least boards in a piece, so that the half board which is read twice hardly counts.
    pub(super) piece_boards: u64,
    /// The words of boards that a thread makes for one turn at the outlet.
    pub(super) made_words: usize,
    /// The cells of a board that is worth cutting into slabs.
    pub(super) huge_cells: usize,
    /// The cells in a slab.
    pub(super) slab_cells: usize,
}

pub(super) const THRESHOLDS: Thresholds = Thresholds {
    pool_bytes: 4 << 20,
    shared_words: 4 << 10,
    piece_bytes: 256 << 10,
    piece_boards: 16,
    made_words: 128 << 10,
    huge_cells: 4 << 20,
    slab_cells: 3 << 20,
};
