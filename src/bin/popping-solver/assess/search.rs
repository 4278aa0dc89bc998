//! Looking for a failure: tiny boards, then random ones, then every pattern at full size.
//!
//! The boards of a run depend only on the seed, the stage and the run's number. The program's
//! processor time decides how many runs a stage gets, and the clock only how long spare time is used.

use std::io;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use popping_solver::generate::{Generator, Pattern, like_sample};
use popping_solver::judge::{JudgedRun, Verdict};
use popping_solver::random::Random;
use popping_solver::{Board, MAX_SIDE};

use super::boards::{is_small, longest_side, one_run};
use super::score::Score;
use super::solution::Mode;
use super::tester::Tester;
use crate::system::suspension;

/// How a search ended.
#[derive(Clone, Debug)]
pub(super) enum Search {
    /// With a failure.
    Failed(JudgedRun),
    /// Without one.
    Passed(Passed),
}

/// What a program got through.
#[derive(Clone, Debug, Default)]
pub struct Passed {
    /// The boards that it answered.
    pub boards: usize,
    /// The runs that they made.
    pub runs: usize,
    /// Its time for 20 boards shaped like the judge's sample.
    pub submission_time: Duration,
    /// How it did on them, if they were run.
    pub score: Option<Score>,
    /// Whether that run was stopped or never began, so that its time is only a lower bound.
    pub is_estimate: bool,
    /// Whether it answered every pattern at full size.
    pub is_complete: bool,
    /// The side of the largest board that it answered.
    pub largest_side: usize,
    /// The most memory that it held in any run, in bytes.
    pub peak_memory: Option<u64>,
}

/// What a search is trying.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Boards that fit in a glance.
    Tiny,
    /// Random boards of any size.
    Random,
    /// Every pattern, at full size.
    Patterns,
    /// 20 boards shaped like the judge's sample, which are timed.
    Submission,
}

impl Stage {
    /// The boards of each run in one of its turns.
    pub fn runs(self, max_side: usize, seed: u64, turn: u64) -> Vec<Vec<Board>> {
        let mut random = Random::new(Random::new(seed).next_word() ^ (turn << 2 | self as u64));
        let in_turn = |sides: [usize; 4]| sides[turn as usize % 4].min(max_side);
        let boards = match self {
            Self::Tiny => mixed_boards(&mut random, in_turn([5, 7, 9, 12])),
            Self::Random => mixed_boards(&mut random, in_turn([30, 70, 150, max_side])),
            Self::Patterns => {
                let patterns = if turn == 0 { Pattern::ALL } else { &[Pattern::Random; 2] };
                let made = |&pattern| board(&mut random, pattern, max_side..=max_side, 0.0..=0.3);
                patterns.iter().flat_map(made).collect()
            }
            Self::Submission => return vec![like_sample(max_side, seed)],
        };
        let mut boards = boards.into_iter();
        std::iter::from_fn(|| (boards.len() > 0).then(|| one_run(&mut boards))).collect()
    }
}

/// Ends the search early.
enum Stop {
    Failed(Box<JudgedRun>),
    Io(io::Error),
    OutOfTime,
}

struct Searcher<'t, 'a, F> {
    tester: &'t mut Tester<'a>,
    max_side: usize,
    start: Instant,
    bound: Duration,
    passed: Passed,
    /// This stands for the time that the program takes to start.
    quickest_run: Duration,
    progress: F,
}

impl Tester<'_> {
    /// Searches among boards of up to `max_side` for about `time`. Every stage gets one turn, unless
    /// that takes longer than `bound`. Before each run, `progress` hears the stage and the boards so
    /// far.
    pub fn search(
        &mut self,
        max_side: usize,
        time: Duration,
        bound: Duration,
        progress: impl FnMut(Stage, usize),
    ) -> io::Result<Search> {
        let mut searcher = Searcher {
            tester: self,
            max_side: max_side.clamp(1, MAX_SIDE),
            start: suspension::now(),
            bound,
            passed: Passed { is_estimate: true, ..Passed::default() },
            quickest_run: Duration::MAX,
            progress,
        };
        match searcher.all_stages(time) {
            Ok(()) | Err(Stop::OutOfTime) => Ok(Search::Passed(searcher.passed)),
            Err(Stop::Failed(failure)) => Ok(Search::Failed(*failure)),
            Err(Stop::Io(error)) => Err(error),
        }
    }
}

