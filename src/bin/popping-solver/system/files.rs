//! Writing files so that nothing of the user's is lost.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use popping_solver::Reader;
use tempfile::NamedTempFile;

/// How much of a file is looked at to tell what it is. Any saved game fits.
const SNIFFED_BYTES: u64 = 2 << 20;

/// Writes the file whole or not at all: a failure half way leaves the old one.
pub fn replace(path: &Path, mut content: impl Read) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    let is_dangling = old.is_none() && path.is_symlink();
    // A device or a pipe has no old content, and must not be swapped for a file.
    if is_dangling || old.as_ref().is_some_and(|old| !old.is_file()) || path.starts_with("/dev") {
        return io::copy(&mut content, &mut File::create(path)?).map(drop);
    }
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let new = beside(&target, content)?;
    if let Some(old) = old {
        // Renaming would get round a file's own protection.
        File::options().append(true).open(&target)?;
        new.as_file().set_permissions(old.permissions())?;
    }
    new.persist(target).map(drop).map_err(|failure| failure.error)
}

/// Writes a file whole, if its name is free.
pub fn create(path: &Path, content: &[u8]) -> io::Result<()> {
    beside(path, content)?.persist_noclobber(path).map(drop).map_err(|failure| failure.error)
}

fn beside(path: &Path, mut content: impl Read) -> io::Result<NamedTempFile> {
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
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
