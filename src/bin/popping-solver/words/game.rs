//! Every text of the game.
//!
//! `Victory` and `Game Over` stand in the endings alone, so a script can look for them.

use std::time::Duration;

use popping_solver::game::moves::{Misread, Question, takes_two_digits};
use popping_solver::game::{Game, MAX_GAME_SIDE, Refusal, Rules, SetupError, Status};
use popping_solver::words::Lang;
use popping_solver::{Cell, Counter};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameWords(pub Lang);

sentences! { impl GameWords;
    title(game: &Game) => "Minesweeper {rows}x{cols}", "지뢰찾기 {rows}x{cols}", rows = game.rows(), cols = game.cols();
    mines(game: &Game) => "Mines: {mines}", "지뢰: {mines}", mines = game.mines();
    flags_left(game: &Game) => "Flags left: {flags}", "남은 깃발: {flags}", flags = game.flags_left();
    clicks(game: &Game) => "Clicks: {clicks}", "클릭: {clicks}", clicks = game.clicks();
    wide_key_help(undo: &str) =>
        "arrows/hjkl move  space/click open  f/right-click flag  ? hint  {undo}r new  q quit",
        "방향키/hjkl 이동  space/클릭 열기  f/우클릭 깃발  ? 힌트  {undo}r 새 게임  q 종료";
    key_help_without_mouse(undo: &str) =>
        "arrows move  space open  f flag  ? hint  {undo}r new  q quit",
        "방향키 이동  space 열기  f 깃발  ? 힌트  {undo}r 새 게임  q 종료";
    narrow_key_help(undo: &str) => "q quit  space open  f flag  ? hint  {undo}r new", "q 종료  space 열기  f 깃발  ? 힌트  {undo}r 새 게임";
    undo_key() => "u undo  ", "u 되돌리기  ";
    window_too_small() => "The window is too small. q quits.", "창이 너무 작습니다. q: 종료";
    no_full_screen() => "cannot use the full screen; try --plain", "전체 화면을 쓸 수 없습니다. --plain을 붙여 보세요";

    flag_every_mine() =>
        "Put a flag on every mine to win. A flag cannot be taken back.",
        "모든 지뢰에 깃발을 꽂으면 이깁니다. 한 번 꽂은 깃발은 뽑을 수 없습니다.";
    open_every_safe_cell() =>
        "Open every safe cell to win. Flags are free, and can be taken back.",
        "안전한 칸을 모두 열면 이깁니다. 깃발은 마음대로 꽂고 뽑을 수 있습니다.";
    how_to_undo() => "'undo' takes a move back.", "'undo'는 마지막 조작을 되돌립니다.";
    how_to_type() =>
        "Symbols: . closed, - zero, & flag, * mine\nType a cell as 'row column', from 0. 'f row column' flags it, 'hint' helps, and q quits.",
        "기호: . 닫힌 칸, - 0인 칸, & 깃발, * 지뢰\n칸은 '행 열'로 입력합니다(0부터 시작). 'f 행 열'은 깃발, 'hint'는 힌트, q는 종료입니다.";
    which_to_open() => "Cell to open (row column): ", "열고 싶은 칸 (행 열): ";
    whether_to_flag() => "Place a flag? (y/n): ", "깃발을 꽂을까요? (y/n): ";
    which_to_flag() => "Cell to flag (row column): ", "깃발을 꽂을 칸 (행 열): ";

    not_yes_or_no() => "Please answer y or n.", "y 또는 n으로 답해 주세요.";
    not_two_digits() =>
        "A cell is two numbers, row and column, such as 01, 0 1 or 0,1.",
        "행 번호와 열 번호를 입력하세요. 예: 01, 0 1, 0,1";
    not_two_numbers() =>
        "A cell is a row and a column with a space or comma between, such as 0 1 or 0,1.",
        "행 번호와 열 번호를 공백이나 쉼표로 구분해 입력하세요. 예: 0 1, 0,1";
    has_ended() => "This game has ended.", "이미 끝난 게임입니다.";
    off_board(row: usize, col: usize) =>
        "That is off the board: rows are 0 to {row}, and columns 0 to {col}.",
        "맵 밖의 칸입니다. 행은 0~{row}, 열은 0~{col}입니다.";
    cannot_open_flagged() => "That cell has a flag, so it cannot be opened.", "깃발이 꽂힌 칸은 열 수 없습니다.";
    cannot_flag_open() => "That cell is open, so it cannot be flagged.", "열린 칸에는 깃발을 꽂을 수 없습니다.";
    already_flagged() => "That cell already has a flag.", "이미 깃발이 꽂힌 칸입니다.";
    already_open() => "That cell is already open.", "이미 열린 칸입니다.";
    no_chord() =>
        "Already open. A number with all its flags placed opens its other neighbours.",
        "이미 열린 칸입니다. 주변에 숫자만큼 깃발을 꽂은 뒤 누르면 나머지 칸이 한 번에 열립니다.";

    undo_needs_classic() =>
        "Under these rules a move cannot be taken back. --rules classic has undo.",
        "이 규칙에서는 되돌릴 수 없습니다. --rules classic에서는 됩니다.";
    nothing_to_undo() => "There is no move to take back.", "되돌릴 조작이 없습니다.";
    first_opening_stays() => "The first opening cannot be taken back.", "처음 연 칸은 되돌릴 수 없습니다.";
    undos_used(count: u32) => "Undos: {count}.", "되돌리기: {count}회";

    kept() => "The game is kept. To go on: popping-solver play --resume", "게임을 저장했습니다. 이어서 하기: popping-solver play --resume";
    others_kept(count: usize) =>
        "Earlier unfinished games: {count}. Each comes next once the later ones have ended.",
        "전에 그만둔 게임이 {count}개 더 있습니다. 최근 게임을 끝내면 차례로 이어집니다.";
    oldest_removed(most: usize) =>
        "Only {most} games are kept, so the oldest is gone.",
        "게임은 {most}개까지만 저장하므로 가장 오래된 게임을 지웠습니다.";
    not_kept(cause: &str) => "The game could not be kept: {cause}", "게임을 저장하지 못했습니다: {cause}";
    no_state_folder() => "there is no home folder", "홈 폴더가 없습니다";
    nothing_to_resume() =>
        "there is no game to resume\nhint: a game is kept when you leave it unfinished",
        "이어서 할 게임이 없습니다\n도움말: 끝나지 않은 게임을 그만두면 저장됩니다";
    kept_game_damaged(file: &str) =>
        "{file}: the kept game is damaged, and cannot be resumed\nhint: start a new one, without --resume",
        "{file}: 저장된 게임이 손상되어 이어서 할 수 없습니다\n도움말: --resume 없이 새 게임을 시작하세요";
    kept_by_newer(file: &str) =>
        "{file}: a newer release kept this game, and only that can resume it",
        "{file}: 더 새로운 버전에서 저장한 게임이라 그 버전에서만 이어서 할 수 있습니다";
    impossible_move() => "a recorded move cannot be made", "기록된 조작을 실행할 수 없습니다";

    quit() => "You quit.", "게임을 종료합니다.";
    won_by_flags() => "Victory! Every mine has a flag.", "Victory! 모든 지뢰에 깃발을 꽂았습니다.";
    won_by_opening(game: &Game) =>
        "Victory! Your clicks: {clicks}. 3BV: {fewest}, the minimum without chords.",
        "Victory! 클릭: {clicks}회, 3BV: {fewest}\n3BV는 한 번에 열기(깃발을 다 꽂은 숫자를 눌러 주변을 여는 것) 없이 드는 최소 클릭 수입니다.",
        clicks = game.clicks(),
        fewest = three_bv(game);
    speed_and_efficiency(speed: f64, percent: f64) =>
        "3BV/s: {speed:.2}. Efficiency: {percent:.0}%, with flags as clicks.",
        "3BV/s: {speed:.2}, 효율: {percent:.0}% (깃발도 클릭으로 계산)";
    hit_mine(row: usize, col: usize) =>
        "Game Over. You opened the mine at row {row}, column {col}.", "Game Over. {row}행 {col}열의 지뢰를 밟았습니다.";
    out_of_flags() =>
        "Game Over. The last flag is spent, and not every mine has one.",
        "Game Over. 깃발을 다 썼지만 찾지 못한 지뢰가 있습니다.";
    replay_command(command: &str) => "Replay: {command}", "다시 하기: {command}";
    open_first(row: usize, col: usize) =>
        "For the same mines, open row {row}, column {col} first.", "같은 맵이 나오려면 {row}행 {col}열을 먼저 여세요.";

    saved(file: &str) => "Saved the board to {file}", "맵을 저장했습니다: {file}";
    nothing_to_save() =>
        "No mines were placed yet, so the board was not saved.", "아직 지뢰가 놓이지 않아 저장하지 않았습니다.";
    cannot_save(file: &str) => "{file}: cannot save the board", "{file}: 맵을 저장할 수 없습니다";

    bad_size(rows: usize, cols: usize) =>
        "each side of a game's board is from 1 to {MAX_GAME_SIDE} cells, not {rows}x{cols}",
        "맵의 한 변은 1~{MAX_GAME_SIDE}칸이어야 합니다(입력한 값: {rows}x{cols})";
    no_mine() => "a board needs at least one mine", "맵에는 지뢰가 하나 이상 있어야 합니다";
    one_cell() =>
        "a board needs at least one mine and one safe cell: 1x1 is too small",
        "지뢰와 안전한 칸이 하나씩은 있어야 해서 1x1 맵은 쓸 수 없습니다";
    too_many_mines(rows: usize, cols: usize) =>
        "a board needs at least one mine and one safe cell: on {rows}x{cols}, the mines must be fewer than {cells}",
        "안전한 칸이 하나는 있어야 해서 {rows}x{cols} 맵의 지뢰는 {cells}개보다 적어야 합니다",
        cells = rows.saturating_mul(cols);
    level_needs_classic() =>
        "--level plays by classic rules, so it cannot go with --rules flags",
        "--level은 classic 규칙이므로 --rules flags와 함께 쓸 수 없습니다";
    board_needs_file() =>
        "--board needs a file, since standard input carries the moves",
        "표준 입력은 게임 조작에 쓰이므로 --board에는 파일을 지정하세요";
}

