//! A quick look at whether an edited copy is right. `proof.rs` has the thorough one.

use std::io;

use popping_solver::Board;
use popping_solver::judge::{Verdict, signs};

use super::search::Stage;
use super::solution::{Mode, Solution};
use crate::system::threads;

/// No search has this seed unless it is asked for.
const SEED: u64 = u64::MAX - 1868;
/// Those whose boards are the largest of the tiny ones.
const TINY_TURNS: [u64; 2] = [2, 3];

/// Whether it passes these runs and some of tiny boards: as on the judge, and with checks on every index.
pub(super) fn passes_quickly(copy: &Solution, runs: &[Vec<Board>]) -> io::Result<bool> {
    let tiny =
        TINY_TURNS.iter().flat_map(|&turn| Stage::Tiny.runs(copy.rules().max_side, SEED, turn));
    let runs = Vec::from_iter(runs.iter().cloned().chain(tiny));
    for mode in [Mode::Usual, Mode::Checked] {
        let passes = |boards: &Vec<Board>| {
            let run = copy.judge_in(mode, boards, copy.times().small_run)?;
            // The checks make frames larger, so their own overflow says nothing.
            Ok(run.is_none_or(|run| {
                run.verdict == Verdict::Accepted
                    || mode == Mode::Checked && signs::is_overflow(&run.run.stderr)
            }))
        };
        let results: io::Result<Vec<bool>> =
            threads::map(&runs, threads::cores(), passes).into_iter().collect();
        if results?.contains(&false) {
            return Ok(false);
        }
    }
    Ok(true)
}
