//! The copy of a source that the judge would take: without its package, its files, `sys`, its pause and
//! its Windows headers, and with the class `Solution`. Nothing else changes.
//!
//! A copy is a guess until it has been run.

mod c;
mod change;
mod java;
mod python;
#[cfg(test)]
mod tests;

use popping_solver::judge::Warning;
use popping_solver::text::escape;

use self::change::{Change, Choice};
use super::edit::{Edit, apply};
use super::file::Source;
use crate::language::Language;

pub struct Copy {
    /// In UTF-8.
    pub source: Source,
    /// For the line of a warning that it takes off: each line that changes for that, with its new text.
    pub changed_lines: Vec<(usize, Vec<(usize, String)>)>,
}

/// The copies that might do, the plainest first. Code that has no warning is left alone, since `#if`
/// may leave it out.
pub fn copies(source: &Source, warnings: &[Warning]) -> Vec<Copy> {
    let mut copies: Vec<Copy> = Vec::new();
    for choice in Choice::ALL {
        let mut changes = match source.language() {
            Language::Python => python::changes(&source.syntax, choice),
            Language::Java => java::changes(&source.syntax, choice),
            Language::C | Language::Cpp => c::changes(&source.syntax, choice),
        };
        changes.retain(|change| warnings.iter().any(|warning| warning.line == Some(change.line)));
        let copy = with_changes(source, &changes);
        if copies.iter().all(|other| other.source.text() != copy.source.text()) {
            copies.push(copy);
        }
    }
    copies
}

fn with_changes(source: &Source, changes: &[Change]) -> Copy {
    let edits = change::edits(changes);
    // No edit moves a line.
    let whole = source.variant(&edits.concat());
    let lines = || source.text().lines().zip(whole.text().lines());
    let is_left_out = |&(old, new): &(&str, &str)| new != old && new.trim().is_empty();
    let kept =
        source.text().split('\n').zip(whole.text().split('\n')).filter(|pair| !is_left_out(pair));
    let text = Vec::from_iter(kept.map(|(_, new)| new)).join("\n");
    let plain = Source::from_bytes(&source.path, source.language(), text.into());

    let helper = python::helper(&plain.syntax, &source.syntax);
    let left = whole.warnings();
    let mut warned = Vec::from_iter(changes.iter().map(|change| change.line));
    warned
        .retain(|&line| helper.is_none() && left.iter().all(|warning| warning.line != Some(line)));
    let changed_for = |line: usize| {
        let own = changes.iter().zip(&edits).filter(|(change, _)| change.line == line);
        let alone =
            apply(source.text(), &Vec::<Edit>::from_iter(own.flat_map(|(_, edits)| edits.clone())));
        let changed =
            (1..).zip(lines()).zip(alone.lines()).filter(|((_, (old, _)), alone)| old != alone);
        (
            line,
            changed
                .map(|((number, (_, new)), _)| (number, escape(new.trim().replace('\t', " "))))
                .collect(),
        )
    };
    Copy {
        changed_lines: warned.into_iter().map(changed_for).collect(),
        source: plain.variant(helper.as_slice()),
    }
}
