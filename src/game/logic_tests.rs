//! The deducer, hints and boards without a guess, held against a checker that tries every layout.

use super::*;
use crate::random::Random;
use crate::testing::{board, pick};

fn at(row: usize, col: usize) -> Cell {
    Cell { row, col }
}

fn opened(rules: Rules, rows: &str, cells: &[(usize, usize)]) -> Game {
    let mut game = Game::on_board(rules, board(rows)).unwrap();
    for &(row, col) in cells {
        game.open(at(row, col)).unwrap();
    }
    game
}

/// The closed cells that are mines in no layout which fits the faces, and those that are in all.
fn certain_cells(game: &Game) -> [Vec<Cell>; 2] {
    let blank = Board::new(game.cols(), game.rows()).unwrap();
    let number = |cell| if let Face::Open(mines) = game.face(cell) { Some(mines) } else { None };
    let closed = blank.cells().filter(|&cell| number(cell).is_none());
    let (edge, inner): (Vec<_>, Vec<_>) =
        closed.partition(|&cell| blank.neighbours(cell).any(|other| number(other).is_some()));

    // For each cell of the edge, and last for the inner ones: can it be safe, and can it be a mine?
    let mut can_be = vec![[false; 2]; edge.len() + 1];
    let mut layouts = vec![Vec::<bool>::new()];
    while let Some(layout) = layouts.pop() {
        let fits = |cell: Cell| {
            let around = blank.neighbours(cell).filter_map(|cell| edge.binary_search(&cell).ok());
            let around = Vec::from_iter(around.map(|index| layout.get(index)));
            let least = around.iter().filter(|&&is_mine| is_mine == Some(&true)).count();
            let most = around.iter().filter(|&&is_mine| is_mine != Some(&false)).count();
            number(cell).is_none_or(|mines| (least..=most).contains(&mines.into()))
        };
        let used = layout.iter().filter(|&&is_mine| is_mine).count();
        let latest = layout.len().checked_sub(1).map(|index| edge[index]);
        if used > game.mines() || latest.is_some_and(|cell| !blank.neighbours(cell).all(fits)) {
            continue;
        }
        let rest = game.mines() - used;
        if layout.len() < edge.len() {
            layouts.extend([false, true].map(|is_mine| [&layout[..], &[is_mine]].concat()));
        } else if rest <= inner.len() {
            (0..)
                .zip(layout)
                .for_each(|(index, is_mine)| can_be[index][usize::from(is_mine)] = true);
            can_be[edge.len()][0] |= rest < inner.len();
            can_be[edge.len()][1] |= rest > 0;
        }
    }
    [1, 0].map(|never| {
        let cells = edge.iter().chain(&inner).enumerate();
        let certain = cells.filter(|(index, _)| !can_be[edge.len().min(*index)][never]);
        certain.map(|(_, &cell)| cell).collect()
    })
}

/// Some safe cells are open, and some flags are placed, rightly or not.
fn random_position(random: &mut Random) -> Game {
    let (rows, cols) = (random.between(1, 5), random.between(3, 6));
    let mines = Mines::Exactly(random.between(1, rows * cols / 3));
    let board = Game::random(Rules::Flags, rows, cols, mines, random.next_word()).unwrap().board;
    let rules = pick(random, &[Rules::Classic, Rules::Flags]);
    let mut game = Game::on_board(rules, board.clone()).unwrap();
    for cell in board.cells() {
        match random.between(0, 9) {
            0..3 if !board.is_mine(cell) && !game.is_open(cell) => drop(game.open(cell)),
            3 => drop(game.flag(cell)),
            _ => {}
        }
    }
    game
}

#[test]
fn no_deduction_or_hint_is_wrong_in_any_layout_that_fits() {
    let mut random = Random::new(34);
    let mut by_reason = [0; 3];
    for game in (0..1500).map(|_| random_position(&mut random)) {
        if game.status() != Status::Playing {
            continue;
        }
        let certain = certain_cells(&game);
        let hinted = match game.hint() {
            Hint::Proved(deduction) => Some(deduction),
            Hint::MustGuess => {
                assert!(certain.iter().all(Vec::is_empty));
                None
            }
            _ => None,
        };
        for Deduction { cell, is_mine, reason } in game.deductions().into_iter().chain(hinted) {
            assert!(certain[usize::from(is_mine)].contains(&cell), "{cell:?}\n{game}");
            by_reason[reason.numbers().len()] += 1;
        }
        // The player can check a hint of one number by looking at it.
        if let Some(Deduction { is_mine, reason: Reason::OneNumber(number), .. }) = hinted
            && game.rules() == Rules::Classic
        {
            let around = game.board.neighbours(number).map(|cell| game.face(cell));
            let counts = |face: &Face| *face == Face::Flag || is_mine && *face == Face::Closed;
            let counted = around.filter(counts).count() as u8;
            let shown = game.board.mines_around(number);
            assert!(if is_mine { counted == shown } else { counted >= shown }, "{game}");
        }
    }
    assert!(by_reason.iter().all(|&uses| uses > 30), "{by_reason:?}");
}

