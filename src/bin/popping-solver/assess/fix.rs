//! `--fix`: asking for a patch, and confirming it before it is shown.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use popping_solver::internal::{Assessment, Mode, Note};
use popping_solver::judge::{Failure, Mistake, Stage, Stress, Verdict};
use popping_solver::{Board, input_text};

use super::plan::{Observer, Plan, Progress, longest_side};
use super::solution::{BuiltSource, Solution};
use crate::exec::{Built, NotBuilt};
use crate::repair::diff::{self, Change};
use crate::repair::{self, Clues, Confirmation, Confirmer, Task};
use crate::source::cuts::Cuts;
use crate::source::{Language, Source, scope};
use crate::system::console::shown;
use crate::system::deadline::Deadline;
use crate::system::threads;
use crate::words::errors;

/// Fifty times a usual solution.
const MOST_SOURCE_KIB: u64 = 128;
/// For shrinking and naming a second failure.
const STUDY_TIME: Duration = Duration::from_secs(4);
/// On more cells than this, a run may be out of stack or time without being wrong.
const SMALL_SIDE: usize = 20;

/// What came of `--fix`.
pub enum Fix {
    Found(Box<Patch>),
    NotFound {
        tried: usize,
        time: Duration,
    },
    /// It is right but for this, which no small edit cures.
    Hopeless(Remainder),
    /// No change could be tried.
    NotBuilt(NotBuilt),
}

/// A fault that leaves the answers right.
#[derive(Clone, Copy, PartialEq)]
pub enum Remainder {
    DeepRecursion,
    Slowness,
}

pub struct Patch {
    /// The user's file, as harmless text.
    pub file: String,
    /// Never empty.
    pub changes: Vec<Change>,
    pub diff: diff::Unified,
    pub proof: Proof,
    /// Another line at which one change would cure the failure.
    pub other_line: Option<usize>,
}

/// What the patched program got through.
#[derive(Clone, Copy, Default)]
pub struct Proof {
    pub boards: usize,
    pub side: usize,
    pub remainder: Option<Remainder>,
}

pub(super) fn refuse_if_too_large(source: &Path) -> Result<()> {
    let bytes = source.metadata().map_or(0, |facts| facts.len());
    ensure!(
        bytes <= MOST_SOURCE_KIB << 10,
        errors::too_large_to_mend(&shown(source), MOST_SOURCE_KIB)
    );
    Ok(())
}

/// `failed` are the assessments of the program's failures, the main one first.
pub(super) fn find(
    solution: &Solution,
    failed: &[&Assessment],
    plan: &Plan,
    time: Duration,
    observer: Observer,
) -> io::Result<Option<Fix>> {
    let Some(own) = solution.source() else { return Ok(None) };
    if failed.iter().any(|assessment| assessment.notes.contains(&Note::StoppedByWall)) {
        return Ok(None);
    }
    let mendable =
        Vec::from_iter(failed.iter().filter(|assessment| remainder(assessment).is_none()));
    let Some(first) = mendable.first() else {
        return Ok(failed.iter().find_map(|assessment| remainder(assessment)).map(Fix::Hopeless));
    };
    let failures = Vec::from_iter(
        mendable.iter().filter_map(|assessment| Some(assessment.failure.as_ref()?.boards.clone())),
    );
    let start = Instant::now();
    let deadline = Deadline::after(time);
    let built = own.built.until(deadline);
    let built = match cuts_reached(solution, &built, &failures) {
        Err(error) if error.kind() == ErrorKind::TimedOut => built,
        reached => built.allowing_only(reached?),
    };
    let solution = &solution.with(BuiltSource { built: built.clone(), ..own.clone() });
    let task = Task {
        source: &own.source,
        built: &built,
        limits: solution.limits(time),
        format: solution.rules().format(),
        failures: failures.clone(),
        clues: clues(first),
        deadline,
        threads: threads::cores(),
    };
    let confirmer =
        StressConfirmer { solution, plan, failures: Mutex::new(failures), time, observer };
    confirmer.hear_progress(0);
    let found = match repair::mend(&task, &confirmer)? {
        repair::Outcome::Found(found) => found,
        repair::Outcome::NotFound { tried } => {
            return Ok(Some(Fix::NotFound { tried, time: start.elapsed() }));
        }
        repair::Outcome::NotBuilt(cause) => return Ok(Some(Fix::NotBuilt(cause))),
    };
    Ok(Some(Fix::Found(Box::new(Patch {
        file: own.source.name.clone(),
        changes: diff::changes(own.source.text(), found.source.text()),
        diff: diff::Unified::of(&own.source.path, &own.source.bytes, &found.source.bytes),
        proof: found.proof,
        other_line: found.other_line,
    }))))
}

/// The cut calls that the unedited program comes to, on its failures or on the simplest board. A
/// candidate may come to no other.
fn cuts_reached(
    solution: &Solution,
    built: &Built,
    failures: &[Vec<Board>],
) -> io::Result<BTreeSet<u32>> {
    let mut reached = BTreeSet::new();
    let own = solution.source().filter(|own| !Cuts::of(&own.source.syntax).lines.is_empty());
    let Some(Ok(copy)) = own.map(|own| built.variant(&own.source)).transpose()? else {
        return Ok(reached);
    };
    // A board of mines gets most programs to their end.
    let mined = Vec::from_iter(Board::from_fn(2, 2, |_| true));
    for boards in failures.iter().chain([&mined]) {
        let input = input_text(boards).unwrap_or_default();
        let limits = solution.limits(solution.small_timeout());
        reached.extend(copy.run_noting_cuts(input.as_bytes(), limits)?.1);
    }
    Ok(reached)
}

