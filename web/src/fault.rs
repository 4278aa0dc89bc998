//! A fault of the input, in the parts that the page sets differently.

use popping_solver::ReadError;
use popping_solver::words::{Lang, Words};
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

pub fn render(error: &ReadError, lang: Lang) -> Value {
    let (line, column) = match error {
        ReadError::Syntax(fault) => (fault.line(), fault.column()),
        _ => (1, 1),
    };
    let text = error.words(lang);
    let lines = Vec::from_iter(text.lines());
    let (excerpt, hints) = match lines[..] {
        [_, quoted, caret, ref hints @ ..] if caret.ends_with('^') => {
            (Some(split_at_caret(quoted, caret)), hints)
        }
        _ => (None, lines.get(1..).unwrap_or_default()),
    };
    json!({ "cause": lines.first(), "excerpt": excerpt, "hints": hints.join("\n"), "line": line, "column": column })
}

fn split_at_caret<'a>(quoted: &'a str, caret: &str) -> [&'a str; 2] {
    let mut starts = quoted.char_indices().map(|(start, _)| start);
    let at = starts.find(|&start| quoted[..start].width() + 1 >= caret.len());
    let (before, after) = quoted.split_at(at.unwrap_or(quoted.len()));
    [before.trim_start(), after]
}
