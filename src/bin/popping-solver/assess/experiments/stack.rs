//! Running out of stack: by a recursion that is deep, or by large local arrays.

use std::io;

use popping_solver::Board;
use popping_solver::judge::{Evidence, JudgedRun, Mistake, Verdict, signs};

use super::answers::checked_report;
use super::{Found, Size, named, nothing};
use crate::assess::solution::Mode;
use crate::assess::tester::Tester;

/// It reports an overflow, or a larger stack cures it. A board of the same size without an opening
/// then tells whether it is the search that goes deep.
pub(super) fn overflows_stack(tester: &mut Tester, failure: &JudgedRun, _: Size) -> Found {
    let failure = on_shallow_board(tester, failure)?;
    let is_deep = !signs::is_shallow(&failure.boards);
    let has_too_many_calls = signs::has_too_many_calls(&failure.run.stderr);
    let checked = checked_report(tester, &failure.boards)?;
    if has_too_many_calls && !is_deep || signs::bad_index(&checked).is_some() {
        return nothing();
    }
    let is_said = says_overflow(&failure, &checked);
    if !is_said && !tester.answers_all(&failure.boards, Mode::LargeStack)? {
        return nothing();
    }

    let closed = Vec::from_iter(failure.boards.iter().map(with_one_zero));
    let Some(verdict) = tester.verdict(&closed, Mode::Usual)? else { return nothing() };
    let shows_calls = has_too_many_calls || signs::has_deep_trace(&checked);
    if is_deep && verdict.answers_every_case() {
        if !shows_calls && !tester.solution.may_recurse() {
            return nothing();
        }
        return named(Mistake::DeepRecursion, Some(Evidence::StackRunsOut));
    } else if !verdict.is_like(&failure.verdict)
        || !tester.answers_all(&failure.boards, Mode::LargeStack)?
    {
        return nothing();
    }
    match shows_calls {
        true => named(Mistake::DeepRecursion, Some(Evidence::CallForEachCell)),
        false => named(Mistake::LargeLocals, Some(Evidence::StackTooSmall)),
    }
}

/// Whether the stack overflows, and a far larger one does not help.
pub(super) fn fills_any_stack(tester: &mut Tester, failure: &JudgedRun) -> io::Result<bool> {
    let checked = checked_report(tester, &failure.boards)?;
    if signs::bad_index(&checked).is_some() || !says_overflow(failure, &checked) {
        return Ok(false);
    }
    let with_room = tester.verdict(&failure.boards, Mode::LargeStack)?;
    Ok(with_room.is_some_and(|verdict| !verdict.answers_every_case()))
}

/// The same failure on a small board, if there is one. Shrinking may have had no time to find it.
pub(super) fn on_shallow_board(tester: &mut Tester, failure: &JudgedRun) -> io::Result<JudgedRun> {
    if signs::is_shallow(&failure.boards) {
        return Ok(failure.clone());
    }
    let small = tester.experiment(&[Board::blank(4, 4)], Mode::Usual)?;
    Ok(small.filter(|small| small.is_like(failure)).unwrap_or_else(|| failure.clone()))
}

fn says_overflow(failure: &JudgedRun, checked: &[u8]) -> bool {
    let Verdict::Crashed { status, .. } = &failure.verdict else { return false };
    [status.as_bytes(), &failure.run.stderr, checked].into_iter().any(signs::is_overflow)
}

/// A board of the same size on which the search is begun, and ends at once.
fn with_one_zero(board: &Board) -> Board {
    let far =
        |cell: popping_solver::Cell| cell.row + 2 < board.height() || cell.col + 2 < board.width();
    board.clone().with_mines(far)
}
