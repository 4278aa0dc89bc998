//! What keys and clicks do.

use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use popping_solver::Cell;
use popping_solver::game::{Deduction, Status};

use super::viewport::Viewport;
use crate::cli::play::session::Session;
use crate::moves::key_of;

/// The cells that one notch of the mouse wheel moves.
const WHEEL_STEP: isize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    None,
    Redraw,
    Quit,
}

#[derive(Clone, Copy)]
enum Clock {
    Running(Instant),
    /// At zero until the first move, and at the game's length after the last.
    Stopped(Duration),
}

pub struct Screen<'a> {
    pub session: &'a mut Session,
    pub in_colour: bool,
    pub cursor: Cell,
    pub viewport: Viewport,
    /// What is said under the board.
    pub message: String,
    /// The hint, until the next move; or the safe cell that a lost game missed.
    pub marked: Option<Deduction>,
    clock: Clock,
}

impl<'a> Screen<'a> {
    pub fn new(session: &'a mut Session, in_colour: bool) -> Self {
        let cursor = Cell { row: session.game.rows() / 2, col: session.game.cols() / 2 };
        let (message, clock) =
            (session.lang.goal(session.game.rules()), Clock::Stopped(Duration::ZERO));
        Self {
            session,
            in_colour,
            cursor,
            viewport: Viewport::default(),
            message,
            marked: None,
            clock,
        }
    }

    /// The time on the clock, while it runs.
    pub fn running_time(&self, now: Instant) -> Option<Duration> {
        matches!(self.clock, Clock::Running(_)).then(|| self.time(now))
    }

    pub fn time(&self, now: Instant) -> Duration {
        match self.clock {
            Clock::Running(start) => now - start,
            Clock::Stopped(time) => time,
        }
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
            return Ok(if code == KeyCode::Char('c') { Effect::Quit } else { Effect::None });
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
            KeyCode::Enter | KeyCode::Char(' ') => self.make_move(false, now)?,
            KeyCode::Char('f') => self.make_move(true, now)?,
            KeyCode::Char('?') if self.session.game.status() == Status::Playing => self.show_hint(),
            KeyCode::Char('r') => {
                self.session.deal_again()?;
                self.marked = None;
                self.message = self.session.lang.goal(self.session.game.rules());
                self.clock = Clock::Stopped(Duration::ZERO);
            }
            _ => return Ok(Effect::None),
        }
        Ok(Effect::Redraw)
    }

    /// The cursor goes to the cell, which may be out of sight.
    fn show_hint(&mut self) {
        (self.message, self.marked) = self.session.hint();
        if let Some(deduction) = self.marked {
            self.cursor = deduction.cell;
            self.viewport.holds_still = false;
        }
    }

    fn point(&mut self, mouse: MouseEvent, now: Instant) -> Result<Effect> {
        match (mouse.kind, self.viewport.cell_at(mouse.column, mouse.row)) {
            (MouseEventKind::Down(button), Some(cell)) => {
                (self.cursor, self.viewport.holds_still) = (cell, true);
                self.make_move(button == MouseButton::Right, now)?;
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

    fn make_move(&mut self, is_flag: bool, now: Instant) -> Result<()> {
        if self.session.game.status() != Status::Playing {
            return Ok(());
        }
        let result = if is_flag {
            self.session.game.flag(self.cursor).map(|_| true)
        } else {
            self.session.open(self.cursor)?
        };
        self.marked = self.session.game.missed_safe_cell();
        let (lang, game) = (self.session.lang, &self.session.game);
        self.message = match result {
            Ok(true) => String::new(),
            Ok(false) => lang.nothing_opened(game.rules()),
            Err(refusal) => lang.refusal(refusal, game),
        };
        if game.status() != Status::Playing {
            self.clock = Clock::Stopped(self.time(now));
            self.message = self.session.end_text();
            // A failure to save is shown here, and is an error only if it happens again on quitting.
            let saved = self.session.save().unwrap_or_else(|error| Some(format!("{error:#}")));
            self.message.extend(saved.map(|line| format!("\n{line}")));
        } else if let Clock::Stopped(_) = self.clock {
            self.clock = Clock::Running(now);
        }
        Ok(())
    }
}
