//! Mistakes that show in the answers, and in what a program prints beside them.

use std::io;

use super::{Found, named, nothing};
use popping_solver::generate::{Generator, Pattern};
use popping_solver::judge::{
    Answers, Comparison, Diagnosis, Ending, Evidence, JudgedRun, Mistake, PROBE, Verdict, fit,
    printing_mistake, printing_mistake_beside_wrong_answers, signs,
};
use popping_solver::{Board, Reader};

use crate::assess::tester::{MAX_CASES, Mode, Stress, Subject, is_small};

/// A failure that needs more cases than this is not taken apart case by case.
const MAX_LINKED_CASES: usize = 10;

/// The other boards that a program has to get right alone before its state is blamed.
const LONE_BOARDS: usize = 3;

const MAX_PROBE_RUNS: usize = 16;

impl<P: Subject> Stress<P> {
    /// Its output is written wrongly, or a solution with a mistake gives the very same numbers.
    pub(super) fn shows_in_answers(&mut self, failure: &JudgedRun) -> Found {
        if let Some(line) =
            signs::caught_exception(&failure.run).filter(|_| self.lacks_answers(failure))
        {
            return named(Mistake::CaughtException, Some(Evidence::Report(line)));
        }
        let mut printing = self.printing(failure);
        if printing.as_ref().is_some_and(|diagnosis| diagnosis.mistake == Mistake::NoOutput) {
            // Printing that stands inside a loop is silent on some boards, and repeats on others.
            let boards = Vec::from_iter(random_probes().take(13));
            printing =
                self.experiment(&boards, Mode::Usual)?.and_then(|trial| self.printing(&trial));
        }
        let fitted = match self.is_shrunk {
            true => self.fit_probes(failure)?,
            false => fit(&failure.boards, self.comparison(failure).given()),
        };
        Ok(printing.into_iter().chain(fitted).map(Into::into).collect())
    }

    /// It reports a bad index, and the answers before that are those of a step that wraps round.
    pub(super) fn wraps_and_falls_off(&mut self, failure: &JudgedRun) -> Found {
        if !is_small(&failure.boards) || signs::bad_index(&failure.run.stderr).is_none() {
            return nothing();
        }
        let fitted = self.fit_probes(failure)?.into_iter();
        Ok(fitted.filter(|found| found.mistake == Mistake::WrapsRound).map(Into::into).collect())
    }

    fn lacks_answers(&self, trial: &JudgedRun) -> bool {
        self.comparison(trial).given().len() < trial.boards.len()
    }

    fn printing(&self, trial: &JudgedRun) -> Option<Diagnosis> {
        let comparison = self.comparison(trial);
        let own =
            || printing_mistake_beside_wrong_answers(&trial.run.stdout, &comparison, self.format);
        let printing = printing_mistake(&trial.expected, &comparison).or_else(own)?;
        let other_lines = comparison.lines.saturating_sub(comparison.answers.len());
        let is_debug = other_lines > 0
            && matches!(printing.evidence, Evidence::Format(_) | Evidence::FormatToo(_));
        Some(if is_debug {
            Diagnosis::new(printing.mistake, Evidence::DebugOutput)
        } else {
            printing
        })
    }

    pub(super) fn comparison(&self, trial: &JudgedRun) -> Comparison {
        Comparison::of(&trial.expected, &trial.run.stdout, self.format)
    }

