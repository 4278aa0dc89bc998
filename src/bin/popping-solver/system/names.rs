//! Which file holds the answers to which input, going by their names.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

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

/// Whether the path says that it leads to an input, as that of a file about anything else might too.
pub fn mentions_input(path: &Path) -> bool {
    with_output_for_input(path).or(with_word_for_in(path, "out")).is_some()
        || path.parent().and_then(answers_folder).is_some()
        || path.with_extension("expected").is_file()
}

/// The file of answers that belongs to an input.
pub fn partner(input: &Path) -> Option<PathBuf> {
    sure_partner(input).or(with_word_for_in(input, "out").filter(|path| path.is_file()))
}

/// Like [`partner`], but not `out1.txt`, which is as likely to be a program's own output.
pub fn sure_partner(input: &Path) -> Option<PathBuf> {
    let mut paths = answers_beside(input);
    paths.extend(stand_in(input));
    paths.extend(answers_in_other_folder(input));
    paths.push(input.with_extension("expected"));
    paths.into_iter().find(|path| path != input && path.is_file())
}

/// Where the answers to an input that has none should go, for [`partner`] to find them.
pub fn new_partner(input: &Path) -> PathBuf {
    let beside = answers_beside(input).into_iter().next();
    let apart = answers_in_other_folder(input).into_iter().next();
    let has_folder = apart.as_deref().and_then(Path::parent).is_some_and(Path::is_dir);
    let chosen = if has_folder { apart } else { beside.or(apart) };
    chosen.unwrap_or_else(|| input.with_extension("expected"))
}

/// `out` for a folder that is named `in`, and `output` for `input`.
pub fn answers_folder(folder: &Path) -> Option<PathBuf> {
    let name = folder.file_name()?.to_str()?;
    let twins = [
        ("in", "out"),
        ("In", "Out"),
        ("IN", "OUT"),
        ("input", "output"),
        ("Input", "Output"),
        ("INPUT", "OUTPUT"),
        ("inputs", "outputs"),
    ];
    let (_, twin) = twins.into_iter().find(|&(own, _)| own == name)?;
    Some(folder.with_file_name(twin))
}

/// The names that the input's own name leads to, the most usual first.
fn answers_beside(input: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    if input.extension() == Some(OsStr::new("in")) {
        paths.extend(["out", "ans"].map(|extension| input.with_extension(extension)));
    }
    paths.extend(with_output_for_input(input));
    paths.extend(with_word_for_in(input, "ans"));
    paths
}

/// In `out/`, a file may have any of those names, or the input's own.
fn answers_in_other_folder(input: &Path) -> Vec<PathBuf> {
    let Some(folder) = input.parent().and_then(answers_folder) else { return Vec::new() };
    let mut paths = answers_beside(input);
    paths.extend(with_word_for_in(input, "out"));
    paths.push(input.to_owned());
    paths.iter().filter_map(|path| Some(folder.join(path.file_name()?))).collect()
}

/// The judge's own downloads mix these names, so one may stand in if it is nobody else's.
fn stand_in(input: &Path) -> Option<PathBuf> {
    let (owner, answers) = match input.file_name()?.to_str()? {
        "input.txt" => ("sample_input.txt", "sample_output.txt"),
        "sample_input.txt" => ("input.txt", "output.txt"),
        _ => return None,
    };
    (!input.with_file_name(owner).exists()).then(|| input.with_file_name(answers))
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
