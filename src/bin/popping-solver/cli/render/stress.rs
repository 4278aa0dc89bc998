//! What `stress` prints for one program: the verdict, the board that shows it, and last what to do.

use std::path::Path;

use popping_solver::judge::{Assessment, JudgedRun, Verdict};
use popping_solver::words;
use popping_solver::{Board, Format, input_text};

use super::text::{self, Text, some_lines};
use crate::assess::plan::Plan;
use crate::assess::report::{NextStep, Rarity, StressReport};
use crate::assess::search::Passed;
use crate::assess::submission::Submission;
use crate::assess::{Target, longest_side};
use crate::cli::options::{JUDGES_MAX_SIDE, Options};
use crate::system::console::shown;
use crate::system::shell::{own_command, quote_path};
use crate::words::language::of_output as lang;
use crate::words::reports;

/// The most lines of an input that are shown, and with `--verbose`.
const INPUT_LINES: usize = 10;
const VERBOSE_INPUT_LINES: usize = 24;
const OUTPUT_LINES: usize = 10;
/// A larger board does not leave room on the screen for the rest.
const DRAWN_SIDE: usize = 10;

pub fn report(report: &StressReport, plan: &Plan, options: &Options, target: &Target) -> Text {
    let mut text = Text::default();
    let assessment = &report.assessment;
    if report.is_right_but_refused() {
        text.line(&format!("{}.", reports::right_but_refused()));
    }
    report.toolchain.iter().for_each(|toolchain| text.line(&reports::built_with(toolchain)));
    if assessment.verdict == Verdict::NotCompiled {
        text.not_compiled(&file_name(target), assessment);
        if plan.wants_fix {
            text.paragraph(&reports::fix_needs_build());
        }
        return text;
    }
    if options.verbose {
        text.line(&reports::seed(plan.seed));
    }
    if let Some(passed) = &report.passed {
        no_failure(&mut text, report, passed, options.verbose);
    }
    let program = command_line(report, plan, options, target);
    if let Some(failure) = &assessment.failure {
        verdict(&mut text, report, failure);
        example(&mut text, report, options);
        warnings(&mut text, report);
        report.saved.iter().for_each(|input| commands(&mut text, report, input, &program));
        mistakes(&mut text, report, options.verbose);
    }
    super::fix::write(&mut text, report);
    if let Some(obstacle) = &report.queue_obstacle {
        text.line(&super::fix::no_queue(obstacle));
    }
    next_step(&mut text, report, &program);
    text
}

/// The options that a further run needs, and the program.
fn command_line(report: &StressReport, plan: &Plan, options: &Options, target: &Target) -> String {
    let mut words = Vec::new();
    if report.max_side != usize::from(JUDGES_MAX_SIDE) {
        words.push(format!("--max-size {}", report.max_side));
    }
    if plan.folder != Path::new("") {
        words.push(format!("--save {}", quote_path(&plan.folder)));
    }
    words.push(options.to_command_line(target, report.retry_timeout));
    words.join(" ")
}

fn commands(text: &mut Text, report: &StressReport, input: &Path, program: &str) {
    let again = format!("--from {} {program}", quote_path(input));
    text.paragraph(&reports::saved(&shown(input), &shown(&input.with_extension("out"))));
    text.line(&format!("  {} stress {again}", own_command()));
    if report.may_be_mended {
        text.line(&reports::to_see_a_fix());
        text.line(&format!("  {} stress --fix {again}", own_command()));
    }
}

/// Those that are left to do stand at the end instead.
fn warnings(text: &mut Text, report: &StressReport) {
    if !matches!(report.submission, Some(Submission::NotMade(_))) {
        text.warnings(&report.assessment.warnings, report.assessment.is_accepted());
    }
}

fn next_step(text: &mut Text, report: &StressReport, program: &str) {
    let command = |rest: &str| format!("{} explain {rest}", own_command());
    match (report.next_step, &report.saved) {
        (NextStep::Lesson, _) => text.line(&reports::see_steps(&command("--steps"))),
        (NextStep::WorkByHand, Some(input)) => {
            text.line(&reports::work_by_hand(&command(&quote_path(input))))
        }
        (NextStep::RunAgain, Some(_)) => text.paragraph(&reports::run_again()),
        (NextStep::MendRefusals, _) if report.may_be_mended => {
            text.paragraph(&reports::to_get_a_copy(&format!(
                "{} stress --fix {program}",
                own_command()
            )));
        }
        // An error says why nothing was saved.
        (NextStep::WorkByHand | NextStep::RunAgain, None) => {}
        // The text has just said it.
        (
            NextStep::Submit
            | NextStep::Paste
            | NextStep::MendRefusals
            | NextStep::MendBuild
            | NextStep::FollowAdvice
            | NextStep::ApplyPatch,
            _,
        ) => {}
    }
}

pub fn file_name(target: &Target) -> String {
    let Target::Source(path, _) = target else { return String::new() };
    shown(Path::new(path.file_name().unwrap_or_default()))
}

