use super::*;
use crate::count_plain;
use crate::random::Random;
use crate::testing::{board, pick};

const CORNERS: &str = "*.../..../..../...*";

fn at(row: usize, col: usize) -> Cell {
    Cell { row, col }
}

fn game(rules: Rules, rows: &str) -> Game {
    Game::on_board(rules, board(rows)).unwrap()
}

fn faces(game: &Game) -> String {
    let row = |row| String::from_iter((0..game.cols()).map(|col| game.face(at(row, col)).symbol()));
    Vec::from_iter((0..game.rows()).map(row)).join("/")
}

fn random_game(random: &mut Random, rules: Rules) -> Game {
    let (rows, cols) = (random.between(2, 9), random.between(2, 9));
    let mines = Mines::Exactly(random.between(1, rows * cols / 4));
    let board = Game::random(Rules::Flags, rows, cols, mines, random.next_word()).unwrap().board;
    Game::on_board(rules, board).unwrap()
}

#[test]
fn the_default_board_has_one_to_five_mines_anywhere_and_a_spare_flag() {
    let (mut by_count, mut by_cell) = ([0; 6], [0; 25]);
    for seed in 0..10_000 {
        let game = Game::random(Rules::Flags, 5, 5, Mines::OneToFive, seed).unwrap();
        let board = game.board().unwrap();
        assert_eq!(
            (board.mine_count(), game.flags_left()),
            (game.mines(), game.mines() as i64 + 1)
        );
        by_count[game.mines()] += 1;
        board
            .cells()
            .for_each(|cell| by_cell[board.index(cell)] += usize::from(board.is_mine(cell)));
    }
    assert!(by_count[1..].iter().all(|games| (1850..2150).contains(games)), "{by_count:?}");
    assert!(by_cell.iter().all(|mines| (1080..1320).contains(mines)), "{by_cell:?}");
}

#[test]
fn a_number_opens_alone_and_a_zero_opens_its_region_and_rim() {
    let mut game = game(Rules::Flags, CORNERS);
    assert_eq!(game.open(at(0, 1)), Ok(1));
    assert_eq!(faces(&game), ".1../..../..../....");
    assert_eq!(game.open(at(0, 3)), Ok(13));
    assert_eq!(faces(&game), ".1--/11--/--11/--1.");
    assert_eq!((game.open(at(0, 3)), game.status()), (Ok(0), Status::Playing));
}

#[test]
fn flagging_every_mine_wins_even_with_the_last_flag() {
    for flags in [&[at(0, 0), at(3, 3)][..], &[at(1, 1), at(0, 0), at(3, 3)]] {
        let mut game = game(Rules::Flags, CORNERS);
        flags.iter().for_each(|&cell| assert_eq!(game.flag(cell), Ok(true)));
        assert_eq!((game.status(), game.face(at(0, 0))), (Status::Won, Face::Mine));
        assert_eq!(game.open(at(0, 3)), Err(Refusal::Ended));
    }
}

#[test]
fn opening_a_mine_or_spending_the_last_flag_loses_and_shows_the_mines() {
    let mut opened = game(Rules::Flags, CORNERS);
    opened.open(at(3, 3)).unwrap();
    assert_eq!((opened.status(), faces(&opened)), (Status::HitMine(at(3, 3)), CORNERS.into()));

    let mut flagged = game(Rules::Flags, CORNERS);
    (0..3).for_each(|col| assert_eq!(flagged.flag(at(0, col)), Ok(true)));
    assert_eq!(
        (flagged.status(), faces(&flagged)),
        (Status::OutOfFlags, "*&&./..../..../...*".into())
    );
}

#[test]
fn a_flood_takes_a_flag_for_good_except_under_classic_rules() {
    for rules in [Rules::Flags, Rules::Classic] {
        let mut game = game(rules, CORNERS);
        let before = game.flags_left();
        game.flag(at(1, 1)).unwrap();
        game.open(at(0, 3)).unwrap();
        assert_eq!(game.face(at(1, 1)), Face::Open(1));
        assert_eq!(game.flags_left(), before - i64::from(rules == Rules::Flags));
    }
}

#[test]
fn refused_moves_cost_nothing() {
    let mut game = game(Rules::Flags, CORNERS);
    game.open(at(0, 1)).unwrap();
    game.flag(at(0, 0)).unwrap();
    assert_eq!(game.flag(at(0, 1)), Err(Refusal::FlaggingOpen));
    assert_eq!(game.flag(at(0, 0)), Err(Refusal::FlaggingFlagged));
    assert_eq!(game.open(at(0, 0)), Err(Refusal::OpeningFlagged));
    assert_eq!(game.flag(at(0, 4)), Err(Refusal::OffBoard));
    assert_eq!(game.open(at(0, 1)), Ok(0), "only classic rules chord");
    assert_eq!(
        (game.flags_left(), game.clicks(), faces(&game)),
        (2, 1, "&1../..../..../....".into())
    );
}

