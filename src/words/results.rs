//! Counts, and the errors that have no place in the input.

use super::{Lang, Words};
use crate::game::{MAX_GAME_SIDE, SetupError};
use crate::generate::RecipeError;
use crate::text::counted;
use crate::{Clicks, MAX_SIDE, ReadError, Skipped, SolveError};

impl Words for Clicks {
    fn words(&self, lang: Lang) -> String {
        let (total, openings, isolated) = (self.total(), self.openings, self.isolated);
        say!(
            lang,
            "{clicks} = {opened} + {alone}",
            "최소 클릭 {total}회: 0인 영역 {openings}개 + 남은 칸 {isolated}개",
            clicks = counted(total, "click"),
            opened = counted(openings, "opening"),
            alone = counted(isolated, "isolated cell"),
        )
    }
}

impl Words for ReadError {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Syntax(error) => error.words(lang),
            Self::Io(error) => say!(lang, "cannot read: {error}", "읽을 수 없습니다: {error}"),
            Self::OutOfMemory { case, bytes } => say!(
                lang,
                "case {case}: not enough memory: its board needs at least {mebibytes} MiB",
                "{case}번 테스트케이스: 메모리가 부족합니다. 이 맵에는 적어도 {mebibytes} MiB가 필요합니다",
                mebibytes = bytes.div_ceil(1 << 20),
            ),
        }
    }
}

impl Words for SolveError {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Read(error) => error.words(lang),
            Self::Write(error) => {
                say!(lang, "cannot write the answers: {error}", "답을 출력할 수 없습니다: {error}")
            }
        }
    }
}

impl Words for RecipeError {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Sizes => say!(
                lang,
                "a size is from 1 to {MAX_SIDE}, and a range goes from low to high",
                "크기는 1부터 {MAX_SIDE}까지이고, 범위는 작은 값부터 씁니다"
            ),
            Self::TooManyMines { mines, size } => say!(
                lang,
                "a board of {rows}x{cols} has only {all}, so there is no room for {mines} mines",
                "{rows}x{cols} 맵은 {cells}칸뿐이어서 지뢰 {mines}개를 놓을 수 없습니다",
                rows = size.rows,
                cols = size.cols,
                cells = size.area(),
                all = counted(cells, "cell"),
            ),
            Self::Densities => say!(
                lang,
                "a density is a fraction from 0 to 1 (0.2 for 20%), and a range goes from low to high",
                "지뢰 비율은 0부터 1까지이고(20%는 0.2), 범위는 작은 값부터 씁니다"
            ),
        }
    }
}

impl Words for SetupError {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Size => say!(
                lang,
                "a side is not from 1 to {MAX_GAME_SIDE}",
                "한 변은 1칸부터 {MAX_GAME_SIDE}칸까지입니다"
            ),
            Self::NoMine => say!(lang, "the board has no mine", "맵에 지뢰가 없습니다"),
            Self::NoSafeCell => {
                say!(lang, "the board has no safe cell", "맵에 안전한 칸이 없습니다")
            }
        }
    }
}

impl Words for Skipped {
    fn words(&self, lang: Lang) -> String {
        let parts = [
            (lang.pick("a title", "제목"), &self.title),
            (lang.pick("the text after the last board", "마지막 맵 뒤의 텍스트"), &self.trailer),
        ];
        let parts = parts.into_iter().filter_map(|(what, quote)| {
            let (line, start) = quote.as_ref().map(|quote| (quote.line, &quote.start))?;
            Some(say!(
                lang,
                "{what} (from line {line}: `{start}`)",
                "{what}({line}번째 줄부터: `{start}`)"
            ))
        });
        match Vec::from_iter(parts).join(lang.pick(" and ", ", ")).as_str() {
            "" => say!(lang, "skipped nothing", "건너뛴 부분이 없습니다"),
            parts => say!(lang, "skipped {parts}", "건너뛴 부분: {parts}"),
        }
    }
}

impl Skipped {
    /// What the user should hear about an input that was read: a line each, and mostly none.
    pub fn notes(&self, lang: Lang) -> Vec<String> {
        let bullets = self.has_bullets.then(|| {
            say!(
                lang,
                "the rows start with `* ` like a list; each bullet was read as a mine, so remove them if they are none",
                "줄이 목록처럼 `* `로 시작합니다. 이 글머리표도 지뢰로 읽었으니, 지뢰가 아니라면 지우세요"
            )
        });
        (!self.is_empty()).then(|| self.words(lang)).into_iter().chain(bullets).collect()
    }
}
