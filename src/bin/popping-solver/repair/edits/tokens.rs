//! One token for another: an operator, a jump or a method.

use crate::repair::candidate::{Candidates, Kind};
use crate::repair::vocabulary::{Vocabulary, is_literal, operators};
use crate::source::edit::Edit;
use crate::source::syntax::{Node, Role};

/// An operator, the likeliest slips for it, and the less likely ones.
const OPERATORS: [(&str, &str, &str); 23] = [
    ("<", "<=", "> != >="),
    ("<=", "<", ">= == >"),
    (">", ">=", "< != == <="),
    (">=", ">", "<= == <"),
    ("==", "!=", "> >= <= <"),
    ("!=", "==", "> < >="),
    ("&&", "||", ""),
    ("||", "&&", ""),
    ("and", "or", ""),
    ("or", "and", ""),
    ("&", "&&", ""),
    ("|", "||", ""),
    ("+", "-", "*"),
    ("-", "+", ""),
    ("*", "", "+"),
    ("/", "// %", ""),
    ("//", "%", ""),
    ("%", "/ //", ""),
    ("=", "", "+="),
    ("+=", "-=", "="),
    ("-=", "+=", "="),
    ("++", "--", ""),
    ("--", "++", ""),
];

/// Methods and functions of the libraries that are taken for one another.
const METHODS: [&[&str]; 12] = [
    &["peek", "poll", "pop"],
    &["peekLast", "pollLast", "pollFirst"],
    &["pop", "popleft"],
    &["front", "back"],
    &["pop_front", "pop_back"],
    &["append", "extend"],
    &["any", "all"],
    &["min", "max"],
    &["print", "println"],
    &["next", "nextLine", "nextInt"],
    &["first", "second"],
    &["len", "sum"],
];

pub fn add(vocabulary: &Vocabulary, found: &mut Candidates) {
    for node in vocabulary.nodes() {
        operators(node).for_each(|operator| change_operator(vocabulary, node, operator, found));
        match node.role() {
            Role::Jump | Role::Return => change_jump(vocabulary, node, found),
            Role::Call | Role::Member => change_method(vocabulary, node, found),
            _ => {}
        }
    }
}

fn change_operator(vocabulary: &Vocabulary, node: Node, operator: Node, found: &mut Candidates) {
    let is_python = vocabulary.layout.is_python;
    let is_statement = node.parent().is_some_and(|parent| parent.role() == Role::Effect);
    let has_text = node
        .descendants()
        .any(|part| part.role() == Role::Text && !is_literal(part) || part.text() == "\"#\"");
    // `i != j == 0` may pass, and no reader could tell why.
    let is_chain_of_equals = operators(node).count() > 1 && operator.kind() == "==";
    let (likely, unlikely) = match operator.kind() {
        _ if is_chain_of_equals => return,
        "==" if is_statement => ("=", ""),
        "=" if !is_statement && !is_python => ("==", ""),
        "+" | "%" if has_text => return,
        "&" | "|" if is_python => (if operator.kind() == "&" { "and" } else { "or" }, ""),
        kind => OPERATORS.iter().find(|row| row.0 == kind).map_or(("", ""), |row| (row.1, row.2)),
    };
    for (others, extra) in [(likely, 0), (unlikely, 14)] {
        for other in others.split_whitespace().filter(|other| *other != "//" || is_python) {
            found.add(Kind::Operator, extra, [Edit::replace(operator, other)]);
        }
    }
}

fn change_jump(vocabulary: &Vocabulary, node: Node, found: &mut Candidates) {
    let function = node.inside(Role::Function);
    let is_in_loop = node.inside(Role::Loop).is_some();
    let gives_value = function.is_some_and(|function| {
        function
            .descendants()
            .any(|other| other.role() == Role::Return && other.parts().count() > 0)
    });
    for (word, is_possible) in [
        ("continue", is_in_loop),
        ("break", is_in_loop),
        ("return", function.is_some() && !gives_value),
    ] {
        if is_possible {
            found.add(
                Kind::Jump,
                u32::from(word != "continue") * 4,
                [Edit::replace(node, vocabulary.layout.statement(word))],
            );
        }
    }
}

fn change_method(vocabulary: &Vocabulary, node: Node, found: &mut Candidates) {
    if node.field_name() == "function" {
        return;
    }
    let Some(name) = node.name() else { return };
    let mut others = Vec::from_iter(
        METHODS
            .iter()
            .filter(|group| group.contains(&name.text()))
            .flat_map(|group| group.iter().copied()),
    );
    if node.role() == Role::Member {
        let members = vocabulary
            .syntax
            .with_role(Role::Member)
            .filter(|other| vocabulary.is_scalar(*other) && vocabulary.is_scalar(node));
        others.extend(members.map(Node::name_text));
    } else {
        let arity = |function: Node| {
            function
                .descendants()
                .find(|part| part.field_name() == "parameters")
                .map(|list| list.parts().count())
        };
        let own = Vec::from_iter(
            vocabulary
                .syntax
                .with_role(Role::Function)
                .filter(|function| arity(*function) == Some(node.arguments().len()))
                .map(Node::name_text),
        );
        others.extend(own.iter().filter(|other| own.contains(&name.text()) && **other != "main"));
    }
    others.into_iter().for_each(|other| found.add(Kind::Method, 0, [Edit::replace(name, other)]));
}
