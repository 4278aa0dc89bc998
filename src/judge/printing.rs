//! Mistakes in how the answers are printed.

use super::{Answers, Comparison, Diagnosis, Evidence, Mistake, Verdict};

/// Such a mistake of a program that ended normally.
pub(super) fn printing_mistake(expected: &Answers, comparison: &Comparison) -> Option<Diagnosis> {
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
