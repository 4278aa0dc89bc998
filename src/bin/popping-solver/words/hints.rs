//! The game's hints, and what it says of boards without a guess.

use popping_solver::Cell;
use popping_solver::game::{Deduction, Face, Game, Hint, NoBoardFound, Reason};
use popping_solver::words::Lang;

use super::game::GameWords;

sentences! { impl GameWords;
    number_at(number: u8, place: &str) => "the {number} at {place}", "{place}의 숫자 {number}";
    so_safe(place: &str) => "so {place} is safe.", "{place} 칸은 안전합니다.";
    so_mine(place: &str) => "so {place} is a mine.", "{place} 칸은 지뢰입니다.";
    so_wrong_flag(place: &str) =>
        "so {place} is safe, and its flag is wrong.", "{place} 칸은 안전합니다(깃발을 잘못 꽂았습니다).";

    touches_its_mine(number: &str) => "{number} already touches a mine,", "{number} 주변의 지뢰를 이미 찾았으므로";
    touches_its_mines(number: &str) => "{number} already touches all its mines,", "{number} 주변의 지뢰를 이미 다 찾았으므로";
    needs_its_cell(number: &str) => "{number} touches only one closed cell,", "{number} 주변에 닫힌 칸이 하나뿐이므로";
    needs_its_cells(number: &str, cells: u8) =>
        "{number} touches only {cells} closed cells,", "{number} 주변에 닫힌 칸이 {cells}개뿐이므로";
    is_satisfied_by_shared(satisfied: &str, needy: &str, mines: u8) =>
        "{needy} must have {mines} of its mines in the cells that it shares with {satisfied}, which needs no more,",
        "{needy} 때문에 두 숫자가 함께 닿는 칸에 지뢰가 {mines}개는 있고, 그러면 {satisfied} 주변의 지뢰가 다 채워지므로";
    needs_more_than_shared(satisfied: &str, needy: &str, mines: u8) =>
        "{satisfied} allows only {mines} more in the cells that it shares with {needy}, which then needs all its other closed cells,",
        "{satisfied} 때문에 두 숫자가 함께 닿는 칸에는 지뢰가 {mines}개까지만 더 있고, {needy} 주변의 나머지 닫힌 칸이 모두 지뢰여야 하므로";
    all_mines_are_found() => "every mine is found,", "지뢰를 모두 찾았으므로";
    only_mines_are_left() => "there are as many mines left as closed cells,", "남은 지뢰 수와 닫힌 칸 수가 같으므로";

    open_anywhere() => "Open any cell: the first is always safe.", "아무 칸이나 여세요. 첫 칸은 항상 안전합니다.";
    must_guess() => "Nothing is open yet, so the first move is a guess.", "아직 열린 칸이 없어서 첫 칸은 찍어야 합니다.";
    nothing_found() =>
        "Nothing new follows from one number, two numbers or the count of mines. A longer argument may still find a safe cell.",
        "숫자 하나, 숫자 둘, 남은 지뢰 수만으로는 더 알 수 있는 칸이 없습니다. 더 길게 따져 보면 안전한 칸이 나올 수도 있습니다.";
    spent_flag(place: &str) =>
        "The flag at {place} is wrong, but cannot be taken back.", "{place}의 깃발은 잘못 꽂았지만 뽑을 수 없습니다.";
    hints_used(count: u32) => "Hints: {count}.", "힌트: {count}회";
    was_safe(place: &str) => "{place} was provably safe.", "{place} 칸은 안전하다는 것을 알 수 있었습니다.";

    no_guess_needs_classic() =>
        "--no-guess plays by classic rules, so it cannot go with --rules flags",
        "--no-guess는 classic 규칙이므로 --rules flags와 함께 쓸 수 없습니다";
    no_board(mines: usize) =>
        "found no board with {mines} mines that can be cleared from that cell without a guess",
        "그 칸에서 시작해 찍지 않고 풀 수 있는 맵을 지뢰 {mines}개로는 찾지 못했습니다";
    hint_fewer_mines(mines: usize) => "hint: --mines {mines} will do", "도움말: --mines {mines} 옵션으로는 만들 수 있습니다";
    hint_larger_board() => "hint: give a larger --size", "도움말: --size를 더 크게 지정하세요";
}

pub fn place(Cell { row, col }: Cell) -> String {
    format!("({row}, {col})")
}

impl GameWords {
    pub fn hint(self, hint: Hint, game: &Game) -> String {
        match hint {
            Hint::Proved(deduction) => self.proof(deduction, game),
            Hint::OpenAnywhere => self.open_anywhere(),
            Hint::MustGuess => self.must_guess(),
            _ => self.nothing_found(),
        }
    }

    fn proof(self, Deduction { cell, is_mine, reason, .. }: Deduction, game: &Game) -> String {
        let value = |cell| if let Face::Open(mines) = game.face(cell) { mines } else { 0 };
        let number = |cell| self.number_at(value(cell), &place(cell));
        let mut because = match reason {
            Reason::OneNumber(at) => match (is_mine, value(at)) {
                (false, 1) => self.touches_its_mine(&number(at)),
                (false, _) => self.touches_its_mines(&number(at)),
                (true, 1) => self.needs_its_cell(&number(at)),
                (true, cells) => self.needs_its_cells(&number(at), cells),
            },
            Reason::TwoNumbers { satisfied, needy, shared_mines, .. } => {
                let say = if is_mine {
                    Self::needs_more_than_shared
                } else {
                    Self::is_satisfied_by_shared
                };
                say(self, &number(satisfied), &number(needy), shared_mines)
            }
            _ if is_mine => self.only_mines_are_left(),
            _ => self.all_mines_are_found(),
        };
        because.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        let so = match (is_mine, game.face(cell)) {
            (true, _) => self.so_mine(&place(cell)),
            (false, Face::Flag) => self.so_wrong_flag(&place(cell)),
            (false, _) => self.so_safe(&place(cell)),
        };
        format!("{because} {so}")
    }

    pub fn no_board_found(self, failure: NoBoardFound, game: &Game) -> String {
        let advice = match failure.mines_that_do {
            Some(mines) => self.hint_fewer_mines(mines),
            None => self.hint_larger_board(),
        };
        format!("{}\n{advice}", self.no_board(game.mines()))
    }
}
