//! Reading T, and the size of a case.

use std::io::Read;

use super::cursor::Cursor;
use super::error::{Expected, Found, Hint, SyntaxError};
use super::hints::{digits_hint, fault, unexpected};
use super::symbol::{Kind, Symbol};
use super::token::{MAX_DIGITS, Number};
use crate::Size;

/// Reads N, or the rows and the columns, which share a line.
pub(super) fn read_size(cursor: &mut Cursor<impl Read>) -> Result<Size, SyntaxError> {
    let rows = read_side(cursor, Expected::Side)?;
    let has_cols = cursor.peek().kind.is_digit() || cursor.window.byte(0) == Some(b'-');
    let cols = if has_cols { read_side(cursor, Expected::Columns)? } else { rows };
    Ok(Size { rows, cols })
}

/// Reads a side's length, or says why what is here is none.
fn read_side(cursor: &mut Cursor<impl Read>, expected: Expected) -> Result<usize, SyntaxError> {
    let number = Number::at(cursor, 0);
    match number.as_side() {
        Some(side) => pass_number(cursor, number).map(|()| side),
        None => Err(bad_number(cursor, expected)),
    }
}

/// Moves past a number and its comment. It must end clearly, since `3.5` or `4x4` is not the
/// number that it begins with.
pub(super) fn pass_number(
    cursor: &mut Cursor<impl Read>,
    number: Number,
) -> Result<(), SyntaxError> {
    cursor.begin_item();
    cursor.advance(Symbol { kind: Kind::Digit(0), bytes: number.bytes, chars: number.digits });
    let next = cursor.peek().kind;
    if !next.is_blank() && !next.ends_line() && next != Kind::Comment {
        return Err(unexpected(cursor, Expected::NumberEnd));
    }
    if cursor.skip(Kind::is_blank) == Kind::Comment {
        cursor.skip(|kind| !kind.ends_line());
    }
    Ok(())
}

/// The error for a number that is negative, out of range or missing.
pub(super) fn bad_number(cursor: &mut Cursor<impl Read>, expected: Expected) -> SyntaxError {
    let (sign, next) = (usize::from(cursor.window.byte(0) == Some(b'-')), cursor.peek().kind);
    let number = Number::at(cursor, sign);
    let found = match number.digits {
        0 if next.is_cell() => return fault(cursor, expected, Found::Row).hint(Hint::RowForSide),
        0 => return unexpected(cursor, expected),
        MAX_DIGITS => Found::EndlessNumber,
        _ => Found::Value(crate::text::escape(&cursor.window.arrived()[..sign + number.bytes])),
    };
    let error = fault(cursor, expected, found);
    if next.is_digit() { error.hint(digits_hint(cursor, None)) } else { error }
}
