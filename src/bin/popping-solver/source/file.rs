//! A source file as it was saved.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use popping_solver::judge::Place;
use popping_solver::text::{escape, to_text};

use super::edit::{Edit, apply, in_order};
use super::syntax::Syntax;
use crate::language::Language;
use crate::system::console::shown;
use crate::words::errors;

const MOST_BYTES: u64 = 16 << 20;
const QUOTED_CHARS: usize = 160;

#[derive(Clone, Debug)]
pub struct Source {
    pub path: PathBuf,
    /// The file's name, as harmless text.
    pub name: String,
    pub bytes: Vec<u8>,
    encoding: &'static Encoding,
    /// Its text has LF line ends and no byte order mark.
    pub syntax: Syntax,
}

impl Source {
    /// Fifty times a usual solution. A larger text is neither mended nor taken for a program.
    pub const MOST_KIB: u64 = 128;

    pub fn read(path: &Path, language: Language) -> Result<Self> {
        // Opening a pipe would wait for a writer.
        let is_special = path.metadata().is_ok_and(|facts| !facts.is_file());
        ensure!(!is_special, "{}: {}", shown(path), errors::is_not_regular());
        let mut bytes = Vec::new();
        let file = File::open(path).with_context(|| errors::cannot_open(&shown(path)))?;
        file.take(MOST_BYTES + 1)
            .read_to_end(&mut bytes)
            .with_context(|| errors::cannot_read(&shown(path)))?;
        ensure!(bytes.len() as u64 <= MOST_BYTES, errors::source_too_large(&shown(path)));
        Ok(Self::from_bytes(path, language, bytes))
    }

    pub fn from_bytes(path: &Path, language: Language, bytes: Vec<u8>) -> Self {
        let (text, encoding) = to_text(&bytes);
        let syntax = Syntax::parse(language, text.replace("\r\n", "\n").replace('\r', "\n"));
        let name = shown(Path::new(path.file_name().unwrap_or_default()));
        Self { path: path.to_owned(), name, bytes, encoding, syntax }
    }

    pub fn language(&self) -> Language {
        self.syntax.language
    }

    pub fn text(&self) -> &str {
        &self.syntax.text
    }

    /// A line, counted from 1.
    pub fn place(&self, line: usize) -> Option<Place> {
        let text = self.text().lines().nth(line.checked_sub(1)?)?.trim().replace('\t', " ");
        let text = escape(String::from_iter(text.chars().take(QUOTED_CHARS)));
        Some(Place { file: self.name.clone(), line, text })
    }

    /// The file of this name that lies beside it, if there is one.
    pub fn beside(&self, name: &str) -> Option<Self> {
        let path = self.path.with_file_name(name);
        if path == self.path || !path.is_file() {
            return None;
        }
        Self::read(&path, self.language()).ok()
    }

    /// A copy to experiment on, in UTF-8.
    pub fn variant(&self, edits: &[Edit]) -> Self {
        Self::from_bytes(&self.path, self.language(), apply(self.text(), edits).into_bytes())
    }

    /// The file as its author would have saved it with these edits. Every other byte stays.
    pub fn edited(&self, edits: &[Edit]) -> Self {
        let offsets = self.saved_offsets();
        let saved_at = |at: usize| offsets.get(at).copied().unwrap_or(self.bytes.len());
        let mut bytes = Vec::new();
        let mut copied = 0;
        for edit in in_order(edits) {
            bytes.extend(&self.bytes[copied..saved_at(edit.bytes.start)]);
            bytes.extend(
                self.encode(&edit.text.replace('\n', self.line_end_at(saved_at(edit.bytes.end)))),
            );
            copied = saved_at(edit.bytes.end);
        }
        bytes.extend(&self.bytes[copied..]);
        Self::from_bytes(&self.path, self.language(), bytes)
    }

    /// For each byte of the text, where its character begins in the file.
    fn saved_offsets(&self) -> Vec<usize> {
        let mut decoder = self.encoding.new_decoder_without_bom_handling();
        let bom_len = Encoding::for_bom(&self.bytes).map_or(0, |(_, len)| len);
        let mut start = bom_len;
        let mut offsets = Vec::new();
        let mut follows_cr = false;
        let mut decoded = String::with_capacity(16);
        for at in bom_len..self.bytes.len() {
            decoded.clear();
            let _ = decoder.decode_to_string(&self.bytes[at..=at], &mut decoded, false);
            for (index, c) in decoded.char_indices() {
                // A second character is the byte that showed the one before it to be broken.
                let saved = if index == 0 { start } else { at };
                let len = if follows_cr && c == '\n' { 0 } else { c.len_utf8() };
                offsets.extend(std::iter::repeat_n(saved, len));
                follows_cr = c == '\r';
                start = at + 1;
            }
        }
        offsets
    }

    /// That of the line with this byte, since a file may have several kinds. The last line may have none.
    fn line_end_at(&self, saved: usize) -> &'static str {
        let first_in = |bytes: &[u8]| {
            let text = self.encoding.decode_without_bom_handling(bytes).0;
            let rest = &text[text.find(['\r', '\n'])?..];
            ["\r\n", "\r", "\n"].into_iter().find(|end| rest.starts_with(end))
        };
        first_in(&self.bytes[saved..]).or_else(|| first_in(&self.bytes)).unwrap_or("\n")
    }

    fn encode(&self, text: &str) -> Vec<u8> {
        // encoding_rs writes no UTF-16.
        if self.encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            self.encoding.encode(text).0.into_owned()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_is_saved_as_the_rest_of_the_file_was() {
        let savers: [fn(&str) -> Vec<u8>; 4] = [
            |text| text.into(),
            |text| format!("\u{FEFF}{text}").into(),
            |text| encoding_rs::EUC_KR.encode(text).0.into(),
            |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ];
        for (save, end) in savers.into_iter().zip(["\n", "\r", "\r\n", "\r\n"]) {
            let saved = |text: &str| save(&text.replace('\n', end));
            let source =
                Source::from_bytes("a.py".as_ref(), Language::Python, saved("# 지뢰\n답 = 1\n"));
            let one = source.text().find('1').unwrap();
            let edits =
                [Edit { bytes: one..one + 2, text: "2\n칸 = 3\n".into() }, Edit::insert(0, "\n")];
            assert_eq!(source.edited(&edits).bytes, saved("\n# 지뢰\n답 = 2\n칸 = 3\n"), "{end:?}");
        }
    }
}
