//! The files that a program has written in its folder, and which text is judged.
//!
//! Standard output is what is judged, as on the judge. Only if that is empty does a file stand in.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use popping_solver::judge::is_answer_line;
use popping_solver::text::to_text;

use super::runner::MIB;
use super::scratch::Scratch;
use crate::system::folders;

/// A run is stopped when its files have grown to this, so that an endless loop fills no disk.
const MOST_BYTES: u64 = 2048 * MIB;
/// A file with one of these as a word of its name is the last to be taken for the answers.
const LOG_WORDS: [&str; 7] = ["log", "logs", "debug", "err", "error", "stderr", "trace"];

pub(super) struct WrittenFile {
    pub name: String,
    pub text: String,
}

/// Watches the size of a running program's files.
pub(super) struct SizeWatch<'a> {
    folder: &'a Scratch,
    #[cfg(windows)]
    free_at_start: Option<u64>,
}

impl<'a> SizeWatch<'a> {
    pub fn new(folder: &'a Scratch) -> Self {
        Self {
            folder,
            #[cfg(windows)]
            free_at_start: fs4::available_space(folder.path()).ok(),
        }
    }

    pub fn is_too_much(&self) -> bool {
        // Windows tells the size of a growing file only to one who opens it, and the program could then
        // fail to remove or rename that file. So we look only once the disk has lost much of its room.
        #[cfg(windows)]
        if let Some(free_at_start) = self.free_at_start
            && let Ok(free) = fs4::available_space(self.folder.path())
            && free_at_start.saturating_sub(free) < MOST_BYTES / 2
        {
            return false;
        }
        let sizes = paths_in(self.folder).flat_map(|path| path.metadata()).map(|facts| facts.len());
        sizes.sum::<u64>() > MOST_BYTES
    }
}

/// Each with the start of its text.
pub(super) fn files_in(folder: &Scratch, most_bytes: usize) -> impl Iterator<Item = WrittenFile> {
    paths_in(folder).filter_map(move |path| {
        let mut bytes = Vec::new();
        File::open(&path).ok()?.take(most_bytes as u64).read_to_end(&mut bytes).ok()?;
        let name = path.file_name()?.to_string_lossy().into_owned();
        Some(WrittenFile { name, text: to_text(&bytes).0.into_owned() })
    })
}

fn paths_in(folder: &Scratch) -> impl Iterator<Item = PathBuf> {
    let is_programs = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default();
        path.is_file() && !name.as_encoded_bytes().starts_with(b"popping-")
    };
    folders::files_in(folder.path(), true).unwrap_or_default().into_iter().filter(is_programs)
}

/// The text that stands in for an empty standard output. Where two files hold lists of answers that
/// disagree, nothing says which is meant, and there is none.
pub(super) fn answers_among(files: impl Iterator<Item = WrittenFile>) -> String {
    let files = Vec::from_iter(files.filter(|file| !file.text.is_empty()));
    let lists =
        Vec::from_iter(files.iter().filter(|file| !file.is_log()).filter_map(WrittenFile::listed));
    if lists.iter().any(|list| *list != lists[0]) {
        return String::new();
    }
    let likelihood = |file: &WrittenFile| {
        let answers = file.text.lines().filter(|line| is_answer_line(line)).count();
        let other_lines = file.text.lines().count() - answers;
        (!file.is_log(), answers, file.text.contains('#'), std::cmp::Reverse(other_lines))
    };
    files.into_iter().max_by_key(likelihood).map(|file| file.text).unwrap_or_default()
}

impl WrittenFile {
    fn is_log(&self) -> bool {
        let name = self.name.to_lowercase();
        name.split(|c: char| !c.is_alphabetic()).any(|word| LOG_WORDS.contains(&word))
    }

    /// Its answers, if each line has the number of its case and one more, however they are written.
    fn listed(&self) -> Option<Vec<&str>> {
        let mut answers = Vec::new();
        for (case, line) in (1_u64..).zip(self.text.trim_end().lines()) {
            let words =
                line.split([' ', '\t', '#', ':']).filter(|word| !["", "Case"].contains(word));
            let [label, answer] = Vec::from_iter(words)[..] else { return None };
            if label.parse() != Ok(case) || answer.parse::<i64>().is_err() {
                return None;
            }
            answers.push(answer);
        }
        Some(answers)
    }
}
