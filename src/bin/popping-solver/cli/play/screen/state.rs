//! What keys and clicks do.

use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use popping_solver::Cell;
use popping_solver::game::moves::key_of;
use popping_solver::game::{Deduction, Status};

use super::viewport::Viewport;
use crate::cli::play::record::Move;
use crate::cli::play::session::Session;

/// The cells that one notch of the mouse wheel moves.
const WHEEL_STEP: isize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    None,
    Redraw,
    Suspend,
    Quit,
}

pub struct Screen<'a> {
    pub session: &'a mut Session,
    pub in_colour: bool,
    pub cursor: Cell,
    pub viewport: Viewport,
    /// What is said under the board.
    pub message: String,
    /// The signs of a hint, until the next move; or those of the safe cell that a lost game missed.
    pub marks: Vec<(Cell, char)>,
}

impl<'a> Screen<'a> {
    pub fn new(session: &'a mut Session, in_colour: bool) -> Self {
        let cursor = Cell { row: session.game.rows() / 2, col: session.game.cols() / 2 };
        let message = session.lang.goal(session.game.rules());
        Self {
            session,
            in_colour,
            cursor,
            viewport: Viewport::default(),
            message,
            marks: Vec::new(),
        }
    }

    /// The time on the clock, while it runs.
    pub fn running_time(&self, now: Instant) -> Option<Duration> {
        self.session.record.clock.running_since.map(|_| self.time(now))
    }

    pub fn time(&self, now: Instant) -> Duration {
        self.session.record.clock.time(now)
    }

    pub fn handle(&mut self, event: &Event, now: Instant) -> Result<Effect> {
        match *event {
            // Windows reports releases too.
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(key, now),
            Event::Mouse(mouse) => self.point(mouse, now),
            Event::Resize(..) => Ok(Effect::Redraw),
            _ => Ok(Effect::None),
        }
    }

    fn press(&mut self, key: KeyEvent, now: Instant) -> Result<Effect> {
        let code = key.code.as_char().map_or(key.code, |typed| KeyCode::Char(key_of(typed)));
        if key.modifiers.contains(KeyModifiers::CONTROL) {
            return Ok(match code {
                KeyCode::Char('c') => Effect::Quit,
                KeyCode::Char('z') => Effect::Suspend,
                _ => Effect::None,
            });
        }
        let page = self.viewport.rows() as isize;
        match code {
            KeyCode::Char('q') => return Ok(Effect::Quit),
            KeyCode::Left | KeyCode::Char('h') => self.step(0, -1),
            KeyCode::Down | KeyCode::Char('j') => self.step(1, 0),
            KeyCode::Up | KeyCode::Char('k') => self.step(-1, 0),
            KeyCode::Right | KeyCode::Char('l') => self.step(0, 1),
            KeyCode::PageUp => self.step(-page, 0),
            KeyCode::PageDown => self.step(page, 0),
            KeyCode::Home => self.step(0, isize::MIN),
            KeyCode::End => self.step(0, isize::MAX),
            KeyCode::Enter | KeyCode::Char(' ') => self.make_move(Move::Open(self.cursor), now)?,
            KeyCode::Char('f') => self.make_move(Move::Flag(self.cursor), now)?,
            KeyCode::Char('?') if self.session.game.status() == Status::Playing => {
                self.show_hint(now)
            }
            KeyCode::Char('r') => {
                self.session.deal_again(now)?;
                self.report(self.session.lang.goal(self.session.game.rules()));
            }
            KeyCode::Char('u') => match self.session.undo(now)? {
                Ok(()) => self.report(String::new()),
                Err(objection) => self.report(objection),
            },
            _ => return Ok(Effect::None),
        }
        Ok(Effect::Redraw)
    }

    /// The cursor goes to the cell, which may be out of sight.
    fn show_hint(&mut self, now: Instant) {
        let (message, proved) = self.session.hint(now);
        self.message = message;
        self.mark(proved);
        if let Some(deduction) = proved {
            self.cursor = deduction.cell;
            self.viewport.holds_still = false;
        }
    }

    fn mark(&mut self, deduction: Option<Deduction>) {
        self.marks = deduction.map(|it| self.session.game.marks(it)).unwrap_or_default();
    }

    fn point(&mut self, mouse: MouseEvent, now: Instant) -> Result<Effect> {
        match (mouse.kind, self.viewport.cell_at(mouse.column, mouse.row)) {
            (MouseEventKind::Down(button), Some(cell)) => {
                (self.cursor, self.viewport.holds_still) = (cell, true);
                let is_flag = button == MouseButton::Right;
                self.make_move(if is_flag { Move::Flag(cell) } else { Move::Open(cell) }, now)?;
            }
            (MouseEventKind::ScrollUp, _) => self.step(-WHEEL_STEP, 0),
            (MouseEventKind::ScrollDown, _) => self.step(WHEEL_STEP, 0),
            (MouseEventKind::ScrollLeft, _) => self.step(0, -WHEEL_STEP),
            (MouseEventKind::ScrollRight, _) => self.step(0, WHEEL_STEP),
            _ => return Ok(Effect::None),
        }
        Ok(Effect::Redraw)
    }

    fn step(&mut self, down: isize, right: isize) {
        let game = &self.session.game;
        self.viewport.holds_still = false;
        self.cursor.row = self.cursor.row.saturating_add_signed(down).min(game.rows() - 1);
        self.cursor.col = self.cursor.col.saturating_add_signed(right).min(game.cols() - 1);
    }

    fn make_move(&mut self, next: Move, now: Instant) -> Result<()> {
        if self.session.game.status() != Status::Playing {
            return Ok(());
        }
        let result = self.session.play(next, now)?;
        let (lang, game) = (self.session.lang, &self.session.game);
        self.report(match result {
            Ok(true) => String::new(),
            Ok(false) => lang.nothing_opened(game.rules()),
            Err(refusal) => lang.refusal(refusal, game),
        });
        Ok(())
    }

    /// Says this, unless the game has ended. Then it says how.
    fn report(&mut self, message: String) {
        self.mark(self.session.game.missed_safe_cell());
        self.message = message;
        if self.session.game.status() != Status::Playing {
            self.message = format!("{}\n{}", self.session.ending(), self.session.replay_text());
            // A failure to save is shown here, and is an error only if it happens again on quitting.
            let saved = self.session.leaving.save_board();
            let saved = saved.unwrap_or_else(|error| Some(format!("{error:#}")));
            self.message.extend(saved.map(|line| format!("\n{line}")));
        }
    }
}
