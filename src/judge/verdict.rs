//! The verdict on a run.

use super::signs::{exception_name, telling_lines};
use super::{Answers, Difference, Ending, Facts, FormatFault, Run, compare};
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
        }
    }

    /// Whether one bug could well be behind both. It keeps shrinking from drifting to another bug.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (
                Self::Crashed { status, message },
                Self::Crashed { status: other_status, message: other },
            ) => status == other_status && exception_name(message) == exception_name(other),
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }

    /// Whether the program gave one answer to each case, right or wrong.
    #[doc(hidden)]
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

/// A verdict, or one of those that only a judge who builds and measures the program can give.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ruling {
    /// It ran within its memory.
    Ran(Verdict),
    /// MLE.
    OverMemory,
    /// CE.
    NotCompiled,
}

impl Ruling {
    /// The ruling on a run that got this verdict.
    pub fn of(verdict: Verdict, facts: &Facts) -> Self {
        if facts.is_over_memory { Self::OverMemory } else { Self::Ran(verdict) }
    }

    /// `AC`, `WA`, `RE`, `TLE`, `MLE` or `CE`, in every language.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Ran(Verdict::Accepted) => "AC",
            Self::Ran(Verdict::WrongAnswer(_) | Verdict::WrongFormat(_) | Verdict::Flooded) => "WA",
            Self::Ran(Verdict::Crashed { .. }) => "RE",
            Self::Ran(Verdict::TimedOut) => "TLE",
            Self::OverMemory => "MLE",
            Self::NotCompiled => "CE",
        }
    }
}
