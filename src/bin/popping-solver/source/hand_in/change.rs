//! What takes one warning off a source.

use crate::language::Language;
use crate::source::edit::Edit;
use crate::source::syntax::{Node, Role};

/// What the text alone cannot tell.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    /// Whether the program counts on the line end that `readline` keeps and `input` drops.
    pub keeps_line_ends: bool,
    /// Whether the files that it writes are logs, which go, and not answers, which are printed.
    pub drops_written_files: bool,
}

impl Choice {
    pub const ALL: [Self; 4] = [
        Self { keeps_line_ends: false, drops_written_files: false },
        Self { keeps_line_ends: false, drops_written_files: true },
        Self { keeps_line_ends: true, drops_written_files: false },
        Self { keeps_line_ends: true, drops_written_files: true },
    ];
}

pub(super) struct Change<'a> {
    /// That of the warning.
    pub line: usize,
    /// None of them moves a line.
    pub edits: Vec<Edit>,
    /// The statements to remove.
    pub gone: Vec<Node<'a>>,
}

impl<'a> Change<'a> {
    pub fn at(node: Node) -> Self {
        Self { line: node.line(), edits: Vec::new(), gone: Vec::new() }
    }

    pub fn replace(&mut self, node: Node, text: impl Into<String>) {
        self.edits.push(Edit::replace_in_place(node, text));
    }

    /// Removes the simple statement that holds a node.
    pub fn remove(&mut self, node: Node<'a>) {
        let is_simple = |outer: &Node| {
            matches!(outer.role(), Role::Effect | Role::Declaration)
                || ["import", "package", "include"].iter().any(|word| outer.kind().contains(word))
        };
        self.gone.extend([node].into_iter().chain(node.ancestors()).find(is_simple));
    }

    /// Removes a variable, with every simple statement that names it.
    pub fn remove_variable(&mut self, name: Node<'a>) {
        uses_of(name).chain([name]).for_each(|used| self.remove(used));
    }
}

/// The other places that name a variable.
pub(super) fn uses_of<'a>(name: Node<'a>) -> impl Iterator<Item = Node<'a>> {
    let is_member = |node: &Node| matches!(node.field_name(), "attribute" | "field");
    let is_use = move |node: &Node| *node != name && node.text() == name.text() && !is_member(node);
    let home = name.inside(Role::Function).filter(|function| {
        let is_global = |line: Node| {
            line.kind() == "global_statement" && line.parts().any(|part| is_use(&part))
        };
        let is_declared =
            name.syntax().language == Language::Python || name.inside(Role::Declaration).is_some();
        is_declared && !function.descendants().any(is_global)
    });
    home.unwrap_or(name.syntax().root())
        .descendants()
        .filter(|node| node.role() == Role::Name)
        .filter(is_use)
}

/// The edits of each change. A block that they empty together keeps a statement.
pub(super) fn edits(changes: &[Change]) -> Vec<Vec<Edit>> {
    let is_gone = |node: Node| changes.iter().any(|change| change.gone.contains(&node));
    let removal = |&statement: &Node| {
        let holder = statement.parent().unwrap_or(statement);
        let is_python = statement.syntax().language == Language::Python;
        let is_body =
            matches!(holder.role(), Role::If | Role::Loop) || holder.kind() == "else_clause";
        let filler = match () {
            _ if is_python
                && holder.parts().all(is_gone)
                && holder.parts().next() == Some(statement) =>
            {
                "pass"
            }
            _ if !is_python && is_body => "{}",
            _ => "",
        };
        let mut edit = Edit::replace_in_place(statement, filler);
        if is_python && filler.is_empty() {
            let rest = &statement.syntax().text[statement.end()..];
            let after = rest
                .trim_start_matches(' ')
                .strip_prefix(';')
                .map(|after| after.trim_start_matches(' '));
            edit.bytes.end += after.map_or(0, |after| rest.len() - after.len());
        }
        edit
    };
    let of =
        |change: &Change| change.gone.iter().map(removal).chain(change.edits.clone()).collect();
    changes.iter().map(of).collect()
}
