//! The tests that a program makes of a cell, or could make with what it has.

use super::bounds::Bounds;
use crate::repair::layout::Layout;
use crate::repair::names::indexing;
use crate::repair::vocabulary::{
    COLUMN, Phrase, ROW, Vocabulary, is_comparison, is_literal, is_logical, lookup, operators,
};
use crate::source::edit::Edit;
use crate::source::syntax::{Node, Role};

const OPPOSITES: [[&str; 2]; 4] = [["==", "!="], ["<", ">="], [">", "<="], ["in", "not in"]];

pub struct Test<'a> {
    pub phrase: Phrase<'a>,
    /// Whether it keeps an index on the board, and so has to come before other tests.
    pub is_bounds: bool,
    /// What it costs: least if the program has it word for word.
    pub extra: u32,
}

/// Where a truth decides what happens next.
pub fn conditions<'a>(vocabulary: &Vocabulary<'a>) -> Vec<Node<'a>> {
    let condition = |node: Node<'a>| match node.kind() {
        "if_clause" => node.parts().next(),
        "conditional_expression" if vocabulary.layout.is_python => node.parts().nth(1),
        "return_statement" => node
            .parts()
            .next()
            .filter(|value| is_logical(value.unbracketed()) || is_comparison(value.unbracketed())),
        "generator_expression" => {
            node.field("body").filter(|body| is_logical(*body) || is_comparison(*body))
        }
        _ => node.field("condition"),
    };
    vocabulary
        .syntax
        .nodes()
        .filter_map(condition)
        .map(Node::unbracketed)
        .filter(|test| !test.has_error())
        .collect()
}

/// The tests that `and` and `or` join in a condition.
pub fn clauses(condition: Node<'_>) -> Vec<Node<'_>> {
    let is_joined = |node: &Node| {
        node.ancestors().take_while(|outer| condition.contains(*outer)).all(is_logical)
    };
    condition
        .descendants()
        .filter(|node| !is_logical(*node) && node.role() != Role::Other && is_joined(node))
        .collect()
}

/// The edit that turns a test into its opposite.
pub fn negation(layout: &Layout, test: Node) -> Edit {
    let signs = Vec::from_iter(operators(test));
    let opposite = |sign: &str| {
        OPPOSITES.iter().find_map(|pair| Some(pair[1 - pair.iter().position(|own| *own == sign)?]))
    };
    match (&signs[..], test.parts().last()) {
        ([sign], _) if opposite(sign.kind()).is_some() => {
            Edit::replace(*sign, opposite(sign.kind()).unwrap_or_default())
        }
        (_, Some(inner)) if test.role() == Role::Unary && !test.text().starts_with('-') => {
            Edit::replace(test, inner.text())
        }
        _ => Edit::replace(test, layout.not(test.text())),
    }
}

/// Each test comes with its opposite.
pub fn all<'a>(vocabulary: &Vocabulary<'a>) -> Vec<Test<'a>> {
    let mut tests = Tests { vocabulary, all: Vec::new() };
    tests.add_own();
    tests.add_of_tables();
    tests.add_of_functions();
    for (Phrase { code, needs }, extra) in Bounds::of(vocabulary).iter().flat_map(Bounds::tests) {
        tests.add(code, &needs, true, extra);
    }
    tests.all
}

struct Tests<'a, 'w> {
    vocabulary: &'w Vocabulary<'a>,
    all: Vec<Test<'a>>,
}

