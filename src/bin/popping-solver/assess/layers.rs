//! The faults that hide others, and how each is taken off a working copy.
//!
//! A program that someone has been debugging has layers: it reads the wrong thing, prints debug output,
//! and writes its answers wrongly, all on top of its real bugs. `peel.rs` takes off the outermost, and
//! assesses the copy again.

use std::io;

use popping_solver::judge::{
    Assessment, Diagnosis, Ending, Evidence, JudgedRun, Mistake, PlacedMistake, Verdict,
    is_answer_line,
};

use super::debug_output;
use super::experiments::misreading;
use super::findings;
use super::solution::{BuiltSource, Solution};
use crate::repair::{self, Candidate, Kind};
use crate::source::Source;
use crate::source::edit::Edit;
use crate::source::printing::printers;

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
    let boards = if is_cut_short {
        debug_output::mined_boards(solution)
    } else {
        debug_output::small_boards(solution)
    };
    let run = solution.judge(&boards, solution.times().small_run)?;
    if run.verdict == Verdict::Accepted {
        return Ok(None);
    }
    let mut other = findings::assess(solution, run.clone());
    other.warnings.clone_from(&assessment.warnings);
    if is_cut_short {
        other.mistakes.extend(misreading(solution, &run)?);
    }
    Ok(shown_by(solution, &other)?.map(|layer| (layer, other)))
}

fn shown_by(solution: &Solution, assessment: &Assessment) -> io::Result<Option<Layer>> {
    let Some((program, failure)) = solution.source().zip(assessment.failure.as_ref()) else {
        return Ok(None);
    };
    if let Some(layer) = cure_in(assessment) {
        return Ok(Some(layer));
    }
    if let Some(layer) = debug_output(solution, failure)? {
        return Ok(Some(layer));
    } else if let Some(layer) = format(solution, program, assessment)? {
        return Ok(Some(layer));
    }
    repeated_work(solution, program, assessment)
}

/// The first mistake that an experiment has taken off a copy already.
pub(super) fn cure_in(assessment: &Assessment) -> Option<Layer> {
    let mistake = assessment.mistakes.iter().find(|placed| !placed.cure.is_empty())?;
    let edits = mistake.cure.iter().cloned().map(|(bytes, text)| Edit { bytes, text }).collect();
    Some(Layer { mistake: mistake.clone(), edits, rule: None })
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

/// Names debug output in a run that is reported as it came, unless a mistake with a cure explains it.
pub(super) fn name_debug_output(
    solution: &Solution,
    failure: &JudgedRun,
    assessment: &mut Assessment,
) -> io::Result<()> {
    if assessment.mistakes.iter().all(|placed| placed.cure.is_empty())
        && let Some(layer) = debug_output(solution, failure)?
    {
        assessment.mistakes.retain(|placed| placed.diagnosis.mistake != Mistake::OutputFormat);
        assessment.mistakes.insert(0, layer.mistake);
    }
    Ok(())
}

fn debug_output(solution: &Solution, failure: &JudgedRun) -> io::Result<Option<Layer>> {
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
        mistake: PlacedMistake::at(program.source.place(first), diagnosis),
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
    let limits = solution.limits(solution.times().small_run);
    let cure = repair::reformat(&program.built, &program.source, limits, solution.rules().format)?;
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
pub(super) fn renumber(assessment: &mut Assessment, copy: &Source, original: &Source) {
    let in_original = |line| repair::diff::old_line(original.text(), copy.text(), line);
    for PlacedMistake { diagnosis, .. } in &mut assessment.mistakes {
        if let Evidence::DebugLines(lines) = &mut diagnosis.evidence {
            lines.iter_mut().for_each(|line| *line = in_original(*line));
        }
    }
    // As Java, the sanitizers and Python name a line.
    let name = &original.name;
    let renumbered = |trace: &str| {
        let marks = [format!("{name}:"), format!("{name}\", line ")];
        marks
            .iter()
            .fold(trace.to_owned(), |trace, mark| with_numbers_after(&trace, mark, in_original))
    };
    if let Verdict::Crashed { message, .. } = &mut assessment.verdict {
        message.iter_mut().for_each(|line| *line = renumbered(line));
    }
    if let Some(JudgedRun { run, .. }) = &mut assessment.failure {
        run.stderr = renumbered(&String::from_utf8_lossy(&run.stderr)).into();
    }
    let places = assessment.mistakes.iter_mut().map(|placed| &mut placed.place);
    for place in places.chain([&mut assessment.stopped_at]) {
        *place = place.take().and_then(|place| original.place(in_original(place.line)));
    }
}

/// The text with each number changed that follows the mark.
fn with_numbers_after(text: &str, mark: &str, change: impl Fn(usize) -> usize) -> String {
    let mut pieces = text.split(mark);
    let mut changed = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = piece[..piece.len() - rest.len()].parse().map(&change);
        changed +=
            &number.map_or(format!("{mark}{piece}"), |number| format!("{mark}{number}{rest}"));
    }
    changed
}
