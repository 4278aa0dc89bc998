//! State that is kept from one case to the next.

use popping_solver::Board;
use popping_solver::judge::{Ending, Evidence, JudgedRun, Mistake, Verdict};

use super::answers::{comparison, fit_together, printing};
use super::{Found, Size, named, nothing};
use crate::assess::boards::is_small;
use crate::assess::solution::Mode;
use crate::assess::tester::Tester;

/// A failure that needs more cases than this is not taken apart case by case.
const MAX_LINKED_CASES: usize = 10;
/// The boards that are each given twice in a row.
const TWINS: usize = 4;
/// The other boards that a program has to get right alone, if the failure is all that shows its state.
const LONE_BOARDS: usize = 3;
/// The boards that are each run alone, to find a second mistake.
const FITTED_BOARDS: usize = 30;

/// Two equal cases get different answers, or cases that fail together pass alone.
pub(super) fn keeps_state(tester: &mut Tester, failure: &JudgedRun, size: Size) -> Found {
    let is_finished = failure.run.ending == Ending::Finished;
    if is_finished && printing(tester, failure).is_some() {
        return nothing();
    }
    let evidence = if size == Size::Shrunk && passes_case_by_case(tester, failure)? {
        Evidence::PassesAlone
    } else if is_finished && tells_twins_apart(tester)? {
        Evidence::TwinsDiffer
    } else {
        return nothing();
    };
    let mut found = named(Mistake::KeepsState, Some(evidence))?;
    found.extend(mistakes_of_lone_cases(tester, failure)?);
    Ok(found)
}

/// Kept state spoils every case but the first, so only runs of one case can show a second mistake.
fn mistakes_of_lone_cases(tester: &mut Tester, failure: &JudgedRun) -> Found {
    let mut runs = Vec::new();
    for board in tester.solution.ordinary_boards().take(FITTED_BOARDS) {
        runs.extend(tester.experiment(&[board], Mode::Usual)?);
        let is_right = runs.iter().all(|run| run.verdict == Verdict::Accepted);
        if is_right && runs.len() >= LONE_BOARDS && failure.boards.len() > 1 {
            return nothing();
        }
    }
    let Some(first_case) = tester.experiment(&failure.boards[..1], Mode::Usual)? else {
        return nothing();
    };
    Ok(fit_together(tester, &runs, &first_case).into_iter().map(Into::into).collect())
}

fn tells_twins_apart(tester: &mut Tester) -> std::io::Result<bool> {
    let boards: Vec<Board> = tester
        .solution
        .ordinary_boards()
        .take(TWINS)
        .flat_map(|board| [board.clone(), board])
        .collect();
    let Some(run) = tester.experiment(&boards, Mode::Usual)? else { return Ok(false) };
    let answers = comparison(tester, &run).answers;
    let differ = |pair: u64| answers.get(2 * pair - 1) != answers.get(2 * pair);
    Ok(run.verdict.answers_every_case() && (1..=TWINS as u64).any(differ))
}

fn passes_case_by_case(tester: &mut Tester, failure: &JudgedRun) -> std::io::Result<bool> {
    // Memory adds up over large cases without any mistake.
    let is_telling = failure.verdict.answers_every_case() || is_small(&failure.boards);
    if !(2..=MAX_LINKED_CASES).contains(&failure.boards.len()) || !is_telling {
        return Ok(false);
    }
    for board in failure.boards.chunks(1) {
        if tester.verdict(board, Mode::Usual)? != Some(Verdict::Accepted) {
            return Ok(false);
        }
    }
    // A bug that reads a stale value can first show after another case. No reset cures that.
    for board in tester.solution.ordinary_boards().take(LONE_BOARDS) {
        if matches!(tester.verdict(&[board], Mode::Usual)?, Some(Verdict::WrongAnswer(_))) {
            return Ok(false);
        }
    }
    Ok(true)
}
