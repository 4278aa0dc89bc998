//! Stress testing: search for a failure, shrink it, confirm it, and name the mistake.

use std::io;
use std::time::{Duration, Instant};

use popping_solver::judge::{JudgedRun, PlacedMistake, Run, Verdict};
use popping_solver::{Board, Format, input_text};

/// What [`Stress`] tests.
pub trait Subject {
    /// Runs it once. An error means that it could not be run at all, and `None` that it cannot be
    /// run in this mode.
    fn run_in(&mut self, mode: Mode, input: &[u8], timeout: Duration) -> io::Result<Option<Run>>;

    /// Makes an experiment that needs its source, if it has one.
    fn inspect(&mut self, _: Inspection, _: &JudgedRun) -> io::Result<Option<PlacedMistake>> {
        Ok(None)
    }
}

/// What an edited copy of a source can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inspection {
    /// Whether the end of a function is reached that has no `return`.
    MissingReturn,
    /// Whether another way of reading cures the failure.
    Misreading,
    /// Which loop still turns after millions of steps.
    EndlessLoop,
    /// How it compares with a plain BFS, and where its time goes.
    Slowness,
}

/// The circumstances of a run. All but the usual ones are experiments that expose a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// As on the judge.
    Usual,
    /// With a stack that is deep enough for any flood.
    LargeStack,
    /// In a scratch folder, with the input in `input.txt` and nothing on standard input.
    InputInFile,
    /// Built with checks on every index.
    Checked,
}

/// The most cases in one run: Google's limit on T.
pub(super) const MAX_CASES: usize = 100;
/// The cells at which a run is full. Python needs about a second for them.
const FULL_CELLS: usize = 150_000;

/// A program under stress. Every method fails only if the program cannot be run.
#[derive(Debug)]
pub struct Stress<P> {
    pub(super) program: P,
    pub(super) format: Format,
    pub(super) timeout: Duration,
    pub(super) small_timeout: Duration,
    pub(super) deadline: Option<Instant>,
    pub(super) seed: u64,
    /// The longest that a run on small boards has taken to pass or to go wrong by itself.
    slowest_small_run: Duration,
    /// Whether the failure that is being named is as small as it gets.
    pub(super) is_shrunk: bool,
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
    pub fn try_boards(&mut self, boards: &[Board]) -> io::Result<Option<JudgedRun>> {
        let trial = self.trial(boards, self.limit(boards), Mode::Usual)?;
        Ok(trial.filter(|trial| trial.verdict != Verdict::Accepted))
    }

    /// One run, which may also have passed. `None` if the program has no such experiment.
    pub(super) fn trial(
        &mut self,
        boards: &[Board],
        timeout: Duration,
        mode: Mode,
    ) -> io::Result<Option<JudgedRun>> {
        let input = input_text(boards).ok_or(io::ErrorKind::InvalidInput)?;
        let Some(seen) = self.program.run_in(mode, input.as_bytes(), timeout)? else {
            return Ok(None);
        };
        let trial = JudgedRun::of(boards, seen, self.format, timeout);
        // A program that explodes is slow just below its limit too, which says nothing of start-up.
        let is_usual =
            mode == Mode::Usual && (self.deadline.is_none() || self.slowest_small_run.is_zero());
        if is_small(boards) && is_usual && !trial.is_runaway() {
            self.slowest_small_run = self.slowest_small_run.max(trial.run.time);
        }
        Ok(Some(trial))
    }

    /// A [trial](Self::trial) that ends by `until`. `None` if that cut it short.
    pub(super) fn trial_by(
        &mut self,
        until: Option<Instant>,
        boards: &[Board],
        timeout: Duration,
        mode: Mode,
    ) -> io::Result<Option<JudgedRun>> {
        let left =
            until.map_or(Duration::MAX, |until| until.saturating_duration_since(Instant::now()));
        if left.is_zero() || boards.is_empty() {
            return Ok(None);
        }
        let trial = self.trial(boards, timeout.min(left), mode)?;
        Ok(trial.filter(|trial| trial.verdict != Verdict::TimedOut || left >= timeout))
    }

    /// A run that is meant to show something, and so need not wait out a hang.
    pub(super) fn experiment(
        &mut self,
        boards: &[Board],
        mode: Mode,
    ) -> io::Result<Option<JudgedRun>> {
        self.trial_by(self.deadline, boards, self.patience(boards), mode)
    }

    /// The verdict, or `None` if the experiment could not be made.
    pub(super) fn verdict(&mut self, boards: &[Board], mode: Mode) -> io::Result<Option<Verdict>> {
        Ok(self.experiment(boards, mode)?.map(|trial| trial.verdict))
    }

    pub(super) fn answers_all(&mut self, boards: &[Board], mode: Mode) -> io::Result<bool> {
        Ok(self.verdict(boards, mode)?.is_some_and(|verdict| verdict.answers_every_case()))
    }

    pub(super) fn limit(&self, boards: &[Board]) -> Duration {
        if is_small(boards) { self.small_timeout } else { self.timeout }
    }

    /// How long to wait in an experiment. On small boards, a long wait can only be a hang.
    pub(super) fn patience(&self, boards: &[Board]) -> Duration {
        let short = (3 * self.slowest_small_run).max(Duration::from_secs(1));
        if is_small(boards) { short.min(self.small_timeout) } else { self.timeout }
    }
}

pub(super) fn cells(boards: &[Board]) -> usize {
    boards.iter().map(Board::area).sum()
}

pub(super) fn is_small(boards: &[Board]) -> bool {
    cells(boards) <= 10_000
}

pub(super) fn longest_side(boards: &[Board]) -> usize {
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
