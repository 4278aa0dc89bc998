//! One token for another: an operator, a literal, a jump or a method.

use crate::repair::candidate::{Candidates, Kind};
use crate::repair::names::indexing;
use crate::repair::vocabulary::{Vocabulary, is_comparison, is_literal, operators};
use crate::source::edit::Edit;
use crate::source::syntax::{Node, Role};
use crate::source::{Language, suspects};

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

/// Enough for a board's side with a border, for all its cells, and for each of them eight times.
const ROOMY_SIZES: [i64; 3] = [305, 100_000, 800_000];

pub fn add(vocabulary: &Vocabulary, found: &mut Candidates) {
    let mut literals = Vec::from_iter(
        vocabulary.syntax.nodes().filter(|node| is_whole_literal(*node)).map(Node::text),
    );
    literals.sort_unstable();
    literals.dedup();
    // A size of one digit was made for the statement's example. Larger ones are raised below.
    for (written, _) in
        suspects::sizes(vocabulary.syntax).into_iter().filter(|(_, size)| (3..10).contains(size))
    {
        for (extra, size) in [(0, "300"), (2, "305")] {
            let digit = written.start()..written.start() + 1;
            found.add(Kind::Size, extra, [Edit { bytes: digit, text: size.into() }]);
        }
    }
    for node in vocabulary.nodes() {
        operators(node).for_each(|operator| change_operator(vocabulary, node, operator, found));
        if is_whole_literal(node) || node.kind() == "preproc_arg" {
            change_literal(vocabulary, node, &literals, found);
        }
        match node.role() {
            Role::Jump | Role::Return => change_jump(vocabulary, node, found),
            Role::Call | Role::Member => change_method(vocabulary, node, found),
            _ => {}
        }
    }
}

fn is_whole_literal(node: Node) -> bool {
    is_literal(node) && !node.parent().is_some_and(is_literal)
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

fn change_literal(vocabulary: &Vocabulary, node: Node, literals: &[&str], found: &mut Candidates) {
    let mut old = node.text().trim();
    if node.kind() == "preproc_arg" {
        // A comment may follow a macro's value.
        old = old.split([' ', '\t', '/']).next().unwrap_or(old);
    }
    let mut put = |kind, extra, new: &str| {
        found.add(
            kind,
            extra,
            [Edit { bytes: node.start()..node.start() + old.len(), text: new.into() }],
        );
    };
    let is_cell_value = is_cell_value(node);
    let quote = literals
        .iter()
        .find(|text| text.contains(['*', '.']))
        .and_then(|text| text.chars().next())
        .unwrap_or('\'');
    if let Ok(number) = old.parse::<i64>() {
        if number >= 10 {
            let mut sizes = vec![number + 1, number + 2];
            sizes.extend(
                ROOMY_SIZES
                    .into_iter()
                    .filter(|&size| size > number && size < 1000 * number)
                    .take(2),
            );
            sizes.retain(|&size| size >= 300 || number == 20);
            (0..)
                .step_by(2)
                .zip(sizes)
                .for_each(|(extra, size)| put(Kind::Size, extra, &size.to_string()));
            return;
        }
        let is_in_table = node.parent().is_some_and(|parent| parent.role() == Role::List);
        let others = match number {
            -1..=1 if is_in_table => vec![-1, 0, 1],
            3.. => vec![8, 9, number + 1, number - 1],
            _ => vec![number - 1, number + 1, -number, 0, 1],
        };
        // A person deletes a term, and does not make it 0.
        let is_term = node
            .parent()
            .is_some_and(|sum| operators(sum).any(|sign| matches!(sign.text(), "+" | "-")));
        for other in others.into_iter().filter(|&other| !is_term || other > 0) {
            put(Kind::Literal, 0, &other.to_string());
        }
        if is_cell_value && number >= 0 {
            put(Kind::Literal, 4, &format!("{quote}{number}{quote}"));
        }
    } else if node.role() == Role::Truth {
        let opposite = [("true", "false"), ("false", "true"), ("True", "False"), ("False", "True")];
        opposite.iter().filter(|pair| pair.0 == old).for_each(|pair| put(Kind::Literal, 0, pair.1));
    } else if let Some(digit) = node.string().filter(|text| text.parse::<u8>().is_ok()) {
        put(Kind::Literal, 0, digit);
    }
    if is_cell_value {
        let cells = ['*', '.'].map(|cell| format!("{quote}{cell}{quote}"));
        let is_text = |text: &str| text.starts_with(['"', '\'']);
        let is_apt = |other: &&str| {
            let is_small = other.parse::<i64>().is_ok_and(|number| number < 10 && number != 8);
            let is_typed =
                vocabulary.syntax.language == Language::Java && node.role() == Role::Truth;
            !is_typed
                && (is_small
                    || is_text(other)
                        && other.len() == 3
                        && other.starts_with(quote)
                        && !other.contains([' ', '#']))
        };
        for other in literals.iter().copied().chain(cells.iter().map(String::as_str)).filter(is_apt)
        {
            put(Kind::Literal, if is_text(other) == is_text(old) { 3 } else { 12 }, other);
        }
    }
}

/// Whether a literal is compared with, or stored in, a cell or a character.
fn is_cell_value(literal: Node) -> bool {
    let Some(parent) = literal.parent() else { return false };
    let is_cell = |part: Node| indexing(part).is_some() || part.role() == Role::Text;
    (is_comparison(parent) || parent.role() == Role::Assignment) && parent.parts().any(is_cell)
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
