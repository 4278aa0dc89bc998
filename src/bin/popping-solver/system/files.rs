//! Writing files so that nothing of the user's is lost.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use popping_solver::Reader;
use tempfile::NamedTempFile;

use super::console::shown;
use crate::words::errors;

/// How much of a file is looked at to tell what it is. Any saved game fits.
const SNIFFED_BYTES: u64 = 2 << 20;

/// Checks, before any work is done, that a result can be written to this path.
///
/// A file may replace only an earlier one of its own kind: in `--csv *.java`, the shell makes the
/// first source the value of the option. `objection` is shown the start of the file that is there,
/// and says why it must stay, if it must.
pub fn claim(path: &Path, objection: impl FnOnce(&[u8]) -> Option<String>) -> Result<()> {
    let cannot_save = || errors::cannot_save(&shown(path));
    let has_place = !path.is_dir() && folder_of(path).is_dir();
    ensure!(has_place, "{}: {}", cannot_save(), errors::no_place_for_file());
    if let Some(reason) = existing(path).as_deref().and_then(objection) {
        bail!(reason);
    }
    if !is_written_in_place(path) {
        replacement(path, io::empty()).with_context(cannot_save)?;
    }
    Ok(())
}

/// Writes the file whole or not at all: a failure half way leaves the old one.
pub fn replace(path: &Path, mut content: impl Read) -> io::Result<()> {
    if is_written_in_place(path) {
        return io::copy(&mut content, &mut File::create(path)?).map(drop);
    }
    let (new, target) = replacement(path, content)?;
    new.persist(target).map(drop).map_err(|failure| failure.error)
}

/// A device or a pipe has no old content, and must not be swapped for a file.
fn is_written_in_place(path: &Path) -> bool {
    let is_dangling = path.is_symlink() && !path.exists();
    let is_special = path.exists() && !path.is_file();
    is_dangling || is_special || path.starts_with("/dev")
}

/// A temporary file with the content, and the path to which it is to be renamed.
fn replacement(path: &Path, content: impl Read) -> io::Result<(NamedTempFile, PathBuf)> {
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let new = beside(&target, content)?;
    if let Ok(old) = fs::metadata(&target) {
        // Renaming would get round a file's own protection.
        File::options().append(true).open(&target)?;
        new.as_file().set_permissions(old.permissions())?;
    }
    Ok((new, target))
}

/// Writes a file whole, if its name is free.
pub fn create(path: &Path, content: &[u8]) -> io::Result<()> {
    beside(path, content)?.persist_noclobber(path).map(drop).map_err(|failure| failure.error)
}

/// Writes a file under the first free one of the names for 1, 2, 3 and so on.
pub fn create_numbered(name: impl Fn(usize) -> PathBuf, content: &[u8]) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        match create(&name(number), content) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            result => return result.map(|()| name(number)),
        }
    }
}

/// What sets a later file apart from the first of its name: nothing, `-2`, `-3` and so on.
pub fn suffix(number: usize) -> String {
    if number == 1 { String::new() } else { format!("-{number}") }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn beside(path: &Path, mut content: impl Read) -> io::Result<NamedTempFile> {
    let mut file =
        tempfile::Builder::new().make_in(folder_of(path), |path| File::create_new(path))?;
    io::copy(&mut content, &mut file)?;
    file.flush().map(|()| file)
}

/// The start of a regular file, if there is one here and it holds anything.
pub fn existing(path: &Path) -> Option<Vec<u8>> {
    fs::metadata(path).ok().filter(|facts| facts.is_file() && facts.len() > 0)?;
    let mut start = Vec::new();
    // What cannot be read is not known to be ours either.
    let _ = File::open(path).and_then(|file| file.take(SNIFFED_BYTES).read_to_end(&mut start));
    Some(start)
}

/// Whether the start of a file reads as a board.
pub fn holds_board(start: &[u8]) -> bool {
    matches!(Reader::new(start).next(), Some(Ok(_)))
}

/// Whether the path leads to this open file, by any link or spelling.
pub fn leads_to(path: &Path, file: &File) -> bool {
    let handle = || file.try_clone().and_then(same_file::Handle::from_file).ok();
    path.is_file() && same_file::Handle::from_path(path).is_ok_and(|other| handle() == Some(other))
}

/// Whether the path leads to the file that standard input reads.
pub fn is_standard_input(path: &Path) -> bool {
    let stdin = same_file::Handle::stdin().ok();
    path.is_file() && same_file::Handle::from_path(path).is_ok_and(|other| stdin == Some(other))
}
