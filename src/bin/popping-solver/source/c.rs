//! C and C++ sources: the files that they open and include, and what GCC would refuse.

use popping_solver::judge::{Concern, Warning};
use popping_solver::text::escape;

use super::Source;
use super::c_words::words;
use super::copy::{Adaptation, is_console_command, is_null_device};
use super::edit::Edit;
use super::scope::{self, constant_string};
use super::syntax::{Node, Role, Syntax};
use crate::language::Language;

const STREAMS: [&str; 3] = ["ifstream", "ofstream", "fstream"];
const OPENERS: [&str; 4] = ["fopen", "freopen", "fopen_s", "freopen_s"];
const MICROSOFT_ONLY: [&str; 9] = [
    "scanf_s",
    "sscanf_s",
    "fscanf_s",
    "printf_s",
    "sprintf_s",
    "gets_s",
    "strcpy_s",
    "fopen_s",
    "freopen_s",
];
/// Our copy gets a stand-in for each, so that its answers can be judged on any system.
pub const WINDOWS_HEADERS: [&str; 7] =
    ["conio.h", "windows.h", "io.h", "direct.h", "tchar.h", "crtdbg.h", "stdafx.h"];
/// With this around it, the body of a macro parses.
const AROUND_MACRO: [&str; 2] = ["void f(){", ";}"];

/// A place where a file is opened.
pub(super) struct Opening<'a> {
    path: Node<'a>,
    pub writes: bool,
}

pub fn adapt(syntax: &Syntax) -> Adaptation {
    let mut warnings = warnings_in(syntax, 1);
    for body in syntax.nodes().filter(|node| node.kind() == "preproc_arg") {
        let [before, after] = AROUND_MACRO;
        let part = Syntax::parse(syntax.language, format!("{before}{}{after}", body.text()));
        warnings.extend(warnings_in(&part, body.line()));
    }
    let mut edits = redirected_openings(syntax);
    edits.extend(redirected_removals(syntax));
    edits.extend(emptied_console_commands(syntax));
    for (path, header) in windows_headers(syntax) {
        warnings.push(Concern::WindowsHeader(header.into()).at(path.line()));
        // The real `getch` would wait for a key, and other systems mind the case of a name.
        let prefix = if header == "conio.h" { "popping-" } else { "" };
        if path.role() != Role::Text {
            edits.push(Edit::replace(path, format!("<{prefix}{header}>")));
        }
    }
    Adaptation { edits, warnings }
}

/// The paths in the `#include` lines of those headers, each with its name in lower case.
pub(super) fn windows_headers(syntax: &Syntax) -> impl Iterator<Item = (Node<'_>, &'static str)> {
    let paths = syntax
        .nodes()
        .filter(|node| node.kind() == "preproc_include")
        .filter_map(|line| line.field("path"));
    paths.filter_map(|path| {
        let name = path.text().trim_matches(['<', '>', '"']);
        Some((path, WINDOWS_HEADERS.into_iter().find(|header| header.eq_ignore_ascii_case(name))?))
    })
}

/// Every name that opens a file becomes one of `files.h`, wherever it stands: in a call, a macro or
/// a `typedef`.
fn redirected_openings(syntax: &Syntax) -> Vec<Edit> {
    let definitions = Vec::from_iter(definitions(syntax).map(Node::end));
    let mut edits = Vec::new();
    for word in words(syntax) {
        if word.is_member || definitions.contains(&word.bytes.end) {
            continue;
        }
        let ours = format!("popping_{}", word.text);
        if OPENERS.contains(&word.text) {
            edits.push(word.replace(&ours));
        } else if STREAMS.contains(&word.text) && syntax.language == Language::Cpp {
            let theirs = &syntax.text[word.bytes.clone()];
            edits.push(word.replace(&format!("{ours}<{theirs}>")));
        }
    }
    edits
}

