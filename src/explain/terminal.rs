//! The map as text. Colour only repeats what the characters say.

use std::collections::BTreeSet;
use std::fmt::Write;

use anstyle::{Ansi256Color, AnsiColor, Style};

use super::map::{Map, Role};
use crate::words::drawing::{Symbol, text_legend};
use crate::words::{Lang, Words};
use crate::{Board, grid};

const CELL_WIDTH: usize = 3;
const LETTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ";
/// The backgrounds of an opening's zeros and of its rim, in the 256-colour palette.
const BACKGROUNDS: [[u8; 2]; 5] = [[75, 153], [214, 223], [36, 158], [175, 225], [227, 230]];

impl Map<'_> {
    /// The characters across [`Self::to_text_in`]'s drawing of a board.
    pub fn text_width(board: &Board) -> usize {
        grid::width(board, CELL_WIDTH)
    }

    /// The board with row and column numbers, a legend and the sum; with ANSI colours if asked.
    pub fn to_text_in(&self, lang: Lang, in_colour: bool) -> String {
        let letters = self.labels(LETTERS.len());
        let colours = self.labels(BACKGROUNDS.len());
        let mut text = String::new();
        let mut used = BTreeSet::new();
        // Writing to a string cannot fail.
        let _ = grid::draw(&mut text, self.board, CELL_WIDTH, |line, cell| {
            let (part, number) = (self.part(cell), self.board.mines_around(cell));
            let letter =
                part.opening().map_or(' ', |opening| char::from(LETTERS[letters[opening]]));
            let (symbol, symbols) = match part {
                Role::Mine => (Symbol::Mine, " * ".into()),
                Role::Isolated => (Symbol::ClickAlone, format!("[{number}]")),
                Role::Zero(opening) if self.starts[opening as usize] == cell => {
                    used.insert(Symbol::Letter);
                    (Symbol::Click, format!(" @{letter}"))
                }
                Role::Rim(_) if self.is_shared(cell) => (Symbol::SharedRim, format!(" {number}+")),
                Role::Zero(_) | Role::Rim(_) => (Symbol::Opened, format!(" {number}{letter}")),
            };
            used.insert(symbol);
            let on = |opening: u32, shade: usize| {
                Ansi256Color(16).on(Ansi256Color(BACKGROUNDS[colours[opening as usize]][shade]))
            };
            let style = match part {
                _ if !in_colour => return line.write_str(&symbols),
                Role::Mine => AnsiColor::Red.on_default(),
                Role::Isolated => Style::new().bold(),
                Role::Zero(opening) => on(opening, 0),
                Role::Rim(opening) => on(opening, 1),
            };
            write!(line, "{style}{symbols}{style:#}")
        });

        format!("{text}\n{}\n{}\n", text_legend(lang, &used), self.clicks.words(lang))
    }
}
