//! What people leave around the boards: code fences, a title, and text after the last board.
//!
//! These rules skip text, so each is careful never to skip a mistyped part of the input.

use std::io::Read;

use super::cursor::{Cursor, Kind};
use super::error::SyntaxError;
use super::rows::Layout;

const MAX_TITLE: usize = 64 * 1024;
/// How far a line is searched for a sign of what it is. Any whole row fits, with separators.
const LOOKAHEAD: usize = 256 * 1024;
const MAX_FENCE: usize = 256;

/// The symbols between two separators.
#[derive(Clone, Copy, PartialEq)]
enum Word {
    Number(Option<u64>),
    Cells(usize),
    /// Digits and cells together, as in `1.`.
    Mixed,
    Text,
    /// The line ended, or a fence began.
    None,
}

impl<R: Read> Cursor<R> {
    pub(super) fn at_fence(&mut self) -> bool {
        self.fence_at(0)
    }

    /// Skips blank lines and fences, and returns the kind of the next symbol.
    #[inline]
    pub(super) fn skip_filler(&mut self) -> Kind {
        loop {
            let next = self.skip_blank_lines();
            if next != Kind::Foreign || !self.at_fence() {
                return next;
            }
            self.pass_fence();
        }
    }

    /// Skips a title if there is one, and quotes its first line.
    pub(super) fn skip_title(&mut self) -> Result<Option<(u64, String)>, SyntaxError> {
        self.skip_filler();
        if !self.at_title_line() {
            return Ok(None);
        }
        let quote = self.quote_line();
        let starts_as_row = self.peek().kind.is_cell();
        let mut size = 0;
        // If no number follows, this was no title, and its first foreign character is the fault.
        self.pass_title(&mut size, |kind| kind == Kind::Foreign)?;
        let fault = match starts_as_row {
            true => self.unexpected("`*` or `.` in row 1").in_case(1),
            false => self.unexpected("a number or a row of `*` and `.`"),
        };
        loop {
            self.pass_title(&mut size, Kind::ends_line)?;
            let next = self.skip_filler();
            if self.at_title_line() {
                size += 1;
            } else if next == Kind::Digit || self.at_negative_number() {
                return Ok(Some(quote));
            } else {
                let hint = "a title is skipped only if T or N comes after it";
                return Err(fault.hint_if(next.is_cell() && !starts_as_row, hint));
            }
        }
    }

    /// Whether what follows the last board is more input rather than a remark.
    pub(super) fn at_more_input(&mut self, width: usize, on_the_boards_line: bool) -> bool {
        let mut ahead = 0;
        match self.next_word(&mut ahead) {
            Word::Text => false,
            Word::Number(_) | Word::Cells(_) if on_the_boards_line => true,
            Word::Cells(cells) if cells == width && width > 1 => true,
            Word::Number(Some(side)) if self.is_row_of(side, &mut ahead.clone()) => true,
            _ => !self.text_follows(ahead),
        }
    }

    /// How the rows of a board without numbers are laid out.
    pub(super) fn bare_layout(&mut self) -> Layout {
        let (mut ahead, mut stretches, mut longest) = (0, 0, 0);
        while let Word::Cells(cells) = self.next_word(&mut ahead) {
            (stretches, longest) = (stretches + 1, longest.max(cells));
        }
        if stretches < 2 || longest < 2 {
            return Layout::Lines;
        }
        // `.. ..` is two rows if it is all there is, and one row if more lines follow.
        let first_line_ended = self.peek_at(ahead).kind == Kind::LineEnd;
        while ahead < LOOKAHEAD && self.peek_at(ahead).kind == Kind::LineEnd {
            ahead += 1;
            if let Word::Cells(_) = self.next_word(&mut ahead) {
                return if first_line_ended { Layout::Lines } else { Layout::Stretches };
            }
        }
        Layout::Stretches
    }

