//! What to write in place of a line that opens a file. To remove it would often break the program.

use super::edit::Edit;
use super::syntax::{Node, Role, Syntax};
use crate::language::Language;

/// The edits after which a line uses a standard stream in place of its files. There are none if we
/// cannot tell what would do. They are a guess until they have been run.
pub fn standard_stream_at(syntax: &Syntax, line: usize, writes: bool) -> Vec<Edit> {
    let edits_for = |node| match syntax.language {
        Language::Java => of_java(node, writes),
        Language::Python => of_python(node),
        Language::C | Language::Cpp => of_c(node, writes),
    };
    syntax.nodes().filter(|node| node.line() == line).filter_map(edits_for).flatten().collect()
}

fn removal(node: Node) -> Option<Edit> {
    let statement = node.ancestors().find(|outer| outer.is_statement())?;
    let block = statement
        .parent()
        .filter(|block| block.role() == Role::Block && statement.role() == Role::Effect)?;
    let is_needed = node.syntax().language == Language::Python && block.parts().count() == 1;
    Some(Edit::replace_in_place(statement, if is_needed { "pass" } else { "" }))
}

/// The calls of methods on a variable.
fn calls_on<'a>(syntax: &'a Syntax, name: &'a str) -> impl Iterator<Item = Node<'a>> {
    syntax
        .with_role(Role::Call)
        .filter(move |call| call.owner().is_some_and(|owner| owner.text() == name))
}

fn of_java(node: Node, writes: bool) -> Option<Vec<Edit>> {
    let text = &node.syntax().text;
    let class = |name: &str| match text.contains("java.io.*")
        || text.contains(&format!("java.io.{name};"))
    {
        true => name.to_owned(),
        false => format!("java.io.{name}"),
    };
    let stream = if writes { "System.out" } else { "System.in" };
    let wrapped = |name| (format!("new {}({stream})", class(name)), class(name));
    let first = node.arguments().first().copied();
    let opens_itself = first.is_some_and(|given| {
        given.kind() != "object_creation_expression" || given.name_text() == "File"
    });
    let mut edits = match (node.kind(), node.name_text()) {
        ("method_invocation", "setIn" | "setOut") => vec![removal(node)?],
        ("object_creation_expression", "Scanner" | "PrintWriter" | "PrintStream")
            if opens_itself =>
        {
            vec![Edit::replace_in_place(first?, stream)]
        }
        ("object_creation_expression", old) => {
            let (new, new_class) = match old {
                "FileReader" => wrapped("InputStreamReader"),
                "FileWriter" => wrapped("OutputStreamWriter"),
                "FileInputStream" => (stream.into(), class("InputStream")),
                "FileOutputStream" => (stream.into(), class("OutputStream")),
                _ => return None,
            };
            let declared = node
                .parent()
                .and_then(Node::parent)
                .and_then(|declaration| declaration.field("type"));
            let declared = declared.filter(|declared| declared.text() == old);
            [
                Some(Edit::replace_in_place(node, new)),
                declared.map(|old| Edit::replace(old, new_class)),
            ]
            .into_iter()
            .flatten()
            .collect()
        }
        _ => return None,
    };
    // Java refuses to catch what nothing throws any more.
    let attempt = node.ancestors().find(|outer| outer.kind().starts_with("try_"));
    let handler = attempt
        .and_then(|attempt| attempt.parts().filter(|part| part.kind() == "catch_clause").last());
    let caught =
        handler.and_then(|handler| handler.descendants().find(|part| part.kind() == "catch_type"));
    edits.extend(caught.map(|caught| Edit::replace(caught, "Exception")));
    Some(edits)
}

fn of_c(node: Node, writes: bool) -> Option<Vec<Edit>> {
    match (node.role(), node.name_text()) {
        (Role::Call, "freopen") => return Some(vec![removal(node)?]),
        (Role::Call, "fopen") => {
            return Some(vec![Edit::replace_in_place(
                node,
                if writes { "stdout" } else { "stdin" },
            )]);
        }
        _ => {}
    }
    if node.role() != Role::Declaration {
        return None;
    }
    let declarator = node.field("declarator")?;
    let name = declarator.name_text();
    let is_only = node.children().filter(|child| child.field_name() == "declarator").count() == 1;
    let (class, stream) = match node.field("type")?.name_text() {
        "ifstream" if is_only => ("istream", "cin"),
        "ofstream" if is_only => ("ostream", "cout"),
        _ => return None,
    };
    let text = &node.syntax().text;
    let prefix = if text.contains("using namespace std") { "" } else { "std::" };
    // A stream that is named `cin` only hides the real one.
    let declaration = if name == stream && prefix.is_empty() {
        String::new()
    } else {
        format!("{prefix}{class}& {name} = {prefix}{stream};")
    };
    let mut edits = vec![Edit::replace_in_place(node, declaration)];
    for call in calls_on(node.syntax(), name) {
        match call.name_text() {
            "close" | "open" => edits.push(removal(call)?),
            "is_open" => edits.push(Edit::replace(call.name()?, "good")),
            _ => {}
        }
    }
    if !text.contains("<iostream>") && !text.contains("stdc++.h") {
        let header = node.syntax().nodes().find(|header| header.text() == "<fstream>")?;
        edits.push(Edit::replace(header, "<iostream>"));
    }
    Some(edits)
}

fn is_given_to_input(value: Node) -> bool {
    value.parent().and_then(|outer| outer.field("left")).is_some_and(|name| name.text() == "input")
}

/// The judge refuses both `open` and `sys`, so only `input()` and `print()` are left.
fn of_python(call: Node) -> Option<Vec<Edit>> {
    if call.role() != Role::Call || call.name_text() != "open" {
        return None;
    }
    let holder = call.parent()?;
    let (name, first) = match holder.kind() {
        "assignment" => (holder.field("left")?.text(), removal(call)?),
        "as_pattern" => {
            let block = call.ancestors().find(|outer| outer.kind() == "with_statement")?;
            let head = block.start()..holder.end();
            (holder.field("alias")?.text(), Edit { bytes: head, text: "if True".into() })
        }
        // As in `input = open(…).readline`.
        _ if holder.name_text() == "readline" && is_given_to_input(holder) => {
            return Some(vec![removal(call)?]);
        }
        _ => return None,
    };
    let mut edits = vec![first];
    if name.starts_with("sys.") {
        return Some(edits);
    }
    for used in call
        .syntax()
        .with_role(Role::Name)
        .filter(|used| used.text() == name && !holder.contains(*used))
    {
        let method = used.parent().filter(|member| member.owner() == Some(used))?;
        let whole = method.parent().filter(|whole| whole.role() == Role::Call);
        edits.push(match (method.name_text(), whole) {
            ("readline", None) if is_given_to_input(method) => removal(method)?,
            ("readline", _) => Edit::replace(method, "input"),
            ("close", Some(whole)) => removal(whole)?,
            ("write", Some(whole)) => Edit::replace_in_place(
                whole,
                format!("print({}, end='')", whole.arguments().first()?.text()),
            ),
            _ => return None,
        });
    }
    Some(edits)
}
