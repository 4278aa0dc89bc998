//! Reading T and N.

use std::io::Read;

use super::cursor::{Cursor, Kind};
use super::error::SyntaxError;
use crate::board::MAX_SIDE;

/// Leading zeros never overflow, so an endless number needs a limit of its own.
const MAX_DIGITS: usize = 64;

pub(super) const EXPECTED_SIDE: &str = "the board's size N (1 to 32768)";

/// A number that lies ahead of the cursor.
#[derive(Clone, Copy)]
pub(super) struct Number {
    /// `None` if it does not fit.
    pub(super) value: Option<u64>,
    pub(super) len: usize,
}

impl Number {
    pub(super) fn as_side(self) -> Option<usize> {
        let side = usize::try_from(self.value?).ok()?;
        (1..=MAX_SIDE).contains(&side).then_some(side)
    }
}

impl<R: Read> Cursor<R> {
    /// The digits that begin `ahead` bytes on. There may be none.
    pub(super) fn number_at(&mut self, ahead: usize) -> Number {
        let mut number = Number { value: Some(0), len: 0 };
        while let Some(digit @ b'0'..=b'9') = self.window.byte(ahead + number.len) {
            if number.len == MAX_DIGITS {
                return Number { value: None, ..number };
            }
            let digit = u64::from(digit - b'0');
            number.value = number.value.and_then(|value| value.checked_mul(10)?.checked_add(digit));
            number.len += 1;
        }
        number
    }

    /// Reads N, or says why what is here is none.
    pub(super) fn read_side(&mut self) -> Result<usize, SyntaxError> {
        let number = self.number_at(0);
        match number.as_side() {
            Some(side) => self.pass_number(number).map(|()| side),
            None => Err(self.bad_number(EXPECTED_SIDE)),
        }
    }

    /// Moves past a number. It must end clearly, since `3.5` or `4x4` is not the number it begins with.
    pub(super) fn pass_number(&mut self, number: Number) -> Result<(), SyntaxError> {
        self.advance_ascii(number.len);
        let next = self.peek().kind;
        if next.is_blank() || next.ends_line() {
            return Ok(());
        }
        Err(self.unexpected("a space or a line end after the number"))
    }

    /// The error for a number that is negative, out of range or missing.
    pub(super) fn bad_number(&mut self, expected: &str) -> SyntaxError {
        let sign = usize::from(self.window.byte(0) == Some(b'-'));
        let number = self.number_at(sign);
        let found = match number.len {
            0 if self.peek().kind.is_cell() => "a row".into(),
            0 => return self.unexpected(expected),
            MAX_DIGITS => format!("a number of {MAX_DIGITS} digits or more"),
            len => String::from_utf8_lossy(&self.window.arrived()[..sign + len]).into_owned(),
        };
        let is_row = self.peek().kind.is_cell();
        let error = self.place().error(expected, found);
        let error = error.hint_if(
            is_row,
            "the board before has more rows than its N, or this board's N is missing",
        );
        if self.peek().kind == Kind::Digit { self.hint_digits(error, None) } else { error }
    }
}
