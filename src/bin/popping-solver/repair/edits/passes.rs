//! A second pass over the board, made of the loops of one that the program has.

use super::statements::counters;
use super::tests_of_cells::{Test, clauses};
use crate::repair::candidate::{Candidates, Kind};
use crate::repair::layout::Gap;
use crate::repair::vocabulary::{Vocabulary, fill, operators};
use crate::source::edit::Edit;
use crate::source::printing::has_input_or_output;
use crate::source::syntax::{Node, Role};

/// Two loops over the cells.
struct Pass<'a, 'w> {
    vocabulary: &'w Vocabulary<'a>,
    outer: Node<'a>,
    first: Node<'a>,
    last: Node<'a>,
    /// What can be asked of its cell, each with what it costs.
    tests: Vec<(String, u32)>,
    /// The statement that counts a click, unless a function does that.
    count: Option<Node<'a>>,
    /// What chooses the cells that are clicked.
    condition: Option<Node<'a>>,
}

pub fn add<'a>(vocabulary: &Vocabulary<'a>, tests: &[Test<'a>], found: &mut Candidates) {
    for pass in vocabulary.actions().filter_map(|outer| Pass::of(vocabulary, tests, outer)) {
        pass.add_zeros_first(found);
        pass.add_count_of_rest(found);
    }
}

impl<'a, 'w> Pass<'a, 'w> {
    fn of(vocabulary: &'w Vocabulary<'a>, tests: &[Test<'a>], outer: Node<'a>) -> Option<Self> {
        let is_loop = |node: &Node| node.role() == Role::Loop && !has_input_or_output(*node);
        let [inner] = statements_of(Some(outer).filter(is_loop)?)[..] else { return None };
        let statements = statements_of(Some(inner).filter(is_loop)?);
        let (&first, &last) = statements.first().zip(statements.last())?;
        let visible = vocabulary.visible_at(first);
        let cell = vocabulary.cells_among(&visible).into_iter().next()?;
        let tests = tests.iter().filter(|test| !test.is_bounds && test.phrase.fits(&visible));
        let tests = tests.map(|test| (fill(&test.phrase.code, cell), test.extra)).collect();

        let counts = |node: &Node| {
            node.role() == Role::Effect
                && node.parts().next().is_some_and(|step| {
                    operators(step).any(|sign| matches!(sign.text(), "++" | "+="))
                        && step.parts().next().is_some_and(|name| vocabulary.is_scalar(name))
                })
        };
        let count = statements.iter().flat_map(|statement| statement.descendants()).find(counts);
        let holder = statements.iter().find(|own| count.is_some_and(|count| own.contains(count)));
        let chooser = holder.unwrap_or(&last);
        let condition = match chooser.role() {
            Role::If => chooser.field("condition").map(Node::unbracketed),
            _ => None,
        };
        Some(Self { vocabulary, outer, first, last, tests, count, condition })
    }

    /// A copy of the loops with this change, before or after them.
    fn copy(&self, change: Edit, is_after: bool) -> Option<Edit> {
        let Self { vocabulary, outer, .. } = *self;
        let code = vocabulary.layout.lifted(&vocabulary.edited(outer.bytes(), &[change]), outer);
        vocabulary.layout.insert(Gap { beside: outer, is_after }, &code)
    }

    /// Before it, the same for only some cells.
    fn add_zeros_first(&self, found: &mut Candidates) {
        let layout = &self.vocabulary.layout;
        let before = |beside, code: &str| layout.insert(Gap { beside, is_after: false }, code);
        let narrowed = |(test, extra): &(String, u32)| {
            let change = match self.condition {
                Some(own) => Some(Edit::replace(own, layout.join(own.text(), layout.and(), test))),
                None => before(self.last, &layout.guarded(test, &layout.statement("continue"))),
            };
            (change, *extra)
        };
        for (change, extra) in self.tests.iter().map(narrowed) {
            let copy = change.and_then(|change| self.copy(change, false));
            found.add(Kind::AddFirstPass, extra, copy);
        }
    }

    /// After it, one that only counts what is left.
    fn add_count_of_rest(&self, found: &mut Candidates) {
        let layout = &self.vocabulary.layout;
        let own = Vec::from_iter(self.condition.into_iter().flat_map(clauses).map(Node::text));
        let cost =
            |(test, extra): &(String, u32)| if own.contains(&&test[..]) { 0 } else { *extra + 2 };
        for count in self.counts() {
            for (index, one) in self.tests.iter().enumerate() {
                let both = |other: &(String, u32)| {
                    (layout.join(&one.0, layout.and(), &other.0), 3 + cost(other))
                };
                let pairs = self.tests[index + 1..].iter().map(both);
                for (test, extra) in [(one.0.clone(), 0)].into_iter().chain(pairs) {
                    let change = layout.replace(self.first, &layout.guarded(&test, &count));
                    let body = self.first.start()..self.last.end();
                    let copy = change.and_then(|new| self.copy(Edit { bytes: body, ..new }, true));
                    found.add(Kind::AddLastPass, cost(one) + extra, copy);
                }
            }
        }
    }

    /// The statements that may count a click: its own, or else any that a function could have.
    fn counts(&self) -> Vec<String> {
        let mut counts = Vec::from_iter(self.count.map(|count| count.text().to_owned()));
        if !self.last.descendants().any(|node| node.role() == Role::Call) {
            return counts;
        }
        let outside = self.vocabulary.visible_at(self.outer);
        let names = counters(self.vocabulary).into_iter().filter(|name| outside.contains(name));
        let steps = names.map(|name| self.vocabulary.layout.increment(name));
        counts
            .extend(steps.filter(|step| self.count.is_none() || self.outer.text().contains(step)));
        counts
    }
}

fn statements_of(repeating: Node<'_>) -> Vec<Node<'_>> {
    match repeating.field("body") {
        Some(body) if body.role() == Role::Block => body.parts().collect(),
        body => Vec::from_iter(body),
    }
}
