//! `--fix`: asking for a patch.

use std::io;
use std::path::Path;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use popping_solver::judge::{Assessment, Mistake};

use super::confirm::{StressConfirmer, clues};
use super::patch::{Fix, Patch, Remainder};
use super::peel::Core;
use super::plan::{Observer, Plan, Progress};
use super::queue_patch;
use super::solution::{BuiltSource, Solution};
use crate::repair::{self, Confirmer, Task, diff};
use crate::source::Source;
use crate::system::console::shown;
use crate::system::deadline::Deadline;
use crate::system::threads;
use crate::words::errors;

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
    let mut failed = Vec::from_iter(&core.failing);
    if core.proof.is_none() {
        failed.extend(also);
    }
    let rest = match mend(original, &core.solution, &failed, plan, time, observer)? {
        Some(Fix::Found(mut whole)) => {
            whole.rules.extend(&core.rules);
            return Ok(Some(Fix::Found(whole)));
        }
        rest => rest,
    };
    // A patch after which nothing is printed helps nobody.
    if core.failing.as_ref().is_some_and(|inner| inner.names(Mistake::NoOutput)) {
        return Ok(rest);
    }
    let Some((proof, peeled)) = core.proof.zip(core.solution.source()) else { return Ok(rest) };
    let of_layers = Patch {
        rest,
        rules: core.rules.clone(),
        ..Patch::between(original, &peeled.source, proof)
    };
    Ok(Some(Fix::Found(Box::new(of_layers))))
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
    let Some(program) = solution.source() else { return Ok(None) };
    let mendable =
        Vec::from_iter(failed.iter().filter(|assessment| remainder(assessment).is_none()));
    let Some(first) = mendable.first() else {
        let remainder = failed.iter().find_map(|assessment| remainder(assessment));
        if remainder == Some(Remainder::DeepRecursion) {
            observer(Progress::Confirming);
            if let Some((source, proof)) = queue_patch::with_queue(solution, &program.source, plan)?
            {
                return Ok(Some(Fix::Found(Box::new(Patch::between(original, &source, proof)))));
            }
        }
        return Ok(remainder.map(Fix::Hopeless));
    };
    let failures = Vec::from_iter(
        mendable.iter().filter_map(|assessment| Some(assessment.failure.as_ref()?.boards.clone())),
    );
    // A search uses every core and goes by the clock, so those of a class take turns.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock();
    let start = Instant::now();
    let deadline = Deadline::after(time);
    let built = program.built.until(deadline);
    let hurried = &solution.with(BuiltSource { built: built.clone(), ..program.clone() });
    let task = Task {
        source: &program.source,
        built: &built,
        limits: solution.limits(time),
        format: solution.rules().format,
        failures: failures.clone(),
        clues: clues(first),
        deadline,
        threads: threads::cores(),
    };
    let confirmer =
        StressConfirmer { solution: hurried, plan, failures: Mutex::new(failures), time, observer };
    confirmer.hear_progress(0);
    let mut found = match repair::mend(&task, &confirmer)? {
        repair::Outcome::Found(found) => found,
        repair::Outcome::NotFound { tried } => {
            return Ok(Some(Fix::NotFound { tried, time: start.elapsed() }));
        }
        repair::Outcome::NotBuilt(cause) => return Ok(Some(Fix::NotBuilt(cause))),
    };
    if found.proof.remainder == Some(Remainder::DeepRecursion)
        && let Some((source, proof)) = queue_patch::with_queue(solution, &found.source, plan)?
    {
        found.source = source;
        found.proof = proof;
    }
    let other_line =
        found.other_line.map(|line| diff::old_line(original.text(), program.source.text(), line));
    Ok(Some(Fix::Found(Box::new(Patch {
        other_line,
        rules: found.rules,
        ..Patch::between(original, &found.source, found.proof)
    }))))
}

fn remainder(assessment: &Assessment) -> Option<Remainder> {
    [(Mistake::DeepRecursion, Remainder::DeepRecursion), (Mistake::TooSlow, Remainder::Slowness)]
        .into_iter()
        .find_map(|(mistake, remainder)| assessment.names(mistake).then_some(remainder))
}
