//! Naming the mistake. Each name rests on an experiment that could have come out otherwise.

use std::io;
use std::time::{Duration, Instant};

use super::{Failure, MAX_CASES, Stress, is_small};
use crate::generate::{Generator, Pattern};
use crate::judge::printing::printing_mistake;
use crate::judge::program::{Mode, Subject};
use crate::judge::{
    Answers, Comparison, Diagnosis, Ending, Evidence, Mistake, PROBE, Verdict, fit, signs,
};
use crate::{Board, Reader};

/// A failure that needs more cases than this is not taken apart case by case.
const MAX_LINKED_CASES: usize = 10;

/// The other boards that a program has to get right alone before its state is blamed.
const LONE_BOARDS: usize = 3;

const MAX_PROBE_RUNS: usize = 16;

pub(super) type Named = io::Result<Option<Diagnosis>>;

pub(super) fn named(mistake: Mistake, evidence: Option<Evidence>) -> Named {
    Ok(evidence.map(|evidence| Diagnosis::new(mistake, evidence)))
}

impl<P: Subject> Stress<P> {
    /// The mistakes that explain a steady failure, as far as there is evidence.
    pub fn investigate(&mut self, failure: &Failure) -> io::Result<Vec<Diagnosis>> {
        let mut found = Vec::from_iter(self.reads_elsewhere(failure)?);
        found.extend(failure.facts.diagnosis());
        if found.is_empty() {
            found.extend(self.expects_other_layout(failure)?);
        }
        if found.is_empty() {
            found.extend(self.has_case_limit(failure)?);
        }
        if found.is_empty() && failure.run.ending == Ending::Finished {
            found = self.read_answers(failure)?;
        } else if found.is_empty()
            && is_small(&failure.boards)
            && signs::bad_index(&failure.run.stderr).is_some()
        {
            // An index that wraps round can go on until it falls off the other end.
            found = self.fit_probes(failure)?;
            found.retain(|diagnosis| diagnosis.mistake == Mistake::WrapsRound);
        }
        let experiments = [
            Self::overflows_stack,
            Self::explodes,
            Self::hangs,
            Self::is_too_small,
            Self::keeps_state,
            Self::leaves_array,
        ];
        for experiment in experiments {
            if found.is_empty() {
                found.extend(experiment(self, failure)?);
            }
        }
        Ok(found)
    }

    /// The mistakes behind a failure on the user's own input, in no more time than `budget`.
    ///
    /// A full list of answers speaks for itself. What a crash reports is often only an effect, so
    /// that is shrunk and investigated. For a runaway there is no time.
    #[doc(hidden)]
    pub fn explain(&mut self, failure: &Failure, budget: Duration) -> io::Result<Vec<Diagnosis>> {
        if failure.verdict.answers_every_case() || failure.is_runaway() {
            let comparison = self.comparison(failure);
            let printing = printing_mistake(&failure.expected, &comparison)
                .filter(|_| failure.run.ending == Ending::Finished);
            return Ok(printing
                .into_iter()
                .chain(fit(&failure.boards, comparison.given()))
                .collect());
        }
        self.set_deadline(Instant::now() + budget);
        let smallest = self.shrink(failure.clone(), budget / 2, |_| {})?;
        self.investigate(&smallest)
    }

    /// The verdict, or `None` if the experiment could not be made.
    pub(super) fn verdict(&mut self, boards: &[Board], mode: Mode) -> io::Result<Option<Verdict>> {
        Ok(self.experiment(boards, mode)?.map(|trial| trial.verdict))
    }

    pub(super) fn answers_all(&mut self, boards: &[Board], mode: Mode) -> io::Result<bool> {
        Ok(self.verdict(boards, mode)?.is_some_and(|verdict| verdict.answers_every_case()))
    }

    /// The mistakes that show in what is printed.
    fn read_answers(&mut self, failure: &Failure) -> io::Result<Vec<Diagnosis>> {
        let mut printing = printing_mistake(&failure.expected, &self.comparison(failure));
        if printing.as_ref().is_some_and(|diagnosis| diagnosis.mistake == Mistake::NoOutput) {
            // An exception that was caught and printed is why the answers never came.
            if failure.run.trace_start().is_some() {
                return Ok(Vec::new());
            }
            // Printing that stands inside a loop is silent on some boards, and repeats on others.
            let boards = Vec::from_iter(random_probes().take(13));
            let trial = self.experiment(&boards, Mode::Usual)?;
            printing =
                trial.and_then(|trial| printing_mistake(&trial.expected, &self.comparison(&trial)));
        }
        if printing.is_none()
            && let Some(state) = self.keeps_state(failure)?
        {
            // What is written past the end of an array is never cleared either.
            return Ok(vec![self.is_too_small(failure)?.unwrap_or(state)]);
        }
        Ok(printing.into_iter().chain(self.fit_probes(failure)?).collect())
    }

    fn comparison(&self, trial: &Failure) -> Comparison {
        Comparison::of(&trial.expected, &trial.run.stdout, Some(self.format))
    }

    /// The mistakes that give the program's answers on the failure and on 200 boards more.
    fn fit_probes(&mut self, failure: &Failure) -> io::Result<Vec<Diagnosis>> {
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

    fn keeps_state(&mut self, failure: &Failure) -> Named {
        // Time and memory add up over large cases without any mistake.
        let is_apt = failure.verdict.answers_every_case()
            || is_small(&failure.boards) && !failure.is_runaway();
        if !is_apt || !(2..=MAX_LINKED_CASES).contains(&failure.boards.len()) {
            return Ok(None);
        }
        for board in failure.boards.chunks(1) {
            if self.verdict(board, Mode::Usual)? != Some(Verdict::Accepted) {
                return Ok(None);
            }
        }
        // A bug that reads a stale value can first show after another case. No reset cures that.
        for board in random_probes().take(LONE_BOARDS) {
            if matches!(self.verdict(&[board], Mode::Usual)?, Some(Verdict::WrongAnswer(_))) {
                return Ok(None);
            }
        }
        named(Mistake::KeepsState, Some(Evidence::PassesAlone))
    }

    fn leaves_array(&mut self, failure: &Failure) -> Named {
        if failure.is_runaway() {
            return Ok(None);
        }
        let line = match signs::bad_index(&failure.run.stderr) {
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
                return Ok(None);
            };
            let given = self.comparison(&trial).answers;
            let mut right =
                (1..).zip(boards).filter(|&(case, _)| given.get(case) == trial.expected.get(case));
            let Some((_, board)) = right.next() else { return Ok(None) };
            if !self.checked_report(&[board])?.is_empty() {
                return Ok(None);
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
