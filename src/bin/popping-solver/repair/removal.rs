//! Taking statements out as their author would: with any loop or test that is then empty, and with the
//! calls of a function that would be.

use super::layout::Layout;
use crate::source::edit::Edit;
use crate::source::printing::reads_input;
use crate::source::syntax::{Node, Role, Syntax};

pub fn without<'a>(syntax: &'a Syntax, statements: &[Node<'a>]) -> Vec<Edit> {
    let mut gone = statements.to_vec();
    let mut kept_whole = Vec::new();
    let mut index = 0;
    while let Some(&statement) = gone.get(index) {
        index += 1;
        let Some(holder) = holder_of(statement).filter(|holder| is_emptied(*holder, &gone)) else {
            continue;
        };
        if holder.role() != Role::Function {
            gone.extend((!gone.contains(&holder)).then_some(holder));
        } else if !kept_whole.contains(&holder)
            && let Some(calls) = calls_of(holder)
        {
            kept_whole.push(holder);
            gone.extend(calls);
        }
    }
    let outer = [&gone[..], &kept_whole].concat();
    gone.retain(|&node| !outer.iter().any(|&other| other != node && other.contains(node)));
    gone.sort_by_key(|node| node.start());
    gone.dedup();

    let layout = Layout::of(syntax);
    let follows = |before: &Node, after: &Node| {
        let siblings = before.parent().filter(|parent| parent.role() == Role::Block);
        siblings.and_then(|block| block.parts().skip_while(|part| part != before).nth(1))
            == Some(*after)
    };
    let removal = |stretch: &[Node]| {
        layout.remove(stretch).unwrap_or_else(|| Edit::replace(stretch[0], "{}"))
    };
    gone.chunk_by(follows).map(removal).collect()
}

/// The loop, the test or the function whose body it is in.
fn holder_of(statement: Node<'_>) -> Option<Node<'_>> {
    let is_wrapper = |node: &Node| node.role() == Role::Block || node.kind().starts_with("el");
    let holder = statement.ancestors().find(|node| !is_wrapper(node))?;
    matches!(holder.role(), Role::Loop | Role::If | Role::Function).then_some(holder)
}

fn is_emptied<'a>(holder: Node<'a>, gone: &[Node<'a>]) -> bool {
    let is_own = |node: &Node<'a>| {
        node.is_statement() && node.role() != Role::Block && holder_of(*node) == Some(holder)
    };
    let has_effect = holder.role() != Role::Function && reads_input(holder);
    !has_effect && holder.descendants().filter(is_own).all(|statement| gone.contains(&statement))
}

/// `None` unless each call is a statement of its own, in a block.
fn calls_of(function: Node<'_>) -> Option<Vec<Node<'_>>> {
    let calls = function.syntax().with_role(Role::Call).filter(|call| {
        call.name_text() == function.name_text()
            && call.owner().is_none()
            && !function.contains(*call)
    });
    let statements = calls.map(|call| call.parent().filter(|parent| parent.role() == Role::Effect));
    statements.collect::<Option<Vec<_>>>().filter(|statements| !statements.is_empty())
}
