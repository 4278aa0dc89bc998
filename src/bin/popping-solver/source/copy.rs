//! What the copy that we build has in place of the user's files.

use popping_solver::internal::Warning;

use super::edit::Edit;

/// What the copy reads in place of any file.
pub const INPUT_FILE: &str = "popping-input.txt";
/// How the names of the files begin that the copy writes.
pub const OUTPUT_PREFIX: &str = "popping-output-";

/// What has to change in a source for it to run here, and what the judge would say of it. No edit
/// moves a line.
#[derive(Default)]
pub struct Adaptation {
    pub edits: Vec<Edit>,
    pub warnings: Vec<Warning>,
}

/// This system's name for the file that swallows everything, if the name is either system's.
pub(super) fn null_device(name: &str) -> Option<&'static str> {
    let is_null = name == "/dev/null" || name.trim_end_matches(':').eq_ignore_ascii_case("nul");
    is_null.then_some(if cfg!(windows) { "\"NUL\"" } else { "\"/dev/null\"" })
}
