//! The difference between two versions of a source: to show, and to save.

use std::path::{self, Component, Path, PathBuf};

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
    let mut changes = Vec::from_iter(patch.hunks().iter().map(change));
    let new_lines = Vec::from_iter(new.split_inclusive('\n'));
    let mut unchanged_from = 0;
    for change in &mut changes {
        let before = new_lines.get(unchanged_from..change.new_index).unwrap_or_default();
        change.slide_to_statement(before);
        unchanged_from = change.new_index + change.new.len();
    }
    changes
}

impl Change {
    /// Whether nothing comes before it. New lines then go before line 1, and not after it.
    pub fn is_at_top(&self) -> bool {
        self.new_index == 0
    }

    /// A loop that is added or removed beside one with the same head can be shown from any of the
    /// head's lines. It reads best from the one that is least indented.
    fn slide_to_statement(&mut self, before: &[&str]) {
        let lines = match (self.old.is_empty(), self.new.is_empty()) {
            (true, false) => &mut self.new,
            (false, true) => &mut self.old,
            _ => return,
        };
        let from_end = || lines.iter().rev();
        let room = before.iter().rev().zip(from_end()).take_while(|(a, b)| *a == b).count();
        let firsts = lines.iter().take(1).chain(from_end().take(room.min(self.line - 1)));
        let indent = |line: &str| line.find(|c: char| !c.is_whitespace()).unwrap_or(usize::MAX);
        let best = firsts.enumerate().min_by_key(|(_, line)| indent(line));
        let steps = best.map_or(0, |(steps, _)| steps);
        lines.rotate_right(steps);
        self.line -= steps;
        self.new_index -= steps;
    }
}

/// The line of the old text that a line of the new one is, or has taken the place of.
pub fn old_line(old: &str, new: &str, line: usize) -> usize {
    let mut shifted = line;
    for change in changes(old, new).iter().take_while(|change| change.new_index < line) {
        if line <= change.new_index + change.new.len() {
            return change.line;
        }
        shifted = shifted + change.old.len() - change.new.len();
    }
    shifted
}

/// For each change, the edit to the new text that takes it back.
pub(super) fn undoings(old: &str, new: &str) -> Vec<Edit> {
    let undoing = |change: Change| {
        let start: usize = new.split_inclusive('\n').take(change.new_index).map(str::len).sum();
        Edit { bytes: start..start + change.new.concat().len(), text: change.old.concat() }
    };
    changes(old, new).into_iter().map(undoing).collect()
}

/// A unified diff of a file's bytes as they are saved.
///
/// A file under the current folder is named from there. Any other is named by its whole path, so
/// that the diff cannot be applied to another file of its name by mistake.
pub struct Unified {
    pub bytes: Vec<u8>,
    /// The file itself, behind any link: from the current folder if it lies under that.
    pub file: PathBuf,
}

impl Unified {
    pub fn of(source: &Path, old: &[u8], new: &[u8]) -> Self {
        let file = real_path(source);
        let file = file.strip_prefix(real_path(".".as_ref())).map_or(file.clone(), Path::to_owned);
        Self { bytes: unified(&names_in(&file).join(&b'/'), old, new), file }
    }

    /// The parts of the diff's path that come before the file's name.
    pub fn depth(&self) -> usize {
        names_in(&self.file).len()
    }
}

/// Neither git nor `patch` follows a link. On Windows, neither takes a canonical path.
fn real_path(path: &Path) -> PathBuf {
    let real = if cfg!(windows) { path::absolute(path) } else { path.canonicalize() };
    real.unwrap_or_else(|_| path.to_owned())
}

fn names_in(path: &Path) -> Vec<&[u8]> {
    let names = path.components().filter(|part| matches!(part, Component::Normal(_)));
    names.map(|name| name.as_os_str().as_encoded_bytes()).collect()
}

fn unified(name: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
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