/// A file that the program has written is removed or renamed where it is.
fn redirected_removals(syntax: &Syntax) -> Vec<Edit> {
    let mut edits = Vec::new();
    for call in syntax.with_role(Role::Call) {
        let name = call.field("function").map_or("", Node::text).trim_start_matches("std::");
        let ends: &[(&str, &str)] = match (name, call.arguments().len()) {
            ("remove" | "unlink" | "_unlink", 1) => &[("popping_written(", ")")],
            ("rename", 2) => &[("popping_written(", ")"), ("popping_file(", ", \"w\")")],
            _ => continue,
        };
        if definitions(syntax).any(|defined| defined.text() == name) {
            continue;
        }
        for (path, &(before, after)) in call.arguments().into_iter().zip(ends) {
            edits.extend([Edit::insert(path.start(), before), Edit::insert(path.end(), after)]);
        }
    }
    edits
}

/// On Windows, `system("pause")` prints a line among the answers. The judge has no such command.
fn emptied_console_commands(syntax: &Syntax) -> Vec<Edit> {
    let mut edits = Vec::new();
    for word in words(syntax).iter().filter(|word| word.text == "system" && !word.is_member) {
        let mut parts = word.rest.splitn(3, '"');
        let (Some(before), Some(command)) = (parts.next(), parts.next()) else { continue };
        if before.trim_end() == "(" && is_console_command(command) {
            let start = syntax.text.len() - word.rest.len() + before.len() + 1;
            edits.push(Edit { bytes: start..start + command.len(), text: String::new() });
        }
    }
    edits
}

/// The names that the source gives to its own functions and macros, where it does so.
fn definitions(syntax: &Syntax) -> impl Iterator<Item = Node<'_>> {
    let defines = |node: &Node| node.role() == Role::Function || node.kind().ends_with("_def");
    syntax.nodes().filter(defines).filter_map(Node::name)
}

fn warnings_in(syntax: &Syntax, first_line: usize) -> Vec<Warning> {
    let mut warnings = Vec::new();
    for node in syntax.nodes() {
        let line = first_line + node.line() - 1;
        if node.role() == Role::Call && is_microsofts(node) {
            warnings.push(Concern::MicrosoftOnly(node.name_text().into()).at(line));
        }
        if node.role() == Role::Call && node.name_text() == "gets" && node.owner().is_none() {
            warnings.push(Concern::UsesGets.at(line));
        }
        if is_system_call(node) {
            warnings.push(Concern::SystemCall.at(line));
        }
        let Some(Opening { path, writes }) = opening(node) else { continue };
        let is_no_file = matches!(path.text(), "NULL" | "nullptr")
            || constant_string(path).is_some_and(is_null_device);
        if !is_no_file {
            let concern = if writes { Concern::WritesFile } else { Concern::ReadsFile };
            warnings.push(concern.at(line));
        }
    }
    warnings
}

pub(super) fn is_system_call(node: Node) -> bool {
    node.role() == Role::Call
        && node.name_text() == "system"
        && node.owner().is_none()
        && definitions(node.syntax()).all(|own| own.text() != "system")
}

fn is_microsofts(call: Node) -> bool {
    let name = call.name_text();
    MICROSOFT_ONLY.contains(&name) && definitions(call.syntax()).all(|own| own.text() != name)
}

