//! Noticing which files a program writes.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use popping_solver::judge::is_answer_line;

use crate::system::files;

/// A folder with more entries than this is no student's exercise.
const MOST_ENTRIES: usize = 2000;

pub type Stamp = Option<(u64, SystemTime)>;

pub fn stamp(path: &Path) -> Stamp {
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
pub struct Listing {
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
    pub fn answers_in_place_of(&self, stdout: &[u8]) -> Option<(PathBuf, Vec<u8>)> {
        if stdout.contains(&b'#') {
            return None;
        }
        let now = self.folders.iter().flat_map(|folder| entries(folder));
        let written = now.filter(|path| self.stamps.get(path) != Some(&stamp(path)));
        let holds_answers =
            |text: &Vec<u8>| String::from_utf8_lossy(text).lines().any(is_answer_line);
        written
            .filter_map(|path| Some((files::existing(&path).filter(holds_answers)?, path)))
            .map(|(text, path)| (path, text))
            .next()
    }
}
