//! The second layer, and the only one that knows characters: they become cells, digits and blanks.

use std::io::Read;

use super::window::Window;

const CTRL_Z: u8 = 0x1A;
/// How far past a Ctrl-Z the input may end, for the Ctrl-Z to count as final.
const CTRL_Z_TAIL: usize = 16;
/// A longer run of marks is no fence but text, so that the limit on titles holds for it.
const MAX_FENCE: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Mine,
    Safe,
    /// `…`, which editors put in place of three safe cells.
    Ellipsis,
    Digit(u8),
    /// A space of any kind, a tab, or what spreadsheets put around cells.
    Separator,
    /// Nobody can see it, so it does not even separate.
    ZeroWidth,
    /// ` ``` ` or `~~~`, with the name of its language.
    Fence,
    /// `//`. After a number it hides the rest of the line, and elsewhere it is text.
    Comment,
    LineEnd,
    End,
    Foreign,
}

impl Kind {
    /// What an ASCII character means by itself.
    #[inline(always)]
    pub(super) const fn of(byte: u8) -> Self {
        match byte {
            b'*' => Self::Mine,
            b'.' => Self::Safe,
            b'0'..=b'9' => Self::Digit(byte - b'0'),
            b' ' | b'\t' | b',' | b';' | b'"' => Self::Separator,
            b'\n' | b'\r' => Self::LineEnd,
            _ => Self::Foreign,
        }
    }

    fn of_wide(c: char) -> Self {
        match c {
            '…' => Self::Ellipsis,
            // The full-width forms are ASCII at a fixed distance.
            '！'..='～' => Self::of((u32::from(c) - 0xFEE0) as u8),
            '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{205F}' | '\u{3000}' => {
                Self::Separator
            }
            '\u{200B}'..='\u{200D}' | '\u{2060}' | '\u{FEFF}' => Self::ZeroWidth,
            // The marks that set the direction of text.
            '\u{61C}'
            | '\u{200E}'
            | '\u{200F}'
            | '\u{202A}'..='\u{202E}'
            | '\u{2066}'..='\u{2069}' => Self::ZeroWidth,
            _ => Self::Foreign,
        }
    }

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

    pub(super) fn is_digit(self) -> bool {
        matches!(self, Self::Digit(_))
    }

    pub(super) fn is_blank(self) -> bool {
        matches!(self, Self::Separator | Self::ZeroWidth)
    }

    pub(super) fn ends_line(self) -> bool {
        matches!(self, Self::LineEnd | Self::End)
    }

    pub(super) fn is_text(self) -> bool {
        matches!(self, Self::Foreign | Self::Comment)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Symbol {
    pub(super) kind: Kind,
    pub(super) bytes: usize,
    pub(super) chars: usize,
}

impl Symbol {
    pub(super) const fn ascii(kind: Kind, len: usize) -> Self {
        Self { kind, bytes: len, chars: len }
    }

    /// The symbol that begins `ahead` bytes on. It waits for no byte that it does not need.
    #[inline]
    pub(super) fn at(window: &mut Window<impl Read>, ahead: usize) -> Self {
        match window.byte(ahead).map(|byte| (byte, Kind::of(byte))) {
            None => Self::ascii(Kind::End, 0),
            Some((lead, Kind::Foreign)) => Self::unusual(window, ahead, lead),
            Some((_, kind)) => Self::ascii(kind, 1),
        }
    }

    fn unusual(window: &mut Window<impl Read>, ahead: usize, lead: u8) -> Self {
        let found = match lead {
            CTRL_Z if is_final(window, ahead) => Some(Self::ascii(Kind::End, 0)),
            b'`' | b'~' => fence_len(window, ahead, lead).map(|len| Self::ascii(Kind::Fence, len)),
            b'/' if window.byte(ahead + 1) == Some(b'/') => Some(Self::ascii(Kind::Comment, 2)),
            // Markdown's escape.
            b'\\' => (window.byte(ahead + 1).map(Kind::of).filter(|kind| kind.is_cell()))
                .map(|kind| Self::ascii(kind, 2)),
            0x80.. => Self::wide(window, ahead, lead),
            _ => None,
        };
        found.unwrap_or(Self::ascii(Kind::Foreign, 1))
    }

    fn wide(window: &mut Window<impl Read>, ahead: usize, lead: u8) -> Option<Self> {
        // Korean Windows saves "ANSI" text as CP949, whose lead bytes here begin nothing in UTF-8.
        let (c, bytes) = match (lead, window.byte(ahead + 1)?) {
            (0xA1, 0xA1) => ('\u{3000}', 2),
            (0xA1, 0xA6) => ('…', 2),
            (0xA3, trail @ 0xA1..=0xFE) => (char::from_u32(0xFE60 + u32::from(trail))?, 2),
            _ => window.char(ahead).map(|c| (c, c.len_utf8()))?,
        };
        // `copy` appends its Ctrl-Z as one byte, which in UTF-16 is half a character.
        if c == char::REPLACEMENT_CHARACTER && window.byte(ahead + bytes).is_none() {
            return Some(Self::ascii(Kind::End, 0));
        }
        Some(Self { kind: Kind::of_wide(c), bytes, chars: 1 })
    }
}

fn is_final(window: &mut Window<impl Read>, ctrl_z: usize) -> bool {
    let mut rest = (1..CTRL_Z_TAIL).map(|step| window.byte(ctrl_z + step));
    rest.find(|byte| !matches!(byte, Some(CTRL_Z | b'\r' | b'\n'))) == Some(None)
}

fn fence_len(window: &mut Window<impl Read>, ahead: usize, mark: u8) -> Option<usize> {
    let mut end_of = |start: usize, passes: &dyn Fn(u8) -> bool| {
        let fails = |&at: &usize| !window.byte(ahead + at).is_some_and(passes);
        (start..start + MAX_FENCE).find(fails).unwrap_or(start + MAX_FENCE)
    };
    let marks = Some(end_of(0, &|byte| byte == mark)).filter(|len| (3..MAX_FENCE).contains(len))?;
    let name = end_of(marks, &|byte| byte == b' ');
    let letters = end_of(name, &|byte| byte.is_ascii_alphabetic());
    let in_name = |byte: u8| byte.is_ascii_alphanumeric() || b"+-#_".contains(&byte);
    Some(if letters > name { end_of(name, &in_name) } else { marks })
}
