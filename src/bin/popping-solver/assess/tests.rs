//! The logic of stress testing, on programs that are closures. `tests/cli/stress.rs` has real ones.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;

use popping_solver::generate::{Generator, Pattern};
use popping_solver::judge::{Answers, Ending, Mistake, Run};
use popping_solver::{Board, Format, Reader, count_plain, explain, input_text};

use super::boards::cells;
use super::experiments::{Size, name_mistakes};
use super::search::{Search, Stage};
use super::solution::{Mode, Rules, Solution, Tools};
use super::tester::Tester;

const AMPLE: Duration = Duration::from_secs(600);

/// Answers a run's boards, or ends in another way.
trait Fake: Fn(&[Board]) -> Result<Vec<u32>, Ending> + Send + Sync + 'static {}

impl<F: Fn(&[Board]) -> Result<Vec<u32>, Ending> + Send + Sync + 'static> Fake for F {}

fn tester(seed: u64, program: impl Fake) -> Tester<'static> {
    static TOOLS: LazyLock<Tools> = LazyLock::new(|| {
        let rules =
            Rules { timeout: None, stack: None, memory: None, format: Format::Swea, max_side: 300 };
        Tools::new(rules, None, []).unwrap()
    });
    let run = move |input: &str| {
        let result = program(&Vec::from_iter(Reader::new(input.as_bytes()).map_while(Result::ok)));
        let answers = Answers::from_iter(result.clone().unwrap_or_default());
        let stdout = Vec::from_iter(answers.lines(Format::Swea)).join("\n").into_bytes();
        Run { ending: result.err().unwrap_or(Ending::Finished), stdout, ..Run::default() }
    };
    Tester::new(Solution::fake(&TOOLS, run), seed)
}

fn right(board: &Board) -> u32 {
    count_plain(board).total()
}

type Solver = fn(&Board) -> u32;

/// A wrong solver for some of the mistakes.
fn examples() -> impl Iterator<Item = (Mistake, Solver)> {
    let solvers: [(Mistake, Solver); 3] = [
        (Mistake::IsolatedNotAdded, |board| count_plain(board).openings),
        (Mistake::RimLeftClosed, |board| count_plain(board).openings + numbered_cells(board)),
        (Mistake::MinesCounted, |board| right(board) + board.mine_count() as u32),
    ];
    solvers.into_iter()
}

fn numbered_cells(board: &Board) -> u32 {
    board.cells().filter(|&cell| !board.is_mine(cell) && !board.is_zero(cell)).count() as u32
}

/// The sides of the shrunk failure, and the mistake that is named.
fn investigate(seed: u64, program: impl Fake) -> (Vec<usize>, Option<Mistake>) {
    let mut tester = tester(seed, program);
    let Search::Failed(failure) = tester.search(300, AMPLE, AMPLE, |_, _| {}).unwrap() else {
        panic!("it passed")
    };
    let finding = tester.reduce(failure, AMPLE, |_| {}).unwrap();
    assert!(finding.is_steady() && finding.is_smallest);
    let named = name_mistakes(&mut tester, &finding.failure, Size::Shrunk).unwrap();
    let sides = finding.failure.boards.iter().map(Board::width).collect();
    (sides, named.first().map(|placed| placed.diagnosis.mistake))
}

#[test]
fn wrong_algorithms_are_shrunk_and_named() {
    for (seed, (mistake, wrong)) in (0..).zip(examples()) {
        let (sides, named) =
            investigate(seed, move |boards: &[Board]| Ok(boards.iter().map(wrong).collect()));
        assert!(matches!(sides[..], [1..=6]), "{mistake:?}: {sides:?}");
        assert_eq!(named, Some(mistake));
    }
}

#[test]
fn a_known_mistake_with_an_unknown_one_is_not_named() {
    let (_, wrong) = examples().next().unwrap();
    let answer = move |board: &Board| wrong(board) + u32::from(board.mine_count() == 20);
    assert_eq!(
        investigate(1, move |boards: &[Board]| Ok(boards.iter().map(answer).collect())).1,
        None
    );
}

#[test]
fn an_opening_that_is_too_large_is_told_from_one_that_explodes_and_from_a_hang() {
    let zeros = |board: &Board| {
        let opens = explain::plan(board).map(|click| click.opens);
        opens.max().unwrap_or(0)
    };
    for (most, ending, mistake) in [
        (1000, Ending::Crashed("exit code 1".into()), Some(Mistake::TooSmall)),
        (400, Ending::TimedOut, Some(Mistake::MarkedAtPop)),
        (1, Ending::TimedOut, Some(Mistake::NeverEnds)),
    ] {
        let program = move |boards: &[Board]| match boards.iter().all(|board| zeros(board) <= most)
        {
            true => Ok(boards.iter().map(right).collect()),
            false => Err(ending.clone()),
        };
        assert_eq!(investigate(2, program), (vec![most.isqrt() + 1], mistake));
    }
}

#[test]
fn a_failure_that_needs_a_large_board_ends_at_its_threshold() {
    let crash = Ending::Crashed("exit code 1".into());
    for (ending, mistake) in [(crash, Some(Mistake::TooSmall)), (Ending::TimedOut, None)] {
        let program = move |boards: &[Board]| match boards.iter().all(|board| board.width() <= 100)
        {
            true => Ok(boards.iter().map(right).collect()),
            false => Err(ending.clone()),
        };
        assert_eq!(investigate(2, program), (vec![101], mistake));
    }
}

