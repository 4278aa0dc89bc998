//! Counters in a copy of a source: how often each line runs, and how long it takes.
//!
//! A probe is a call with a number. Its run-time half, which each toolchain has, counts the calls and
//! stops a program that has made too many. No probe moves a line.

use super::edit::Edit;
use super::syntax::{Node, Role, Syntax};
use crate::language::Language;

#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// Each turn of a loop and each call, which is enough to stop any program.
    Loops,
    /// Every statement too.
    Statements,
}

#[derive(Default)]
pub struct Probes<'a> {
    pub edits: Vec<Edit>,
    /// What each number stands for.
    pub sites: Vec<Site<'a>>,
}

#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub node: Node<'a>,
    /// Whether it counts the turns of a loop, rather than how often a statement is reached.
    pub is_turn: bool,
}

impl<'a> Probes<'a> {
    pub fn of(syntax: &'a Syntax, reach: Reach) -> Self {
        let mut probes = Self::default();
        let mut closings = Vec::new();
        for node in syntax.nodes() {
            match syntax.language {
                Language::Python => probes.add_to_python(node, reach, &mut closings),
                _ => probes.add_in_braces(node, reach, &mut closings),
            }
        }
        // Where they meet, the inner one closes first, and before the next opens.
        closings.reverse();
        probes.edits.splice(..0, closings);
        probes
    }

    fn number(&mut self, node: Node<'a>, is_turn: bool) -> usize {
        self.sites.push(Site { node, is_turn });
        self.sites.len() - 1
    }

    fn call(&mut self, node: Node<'a>, is_turn: bool) -> String {
        let function = match node.syntax().language {
            Language::Java => "popping.Probe.at",
            Language::Python => "_popping_at",
            Language::C | Language::Cpp => "popping_at",
        };
        format!("{function}({})", self.number(node, is_turn))
    }

    fn add_in_braces(&mut self, node: Node<'a>, reach: Reach, closings: &mut Vec<Edit>) {
        if let Some(system) =
            node.owner().filter(|owner| owner.text() == "System" && node.name_text() == "exit")
        {
            self.edits.push(Edit::replace(system, "popping.Probe"));
        }
        if !node.is_statement() {
            return;
        }
        let Some(parent) = node.parent() else { return };
        // Beside what did not parse, such as a loop that a macro hides, statements may be none.
        let is_sound = !parent.parts().any(|sibling| {
            sibling.has_error() && sibling.role() != Role::Loop && sibling.role() != Role::If
        });
        let is_constant = node
            .inside(Role::Function)
            .is_some_and(|function| function.text().starts_with("constexpr"));
        let is_label = matches!(node.kind(), "case_statement" | "explicit_constructor_invocation");
        if !is_sound || is_constant || is_label {
            return;
        }
        let mut calls = String::new();
        if parent.role() == Role::Loop {
            calls += &(self.call(parent, true) + "; ");
        }
        let begins_function = parent.parts().next() == Some(node)
            && parent
                .parent()
                .is_some_and(|outer| matches!(outer.role(), Role::Function | Role::Lambda));
        if node.role() != Role::Block && (reach == Reach::Statements || begins_function) {
            calls += &(self.call(node, false) + "; ");
        }
        if calls.is_empty() {
            return;
        }
        if parent.role() != Role::Block && node.role() != Role::Declaration {
            calls.insert_str(0, "{ ");
            closings.push(Edit::insert(node.end(), " }"));
        }
        self.edits.push(Edit::insert(node.start(), calls));
    }

    fn add_to_python(&mut self, node: Node<'a>, reach: Reach, closings: &mut Vec<Edit>) {
        let is_all = reach == Reach::Statements;
        let is_in_string = node.inside(Role::Text).is_some();
        let (opening, wrapped, closing) =
            match (node.kind(), node.field("condition"), node.field("right")) {
                ("for_statement" | "for_in_clause", _, Some(items)) if !is_in_string => {
                    (format!("_popping_each({}, (", self.number(node, true)), items, "))")
                }
                ("while_statement", Some(test), _) => (self.call(node, true) + " and (", test, ")"),
                ("if_statement" | "elif_clause", Some(test), _) if is_all => {
                    (self.call(node, false) + " and (", test, ")")
                }
                _ if is_all && node.is_statement() && is_simple(node) => {
                    (self.call(node, false) + "; ", node, "")
                }
                _ => return,
            };
        // `while(x):` has no space to part the keyword from our name.
        let space = if wrapped == node { "" } else { " " };
        self.edits.push(Edit::insert(wrapped.start(), format!("{space}{opening}")));
        closings.push(Edit::insert(wrapped.end(), closing));
    }
}

/// Whether a Python statement may follow a semicolon, and does anything.
fn is_simple(statement: Node) -> bool {
    let is_docstring =
        statement.parts().all(|part| part.role() == Role::Text) && statement.role() == Role::Effect;
    matches!(statement.role(), Role::Effect | Role::Return | Role::Jump) && !is_docstring
}
