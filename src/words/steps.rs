//! The lesson of `explain --steps`.

use std::fmt::Write;

use super::{Lang, Words};
use crate::steps::{Pop, Steps};
use crate::{Cell, count_plain, grid};

impl Words for Steps<'_> {
    fn words(&self, lang: Lang) -> String {
        let mut text = say!(
            lang,
            "1. Count the mines around each safe cell. A cell is written (row,column).\n\n",
            "1. 안전한 칸마다 주변 8방의 지뢰를 셉니다. 칸은 (행,열)로 적습니다.\n\n"
        );
        // Writing to a string cannot fail.
        let _ = grid::draw(&mut text, self.board, 3, |line, cell| match self.board.is_mine(cell) {
            true => line.write_str(" * "),
            false => write!(line, " {} ", self.board.mines_around(cell)),
        });
        text += lang.pick(
            "\n2. Click the zeros first: a click on a number is wasted if a zero opens it later.\n   Mark a cell as it is pushed, the first one too, so that no neighbour pushes it again.\n",
            "\n2. 0인 칸부터 누릅니다. 숫자 칸은 나중에 0인 칸과 함께 열릴 수 있어서, 먼저 누르면 손해입니다.\n   시작 칸을 포함해 큐에 넣을 때 방문 처리합니다. 그래야 다른 칸이 같은 칸을 또 넣지 않습니다.\n",
        );
        for (number, pops) in (1..).zip(&self.openings) {
            let start = listed(pops.first().map(|pop| &pop.cell), lang);
            text += &say!(
                lang,
                "\nClick {number}: mark {start}, and push it.\n",
                "\n{number}번째 클릭: {start} 칸을 방문 처리하고 큐에 넣습니다.\n"
            );
            for Pop { cell, queue } in pops {
                let what = match self.board.is_zero(*cell) {
                    true => lang
                        .pick("a zero: push its closed neighbours", "0이므로 닫힌 주변 칸을 넣음"),
                    false => lang
                        .pick("a number: it spreads no further   ", "숫자이므로 더 퍼지지 않음  "),
                };
                text += &say!(
                    lang,
                    "  Pop {cell}, {what}  Queue: {queue}\n",
                    "  {cell} 꺼냄, {what}  큐: {queue}\n",
                    cell = listed([cell], lang),
                    queue = listed(queue, lang),
                );
            }
        }
        text + &say!(
            lang,
            "\n3. Each safe cell that is still closed takes a click of its own: {left}\n\n{sum}\n",
            "\n3. 아직 닫혀 있는 안전한 칸은 하나씩 누릅니다: {left}\n\n{sum}\n",
            left = listed(&self.left, lang),
            sum = count_plain(self.board).words(lang),
        )
    }
}

fn listed<'a>(cells: impl IntoIterator<Item = &'a Cell>, lang: Lang) -> String {
    let names = Vec::from_iter(cells.into_iter().map(|Cell { row, col }| format!("({row},{col})")));
    if names.is_empty() { lang.pick("none", "없음").into() } else { names.join(" ") }
}
