//! A right game and a flawed one, side by side.

use std::fmt::Write;

use unicode_width::UnicodeWidthStr;

use super::Lang;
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
        let [left, theirs] = [(&right, &titles[0]), (self, &titles[1])]
            .map(|(game, title)| format!("{title}\n{}", game.drawn(&right)));
        let mut text = String::new();
        for (left, theirs) in left.lines().zip(theirs.lines()) {
            // Writing to a string cannot fail.
            let _ = writeln!(text, "{left}{}{theirs}", " ".repeat(column - left.width()));
        }
        Some(format!("{text}\n{}\n", playthrough_legend(lang)))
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

fn should_open(lang: Lang, clicks: i64) -> String {
    say!(lang, "Should open: {clicks}", "정답: {clicks}")
}

fn yours_opens(lang: Lang, clicks: i64) -> String {
    say!(lang, "Yours opens: {clicks}", "내 프로그램: {clicks}")
}

fn playthrough_legend(lang: Lang) -> &'static str {
    lang.pick(
        " @ a click that spreads    - 1 opened by it    [1] a click of its own\n . left closed             * mine               ! differs",
        " @ 눌러서 탐색 시작    - 1 함께 열린 칸    [1] 따로 누른 칸\n . 열지 않은 칸        * 지뢰               ! 정답과 다른 칸",
    )
}
