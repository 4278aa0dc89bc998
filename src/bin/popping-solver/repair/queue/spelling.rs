//! How each language writes a queue of the parameters that change. It uses nothing that the judge refuses.

use super::flood::Flood;
use crate::source::Language;
use crate::source::edit::Edit;
use crate::source::syntax::{Node, Role, Syntax};

/// A cell can come from each of its eight neighbours.
const C_CAPACITY: &str = "8 * 300 * 300";

pub(super) struct Spelling {
    pub declaration: Vec<String>,
    /// The condition of the loop.
    pub has_more: String,
    /// Takes the first item off, and gives its values to the parameters.
    pub pop: Vec<String>,
    /// What comes before the values in a push, and after them.
    around_push: [String; 2],
    /// Adds the imports or the headers that are missing.
    pub imports: Vec<Edit>,
}

impl Spelling {
    pub fn of(flood: &Flood) -> Option<Self> {
        match flood.syntax().language {
            Language::Python => Some(of_python(flood)),
            Language::Java => of_java(flood),
            Language::Cpp => of_cpp(flood).or_else(|| Some(of_c(flood))),
            Language::C => Some(of_c(flood)),
        }
    }

    pub fn push(&self, values: &[&str]) -> String {
        let [before, after] = &self.around_push;
        format!("{before}{}{after}", values.join(", "))
    }
}

/// The first of some names that the function cannot mean anything else by.
pub(super) fn free_name(flood: &Flood, names: &[&str]) -> String {
    let is_taken = |name: &str| {
        let is_use = |node: Node| node.text() == name && node.kind().ends_with("identifier");
        let is_of_other_function = |node: Node| {
            let holder = node.inside(Role::Function);
            holder.is_some_and(|holder| !holder.contains(flood.body) && holder.name() != Some(node))
                && !flood.function.contains(node)
        };
        flood.syntax().nodes().any(|node| is_use(node) && !is_of_other_function(node))
    };
    let numbered = (2..).map(|number| format!("{}{number}", names[0]));
    let mut all = names.iter().map(|&name| name.to_owned()).chain(numbered);
    all.find(|name| !is_taken(name)).unwrap_or_default()
}

/// A line after the last import or header, or else after the package or at the top.
fn import(syntax: &Syntax, line: &str) -> Edit {
    let is_import = |part: &Node| {
        ["import", "include", "package"].iter().any(|word| part.kind().contains(word))
    };
    let leading = syntax.root().parts().skip_while(|part| !is_import(part)).take_while(is_import);
    let first_function = syntax.with_role(Role::Function).next().map_or(0, Node::start);
    match leading.last().filter(|last| last.start() < first_function) {
        Some(last) => {
            let end =
                syntax.text[last.start()..].find('\n').map_or(last.end(), |at| last.start() + at);
            Edit::insert(end, format!("\n{line}"))
        }
        None => {
            Edit::insert(syntax.root().parts().next().map_or(0, Node::start), format!("{line}\n"))
        }
    }
}

fn of_python(flood: &Flood) -> Spelling {
    let syntax = flood.syntax();
    let queue = free_name(flood, &["queue", "todo"]);
    let imports_it = |part: Node| {
        let names_it = part.text().contains("deque") || part.text().contains('*');
        part.kind() == "import_from_statement" && part.text().contains("collections") && names_it
    };
    let is_imported = syntax.root().parts().any(imports_it);
    let [open, close] = if flood.parameters.len() == 1 { ["", ""] } else { ["(", ")"] };
    Spelling {
        declaration: vec![format!("{queue} = deque()")],
        has_more: queue.clone(),
        pop: vec![format!("{} = {queue}.popleft()", flood.parameter_names().join(", "))],
        around_push: [format!("{queue}.append({open}"), format!("{close})")],
        imports: Vec::from_iter(
            (!is_imported).then(|| import(syntax, "from collections import deque")),
        ),
    }
}

