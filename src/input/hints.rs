//! Making faults, and recognising the likely cause of one. Nothing here changes what is accepted.

use std::io::Read;

use super::cursor::Cursor;
use super::error::{Expected, Found, Hint, Quote, SyntaxError};
use super::symbol::Kind;
use crate::Size;

/// How the files of Minesweeper replays begin: as text, and Viennasweeper's binary form.
const REPLAY_MARKS: [&str; 2] = ["RawVF_Version", "*rmv"];

/// What the start of an input showed. It may explain a later fault better than the fault's place.
#[derive(Clone, Debug, Default)]
pub(super) struct Opening {
    /// The title's last line, if it holds a digit.
    pub(super) numbered_title: Option<Quote>,
    /// Whether a comma and three digits follow the first number.
    pub(super) has_thousands: bool,
    /// The first two numbers, if they share a line and end it.
    pub(super) pair: Option<(u64, usize)>,
    /// The first number, if a row follows it.
    pub(super) lone_side: Option<usize>,
}

impl Opening {
    pub(super) fn explain(&self, mut error: SyntaxError, title: Option<&Quote>) -> SyntaxError {
        let fault = &mut *error.0;
        fault.title = title.cloned();
        if matches!(
            fault.hint,
            Some(
                Hint::Binary | Hint::Replay | Hint::LineNumbers | Hint::Bullets | Hint::EmptyCells
            )
        ) {
            return error;
        }
        let has_rows = |rows: usize| self.pair.is_some_and(|pair| pair.0 == rows as u64);
        // `1 20` and then `2 300` are T and N, each behind the number of its line.
        let line = fault.place.line;
        let counts_lines = self.pair.is_some_and(|pair| pair.0 == line - 1)
            && fault.place.after.trim_start_matches('0').starts_with(&line.to_string());
        let better = match (fault.case, fault.expected, &fault.found) {
            _ if title.is_some_and(|title| is_replay(title.start.as_bytes())) => Some(Hint::Replay),
            (Some(1), Expected::Row { row: 1, .. }, Found::Number) if counts_lines => {
                Some(Hint::LineNumbers)
            }
            (Some(1 | 2), ..) if self.has_thousands => Some(Hint::ThousandsComma),
            // Fewer rows than columns, as many, or more.
            (Some(1), Expected::Row { row, .. }, Found::End) if has_rows(row - 1) => {
                Some(Hint::RowsAndColumns)
            }
            (Some(2), Expected::Side, Found::Row | Found::End) => {
                let (rows, cols) = self.pair.unwrap_or_default();
                let fits =
                    if fault.found == Found::Row { rows > cols as u64 } else { has_rows(cols) };
                fits.then_some(Hint::RowsAndColumns)
            }
            (_, Expected::Cells { row: 1, width }, &Found::Cells(cells)) if cells > width => {
                self.lone_side.map(|number| Hint::SideMissing { number })
            }
            (_, Expected::End { .. }, Found::Number) if self.lone_side.is_some() => {
                self.numbered_title.clone().map(Hint::TotalInTitle)
            }
            _ => None,
        };
        if matches!(better, Some(Hint::TotalInTitle(_) | Hint::Replay | Hint::ThousandsComma)) {
            fault.case = None;
        }
        fault.hint = better.or(fault.hint.take());
        error
    }
}

/// A fault at the cursor, with whatever its line gives away.
pub(super) fn fault(
    cursor: &mut Cursor<impl Read>,
    expected: Expected,
    found: Found,
) -> SyntaxError {
    let (line, text) = (cursor.at.line, line_around(cursor));
    let is_answer = matches!(text.strip_prefix(b"Case ").unwrap_or(&text), [b'#', b'0'..=b'9', ..]);
    let hint = if is_replay(&text) {
        Some(Hint::Replay)
    } else if text.contains(&0) {
        Some(Hint::Binary)
    } else if is_answer && line == 1 {
        Some(Hint::Answers)
    } else if is_numbered(&text, line) {
        Some(Hint::LineNumbers)
    } else if has_empty_cells(&text) {
        Some(Hint::EmptyCells)
    } else {
        is_bulleted(&text).then_some(Hint::Bullets)
    };
    cursor.place().error(expected, found).hint(hint)
}

