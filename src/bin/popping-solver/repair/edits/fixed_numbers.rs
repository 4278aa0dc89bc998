//! A number that was written in for one sample, where the input should decide.

use crate::repair::candidate::{Candidates, Kind};
use crate::repair::vocabulary::{Vocabulary, is_comparison};
use crate::source::edit::Edit;
use crate::source::printing::reads_input;
use crate::source::syntax::{Node, Role};

pub fn add<'a>(vocabulary: &Vocabulary<'a>, found: &mut Candidates) {
    let reading =
        vocabulary.nodes().find(|value| is_number_given(vocabulary, *value) && reads_input(*value));
    for number in vocabulary.nodes().filter(|node| node.role() == Role::Number) {
        follow_variable(vocabulary, number, found);
        let is_count = number.text() != "0" && number.inside(Role::Loop).is_none();
        if let Some(call) = reading
            && is_count
            && is_number_given(vocabulary, number)
        {
            found.add(Kind::Reading, 10, [Edit::replace(number, call.text())]);
        }
    }
}

/// Whether it is the value that a variable for a number is given.
fn is_number_given(vocabulary: &Vocabulary, value: Node) -> bool {
    if !matches!(value.field_name(), "right" | "value") {
        return false;
    }
    let holder = value.parent().filter(|holder| {
        holder.role() == Role::Assignment || holder.kind().ends_with("declarator")
    });
    let target = holder.and_then(|holder| holder.field("left").or(holder.name()));
    target.is_some_and(|target| vocabulary.is_scalar(target))
}

/// A size or a bound that should be the board's side, or the number of cases.
fn follow_variable<'a>(vocabulary: &Vocabulary<'a>, number: Node<'a>, found: &mut Candidates) {
    let around = number.inside(Role::Loop);
    let ends_cases = around.is_some_and(|cases| {
        let head = cases.field("condition").or(cases.field("right"));
        head.is_some_and(|head| head.contains(number)) && vocabulary.is_loop_of_cases(cases)
    });
    let is_bound = number.parent().is_some_and(is_comparison) || around.is_some();
    if !ends_cases && (number.text().len() == 1 || !is_bound) {
        return;
    }
    let is_number = |name: &&str| vocabulary.names.sort(name).is_some_and(|sort| sort.is_number());
    for name in vocabulary.visible_at(number).into_iter().filter(is_number) {
        if ends_cases {
            let beyond = vocabulary.layout.binary(name, "+", "1");
            found.add(Kind::Reading, 0, [Edit::replace(number, name)]);
            found.add(Kind::Reading, 4, [Edit::replace(number, beyond)]);
        } else if name.len() <= 4 {
            found.add(Kind::Name, 10, [Edit::replace(number, name)]);
        }
    }
}
