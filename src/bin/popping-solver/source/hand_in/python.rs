//! Python without `sys`, `open` and its pause. Only `input()` and `print()` are left to it.

use popping_solver::judge::Concern;

use super::change::{Change, Choice, uses_of};
use crate::language::Language;
use crate::source::copy::is_for_console;
use crate::source::edit::Edit;
use crate::source::python::{self, IMPORT_SYS};
use crate::source::syntax::{Node, Role, Syntax};

const ALL_LINES: &str = "read_all_lines()";
/// It keeps the real `input`, since a program may give that name to something else.
const HELPER: &str = "def read_all_lines(read=input):
    lines = []
    try:
        while True:
            lines.append(read() + '\\n')
    except EOFError:
        return lines
";
/// What `from sys import *` brings that we can replace.
const MEMBERS: [&str; 5] = ["stdin", "stdout", "stderr", "maxsize", "setrecursionlimit"];

#[derive(Clone, Copy, PartialEq)]
enum Stream {
    Input,
    /// Its `buffer`, which gives bytes.
    InputBytes,
    Output,
    /// All that writes to it goes.
    Log,
}

pub(super) fn changes(syntax: &Syntax, choice: Choice) -> Vec<Change<'_>> {
    let imports = python::imported_modules(syntax).filter(|module| module.text() == "sys");
    let mut changes = Vec::from_iter(imports.filter_map(|module| without_sys(module, choice)));
    changes
        .extend(python::mentions_of_sys(syntax).into_iter().map(|at| without_mention(syntax, at)));
    for call in syntax.with_role(Role::Call) {
        let mut change = Change::at(call);
        let writes = call
            .arguments()
            .iter()
            .skip(1)
            .any(|mode| mode.text().contains(['w', 'a']) && mode.role() == Role::Text);
        let stream = match python::file_use(call) {
            Some(Concern::WritesFile) if choice.drops_written_files => Some(Stream::Log),
            Some(Concern::WritesFile) => Some(Stream::Output),
            Some(Concern::UsesOpen) if writes => Some(Stream::Output),
            concern => concern.map(|_| Stream::Input),
        };
        match (stream, call.name_text()) {
            (Some(_), "read_text") => change.replace(call, format!("''.join({ALL_LINES})")),
            (Some(stream), _) => replace_stream(call, stream, choice, &mut change),
            (None, "system") if is_for_console(&call.text().replace('\'', "\"")) => {
                change.remove(call)
            }
            (None, _) => continue,
        }
        changes.push(change);
    }
    changes
}

/// The edit that gives a copy the function which its changes call, if they do.
pub(super) fn helper(copy: &Syntax, original: &Syntax) -> Option<Edit> {
    let is_needed = copy.text.contains(ALL_LINES) && !original.text.contains(ALL_LINES);
    (is_needed && copy.language == Language::Python).then(|| python::line_at_top(copy, HELPER))
}

/// A comment goes whole. Of a string, only the words go.
fn without_mention(syntax: &Syntax, at: usize) -> Change<'_> {
    let text = &syntax.text;
    let is_in_string = syntax.with_role(Role::Text).any(|string| string.bytes().contains(&at));
    let comment = text[..at].rfind('#').filter(|_| !is_in_string).map(|sign| {
        let start = text[..sign].trim_end_matches([' ', '#']).len();
        start..text[at..].find('\n').map_or(text.len(), |end| at + end)
    });
    let edit = Edit { bytes: comment.unwrap_or(at..at + IMPORT_SYS.len()), text: String::new() };
    Change { line: syntax.line_at(at), edits: vec![edit], gone: Vec::new() }
}

