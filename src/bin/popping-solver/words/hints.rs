//! The game's hints, and what it says of boards without a guess.

use popping_solver::Cell;
use popping_solver::game::{Deduction, Face, Game, Hint, NoBoardFound, Reason};
use popping_solver::text::counted;
use popping_solver::words::Lang;

use super::game::GameWords;

sentences! { impl GameWords;
    number_at(number: u8, place: &str) => "the {number} at {place}", "{place}의 숫자 {number}";
    is_safe(place: &str) => "{place} is safe:", "{place} 칸은 안전합니다.";
    is_mine(place: &str) => "{place} is a mine:", "{place} 칸은 지뢰입니다.";
    has_wrong_flag(place: &str) =>
        "{place} is safe, and its flag is wrong:", "{place} 칸은 안전합니다(깃발을 잘못 꽂았습니다).";
    was_safe(place: &str) => "{place} was provably safe:", "{place} 칸은 안전하다는 것을 알 수 있었습니다.";

    touches_its_mine(number: &str) => "{number} already touches a mine.", "{number} 옆의 지뢰 하나는 이미 찾았습니다.";
    touches_its_mines(number: &str) => "{number} already touches all its mines.", "{number} 옆의 지뢰는 이미 다 찾았습니다.";
    needs_its_cell(number: &str) => "{number} touches only one closed cell.", "{number} 주변에 닫힌 칸이 하나뿐입니다.";
    needs_its_cells(number: &str, cells: u8) =>
        "{number} touches only {cells} closed cells.", "{number} 주변에 닫힌 칸이 {cells}개뿐입니다.";
    is_satisfied_by_shared(satisfied: &str, needy: &str, mines: u8) =>
        "{needy} puts {count} in the ~ cells, and {satisfied} needs no more.",
        "{needy} 때문에 ~ 칸에 지뢰가 {mines}개 있고, {satisfied}에는 그것으로 충분합니다.",
        count = counted(usize::from(mines), "mine");
    needs_more_than_shared(satisfied: &str, needy: &str, mines: u8) =>
        "{satisfied} allows only {count} in the ~ cells, and {needy} needs more.",
        "{satisfied} 때문에 ~ 칸의 지뢰는 {mines}개까지인데, {needy}에는 더 필요합니다.",
        count = counted(usize::from(mines), "mine");
    all_mines_are_found() => "every mine is found.", "지뢰는 모두 찾았습니다.";
    only_mines_are_left() => "there are as many mines left as closed cells.", "남은 지뢰 수와 닫힌 칸 수가 같습니다.";

    open_anywhere() => "Open any cell: the first is always safe.", "아무 칸이나 여세요. 첫 칸은 항상 안전합니다.";
    must_guess() => "Nothing is open yet, so the first move is a guess.", "아직 열린 칸이 없어서 첫 칸은 찍어야 합니다.";
    nothing_found() =>
        "Nothing new follows from one number, two numbers or the count of mines. A longer argument may still find a safe cell.",
        "숫자 하나, 숫자 둘, 남은 지뢰 수만으로는 더 알 수 있는 칸이 없습니다. 더 길게 따져 보면 안전한 칸이 나올 수도 있습니다.";
    spent_flag(place: &str) =>
        "The flag at {place} is wrong, but cannot be taken back.", "{place}의 깃발은 잘못 꽂았지만 뽑을 수 없습니다.";
    hints_used(count: u32) => "Hints: {count}.", "힌트: {count}회";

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

    /// The conclusion comes first, since a small window cuts off the end.
    fn proof(self, deduction: Deduction, game: &Game) -> String {
        let place = place(deduction.cell);
        let conclusion = match (deduction.is_mine, game.face(deduction.cell)) {
            (true, _) => self.is_mine(&place),
            (false, Face::Flag) => self.has_wrong_flag(&place),
            (false, _) => self.is_safe(&place),
        };
        format!("{conclusion} {}", self.reason(deduction, game))
    }

    /// The safe cell that a lost game could have opened, and why.
    pub fn missed(self, deduction: Deduction, game: &Game) -> String {
        format!("{} {}", self.was_safe(&place(deduction.cell)), self.reason(deduction, game))
    }

    fn reason(self, Deduction { is_mine, reason, .. }: Deduction, game: &Game) -> String {
        let value = |cell| if let Face::Open(mines) = game.face(cell) { mines } else { 0 };
        let number = |cell| self.number_at(value(cell), &place(cell));
        match reason {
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
        }
    }

    pub fn no_board_found(self, failure: NoBoardFound, game: &Game) -> String {
        let advice = match failure.mines_that_do {
            Some(mines) => self.hint_fewer_mines(mines),
            None => self.hint_larger_board(),
        };
        format!("{}\n{advice}", self.no_board(game.mines()))
    }
}
