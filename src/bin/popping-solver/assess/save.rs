//! Saving a failure as a pair of files that `check` reads.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::Context;
use popping_solver::judge::JudgedRun;
use popping_solver::{Format, input_text};

use super::patch::Fix;
use super::report::StressReport;
use crate::system::console::shown;
use crate::system::files;
use crate::words::errors;

/// Saves the failure of a report, if it has one.
pub fn save(report: &mut StressReport, folder: &Path) {
    let Some(failure) = &report.assessment.failure else { return };
    let diff = match &report.fix {
        Some(Fix::Found(patch)) => Some(&patch.diff.bytes[..]),
        _ => None,
    };
    let saved = write_files(folder, failure, report.assessment.format, diff);
    match saved.with_context(|| errors::cannot_save(&shown(&folder.join("failure.in")))) {
        Ok(input) => report.saved = Some(input),
        Err(error) => report.error = report.error.take().or(Some(error)),
    }
}

/// Writes `failure.in`, `failure.out` and perhaps `failure.patch`, or the first numbered set that is free.
/// Returns the input's path.
fn write_files(
    folder: &Path,
    failure: &JudgedRun,
    format: Format,
    diff: Option<&[u8]>,
) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let answers: String = failure.expected.lines(format).map(|line| line + "\n").collect();
    let mut number = 0;
    loop {
        number += 1;
        let input = folder.join(if number == 1 {
            "failure.in".into()
        } else {
            format!("failure-{number}.in")
        });
        let output = input.with_extension("out");
        let patch = patch_beside(&input);
        if output.symlink_metadata().is_ok() || patch.symlink_metadata().is_ok() {
            continue;
        }
        // Only creating a file shows for certain that its name was free.
        match files::create(&input, input_text(&failure.boards).unwrap_or_default().as_bytes()) {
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