pub(super) fn opening(node: Node) -> Option<Opening> {
    let (stream, arguments) = match (node.kind(), node.name_text()) {
        ("call_expression", "freopen" | "fopen") => return by_mode(&node.arguments()),
        ("call_expression", "freopen_s" | "fopen_s") => return by_mode(node.arguments().get(1..)?),
        ("call_expression", "open") => (stream_type(node.owner()?)?, node.arguments()),
        ("call_expression" | "new_expression", stream) => (stream, node.arguments()),
        ("compound_literal_expression", stream) => (stream, node.field("value")?.parts().collect()),
        ("init_declarator", _) => {
            let given = node.field("value").filter(|value| value.kind().ends_with("_list"))?;
            (declared_stream(node)?, given.parts().collect())
        }
        // `ifstream in(name);` reads like the declaration of a function that takes a `name`.
        ("function_declarator", _) => {
            let given = Vec::from_iter(node.field("parameters")?.parts());
            let first = given.first()?.parts().next()?;
            if first.text() != given[0].text() || !constant_or_variable(first) {
                return None;
            }
            (declared_stream(node)?, given)
        }
        _ => return None,
    };
    let has = |word| {
        arguments.iter().skip(1).any(|mode| mode.descendants().any(|part| part.text() == word))
    };
    let writes = stream == "ofstream" || stream == "fstream" && has("out") && !has("in");
    if !STREAMS.contains(&stream) {
        return None;
    }
    let path = *arguments.first()?;
    // One stream may also be made from another.
    let is_stream = path.name_text() == "move" || stream_type(path).is_some();
    (!is_stream).then_some(Opening { path, writes })
}

fn constant_or_variable(name: Node) -> bool {
    constant_string(name).is_some() || scope::variable(name).is_some()
}

fn by_mode<'a>(arguments: &[Node<'a>]) -> Option<Opening<'a>> {
    let is_output =
        arguments.get(2).is_some_and(|stream| matches!(stream.text(), "stdout" | "stderr"));
    let mode = arguments.get(1).and_then(|mode| constant_string(*mode));
    let writes = mode.map_or(is_output, |mode| !mode.starts_with('r'));
    Some(Opening { path: *arguments.first()?, writes })
}

fn declared_stream(declarator: Node<'_>) -> Option<&str> {
    let declaration = declarator.parent().filter(|parent| parent.role() == Role::Declaration)?;
    Some(declaration.field("type")?.name_text())
}

fn stream_type(expression: Node<'_>) -> Option<&str> {
    let name = match expression.role() {
        Role::Call => {
            let mut functions = scope::functions(expression.syntax());
            let called =
                functions.find(|function| function.name_text() == expression.name_text())?;
            called.field("type")?.name_text()
        }
        _ => scope::variable(expression)?.type_name(),
    };
    STREAMS.contains(&name).then_some(name)
}

/// The nodes that name a file in `#include "file"`.
pub fn own_includes(syntax: &Syntax) -> impl Iterator<Item = Node<'_>> {
    let includes = syntax.nodes().filter(|node| node.kind() == "preproc_include");
    includes.filter_map(|include| include.field("path")).filter(|path| path.role() == Role::Text)
}

/// The files that it includes from beside it, and those that hold their functions.
pub fn files_beside(source: &Source) -> Vec<Source> {
    let ending = if source.language() == Language::C { "c" } else { "cpp" };
    let files = |header: &str| {
        let body = std::path::Path::new(header).with_extension(ending);
        [source.beside(header), source.beside(&body.to_string_lossy())]
    };
    own_includes(&source.syntax).filter_map(Node::string).flat_map(files).flatten().collect()
}

/// Whether a source that is built as C has what only C++ has.
pub fn looks_like_cpp(syntax: &Syntax) -> bool {
    let as_cpp = Syntax::parse(Language::Cpp, syntax.text.clone());
    let is_sign = |node: Node| match node.kind() {
        "using_declaration" | "template_type" | "qualified_identifier" => true,
        "system_lib_string" => !node.text().ends_with(".h>") || node.text().contains("++"),
        _ => false,
    };
    syntax.language == Language::C && as_cpp.nodes().any(is_sign)
}

/// The function that a compiler means when it warns of a missing `return` at this line.
pub fn function_at(syntax: &Syntax, line: usize) -> Option<Node<'_>> {
    let holds_line =
        |function: &Node| (function.line()..=syntax.line_at(function.end())).contains(&line);
    scope::functions(syntax)
        .filter(holds_line)
        .last()
        .filter(|function| function.name_text() != "main")
}

pub fn missing_return(function: Node) -> Concern {
    Concern::MissingReturn(escape(scope::function_name(function)))
}
