//! The two kinds of state that show in the answers alone: a total, and marks, that are never reset.

use std::collections::HashSet;

use super::diagnosis::{Diagnosis, Evidence, LEAST_WRONG};
use super::mistake::Mistake;
use crate::count::plain::click;
use crate::judge::Answers;
use crate::{Board, Cell, Clicks};

pub(super) fn diagnose(
    boards: &[Board],
    clicks: &[Clicks],
    answers: &Answers,
) -> Option<Diagnosis> {
    let given: Vec<i64> =
        (1..=boards.len() as u64).map_while(|case| answers.number(case)).collect();
    let right: Vec<i64> =
        clicks[..given.len()].iter().map(|clicks| clicks.total().into()).collect();
    if right.iter().zip(&given).filter(|(right, given)| right != given).count() < LEAST_WRONG {
        return None;
    }
    let totals = right.iter().scan(0, |total, clicks| {
        *total += clicks;
        Some(*total)
    });
    let mut marks = HashSet::new();
    let evidence = if totals.eq(given.iter().copied()) {
        Evidence::RunningTotal(given.len())
    } else if [false, true].into_iter().any(|marks_isolated| {
        marks.clear();
        boards
            .iter()
            .zip(&given)
            .all(|(board, &given)| with_old_marks(board, &mut marks, marks_isolated) == given)
    }) {
        Evidence::MarksKept(given.len())
    } else {
        return None;
    };
    Some(Diagnosis::new(Mistake::KeepsState, evidence))
}

fn with_old_marks(board: &Board, marks: &mut HashSet<Cell>, marks_isolated: bool) -> i64 {
    let mut open: Vec<bool> = board.cells().map(|cell| marks.contains(&cell)).collect();
    let mut clicks = 0;
    for cell in board.cells().filter(|&cell| board.is_zero(cell)) {
        if !open[board.index(cell)] {
            click(board, cell, &mut open, |opened, _| marks.extend([opened]));
            clicks += 1;
        }
    }
    let left = Vec::from_iter(
        board.cells().filter(|&cell| !board.is_mine(cell) && !open[board.index(cell)]),
    );
    if marks_isolated {
        marks.extend(&left);
    }
    clicks + left.len() as i64
}
