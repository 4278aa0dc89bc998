//! Which file holds the answers to which input, going by their names.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

/// Whether the name leaves no doubt that the file is meant as an input.
pub fn is_surely_input(path: &Path) -> bool {
    let name = path.file_name().and_then(OsStr::to_str);
    matches!(name, Some("input.txt" | "sample_input.txt"))
        || path.extension() == Some(OsStr::new("in"))
}

/// Whether the name is one that `stress` gives to a failure.
pub fn is_saved_failure(path: &Path) -> bool {
    let name = path.file_name().and_then(OsStr::to_str).unwrap_or_default();
    let suffix = name.strip_prefix("failure").and_then(|rest| rest.strip_suffix(".in"));
    suffix.is_some_and(|suffix| suffix.is_empty() || suffix.starts_with('-'))
}

/// Whether the name says `input` or `in`, as a file about anything else might too.
pub fn mentions_input(path: &Path) -> bool {
    with_output_for_input(path).or(with_word_for_in(path, "out")).is_some()
}

/// The file of answers that lies beside an input.
pub fn partner(input: &Path) -> Option<PathBuf> {
    sure_partner(input).or(with_word_for_in(input, "out").filter(|path| path.is_file()))
}

/// Like [`partner`], but not `out1.txt`, which is as likely to be a program's own output.
pub fn sure_partner(input: &Path) -> Option<PathBuf> {
    let beside = |name| input.with_file_name(name);
    let mut names = Vec::new();
    if input.extension() == Some(OsStr::new("in")) {
        names.extend(["out", "ans"].map(|extension| input.with_extension(extension)));
    }
    names.extend(with_output_for_input(input));
    names.extend(with_word_for_in(input, "ans"));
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

/// For a name in which `in` is a word of its own, such as `in1.txt` or `1868_in.txt`.
fn with_word_for_in(path: &Path, word: &str) -> Option<PathBuf> {
    let stem = path.file_stem()?.to_str()?;
    let is_alone = |&(at, _): &(usize, &str)| {
        !stem[..at].ends_with(char::is_alphabetic)
            && !stem[at + 2..].starts_with(char::is_alphabetic)
    };
    let (at, _) = stem.match_indices("in").find(is_alone)?;
    let name = path.file_name()?.to_str()?;
    Some(path.with_file_name(format!("{}{word}{}", &name[..at], &name[at + 2..])))
}

/// A Mac writes each Hangul syllable as its two or three letters, which then neither sort nor can be
/// searched for.
pub fn composed(name: &str) -> String {
    name.nfc().collect()
}
