//! Finding inputs, and the file of answers that belongs to each.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use popping_solver::Reader;
use popping_solver::judge::Answers;
use popping_solver::words::Words;

use crate::system::console::shown;
use crate::system::input::{is_standard_input, name_of};
use crate::system::names;
use crate::system::{files, folders};
use crate::words::errors;
use crate::words::language;

/// A line of answers is read whole, so there has to be an end to it.
const MAX_ANSWER_BYTES: u64 = 256 << 20;

pub struct Pair {
    pub input: PathBuf,
    pub expected: Option<PathBuf>,
}

/// The pairs that the paths stand for. Folders are listed by name.
pub fn find(paths: &[PathBuf], is_recursive: bool) -> Result<Vec<Pair>> {
    let default = [PathBuf::from(if Path::new("fixtures").is_dir() { "fixtures" } else { "." })];
    let mut pairs = Vec::new();
    for path in if paths.is_empty() { &default } else { paths } {
        if path.is_dir() {
            pairs.extend(pairs_in(path, is_recursive)?);
            continue;
        }
        if !is_standard_input(path) {
            fs::metadata(path).with_context(|| errors::cannot_open(&shown(path)))?;
        }
        let expected = if is_standard_input(path) { None } else { names::partner(path) };
        pairs.push(Pair { input: path.clone(), expected });
    }
    // As in `check *.txt`.
    let partners: HashSet<PathBuf> =
        pairs.iter().filter_map(|pair| pair.expected.clone()).collect();
    pairs.retain(|pair| !partners.contains(&pair.input) || !paths.contains(&pair.input));
    Ok(pairs)
}

/// Whether the second of two paths holds answers to the first, rather than another input.
pub fn is_output(path: &Path) -> bool {
    let is_named_so =
        path.file_name().is_some_and(|name| name.to_string_lossy().to_lowercase().contains("out"));
    let start = files::existing(path).unwrap_or_default();
    let has_board = files::holds_board(&start);
    let has_answer = start.contains(&b'#');
    path.is_file() && !names::is_surely_input(path) && !has_board && (is_named_so || has_answer)
}

pub fn pairs_in(folder: &Path, is_recursive: bool) -> Result<Vec<Pair>> {
    let holds_answers =
        |file: &PathBuf| read_expected(file).is_ok_and(|answers| !answers.is_empty());
    let pair = |input: PathBuf| {
        if names::is_surely_input(&input) || has_partner_in_other_folder(&input) {
            Some(Pair { expected: names::partner(&input), input })
        } else if names::mentions_input(&input) && holds_judge_input(&input) {
            Some(Pair { expected: names::partner(&input).filter(holds_answers), input })
        } else {
            None
        }
    };
    let mut files = folders::files_in(folder, is_recursive)?;
    if !is_recursive {
        for entry in folders::entries_of(folder)? {
            if names::answers_folder(&entry).is_some() && entry.is_dir() {
                files.extend(folders::files_in(&entry, false)?);
            }
        }
    }
    Ok(files.into_iter().filter_map(pair).collect())
}

/// With `out/1.txt` to answer it, `in/1.txt` is an input even if it is faulty.
fn has_partner_in_other_folder(input: &Path) -> bool {
    let is_apart = |answers: PathBuf| answers.parent() != input.parent();
    input.parent().and_then(names::answers_folder).is_some()
        && !folders::is_hidden(input)
        && names::partner(input).is_some_and(is_apart)
}

fn holds_judge_input(path: &Path) -> bool {
    let Some(file) = path.is_file().then(|| File::open(path).ok()).flatten() else { return false };
    let mut boards = Reader::new(file).peekable();
    boards.peek().is_some() && boards.all(|board| board.is_ok())
}

pub fn read_expected(path: &Path) -> Result<Answers> {
    let answers = read_answers(path, |file| Answers::read(file))?;
    answers.map_err(|error| anyhow!("{}: {}", name_of(path), error.words(language::of_errors())))
}

/// Lends a file of answers, or for `-` standard input, up to the limit on its size.
pub fn read_answers<T>(
    path: &Path,
    read: impl FnOnce(&mut dyn Read) -> std::io::Result<T>,
) -> Result<T> {
    let cannot_read = || errors::cannot_read(&name_of(path));
    let source: Box<dyn Read> = match is_standard_input(path) {
        true => Box::new(std::io::stdin()),
        false => Box::new(File::open(path).with_context(cannot_read)?),
    };
    let mut file = source.take(MAX_ANSWER_BYTES + 1);
    let result = read(&mut file).with_context(cannot_read)?;
    ensure!(file.limit() > 0, errors::answers_too_large(&name_of(path)));
    Ok(result)
}
