//! Checking a file of answers: an expected file against ours, or a program's saved output.

use std::io::Read;
use std::path::Path;

use anyhow::Result;
use popping_solver::Format;
use popping_solver::internal::{Assessment, Transcript};
use popping_solver::judge::Comparison;

use super::check::{CheckReport, Checked};
use super::pairs::{self, Pair};
use crate::system::input::Input;

/// The most of an output that is searched for a console's lines and for mistakes.
const KEPT_BYTES: u64 = 8 << 20;

pub fn check(pair: &Pair, output: Option<&Path>, format: Option<Format>) -> CheckReport {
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

fn of_output(input: &Path, output: &Path, format: Option<Format>) -> Result<Assessment> {
    let (ours, boards) = Input::open(Some(input))?.answers(true)?;
    pairs::read_answers(output, |file| {
        let mut start = Vec::new();
        file.take(KEPT_BYTES).read_to_end(&mut start)?;
        if boards.is_empty() || start.len() as u64 == KEPT_BYTES {
            let comparison = Comparison::read(&ours, start.chain(file), format)?;
            return Ok(Assessment::of_comparison(&ours, &comparison));
        }
        Ok(Transcript::read(&boards, &start, format).assess())
    })
}
