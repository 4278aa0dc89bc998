//! A right game and a flawed one, side by side.

use std::collections::BTreeSet;
use std::fmt::Write;

use unicode_width::UnicodeWidthStr;

use super::Lang;
use super::drawing::{Symbol, text_legend};
use crate::grid;
use crate::judge::{Playthrough, Touch};

const CELL_WIDTH: usize = 4;
const GUTTER: usize = 4;

impl Playthrough {
    /// The right game with this one beside it, and a legend; or `None` if that is wider than
    /// `width` characters.
    pub fn beside_right(&self, lang: Lang, width: usize) -> Option<String> {
        let right = Self::right(&self.board)?;
        let titles = [should_open(lang, right.clicks()), yours_opens(lang, self.clicks())];
        let column = grid::width(&self.board, CELL_WIDTH).max(titles[0].width()) + GUTTER;
        if 2 * column - GUTTER > width {
            return None;
        }
        let mut used = BTreeSet::new();
        let [left, theirs] = [(&right, &titles[0]), (self, &titles[1])]
            .map(|(game, title)| format!("{title}\n{}", game.drawn(&right, &mut used)));
        let mut text = String::new();
        for (left, theirs) in left.lines().zip(theirs.lines()) {
            // Writing to a string cannot fail.
            let _ = writeln!(text, "{left}{}{theirs}", " ".repeat(column - left.width()));
        }
        Some(format!("{text}{}\n", text_legend(lang, &used)))
    }

    fn drawn(&self, right: &Self, used: &mut BTreeSet<Symbol>) -> String {
        let mut text = String::new();
        let _ = grid::draw(&mut text, &self.board, CELL_WIDTH, |line, cell| {
            let face = match self.board.mines_around(cell) {
                _ if self.board.is_mine(cell) => '*',
                mines => char::from(b'0' + mines),
            };
            let mark = if self.touch(cell) == right.touch(cell) { ' ' } else { '!' };
            let (symbol, shown) = match self.touch(cell) {
                Touch::None | Touch::Opened if face == '*' => (Symbol::Mine, " * ".into()),
                Touch::None => (Symbol::Closed, " . ".into()),
                Touch::Opened => (Symbol::Opened, format!(" {face} ")),
                Touch::Clicked => (Symbol::Click, " @ ".into()),
                Touch::ClickedAlone => (Symbol::ClickAlone, format!("[{face}]")),
            };
            used.insert(symbol);
            used.extend((mark == '!').then_some(Symbol::Differs));
            write!(line, "{shown}{mark}")
        });
        text
    }
}

fn should_open(lang: Lang, clicks: i64) -> String {
    say!(lang, "Should open: {clicks}", "정답: {clicks}")
}

fn yours_opens(lang: Lang, clicks: i64) -> String {
    say!(lang, "Yours opens: {clicks}", "내 프로그램: {clicks}")
}
