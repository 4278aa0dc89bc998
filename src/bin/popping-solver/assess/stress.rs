//! Stress-testing one program.
//!
//! ```text
//! search for a failure, from tiny boards up
//! judge 20 boards like the judge's sample, whatever the search found
//! for the failure, and for the sample's if it is of another kind:
//!     shrink it, confirm it, and name the mistake
//! take off the faults that hide others, and assess what is under them
//! if it is wanted, look for a patch
//! ```

use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use popping_solver::Board;
use popping_solver::generate::like_sample;
use popping_solver::judge::{Assessment, JudgedRun, Mistake, Note, PlacedMistake, Verdict};

use super::advice::with_advice;
use super::confirm::{StressConfirmer, empty_board};
use super::fix::{self, Fix};
use super::peel::Core;
use super::plan::{Observer, Plan, Progress, longest_side};
use super::search::{Passed, Search};
use super::solution::{Solution, Target, Tools};
use super::tester::Stress;
use super::turn::Turn;
use super::{copies, findings, profile, save, walled};
use crate::system::console::shown;
use crate::words::errors;

const SEARCH_TIME: Duration = Duration::from_secs(10);
const SHRINK_TIME: Duration = Duration::from_secs(12);
const DIAGNOSIS_TIME: Duration = Duration::from_secs(6);
/// Unless more was asked for, shrinking and naming try to be over this long after we began.
const WHOLE_TIME: Duration = Duration::from_secs(27);

/// A queue that takes a cell more than once does not get through an empty board of this side.
const EXPLOSIVE_SIDE: usize = 24;

/// All that a stress test found.
pub struct StressReport {
    pub toolchain: Option<String>,
    pub assessment: Assessment,
    /// The verdict on boards like the judge's sample, unless they could not be run.
    pub judge_like: Option<Verdict>,
    /// Whether CPython stood in for the judge's faster PyPy.
    pub is_cpython: bool,
    /// If no failure was found.
    pub passed: Option<Passed>,
    /// The boards on which the failure was first seen.
    pub found_in: Vec<Board>,
    /// A second failure, of another kind than the one on the sample.
    pub also: Option<Assessment>,
    /// How a working copy still failed, after each fault that was taken off it.
    pub inner: Vec<Assessment>,
    /// Whether the copy passed in the end.
    pub passes_without_layers: bool,
    /// If a patch was asked for, and there was a failure to cure.
    pub fix: Option<Fix>,
    /// The input that was saved. A patch lies beside it.
    pub saved: Option<PathBuf>,
    /// What cut the work short after a failure had been found.
    pub error: Option<anyhow::Error>,
}

impl StressReport {
    fn new(assessment: Assessment) -> Self {
        Self {
            toolchain: None,
            assessment,
            judge_like: None,
            is_cpython: false,
            passed: None,
            found_in: Vec::new(),
            also: None,
            inner: Vec::new(),
            passes_without_layers: false,
            fix: None,
            saved: None,
            error: None,
        }
    }

    /// Of all the layers, from the outermost.
    pub fn mistakes(&self) -> impl Iterator<Item = &PlacedMistake> {
        [&self.assessment].into_iter().chain(&self.inner).flat_map(|layer| &layer.mistakes)
    }

    /// Saves the failure, if there is one.
    pub(super) fn save(&mut self, tools: &Tools, plan: &Plan) {
        let Some(failure) = &self.assessment.failure else { return };
        let diff = match &self.fix {
            Some(Fix::Found(patch)) => Some(&patch.diff.bytes[..]),
            _ => None,
        };
        let saved = save::save(&plan.folder, failure, tools.rules.format, diff);
        match saved.with_context(|| errors::cannot_save(&shown(&plan.folder.join("failure.in")))) {
            Ok(input) => self.saved = Some(input),
            Err(error) => self.error = self.error.take().or(Some(error)),
        }
    }
}

/// An error means that the program could not be judged at all.
pub fn stress(
    tools: &Tools,
    target: &Target,
    plan: &Plan,
    observer: Observer,
) -> Result<StressReport> {
    let mut report = unsaved(tools, target, plan, Turn::alone(), observer)?;
    report.save(tools, plan);
    Ok(report)
}

pub(super) fn unsaved(
    tools: &Tools,
    target: &Target,
    plan: &Plan,
    turn: Turn,
    observer: Observer,
) -> Result<StressReport> {
    let start = Instant::now();
    if let (Target::Source(path, _), Some(_)) = (target, plan.fix_time) {
        fix::refuse_if_too_large(path)?;
    }
    let prepared = tools.prepare(target)?;
    let report = match prepared.solution {
        Ok(solution) => Test::new(with_advice(solution)?, plan, turn, observer, start).run()?,
        Err(not_compiled) => StressReport {
            judge_like: Some(Verdict::NotCompiled),
            ..StressReport::new(*not_compiled)
        },
    };
    Ok(StressReport { toolchain: prepared.toolchain, ..report })
}

