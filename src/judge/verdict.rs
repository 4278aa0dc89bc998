//! The verdict on a run.

use super::signs::{exception_name, telling_lines};
use super::{Answers, Difference, Ending, FormatFault, Run, compare};
use crate::Format;

/// What a judge would say, and a little more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// AC.
    Accepted,
    /// WA: these cases have other numbers, or none.
    WrongAnswer(Vec<Difference>),
    /// WA: the numbers are right, but not the way they are written.
    WrongFormat(FormatFault),
    /// WA: far more was printed than any list of answers.
    Flooded,
    /// RE.
    Crashed {
        /// The exit status or signal.
        status: String,
        /// The telling lines of standard error, escaped and clipped.
        message: Vec<String>,
    },
    /// TLE.
    TimedOut,
    /// MLE.
    OverMemory,
    /// CE.
    NotCompiled,
}

impl Verdict {
    /// Judges a run.
    pub fn of(run: &Run, expected: &Answers, format: Format) -> Self {
        match &run.ending {
            Ending::Finished => compare(expected, &run.stdout, format),
            Ending::Crashed(status) => {
                Self::Crashed { status: status.clone(), message: telling_lines(&run.stderr) }
            }
            Ending::TimedOut => Self::TimedOut,
            Ending::Flooded => Self::Flooded,
            Ending::OverMemory => Self::OverMemory,
        }
    }

    /// `AC`, `WA`, `RE`, `TLE`, `MLE` or `CE`, in every language.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer(_) | Self::WrongFormat(_) | Self::Flooded => "WA",
            Self::Crashed { .. } => "RE",
            Self::TimedOut => "TLE",
            Self::OverMemory => "MLE",
            Self::NotCompiled => "CE",
        }
    }

    /// Whether one bug could well be behind both. It keeps shrinking from drifting to another bug.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (
                Self::Crashed { status, message },
                Self::Crashed { status: other_status, message: other },
            ) => {
                // A `void main` leaves whatever number it handled last.
                let is_stray = |status: &str, message: &[String]| {
                    let code = status.strip_prefix("exit status ");
                    message.is_empty() && code.is_some_and(|code| code.parse::<u32>().is_ok())
                };
                status == other_status && exception_name(message) == exception_name(other)
                    || is_stray(status, message) && is_stray(other_status, other)
            }
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }

    /// Whether the program gave one answer to each case, right or wrong.
    pub fn answers_every_case(&self) -> bool {
        match self {
            Self::Accepted | Self::WrongFormat(_) => true,
            Self::WrongAnswer(cases) => {
                cases.iter().all(|case| case.expected.is_some() && case.actual.is_some())
            }
            _ => false,
        }
    }
}
