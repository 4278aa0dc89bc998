//! Saving a failure as a pair of files that `check` reads.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use popping_solver::judge::JudgedRun;
use popping_solver::{Format, input_text};

use crate::system::files;

/// Writes `failure.in`, `failure.out` and perhaps `failure.patch`, or the first numbered set that is free.
/// Returns the input's path.
pub fn save(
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