struct Test<'a> {
    solution: Solution<'a>,
    stress: Stress<Solution<'a>>,
    plan: &'a Plan,
    turn: Turn<'a>,
    observer: Observer<'a>,
    start: Instant,
    notes: Vec<Note>,
}

impl<'a> Test<'a> {
    fn new(
        solution: Solution<'a>,
        plan: &'a Plan,
        turn: Turn<'a>,
        observer: Observer<'a>,
        start: Instant,
    ) -> Self {
        let stress = solution.stress(plan.seed);
        Self { solution, stress, plan, turn, observer, start, notes: Vec::new() }
    }

    fn run(&mut self) -> io::Result<StressReport> {
        let mut search = self.search()?;
        if let Search::Failed(failure) = &search
            && failure.verdict == Verdict::TimedOut
            && self.go_alone()
        {
            search = match self.solution.judge(&failure.boards, failure.timeout)? {
                again if again.verdict == Verdict::Accepted => self.search()?,
                again => Search::Failed(again),
            };
        }
        let mut report = match search {
            Search::Passed(passed) => self.after_passing(passed)?,
            Search::Failed(failure) => self.after_failing(failure, None)?,
        };
        if report.error.is_none() {
            report.error = self.look_under(&mut report).err().map(Into::into);
        }
        report.is_cpython = self.solution.is_cpython();
        report.assessment.notes.splice(..0, std::mem::take(&mut self.notes));
        Ok(report)
    }

