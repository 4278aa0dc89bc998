//! Noticing which files a program writes, and putting the user's inputs and answers back.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;

use popping_solver::judge::Answers;

use crate::system::console::shown;
use crate::system::{files, names};
use crate::words::errors;

/// A folder with more entries than this is no student's exercise.
const MOST_ENTRIES: usize = 2000;

type Stamp = Option<(u64, SystemTime)>;

fn stamp(path: &Path) -> Stamp {
    let facts = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    Some((facts.len(), facts.modified().ok()?))
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let paths = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .take(MOST_ENTRIES)
        .map(|entry| entry.path());
    paths.map(|path| path.strip_prefix(".").map_or_else(|_| path.clone(), Path::to_owned))
}

/// The files in some folders, as they were at one time.
pub(super) struct Listing {
    folders: Vec<PathBuf>,
    stamps: BTreeMap<PathBuf, Stamp>,
}

impl Listing {
    pub fn of(folders: impl IntoIterator<Item = PathBuf>) -> Self {
        let folders = Vec::from_iter(folders);
        let stamps = folders
            .iter()
            .flat_map(|folder| entries(folder))
            .map(|path| (path.clone(), stamp(&path)))
            .collect();
        Self { folders, stamps }
    }

    /// If the program printed no answers: a file that has been written since and holds some.
    pub fn answers_in_place_of(&self, stdout: &str) -> Option<(PathBuf, Vec<u8>)> {
        let now = self
            .folders
            .iter()
            .filter(|_| !stdout.contains('#'))
            .flat_map(|folder| entries(folder));
        let written = now.filter(|path| self.stamps.get(path) != Some(&stamp(path)));
        let holds_answers = |text: &Vec<u8>| text.starts_with(b"#") || text.starts_with(b"Case #");
        written
            .filter_map(|path| Some((files::existing(&path).filter(holds_answers)?, path)))
            .map(|(text, path)| (path, text))
            .next()
    }
}

struct Kept {
    path: PathBuf,
    stamp: Stamp,
    copy: File,
}

/// Copies of the files that are being checked, and of the expected answers in the current folder.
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
            Some(Kept { path, stamp, copy })
        };
        // Each copy is an open file, of which a process may have only so many.
        let mut paths = Vec::from_iter(paths);
        paths.sort_by_key(|path| !path.to_string_lossy().contains("output"));
        Self { folders, kept: Mutex::new(paths.into_iter().filter_map(keep).take(100).collect()) }
    }

    pub(super) fn listing(&self) -> Listing {
        Listing::of(self.folders.iter().cloned())
    }

    /// Puts back every file that has changed, and returns their paths.
    pub fn restore(&self) -> io::Result<Vec<PathBuf>> {
        let mut restored = Vec::new();
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        for Kept { path, stamp: old, copy } in
            kept.iter_mut().filter(|kept| stamp(&kept.path) != kept.stamp)
        {
            let put_back = copy.rewind().and_then(|()| files::replace(path, &*copy));
            put_back.map_err(|error| {
                io::Error::other(format!("{}: {error}", errors::cannot_write(&shown(path))))
            })?;
            // The old time is a nicety.
            let _ =
                old.map(|(_, time)| File::options().write(true).open(&*path)?.set_modified(time));
            *old = stamp(path);
            restored.push(path.clone());
        }
        Ok(restored)
    }
}
