//! The verdict on a run.

use super::{Answers, Difference, Ending, FormatFault, Run, compare};
use crate::Format;
use crate::text::clip;

const TELLING_LINES: usize = 4;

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
            Ending::Finished => compare(expected, &run.stdout, Some(format)),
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
    pub(super) fn answers_every_case(&self) -> bool {
        match self {
            Self::Accepted | Self::WrongFormat(_) => true,
            Self::WrongAnswer(cases) => {
                cases.iter().all(|case| case.expected.is_some() && case.actual.is_some())
            }
            _ => false,
        }
    }
}

/// Java, Rust and the sanitizers put the cause first. Python and the C++ library put it last.
fn telling_lines(stderr: &[u8]) -> Vec<String> {
    const OPENERS: [&str; 4] =
        ["Exception in thread", "panicked at", "ERROR: ", "Error: Could not"];
    let lines = stderr.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    // Python underlines a part of the line before, which is no use once the indentation is gone.
    let lines = lines.filter(|line| !line.iter().all(|byte| b"^~".contains(byte)));
    let lines: Vec<String> = lines.map(|line| clip(line, 160)).collect();
    let opener = lines.iter().position(|line| OPENERS.iter().any(|opener| line.contains(opener)));
    let first = opener.unwrap_or(lines.len().saturating_sub(TELLING_LINES));
    lines.into_iter().skip(first).take(TELLING_LINES).collect()
}

fn exception_name(message: &[String]) -> Option<&str> {
    let mut words = message.iter().flat_map(|line| line.split(|c: char| !c.is_alphanumeric()));
    words.find(|word| {
        ["Error", "Exception"].iter().any(|end| word.len() > end.len() && word.ends_with(end))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cause_is_kept_wherever_the_language_puts_it() {
        let java = "debug\nException in thread \"main\" java.lang.StackOverflowError\n".to_owned()
            + &"\tat A.f\n".repeat(9);
        assert_eq!(exception_name(&telling_lines(java.as_bytes())), Some("StackOverflowError"));
        let python = "Traceback\n".repeat(9) + "    a[i]\r\n    ~^^^\r\nIndexError: \x1b\r\n";
        assert_eq!(telling_lines(python.as_bytes())[2..], ["a[i]", "IndexError: \\x1b"]);
    }
}
