//! What `stress` prints for one program: the finding first, and then the failure that shows it.

use std::path::Path;

use popping_solver::judge::{Assessment, Evidence, JudgedRun, PlacedMistake, Verdict};
use popping_solver::words::{self, Words};
use popping_solver::{Board, Counter, Format, explain, input_text};

use super::text::{self, Text, some_lines};
use crate::assess::plan::Plan;
use crate::assess::report::StressReport;
use crate::assess::search::Passed;
use crate::assess::{Target, longest_side};
use crate::cli::options::Options;
use crate::system::console::shown;
use crate::system::shell::{own_command, quote_path};
use crate::words::language::of_output as lang;
use crate::words::reports;

/// The most lines of an input that are shown.
const INPUT_LINES: usize = 24;
const OUTPUT_LINES: usize = 10;
/// A board without mines is shown up to this side, and described beyond.
const PLAIN_SIDE: usize = 8;
/// The judge's sample has no opening of this many cells, and this many cases.
const LARGE_OPENING: usize = 300;
const SAMPLE_CASES: usize = 20;

pub fn report(report: &StressReport, plan: &Plan, options: &Options, target: &Target) -> Text {
    let mut text = Text::default();
    let assessment = &report.assessment;
    report.toolchain.iter().for_each(|toolchain| text.line(&reports::built_with(toolchain)));
    if assessment.verdict == Verdict::NotCompiled {
        text.not_compiled(&file_name(target), assessment);
        plan.fix_time.iter().for_each(|_| text.paragraph(&reports::fix_needs_build()));
        return text;
    }
    text.line(&reports::seed(plan.seed));
    if let Some(passed) = &report.passed {
        no_failure(&mut text, assessment, passed, plan.max_side);
    }
    if let Some(failure) = &assessment.failure {
        finding(&mut text, report, failure);
        let innermost =
            report.inner.last().and_then(|inner| Some((inner, inner.failure.as_ref()?)));
        let (shown, failure) = innermost.unwrap_or((assessment, failure));
        text.paragraph(&match innermost {
            Some(_) => reports::failure_under_layers(&size(&failure.boards)),
            None => reports::found(&size(&report.found_in), &size(&failure.boards)),
        });
        example(&mut text, shown, failure, options.rules().format);
    }
    text.warnings(&assessment.warnings);
    report.fix.iter().for_each(|fix| super::fix::write(&mut text, fix, report.saved.as_deref()));
    if let Some((failure, input)) = assessment.failure.as_ref().zip(report.saved.as_ref()) {
        // A hang was called one sooner than the next run would by itself.
        let is_early =
            failure.verdict == Verdict::TimedOut && failure.timeout < options.rules().timeout();
        let timeout = (is_early && matches!(target, Target::Command(_))).then_some(failure.timeout);
        let program = options.to_command_line(target, timeout);
        text.paragraph(&reports::saved(&shown(input), &shown(&input.with_extension("out"))));
        text.line(&format!("  {} stress --from {} {program}", own_command(), quote_path(input)));
        if plan.fix_time.is_none() && matches!(target, Target::Source(..)) {
            text.line(&format!(
                "{}\n  {} stress --fix {program}",
                reports::to_see_a_fix(),
                own_command()
            ));
        }
    }
    text
}

pub fn file_name(target: &Target) -> String {
    let Target::Source(path, _) = target else { return String::new() };
    shown(Path::new(path.file_name().unwrap_or_default()))
}

fn no_failure(text: &mut Text, assessment: &Assessment, passed: &Passed, side: usize) {
    let is_slow = assessment.warnings.iter().any(|warning| warning.concern.id() == "over-time");
    let reservation = if is_slow { reports::but_over_time() } else { String::new() };
    text.paragraph(&format!(
        "AC: {}{reservation}.",
        reports::no_failure(passed.boards, passed.runs)
    ));
    let time = words::seconds(passed.submission_time, lang());
    text.line(&if passed.is_estimate {
        reports::submission_stopped(&time)
    } else {
        reports::submission(side, &time)
    });
    assessment.notes.iter().for_each(|note| text.line(&text::note(note)));
    passed
        .peak_memory
        .iter()
        .for_each(|&bytes| text.line(&reports::peak_memory(&text::megabytes(bytes))));
    text.line(&reports::judge_limits());
    text.mistakes(assessment);
}