#[test]
fn a_table_for_twenty_cases_is_too_small() {
    let program = move |boards: &[Board]| match boards.len() {
        ..=20 => Ok(boards.iter().map(right).collect()),
        _ => Err(Ending::Crashed("exit code 1".into())),
    };
    assert_eq!(investigate(2, program), (vec![1; 21], Some(Mistake::TooSmall)));
}

#[test]
fn state_is_blamed_if_equal_cases_differ_even_where_other_boards_fail_alone() {
    for largest_right_side in [300, 5] {
        let answer = move |(case, board): (usize, &Board)| {
            right(board) + u32::from(case > 0) + u32::from(board.width() > largest_right_side)
        };
        let program = move |boards: &[Board]| Ok(boards.iter().enumerate().map(answer).collect());
        assert_eq!(investigate(1, program), (vec![1, 1], Some(Mistake::KeepsState)));
    }
}

#[test]
fn state_is_not_blamed_if_equal_cases_agree_and_other_boards_fail_alone() {
    let program = |boards: &[Board]| {
        let is_after_another = |case: usize| case > 0 && boards[case].width() == 1;
        let is_wrong = |case: usize| is_after_another(case) || boards[case].width() > 5;
        let answer = |case: usize| right(&boards[case]) + u32::from(is_wrong(case));
        Ok((0..boards.len()).map(answer).collect())
    };
    assert_eq!(investigate(1, program), (vec![1, 1], None));
}

#[test]
fn answers_that_are_built_in_are_no_kept_state() {
    assert_eq!(investigate(2, |_: &[Board]| Ok(vec![3, 1])).1, Some(Mistake::IgnoresInput));
}

#[test]
fn a_limit_that_wavers_is_left_for_a_size_that_always_fails() {
    let runs = AtomicUsize::new(1);
    let program = move |boards: &[Board]| {
        let limit = if runs.fetch_add(1, Relaxed).is_multiple_of(3) { 104 } else { 100 };
        match boards
            .iter()
            .all(|board| board.width() <= limit || !board.is_zero(Default::default()))
        {
            true => Ok(boards.iter().map(right).collect()),
            false => Err(Ending::Crashed("StackOverflowError".into())),
        }
    };
    let (sides, mistake) = investigate(2, program);
    assert!(matches!(sides[..], [105..=150]), "{sides:?}");
    assert_eq!(mistake, Some(Mistake::DeepRecursion));
}

#[test]
fn shrinking_does_not_drift_to_another_crash() {
    let crash = |side: usize| Ending::Crashed(format!("exit code {}", 1 + usize::from(side < 5)));
    let program = move |boards: &[Board]| Err(crash(boards[0].width()));
    let mut stress = tester(0, program);
    let failure = stress.run(&[Board::blank(40, 40)], AMPLE, Mode::Usual).unwrap().unwrap();
    assert_eq!(
        stress.reduce(failure.clone(), Duration::ZERO, |_| {}).unwrap().failure.boards,
        failure.boards
    );
    assert_eq!(stress.reduce(failure, AMPLE, |_| {}).unwrap().failure.boards, [Board::blank(5, 5)]);
}

#[test]
fn without_any_time_each_stage_still_gets_its_turn_within_the_limits() {
    let inputs = |seed| {
        let runs = Arc::<Mutex<Vec<Vec<Board>>>>::default();
        let seen = Arc::clone(&runs);
        let program = move |boards: &[Board]| {
            seen.lock().unwrap().push(boards.to_vec());
            Ok(boards.iter().map(right).collect())
        };
        let search = tester(seed, program).search(300, Duration::ZERO, AMPLE, |_, _| {});
        let runs = runs.lock().unwrap().clone();
        let Ok(Search::Passed(passed)) = search else { panic!("it failed") };
        assert_eq!((passed.runs, passed.boards), (runs.len(), runs.concat().len()));
        runs
    };
    let runs = inputs(3);
    assert!(runs[0].len() == 100 && runs[0].iter().all(|board| board.width() <= 5));
    assert!(runs[1].iter().any(|board| board.width() > 12));
    let (submission, others) = runs.split_last().unwrap();
    assert!(
        submission
            .iter()
            .map(Board::width)
            .eq([60, 120, 180, 240, 300].into_iter().flat_map(|side| [side; 4]))
    );
    assert!(others.iter().all(|run| run.len() <= 100 && cells(run) < 250_000));
    for &pattern in &Pattern::ALL[1..] {
        let board = Generator::new(pattern, 300..=300, 0.0..=0.0, 0).unwrap().next().unwrap();
        assert!(runs[2..].concat().contains(&board), "{pattern:?}");
    }
    assert!(runs == inputs(3) && runs != inputs(4));
}

/// Users keep seeds, so this value never changes.
#[test]
fn a_seed_means_the_same_boards_in_every_release() {
    let stages = [Stage::Tiny, Stage::Random, Stage::Patterns];
    let runs = stages.into_iter().flat_map(|stage| stage.runs(40, 1, 0)).take(3);
    let text = String::from_iter(runs.map(|boards| input_text(&boards)));
    let fnv_1a = text.bytes().fold(0xCBF2_9CE4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
    });
    assert_eq!(fnv_1a, 97_089_561_664_695_567);
}
