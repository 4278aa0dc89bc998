//! Writing commands that the user can paste into a shell.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use popping_solver::text::escape;

/// The argument as one word of this platform's shell, with nothing in it for the shell to act on.
pub fn quote(argument: impl AsRef<OsStr>) -> String {
    let bytes = argument.as_ref().as_encoded_bytes();
    if cfg!(windows) { quote_for_windows(bytes) } else { quote_for_posix(bytes) }
}

/// Like [`quote`], and keeps a path from being taken for an option.
pub fn quote_path(path: &Path) -> String {
    let looks_like_option =
        path.as_os_str().as_encoded_bytes().starts_with(b"-") && path != Path::new("-");
    quote(if looks_like_option { Path::new(".").join(path) } else { PathBuf::from(path) })
}

fn is_made_of(text: &str, marks: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || marks.contains(c))
}

/// PowerShell, on any system, cuts a word that begins with `-` in two at a `.` or `:`.
fn is_plain(text: &str, marks: &str) -> bool {
    is_made_of(text, marks) && !(text.starts_with('-') && text.contains(['.', ':']))
}

fn quote_for_posix(bytes: &[u8]) -> String {
    let text = escape(bytes);
    if text.as_bytes() != bytes {
        // Only this form can name a byte without printing it.
        format!("$'{}'", bytes.escape_ascii())
    } else if is_plain(&text, "_-./:+") {
        text
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}

/// Double quotes serve both cmd and PowerShell. Where they would not be safe, PowerShell wins.
fn quote_for_windows(bytes: &[u8]) -> String {
    let text = escape(bytes);
    if is_plain(&text, r"_-./\:+") {
        text
    } else if is_made_of(&text, r"_-./\:+ ,=()") && !text.ends_with('\\') {
        format!("\"{text}\"")
    } else {
        // PowerShell takes curly quotes for straight ones.
        let doubled = |c| std::iter::repeat_n(c, 1 + usize::from("'‘’‚‛".contains(c)));
        format!("'{}'", String::from_iter(text.chars().flat_map(doubled)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shell_finds_nothing_to_act_on() {
        for (argument, posix, windows) in [
            ("풀이/a.py", "풀이/a.py", "풀이/a.py"),
            ("my file", "'my file'", "\"my file\""),
            ("$(x)'", r"'$(x)'\'''", "'$(x)'''"),
            ("", "''", "''"),
            ("-Xss1m", "-Xss1m", "-Xss1m"),
            ("-Dx.y", "'-Dx.y'", "\"-Dx.y\""),
            ("-Wl,--stack,1048576", "'-Wl,--stack,1048576'", "\"-Wl,--stack,1048576\""),
            ("@list", "'@list'", "'@list'"),
            ("a\x1b'", r"$'a\x1b\''", r"'a\x1b'''"),
        ] {
            assert_eq!(quote_for_posix(argument.as_bytes()), posix);
            assert_eq!(quote_for_windows(argument.as_bytes()), windows);
        }
    }
}
