//! Where there is no wall: putting back the user's inputs and answers if they change during a run.
//!
//! We cannot tell the program's change from one that the user has saved meanwhile, so the changed
//! version is always kept too.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use popping_solver::judge::Answers;

use super::listing::{Listing, Stamp, entries, stamp};
use crate::system::console::shown;
use crate::system::{files, names};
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
    copy: File,
    restored: Restored,
    /// The runs in a row, up to the latest, during which it changed.
    streak: usize,
}

/// Copies of the files that are being checked, and of the expected answers in the current folder.
#[derive(Default)]
pub struct Guard {
    folders: BTreeSet<PathBuf>,
    kept: Mutex<Vec<Kept>>,
}

impl Guard {
    pub fn new<'a>(named: impl IntoIterator<Item = &'a Path>) -> Self {
        let mut paths: BTreeSet<PathBuf> = named.into_iter().map(Path::to_owned).collect();
        let parents = paths
            .iter()
            .filter_map(|path| path.parent())
            .filter(|folder| !folder.as_os_str().is_empty());
        let folders: BTreeSet<PathBuf> = parents.map(Path::to_owned).chain([".".into()]).collect();
        let partners = folders
            .iter()
            .flat_map(|folder| entries(folder))
            .filter_map(|path| names::partner(&path));
        let holds_answers = |path: &PathBuf| {
            files::existing(path).is_some_and(|text| Answers::parse(&text).is_ok())
        };
        paths.extend(
            partners.chain(["output.txt".into(), "sample_output.txt".into()]).filter(holds_answers),
        );

        let keep = |path: PathBuf| {
            let stamp = Some(stamp(&path)?);
            let mut copy = tempfile::tempfile().ok()?;
            io::copy(&mut File::open(&path).ok()?, &mut copy).ok()?;
            let restored = Restored { path, versions: Vec::new(), times: 0 };
            Some(Kept { stamp, copy, restored, streak: 0 })
        };
        // Each copy is an open file, of which a process may have only so many.
        let mut paths = Vec::from_iter(paths);
        paths.sort_by_key(|path| !path.to_string_lossy().contains("output"));
        Self { folders, kept: Mutex::new(paths.into_iter().filter_map(keep).take(100).collect()) }
    }

    pub(super) fn listing(&self) -> Listing {
        Listing::of(self.folders.iter().cloned())
    }

    fn kept(&self) -> MutexGuard<'_, Vec<Kept>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Puts back every file that has changed.
    pub(super) fn restore(&self) -> io::Result<()> {
        for kept in self.kept().iter_mut() {
            if stamp(&kept.restored.path) == kept.stamp {
                kept.streak = 0;
            } else if let Err(error) = kept.restore() {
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
    fn restore(&mut self) -> io::Result<()> {
        let Restored { path, versions, times } = &mut self.restored;
        if path.is_file() {
            let changed = fs::read(&*path)?;
            // Of a file that the program writes in every run, the first and the latest are enough.
            match versions.last().filter(|_| self.streak >= 2) {
                Some(latest) => files::replace(latest, &changed[..])?,
                None => versions.push(create_beside(path, &changed)?),
            }
            self.streak += 1;
        }
        *times += 1;
        self.copy.rewind()?;
        files::replace(path, &self.copy)?;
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
    let mut number = 1;
    loop {
        let mut name = original.as_os_str().to_owned();
        name.push(if number == 1 { ".changed".into() } else { format!(".changed-{number}") });
        match files::create(name.as_ref(), content) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            result => return result.map(|()| name.into()),
        }
    }
}
