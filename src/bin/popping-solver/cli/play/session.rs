//! What both front ends share: moves, undo, hints, and what happens after a game.

use std::mem;
use std::time::Instant;

use anyhow::Result;
use popping_solver::game::{Deduction, Game, Hint, Refusal, Rules, Status};

use super::leaving::Leaving;
use super::record::{Deck, Move, Record};
use crate::cli::fresh_seed;
use crate::system::suspension;
use crate::words::game::GameWords;
use crate::words::hints::place;

pub struct Session {
    pub lang: GameWords,
    pub record: Record,
    /// What the record's moves have led to.
    pub game: Game,
    /// The game that a new one has replaced, until the first move in that.
    replaced: Option<(Record, Game)>,
    /// To ask for it again counts for nothing.
    last_hint: Option<Deduction>,
    pub leaving: Leaving,
}

impl Session {
    pub fn new(lang: GameWords, record: Record, leaving: Leaving) -> Result<Self> {
        let game = record.replay(lang)?;
        let mut session = Self { lang, record, game, replaced: None, last_hint: None, leaving };
        session.after_change(suspension::now());
        Ok(session)
    }

    /// Starts a new game: on a new random board, or on the given one again.
    pub fn deal_again(&mut self, now: Instant) -> Result<()> {
        let mut record = Record::new(self.record.setup.clone());
        if let Deck::Random { seed, .. } = &mut record.setup.deck {
            *seed = fresh_seed();
        }
        let game = record.replay(self.lang)?;
        self.record.clock.set_running(false, now);
        let old = (mem::replace(&mut self.record, record), mem::replace(&mut self.game, game));
        if !old.0.moves.is_empty() {
            self.replaced = Some(old);
        }
        self.last_hint = None;
        self.after_change(now);
        Ok(())
    }

    /// Makes a move, and says whether that changed the board. An error ends the session.
    pub fn play(&mut self, next: Move, now: Instant) -> Result<Result<bool, Refusal>> {
        let result = self.record.setup.play(&mut self.game, next, self.lang)?;
        if result == Ok(true) {
            self.record.moves.push(next);
            self.replaced = None;
            self.after_change(now);
        }
        Ok(result)
    }

    /// Takes back the last move, or a new game that has none yet. Otherwise it says why not.
    pub fn undo(&mut self, now: Instant) -> Result<Result<(), String>> {
        if let Some(replaced) = self.replaced.take() {
            (self.record, self.game) = replaced;
        } else if let Some(objection) = self.objection_to_undo() {
            return Ok(Err(objection));
        } else {
            self.record.moves.pop();
            self.record.undos = self.record.undos.saturating_add(1);
            self.game = self.record.replay(self.lang)?;
        }
        self.after_change(now);
        Ok(Ok(()))
    }

    fn objection_to_undo(&self) -> Option<String> {
        let is_first_opening = self.record.openings().count() == 1;
        match (self.game.rules(), self.game.status(), self.record.moves.last()) {
            (Rules::Flags, ..) => Some(self.lang.undo_needs_classic()),
            (_, Status::Won, _) => Some(self.lang.has_ended()),
            (_, _, None) => Some(self.lang.nothing_to_undo()),
            (_, Status::Playing, Some(Move::Open(_))) if is_first_opening => {
                Some(self.lang.first_opening_stays())
            }
            _ => None,
        }
    }

    /// The clock runs while a game is unfinished, and a signal may make us leave at any time.
    fn after_change(&mut self, now: Instant) {
        let is_unfinished = |record: &Record, game: &Game| {
            game.status() == Status::Playing && !record.moves.is_empty()
        };
        self.record.clock.set_running(is_unfinished(&self.record, &self.game), now);
        if self.record.is_resumed {
            self.leaving.note_resumed_game(!is_unfinished(&self.record, &self.game));
        }
        let latest = match &self.replaced {
            Some((record, game)) => (record, game),
            None => (&self.record, &self.game),
        };
        let unfinished = is_unfinished(latest.0, latest.1).then_some(latest.0);
        self.leaving.prepare(self.game.board(), unfinished);
    }

    /// What to say, and what to mark.
    pub fn hint(&mut self, now: Instant) -> (String, Option<Deduction>) {
        let hint = self.game.hint();
        let proved = if let Hint::Proved(deduction) = hint { Some(deduction) } else { None };
        if proved.is_some() && proved != self.last_hint {
            self.record.hints = self.record.hints.saturating_add(1);
            self.after_change(now);
        }
        self.last_hint = proved;
        let mut lines = vec![self.lang.hint(hint, &self.game)];
        if self.game.rules() == Rules::Flags {
            let wrong_flag = self.game.wrong_flags().first().copied();
            lines.extend(wrong_flag.map(|cell| self.lang.spent_flag(&place(cell))));
        }
        (lines.join("\n"), proved)
    }

    /// How the game ended.
    pub fn ending(&self) -> String {
        let Self { lang, record, game, .. } = self;
        let mut lines = vec![lang.ending(game)];
        lines.extend(game.missed_safe_cell().map(|missed| lang.missed(missed, game)));

        let mut figures = Vec::new();
        if (game.status(), game.rules()) == (Status::Won, Rules::Classic) {
            figures.push(lang.figures(game, record.moves.len(), record.clock.earlier));
        }
        figures.extend((record.hints > 0).then(|| lang.hints_used(record.hints)));
        figures.extend((record.undos > 0).then(|| lang.undos_used(record.undos)));
        lines.extend((!figures.is_empty()).then(|| figures.join(" ")));
        lines.join("\n")
    }

    /// How to play the game again.
    pub fn replay_text(&self) -> String {
        let Self { lang, record, game, .. } = self;
        let command = &record.setup.command;
        match (&record.setup.deck, game.rules()) {
            (Deck::Given(_), _) => lang.replay(command, None),
            (Deck::Random { seed, .. }, Rules::Flags) => {
                lang.replay(&format!("{command} --seed {seed}"), None)
            }
            (Deck::Random { seed, .. }, Rules::Classic) => {
                lang.replay(&format!("{command} --seed {seed}"), record.openings().next())
            }
        }
    }
}
