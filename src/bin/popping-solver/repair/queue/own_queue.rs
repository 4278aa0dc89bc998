//! A function that has a queue already, and calls itself where it should add to that.

use super::flood::Flood;
use super::marks::{exchanged, guard_after_pop};
use crate::repair::layout::Layout;
use crate::source::Source;
use crate::source::edit::{Edit, apply_within};
use crate::source::syntax::{Node, Role};

const POPS: [&str; 6] = ["pop", "popleft", "poll", "remove", "pollFirst", "pop_front"];

fn queue_loop<'a>(flood: &Flood<'a>) -> Option<Node<'a>> {
    flood.loops_around(*flood.calls.first()?).last().copied()
}

/// A cell that waits in the queue is not marked yet, and so may be added again.
pub(super) fn guard(source: &Source, flood: &Flood) -> Option<Edit> {
    guard_after_pop(&Layout::of(&source.syntax), queue_loop(flood)?)
}

/// Each call becomes the statement with which the function first fills its queue.
pub(super) fn extended(flood: &Flood) -> Option<Vec<Edit>> {
    let queue_loop = queue_loop(flood)?;
    let condition = queue_loop.field("condition")?;
    let is_in = |code: Node, name: &str| code.descendants().any(|part| part.text() == name);
    let pops = queue_loop.descendants().filter(|call| POPS.contains(&call.name_text()));
    let queue = pops.filter_map(Node::owner).map(Node::text).find(|name| is_in(condition, name))?;

    let names = flood.parameter_names();
    let earlier = flood.body.parts().take_while(|statement| statement.end() <= queue_loop.start());
    let fills = |statement: &Node| {
        is_in(*statement, queue) && names.iter().all(|name| is_in(*statement, name))
    };
    let filling = earlier.filter(fills).last()?.parts().next()?;
    let push = |&call: &Node| {
        let arguments = Vec::from_iter(flood.arguments_of(call).into_iter().map(Node::text));
        let for_call = |code: Node| apply_within(code, &exchanged(code, &names, &arguments));
        let code = match filling.field("right") {
            None if filling.role() == Role::Call => for_call(filling),
            None => return None,
            // As in `queue = deque(cells)`.
            Some(value) => format!(
                "{queue}.extend({})",
                for_call(*value.arguments().first().unwrap_or(&value))
            ),
        };
        queue_loop.contains(call).then(|| Edit::replace(call, code))
    };
    flood.calls.iter().map(push).collect()
}
