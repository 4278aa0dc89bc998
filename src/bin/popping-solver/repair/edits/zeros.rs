//! Passing over every cell that is no zero, in a program that has no test for one.

use super::bounds::Bounds;
use super::tests_of_cells::Test;
use crate::repair::vocabulary::{Coordinates, Phrase, Vocabulary, fill};
use crate::source::syntax::Role;

/// What looking for mines takes.
pub struct MineSearch<'a, 'w> {
    vocabulary: &'w Vocabulary<'a>,
    inside: Phrase<'a>,
    is_mine: Vec<&'w Phrase<'a>>,
    /// Names that the program does not use: a row, a column and a count.
    names: [&'static str; 3],
}

impl<'a, 'w> MineSearch<'a, 'w> {
    pub fn of(vocabulary: &'w Vocabulary<'a>, tests: &'w [Test<'a>]) -> Option<Self> {
        let asks_for_mine = |code: &str| {
            let value = code.rsplit_once("==").map_or("", |(_, value)| value.trim());
            code.contains('[') && ["'*'", "\"*\"", "-1"].contains(&value)
        };
        let phrases = tests.iter().map(|test| &test.phrase);
        let is_free =
            |name: &str| !vocabulary.syntax.with_role(Role::Name).any(|used| used.text() == name);
        let [row, column] = [["y", "x"], ["r", "c"], ["a", "b"], ["near_row", "near_column"]]
            .into_iter()
            .find(|pair| pair.iter().all(|name| is_free(name)))?;
        let count = ["mines", "around"].into_iter().find(|name| is_free(name))?;
        Some(Self {
            vocabulary,
            inside: Bounds::of(vocabulary)?.inside(),
            is_mine: phrases.filter(|phrase| asks_for_mine(&phrase.code)).collect(),
            names: [row, column, count],
        })
    }

    /// The ways to say: leave with `exit` if a mine is on this cell or next to it.
    pub fn exits(&self, cell: &Coordinates, visible: &[&str], exit: &str) -> Vec<String> {
        let fitting = self.is_mine.iter().filter(|test| test.fits(visible));
        let fitting = fitting.filter(|_| self.inside.fits(visible));
        fitting.map(|is_mine| self.code(cell, &is_mine.code, exit)).collect()
    }

    fn code(&self, cell: &Coordinates, is_mine: &str, exit: &str) -> String {
        let layout = &self.vocabulary.layout;
        let [row, column, count] = self.names;
        let test = layout.join(&self.inside.code, layout.and(), is_mine);
        let test = fill(&test, &Coordinates::named(row, column));
        let counting = layout.guarded(&test, &layout.increment(count));
        let along_row = layout.loop_around(column, cell.column, &counting);
        [
            layout.new_number(count, "0"),
            layout.loop_around(row, cell.row, &along_row),
            layout.guarded(&layout.binary(count, ">", "0"), &layout.statement(exit)),
        ]
        .join("\n")
    }
}
