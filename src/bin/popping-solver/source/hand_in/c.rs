//! C and C++ without their files, their pause and their Windows headers.

use super::change::{Change, Choice, uses_of};
use crate::source::c;
use crate::source::copy::is_for_console;
use crate::source::syntax::{Node, Role, Syntax};

/// What a program takes from those headers to keep its window open.
const PAUSES: [&str; 5] = ["getch", "_getch", "getche", "_getche", "Sleep"];

pub(super) fn changes(syntax: &Syntax, choice: Choice) -> Vec<Change<'_>> {
    let mut changes = Vec::from_iter(syntax.nodes().filter_map(|node| without_file(node, choice)));
    let calls = syntax.with_role(Role::Call);
    for pause in
        calls.clone().filter(|call| c::is_system_call(*call) && is_for_console(call.text()))
    {
        changes.push(removal(pause));
    }
    for (path, _) in c::windows_headers(syntax) {
        let mut change = removal(path);
        calls
            .clone()
            .filter(|call| PAUSES.contains(&call.name_text()))
            .for_each(|call| change.remove(call));
        changes.push(change);
    }
    changes
}

fn removal(node: Node<'_>) -> Change<'_> {
    let mut change = Change::at(node);
    change.remove(node);
    change
}

fn without_file(node: Node<'_>, choice: Choice) -> Option<Change<'_>> {
    let writes = c::opening(node)?.writes;
    let is_statement = node.parent()?.role() == Role::Effect;
    let mut change = Change::at(node);
    let variable = match node.role() {
        Role::Call if node.name_text() == "open" => node.owner(),
        Role::Call => node.parent().and_then(|holder| holder.field("left").or(holder.name())),
        _ => node.name(),
    };
    match node.name_text() {
        "freopen" | "freopen_s" if is_statement => change.remove(node),
        "freopen" => change.replace(node, node.arguments().last()?.text()),
        _ if writes && choice.drops_written_files => {
            change.remove_variable(variable?);
            change.remove(declaration_of(variable?)?);
        }
        "fopen" => change.replace(node, if writes { "stdout" } else { "stdin" }),
        _ => as_reference(variable?, &mut change)?,
    }
    Some(change)
}

fn declaration_of(name: Node<'_>) -> Option<Node<'_>> {
    let declared =
        [name].into_iter().chain(uses_of(name)).find(|node| node.field_name() == "declarator");
    declared?.inside(Role::Declaration)
}

/// A file stream becomes another name for `cin` or `cout`.
fn as_reference<'a>(name: Node<'a>, change: &mut Change<'a>) -> Option<()> {
    let declaration = declaration_of(name)?;
    let is_only =
        declaration.children().filter(|child| child.field_name() == "declarator").count() == 1;
    let (class, stream) = match declaration.field("type")?.name_text() {
        "ifstream" if is_only => ("istream", "cin"),
        "ofstream" if is_only => ("ostream", "cout"),
        _ => return None,
    };
    let syntax = name.syntax();
    let prefix = if syntax.text.contains("using namespace std") { "" } else { "std::" };
    // A stream that is named `cin` only hides the real one.
    if name.text() == stream && prefix.is_empty() {
        change.remove(declaration);
    } else {
        change
            .replace(declaration, format!("{prefix}{class}& {} = {prefix}{stream};", name.text()));
    }
    let is_on_it = |call: &Node| call.owner().is_some_and(|owner| owner.text() == name.text());
    for call in syntax.with_role(Role::Call).filter(is_on_it) {
        match call.name_text() {
            "close" | "open" => change.remove(call),
            "is_open" => change.replace(call.name()?, "good"),
            _ => {}
        }
    }
    if !syntax.text.contains("<iostream>") && !syntax.text.contains("stdc++.h") {
        change.replace(syntax.nodes().find(|header| header.text() == "<fstream>")?, "<iostream>");
    }
    Some(())
}
