//! A fault in the input: its place, what was expected, and what was found.

use unicode_width::UnicodeWidthStr;

use super::{Lang, Words};
use crate::input::error::{Expected, Fault, Found, Hint, Place, Quote};
use crate::input::{MAX_DIGITS, MAX_GAP};
use crate::text::{counted, is_invisible};
use crate::{MAX_SIDE, SyntaxError};

impl Words for SyntaxError {
    fn words(&self, lang: Lang) -> String {
        let Fault { case, place, expected, found, hint, title } = &*self.0;
        let Place { line, column, before, after } = place;
        let mut text = case
            .map(|case| say!(lang, "case {case}, ", "{case}번 테스트케이스, "))
            .unwrap_or_default();
        text += &say!(
            lang,
            "line {line}, column {column}: expected {expected}, found {found}",
            "{line}번째 줄 {column}번째 글자: {expected} 와야 하는데 {found}",
            expected = if lang == Lang::Ko {
                as_subject(expected.words(lang))
            } else {
                expected.words(lang)
            },
            found = if lang == Lang::Ko { found.as_korean_predicate() } else { found.words(lang) },
        );
        if !before.is_empty() || !after.is_empty() {
            let (gutter, indent) = (line.to_string().len(), before.width());
            text += &format!("\n  {line} | {before}{after}\n  {:gutter$} | {:indent$}^", "", "");
        }
        if let Some(hint) = hint {
            text += &say!(lang, "\nhint: {hint}", "\n도움말: {hint}", hint = hint.words(lang));
        }
        if let Some(title @ Quote { line, start }) = title
            && *hint != Some(Hint::TotalInTitle(title.clone()))
        {
            text += &say!(
                lang,
                "\nnote: before this, a title was skipped (from line {line}: `{start}`)",
                "\n참고: 이 앞에서 제목으로 보고 건너뛴 부분이 있습니다({line}번째 줄부터: `{start}`)"
            );
        }
        text
    }
}

/// A Korean phrase with its particle, which goes by the last sound before any remark in brackets.
fn as_subject(phrase: String) -> String {
    let last = phrase.split('(').next().and_then(|noun| noun.chars().last());
    let ends_in_vowel = match last {
        Some(syllable @ '가'..='힣') => (u32::from(syllable) - u32::from('가')) % 28 == 0,
        other => other == Some('T'),
    };
    phrase + if ends_in_vowel { "가" } else { "이" }
}

impl Found {
    fn as_korean_predicate(&self) -> String {
        match self {
            Self::End => "입력이 끝났습니다".into(),
            Self::LineEnd => "줄이 끝났습니다".into(),
            Self::More => "그보다 많습니다".into(),
            other => other.words(Lang::Ko) + "입니다",
        }
    }
}

impl Words for Expected {
    fn words(&self, lang: Lang) -> String {
        match *self {
            Self::Total => say!(lang, "the number of cases T", "테스트케이스 수 T"),
            Self::TotalThatFits => say!(
                lang,
                "a number of cases T that fits 64 bits",
                "64비트에 들어가는 테스트케이스 수 T"
            ),
            Self::Side => {
                say!(lang, "the board's size N (1 to {MAX_SIDE})", "맵의 크기 N(1~{MAX_SIDE})")
            }
            Self::Columns => {
                say!(lang, "the board's columns (1 to {MAX_SIDE})", "맵의 열 수(1~{MAX_SIDE})")
            }
            Self::NumberEnd => {
                say!(lang, "a space or a line end after the number", "숫자 뒤의 공백이나 줄바꿈")
            }
            Self::NumberOrRow => {
                say!(lang, "a number or a row of `*` and `.`", "숫자, 또는 `*`와 `.`으로 된 행")
            }
            Self::Text => say!(lang, "text", "텍스트"),
            Self::Row { row, rows } => {
                say!(lang, "row {row} of {rows}", "{rows}개 행 중 {row}번째 행")
            }
            Self::Cell { row } => {
                say!(lang, "`*` or `.` in row {row}", "{row}번째 행의 `*` 또는 `.`")
            }
            Self::CellOrRowEnd { row } => {
                say!(lang, "`*`, `.` or the end of row {row}", "`*`, `.` 또는 {row}번째 행의 끝")
            }
            Self::Cells { row, width } => {
                say!(
                    lang,
                    "{cells} in row {row}",
                    "{row}번째 행의 {width}칸",
                    cells = counted(width, "cell")
                )
            }
            Self::RowOrEnd => {
                say!(lang, "another row or the end of the input", "다음 행이나 입력의 끝")
            }
            Self::UnbrokenBoard => say!(lang, "the rows of one board", "빈 줄 없이 이어지는 행"),
            Self::End { cases } => {
                say!(
                    lang,
                    "the end of the input after {read}",
                    "입력의 끝(테스트케이스 {cases}개를 다 읽음)",
                    read = counted(cases, "case")
                )
            }
            Self::NarrowerRow => {
                say!(lang, "at most {MAX_SIDE} cells in a row", "한 행에 최대 {MAX_SIDE}칸")
            }
            Self::FewerRows => say!(lang, "at most {MAX_SIDE} rows", "최대 {MAX_SIDE}개의 행"),
            Self::ShorterTitle => {
                say!(
                    lang,
                    "a number after at most 65,536 characters of title",
                    "65,536자 이하의 제목 뒤에 숫자"
                )
            }
            Self::ShorterGap => say!(
                lang,
                "a row, a number or the end after at most {most} MiB of blanks and fences",
                "{most} MiB 이하의 공백과 코드 블록 표시 뒤에 행, 숫자 또는 입력의 끝",
                most = MAX_GAP >> 20,
            ),
        }
    }
}

