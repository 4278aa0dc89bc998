//! What a solution does to each cell, and two of those side by side.

use std::fmt::Write;

use unicode_width::UnicodeWidthStr;

use super::model::Model;
use crate::words::{Lang, judging};
use crate::{Board, Cell, grid};

const CELL_WIDTH: usize = 4;
const GUTTER: usize = 4;

/// What happens to a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Touch {
    /// It stays closed.
    #[default]
    None,
    /// It is clicked, and the search starts from it.
    Clicked,
    /// It opens with another cell's click.
    Opened,
    /// It takes a click of its own, which opens nothing else.
    ClickedAlone,
}

/// One solution's game on one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playthrough {
    pub(super) board: Board,
    pub(super) touches: Vec<Touch>,
    pub(super) clicks: i64,
}

impl Playthrough {
    /// The game of a right solution, or `None` if the board is not square.
    pub fn right(board: &Board) -> Option<Self> {
        Model::default().playthrough(board)
    }

    /// What happens to a cell. Nothing does, off the board.
    pub fn touch(&self, cell: Cell) -> Touch {
        if self.board.contains(cell) { self.touches[self.board.index(cell)] } else { Touch::None }
    }

    /// The number that the solution prints.
    pub fn clicks(&self) -> i64 {
        self.clicks
    }

    /// The right game with this one beside it, and a legend; or `None` if that is wider than
    /// `width` characters.
    pub fn beside_right(&self, lang: Lang, width: usize) -> Option<String> {
        let right = Self::right(&self.board)?;
        let titles =
            [judging::should_open(lang, right.clicks), judging::yours_opens(lang, self.clicks)];
        let column = grid::width(&self.board, CELL_WIDTH).max(titles[0].width()) + GUTTER;
        if 2 * column - GUTTER > width {
            return None;
        }
        let [left, theirs] = [(&right, &titles[0]), (self, &titles[1])]
            .map(|(game, title)| format!("{title}\n{}", game.drawn(&right)));
        let mut text = String::new();
        for (left, theirs) in left.lines().zip(theirs.lines()) {
            // Writing to a string cannot fail.
            let _ = writeln!(text, "{left}{}{theirs}", " ".repeat(column - left.width()));
        }
        Some(format!("{text}\n{}\n", judging::playthrough_legend(lang)))
    }

    fn drawn(&self, right: &Self) -> String {
        let mut text = String::new();
        let _ = grid::draw(&mut text, &self.board, CELL_WIDTH, |line, cell| {
            let face = match self.board.mines_around(cell) {
                _ if self.board.is_mine(cell) => '*',
                0 => '-',
                mines => char::from(b'0' + mines),
            };
            let mark = if self.touch(cell) == right.touch(cell) { ' ' } else { '!' };
            match self.touch(cell) {
                Touch::None if face != '*' => write!(line, " . {mark}"),
                Touch::None | Touch::Opened => write!(line, " {face} {mark}"),
                Touch::Clicked => write!(line, " @ {mark}"),
                Touch::ClickedAlone => write!(line, "[{face}]{mark}"),
            }
        });
        text
    }
}
