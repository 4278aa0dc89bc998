//! A term that was left out of a sum.

use super::printing::makes_output;
use super::statements::counters;
use crate::repair::candidate::{Candidates, Kind};
use crate::repair::names::is_use;
use crate::repair::vocabulary::{Vocabulary, is_literal, operators};
use crate::source::edit::Edit;
use crate::source::syntax::{Node, Role};

/// The methods by which a collection grows.
const ADDERS: [&str; 7] = ["add", "append", "offer", "push", "push_back", "emplace_back", "insert"];
/// Only so many of the nearest variables are tried as a term, unless they count something.
const NEAREST_NAMES: usize = 4;

pub fn add<'a>(vocabulary: &Vocabulary<'a>, found: &mut Candidates) {
    let counters = counters(vocabulary);
    for node in vocabulary.nodes() {
        if is_result(vocabulary, node) {
            add_term(vocabulary, node, &counters, found);
        }
    }
}

/// Whether a number is stored in a variable, returned, or is the last that a statement prints.
fn is_result(vocabulary: &Vocabulary, value: Node) -> bool {
    if is_literal(value) {
        return false;
    }
    let Some(parent) = value.parent() else { return false };
    let target = parent.field("left").or(parent.name()).filter(|target| *target != value);
    let is_stored = parent.role() == Role::Assignment || parent.kind().ends_with("declarator");
    let is_sum = operators(value).any(|sign| matches!(sign.text(), "+" | "-" | "*"));
    if is_stored {
        let is_value = matches!(value.field_name(), "right" | "value");
        let is_number = is_sum || value.role() == Role::Index || vocabulary.is_scalar(value);
        return is_value && is_number && target.is_some_and(|target| vocabulary.is_scalar(target));
    } else if parent.role() == Role::Return {
        return is_sum || vocabulary.is_scalar(value);
    }
    let statement = value.ancestors().find(|outer| outer.is_statement());
    let printed = statement.filter(|statement| makes_output(*statement));
    let numbers = printed.into_iter().flat_map(Node::descendants);
    numbers.filter(|node| is_use(*node) && vocabulary.is_scalar(*node)).last() == Some(value)
}

fn add_term<'a>(
    vocabulary: &Vocabulary<'a>,
    value: Node<'a>,
    counters: &[&'a str],
    found: &mut Candidates,
) {
    let visible = vocabulary.visible_at(value);
    let is_number = |name: &&&str| vocabulary.names.sort(name).is_some_and(|sort| sort.is_number());
    let nearest = visible.iter().filter(is_number).take(NEAREST_NAMES);
    let counts = visible.iter().filter(|name| counters.contains(name));
    let terms = counts
        .map(|name| (name.to_string(), 0))
        .chain(visible.iter().filter_map(|name| Some((size_of(vocabulary, name)?, 4))))
        .chain(nearest.map(|name| (name.to_string(), 15)));
    let is_operand = value.parent().is_some_and(|parent| {
        parent.role() == Role::Binary && !operators(parent).any(|sign| sign.text() == "<<")
    });
    for (term, extra) in terms.filter(|(term, _)| vocabulary.mentions(value, term).is_empty()) {
        for sign in ["+", "-"] {
            let sum = vocabulary.layout.binary(value.text(), sign, &term);
            let sum = if is_operand { format!("({sum})") } else { sum };
            found.add(Kind::AddTerm, extra, [Edit::replace(value, sum)]);
        }
    }
}

/// `None` for a variable that is no collection.
fn size_of(vocabulary: &Vocabulary, name: &str) -> Option<String> {
    let grows = vocabulary.syntax.with_role(Role::Call).any(|call| {
        ADDERS.contains(&call.name_text()) && call.owner().map(Node::text) == Some(name)
    });
    let is_text = vocabulary.names.sort(name)?.type_name.starts_with("String");
    if !grows || is_text {
        return None;
    }
    Some(if vocabulary.layout.is_python {
        format!("len({name})")
    } else {
        format!("{name}.size()")
    })
}
