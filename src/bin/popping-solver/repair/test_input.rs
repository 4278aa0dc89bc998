//! The inputs on which candidates are tried, and how an output is scored.

use std::time::Duration;

use popping_solver::generate::{Generator, Pattern};
use popping_solver::judge::{Answers, Comparison, Mistake, usual_mistakes};
use popping_solver::{Board, Format, input_text};

use crate::exec::Trial;

/// What a case earns. Each step up is progress, so that one of two bugs can be mended first.
const ANSWERED: u8 = 1;
const RIGHT: u8 = 4;
const EXACT: u8 = 5;

/// One input.
pub struct TestInput {
    pub boards: Vec<Board>,
    pub input: String,
    expected: Answers,
    lines: Vec<String>,
}

/// What each case earned, and last what ending properly did.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Score(Vec<u8>);

impl TestInput {
    pub fn new(boards: Vec<Board>, format: Format) -> Self {
        let expected = Answers::to(&boards);
        Self {
            input: input_text(&boards),
            lines: expected.lines(format).collect(),
            expected,
            boards,
        }
    }

    /// Boards of up to `side` in no order of size, and one of each pattern. None of these seeds is
    /// one that a confirmation uses.
    pub fn of_random(count: usize, side: usize, format: Format) -> Self {
        let made = |pattern, sides, densities, seed| {
            Generator::new(pattern, sides, densities, seed).into_iter().flatten()
        };
        let mut boards =
            Vec::from_iter(made(Pattern::Random, 2..=side, 0.04..=0.3, count as u64).take(count));
        boards.extend(made(Pattern::Random, 1..=3, 0.0..=0.9, count as u64).take(count / 4));
        boards.extend(
            Pattern::ALL
                .iter()
                .flat_map(|&pattern| made(pattern, side - 1..=side, 0.1..=0.1, 1).next()),
        );
        boards.extend(
            [Pattern::Empty, Pattern::Full]
                .into_iter()
                .flat_map(|pattern| made(pattern, 1..=1, 0.0..=0.0, 1).next()),
        );
        Self::new(boards, format)
    }

    /// The lines that the judge would take if the numbers in this output were right. `None` unless it
    /// answers every case.
    pub fn lines_with_numbers_of(&self, output: &str, format: Format) -> Option<Vec<String>> {
        let given = Comparison::read(&self.expected, output.as_bytes(), Format::Swea).ok()?.answers;
        (given.len() == self.boards.len()).then(|| given.lines(format).collect())
    }

    pub fn cells(&self) -> u64 {
        self.boards.iter().map(|board| board.area() as u64).sum()
    }

    /// Enough for the answers with some debug output between them.
    pub fn output_bytes(&self) -> usize {
        1024 + 256 * self.boards.len()
    }

    /// After this long, a trial is stuck where no probe counts.
    pub fn patience(&self) -> Duration {
        Duration::from_millis(700 + self.cells() / 20)
    }

    fn answers_of(&self, trial: &Trial) -> Answers {
        let comparison = Comparison::read(&self.expected, trial.output.as_bytes(), Format::Swea);
        comparison.map(|comparison| comparison.answers).unwrap_or_default()
    }

    /// The usual mistakes, each of which alone would give a trial's very answers.
    pub fn mistakes_in(&self, trial: &Trial) -> Vec<Mistake> {
        usual_mistakes(&self.boards, &self.answers_of(trial))
    }

    pub fn score(&self, trial: &Trial) -> Score {
        let mut points = vec![RIGHT; self.boards.len()];
        for difference in self.expected.differing(&self.answers_of(trial)) {
            if let Some(point) =
                (difference.case as usize).checked_sub(1).and_then(|index| points.get_mut(index))
            {
                *point = if difference.actual.is_some() { ANSWERED } else { 0 };
            }
        }
        let printed = Vec::from_iter(trial.output.trim_end().lines().map(str::trim_end));
        for (index, point) in points.iter_mut().enumerate() {
            if printed.get(index).is_some_and(|line| *line == self.lines[index]) {
                *point = EXACT;
            }
        }
        points.push(if trial.is_finished && printed.len() == self.lines.len() {
            EXACT
        } else {
            u8::from(trial.is_finished)
        });
        Score(points)
    }
}

impl Score {
    pub fn is_perfect(&self) -> bool {
        !self.0.is_empty() && self.0.iter().all(|&point| point == EXACT)
    }

    pub fn is_exact(&self, case: usize) -> bool {
        self.0.get(case) == Some(&EXACT)
    }

    pub fn has_answers(&self) -> bool {
        self.0.iter().rev().skip(1).any(|&point| point >= ANSWERED)
    }

    pub fn total(&self) -> u32 {
        self.0.iter().copied().map(u32::from).sum()
    }

    /// The share of the way from another score to a perfect one that this has gone.
    pub fn gain_over(&self, base: &Self) -> f64 {
        let most = u32::from(EXACT) * self.0.len() as u32;
        (f64::from(self.total()) - f64::from(base.total()))
            / f64::from(most.saturating_sub(base.total()).max(1))
    }

    /// The cases that were right in another score, and are not in this.
    pub fn losses_from(&self, base: &Self) -> usize {
        self.0.iter().zip(&base.0).filter(|&(&new, &old)| old >= RIGHT && new < RIGHT).count()
    }
}
