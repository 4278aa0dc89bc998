//! Mending how the answers are written, whatever their numbers are.

use std::io;

use popping_solver::Format;

use super::batch::{Builder, Entry};
use super::candidate::{Candidate, Kind};
use super::edits;
use super::schemata::Choices;
use super::test_input::TestInput;
use super::vocabulary::{MOST_MAKING_TIME, Vocabulary};
use crate::exec::{Allowance, Built, Limits};
use crate::source::edit::Edit;
use crate::source::{Language, Source, printing};
use crate::system::deadline::Deadline;

const MOST_TRIED: usize = 150;
const STEPS: u64 = 30_000_000;

/// The smallest change to the printing after which the same numbers come in the judge's form.
pub fn reformat(
    built: &Built,
    source: &Source,
    limits: Limits,
    format: Format,
) -> io::Result<Option<Candidate>> {
    let deadline = Deadline::default();
    let input = TestInput::of_random(4, 5, format);
    let Some(wanted) = input.lines_with_numbers_of(
        &String::from_utf8_lossy(&built.run(input.input.as_bytes(), limits)?.stdout),
        format,
    ) else {
        return Ok(None);
    };
    let vocabulary = Vocabulary::of(&source.syntax, Deadline::after(MOST_MAKING_TIME));
    let printers = printing::printers(&source.syntax);
    let is_in_printing = |edit: &Edit| {
        printers.iter().any(|printer| {
            printer.statement.start() <= edit.bytes.end
                && edit.bytes.start <= printer.statement.end()
        })
    };
    let is_apt = |candidate: &Candidate| {
        let is_small = matches!(
            candidate.kind,
            Kind::Literal
                | Kind::OffByOne
                | Kind::DropPart
                | Kind::Name
                | Kind::Method
                | Kind::Operator
                | Kind::Swap
        );
        candidate.kind == Kind::Printing || is_small && candidate.edits.iter().all(is_in_printing)
    };
    let entry = |candidate: Candidate| match source.language() {
        Language::Python => Some(Entry { candidate, choices: None }),
        _ => Some(Entry { choices: Some(Choices::of(&vocabulary, &candidate.edits)?), candidate }),
    };
    let mut entries =
        Vec::from_iter(edits::all(&vocabulary).into_iter().filter(is_apt).filter_map(entry));
    // Writing the whole line anew costs most and so comes last, but it is always tried.
    let mut ranks = 0..;
    entries
        .retain(|entry| ranks.next() < Some(MOST_TRIED) || entry.candidate.kind == Kind::Printing);

    let allowance = Allowance { steps: STEPS, output_bytes: input.output_bytes(), limits };
    for batch in (Builder { built, source, deadline }).batches(&entries)?.into_iter().flatten() {
        let trials =
            batch.try_jobs(&Vec::from_iter(0..batch.jobs.len()), &input.input, allowance)?;
        let is_formed = |output: &str| output.trim_end().lines().map(str::trim_end).eq(&wanted);
        if let Some(index) =
            trials.iter().position(|trial| trial.is_finished && is_formed(&trial.output))
        {
            return Ok(Some(batch.jobs[index].0.clone()));
        }
    }
    Ok(None)
}
