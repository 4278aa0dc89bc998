//! The difference between two versions of a source: to show, and to save.

use std::path::Path;

use diffy::{DiffOptions, Line};

use crate::source::edit::Edit;

/// Lines that follow each other, and what takes their place.
pub struct Change {
    /// Of the first old line, or of the line that the new ones come after. Counted from 1.
    pub line: usize,
    pub old: Vec<String>,
    pub new: Vec<String>,
    /// The index of its first line in the new text.
    new_index: usize,
}

pub fn changes(old: &str, new: &str) -> Vec<Change> {
    let patch = DiffOptions::new().set_context_len(0).create_patch(old, new);
    let change = |hunk: &diffy::Hunk<str>| {
        let new_start = hunk.new_range().start();
        let new_index = if hunk.new_range().is_empty() { new_start } else { new_start - 1 };
        let mut change = Change {
            line: hunk.old_range().start().max(1),
            old: Vec::new(),
            new: Vec::new(),
            new_index,
        };
        for line in hunk.lines() {
            match *line {
                Line::Delete(text) => change.old.push(text.into()),
                Line::Insert(text) => change.new.push(text.into()),
                Line::Context(text) => {
                    change.old.push(text.into());
                    change.new.push(text.into());
                }
            }
        }
        change
    };
    patch.hunks().iter().map(change).collect()
}

/// For each change, the edit to the new text that takes it back.
pub(super) fn undoings(old: &str, new: &str) -> Vec<Edit> {
    let undoing = |change: Change| {
        let start: usize = new.split_inclusive('\n').take(change.new_index).map(str::len).sum();
        Edit { bytes: start..start + change.new.concat().len(), text: change.old.concat() }
    };
    changes(old, new).into_iter().map(undoing).collect()
}

/// A unified diff of the bytes as they are saved, for `patch -p1` or `git apply` in the current
/// folder. A file outside that goes by its name alone.
pub fn unified(path: &Path, old: &[u8], new: &[u8]) -> Vec<u8> {
    let here = std::env::current_dir().unwrap_or_default();
    let relative = path.strip_prefix(here).unwrap_or(path);
    let parts = Vec::from_iter(relative.iter().filter(|part| *part != "."));
    let is_inside = relative.is_relative() && !parts.contains(&"..".as_ref());
    let parts = parts[if is_inside { 0 } else { parts.len().saturating_sub(1) }..].iter();
    let name = Vec::from_iter(parts.map(|part| part.as_encoded_bytes())).join(&b'/');
    // Both tools read a quoted name with C's escapes, in which any byte can be written.
    let is_plain = name.iter().all(|&byte| byte.is_ascii_graphic() && !b"\"\\".contains(&byte));
    let spelled = |&byte: &u8| {
        if byte.is_ascii_alphanumeric() || b"/._-".contains(&byte) || is_plain {
            char::from(byte).to_string()
        } else {
            format!("\\{byte:03o}")
        }
    };
    let name = String::from_iter(name.iter().map(spelled));
    let quote = if is_plain { "" } else { "\"" };

    let patch = diffy::create_patch_bytes(old, new).to_bytes();
    let hunks = patch.splitn(3, |&byte| byte == b'\n').nth(2).unwrap_or_default();
    [format!("--- {quote}a/{name}{quote}\n+++ {quote}b/{name}{quote}\n").as_bytes(), hunks].concat()
}
