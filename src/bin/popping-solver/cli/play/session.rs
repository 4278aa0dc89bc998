//! What both front ends share: dealing a game, and what happens after it.

use anyhow::{Result, anyhow};
use popping_solver::game::{Game, Mines, Refusal, Rules};
use popping_solver::{Board, Cell};

use super::save::SaveFile;
use crate::cli::fresh_seed;
use crate::words::game::GameWords;

/// Where boards come from.
pub enum Deck {
    Random { rows: usize, cols: usize, mines: Mines, seed: u64 },
    Given(Board),
}

pub struct Session {
    pub lang: GameWords,
    pub game: Game,
    deck: Deck,
    /// The command that plays such a game, up to its seed.
    command: String,
    /// The opening that placed the mines.
    first_opening: Option<Cell>,
    pub save_file: Option<SaveFile>,
}

impl Deck {
    fn deal(&self, rules: Rules, lang: GameWords) -> Result<Game> {
        let (game, rows, cols) = match *self {
            Self::Random { rows, cols, mines, seed } => {
                (Game::random(rules, rows, cols, mines, seed), rows, cols)
            }
            Self::Given(ref board) => {
                (Game::on_board(rules, board.clone()), board.height(), board.width())
            }
        };
        game.map_err(|error| anyhow!(lang.bad_setup(error, rows, cols)))
    }
}

impl Session {
    pub fn new(lang: GameWords, rules: Rules, deck: Deck, command: String) -> Result<Self> {
        let game = deck.deal(rules, lang)?;
        Ok(Self { lang, game, deck, command, first_opening: None, save_file: None })
    }

    /// Starts a new game: on a new random board, or on the given one again.
    pub fn deal_again(&mut self) -> Result<()> {
        if let Deck::Random { seed, .. } = &mut self.deck {
            *seed = fresh_seed();
        }
        (self.game, self.first_opening) = (self.deck.deal(self.game.rules(), self.lang)?, None);
        self.keep_board();
        Ok(())
    }

    /// Opens a cell, and says whether that changed the board.
    pub fn open(&mut self, cell: Cell) -> Result<bool, Refusal> {
        let (places_mines, clicks) = (self.game.board().is_none(), self.game.clicks());
        self.game.open(cell)?;
        if places_mines {
            self.first_opening = Some(cell);
            self.keep_board();
        }
        Ok(self.game.clicks() > clicks)
    }

    /// How the game ended, and how to play it again.
    pub fn end_text(&self) -> String {
        let command = match self.deck {
            Deck::Random { seed, .. } => format!("{} --seed {seed}", self.command),
            Deck::Given(_) => self.command.clone(),
        };
        format!(
            "{}\n{}",
            self.lang.ending(&self.game),
            self.lang.replay(&command, self.first_opening)
        )
    }

    pub fn save_to(&mut self, file: SaveFile) {
        self.save_file = Some(file);
        self.keep_board();
    }

    /// Saves the board if that was asked for, and says what was done.
    pub fn save(&self) -> Result<Option<String>> {
        self.save_file.as_ref().map(SaveFile::write).transpose()
    }

    fn keep_board(&self) {
        if let Some((file, board)) = self.save_file.as_ref().zip(self.game.board()) {
            file.keep(board);
        }
    }
}
