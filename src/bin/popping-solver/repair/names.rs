//! A program's variables: what sort of thing each is, and where it can be used.

use std::collections::HashMap;

use crate::source::syntax::{Node, Role, Syntax};
use crate::source::{Language, scope};

/// Two variables of one sort can stand for each other.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sort<'a> {
    /// The most indexes that it is used with.
    pub depth: usize,
    /// Whether a member or a method is taken from it.
    pub has_members: bool,
    /// As it is declared. Python has none, and all whole numbers are `int`.
    pub type_name: &'a str,
}

impl Sort<'_> {
    pub fn is_number(self) -> bool {
        self.depth == 0 && !self.has_members && matches!(self.type_name, "" | "int")
    }
}

pub struct Names<'a> {
    syntax: &'a Syntax,
    sorts: HashMap<&'a str, Sort<'a>>,
    /// Macros, and the variables that a Python function sees although it does not bind them.
    everywhere: Vec<&'a str>,
}

/// The array and the index of `a[i]`, or of Java's `a.charAt(i)`.
pub fn indexing(node: Node) -> Option<(Node, Node)> {
    if node.role() == Role::Call && node.name_text() == "charAt" {
        return node.owner().zip(node.arguments().first().copied());
    }
    if node.role() != Role::Index {
        return None;
    }
    let index = node.parts().last()?;
    let index =
        if index.kind() == "subscript_argument_list" { index.parts().next()? } else { index };
    Some((node.parts().next()?, index))
}

/// Whether a name stands for a variable's value or place, and does not introduce or label anything.
pub fn is_use(name: Node) -> bool {
    let is_label =
        matches!(name.field_name(), "name" | "function" | "field" | "attribute" | "declarator");
    let is_introduced = |outer: Node| {
        outer.kind().contains("import")
            || outer.kind().ends_with("parameters")
            || matches!(
                outer.kind(),
                "global_statement" | "using_declaration" | "package_declaration"
            )
    };
    name.role() == Role::Name
        && !is_label
        && !name.ancestors().any(is_introduced)
        && !is_loop_target(name)
}

fn is_loop_target(name: Node) -> bool {
    let is_target = |node: Node| {
        node.field_name() == "left"
            && node.parent().is_some_and(|parent| parent.kind().starts_with("for_"))
    };
    is_target(name) || name.ancestors().any(is_target)
}

impl<'a> Names<'a> {
    pub fn of(syntax: &'a Syntax) -> Self {
        let mut sorts = HashMap::<&str, Sort>::new();
        let mut everywhere = Vec::new();
        for node in syntax.nodes() {
            if syntax.language == Language::Python {
                let names = scope::bound_by(node).into_iter().map(Node::text);
                let is_global =
                    node.role() == Role::Effect && node.inside(Role::Function).is_none();
                if is_global {
                    everywhere.extend(names.clone());
                }
                sorts.extend(names.map(|name| (name, Sort::default())));
            }
            if node.kind() == "global_statement" {
                everywhere.extend(node.parts().map(Node::text));
            } else if node.kind() == "preproc_def" {
                everywhere.push(node.name_text());
                sorts.insert(node.name_text(), Sort { type_name: "int", ..Sort::default() });
            }
            for variable in scope::declared_by(node)
                .into_iter()
                .filter(|variable| variable.declarator.kind() != "function_declarator")
            {
                let type_name = match variable.type_name() {
                    "long" | "long long" | "short" | "unsigned" | "size_t" | "auto" | "var" => {
                        "int"
                    }
                    other => other,
                };
                sorts.entry(variable.name.text()).or_insert(Sort { type_name, ..Sort::default() });
            }
        }
        for name in syntax.with_role(Role::Name).filter(|name| is_use(*name)) {
            let Some(sort) = sorts.get_mut(name.text()) else { continue };
            let indexed = |inner: &Node<'a>| {
                inner
                    .parent()
                    .filter(|outer| indexing(*outer).is_some_and(|(array, _)| array == *inner))
            };
            sort.depth = sort.depth.max(std::iter::successors(Some(name), indexed).count() - 1);
            let is_iterated = name.field_name() == "right"
                && name.parent().is_some_and(|outer| outer.kind().starts_with("for_"));
            sort.has_members |=
                is_iterated || name.ancestors().take(2).any(|outer| outer.owner() == Some(name));
        }
        // `a.length` does not make one array unlike another.
        sorts.values_mut().for_each(|sort| sort.has_members &= sort.depth == 0);
        Self { syntax, sorts, everywhere }
    }

    /// `None` for what is no variable of the program's.
    pub fn sort(&self, name: &str) -> Option<Sort<'a>> {
        self.sorts.get(name).copied()
    }

    /// The variables that some code needs from around it.
    pub fn needed_by(&self, code: Node<'a>) -> Vec<&'a str> {
        let is_python = self.syntax.language == Language::Python;
        let own = |node: Node<'a>| match is_python {
            true if node.kind().starts_with("for_")
                || node.role() == Role::Effect && node != code =>
            {
                scope::bound_by(node)
            }
            true => Vec::new(),
            false => scope::declared_by(node).iter().map(|variable| variable.name).collect(),
        };
        let own = Vec::from_iter(code.descendants().flat_map(own).map(Node::text));
        let used = code.descendants().filter(|node| is_use(*node)).map(Node::text);
        used.filter(|name| self.sorts.contains_key(name) && !own.contains(name)).collect()
    }

    /// The variables that make sense at an offset inside a node, the nearest first.
    pub fn visible_in(&self, node: Node<'a>, at: usize) -> Vec<&'a str> {
        let mut visible = scope::names_visible_in(node, at);
        let is_top_level =
            self.syntax.language == Language::Python && node.inside(Role::Function).is_none();
        if !is_top_level {
            visible.extend(&self.everywhere);
        }
        let mut seen = std::collections::HashSet::new();
        visible.retain(|name| self.sorts.contains_key(name) && seen.insert(*name));
        visible
    }
}
