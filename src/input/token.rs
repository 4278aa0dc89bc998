//! The fourth layer: symbols become numbers and stretches of cells. It only looks ahead.

use std::io::Read;

use super::cursor::Cursor;
use super::symbol::{Kind, Symbol};
use crate::board::MAX_SIDE;

/// Leading zeros never overflow, so an endless number needs a limit of its own.
pub(crate) const MAX_DIGITS: usize = 64;
/// How far to look. Any whole row fits, with separators.
const LOOKAHEAD: usize = 256 * 1024;

/// A run of digits, perhaps of none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Number {
    /// `None` if it does not fit.
    pub(super) value: Option<u64>,
    pub(super) digits: usize,
    pub(super) bytes: usize,
}

impl Number {
    pub(super) fn at(cursor: &mut Cursor<impl Read>, ahead: usize) -> Self {
        let mut number = Self { value: Some(0), digits: 0, bytes: 0 };
        while let Symbol { kind: Kind::Digit(digit), bytes, .. } =
            cursor.peek_at(ahead + number.bytes)
        {
            if number.digits == MAX_DIGITS {
                return Self { value: None, ..number };
            }
            let value =
                number.value.and_then(|value| value.checked_mul(10)?.checked_add(digit.into()));
            number = Self { value, digits: number.digits + 1, bytes: number.bytes + bytes };
        }
        number
    }

    pub(super) fn as_side(self) -> Option<usize> {
        let side = usize::try_from(self.value?).ok()?;
        (1..=MAX_SIDE).contains(&side).then_some(side)
    }
}

/// The symbols between two separators.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token {
    Number(Option<u64>),
    Cells(usize),
    /// Digits and cells together, as in `1.`.
    Mixed,
    Text,
    /// The line ended, or a fence began.
    None,
}

/// A place ahead of the cursor, which moves on token by token.
#[derive(Clone, Copy, Default)]
pub(super) struct Ahead {
    bytes: usize,
    after_number: bool,
}

impl Ahead {
    pub(super) fn by(bytes: usize) -> Self {
        Self { bytes, after_number: false }
    }

    /// The next token of the line.
    pub(super) fn token(&mut self, cursor: &mut Cursor<impl Read>) -> Token {
        let mut token = Token::None;
        while self.bytes < LOOKAHEAD {
            let symbol = cursor.peek_at(self.bytes);
            token = match (token, symbol.kind) {
                (Token::None, Kind::Separator) | (_, Kind::ZeroWidth) => token,
                (_, Kind::Separator | Kind::LineEnd | Kind::End | Kind::Fence) => return token,
                (_, Kind::Comment) if self.after_number => return token,
                (_, Kind::Comment | Kind::Foreign) => return Token::Text,
                (Token::None, Kind::Digit(_)) => {
                    Token::Number(Number::at(cursor, self.bytes).value)
                }
                (Token::Number(_), Kind::Digit(_)) => token,
                (Token::None, kind) => Token::Cells(kind.cells()),
                (Token::Cells(cells), kind) if kind.is_cell() => Token::Cells(cells + kind.cells()),
                _ => Token::Mixed,
            };
            self.bytes += symbol.bytes;
            if token != Token::None {
                self.after_number = matches!(token, Token::Number(_));
            }
        }
        token
    }

    /// The next token, on this line or a later one. A fence ends the search.
    pub(super) fn token_on_any_line(&mut self, cursor: &mut Cursor<impl Read>) -> Token {
        loop {
            let token = self.token(cursor);
            let mut next = cursor.peek_at(self.bytes);
            let in_comment = next.kind == Kind::Comment;
            while token == Token::None
                && in_comment
                && !next.kind.ends_line()
                && self.bytes < LOOKAHEAD
            {
                self.bytes += next.bytes;
                next = cursor.peek_at(self.bytes);
            }
            if token != Token::None || next.kind != Kind::LineEnd || self.bytes >= LOOKAHEAD {
                return token;
            }
            *self = Self::by(self.bytes + 1);
        }
    }

    /// Whether the next token is a row of `side` cells.
    pub(super) fn is_row_of(mut self, side: u64, cursor: &mut Cursor<impl Read>) -> bool {
        matches!(self.token(cursor), Token::Cells(cells) if cells as u64 == side)
    }

    /// Whether the rest of the line holds any text.
    pub(super) fn has_text(mut self, cursor: &mut Cursor<impl Read>) -> bool {
        let mut tokens = std::iter::repeat_with(|| self.token(cursor));
        tokens.find(|token| matches!(token, Token::Text | Token::None)) == Some(Token::Text)
    }
}
