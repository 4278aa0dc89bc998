//! Making a function's body the body of a loop, in its author's own braces and indentation.

use std::ops::Range;

use super::flood::Flood;
use super::spelling::{Spelling, free_name};
use crate::repair::layout::Layout;
use crate::source::Language;
use crate::source::edit::{Edit, apply_to_part};
use crate::source::syntax::{Node, Role};

/// How a `return` gets to the next item of the queue.
#[derive(Clone, Copy, PartialEq)]
enum Leaving {
    /// By `continue`, or by `break` out of a loop that is the last thing in the body.
    Directly,
    /// It is inside another loop. Java then has a label, and C has `goto`.
    ByLabel,
    /// Python has neither, so the body becomes a function, and keeps its `return`.
    ByFunction,
}

/// `first_mark` is the text of a statement that is to be made once, before the loop.
pub(super) fn edits(
    flood: &Flood,
    spelling: &Spelling,
    first_mark: Option<&str>,
) -> Option<Vec<Edit>> {
    let layout = Layout::of(flood.syntax());
    let statements = Vec::from_iter(flood.body.parts());
    let indent = layout.indent(*statements.first()?);
    let unit =
        indent.strip_prefix(layout.indent(flood.function)).filter(|unit| !unit.is_empty())?;
    let is_declaration = |statement: &&Node| {
        let is_docstring = statement.parts().next().is_some_and(|part| part.role() == Role::Text);
        matches!(statement.kind(), "global_statement" | "nonlocal_statement")
            || statement.role() == Role::Effect && is_docstring
    };
    let kept_before = statements.iter().take_while(is_declaration).count();
    // The last `return` stays after the loop.
    let kept_after = usize::from(statements.last()?.role() == Role::Return);
    let moved = statements.get(kept_before..statements.len() - kept_after)?;
    let lines = whole_lines(flood, moved, kept_before == 0)?;

    let writer = Writer { flood, spelling, layout: &layout, moved, unit };
    let leaving = writer.leaving()?;
    let mark = moved.iter().find(|statement| Some(statement.text()) == first_mark);
    let mut inner = writer.inner_edits(leaving);
    inner.extend(mark.and_then(|mark| layout.remove(&[*mark])));
    // The removal of a first line begins at the end of the line before it.
    let old = apply_to_part(&flood.syntax().text, lines.start - 1..lines.end, &inner);
    let unindented = |line: &str| line.strip_prefix(indent).unwrap_or(line.trim_start()).to_owned();
    let body =
        Vec::from_iter(old.lines().skip_while(|line| line.trim().is_empty()).map(unindented));

    let mut code = spelling.declaration.clone();
    code.extend(mark.map(|mark| mark.text().to_owned()));
    code.push(spelling.push(&flood.parameter_names()));
    code.extend(writer.queue_loop(leaving, body));
    let mut edits = spelling.imports.clone();
    edits.push(Edit { bytes: lines, text: indented(&code, indent).join("\n") });
    Some(edits)
}

/// The lines of some statements, with the comments above and beside them. `None` if they share a line
/// with other code.
fn whole_lines(flood: &Flood, statements: &[Node], is_from_top: bool) -> Option<Range<usize>> {
    let text = &flood.syntax().text;
    let code = flood.syntax().code_only();
    let (first, last) = statements.first().zip(statements.last())?;
    let before = code[..first.start()].trim_end().len();
    let after_code = before + text[before..first.start()].find('\n')? + 1;
    let own_line = text[..first.start()].rfind('\n')? + 1;
    let end = text[last.end()..].find('\n').map_or(text.len(), |at| last.end() + at);
    let start = if is_from_top { after_code } else { own_line };
    code[last.end()..end].trim().is_empty().then_some(start..end)
}

fn indented(lines: &[String], indent: &str) -> Vec<String> {
    let shifted = |line: &String| match line.trim().is_empty() {
        true => String::new(),
        false => format!("{indent}{line}"),
    };
    lines.iter().map(shifted).collect()
}

