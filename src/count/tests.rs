use std::collections::HashSet;

use super::plain::count_plain;
use super::*;
use crate::Cell;
use crate::board::{Series, WORD_CELLS};
use crate::generate::{Generator, Pattern};
use crate::random::Random;
use crate::testing::{board, every_board, levels, pick, random_board};

const PERCENTS: [usize; 18] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 18, 22, 30, 50, 80, 100];

fn counters() -> Vec<Counter> {
    levels().into_iter().map(Counter::with_level).collect()
}

/// Each slab sees no more of the board than its context.
fn count_in_slabs(counter: &mut Counter, board: &Board, slab_rows: usize) -> Clicks {
    let mut seams = Seams::default();
    for top in (0..board.height()).step_by(slab_rows) {
        let rows = top..board.height().min(top + slab_rows);
        let seen = Slab::context(&rows, board.height());
        let part = board.rows().part(seen.clone());
        seams.join(&counter.count_slab(part, rows.start - seen.start..rows.end - seen.start));
    }
    seams.clicks()
}

fn alone(board: &Board) -> Series<'_> {
    let Rows { width, height, words } = board.rows();
    Series { width, height, len: 1, words }
}

fn count_small(small: &mut SmallBoards, boards: &[Board]) -> Vec<Clicks> {
    small.count(boards.iter().map(alone));
    boards.iter().map(|board| small.take(&alone(board)).unwrap()[0]).collect()
}

fn assert_tuned_equals_plain(counters: &mut [Counter], board: &Board) {
    let expected = count_plain(board);
    for counter in counters {
        assert_eq!(counter.count(board), expected, "{:?} on {board:?}", counter.level);
        if board.width().max(board.height()) <= 32 {
            let mut small = SmallBoards::new(counter.level);
            let boards = std::slice::from_ref(board);
            assert_eq!(count_small(&mut small, boards), [expected], "{board:?}");
        }
        for rows in [BAND, 3 * BAND] {
            assert_eq!(
                counter.count_in_strips(board.rows(), rows),
                expected,
                "{rows} of {board:?}"
            );
            assert_eq!(count_in_slabs(counter, board, rows), expected, "{rows} of {board:?}");
        }
    }
}

/// The length of the shortest winning game, found by trying every order of clicks.
fn shortest_game(board: &Board) -> u32 {
    let bit = |cell| 1u32 << board.index(cell);
    let all = |cells: &mut dyn Iterator<Item = Cell>| cells.fold(0, |set, cell| set | bit(cell));
    let safe = all(&mut board.cells().filter(|&cell| !board.is_mine(cell)));
    let spread = |mut open: u32| {
        for _ in 0..board.area() {
            for cell in board.cells() {
                let around = all(&mut board.neighbours(cell));
                if open & bit(cell) != 0 && around & !safe == 0 {
                    open |= around;
                }
            }
        }
        open
    };
    let moves: Vec<u32> = board.cells().map(bit).filter(|b| b & safe != 0).map(spread).collect();
    let mut states = HashSet::from([0]);
    let mut clicks = 0;
    while !states.contains(&safe) {
        states = states.iter().flat_map(|open| moves.iter().map(move |m| open | m)).collect();
        clicks += 1;
    }
    clicks
}

#[test]
fn plain_equals_a_search_over_click_orders() {
    let mut random = Random::new(1);
    let sparse = (0..200).map(|_| random_board(&mut random, 5, 4, 10));
    for board in every_board(3, 3).chain(every_board(5, 2)).chain(every_board(1, 8)).chain(sparse) {
        assert_eq!(count_plain(&board).total(), shortest_game(&board), "{board:?}");
    }
}

#[test]
fn tuned_equals_plain_on_every_board_up_to_4_by_4() {
    let mut counters = counters();
    for (width, height) in (1..=4).flat_map(|width| (1..=4).map(move |height| (width, height))) {
        every_board(width, height).for_each(|b| assert_tuned_equals_plain(&mut counters, &b));
    }
}

