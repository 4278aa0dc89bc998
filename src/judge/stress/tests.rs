//! The logic of stress testing, on programs that are closures. `tests/stress.rs` has real ones.

use super::diagnose::probes;
use super::wrong_algorithms::table;
use super::*;
use crate::generate::{Generator, Pattern};
use crate::judge::Ending;
use crate::{Reader, count_plain};

const TIMEOUT: Duration = Duration::from_secs(10);
const AMPLE: Duration = Duration::from_secs(600);

/// Answers a run's boards, or ends in another way.
struct Fake<F>(F);

impl<F: FnMut(&[Board]) -> Result<Vec<u32>, Ending>> Program for Fake<F> {
    fn run(&mut self, input: &[u8], _: Duration, _: Setting) -> io::Result<Run> {
        let boards: Vec<Board> = Reader::new(input).map(Result::unwrap).collect();
        assert_eq!(clean_input(&boards).as_bytes(), input);
        let result = (self.0)(&boards);
        let answers = Answers::from_iter(result.clone().unwrap_or_default());
        let stdout = Vec::from_iter(answers.lines(Format::Swea)).join("\n").into_bytes();
        Ok(Run {
            ending: result.err().unwrap_or(Ending::Finished),
            stdout,
            stderr: Vec::new(),
            time: Duration::ZERO,
        })
    }
}

fn right(board: &Board) -> u32 {
    count_plain(board).total()
}

/// The sides of the shrunk failure, and the mistake that is named.
fn investigate(
    seed: u64,
    program: impl FnMut(&[Board]) -> Result<Vec<u32>, Ending>,
) -> (Vec<usize>, Option<Mistake>) {
    let mut stress = Stress::new(Fake(program), Format::Swea, TIMEOUT, seed);
    let Search::Failed(failure) = stress.search(300, AMPLE, |_, _| {}).unwrap() else {
        panic!("it passed")
    };
    let finding = stress.reduce(failure, AMPLE, |_| {}).unwrap();
    assert!(finding.is_steady());
    let failure = finding.failure;
    (failure.boards.iter().map(Board::width).collect(), stress.diagnose(&failure).unwrap())
}

#[test]
fn many_probes_tell_each_mistake_from_the_truth_and_from_the_others() {
    let boards: Vec<Board> = probes().collect();
    let answers = |answer: &dyn Fn(&Board) -> u32| Vec::from_iter(boards.iter().map(answer));
    let mut all = vec![(None, answers(&right))];
    all.extend(
        table()
            .into_iter()
            .map(|(mistake, wrong)| (Some(mistake), answers(&|board| wrong.answer(board)))),
    );
    for (mistake, answers) in &all {
        for (other, other_answers) in all.iter().filter(|(other, _)| other != mistake) {
            let apart = answers.iter().zip(other_answers).filter(|(a, b)| a != b).count();
            assert!(apart >= 40, "only {apart} boards tell {mistake:?} from {other:?}");
        }
    }
}

#[test]
fn every_wrong_algorithm_is_shrunk_and_named() {
    for (seed, (mistake, wrong)) in (0..).zip(table()) {
        let (sides, named) = investigate(seed, |boards| {
            Ok(boards.iter().map(|board| wrong.answer(board)).collect())
        });
        assert!(matches!(sides[..], [1..=6]), "{wrong:?}: {sides:?}");
        assert_eq!(named, Some(mistake), "{wrong:?}");
    }
}

#[test]
fn a_known_mistake_with_a_second_bug_is_not_named() {
    let wrong = table()[0].1;
    let answer = |board: &Board| wrong.answer(board) + u32::from(board.mine_count() == 20);
    assert_eq!(investigate(1, |boards| Ok(boards.iter().map(answer).collect())).1, None);
}

#[test]
fn a_failure_that_needs_a_large_board_ends_at_its_threshold() {
    for ending in [Ending::Crashed("exit code 1".into()), Ending::TimedOut] {
        let program = |boards: &[Board]| match boards.iter().all(|board| board.width() <= 100) {
            true => Ok(boards.iter().map(right).collect()),
            false => Err(ending.clone()),
        };
        assert_eq!(investigate(2, program), (vec![101], None));
    }
}

#[test]
fn a_limit_that_wavers_is_left_for_a_size_that_always_fails() {
    let mut runs = 0;
    let program = |boards: &[Board]| {
        runs += 1;
        let limit = if runs % 3 == 0 { 104 } else { 100 };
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
    let crash = |side| Ending::Crashed(format!("exit code {}", 1 + usize::from(side < 5)));
    let program = |boards: &[Board]| Err(crash(boards[0].width()));
    let mut stress = Stress::new(Fake(program), Format::Swea, TIMEOUT, 0);
    let failure = stress.try_boards(&[Board::blank(40, 40)]).unwrap().unwrap();
    assert_eq!(
        stress.reduce(failure.clone(), Duration::ZERO, |_| {}).unwrap().failure.boards,
        failure.boards
    );
    assert_eq!(stress.reduce(failure, AMPLE, |_| {}).unwrap().failure.boards, [Board::blank(5, 5)]);
}

#[test]
fn without_any_time_each_stage_still_gets_its_turn_within_the_limits() {
    let inputs = |seed| {
        let mut runs: Vec<Vec<Board>> = Vec::new();
        let program = |boards: &[Board]| {
            runs.push(boards.to_vec());
            Ok(boards.iter().map(right).collect())
        };
        let search = Stress::new(Fake(program), Format::Swea, TIMEOUT, seed).search(
            300,
            Duration::ZERO,
            |_, _| {},
        );
        let Ok(Search::Passed(passed)) = search else { panic!("it failed") };
        assert_eq!((passed.runs, passed.boards), (runs.len(), runs.concat().len()));
        runs
    };
    let runs = inputs(3);
    assert!(runs[0].len() == 100 && runs[0].iter().all(|board| board.width() <= 5));
    assert!(runs[1].iter().any(|board| board.width() > 12));
    assert!(runs.iter().all(|run| run.len() <= 100 && cells(run) < 250_000));
    for &pattern in &Pattern::ALL[1..] {
        let board = Generator::new(pattern, 300..=300, 0.0..=0.0, 0).unwrap().next().unwrap();
        assert!(runs[2..].concat().contains(&board), "{pattern:?}");
    }
    assert!(runs == inputs(3) && runs != inputs(4));
}
