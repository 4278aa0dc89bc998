//! What follows from all that a stress test has found: what the judge would do, which failure to show,
//! and what to do next. It is decided here, once, so that text, JSON and CSV cannot disagree.

use std::io;
use std::time::Duration;

use popping_solver::judge::{Assessment, Evidence, Mistake, Note, PlacedMistake, Verdict};
use popping_solver::{Board, explain};

use super::findings;
use super::report::{NextStep, Rarity, StressReport};
use super::solution::{BuiltSource, Solution};
use super::submission::Submission;
use crate::repair::{self, Fix, Patch};
use crate::source::Source;
use crate::source::syntax::Role;

/// The judge's sample has no opening of this many cells, and this many cases.
const LARGE_OPENING: usize = 300;
const SAMPLE_CASES: usize = 20;
/// A program without a working search is wrong on most of so many ordinary boards.
const ORDINARY_BOARDS: usize = 10;

/// `core` is the program without the faults that were taken off it.
pub(super) fn conclude(report: &mut StressReport, solution: &Solution, core: &Solution) {
    let mut is_mostly_wrong = false;
    if report.error.is_none() {
        let asked = adopt_inner_failure(report, solution).and_then(|()| fails_mostly(report, core));
        is_mostly_wrong = asked.as_ref().is_ok_and(|&fails| fails);
        report.error = asked.err().map(Into::into);
    }
    report.max_side = solution.rules().max_side;
    foresee_judge(report, solution);
    report.retry_timeout = retry_timeout(report, solution);

    let source = core.source().map(|program| &program.source);
    let is_only_deep = !report.innermost().mistakes.is_empty()
        && report.mistakes().all(|placed| placed.diagnosis.mistake == Mistake::DeepRecursion);
    let deep_source = source.filter(|_| is_only_deep && report.fix.is_none());
    report.queue_obstacle = deep_source.and_then(|source| repair::with_queue(source).err());
    report.may_be_mended = source.is_some()
        && (report.assessment.failure.is_some() || report.is_right_but_refused())
        && report.submission.is_none()
        && report.fix.is_none()
        && report.queue_obstacle.is_none()
        && !report.mistakes().any(tries_every_order);
    let has_lost_answers = source.is_some_and(|source| has_lost_answers(report, source));
    report.next_step = next_step(report, is_mostly_wrong, has_lost_answers);
}

/// It has got as far as writing `#`, and yet nothing comes out, as when a flush is missing.
fn has_lost_answers(report: &StressReport, source: &Source) -> bool {
    let failure = report.innermost().failure.as_ref();
    failure.is_some_and(|failure| failure.run.stdout.is_empty())
        && source.syntax.with_role(Role::Text).any(|text| text.text().contains('#'))
}

/// Only one failure is saved, and only that one is drawn. The innermost teaches the most, so it is the
/// one, if the program itself fails on its boards in the way that has been reported.
fn adopt_inner_failure(report: &mut StressReport, solution: &Solution) -> io::Result<()> {
    let Some(inner) = report.inner.last().and_then(|inner| inner.failure.as_ref()) else {
        return Ok(());
    };
    let outer = &mut report.assessment;
    if outer.failure.as_ref().is_none_or(|failure| failure.boards != inner.boards) {
        let run = solution.judge(&inner.boards, solution.times().edited_run)?;
        let is_as_reported = outer.failure.as_ref().is_some_and(|failure| {
            !run.is_runaway()
                && run.run.ending == failure.run.ending
                && run.verdict != Verdict::Accepted
        });
        if !is_as_reported {
            return Ok(());
        }
        let Assessment { mut mistakes, notes, warnings, stopped_at, .. } = outer.clone();
        mistakes.iter_mut().for_each(claim_no_right_answer);
        *outer =
            Assessment { mistakes, notes, warnings, stopped_at, ..findings::assess(solution, run) };
    }
    report.shows_inner = true;
    Ok(())
}

/// For evidence that was found on a board which the program got right, but for this mistake.
fn claim_no_right_answer(placed: &mut PlacedMistake) {
    let evidence = &mut placed.diagnosis.evidence;
    match evidence {
        Evidence::Format(fault) => *evidence = Evidence::FormatToo(fault.clone()),
        Evidence::Cured => *evidence = Evidence::ChangesAnswers,
        _ => {}
    }
}

