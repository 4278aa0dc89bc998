//! Stress-testing one program.
//!
//! ```text
//! search for a failure, from tiny boards up
//! judge 20 boards like the judge's sample, whatever the search found
//! for the failure, and for the sample's if it is of another kind:
//!     shrink it, confirm it, and name the mistake
//! take off the faults that hide others, and assess what is under them
//! if it is wanted, look for a patch, and make the copy to paste
//! conclude: what the judge would do, which board to show, and what to do next
//! ```

use std::io;

use anyhow::Result;
use popping_solver::Board;
use popping_solver::generate::like_sample;
use popping_solver::judge::{Assessment, JudgedRun, Note, Verdict};

use super::conclusion::conclude;
use super::peel::Core;
use super::plan::{Observer, Plan, Progress};
use super::report::StressReport;
use super::search::{Passed, Search};
use super::solution::{BuiltSource, Mode, Solution, Target, Tools};
use super::study::Study;
use super::submission::{self, with_lines_to_write};
use super::tester::Tester;
use super::{copies, findings, fix, walled};
use crate::repair::Fix;
use crate::system::console::shown;

/// An error means that the program could not be judged at all. Nothing is saved yet.
pub fn stress(
    tools: &Tools,
    target: &Target,
    plan: &Plan,
    observer: Observer,
) -> Result<StressReport> {
    if let (Target::Source(path, _), true) = (target, plan.wants_fix) {
        fix::refuse_if_too_large(path)?;
    }
    let prepared = tools.prepare(target)?;
    let report = match prepared.solution {
        Ok(solution) => {
            let tester = Tester::new(with_lines_to_write(solution)?, plan.seed);
            StressTest { tester, plan, observer }.run()?
        }
        Err(not_compiled) => StressReport {
            judge_like: Some(Verdict::NotCompiled),
            ..StressReport::new(*not_compiled)
        },
    };
    Ok(StressReport { toolchain: prepared.toolchain, ..report })
}

struct StressTest<'a> {
    tester: Tester<'a>,
    plan: &'a Plan,
    observer: Observer<'a>,
}

impl<'a> StressTest<'a> {
    fn run(&mut self) -> io::Result<StressReport> {
        let mut report = match self.failure_on_known_input()? {
            Some(failure) => self.report_failure(failure)?,
            None => {
                let mut report = self.search()?;
                let passed = self.plan.known.iter().map(|(path, _)| Note::PassesGiven(shown(path)));
                report.assessment.notes.splice(..0, passed);
                report
            }
        };
        let solution = &self.tester.solution;
        let mut core = Core::of(solution.clone(), &report.assessment);
        if report.error.is_none() {
            report.error = self.peel_and_mend(&mut core, &mut report).err().map(Into::into);
        }
        if report.error.is_none() && self.plan.wants_fix {
            report.error = add_submission(&mut report, &core.solution, solution).err();
        }
        conclude(&mut report, solution, &core.solution);
        Ok(report)
    }

    fn failure_on_known_input(&mut self) -> io::Result<Option<JudgedRun>> {
        let Some((_, boards)) = &self.plan.known else { return Ok(None) };
        let run = self.tester.run(boards, self.tester.solution.timeout_for(boards), Mode::Usual)?;
        Ok(run.filter(|run| run.verdict != Verdict::Accepted))
    }

    fn search(&mut self) -> io::Result<StressReport> {
        let usual = self.tester.solution.times().search;
        let time = self.plan.time.unwrap_or(usual);
        let bound = self.plan.time.unwrap_or(2 * usual);
        let progress = |stage, boards| (self.observer)(Progress::Searching { time, stage, boards });
        match self.tester.search(self.tester.solution.rules().max_side, time, bound, progress)? {
            Search::Passed(passed) => self.report_pass(passed),
            Search::Failed(failure) => self.report_failure(failure),
        }
    }

    fn sample(&self) -> Vec<Board> {
        like_sample(self.tester.solution.rules().max_side, self.plan.seed)
    }

    fn study(&mut self) -> Study<'_, 'a> {
        let times = self.tester.solution.times();
        let left = (times.search + times.shrink).saturating_sub(self.tester.spent);
        let shrink_time =
            self.plan.shrink_time.unwrap_or(left.clamp(times.brief_shrink, times.shrink));
        Study { tester: &mut self.tester, shrink_time, observer: self.observer }
    }

    fn report_pass(&mut self, mut passed: Passed) -> io::Result<StressReport> {
        let solution = self.tester.solution.clone();
        let timeout = solution.times().run;
        // The search has run the sample already, unless its time ran out.
        if passed.is_estimate && passed.submission_time < timeout {
            let sample = solution.judge(&self.sample(), timeout)?;
            if !matches!(sample.verdict, Verdict::Accepted | Verdict::TimedOut) {
                return self.report_failure(sample);
            }
            passed.submission_time = sample.run.time;
            passed.score = Some(solution.score(&sample));
            passed.is_estimate = sample.verdict == Verdict::TimedOut;
        }

        let mut assessment = Assessment::new(Verdict::Accepted, passed.boards);
        assessment.time = (!passed.is_estimate).then_some(passed.submission_time);
        assessment.peak_memory = passed.peak_memory;
        assessment.format = solution.rules().format;
        assessment.warnings = solution.warnings(None);
        if !passed.is_complete {
            assessment.notes.push(Note::Incomplete(passed.largest_side));
        }
        let sample = self.sample();
        self.study().name_slowness(
            passed.submission_time,
            passed.is_estimate,
            &sample,
            &mut assessment,
        )?;
        Ok(StressReport {
            judge_like: Some(if passed.is_estimate {
                Verdict::TimedOut
            } else {
                Verdict::Accepted
            }),
            score: passed.score,
            passed: Some(passed),
            ..StressReport::new(assessment)
        })
    }

