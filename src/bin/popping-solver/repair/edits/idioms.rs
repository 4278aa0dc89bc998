//! Slips that a language invites, each with its usual cure.

use crate::repair::candidate::{Candidates, Kind};
use crate::repair::layout::Gap;
use crate::repair::vocabulary::{Vocabulary, is_literal, operators};
use crate::source::edit::Edit;
use crate::source::syntax::{Node, Role};
use crate::source::{Language, scope, suspects};

pub fn add(vocabulary: &Vocabulary, found: &mut Candidates) {
    for misreading in suspects::misreadings(vocabulary.syntax) {
        found.add(Kind::Reading, 0, [misreading.cure]);
    }
    for node in vocabulary.nodes() {
        match vocabulary.syntax.language {
            Language::Python => of_python(vocabulary, node, found),
            Language::Java => of_java(node, found),
            Language::C | Language::Cpp => of_c(vocabulary, node, found),
        }
        if node.role() == Role::Function {
            return_at_end(vocabulary, node, found);
        }
        if node.field_name() == "type"
            && matches!(node.text(), "byte" | "short" | "char" | "unsigned char" | "unsigned short")
        {
            let is_read = node.text() == "char"
                && node.parent().is_some_and(|declaration| declaration.text().contains('['));
            found.add(Kind::Size, if is_read { 40 } else { 5 }, [Edit::replace(node, "int")]);
        }
    }
}

fn return_at_end(vocabulary: &Vocabulary, function: Node, found: &mut Candidates) {
    let Some(last) = function.field("body").and_then(|body| body.parts().last()) else { return };
    let returned = function.field("type");
    if last.role() == Role::Return
        || returned.is_some_and(|returned| returned.text() == "void")
        || function.name_text() == "main"
    {
        return;
    }
    let gives_value =
        function.descendants().any(|node| node.role() == Role::Return && node.parts().count() > 0);
    found.add(
        Kind::Idiom,
        0,
        returned.filter(|_| !gives_value).map(|returned| Edit::replace(returned, "void")),
    );
    let truths = if vocabulary.layout.is_python {
        ["True", "False"]
    } else if vocabulary.syntax.language == Language::C {
        ["1", "0"]
    } else {
        ["true", "false"]
    };
    let locals = super::statements::counters(vocabulary)
        .into_iter()
        .filter(|name| function.descendants().any(|node| node.text() == *name));
    for (value, extra) in
        locals.map(|name| (name, 2)).chain(truths.map(|truth| (truth, 4))).chain([("0", 6)])
    {
        let code = vocabulary.layout.statement(&format!("return {value}"));
        found.add(
            Kind::Idiom,
            extra,
            vocabulary.layout.insert(Gap { beside: last, is_after: true }, &code),
        );
    }
}

fn of_python(vocabulary: &Vocabulary, node: Node, found: &mut Candidates) {
    let mut put = |kind, code: String| found.add(kind, 0, [Edit::replace(node, code)]);
    let text = node.text();
    let is_product = operators(node).any(|operator| operator.text() == "*");
    match (node.role(), node.name_text(), node.field("left").zip(node.field("right"))) {
        // `[[0] * n] * n` is one row, n times.
        (Role::Binary, _, Some((rows, count))) if is_product && rows.kind() == "list" => {
            if let Some(row) = rows.parts().next().filter(|row| !is_literal(*row)) {
                put(
                    Kind::Idiom,
                    format!("[{} for _ in range({})]", row.text(), count.unbracketed().text()),
                );
            }
        }
        (Role::Call, "input" | "readline", _) => {
            put(Kind::Reading, format!("{text}.strip()"));
            put(Kind::Reading, format!("list({text})"));
            put(Kind::Reading, format!("int({text})"));
        }
        (Role::Call, "strip" | "rstrip", _) => put(Kind::Reading, format!("list({text})")),
        (Role::Call, "map", _) => node
            .arguments()
            .last()
            .into_iter()
            .for_each(|items| put(Kind::Reading, items.text().into())),
        (Role::Call, "deque", _) => node
            .arguments()
            .first()
            .into_iter()
            .for_each(|item| put(Kind::Idiom, format!("deque([{}])", item.text()))),
        (Role::Call, "str" | "int", _) => node
            .arguments()
            .first()
            .into_iter()
            .for_each(|inner| put(Kind::DropPart, inner.text().into())),
        (Role::Call, "copy", _) => node
            .owner()
            .into_iter()
            .for_each(|table| put(Kind::Idiom, format!("[row[:] for row in {}]", table.text()))),
        // A method that is named and never called.
        (Role::Member, ..)
            if node.field_name() != "function" && !vocabulary.is_scalar(node)
                || node.role() == Role::Member
                    && node.parent().is_some_and(|parent| parent.role() == Role::Effect) =>
        {
            put(Kind::Idiom, format!("{text}()"))
        }
        _ => {}
    }
    let is_table = |name: &str| vocabulary.names.sort(name).is_some_and(|sort| sort.depth == 2);
    if node.field_name() == "right" && is_table(text.trim_end_matches("[:]")) {
        put(Kind::Idiom, format!("[row[:] for row in {}]", text.trim_end_matches("[:]")));
    }
    if node.role() == Role::Function {
        declare_global(vocabulary, node, found);
    }
}

