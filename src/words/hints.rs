//! The likely cause of a fault in the input, and what to do about it.

use super::{Lang, Words};
use crate::Size;
use crate::input::error::{Hint, Quote};
use crate::text::counted;

impl Words for Hint {
    fn words(&self, lang: Lang) -> String {
        match *self {
            Self::Empty => say!(lang, "the input is empty", "입력이 비어 있습니다"),
            Self::Binary => say!(
                lang,
                "this is a binary file, or UTF-16 without a byte order mark; save the input as UTF-8 text",
                "바이너리 파일이거나 BOM 없는 UTF-16입니다. 입력을 UTF-8 텍스트로 저장하세요"
            ),
            Self::Answers => say!(
                lang,
                "this looks like a file of answers; give the input that holds the boards",
                "정답(출력) 파일로 보입니다. 맵이 들어 있는 입력 파일을 지정하세요"
            ),
            Self::Replay => say!(
                lang,
                "this is a game replay, not judge input",
                "채점용 입력이 아니라 지뢰찾기 게임의 리플레이 파일입니다"
            ),
            Self::ZerosAndOnes => say!(
                lang,
                "the board seems to be written in 0 and 1; write `*` for a mine and `.` for a safe cell",
                "맵이 0과 1로 적힌 것 같습니다. 지뢰는 `*`, 안전한 칸은 `.`으로 적으세요"
            ),
            Self::LineNumbers => say!(
                lang,
                "the lines seem to be numbered; copy the input without its line numbers",
                "줄 번호가 함께 복사된 것 같습니다. 줄 번호를 빼고 복사하세요"
            ),
            Self::Bullets => say!(
                lang,
                "the row starts with a list bullet; remove the bullets",
                "행이 목록 글머리표로 시작합니다. 글머리표를 지우세요"
            ),
            Self::EmptyCells => say!(
                lang,
                "this is a spreadsheet row with empty cells; put a dot in each safe cell",
                "스프레드시트의 행에 비어 있는 셀이 있습니다. 안전한 칸마다 점(.)을 넣으세요"
            ),
            Self::Markdown => say!(
                lang,
                "the row is short by two cells; if it was copied from a page, Markdown may have hidden a pair of `*`",
                "행이 두 칸 짧습니다. 웹 페이지에서 복사했다면 마크다운이 `*` 한 쌍을 숨겼을 수 있습니다"
            ),
            Self::RowEndsLost => say!(
                lang,
                "with spaces between the cells, each row needs a line of its own",
                "칸 사이에 공백이 있으면 한 줄에 한 행씩 적어야 합니다"
            ),
            Self::RowForSide => say!(
                lang,
                "the board before has more rows than its N, or this board's N is missing",
                "앞 맵의 행이 N보다 많거나, 이 맵의 N이 빠졌습니다"
            ),
            Self::SideMissing { number } => say!(
                lang,
                "{number} was read as N, since a row follows it; if it is T, N is missing before the rows",
                "{number} 바로 뒤에 행이 와서 N으로 읽었습니다. 이 수가 T라면 행 앞에 N이 빠졌습니다"
            ),
            Self::RowsAndColumns => say!(
                lang,
                "the first line seems to give rows and columns, but was read as T and N; write T, the number of boards, on a line before it",
                "첫 줄이 행과 열의 수 같은데 T와 N으로 읽었습니다. 그 앞 줄에 맵 개수 T를 적으세요"
            ),
            Self::ColumnsFirst => say!(
                lang,
                "the size seems to give the columns first; write the rows first, as in `16 30` for 16 rows of 30 cells",
                "크기에 열 수를 먼저 적은 것 같습니다. 30칸짜리 16행이면 `16 30`처럼 행 수를 먼저 적으세요"
            ),
            Self::ThousandsComma => say!(
                lang,
                "T is written with a comma, which separates numbers here; write it without",
                "T에 쉼표가 있어 두 수로 읽었습니다. 쉼표 없이 적으세요"
            ),
            Self::TotalInTitle(Quote { line, ref start }) => say!(
                lang,
                "line {line} (`{start}`) was skipped as a title; if it holds T, write the number alone",
                "{line}번째 줄(`{start}`)을 제목으로 보고 건너뛰었습니다. T가 적힌 줄이라면 숫자만 남기세요"
            ),
            Self::TitleNeedsNumber => say!(
                lang,
                "a title is skipped only if T or N comes after it",
                "제목은 뒤에 T나 N이 올 때만 건너뜁니다"
            ),
            Self::OnlyFenceMayFollow => say!(
                lang,
                "only a code fence may follow a board that has no N before it",
                "N 없이 적은 맵 뒤에는 코드 블록 표시만 올 수 있습니다"
            ),
            Self::TwoBoardsOrOne => say!(
                lang,
                "a blank line inside a board that has no N: two boards, or one? Write T and each N, or remove the blank line",
                "N이 없는 맵 중간에 빈 줄이 있어 맵이 두 개인지 한 개인지 알 수 없습니다. T와 각 N을 적거나 빈 줄을 지우세요"
            ),
            Self::CaseForm => say!(
                lang,
                "a case is a line with N, or with ROWS COLS, and then its rows of `*` and `.`",
                "테스트케이스는 N(또는 `행 수 열 수`) 한 줄로 시작하고, 그 뒤에 `*`와 `.`으로 된 행이 옵니다"
            ),
            Self::FewerRows { size, rows } => say!(
                lang,
                "{stated}, but this board has only {found}",
                "{stated}인데 이 맵에는 행이 {rows}개뿐입니다",
                stated = stated_rows(size, lang),
                found = counted(rows, "row"),
            ),
            Self::MoreRows { size } => say!(
                lang,
                "{stated}, but this board has more rows",
                "{stated}인데 이 맵의 행이 그보다 많습니다",
                stated = stated_rows(size, lang),
            ),
            Self::FewerBoards { total, boards } => say!(
                lang,
                "T is {total}, but the input holds {found}",
                "T는 {total}인데 입력에는 맵이 {boards}개 있습니다",
                found = counted(boards, "board"),
            ),
            Self::MoreBoards { total } => {
                say!(
                    lang,
                    "T is {total}, which is smaller than the number of boards",
                    "T는 {total}인데 맵이 그보다 많습니다"
                )
            }
            Self::NoTotal => say!(
                lang,
                "there is no T; for more than one board, begin the input with their number T, and leave out any headings",
                "T가 없습니다. 맵이 여러 개라면 첫 줄에 맵 개수 T를 적고, 중간의 제목 줄은 지우세요"
            ),
        }
    }
}

fn stated_rows(size: Size, lang: Lang) -> String {
    let Size { rows, cols } = size;
    match size.is_square() {
        true => say!(lang, "N is {rows}", "N은 {rows}"),
        false => say!(
            lang,
            "`{rows} {cols}` means {all}",
            "`{rows} {cols}`에서 행의 수는 {rows}",
            all = counted(rows, "row")
        ),
    }
}
