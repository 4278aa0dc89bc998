//! The legends of the drawings. A symbol means the same in each of them.

use std::collections::BTreeSet;

use super::Lang;

const ENTRIES_A_LINE: usize = 3;

/// What a cell of a text drawing can look like.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Symbol {
    Click,
    Opened,
    ClickAlone,
    Mine,
    Closed,
    Differs,
    Letter,
    SharedRim,
}

/// It explains only the symbols that are `used`.
pub(crate) fn text_legend(lang: Lang, used: &BTreeSet<Symbol>) -> String {
    let entry = |symbol: &Symbol| match symbol {
        Symbol::Click => lang.pick("@ a click that spreads", "@ 눌러서 주변까지 여는 칸"),
        Symbol::Opened => lang.pick("0-8 opened by it", "0~8 함께 열린 칸"),
        Symbol::ClickAlone => lang.pick("[1] a click of its own", "[1] 따로 누르는 칸"),
        Symbol::Mine => lang.pick("* mine", "* 지뢰"),
        Symbol::Closed => lang.pick(". left closed", ". 열지 않은 칸"),
        Symbol::Differs => lang.pick("! differs", "! 정답과 다른 칸"),
        Symbol::Letter => lang.pick("a, b: which opening", "a, b: 어느 영역인지"),
        Symbol::SharedRim => lang.pick("+ in several openings", "+ 여러 영역에 닿은 칸"),
    };
    let entries = Vec::from_iter(used.iter().map(entry));
    Vec::from_iter(entries.chunks(ENTRIES_A_LINE).map(|line| line.join("    "))).join("\n")
}

/// For a click, the zeros, the rim, an isolated cell and a mine.
pub(crate) fn picture_legend(lang: Lang) -> [&'static str; 5] {
    [
        lang.pick("click here: one click for each opening", "여기를 클릭: 0인 영역마다 한 번"),
        lang.pick("zeros of an opening (its colour varies)", "0인 영역의 칸 (영역마다 색이 다름)"),
        lang.pick("its rim, which opens with it", "0인 영역과 함께 열리는 숫자 칸"),
        lang.pick("isolated cell: one click each", "남은 칸: 하나씩 클릭"),
        lang.pick("mine", "지뢰"),
    ]
}
