//! `--fix`: asking for a patch.

use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use popping_solver::judge::{Assessment, Mistake};

use super::confirm::{StressConfirmer, clues};
use super::peel::Core;
use super::plan::{Observer, Plan, Progress};
use super::queue_patch;
use super::solution::{BuiltSource, Solution};
use crate::repair::{self, Confirmer, Fix, Patch, Remainder, Task};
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
    original: &Arc<Source>,
    core: &Core,
    also: Option<&Assessment>,
    plan: &Plan,
    observer: Observer,
) -> io::Result<Option<Fix>> {
    let mut failed = Vec::from_iter(&core.failing);
    if core.proof.is_none() {
        failed.extend(also);
    }
    let rest = match mend(original, &core.solution, &failed, plan, observer)? {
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
    let of_layers = Patch::between(original, Source::clone(&peeled.source), proof);
    Ok(Some(Fix::Found(Box::new(Patch { rest, rules: core.rules.clone(), ..of_layers }))))
}

/// `failed` are the assessments of the solution's failures, the main one first.
fn mend(
    original: &Arc<Source>,
    solution: &Solution,
    failed: &[&Assessment],
    plan: &Plan,
    observer: Observer,
) -> io::Result<Option<Fix>> {
    let Some(program) = solution.source().filter(|_| !failed.is_empty()) else { return Ok(None) };
    // A search uses every core, so those of a class take turns.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock();
    let deadline = plan.fix_time.map(Deadline::after).unwrap_or_default();
    let program = BuiltSource { built: program.built.until(deadline), ..program.clone() };
    let mender = Mender {
        original,
        solution: solution.with(program.clone()),
        program,
        plan,
        deadline,
        observer,
    };

    let mendable =
        Vec::from_iter(failed.iter().copied().filter(|failed| remainder(failed).is_none()));
    let fix = match failed.iter().find_map(|failed| remainder(failed)) {
        Some(remainder) if mendable.is_empty() => Fix::Hopeless(remainder),
        _ => mender.search(&mendable)?,
    };
    mender.with_queue(fix).map(Some)
}

/// The builds and runs of its solution end at the deadline.
struct Mender<'a> {
    original: &'a Arc<Source>,
    solution: Solution<'a>,
    program: BuiltSource,
    plan: &'a Plan,
    deadline: Deadline,
    observer: Observer<'a>,
}

impl Mender<'_> {
    fn search(&self, failed: &[&Assessment]) -> io::Result<Fix> {
        let Self { solution, program, plan, observer, .. } = self;
        let failures =
            failed.iter().filter_map(|failed| Some(failed.failure.as_ref()?.boards.clone()));
        let failures = Vec::from_iter(failures);
        let most_work =
            if plan.fix_time.is_some() { Duration::MAX } else { solution.times().mending };
        let task = Task {
            original: self.original,
            source: &program.source,
            built: &program.built,
            limits: solution.limits(solution.times().run),
            format: solution.rules().format,
            failures: failures.clone(),
            clues: failed.first().map(|first| clues(first)).unwrap_or_default(),
            deadline: self.deadline,
            most_work,
            threads: threads::cores(),
        };
        let start = Instant::now();
        let share_used = &|| match plan.fix_time {
            Some(time) => start.elapsed().div_duration_f64(time),
            None => program.built.work().div_duration_f64(most_work),
        };
        let failures = Mutex::new(failures);
        let confirmer = StressConfirmer { solution, plan, failures, share_used, observer };
        confirmer.hear_progress(0);
        repair::mend(&task, &confirmer)
    }

    /// Takes the last step, if all that remains is a deep recursion.
    fn with_queue(&self, fix: Fix) -> io::Result<Fix> {
        let source = match &fix {
            Fix::Hopeless(Remainder::DeepRecursion) => &self.program.source,
            Fix::Found(patch) if patch.proof.remainder == Some(Remainder::DeepRecursion) => {
                &patch.patched
            }
            _ => return Ok(fix),
        };
        (self.observer)(Progress::Confirming);
        let rewritten = match queue_patch::with_queue(&self.solution, source, self.plan) {
            Err(error) if error.kind() == io::ErrorKind::TimedOut => return Ok(out_of_time(fix)),
            result => result?,
        };
        Ok(match (rewritten, fix) {
            (Some((patched, proof)), Fix::Found(patch)) => {
                Fix::Found(Box::new(Patch { patched, proof, ..*patch }))
            }
            (Some((patched, proof)), _) => {
                Fix::Found(Box::new(Patch::between(self.original, patched, proof)))
            }
            (None, fix) => fix,
        })
    }
}

fn out_of_time(fix: Fix) -> Fix {
    let nothing_tried = Fix::NotFound { tried: 0 };
    match fix {
        Fix::Found(patch) => Fix::Found(Box::new(Patch { rest: Some(nothing_tried), ..*patch })),
        _ => nothing_tried,
    }
}

fn remainder(assessment: &Assessment) -> Option<Remainder> {
    [(Mistake::DeepRecursion, Remainder::DeepRecursion), (Mistake::TooSlow, Remainder::Slowness)]
        .into_iter()
        .find_map(|(mistake, remainder)| assessment.names(mistake).then_some(remainder))
}