fn three_bv(game: &Game) -> f64 {
    game.board().map_or(0.0, |board| Counter::new().count(board).total() as f64)
}

impl GameWords {
    /// From the widest window to the narrowest, which has room only for the key that quits.
    pub fn key_help(self, rules: Rules) -> Vec<String> {
        let undo = if rules == Rules::Classic { self.undo_key() } else { String::new() };
        let narrow = self.narrow_key_help(&undo);
        let shortened = narrow.rmatch_indices("  ").map(|(end, _)| narrow[..end].to_owned());
        let whole = [self.wide_key_help(&undo), self.key_help_without_mouse(&undo), narrow.clone()];
        whole.into_iter().chain(shortened).collect()
    }

    pub fn typing_help(self, rules: Rules) -> String {
        match rules {
            Rules::Flags => self.how_to_type(),
            Rules::Classic => format!("{}\n{}", self.how_to_type(), self.how_to_undo()),
        }
    }

    /// Of a classic win in so many moves. As on players' clocks, a game takes at least a second.
    pub fn figures(self, game: &Game, moves: usize, time: Duration) -> String {
        let fewest = three_bv(game);
        self.speed_and_efficiency(
            fewest / time.as_secs_f64().max(1.0),
            100.0 * fewest / moves as f64,
        )
    }