struct Writer<'a> {
    flood: &'a Flood<'a>,
    spelling: &'a Spelling,
    layout: &'a Layout<'a>,
    /// The statements that go into the loop.
    moved: &'a [Node<'a>],
    /// One step of indentation.
    unit: &'a str,
}

impl Writer<'_> {
    fn returns(&self) -> impl Iterator<Item = Node<'_>> {
        self.flood.returns().filter(|node| self.moved.iter().any(|moved| moved.contains(*node)))
    }

    /// `continue` or `break`, if one of them will do.
    fn jump_for(&self, node: Node) -> Option<&'static str> {
        match self.flood.loops_around(node)[..] {
            [] => Some("continue"),
            [only] if Some(&only) == self.moved.last() && only.field("alternative").is_none() => {
                Some("break")
            }
            _ => None,
        }
    }

    fn leaving(&self) -> Option<Leaving> {
        if self.returns().all(|node| self.jump_for(node).is_some()) {
            Some(Leaving::Directly)
        } else if !self.layout.is_python {
            Some(Leaving::ByLabel)
        } else {
            // A `global` line would not reach into the new function.
            (!self.moved.iter().any(assigns_global)).then_some(Leaving::ByFunction)
        }
    }

    fn label(&self) -> String {
        free_name(self.flood, &["nextCell"])
    }

    /// Each call becomes a push, and each `return` goes on to the next item.
    fn inner_edits(&self, leaving: Leaving) -> Vec<Edit> {
        let mut edits = Vec::new();
        for &call in &self.flood.calls {
            let values = Vec::from_iter(self.flood.arguments_of(call).into_iter().map(Node::text));
            edits.push(Edit::replace(call.parent().unwrap_or(call), self.spelling.push(&values)));
        }
        if leaving == Leaving::ByFunction {
            return edits;
        }
        for node in self.returns() {
            let jump = match (self.jump_for(node), self.flood.syntax().language) {
                (Some(jump), _) => jump.to_owned(),
                (None, Language::Java) => format!("continue {}", self.label()),
                (None, _) => format!("goto {}", self.label()),
            };
            edits.push(Edit::replace(node, self.layout.statement(&jump)));
        }
        edits
    }

    fn queue_loop(&self, leaving: Leaving, mut body: Vec<String>) -> Vec<String> {
        let Spelling { has_more, pop, .. } = self.spelling;
        let mut code = Vec::new();
        match (leaving, self.flood.syntax().language) {
            (Leaving::Directly, _) => {}
            (Leaving::ByFunction, _) => {
                let head = format!(
                    "{}({})",
                    free_name(self.flood, &["visit"]),
                    self.flood.parameter_names().join(", ")
                );
                code = [vec![format!("def {head}:")], indented(&body, self.unit)].concat();
                body = vec![head];
            }
            (Leaving::ByLabel, Language::Java) => code.push(format!("{}:", self.label())),
            // C++ lets no `goto` pass a declaration, unless it leaves that one's block.
            (Leaving::ByLabel, _) => {
                let end = vec!["}".into(), format!("{}:;", self.label())];
                body = [vec!["{".into()], indented(&body, self.unit), end].concat();
            }
        }
        let inner = indented(&[pop.clone(), body].concat(), self.unit);
        if self.layout.is_python {
            return [code, vec![format!("while {has_more}:")], inner].concat();
        }
        let head = self.layout.while_head(has_more);
        let opening = match self.layout.begins_line(self.flood.body) {
            true => vec![head, "{".into()],
            false => vec![format!("{head} {{")],
        };
        [code, opening, inner, vec!["}".into()]].concat()
    }
}

fn assigns_global(statement: &Node) -> bool {
    let is_global = |name: Node| {
        let mut lines = name.syntax().nodes().filter(|node| node.kind() == "global_statement");
        lines.any(|line| line.parts().any(|part| part.text() == name.text()))
    };
    let assignments = statement.descendants().filter(|node| node.role() == Role::Assignment);
    assignments.filter_map(|assignment| assignment.field("left")).any(is_global)
}
