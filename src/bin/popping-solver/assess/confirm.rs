//! Confirming a patch before it is shown: with a real build, on boards that the search did not use.

use std::io;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use popping_solver::Board;
use popping_solver::judge::{JudgedRun, Mistake, Verdict};

use super::fix::{Proof, Remainder};
use super::plan::{Observer, Plan, Progress, longest_side};
use super::profile;
use super::search::Stage;
use super::solution::Solution;
use super::tester::Mode;
use crate::repair::{Clues, Confirmation, Confirmer};
use crate::source::syntax::Node;
use crate::source::{Language, Source, scope};
use crate::system::threads;

/// For shrinking and naming a second failure.
const STUDY_TIME: Duration = Duration::from_secs(4);
/// On more cells than this, a run may be out of stack or time without being wrong.
const SMALL_SIDE: usize = 20;

pub(super) struct StressConfirmer<'a> {
    pub solution: &'a Solution<'a>,
    pub plan: &'a Plan,
    /// All that are known so far.
    pub failures: Mutex<Vec<Vec<Board>>>,
    pub time: Duration,
    pub observer: Observer<'a>,
}

/// What came of the runs of a confirmation.
pub(super) struct Tested {
    /// Its remainder is that of a failure that leaves the answers right, or else any other fault.
    pub proof: Proof,
    /// The first run that was wrong, or else one that ran out of stack or time.
    pub failure: Option<JudgedRun>,
}

/// How one run of a confirmation went.
enum Outcome {
    Right,
    RightBut(Remainder, Box<JudgedRun>),
    Wrong(Box<JudgedRun>),
    /// Another had failed already.
    Skipped,
}

impl StressConfirmer<'_> {
    fn known_failures(&self) -> Vec<Vec<Board>> {
        self.failures.lock().map(|failures| failures.clone()).unwrap_or_default()
    }

    /// Every stage of a stress test, from a seed that neither the report nor the search has used.
    fn runs(&self, stage: Stage, turns: u64) -> impl Iterator<Item = Vec<Board>> {
        let seed = self.plan.seed.wrapping_add(0x9E37_79B9);
        (0..turns).flat_map(move |turn| stage.runs(self.plan.max_side, seed, turn))
    }

    /// As on the judge, and for C and C++ with checks on every index too.
    fn judge(&self, solution: &Solution, boards: &[Board]) -> io::Result<Outcome> {
        let is_large = longest_side(boards) > SMALL_SIDE;
        let timeout = if is_large { solution.rules().timeout() } else { solution.small_timeout() };
        let run = solution.judge(boards, timeout)?;
        let passes = |run: &Option<JudgedRun>| {
            run.as_ref().is_some_and(|run| run.verdict == Verdict::Accepted)
        };
        let checked = || solution.judge_in(Mode::Checked, boards, 3 * timeout);
        let overflows =
            |run: &JudgedRun| String::from_utf8_lossy(&run.run.stderr).contains("stack-overflow");
        let is_recursive = is_recursive(solution);
        let outcome = match run.verdict {
            Verdict::Accepted => Outcome::Right,
            Verdict::TimedOut if is_large => {
                return Ok(Outcome::RightBut(Remainder::Slowness, run.into()));
            }
            Verdict::Crashed { .. }
                if is_large
                    && is_recursive
                    && passes(&solution.judge_in(Mode::LargeStack, boards, 2 * timeout)?) =>
            {
                Outcome::RightBut(Remainder::DeepRecursion, run.into())
            }
            _ => return Ok(Outcome::Wrong(Box::new(run))),
        };
        // The checks make frames larger, so their own overflow says nothing.
        Ok(
            match checked()?
                .filter(|run| run.verdict != Verdict::Accepted && !(is_recursive && overflows(run)))
            {
                Some(failure) => Outcome::Wrong(Box::new(failure)),
                None => outcome,
            },
        )
    }

    /// The outcome of each run. After one that is wrong or too slow, the larger ones are skipped.
    fn judge_all(&self, solution: &Solution, runs: &[Vec<Board>]) -> io::Result<Vec<Outcome>> {
        let is_over = AtomicBool::new(false);
        let judge = |boards: &Vec<Board>| {
            let outcome = if is_over.load(Relaxed) {
                Outcome::Skipped
            } else {
                self.judge(solution, boards)?
            };
            is_over.fetch_or(
                matches!(outcome, Outcome::Wrong(_) | Outcome::RightBut(Remainder::Slowness, _)),
                Relaxed,
            );
            Ok(outcome)
        };
        threads::map(runs, threads::cores(), judge).into_iter().collect()
    }

    /// Runs a copy on the known failures, and then on every stage of a stress test.
    pub fn test(&self, solution: &Solution, known: &[Vec<Board>]) -> io::Result<Tested> {
        // As many small runs as a stress test of the usual length gets through.
        let tiny_turns =
            if matches!(solution.language(), Language::C | Language::Cpp) { 28 } else { 12 };
        let mut runs = known.to_vec();
        runs.extend(self.runs(Stage::Tiny, tiny_turns).chain(self.runs(Stage::Random, 1)));
        runs.extend(self.runs(Stage::Submission, 1));
        runs.extend(self.runs(Stage::Random, 4).skip(1).chain(self.runs(Stage::Patterns, 1)));

        let mut tested = Tested { proof: Proof::default(), failure: None };
        for (boards, outcome) in runs.iter().zip(self.judge_all(solution, &runs)?) {
            let (remainder, failure) = match outcome {
                Outcome::Right => {
                    tested.proof.boards += boards.len();
                    tested.proof.side = tested.proof.side.max(longest_side(boards));
                    continue;
                }
                Outcome::Skipped => continue,
                Outcome::RightBut(remainder, failure) => (remainder, failure),
                Outcome::Wrong(failure) => (Remainder::OtherFault, failure),
            };
            if tested.proof.remainder < Some(remainder) {
                tested.proof.remainder = Some(remainder);
                tested.failure = Some(*failure);
            }
        }
        Ok(tested)
    }

    /// A smaller failure of the same kind, and what it points to.
    fn study(&self, solution: &Solution, failure: JudgedRun) -> io::Result<(Vec<Board>, Clues)> {
        let mut stress = solution.stress(self.plan.seed);
        stress.set_deadline(Instant::now() + 2 * STUDY_TIME);
        let smallest = stress.reduce(failure, STUDY_TIME, |_| {})?.failure;
        let mut mistakes = Vec::from_iter(
            stress.investigate(&smallest)?.iter().map(|diagnosis| diagnosis.mistake),
        );
        mistakes.extend(smallest.is_runaway().then_some(Mistake::MarkedAtPop));
        let _ = self.failures.lock().map(|mut failures| failures.push(smallest.boards.clone()));
        Ok((smallest.boards, Clues { mistakes, lines: Vec::new() }))
    }
}

