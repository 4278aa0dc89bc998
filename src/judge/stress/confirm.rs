//! Making sure that a shrunk failure is a real one, and finding out whether it is steady.

use std::io;
use std::time::{Duration, Instant};

use super::{Failure, Stress};
use crate::judge::{Program, Verdict};

/// A quick failure is repeated this often, to see whether it is steady.
const MAX_REPEATS: u32 = 12;
const REPEAT_TIME: Duration = Duration::from_secs(1);
/// From this side on, a crash may come from running out of stack or memory.
const LARGE_SIDE: usize = 20;

/// A failure, and how reliably it happens.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// The smallest failure that was found.
    pub failure: Failure,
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

impl<P: Program> Stress<P> {
    /// Shrinks a failure for at most `budget`, and then runs the result again to confirm it.
    /// `progress` hears of each smaller failure.
    pub fn reduce(
        &mut self,
        failure: Failure,
        budget: Duration,
        mut progress: impl FnMut(&Failure),
    ) -> io::Result<Finding> {
        // What never comes back cannot be shrunk. For a time-out, finding that out takes too long.
        if failure.verdict != Verdict::TimedOut {
            let first = self.repeat(&failure, |finding| finding.failed > 1)?;
            if first.failed == 1 {
                return Ok(first);
            }
        }
        let mut larger = Vec::new();
        let smallest = self.shrink(failure, budget, |before, after| {
            progress(after);
            larger.push(before);
        })?;
        let finding = self.repeat(&smallest, |_| false)?;

        // Right at a limit of stack or time, chance decides. A little above it, nothing does.
        let is_large = smallest.boards.iter().any(|board| board.width() >= LARGE_SIDE);
        let steps_back: &[usize] = match smallest.verdict {
            _ if finding.is_steady() => &[],
            Verdict::Crashed { .. } if is_large => &[1, 2, 4, 8, 16, usize::MAX],
            Verdict::TimedOut => &[2, usize::MAX],
            _ => &[],
        };
        let mut earlier: Vec<usize> =
            steps_back.iter().map(|&steps| larger.len().saturating_sub(steps)).collect();
        earlier.dedup();
        for failure in earlier.into_iter().filter_map(|index| larger.get(index)) {
            let finding = self.repeat(failure, |finding| !finding.is_steady())?;
            if finding.is_steady() {
                return Ok(finding);
            }
        }
        Ok(finding)
    }

    /// Runs a failure once more, and if it is quick goes on until `is_known` or enough are done.
    fn repeat(&mut self, failure: &Failure, is_known: fn(&Finding) -> bool) -> io::Result<Finding> {
        let (start, mut finding) =
            (Instant::now(), Finding { failure: failure.clone(), runs: 1, failed: 1 });
        loop {
            let again = self.try_boards(&failure.boards)?;
            finding.failed +=
                u32::from(again.is_some_and(|again| again.verdict.is_like(&failure.verdict)));
            finding.runs += 1;
            if is_known(&finding) || finding.runs > MAX_REPEATS || start.elapsed() >= REPEAT_TIME {
                return Ok(finding);
            }
        }
    }
}