    /// Takes the layers off a program that has failed, and looks for the patch if one is wanted.
    fn look_under(&mut self, report: &mut StressReport) -> io::Result<()> {
        let Some((own, failure)) =
            self.solution.source().cloned().zip(report.assessment.failure.as_ref())
        else {
            return Ok(());
        };
        let Self { plan, observer, .. } = *self;
        let solution = copies::checked(&self.solution, failure)?;
        if plan.fix_time.is_some() {
            // The search uses every core.
            self.go_alone();
        }
        let confirmer = StressConfirmer {
            solution: &solution,
            plan,
            failures: Default::default(),
            time: Duration::ZERO,
            observer,
        };
        let study = |copy: &Solution<'a>, failure: JudgedRun| {
            let mut assessment = findings::assess(copy, failure.clone());
            Test::new(copy.clone(), plan, Turn::alone(), observer, Instant::now())
                .study_any(failure, &mut assessment)?;
            Ok(assessment)
        };
        let mut core = Core::of(solution.clone(), &report.assessment);
        let peeled = core.peel(&mut report.assessment, &confirmer, &study);
        report.inner.clone_from(&core.inner);
        report.passes_without_layers = core.failing.is_none();
        if core.proof.is_some() {
            // The copy's assessment has told it, in its place among the faults.
            report.also = None;
        }
        peeled?;
        if let Some(time) = plan.fix_time {
            report.fix = fix::find(&own.source, &core, report.also.as_ref(), plan, time, observer)?;
        }
        Ok(())
    }

    /// Like [`Self::study`], but a run that is slow on large boards is not shrunk: each step would take
    /// as long again.
    fn study_any(&mut self, failure: JudgedRun, assessment: &mut Assessment) -> io::Result<()> {
        if failure.verdict != Verdict::TimedOut || failure.timeout < self.solution.rules().timeout()
        {
            return self.study(failure, assessment);
        }
        let opening =
            self.solution.judge(&empty_board(EXPLOSIVE_SIDE), self.solution.small_timeout())?;
        if opening.is_runaway() {
            return self.study(opening, assessment);
        }
        let mistakes = self.stress.name_unshrunk(&failure, DIAGNOSIS_TIME)?;
        findings::add(&self.solution, mistakes, assessment)
    }

    /// The wait for the other jobs is none of this one's time.
    fn go_alone(&mut self) -> bool {
        let waiting = Instant::now();
        let had_company = self.turn.go_alone();
        self.start += waiting.elapsed();
        had_company
    }

    fn search(&mut self) -> io::Result<Search> {
        if let Some((path, boards)) = &self.plan.known {
            if let Some(failure) = self.stress.try_boards(boards)? {
                return Ok(Search::Failed(failure));
            }
            self.notes = vec![Note::PassesGiven(shown(path))];
        }
        let time = self.plan.time.unwrap_or(SEARCH_TIME);
        let bound = self.plan.time.unwrap_or(2 * SEARCH_TIME);
        let progress = |stage, boards| (self.observer)(Progress::Searching { time, stage, boards });
        self.stress.search_within(self.plan.max_side, time, bound, progress)
    }

    fn sample(&self) -> Vec<Board> {
        like_sample(self.plan.max_side, self.plan.seed)
    }

    fn is_slow(&self, sample: &JudgedRun) -> bool {
        sample.verdict == Verdict::TimedOut
            || sample.run.time > self.solution.language().time_limit()
    }

    /// The search has run the sample already, unless its time ran out.
    fn after_passing(&mut self, mut passed: Passed) -> io::Result<StressReport> {
        let timeout = self.solution.rules().timeout();
        let is_slow =
            |passed: &Passed| passed.submission_time > self.solution.language().time_limit();
        let is_unknown = passed.is_estimate && passed.submission_time < timeout;
        let is_doubtful = is_slow(&passed) && self.go_alone();
        if is_unknown || is_doubtful {
            let mut sample = self.solution.judge(&self.sample(), timeout)?;
            if self.is_slow(&sample) && self.go_alone() {
                sample = self.solution.judge(&sample.boards, timeout)?;
            }
            if !matches!(sample.verdict, Verdict::Accepted | Verdict::TimedOut) {
                return self.after_failing(sample.clone(), Some(sample));
            }
            passed.submission_time = sample.run.time;
            passed.is_estimate = sample.verdict == Verdict::TimedOut;
        }

        let mut assessment = Assessment::new(Verdict::Accepted, passed.boards);
        assessment.time = (!passed.is_estimate).then_some(passed.submission_time);
        assessment.peak_memory = passed.peak_memory;
        assessment.warnings = self.solution.warnings(None);
        assessment
            .notes
            .extend((!passed.is_complete).then_some(Note::Incomplete(passed.largest_side)));
        if let Some(over_time) = self.solution.over_time(passed.submission_time, passed.is_estimate)
        {
            assessment.warnings.push(over_time);
            (self.observer)(Progress::Diagnosing);
            assessment.mistakes.extend(profile::slowness(&self.solution, &self.sample())?);
        }
        let judge_like = if passed.is_estimate { Verdict::TimedOut } else { Verdict::Accepted };
        Ok(StressReport {
            judge_like: Some(judge_like),
            passed: Some(passed),
            ..StressReport::new(assessment)
        })
    }

    /// An interrupt or an error ends the experiments, but what is known by then is not lost.
    fn after_failing(
        &mut self,
        found: JudgedRun,
        sample: Option<JudgedRun>,
    ) -> io::Result<StressReport> {
        walled::refuse_if_stopped(&self.solution, &found)?;
        let mut report = StressReport::new(findings::assess(&self.solution, found.clone()));
        report.found_in.clone_from(&found.boards);
        let sample = sample.or_else(|| (found.boards == self.sample()).then(|| found.clone()));
        if let Err(error) = self.study_both(&mut report, found, sample) {
            if report.assessment.mistakes.is_empty() {
                report.assessment.notes.retain(|note| *note != Note::Unexplained);
                report.assessment.notes.push(Note::Interrupted);
            }
            report.error = Some(error.into());
        }
        Ok(report)
    }

    fn study_both(
        &mut self,
        report: &mut StressReport,
        found: JudgedRun,
        known: Option<JudgedRun>,
    ) -> io::Result<()> {
        let boards = self.sample();
        // What hangs on a few small boards need not be waited for long on large ones.
        let hangs = found.is_runaway() && found.timeout < self.solution.rules().timeout();
        let most =
            if hangs { SEARCH_TIME.min(2 * self.solution.small_timeout()) } else { Duration::MAX };
        let timeout = self.solution.rules().timeout().min(most);
        let solution = self.solution.clone();
        self.study(found.clone(), &mut report.assessment)?;
        // It is timed, so nothing else of ours may run beside it.
        let mut sample = known.map_or_else(|| solution.judge(&boards, timeout), Ok)?;
        if self.is_slow(&sample) && self.go_alone() {
            sample = solution.judge(&boards, timeout)?;
        }
        if walled::refuse_if_stopped(&solution, &sample).is_err() {
            return Ok(());
        }
        report.judge_like = Some(sample.verdict.clone());

        // Each step in shrinking a slow run would take as long again.
        let is_only_slow = sample.verdict == Verdict::TimedOut && !found.is_runaway();
        if sample.verdict != Verdict::Accepted && !sample.is_like(&found) {
            let mut of_sample = findings::assess(&solution, sample.clone());
            if is_only_slow {
                let mistakes = self.stress.name_unshrunk(&sample, DIAGNOSIS_TIME)?;
                findings::add(&solution, mistakes, &mut of_sample)?;
            } else {
                self.study(sample.clone(), &mut of_sample)?;
            }
            if has_other_cause(&of_sample, &report.assessment) {
                // PyPy may well be in time, so that failure must not hide a certain one.
                let is_doubtful = is_only_slow && solution.is_cpython();
                report.also = Some(if is_doubtful {
                    of_sample
                } else {
                    report.found_in = boards;
                    std::mem::replace(&mut report.assessment, of_sample)
                });
            }
        }
        self.warn_of_time(&mut report.assessment, &sample);
        Ok(())
    }

    /// The time of a program that never ends is no matter of speed.
    fn warn_of_time(&self, assessment: &mut Assessment, sample: &JudgedRun) {
        if assessment.names(Mistake::NeverEnds) || assessment.names(Mistake::MissingReturn) {
            return;
        }
        let over_time = |run: &JudgedRun| {
            self.solution.over_time(run.run.time, run.verdict == Verdict::TimedOut)
        };
        let warning = over_time(sample).or_else(|| assessment.failure.as_ref().and_then(over_time));
        assessment.warnings.extend(warning);
    }

    /// Shrinks a failure and names its mistake. `assessment` always holds the best so far.
    fn study(&mut self, failure: JudgedRun, assessment: &mut Assessment) -> io::Result<()> {
        let time = self.set_deadline();
        let finding = self.stress.reduce(failure, time, |smaller| {
            let side = longest_side(&smaller.boards);
            (self.observer)(Progress::Shrinking { time, cases: smaller.boards.len(), side });
            *assessment = findings::assess(&self.solution, smaller.clone());
        })?;
        *assessment = findings::assess(&self.solution, finding.failure.clone());
        if finding.is_steady() {
            (self.observer)(Progress::Diagnosing);
            findings::add(&self.solution, self.stress.name_shrunk(&finding.failure)?, assessment)?;
            assessment.notes.extend(assessment.mistakes.is_empty().then_some(Note::Unexplained));
        } else {
            assessment.notes.push(Note::Unsteady { failed: finding.failed, runs: finding.runs });
        }
        assessment.telling_case = telling_case(assessment);
        Ok(())
    }

    /// Returns the time for shrinking.
    fn set_deadline(&mut self) -> Duration {
        let timeout = self.solution.rules().timeout();
        let is_unhurried = self.plan.time.is_some_and(|time| time > SEARCH_TIME)
            || self.plan.shrink_time.is_some()
            || timeout > SEARCH_TIME;
        let left = WHOLE_TIME.saturating_sub(self.start.elapsed()).max(DIAGNOSIS_TIME);
        let usual = if is_unhurried { SHRINK_TIME } else { SHRINK_TIME.min(left - DIAGNOSIS_TIME) };
        let budget = self.plan.shrink_time.unwrap_or(usual);
        let whole = if is_unhurried { budget + 2 * timeout + DIAGNOSIS_TIME } else { left };
        self.stress.set_deadline(Instant::now() + whole);
        budget
    }
}

