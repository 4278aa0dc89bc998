//! Changes to statements: one dropped, moved, guarded or added, or an `if` of another shape.

use super::conditions::likely_cells;
use super::moves::{move_block_end, move_to_gaps, split_loops};
use super::tests_of_cells::Test;
use crate::repair::candidate::{Candidates, Kind};
use crate::repair::layout::{Gap, gaps};
use crate::repair::vocabulary::{
    COLUMN, Phrase, ROW, Vocabulary, fill, is_comparison, is_literal, lookup,
};
use crate::source::Language;
use crate::source::edit::Edit;
use crate::source::printing::has_input_or_output;
use crate::source::scope;
use crate::source::syntax::{Node, Role};

pub fn add<'a>(vocabulary: &Vocabulary<'a>, tests: &[Test<'a>], found: &mut Candidates) {
    let mut gaps = Vec::from_iter(
        vocabulary
            .in_time(gaps(vocabulary.syntax))
            .map(|gap| (gap, vocabulary.names.visible_in(gap.holder(), gap.at()))),
    );
    gaps.sort_by_key(|(gap, _)| (gap.at(), std::cmp::Reverse(gap.beside.start())));
    for statement in vocabulary.actions().filter(|node| node.role() != Role::Declaration) {
        let is_compound = matches!(statement.role(), Role::If | Role::Loop);
        found.add(
            Kind::DropStatement,
            if is_compound { 5 } else { 0 },
            vocabulary.layout.remove(&[statement]),
        );
        reshape(vocabulary, statement, found);
        move_to_gaps(vocabulary, statement, &gaps, found);
        move_block_end(vocabulary, statement, found);
        split_loops(vocabulary, statement, found);
        guard(vocabulary, tests, statement, found);
    }
    let phrases = phrases(vocabulary);
    for (gap, visible) in vocabulary.in_time(&gaps) {
        insert_phrases(vocabulary, tests, &phrases, *gap, visible, found);
        insert_exit(vocabulary, tests, *gap, visible, found);
    }
}

/// The statements of a body, as code that is not indented.
fn body_code(vocabulary: &Vocabulary, body: Node) -> Option<String> {
    let statements = if body.role() == Role::Block { body.parts().collect() } else { vec![body] };
    vocabulary.layout.code_of(&statements)
}

fn reshape(vocabulary: &Vocabulary, statement: Node, found: &mut Candidates) {
    let layout = &vocabulary.layout;
    let text = &vocabulary.syntax.text;
    let body = statement.field("consequence").or(statement.field("body"));
    // `if (…);` guards nothing.
    if let Some(empty) = body.filter(|body| body.text() == ";") {
        let next = statement
            .parent()
            .and_then(|block| block.parts().find(|part| part.start() >= statement.end()));
        let joined = next.map(|next| {
            format!("{}{}", &text[statement.start()..empty.start()], &text[empty.end()..next.end()])
        });
        found.add(
            Kind::Idiom,
            0,
            next.zip(joined)
                .map(|(next, joined)| Edit { bytes: statement.start()..next.end(), text: joined }),
        );
    }
    let Some(keyword) = statement.children().next().filter(|_| statement.role() == Role::If) else {
        return;
    };
    let Some(other) = statement.field("alternative") else {
        found.add(
            Kind::Structure,
            0,
            body.and_then(|body| layout.replace(statement, &body_code(vocabulary, body)?)),
        );
        found.add(Kind::Structure, 5, [Edit::replace(keyword, "while")]);
        let before = statement
            .parent()
            .and_then(|block| block.parts().take_while(|part| *part != statement).last());
        if let Some(before) = before
            .filter(|before| before.role() == Role::If && before.field("alternative").is_none())
        {
            let word = if layout.is_python { "elif" } else { "else if" };
            let joined = format!(
                "{}{word}{}",
                &text[before.start()..keyword.start()],
                &text[keyword.end()..statement.end()]
            );
            found.add(
                Kind::Structure,
                5,
                [Edit { bytes: before.start()..statement.end(), text: joined }],
            );
        }
        return;
    };
    let Some(body) = body else { return };
    let kept = &text[statement.start()..body.end()];
    found.add(Kind::Structure, 5, [Edit::replace(statement, kept)]);
    // What stood under `else` comes in any case.
    let freed = match other.kind() {
        "elif_clause" => Some(layout.lifted(&text[other.start() + 2..statement.end()], other)),
        "else_clause" => other.parts().last().and_then(|inner| body_code(vocabulary, inner)),
        _ => body_code(vocabulary, other),
    };
    let both = freed.map(|freed| format!("{}\n{freed}", layout.lifted(kept, statement)));
    found.add(Kind::Structure, 0, both.and_then(|both| layout.replace(statement, &both)));
}

