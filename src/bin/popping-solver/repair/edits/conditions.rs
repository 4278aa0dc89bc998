//! Changes to a condition: one more test.

use super::tests_of_cells::{Test, clauses, conditions};
use crate::repair::candidate::{Candidates, Kind};
use crate::repair::vocabulary::{Coordinates, Vocabulary, fill, operators};
use crate::source::edit::Edit;
use crate::source::syntax::{Node, Role};

pub fn add<'a>(vocabulary: &Vocabulary<'a>, tests: &[Test<'a>], found: &mut Candidates) {
    for condition in vocabulary.in_time(conditions(vocabulary)) {
        clauses(condition)
            .into_iter()
            .for_each(|clause| chain_lower_bound(vocabulary, clause, found));
        let is_counting = condition.parent().is_some_and(|parent| parent.kind() == "for_statement");
        let is_of_loop = condition.ancestors().take(2).any(|outer| {
            outer.role() == Role::Loop
                && outer.field("condition").is_some_and(|own| own.contains(condition))
        });
        if !is_counting && !is_of_loop {
            add_test(vocabulary, tests, condition, found);
        }
    }
}

/// Python's `a < n` becomes `0 <= a < n`.
fn chain_lower_bound(vocabulary: &Vocabulary, clause: Node, found: &mut Candidates) {
    if vocabulary.layout.is_python && Vec::from_iter(operators(clause).map(Node::text)) == ["<"] {
        found.add(
            Kind::AddBounds,
            0,
            [Edit::insert(clause.start(), vocabulary.layout.binary("0", "<=", ""))],
        );
    }
}

/// The cells that a test at this place is likely to be about, each with what choosing it costs.
pub fn likely_cells<'a, 'w>(
    vocabulary: &'w Vocabulary<'a>,
    code: Node<'a>,
    visible: &[&str],
) -> Vec<(&'w Coordinates<'a>, u32)> {
    let near = vocabulary.cells_among(visible);
    let own = vocabulary.cells_in(&[code]).into_iter().find(|cell| near.contains(cell));
    let others = near.into_iter().filter(|cell| Some(*cell) != own);
    own.into_iter().chain(others).zip([0, 25]).collect()
}

fn add_test<'a>(
    vocabulary: &Vocabulary<'a>,
    tests: &[Test<'a>],
    condition: Node<'a>,
    found: &mut Candidates,
) {
    let layout = &vocabulary.layout;
    let visible = vocabulary.visible_at(condition);
    let statement = condition.ancestors().find(|outer| outer.is_statement()).unwrap_or(condition);
    let body = statement.field("consequence").and_then(|body| match body.role() {
        Role::Block => body.parts().next(),
        _ => Some(body),
    });
    let skips = body.is_some_and(|body| {
        body.role() == Role::Jump || body.role() == Role::Return && body.parts().count() == 0
    });
    let is_any = skips || operators(condition).any(|joint| joint.text() == layout.or());
    let joints = if is_any { [layout.or(), layout.and()] } else { [layout.and(), layout.or()] };
    let about = if vocabulary.cells_in(&[condition]).is_empty() { statement } else { condition };
    for (cell, cell_cost) in likely_cells(vocabulary, about, &visible) {
        for test in tests.iter().filter(|test| test.phrase.fits(&visible)) {
            let new = fill(&test.phrase.code, cell);
            if condition.text().contains(&new) {
                continue;
            }
            for (joint, joint_cost) in joints.into_iter().zip([0, 35]) {
                let extra = cell_cost + joint_cost + test.extra;
                match test.is_bounds {
                    true if extra < 25 => found.add(
                        Kind::AddBounds,
                        extra,
                        [Edit::replace(condition, layout.join(&new, joint, condition.text()))],
                    ),
                    false if extra < 60 => found.add(
                        Kind::AddClause,
                        extra,
                        [Edit::replace(condition, layout.join(condition.text(), joint, &new))],
                    ),
                    _ => {}
                }
            }
        }
    }
}
