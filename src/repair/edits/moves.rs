//! Statements that stand in the wrong place.

use crate::repair::candidate::{Candidates, Kind};
use crate::repair::layout::Gap;
use crate::repair::vocabulary::Vocabulary;
use crate::source::syntax::{Node, Role};

/// A statement is moved past no more gaps than this, unless it only leaves blocks that it is in.
const FARTHEST_MOVE: usize = 12;

pub fn move_to_gaps<'a>(
    words: &Vocabulary<'a>,
    statement: Node<'a>,
    gaps: &[(Gap<'a>, Vec<&str>)],
    found: &mut Candidates,
) {
    let Some(removal) = words.layout.remove(statement) else { return };
    let code = words.layout.lifted(statement.text(), statement);
    let mut needs = words.names.needed_by(statement);
    // In Python, an assignment makes its own variable.
    let target = statement
        .parts()
        .next()
        .filter(|part| words.layout.is_python && part.kind() == "assignment")
        .and_then(|part| part.field("left"));
    needs.retain(|name| target.is_none_or(|target| target.text() != *name));
    let function = statement.inside(Role::Function);
    let others = gaps.iter().filter(|(gap, _)| {
        !statement.contains(gap.beside) && gap.beside.inside(Role::Function) == function
    });
    let others = Vec::from_iter(others);
    let here = others.partition_point(|(gap, _)| gap.at() <= statement.start());
    let is_nest = statement.descendants().filter(|node| node.role() == Role::Loop).count() > 1;
    for (index, (gap, visible)) in others.into_iter().enumerate() {
        let distance = if index < here { here - index } else { index - here + 1 };
        let is_outwards = gap.holder().contains(statement);
        let is_near = if is_nest { is_outwards } else { is_outwards || distance <= FARTHEST_MOVE };
        let needs_loop = statement.descendants().any(|node| {
            node.role() == Role::Jump
                && !node.inside(Role::Loop).is_some_and(|own| statement.contains(own))
        });
        let is_same_place = gap.holder() == statement.parent().unwrap_or(statement)
            && index + 1 == here
            && gap.is_after
            && words.syntax.text[gap.at()..statement.start()].trim().is_empty();
        if is_near
            && !is_same_place
            && needs.iter().all(|name| visible.contains(name))
            && (!needs_loop || gap.beside.inside(Role::Loop).is_some())
        {
            let extra = 3 * distance.min(FARTHEST_MOVE) as u32;
            found.add(
                Kind::Move,
                extra - 3,
                words
                    .layout
                    .insert(*gap, &code)
                    .into_iter()
                    .flat_map(|arrival| [removal.clone(), arrival]),
            );
        }
    }
}
