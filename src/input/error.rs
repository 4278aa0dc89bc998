//! What the reader reports, as data: faults with their place, and text that it skipped.

use std::io;

use crate::Size;

/// Why an input could not be read to its end.
#[derive(Debug)]
#[non_exhaustive]
pub enum ReadError {
    /// The input is not a valid list of boards.
    Syntax(SyntaxError),
    /// The source of the bytes failed.
    Io(io::Error),
    /// The system has too little memory for a board.
    #[non_exhaustive]
    OutOfMemory {
        /// Counted from 1.
        case: u64,
        /// About what it needs; if its height is not stated, what it needed so far.
        bytes: u64,
    },
}

impl std::error::Error for ReadError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        let Self::Io(error) = self else { return None };
        Some(error)
    }
}

/// The first fault in an input. It displays as its place, its cause, an excerpt and a hint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError(pub(crate) Box<Fault>);

impl std::error::Error for SyntaxError {}

/// What kind of fault an input has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FaultKind {
    /// There is nothing but blanks.
    Empty,
    /// T or N is missing, out of range or not a whole number.
    BadNumber,
    /// A character that is no cell, digit or blank stands where none may.
    ForeignCharacter,
    /// A row is too short or too long.
    RowLength,
    /// A board has fewer rows than its N.
    MissingRow,
    /// A board has more rows than its N.
    ExtraRow,
    /// There are fewer cases than T.
    TooFewCases,
    /// There are more cases than T, or several without any T.
    TooManyCases,
    /// A board, a title or a stretch of blanks is longer than the reader takes.
    OverLimit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub(crate) case: Option<u64>,
    pub(crate) place: Place,
    pub(crate) expected: Expected,
    pub(crate) found: Found,
    pub(crate) hint: Option<Hint>,
    /// The title that was skipped before it, which may be what is really wrong.
    pub(crate) title: Option<Quote>,
}

/// A position in the input, with the text around it, already escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) line: u64,
    pub(crate) column: u64,
    pub(crate) before: String,
    pub(crate) after: String,
}

/// A line of the input, and how it begins, already escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Quote {
    pub(crate) line: u64,
    pub(crate) start: String,
}

/// Rows are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    Total,
    TotalThatFits,
    Side,
    Columns,
    NumberEnd,
    NumberOrRow,
    Text,
    Row { row: usize, rows: usize },
    Cell { row: usize },
    CellOrRowEnd { row: usize },
    Cells { row: usize, width: usize },
    RowOrEnd,
    UnbrokenBoard,
    End { cases: u64 },
    NarrowerRow,
    FewerRows,
    ShorterTitle,
    ShorterGap,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Found {
    End,
    LineEnd,
    Char(char),
    /// A byte that is not UTF-8.
    Byte(u8),
    /// A number, as it is written.
    Value(String),
    Number,
    EndlessNumber,
    Row,
    BlankLine,
    EmptyCell,
    Case,
    Cells(usize),
    EndlessRow,
    More,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    Empty,
    Binary,
    Answers,
    Replay,
    ZerosAndOnes,
    LineNumbers,
    Bullets,
    Markdown,
    EmptyCells,
    RowEndsLost,
    RowForSide,
    SideMissing { number: usize },
    RowsAndColumns,
    ColumnsFirst,
    ThousandsComma,
    TotalInTitle(Quote),
    TitleNeedsNumber,
    OnlyFenceMayFollow,
    TwoBoardsOrOne,
    CaseForm,
    FewerRows { size: Size, rows: usize },
    MoreRows { size: Size },
    FewerBoards { total: u64, boards: u64 },
    MoreBoards { total: u64 },
    NoTotal,
}

impl Place {
    pub(super) fn error(self, expected: Expected, found: Found) -> SyntaxError {
        let fault = Fault { case: None, place: self, expected, found, hint: None, title: None };
        SyntaxError(Box::new(fault))
    }
}

impl SyntaxError {
    /// What kind of fault it is.
    pub fn kind(&self) -> FaultKind {
        use Expected::*;
        match (self.0.expected, &self.0.found) {
            (NarrowerRow | FewerRows | ShorterTitle | ShorterGap, _) => FaultKind::OverLimit,
            (Total, Found::End) => FaultKind::Empty,
            (Side, Found::End) => FaultKind::TooFewCases,
            (_, Found::Row) => FaultKind::ExtraRow,
            (End { .. } | UnbrokenBoard, _) => FaultKind::TooManyCases,
            (Total | TotalThatFits | Side | Columns | NumberEnd, _) => FaultKind::BadNumber,
            (Cells { .. }, _) => FaultKind::RowLength,
            (Row { .. }, Found::End | Found::Number) => FaultKind::MissingRow,
            (Row { .. } | Cell { .. } | CellOrRowEnd { .. } | NumberOrRow | Text | RowOrEnd, _) => {
                FaultKind::ForeignCharacter
            }
        }
    }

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
    pub(super) fn hint(mut self, hint: impl Into<Option<Hint>>) -> Self {
        self.0.hint = self.0.hint.take().or(hint.into());
        self
    }
}

/// Text around the boards that the reader passed over. It displays as one line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Skipped {
    pub(crate) title: Option<Quote>,
    /// The text after the last board.
    pub(crate) trailer: Option<Quote>,
    /// Whether a board without numbers looks like a bulleted list.
    pub(crate) has_bullets: bool,
}

impl Skipped {
    /// Whether nothing was skipped.
    pub fn is_empty(&self) -> bool {
        self.title.is_none() && self.trailer.is_none()
    }
}
