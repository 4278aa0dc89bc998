//! How the copy that we build differs from the user's source.

use popping_solver::judge::Warning;

use super::edit::Edit;

/// What the copy reads in place of any file that it has not written.
pub const INPUT_FILE: &str = "popping-input.txt";

/// What has to change in a source for it to run here, and what the judge would say of it. No edit
/// moves a line.
#[derive(Default)]
pub struct Adaptation {
    pub edits: Vec<Edit>,
    pub warnings: Vec<Warning>,
}

/// Whether the name is some system's for the file that swallows everything.
pub(super) fn is_null_device(name: &str) -> bool {
    name == "/dev/null" || name.trim_end_matches(':').eq_ignore_ascii_case("nul")
}

/// Whether a command only holds or clears the console, as `pause` and `cmd /c cls` do.
pub(super) fn is_console_command(command: &str) -> bool {
    let command = command.to_ascii_lowercase();
    let mut words =
        command.split([' ', '>']).filter(|word| !["", "cmd", "/c", "nul"].contains(word));
    matches!(words.next(), Some("pause" | "cls" | "clear")) && words.next().is_none()
}

/// Whether the last string in a call is such a command.
pub(super) fn is_for_console(call: &str) -> bool {
    call.rsplit('"').nth(1).is_some_and(is_console_command)
}
