//! What both front ends share: dealing a game, and what happens after it.

use anyhow::{Result, anyhow};
use popping_solver::game::{Deduction, Game, Hint, Mines, Refusal, Rules};
use popping_solver::{Board, Cell};

use super::save::SaveFile;
use crate::cli::fresh_seed;
use crate::words::game::GameWords;
use crate::words::hints::place;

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
    pub is_no_guess: bool,
    hints: u32,
    /// To ask for it again counts for nothing.
    last_hint: Option<Deduction>,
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
        Ok(Self {
            lang,
            game,
            deck,
            command,
            first_opening: None,
            is_no_guess: false,
            hints: 0,
            last_hint: None,
            save_file: None,
        })
    }

    /// Starts a new game: on a new random board, or on the given one again.
    pub fn deal_again(&mut self) -> Result<()> {
        if let Deck::Random { seed, .. } = &mut self.deck {
            *seed = fresh_seed();
        }
        self.game = self.deck.deal(self.game.rules(), self.lang)?;
        self.first_opening = None;
        self.hints = 0;
        self.last_hint = None;
        self.keep_board();
        Ok(())
    }

    /// Opens a cell, and says whether that changed the board. An error ends the session.
    pub fn open(&mut self, cell: Cell) -> Result<Result<bool, Refusal>> {
        let (places_mines, clicks) = (self.game.board().is_none(), self.game.clicks());
        if self.is_no_guess {
            let placed = self.game.place_for_no_guess(cell);
            placed.map_err(|failure| anyhow!(self.lang.no_board_found(failure, &self.game)))?;
        }
        if let Err(refusal) = self.game.open(cell) {
            return Ok(Err(refusal));
        }
        if places_mines {
            self.first_opening = Some(cell);
            self.keep_board();
        }
        Ok(Ok(self.game.clicks() > clicks))
    }

    /// What to say, and what to mark.
    pub fn hint(&mut self) -> (String, Option<Deduction>) {
        let hint = self.game.hint();
        let proved = if let Hint::Proved(deduction) = hint { Some(deduction) } else { None };
        self.hints += u32::from(proved.is_some() && proved != self.last_hint);
        self.last_hint = proved;
        let mut lines = vec![self.lang.hint(hint, &self.game)];
        if self.game.rules() == Rules::Flags {
            let wrong_flag = self.game.wrong_flags().first().copied();
            lines.extend(wrong_flag.map(|cell| self.lang.spent_flag(&place(cell))));
        }
        (lines.join("\n"), proved)
    }

    /// How the game ended, and how to play it again.
    pub fn end_text(&self) -> String {
        let command = match self.deck {
            Deck::Random { seed, .. } => format!("{} --seed {seed}", self.command),
            Deck::Given(_) => self.command.clone(),
        };
        let missed = self.game.missed_safe_cell();
        let mut remarks = Vec::from_iter(missed.map(|it| self.lang.was_safe(&place(it.cell))));
        remarks.extend((self.hints > 0).then(|| self.lang.hints_used(self.hints)));
        let mut lines = vec![self.lang.ending(&self.game)];
        lines.extend((!remarks.is_empty()).then(|| remarks.join(" ")));
        lines.push(self.lang.replay(&command, self.first_opening));
        lines.join("\n")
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
