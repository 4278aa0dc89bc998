//! Making sure that a shrunk failure is a real one, and finding out whether it is steady.

use std::io;
use std::time::Duration;

use popping_solver::Board;
use popping_solver::judge::{JudgedRun, Verdict};

use super::boards::longest_side;
use super::shrink::window;
use super::solution::Mode;
use super::tester::Tester;

/// A quick failure is repeated this often, to see whether it is steady.
const MAX_REPEATS: u32 = 12;
/// From this side on, a crash may come from running out of stack or memory.
const LARGE_SIDE: usize = 20;

/// A failure, and how reliably it happens.
#[derive(Clone, Debug)]
pub(super) struct Finding {
    /// The smallest failure that was found.
    pub failure: JudgedRun,
    /// Whether shrinking ended by itself, and not for want of time.
    pub is_smallest: bool,
    /// How often its input was run: at least twice.
    pub runs: u32,
    /// How many of those runs failed in this way.
    pub failed: u32,
}

impl Finding {
    /// Whether every run failed.
    pub fn is_steady(&self) -> bool {
        self.failed == self.runs
    }
}

impl Tester<'_> {
    /// Shrinks a failure for at most `budget`, and then runs the result again to confirm it.
    /// `progress` hears of each smaller failure.
    pub fn reduce(
        &mut self,
        failure: JudgedRun,
        budget: Duration,
        progress: impl FnMut(&JudgedRun),
    ) -> io::Result<Finding> {
        // What never comes back cannot be shrunk. For a runaway, finding that out takes too long.
        if !failure.is_runaway() {
            let first = self.repeat(&failure, |finding| finding.failed > 1)?;
            if first.failed == 1 {
                return Ok(first);
            }
        }
        let (smallest, is_smallest) = self.shrink(failure.clone(), budget, progress)?;
        let mut finding = self.repeat(&smallest, |_| false)?;
        if !finding.is_steady() && smallest.boards != failure.boards {
            finding = self.step_back(&smallest, failure)?.unwrap_or(finding);
        }
        Ok(Finding { is_smallest, ..finding })
    }

    /// Right at a limit of stack or time, chance decides. A little above it, nothing does.
    fn step_back(
        &mut self,
        smallest: &JudgedRun,
        original: JudgedRun,
    ) -> io::Result<Option<Finding>> {
        let side = longest_side(&smallest.boards);
        let most = longest_side(&original.boards).max(self.solution.rules().max_side);
        let growths: &[usize] = match smallest.verdict {
            _ if smallest.is_runaway() => &[30],
            Verdict::Crashed { .. } if side >= LARGE_SIDE => &[10, 30, 100],
            _ => return Ok(None),
        };
        for percent in growths {
            let grown = |board: &Board| {
                window(board, most.min(board.width() * (100 + percent) / 100), 0, 0)
            };
            let boards: Vec<Board> = smallest.boards.iter().map(grown).collect();
            let Some(failure) = self.retry(&boards)?.filter(|trial| trial.is_like(smallest)) else {
                continue;
            };
            let finding = self.repeat(&failure, |finding| !finding.is_steady())?;
            if finding.is_steady() {
                return Ok(Some(finding));
            }
        }
        Ok(Some(self.repeat(&original, |finding| !finding.is_steady())?).filter(Finding::is_steady))
    }

    /// Runs a failure once more, and if it is quick goes on until `is_known` or enough are done.
    fn repeat(
        &mut self,
        failure: &JudgedRun,
        is_known: fn(&Finding) -> bool,
    ) -> io::Result<Finding> {
        let until = self.spent + self.solution.times().repeat;
        let mut finding =
            Finding { failure: failure.clone(), is_smallest: true, runs: 1, failed: 1 };
        while let Some(again) = self.retry(&failure.boards)? {
            finding.failed += u32::from(again.is_like(failure));
            finding.runs += 1;
            if is_known(&finding) || finding.runs > MAX_REPEATS || self.spent >= until {
                break;
            }
        }
        Ok(finding)
    }

    /// With more patience than an experiment has, so that a near miss shows.
    fn retry(&mut self, boards: &[Board]) -> io::Result<Option<JudgedRun>> {
        let timeout = self.solution.timeout_for(boards).min(2 * self.patience(boards));
        self.run(boards, timeout, Mode::Usual)
    }
}
