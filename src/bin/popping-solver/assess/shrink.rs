//! Shrinking a failure: fewer cases, smaller boards, fewer mines.
//!
//! Every step proposes inputs that are strictly smaller, boldest first, and keeps the first that
//! fails in the same way. It ends when no step finds one, or the time is up.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::time::Duration;

use popping_solver::judge::{Ending, JudgedRun, Verdict};
use popping_solver::random::Random;
use popping_solver::{Board, Cell};

use super::boards::{longest_side, one_run};
use super::search::mixed_boards;
use super::solution::Mode;
use super::tester::Tester;

/// Up to this side, it is worth trying every row with every column.
const FINE_SIDE: usize = 16;

impl Tester<'_> {
    /// The smallest failure of the same kind that is found within `budget`, and whether that was
    /// enough to finish.
    pub fn shrink(
        &mut self,
        failure: JudgedRun,
        budget: Duration,
        progress: impl FnMut(&JudgedRun),
    ) -> io::Result<(JudgedRun, bool)> {
        let mut shrinker = Shrinker {
            until: self.spent.saturating_add(budget),
            tester: self,
            best: failure,
            tried: HashSet::new(),
            hasher: RandomState::new(),
            progress,
        };
        while shrinker.one_opening()?
            || shrinker.fewer_cases()?
            || shrinker.smaller_boards()?
            || shrinker.fewer_mines()?
        {}
        let is_finished = shrinker.has_time();
        Ok((shrinker.best, is_finished))
    }
}

struct Shrinker<'t, 'a, F> {
    tester: &'t mut Tester<'a>,
    best: JudgedRun,
    /// The hashes of the inputs that have been run.
    tried: HashSet<u64>,
    hasher: RandomState,
    /// The time that the tester may have spent when this ends.
    until: Duration,
    progress: F,
}

impl<F: FnMut(&JudgedRun)> Shrinker<'_, '_, F> {
    /// Most crashes and hangs need no more than an opening, and each try of those is slow.
    fn one_opening(&mut self) -> io::Result<bool> {
        let side = longest_side(&self.best.boards);
        let is_empty = matches!(&self.best.boards[..], [board] if board.mine_count() == 0);
        let is_due = !is_empty && self.best.run.ending != Ending::Finished;
        self.adopt_first(is_due.then(|| vec![Board::blank(side, side)]).into_iter())
    }

    fn fewer_cases(&mut self) -> io::Result<bool> {
        let boards = self.best.boards.clone();
        let mut wrong = wrong_cases(&self.best.verdict, boards.len());
        wrong.sort_by_key(|&case| boards[case].area());
        wrong.truncate(3);
        // A wrong case alone, then after the one before it, and then all but a part of the cases.
        let alone = wrong.iter().map(|&case| case..case + 1);
        let in_pairs = wrong.iter().map(|&case| case.saturating_sub(1)..case + 1);
        let kept =
            alone.chain(in_pairs).chain(std::iter::once(0..1)).map(|cases| boards[cases].to_vec());
        let rests =
            parts(boards.len()).map(|part| [&boards[..part.start], &boards[part.end..]].concat());
        self.adopt_first(kept.chain(rests).filter(|fewer| (1..boards.len()).contains(&fewer.len())))
    }

