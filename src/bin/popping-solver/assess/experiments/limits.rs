//! Mistakes that show only past some size: the experiments that find which size matters.

use std::io;

use popping_solver::Board;
use popping_solver::generate::{Generator, Pattern};
use popping_solver::judge::{Evidence, JudgedRun, Mistake, PlacedMistake, Verdict, signs};

use super::answers::checked_report;
use super::edited::Suspect;
use super::{Found, Size, named, nothing};
use crate::assess::boards::longest_side;
use crate::assess::solution::{Mode, Solution};
use crate::assess::tester::Tester;
use crate::source::Language;
use crate::source::edit::Edit;
use crate::source::syntax::{Node, Role};

/// Below this side, a bug that merely needs room for its pattern would look like a limit.
pub(super) const LEAST_LIMIT: usize = 6;
/// The cells in a test of one side. It has at least two boards, however large.
const SAMPLE_CELLS: usize = 20_000;

/// It is right up to some size, and wrong beyond.
pub(super) fn is_too_small(tester: &mut Tester, failure: &JudgedRun, _: Size) -> Found {
    let by_cases = has_case_limit(tester, failure)?;
    if by_cases.is_empty() { has_board_limit(tester, failure) } else { Ok(by_cases) }
}

/// The same number of cases is too many for boards of two sizes, neither with an opening.
fn has_case_limit(tester: &mut Tester, failure: &JudgedRun) -> Found {
    let cases = failure.boards.len();
    if cases < LEAST_LIMIT {
        return nothing();
    }
    let is_caught = signs::bad_index(&checked_report(tester, &failure.boards)?).is_some();
    let build = if is_caught { Mode::Checked } else { Mode::Usual };
    let max_side = tester.solution.rules().max_side;
    let copies = |side: usize, count: usize| {
        let side = side.min(max_side);
        let board = Board::blank(side, side).with_mines(|cell| cell.row % 2 == 1);
        vec![board; count]
    };
    if tester.passes(&copies(2, cases), build)? != Some(false) {
        return nothing();
    }
    let Some(limit) = last_passing(tester, cases, build, |count| copies(2, count))? else {
        return nothing();
    };
    let is_sharp = tester.passes(&copies(5, limit), build)? == Some(true)
        && tester.passes(&copies(5, cases), build)? == Some(false);
    named(Mistake::TooSmall, is_sharp.then_some(Evidence::CaseLimit(limit)))
}

/// It passes up to some side, or up to some size of an opening, and fails just beyond.
fn has_board_limit(tester: &mut Tester, failure: &JudgedRun) -> Found {
    let side = longest_side(&failure.boards);
    if side < LEAST_LIMIT {
        return nothing();
    }
    // In C, running over an array does harm only now and then. A checked build is exact.
    let is_caught = signs::bad_index(&checked_report(tester, &failure.boards)?).is_some();
    if failure.boards.len() > 1 && !is_caught {
        return nothing();
    }
    let build = if is_caught { Mode::Checked } else { Mode::Usual };
    // Whether the side alone does it, or it takes a large opening. The side that shrinking
    // found may be a little short of the one that always fails.
    let most = side.max(tester.solution.rules().max_side);
    for fails in side..=most.min(side + 2) {
        if tester.passes(&crowded(fails, 1), build)? == Some(false) {
            let Some(limit) = last_passing(tester, fails, build, |side| crowded(side, 1))? else {
                break;
            };
            let is_sharp = tester.passes(&crowded(limit, 2), build)? == Some(true)
                && tester.passes(&crowded(most.min(limit + 2), 2)[..2], build)? == Some(false)
                && tester.passes(&crowded(most.min(limit + 3), 3)[..2], build)? == Some(false);
            return named(Mistake::TooSmall, is_sharp.then_some(Evidence::SideLimit(limit)));
        }
    }
    let empty = |side| vec![Board::blank(side, side)];
    let is_opening = tester.passes(&empty(side), build)? == Some(false)
        && tester.passes(&empty(most.min(side + 2)), build)? == Some(false);
    let limit = if is_opening { last_passing(tester, side, build, empty)? } else { None };
    named(Mistake::TooSmall, limit.map(Evidence::OpeningLimit))
}

/// The largest size below `fails` whose boards pass, by steps that double and then halve.
fn last_passing(
    tester: &mut Tester,
    mut fails: usize,
    build: Mode,
    boards: impl Fn(usize) -> Vec<Board>,
) -> io::Result<Option<usize>> {
    let mut passes = 0;
    let mut step = 1;
    while passes + 1 < fails && fails >= LEAST_LIMIT {
        let side =
            if passes == 0 { fails.saturating_sub(step).max(1) } else { passes.midpoint(fails) };
        match tester.passes(&boards(side), build)? {
            Some(true) => passes = side,
            Some(false) => (fails, step) = (side, 2 * step),
            None => return Ok(None),
        }
    }
    Ok((fails >= LEAST_LIMIT).then_some(passes))
}

/// Random boards with enough mines to keep every opening small.
pub(super) fn crowded(side: usize, seed: u64) -> Vec<Board> {
    let side = side.min(popping_solver::MAX_SIDE);
    let count = (SAMPLE_CELLS / (side * side)).clamp(2, 20);
    Generator::new(Pattern::Random, side..=side, 0.22..=0.3, seed)
        .into_iter()
        .flatten()
        .take(count)
        .collect()
}

/// For a failure that only the checks on every index see: they pass once a row of characters has one
/// place more than the board's side.
pub(in crate::assess) fn lacks_room_for_zero(
    solution: &Solution,
    failure: &JudgedRun,
) -> io::Result<Option<PlacedMistake>> {
    let is_c = matches!(solution.language(), Language::C | Language::Cpp);
    let Some(program) = solution.source().filter(|_| is_c) else { return Ok(None) };
    let side = longest_side(&failure.boards);
    let is_of_row = |size: &Node| {
        let row = size
            .parent()
            .filter(|row| row.parent().is_some_and(|outer| outer.kind() != "array_declarator"));
        let declared =
            size.inside(Role::Declaration).and_then(|declaration| declaration.field("type"));
        size.field_name() == "size"
            && row.is_some()
            && declared.is_some_and(|name| name.text() == "char")
    };
    let is_too_short =
        |size: &Node| size.text().parse().map_or(true, |written: usize| written == side);
    let longer = |size: Node| {
        let text = if size.role() == Role::Number {
            (side + 1).to_string()
        } else {
            format!("{} + 1", size.text())
        };
        Suspect { line: size.line(), edits: vec![Edit::replace(size, text)] }
    };
    let rows = program.source.syntax.nodes().filter(is_of_row).filter(is_too_short);
    for suspect in Suspect::alone_and_together(&Vec::from_iter(rows.map(longer))) {
        let Some(copy) = suspect.copy(solution)? else { continue };
        let checked = copy.judge_in(Mode::Checked, &failure.boards, failure.timeout)?;
        if checked.is_some_and(|run| run.verdict == Verdict::Accepted) {
            return Ok(Some(suspect.cured(
                solution,
                Mistake::TooSmall,
                Evidence::NoRoomForZero(side),
            )));
        }
    }
    Ok(None)
}
