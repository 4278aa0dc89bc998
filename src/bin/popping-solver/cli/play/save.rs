//! The file of `--save`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use popping_solver::{Board, input_text};

use crate::system::console::shown;
use crate::system::{board_file, files};
use crate::words::errors;
use crate::words::game::GameWords;

#[derive(Clone)]
pub struct SaveFile {
    path: PathBuf,
    lang: GameWords,
}

impl SaveFile {
    /// Better to hear of a mistyped path now than after the game.
    pub fn claim(path: &Path, lang: GameWords) -> Result<Self> {
        board_file::claim(path, 1, errors::is_no_saved_game)?;
        Ok(Self { path: path.to_owned(), lang })
    }

    /// Writes the board, and says what was done.
    pub fn write(&self, board: Option<&Board>) -> Result<String> {
        let Some(text) = board.map(|board| input_text(std::slice::from_ref(board))) else {
            return Ok(self.lang.nothing_to_save());
        };
        files::replace(&self.path, text.as_bytes())
            .with_context(|| self.lang.cannot_save(&shown(&self.path)))?;
        Ok(self.lang.saved(&shown(&self.path)))
    }
}
