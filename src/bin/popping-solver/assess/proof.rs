//! Testing an edited copy with a real build, on boards that neither the report nor the search has used.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use popping_solver::Board;
use popping_solver::judge::{Assessment, JudgedRun, Mistake, Verdict, signs};

use super::boards::longest_side;
use super::experiments::{Size, name_mistakes};
use super::findings;
use super::plan::{Observer, Plan};
use super::search::Stage;
use super::solution::{Mode, Solution};
use super::study::Study;
use super::tester::Tester;
use crate::repair::{Proof, Remainder};
use crate::source::Language;
use crate::system::threads;

/// On a larger board than this, a run may be out of stack or time without being wrong.
const SMALL_SIDE: usize = 20;

pub(super) struct Tested {
    pub proof: Proof,
    /// The first run that was wrong, or else one that ran out of time or stack.
    pub failure: Option<JudgedRun>,
}

/// How one run went.
enum Outcome {
    Right,
    Failed(Remainder, Box<JudgedRun>),
    /// Another had failed already.
    Skipped,
}

/// Runs a copy on the known failures, and then on every stage of a stress test.
pub(super) fn test(copy: &Solution, plan: &Plan, known: &[Vec<Board>]) -> io::Result<Tested> {
    // As many small runs as a stress test of the usual length gets through.
    let tiny_turns = if matches!(copy.language(), Language::C | Language::Cpp) { 28 } else { 12 };
    let seed = plan.seed.wrapping_add(0x9E37_79B9);
    let max_side = copy.rules().max_side;
    let fresh_runs = |stage: Stage, turns: u64| {
        (0..turns).flat_map(move |turn| stage.runs(max_side, seed, turn))
    };
    let mut runs = known.to_vec();
    runs.extend(fresh_runs(Stage::Tiny, tiny_turns));
    runs.extend(fresh_runs(Stage::Random, 1));
    runs.extend(fresh_runs(Stage::Submission, 1));
    runs.extend(fresh_runs(Stage::Random, 4).skip(1));
    runs.extend(fresh_runs(Stage::Patterns, 1));

    let mut tested = Tested { proof: Proof::default(), failure: None };
    for (boards, outcome) in runs.iter().zip(judge_all(copy, &runs)?) {
        match outcome {
            Outcome::Right => {
                tested.proof.boards += boards.len();
                tested.proof.side = tested.proof.side.max(longest_side(boards));
            }
            Outcome::Failed(remainder, failure) if tested.proof.remainder < Some(remainder) => {
                tested.proof.remainder = Some(remainder);
                tested.failure = Some(*failure);
            }
            Outcome::Failed(..) | Outcome::Skipped => {}
        }
    }
    // A larger stack cures large arrays too.
    if let (Some(Remainder::DeepRecursion), Some(failure)) =
        (tested.proof.remainder, &tested.failure)
    {
        let named =
            name_mistakes(&mut Tester::new(copy.clone(), plan.seed), failure, Size::AsItCame)?;
        if !named.iter().any(|placed| placed.diagnosis.mistake == Mistake::DeepRecursion) {
            tested.proof.remainder = Some(Remainder::OtherFault);
        }
    }
    Ok(tested)
}

/// Shrinks and names a failure of a copy, as for the program itself.
pub(super) fn study(
    copy: &Solution,
    failure: JudgedRun,
    plan: &Plan,
    observer: Observer,
) -> io::Result<Assessment> {
    let mut assessment = findings::assess(copy, failure.clone());
    let tester = &mut Tester::new(copy.clone(), plan.seed);
    let shrink_time = plan.shrink_time.unwrap_or(copy.times().brief_shrink);
    Study { tester, shrink_time, observer }.shrink_unless_slow(failure, &mut assessment)?;
    Ok(assessment)
}

/// After a run that is wrong or too slow, the larger ones are skipped.
fn judge_all(copy: &Solution, runs: &[Vec<Board>]) -> io::Result<Vec<Outcome>> {
    let is_over = AtomicBool::new(false);
    let judge_unless_over = |boards: &Vec<Board>| {
        if is_over.load(Relaxed) {
            return Ok(Outcome::Skipped);
        }
        let outcome = judge(copy, boards)?;
        if matches!(outcome, Outcome::Failed(Remainder::Slowness | Remainder::OtherFault, _)) {
            is_over.store(true, Relaxed);
        }
        Ok(outcome)
    };
    threads::map(runs, threads::cores(), judge_unless_over).into_iter().collect()
}

/// As on the judge, and for C and C++ with checks on every index too.
fn judge(copy: &Solution, boards: &[Board]) -> io::Result<Outcome> {
    let is_large = longest_side(boards) > SMALL_SIDE;
    let timeout = if is_large { copy.times().run } else { copy.times().small_run };
    let run = copy.judge(boards, timeout)?;
    let passes_with_large_stack = || {
        let again = copy.judge_in(Mode::LargeStack, boards, 2 * timeout)?;
        io::Result::Ok(again.is_some_and(|again| again.verdict == Verdict::Accepted))
    };
    let outcome = match run.verdict {
        Verdict::Accepted => Outcome::Right,
        Verdict::TimedOut if is_large => {
            return Ok(Outcome::Failed(Remainder::Slowness, run.into()));
        }
        Verdict::Crashed { .. } if is_large && passes_with_large_stack()? => {
            Outcome::Failed(Remainder::DeepRecursion, run.into())
        }
        _ => return Ok(Outcome::Failed(Remainder::OtherFault, run.into())),
    };
    Ok(match copy.judge_in(Mode::Checked, boards, 3 * timeout)? {
        // The checks make frames larger, so their own overflow says nothing.
        Some(checked)
            if checked.verdict != Verdict::Accepted && !signs::is_overflow(&checked.run.stderr) =>
        {
            Outcome::Failed(Remainder::OtherFault, checked.into())
        }
        _ => outcome,
    })
}