#[test]
fn tuned_equals_plain_around_every_band_and_word_boundary() {
    let (mut random, mut counters) = (Random::new(2), counters());
    let near_words = (1..=5).flat_map(|words| words * WORD_CELLS - 3..=words * WORD_CELLS + 5);
    for side in (1..=37).chain(near_words) {
        for percent in PERCENTS {
            let other = random.between(1, 37);
            for (width, height) in [(side, other), (other, side)] {
                let board = random_board(&mut random, width, height, percent);
                assert_tuned_equals_plain(&mut counters, &board);
            }
        }
    }
}

#[test]
fn tuned_equals_plain_on_judge_sizes_and_at_the_limits() {
    let (mut random, mut counters) = (Random::new(3), counters());
    for (width, height) in [(300, 300), (1100, 260), (crate::MAX_SIDE, 6), (6, crate::MAX_SIDE)] {
        for percent in [2, 8, 17] {
            let board = random_board(&mut random, width, height, percent);
            assert_tuned_equals_plain(&mut counters, &board);
        }
    }
}

#[test]
fn small_boards_of_mixed_sizes_do_not_disturb_each_other() {
    let mut random = Random::new(5);
    for mut small in levels().into_iter().map(SmallBoards::new) {
        for _ in 0..120 {
            let boards = Vec::from_iter((0..random.between(1, 70)).map(|_| {
                let (width, height) = (random.between(1, 32), random.between(1, 32));
                let percent = pick(&mut random, &PERCENTS);
                random_board(&mut random, width, height, percent)
            }));
            let expected = Vec::from_iter(boards.iter().map(count_plain));
            assert_eq!(count_small(&mut small, &boards), expected, "{boards:?}");
        }
    }
}

#[test]
fn tuned_equals_plain_on_every_pattern() {
    let mut counters = counters();
    for &pattern in Pattern::ALL {
        let generator = Generator::new(pattern, 1..=140, 0.0..=0.2, 6).unwrap();
        generator.take(20).for_each(|board| assert_tuned_equals_plain(&mut counters, &board));
    }
}

#[test]
fn a_diagonal_contact_belongs_to_the_run_before_it() {
    let board = board("*...../....../...*../....../....../*.....");
    assert_eq!(count_plain(&board).openings, 1);
    assert_tuned_equals_plain(&mut counters(), &board);
}

#[test]
fn turning_or_mirroring_a_board_keeps_its_answer() {
    let (mut random, mut counter) = (Random::new(4), Counter::new());
    for _ in 0..200 {
        let (width, height) = (random.between(1, 140), random.between(1, 70));
        let percent = pick(&mut random, &PERCENTS);
        let board = random_board(&mut random, width, height, percent);
        let turned = Board::from_fn(height, width, |Cell { row, col }| {
            board.is_mine(Cell { row: height - 1 - col, col: row })
        });
        let mirrored = Board::from_fn(width, height, |Cell { row, col }| {
            board.is_mine(Cell { row, col: width - 1 - col })
        });
        let expected = counter.count(&board);
        assert_eq!(counter.count(&turned.unwrap()), expected, "{board:?}");
        assert_eq!(counter.count(&mirrored.unwrap()), expected, "{board:?}");
    }
}

/// Openings that cross every seam many times, and are joined only far above or below it.
#[test]
fn spirals_and_combs_are_joined_across_every_seam() {
    let (mut random, mut counters) = (Random::new(6), counters());
    for _ in 0..40 {
        let side = random.between(30, 200);
        let spiral =
            Generator::new(Pattern::Spiral, side..=side, 0.0..=0.0, 0).unwrap().next().unwrap();
        let comb = |is_open: &dyn Fn(Cell) -> bool| {
            Board::from_fn(side, side, |cell| cell.col % 4 == 2 && !is_open(cell)).unwrap()
        };
        let (at_top, at_bottom) = (|cell: Cell| cell.row < 2, |cell: Cell| cell.row + 2 >= side);
        let snake = comb(&|cell| if cell.col % 8 == 2 { at_top(cell) } else { at_bottom(cell) });
        for mut board in [spiral, comb(&at_top), comb(&at_bottom), snake] {
            assert_eq!(count_plain(&board).openings, 1);
            assert_tuned_equals_plain(&mut counters, &board);
            for _ in 0..5 {
                let (row, col) = (random.between(0, side - 1), random.between(0, side - 1));
                board.set_mine(Cell { row, col }, true);
            }
            assert_tuned_equals_plain(&mut counters, &board);
        }
    }
}
