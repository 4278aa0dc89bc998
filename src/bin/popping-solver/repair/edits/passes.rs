//! A second pass over the board, made of the loops of one that the program has.

use super::tests_of_cells::{Test, clauses};
use crate::repair::candidate::{Candidates, Kind};
use crate::repair::layout::Gap;
use crate::repair::vocabulary::{Vocabulary, fill, has_input_or_output, operators};
use crate::source::edit::Edit;
use crate::source::syntax::{Node, Role};

pub fn add<'a>(vocabulary: &Vocabulary<'a>, tests: &[Test<'a>], found: &mut Candidates) {
    for outer in
        vocabulary.actions().filter(|node| node.role() == Role::Loop && !has_input_or_output(*node))
    {
        let Some(inner) = only_statement(outer).filter(|inner| inner.role() == Role::Loop) else {
            continue;
        };
        let Some(body) = inner.field("body") else { continue };
        let counts = |node: &Node| {
            let step = node.parts().next().filter(|_| node.role() == Role::Effect);
            step.is_some_and(|step| {
                operators(step).any(|sign| matches!(sign.text(), "++" | "+="))
                    && step.parts().next().is_some_and(|name| vocabulary.is_scalar(name))
            })
        };
        let Some(count) = body.descendants().find(counts) else { continue };
        let statements =
            if body.role() == Role::Block { Vec::from_iter(body.parts()) } else { vec![body] };
        let (Some(&first), Some(&last)) = (statements.first(), statements.last()) else { continue };
        let visible = vocabulary.visible_at(first);
        let Some(cell) = vocabulary.cells_among(&visible).into_iter().next() else { continue };
        let tests = tests.iter().filter(|test| !test.is_bounds && test.phrase.fits(&visible));
        let tests = Vec::from_iter(tests.map(|test| (fill(&test.phrase.code, cell), test.extra)));
        let mut put = |change: Edit, is_after, extra| {
            let code =
                vocabulary.layout.lifted(&vocabulary.edited(outer.bytes(), &[change]), outer);
            found.add(
                Kind::AddPass,
                extra,
                vocabulary.layout.insert(Gap { beside: outer, is_after }, &code),
            );
        };

        // Before it, the same for only some cells: the zeros first.
        let condition = count
            .ancestors()
            .take_while(|node| *node != inner)
            .filter_map(|node| node.field("condition"))
            .last();
        for (test, extra) in &tests {
            let narrowed = match condition.map(Node::unbracketed) {
                Some(condition) => Some(Edit::replace(
                    condition,
                    vocabulary.layout.join(condition.text(), vocabulary.layout.and(), test),
                )),
                None => vocabulary.layout.insert(
                    Gap { beside: last, is_after: false },
                    &vocabulary.layout.guarded(test, &vocabulary.layout.statement("continue")),
                ),
            };
            narrowed.into_iter().for_each(|change| put(change, false, *extra));
        }

        // After it, one that only counts what is left.
        let own = Vec::from_iter(
            condition
                .into_iter()
                .flat_map(|condition| clauses(condition.unbracketed()))
                .map(Node::text),
        );
        let cost =
            |(test, extra): &(String, u32)| if own.contains(&&test[..]) { 0 } else { *extra + 2 };
        for (index, one) in tests.iter().enumerate() {
            let pairs = tests[index + 1..].iter().map(|other| {
                (vocabulary.layout.join(&one.0, vocabulary.layout.and(), &other.0), 3 + cost(other))
            });
            for (test, extra) in [(one.0.clone(), 0)].into_iter().chain(pairs) {
                let Some(change) = vocabulary
                    .layout
                    .replace(first, &vocabulary.layout.guarded(&test, count.text()))
                else {
                    continue;
                };
                put(Edit { bytes: first.start()..last.end(), ..change }, true, cost(one) + extra);
            }
        }
    }
}

fn only_statement(outer: Node) -> Option<Node> {
    let body = outer.field("body")?;
    if body.role() != Role::Block {
        return Some(body);
    }
    body.parts().next().filter(|_| body.parts().count() == 1)
}
