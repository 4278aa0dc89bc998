//! Saving a failure as a pair of files that `check` reads, and the copy to paste.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::Context;
use popping_solver::judge::JudgedRun;
use popping_solver::{Format, input_text};

use super::report::StressReport;
use super::submission::Submission;
use crate::repair::{Fix, Patch};
use crate::system::console::shown;
use crate::system::files;
use crate::words::errors;

/// The copy to paste is a `.txt`, so that no IDE builds it and no class judges it.
const SUBMISSION: &str = "submit";

/// Saves what a report has to save. In a class, the files have the student's name.
pub fn save(report: &mut StressReport, folder: &Path, student: Option<&str>) {
    let suffix = student.map(|student| format!("-{student}")).unwrap_or_default();
    save_failure(report, folder, format!("failure{suffix}"));
    if let Some(Submission::Ready { text, saved }) = &mut report.submission {
        let name =
            |number| folder.join(format!("{SUBMISSION}{suffix}{}.txt", files::suffix(number)));
        match write_submission(folder, name, text)
            .with_context(|| errors::cannot_save(&shown(&name(1))))
        {
            Ok(path) => *saved = Some(path),
            Err(error) => report.error = report.error.take().or(Some(error)),
        }
    }
}

/// Whether a file has a name that a copy to paste gets.
pub(super) fn is_submission(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let middle = name.strip_prefix(SUBMISSION).and_then(|rest| rest.strip_suffix(".txt"));
    middle
        .is_some_and(|middle| middle.is_empty() || middle.starts_with('-') && !middle.contains('.'))
}

/// Under the first number that is free or holds this very text.
fn write_submission(
    folder: &Path,
    name: impl Fn(usize) -> PathBuf,
    text: &str,
) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut taken = (1..).map(&name).take_while(|path| path.symlink_metadata().is_ok());
    match taken.find(|path| holds(path, text.as_bytes())) {
        Some(same) => Ok(same),
        None => files::create_numbered(name, text.as_bytes()),
    }
}

fn holds(path: &Path, content: &[u8]) -> bool {
    path.is_file() && fs::read(path).is_ok_and(|old| old == content)
}

fn save_failure(report: &mut StressReport, folder: &Path, stem: String) {
    let Some(failure) = &report.assessment.failure else { return };
    let diff = report.fix.as_ref().and_then(Fix::patch).map(Patch::diff);
    let diff = diff.as_ref().map(|diff| &diff.bytes[..]);
    let saved = write_files(folder, &stem, failure, report.assessment.format, diff);
    match saved.with_context(|| errors::cannot_save(&shown(&folder.join(stem + ".in")))) {
        Ok(input) => report.saved = Some(input),
        Err(error) => report.error = report.error.take().or(Some(error)),
    }
}

/// Writes `STEM.in`, `STEM.out` and perhaps `STEM.patch`, under the first number that is free or
/// holds this very failure. Returns the input's path.
fn write_files(
    folder: &Path,
    stem: &str,
    failure: &JudgedRun,
    format: Format,
    diff: Option<&[u8]>,
) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let boards = input_text(&failure.boards);
    let answers: String = failure.expected.lines(format).map(|line| line + "\n").collect();
    let is_free = |path: &Path| path.symlink_metadata().is_err();
    let mut number = 0;
    loop {
        number += 1;
        let input = folder.join(format!("{stem}{}.in", files::suffix(number)));
        let output = input.with_extension("out");
        let patch = patch_beside(&input);
        if holds(&input, boards.as_bytes()) && holds(&output, answers.as_bytes()) {
            match diff {
                Some(diff) if is_free(&patch) => files::create(&patch, diff)?,
                Some(diff) if !holds(&patch, diff) => continue,
                _ => {}
            }
            return Ok(input);
        } else if !is_free(&output) || !is_free(&patch) {
            continue;
        }
        // Only creating a file shows for certain that its name was free.
        match files::create(&input, boards.as_bytes()) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
            result => result?,
        }
        files::create(&output, answers.as_bytes())?;
        diff.map(|diff| files::create(&patch, diff)).transpose()?;
        return Ok(input);
    }
}

pub fn patch_beside(input: &Path) -> PathBuf {
    input.with_extension("patch")
}