fn no_guess(rows: usize, cols: usize, mines: usize, seed: u64, first: Cell) -> Game {
    let mut game = Game::random(Rules::Classic, rows, cols, Mines::Exactly(mines), seed).unwrap();
    game.place_for_no_guess(first).unwrap();
    assert_eq!(game.board().unwrap().mine_count(), mines);
    game.open(first).unwrap();
    game
}

fn assert_cleared(mut game: Game, safe_cells: impl Fn(&Game) -> Vec<Cell>) {
    while game.status() == Status::Playing {
        let safe = safe_cells(&game);
        assert!(!safe.is_empty(), "a guess is needed:\n{game}");
        for cell in safe {
            if game.face(cell) == Face::Closed && game.status() == Status::Playing {
                game.open(cell).unwrap();
            }
        }
    }
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_checker_that_tries_every_layout_clears_the_boards() {
    let mut random = Random::new(1);
    for (rows, cols, mines) in [(9, 9, 10), (8, 8, 22), (5, 5, 3), (4, 9, 12), (1, 9, 2), (2, 2, 3)]
    {
        for seed in 0..8 {
            let first = at(random.between(0, rows - 1), random.between(0, cols - 1));
            let game = no_guess(rows, cols, mines, seed, first);
            assert_cleared(game, |game| certain_cells(game)[0].clone());
        }
    }
}

#[test]
fn the_deducer_clears_dense_and_large_boards() {
    for (rows, cols, mines, seeds) in [(16, 30, 99, 10), (16, 16, 99, 10), (100, 100, 2000, 1)] {
        for seed in 0..seeds {
            assert_cleared(no_guess(rows, cols, mines, seed, at(seed as usize, 7)), |game| {
                let safe = game.deductions().into_iter().filter(|deduction| !deduction.is_mine);
                safe.map(|deduction| deduction.cell).collect()
            });
        }
    }
}

#[test]
fn following_the_hints_wins() {
    for seed in 0..5 {
        let mut game = no_guess(12, 12, 45, seed, at(0, 0));
        while game.status() == Status::Playing {
            let Hint::Proved(Deduction { cell, is_mine, .. }) = game.hint() else {
                panic!("{game}")
            };
            assert!(if is_mine { game.flag(cell).unwrap() } else { game.open(cell).unwrap() > 0 });
        }
        assert_eq!(game.status(), Status::Won);
    }
}

#[test]
fn where_no_board_is_found_the_number_that_is_named_does() {
    let mut game = Game::random(Rules::Classic, 9, 9, Mines::Exactly(78), 5).unwrap();
    let fewer = game.place_for_no_guess(at(4, 4)).unwrap_err().mines_that_do.unwrap();
    assert!(game.board().is_none());
    no_guess(9, 9, fewer, 5, at(4, 4));

    let mut game = Game::random(Rules::Classic, 2, 2, Mines::Exactly(2), 5).unwrap();
    assert_eq!(game.place_for_no_guess(at(0, 0)).unwrap_err().mines_that_do, None);
}

#[test]
fn a_mine_comes_before_what_rests_on_it_and_a_wrong_flag_before_all_else() {
    let proved = |cell, is_mine, number| {
        Hint::Proved(Deduction { cell, is_mine, reason: Reason::OneNumber(number) })
    };
    let mut game = opened(Rules::Classic, "..../..*./..../....", &[(3, 0)]);
    assert_eq!(game.hint(), proved(at(1, 2), true, at(2, 1)));
    game.flag(at(1, 2)).unwrap();
    assert_eq!(game.hint(), proved(at(1, 3), false, at(2, 2)));
    game.flag(at(0, 2)).unwrap();
    assert_eq!(game.hint(), proved(at(0, 2), false, at(0, 1)));
    assert_eq!(game.wrong_flags(), [at(0, 2)]);
}

#[test]
fn a_loss_shows_a_safe_cell_only_if_one_was_proved_before_it() {
    let lost = opened(Rules::Flags, "..../..*./..../....", &[(3, 0), (1, 2)]);
    assert!(!lost.board.is_mine(lost.missed_safe_cell().unwrap().cell));

    // The chord opens (1, 0) too, whose number would prove more.
    let mut game = opened(Rules::Classic, ".*./.../...", &[(0, 0)]);
    let before = game.safe_cell();
    game.flag(at(1, 1)).unwrap();
    game.open(at(0, 0)).unwrap();
    assert_eq!((game.missed_safe_cell(), game.status()), (before, Status::HitMine(at(0, 1))));
    assert_ne!(game.safe_cell(), before);
}
