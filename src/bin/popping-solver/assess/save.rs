//! Saving a failure as a pair of files that `check` reads.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::Context;
use popping_solver::judge::JudgedRun;
use popping_solver::{Format, input_text};

use super::report::StressReport;
use crate::repair::{Fix, Patch};
use crate::system::console::shown;
use crate::system::files;
use crate::words::errors;

/// Saves the failure of a report, if it has one. In a class, the files have the student's name.
pub fn save(report: &mut StressReport, folder: &Path, student: Option<&str>) {
    let Some(failure) = &report.assessment.failure else { return };
    let diff = report.fix.as_ref().and_then(Fix::patch).map(Patch::diff);
    let diff = diff.as_ref().map(|diff| &diff.bytes[..]);
    let stem = student.map_or("failure".into(), |student| format!("failure-{student}"));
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
    let holds = |path: &Path, content: &[u8]| {
        path.is_file() && fs::read(path).is_ok_and(|old| old == content)
    };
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
