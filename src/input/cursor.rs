//! The third layer: moving over symbols, and knowing the line and the column.

use std::io::Read;

use super::error::{Place, Quote};
use super::symbol::{Kind, Symbol};
use super::window::Window;
use crate::text::{char_lengths, clip, escape};

const UTF8_BOM: &[u8] = "\u{FEFF}".as_bytes();
/// The most bytes from one row or number to the next. Without it, endless blanks would never end.
pub(crate) const MAX_GAP: u64 = 16 << 20;
/// The characters shown on each side of a place.
const CONTEXT: usize = 32;
/// Enough bytes for one character more than that.
const CONTEXT_BYTES: usize = 4 * (CONTEXT + 1);

#[derive(Clone, Copy, Debug)]
pub(super) struct Position {
    /// Counted from 1.
    pub(super) line: u64,
    /// The characters of this line that lie behind.
    pub(super) column: u64,
    /// The offset at which this line begins.
    line_start: u64,
    /// The offset at which the latest row or number began.
    pub(super) latest_item: u64,
}

#[derive(Debug)]
pub(super) struct Cursor<R> {
    pub(super) window: Window<R>,
    pub(super) at: Position,
}

impl<R: Read> Cursor<R> {
    pub(super) fn new(source: R) -> Self {
        let at = Position { line: 1, column: 0, line_start: 0, latest_item: 0 };
        Self { window: Window::new(source), at }
    }

    /// Takes the window's position for the start of this line.
    pub(super) fn start_line(&mut self, line: u64) {
        let offset = self.window.offset();
        self.at = Position { line, column: 0, line_start: offset, latest_item: offset };
    }

    /// Steps over a byte order mark, which editors do not count as a column.
    pub(super) fn skip_bom(&mut self) {
        if self.peek().bytes == UTF8_BOM.len() && self.window.arrived().starts_with(UTF8_BOM) {
            self.window.consume(UTF8_BOM.len());
            self.start_line(1);
        }
    }

    /// Notes that a row or a number begins here.
    #[inline]
    pub(super) fn begin_item(&mut self) {
        self.at.latest_item = self.window.offset();
    }

    /// The bytes that may still pass before the next row or number.
    #[inline]
    pub(super) fn room(&self) -> u64 {
        (self.at.latest_item + MAX_GAP).saturating_sub(self.window.offset())
    }

    /// The next symbol. Without any [room](Self::room), the input seems to end.
    #[inline]
    pub(super) fn peek(&mut self) -> Symbol {
        if self.room() == 0 { Symbol::ascii(Kind::End, 0) } else { self.peek_at(0) }
    }

    #[inline]
    pub(super) fn peek_at(&mut self, ahead: usize) -> Symbol {
        Symbol::at(&mut self.window, ahead)
    }

    #[inline]
    pub(super) fn advance(&mut self, symbol: Symbol) {
        if symbol.kind != Kind::LineEnd {
            self.window.consume(symbol.bytes);
            self.at.column += symbol.chars as u64;
            return;
        }
        // CR ends a line at once, so that nobody waits to see whether LF follows.
        let rest_of_crlf = self.window.history().last() == Some(&b'\r')
            && self.window.arrived().first() == Some(&b'\n');
        self.window.consume(1);
        let line = self.at.line + u64::from(!rest_of_crlf);
        self.at = Position { line, column: 0, line_start: self.window.offset(), ..self.at };
    }

    /// Moves past the line ends that come next, as far as they have arrived.
    pub(super) fn pass_line_ends(&mut self) {
        while matches!(self.window.arrived().first(), Some(b'\n' | b'\r')) && self.room() > 0 {
            self.advance(Symbol::ascii(Kind::LineEnd, 1));
        }
    }

    /// Moves past `bytes` bytes of whole lines, the last of which is a row of `row_bytes`.
    #[inline]
    pub(super) fn advance_rows(&mut self, bytes: usize, lines: u64, row_bytes: usize) {
        self.window.consume(bytes);
        self.start_line(self.at.line + lines);
        self.at.latest_item -= row_bytes as u64;
    }

    /// Moves past every symbol that passes the test, and returns the kind of the next one.
    #[inline]
    pub(super) fn skip(&mut self, passes: impl Fn(Kind) -> bool) -> Kind {
        loop {
            let symbol = self.peek();
            if symbol.kind == Kind::End || !passes(symbol.kind) {
                return symbol.kind;
            }
            self.advance(symbol);
        }
    }

    #[inline]
    pub(super) fn skip_blank_lines(&mut self) -> Kind {
        self.skip(|kind| kind.is_blank() || kind == Kind::LineEnd)
    }

    /// Skips blank lines and fences.
    #[inline]
    pub(super) fn skip_filler(&mut self) -> Kind {
        self.skip(|kind| kind.is_blank() || matches!(kind, Kind::LineEnd | Kind::Fence))
    }

    /// This place, with an excerpt. It always takes the same bytes, so a message does not depend
    /// on how the input happened to arrive.
    pub(super) fn place(&mut self) -> Place {
        let behind = self.line_behind();
        let lengths: Vec<usize> = char_lengths(behind).collect();
        let hidden: usize = lengths[..lengths.len().saturating_sub(CONTEXT)].iter().sum();
        let before =
            format!("{}{}", if hidden > 0 { "(...) " } else { "" }, escape(&behind[hidden..]));

        let ahead = self.line_ahead();
        let shown: usize = char_lengths(ahead).take(CONTEXT).sum();
        let after = escape(&ahead[..shown]) + if shown < ahead.len() { " (...)" } else { "" };
        Place { line: self.at.line, column: self.at.column + 1, before, after }
    }

    /// The number of this line, and how it goes on.
    pub(super) fn quote_line(&mut self) -> Quote {
        Quote { line: self.at.line, start: clip(self.line_ahead(), CONTEXT) }
    }

    pub(super) fn line_behind(&self) -> &[u8] {
        let history = self.window.history();
        let in_line = (self.window.offset() - self.at.line_start).min(history.len() as u64);
        &history[history.len() - in_line as usize..]
    }

    pub(super) fn line_ahead(&mut self) -> &[u8] {
        let mut len = 0;
        loop {
            let symbol = self.peek_at(len);
            if symbol.kind.ends_line() || len >= CONTEXT_BYTES {
                return &self.window.arrived()[..len];
            }
            len += symbol.bytes;
        }
    }
}
