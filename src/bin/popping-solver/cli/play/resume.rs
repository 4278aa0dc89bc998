//! The folder of unfinished games. Each has a file of its own, which is never written again.

use std::fs::{self, DirBuilder};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result, anyhow, ensure};
use popping_solver::game::Status;

use super::game_file;
use super::record::Record;
use crate::system::console::{self, shown};
use crate::system::files;
use crate::words::errors;
use crate::words::game::GameWords;

pub const MOST_KEPT: usize = 20;

fn folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("POPPING_GAMES").filter(|folder| !folder.is_empty());
    let usual = || Some(dirs::state_dir().or_else(dirs::data_local_dir)?.join("popping-solver"));
    chosen.map(PathBuf::from).or_else(usual)
}

/// A later game has a higher number. Release 0.1.0 kept one game, with none.
fn number_of(path: &Path) -> Option<u64> {
    match path.file_name()?.to_str()?.strip_suffix(".json")? {
        "game" => Some(0),
        stem => stem.strip_prefix("game-at-")?.parse().ok(),
    }
}

fn latest_first(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut games = Vec::from_iter(entries.map(|entry| entry.path()));
    games.retain(|path| number_of(path).is_some());
    games.sort_by_key(|path| std::cmp::Reverse(number_of(path)));
    games
}

/// Keeps a game, in place of the file that it was resumed from. Returns how many there were then,
/// before those past the limit were removed.
pub fn keep(record: &Record, resumed_from: Option<&Path>, lang: GameWords) -> Result<usize> {
    let folder = folder().with_context(|| lang.no_state_folder())?;
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(&folder).with_context(|| shown(&folder))?;

    // A name must not come twice, or another window could take this game for the one that it resumed.
    let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
    let highest = latest_first(&folder).first().and_then(|path| number_of(path));
    let last = now.max(highest.unwrap_or(0).into());
    let name = |step: usize| folder.join(format!("game-at-{}.json", last + step as u128));
    let text = game_file::write(record)? + "\n";
    files::create_numbered(name, text.as_bytes()).with_context(|| shown(&folder))?;

    resumed_from.into_iter().for_each(forget);
    let games = latest_first(&folder);
    games.iter().skip(MOST_KEPT).for_each(|path| forget(path));
    Ok(games.len())
}

/// If it cannot be removed, it is only offered again.
pub fn forget(path: &Path) {
    let _ = fs::remove_file(path);
}

/// The latest game that opens, and its file. What is wrong with any later one is told.
pub fn latest(lang: GameWords) -> Result<(Record, PathBuf)> {
    let mut failure = None;
    for path in folder().iter().flat_map(|folder| latest_first(folder)) {
        failure.take().inspect(console::error);
        match load(&path, lang) {
            Ok(record) => return Ok((record, path)),
            Err(error) => failure = Some(error),
        }
    }
    Err(failure.unwrap_or_else(|| anyhow!(lang.nothing_to_resume())))
}

fn load(path: &Path, lang: GameWords) -> Result<Record> {
    let bytes = fs::read(path).with_context(|| errors::cannot_read(&shown(path)))?;
    ensure!(!game_file::is_of_newer_release(&bytes), lang.kept_by_newer(&shown(path)));
    let goes_on =
        |record: &Record| record.replay(lang).is_ok_and(|game| game.status() == Status::Playing);
    game_file::read(&bytes).filter(goes_on).with_context(|| lang.kept_game_damaged(&shown(path)))
}
