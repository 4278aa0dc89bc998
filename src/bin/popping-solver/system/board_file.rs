//! A file of boards that a command saves.

use std::path::Path;

use anyhow::Result;
use popping_solver::{Board, Reader, input_text};

use super::console::shown;
use super::{files, names};
use crate::words::errors;

/// Checks that the file replaces none but an earlier one that has so many `boards`, written as we
/// write them. `is_foreign` words the refusal of any other.
pub fn claim(path: &Path, boards: usize, is_foreign: fn(&str) -> String) -> Result<()> {
    files::claim(path, |old| {
        // Saved boards are judge input too. A file's name may tell the two apart.
        let real_path = path.canonicalize().unwrap_or_default();
        if names::mentions_input(&real_path) || names::partner(&real_path).is_some() {
            return Some(errors::would_replace_input(&shown(path)));
        }
        let text = String::from_utf8_lossy(old).replace("\r\n", "\n");
        let held: Result<Vec<Board>, _> = Reader::new(text.as_bytes()).collect();
        let is_ours = held.is_ok_and(|held| held.len() == boards && input_text(&held) == text);
        (!is_ours).then(|| is_foreign(&shown(path)))
    })
}
