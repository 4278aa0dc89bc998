//! Mistakes in how the answers are printed.

use super::{Answers, Comparison, Diagnosis, Evidence, Mistake, Verdict, compare};
use crate::Format;

/// Such a mistake of a program that ended normally.
pub fn printing_mistake(expected: &Answers, comparison: &Comparison) -> Option<Diagnosis> {
    let (mistake, evidence) = match comparison.verdict(expected, 1) {
        Verdict::Accepted => return None,
        _ if comparison.lines == 0 => (Mistake::NoOutput, Evidence::Silence),
        _ if comparison.answers.is_empty() => (Mistake::NoOutput, Evidence::NoAnswer),
        _ if comparison.latest.is_some() => (Mistake::OutputFormat, Evidence::RepeatedLines),
        Verdict::WrongFormat(fault) => (Mistake::OutputFormat, Evidence::Format(fault)),
        _ => return None,
    };
    Some(Diagnosis::new(mistake, evidence))
}

/// A wrong format that would remain if the numbers were right.
pub fn printing_mistake_beside_wrong_answers(
    output: &[u8],
    comparison: &Comparison,
    format: Format,
) -> Option<Diagnosis> {
    let Verdict::WrongFormat(fault) = compare(&comparison.answers, output, format) else {
        return None;
    };
    Some(Diagnosis::new(Mistake::OutputFormat, Evidence::FormatToo(fault)))
}
