//! Changes to a text.

use std::ops::Range;

use super::syntax::Node;

/// Some bytes of the text, and what to put in their place.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    pub bytes: Range<usize>,
    pub text: String,
}

impl Edit {
    pub fn replace(node: Node, text: impl Into<String>) -> Self {
        Self { bytes: node.bytes(), text: text.into() }
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self { bytes: at..at, text: text.into() }
    }

    /// Like [`Self::replace`], but what follows stays on its line.
    pub fn replace_in_place(node: Node, text: impl Into<String>) -> Self {
        let lines = node.text().split_inclusive('\n').filter(|line| line.ends_with('\n'));
        // A line of a macro ends in a backslash.
        let ends = lines.map(|line| if line.ends_with("\\\n") { "\\\n" } else { "\n" });
        Self::replace(node, text.into() + &String::from_iter(ends))
    }
}

/// The edits from left to right. One that lies inside another is dropped, and insertions at one
/// place keep their order.
pub fn in_order(edits: &[Edit]) -> Vec<&Edit> {
    let mut sorted = Vec::from_iter(edits);
    sorted.sort_by_key(|edit| {
        (edit.bytes.start, !edit.bytes.is_empty(), std::cmp::Reverse(edit.bytes.end))
    });
    let mut reached = 0;
    sorted.retain(|edit| {
        let is_clear = edit.bytes.start >= reached;
        reached = reached.max(if is_clear { edit.bytes.end } else { 0 });
        is_clear
    });
    sorted
}

/// The text of a node, with edits that lie inside it.
pub fn apply_within(node: Node, edits: &[Edit]) -> String {
    apply_to_part(&node.syntax().text, node.bytes(), edits)
}

/// A part of a text, with edits that lie inside it.
pub fn apply_to_part(text: &str, part: Range<usize>, edits: &[Edit]) -> String {
    let moved = |edit: &Edit| Edit {
        bytes: edit.bytes.start - part.start..edit.bytes.end - part.start,
        text: edit.text.clone(),
    };
    apply(&text[part.clone()], &Vec::from_iter(edits.iter().map(moved)))
}

pub fn apply(text: &str, edits: &[Edit]) -> String {
    let mut edited = String::new();
    let mut copied = 0;
    for edit in in_order(edits) {
        edited += text.get(copied..edit.bytes.start).unwrap_or_default();
        edited += &edit.text;
        copied = edit.bytes.end;
    }
    edited + text.get(copied..).unwrap_or_default()
}
