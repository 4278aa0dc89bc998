//! `--fix`: asking for a patch.

use std::io;
use std::path::Path;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use popping_solver::judge::{Assessment, Mistake};

use super::confirm::StressConfirmer;
use super::peel::Core;
use super::plan::{Observer, Plan};
use super::solution::{BuiltSource, Solution};
use crate::exec::NotBuilt;
use crate::repair::diff::{self, Change};
use crate::repair::{self, Clues, Confirmer, Task};
use crate::source::Source;
use crate::system::console::shown;
use crate::system::deadline::Deadline;
use crate::system::threads;
use crate::words::errors;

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

/// What a patch leaves wrong, from the least grave. The first two leave the answers right.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Remainder {
    DeepRecursion,
    Slowness,
    OtherFault,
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
    /// If it only takes layers off: what came of the search for the rest.
    pub rest: Option<Fix>,
}

impl Patch {
    fn between(original: &Source, patched: &Source, proof: Proof) -> Self {
        Self {
            file: original.name.clone(),
            changes: diff::changes(original.text(), patched.text()),
            diff: diff::Unified::of(&original.path, &original.bytes, &patched.bytes),
            proof,
            other_line: None,
            rest: None,
        }
    }

    /// The line of the bug. A header that the change needs is not it.
    pub fn line(&self) -> Option<usize> {
        let is_header = |change: &&Change| {
            change.old.is_empty() && change.new.iter().all(|line| line.starts_with("#include"))
        };
        self.changes.iter().find(|change| !is_header(change)).map(|change| change.line)
    }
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
        bytes <= Source::MOST_KIB << 10,
        errors::too_large_to_mend(&shown(source), Source::MOST_KIB)
    );
    Ok(())
}

/// One patch for the layers and for what is under them. `also` is a second failure of the program itself.
pub(super) fn find(
    original: &Source,
    core: &Core,
    also: Option<&Assessment>,
    plan: &Plan,
    time: Duration,
    observer: Observer,
) -> io::Result<Option<Fix>> {
    let failed = Vec::from_iter(core.failing.iter().chain(also.filter(|_| core.proof.is_none())));
    let rest = mend(original, &core.solution, &failed, plan, time, observer)?;
    // A patch after which nothing is printed helps nobody.
    let is_silent = core.failing.as_ref().is_some_and(|inner| inner.names(Mistake::NoOutput));
    let peeled = core.proof.zip(core.solution.source()).filter(|_| !is_silent);
    Ok(match (rest, peeled) {
        (rest @ Some(Fix::Found(_)), _) | (rest, None) => rest,
        (rest, Some((proof, peeled))) => Some(Fix::Found(Box::new(Patch {
            rest,
            ..Patch::between(original, &peeled.source, proof)
        }))),
    })
}

/// `failed` are the assessments of the solution's failures, the main one first.
fn mend(
    original: &Source,
    solution: &Solution,
    failed: &[&Assessment],
    plan: &Plan,
    time: Duration,
    observer: Observer,
) -> io::Result<Option<Fix>> {
    let Some(own) = solution.source() else { return Ok(None) };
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
    let solution = &solution.with(BuiltSource { built: built.clone(), ..own.clone() });
    let task = Task {
        source: &own.source,
        built: &built,
        limits: solution.limits(time),
        format: solution.rules().format,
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
    let other_line =
        found.other_line.map(|line| diff::old_line(original.text(), own.source.text(), line));
    Ok(Some(Fix::Found(Box::new(Patch {
        other_line,
        ..Patch::between(original, &found.source, found.proof)
    }))))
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
