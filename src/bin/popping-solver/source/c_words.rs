//! The names in a C or C++ source. They are found in the text, since the tree does not reach into
//! macros.

use std::ops::Range;

use super::edit::Edit;
use super::loop_macros::is_name_part;
use super::syntax::Syntax;

pub(super) struct Word<'a> {
    pub text: &'a str,
    /// With any `std::` before it.
    pub bytes: Range<usize>,
    pub line: usize,
    pub is_member: bool,
    /// All that follows it.
    pub rest: &'a str,
}

impl Word<'_> {
    /// The word with its arguments, up to the first closing bracket.
    pub fn call(&self) -> String {
        match self.rest.split_inclusive(')').next() {
            Some(arguments) if arguments.starts_with('(') => format!("{}{arguments}", self.text),
            _ => self.text.to_owned(),
        }
    }

    pub fn replace(&self, text: &str) -> Edit {
        Edit { bytes: self.bytes.clone(), text: text.into() }
    }
}

/// Without those in `using std::name;`, which do nothing.
pub(super) fn words(syntax: &Syntax) -> Vec<Word<'_>> {
    let text = syntax.code_only();
    let mut words = Vec::new();
    let mut start = 0;
    for piece in text.split_inclusive(|c| !is_name_part(c)) {
        let end = start + piece.trim_end_matches(|c| !is_name_part(c)).len();
        let mut before = &text[..start];
        while let Some(qualifier) = before.strip_suffix("::") {
            before = qualifier.trim_end_matches(is_name_part);
        }
        let is_qualified = before.len() < start;
        if end > start && !(is_qualified && is_in_using_declaration(before)) {
            words.push(Word {
                text: &syntax.text[start..end],
                bytes: before.len()..end,
                line: syntax.line_at(start),
                is_member: before.ends_with('.')
                    || before.ends_with("->") && !before.ends_with("-->"),
                rest: syntax.text[end..].trim_start(),
            });
        }
        start += piece.len();
    }
    words
}

/// Whether only a list of names lies between the word `using` and the end of this text.
fn is_in_using_declaration(before: &str) -> bool {
    let is_of_list = |c: char| is_name_part(c) || matches!(c, ':' | ',' | ' ');
    let list = before.rsplit(|c| !is_of_list(c)).next().unwrap_or_default();
    list.trim_start().starts_with("using ")
}
