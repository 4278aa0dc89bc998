use std::collections::{HashMap, HashSet};

use super::flaw::Flaw;
use super::model::Model;
use super::reach::{CORNERS, Edges, Reach};
use super::square::Square;
use super::step::Step;
use super::*;
use crate::generate::{Generator, Pattern, like_sample};
use crate::judge::Answers;
use crate::testing::board;
use crate::words::Lang;
use crate::{Board, Cell, Reader, count_plain};

fn probe() -> Vec<Board> {
    Reader::new(PROBE.as_bytes()).map(Result::unwrap).collect()
}

fn solver(flaws: &[Flaw]) -> impl Fn(&Board) -> u32 + use<> {
    let model = Model::new(flaws, 0);
    move |board| model.answer(&Square::of(board).unwrap()).unwrap() as u32
}

fn losing(step: Step, lost_directions: u8) -> Flaw {
    Flaw::Reach(step, Reach { lost_directions, ..Reach::default() })
}

/// A wrong solver for some of the mistakes.
fn examples() -> impl Iterator<Item = (Mistake, impl Fn(&Board) -> u32)> {
    let wrapping = Flaw::Reach(Step::Counting, Reach { wraps: Edges(3), ..Reach::default() });
    let flaws = [losing(Step::Spreading, CORNERS), Flaw::ScanOrder, Flaw::RimLeftClosed, wrapping];
    flaws.into_iter().map(|flaw| (flaw.effect().unwrap().mistake(), solver(&[flaw])))
}

fn named(boards: &[Board], answer: impl Fn(&Board) -> u32) -> Vec<&'static str> {
    let answers: Answers = boards.iter().map(answer).collect();
    fit(boards, &answers).iter().map(|diagnosis| diagnosis.mistake.id()).collect()
}

#[test]
fn a_usual_mistake_is_told_quickly_and_other_answers_show_none() {
    let boards = probe();
    for (mistake, answer) in examples() {
        let found = usual_mistakes(&boards, &boards.iter().map(&answer).collect());
        assert!(found.contains(&mistake), "{mistake:?}: {found:?}");
        let doubled = boards.iter().map(|board| 2 * answer(board));
        assert_eq!(usual_mistakes(&boards, &doubled.collect()), []);
    }
    assert_eq!(usual_mistakes(&boards, &Answers::to(&boards)), []);
}

fn answers(model: Model, boards: &[Square]) -> Vec<Option<i64>> {
    boards.iter().map(|board| model.answer(board)).collect()
}

#[test]
fn without_a_flaw_every_style_is_right() {
    let boards =
        Vec::from_iter(Generator::new(Pattern::Random, 1..=9, 0.0..=0.3, 1).unwrap().take(6));
    let squares = Vec::from_iter(boards.iter().flat_map(Square::of));
    let right = Vec::from_iter(boards.iter().map(|board| Some(count_plain(board).total().into())));
    for style in style::each_of(2 * style::OVERWRITES_BOARD - 1, false) {
        assert_eq!(answers(Model::new(&[], style), &squares), right, "{style:b}");
    }
}

/// Users keep what their programs printed for it.
#[test]
fn the_probe_is_small_and_in_order() {
    let boards = probe();
    assert!(PROBE.len() + PROBE.lines().count() < 10_000 && boards.len() == 100);
    assert!(boards.is_sorted_by_key(Board::width));
    assert_eq!(crate::input_text(&boards), PROBE);
}

#[test]
fn the_probe_tells_apart_the_flaws_that_other_boards_do() {
    let probe = Vec::from_iter(probe().iter().flat_map(Square::of));
    let others = Generator::new(Pattern::Random, 1..=14, 0.02..=0.3, 99).unwrap().take(200);
    let others = Vec::from_iter(others.flat_map(|board| Square::of(&board)));
    let mut first_with = HashMap::from([(answers(Model::default(), &probe), Vec::new())]);
    for flaw in Flaw::all(false) {
        let model = Model::new(&[flaw], 0);
        let twin = first_with.entry(answers(model, &probe)).or_insert(vec![flaw]);
        assert!(
            *twin == [flaw] || answers(Model::new(twin, 0), &others) == answers(model, &others),
            "{flaw:?}, {twin:?}"
        );
    }
}

#[test]
fn a_first_cell_that_is_not_marked_is_named() {
    let is_lone_zero = |board: &Board, cell| {
        board.is_zero(cell) && board.neighbours(cell).all(|other| !board.is_zero(other))
    };
    let counts_it_again = |board: &Board| {
        count_plain(board).total()
            + board.cells().filter(|&cell| is_lone_zero(board, cell)).count() as u32
    };
    assert_eq!(named(&probe(), counts_it_again), ["first-cell-unmarked"]);
}

#[test]
fn two_mistakes_are_both_named() {
    let both = solver(&[losing(Step::Spreading, 1 << 7), Flaw::Mines(Step::SecondPass)]);
    assert_eq!(named(&probe(), both), ["mines-counted", "missing-direction"]);
}

