//! The files that a program has written in its folder, and which text is judged.
//!
//! Standard output is what is judged, as on the judge. Only if that is empty does a file stand in.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use popping_solver::text::to_text;

use super::runner::MIB;
use super::scratch::Scratch;
use crate::system::folders;

/// A run is stopped when its files have grown to this, so that an endless loop fills no disk.
const MOST_BYTES: u64 = 2048 * MIB;
/// A file with one of these in its name is the last to be taken for the answers.
const LOG_WORDS: [&str; 4] = ["log", "debug", "err", "trace"];

pub(super) struct WrittenFile {
    pub name: String,
    pub text: String,
}

pub(super) fn is_too_much(folder: &Scratch) -> bool {
    let sizes = paths_in(folder).flat_map(|path| path.metadata()).map(|facts| facts.len());
    sizes.sum::<u64>() > MOST_BYTES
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

pub(super) fn judged_text(stdout: String, files: impl Iterator<Item = WrittenFile>) -> String {
    if !stdout.is_empty() {
        return stdout;
    }
    let likelihood = |WrittenFile { name, text }: &WrittenFile| {
        let is_log = LOG_WORDS.iter().any(|word| name.to_lowercase().contains(word));
        let answers = text.lines().filter(|line| is_answer(line)).count();
        let other_lines = text.lines().count() - answers;
        (!text.is_empty(), !is_log, answers, text.contains('#'), std::cmp::Reverse(other_lines))
    };
    files.max_by_key(likelihood).map(|file| file.text).unwrap_or_default()
}

fn is_answer(line: &str) -> bool {
    let numbers = line.trim().trim_start_matches("Case ").strip_prefix('#');
    numbers.and_then(|numbers| numbers.split_once(' ')).is_some_and(|(case, answer)| {
        case.trim_end_matches(':').parse::<u64>().is_ok() && answer.parse::<i64>().is_ok()
    })
}
