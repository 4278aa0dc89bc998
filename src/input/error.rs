//! What the reader reports: errors with their place, and text that it skipped.

use std::{fmt, io};

use unicode_width::UnicodeWidthStr;

/// Why an input could not be read to its end.
#[derive(Debug)]
#[non_exhaustive]
pub enum ReadError {
    /// The input is not a valid list of boards.
    Syntax(SyntaxError),
    /// The source of the bytes failed.
    Io(io::Error),
}

/// The first fault in an input. It displays as its place, its cause, an excerpt and a hint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError(Box<Fault>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Fault {
    case: Option<u64>,
    place: Place,
    expected: String,
    found: String,
    hint: Option<String>,
}

/// A position in the input, with the text around it, already escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub(super) line: u64,
    pub(super) column: u64,
    pub(super) before: String,
    pub(super) after: String,
}

impl Place {
    pub(super) fn error(
        self,
        expected: impl Into<String>,
        found: impl Into<String>,
    ) -> SyntaxError {
        let (expected, found) = (expected.into(), found.into());
        SyntaxError(Box::new(Fault { case: None, place: self, expected, found, hint: None }))
    }
}

impl SyntaxError {
    /// The case that holds the fault, counted from 1, or `None` if it comes before the cases.
    pub fn case(&self) -> Option<u64> {
        self.0.case
    }

    /// The line of the fault, counted from 1.
    pub fn line(&self) -> u64 {
        self.0.place.line
    }

    /// The column of the fault in characters, counted from 1.
    pub fn column(&self) -> u64 {
        self.0.place.column
    }

    pub(super) fn in_case(mut self, case: u64) -> Self {
        self.0.case = Some(case);
        self
    }

    /// Adds a hint, unless there is one: the first is the one that knows most.
    pub(super) fn hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint.get_or_insert(hint.into());
        self
    }

    pub(super) fn hint_if(self, applies: bool, hint: &str) -> Self {
        if applies { self.hint(hint) } else { self }
    }
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Fault { case, place, expected, found, hint } = &*self.0;
        let Place { line, column, before, after } = place;
        if let Some(case) = case {
            write!(f, "case {case}, ")?;
        }
        write!(f, "line {line}, column {column}: expected {expected}, found {found}")?;
        if !before.is_empty() || !after.is_empty() {
            let (gutter, indent) = (line.to_string().len(), before.width());
            write!(f, "\n  {line} | {before}{after}\n  {:gutter$} | {:indent$}^", "", "")?;
        }
        hint.iter().try_for_each(|hint| write!(f, "\nhint: {hint}"))
    }
}

impl std::error::Error for SyntaxError {}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Syntax(error) => error.fmt(f),
            Self::Io(error) => write!(f, "cannot read: {error}"),
        }
    }
}

impl std::error::Error for ReadError {}

/// Text around the boards that the reader passed over. It displays as one line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Skipped {
    /// The first line of the title, and how it begins.
    pub(super) title: Option<(u64, String)>,
    /// The first line of the text after the last board, and how it begins.
    pub(super) trailer: Option<(u64, String)>,
}

impl Skipped {
    /// Whether nothing was skipped.
    pub fn is_empty(&self) -> bool {
        self.title.is_none() && self.trailer.is_none()
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts: Vec<String> =
            [("a title", &self.title), ("the text after the last board", &self.trailer)]
                .into_iter()
                .filter_map(|(what, text)| {
                    text.as_ref().map(|(line, start)| format!("{what} (from line {line}: {start})"))
                })
                .collect();
        write!(
            f,
            "skipped {}",
            if parts.is_empty() { "nothing".into() } else { parts.join(" and ") }
        )
    }
}