fn declare_global(vocabulary: &Vocabulary, function: Node, found: &mut Candidates) {
    let Some(first) = function.field("body").and_then(|body| body.parts().next()) else { return };
    let targets = function
        .descendants()
        .filter(|node| node.role() == Role::Assignment)
        .filter_map(|node| node.field("left"));
    for target in targets.filter(|target| target.role() == Role::Name) {
        let is_outside = vocabulary
            .syntax
            .with_role(Role::Name)
            .any(|other| other.text() == target.text() && !function.contains(other));
        let word = if function.inside(Role::Function).is_some() { "nonlocal" } else { "global" };
        let edit = vocabulary
            .layout
            .insert(Gap { beside: first, is_after: false }, &format!("{word} {}", target.text()));
        found.add(Kind::Idiom, 10, edit.filter(|_| is_outside));
    }
}

fn of_java(node: Node, found: &mut Candidates) {
    let sides = node
        .field("left")
        .zip(node.field("right"))
        .filter(|(_, right)| right.kind() == "string_literal");
    let sign = operators(node).next().map(Node::text);
    if let (Some((left, right)), Some(sign @ ("==" | "!="))) = (sides, sign) {
        let not = if sign == "!=" { "!" } else { "" };
        found.add(
            Kind::Idiom,
            0,
            [Edit::replace(node, format!("{not}{}.equals({})", left.text(), right.text()))],
        );
    }
    // A string never equals a character.
    if let Some(&other) = node
        .arguments()
        .first()
        .filter(|other| node.name_text() == "equals" && other.kind() == "character_literal")
    {
        found.add(Kind::Idiom, 0, [Edit::replace(other, other.text().replace('\'', "\""))]);
    }
    unshadow(node, found);
}

fn of_c(vocabulary: &Vocabulary, node: Node, found: &mut Candidates) {
    if node.role() == Role::Declaration && node.inside(Role::Function).is_some() {
        if let Some(rest) = node.text().strip_prefix("static ") {
            found.add(Kind::Idiom, 10, [Edit::replace(node, rest)]);
        } else if node.descendants().any(|part| part.kind() == "array_declarator") {
            found.add(Kind::Idiom, 15, [Edit::insert(node.start(), "static ")]);
        }
    }
    for variable in scope::declared_by(node)
        .into_iter()
        .filter(|_| node.role() == Role::Declaration && node.inside(Role::Function).is_some())
    {
        let zero = match variable.declarator.kind() {
            "identifier" if variable.type_name() == "int" => "0",
            "array_declarator" => "{0}",
            _ => continue,
        };
        found.add(
            Kind::Idiom,
            15,
            [Edit::insert(variable.declarator.end(), vocabulary.layout.binary("", "=", zero))],
        );
    }
    // A size in cells, where one in bytes was needed.
    if let [table, _, size] = node.arguments()[..]
        && node.name_text() == "memset"
    {
        found.add(Kind::Idiom, 5, [Edit::replace(size, format!("sizeof({})", table.text()))]);
    }
    // A copy of what was meant to be changed.
    if node.kind() == "parameter_declaration"
        && node.text().contains("vector")
        && !node.text().contains('&')
    {
        found.add(
            Kind::Idiom,
            5,
            node.field("type").map(|written| Edit::insert(written.end(), "&")),
        );
    }
    if node.field_name() == "size" && node.role() == Role::Name {
        found.add(
            Kind::Size,
            4,
            [Edit::replace(node, vocabulary.layout.binary(node.text(), "*", node.text()))],
        );
    }
    unshadow(node, found);
}

/// `int n = …` in a function hides the `n` that the others use.
fn unshadow(node: Node, found: &mut Candidates) {
    let is_local = node.role() == Role::Declaration && node.is_statement();
    let [variable] = scope::declared_by(node)[..] else { return };
    let hides = scope::visible_in(node, node.start())
        .iter()
        .any(|outer| outer.name.text() == variable.name.text());
    if is_local && hides {
        let rest = variable
            .value()
            .map(|_| format!("{};", variable.declarator.text()))
            .unwrap_or_default();
        found.add(Kind::Idiom, 5, [Edit::replace(node, rest)]);
    }
}
