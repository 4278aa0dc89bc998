//! Saving a failure as a pair of files that `check` reads.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use popping_solver::judge::Failure;
use popping_solver::{Format, input_text};

use crate::system::files;

/// Writes `failure.in` and `failure.out`, or the first numbered pair that is free.
/// Returns the input's path.
pub fn save(folder: &Path, failure: &Failure, format: Format) -> io::Result<PathBuf> {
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
        if output.symlink_metadata().is_ok() {
            continue;
        }
        // Only creating a file shows for certain that its name was free.
        match files::create(&input, input_text(&failure.boards).unwrap_or_default().as_bytes()) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
            result => result?,
        }
        files::create(&output, answers.as_bytes())?;
        return Ok(input);
    }
}
