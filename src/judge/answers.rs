//! Lists of answers: reading them from a file, and finding where two differ.

use std::collections::BTreeMap;
use std::fmt;
use std::io::Read;

use crate::Format;
use crate::text::{clip, decoded};

/// The answer to each case. It is kept as text, since a wrong program may print anything.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answers(pub(super) BTreeMap<u64, String>);

/// A case on which two lists of answers disagree. The answers are escaped and clipped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// Counted from 1.
    pub case: u64,
    /// `None` if no such case was expected.
    pub expected: Option<String>,
    /// `None` if the case was not answered.
    pub actual: Option<String>,
}

/// A line that keeps a file from being a list of answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadAnswerLine {
    line: usize,
    problem: String,
}

impl Answers {
    /// Reads lines in either judge's format, as UTF-8 or UTF-16, with any line ends.
    pub fn parse(bytes: &[u8]) -> Result<Self, BadAnswerLine> {
        let mut answers = BTreeMap::new();
        for (line, text) in (1..).zip(lines(bytes)).filter(|(_, text)| !text.is_empty()) {
            let Some((case, answer)) = parse_line(&text) else {
                let found = clip(text.as_bytes(), 40);
                let problem =
                    format!("expected an answer such as `#1 4` or `Case #1: 4`, found `{found}`");
                return Err(BadAnswerLine { line, problem });
            };
            if answers.insert(case, answer.to_string()).is_some() {
                return Err(BadAnswerLine {
                    line,
                    problem: format!("case {case} is answered twice"),
                });
            }
        }
        Ok(Self(answers))
    }

    /// The number of cases.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are no cases.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The cases on which `actual` differs from these answers, in order.
    pub fn differences(&self, actual: &Self) -> Vec<Difference> {
        let unexpected = actual.0.keys().filter(|case| !self.0.contains_key(case));
        let mut cases: Vec<u64> = self.0.keys().chain(unexpected).copied().collect();
        cases.retain(|case| self.0.get(case) != actual.0.get(case));
        cases.sort_unstable();
        let shown =
            |answers: &Self, case| answers.0.get(&case).map(|text| clip(text.as_bytes(), 24));
        let difference =
            |case| Difference { case, expected: shown(self, case), actual: shown(actual, case) };
        cases.into_iter().map(difference).collect()
    }

    /// The lines that a judge expects. [`Format::Json`] is no judge's, and gives SWEA's.
    pub fn lines(&self, format: Format) -> impl Iterator<Item = String> {
        self.0.iter().map(move |(case, answer)| match format {
            Format::CodeJam => format!("Case #{case}: {answer}"),
            _ => format!("#{case} {answer}"),
        })
    }
}

/// The answers to cases 1, 2, 3 and so on.
impl FromIterator<u32> for Answers {
    fn from_iter<I: IntoIterator<Item = u32>>(clicks: I) -> Self {
        Self((1..).zip(clicks.into_iter().map(|clicks| clicks.to_string())).collect())
    }
}

impl fmt::Display for BadAnswerLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.problem)
    }
}

impl std::error::Error for BadAnswerLine {}

/// The lines of a text, without byte order mark, line ends, trailing blanks or final empty lines.
pub(super) fn lines(bytes: &[u8]) -> Vec<String> {
    let mut utf8 = Vec::new();
    // Reading from memory cannot fail.
    let _ = decoded(bytes).read_to_end(&mut utf8);
    let text = String::from_utf8_lossy(&utf8).replace("\r\n", "\n");
    let text = text.trim_start_matches('\u{FEFF}');
    let text = text.trim_end_matches(|c: char| c.is_whitespace() || c == '\u{1A}');
    text.split_terminator(['\n', '\r']).map(|line| line.trim_end().to_owned()).collect()
}

fn parse_line(line: &str) -> Option<(u64, u64)> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let (case, answer) = match words[..] {
        [case, answer] => (case, answer),
        ["Case", case, answer] => (case.strip_suffix(':')?, answer),
        _ => return None,
    };
    Some((case.strip_prefix('#')?.parse().ok()?, answer.parse().ok()?))
}
