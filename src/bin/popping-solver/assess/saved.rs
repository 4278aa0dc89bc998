//! Checking a file of answers: an expected file against ours, or a program's saved output.

use std::io::Read;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use popping_solver::Format;
use popping_solver::judge::{Assessment, Comparison, NoRun, Transcript};
use popping_solver::text::to_text;

use super::check::{CheckReport, Checked};
use super::pairs::{self, Pair};
use crate::source::guess;
use crate::system::console::shown;
use crate::system::input::Input;
use crate::words::errors;

const SNIFFED_BYTES: usize = 1024;

/// The most of an output that is searched for a console's lines and for mistakes.
const KEPT_BYTES: u64 = 8 << 20;

pub fn check(pair: &Pair, output: Option<&Path>, format: Format) -> CheckReport {
    let assessment = match (output, &pair.expected) {
        (Some(output), _) => of_output(&pair.input, output, format),
        (None, Some(expected)) => of_expected(&pair.input, expected),
        (None, None) => return CheckReport::new(Some(pair), Checked::Skipped),
    };
    CheckReport::new(
        Some(pair),
        assessment.map_or_else(Checked::Unreadable, |found| Checked::Judged(Box::new(found))),
    )
}

fn of_expected(input: &Path, expected: &Path) -> Result<Assessment> {
    let (ours, _) = Input::open(Some(input))?.answers(false)?;
    Ok(Assessment::of_answers(&pairs::read_expected(expected)?, &ours, ours.len()))
}

fn of_output(input: &Path, output: &Path, format: Format) -> Result<Assessment> {
    let (ours, boards) = Input::open(Some(input))?.answers(true)?;
    let (assessment, start, no_run) = pairs::read_answers(output, |file| {
        let mut start = Vec::new();
        file.take(KEPT_BYTES).read_to_end(&mut start)?;
        let mut no_run = None;
        let assessment = if boards.is_empty() || start.len() as u64 == KEPT_BYTES {
            Assessment::of_comparison(&ours, &Comparison::read(&ours, start.chain(file), format)?)
        } else {
            let transcript = Transcript::read(&boards, &start, format);
            no_run = transcript.no_run().cloned();
            transcript.assess()
        };
        Ok((assessment, start, no_run))
    })?;
    if let Some(NoRun::NeverStarted(line)) = no_run {
        bail!(errors::never_started(&shown(output), &line));
    }
    if !assessment.is_accepted() {
        refuse_if_no_output(output, &start)?;
    }
    Ok(Assessment { format, ..assessment })
}

fn refuse_if_no_output(path: &Path, start: &[u8]) -> Result<()> {
    if let Some(language) = guess::language_of(start) {
        bail!(errors::source_as_output(&shown(path), language.ending()));
    }
    // A faulty program may print a NUL too, but after the start of an answer.
    let text = to_text(&start[..start.len().min(SNIFFED_BYTES)]).0;
    let is_binary = text.contains('\0') && !text.starts_with(['#', '\0']) && text.len() > 100;
    ensure!(!is_binary, errors::binary_as_output(&shown(path)));
    Ok(())
}
