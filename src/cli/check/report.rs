//! The lines that say how answers differ.

use std::io::{self, Write};

use popping_solver::judge::{Difference, FormatFault};

const SHOWN_CASES: usize = 5;

pub fn differences(out: &mut impl Write, differences: &[Difference]) -> io::Result<()> {
    for Difference { case, expected, actual, .. } in differences.iter().take(SHOWN_CASES) {
        let [expected, actual] =
            [expected, actual].map(|answer| answer.as_deref().unwrap_or("nothing"));
        writeln!(out, "    case {case}: expected {expected}, actual {actual}")?;
    }
    if differences.len() > SHOWN_CASES {
        writeln!(out, "    and {} more", differences.len() - SHOWN_CASES)?;
    }
    Ok(())
}

/// Shows the two lines in quotes, so that blanks can be seen, and points at their first difference.
pub fn format_fault(out: &mut impl Write, fault: &FormatFault) -> io::Result<()> {
    let FormatFault { line, expected, actual, cause, .. } = fault;
    writeln!(out, "    {cause}; line {line} of the output:")?;
    match expected {
        Some(expected) => writeln!(out, "    expected \"{expected}\"")?,
        None => writeln!(out, "    expected no more lines")?,
    }
    let expected = expected.as_deref().unwrap_or_default();
    let alike = expected.chars().zip(actual.chars()).take_while(|(a, b)| a == b).count();
    writeln!(out, "    actual   \"{actual}\"\n              {:alike$}^", "")
}
