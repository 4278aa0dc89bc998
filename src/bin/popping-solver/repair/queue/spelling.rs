//! How each language writes a queue of the parameters that change. It uses nothing that the judge refuses.

use super::flood::{Flood, Parameter};
use crate::repair::layout::Layout;
use crate::source::edit::Edit;
use crate::source::syntax::{Node, Role, Syntax};
use crate::source::{Language, python};

pub(super) struct Spelling {
    pub declaration: Vec<String>,
    /// The condition of the loop.
    pub has_more: String,
    /// Takes the first item off, and gives its values to the parameters.
    pub pop: Vec<String>,
    /// The function that adds an item.
    push: String,
    /// What makes one item of several values: the text before them, and after them.
    around_values: [&'static str; 2],
    /// Adds what is missing outside the body: imports, headers and helpers.
    pub elsewhere: Vec<Edit>,
}

impl Spelling {
    /// The most usual first. Every one of them grows as it needs to.
    pub fn all(flood: &Flood) -> Vec<Self> {
        match flood.syntax().language {
            Language::Python => vec![of_python(flood)],
            Language::Java => Vec::from_iter(of_java(flood)),
            Language::Cpp if !has_name_of_library(flood.syntax()) => vec![of_cpp(flood)],
            Language::Cpp => of_c(flood).into_iter().chain([of_cpp(flood)]).collect(),
            Language::C => Vec::from_iter(of_c(flood)),
        }
    }

    /// What stands before so many values in a push, and after them.
    pub fn around_push(&self, values: usize) -> [String; 2] {
        let [open, close] = if values == 1 { ["", ""] } else { self.around_values };
        [format!("{}({open}", self.push), format!("{close})")]
    }
}

/// Whether a global of its own would clash with what `<queue>` brings along.
fn has_name_of_library(syntax: &Syntax) -> bool {
    let is_declared = |name: &Node| {
        matches!(name.field_name(), "declarator" | "name")
            && name.parent().is_some_and(|holder| {
                !matches!(holder.kind(), "template_type" | "qualified_identifier")
            })
            && name.inside(Role::Function).is_none()
    };
    let mut globals = syntax.nodes().filter(is_declared);
    syntax.code_only().contains("using namespace std")
        && globals.any(|name| matches!(name.text(), "queue" | "deque" | "vector" | "pair"))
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
        None => python::line_at_top(syntax, line),
    }
}

fn of_python(flood: &Flood) -> Spelling {
    let syntax = flood.syntax();
    let queue = free_name(flood, &["queue", "todo"]);
    let imports_it = |part: Node| {
        let names_it = part.parts().skip(1).any(|name| matches!(name.text(), "deque" | "*"));
        part.kind() == "import_from_statement" && part.text().contains("collections") && names_it
    };
    let is_own = |name: Node| {
        let is_in_import = name.ancestors().any(|outer| outer.kind().contains("import"));
        name.text() == "deque" && matches!(name.field_name(), "left" | "name") && !is_in_import
    };
    let (class, needed) = match syntax.nodes().any(is_own) {
        true => ("collections.deque", Some("import collections")),
        false => (
            "deque",
            (!syntax.root().parts().any(imports_it)).then_some("from collections import deque"),
        ),
    };
    Spelling {
        declaration: vec![format!("{queue} = {class}()")],
        has_more: queue.clone(),
        pop: vec![format!("{} = {queue}.popleft()", flood.parameter_names().join(", "))],
        push: format!("{queue}.append"),
        around_values: ["(", ")"],
        elsewhere: Vec::from_iter(needed.map(|line| import(syntax, line))),
    }
}

fn of_java(flood: &Flood) -> Option<Spelling> {
    let syntax = flood.syntax();
    let queue = free_name(flood, &["queue", "todo"]);
    let cell = free_name(flood, &["cell", "current"]);
    let (item, pop) = match &flood.parameters[..] {
        [only] => {
            let item = if only.type_name == "int" { "Integer" } else { only.type_name };
            (item, vec![format!("{} = {queue}.poll();", only.name)])
        }
        all if all.iter().all(|parameter| parameter.type_name == "int") => {
            let mut pop = vec![format!("int[] {cell} = {queue}.poll();")];
            pop.extend(
                (0..).zip(all).map(|(index, one)| format!("{} = {cell}[{index}];", one.name)),
            );
            ("int[]", pop)
        }
        _ => return None,
    };
    let code = syntax.code_only();
    let is_imported =
        ["java.util.*", "java.util.ArrayDeque"].iter().any(|name| code.contains(name));
    let mut elsewhere =
        Vec::from_iter((!is_imported).then(|| import(syntax, "import java.util.ArrayDeque;")));
    // The parameters now get new values, so they cannot stay final.
    for Parameter { declaration, .. } in &flood.parameters {
        let is_final = declaration.text().starts_with("final ");
        let written = declaration.field("type").filter(|_| is_final);
        elsewhere.extend(written.map(|written| Edit {
            bytes: declaration.start()..written.start(),
            text: String::new(),
        }));
    }
    Some(Spelling {
        declaration: vec![format!("ArrayDeque<{item}> {queue} = new ArrayDeque<>();")],
        has_more: format!("!{queue}.isEmpty()"),
        pop,
        push: format!("{queue}.add"),
        around_values: ["new int[] {", "}"],
        elsewhere,
    })
}

