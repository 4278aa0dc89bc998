//! Naming the mistake. Each name rests on an experiment that could have come out otherwise.

use std::io;

use super::{Failure, MAX_CASES, Stress, is_small};
use crate::generate::{Generator, Pattern};
use crate::judge::program::{Mode, Subject};
use crate::judge::review::printing_mistake;
use crate::judge::{
    Answers, Comparison, Diagnosis, Ending, Evidence, Mistake, PROBE, Verdict, fit, signs,
};
use crate::{Board, Reader};

/// A failure that needs more cases than this is not taken apart case by case.
const MAX_LINKED_CASES: usize = 10;

const MAX_PROBE_RUNS: usize = 16;

pub(super) type Named = io::Result<Option<Diagnosis>>;

pub(super) fn named(mistake: Mistake, evidence: Option<Evidence>) -> Named {
    Ok(evidence.map(|evidence| Diagnosis::new(mistake, evidence)))
}

impl<P: Subject> Stress<P> {
    /// The mistakes that explain a steady failure, as far as there is evidence.
    pub fn investigate(&mut self, failure: &Failure) -> io::Result<Vec<Diagnosis>> {
        let mut found = Vec::from_iter(self.reads_file(failure)?);
        found.extend(failure.facts.diagnosis());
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
            Self::recurses_too_deep,
            Self::explodes,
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

    /// The verdict, or `None` if the experiment could not be made.
    fn verdict(&mut self, boards: &[Board], mode: Mode) -> io::Result<Option<Verdict>> {
        Ok(self.experiment(boards, mode)?.map(|trial| trial.verdict))
    }

    fn answers_all(&mut self, boards: &[Board], mode: Mode) -> io::Result<bool> {
        Ok(self.verdict(boards, mode)?.is_some_and(|verdict| verdict.answers_every_case()))
    }

    fn reads_file(&mut self, failure: &Failure) -> Named {
        if failure.is_runaway() {
            return Ok(None);
        }
        // No file that the user has lying around is likely to hold this many cases.
        let boards: Vec<Board> = random_probes().take(13).collect();
        let Some(trial) = self
            .experiment(&boards, Mode::Usual)?
            .filter(|trial| !trial.verdict.answers_every_case())
        else {
            return Ok(None);
        };
        let gave_answers = trial.facts.answers_in_file.is_some()
            || Answers::parse(&trial.run.stdout).is_ok_and(|answers| !answers.is_empty());
        let evidence = if let Some(line) = signs::missing_file(&trial.run.stderr) {
            Some(Evidence::Report(line))
        } else if self.answers_all(&boards, Mode::InputInFile).or_else(tolerate)? {
            Some(Evidence::AnswersFile)
        } else {
            (trial.facts.has_ignored_input && gave_answers).then_some(Evidence::IgnoresInput)
        };
        named(Mistake::ReadsFile, evidence)
    }

    /// The mistakes that show in what is printed.
    fn read_answers(&mut self, failure: &Failure) -> io::Result<Vec<Diagnosis>> {
        let mut printing = printing_mistake(&failure.expected, &self.comparison(failure));
        if printing.as_ref().is_some_and(|diagnosis| diagnosis.mistake == Mistake::NoOutput) {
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
            let given = comparison.latest.as_ref().unwrap_or(&comparison.answers);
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

    fn recurses_too_deep(&mut self, failure: &Failure) -> Named {
        let (Verdict::Crashed { status, .. }, false) = (&failure.verdict, failure.is_runaway())
        else {
            return Ok(None);
        };
        let overflows = signs::is_overflow(status.as_bytes())
            || signs::is_overflow(&failure.run.stderr)
            || self.answers_all(&failure.boards, Mode::LargeStack)?
                && signs::bad_index(&self.checked_report(&failure.boards)?).is_none();
        // A large local array overflows the stack too, but does so without any flood.
        let filled: Vec<Board> =
            failure.boards.iter().map(|board| board.clone().with_mines(|_| true)).collect();
        let is_shown = overflows && self.answers_all(&filled, Mode::Usual)?;
        named(Mistake::DeepRecursion, is_shown.then_some(Evidence::StackRunsOut))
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
        named(Mistake::KeepsState, Some(Evidence::PassesAlone))
    }

    fn leaves_array(&mut self, failure: &Failure) -> Named {
        if failure.is_runaway() {
            return Ok(None);
        }
        let line = match signs::bad_index(&failure.run.stderr) {
            Some(line) if failure.run.ending != Ending::Finished => Some(line),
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

/// A command that works only in its own folder is no evidence either way.
fn tolerate(error: io::Error) -> io::Result<bool> {
    if error.kind() == io::ErrorKind::Interrupted { Err(error) } else { Ok(false) }
}

fn random_probes() -> impl Iterator<Item = Board> {
    Generator::new(Pattern::Random, 5..=16, 0.06..=0.24, 1868).into_iter().flatten()
}
