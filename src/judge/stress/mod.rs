//! Stress testing: search for a failure, shrink it, confirm it, and name the mistake.

mod confirm;
mod diagnose;
mod search;
mod shrink;
#[cfg(test)]
mod tests;
mod wrong_algorithms;

use std::io;
use std::time::Duration;

use super::{Answers, Program, Run, Setting, Verdict, clean_input};
use crate::{Board, Counter, Format};
pub use confirm::Finding;
pub use diagnose::Mistake;
pub use search::{Passed, Search};

/// The most cases in one run: Google's limit on T.
const MAX_CASES: usize = 100;
/// The cells at which a run is full. Python needs about a second for them.
const FULL_CELLS: usize = 150_000;

/// An input on which the program failed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// The cases.
    pub boards: Vec<Board>,
    /// Their right answers.
    pub expected: Answers,
    /// What the program did.
    pub run: Run,
    /// What was wrong with that.
    pub verdict: Verdict,
}

/// A program under stress. Every method fails only if the program cannot be run.
#[derive(Debug)]
pub struct Stress<P> {
    program: P,
    format: Format,
    timeout: Duration,
    seed: u64,
    /// The longest that a run on small boards has taken to end by itself: mostly start-up.
    slowest_small_run: Duration,
}

impl<P: Program> Stress<P> {
    /// A test of a program that should print `format`, within `timeout` a run.
    pub fn new(program: P, format: Format, timeout: Duration, seed: u64) -> Self {
        Self { program, format, timeout, seed, slowest_small_run: Duration::ZERO }
    }

    /// Runs the program on square boards, and returns the failure if there is one.
    pub fn try_boards(&mut self, boards: &[Board]) -> io::Result<Option<Failure>> {
        let trial = self.trial(boards, self.timeout, Setting::Usual)?;
        Ok((trial.verdict != Verdict::Accepted).then_some(trial))
    }

    /// One run, which may also have passed.
    fn trial(
        &mut self,
        boards: &[Board],
        timeout: Duration,
        setting: Setting,
    ) -> io::Result<Failure> {
        let mut counter = Counter::new();
        let expected: Answers = boards.iter().map(|board| counter.count(board).total()).collect();
        let run = self.program.run(clean_input(boards).as_bytes(), timeout, setting)?;
        let verdict = Verdict::of(&run, &expected, self.format);
        if is_small(boards) && verdict != Verdict::TimedOut {
            self.slowest_small_run = self.slowest_small_run.max(run.time);
        }
        Ok(Failure { boards: boards.to_vec(), expected, run, verdict })
    }

    /// How long to wait in an experiment. On small boards, a long wait can only be a hang.
    fn patience(&self, boards: &[Board]) -> Duration {
        let short = (3 * self.slowest_small_run).max(Duration::from_secs(1));
        if is_small(boards) { short.min(self.timeout) } else { self.timeout }
    }
}

fn cells(boards: &[Board]) -> usize {
    boards.iter().map(Board::area).sum()
}

fn is_small(boards: &[Board]) -> bool {
    cells(boards) <= 10_000
}

/// As many of the next boards as make one run.
fn one_run(boards: &mut impl Iterator<Item = Board>) -> Vec<Board> {
    let mut run = Vec::new();
    while run.len() < MAX_CASES && cells(&run) < FULL_CELLS {
        let Some(board) = boards.next() else { break };
        run.push(board);
    }
    run
}
