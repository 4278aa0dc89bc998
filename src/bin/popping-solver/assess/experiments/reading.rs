//! Mistakes in where and how the input is read.

use std::io;

use super::answers::random_probes;
use super::{Found, named, nothing};
use popping_solver::judge::{Answers, Ending, Evidence, JudgedRun, Mistake, Verdict, signs};
use popping_solver::{Board, input_text};

use crate::assess::tester::{Mode, Stress, Subject};

/// No file that the user has lying around is likely to hold this many cases.
const ODD_CASES: usize = 13;

impl<P: Subject> Stress<P> {
    /// It answers a file or something that is built in, or its answers are in a file.
    pub(super) fn uses_files(&mut self, failure: &JudgedRun) -> Found {
        let mut found = self.reads_elsewhere()?;
        let in_file = failure.run.answers_in_file.clone().map(Evidence::AnswersInFile);
        found.extend(named(Mistake::WritesFile, in_file)?);
        Ok(found)
    }

    /// It crashes after its last answer, and no longer does when the whole input comes twice.
    pub(super) fn reads_again(&mut self, failure: &JudgedRun) -> Found {
        if self.comparison(failure).answers.len() < failure.boards.len() {
            return nothing();
        }
        let twice = input_text(&failure.boards).unwrap_or_default().repeat(2);
        let seen =
            self.program.run_in(Mode::Usual, twice.as_bytes(), self.patience(&failure.boards))?;
        let is_shown = seen.is_some_and(|run| run.ending == Ending::Finished);
        named(Mistake::InputMisread, is_shown.then_some(Evidence::ReadsAgain))
    }

    fn reads_elsewhere(&mut self) -> Found {
        let boards = Vec::from_iter(random_probes().take(3 * ODD_CASES));
        let first = &boards[..ODD_CASES];
        let trial = self.experiment(first, Mode::Usual)?;
        let Some(trial) = trial.filter(|trial| !trial.verdict.answers_every_case()) else {
            return nothing();
        };
        if let Some(line) = signs::missing_file(&trial.run.stderr) {
            return named(Mistake::ReadsFile, Some(Evidence::Report(line)));
        } else if self.answers_all(first, Mode::InputInFile).or_else(tolerate)? {
            return named(Mistake::ReadsFile, Some(Evidence::AnswersFile));
        } else if !Answers::parse(&trial.run.stdout).is_ok_and(|answers| !answers.is_empty()) {
            return nothing();
        }
        for others in [&boards[ODD_CASES..], &[Board::blank(1, 1).with_mines(|_| true)]] {
            let other = self.experiment(others, Mode::Usual)?;
            if other.is_none_or(|other| other.run.stdout != trial.run.stdout) {
                return nothing();
            }
        }
        named(Mistake::IgnoresInput, Some(Evidence::IgnoresInput))
    }

    /// It is wrong on ordinary boards, and right on the same ones in another layout.
    pub(super) fn expects_other_layout(&mut self, _: &JudgedRun) -> Found {
        let boards = Vec::from_iter(random_probes().take(ODD_CASES));
        let timeout = self.patience(&boards);
        if self.verdict(&boards, Mode::Usual)? == Some(Verdict::Accepted) {
            return nothing();
        }
        let clean = input_text(&boards).unwrap_or_default();
        let spaced = clean.replace('.', ". ").replace('*', "* ").replace(" \n", "\n");
        let joined = clean.replace("\n.", ".").replace("\n*", "*");
        for (input, evidence) in
            [(spaced, Evidence::RightWhenSpaced), (joined, Evidence::RightWhenJoined)]
        {
            let seen = self.program.run_in(Mode::Usual, input.as_bytes(), timeout)?;
            let trial = seen.map(|seen| JudgedRun::of(&boards, seen, self.format, timeout));
            if trial.is_some_and(|trial| trial.verdict == Verdict::Accepted) {
                return named(Mistake::InputMisread, Some(evidence));
            }
        }
        nothing()
    }
}

/// A command that works only in its own folder is no evidence either way.
fn tolerate(error: io::Error) -> io::Result<bool> {
    if error.kind() == io::ErrorKind::Interrupted { Err(error) } else { Ok(false) }
}