    fn at_title_line(&mut self) -> bool {
        if self.at_negative_number() {
            return false;
        }
        // A whole input on one line may end in text, or hold a typing error. It is still no title.
        let mut ahead = 0;
        if let Word::Number(first) = self.next_word(&mut ahead) {
            if first.is_some_and(|side| side > 1 && self.is_row_of(side, &mut ahead.clone())) {
                return false;
            }
            if let Word::Number(Some(side)) = self.next_word(&mut ahead)
                && self.is_row_of(side, &mut ahead)
            {
                return false;
            }
        }
        self.text_follows(0)
    }

    fn at_negative_number(&mut self) -> bool {
        let mut ahead = 1;
        self.window.byte(0) == Some(b'-')
            && self.peek_at(1).kind == Kind::Digit
            && matches!(self.next_word(&mut ahead), Word::Number(_))
            && !self.text_follows(ahead)
    }

    fn is_row_of(&mut self, side: u64, ahead: &mut usize) -> bool {
        matches!(self.next_word(ahead), Word::Cells(cells) if cells as u64 == side)
    }

    fn text_follows(&mut self, mut ahead: usize) -> bool {
        loop {
            match self.next_word(&mut ahead) {
                Word::Text => return true,
                Word::None => return false,
                _ => {}
            }
        }
    }

    /// Looks at the next word of the line without moving the cursor; only `ahead` moves.
    fn next_word(&mut self, ahead: &mut usize) -> Word {
        let mut word = Word::None;
        while *ahead < LOOKAHEAD {
            let symbol = self.peek_at(*ahead);
            word = match (word, symbol.kind) {
                (Word::None, Kind::Separator) | (_, Kind::ZeroWidth) => word,
                (_, Kind::Separator | Kind::LineEnd | Kind::End) => return word,
                (_, Kind::Foreign) if self.fence_at(*ahead) => return word,
                (_, Kind::Foreign) => return Word::Text,
                (Word::None, Kind::Digit) => Word::Number(self.number_at(*ahead).value),
                (Word::Number(_), Kind::Digit) => word,
                (Word::None, kind) => Word::Cells(kind.cells()),
                (Word::Cells(cells), kind) if kind.is_cell() => Word::Cells(cells + kind.cells()),
                _ => Word::Mixed,
            };
            *ahead += symbol.len;
        }
        word
    }

    /// Moves through a line of the title up to a symbol that `stops`, and adds up its `size`.
    fn pass_title(&mut self, size: &mut usize, stops: fn(Kind) -> bool) -> Result<(), SyntaxError> {
        loop {
            let symbol = self.peek();
            if stops(symbol.kind) || symbol.kind == Kind::End {
                return Ok(());
            }
            if self.window.byte(0) == Some(0) {
                return Err(self.unexpected("text"));
            }
            *size += if self.window.is_utf16() { 2 } else { symbol.len };
            if *size > MAX_TITLE {
                return Err(self
                    .place()
                    .error("a number after at most 64 KiB of title", "more text"));
            }
            self.advance(symbol);
        }
    }

    /// A very long run of marks is no fence but text, so that the limit on titles holds for it.
    fn fence_at(&mut self, ahead: usize) -> bool {
        let Some(mark @ (b'`' | b'~')) = self.window.byte(ahead) else { return false };
        (3..MAX_FENCE).contains(&(self.span(ahead, |byte| byte == mark) - ahead))
    }

    /// Moves past a fence and the name of its language.
    fn pass_fence(&mut self) {
        let mark = self.window.byte(0);
        let marks = self.span(0, |byte| Some(byte) == mark);
        let name = self.span(marks, |byte| byte == b' ');
        let is_named = self.window.byte(name).is_some_and(|byte| byte.is_ascii_alphabetic());
        let in_name = |byte: u8| byte.is_ascii_alphanumeric() || b"+-#_".contains(&byte);
        let end = if is_named { self.span(name, in_name) } else { marks };
        self.advance_ascii(end);
    }

    /// The end of the bytes from `start` on that pass the test.
    fn span(&mut self, start: usize, passes: impl Fn(u8) -> bool) -> usize {
        let limit = start + MAX_FENCE;
        (start..limit).find(|&at| !self.window.byte(at).is_some_and(&passes)).unwrap_or(limit)
    }
}