impl Confirmer for StressConfirmer<'_> {
    type Proof = Proof;

    fn confirm(&self, patched: &Source) -> io::Result<Confirmation<Proof>> {
        (self.observer)(Progress::Confirming);
        let Some(solution) = self.solution.variant(patched.edited(&[]))? else {
            return Ok(Confirmation::Refused);
        };
        let known = self.known_failures();
        let Tested { proof, failure } = self.test(&solution, &known)?;
        let Some((remainder, failure)) = proof.remainder.zip(failure) else {
            return Ok(Confirmation::Passed(proof));
        };
        let too_slow = &match remainder {
            Remainder::OtherFault => {
                let (boards, clues) = self.study(&solution, failure)?;
                return Ok(Confirmation::Failed(boards, clues, None));
            }
            // It has to cure what was reported.
            _ if known.first() == Some(&failure.boards) => return Ok(Confirmation::Refused),
            Remainder::DeepRecursion if is_recursive(self.solution) => {
                return Ok(Confirmation::Passed(proof));
            }
            // In a program with a queue, a new recursion would only hide that the queue is misused.
            Remainder::DeepRecursion if has_while_loop(self.solution) => {
                return Ok(Confirmation::Refused);
            }
            // Elsewhere it is shown if nothing better is found.
            Remainder::DeepRecursion => {
                return Ok(Confirmation::Failed(failure.boards, Clues::default(), Some(proof)));
            }
            Remainder::Slowness => failure.boards,
        };

        // A queue that explodes is slow too, and one more edit may cure that.
        let opening = empty_board(SMALL_SIDE + 4);
        if solution.judge(&opening, solution.small_timeout())?.is_runaway() {
            let clues = Clues { mistakes: vec![Mistake::MarkedAtPop], lines: Vec::new() };
            let proof = slows_down_first(&solution)?.then_some(proof);
            return Ok(Confirmation::Failed(opening, clues, proof));
        }
        // A timeout alone does not tell a slow program from one that hangs.
        let with_more_time = || solution.judge(too_slow, 3 * solution.rules().timeout());
        if profile::slowness(&solution, too_slow)?.is_some()
            || with_more_time()?.verdict == Verdict::Accepted
        {
            return Ok(Confirmation::Passed(proof));
        }
        let clues = Clues { mistakes: vec![Mistake::NeverEnds], lines: Vec::new() };
        Ok(Confirmation::Failed(too_slow.clone(), clues, None))
    }

    fn cures(&self, patched: &Source) -> io::Result<bool> {
        let Some(solution) = self.solution.variant(patched.edited(&[]))? else { return Ok(false) };
        let runs = Vec::from_iter(
            self.known_failures().into_iter().chain(self.runs(Stage::Tiny, 4).skip(2)),
        );
        let verdicts = threads::map(&runs, threads::cores(), |boards| {
            solution.judge(boards, solution.small_timeout()).map(|run| run.verdict)
        });
        Ok(verdicts
            .into_iter()
            .collect::<io::Result<Vec<_>>>()?
            .iter()
            .all(|verdict| *verdict == Verdict::Accepted))
    }

    fn hear_progress(&self, tried: usize) {
        (self.observer)(Progress::Mending { time: self.time, tried });
    }
}

pub(super) fn empty_board(side: usize) -> Vec<Board> {
    Vec::from_iter(Board::new(side, side))
}

/// Work that explodes takes several times as long with each larger opening. A hang comes at once.
fn slows_down_first(solution: &Solution) -> io::Result<bool> {
    let mut least = Duration::MAX;
    for side in 2..=SMALL_SIDE + 4 {
        let run = solution.judge(&empty_board(side), solution.small_timeout())?;
        if run.verdict != Verdict::Accepted {
            break;
        } else if run.run.time.saturating_sub(least) > least.max(Duration::from_millis(30)) {
            return Ok(true);
        }
        least = least.min(run.run.time);
    }
    Ok(false)
}

fn has_while_loop(solution: &Solution) -> bool {
    let is_while = |node: Node| node.kind() == "while_statement";
    solution.source().is_some_and(|own| own.source.syntax.nodes().any(is_while))
}

fn is_recursive(solution: &Solution) -> bool {
    solution.source().is_some_and(|own| !scope::recursive_calls(&own.source.syntax).is_empty())
}
