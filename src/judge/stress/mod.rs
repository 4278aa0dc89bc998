//! Stress testing: search for a failure, shrink it, confirm it, and name the mistake.

mod answers;
mod confirm;
mod endless;
mod experiments;
mod limits;
mod reading;
mod search;
mod shrink;
mod stack;
#[cfg(test)]
mod tests;

use std::io;
use std::time::{Duration, Instant};

use super::{Answers, Ending, Run, Verdict, signs};
use crate::judge::program::{Mode, Subject};
use crate::{Board, Format, input_text};
pub use confirm::Finding;
pub use search::{Passed, Search, Stage};

/// The most cases in one run: Google's limit on T.
const MAX_CASES: usize = 100;
/// The cells at which a run is full. Python needs about a second for them.
const FULL_CELLS: usize = 150_000;

/// An input on which the program failed.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The cases.
    pub boards: Vec<Board>,
    /// Their right answers.
    pub expected: Answers,
    /// What the program did.
    pub run: Run,
    /// What was wrong with that.
    pub verdict: Verdict,
    /// How long it was allowed to take.
    pub timeout: Duration,
}

impl Failure {
    /// Judges a run on these boards, which may also have passed.
    pub fn of(boards: &[Board], mut run: Run, format: Format, timeout: Duration) -> Self {
        let expected = Answers::to(boards);
        let mut verdict = Verdict::of(&run, &expected, format);
        let is_cut_short = run.ending == Ending::Finished && !verdict.answers_every_case();
        if is_cut_short && signs::has_dead_thread(&run.stderr) {
            run.ending = Ending::Crashed("exit status 0".into());
            verdict = Verdict::of(&run, &expected, format);
        }
        Self { boards: boards.to_vec(), expected, run, verdict, timeout }
    }

    /// Whether one bug could well be behind both.
    pub fn is_like(&self, other: &Self) -> bool {
        // What fills the memory on one board may run out of time first on another.
        let both_run_away = self.is_runaway() && other.is_runaway();
        // Debug output is a few lines on a small board, and a flood on a large one.
        let both_print_more = self.prints_more_than_answers() && other.prints_more_than_answers();
        let floods = [self, other].iter().any(|run| run.verdict == Verdict::Flooded);
        self.verdict.is_like(&other.verdict) || both_run_away || both_print_more && floods
    }

    /// Whether it printed more lines than there are cases, and did not crash or hang.
    pub fn prints_more_than_answers(&self) -> bool {
        let lines = || self.run.stdout.trim_ascii_end().split(|&byte| byte == b'\n').count();
        self.run.ending == Ending::Flooded
            || self.run.ending == Ending::Finished && lines() > self.boards.len()
    }

    /// Whether it ran out of time or memory.
    pub fn is_runaway(&self) -> bool {
        matches!(self.verdict, Verdict::TimedOut | Verdict::OverMemory)
    }
}

/// A program under stress. Every method fails only if the program cannot be run.
#[derive(Debug)]
pub struct Stress<P> {
    program: P,
    format: Format,
    timeout: Duration,
    small_timeout: Duration,
    deadline: Option<Instant>,
    seed: u64,
    /// The longest that a run on small boards has taken to pass or to go wrong by itself.
    slowest_small_run: Duration,
    /// Whether the failure that is being named is as small as it gets.
    is_shrunk: bool,
}

impl<P: Subject> Stress<P> {
    /// A test of a program that should print `format`, within `timeout` a run.
    pub fn new(program: P, format: Format, timeout: Duration, seed: u64) -> Self {
        Self {
            program,
            format,
            timeout,
            small_timeout: timeout,
            deadline: None,
            seed,
            slowest_small_run: Duration::ZERO,
            is_shrunk: true,
        }
    }

    /// Sets a shorter timeout for runs of at most 10,000 cells.
    pub fn small_timeout(self, timeout: Duration) -> Self {
        Self { small_timeout: timeout.min(self.timeout), ..self }
    }

    /// Sets a time after which shrinking, confirming and diagnosing run the program no more.
    /// They then make do with what they know.
    pub fn set_deadline(&mut self, deadline: Instant) {
        self.deadline = Some(deadline);
    }

    /// The program under test.
    pub fn program(&mut self) -> &mut P {
        &mut self.program
    }

    /// Runs the program on some boards, and returns the failure if there is one. It is an error if
    /// [`input_text`] has no form for them.
    pub fn try_boards(&mut self, boards: &[Board]) -> io::Result<Option<Failure>> {
        let trial = self.trial(boards, self.limit(boards), Mode::Usual)?;
        Ok(trial.filter(|trial| trial.verdict != Verdict::Accepted))
    }

    /// One run, which may also have passed. `None` if the program has no such experiment.
    fn trial(
        &mut self,
        boards: &[Board],
        timeout: Duration,
        mode: Mode,
    ) -> io::Result<Option<Failure>> {
        let input = input_text(boards).ok_or(io::ErrorKind::InvalidInput)?;
        let Some(seen) = self.program.run_in(mode, input.as_bytes(), timeout)? else {
            return Ok(None);
        };
        let trial = Failure::of(boards, seen, self.format, timeout);
        // A program that explodes is slow just below its limit too, which says nothing of start-up.
        let is_usual =
            mode == Mode::Usual && (self.deadline.is_none() || self.slowest_small_run.is_zero());
        if is_small(boards) && is_usual && !trial.is_runaway() {
            self.slowest_small_run = self.slowest_small_run.max(trial.run.time);
        }
        Ok(Some(trial))
    }

    /// A [trial](Self::trial) that ends by `until`. `None` if that cut it short.
    fn trial_by(
        &mut self,
        until: Option<Instant>,
        boards: &[Board],
        timeout: Duration,
        mode: Mode,
    ) -> io::Result<Option<Failure>> {
        let left =
            until.map_or(Duration::MAX, |until| until.saturating_duration_since(Instant::now()));
        if left.is_zero() || boards.is_empty() {
            return Ok(None);
        }
        let trial = self.trial(boards, timeout.min(left), mode)?;
        Ok(trial.filter(|trial| trial.verdict != Verdict::TimedOut || left >= timeout))
    }

    /// A run that is meant to show something, and so need not wait out a hang.
    fn experiment(&mut self, boards: &[Board], mode: Mode) -> io::Result<Option<Failure>> {
        self.trial_by(self.deadline, boards, self.patience(boards), mode)
    }

    /// The verdict, or `None` if the experiment could not be made.
    fn verdict(&mut self, boards: &[Board], mode: Mode) -> io::Result<Option<Verdict>> {
        Ok(self.experiment(boards, mode)?.map(|trial| trial.verdict))
    }

    fn answers_all(&mut self, boards: &[Board], mode: Mode) -> io::Result<bool> {
        Ok(self.verdict(boards, mode)?.is_some_and(|verdict| verdict.answers_every_case()))
    }

    fn limit(&self, boards: &[Board]) -> Duration {
        if is_small(boards) { self.small_timeout } else { self.timeout }
    }

    /// How long to wait in an experiment. On small boards, a long wait can only be a hang.
    fn patience(&self, boards: &[Board]) -> Duration {
        let short = (3 * self.slowest_small_run).max(Duration::from_secs(1));
        if is_small(boards) { short.min(self.small_timeout) } else { self.timeout }
    }
}

fn cells(boards: &[Board]) -> usize {
    boards.iter().map(Board::area).sum()
}

fn is_small(boards: &[Board]) -> bool {
    cells(boards) <= 10_000
}

fn longest_side(boards: &[Board]) -> usize {
    boards.iter().map(Board::width).max().unwrap_or(0)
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
