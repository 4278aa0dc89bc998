//! Doing once a case what a slow program does once a click, such as making a table of marks.

use super::layout::{Gap, is_action};
use super::vocabulary::Vocabulary;
use crate::source::edit::Edit;
use crate::source::printing::reads_input;
use crate::source::syntax::{Node, Role, Syntax};
use crate::system::deadline::Deadline;

/// The edits that move the statement at a line to where a case's side has been read.
pub fn hoisted(syntax: &Syntax, line: usize) -> Option<Vec<Edit>> {
    let vocabulary = Vocabulary::of(syntax, Deadline::default());
    let is_there = |node: &Node| node.role() == Role::Effect && node.line() == line;
    let statement = vocabulary.actions().find(is_there).filter(|own| !reads_input(*own))?;
    let cases = vocabulary.actions().find(|node| {
        vocabulary.is_loop_of_cases(*node) && node.field("body").is_some_and(reads_input)
    })?;
    let reading =
        cases.field("body")?.parts().find(|part| is_action(*part) && reads_input(*part))?;
    let layout = &vocabulary.layout;
    let code = layout.lifted(statement.text(), statement);
    let arrival = layout.insert(Gap { beside: reading, is_after: true }, &code)?;
    Some(vec![layout.remove(&[statement])?, arrival])
}
