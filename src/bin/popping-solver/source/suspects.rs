//! Code that is often behind a failure, each with a change that would show it to be.

use popping_solver::Reader;

use super::edit::Edit;
use super::language::Language;
use super::syntax::{Node, Role, Syntax};

/// A way of reading that does not suit this input, and one that does.
pub struct Misreading<'a> {
    pub node: Node<'a>,
    /// What it is known by, such as `nextLine`.
    pub code: &'static str,
    pub cure: Edit,
}

pub fn misreadings(syntax: &Syntax) -> Vec<Misreading<'_>> {
    syntax.with_role(Role::Call).filter_map(misreading).collect()
}

fn misreading(call: Node) -> Option<Misreading> {
    let arguments = call.arguments();
    let first = arguments.first().copied();
    let (code, cure) = match (call.syntax().language, call.name_text()) {
        (Language::Java, "nextLine") => ("nextLine", Edit::replace(call.name()?, "next")),
        (Language::Java, "split")
            if first?.string()?.trim().is_empty() || first?.text().contains("\\s") =>
        {
            ("split", Edit::replace(first?, "\"\""))
        }
        (Language::Python, "split") => {
            let is_wrapped = call.parent()?.kind() == "argument_list";
            let line = call.owner()?.text();
            (
                "split",
                Edit::replace(call, if is_wrapped { line.into() } else { format!("list({line})") }),
            )
        }
        (Language::C | Language::Cpp, "scanf" | "scanf_s")
            if first?.string()?.starts_with("%c") =>
        {
            ("%c", Edit::insert(first?.start() + 1, " "))
        }
        (Language::Cpp, "getline") if arguments.len() == 2 && call.owner().is_none() => (
            "getline",
            Edit::replace(call, format!("{} >> {}", first?.text(), arguments[1].text())),
        ),
        _ => return None,
    };
    Some(Misreading { node: call, code, cure })
}

/// Puts a `return` at the end of a C or C++ function.
pub fn final_return(function: Node) -> Option<Edit> {
    let value = if function.syntax().language == Language::C { "0" } else { "{}" };
    Some(Edit::insert(function.field("body")?.end().checked_sub(1)?, format!(" return {value}; ")))
}

/// The line at which the text of a board that stands in the source is used.
pub fn built_in_input(syntax: &Syntax) -> Option<usize> {
    let is_row =
        |text: &str| text.len() > 1 && text.contains('*') && text.chars().all(|c| ".*".contains(c));
    let holds_board = |literal: &Node| {
        let text = literal.string().unwrap_or_default().replace("\\n", "\n").replace("\\r", "");
        let is_input = text.trim().starts_with(char::is_numeric) && text.contains(['.', '*']);
        is_input
            && Reader::new(text.as_bytes()).next().is_some()
            && text.trim().contains(char::is_whitespace)
            || is_row(&text)
    };
    let literal = syntax.with_role(Role::Text).find(holds_board)?;
    let is_holder =
        |node: &Node| node.kind().ends_with("declarator") || node.role() == Role::Assignment;
    let holder = literal
        .parent()
        .into_iter()
        .chain(
            literal
                .ancestors()
                .take_while(|node| node.role() == Role::Binary)
                .filter_map(Node::parent),
        )
        .find(is_holder);
    let used = holder.and_then(|holder| {
        let name = holder.field("left").unwrap_or(holder).name_text();
        syntax.with_role(Role::Name).find(|node| node.start() > holder.end() && node.text() == name)
    });
    Some(used.unwrap_or(literal).line())
}

/// The line of the largest array on the stack of a C or C++ function.
pub fn largest_local_array(syntax: &Syntax) -> Option<usize> {
    // What is no plain number is most likely about as large as a board's side.
    let length = |size: Node| {
        let factors =
            size.descendants().filter(|node| matches!(node.role(), Role::Number | Role::Name));
        factors.map(|factor| factor.text().parse::<f64>().unwrap_or(300.0)).product::<f64>()
    };
    let cells = |declaration: &Node| {
        let sizes = declaration.descendants().filter(|node| node.field_name() == "size");
        sizes.map(length).product::<f64>()
    };
    let is_local = |declaration: &Node| {
        declaration.inside(Role::Function).is_some() && !declaration.text().starts_with("static")
    };
    let largest = syntax
        .with_role(Role::Declaration)
        .filter(is_local)
        .max_by(|a, b| cells(a).total_cmp(&cells(b)));
    largest.filter(|declaration| cells(declaration) >= 10_000.0).map(Node::line)
}
