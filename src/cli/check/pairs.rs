//! Finding inputs, and the file of expected answers that belongs to each.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::cli::console::shown;

pub struct Pair {
    pub input: PathBuf,
    pub expected: Option<PathBuf>,
}

/// The pairs that the paths stand for. Folders are listed by name, and not searched further.
pub fn find(paths: &[PathBuf]) -> Result<Vec<Pair>> {
    let default = [PathBuf::from(if Path::new("fixtures").is_dir() { "fixtures" } else { "." })];
    let mut inputs = Vec::new();
    for path in if paths.is_empty() { &default } else { paths } {
        if path.is_dir() {
            inputs
                .extend(inputs_in(path).with_context(|| format!("{}: cannot list", shown(path)))?);
        } else {
            if path != Path::new("-") {
                fs::metadata(path).with_context(|| format!("{}: cannot open", shown(path)))?;
            }
            inputs.push(path.clone());
        }
    }
    Ok(inputs.into_iter().map(|input| Pair { expected: partner(&input), input }).collect())
}

fn inputs_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut inputs = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if !partner_names(&path).is_empty() && !path.is_dir() {
            inputs.push(path.strip_prefix(".").unwrap_or(&path).to_owned());
        }
    }
    inputs.sort();
    Ok(inputs)
}

fn partner(input: &Path) -> Option<PathBuf> {
    partner_names(input).into_iter().find(|path| path.is_file())
}

/// Where the answers to an input may be, best first. None, if it is not named like an input.
fn partner_names(input: &Path) -> Vec<PathBuf> {
    let beside = |name| input.with_file_name(name);
    match input.file_name().and_then(OsStr::to_str) {
        // The judge's own downloads mix these names, so one may stand in if it is nobody else's.
        Some("input.txt") if beside("sample_input.txt").exists() => vec![beside("output.txt")],
        Some("input.txt") => vec![beside("output.txt"), beside("sample_output.txt")],
        Some("sample_input.txt") if beside("input.txt").exists() => {
            vec![beside("sample_output.txt")]
        }
        Some("sample_input.txt") => vec![beside("sample_output.txt"), beside("output.txt")],
        _ if input.extension() == Some(OsStr::new("in")) => {
            vec![input.with_extension("out"), input.with_extension("ans")]
        }
        _ => Vec::new(),
    }
}