impl<F: FnMut(Stage, usize)> Searcher<'_, '_, F> {
    fn all_stages(&mut self, time: Duration) -> Result<(), Stop> {
        const FIRST_TURNS: u64 = 6;
        for (stage, share) in [(Stage::Tiny, 0.06), (Stage::Random, 0.15)] {
            for turn in 0..FIRST_TURNS {
                if turn == 0 || self.tester.spent < time.mul_f64(share) {
                    self.take_turn(stage, turn)?;
                }
            }
        }
        let mut longest_turn = self.take_turn(Stage::Patterns, 0)?;
        self.passed.is_complete = true;
        self.take_turn(Stage::Submission, 0)?;

        // What time is left goes round the stages. Only random patterns are new the second time.
        longest_turn /= 2;
        for turn in FIRST_TURNS.. {
            for stage in [Stage::Tiny, Stage::Random, Stage::Patterns] {
                let used = suspension::since(self.start).max(self.tester.spent);
                if used + self.quickest_run + longest_turn >= time {
                    return Ok(());
                }
                longest_turn = longest_turn.max(self.take_turn(stage, turn)?);
            }
        }
        Ok(())
    }

    /// Returns the time that the program took, less its start-up.
    fn take_turn(&mut self, stage: Stage, turn: u64) -> Result<Duration, Stop> {
        let mut time = Duration::ZERO;
        for boards in stage.runs(self.max_side, self.tester.seed, turn) {
            time += self.run_that_must_pass(stage, &boards)?.saturating_sub(self.quickest_run);
        }
        Ok(time)
    }

    /// Returns the time that it took.
    fn run_that_must_pass(&mut self, stage: Stage, boards: &[Board]) -> Result<Duration, Stop> {
        let least = if self.passed.runs == 0 {
            self.tester.solution.times().first_run
        } else {
            Duration::ZERO
        };
        let left = self.bound.saturating_sub(self.tester.spent).max(least);
        let limit = self.tester.solution.timeout_for(boards);
        if left.is_zero() {
            return Err(Stop::OutOfTime);
        }
        (self.progress)(stage, self.passed.boards);
        let trial = self
            .tester
            .run(boards, limit.min(left), Mode::Usual)
            .map_err(Stop::Io)?
            .ok_or(Stop::OutOfTime)?;
        let is_stopped = trial.verdict == Verdict::TimedOut && !trial.run.only_waited;
        if stage == Stage::Submission {
            self.passed.submission_time = trial.run.time;
            self.passed.is_estimate = is_stopped;
            self.passed.score = Some(self.tester.solution.score(&trial));
        }
        // A run that the bound cut short shows nothing, unless only a hang takes that long.
        let is_hang = is_small(boards) && left >= self.tester.patience(boards);
        if is_stopped && (stage == Stage::Submission || left < limit && !is_hang) {
            return Err(Stop::OutOfTime);
        } else if trial.verdict != Verdict::Accepted {
            return Err(Stop::Failed(Box::new(trial)));
        }
        if is_small(boards) {
            self.tester.solution.measure(trial.run.time);
        }
        self.passed.boards += boards.len();
        self.passed.runs += 1;
        self.passed.largest_side = self.passed.largest_side.max(longest_side(boards));
        self.passed.peak_memory = self.passed.peak_memory.max(trial.run.peak_memory);
        self.quickest_run = self.quickest_run.min(trial.run.time);
        Ok(trial.run.time)
    }
}

/// One run of boards of any side up to `max_side`: mostly sparse, some dense, some patterns.
pub(super) fn mixed_boards(random: &mut Random, max_side: usize) -> Vec<Board> {
    let made = || {
        let (pattern, densities) = match random.below(10) {
            0 => (Pattern::ALL[random.between(0, Pattern::ALL.len() - 1)], 0.0..=1.0),
            1 => (Pattern::Random, 0.3..=1.0),
            _ => (Pattern::Random, 0.0..=0.3),
        };
        board(random, pattern, 1..=max_side, densities)
    };
    one_run(&mut std::iter::from_fn(made))
}

fn board(
    random: &mut Random,
    pattern: Pattern,
    sides: RangeInclusive<usize>,
    densities: RangeInclusive<f64>,
) -> Option<Board> {
    Generator::new(pattern, sides, densities, random.next_word()).ok()?.next()
}