#[test]
fn twenty_boards_like_the_sample_are_evidence_enough_and_two_small_ones_are_not() {
    assert_eq!(named(&like_sample(100, 1), solver(&[Flaw::ScanOrder])), ["scan-order"]);
    let few = [board("..../..*./..../...."), board("..*/.../*..")];
    assert_eq!(named(&few, solver(&[Flaw::RimLeftClosed])), [""; 0]);
    assert_eq!(named(&vec![few[0].clone(); 50], solver(&[Flaw::RimLeftClosed])), [""; 0]);
}

#[test]
fn large_boards_show_a_rare_flaw_and_a_pair() {
    let boards = like_sample(100, 1);
    let boards = Vec::from_iter(boards.into_iter().filter(|board| board.width() > 20));
    assert_eq!(named(&boards, solver(&[losing(Step::Counting, 0b110)])), ["missing-direction"]);
    let both = solver(&[losing(Step::Spreading, 1 << 7), Flaw::Mines(Step::SecondPass)]);
    assert_eq!(named(&boards, both), ["mines-counted", "missing-direction"]);
}

#[test]
fn bugs_that_are_no_switch_get_no_name() {
    let bugs: [fn(&Board) -> u32; 5] = [
        |board| {
            board.cells().filter(|&cell| board.is_zero(cell)).count() as u32
                + count_plain(board).isolated
        },
        |board| count_plain(board).total() + 1,
        |board| count_plain(board).isolated,
        |board| count_plain(board).total() + u32::from(board.mine_count() % 7 == 3),
        |_| 0,
    ];
    for bug in bugs {
        assert_eq!(named(&probe(), bug), [""; 0]);
    }
}

#[test]
fn a_total_that_is_never_reset_shows_in_the_answers() {
    let total = std::cell::Cell::new(0);
    let running = |board: &Board| {
        total.set(total.get() + count_plain(board).total());
        total.get()
    };
    assert_eq!(named(&probe(), running), ["state-kept"]);
}

#[test]
fn two_counts_that_are_joined_as_text_show_in_the_answers() {
    let joined = |board: &Board| {
        let clicks = count_plain(board);
        format!("{}{}", clicks.openings, clicks.isolated).parse().unwrap()
    };
    assert_eq!(named(&probe(), joined), ["output-format"]);
    assert_eq!(named(&probe()[..3], joined), [""; 0]);
}

/// A solution that writes its marks over the board, apart from the model. `bug` 0 is none.
fn overwriting(board: &Board, bug: u8) -> u32 {
    let swapped = |cell: Cell| Cell { row: cell.col, col: cell.row };
    let (mut left, mut marked, mut clicks) = (board.clone(), HashSet::new(), 0);
    for cell in board.cells() {
        if marked.contains(&cell) || left.is_mine(cell) && bug != 1 || left.mines_around(cell) > 0 {
            continue;
        }
        clicks += 1;
        let start = if bug == 2 { swapped(cell) } else { cell };
        left.set_mine(start, false);
        marked.insert(start);
        let mut stack = vec![start];
        while let Some(at) = stack.pop() {
            let at = if bug == 3 { swapped(at) } else { at };
            if left.mines_around(at) == 0 {
                stack.extend(board.neighbours(at).filter(|&next| marked.insert(next)));
            }
        }
    }
    clicks
        + board.cells().filter(|&cell| !left.is_mine(cell) && !marked.contains(&cell)).count()
            as u32
}

#[test]
fn a_solution_that_overwrites_its_board_is_fitted_too() {
    let names = [0, 1, 2, 3].map(|bug| named(&probe(), |board| overwriting(board, bug)).concat());
    assert_eq!(names, ["", "mines-counted", "axes-swapped", "axes-swapped"]);
}

#[test]
fn a_diagnosis_says_what_and_where_and_draws_both_games() {
    use crate::words::Words;

    let (boards, wrong) = (probe(), solver(&[losing(Step::Spreading, 1 << 7)]));
    let diagnosis = fit(&boards, &boards.iter().map(wrong).collect()).remove(0);
    let said = "When it spreads, your program never goes down-right (+1, +1).\n\
        A solution with that mistake gives your answer on all 100 boards.";
    assert_eq!(diagnosis.evidence.words(Lang::En), said);
    let drawing =
        diagnosis.playthrough(&board("..*/..*/**.")).unwrap().beside_right(Lang::En, 80).unwrap();
    let lines = Vec::from_iter(drawing.lines().take(5));
    assert_eq!(
        lines,
        [
            "Should open: 2    Yours opens: 3",
            "   0   1   2         0   1   2",
            "0  @   2   *      0  @   2   *",
            "1  2   4   *      1  2  [4]! *",
            "2  *   *  [2]     2  *   *  [2]",
        ]
    );
}

#[test]
fn a_direction_that_only_the_choice_of_a_click_loses_is_a_missing_one() {
    assert_eq!(named(&probe(), solver(&[Flaw::LostInChoosing(1)])), ["missing-direction"]);
}

#[test]
fn a_missing_pass_has_no_rival() {
    assert_eq!(
        named(&probe(), |board| (board.area() - board.mine_count()) as u32),
        ["no-zero-found"]
    );
    assert_eq!(named(&probe(), |board| count_plain(board).openings), ["isolated-not-added"]);
}
