//! Keeping a cell from entering the queue once for each of its neighbours.

use super::flood::Flood;
use crate::repair::edits::{clauses, negation};
use crate::repair::layout::{Gap, Layout};
use crate::source::edit::{Edit, apply_within};
use crate::source::syntax::{Node, Role};
use crate::source::{Language, Source};

/// A function has a table of marks, and may write into the board too.
const MOST_MARKS: usize = 2;

/// The still recursive program as it is, and with each cure, the likeliest first. With a cure that
/// moves a mark comes that statement's text: it is then needed only for the first cell.
pub(super) fn preparations(source: &Source, flood: &Flood) -> Vec<(Source, Option<String>)> {
    let layout = Layout::of(&source.syntax);
    let marks = marks_of(flood);
    let mut cured = Vec::new();
    for &mark in marks.iter().filter(|mark| mark.parent() == Some(flood.body)) {
        let moved = marks_before_calls(flood, &layout, mark);
        cured.extend(moved.map(|edits| (source.edited(&edits), Some(mark.text().to_owned()))));
    }
    let mut tests = Vec::new();
    for &mark in &marks {
        for test in
            is_marked(&layout, mark).into_iter().chain(tests_of_neighbours(flood, &layout, mark))
        {
            if !tests.contains(&test) {
                cured.extend(
                    guard(flood, &layout, mark, &test).map(|edit| (source.edited(&[edit]), None)),
                );
                tests.push(test);
            }
        }
    }
    let needs_none =
        marks.iter().any(|&mark| is_guarded(flood, mark) || is_made_before_calls(flood, mark));
    cured.insert(if needs_none { 0 } else { cured.len() }, (source.clone(), None));
    cured
}

/// The statements that note something of the function's own cell, outside any loop.
fn marks_of<'a>(flood: &Flood<'a>) -> Vec<Node<'a>> {
    let is_mark = |statement: &Node<'a>| {
        let names_cell = |name: Node| {
            flood.parameter_names().contains(&name.text()) || alias(flood, name).is_some()
        };
        statement.role() == Role::Effect
            && table_of(*statement).is_some()
            && statement.descendants().any(names_cell)
            && flood.loops_around(*statement).is_empty()
    };
    flood.body.descendants().filter(is_mark).take(MOST_MARKS).collect()
}

/// The earlier statement that takes a name out of a parameter, as `r, c = cell` does.
fn alias<'a>(flood: &Flood<'a>, name: Node) -> Option<Node<'a>> {
    let parameters = flood.parameter_names();
    let gives_it = |statement: &Node| {
        let is_given = |part: Node| {
            let is_target = |outer: Node| matches!(outer.field_name(), "left" | "declarator");
            let mut around = part.ancestors().take_while(|outer| outer != statement);
            part.text() == name.text()
                && (is_target(part)
                    || around.any(|outer| is_target(outer) && outer.role() != Role::Index))
        };
        matches!(statement.role(), Role::Effect | Role::Declaration)
            && statement.descendants().any(is_given)
            && statement.descendants().any(|part| parameters.contains(&part.text()))
    };
    let is_other_name = name.role() == Role::Name && !parameters.contains(&name.text());
    let mut earlier = flood.body.parts().take_while(|statement| statement.end() <= name.start());
    earlier.find(gives_it).filter(|_| is_other_name)
}

/// `seen` in `seen[r][c] = true`, or in `seen.add((r, c))`.
fn table_of(statement: Node<'_>) -> Option<&str> {
    let action = statement.parts().next()?;
    let target = match action.role() {
        Role::Assignment => action.field("left").filter(|left| left.role() == Role::Index)?,
        Role::Call if matches!(action.name_text(), "add" | "insert" | "remove" | "discard") => {
            action.owner()?
        }
        _ => return None,
    };
    target.descendants().find(|part| part.role() == Role::Name).map(Node::text)
}

fn mentions_all(code: Node, expressions: &[&str]) -> bool {
    expressions.iter().all(|wanted| code.descendants().any(|part| part.text() == *wanted))
}

/// Whether the table is looked at before the mark is made.
fn is_guarded(flood: &Flood, mark: Node) -> bool {
    let conditions = flood.body.descendants().filter(|node| node.field_name() == "condition");
    let mut earlier = conditions.filter(|condition| condition.end() <= mark.start());
    earlier.any(|condition| mentions_all(condition, &Vec::from_iter(table_of(mark))))
}

fn is_made_before_calls(flood: &Flood, mark: Node) -> bool {
    flood.body.descendants().any(|other| {
        let is_in_loop = other.role() == Role::Effect && !flood.loops_around(other).is_empty();
        is_in_loop && table_of(other) == table_of(mark)
    })
}

/// Each call gets the mark before it, for its own cell.
fn marks_before_calls(flood: &Flood, layout: &Layout, mark: Node) -> Option<Vec<Edit>> {
    if mark.descendants().any(|name| alias(flood, name).is_some()) {
        return None;
    }
    let before = |&call: &Node| {
        let (mut old, mut new) = (Vec::new(), Vec::new());
        for (name, argument) in flood.parameter_names().into_iter().zip(flood.arguments_of(call)) {
            let pair = pair_in(argument);
            for (index, member, part) in
                pair.into_iter().flat_map(|[a, b]| [(0, "first", a), (1, "second", b)])
            {
                old.extend([format!("{name}[{index}]"), format!("{name}.{member}")]);
                new.extend([part.text(); 2]);
            }
            // Nobody would write `new Cell(a, b).row`.
            let is_taken_apart = |part: Node| {
                matches!(part.role(), Role::Member | Role::Index)
                    && part.parts().next().is_some_and(|first| first.text() == name)
                    && !old.iter().any(|known| known == part.text())
            };
            if argument.kind() == "list_splat"
                || pair.is_some() && mark.descendants().any(is_taken_apart)
            {
                return None;
            }
            old.push(name.to_owned());
            new.push(argument.text());
        }
        let old = Vec::from_iter(old.iter().map(String::as_str));
        let code = apply_within(mark, &exchanged(mark, &old, &new));
        layout.insert(Gap { beside: call.parent()?, is_after: false }, &code)
    };
    flood.calls.iter().map(before).collect()
}

