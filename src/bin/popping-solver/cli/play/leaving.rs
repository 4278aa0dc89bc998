//! What is written on leaving: the board for `--save`, and an unfinished game for `--resume`.
//! It always knows the latest of both, so that a signal can write them too.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use popping_solver::Board;

use super::record::Record;
use super::resume::{self, MOST_KEPT};
use super::save::SaveFile;
use crate::words::game::GameWords;

#[derive(Clone, Default)]
pub struct Leaving {
    save_file: Option<SaveFile>,
    resumed_from: Option<PathBuf>,
    latest: Arc<Mutex<Latest>>,
}

#[derive(Default)]
struct Latest {
    /// The last that had mines.
    board: Option<Board>,
    unfinished: Option<Record>,
    has_resumed_game_ended: bool,
}

impl Leaving {
    pub fn new(save_file: Option<SaveFile>, resumed_from: Option<PathBuf>) -> Self {
        Self { save_file, resumed_from, latest: Arc::default() }
    }

    fn latest(&self) -> MutexGuard<'_, Latest> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn prepare(&self, board: Option<&Board>, unfinished: Option<&Record>) {
        let mut latest = self.latest();
        latest.board = board.cloned().or(latest.board.take());
        latest.unfinished = unfinished.cloned();
    }

    /// Undo can take an ending back, so the file stays until we leave.
    pub fn note_resumed_game(&self, has_ended: bool) {
        self.latest().has_resumed_game_ended = has_ended;
    }

    /// Saves the board if that was asked for, and says what was done.
    pub fn save_board(&self) -> Result<Option<String>> {
        self.save_file.as_ref().map(|file| file.write(self.latest().board.as_ref())).transpose()
    }

    /// Keeps an unfinished game, and says how that went. A failure here stops nothing.
    pub fn keep_game(&self, lang: GameWords) -> Option<String> {
        let mut latest = self.latest();
        let resumed_from = self.resumed_from.as_deref();
        resumed_from.filter(|_| latest.has_resumed_game_ended).into_iter().for_each(resume::forget);
        let record = latest.unfinished.take()?;
        Some(match resume::keep(&record, resumed_from.filter(|_| record.is_resumed), lang) {
            Ok(1) => lang.kept(),
            Ok(count) if count <= MOST_KEPT => {
                format!("{}\n{}", lang.kept(), lang.others_kept(count - 1))
            }
            Ok(_) => format!("{}\n{}", lang.kept(), lang.oldest_removed(MOST_KEPT)),
            Err(error) => lang.not_kept(&format!("{error:#}")),
        })
    }
}
