//! Plainer forms of the lines that a patch has changed. Each is only a proposal, until it has passed too.

use super::diff;
use super::vocabulary::{is_comparison, is_logical, operators};
use crate::source::Source;
use crate::source::edit::Edit;
use crate::source::syntax::{Node, Role};

/// An early step may have hidden a part of the bug that a later one has removed. So taking each
/// change back comes first.
pub fn proposals(original: &str, patched: &Source) -> Vec<Vec<Edit>> {
    let changed = diff::undoings(original, patched.text());
    let is_changed = |node: &Node| changed.iter().any(|lines| lines.bytes.contains(&node.start()));
    let is_new = |node: &Node| !original.contains(node.text());
    let mut proposals = if changed.len() > 1 { changed.clone() } else { Vec::new() };
    for node in patched.syntax.with_role(Role::Binary).filter(is_changed).filter(is_new) {
        proposals.extend(without_idle_term(node));
        proposals.extend(as_equality(node));
        proposals.extend(without_implied_test(node));
    }
    proposals.into_iter().map(|edit| vec![edit]).collect()
}

/// The `if` statements without an `else` whose test the patch has changed.
pub fn changed_tests<'a>(original: &str, patched: &'a Source) -> Vec<Node<'a>> {
    let is_changed = |statement: &Node| {
        statement.field("alternative").is_none()
            && statement.field("condition").is_some_and(|test| !original.contains(test.text()))
    };
    patched
        .syntax
        .with_role(Role::If)
        .filter(|node| node.is_statement())
        .filter(is_changed)
        .collect()
}

fn sides(node: Node<'_>) -> Option<(Node<'_>, &str, Node<'_>)> {
    Some((node.parts().next()?, operators(node).next()?.text(), node.parts().last()?))
}

/// `a - 0`, `a * 1`, and `a - 1 + 1`.
fn without_idle_term(node: Node) -> Option<Edit> {
    let (left, sign, right) = sides(node)?;
    let kept = match (sign, right.text(), sides(left.unbracketed())) {
        ("+" | "-", "0", _) | ("*", "1", _) => left,
        ("+", term, Some((inner, "-", other))) | ("-", term, Some((inner, "+", other)))
            if other.text() == term =>
        {
            inner
        }
        _ => return None,
    };
    // Brackets that were there for the sum go with it.
    let is_bracketed = |outer: &Node| {
        outer.role() == Role::Brackets
            && kept.role() == Role::Name
            && outer.parent().is_some_and(|around| around.role() == Role::Binary)
    };
    Some(Edit::replace(node.parent().filter(is_bracketed).unwrap_or(node), kept.text()))
}

/// A cell is one of two characters, and nobody asks which by their order.
fn as_equality(node: Node) -> Vec<Edit> {
    let Some((_, sign, right)) = sides(node) else { return Vec::new() };
    let is_by_order = sign.starts_with(['<', '>']) && sign != "<<" && sign != ">>";
    let is_cell =
        right.string().is_some_and(|text| text.len() == 1 && !text.starts_with(char::is_numeric));
    if !is_by_order || !is_cell {
        return Vec::new();
    }
    let Some(operator) = operators(node).next() else { return Vec::new() };
    let quote = &right.text()[..1];
    let space = &node.syntax().text[operator.end()..right.start()];
    let test = |(sign, cell)| Edit {
        bytes: operator.start()..right.end(),
        text: format!("{sign}{space}{quote}{cell}{quote}"),
    };
    [("==", '.'), ("==", '*'), ("!=", '*'), ("!=", '.')].map(test).into()
}

/// Of two tests of the same thing side by side, one may say it all.
fn without_implied_test<'a>(node: Node<'a>) -> Vec<Edit> {
    if !is_logical(node) {
        return Vec::new();
    }
    let Some((left, _, right)) = sides(node) else { return Vec::new() };
    let neighbour = if is_logical(left) { left.parts().last().unwrap_or(left) } else { left };
    let subject = |test: Node<'a>| match test.role() {
        Role::Unary => test.parts().last().map(Node::text),
        _ if is_comparison(test) => test.parts().next().map(Node::text),
        _ => Some(test.text()),
    };
    // A lower and an upper bound each say something, even if no board that we try shows it.
    let bound = |test: Node| sides(test)?.1.chars().next().filter(|sign| "<>".contains(*sign));
    let are_opposite = bound(neighbour).zip(bound(right)).is_some_and(|(one, other)| one != other);
    if subject(neighbour) != subject(right) || are_opposite {
        return Vec::new();
    }
    let dropped = |bytes| Edit { bytes, text: String::new() };
    vec![dropped(neighbour.start()..right.start()), dropped(neighbour.end()..right.end())]
}