    /// The mistakes that give the program's answers on the failure and on 200 boards more.
    fn fit_probes(&mut self, failure: &JudgedRun) -> io::Result<Vec<Diagnosis>> {
        let mut rest = Vec::from_iter(
            Reader::new(PROBE.as_bytes()).flatten().chain(random_probes().take(MAX_CASES)),
        );
        if failure.run.ending != Ending::Finished {
            // It is the smallest boards that such a program crashes on.
            rest.reverse();
        }
        let (mut trials, mut fruitless) = (Vec::new(), 0);
        while trials.len() < MAX_PROBE_RUNS && fruitless < 3 {
            let boards = &rest[..rest.len().min(MAX_CASES)];
            let Some(trial) =
                self.trial_by(self.deadline, boards, self.small_timeout, Mode::Usual)?
            else {
                break;
            };
            // After a crash, it goes on past the board that caused it.
            let done = match trial.run.ending {
                Ending::Finished => boards.len(),
                Ending::Crashed(_) => boards.len().min(self.comparison(&trial).answers.len() + 1),
                _ => break,
            };
            fruitless = if done > 1 { 0 } else { fruitless + 1 };
            rest.drain(..done);
            trials.push(trial);
        }

        let (mut boards, mut answers, mut probed) = (Vec::new(), Answers::default(), 0);
        for trial in trials.iter().chain([failure]) {
            probed = answers.len();
            let comparison = self.comparison(trial);
            let given = comparison.given();
            for (board, answer) in
                (1..).zip(&trial.boards).filter_map(|(case, board)| Some((board, given.get(case)?)))
            {
                boards.push(board.clone());
                answers.set(boards.len() as u64, answer);
            }
        }
        let mut fitted = fit(&boards, &answers);
        for diagnosis in &mut fitted {
            // The failure only has to agree, and is left out of the number that is reported.
            if let Evidence::SameAnswers(fit) = &mut diagnosis.evidence {
                fit.boards = fit.boards.min(probed.max(1));
            }
        }
        Ok(fitted)
    }

    /// The cases fail together, and each passes alone. So do some others.
    pub(super) fn keeps_state(&mut self, failure: &JudgedRun) -> Found {
        if failure.boards.len() > MAX_LINKED_CASES
            || self.printing(failure).is_some() && failure.run.ending == Ending::Finished
        {
            return nothing();
        }
        for board in failure.boards.chunks(1) {
            if self.verdict(board, Mode::Usual)? != Some(Verdict::Accepted) {
                return nothing();
            }
        }
        // A bug that reads a stale value can first show after another case. No reset cures that.
        for board in random_probes().take(LONE_BOARDS) {
            if matches!(self.verdict(&[board], Mode::Usual)?, Some(Verdict::WrongAnswer(_))) {
                return nothing();
            }
        }
        named(Mistake::KeepsState, Some(Evidence::PassesAlone))
    }

    /// It reports the index, or a build with checks does.
    pub(super) fn leaves_array(&mut self, failure: &JudgedRun) -> Found {
        let printed =
            || signs::bad_index(&failure.run.stdout).filter(|_| self.lacks_answers(failure));
        let line = match signs::bad_index(&failure.run.stderr).or_else(printed) {
            Some(line) if !failure.verdict.answers_every_case() => {
                return named(Mistake::OutOfBounds, Some(Evidence::Report(line)));
            }
            _ => signs::bad_index(&self.checked_report(&failure.boards)?),
        };
        // Many programs read past an edge and come to no harm, so for a wrong answer the bad index
        // must be what sets its board apart from one that is answered rightly.
        if line.is_some() && failure.run.ending == Ending::Finished {
            let boards = Vec::from_iter(random_probes().take(MAX_CASES));
            let Some(trial) =
                self.trial_by(self.deadline, &boards, self.small_timeout, Mode::Usual)?
            else {
                return nothing();
            };
            let given = self.comparison(&trial).answers;
            let mut right =
                (1..).zip(boards).filter(|&(case, _)| given.get(case) == trial.expected.get(case));
            let Some((_, board)) = right.next() else { return nothing() };
            if !self.checked_report(&[board])?.is_empty() {
                return nothing();
            }
        }
        named(Mistake::OutOfBounds, line.map(Evidence::Report))
    }

    /// What a build with checks says on standard error, if it stops.
    pub(super) fn checked_report(&mut self, boards: &[Board]) -> io::Result<Vec<u8>> {
        let trial = self.trial_by(self.deadline, boards, self.timeout, Mode::Checked)?;
        let crash = trial.filter(|trial| matches!(trial.run.ending, Ending::Crashed(_)));
        Ok(crash.map(|trial| trial.run.stderr).unwrap_or_default())
    }
}

pub(super) fn random_probes() -> impl Iterator<Item = Board> {
    Generator::new(Pattern::Random, 5..=16, 0.06..=0.24, 1868).into_iter().flatten()
}