impl<'a> Tests<'a, '_> {
    fn add(&mut self, code: String, needs: &[&'a str], is_bounds: bool, extra: u32) {
        let same = |text: &str| text.replace(' ', "").replace('"', "'");
        if self.all.iter().all(|known| same(&known.phrase.code) != same(&code)) {
            self.all.push(Test {
                phrase: Phrase { code, needs: needs.to_vec() },
                is_bounds,
                extra,
            });
        }
    }

    fn add_comparison(&mut self, left: &str, value: &str, needs: &[&'a str]) {
        for sign in ["==", "!="] {
            self.add(self.vocabulary.layout.binary(left, sign, value), needs, false, 5);
        }
    }

    fn add_own(&mut self) {
        let vocabulary = self.vocabulary;
        let is_bounds = |clause: &Node| {
            is_comparison(*clause)
                && !clause.descendants().any(|part| {
                    lookup(part).is_some() || part.role() == Role::Call && part.name_text() != "len"
                })
        };
        for condition in vocabulary.in_time(conditions(vocabulary)) {
            let clauses = clauses(condition);
            for stretch in clauses.chunk_by(|a, b| is_bounds(a) && is_bounds(b)) {
                let Some(Phrase { code, needs }) =
                    vocabulary.phrase(stretch).filter(Phrase::has_holes)
                else {
                    continue;
                };
                let opposite = match stretch {
                    [only] => {
                        let cell = vocabulary.cells_in(stretch)[0];
                        let edit = negation(&vocabulary.layout, *only);
                        let mut edits = vocabulary.recell(*only, cell, [ROW, COLUMN]);
                        if edit.bytes == only.bytes() {
                            let is_negative = edit.text.len() < only.text().len();
                            if is_negative {
                                code.trim_start_matches("not ").trim_start_matches('!').to_owned()
                            } else {
                                vocabulary.layout.not(&code)
                            }
                        } else {
                            edits.push(edit);
                            vocabulary.edited(only.bytes(), &edits)
                        }
                    }
                    _ => vocabulary.layout.not(&code),
                };
                // A function that reads no table can only be a test of the bounds.
                let mut functions = vocabulary.syntax.with_role(Role::Function);
                let called = functions.find(|function| {
                    stretch[0].descendants().any(|call| {
                        call.role() == Role::Call && call.name_text() == function.name_text()
                    })
                });
                let guards = is_bounds(&stretch[0])
                    || called.is_some_and(|function| {
                        !function.descendants().any(|part| indexing(part).is_some())
                    });
                self.add(code, &needs, guards, 0);
                self.add(opposite, &needs, guards, 2);
            }
        }
    }

    /// A cell of each table against each value that it is given or compared with.
    fn add_of_tables(&mut self) {
        let vocabulary = self.vocabulary;
        for cell in
            vocabulary.nodes().filter_map(lookup).filter(|cell| cell.column.role() != Role::Number)
        {
            let Some(parent) = cell.whole.parent() else { continue };
            let holes = [Edit::replace(cell.row, ROW), Edit::replace(cell.column, COLUMN)];
            let code = vocabulary.edited(cell.whole.bytes(), &holes);
            let needs = vocabulary.names.needed_by(cell.table);
            let value = if is_comparison(parent) || parent.role() == Role::Assignment {
                parent.parts().find(|part| is_literal(*part))
            } else {
                None
            };
            match value {
                Some(value) if value.role() == Role::Truth => {
                    self.add(vocabulary.layout.not(&code), &needs, false, 3);
                    self.add(code, &needs, false, 3);
                }
                Some(value) if value.string().is_some_and(|text| text == "*" || text == ".") => {
                    for cell in ["*", "."] {
                        self.add_comparison(&code, &value.text().replace(['*', '.'], cell), &needs);
                    }
                }
                Some(value) if !operators(parent).any(|sign| sign.text() == "+=") => {
                    self.add_comparison(&code, value.text(), &needs)
                }
                _ if matches!(parent.role(), Role::Step | Role::Assignment)
                    && !parent.text().contains("charAt") =>
                {
                    self.add_comparison(&code, "0", &needs)
                }
                _ => {}
            }
        }
    }

    /// A function of a row and a column that gives a value.
    fn add_of_functions(&mut self) {
        let vocabulary = self.vocabulary;
        for call in vocabulary.in_time(vocabulary.syntax.with_role(Role::Call)) {
            let mut functions = vocabulary.syntax.with_role(Role::Function);
            let Some(function) =
                functions.find(|function| function.name_text() == call.name_text())
            else {
                continue;
            };
            let Some(Phrase { code, needs }) = vocabulary.phrase(&[call]).filter(Phrase::has_holes)
            else {
                continue;
            };
            let mut values = function
                .descendants()
                .filter(|node| node.role() == Role::Return)
                .flat_map(Node::parts)
                .peekable();
            if values.peek().is_some()
                && !values.any(|value| {
                    value.role() == Role::Truth || is_logical(value) || is_comparison(value)
                })
            {
                self.add_comparison(&code, "0", &needs);
            }
        }
    }
}
