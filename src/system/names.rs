//! Which file holds the answers to which input, going by their names.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// Whether the name leaves no doubt that the file is meant as an input.
pub fn is_surely_input(path: &Path) -> bool {
    let name = path.file_name().and_then(OsStr::to_str);
    matches!(name, Some("input.txt" | "sample_input.txt"))
        || path.extension() == Some(OsStr::new("in"))
}

/// Whether the name says `input` anywhere, as a file about anything else might too.
pub fn mentions_input(path: &Path) -> bool {
    with_output_for_input(path).is_some()
}

/// The file of answers that lies beside an input.
pub fn partner(input: &Path) -> Option<PathBuf> {
    let beside = |name| input.with_file_name(name);
    let mut names = Vec::new();
    if input.extension() == Some(OsStr::new("in")) {
        names.extend(["out", "ans"].map(|extension| input.with_extension(extension)));
    }
    names.extend(with_output_for_input(input));
    // The judge's own downloads mix these names, so one may stand in if it is nobody else's.
    match input.file_name().and_then(OsStr::to_str) {
        Some("input.txt") if !beside("sample_input.txt").exists() => {
            names.push(beside("sample_output.txt"))
        }
        Some("sample_input.txt") if !beside("input.txt").exists() => {
            names.push(beside("output.txt"))
        }
        _ => {}
    }
    names.into_iter().find(|path| path.is_file())
}

fn with_output_for_input(path: &Path) -> Option<PathBuf> {
    let name = path.file_name()?.to_str()?;
    let spellings = [("input", "output"), ("Input", "Output"), ("INPUT", "OUTPUT")];
    let (input, output) = spellings.into_iter().find(|(input, _)| name.contains(input))?;
    Some(path.with_file_name(name.replace(input, output)))
}
