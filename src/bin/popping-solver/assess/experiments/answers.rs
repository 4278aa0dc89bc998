//! Mistakes that show in the answers, and in what a program prints beside them.

use std::io;

use popping_solver::judge::{
    Answers, Comparison, Diagnosis, Ending, Evidence, JudgedRun, Mistake, PROBE, fit,
    printing_mistake, printing_mistake_beside_wrong_answers, signs,
};
use popping_solver::{Board, Reader};

use super::{Found, Size, named, nothing};
use crate::assess::boards::{MAX_CASES, is_small};
use crate::assess::solution::Mode;
use crate::assess::tester::Tester;

const MAX_PROBE_RUNS: usize = 16;

/// Its output is written wrongly, or a solution with a mistake gives the very same numbers.
pub(super) fn shows_in_answers(tester: &mut Tester, failure: &JudgedRun, size: Size) -> Found {
    if lacks_answers(tester, failure)
        && let Some(line) = signs::caught_exception(&failure.run)
    {
        return named(Mistake::CaughtException, Some(Evidence::Report(line)));
    }
    let mut in_printing = printing(tester, failure);
    if in_printing.as_ref().is_some_and(|diagnosis| diagnosis.mistake == Mistake::NoOutput) {
        // Printing that stands inside a loop is silent on some boards, and repeats on others.
        let boards = Vec::from_iter(tester.solution.ordinary_boards().take(13));
        in_printing =
            tester.experiment(&boards, Mode::Usual)?.and_then(|trial| printing(tester, &trial));
    }
    let fitted = match size {
        Size::Shrunk => fit_probes(tester, failure)?,
        Size::AsItCame => fit(&failure.boards, comparison(tester, failure).given()),
    };
    Ok(in_printing.into_iter().chain(fitted).map(Into::into).collect())
}

/// It reports a bad index, and the answers before that are those of a step that wraps round.
pub(super) fn wraps_round(tester: &mut Tester, failure: &JudgedRun, _: Size) -> Found {
    if !is_small(&failure.boards) || signs::bad_index(&failure.run.stderr).is_none() {
        return nothing();
    }
    let fitted = fit_probes(tester, failure)?.into_iter();
    Ok(fitted.filter(|found| found.mistake == Mistake::WrapsRound).map(Into::into).collect())
}

fn lacks_answers(tester: &Tester, trial: &JudgedRun) -> bool {
    comparison(tester, trial).given().len() < trial.boards.len()
}

pub(super) fn printing(tester: &Tester, trial: &JudgedRun) -> Option<Diagnosis> {
    let comparison = comparison(tester, trial);
    let beside_wrong_answers = || {
        printing_mistake_beside_wrong_answers(
            &trial.run.stdout,
            &comparison,
            tester.solution.rules().format,
        )
    };
    let printing = printing_mistake(&trial.expected, &comparison).or_else(beside_wrong_answers)?;
    // A few lines such as `#12` read as answers by chance.
    if comparison.lines == trial.expected.len() && 2 * comparison.answers.len() < comparison.lines {
        return Some(Diagnosis::new(Mistake::NoOutput, Evidence::NoAnswer));
    }
    let is_debug = comparison.lines > comparison.answers.len().max(trial.expected.len())
        && matches!(printing.evidence, Evidence::Format(_) | Evidence::FormatToo(_));
    Some(if is_debug { Diagnosis::new(printing.mistake, Evidence::DebugOutput) } else { printing })
}

pub(super) fn comparison(tester: &Tester, trial: &JudgedRun) -> Comparison {
    Comparison::of(&trial.expected, &trial.run.stdout, tester.solution.rules().format)
}

/// The mistakes that give the program's answers on the failure and on 200 boards more.
fn fit_probes(tester: &mut Tester, failure: &JudgedRun) -> io::Result<Vec<Diagnosis>> {
    let mut rest = Vec::from_iter(
        Reader::new(PROBE.as_bytes())
            .flatten()
            .chain(tester.solution.ordinary_boards().take(MAX_CASES)),
    );
    rest.retain(|board| board.width() <= tester.solution.rules().max_side);
    if failure.run.ending != Ending::Finished {
        // It is the smallest boards that such a program crashes on.
        rest.reverse();
    }
    let mut trials = Vec::new();
    let mut fruitless = 0;
    while trials.len() < MAX_PROBE_RUNS && fruitless < 3 {
        let boards = &rest[..rest.len().min(MAX_CASES)];
        let Some(trial) = tester.run(boards, tester.solution.times().small_run, Mode::Usual)?
        else {
            break;
        };
        // After a crash, it goes on past the board that caused it.
        let done = match trial.run.ending {
            Ending::Finished => boards.len(),
            Ending::Crashed(_) => boards.len().min(comparison(tester, &trial).answers.len() + 1),
            _ => break,
        };
        fruitless = if done > 1 { 0 } else { fruitless + 1 };
        rest.drain(..done);
        trials.push(trial);
    }

    Ok(fit_together(tester, &trials, failure))
}

/// The mistakes that give the answers in all these runs, and in the failure.
pub(super) fn fit_together(
    tester: &Tester,
    trials: &[JudgedRun],
    failure: &JudgedRun,
) -> Vec<Diagnosis> {
    let mut boards = Vec::new();
    let mut answers = Answers::default();
    let mut probed = 0;
    for trial in trials.iter().chain([failure]) {
        probed = answers.len();
        let comparison = comparison(tester, trial);
        for (case, board) in (1..).zip(&trial.boards) {
            let Some(answer) = comparison.given().get(case) else { continue };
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
    fitted
}

/// It reports the index, or a build with checks does.
pub(super) fn leaves_array(tester: &mut Tester, failure: &JudgedRun, _: Size) -> Found {
    let mut reported = signs::bad_index(&failure.run.stderr);
    if reported.is_none() && lacks_answers(tester, failure) {
        reported = signs::bad_index(&failure.run.stdout);
    }
    let line = match reported {
        Some(line) if !failure.verdict.answers_every_case() => {
            return named(Mistake::OutOfBounds, Some(Evidence::Report(line)));
        }
        _ => signs::bad_index(&checked_report(tester, &failure.boards)?),
    };
    // Many programs read past an edge and come to no harm, so for a wrong answer the bad index
    // must be what sets its board apart from one that is answered rightly.
    if line.is_some() && failure.run.ending == Ending::Finished {
        let boards = Vec::from_iter(tester.solution.ordinary_boards().take(MAX_CASES));
        let Some(trial) = tester.run(&boards, tester.solution.times().small_run, Mode::Usual)?
        else {
            return nothing();
        };
        let given = comparison(tester, &trial).answers;
        let mut right =
            (1..).zip(boards).filter(|&(case, _)| given.get(case) == trial.expected.get(case));
        let Some((_, board)) = right.next() else { return nothing() };
        if !checked_report(tester, &[board])?.is_empty() {
            return nothing();
        }
    }
    named(Mistake::OutOfBounds, line.map(Evidence::Report))
}

/// What a build with checks says on standard error, if it stops.
pub(super) fn checked_report(tester: &mut Tester, boards: &[Board]) -> io::Result<Vec<u8>> {
    let trial = tester.run(boards, tester.solution.times().run, Mode::Checked)?;
    let crash = trial.filter(|trial| matches!(trial.run.ending, Ending::Crashed(_)));
    Ok(crash.map(|trial| trial.run.stderr).unwrap_or_default())
}