/// An `if` round a statement, or round all from it to the end of its block.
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
    if statement.role() != Role::Effect || binds || has_input_or_output(statement) {
        return;
    }
    let visible = vocabulary.visible_at(statement);
    let code = vocabulary.layout.lifted(statement.text(), statement);
    for (cell, cell_cost) in likely_cells(vocabulary, statement, &visible).into_iter().take(1) {
        for test in tests.iter().filter(|test| !test.is_bounds && test.phrase.fits(&visible)) {
            let guarded = vocabulary.layout.guarded(&fill(&test.phrase.code, cell), &code);
            let has_else = statement.field_name() == "consequence"
                && statement.parent().is_some_and(|parent| parent.field("alternative").is_some());
            found.add(
                Kind::Guard,
                cell_cost + test.extra,
                vocabulary.layout.replace(statement, &guarded).filter(|_| !has_else),
            );
        }
    }
}

/// `if (…) continue;` or `if (…) return;`, early in a loop or a function.
fn insert_exit<'a>(
    vocabulary: &Vocabulary<'a>,
    tests: &[Test<'a>],
    gap: Gap<'a>,
    visible: &[&str],
    found: &mut Candidates,
) {
    let owner = gap.holder().parent().filter(|_| gap.holder().role() == Role::Block);
    let exit = match owner.map(Node::role) {
        Some(Role::Loop) => "continue",
        Some(Role::Function)
            if !gap
                .holder()
                .descendants()
                .any(|node| node.role() == Role::Return && node.parts().count() > 0) =>
        {
            "return"
        }
        _ => return,
    };
    let Some(next) = gap.holder().parts().find(|part| part.start() >= gap.at()) else { return };
    let Some(cell) = vocabulary.cells_among(visible).into_iter().next() else { return };
    let is_preamble = |node: Node| {
        node.role() == Role::Declaration
            || node.role() == Role::Effect && vocabulary.cells_in(&[node]).len() != 1
    };
    // A person puts it where the cell has just become known, or has just been marked.
    let extra = if is_preamble(next) {
        20
    } else if gap.is_after && !is_preamble(gap.beside) {
        8
    } else {
        0
    };
    for test in tests.iter().filter(|test| test.phrase.fits(visible)) {
        let code = vocabulary
            .layout
            .guarded(&fill(&test.phrase.code, cell), &vocabulary.layout.statement(exit));
        let (kind, cost) = if test.is_bounds { (Kind::AddBounds, 10) } else { (Kind::Guard, 0) };
        found.add(kind, cost + extra + test.extra, vocabulary.layout.insert(gap, &code));
    }
}

