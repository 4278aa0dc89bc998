//! Listing the user's folders.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::console::shown;
use crate::words::errors;

/// A folder that holds one of these is a Python environment's or CMake's, and none of the user's.
const TOOL_MARKS: [&str; 3] = ["pyvenv.cfg", "conda-meta", "CMakeCache.txt"];

/// All that is no folder, by name.
pub fn files_in(top: &Path, is_recursive: bool) -> Result<Vec<PathBuf>> {
    let mut folders = vec![top.to_owned()];
    let mut files = Vec::new();
    while let Some(folder) = folders.pop() {
        let cannot_list = || errors::cannot_list(&shown(&folder));
        for entry in fs::read_dir(&folder).with_context(cannot_list)? {
            let entry = entry.with_context(cannot_list)?;
            let path = entry.path().strip_prefix(".").map_or_else(|_| entry.path(), Path::to_owned);
            let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
            // Links are not followed, since they may lead in a circle.
            let is_plain = entry.file_type().is_ok_and(|kind| kind.is_dir()) && !is_hidden;
            if !path.is_dir() {
                files.push(path);
            } else if is_recursive
                && is_plain
                && !TOOL_MARKS.iter().any(|mark| path.join(mark).exists())
            {
                folders.push(path);
            }
        }
    }
    files.sort();
    Ok(files)
}