    /// An interrupt or an error ends the experiments, but what is known by then is not lost.
    fn report_failure(&mut self, found: JudgedRun) -> io::Result<StressReport> {
        walled::refuse_if_stopped(&self.tester.solution, &found)?;
        let mut report = StressReport::new(findings::assess(&self.tester.solution, found.clone()));
        report.found_in.clone_from(&found.boards);
        let studied = self.study().shrink_and_name(found.clone(), &mut report.assessment);
        if let Err(error) = studied.and_then(|()| self.add_sample(&mut report, &found)) {
            if report.assessment.mistakes.is_empty() {
                report.assessment.notes.retain(|note| *note != Note::Unexplained);
                report.assessment.notes.push(Note::Interrupted);
            }
            report.error = Some(error.into());
        }
        Ok(report)
    }

    /// Finds out whether the judge would notice. If the sample fails for another reason than `found`,
    /// that failure is the one to report first.
    fn add_sample(&mut self, report: &mut StressReport, found: &JudgedRun) -> io::Result<()> {
        let solution = self.tester.solution.clone();
        let sample = self.run_sample(found)?;
        if walled::refuse_if_stopped(&solution, &sample).is_err() {
            return Ok(());
        }
        report.judge_like = Some(sample.verdict.clone());
        report.score = Some(solution.score(&sample));
        if sample.verdict != Verdict::Accepted && !sample.is_like(found) {
            let mut of_sample = findings::assess(&solution, sample.clone());
            self.study().shrink_unless_slow(sample.clone(), &mut of_sample)?;
            // PyPy may well be in time, so that failure must not hide a certain one.
            let is_doubtful = sample.verdict == Verdict::TimedOut && solution.is_cpython();
            if has_other_cause(&of_sample, &report.assessment) {
                if !is_doubtful {
                    report.found_in.clone_from(&sample.boards);
                    std::mem::swap(&mut report.assessment, &mut of_sample);
                }
                report.also = Some(of_sample);
            }
        }
        Ok(())
    }

    fn run_sample(&self, found: &JudgedRun) -> io::Result<JudgedRun> {
        let solution = &self.tester.solution;
        let boards = self.sample();
        if found.boards == boards {
            return Ok(found.clone());
        }
        let mut timeout = solution.times().run;
        if found.is_runaway() && found.timeout < timeout {
            // What hangs on a few small boards need not be waited for long on large ones.
            timeout = timeout.min(2 * solution.times().small_run).min(solution.times().search);
        }
        solution.judge(&boards, timeout)
    }

    /// Takes the layers off a program that has failed, and looks for the patch if one is wanted.
    fn peel_and_mend(&self, core: &mut Core<'a>, report: &mut StressReport) -> io::Result<()> {
        let Self { tester, plan, observer } = self;
        let Some((program, failure)) =
            tester.solution.source().zip(report.assessment.failure.as_ref())
        else {
            return Ok(());
        };
        core.solution = copies::checked(&tester.solution, failure)?;
        let peeled = core.peel(&mut report.assessment, plan, *observer);
        report.inner.clone_from(&core.inner);
        report.passes_without_layers = core.failing.is_none();
        if core.proof.is_some() {
            // The second failure is now among the inner ones, and would be told twice.
            report.also = None;
        }
        peeled?;
        if plan.wants_fix {
            report.fix = fix::find(&program.source, core, report.also.as_ref(), plan, *observer)?;
            let patch = report.fix.as_ref().and_then(Fix::patch);
            report.inner.extend(patch.and_then(|patch| patch.uncovered.clone()));
        }
        Ok(())
    }
}

/// Wherever a patch is complete, or the answers are right and the file would be refused.
fn add_submission(report: &mut StressReport, core: &Solution, solution: &Solution) -> Result<()> {
    let Some(program) = solution.source() else { return Ok(()) };
    let right = match report.fix.as_ref().and_then(Fix::patch) {
        Some(patch) if patch.is_complete() => &patch.patched,
        None if report.is_right_but_refused() => &program.source,
        _ => return Ok(()),
    };
    let is_slow = report.passed.as_ref().is_some_and(|passed| passed.is_estimate);
    // The core knows which cut calls its copies may come to.
    let built = core.source().unwrap_or(program).built.clone();
    let solution = solution.with(BuiltSource { built, ..program.clone() });
    report.submission = Some(submission::make(&solution, right, is_slow)?);
    Ok(())
}

/// One bug can give a wrong answer on one board and a crash on the next. It then has the same name
/// on both, or is one of those that lead to anything.
fn has_other_cause(of_sample: &Assessment, first: &Assessment) -> bool {
    let names = |assessment: &Assessment| {
        Vec::from_iter(assessment.mistakes.iter().map(|placed| placed.diagnosis.mistake))
    };
    !names(first).iter().any(|mistake| mistake.definition().leads_to_anything)
        && (of_sample.mistakes.is_empty() || names(of_sample) != names(first))
}
