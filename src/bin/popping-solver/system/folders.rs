//! Listing the user's folders.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use unicode_normalization::UnicodeNormalization;

use super::console::shown;
use crate::words::errors;

/// The file by which a tool marks a folder in which it works, and the subfolders that it makes
/// there: `None` for all. A student's own sources may lie beside them.
const TOOL_MARKS: [(&str, Option<&[&str]>); 4] = [
    ("pyvenv.cfg", Some(&["bin", "scripts", "lib", "lib64", "include", "share", "etc"])),
    ("CMakeCache.txt", Some(&["_deps", "testing"])),
    ("conda-meta", None),
    ("CACHEDIR.TAG", None),
];
/// Folders that npm, Python, CMake and the Finder's zip files bring along.
const TOOL_NAMES: [&str; 5] =
    ["node_modules", "site-packages", "__pycache__", "CMakeFiles", "__MACOSX"];

/// Whether a tool made or downloaded the folder, so that nothing in it is the user's.
pub fn is_of_tool(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default();
    let is_made_here = |&(mark, made): &(&str, Option<&[&str]>)| {
        folder.with_file_name(mark).exists()
            && made.is_none_or(|made| made.iter().any(|own| name.eq_ignore_ascii_case(own)))
    };
    TOOL_NAMES.iter().any(|own| name == *own) || TOOL_MARKS.iter().any(is_made_here)
}

/// Whether a tool has worked in the folder.
pub fn is_marked_by_tool(folder: &Path) -> bool {
    TOOL_MARKS.iter().any(|(mark, _)| folder.join(mark).exists())
}

pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// What stands in the folder itself, by name.
pub fn entries_of(folder: &Path) -> Result<Vec<PathBuf>> {
    let cannot_list = || errors::cannot_list(&shown(folder));
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).with_context(cannot_list)? {
        let path = entry.with_context(cannot_list)?.path();
        paths.push(path.strip_prefix(".").unwrap_or(&path).to_owned());
    }
    paths.sort();
    Ok(paths)
}

/// All that is no folder, by name. A link to a folder is listed, and not followed: it may lead in
/// a circle.
pub fn files_in(top: &Path, is_recursive: bool) -> Result<Vec<PathBuf>> {
    let mut folders = vec![top.to_owned()];
    let mut files = Vec::new();
    while let Some(folder) = folders.pop() {
        for path in entries_of(&folder)? {
            if path.is_dir() && (!is_recursive || is_hidden(&path) || is_of_tool(&path)) {
                continue;
            }
            if !path.is_dir() || path.is_symlink() {
                files.push(path);
            } else {
                folders.push(path);
            }
        }
    }
    files.sort();
    Ok(files)
}

/// A Mac writes each Hangul syllable as its two or three letters, which then neither sort nor can be
/// searched for.
pub fn composed(name: &str) -> String {
    name.nfc().collect()
}