/// The fault of finding the next symbol where something else was expected.
pub(super) fn unexpected(cursor: &mut Cursor<impl Read>, expected: Expected) -> SyntaxError {
    let found = match (cursor.peek().kind, cursor.window.char(0)) {
        (Kind::End, _) => Found::End,
        (Kind::LineEnd, _) => Found::LineEnd,
        (_, Some(c)) => Found::Char(c),
        (_, None) => Found::Byte(cursor.window.byte(0).unwrap_or_default()),
    };
    fault(cursor, expected, found)
}

/// A hint if this line looks like a row of `width` cells written in 0 and 1.
pub(super) fn digits_hint(cursor: &mut Cursor<impl Read>, width: Option<usize>) -> Option<Hint> {
    let mut line = line_around(cursor);
    line.retain(|&byte| Kind::of(byte) != Kind::Separator);
    // A line such as `10` is far more likely to be the next N.
    let is_row = Some(line.len()) == width || line.len() > 3 || line.len() > 1 && line[0] == b'0';
    let is_one_endless_number = width.is_none() && !line.contains(&b'0') && line.len() > 64;
    (is_row && !is_one_endless_number && line.iter().all(|byte| b"01".contains(byte)))
        .then_some(Hint::ZerosAndOnes)
}

/// Adds a hint if the first row is as long as the board was said to be tall.
pub(super) fn swapped_hint(mut error: SyntaxError, size: Size) -> SyntaxError {
    let is_in_first_row = matches!(error.0.expected, Expected::Cells { row: 1, .. });
    if is_in_first_row && error.0.found == Found::Cells(size.rows) {
        error.0.hint = Some(Hint::ColumnsFirst);
    }
    error
}

/// Whether the line is a list's bullet, a space, and an unbroken stretch of cells.
pub(super) fn is_bulleted(line: &[u8]) -> bool {
    let rest =
        ["* ", "- ", "+ ", "• "].iter().find_map(|bullet| line.strip_prefix(bullet.as_bytes()));
    let cells = rest.unwrap_or_default().trim_ascii_end();
    cells.len() > 1 && cells.iter().all(|&byte| Kind::of(byte).is_cell())
}

/// Whether the line is a spreadsheet's row that has mines and empty cells, and nothing else.
pub(super) fn has_empty_cells(line: &[u8]) -> bool {
    let cells = || line.split(|byte| b",;\t".contains(byte)).map(<[u8]>::trim_ascii);
    let is_mine = |cell: &[u8]| matches!(cell, b"*" | b"\"*\"");
    cells().any(is_mine)
        && cells().any(<[u8]>::is_empty)
        && cells().all(|cell| cell.is_empty() || is_mine(cell))
}

fn is_replay(line: &[u8]) -> bool {
    REPLAY_MARKS.iter().any(|mark| line.starts_with(mark.as_bytes()))
}

/// Whether the line begins with its own number, as when it is copied from an editor or a blog.
fn is_numbered(text: &[u8], line: u64) -> bool {
    let text = text.trim_ascii_start();
    let unpadded = &text[text.iter().take_while(|&&byte| byte == b'0').count()..];
    let Some(rest) = unpadded.strip_prefix(line.to_string().as_bytes()) else { return false };
    let item = match rest.trim_ascii_start() {
        [b'.' | b':' | b'|' | b')', b' ' | b'\t', item @ ..] => item.trim_ascii(),
        // Before another number, it could as well be a case's rows, and on line 1 a T of 1.
        item @ [b'*' | b'.', ..] if line > 1 && item.len() < rest.len() => item.trim_ascii(),
        _ => return false,
    };
    let is_all = |passes: fn(Kind) -> bool| item.iter().all(|&byte| passes(Kind::of(byte)));
    !item.is_empty() && (is_all(Kind::is_digit) || is_all(Kind::is_cell))
}

pub(super) fn line_around(cursor: &mut Cursor<impl Read>) -> Vec<u8> {
    let mut line = cursor.line_behind().to_vec();
    line.extend(cursor.line_ahead());
    line
}
