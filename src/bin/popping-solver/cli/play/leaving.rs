//! What is written on leaving: the board for `--save`, and an unfinished game for `--resume`.
//! It always knows the latest of both, so that a signal can write them too.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use popping_solver::Board;

use super::record::Record;
use super::resume;
use super::save::SaveFile;
use crate::words::game::GameWords;

#[derive(Clone, Default)]
pub struct Leaving {
    save_file: Option<SaveFile>,
    is_resumed: bool,
    latest: Arc<Mutex<Latest>>,
}

#[derive(Default)]
struct Latest {
    /// The last that had mines.
    board: Option<Board>,
    unfinished: Option<Record>,
}

impl Leaving {
    pub fn new(save_file: Option<SaveFile>, is_resumed: bool) -> Self {
        Self { save_file, is_resumed, latest: Arc::default() }
    }

    fn latest(&self) -> MutexGuard<'_, Latest> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn prepare(&self, board: Option<&Board>, unfinished: Option<&Record>) {
        let mut latest = self.latest();
        latest.board = board.cloned().or(latest.board.take());
        latest.unfinished = unfinished.cloned();
    }

    /// Saves the board if that was asked for, and says what was done.
    pub fn save_board(&self) -> Result<Option<String>> {
        self.save_file.as_ref().map(|file| file.write(self.latest().board.as_ref())).transpose()
    }

    /// Keeps an unfinished game, and says how that went. A failure here stops nothing.
    pub fn keep_game(&self, lang: GameWords) -> Option<String> {
        let latest = self.latest();
        let Some(record) = &latest.unfinished else {
            if self.is_resumed {
                resume::forget();
            }
            return None;
        };
        Some(match resume::keep(record, lang) {
            Ok(()) => lang.kept(),
            Err(error) => lang.not_kept(&format!("{error:#}")),
        })
    }
}