#[test]
fn a_chord_needs_its_flags_and_trusts_them() {
    let mut game = game(Rules::Classic, CORNERS);
    game.open(at(1, 1)).unwrap();
    assert_eq!((game.open(at(1, 1)), game.clicks()), (Ok(0), 1));

    let mut misled = game.clone();
    misled.flag(at(0, 1)).unwrap();
    misled.open(at(1, 1)).unwrap();
    assert_eq!(misled.status(), Status::HitMine(at(0, 0)));

    game.flag(at(0, 0)).unwrap();
    game.flag(at(0, 1)).unwrap();
    assert_eq!(game.open(at(1, 1)), Ok(0), "one flag too many");
    assert_eq!(game.flag(at(0, 1)), Ok(false));
    assert_eq!((game.open(at(1, 1)), game.clicks(), game.status()), (Ok(13), 2, Status::Won));
}

#[test]
fn classic_mines_are_placed_at_the_first_opening_and_never_under_it() {
    for seed in 0..50 {
        let mut game = Game::random(Rules::Classic, 3, 4, Mines::Exactly(11), seed).unwrap();
        assert_eq!(game.board(), None);
        game.open(at(seed as usize % 3, seed as usize % 4)).unwrap();
        assert_eq!((game.status(), game.board().unwrap().mine_count()), (Status::Won, 11));
    }
}

#[test]
fn settings_are_checked() {
    let mines = |rows, cols, mines| {
        Game::random(Rules::Flags, rows, cols, mines, 0).map(|game| game.mines())
    };
    assert_eq!(mines(10, 10, Mines::Usual), Ok(15));
    assert_eq!(mines(1, 2, Mines::Usual), Ok(1));
    assert_eq!(mines(1, 1, Mines::Usual), Err(SetupError::NoSafeCell));
    assert_eq!(mines(3, 3, Mines::Exactly(9)), Err(SetupError::NoSafeCell));
    assert_eq!(mines(3, 3, Mines::Exactly(0)), Err(SetupError::NoMine));
    assert_eq!(mines(0, 3, Mines::Usual), Err(SetupError::Size));
    assert_eq!(mines(usize::MAX, usize::MAX, Mines::Usual), Err(SetupError::Size));
    assert_eq!(Game::on_board(Rules::Classic, board("../..")).err(), Some(SetupError::NoMine));
}

/// Users keep seeds. These boards must never change.
#[test]
fn a_seed_means_the_same_board_for_ever() {
    let flags = Game::random(Rules::Flags, 5, 5, Mines::OneToFive, 7).unwrap();
    assert_eq!(flags.board, board("*..../...../...../...../*...."));
    let mut classic = Game::random(Rules::Classic, 3, 6, Mines::Exactly(5), 7).unwrap();
    classic.open(at(1, 2)).unwrap();
    assert_eq!(classic.board, board("*...*./.*..*./.....*"));
}

#[test]
fn no_series_of_moves_fakes_a_win() {
    let (mut random, mut wins) = (Random::new(1), [0, 0]);
    for round in 0..3000 {
        let rules = [Rules::Flags, Rules::Classic][round % 2];
        let mut game = random_game(&mut random, rules);
        let board = game.board.clone();
        let (cells, mut flagged) = (Vec::from_iter(board.cells()), BTreeSet::new());
        for _ in 0..100 {
            let cell = pick(&mut random, &cells);
            if board.is_mine(cell) || random.between(0, 9) == 0 {
                flagged.extend(game.flag(cell).map(|_| cell));
            } else {
                game.open(cell).ok();
            }
            let is_earned = cells.iter().all(|&cell| match rules {
                Rules::Flags => !board.is_mine(cell) || flagged.contains(&cell),
                Rules::Classic => board.is_mine(cell) || game.is_open(cell),
            });
            let blew_up = matches!(game.status(), Status::HitMine(_));
            assert_eq!(game.status() == Status::Won, is_earned && !blew_up, "{game}");
        }
        wins[round % 2] += usize::from(game.status() == Status::Won);
    }
    assert!(wins.iter().all(|&wins| wins > 100), "too few games were won to tell: {wins:?}");
}

#[test]
fn a_flood_opens_exactly_what_the_solver_reaches_and_its_minimum_wins() {
    let mut random = Random::new(2);
    for _ in 0..500 {
        let mut game = random_game(&mut random, Rules::Classic);
        let board = game.board.clone();
        let mut reached = vec![false; board.area()];
        let zeros = board.cells().filter(|&cell| board.is_zero(cell));
        for cell in zeros.chain(board.cells().filter(|&cell| !board.is_mine(cell))) {
            if !reached[board.index(cell)] {
                click(&board, cell, &mut reached, |_, _| {});
                game.open(cell).unwrap();
                assert_eq!(game.open, reached);
            }
        }
        assert_eq!((game.status(), game.clicks()), (Status::Won, count_plain(&board).total()));
    }
}