    pub fn goal(self, rules: Rules) -> String {
        match rules {
            Rules::Flags => self.flag_every_mine(),
            Rules::Classic => self.open_every_safe_cell(),
        }
    }

    pub fn question(self, question: Question) -> String {
        match question {
            Question::Open => self.which_to_open(),
            Question::WantFlag => self.whether_to_flag(),
            Question::FlagCell => self.which_to_flag(),
        }
    }

    pub fn misread(self, misread: Misread, game: &Game) -> String {
        match misread {
            Misread::NotYesOrNo => self.not_yes_or_no(),
            Misread::NotACell if takes_two_digits(game) => self.not_two_digits(),
            Misread::NotACell => self.not_two_numbers(),
        }
    }

    pub fn refusal(self, refusal: Refusal, game: &Game) -> String {
        match refusal {
            Refusal::Ended => self.has_ended(),
            Refusal::OffBoard => self.off_board(game.rows() - 1, game.cols() - 1),
            Refusal::OpeningFlagged => self.cannot_open_flagged(),
            Refusal::FlaggingOpen => self.cannot_flag_open(),
            Refusal::FlaggingFlagged => self.already_flagged(),
        }
    }

    pub fn nothing_opened(self, rules: Rules) -> String {
        match rules {
            Rules::Flags => self.already_open(),
            Rules::Classic => self.no_chord(),
        }
    }

    /// How the game ended; one that is still being played was quit.
    pub fn ending(self, game: &Game) -> String {
        match (game.status(), game.rules()) {
            (Status::Playing, _) => self.quit(),
            (Status::Won, Rules::Flags) => self.won_by_flags(),
            (Status::Won, Rules::Classic) => self.won_by_opening(game),
            (Status::HitMine(Cell { row, col }), _) => self.hit_mine(row, col),
            (Status::OutOfFlags, _) => self.out_of_flags(),
        }
    }

    /// `first` is the opening that placed the mines, if one did.
    pub fn replay(self, command: &str, first: Option<Cell>) -> String {
        let replay = self.replay_command(command);
        match first {
            None => replay,
            Some(Cell { row, col }) => format!("{replay}\n{}", self.open_first(row, col)),
        }
    }

    pub fn bad_setup(self, error: SetupError, rows: usize, cols: usize) -> String {
        match error {
            SetupError::Size => self.bad_size(rows, cols),
            SetupError::NoMine => self.no_mine(),
            SetupError::NoSafeCell if (rows, cols) == (1, 1) => self.one_cell(),
            SetupError::NoSafeCell => self.too_many_mines(rows, cols),
        }
    }
}
