//! Changes to statements: one dropped, moved, guarded or added.

use std::collections::HashSet;

use super::conditions::likely_cells;
use super::moves::move_to_gaps;
use super::tests_of_cells::Test;
use crate::repair::candidate::{Candidates, Kind};
use crate::repair::layout::{Gap, gaps};
use crate::repair::vocabulary::{
    COLUMN, Phrase, ROW, Vocabulary, fill, is_comparison, is_literal, lookup,
};
use crate::source::Language;
use crate::source::edit::Edit;
use crate::source::printing::has_input_or_output;
use crate::source::syntax::{Node, Role};

pub fn add<'a>(vocabulary: &Vocabulary<'a>, tests: &[Test<'a>], found: &mut Candidates) {
    let mut gaps = Vec::from_iter(
        vocabulary
            .in_time(gaps(vocabulary.syntax))
            .map(|gap| (gap, vocabulary.names.visible_in(gap.holder(), gap.at()))),
    );
    gaps.sort_by_key(|(gap, _)| (gap.at(), std::cmp::Reverse(gap.beside.start())));
    for statement in vocabulary.actions().filter(|node| node.role() != Role::Declaration) {
        let extra = if matches!(statement.role(), Role::If | Role::Loop) { 5 } else { 0 };
        found.add(Kind::DropStatement, extra, vocabulary.layout.remove(&[statement]));
        move_to_gaps(vocabulary, statement, &gaps, found);
        guard(vocabulary, tests, statement, found);
    }
    let phrases = phrases(vocabulary);
    for (gap, visible) in vocabulary.in_time(&gaps) {
        insert_phrases(vocabulary, &phrases, *gap, visible, found);
    }
}

/// An `if` round a statement.
fn guard<'a>(
    vocabulary: &Vocabulary<'a>,
    tests: &[Test<'a>],
    statement: Node<'a>,
    found: &mut Candidates,
) {
    let binds = vocabulary.layout.is_python
        && statement.parts().next().is_some_and(|part| {
            part.kind() == "assignment" && part.field("left").and_then(lookup).is_none()
        });
    let has_else = statement.field_name() == "consequence"
        && statement.parent().is_some_and(|parent| parent.field("alternative").is_some());
    if statement.role() != Role::Effect || binds || has_else || has_input_or_output(statement) {
        return;
    }
    let visible = vocabulary.visible_at(statement);
    let code = vocabulary.layout.lifted(statement.text(), statement);
    for (cell, cell_cost) in likely_cells(vocabulary, statement, &visible).into_iter().take(1) {
        for test in tests.iter().filter(|test| !test.is_bounds && test.phrase.fits(&visible)) {
            let guarded = vocabulary.layout.guarded(&fill(&test.phrase.code, cell), &code);
            found.add(
                Kind::Guard,
                cell_cost + test.extra,
                vocabulary.layout.replace(statement, &guarded),
            );
        }
    }
}

/// The simple statements that the program has or could have, each with what it costs.
fn phrases<'a>(vocabulary: &Vocabulary<'a>) -> Vec<(Phrase<'a>, u32)> {
    let mut phrases = Vec::new();
    let repeated = vocabulary.actions().filter_map(|statement| repeated(vocabulary, statement));
    phrases.extend(repeated.map(|phrase| (phrase, 0)));
    for node in vocabulary.nodes() {
        phrases.extend(mark(vocabulary, node).map(|phrase| (phrase, 4)));
        phrases.extend(pop(vocabulary, node).map(|phrase| (phrase, 0)));
    }
    for counter in counters(vocabulary) {
        let code = vocabulary.layout.increment(counter);
        phrases.push((Phrase { code, needs: vec![counter] }, 4));
    }
    let mut seen = HashSet::new();
    phrases.retain(|(phrase, _)| seen.insert(phrase.code.replace(' ', "")));
    phrases
}

