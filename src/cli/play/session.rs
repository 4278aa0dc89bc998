//! What both front ends share: dealing a game, and what happens after it.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use popping_solver::game::{Game, Mines, Refusal, Rules};
use popping_solver::{Board, Cell};

use super::texts::Lang;
use crate::cli::console::shown;
use crate::cli::fresh_seed;

/// Where boards come from.
pub enum Deck {
    Random { rows: usize, cols: usize, mines: Mines, seed: u64 },
    Given(Board),
}

pub struct Session {
    pub lang: Lang,
    pub game: Game,
    deck: Deck,
    /// The command that plays such a game, up to its seed.
    command: String,
    /// The opening that placed the mines.
    first_opening: Option<Cell>,
    pub save_to: Option<PathBuf>,
}

impl Deck {
    fn deal(&self, rules: Rules, lang: Lang) -> Result<Game> {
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
    pub fn new(lang: Lang, rules: Rules, deck: Deck, command: String) -> Result<Self> {
        let game = deck.deal(rules, lang)?;
        Ok(Self { lang, game, deck, command, first_opening: None, save_to: None })
    }

    /// Starts a new game: on a new random board, or on the given one again.
    pub fn deal_again(&mut self) -> Result<()> {
        if let Deck::Random { seed, .. } = &mut self.deck {
            *seed = fresh_seed();
        }
        (self.game, self.first_opening) = (self.deck.deal(self.game.rules(), self.lang)?, None);
        Ok(())
    }

    /// Opens a cell, and says whether that changed the board.
    pub fn open(&mut self, cell: Cell) -> Result<bool, Refusal> {
        let (places_mines, clicks) = (self.game.board().is_none(), self.game.clicks());
        self.game.open(cell)?;
        if places_mines {
            self.first_opening = Some(cell);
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

    /// Saves the board if that was asked for, and says what was done.
    pub fn save(&self) -> Result<Option<String>> {
        let Some(path) = &self.save_to else { return Ok(None) };
        let Some(board) = self.game.board() else { return Ok(Some(self.lang.nothing_to_save())) };
        // The judge's form has only squares. The solver reads any rectangle as bare rows.
        let header = if board.width() == board.height() {
            format!("1\n{}\n", board.width())
        } else {
            String::new()
        };
        fs::write(path, format!("{header}{board}"))
            .with_context(|| self.lang.cannot_save(&shown(path)))?;
        Ok(Some(self.lang.saved(&shown(path))))
    }
}