fn no_failure(text: &mut Text, report: &StressReport, passed: &Passed, is_verbose: bool) {
    let assessment = &report.assessment;
    // The warning of a slow program gives its time, and the judge's.
    let is_slow = assessment.warnings.iter().any(|warning| warning.concern.id() == "over-time");
    let reservation = if is_slow { reports::but_over_time() } else { String::new() };
    text.line(&format!("AC: {}{reservation}.", reports::no_failure(passed.boards)));
    if !is_slow {
        let sentence =
            if assessment.is_refused() { reports::right_on_sample } else { reports::submission };
        text.line(&sentence(report.max_side, &words::seconds(passed.submission_time, lang())));
        text.line(&reports::judge_limits());
    }
    assessment.notes.iter().for_each(|note| text.line(&text::note(note)));
    if let Some(bytes) = passed.peak_memory {
        text.line(&reports::peak_memory(&text::megabytes(bytes)));
    }
    warnings(text, report);
    text.mistakes(assessment, is_verbose);
}

/// The verdict, and whether the judge would notice.
fn verdict(text: &mut Text, report: &StressReport, failure: &JudgedRun) {
    let assessment = &report.assessment;
    let code = assessment.verdict.code();
    text.line(&format!("{code}: {} ({})", text::summary(assessment), text::measures(assessment)));
    text.line(&match &report.judge_like {
        _ if report.may_pass_under_pypy => reports::sample_unknown(),
        Some(Verdict::Accepted) => reports::passes_sample(&match report.rarity {
            Rarity::MoreCasesThan(most) => reports::many_cases(most),
            Rarity::LargeOpening => reports::large_opening(),
            Rarity::Other => reports::input_of(&size(&failure.boards)),
        }),
        Some(verdict) => reports::fails_sample(verdict.code()),
        None => return,
    });
}

/// Each fault in its order, from the outermost.
fn mistakes(text: &mut Text, report: &StressReport, is_verbose: bool) {
    let notes = |text: &mut Text, layer: &Assessment| {
        layer.notes.iter().for_each(|note| text.paragraph(&text::note(note)));
    };
    if let Some(also) = &report.also {
        let boards = also.failure.as_ref().map_or(&[][..], |failure| &failure.boards);
        let names = Vec::from_iter(
            also.mistakes.iter().map(|placed| placed.diagnosis.mistake.name(lang())),
        );
        let names = String::from_iter(names.iter().map(|name| format!(" ({name})")));
        text.paragraph(&(reports::also_fails(also.verdict.code(), &size(boards)) + &names));
    }
    notes(text, &report.assessment);
    text.mistakes(&report.assessment, is_verbose);
    for inner in &report.inner {
        text.paragraph(&reports::still_fails(inner.verdict.code(), &text::summary(inner)));
        // The example has its own, above.
        if !std::ptr::eq(inner, report.example())
            && matches!(inner.verdict, Verdict::Crashed { .. })
        {
            text.details(inner);
        }
        notes(text, inner);
        text.mistakes(inner, is_verbose);
    }
    if report.passes_without_layers {
        text.line(&reports::passes_without_that());
    }
}

/// Such as `2 cases, up to 4x4`.
fn size(boards: &[Board]) -> String {
    let side = longest_side(boards);
    let is_mixed = boards.iter().any(|board| board.width() < side);
    (if is_mixed { reports::size_up_to } else { reports::size })(boards.len(), side)
}

/// The failure that is saved: its board, drawn once, with both answers.
fn example(text: &mut Text, report: &StressReport, options: &Options) {
    let assessment = report.example();
    let Some(failure) = &assessment.failure else { return };
    if report.shows_inner {
        text.details(&report.assessment);
        text.paragraph(&reports::failure_under_layers(&size(&failure.boards)));
    } else if options.verbose {
        text.paragraph(&reports::found(&size(&report.found_in), &size(&failure.boards)));
    }
    let only_board = match (&assessment.telling_case, &failure.boards[..]) {
        (Some(_), [board]) if board.width() <= DRAWN_SIDE => Some(board),
        _ => None,
    };
    let drawing = only_board.and_then(|board| text::drawing(assessment, board));
    if drawing.is_none() || options.verbose {
        input(text, &failure.boards, options.verbose);
    }
    if options.verbose {
        outputs(text, failure, assessment.format);
    }
    drawing.iter().for_each(|drawing| text.paragraph(drawing));
    let shows_both_answers =
        only_board.is_some_and(|board| text::side_by_side(assessment, board).is_some());
    if !shows_both_answers {
        text.details(assessment);
    }
    text.side_output(assessment, false);
}

fn input(text: &mut Text, boards: &[Board], is_verbose: bool) {
    let input = input_text(boards);
    let is_long =
        input.lines().count() > if is_verbose { VERBOSE_INPUT_LINES } else { INPUT_LINES };
    let is_plain = boards.iter().all(|board| board.mine_count() == 0);
    text.paragraph(&match (is_long, is_plain) {
        (true, true) => reports::plain_input(&size(boards)),
        (true, false) => reports::long_input(&size(boards)),
        (false, _) => format!("{}\n{input}", reports::input()),
    });
}

fn outputs(text: &mut Text, JudgedRun { expected, run, .. }: &JudgedRun, format: Format) {
    let expected = Vec::from_iter(expected.lines(format)).join("\n");
    let heading = if run.stdout.is_empty() { reports::no_output() } else { reports::your_output() };
    for (heading, output) in [(reports::expected(), expected.as_bytes()), (heading, &run.stdout)] {
        text.paragraph(&heading);
        some_lines(output, OUTPUT_LINES).iter().for_each(|line| text.line(line));
    }
}
