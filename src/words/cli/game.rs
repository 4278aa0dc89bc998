//! Every text of the game.
//!
//! `Victory` and `Game Over` stand in [`GameWords::ending`] alone, so a script can look for them.

use popping_solver::game::{Game, MAX_GAME_SIDE, Refusal, Rules, SetupError, Status};
use popping_solver::words::Lang;
use popping_solver::{Cell, Counter};

use crate::moves::{Misread, Question, takes_two_digits};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameWords(pub Lang);

impl GameWords {
    pub fn title(self, game: &Game) -> String {
        let (rows, cols) = (game.rows(), game.cols());
        say!(self.0, "Minesweeper {rows}x{cols}", "지뢰찾기 {rows}x{cols}")
    }

    pub fn mines(self, game: &Game) -> String {
        let mines = game.mines();
        say!(self.0, "Mines: {mines}", "지뢰: {mines}")
    }

    pub fn flags_left(self, game: &Game) -> String {
        let flags = game.flags_left();
        say!(self.0, "Flags left: {flags}", "남은 깃발: {flags}")
    }

    pub fn clicks(self, game: &Game) -> String {
        let clicks = game.clicks();
        say!(self.0, "Clicks: {clicks}", "클릭: {clicks}")
    }

    /// For a wide window, and for a narrow one.
    pub fn key_help(self) -> [String; 2] {
        [
            say!(
                self.0,
                "arrows/hjkl move   space/click open   f/right-click flag   r new   q quit",
                "방향키/hjkl 이동   space/클릭 열기   f/우클릭 깃발   r 새 게임   q 종료"
            ),
            say!(
                self.0,
                "q quit  space open  f flag  r new",
                "q 종료  space 열기  f 깃발  r 새 게임"
            ),
        ]
    }

    pub fn window_too_small(self) -> String {
        say!(self.0, "The window is too small. q quits.", "창이 너무 작습니다. q: 종료")
    }

    pub fn no_full_screen(self) -> String {
        say!(
            self.0,
            "cannot use the full screen; try --plain",
            "전체 화면을 쓸 수 없습니다. --plain을 붙여 보세요"
        )
    }

    pub fn goal(self, rules: Rules) -> String {
        match rules {
            Rules::Flags => say!(
                self.0,
                "Put a flag on every mine to win. A flag cannot be taken back.",
                "모든 지뢰에 깃발을 꽂으면 이깁니다. 한 번 꽂은 깃발은 되돌릴 수 없습니다."
            ),
            Rules::Classic => say!(
                self.0,
                "Open every safe cell to win. Flags are free, and can be taken back.",
                "지뢰가 없는 칸을 모두 열면 이깁니다. 깃발은 마음대로 꽂고 뽑을 수 있습니다."
            ),
        }
    }

    pub fn typing_help(self) -> String {
        say!(
            self.0,
            "Symbols: . closed, - zero, & flag, * mine\nType a cell as 'row column', from 0. 'f row column' flags it, and q quits.",
            "기호: . 닫힌 칸, - 빈 칸(0), & 깃발, * 지뢰\n칸은 0부터 세어 '행 열'로 입력합니다. 'f 행 열'은 깃발, q는 그만두기입니다."
        )
    }

    pub fn question(self, question: Question) -> String {
        match question {
            Question::Open => {
                say!(self.0, "Cell to open (row column): ", "열 칸을 입력하세요 (행 열): ")
            }
            Question::WantFlag => say!(self.0, "Place a flag? (y/n): ", "깃발을 꽂을까요? (y/n): "),
            Question::FlagCell => {
                say!(self.0, "Cell to flag (row column): ", "깃발을 꽂을 칸 (행 열): ")
            }
        }
    }

    pub fn misread(self, misread: Misread, game: &Game) -> String {
        match misread {
            Misread::NotYesOrNo => {
                say!(self.0, "Please answer y or n.", "y 또는 n으로 답해 주세요.")
            }
            Misread::NotACell if takes_two_digits(game) => say!(
                self.0,
                "A cell is two numbers, row and column, such as 01, 0 1 or 0,1.",
                "행과 열, 두 수가 필요합니다. 예: 01, 0 1, 0,1"
            ),
            Misread::NotACell => say!(
                self.0,
                "A cell is a row and a column with a space or comma between, such as 0 1 or 0,1.",
                "행과 열을 공백이나 쉼표로 나누어 입력하세요. 예: 0 1, 0,1"
            ),
        }
    }

    pub fn refusal(self, refusal: Refusal, game: &Game) -> String {
        let (row, col) = (game.rows() - 1, game.cols() - 1);
        match refusal {
            Refusal::Ended => say!(self.0, "This game has ended.", "이미 끝난 게임입니다."),
            Refusal::OffBoard => say!(
                self.0,
                "That is off the board: rows are 0 to {row}, and columns 0 to {col}.",
                "판 밖의 칸입니다. 행은 0~{row}, 열은 0~{col}입니다."
            ),
            Refusal::OpeningFlagged => {
                say!(
                    self.0,
                    "That cell has a flag, so it cannot be opened.",
                    "깃발이 꽂힌 칸은 열 수 없습니다."
                )
            }
            Refusal::FlaggingOpen => {
                say!(
                    self.0,
                    "That cell is open, so it cannot be flagged.",
                    "열린 칸에는 깃발을 꽂을 수 없습니다."
                )
            }
            Refusal::FlaggingFlagged => {
                say!(self.0, "That cell already has a flag.", "이미 깃발이 꽂힌 칸입니다.")
            }
        }
    }