/// The simple statements that the program has or could have, each with what it costs.
fn phrases<'a>(vocabulary: &Vocabulary<'a>) -> Vec<(Phrase<'a>, u32)> {
    let layout = &vocabulary.layout;
    let mut phrases = Vec::new();
    for statement in vocabulary
        .actions()
        .filter(|node| node.role() == Role::Effect && !has_input_or_output(*node))
    {
        let Some((inner, phrase)) = statement.parts().next().zip(vocabulary.phrase(&[statement]))
        else {
            continue;
        };
        let sets_variable = inner.kind().starts_with("assignment")
            && inner.field("left").is_some_and(|left| lookup(left).is_none())
            && !inner.text().contains("+=");
        if !sets_variable {
            phrases.push((phrase, 0));
        }
    }
    let mut add = |code: String, needs: Vec<&'a str>, extra| {
        phrases.push((Phrase { code: layout.statement(&code), needs }, extra))
    };
    for node in vocabulary.nodes() {
        // A table that is only ever tested lacks the statement that marks it.
        if let Some(cell) = lookup(node)
            .filter(|cell| cell.column.role() != Role::Number && node.role() == Role::Index)
        {
            let parent = node.parent().unwrap_or(node);
            let value =
                parent.parts().find(|part| is_literal(*part)).filter(|_| is_comparison(parent));
            let is_truth = !is_comparison(parent)
                && !matches!(parent.role(), Role::Assignment | Role::Step)
                && parent.kind() != "argument_list";
            let truth = match vocabulary.syntax.language {
                Language::Java => "true",
                Language::Python if vocabulary.syntax.text.contains("False") => "True",
                Language::Cpp if vocabulary.syntax.text.contains("bool ") => "true",
                _ => "1",
            };
            let mark = match value.map(Node::text) {
                Some("0" | "1") => "1",
                Some("false" | "true" | "False" | "True") => truth,
                None if is_truth => truth,
                _ => continue,
            };
            let target = vocabulary.edited(
                node.bytes(),
                &[Edit::replace(cell.row, ROW), Edit::replace(cell.column, COLUMN)],
            );
            add(layout.binary(&target, "=", mark), vocabulary.names.needed_by(cell.table), 4);
        }
        let owner = node.owner().filter(|_| node.role() == Role::Call);
        match (owner, node.name_text()) {
            (Some(queue), "front" | "top") => {
                add(format!("{}.pop()", queue.text()), vocabulary.names.needed_by(queue), 0)
            }
            (Some(stack), "back") => {
                add(format!("{}.pop_back()", stack.text()), vocabulary.names.needed_by(stack), 0)
            }
            (Some(scanner), "nextInt") if vocabulary.syntax.text.contains("nextLine") => add(
                format!("{}.nextLine()", scanner.text()),
                vocabulary.names.needed_by(scanner),
                0,
            ),
            _ => {}
        }
    }
    for counter in counters(vocabulary) {
        add(layout.increment(counter).trim_end_matches(';').into(), vec![counter], 4);
    }
    for function in vocabulary
        .in_time(scope::functions(vocabulary.syntax))
        .filter(|function| function.role() == Role::Function && function.name_text() != "main")
    {
        // The library calls what is marked `@Override`.
        let is_called = function.text().starts_with('@')
            || vocabulary
                .syntax
                .with_role(Role::Call)
                .any(|call| call.name_text() == function.name_text());
        match function
            .descendants()
            .find(|part| part.field_name() == "parameters")
            .map(|list| list.parts().count())
        {
            Some(0) if !is_called => add(format!("{}()", function.name_text()), Vec::new(), 0),
            Some(2) if !is_called => {
                add(format!("{}({ROW}, {COLUMN})", function.name_text()), Vec::new(), 0)
            }
            _ => {}
        }
    }
    let clicks = vocabulary.actions().filter_map(|statement| click(vocabulary, statement));
    phrases.extend(clicks.map(|phrase| (phrase, 6)));
    let mut seen = std::collections::HashSet::new();
    phrases.retain(|(phrase, _)| seen.insert(phrase.code.replace(' ', "")));
    phrases
}

/// An `if` that tests a cell, marks it and goes on from it, without what it counts. What starts a search
/// can also carry one on.
fn click<'a>(vocabulary: &Vocabulary<'a>, statement: Node<'a>) -> Option<Phrase<'a>> {
    let body = statement.field("consequence").filter(|body| body.role() == Role::Block)?;
    let test = vocabulary.phrase(&[statement.field("condition")?.unbracketed()])?;
    let effects = body.parts().filter(|part| part.role() == Role::Effect);
    let effects = effects.filter(|effect| !has_input_or_output(*effect));
    let phrases = effects.filter_map(|effect| vocabulary.phrase(&[effect]));
    let steps = Vec::from_iter(phrases.filter(Phrase::has_holes));
    let code = Vec::from_iter(steps.iter().map(|step| step.code.as_str())).join("\n");
    (test.has_holes() && steps.len() > 1).then(|| Phrase {
        code: vocabulary.layout.guarded(&test.code, &code),
        needs: steps.iter().chain([&test]).flat_map(|part| part.needs.clone()).collect(),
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
    tests: &[Test<'a>],
    phrases: &[(Phrase<'a>, u32)],
    gap: Gap<'a>,
    visible: &[&str],
    found: &mut Candidates,
) {
    let cells = vocabulary.cells_among(visible);
    let is_last = gap.holder().parts().last() == Some(gap.beside) && gap.is_after;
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
            // Going on from a neighbour is a statement with a test of its own.
            let goes_on = is_last
                && cell_cost == 0
                && code.contains(['(', '{'])
                && !code.contains('\n')
                && gap.beside.role() == Role::Effect;
            for test in
                tests.iter().filter(|test| goes_on && !test.is_bounds && test.phrase.fits(visible))
            {
                let guarded = vocabulary.layout.guarded(&fill(&test.phrase.code, cell), &code);
                found.add(
                    Kind::AddStatement,
                    30 + extra + test.extra,
                    vocabulary.layout.insert(gap, &guarded),
                );
            }
        }
    }
}
