//! A program under test: its runs, and the time that they have taken.

use std::io;
use std::time::Duration;

use popping_solver::Board;
use popping_solver::judge::{JudgedRun, Verdict};

use super::boards::is_small;
use super::solution::{Mode, Solution};
use super::times::LEAST_PATIENCE;
use crate::exec::RUN_COST;

/// Every method fails only if the program cannot be run.
pub(super) struct Tester<'a> {
    pub solution: Solution<'a>,
    pub seed: u64,
    /// The processor time of all runs so far.
    pub spent: Duration,
    /// Whether an experiment was stopped by a `--timeout` that is shorter than our own patience.
    pub was_cut_short: bool,
}

impl<'a> Tester<'a> {
    pub fn new(solution: Solution<'a>, seed: u64) -> Self {
        Self { solution, seed, spent: Duration::ZERO, was_cut_short: false }
    }

    /// `None` if there are no boards, or the program cannot be run in this mode.
    pub fn run(
        &mut self,
        boards: &[Board],
        timeout: Duration,
        mode: Mode,
    ) -> io::Result<Option<JudgedRun>> {
        if boards.is_empty() {
            return Ok(None);
        }
        let Some(judged) = self.solution.judge_in(mode, boards, timeout)? else { return Ok(None) };
        // Waiting uses no processor time, and has to count all the same.
        self.spent += RUN_COST + if judged.run.only_waited { timeout } else { judged.run.time };
        if self.solution.measured().is_zero() && is_small(boards) && !judged.is_runaway() {
            self.solution.measure(judged.run.time);
        }
        Ok(Some(judged))
    }

    /// A run that is meant to show something, and so need not wait out a hang.
    pub fn experiment(&mut self, boards: &[Board], mode: Mode) -> io::Result<Option<JudgedRun>> {
        let patience = self.patience(boards);
        let judged = self.run(boards, patience, mode)?;
        let timed_out = judged.as_ref().is_some_and(|judged| judged.verdict == Verdict::TimedOut);
        self.was_cut_short |= timed_out && patience < LEAST_PATIENCE;
        Ok(judged)
    }

    /// The verdict, or `None` if the experiment cannot be made.
    pub fn verdict(&mut self, boards: &[Board], mode: Mode) -> io::Result<Option<Verdict>> {
        Ok(self.experiment(boards, mode)?.map(|judged| judged.verdict))
    }

    pub fn answers_all(&mut self, boards: &[Board], mode: Mode) -> io::Result<bool> {
        Ok(self.verdict(boards, mode)?.is_some_and(|verdict| verdict.answers_every_case()))
    }

    /// `None` if the run did not tell, since it ran out of time or cannot be made.
    pub fn passes(&mut self, boards: &[Board], mode: Mode) -> io::Result<Option<bool>> {
        Ok(match self.verdict(boards, mode)? {
            None | Some(Verdict::TimedOut) => None,
            Some(verdict) => Some(verdict == Verdict::Accepted),
        })
    }

    /// How long to wait in an experiment.
    pub fn patience(&self, boards: &[Board]) -> Duration {
        let times = self.solution.times();
        if is_small(boards) { times.experiment } else { times.run }
    }
}
