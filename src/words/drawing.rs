//! The legends of `explain`'s drawings.

use super::Lang;

pub(crate) fn text_legend(lang: Lang, has_shared_rim: bool) -> String {
    let legend = say!(
        lang,
        " @a click here to open opening a    -a its zeros    1a its rim\n[1] isolated cell: one click each    * mine",
        " @a 누르면 영역 a가 모두 열림    -a 그 영역의 0    1a 함께 열리는 숫자\n[1] 남은 칸: 하나씩 클릭          * 지뢰"
    );
    legend
        + if has_shared_rim {
            lang.pick("         1+ shared rim", "          1+ 여러 영역에 닿은 숫자")
        } else {
            ""
        }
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
