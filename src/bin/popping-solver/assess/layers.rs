//! The faults that hide others, and how each is taken off a working copy.
//!
//! A program that someone has been debugging has layers: it reads the wrong thing, prints debug output,
//! and writes its answers wrongly, all on top of its real bugs. `peel.rs` takes off the outermost, and
//! assesses the copy again.

use std::io;
use std::time::Duration;

use popping_solver::Board;
use popping_solver::judge::{
    Assessment, Diagnosis, Ending, Evidence, JudgedRun, Mistake, PlacedMistake, Verdict,
    is_answer_line,
};

use super::boards::ordinary_boards;
use super::debug_output;
use super::experiments::edited::{self, is_cured};
use super::findings::{self, EXPERIMENT_TIME};
use super::solution::{BuiltSource, Solution};
use crate::repair::{self, Candidate, Kind};
use crate::source::edit::Edit;
use crate::source::printing::{has_input_or_output, printers};
use crate::source::syntax::{Node, Role};
use crate::source::{Language, suspects};
use crate::system::deadline::Deadline;

const REFORMAT_TIME: Duration = Duration::from_secs(120);

/// One fault, and the edits that take it off.
pub(super) struct Layer {
    pub mistake: PlacedMistake,
    pub edits: Vec<Edit>,
    /// The edit rule that made them, if one did.
    pub rule: Option<Kind>,
}

/// The outermost layer, with an assessment that shows it. One failure need not: a crash may come before
/// any output, and a print may stand in a search that its board never starts.
pub(super) fn outermost(
    solution: &Solution,
    assessment: &Assessment,
) -> io::Result<Option<(Layer, Assessment)>> {
    if let Some(layer) = shown_by(solution, assessment)? {
        return Ok(Some((layer, assessment.clone())));
    }
    let Some(failure) = &assessment.failure else { return Ok(None) };
    let is_cut_short = failure.run.ending != Ending::Finished;
    let boards =
        if is_cut_short { debug_output::mined_boards() } else { debug_output::small_boards() };
    let run = solution.judge(&boards, solution.small_timeout())?;
    if run.verdict == Verdict::Accepted {
        return Ok(None);
    }
    let mut other = findings::assess(solution, run.clone());
    other.warnings.clone_from(&assessment.warnings);
    if is_cut_short {
        other.mistakes.extend(edited::misreading(solution, &run)?);
    }
    Ok(shown_by(solution, &other)?.map(|layer| (layer, other)))
}

fn shown_by(solution: &Solution, assessment: &Assessment) -> io::Result<Option<Layer>> {
    let Some((program, failure)) = solution.source().zip(assessment.failure.as_ref()) else {
        return Ok(None);
    };
    for mistake in &assessment.mistakes {
        let mut cures = Vec::new();
        for edits in reading_cures(program, mistake) {
            let Some(copy) = solution.variant(program.source.variant(&edits))? else { continue };
            let run = copy.judge(&failure.boards, EXPERIMENT_TIME)?;
            let now_listens = mistake.diagnosis.mistake == Mistake::IgnoresInput
                && run.run.ending == failure.run.ending
                && run.run.stdout != failure.run.stdout;
            if !is_cured(&run, failure) && !now_listens {
                continue;
            }
            // Of two solutions in one file, the one that passes is to be kept.
            if mistake.diagnosis.evidence != Evidence::ReadsAgain || seems_right(&copy)? {
                cures = vec![edits];
                break;
            }
            cures.push(edits);
        }
        if let Some(edits) = cures.into_iter().next() {
            return Ok(Some(Layer { mistake: mistake.clone(), edits, rule: None }));
        }
    }
    if let Some(layer) = debug_output(solution, failure)? {
        return Ok(Some(layer));
    } else if let Some(layer) = format(solution, program, assessment)? {
        return Ok(Some(layer));
    }
    repeated_work(solution, program, assessment)
}

fn seems_right(copy: &Solution) -> io::Result<bool> {
    let boards = Vec::from_iter(ordinary_boards().take(30).chain([Board::blank(99, 99)]));
    Ok(copy.judge(&boards, copy.small_timeout())?.verdict == Verdict::Accepted)
}

/// The line that takes the time, if the failure passes when that is run only once a case.
fn repeated_work(
    solution: &Solution,
    program: &BuiltSource,
    assessment: &Assessment,
) -> io::Result<Option<Layer>> {
    let mut placed = assessment.mistakes.iter();
    let slow = placed.find(|placed| matches!(placed.diagnosis.evidence, Evidence::Slower(_)));
    let line = slow.and_then(|placed| placed.place.as_ref()).map(|place| place.line);
    let edits = line.and_then(|line| repair::hoisted(&program.source.syntax, line));
    let (Some(mistake), Some(edits), Some(failure)) = (slow, edits, &assessment.failure) else {
        return Ok(None);
    };
    let Some(copy) = solution.variant(program.source.variant(&edits))? else { return Ok(None) };
    let passes = copy.judge(&failure.boards, failure.timeout)?.verdict == Verdict::Accepted;
    Ok(passes.then(|| Layer { mistake: mistake.clone(), edits, rule: None }))
}

