//! Other people's text: reading it, and showing it without letting it act on the terminal.

use std::borrow::Cow;
use std::fmt::Write;
use std::io::{self, BufRead, Read};

use encoding_rs::{EUC_KR, Encoding, UTF_8};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

pub(crate) type Decoder<R> = DecodeReaderBytes<R, Vec<u8>>;

/// The source's bytes, with UTF-16 turned into UTF-8 if it begins with a byte order mark.
pub fn decoded(source: impl Read) -> impl BufRead {
    io::BufReader::new(decoder(source))
}

/// [`decoded`], for a reader that has a buffer of its own.
pub(crate) fn decoder<R: Read>(source: R) -> Decoder<R> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source)
}

/// A whole source or output as text, and its encoding. Korean Windows writes CP949 unless it is told
/// otherwise, and a byte order mark overrules the guess.
pub fn to_text(bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding) {
    let guess = if str::from_utf8(bytes).is_ok() { UTF_8 } else { EUC_KR };
    let (text, encoding, _) = guess.decode(bytes);
    (text, encoding)
}

/// The bytes as one line of harmless text.
///
/// Bytes that are not UTF-8 and ASCII control bytes become `\x1b`, and other invisible
/// characters become `<U+200B>`.
pub fn escape(bytes: impl AsRef<[u8]>) -> String {
    let mut text = String::new();
    for chunk in bytes.as_ref().utf8_chunks() {
        for c in chunk.valid().chars() {
            // Writing to a string cannot fail.
            let _ = match c {
                '\t' => text.write_str("\\t"),
                _ if c.is_ascii_control() => write!(text, "\\x{:02x}", u32::from(c)),
                _ if is_invisible(c) => write!(text, "<U+{:04X}>", u32::from(c)),
                _ => text.write_char(c),
            };
        }
        for byte in chunk.invalid() {
            let _ = write!(text, "\\x{byte:02x}");
        }
    }
    text
}

/// The text as a JSON string.
pub fn json_string(text: &str) -> String {
    let quoted = text.replace('\\', r"\\").replace('"', r#"\""#);
    harmless_json(&format!("\"{quoted}\""))
}

/// One line of JSON, with every character spelled out that a terminal would obey or hide.
pub fn harmless_json(json: &str) -> String {
    let mut line = String::new();
    for c in json.chars() {
        if is_invisible(c) {
            line.extend(c.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")));
        } else {
            line.push(c);
        }
    }
    line
}

/// The escaped start of the bytes, ending in `...` if there are more than `most` characters.
pub(crate) fn clip(bytes: &[u8], most: usize) -> String {
    let kept: usize = char_lengths(bytes).take(most).sum();
    escape(&bytes[..kept]) + if kept < bytes.len() { "..." } else { "" }
}

/// The length in bytes of each character. A byte that is not UTF-8 counts as a character.
pub(crate) fn char_lengths(bytes: &[u8]) -> impl Iterator<Item = usize> {
    bytes.utf8_chunks().flat_map(|chunk| {
        let valid = chunk.valid().chars().map(char::len_utf8);
        valid.chain(chunk.invalid().iter().map(|_| 1))
    })
}

/// Whether the character leaves no mark, or changes how its surroundings are shown.
pub(crate) fn is_invisible(c: char) -> bool {
    c.is_control()
        || (c.is_whitespace() && c != ' ')
        || matches!(c,
            '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{180E}'
            | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}'
            | '\u{2800}' | '\u{3164}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{FFA0}'
            | '\u{FFF9}'..='\u{FFFB}' | '\u{E0000}'..='\u{E0FFF}')
}

/// A count with its noun: `1 row`, `2 rows`.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    match count.try_into().unwrap_or(u64::MAX) {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_what_a_terminal_would_obey_or_hide() {
        assert_eq!(escape(b"\x1b[2J\t\xff"), r"\x1b[2J\t\xff");
        assert_eq!(escape("a\u{9b}\u{202e}\u{a0}"), "a<U+009B><U+202E><U+00A0>");
        assert_eq!(escape("지뢰 *."), "지뢰 *.");
    }

    #[test]
    fn clips_between_characters() {
        assert_eq!(clip("지뢰찾기".as_bytes(), 2), "지뢰...");
        assert_eq!(clip("지뢰".as_bytes(), 2), "지뢰");
    }
}
