//! Changes to an expression: another variable or cell, two parts swapped, one dropped, or off by one.

use crate::repair::candidate::{Candidates, Kind};
use crate::repair::layout::is_action;
use crate::repair::names::is_use;
use crate::repair::vocabulary::{Vocabulary, is_logical, lookup, operators};
use crate::source::Language;
use crate::source::edit::Edit;
use crate::source::syntax::{Node, Role};

/// Only so many of the nearest variables are tried in place of one.
const NEAREST_NAMES: usize = 9;

pub fn add<'a>(vocabulary: &Vocabulary<'a>, found: &mut Candidates) {
    let mut scalars = Vec::from_iter(
        vocabulary
            .syntax
            .nodes()
            .filter(|node| node.role() != Role::Name && vocabulary.is_scalar(*node)),
    );
    scalars.sort_by_key(|node| node.text());
    scalars.dedup_by_key(|node| node.text());
    for node in vocabulary.nodes() {
        if is_use(node) || node.role() != Role::Name && vocabulary.is_scalar(node) {
            rename(vocabulary, node, &scalars, found);
        }
        add_one(vocabulary, node, found);
        swap_parts(vocabulary, node, found);
        drop_part(node, found);
        if is_action(node) {
            change_cell(vocabulary, node, found);
        }
    }
}

fn rename<'a>(
    vocabulary: &Vocabulary<'a>,
    node: Node<'a>,
    scalars: &[Node<'a>],
    found: &mut Candidates,
) {
    let visible = vocabulary.visible_at(node);
    let is_scalar = vocabulary.is_scalar(node);
    let sort = vocabulary.names.sort(node.text());
    let is_alike = |other: &&str| {
        let Some(other) = vocabulary.names.sort(other) else { return false };
        match sort {
            _ if is_scalar => other.is_number(),
            Some(sort) if vocabulary.syntax.language == Language::Java => sort == other,
            Some(sort) => {
                sort.depth == other.depth
                    && sort.has_members == other.has_members
                    && !other.is_number()
            }
            // A name that is none of the program's may be a typing error.
            None => {
                vocabulary.layout.is_python
                    && node.owner().is_none()
                    && node.field_name() != "object"
            }
        }
    };
    let compound = scalars.iter().filter(|other| {
        is_scalar && vocabulary.names.needed_by(**other).iter().all(|name| visible.contains(name))
    });
    let others = visible
        .iter()
        .copied()
        .filter(is_alike)
        .take(NEAREST_NAMES)
        .chain(compound.map(|other| other.text()));
    for (rank, other) in others.enumerate() {
        let old = node.text();
        let shares_start = old.len() > 1 && old.chars().next() == other.chars().next();
        let is_similar = shares_start
            || old.chars().last() == other.chars().last()
            || old.len() == 1 && other.len() == 1;
        found.add(
            Kind::Name,
            if is_similar { 0 } else { 15 } + 2 * rank.min(8) as u32,
            [Edit::replace(node, other)],
        );
    }
}

/// A variable that is handed on or printed may count from 0 where 1 is wanted.
fn add_one(vocabulary: &Vocabulary, variable: Node, found: &mut Candidates) {
    let is_argument = variable
        .parent()
        .is_some_and(|parent| matches!(parent.kind(), "argument_list" | "interpolation" | "tuple"));
    if is_argument && is_use(variable) && vocabulary.is_scalar(variable) {
        let sum = vocabulary.layout.binary(variable.text(), "+", "1");
        found.add(Kind::OffByOne, 0, [Edit::replace(variable, sum)]);
    }
}

fn swap_parts<'a>(vocabulary: &Vocabulary<'a>, node: Node<'a>, found: &mut Candidates) {
    let mut pairs = Vec::from_iter(lookup(node).map(|cell| (cell.row, cell.column)));
    pairs.extend(vocabulary.pairs_in(node));
    let is_unordered = is_logical(node) || operators(node).any(|operator| operator.text() == "-");
    if is_unordered && let Some((left, right)) = node.field("left").zip(node.field("right")) {
        // A test that has to come first, such as that of the bounds, may stand last.
        let nearest = if is_logical(left) { left.field("right").unwrap_or(left) } else { left };
        pairs.extend([(left, right), (nearest, right)]);
    }
    for (a, b) in pairs {
        found.add(Kind::Swap, 0, [Edit::replace(a, b.text()), Edit::replace(b, a.text())]);
    }
}

fn drop_part(node: Node, found: &mut Candidates) {
    let is_sum = operators(node).any(|operator| matches!(operator.text(), "+" | "-" | "*"));
    if is_logical(node) || is_sum {
        node.parts()
            .for_each(|kept| found.add(Kind::DropPart, 0, [Edit::replace(node, kept.text())]));
    }
}

/// Another cell's row and column: in one expression, in a statement's head, or in two statements of
/// which one has the row and the next the column.
fn change_cell<'a>(vocabulary: &Vocabulary<'a>, statement: Node<'a>, found: &mut Candidates) {
    let is_compound = matches!(statement.role(), Role::If | Role::Loop);
    let head = match statement.field("condition") {
        Some(condition) if is_compound => condition,
        _ => statement,
    };
    let mut stretches = vec![vec![head]];
    stretches.extend(
        head.descendants()
            .filter(|node| head.role() != Role::Loop && !vocabulary.pairs_in(*node).is_empty())
            .map(|node| vec![node]),
    );
    let next = statement
        .parent()
        .and_then(|block| block.parts().find(|part| part.start() >= statement.end()));
    let values = |node: Node<'a>| {
        node.descendants()
            .find(|part| part.role() == Role::Assignment)
            .and_then(|part| part.field("right"))
            .unwrap_or(node)
    };
    if let Some(next) = next.filter(|next| !is_compound && next.role() == statement.role()) {
        stretches.push(vec![values(statement), values(next)]);
    }
    if !is_compound {
        stretches.push(vec![values(statement)]);
    }
    let visible = vocabulary.visible_at(statement);
    for stretch in vocabulary.in_time(stretches) {
        for from in vocabulary.cells_in(&stretch) {
            let others = vocabulary
                .cells_among(&visible)
                .into_iter()
                .filter(|to| *to != from)
                .map(|to| [to.row, to.column]);
            for (rank, to) in others.chain([[from.column, from.row]]).enumerate() {
                let edits = stretch.iter().flat_map(|node| vocabulary.recell(*node, from, to));
                found.add(Kind::Coordinates, 2 * rank as u32, edits);
            }
        }
    }
}
