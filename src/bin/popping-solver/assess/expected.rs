//! Writing the expected file of an input that has none.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use popping_solver::Format;

use super::check::{CheckReport, Checked};
use super::pairs::Pair;
use crate::system::console::shown;
use crate::system::input::Input;
use crate::system::{files, names};
use crate::words::errors;

pub fn write(pair: &Pair, format: Format) -> CheckReport {
    let result = match write_answers(&pair.input, format) {
        Ok((path, cases)) => Checked::Written { path, cases },
        Err(error) => Checked::Unreadable(error),
    };
    CheckReport::new(Some(pair), result)
}

/// Nothing is written until the whole input has been read.
fn write_answers(input: &Path, format: Format) -> Result<(PathBuf, usize)> {
    ensure!(input.is_file(), errors::needs_named_input(&shown(input)));
    let (answers, _) = Input::open(Some(input))?.answers(false)?;
    let text = String::from_iter(answers.lines(format).map(|line| line + "\n"));
    let path = names::new_partner(input);
    ensure!(path.symlink_metadata().is_err(), errors::name_is_taken(&shown(&path)));
    let folder = path.parent().unwrap_or(Path::new(""));
    fs::create_dir_all(folder)
        .and_then(|()| files::create(&path, text.as_bytes()))
        .with_context(|| errors::cannot_save(&shown(&path)))?;
    Ok((path, answers.len()))
}