/// Takes out one import of `sys`, and replaces all that is used of it.
fn without_sys(module: Node<'_>, choice: Choice) -> Option<Change<'_>> {
    let mut change = Change::at(module);
    let import = module.ancestors().find(|outer| outer.kind().ends_with("_statement"))?;
    let local_name = |item: Node<'_>| item.field("alias").unwrap_or(item).text().to_owned();
    let names = module.syntax().with_role(Role::Name).filter(|name| {
        name.field_name() != "attribute"
            && !name.ancestors().any(|outer| outer.kind().contains("import"))
    });
    let mut used = Vec::new();
    if import.kind() == "import_statement" {
        let (own, others): (Vec<_>, Vec<_>) =
            import.parts().partition(|item| item.contains(module));
        let members =
            names.filter(|name| name.text() == local_name(own[0])).filter_map(Node::parent);
        used.extend(members.map(|member| (member, member.name_text())));
        match &Vec::from_iter(others.into_iter().map(Node::text))[..] {
            [] => change.remove(import),
            others => change.replace(import, format!("import {}", others.join(", "))),
        }
    } else {
        change.remove(import);
        for item in import.parts().skip(1) {
            let member = item.field("name").unwrap_or(item).text();
            for name in names.clone() {
                let is_brought = item.text() == "*" && MEMBERS.contains(&name.text());
                used.extend(is_brought.then(|| (name, name.text())));
                used.extend((name.text() == local_name(item)).then_some((name, member)));
            }
        }
    }
    for (node, member) in used {
        match member.trim_matches('_') {
            "stdin" => replace_stream(node, Stream::Input, choice, &mut change),
            "stdout" => replace_stream(node, Stream::Output, choice, &mut change),
            "stderr" => replace_stream(node, Stream::Log, choice, &mut change),
            "maxsize" => change.replace(node, "(2 ** 63 - 1)"),
            "exit" => change.replace(node, "exit"),
            _ if member.starts_with("set") => change.remove(node),
            _ => {}
        }
    }
    Some(change)
}

/// Replaces what is done with a stream: there, and through any variable that it is given to.
fn replace_stream<'a>(first: Node<'a>, stream: Stream, choice: Choice, change: &mut Change<'a>) {
    let mut waiting = vec![(first, stream)];
    let mut seen = Vec::new();
    while let Some((node, stream)) = waiting.pop() {
        let Some(holder) = node.parent().filter(|_| !seen.contains(&node)) else { continue };
        seen.push(node);
        let mut follow = |name: Option<Node<'a>>| {
            let name = name.map(|name| {
                name.parts().next().filter(|_| name.kind() == "as_pattern_target").unwrap_or(name)
            });
            waiting.extend(name.into_iter().flat_map(uses_of).map(|used| (used, stream)));
        };
        match holder.kind() {
            "assignment" => {
                change.remove(holder);
                let is_standard = |name: &Node| MEMBERS.contains(&name.name_text());
                follow(holder.field("left").filter(|name| *name != node && !is_standard(name)));
            }
            "as_pattern" => {
                follow(holder.field("alias"));
                if let Some(block) =
                    holder.ancestors().find(|outer| outer.kind() == "with_statement")
                {
                    block
                        .children()
                        .take(2)
                        .zip(["if", "True"])
                        .for_each(|(part, new)| change.replace(part, new));
                }
            }
            _ if stream == Stream::Log => change.remove(node),
            "attribute" if holder.name_text() == "buffer" && stream == Stream::Input => {
                waiting.push((holder, Stream::InputBytes));
            }
            "attribute" => replace_method(holder, stream, choice, change),
            "keyword_argument" => {
                let before = holder
                    .parent()
                    .and_then(|list| list.parts().take_while(|part| *part != holder).last());
                let start = before.map_or(holder.start(), Node::end);
                change.edits.push(Edit { bytes: start..holder.end(), text: String::new() });
            }
            _ if stream == Stream::Input => change.replace(node, format!("iter({ALL_LINES})")),
            _ => {}
        }
    }
}

fn replace_method<'a>(method: Node<'a>, stream: Stream, choice: Choice, change: &mut Change<'a>) {
    let call = method.parent().filter(|call| call.field("function") == Some(method));
    let encoded = if stream == Stream::InputBytes { ".encode()" } else { "" };
    let is_plain = !choice.keeps_line_ends && encoded.is_empty();
    let line = |read: &str| {
        if choice.keeps_line_ends {
            format!("({read}() + '\\n'){encoded}")
        } else {
            format!("{read}(){encoded}")
        }
    };
    let defines_input = |outer: &Node| {
        let name = outer.field("left").or(outer.field("name"));
        matches!(outer.role(), Role::Assignment | Role::Function)
            && name.is_some_and(|name| name.text() == "input")
    };
    let value = match (method.name_text(), call, method.ancestors().find(defines_input)) {
        ("readline", _, Some(definition)) if is_plain || call.is_some() => {
            // The built-in function is what it stood in for.
            match definition.role() {
                Role::Function => change.gone.push(definition),
                _ => change.remove(definition),
            }
            return;
        }
        ("readline", None, _) if is_plain => return change.replace(method, "input"),
        ("readline", None, _) => {
            return change.replace(method, format!("lambda read=input: {}", line("read")));
        }
        ("readline", ..) => line("input"),
        ("read", ..) => format!("''.join({ALL_LINES}){encoded}"),
        ("readlines", ..) => ALL_LINES.into(),
        ("write", None, _) => {
            return change.replace(method, "lambda text, show=print: show(text, end='')");
        }
        ("write", Some(call), _) => {
            change.replace(method, "print");
            let text_end = call.arguments().last().map(|text| text.end());
            return change.edits.extend(text_end.map(|at| Edit::insert(at, ", end=''")));
        }
        ("close" | "flush" | "reconfigure", ..) => return change.remove(method),
        _ => return,
    };
    match call {
        Some(call) => change.replace(call, value),
        None => change.replace(method, format!("lambda: {value}")),
    }
}
