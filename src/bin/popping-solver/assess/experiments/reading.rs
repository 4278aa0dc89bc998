//! Mistakes in where and how the input is read.

use std::io;

use popping_solver::judge::{Answers, Ending, Evidence, JudgedRun, Mistake, Verdict, signs};
use popping_solver::{Board, input_text};

use super::answers::comparison;
use super::misreading::{built_in_sample, last_read, misreading};
use super::{Found, Size, named, nothing};
use crate::assess::solution::Mode;
use crate::assess::tester::Tester;

/// No file that the user has lying around is likely to hold this many cases.
const ODD_CASES: usize = 13;

/// It answers a file or something that is built in, or its answers are in a file.
pub(super) fn uses_files(tester: &mut Tester, failure: &JudgedRun, _: Size) -> Found {
    let mut found = reads_elsewhere(tester)?;
    if let [placed] = &mut found[..]
        && placed.diagnosis.evidence == Evidence::IgnoresInput
        && let Some(with_line) = built_in_sample(&tester.solution, failure)?
    {
        *placed = with_line;
    }
    let in_file = failure.run.answers_in_file.clone().map(Evidence::AnswersInFile);
    found.extend(named(Mistake::WritesFile, in_file)?);
    Ok(found)
}

/// It is right on another layout of its input, or once it reads in another way.
pub(super) fn misreads(tester: &mut Tester, failure: &JudgedRun, size: Size) -> Found {
    let is_telling = size == Size::Shrunk && !failure.is_runaway();
    if is_telling && let Some(evidence) = reads_past_end(tester, failure)? {
        return Ok(vec![last_read(&tester.solution, failure, evidence)?]);
    }
    // An edited copy comes first, since it shows the line too.
    match misreading(&tester.solution, failure)? {
        Some(placed) => Ok(vec![placed]),
        None if is_telling => named(Mistake::InputMisread, expected_layout(tester)?),
        None => nothing(),
    }
}

/// It crashes after its last answer, and no longer does when a line, or the whole input, follows.
fn reads_past_end(tester: &Tester, failure: &JudgedRun) -> io::Result<Option<Evidence>> {
    let JudgedRun { boards, verdict, .. } = failure;
    let has_answered = comparison(tester, failure).answers.len() >= boards.len();
    if !matches!(verdict, Verdict::Crashed { .. }) || !has_answered {
        return Ok(None);
    }
    let input = input_text(boards);
    for (more, evidence) in [("\n", Evidence::WaitsAtEnd), (&input, Evidence::ReadsAgain)] {
        let longer = format!("{input}{more}");
        let again =
            tester.solution.judge_text(Mode::Usual, &longer, boards, tester.patience(boards))?;
        if again.is_some_and(|again| again.run.ending == Ending::Finished) {
            return Ok(Some(evidence));
        }
    }
    Ok(None)
}

pub(in crate::assess) fn reads_elsewhere(tester: &mut Tester) -> Found {
    let boards = Vec::from_iter(tester.solution.ordinary_boards().take(3 * ODD_CASES));
    let first = &boards[..ODD_CASES];
    let trial = tester.experiment(first, Mode::Usual)?;
    let Some(trial) = trial.filter(|trial| !trial.verdict.answers_every_case()) else {
        return nothing();
    };
    if let Some(line) = signs::missing_file(&trial.run.stderr) {
        return named(Mistake::ReadsFile, Some(Evidence::Report(line)));
    } else if tester.answers_all(first, Mode::InputInFile).or_else(tolerate)? {
        return named(Mistake::ReadsFile, Some(Evidence::AnswersFile));
    } else if !Answers::parse(&trial.run.stdout).is_ok_and(|answers| !answers.is_empty()) {
        return nothing();
    }
    for others in [&boards[ODD_CASES..], &[Board::blank(1, 1).with_mines(|_| true)]] {
        let other = tester.experiment(others, Mode::Usual)?;
        if other.is_none_or(|other| other.run.stdout != trial.run.stdout) {
            return nothing();
        }
    }
    named(Mistake::IgnoresInput, Some(Evidence::IgnoresInput))
}

/// It is wrong on ordinary boards, and right on the same ones in another layout.
fn expected_layout(tester: &mut Tester) -> io::Result<Option<Evidence>> {
    let boards = Vec::from_iter(tester.solution.ordinary_boards().take(ODD_CASES));
    if tester.verdict(&boards, Mode::Usual)? == Some(Verdict::Accepted) {
        return Ok(None);
    }
    let clean = input_text(&boards);
    let spaced = clean.replace('.', ". ").replace('*', "* ").replace(" \n", "\n");
    let joined = clean.replace("\n.", ".").replace("\n*", "*");
    for (input, evidence) in
        [(spaced, Evidence::RightWhenSpaced), (joined, Evidence::RightWhenJoined)]
    {
        let run =
            tester.solution.judge_text(Mode::Usual, &input, &boards, tester.patience(&boards))?;
        if run.is_some_and(|run| run.verdict == Verdict::Accepted) {
            return Ok(Some(evidence));
        }
    }
    Ok(None)
}

/// A command that works only in its own folder is no evidence either way.
fn tolerate(error: io::Error) -> io::Result<bool> {
    if error.kind() == io::ErrorKind::Interrupted { Err(error) } else { Ok(false) }
}
