//! A game is its set-up and its list of moves. Undo plays one move fewer, and resuming plays them all.

use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};
use popping_solver::game::{Game, Mines, Refusal, Rules};
use popping_solver::{Board, Cell};

use crate::words::game::GameWords;

/// Where boards come from.
#[derive(Clone)]
pub enum Deck {
    Random { rows: usize, cols: usize, mines: Mines, seed: u64 },
    Given(Board),
}

#[derive(Clone)]
pub struct Setup {
    pub rules: Rules,
    pub deck: Deck,
    pub is_no_guess: bool,
    /// The command that plays such a game, up to its seed.
    pub command: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// On an open number it is a chord.
    Open(Cell),
    /// On a flag it takes that off.
    Flag(Cell),
}

#[derive(Clone)]
pub struct Record {
    pub setup: Setup,
    /// Only those that changed the board.
    pub moves: Vec<Move>,
    pub undos: u32,
    pub hints: u32,
    pub clock: Clock,
    /// Whether it came from a kept game's file.
    pub is_resumed: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Clock {
    /// The time on it when it last started or stopped.
    pub earlier: Duration,
    pub running_since: Option<Instant>,
}

impl Clock {
    pub fn time(self, now: Instant) -> Duration {
        self.earlier + self.running_since.map_or(Duration::ZERO, |start| now - start)
    }

    pub fn set_running(&mut self, is_running: bool, now: Instant) {
        *self = Self { earlier: self.time(now), running_since: is_running.then_some(now) };
    }
}

impl Setup {
    fn deal(&self, lang: GameWords) -> Result<Game> {
        let (game, rows, cols) = match self.deck {
            Deck::Random { rows, cols, mines, seed } => {
                (Game::random(self.rules, rows, cols, mines, seed), rows, cols)
            }
            Deck::Given(ref board) => {
                (Game::on_board(self.rules, board.clone()), board.height(), board.width())
            }
        };
        game.map_err(|error| anyhow!(lang.bad_setup(error, rows, cols)))
    }

    /// Makes a move, and says whether that changed the board. An error ends the game.
    pub fn play(
        &self,
        game: &mut Game,
        next: Move,
        lang: GameWords,
    ) -> Result<Result<bool, Refusal>> {
        match next {
            Move::Flag(cell) => Ok(game.flag(cell).map(|_| true)),
            Move::Open(cell) => {
                if self.is_no_guess {
                    let placed = game.place_for_no_guess(cell);
                    placed.map_err(|failure| anyhow!(lang.no_board_found(failure, game)))?;
                }
                let clicks = game.clicks();
                Ok(game.open(cell).map(|_| game.clicks() > clicks))
            }
        }
    }
}

impl Record {
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            moves: Vec::new(),
            undos: 0,
            hints: 0,
            clock: Clock::default(),
            is_resumed: false,
        }
    }

    /// The game after all the moves.
    pub fn replay(&self, lang: GameWords) -> Result<Game> {
        let mut game = self.setup.deal(lang)?;
        for &next in &self.moves {
            ensure!(self.setup.play(&mut game, next, lang)? == Ok(true), lang.impossible_move());
        }
        Ok(game)
    }

    pub fn openings(&self) -> impl Iterator<Item = Cell> {
        self.moves.iter().filter_map(|made| match made {
            Move::Open(cell) => Some(*cell),
            Move::Flag(_) => None,
        })
    }
}