/// A constant or a reference cannot take the next cell, so a variable of the same name hides it.
fn taken(parameter: &Parameter, value: &str) -> String {
    let written = parameter.declaration.text();
    let is_fixed = written.contains('&') || written.split_whitespace().any(|word| word == "const");
    let assignment = format!("{} = {value};", parameter.name);
    if is_fixed { format!("{} {assignment}", parameter.type_name) } else { assignment }
}

fn structure(flood: &Flood, name: &str) -> String {
    let members = flood.parameters.iter().map(|one| format!("{} {}; ", one.type_name, one.name));
    format!("struct {name} {{ {}}};", String::from_iter(members))
}

fn missing_header(syntax: &Syntax, header: &str, others: &[&str]) -> Option<Edit> {
    let is_there = |name: &&str| syntax.nodes().any(|node| node.text() == *name);
    let is_included = [header, "<bits/stdc++.h>"].iter().chain(others).any(is_there);
    (!is_included).then(|| import(syntax, &format!("#include {header}")))
}

fn of_cpp(flood: &Flood) -> Spelling {
    let syntax = flood.syntax();
    let std = if syntax.code_only().contains("using namespace std") { "" } else { "std::" };
    let queue = free_name(flood, &["todo", "cells"]);
    let mut declaration = Vec::new();
    let (item, members) = match flood.parameters[..] {
        [only] => (only.type_name.to_owned(), vec![String::new()]),
        [first, second] => {
            let pair = format!("{std}pair<{}, {}>", first.type_name, second.type_name);
            (pair, vec![".first".into(), ".second".into()])
        }
        _ => {
            let item = free_name(flood, &["Cell", "Item"]);
            declaration.push(structure(flood, &item));
            (item, flood.parameters.iter().map(|one| format!(".{}", one.name)).collect())
        }
    };
    declaration.push(format!("{std}queue<{item}> {queue};"));
    let values = flood.parameters.iter().zip(members);
    let mut pop =
        Vec::from_iter(values.map(|(one, member)| taken(one, &format!("{queue}.front(){member}"))));
    pop.push(format!("{queue}.pop();"));
    Spelling {
        declaration,
        has_more: format!("!{queue}.empty()"),
        pop,
        push: format!("{queue}.push"),
        around_values: ["{", "}"],
        elsewhere: Vec::from_iter(missing_header(syntax, "<queue>", &[])),
    }
}

/// An array that doubles when it is full. `None` where there is no place for its helper.
fn of_c(flood: &Flood) -> Option<Spelling> {
    let syntax = flood.syntax();
    let layout = Layout::of(syntax);
    let [queue, item, head, tail, room, push] = [
        ["todo", "cells"],
        ["Cell", "Item"],
        ["head", "first"],
        ["tail", "last"],
        ["room", "capacity"],
        ["push", "enqueue"],
    ]
    .map(|names| free_name(flood, &names));
    let typed = Vec::from_iter(
        flood.parameters.iter().map(|one| format!("{} {}", one.type_name, one.name)),
    );
    let cast =
        if syntax.language == Language::Cpp { format!("(struct {item} *)") } else { String::new() };
    let helper = format!(
        "

{structure}
static struct {item} *{queue};
static int {head}, {tail}, {room};

static void {push}({typed}) {{
\tif ({tail} == {room}) {{
\t\t{room} = 2 * {room} + 1;
\t\t{queue} = {cast}realloc({queue}, {room} * sizeof *{queue});
\t}}
\t{queue}[{tail}++] = (struct {item}){{{names}}};
}}
",
        structure = structure(flood, &item),
        typed = typed.join(", "),
        names = flood.parameter_names().join(", "),
    );
    let previous = syntax.root().parts().take_while(|part| *part != flood.function).last();
    let after = previous.filter(|_| flood.function.parent() == Some(syntax.root()))?;
    let at = layout.line_end(after.start() + after.text().trim_end().len());
    let mut elsewhere = Vec::from_iter(missing_header(syntax, "<stdlib.h>", &["<cstdlib>"]));
    let has_gap = syntax.text[at..].starts_with("\n\n");
    let helper = if has_gap { helper.trim_end() } else { &helper };
    elsewhere.push(Edit::insert(at, helper.replace('\t', layout.unit)));

    let value = |one: &Parameter| taken(one, &format!("{queue}[{head}].{}", one.name));
    let mut pop = Vec::from_iter(flood.parameters.iter().map(value));
    pop.push(format!("{head}++;"));
    Some(Spelling {
        declaration: vec![format!("{head} = {tail} = 0;")],
        has_more: format!("{head} < {tail}"),
        pop,
        push,
        around_values: ["", ""],
        elsewhere,
    })
}