fn of_java(flood: &Flood) -> Option<Spelling> {
    let syntax = flood.syntax();
    let queue = free_name(flood, &["queue", "todo"]);
    let cell = free_name(flood, &["cell", "current"]);
    let (item, pop, [open, close]) = match &flood.parameters[..] {
        [only] if only.type_name != "int" => {
            (only.type_name, vec![format!("{} = {queue}.poll();", only.name)], ["", ""])
        }
        all if all.iter().all(|parameter| parameter.type_name == "int") => {
            let mut pop = vec![format!("int[] {cell} = {queue}.poll();")];
            pop.extend(
                (0..).zip(all).map(|(index, one)| format!("{} = {cell}[{index}];", one.name)),
            );
            ("int[]", pop, ["new int[] {", "}"])
        }
        _ => return None,
    };
    let is_imported = ["java.util.*", "java.util.ArrayDeque"]
        .iter()
        .any(|name| syntax.code_only().contains(name));
    Some(Spelling {
        declaration: vec![format!("ArrayDeque<{item}> {queue} = new ArrayDeque<>();")],
        has_more: format!("!{queue}.isEmpty()"),
        pop,
        around_push: [format!("{queue}.add({open}"), format!("{close});")],
        imports: Vec::from_iter(
            (!is_imported).then(|| import(syntax, "import java.util.ArrayDeque;")),
        ),
    })
}

/// `None` for a program that is C in all but its name, or that has a `queue` of its own.
fn of_cpp(flood: &Flood) -> Option<Spelling> {
    let syntax = flood.syntax();
    let code = syntax.code_only();
    let mut declared =
        syntax.nodes().filter(|node| matches!(node.field_name(), "declarator" | "name"));
    let has_own_queue = declared.any(|name| name.text() == "queue" && name.role() == Role::Name);
    if has_own_queue || !code.contains("std") {
        return None;
    }
    let std = if code.contains("using namespace std") { "" } else { "std::" };
    let queue = free_name(flood, &["todo", "cells"]);
    let (item, members, [open, close]) = match flood.parameters[..] {
        [only] => (only.type_name.to_owned(), &[""][..], ["", ""]),
        [first, second] => {
            let pair = format!("{std}pair<{}, {}>", first.type_name, second.type_name);
            (pair, &[".first", ".second"][..], ["{", "}"])
        }
        _ => return None,
    };
    let names = flood.parameter_names().into_iter().zip(members);
    let mut pop =
        Vec::from_iter(names.map(|(name, member)| format!("{name} = {queue}.front(){member};")));
    pop.push(format!("{queue}.pop();"));
    let is_included = |header: Node| {
        header.kind() == "system_lib_string"
            && matches!(header.text(), "<queue>" | "<bits/stdc++.h>")
    };
    let is_included = syntax.nodes().any(is_included);
    Some(Spelling {
        declaration: vec![format!("{std}queue<{item}> {queue};")],
        has_more: format!("!{queue}.empty()"),
        pop,
        around_push: [format!("{queue}.push({open}"), format!("{close});")],
        imports: Vec::from_iter((!is_included).then(|| import(syntax, "#include <queue>"))),
    })
}

/// An array with two indexes. It is static, since the stack has no room for it.
fn of_c(flood: &Flood) -> Spelling {
    let queue = free_name(flood, &["todo", "cells"]);
    let item = free_name(flood, &["Cell", "Item"]);
    let head = free_name(flood, &["head", "first"]);
    let tail = free_name(flood, &["tail", "last"]);
    let members = flood.parameters.iter().map(|one| format!("{} {}; ", one.type_name, one.name));
    let names = flood.parameter_names().into_iter();
    let mut pop = Vec::from_iter(names.map(|name| format!("{name} = {queue}[{head}].{name};")));
    pop.push(format!("{head}++;"));
    Spelling {
        declaration: vec![
            format!(
                "static struct {item} {{ {}}} {queue}[{C_CAPACITY}];",
                String::from_iter(members)
            ),
            format!("int {head} = 0, {tail} = 0;"),
        ],
        has_more: format!("{head} < {tail}"),
        pop,
        around_push: [format!("{queue}[{tail}++] = (struct {item}){{"), "};".into()],
        imports: Vec::new(),
    }
}