    pub fn nothing_opened(self, rules: Rules) -> String {
        match rules {
            Rules::Flags => say!(self.0, "That cell is already open.", "이미 열린 칸입니다."),
            Rules::Classic => say!(
                self.0,
                "Already open. A number with all its flags placed opens its other neighbours.",
                "이미 열린 칸입니다. 숫자만큼 깃발을 꽂으면 남은 이웃 칸을 한 번에 엽니다."
            ),
        }
    }

    /// How the game ended; one that is still being played was quit.
    pub fn ending(self, game: &Game) -> String {
        match (game.status(), game.rules()) {
            (Status::Playing, _) => say!(self.0, "You quit.", "게임을 그만둡니다."),
            (Status::Won, Rules::Flags) => {
                say!(
                    self.0,
                    "Victory! Every mine has a flag.",
                    "Victory! 모든 지뢰에 깃발을 꽂았습니다."
                )
            }
            (Status::Won, Rules::Classic) => {
                let clicks = game.clicks();
                let fewest = game.board().map_or(0, |board| Counter::new().count(board).total());
                say!(
                    self.0,
                    "Victory! Your clicks: {clicks}. The minimum without chords: {fewest}.",
                    "Victory! 클릭 수: {clicks} (한 번에 열기 없이 가능한 최소: {fewest})"
                )
            }
            (Status::HitMine(Cell { row, col }), _) => say!(
                self.0,
                "Game Over. You opened the mine at row {row}, column {col}.",
                "Game Over. {row}행 {col}열의 지뢰를 열었습니다."
            ),
            (Status::OutOfFlags, _) => say!(
                self.0,
                "Game Over. The last flag is spent, and not every mine has one.",
                "Game Over. 깃발을 다 썼지만 찾지 못한 지뢰가 있습니다."
            ),
        }
    }

    /// `first` is the opening that placed the mines, if one did.
    pub fn replay(self, command: &str, first: Option<Cell>) -> String {
        match first {
            None => say!(self.0, "Replay: {command}", "다시 하기: {command}"),
            Some(Cell { row, col }) => say!(
                self.0,
                "Replay: {command}\nFor the same mines, open row {row}, column {col} first.",
                "다시 하기: {command}\n같은 판이 나오려면 {row}행 {col}열을 먼저 여세요."
            ),
        }
    }

    pub fn saved(self, file: &str) -> String {
        say!(self.0, "Saved the board to {file}", "판을 저장했습니다: {file}")
    }

    pub fn nothing_to_save(self) -> String {
        say!(
            self.0,
            "No mines were placed yet, so the board was not saved.",
            "아직 지뢰가 놓이지 않아 저장하지 않았습니다."
        )
    }

    pub fn cannot_save(self, file: &str) -> String {
        say!(self.0, "{file}: cannot save the board", "{file}: 판을 저장할 수 없습니다")
    }

    pub fn no_place_for_file(self) -> String {
        say!(
            self.0,
            "expected the name of a file in a folder that exists",
            "이미 있는 폴더 안의 파일 이름이 필요합니다"
        )
    }

    pub fn bad_setup(self, error: SetupError, rows: usize, cols: usize) -> String {
        let cells = rows.saturating_mul(cols);
        match error {
            SetupError::Size => say!(
                self.0,
                "each side of a game's board is from 1 to {MAX_GAME_SIDE} cells, not {rows}x{cols}",
                "판의 한 변은 1칸에서 {MAX_GAME_SIDE}칸까지입니다 (지금은 {rows}x{cols})"
            ),
            SetupError::NoMine => say!(
                self.0,
                "a board needs at least one mine",
                "판에는 지뢰가 하나 이상 있어야 합니다"
            ),
            SetupError::NoSafeCell if cells == 1 => say!(
                self.0,
                "a board needs at least one mine and one safe cell: 1x1 is too small",
                "판에는 지뢰와 안전한 칸이 하나 이상씩 있어야 합니다: 1x1 판은 너무 작습니다"
            ),
            SetupError::NoSafeCell => say!(
                self.0,
                "a board needs at least one mine and one safe cell: on {rows}x{cols}, the mines must be fewer than {cells}",
                "판에는 지뢰와 안전한 칸이 하나 이상씩 있어야 합니다: {rows}x{cols} 판의 지뢰는 {cells}개보다 적어야 합니다"
            ),
        }
    }

    pub fn level_needs_classic(self) -> String {
        say!(
            self.0,
            "--level plays by classic rules, so it cannot go with --rules flags",
            "--level은 classic 규칙이므로 --rules flags와 함께 쓸 수 없습니다"
        )
    }

    pub fn board_needs_file(self) -> String {
        say!(
            self.0,
            "--board needs a file, since standard input carries the moves",
            "표준 입력으로는 수를 읽으므로 --board에는 파일이 필요합니다"
        )
    }
}
