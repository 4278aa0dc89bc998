//! `--fix`: asking for a patch.

use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Result, ensure};
use popping_solver::judge::{Assessment, JudgedRun, Mistake};

use super::confirm::{StressConfirmer, clues};
use super::experiments::lacks_room_for_zero;
use super::peel::Core;
use super::plan::{Observer, Plan, Progress};
use super::queue_patch::{self, Rewritten};
use super::solution::{BuiltSource, Solution};
use super::{findings, layers, proof};
use crate::repair::{self, Confirmer, Fix, Patch, Proof, Remainder, Task};
use crate::source::Source;
use crate::system::console::shown;
use crate::system::deadline::Deadline;
use crate::system::suspension;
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
    match failed.iter().find_map(|failed| remainder(failed)) {
        Some(Remainder::DeepRecursion) if mendable.is_empty() => {
            mender.with_queue(&mender.program.source)
        }
        Some(_) if mendable.is_empty() => Ok(Fix::OnlySlow),
        _ => mender.with_queue_last(mender.search(&mendable)?),
    }
    .map(Some)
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
        let start = suspension::now();
        let share_used = &|| match plan.fix_time {
            Some(time) => suspension::since(start).div_duration_f64(time),
            None => program.built.work().div_duration_f64(most_work),
        };
        let failures = Mutex::new(failures);
        let confirmer = StressConfirmer { solution, plan, failures, share_used, observer };
        confirmer.hear_progress(0);
        repair::mend(&task, &confirmer)
    }

    /// Takes the last step, if all that a patch leaves is a deep recursion.
    fn with_queue_last(&self, fix: Fix) -> io::Result<Fix> {
        let is_too_deep = |patch: &Patch| patch.proof.remainder == Some(Remainder::DeepRecursion);
        let first = match fix {
            Fix::Found(patch) if is_too_deep(&patch) => patch,
            fix => return Ok(fix),
        };
        Ok(Fix::Found(Box::new(match self.with_queue(&first.patched)? {
            Fix::Found(whole) => Patch {
                rules: [first.rules, whole.rules].concat(),
                other_line: first.other_line,
                ..*whole
            },
            rest => Patch { rest: Some(rest), ..*first },
        })))
    }

    fn with_queue(&self, source: &Source) -> io::Result<Fix> {
        (self.observer)(Progress::Confirming);
        let fix =
            queue_patch::with_queue(&self.solution, source, self.plan).and_then(|rewritten| {
                match rewritten {
                    Rewritten::Right(patched, proof) => Ok(self.found(patched, proof)),
                    Rewritten::Uncovers(copy, proof, failure) => {
                        self.mend_uncovered(&copy, proof, *failure)
                    }
                    Rewritten::Refused(obstacle) => Ok(Fix::NoQueue(obstacle)),
                }
            });
        match fix {
            Err(error) if error.kind() == io::ErrorKind::TimedOut => Ok(Fix::NotFound { tried: 0 }),
            fix => fix,
        }
    }

    fn found(&self, patched: Source, proof: Proof) -> Fix {
        Fix::Found(Box::new(Patch::between(self.original, patched, proof)))
    }

    /// Names the fault that the recursion has hidden, and mends that too.
    fn mend_uncovered(&self, copy: &Solution, proof: Proof, failure: JudgedRun) -> io::Result<Fix> {
        let Some(program) = copy.source() else { return Ok(Fix::NotFound { tried: 0 }) };
        let mut uncovered = match lacks_room_for_zero(copy, &failure)? {
            Some(placed) => {
                Assessment { mistakes: vec![placed], ..findings::assess(copy, failure.clone()) }
            }
            None => proof::study(copy, failure.clone(), self.plan, self.observer)?,
        };
        let cured = layers::cure_in(&uncovered).map(|layer| program.source.edited(&layer.edits));
        let cured_copy = cured.clone().map(|cured| copy.variant(cured)).transpose()?.flatten();
        let rest = match cured.zip(cured_copy) {
            Some((cured, copy)) => {
                self.found(cured, proof::test(&copy, self.plan, &[failure.boards])?.proof)
            }
            None => Mender { solution: copy.clone(), program: program.clone(), ..*self }
                .search(&[&uncovered])?,
        };
        layers::renumber(&mut uncovered, &program.source, self.original);
        let patch = match rest {
            Fix::Found(whole) => *whole,
            rest => Patch {
                rest: Some(rest),
                ..Patch::between(self.original, Source::clone(&program.source), proof)
            },
        };
        Ok(Fix::Found(Box::new(Patch { uncovered: Some(uncovered), ..patch })))
    }
}

fn remainder(assessment: &Assessment) -> Option<Remainder> {
    [(Mistake::DeepRecursion, Remainder::DeepRecursion), (Mistake::TooSlow, Remainder::Slowness)]
        .into_iter()
        .find_map(|(mistake, remainder)| assessment.names(mistake).then_some(remainder))
}
