//! Lists of answers: reading them from a file, and finding where two differ.

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, Read};

use super::lines::for_each_line;
use crate::text::clip;
use crate::{Board, Counter, Format};

/// In place of an answer that is kept in the map.
const ELSEWHERE: u16 = u16::MAX;

/// The answer to each case. A wrong program may print anything, so an answer may be any text.
#[derive(Clone, Debug, Default)]
pub struct Answers {
    /// Cases 1, 2, 3 and so on. Only small boards come by the million, and their answers are small.
    in_order: Vec<u16>,
    others: BTreeMap<u64, Value>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(i128),
    Text(String),
}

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
    pub(crate) line: usize,
    pub(crate) problem: Problem,
}

impl std::error::Error for BadAnswerLine {}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    /// With how the line begins.
    NoAnswer(String),
    Repeated {
        case: u64,
    },
}

impl Answers {
    /// The right answers to these boards.
    pub fn to(boards: &[Board]) -> Self {
        let mut counter = Counter::new();
        boards.iter().map(|board| counter.count(board).total()).collect()
    }

    /// Reads lines in either judge's format, as UTF-8 or UTF-16, with any line ends.
    pub fn parse(bytes: &[u8]) -> Result<Self, BadAnswerLine> {
        // Reading from memory cannot fail.
        Self::read(bytes).unwrap_or_else(|_| Ok(Self::default()))
    }

    /// Like [`Self::parse`], without holding the text in memory.
    pub fn read(source: impl Read) -> io::Result<Result<Self, BadAnswerLine>> {
        let (mut result, mut line) = (Ok(Self::default()), 0);
        for_each_line(source, |text| {
            line += 1;
            let (Ok(answers), false) = (&mut result, text.is_empty()) else { return };
            let problem = match parse_line(text) {
                None => Problem::NoAnswer(clip(text.as_bytes(), 40)),
                Some((case, _)) if answers.get(case).is_some() => Problem::Repeated { case },
                Some((case, answer)) => return answers.set(case, Value::Number(answer.into())),
            };
            result = Err(BadAnswerLine { line, problem });
        })?;
        Ok(result)
    }

    /// The number of cases.
    pub fn len(&self) -> usize {
        let end = self.in_order.len() as u64;
        self.in_order.len() + self.others.range(..1).count() + self.others.range(end + 1..).count()
    }

    /// Whether there are no cases.
    pub fn is_empty(&self) -> bool {
        self.in_order.is_empty() && self.others.is_empty()
    }

    /// The cases on which `actual` differs from these answers, in order.
    pub fn differing<'a>(&'a self, actual: &'a Self) -> impl Iterator<Item = Difference> + 'a {
        let (mut ours, mut theirs) = (self.cases().peekable(), actual.cases().peekable());
        let cases = std::iter::from_fn(move || {
            let case = *ours.peek().into_iter().chain(theirs.peek()).min()?;
            ours.next_if_eq(&case).or(theirs.next_if_eq(&case))
        });
        let shown =
            |answer: Option<Value>| answer.map(|answer| clip(answer.to_string().as_bytes(), 24));
        cases.filter(|&case| self.get(case) != actual.get(case)).map(move |case| Difference {
            case,
            expected: shown(self.get(case)),
            actual: shown(actual.get(case)),
        })
    }

    /// The lines that a judge expects. [`Format::Json`] is no judge's, and gives SWEA's.
    pub fn lines(&self, format: Format) -> impl Iterator<Item = String> {
        let [before, between] = format.marks();
        self.cases()
            .filter_map(move |case| Some(format!("{before}{case}{between}{}", self.get(case)?)))
    }

    pub(super) fn cases(&self) -> impl Iterator<Item = u64> {
        let end = self.in_order.len() as u64;
        let (before, after) = (self.others.range(..1), self.others.range(end + 1..));
        before.map(|(&case, _)| case).chain(1..=end).chain(after.map(|(&case, _)| case))
    }

    #[doc(hidden)]
    pub fn get(&self, case: u64) -> Option<Value> {
        match self.index(case).and_then(|index| self.in_order.get(index)) {
            Some(&number) if number != ELSEWHERE => Some(Value::Number(number.into())),
            _ => self.others.get(&case).cloned(),
        }
    }

    pub(super) fn number(&self, case: u64) -> Option<i64> {
        let Value::Number(number) = self.get(case)? else { return None };
        number.try_into().ok()
    }

    #[doc(hidden)]
    pub fn set(&mut self, case: u64, answer: Value) {
        if self.index(case) == Some(self.in_order.len()) {
            self.in_order.push(ELSEWHERE);
        }
        let small = match answer {
            Value::Number(number) => u16::try_from(number).unwrap_or(ELSEWHERE),
            Value::Text(_) => ELSEWHERE,
        };
        let place = self.index(case).and_then(|index| self.in_order.get_mut(index));
        if place.map(|place| *place = small).is_none() || small == ELSEWHERE {
            self.others.insert(case, answer);
        }
    }

    fn index(&self, case: u64) -> Option<usize> {
        usize::try_from(case).ok()?.checked_sub(1)
    }
}

impl PartialEq for Answers {
    fn eq(&self, other: &Self) -> bool {
        self.differing(other).next().is_none()
    }
}

impl Eq for Answers {}

/// The answers to the cases after the last one.
impl Extend<u32> for Answers {
    fn extend<I: IntoIterator<Item = u32>>(&mut self, clicks: I) {
        let last =
            self.others.keys().next_back().map_or(0, |&case| case).max(self.in_order.len() as u64);
        for (case, clicks) in (last.saturating_add(1)..=u64::MAX).zip(clicks) {
            self.set(case, Value::Number(clicks.into()));
        }
    }
}

/// The answers to cases 1, 2, 3 and so on.
impl FromIterator<u32> for Answers {
    fn from_iter<I: IntoIterator<Item = u32>>(clicks: I) -> Self {
        let mut answers = Self::default();
        answers.extend(clicks);
        answers
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

fn parse_line(line: &str) -> Option<(u64, u64)> {
    let mut words = line.split_whitespace();
    let (case, answer) = match [(); 4].map(|()| words.next()) {
        [Some(case), Some(answer), None, _] => (case, answer),
        [Some("Case"), Some(case), Some(answer), None] => (case.strip_suffix(':')?, answer),
        _ => return None,
    };
    Some((case.strip_prefix('#')?.parse().ok()?, answer.parse().ok()?))
}
