//! Checking a game's settings, and placing its mines.

use crate::random::Random;
use crate::{Board, Cell};

/// The most cells along one side of a board that is played.
pub const MAX_GAME_SIDE: usize = 1000;

/// How many mines a random board gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mines {
    /// This many.
    Exactly(usize),
    /// From 1 to 5, as the seed decides.
    OneToFive,
    /// 15% of the cells, rounded down, and at least one.
    Usual,
}

/// Settings with which no game can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    /// A side is 0, or over [`MAX_GAME_SIDE`].
    Size,
    /// There would be no mine.
    NoMine,
    /// There would be no safe cell.
    NoSafeCell,
}

impl std::error::Error for SetupError {}

/// Mines that are yet to be placed. Users keep seeds, so the order of the draws must not change.
#[derive(Clone, Debug)]
pub(super) struct Placement {
    pub(super) mines: usize,
    pub(super) random: Random,
}

impl Placement {
    pub(super) fn new(
        rows: usize,
        cols: usize,
        mines: Mines,
        seed: u64,
    ) -> Result<Self, SetupError> {
        let mut random = Random::new(seed);
        let one_to_five = random.between(1, 5);
        let mines = match mines {
            Mines::Exactly(mines) => mines,
            Mines::OneToFive => one_to_five,
            Mines::Usual => (rows.saturating_mul(cols).saturating_mul(15) / 100).max(1),
        };
        check(rows, cols, mines).map(|()| Self { mines, random })
    }

    /// Walks over the cells once, and gives each the chance of mines left in cells left. Every
    /// layout is then equally likely, and a nearly full board takes no longer than an empty one.
    pub(super) fn place(mut self, blank: &Board, spared: Option<Cell>) -> Board {
        let mut cells_left = blank.area() - usize::from(spared.is_some());
        blank.clone().with_mines(|cell| {
            if Some(cell) == spared {
                return false;
            }
            let is_mine = self.random.between(1, cells_left) <= self.mines;
            cells_left -= 1;
            self.mines -= usize::from(is_mine);
            is_mine
        })
    }
}

pub(super) fn check(rows: usize, cols: usize, mines: usize) -> Result<(), SetupError> {
    let sides = 1..=MAX_GAME_SIDE;
    if !sides.contains(&rows) || !sides.contains(&cols) {
        Err(SetupError::Size)
    } else if mines == 0 {
        Err(SetupError::NoMine)
    } else if mines >= rows * cols {
        Err(SetupError::NoSafeCell)
    } else {
        Ok(())
    }
}
