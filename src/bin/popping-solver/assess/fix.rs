//! `--fix`: asking for a patch.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use popping_solver::internal::{Assessment, Note};
use popping_solver::judge::Mistake;
use popping_solver::{Board, input_text};

use super::confirm::StressConfirmer;
use super::plan::{Observer, Plan};
use super::solution::{BuiltSource, Solution};
use crate::exec::{Built, NotBuilt};
use crate::repair::diff::{self, Change};
use crate::repair::{self, Clues, Confirmer, Task};
use crate::source::cuts::Cuts;
use crate::system::console::shown;
use crate::system::deadline::Deadline;
use crate::system::threads;
use crate::words::errors;

/// Fifty times a usual solution.
const MOST_SOURCE_KIB: u64 = 128;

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

fn clues(assessment: &Assessment) -> Clues {
    let places =
        assessment.mistakes.iter().map(|placed| &placed.place).chain([&assessment.stopped_at]);
    Clues {
        mistakes: assessment.mistakes.iter().map(|placed| placed.diagnosis.mistake).collect(),
        lines: places.flatten().map(|place| place.line).collect(),
    }
}