/// One bug can give a wrong answer on one board and a crash on the next. It then has the same name
/// on both, or is one of those that lead to anything.
fn has_other_cause(of_sample: &Assessment, first: &Assessment) -> bool {
    let names = |assessment: &Assessment| {
        Vec::from_iter(assessment.mistakes.iter().map(|placed| placed.diagnosis.mistake))
    };
    let leads_to_anything = [Mistake::InputMisread, Mistake::MissingReturn, Mistake::NeverEnds];
    !leads_to_anything.iter().any(|&mistake| first.names(mistake))
        && (of_sample.mistakes.is_empty() || names(of_sample) != names(first))
}

/// The board whose clicks help to understand the failure, if there is one.
fn telling_case(assessment: &Assessment) -> Option<(u64, Board)> {
    use Mistake::*;
    let boards = &assessment.failure.as_ref()?.boards;
    let has_no_bearing = [
        ReadsFile,
        WritesFile,
        IgnoresInput,
        InputMisread,
        NoOutput,
        OutputFormat,
        TooSmall,
        MissingReturn,
    ];
    let is_played = |board: &Board| assessment.playthrough(board).is_some();
    let case = match assessment.first_wrong_case() {
        Some(case) if boards.get(case as usize - 1).is_some_and(is_played) => case,
        Some(_) if has_no_bearing.iter().any(|&mistake| assessment.names(mistake)) => return None,
        case => case?,
    };
    Some((case, boards.get(case as usize - 1)?.clone()))
}
