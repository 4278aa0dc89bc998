//! Runs that would end, but far too late.

use std::io;

use popping_solver::Board;
use popping_solver::judge::{Evidence, JudgedRun, Mistake, Verdict};

use super::limits::{LEAST_LIMIT, crowded};
use super::{Found, Size, named, nothing, profile};
use crate::assess::boards::{cells, is_small, longest_side};
use crate::assess::solution::Mode;
use crate::assess::tester::Tester;

/// The ways to reach a cell multiply with each step, so on this empty board they never end.
const EXPLOSIVE_SIDE: usize = 32;
/// No search of every order or every set of so many clicks ends in time.
const EXPLOSIVE_CLICKS: usize = 36;
/// A board of this side has room for them.
const ISOLATED_SIDE: usize = 9;

/// The run on a modest empty board, if the program runs away on that too.
pub(in crate::assess) fn exploding_opening(
    tester: &mut Tester,
    failure: &JudgedRun,
) -> io::Result<Option<JudgedRun>> {
    let side = longest_side(&failure.boards).min(EXPLOSIVE_SIDE);
    let empty = [Board::blank(side, side)];
    if failure.boards == empty {
        return Ok(Some(failure.clone()));
    }
    Ok(tester.experiment(&empty, Mode::Usual)?.filter(JudgedRun::is_runaway))
}

/// It runs away on a modest empty board. A hang would fail on the smallest opening too, and a slow
/// program on any large board.
pub(super) fn explodes_on_opening(tester: &mut Tester, failure: &JudgedRun, _: Size) -> Found {
    if longest_side(&failure.boards) <= LEAST_LIMIT
        || tester.passes(&[Board::blank(3, 3)], Mode::Usual)? != Some(true)
    {
        return nothing();
    }
    let Some(opening) = exploding_opening(tester, failure)? else { return nothing() };
    let larger = (2 * EXPLOSIVE_SIDE).min(tester.solution.rules().max_side);
    let is_shown = tester.passes(&crowded(larger, 1)[..2], Mode::Usual)? == Some(true);
    named(
        Mistake::MarkedAtPop,
        is_shown.then_some(Evidence::Explodes(longest_side(&opening.boards))),
    )
}

/// Its time multiplies with each click, or it takes many times as long as a plain BFS. Either must
/// account for this failure: a slow program can have an endless loop as well.
pub(super) fn is_too_slow(tester: &mut Tester, failure: &JudgedRun, _: Size) -> Found {
    let boards = &failure.boards;
    if let Some(clicks) = too_many_clicks(tester, longest_side(boards))? {
        let mines: usize = boards.iter().map(Board::mine_count).sum();
        let has_as_many = cells(boards) - mines >= clicks;
        let is_cause = has_as_many || passes_with_more_time(tester, failure)?;
        return named(Mistake::TooSlow, is_cause.then_some(Evidence::Multiplies(clicks)));
    }
    if failure.verdict != Verdict::TimedOut
        || is_small(boards) && !passes_with_more_time(tester, failure)?
    {
        return nothing();
    }
    Ok(Vec::from_iter(profile::slower_than_plain_bfs(&tester.solution, boards)?))
}

fn passes_with_more_time(tester: &mut Tester, failure: &JudgedRun) -> io::Result<bool> {
    let timeout = tester.solution.times().run;
    if failure.verdict != Verdict::TimedOut || failure.timeout >= timeout {
        return Ok(false);
    }
    let run = tester.run(&failure.boards, timeout.min(4 * failure.timeout), Mode::Usual)?;
    Ok(run.is_some_and(|run| run.verdict == Verdict::Accepted))
}

/// On boards without an opening it is right for a few clicks, takes noticeably longer for a few more,
/// and runs away at the number that is returned. An endless loop would not slow down first.
fn too_many_clicks(tester: &mut Tester, failing_side: usize) -> io::Result<Option<usize>> {
    let side = tester.solution.rules().max_side.max(failing_side).min(ISOLATED_SIDE);
    let most_clicks = EXPLOSIVE_CLICKS.min(side * side.div_ceil(2));
    let most = tester.experiment(&[with_isolated_cells(side, most_clicks)], Mode::Usual)?;
    if !most.is_some_and(|run| run.is_runaway()) {
        return Ok(None);
    }
    let mut times = Vec::new();
    for clicks in 4..=most_clicks {
        match tester.experiment(&[with_isolated_cells(side, clicks)], Mode::Usual)? {
            Some(judged) if judged.verdict == Verdict::Accepted => times.push(judged.run.time),
            Some(judged) if judged.is_runaway() => {
                let Some((&last, earlier)) = times.split_last() else { break };
                let slowed = earlier
                    .iter()
                    .min()
                    .is_some_and(|&least| last > least + tester.solution.times().noticeable);
                return Ok(slowed.then_some(clicks));
            }
            _ => break,
        }
    }
    Ok(None)
}

/// Each safe cell touches a mine, and so takes a click of its own.
fn with_isolated_cells(side: usize, count: usize) -> Board {
    Board::blank(side, side)
        .with_mines(|cell| cell.row % 2 == 1 || cell.row / 2 * side + cell.col >= count)
}
