//! Where there is no wall: putting back the user's inputs and answers if they change during a run.
//!
//! We cannot tell the program's change from one that the user has saved meanwhile, so the changed
//! version is always kept too.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use popping_solver::judge::Answers;

use super::listing::{Listing, Stamp, stamp};
use super::scratch::unusable;
use crate::system::console::shown;
use crate::system::{files, folders, names};
use crate::words::errors;

/// A file that has been put back.
#[derive(Clone)]
pub struct Restored {
    pub path: PathBuf,
    /// Where its changed versions are. There is none of a file that was deleted.
    pub versions: Vec<PathBuf>,
    /// The runs during which it changed.
    pub times: usize,
}

struct Kept {
    stamp: Stamp,
    /// Where its content is among the copies.
    copy: Range<u64>,
    restored: Restored,
    /// The runs in a row, up to the latest, during which it changed.
    streak: usize,
}

/// Copies of the files that are being checked, and of the expected answers in the current folder.
#[derive(Default)]
pub struct Guard {
    folders: BTreeSet<PathBuf>,
    kept: Mutex<Vec<Kept>>,
    /// One file holds them all, since a process may have only so many open.
    copies: Option<File>,
}

impl Guard {
    pub fn new<'a>(named: impl IntoIterator<Item = &'a Path>) -> io::Result<Self> {
        let mut paths: BTreeSet<PathBuf> = named.into_iter().map(Path::to_owned).collect();
        let parents = paths
            .iter()
            .filter_map(|path| path.parent())
            .filter(|folder| !folder.as_os_str().is_empty());
        let folders: BTreeSet<PathBuf> = parents.map(Path::to_owned).chain([".".into()]).collect();
        let partners = folders
            .iter()
            .flat_map(|folder| folders::entries_of(folder).unwrap_or_default())
            .filter_map(|path| names::partner(&path));
        let holds_answers = |path: &PathBuf| {
            files::existing(path).is_some_and(|text| Answers::parse(&text).is_ok())
        };
        paths.extend(
            partners.chain(["output.txt".into(), "sample_output.txt".into()]).filter(holds_answers),
        );

        let mut copies = tempfile::tempfile().map_err(unusable)?;
        let mut kept = Vec::new();
        let mut end = 0;
        for path in paths {
            // What is no file, or cannot be read, is reported by whoever needs it.
            let Some(stamp) = stamp(&path) else { continue };
            let Ok(mut file) = File::open(&path) else { continue };
            let start = end;
            end += io::copy(&mut file, &mut copies).map_err(unusable)?;
            let restored = Restored { path, versions: Vec::new(), times: 0 };
            kept.push(Kept { stamp: Some(stamp), copy: start..end, restored, streak: 0 });
        }
        Ok(Self { folders, kept: Mutex::new(kept), copies: Some(copies) })
    }

    pub(super) fn listing(&self) -> Listing {
        Listing::of(self.folders.iter().cloned())
    }

    fn kept(&self) -> MutexGuard<'_, Vec<Kept>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Puts back every file that has changed.
    pub(super) fn restore(&self) -> io::Result<()> {
        let Some(copies) = &self.copies else { return Ok(()) };
        for kept in self.kept().iter_mut() {
            if stamp(&kept.restored.path) == kept.stamp {
                kept.streak = 0;
            } else if let Err(error) = kept.restore(copies) {
                let name = shown(&kept.restored.path);
                return Err(io::Error::other(format!("{}: {error}", errors::cannot_write(&name))));
            }
        }
        Ok(())
    }

    /// The files that have been put back so far.
    pub fn restored(&self) -> Vec<Restored> {
        let kept = self.kept();
        kept.iter().map(|kept| &kept.restored).filter(|file| file.times > 0).cloned().collect()
    }

    /// The file of which this is a changed version, or else this one.
    pub(super) fn origin_of(&self, path: PathBuf) -> PathBuf {
        let is_it = |version: &PathBuf| same_file::is_same_file(version, &path).unwrap_or(false);
        let origin = self.restored().into_iter().find(|file| file.versions.iter().any(is_it));
        origin.map_or(path, |file| file.path)
    }
}

impl Kept {
    fn restore(&mut self, mut copies: &File) -> io::Result<()> {
        let Restored { path, versions, times } = &mut self.restored;
        if path.is_file() {
            let changed = fs::read(&*path)?;
            // Of a file that the program writes in every run, the first and the latest are enough.
            match versions.last() {
                Some(latest) if self.streak >= 2 => files::replace(latest, &changed[..])?,
                _ => versions.push(create_beside(path, &changed)?),
            }
            self.streak += 1;
        }
        *times += 1;
        copies.seek(SeekFrom::Start(self.copy.start))?;
        files::replace(path, copies.take(self.copy.end - self.copy.start))?;
        if let Some((_, time)) = self.stamp {
            // The old time is a nicety.
            let _ = File::options().write(true).open(&*path).map(|file| file.set_modified(time));
        }
        self.stamp = stamp(path);
        Ok(())
    }
}

/// Writes `NAME.changed`, or the first numbered name that is free.
fn create_beside(original: &Path, content: &[u8]) -> io::Result<PathBuf> {
    let name = |number| {
        let mut name = original.as_os_str().to_owned();
        name.push(format!(".changed{}", files::suffix(number)));
        PathBuf::from(name)
    };
    files::create_numbered(name, content)
}
