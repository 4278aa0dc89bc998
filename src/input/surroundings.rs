//! What people leave around the boards: a title, and text after the last board.
//!
//! These rules skip text, so each is careful never to skip a mistyped part of the input.

use std::io::Read;

use super::cursor::Cursor;
use super::error::{Expected, Found, Hint, Quote, SyntaxError};
use super::hints::{fault, unexpected};
use super::symbol::Kind;
use super::token::{Ahead, Token};

const MAX_TITLE: usize = 64 * 1024;

pub(super) struct Title {
    pub(super) first_line: Quote,
    pub(super) last_line: Quote,
}

/// Skips a title if there is one.
pub(super) fn skip_title(cursor: &mut Cursor<impl Read>) -> Result<Option<Title>, SyntaxError> {
    cursor.skip_filler();
    if !at_title_line(cursor) {
        return Ok(None);
    }
    let mut title = Title { first_line: cursor.quote_line(), last_line: cursor.quote_line() };
    let starts_as_row = cursor.peek().kind.is_cell();
    let mut size = 0;
    // If no number follows, this was no title, and its first foreign character is the fault.
    pass_text(cursor, &mut size, |kind| kind.is_text() || kind.ends_line())?;
    let fault = match starts_as_row {
        true => unexpected(cursor, Expected::Cell { row: 1 }).in_case(1),
        false => unexpected(cursor, Expected::NumberOrRow),
    };
    loop {
        pass_text(cursor, &mut size, Kind::ends_line)?;
        let next = cursor.skip_filler();
        if at_title_line(cursor) {
            (title.last_line, size) = (cursor.quote_line(), size + 1);
        } else if next.is_digit() || at_negative_number(cursor) {
            return Ok(Some(title));
        } else {
            return Err(
                fault.hint((next.is_cell() && !starts_as_row).then_some(Hint::TitleNeedsNumber))
            );
        }
    }
}

/// Whether what follows the last board is more input rather than a remark.
pub(super) fn at_more_input(
    cursor: &mut Cursor<impl Read>,
    width: usize,
    on_the_boards_line: bool,
) -> bool {
    let mut ahead = Ahead::default();
    match ahead.token(cursor) {
        Token::Text => false,
        Token::Number(_) | Token::Cells(_) if on_the_boards_line => true,
        Token::Cells(cells) if cells == width && width > 1 => true,
        Token::Number(Some(side)) if ahead.is_row_of(side, cursor) => true,
        // `20 // passed` is a remark, unless it is the N of rows that follow.
        Token::Number(_) if is_decorated(cursor) => {
            matches!(ahead.token_on_any_line(cursor), Token::Cells(_))
        }
        _ => !ahead.has_text(cursor),
    }
}

/// Moves through the text after a board, as far as a title could go, to the N of another board.
/// Says whether there is one.
pub(super) fn seek_another_case(cursor: &mut Cursor<impl Read>) -> bool {
    let mut size = 0;
    while pass_text(cursor, &mut size, Kind::ends_line).is_ok() && cursor.skip_filler() != Kind::End
    {
        let mut ahead = Ahead::default();
        if let Token::Number(Some(_)) = ahead.token(cursor)
            && let Token::Cells(_) = ahead.token_on_any_line(cursor)
            && !ahead.has_text(cursor)
        {
            return true;
        }
    }
    false
}

fn at_title_line(cursor: &mut Cursor<impl Read>) -> bool {
    if at_negative_number(cursor) {
        return false;
    }
    // A whole input on one line may end in text, or hold a typing error. It is still no title.
    let mut ahead = Ahead::default();
    if let Token::Number(first) = ahead.token(cursor) {
        if first.is_some_and(|side| side > 1 && ahead.is_row_of(side, cursor)) {
            return false;
        }
        let mut rest = ahead;
        match rest.token(cursor) {
            Token::Number(Some(side)) if rest.is_row_of(side, cursor) => return false,
            Token::Number(_) if begins_rectangle(rest, cursor) => return false,
            // `1868 // title` cannot be T if both T and N follow it.
            Token::None if is_decorated(cursor) => {
                return !is_whole_rectangle(ahead, cursor)
                    && (0..2).all(|_| matches!(ahead.token_on_any_line(cursor), Token::Number(_)));
            }
            _ => {}
        }
    }
    Ahead::default().has_text(cursor)
}

/// Whether two different numbers come next, and then as many cells as they make as rows and
/// columns. As T and N, they would be followed by a square.
fn is_whole_rectangle(mut ahead: Ahead, cursor: &mut Cursor<impl Read>) -> bool {
    let numbers = (ahead.token_on_any_line(cursor), ahead.token(cursor));
    let (Token::Number(Some(rows)), Token::Number(Some(cols))) = numbers else { return false };
    let mut cells = 0;
    while let Token::Cells(more) = ahead.token_on_any_line(cursor) {
        cells += more as u64;
    }
    rows != cols && rows.checked_mul(cols) == Some(cells)
}

/// Whether the columns of a case come next, and then its first row.
fn begins_rectangle(mut ahead: Ahead, cursor: &mut Cursor<impl Read>) -> bool {
    matches!(ahead.token(cursor), Token::Number(Some(cols)) if ahead.is_row_of(cols, cursor))
}

/// Whether a line that begins with a number could as well be meant as text: it has a comment,
/// quotes or unusual characters.
fn is_decorated(cursor: &mut Cursor<impl Read>) -> bool {
    let is_quoted = cursor.line_behind().contains(&b'"');
    is_quoted || cursor.line_ahead().iter().any(|byte| !b"0123456789 \t,".contains(byte))
}

fn at_negative_number(cursor: &mut Cursor<impl Read>) -> bool {
    let mut ahead = Ahead::by(1);
    cursor.window.byte(0) == Some(b'-')
        && cursor.peek_at(1).kind.is_digit()
        && matches!(ahead.token(cursor), Token::Number(_))
        && !ahead.has_text(cursor)
}

/// Moves through a line of text up to a symbol that `stops`, and adds up its `size`.
fn pass_text(
    cursor: &mut Cursor<impl Read>,
    size: &mut usize,
    stops: fn(Kind) -> bool,
) -> Result<(), SyntaxError> {
    loop {
        let symbol = cursor.peek();
        if stops(symbol.kind) {
            return Ok(());
        }
        if cursor.window.byte(0) == Some(0) {
            return Err(unexpected(cursor, Expected::Text));
        }
        *size += symbol.chars;
        if *size > MAX_TITLE {
            return Err(fault(cursor, Expected::ShorterTitle, Found::More));
        }
        cursor.advance(symbol);
    }
}
