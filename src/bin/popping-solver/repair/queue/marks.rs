//! Keeping a cell from entering the queue once for each of its neighbours.

use super::flood::Flood;
use crate::repair::edits::{clauses, negation};
use crate::repair::layout::{Gap, Layout};
use crate::source::Source;
use crate::source::edit::{Edit, apply_within};
use crate::source::syntax::{Node, Role};

/// A function has a table of marks, and may write into the board too.
const MOST_MARKS: usize = 2;

/// The still recursive program as it is, and with each cure, the likeliest first. With a cure that
/// moves a mark comes that statement's text: it is then needed only for the first cell.
pub(super) fn preparations(source: &Source, function: &str) -> Vec<(Source, Option<String>)> {
    let as_it_is = (source.clone(), None);
    let floods = Flood::all(&source.syntax);
    let Some(flood) = floods.iter().find(|flood| flood.name() == function) else {
        return Vec::new();
    };
    let layout = Layout::of(&source.syntax);
    let marks = marks_of(flood);
    let mut cured = Vec::new();
    for &mark in marks.iter().filter(|mark| mark.parent() == Some(flood.body)) {
        let moved = marks_before_calls(flood, &layout, mark);
        cured.extend(moved.map(|edits| (source.edited(&edits), Some(mark.text().to_owned()))));
    }
    for &mark in &marks {
        cured.extend(guard(flood, &layout, mark).map(|edit| (source.edited(&[edit]), None)));
    }
    let needs_none =
        marks.iter().any(|&mark| is_guarded(flood, mark) || is_made_before_calls(flood, mark));
    cured.insert(if needs_none { 0 } else { cured.len() }, as_it_is);
    cured
}

/// The statements that note something of the function's own cell, outside any loop.
fn marks_of<'a>(flood: &Flood<'a>) -> Vec<Node<'a>> {
    let cell = Vec::from_iter(flood.parameter_names().into_iter().take(2));
    let is_mark = |statement: &Node<'a>| {
        let is_about_cell = table_of(*statement).is_some() && mentions_all(*statement, &cell);
        statement.role() == Role::Effect
            && is_about_cell
            && flood.loops_around(*statement).is_empty()
    };
    flood.body.descendants().filter(is_mark).take(MOST_MARKS).collect()
}

/// `seen` in `seen[r][c] = true`, or in `seen.add((r, c))`.
fn table_of(statement: Node<'_>) -> Option<&str> {
    let action = statement.parts().next()?;
    let target = match action.role() {
        Role::Assignment => action.field("left").filter(|left| left.role() == Role::Index)?,
        Role::Call if matches!(action.name_text(), "add" | "insert" | "remove") => {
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
    let before = |&call: &Node| {
        let arguments = Vec::from_iter(flood.arguments_of(call).into_iter().map(Node::text));
        let code = apply_within(mark, &exchanged(mark, &flood.parameter_names(), &arguments));
        layout.insert(Gap { beside: call.parent()?, is_after: false }, &code)
    };
    flood.calls.iter().map(before).collect()
}

/// The test that is made before the call is made again at the top, where it turns a cell away.
fn guard(flood: &Flood, layout: &Layout, mark: Node) -> Option<Edit> {
    let call = *flood.calls.first()?;
    let arguments = Vec::from_iter(flood.arguments_of(call).into_iter().map(Node::text));
    let mut about = Vec::from_iter(arguments.iter().copied().take(2));
    about.push(table_of(mark)?);
    let tests = flood.body.descendants().filter(|node| node.role() == Role::If);
    let (statement, clause) =
        tests.filter(|test| test.start() < call.start()).find_map(|test| {
            let clauses = clauses(test.field("condition")?.unbracketed());
            Some((test, clauses.into_iter().find(|clause| mentions_all(*clause, &about))?))
        })?;
    let mut edits = exchanged(clause, &arguments, &flood.parameter_names());
    let mut test = apply_within(clause, &edits);
    if statement.contains(call) {
        let opposite = negation(layout, clause);
        test = if opposite.bytes != clause.bytes() {
            edits.push(opposite);
            apply_within(clause, &edits)
        } else if clause.role() == Role::Unary {
            test.trim_start_matches("not ").trim_start_matches('!').into()
        } else {
            layout.not(&test)
        };
    }
    let first = flood.body.parts().find(|part| !part.kind().ends_with("global_statement"))?;
    let code = layout.guarded(&test, &layout.statement("return"));
    layout.insert(Gap { beside: first, is_after: false }, &code)
}

/// The edits that put each of the `new` expressions in place of its `old` one.
fn exchanged(code: Node, old: &[&str], new: &[&str]) -> Vec<Edit> {
    let edit = |part: Node| {
        let index = old.iter().position(|old| *old == part.text())?;
        let is_operand = part.parent().is_some_and(|outer| outer.role() == Role::Binary);
        let needs_brackets = is_operand && new[index].contains(['+', '-']);
        let text = if needs_brackets { format!("({})", new[index]) } else { new[index].into() };
        Some(Edit::replace(part, text))
    };
    code.descendants().filter(|part| part.role() != Role::Other).filter_map(edit).collect()
}