/// The changes that may make it read its input rightly, the likeliest first.
fn reading_cures(
    program: &BuiltSource,
    PlacedMistake { diagnosis, place }: &PlacedMistake,
) -> Vec<Vec<Edit>> {
    let syntax = &program.source.syntax;
    let line = place.as_ref().map(|place| place.line);
    match &diagnosis.evidence {
        Evidence::IgnoresInput => {
            suspects::built_in_input(syntax).map(without_sample).unwrap_or_default()
        }
        Evidence::SecondReader => {
            let cure = suspects::second_reader(syntax).and_then(|reader| reader.cure);
            let emptied = |cure: &Edit| {
                syntax.nodes().find(|node| cure.text.is_empty() && node.bytes() == cure.bytes)
            };
            Vec::from_iter(cure.map(|cure| {
                emptied(&cure).map_or(vec![cure], |gone| repair::without(syntax, &[gone]))
            }))
        }
        Evidence::ClosedEarly => Vec::from_iter(
            suspects::early_close(syntax).map(|closing| repair::without(syntax, &[closing])),
        ),
        Evidence::ReadsWith(_) => {
            let all = suspects::misreadings(syntax);
            let at_line = all.iter().filter(|suspect| Some(suspect.node.line()) == line);
            [at_line.collect(), Vec::from_iter(&all)]
                .map(|group| group.iter().map(|suspect| suspect.cure.clone()).collect())
                .into()
        }
        Evidence::ReadsAgain if syntax.language == Language::Python => {
            let top = syntax.root().parts();
            let (mut first, second): (Vec<_>, Vec<_>) =
                top.partition(|part| Some(part.line()) < line);
            // The second solution may use the functions and the tables of the first.
            first.retain(|part| part.role() != Role::Function && has_input_or_output(*part));
            let either = [second, first].into_iter().filter(|statements| !statements.is_empty());
            either.map(|statements| repair::without(syntax, &statements)).collect()
        }
        _ => Vec::new(),
    }
}

/// The statement that puts a built-in sample in place of standard input goes, or else reads that.
fn without_sample(used: Node) -> Vec<Vec<Edit>> {
    let statement =
        used.ancestors().find(|outer| outer.is_statement() && outer.role() == Role::Effect);
    let reader = used.ancestors().find(|outer| outer.name_text() == "StringReader");
    let is_scanned = used.ancestors().any(|outer| outer.name_text() == "Scanner");
    let cures = [
        statement.map(|statement| repair::without(used.syntax(), &[statement])),
        reader
            .map(|reader| vec![Edit::replace(reader, "new java.io.InputStreamReader(System.in)")]),
        is_scanned.then(|| vec![Edit::replace(used, "System.in")]),
    ];
    cures.into_iter().flatten().collect()
}

pub(super) fn debug_output(solution: &Solution, failure: &JudgedRun) -> io::Result<Option<Layer>> {
    let text = String::from_utf8_lossy(&failure.run.stdout);
    let has_more = failure.prints_more_than_answers()
        || !text.trim_end().lines().take(1000).all(is_answer_line);
    if !has_more {
        return Ok(None);
    }
    let Some(program) = solution.source() else { return Ok(None) };
    let statements = debug_output::debug_statements(solution, &failure.boards)?;
    let mut lines = Vec::from_iter(statements.iter().map(|statement| statement.line()));
    lines.dedup();
    let Some(&first) = lines.first() else { return Ok(None) };
    let diagnosis = Diagnosis::new(Mistake::OutputFormat, Evidence::DebugLines(lines));
    Ok(Some(Layer {
        mistake: PlacedMistake { diagnosis, place: program.source.place(first) },
        edits: repair::without(&program.source.syntax, &statements),
        rule: None,
    }))
}

fn format(
    solution: &Solution,
    program: &BuiltSource,
    assessment: &Assessment,
) -> io::Result<Option<Layer>> {
    let is_of_form = |placed: &&PlacedMistake| {
        matches!(
            placed.diagnosis.evidence,
            Evidence::Format(_) | Evidence::FormatToo(_) | Evidence::DebugOutput
        )
    };
    let Some(placed) = assessment.mistakes.iter().find(is_of_form) else { return Ok(None) };
    let deadline = Deadline::after(REFORMAT_TIME);
    let limits = solution.limits(solution.small_timeout());
    let cure = match repair::reformat(
        &program.built.until(deadline),
        &program.source,
        limits,
        solution.rules().format,
        deadline,
    ) {
        Err(error) if error.kind() == io::ErrorKind::TimedOut => None,
        cure => cure?,
    };
    Ok(cure.map(|Candidate { edits, kind, .. }| {
        // The change may lie beside a call, but the fault is in the statement that prints.
        let printers = printers(&program.source.syntax);
        let edited = printers
            .iter()
            .find(|printer| printer.statement.bytes().contains(&edits[0].bytes.start));
        let printer = edited.or(printers.last()).map(|printer| printer.statement.start());
        let line = program.source.syntax.line_at(printer.unwrap_or(edits[0].bytes.start));
        let mistake = PlacedMistake { place: program.source.place(line), ..placed.clone() };
        Layer { mistake, edits, rule: Some(kind) }
    }))
}

/// Makes the lines in the assessment of a working copy those of the user's own file.
pub(super) fn renumber(assessment: &mut Assessment, copy: &BuiltSource, original: &BuiltSource) {
    let in_original =
        |line| repair::diff::old_line(original.source.text(), copy.source.text(), line);
    for PlacedMistake { diagnosis, .. } in &mut assessment.mistakes {
        if let Evidence::DebugLines(lines) = &mut diagnosis.evidence {
            lines.iter_mut().for_each(|line| *line = in_original(*line));
        }
    }
    let places = assessment.mistakes.iter_mut().map(|placed| &mut placed.place);
    for place in places.chain([&mut assessment.stopped_at]) {
        *place = place.take().and_then(|place| original.source.place(in_original(place.line)));
    }
}