/// The two halves of `[a, b]`, `{a, b}`, `make_pair(a, b)` or `new int[] {a, b}`.
fn pair_in(argument: Node) -> Option<[Node; 2]> {
    let list =
        argument.field("value").filter(|_| argument.role() != Role::Index).unwrap_or(argument);
    let parts = if list.role() == Role::List { list.parts().collect() } else { list.arguments() };
    parts.try_into().ok()
}

/// The test that a mark has been made already, if it is always the same.
fn is_marked(layout: &Layout, mark: Node) -> Option<String> {
    let action = mark.parts().next()?;
    if action.role() == Role::Call {
        let (set, cell) = (action.owner()?.text(), action.arguments().first()?.text());
        let holds = match action.syntax().language {
            Language::Python => format!("{cell} in {set}"),
            Language::Java => format!("{set}.contains({cell})"),
            Language::C | Language::Cpp => format!("{set}.count({cell})"),
        };
        return Some(if matches!(action.name_text(), "add" | "insert") {
            holds
        } else {
            layout.not(&holds)
        });
    }
    let (cell, value) = (action.field("left")?.text(), action.field("right")?);
    let is_constant = matches!(value.role(), Role::Number | Role::Text | Role::Unary)
        || value.role() == Role::Name && !value.text().contains(char::is_lowercase);
    match value.kind() {
        "true" => Some(cell.into()),
        "false" => Some(layout.not(cell)),
        _ => is_constant.then(|| layout.binary(cell, "==", value.text())),
    }
}

/// The tests of the mark's table that turn a neighbour away, made for the function's own cell. The
/// nearest to the call comes first.
fn tests_of_neighbours(flood: &Flood, layout: &Layout, mark: Node) -> Vec<String> {
    let cell = mark.parts().next().and_then(|action| action.field("left"));
    let for_own_cell = |statement: Node, clause: Node| {
        let is_of_table = |part: &Node| {
            let table = part.descendants().find(|inner| inner.role() == Role::Name);
            part.role() == Role::Index && table.map(Node::text) == table_of(mark)
        };
        let own = Edit::replace(clause.descendants().find(is_of_table)?, cell?.text());
        let test = apply_within(clause, std::slice::from_ref(&own));
        let turns_away =
            statement.field("consequence")?.descendants().any(|part| part.role() == Role::Jump);
        let opposite = negation(layout, clause);
        Some(match () {
            _ if turns_away => test,
            _ if opposite.bytes != clause.bytes() => apply_within(clause, &[own, opposite]),
            _ if clause.role() == Role::Unary => {
                test.trim_start_matches("not ").trim_start_matches('!').into()
            }
            _ => layout.not(&test),
        })
    };
    let mut tests = Vec::new();
    for statement in flood.body.descendants().filter(|node| node.role() == Role::If) {
        let all = statement.field("condition").map(|condition| clauses(condition.unbracketed()));
        tests
            .extend(all.into_iter().flatten().filter_map(|clause| for_own_cell(statement, clause)));
    }
    tests.reverse();
    tests
}

/// Turns a cell away at the top of the function, as soon as the names in the mark have their values.
fn guard(flood: &Flood, layout: &Layout, mark: Node, test: &str) -> Option<Edit> {
    let ready = mark.descendants().filter_map(|name| alias(flood, name)).map(Node::end).max();
    let first =
        flood.body.parts().find(|part| Some(part.start()) >= ready && !is_heading(*part))?;
    let code = layout.guarded(test, &layout.statement("return"));
    layout.insert(Gap { beside: first, is_after: false }, &code)
}

/// For a loop over a queue that marks a cell after its pop: turns away one that has the mark.
pub(super) fn guard_after_pop(layout: &Layout, queue_loop: Node) -> Option<Edit> {
    let is_mark =
        |statement: &Node| statement.role() == Role::Effect && table_of(*statement).is_some();
    let mark = queue_loop.field("body")?.parts().find(is_mark)?;
    let code = layout.guarded(&is_marked(layout, mark)?, &layout.statement("continue"));
    layout.insert(Gap { beside: mark, is_after: false }, &code)
}

/// A docstring, or a line that says where a name lives.
pub(super) fn is_heading(statement: Node) -> bool {
    let is_text = statement.parts().next().is_some_and(|part| part.role() == Role::Text);
    matches!(statement.kind(), "global_statement" | "nonlocal_statement")
        || statement.role() == Role::Effect && is_text
}

/// The edits that put each of the `new` expressions in place of its `old` one.
pub(super) fn exchanged(code: Node, old: &[&str], new: &[&str]) -> Vec<Edit> {
    let edit = |part: Node| {
        let index = old.iter().position(|old| *old == part.text())?;
        let is_operand = part.parent().is_some_and(|outer| outer.role() == Role::Binary);
        let needs_brackets = is_operand && new[index].contains(['+', '-']);
        let text = if needs_brackets { format!("({})", new[index]) } else { new[index].into() };
        Some(Edit::replace(part, text))
    };
    code.descendants().filter(|part| part.role() != Role::Other).filter_map(edit).collect()
}
