//! The third layer: bytes become symbols, and the position becomes a line and a column.

use std::io::Read;

use super::decode::CTRL_Z;
use super::window::Window;

const UTF8_BOM: &[u8] = "\u{FEFF}".as_bytes();
/// How far past a Ctrl-Z the input may end, for the Ctrl-Z to count as final.
const CTRL_Z_TAIL: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Mine,
    Safe,
    /// `…`, which editors put in place of three safe cells.
    Ellipsis,
    Digit,
    /// A space of any kind, a tab or a comma.
    Separator,
    /// Nobody can see it, so it does not even separate.
    ZeroWidth,
    LineEnd,
    End,
    Foreign,
}

impl Kind {
    /// The number of cells that the symbol stands for.
    pub(super) fn cells(self) -> usize {
        match self {
            Self::Mine | Self::Safe => 1,
            Self::Ellipsis => 3,
            _ => 0,
        }
    }

    pub(super) fn is_cell(self) -> bool {
        self.cells() > 0
    }

    pub(super) fn is_blank(self) -> bool {
        matches!(self, Self::Separator | Self::ZeroWidth)
    }

    pub(super) fn ends_line(self) -> bool {
        matches!(self, Self::LineEnd | Self::End)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Symbol {
    pub(super) kind: Kind,
    /// The length in bytes.
    pub(super) len: usize,
}

#[derive(Debug)]
pub(super) struct Cursor<R> {
    pub(super) window: Window<R>,
    /// Counted from 1.
    pub(super) line: u64,
    /// The characters of this line that lie behind.
    pub(super) column: u64,
    /// The offset at which this line begins.
    pub(super) line_start: u64,
}

impl<R: Read> Cursor<R> {
    pub(super) fn new(window: Window<R>, line: u64) -> Self {
        Self { line, column: 0, line_start: window.offset(), window }
    }

    /// Steps over a byte order mark, which editors do not count as a column.
    pub(super) fn skip_bom(&mut self) {
        if self.peek().len == UTF8_BOM.len() && self.window.arrived().starts_with(UTF8_BOM) {
            self.advance_lines(UTF8_BOM.len(), 0);
        }
    }

    #[inline]
    pub(super) fn peek(&mut self) -> Symbol {
        self.peek_at(0)
    }

    /// The symbol that begins `ahead` bytes on. It waits for no byte that it does not need.
    #[inline]
    pub(super) fn peek_at(&mut self, ahead: usize) -> Symbol {
        let kind = match self.window.byte(ahead) {
            None => return Symbol { kind: Kind::End, len: 0 },
            Some(b'*') => Kind::Mine,
            Some(b'.') => Kind::Safe,
            Some(b'0'..=b'9') => Kind::Digit,
            Some(b' ' | b'\t' | b',') => Kind::Separator,
            Some(b'\n' | b'\r') => Kind::LineEnd,
            Some(CTRL_Z) if self.ends_after(ahead) => return Symbol { kind: Kind::End, len: 0 },
            Some(lead @ 0x80..) => return self.wide_symbol(lead, ahead),
            Some(_) => Kind::Foreign,
        };
        Symbol { kind, len: 1 }
    }

    #[inline]
    pub(super) fn advance(&mut self, symbol: Symbol) {
        if symbol.kind == Kind::LineEnd {
            // CR ends a line at once, so that nobody waits to see whether LF follows.
            let rest_of_crlf = self.window.history().last() == Some(&b'\r')
                && self.window.arrived().first() == Some(&b'\n');
            self.advance_lines(1, u64::from(!rest_of_crlf));
        } else {
            self.window.consume(symbol.len);
            self.column += 1;
        }
    }

    /// Moves past the line ends that come next, as far as they have arrived.
    pub(super) fn pass_line_end(&mut self) {
        while let Some(b'\n' | b'\r') = self.window.arrived().first() {
            self.advance(Symbol { kind: Kind::LineEnd, len: 1 });
        }
    }

    /// Moves past ASCII characters within the line.
    #[inline]
    pub(super) fn advance_ascii(&mut self, count: usize) {
        self.window.consume(count);
        self.column += count as u64;
    }

    /// Moves past `bytes` bytes that make up whole lines.
    #[inline]
    pub(super) fn advance_lines(&mut self, bytes: usize, lines: u64) {
        self.window.consume(bytes);
        self.line += lines;
        self.column = 0;
        self.line_start = self.window.offset();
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

    #[cold]
    fn ends_after(&mut self, ahead: usize) -> bool {
        let mut rest = (1..CTRL_Z_TAIL).map(|step| self.window.byte(ahead + step));
        rest.find(|byte| !matches!(byte, Some(CTRL_Z | b'\r' | b'\n'))) == Some(None)
    }

    fn wide_symbol(&mut self, lead: u8, ahead: usize) -> Symbol {
        // Korean Windows saves "ANSI" text as CP949, where these pairs are U+3000 and U+2026.
        match (lead, self.window.byte(ahead + 1)) {
            (0xA1, Some(0xA1)) => return Symbol { kind: Kind::Separator, len: 2 },
            (0xA1, Some(0xA6)) => return Symbol { kind: Kind::Ellipsis, len: 2 },
            _ => {}
        }
        let Some(c) = self.char_at(ahead) else { return Symbol { kind: Kind::Foreign, len: 1 } };
        let kind = match c {
            '…' => Kind::Ellipsis,
            '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{205F}' | '\u{3000}' => {
                Kind::Separator
            }
            '\u{200B}'..='\u{200D}' | '\u{2060}' | '\u{FEFF}' => Kind::ZeroWidth,
            _ => Kind::Foreign,
        };
        Symbol { kind, len: c.len_utf8() }
    }

    /// The character that begins `ahead` bytes on, if the bytes there are UTF-8.
    pub(super) fn char_at(&mut self, ahead: usize) -> Option<char> {
        let mut bytes = [0; 4];
        for len in 1..=bytes.len() {
            bytes[len - 1] = self.window.byte(ahead + len - 1)?;
            match std::str::from_utf8(&bytes[..len]) {
                Ok(text) => return text.chars().next(),
                Err(error) if error.error_len().is_some() => return None,
                Err(_incomplete) => {}
            }
        }
        None
    }
}
