//! Statements that stand in the wrong place.

use crate::repair::candidate::{Candidates, Kind};
use crate::repair::layout::Gap;
use crate::repair::vocabulary::Vocabulary;
use crate::source::edit::Edit;
use crate::source::printing::has_input_or_output;
use crate::source::syntax::{Node, Role};

/// A statement is moved past no more gaps than this, unless it only leaves blocks that it is in.
const FARTHEST_MOVE: usize = 12;

pub fn move_to_gaps<'a>(
    vocabulary: &Vocabulary<'a>,
    statement: Node<'a>,
    gaps: &[(Gap<'a>, Vec<&str>)],
    found: &mut Candidates,
) {
    let Some(removal) = vocabulary.layout.remove(&[statement]) else { return };
    let code = vocabulary.layout.lifted(statement.text(), statement);
    let mut needs = vocabulary.names.needed_by(statement);
    // In Python, an assignment makes its own variable.
    let target = statement
        .parts()
        .next()
        .filter(|part| vocabulary.layout.is_python && part.kind() == "assignment")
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
        let is_same_place = gap.holder() == statement.parent().unwrap_or(statement)
            && index + 1 == here
            && gap.is_after
            && vocabulary.syntax.text[gap.at()..statement.start()].trim().is_empty();
        if is_near
            && !is_same_place
            && needs.iter().all(|name| visible.contains(name))
            && (!needs_loop(statement) || gap.beside.inside(Role::Loop).is_some())
        {
            let extra = 3 * distance.min(FARTHEST_MOVE) as u32;
            found.add(
                Kind::Move,
                extra - 3,
                vocabulary
                    .layout
                    .insert(*gap, &code)
                    .into_iter()
                    .flat_map(|arrival| [removal.clone(), arrival]),
            );
        }
    }
}

/// Whether it has a `break` or a `continue` of a loop around it.
fn needs_loop(statement: Node) -> bool {
    let is_own = |jump: Node| jump.inside(Role::Loop).is_some_and(|own| statement.contains(own));
    statement.descendants().any(|node| node.role() == Role::Jump && !is_own(node))
}

/// A statement and those after it in its block.
fn stretch_from(statement: Node<'_>) -> Vec<Node<'_>> {
    let block = statement.parent().filter(|parent| parent.role() == Role::Block);
    block.into_iter().flat_map(Node::parts).skip_while(|part| *part != statement).collect()
}

/// Whether these variables are all that some statements need from around them.
fn needs_only<'a>(vocabulary: &Vocabulary<'a>, stretch: &[Node<'a>], names: &[&str]) -> bool {
    let around = stretch.first().map(|&first| vocabulary.visible_at(first)).unwrap_or_default();
    let mut needs = stretch.iter().flat_map(|&statement| vocabulary.names.needed_by(statement));
    needs.all(|name| names.contains(&name) || !around.contains(&name))
}

/// What has to wait until the whole board is done: a statement and the rest of its block go into a
/// second copy of the loop or the two loops around them.
pub fn split_loops<'a>(vocabulary: &Vocabulary<'a>, statement: Node<'a>, found: &mut Candidates) {
    let stretch = stretch_from(statement);
    let is_first = statement.parent().and_then(|block| block.parts().next()) == Some(statement);
    if is_first || stretch.iter().copied().any(has_input_or_output) {
        return;
    }
    let Some(removal) = vocabulary.layout.remove(&stretch) else { return };
    let mut omissions = Vec::new();
    let mut head_names = Vec::new();
    let mut kept = stretch;
    for outer in statement.ancestors().take(4) {
        if outer.role() == Role::Block {
            omissions.extend(all_but(outer, &kept).into_iter().flatten());
        } else if outer.kind().contains("for")
            && let Some(body) = outer.field("body")
        {
            let head = outer.descendants().take_while(|node| node.start() < body.start());
            head_names.extend(head.map(Node::text));
            let names = [vocabulary.visible_at(outer), head_names.clone()].concat();
            if needs_only(vocabulary, &stretch_from(statement), &names) {
                let copy =
                    vocabulary.layout.lifted(&vocabulary.edited(outer.bytes(), &omissions), outer);
                let arrival =
                    vocabulary.layout.insert(Gap { beside: outer, is_after: true }, &copy);
                let edits = arrival.into_iter().flat_map(|arrival| [removal.clone(), arrival]);
                found.add(Kind::SplitLoop, 0, edits);
            }
        } else {
            return;
        }
        kept = vec![outer];
    }
}

/// The edits that leave only these statements in a block.
fn all_but(block: Node, kept: &[Node]) -> Option<[Edit; 2]> {
    let before = block.parts().next()?.start()..kept.first()?.start();
    let after = kept.last()?.end()..block.parts().last()?.end();
    Some([before, after].map(|bytes| Edit { bytes, text: String::new() }))
}
