//! Putting the place under the cursor into words.
//!
//! An excerpt always takes the same bytes around its place, so a message does not depend on how
//! the input happened to arrive.

use std::io::Read;

use super::cursor::{Cursor, Kind};
use super::error::{Place, SyntaxError};
use crate::text::{char_lengths, clip, escape, is_invisible};

/// The characters shown on each side of a place.
const CONTEXT: usize = 32;
/// Enough bytes for one character more than that.
const CONTEXT_BYTES: usize = 4 * (CONTEXT + 1);

const DIGITS_HINT: &str =
    "the board seems to be written in 0 and 1; write `*` for a mine and `.` for a safe cell";
const BINARY_HINT: &str =
    "this is a binary file, or UTF-16 without a byte order mark; save the input as UTF-8 text";
const ANSWERS_HINT: &str =
    "this looks like a file of answers; give the input that holds the boards";

impl<R: Read> Cursor<R> {
    pub(super) fn place(&mut self) -> Place {
        let behind = self.line_behind();
        let lengths: Vec<usize> = char_lengths(behind).collect();
        let hidden: usize = lengths[..lengths.len().saturating_sub(CONTEXT)].iter().sum();
        let before =
            format!("{}{}", if hidden > 0 { "(...) " } else { "" }, escape(&behind[hidden..]));

        let ahead = self.line_ahead();
        let shown: usize = char_lengths(ahead).take(CONTEXT).sum();
        let after = escape(&ahead[..shown]) + if shown < ahead.len() { " (...)" } else { "" };
        Place { line: self.line, column: self.column + 1, before, after }
    }

    /// The number of this line, and how it goes on.
    pub(super) fn quote_line(&mut self) -> (u64, String) {
        (self.line, format!("`{}`", clip(self.line_ahead(), CONTEXT)))
    }

    /// The error for finding the next symbol where something else was expected.
    pub(super) fn unexpected(&mut self, expected: impl Into<String>) -> SyntaxError {
        let found = self.name_symbol();
        let error = self.place().error(expected, found);
        let at_line_start = self.column == 0;
        let ahead = self.line_ahead();
        let is_answer =
            matches!(ahead.strip_prefix(b"Case ").unwrap_or(ahead), [b'#', b'0'..=b'9', ..]);
        error
            .hint_if(ahead.contains(&0), BINARY_HINT)
            .hint_if(is_answer && at_line_start && self.line == 1, ANSWERS_HINT)
    }

    /// Adds a hint if this line looks like a row of `width` cells written in 0 and 1.
    pub(super) fn hint_digits(&mut self, error: SyntaxError, width: Option<usize>) -> SyntaxError {
        let mut line = self.line_behind().to_vec();
        line.extend(self.line_ahead());
        line.retain(|byte| !b" \t,".contains(byte));
        // A line such as `10` is far more likely to be the next N.
        let is_row =
            Some(line.len()) == width || line.len() > 3 || line.len() > 1 && line[0] == b'0';
        error.hint_if(is_row && line.iter().all(|byte| b"01".contains(byte)), DIGITS_HINT)
    }

    fn line_behind(&self) -> &[u8] {
        let history = self.window.history();
        let in_line = (self.window.offset() - self.line_start).min(history.len() as u64);
        &history[history.len() - in_line as usize..]
    }

    fn line_ahead(&mut self) -> &[u8] {
        let mut len = 0;
        loop {
            let symbol = self.peek_at(len);
            if symbol.kind.ends_line() || len >= CONTEXT_BYTES {
                return &self.window.arrived()[..len];
            }
            len += symbol.len;
        }
    }

    fn name_symbol(&mut self) -> String {
        match (self.peek().kind, self.char_at(0)) {
            (Kind::End, _) => "the end of the input".into(),
            (Kind::LineEnd, _) => "the end of the line".into(),
            (Kind::Digit, Some(digit)) => format!("the digit `{digit}`"),
            (_, Some(c)) if is_invisible(c) => format!("{} (U+{:04X})", name(c), u32::from(c)),
            (_, Some(c)) if c.is_ascii() => format!("`{c}`"),
            (_, Some(c)) => format!("`{c}` (U+{:04X})", u32::from(c)),
            (_, None) => {
                let byte = self.window.byte(0).unwrap_or_default();
                format!("the byte 0x{byte:02X}, which is not UTF-8 text")
            }
        }
    }
}

fn name(invisible: char) -> &'static str {
    match invisible {
        '\0' => "a NUL byte",
        '\u{8}' => "a backspace",
        '\u{B}' => "a vertical tab",
        '\u{C}' => "a form feed",
        '\u{1A}' => "a Ctrl-Z",
        '\u{1B}' => "an escape character",
        '\u{7F}' => "a delete character",
        '\u{AD}' => "a soft hyphen",
        '\u{200E}' => "a left-to-right mark",
        '\u{200F}' => "a right-to-left mark",
        '\u{2028}' => "a line separator",
        '\u{2029}' => "a paragraph separator",
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => "a text direction control",
        '\u{115F}' | '\u{1160}' | '\u{3164}' | '\u{FFA0}' => "a Hangul filler",
        '\u{FE00}'..='\u{FE0F}' => "a variation selector",
        _ if invisible.is_control() => "a control character",
        _ => "an invisible character",
    }
}