/// One of the program's own statements, unless it reads, prints or overwrites a variable.
fn repeated<'a>(vocabulary: &Vocabulary<'a>, statement: Node<'a>) -> Option<Phrase<'a>> {
    let inner = statement.parts().next()?;
    let sets_variable = inner.kind().starts_with("assignment")
        && inner.field("left").is_some_and(|left| lookup(left).is_none())
        && !inner.text().contains("+=");
    if statement.role() != Role::Effect || sets_variable || has_input_or_output(statement) {
        return None;
    }
    vocabulary.phrase(&[statement])
}

/// The statement that marks a cell, for a table in which the cell is tested.
fn mark<'a>(vocabulary: &Vocabulary<'a>, tested: Node<'a>) -> Option<Phrase<'a>> {
    let cell = lookup(tested)?;
    if cell.column.role() == Role::Number || tested.role() != Role::Index {
        return None;
    }
    let truth = match vocabulary.syntax.language {
        Language::Java => "true",
        Language::Python if vocabulary.syntax.text.contains("False") => "True",
        Language::Cpp if vocabulary.syntax.text.contains("bool ") => "true",
        _ => "1",
    };
    let test = tested.parent()?;
    let value = if is_comparison(test) {
        match test.parts().find(|part| is_literal(*part))?.text() {
            "0" | "1" => "1",
            "false" | "true" | "False" | "True" => truth,
            _ => return None,
        }
    } else if matches!(test.role(), Role::Assignment | Role::Step) || test.kind() == "argument_list"
    {
        return None;
    } else {
        truth
    };
    let holes = [Edit::replace(cell.row, ROW), Edit::replace(cell.column, COLUMN)];
    let target = vocabulary.edited(tested.bytes(), &holes);
    Some(Phrase {
        code: vocabulary.layout.statement(&vocabulary.layout.binary(&target, "=", value)),
        needs: vocabulary.names.needed_by(cell.table),
    })
}

/// The statement that removes what a call only looks at.
fn pop<'a>(vocabulary: &Vocabulary<'a>, call: Node<'a>) -> Option<Phrase<'a>> {
    let method = match (call.role(), call.name_text()) {
        (Role::Call, "front" | "top") => "pop",
        (Role::Call, "back") => "pop_back",
        _ => return None,
    };
    let queue = call.owner()?;
    Some(Phrase {
        code: vocabulary.layout.statement(&format!("{}.{method}()", queue.text())),
        needs: vocabulary.names.needed_by(queue),
    })
}

/// The variables that start at 0 and are no loop's own.
pub fn counters<'a>(vocabulary: &Vocabulary<'a>) -> Vec<&'a str> {
    let starts = vocabulary.syntax.nodes().filter(|node| {
        node.field("right").or(node.field("value")).is_some_and(|value| value.text() == "0")
    });
    let starts = starts.filter(|node| {
        node.role() != Role::Binary
            && !node.ancestors().take(2).any(|outer| {
                outer.kind() == "for_statement"
                    && !outer.field("body").is_some_and(|body| body.contains(*node))
            })
    });
    let mut names = Vec::from_iter(
        starts
            .map(|node| node.field("left").unwrap_or(node).name_text())
            .filter(|name| vocabulary.names.sort(name).is_some_and(|sort| sort.is_number())),
    );
    names.sort_unstable();
    names.dedup();
    names
}

fn insert_phrases<'a>(
    vocabulary: &Vocabulary<'a>,
    phrases: &[(Phrase<'a>, u32)],
    gap: Gap<'a>,
    visible: &[&str],
    found: &mut Candidates,
) {
    let cells = vocabulary.cells_among(visible);
    let bare_cost = if gap.holder().role() == Role::Block { 0 } else { 6 };
    for (phrase, extra) in phrases.iter().filter(|(phrase, _)| phrase.fits(visible)) {
        let extra = extra + bare_cost;
        if !phrase.has_holes() {
            found.add(Kind::AddStatement, extra + 5, vocabulary.layout.insert(gap, &phrase.code));
            continue;
        }
        for (cell, cell_cost) in cells.iter().zip([0, 20]) {
            let code = fill(&phrase.code, cell);
            if code == gap.beside.text() {
                continue;
            }
            found.add(Kind::AddStatement, extra + cell_cost, vocabulary.layout.insert(gap, &code));
        }
    }
}
