//! A verdict in words.

use std::io::{self, Write};
use std::time::Duration;

use popping_solver::judge::{Difference, FormatFault, Verdict};
use popping_solver::text::counted;

const SHOWN_CASES: usize = 5;

pub fn code(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "AC",
        Verdict::WrongAnswer(_) | Verdict::WrongFormat(_) | Verdict::Flooded => "WA",
        Verdict::Crashed { .. } => "RE",
        Verdict::TimedOut => "TLE",
    }
}

pub fn summary(verdict: &Verdict, cases: usize) -> String {
    match verdict {
        Verdict::Accepted => counted(cases, "case"),
        Verdict::WrongAnswer(wrong) => {
            format!("{} of {} wrong", wrong.len(), counted(cases.max(wrong.len()), "case"))
        }
        Verdict::WrongFormat(_) => "the numbers are right, but the format is not".into(),
        Verdict::Flooded => "too much output, so the program was stopped".into(),
        Verdict::Crashed { status, .. } => status.clone(),
        Verdict::TimedOut => "over the time limit, so the program was stopped".into(),
    }
}

pub fn details(out: &mut impl Write, verdict: &Verdict) -> io::Result<()> {
    match verdict {
        Verdict::WrongAnswer(wrong) => differences(out, wrong),
        Verdict::WrongFormat(fault) => format_fault(out, fault),
        Verdict::Crashed { message, .. } => {
            message.iter().try_for_each(|line| writeln!(out, "    {line}"))
        }
        Verdict::Accepted | Verdict::Flooded | Verdict::TimedOut => Ok(()),
    }
}

/// The first case that exists and was answered wrongly.
pub fn first_wrong_case(verdict: &Verdict) -> Option<u64> {
    let Verdict::WrongAnswer(wrong) = verdict else { return None };
    wrong.iter().find(|difference| difference.expected.is_some()).map(|difference| difference.case)
}

pub fn seconds(time: Duration) -> String {
    format!("{:.3} s", time.as_secs_f64())
}

fn differences(out: &mut impl Write, differences: &[Difference]) -> io::Result<()> {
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
fn format_fault(out: &mut impl Write, fault: &FormatFault) -> io::Result<()> {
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
