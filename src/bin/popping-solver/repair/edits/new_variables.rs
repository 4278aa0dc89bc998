//! A variable that is overwritten or hidden while its old value is still needed. The new value gets
//! a name of its own.

use crate::repair::candidate::{Candidates, Kind};
use crate::repair::names::{indexing, is_use};
use crate::repair::vocabulary::{Vocabulary, operators};
use crate::source::edit::Edit;
use crate::source::syntax::{Node, Role};

pub fn add<'a>(vocabulary: &Vocabulary<'a>, found: &mut Candidates) {
    for statement in vocabulary.actions() {
        match statement.role() {
            Role::Loop => rename_counter(vocabulary, statement, found),
            Role::Effect if statement.inside(Role::Loop).is_some() => {
                rename_targets(vocabulary, statement, found)
            }
            _ => {}
        }
    }
}

/// The first of these that the program does not have.
fn unused(vocabulary: &Vocabulary, names: impl IntoIterator<Item = String>) -> Option<String> {
    names.into_iter().find(|name| vocabulary.syntax.nodes().all(|node| node.text() != name))
}

/// The variable of a `for` loop.
fn counter_of(statement: Node<'_>) -> Option<Node<'_>> {
    let fields = ["left", "init", "initializer"];
    let start = fields.into_iter().find_map(|field| statement.field(field));
    let start = start.filter(|_| statement.role() == Role::Loop)?;
    start.descendants().find(|node| node.role() == Role::Name)
}

/// `for i in range(8)` inside a loop over `i`. Only some of its uses may be meant for the new one.
fn rename_counter<'a>(vocabulary: &Vocabulary<'a>, inner: Node<'a>, found: &mut Candidates) {
    let Some((counter, body)) = counter_of(inner).zip(inner.field("body")) else { return };
    let old = counter.text();
    // C's `for (i = 0; …)` uses a variable that was declared for it further up.
    let is_borrowed = counter.parent().is_some_and(|parent| parent.role() == Role::Assignment);
    let is_in_use = match is_borrowed {
        true => inner.ancestors().filter_map(counter_of).any(|outer| outer.text() == old),
        false => vocabulary.visible_at(inner).contains(&old),
    };
    if !is_in_use {
        return;
    }
    let Some(new) = unused(vocabulary, ["d", "k", "m"].map(String::from)) else { return };
    let mentions = inner.descendants().filter(|node| node.role() == Role::Name);
    let mentions = Vec::from_iter(mentions.filter(|node| node.text() == old));
    let is_for_directions =
        |node: &&Node| !body.contains(**node) || picks_direction(vocabulary, **node);
    for renamed in [mentions.iter().filter(is_for_directions).copied().collect(), mentions.clone()]
    {
        let mut edits = Vec::from_iter(renamed.into_iter().map(|node| Edit::replace(node, &new)));
        edits.extend(is_borrowed.then(|| Edit::insert(counter.start(), "int ")));
        let code = vocabulary.edited(inner.bytes(), &edits);
        found.add(Kind::NewVariable, 0, [Edit::replace(inner, code)]);
    }
}

/// Whether a name is the only index of a table, or the only one that is no number.
fn picks_direction(vocabulary: &Vocabulary, name: Node) -> bool {
    let lookup = name.ancestors().take(2).find(|outer| indexing(*outer).is_some());
    let Some(lookup) = lookup.filter(|lookup| indexing(*lookup).is_some_and(|its| its.1 == name))
    else {
        return false;
    };
    let whole = lookup.parent().filter(|outer| indexing(*outer).is_some_and(|its| its.0 == lookup));
    let parts = whole.unwrap_or(lookup).descendants();
    parts.filter(|node| node.role() == Role::Name && vocabulary.is_scalar(*node)).count() == 1
}

/// The assignment of a statement, with its targets, if those are variables that were there before.
fn overwritten<'a>(
    vocabulary: &Vocabulary<'a>,
    statement: Node<'a>,
) -> Option<(Node<'a>, Vec<Node<'a>>)> {
    let assignment = statement.parts().next().filter(|part| part.role() == Role::Assignment)?;
    let left = assignment.field("left").filter(|_| statement.role() == Role::Effect)?;
    let targets = if left.kind() == "pattern_list" { left.parts().collect() } else { vec![left] };
    let visible = vocabulary.visible_at(statement);
    let is_old = |target: &Node| vocabulary.is_scalar(*target) && visible.contains(&target.text());
    targets.iter().all(is_old).then_some((assignment, targets))
}

/// `x += dx[d]; y += dy[d];` or `i, j = queue.pop()`, for the rest of their block.
fn rename_targets<'a>(vocabulary: &Vocabulary<'a>, first: Node<'a>, found: &mut Candidates) {
    let Some(block) = first.parent().filter(|parent| parent.role() == Role::Block) else { return };
    let rest = Vec::from_iter(block.parts().skip_while(|part| *part != first));
    let mut renamed = Vec::<(&str, String)>::new();
    let mut edits = Vec::new();
    let mut kept = &rest[..];
    while let [statement, later @ ..] = kept
        && renamed.len() < 2
    {
        let Some((assignment, targets)) = overwritten(vocabulary, *statement) else { return };
        for target in targets {
            let names = ["n", "c"].map(|prefix| format!("{prefix}{}", target.text()));
            let Some(new) = unused(vocabulary, names) else { return };
            edits.extend(assigned_anew(vocabulary, assignment, target, &new));
            renamed.push((target.text(), new));
        }
        kept = later;
    }
    let Some(last) = kept.last().filter(|_| renamed.len() == 2) else { return };
    for name in
        kept.iter().flat_map(|statement| statement.descendants()).filter(|node| is_use(*node))
    {
        let new = renamed.iter().find(|(old, _)| *old == name.text());
        edits.extend(new.map(|(_, new)| Edit::replace(name, new)));
    }
    let bytes = first.start()..last.end();
    let text = vocabulary.edited(bytes.clone(), &edits);
    found.add(Kind::NewVariable, 0, [Edit { bytes, text }]);
}

/// `x += a` becomes `int nx = x + a`.
fn assigned_anew(vocabulary: &Vocabulary, assignment: Node, target: Node, new: &str) -> Vec<Edit> {
    let declared = if vocabulary.layout.is_python { new.to_owned() } else { format!("int {new}") };
    let mut edits = vec![Edit::replace(target, declared)];
    let step = operators(assignment).find(|sign| matches!(sign.text(), "+=" | "-="));
    if let Some((step, right)) = step.zip(assignment.field("right")) {
        let sum = vocabulary.layout.binary(target.text(), &step.text()[..1], right.text());
        edits.extend([Edit::replace(step, "="), Edit::replace(right, sum)]);
    }
    edits
}