    fn smaller_boards(&mut self) -> io::Result<bool> {
        let boards = self.best.boards.clone();
        // Leftovers of one case may matter only to a next case of the same size.
        let least = boards.iter().map(Board::width).min().unwrap_or(1);
        let all_cut = |side| boards.iter().map(|board| window(board, side, 0, 0)).collect();
        if boards.len() > 1 && self.adopt_first(sides_below(least).map(all_cut))? {
            return Ok(true);
        }
        for (case, board) in boards.iter().enumerate() {
            // Cutting can get stuck where an unrelated tiny board would fail too.
            let mut random = Random::new(self.tester.seed);
            let sides = if self.can_screen() { 2..board.width().min(7) } else { 0..0 };
            let fresh: Vec<Board> =
                sides.flat_map(|side| mixed_boards(&mut random, side)).collect();
            let pairs = if self.can_screen() { FINE_SIDE } else { 0 };
            if self.replace_case(
                case,
                windows(board).chain(without_lines(board, pairs)).chain(fresh),
            )? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn fewer_mines(&mut self) -> io::Result<bool> {
        for (case, board) in self.best.boards.clone().iter().enumerate() {
            let mines: Vec<Cell> = board.cells().filter(|&cell| board.is_mine(cell)).collect();
            let cleared = parts(mines.len()).map(|part| {
                let mut board = board.clone();
                mines[part].iter().for_each(|&mine| board.set_mine(mine, false));
                board
            });
            if self.replace_case(case, cleared)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether candidates can share a run: a wrong answer says which case it belongs to.
    fn can_screen(&self) -> bool {
        let is_wrong_number = matches!(self.best.verdict, Verdict::WrongAnswer(_))
            && self.best.verdict.answers_every_case();
        is_wrong_number && self.best.boards.len() == 1
    }

    /// Tries each candidate in place of one case.
    fn replace_case(
        &mut self,
        case: usize,
        mut candidates: impl Iterator<Item = Board>,
    ) -> io::Result<bool> {
        let boards = self.best.boards.clone();
        let with = |board: Board| [&boards[..case], &[board], &boards[case + 1..]].concat();
        if !self.can_screen() {
            return self.adopt_first(candidates.map(with));
        }
        loop {
            let batch = one_run(&mut candidates);
            let Some(trial) = self.trial(&batch)? else { return Ok(false) };
            // If the run as a whole went wrong, it clears none of its boards.
            let mut suspects = match trial.verdict.answers_every_case() {
                true => wrong_cases(&trial.verdict, batch.len()),
                false => Vec::from_iter(0..batch.len()),
            };
            suspects.sort_by_key(|&index| (batch[index].area(), batch[index].mine_count()));
            if self.adopt_first(suspects.into_iter().map(|index| with(batch[index].clone())))? {
                return Ok(true);
            }
        }
    }

    fn adopt_first(&mut self, inputs: impl Iterator<Item = Vec<Board>>) -> io::Result<bool> {
        for boards in inputs {
            if !self.tried.insert(self.hasher.hash_one(&boards)) {
                continue;
            }
            let Some(trial) = self.trial(&boards)? else { break };
            if trial.is_like(&self.best) {
                (self.progress)(&trial);
                self.best = trial;
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn has_time(&self) -> bool {
        self.tester.spent < self.until
    }

    /// `None` if there is nothing to run, or the time is up.
    fn trial(&mut self, boards: &[Board]) -> io::Result<Option<JudgedRun>> {
        if self.has_time() { self.tester.experiment(boards, Mode::Usual) } else { Ok(None) }
    }
}

/// The indexes of the cases that were answered wrongly.
fn wrong_cases(verdict: &Verdict, cases: usize) -> Vec<usize> {
    let Verdict::WrongAnswer(differences) = verdict else { return Vec::new() };
    let indexes = differences
        .iter()
        .filter_map(|difference| usize::try_from(difference.case).ok()?.checked_sub(1));
    indexes.filter(|&index| index < cases).collect()
}

/// The whole of `0..len`, then its halves, its quarters and so on down to single items.
fn parts(len: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
    let sizes = std::iter::successors((len > 0).then_some(len), |&size| {
        (size > 1).then(|| size.div_ceil(2))
    });
    sizes
        .flat_map(move |size| (0..len).step_by(size).map(move |start| start..len.min(start + size)))
}

/// Sides to try in place of `side`, rising: the tiny ones, then a half, three quarters and so on.
fn sides_below(side: usize) -> impl Iterator<Item = usize> {
    let cuts =
        std::iter::successors(Some(side / 2), |cut| Some(cut / 2)).take_while(|&cut| cut > 0);
    (1..side.min(4)).chain(cuts.map(move |cut| side - cut).filter(|&smaller| smaller >= 4))
}

/// A square of the board. Where it reaches past the board, its cells are safe.
pub(super) fn window(board: &Board, side: usize, top: usize, left: usize) -> Board {
    Board::blank(side, side)
        .with_mines(|Cell { row, col }| board.is_mine(Cell { row: top + row, col: left + col }))
}

/// Smaller squares from the corners and the middle of the board.
fn windows(board: &Board) -> impl Iterator<Item = Board> {
    sides_below(board.width()).flat_map(move |side| {
        let far = board.width() - side;
        [(0, 0), (far, far), (0, far), (far, 0), (far / 2, far / 2)]
            .map(|(top, left)| window(board, side, top, left))
    })
}

/// A small board less one row and one column: of the same number, or up to side `pairs`, any two.
fn without_lines(board: &Board, pairs: usize) -> impl Iterator<Item = Board> {
    let side = board.width();
    let lines = if (2..=4 * FINE_SIDE).contains(&side) { 0..side } else { 0..0 };
    let cuts = lines.flat_map(move |row| (0..side).map(move |col| (row, col)));
    cuts.filter(move |(row, col)| row == col || side <= pairs).map(move |(cut_row, cut_col)| {
        let skip = |line, cut| line + usize::from(line >= cut);
        Board::blank(side - 1, side - 1).with_mines(|Cell { row, col }| {
            board.is_mine(Cell { row: skip(row, cut_row), col: skip(col, cut_col) })
        })
    })
}