fn finding(text: &mut Text, report: &StressReport, failure: &JudgedRun) {
    let assessment = &report.assessment;
    text.paragraph(&format!(
        "{}: {} ({})",
        assessment.verdict.code(),
        text::summary(assessment),
        text::measures(assessment)
    ));
    match &report.judge_like {
        Some(Verdict::Accepted) => text.line(&reports::passes_sample(&kind_of(&failure.boards))),
        Some(Verdict::TimedOut) if may_pass_under_pypy(report) => {
            text.line(&reports::sample_unknown())
        }
        Some(verdict) => text.line(&reports::fails_sample(verdict.code())),
        None => {}
    }
    text.details(assessment);
    text.side_output(assessment, false);
    text.mistakes(assessment);
    assessment.notes.iter().for_each(|note| text.paragraph(&text::note(note)));
    for inner in &report.inner {
        text.paragraph(&reports::still_fails(inner.verdict.code(), &text::summary(inner)));
        text.details(inner);
        text.mistakes(inner);
        inner.notes.iter().for_each(|note| text.paragraph(&text::note(note)));
    }
    if report.passes_without_layers {
        text.paragraph(&reports::passes_without_that());
    }
    if let Some(also) = &report.also {
        let boards = also.failure.as_ref().map_or(&[][..], |failure| &failure.boards);
        text.paragraph(&reports::also_fails(also.verdict.code(), &size(boards)));
        text.mistakes(also);
    }
}

/// PyPy is a few times as fast. That is no help where the work is endless, or explodes.
fn may_pass_under_pypy(report: &StressReport) -> bool {
    let is_beyond_help = |placed: &PlacedMistake| {
        matches!(
            placed.diagnosis.evidence,
            Evidence::Endless(_) | Evidence::Explodes(_) | Evidence::Multiplies(_)
        )
    };
    report.is_cpython && !report.assessment.mistakes.iter().any(is_beyond_help)
}

/// What sets a failure apart from the judge's sample.
fn kind_of(boards: &[Board]) -> String {
    let has_large_opening =
        |board: &Board| explain::plan(board).any(|click| click.opens >= LARGE_OPENING);
    if boards.len() > SAMPLE_CASES {
        reports::many_cases(SAMPLE_CASES)
    } else if boards.iter().any(has_large_opening) {
        reports::large_opening()
    } else {
        reports::input_of(&size(boards))
    }
}

/// Such as `2 cases, up to 4x4`.
fn size(boards: &[Board]) -> String {
    let side = longest_side(boards);
    let is_mixed = boards.iter().any(|board| board.width() < side);
    (if is_mixed { reports::size_up_to } else { reports::size })(boards.len(), side)
}

fn example(text: &mut Text, assessment: &Assessment, failure: &JudgedRun, format: Format) {
    let JudgedRun { boards, expected, run, .. } = failure;
    let input = input_text(boards).unwrap_or_default();
    let is_plain = boards.iter().all(|board| board.mine_count() == 0);
    if is_plain && (longest_side(boards) > PLAIN_SIDE || input.lines().count() > INPUT_LINES) {
        text.paragraph(&reports::plain_input(&size(boards)));
    } else if input.lines().count() > INPUT_LINES {
        text.paragraph(&reports::long_input(&size(boards)));
    } else {
        text.paragraph(&format!("{}\n{input}", reports::input()));
    }
    let expected = Vec::from_iter(expected.lines(format)).join("\n");
    let heading = if run.stdout.is_empty() { reports::no_output() } else { reports::your_output() };
    for (heading, output) in [(reports::expected(), expected.as_bytes()), (heading, &run.stdout)] {
        text.paragraph(&heading);
        some_lines(output, OUTPUT_LINES).iter().for_each(|line| text.line(line));
    }
    if let Some((case, board)) = &assessment.telling_case {
        let is_dull = board.mine_count() == 0 && board.width() > PLAIN_SIDE;
        let drawing = text::drawing(assessment, board).filter(|_| !is_dull);
        let drawing = drawing.unwrap_or_else(|| Counter::new().count(board).words(lang()));
        text.paragraph(&format!("{}\n{drawing}", reports::case_heading(*case)));
    }
}