impl Words for Found {
    fn words(&self, lang: Lang) -> String {
        match *self {
            Self::End => say!(lang, "the end of the input", "입력의 끝"),
            Self::LineEnd => say!(lang, "the end of the line", "줄의 끝"),
            Self::Char(c) if c.is_ascii_digit() => say!(lang, "the digit `{c}`", "숫자 `{c}`"),
            Self::Char(c) if is_invisible(c) => {
                format!("{} (U+{:04X})", name(c, lang), u32::from(c))
            }
            Self::Char(c) if c.is_ascii() => format!("`{c}`"),
            Self::Char(c) => format!("`{c}` (U+{:04X})", u32::from(c)),
            Self::Byte(byte) => say!(
                lang,
                "the byte 0x{byte:02X}, which is not UTF-8 text",
                "UTF-8이 아닌 바이트 0x{byte:02X}"
            ),
            Self::Value(ref number) => number.clone(),
            Self::Number => say!(lang, "a number", "숫자"),
            Self::EndlessNumber => say!(
                lang,
                "a number of {MAX_DIGITS} digits or more",
                "{MAX_DIGITS}자리 이상의 숫자"
            ),
            Self::Row => say!(lang, "a row", "행"),
            Self::EmptyCell => say!(lang, "an empty cell", "비어 있는 셀"),
            Self::BlankLine => say!(lang, "a blank line before this row", "이 행 앞의 빈 줄"),
            Self::Case => say!(lang, "a second case", "두 번째 테스트케이스"),
            Self::Cells(cells) => say!(lang, "{cells}", "{cells}칸"),
            Self::EndlessRow => say!(lang, "more than {MAX_SIDE}", "{MAX_SIDE}칸 초과"),
            Self::More => say!(lang, "more", "한도 초과"),
        }
    }
}

fn name(invisible: char, lang: Lang) -> &'static str {
    match invisible {
        '\0' => lang.pick("a NUL byte", "NUL 바이트"),
        '\u{8}' => lang.pick("a backspace", "백스페이스"),
        '\u{B}' => lang.pick("a vertical tab", "세로 탭"),
        '\u{C}' => lang.pick("a form feed", "폼 피드"),
        '\u{1A}' => lang.pick("a Ctrl-Z", "Ctrl-Z"),
        '\u{1B}' => lang.pick("an escape character", "이스케이프 문자"),
        '\u{7F}' => lang.pick("a delete character", "삭제 문자"),
        '\u{AD}' => lang.pick("a soft hyphen", "소프트 하이픈"),
        '\u{2028}' => lang.pick("a line separator", "줄 구분 문자"),
        '\u{2029}' => lang.pick("a paragraph separator", "문단 구분 문자"),
        '\u{115F}' | '\u{1160}' | '\u{3164}' | '\u{FFA0}' => {
            lang.pick("a Hangul filler", "한글 채움 문자")
        }
        '\u{FE00}'..='\u{FE0F}' => lang.pick("a variation selector", "이체자 선택 문자"),
        _ if invisible.is_control() => lang.pick("a control character", "제어 문자"),
        _ => lang.pick("an invisible character", "보이지 않는 문자"),
    }
}
