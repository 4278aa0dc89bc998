//! What the search and the experiments need to know of a run's boards.

use popping_solver::Board;
use popping_solver::generate::{Generator, Pattern};

/// The most cases in one run: Google's limit on T.
pub(super) const MAX_CASES: usize = 100;
/// The cells at which a run is full. Python needs about a second for them.
const FULL_CELLS: usize = 150_000;
/// Any sound solution gets through this many at once.
const SMALL_CELLS: usize = 10_000;

pub(super) fn cells(boards: &[Board]) -> usize {
    boards.iter().map(Board::area).sum()
}

pub(super) fn is_small(boards: &[Board]) -> bool {
    cells(boards) <= SMALL_CELLS
}

pub fn longest_side(boards: &[Board]) -> usize {
    boards.iter().map(Board::width).max().unwrap_or(0)
}

/// As many of the next boards as make one run.
pub(super) fn one_run(boards: &mut impl Iterator<Item = Board>) -> Vec<Board> {
    let mut run = Vec::new();
    while run.len() < MAX_CASES && cells(&run) < FULL_CELLS {
        let Some(board) = boards.next() else { break };
        run.push(board);
    }
    run
}

pub(super) fn ordinary_boards(max_side: usize) -> impl Iterator<Item = Board> + use<> {
    let sides = max_side.min(5)..=max_side.min(16);
    Generator::new(Pattern::Random, sides, 0.06..=0.24, 1868).into_iter().flatten()
}