/// Asked only where no mistake has a name, or where the source has nothing that could be a search.
fn fails_mostly(report: &StressReport, core: &Solution) -> io::Result<bool> {
    let innermost = report.innermost();
    let has_loop = |program: &BuiltSource| program.source.syntax.code_only().contains("while");
    let lacks_search = !core.may_recurse() && !core.source().is_some_and(has_loop);
    let is_at_work = innermost.failure.as_ref().is_some_and(|failure| !failure.run.only_waited);
    if !is_at_work || !innermost.mistakes.is_empty() && !lacks_search {
        return Ok(false);
    }
    let boards = Vec::from_iter(core.ordinary_boards().take(ORDINARY_BOARDS));
    Ok(match core.judge(&boards, core.times().experiment)?.verdict {
        Verdict::Accepted | Verdict::WrongFormat(_) => false,
        Verdict::WrongAnswer(cases) => 2 * cases.len() >= ORDINARY_BOARDS,
        _ => innermost.mistakes.is_empty(),
    })
}

fn foresee_judge(report: &mut StressReport, solution: &Solution) {
    let Some(failure) = &report.assessment.failure else { return };
    let is_slow_on_sample = report.score.is_some_and(|score| score.is_over_time);
    if report.judge_like == Some(Verdict::Accepted)
        && failure.verdict == Verdict::TimedOut
        && is_slow_on_sample
    {
        report.judge_like = Some(Verdict::TimedOut);
    }
    // PyPy is a few times as fast. That is no help where the work is endless, or explodes.
    let is_beyond_help = |placed: &PlacedMistake| {
        use Evidence::*;
        matches!(placed.diagnosis.evidence, Endless(_) | Explodes(_) | Multiplies(_))
    };
    report.may_pass_under_pypy = report.judge_like == Some(Verdict::TimedOut)
        && solution.is_cpython()
        && !report.assessment.mistakes.iter().any(is_beyond_help);
    report.rarity = rarity(&failure.boards);
}

fn rarity(boards: &[Board]) -> Rarity {
    let has_large_opening =
        |board: &Board| explain::plan(board).any(|click| click.opens >= LARGE_OPENING);
    if boards.len() > SAMPLE_CASES {
        Rarity::MoreCasesThan(SAMPLE_CASES)
    } else if boards.iter().any(has_large_opening) {
        Rarity::LargeOpening
    } else {
        Rarity::Other
    }
}

/// A command's hang may have been called one sooner than the next run would by itself.
fn retry_timeout(report: &StressReport, solution: &Solution) -> Option<Duration> {
    let hang = report.assessment.failure.as_ref().filter(|run| run.verdict == Verdict::TimedOut)?;
    (hang.timeout < solution.times().run && solution.source().is_none()).then_some(hang.timeout)
}

fn tries_every_order(placed: &PlacedMistake) -> bool {
    matches!(placed.diagnosis.evidence, Evidence::Multiplies(_))
}

fn next_step(report: &StressReport, is_mostly_wrong: bool, has_lost_answers: bool) -> NextStep {
    let innermost = report.innermost();
    let patch = report.fix.as_ref().and_then(Fix::patch);
    let lacks_search = |placed: &PlacedMistake| {
        tries_every_order(placed)
            || placed.diagnosis.mistake.definition().needs_lesson && !has_lost_answers
    };
    let last_fix = patch.and_then(|patch| patch.rest.as_ref()).or(report.fix.as_ref());
    let has_advice = !innermost.mistakes.is_empty()
        || innermost
            .notes
            .iter()
            .any(|note| matches!(note, Note::OnlyWaited | Note::Unsteady { .. }));
    let needs_queue = matches!(last_fix, Some(Fix::NoQueue(_))) || report.queue_obstacle.is_some();
    match report.assessment.verdict {
        _ if report.error.is_some() => NextStep::RunAgain,
        _ if matches!(report.submission, Some(Submission::Ready { .. })) => NextStep::Paste,
        _ if report.submission.is_some() || report.is_right_but_refused() => NextStep::MendRefusals,
        Verdict::Accepted => NextStep::Submit,
        Verdict::NotCompiled => NextStep::MendBuild,
        _ if patch.is_some_and(Patch::is_complete) => NextStep::ApplyPatch,
        _ if needs_queue || is_mostly_wrong || innermost.mistakes.iter().any(lacks_search) => {
            NextStep::Lesson
        }
        _ if patch.is_some() => NextStep::ApplyPatch,
        _ if has_advice => NextStep::FollowAdvice,
        _ => NextStep::WorkByHand,
    }
}
