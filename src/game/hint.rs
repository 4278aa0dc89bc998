//! What the deducer finds in a game, and which of it to tell the player first.

use super::deducer::{Deducer, Deduction, Reason};
use super::{Game, Rules, Status};
use crate::Cell;

/// What to tell a player who asks for help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// No mine is placed yet, and none will be under the first opening.
    OpenAnywhere,
    /// Nothing is open, so any cell may be a mine.
    MustGuess,
    /// Its reason rests only on open cells, and on flags that are proved. If it says that a
    /// flagged cell is safe, that flag is wrong.
    Proved(Deduction),
    /// The deducer has nothing new. A longer argument may still prove something.
    NothingFound,
}

/// A deduction, and the number of the step that made it. One step may make several.
type Numbered = (usize, Deduction);

impl Game {
    /// The closed cells that the open ones prove safe or mines, each resting only on those before
    /// it. It sees neither the hidden mines nor the flags.
    pub fn deductions(&self) -> Vec<Deduction> {
        self.deduce().into_iter().map(|(_, deduction)| deduction).collect()
    }

    /// The simplest thing that the player has not acted on. It changes nothing.
    pub fn hint(&self) -> Hint {
        if self.unplaced.is_some() {
            return Hint::OpenAnywhere;
        } else if !self.open.contains(&true) {
            return Hint::MustGuess;
        }
        let all = self.deduce();
        let news = News::among(&all, self);
        let is_safe = |(_, deduction): &&Numbered| !deduction.is_mine;
        let is_flagged = |(_, deduction): &&Numbered| self.flags.contains(&deduction.cell);
        let wrong_flag = news.items.iter().filter(is_safe).find(is_flagged);
        let towards_safe = news.items.iter().find(is_safe).map(|safe| news.first_need_of(safe));
        let simplest = || {
            let ready = news.items.iter().filter(|item| news.need_of(item).is_none());
            ready.min_by_key(|&item| {
                (difficulty(item.1.reason), item.1.is_mine, Some(item) != towards_safe)
            })
        };
        let chosen = wrong_flag.map(|flag| news.first_need_of(flag)).or_else(simplest);
        chosen.map_or(Hint::NothingFound, |&(_, deduction)| Hint::Proved(deduction))
    }

    /// The flags that stand on cells which are proved safe.
    pub fn wrong_flags(&self) -> Vec<Cell> {
        let safe = self.deductions().into_iter().filter(|deduction| !deduction.is_mine);
        safe.map(|deduction| deduction.cell).filter(|cell| self.flags.contains(cell)).collect()
    }

    /// After a loss, a cell that was provably safe before the last move.
    pub fn missed_safe_cell(&self) -> Option<Deduction> {
        match self.status {
            Status::HitMine(_) => self.missed,
            Status::OutOfFlags => self.safe_cell(),
            Status::Playing | Status::Won => None,
        }
    }

    /// The closed cells that touch both numbers of a reason, and that no earlier step has decided.
    pub(super) fn shared_cells(&self, reason: Reason) -> Vec<Cell> {
        let Reason::TwoNumbers { satisfied, needy, .. } = reason else { return Vec::new() };
        let mut shared = Vec::from_iter(self.board.neighbours(satisfied));
        shared.retain(|&cell| {
            !self.is_open(cell) && self.board.neighbours(needy).any(|other| other == cell)
        });
        for earlier in self.deductions().iter().take_while(|earlier| earlier.reason != reason) {
            shared.retain(|&cell| cell != earlier.cell);
        }
        shared
    }

    pub(super) fn safe_cell(&self) -> Option<Deduction> {
        self.deductions().into_iter().find(|deduction| !deduction.is_mine)
    }

    fn deduce(&self) -> Vec<Numbered> {
        let mut deducer = Deducer::new(self.rows(), self.cols(), self.mines);
        for cell in self.board.cells().filter(|&cell| self.is_open(cell)) {
            deducer.open(deducer.place(cell), self.board.mines_around(cell));
        }
        let mut all = Vec::new();
        let mut proved = Vec::new();
        while let Some(reason) = deducer.step(&mut proved) {
            let step = all.len();
            for &(place, is_mine) in &proved {
                all.push((step, Deduction { cell: deducer.cell(place), is_mine, reason }));
            }
        }
        all
    }
}

fn difficulty(reason: Reason) -> u8 {
    match reason {
        Reason::OneNumber(_) => 0,
        Reason::TwoNumbers { .. } => 1,
        Reason::MineCount => 2,
    }
}

/// The deductions that the player can still act on.
struct News<'a> {
    game: &'a Game,
    items: Vec<Numbered>,
    /// For each cell of the board, its index in `items`.
    index_at: Vec<Option<u32>>,
    /// The indexes of the first safe cell and of the first mine.
    firsts: [Option<usize>; 2],
}

impl<'a> News<'a> {
    fn among(all: &[Numbered], game: &'a Game) -> Self {
        // Where a flag cannot be taken back, nothing can be done about a wrong one.
        let is_news = |(_, Deduction { cell, is_mine, .. }): &Numbered| {
            !game.flags.contains(cell) || !is_mine && game.rules == Rules::Classic
        };
        let items = Vec::from_iter(all.iter().copied().filter(is_news));
        let mut index_at = vec![None; game.board.area()];
        for (index, (_, deduction)) in (0..).zip(&items) {
            index_at[game.board.index(deduction.cell)] = Some(index);
        }
        let firsts =
            [false, true].map(|is_mine| items.iter().position(|item| item.1.is_mine == is_mine));
        Self { game, items, index_at, firsts }
    }

    /// Earlier news that the reason of this one rests on.
    fn need_of(&self, &(step, deduction): &Numbered) -> Option<&Numbered> {
        let board = &self.game.board;
        let around = |number| {
            let cells = board.neighbours(number);
            let indexes = cells.filter_map(|cell| self.index_at[board.index(cell)]);
            indexes.map(|index| &self.items[index as usize]).filter(move |item| item.0 < step)
        };
        // One number, like the count, proves a mine by the safe cells, and the reverse.
        let is_opposite = |item: &&Numbered| item.1.is_mine != deduction.is_mine;
        match deduction.reason {
            Reason::OneNumber(number) => around(number).find(is_opposite),
            Reason::TwoNumbers { satisfied, needy, .. } => {
                around(satisfied).chain(around(needy)).next()
            }
            Reason::MineCount => Some(&self.items[self.firsts[usize::from(!deduction.is_mine)]?]),
        }
    }

    /// Follows the needs back, to news that has none.
    fn first_need_of<'s>(&'s self, mut item: &'s Numbered) -> &'s Numbered {
        while let Some(need) = self.need_of(item) {
            item = need;
        }
        item
    }
}
