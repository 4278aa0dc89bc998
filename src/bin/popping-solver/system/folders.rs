//! Listing the user's folders.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::console::shown;
use crate::words::errors;

/// A folder that holds one of these is a Python environment's, CMake's or a cache.
const TOOL_MARKS: [&str; 4] = ["pyvenv.cfg", "conda-meta", "CMakeCache.txt", "CACHEDIR.TAG"];
/// Folders that npm, Python, CMake and the Finder's zip files bring along.
const TOOL_NAMES: [&str; 5] =
    ["node_modules", "site-packages", "__pycache__", "CMakeFiles", "__MACOSX"];

/// Whether a tool made or downloaded the folder, so that nothing in it is the user's.
pub fn is_of_tool(folder: &Path) -> bool {
    TOOL_NAMES.iter().any(|name| folder.ends_with(name))
        || TOOL_MARKS.iter().any(|mark| folder.join(mark).exists())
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

/// All that is no folder, by name.
pub fn files_in(top: &Path, is_recursive: bool) -> Result<Vec<PathBuf>> {
    let mut folders = vec![top.to_owned()];
    let mut files = Vec::new();
    while let Some(folder) = folders.pop() {
        for path in entries_of(&folder)? {
            // Links are not followed, since they may lead in a circle.
            let is_plain = !path.is_symlink() && !is_hidden(&path);
            if !path.is_dir() {
                files.push(path);
            } else if is_recursive && is_plain && !is_of_tool(&path) {
                folders.push(path);
            }
        }
    }
    files.sort();
    Ok(files)
}