fn remainder(assessment: &Assessment) -> Option<Remainder> {
    [(Mistake::DeepRecursion, Remainder::DeepRecursion), (Mistake::TooSlow, Remainder::Slowness)]
        .into_iter()
        .find_map(|(mistake, remainder)| assessment.names(mistake).then_some(remainder))
}

fn is_recursive(solution: &Solution) -> bool {
    solution.source().is_some_and(|own| !scope::recursive_calls(&own.source.syntax).is_empty())
}

fn clues(assessment: &Assessment) -> Clues {
    let places =
        assessment.mistakes.iter().map(|placed| &placed.place).chain([&assessment.stopped_at]);
    Clues {
        mistakes: assessment.mistakes.iter().map(|placed| placed.diagnosis.mistake).collect(),
        lines: places.flatten().map(|place| place.line).collect(),
    }
}

struct StressConfirmer<'a> {
    solution: &'a Solution<'a>,
    plan: &'a Plan,
    /// All that are known so far.
    failures: Mutex<Vec<Vec<Board>>>,
    time: Duration,
    observer: Observer<'a>,
}

/// How one run of a confirmation went.
enum Outcome {
    Right,
    RightBut(Remainder),
    Wrong(Box<Failure>),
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
        let passes = |run: &Option<Failure>| {
            run.as_ref().is_some_and(|run| run.verdict == Verdict::Accepted)
        };
        let checked = || solution.judge_in(Mode::Checked, boards, 3 * timeout);
        let overflows =
            |run: &Failure| String::from_utf8_lossy(&run.run.stderr).contains("stack-overflow");
        let is_recursive = is_recursive(solution);
        let outcome = match run.verdict {
            Verdict::Accepted => Outcome::Right,
            Verdict::TimedOut if is_large => return Ok(Outcome::RightBut(Remainder::Slowness)),
            Verdict::Crashed { .. }
                if is_large
                    && is_recursive
                    && passes(&solution.judge_in(Mode::LargeStack, boards, 2 * timeout)?) =>
            {
                Outcome::RightBut(Remainder::DeepRecursion)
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
                matches!(outcome, Outcome::Wrong(_) | Outcome::RightBut(Remainder::Slowness)),
                Relaxed,
            );
            Ok(outcome)
        };
        threads::map(runs, threads::cores(), judge).into_iter().collect()
    }

    /// A smaller failure of the same kind, and what it points to.
    fn study(&self, solution: &Solution, failure: Failure) -> io::Result<(Vec<Board>, Clues)> {
        let rules = solution.rules();
        let mut stress =
            Stress::new(solution.clone(), rules.format(), rules.timeout(), self.plan.seed)
                .small_timeout(solution.small_timeout());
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
        // As many small runs as a stress test of the usual length gets through.
        let tiny_turns =
            if matches!(solution.language(), Language::C | Language::Cpp) { 28 } else { 12 };
        let mut runs = self.known_failures();
        let known = runs.len();
        runs.extend(self.runs(Stage::Tiny, tiny_turns).chain(self.runs(Stage::Random, 1)));
        runs.extend(
            self.runs(Stage::Submission, 1)
                .chain(self.runs(Stage::Random, 4).skip(1))
                .chain(self.runs(Stage::Patterns, 1)),
        );

        let mut proof = Proof::default();
        let mut too_slow = None;
        for (index, (boards, outcome)) in
            runs.iter().zip(self.judge_all(&solution, &runs)?).enumerate()
        {
            match outcome {
                Outcome::Right => {
                    proof.boards += boards.len();
                    proof.side = proof.side.max(longest_side(boards));
                }
                // It has to cure what was reported.
                Outcome::RightBut(_) if index < known.min(1) => return Ok(Confirmation::Refused),
                // It may leave a recursion, but not bring one in.
                Outcome::RightBut(Remainder::DeepRecursion) if !is_recursive(self.solution) => {
                    return Ok(Confirmation::Refused);
                }
                Outcome::RightBut(remainder) => {
                    proof.remainder = Some(remainder);
                    too_slow = too_slow.or((remainder == Remainder::Slowness).then_some(boards));
                }
                Outcome::Wrong(failure) => {
                    let (boards, clues) = self.study(&solution, *failure)?;
                    return Ok(Confirmation::Failed(boards, clues, None));
                }
                Outcome::Skipped => {}
            }
        }
        // A queue that explodes is slow too, and one more edit may cure that.
        let opening = Vec::from_iter(Board::from_fn(SMALL_SIDE + 4, SMALL_SIDE + 4, |_| false));
        if too_slow.is_some() && solution.judge(&opening, solution.small_timeout())?.is_runaway() {
            let clues = Clues { mistakes: vec![Mistake::MarkedAtPop], lines: Vec::new() };
            return Ok(Confirmation::Failed(opening, clues, Some(proof)));
        }
        Ok(Confirmation::Passed(proof))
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
