//! Slips that a language invites, each with its usual cure.

use crate::repair::candidate::{Candidates, Kind};
use crate::repair::vocabulary::Vocabulary;
use crate::source::edit::Edit;
use crate::source::syntax::{Node, Role};
use crate::source::{Language, scope};

pub fn add(vocabulary: &Vocabulary, found: &mut Candidates) {
    for node in vocabulary.nodes() {
        match vocabulary.syntax.language {
            Language::Python => read_as_list(node, found),
            Language::Java => {}
            Language::C | Language::Cpp => of_c(vocabulary, node, found),
        }
        if node.role() == Role::Function {
            make_void(node, found);
        }
    }
}

/// A function that promises a value and gives none.
fn make_void(function: Node, found: &mut Candidates) {
    let gives_value =
        function.descendants().any(|node| node.role() == Role::Return && node.parts().count() > 0);
    if !gives_value && function.name_text() != "main" {
        found.add(Kind::Idiom, 0, function.field("type").map(|old| Edit::replace(old, "void")));
    }
}

/// A row that stays a string cannot be changed.
fn read_as_list(call: Node, found: &mut Candidates) {
    if call.role() == Role::Call
        && matches!(call.name_text(), "input" | "readline" | "strip" | "rstrip")
    {
        found.add(Kind::Reading, 0, [Edit::replace(call, format!("list({})", call.text()))]);
    }
}

fn of_c(vocabulary: &Vocabulary, node: Node, found: &mut Candidates) {
    if node.role() == Role::Declaration && node.inside(Role::Function).is_some() {
        of_local(vocabulary, node, found);
    }
    // A size in cells, where one in bytes was needed.
    if let [table, _, size] = node.arguments()[..]
        && node.name_text() == "memset"
    {
        found.add(Kind::Idiom, 5, [Edit::replace(size, format!("sizeof({})", table.text()))]);
    }
    if node.field_name() == "size" && node.role() == Role::Name {
        found.add(
            Kind::Size,
            4,
            [Edit::replace(node, vocabulary.layout.binary(node.text(), "*", node.text()))],
        );
    }
}

/// A local variable that is kept by mistake, too large for the stack, or never given a value.
fn of_local(vocabulary: &Vocabulary, declaration: Node, found: &mut Candidates) {
    if let Some(rest) = declaration.text().strip_prefix("static ") {
        found.add(Kind::Idiom, 10, [Edit::replace(declaration, rest)]);
    } else if declaration.descendants().any(|part| part.kind() == "array_declarator") {
        found.add(Kind::Idiom, 15, [Edit::insert(declaration.start(), "static ")]);
    }
    for variable in scope::declared_by(declaration) {
        let zero = match variable.declarator.kind() {
            "identifier" if variable.type_name() == "int" => "0",
            "array_declarator" => "{0}",
            _ => continue,
        };
        let value = vocabulary.layout.binary("", "=", zero);
        found.add(Kind::Idiom, 15, [Edit::insert(variable.declarator.end(), value)]);
    }
}
