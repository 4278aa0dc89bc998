//! The map as text. Colour only repeats what the characters say.

use std::fmt::Write;

use super::map::{Map, Part};
use crate::{Board, grid};

const CELL_WIDTH: usize = 3;
const LETTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ";
/// The backgrounds of an opening's zeros and of its rim, in the 256-colour palette.
const BACKGROUNDS: [[u8; 2]; 5] = [[75, 153], [214, 223], [36, 158], [175, 225], [227, 230]];

impl Map<'_> {
    /// The characters across [`Self::to_text`]'s drawing of a board.
    pub fn text_width(board: &Board) -> usize {
        grid::width(board, CELL_WIDTH)
    }

    /// The board with row and column numbers, a legend and the sum; with ANSI colours if asked.
    pub fn to_text(&self, in_colour: bool) -> String {
        let (letters, colours) = (self.labels(LETTERS.len()), self.labels(BACKGROUNDS.len()));
        let (mut text, mut any_shared) = (String::new(), false);
        // Writing to a string cannot fail.
        let _ = grid::draw(&mut text, self.board, CELL_WIDTH, |line, cell| {
            let (part, number) = (self.part(cell), self.board.mines_around(cell));
            let letter =
                part.opening().map_or(' ', |opening| char::from(LETTERS[letters[opening]]));
            let symbols = match part {
                Part::Mine => " * ".into(),
                Part::Isolated => format!("[{number}]"),
                Part::Zero(opening) if self.starts[opening as usize] == cell => {
                    format!(" @{letter}")
                }
                Part::Zero(_) => format!(" -{letter}"),
                Part::Rim(_) if self.is_shared(cell) => {
                    any_shared = true;
                    format!(" {number}+")
                }
                Part::Rim(_) => format!(" {number}{letter}"),
            };
            let on = |opening: u32, shade: usize| {
                format!("38;5;16;48;5;{}", BACKGROUNDS[colours[opening as usize]][shade])
            };
            let style = match part {
                _ if !in_colour => return line.write_str(&symbols),
                Part::Mine => "31".into(),
                Part::Isolated => "1".into(),
                Part::Zero(opening) => on(opening, 0),
                Part::Rim(opening) => on(opening, 1),
            };
            write!(line, "\x1b[{style}m{symbols}\x1b[0m")
        });

        text += "\n @a click here to open opening a    -a its zeros    1a its rim\n[1] isolated cell: one click each    * mine";
        if any_shared {
            text += "         1+ shared rim";
        }
        text + &format!("\n{}\n", self.clicks)
    }
}
