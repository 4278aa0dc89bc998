//! Looking for a failure: tiny boards, then random ones, then every pattern at full size.
//!
//! The boards of a run depend only on the seed, the stage and the run's number. The clock decides
//! no more than how many runs a stage gets.

use std::io;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use super::{Failure, Stress, one_run};
use crate::generate::{Generator, Pattern};
use crate::judge::{Program, Setting, Verdict};
use crate::random::Random;
use crate::{Board, MAX_SIDE};

/// The cases in one submission to the judge, and the share of mines in its data.
const JUDGE_CASES: u32 = 20;
const JUDGE_DENSITIES: RangeInclusive<f64> = 0.17..=0.34;

/// How a search ended.
#[derive(Clone, Debug)]
pub enum Search {
    /// With a failure.
    Failed(Failure),
    /// Without one.
    Passed(Passed),
}

/// What a program got through.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Passed {
    /// The boards that it answered.
    pub boards: usize,
    /// The runs that they made.
    pub runs: usize,
    /// Its time for 20 full-size boards.
    pub submission_time: Duration,
    /// Whether that time was scaled up from fewer boards, because 20 would have taken too long.
    pub is_estimate: bool,
}

#[derive(Clone, Copy)]
enum Stage {
    Tiny,
    Random,
    Patterns,
}

/// Ends the search early, with either of its reasons.
enum Stop {
    Failed(Box<Failure>),
    Io(io::Error),
}

struct Searcher<'a, P, F> {
    stress: &'a mut Stress<P>,
    max_side: usize,
    start: Instant,
    passed: Passed,
    /// This stands for the time that the program takes to start.
    quickest_run: Duration,
    progress: F,
}

impl<P: Program> Stress<P> {
    /// Searches among boards of up to `max_side` for about `time`. Every stage gets one turn even
    /// if that takes longer. Before each run, `progress` hears the stage and the boards so far.
    pub fn search(
        &mut self,
        max_side: usize,
        time: Duration,
        progress: impl FnMut(&str, usize),
    ) -> io::Result<Search> {
        let (max_side, start) = (max_side.clamp(1, MAX_SIDE), Instant::now());
        let mut searcher = Searcher {
            stress: self,
            max_side,
            start,
            passed: Passed::default(),
            quickest_run: Duration::MAX,
            progress,
        };
        match searcher.all_stages(time) {
            Ok(()) => Ok(Search::Passed(searcher.passed)),
            Err(Stop::Failed(failure)) => Ok(Search::Failed(*failure)),
            Err(Stop::Io(error)) => Err(error),
        }
    }
}

impl<P: Program, F: FnMut(&str, usize)> Searcher<'_, P, F> {
    fn all_stages(&mut self, time: Duration) -> Result<(), Stop> {
        const FIRST_TURNS: u64 = 6;
        for (stage, share) in [(Stage::Tiny, 0.15), (Stage::Random, 0.35)] {
            for turn in 0..FIRST_TURNS {
                if turn == 0 || self.start.elapsed() < time.mul_f64(share) {
                    self.take_turn(stage, turn)?;
                }
            }
        }
        let mut longest_turn = self.take_turn(Stage::Patterns, 0)?;
        self.time_a_submission(longest_turn, time)?;

        // What time is left goes round the stages. Only random patterns are new the second time.
        longest_turn /= 2;
        for turn in FIRST_TURNS.. {
            for stage in [Stage::Tiny, Stage::Random, Stage::Patterns] {
                if self.start.elapsed() + self.quickest_run + longest_turn >= time {
                    return Ok(());
                }
                longest_turn = longest_turn.max(self.take_turn(stage, turn)?);
            }
        }
        Ok(())
    }

    /// Returns the time that the program took, less its start-up.
    fn take_turn(&mut self, stage: Stage, turn: u64) -> Result<Duration, Stop> {
        let mut random =
            Random::new(Random::new(self.stress.seed).next() ^ (turn << 2 | stage as u64));
        let full = self.max_side;
        let (name, boards) = match stage {
            Stage::Tiny => {
                let most = [5, 7, 9, 12][turn as usize % 4].min(full);
                ("tiny boards", mixed_boards(&mut random, most))
            }
            Stage::Random => {
                let most = [30, 70, 150, full][turn as usize % 4].min(full);
                ("random boards", mixed_boards(&mut random, most))
            }
            Stage::Patterns => {
                let patterns = if turn == 0 { Pattern::ALL } else { &[Pattern::Random; 2] };
                let made = |&pattern| board(&mut random, pattern, full..=full, 0.0..=0.3);
                ("full-size boards", patterns.iter().flat_map(made).collect())
            }
        };
        let (mut boards, mut time) = (boards.into_iter(), Duration::ZERO);
        while boards.len() > 0 {
            time += self.demand(name, &one_run(&mut boards))?.saturating_sub(self.quickest_run);
        }
        Ok(time)
    }

    /// Measures 20 boards like the judge's if there is time, and else scales up the patterns' time.
    fn time_a_submission(&mut self, pattern_time: Duration, time: Duration) -> Result<(), Stop> {
        let estimate = self.quickest_run + pattern_time * JUDGE_CASES / Pattern::ALL.len() as u32;
        self.passed.is_estimate =
            self.start.elapsed() + estimate > time || 4 * estimate > self.stress.timeout;
        self.passed.submission_time = estimate;
        if !self.passed.is_estimate {
            let (mut random, full) = (Random::new(self.stress.seed), self.max_side);
            let made = |_| board(&mut random, Pattern::Random, full..=full, JUDGE_DENSITIES);
            let boards: Vec<Board> = (0..JUDGE_CASES).flat_map(made).collect();
            self.passed.submission_time = self.demand("20 full-size boards", &boards)?;
        }
        Ok(())
    }

    /// One run that has to pass. Returns the time that it took.
    fn demand(&mut self, stage: &str, boards: &[Board]) -> Result<Duration, Stop> {
        (self.progress)(stage, self.passed.boards);
        let trial =
            self.stress.trial(boards, self.stress.timeout, Setting::Usual).map_err(Stop::Io)?;
        if trial.verdict != Verdict::Accepted {
            return Err(Stop::Failed(Box::new(trial)));
        }
        self.passed.boards += boards.len();
        self.passed.runs += 1;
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
    Generator::new(pattern, sides, densities, random.next()).ok()?.next()
}
