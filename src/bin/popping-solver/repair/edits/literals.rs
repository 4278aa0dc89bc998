//! Another literal: a larger size, a neighbouring number, or another value of a cell.

use crate::repair::candidate::{Candidates, Kind};
use crate::repair::names::indexing;
use crate::repair::vocabulary::{Vocabulary, is_comparison, is_literal, operators};
use crate::source::edit::Edit;
use crate::source::syntax::{Node, Role};
use crate::source::{Language, suspects};

/// A number from this on is taken for a size.
const LEAST_SIZE: i64 = 10;
/// Enough for a board's side with a border, for all its cells, and for each of them eight times.
const ROOMY_SIZES: [i64; 3] = [305, 100_000, 800_000];
const OPPOSITES: [(&str, &str); 4] =
    [("true", "false"), ("false", "true"), ("True", "False"), ("False", "True")];

/// A literal in the code, or the value of a macro.
#[derive(Clone, Copy)]
struct Literal<'a> {
    node: Node<'a>,
    text: &'a str,
}

impl<'a> Literal<'a> {
    fn of(node: Node<'a>) -> Option<Self> {
        let text = node.text().trim();
        if node.kind() == "preproc_arg" {
            // A comment may follow a macro's value.
            return Some(Self { node, text: text.split([' ', '\t', '/']).next()? });
        }
        is_whole_literal(node).then_some(Self { node, text })
    }

    fn changed_to(self, new: impl ToString) -> [Edit; 1] {
        let start = self.node.start();
        [Edit { bytes: start..start + self.text.len(), text: new.to_string() }]
    }
}

pub fn add(vocabulary: &Vocabulary, found: &mut Candidates) {
    raise_sizes_of_the_example(vocabulary, found);
    let values = CellValues::of(vocabulary);
    for literal in vocabulary.nodes().filter_map(Literal::of) {
        match literal.text.parse::<i64>() {
            Ok(size) if size >= LEAST_SIZE => {
                raise_size(literal, size, found);
                continue;
            }
            Ok(number) => change_number(literal, number, found),
            Err(_) => change_truth_or_digit(literal, found),
        }
        if is_cell_value(literal.node) {
            values.put_in_place_of(literal, found);
        }
    }
}

fn is_whole_literal(node: Node) -> bool {
    is_literal(node) && !node.parent().is_some_and(is_literal)
}

/// An array's size of one digit was made for the statement's example.
fn raise_sizes_of_the_example(vocabulary: &Vocabulary, found: &mut Candidates) {
    let sizes = suspects::sizes(vocabulary.syntax);
    for (written, _) in sizes.into_iter().filter(|(_, size)| (3..10).contains(size)) {
        for (extra, size) in [(0, "300"), (2, "305")] {
            let digit = written.start()..written.start() + 1;
            found.add(Kind::Size, extra, [Edit { bytes: digit, text: size.into() }]);
        }
    }
}

fn raise_size(literal: Literal, old: i64, found: &mut Candidates) {
    let roomy = ROOMY_SIZES.into_iter().filter(|&size| size > old && size / 1000 < old).take(2);
    let mut sizes = vec![old.saturating_add(1), old.saturating_add(2)];
    sizes.extend(roomy);
    // A board has up to 300 rows, and the judge's sample has 20 cases.
    sizes.retain(|&size| size >= 300 || old == 20);
    for (rank, size) in (0..).zip(sizes) {
        found.add(Kind::Size, 2 * rank, literal.changed_to(size));
    }
}

fn change_number(literal: Literal, old: i64, found: &mut Candidates) {
    let parent = literal.node.parent();
    let is_in_table = parent.is_some_and(|parent| parent.role() == Role::List);
    let others = match old {
        -1..=1 if is_in_table => vec![-1, 0, 1],
        3.. => vec![8, 9, old + 1, old - 1],
        _ => vec![old.saturating_sub(1), old + 1, old.saturating_neg(), 0, 1],
    };
    // A person deletes a term, and does not make it 0.
    let is_term =
        parent.is_some_and(|sum| operators(sum).any(|sign| matches!(sign.text(), "+" | "-")));
    for other in others.into_iter().filter(|&other| !is_term || other > 0) {
        found.add(Kind::Literal, 0, literal.changed_to(other));
    }
}

/// `true` becomes `false`, and `'0'` becomes `0`.
fn change_truth_or_digit(literal: Literal, found: &mut Candidates) {
    if let Some((_, opposite)) = OPPOSITES.iter().find(|(truth, _)| *truth == literal.text) {
        found.add(Kind::Literal, 0, literal.changed_to(opposite));
    } else if let Some(digit) = literal.node.string().filter(|text| text.parse::<u8>().is_ok()) {
        found.add(Kind::Literal, 0, literal.changed_to(digit));
    }
}

/// Whether a literal is compared with, or stored in, a cell or a character.
fn is_cell_value(literal: Node) -> bool {
    let Some(parent) = literal.parent() else { return false };
    let is_cell = |part: Node| indexing(part).is_some() || part.role() == Role::Text;
    (is_comparison(parent) || parent.role() == Role::Assignment) && parent.parts().any(is_cell)
}

/// What a cell may hold: a mine, a safe cell, and the program's own small numbers and characters.
struct CellValues {
    /// The mark with which the program writes a cell's character.
    quote: char,
    all: Vec<String>,
}

impl CellValues {
    fn of(vocabulary: &Vocabulary) -> Self {
        let literals = vocabulary.syntax.nodes().filter(|node| is_whole_literal(*node));
        let mut all = Vec::from_iter(literals.map(|node| node.text().to_owned()));
        all.sort_unstable();
        all.dedup();
        let cell = all.iter().find(|text| text.contains(['*', '.']));
        let quote = cell.and_then(|text| text.chars().next()).unwrap_or('\'');
        all.extend(['*', '.'].map(|cell| format!("{quote}{cell}{quote}")));
        all.retain(|text| match text.parse::<i64>() {
            // 8 is the number of directions.
            Ok(number) => number < LEAST_SIZE && number != 8,
            Err(_) => {
                is_quoted(text)
                    && text.len() == 3
                    && text.starts_with(quote)
                    && !text.contains([' ', '#'])
            }
        });
        Self { quote, all }
    }

    fn put_in_place_of(&self, literal: Literal, found: &mut Candidates) {
        let Literal { node, text: old } = literal;
        // Java takes nothing else for a truth.
        if node.role() == Role::Truth && node.syntax().language == Language::Java {
            return;
        }
        if let Ok(digit) = old.parse::<u8>() {
            found.add(Kind::Literal, 4, literal.changed_to(format!("{0}{digit}{0}", self.quote)));
        }
        for other in &self.all {
            let extra = if is_quoted(other) == is_quoted(old) { 3 } else { 12 };
            found.add(Kind::Literal, extra, literal.changed_to(other));
        }
    }
}

fn is_quoted(text: &str) -> bool {
    text.starts_with(['"', '\''])
}
