//! Writing commands that the user can paste into a shell.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use super::console::harmless;

const OUR_NAME: &str = "popping-solver";

/// What starts this program in the user's shell, in the current folder.
pub fn own_command() -> String {
    let started = PathBuf::from(std::env::args_os().next().unwrap_or(OUR_NAME.into()));
    let file = std::env::current_exe().unwrap_or_else(|_| started.clone());
    let is_on_path = |name: &OsStr| {
        which::which(name).is_ok_and(|found| same_file::is_same_file(found, &file).unwrap_or(false))
    };
    if is_on_path(OUR_NAME.as_ref()) {
        return OUR_NAME.into();
    } else if !cfg!(windows) {
        return quote(started);
    }
    // PowerShell does not tell us what was typed, and takes nothing from the current folder unasked.
    let here = std::env::current_dir().unwrap_or_default();
    let path = file.strip_prefix(here).map_or(file.clone(), |rest| Path::new(".").join(rest));
    let is_ours = path.file_stem() == Some(OUR_NAME.as_ref());
    let word = quote(if is_ours { path.with_extension("") } else { path });
    // There a quoted word is a string unless `&` stands before it, which cmd in turn refuses.
    let is_in_cmd = || parent_name().is_some_and(|name| name.eq_ignore_ascii_case("cmd.exe"));
    if word.starts_with(['"', '\'']) && !is_in_cmd() { format!("& {word}") } else { word }
}

/// The name of the program that started us, on Windows.
#[cfg(all(windows, feature = "cli"))]
pub fn parent_name() -> Option<OsString> {
    use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

    let mut system = System::new();
    system.refresh_processes_specifics(
        ProcessesToUpdate::All,
        false,
        ProcessRefreshKind::nothing(),
    );
    let parent = system.process(sysinfo::get_current_pid().ok()?)?.parent()?;
    Some(system.process(parent)?.name().to_owned())
}

#[cfg(not(all(windows, feature = "cli")))]
pub fn parent_name() -> Option<OsString> {
    None
}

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
    let text = harmless(bytes);
    if text.as_bytes() != bytes {
        // Only this form can name a byte without printing it.
        let named = |c: char| match c.to_string() {
            plain if !c.is_ascii() && harmless(plain.as_bytes()) == plain => plain,
            other => other.as_bytes().escape_ascii().to_string(),
        };
        let parts = bytes.utf8_chunks().flat_map(|chunk| {
            chunk.valid().chars().map(named).chain([chunk.invalid().escape_ascii().to_string()])
        });
        format!("$'{}'", String::from_iter(parts))
    } else if is_plain(&text, "_-./:+") {
        text
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}

/// Double quotes serve both cmd and PowerShell. Where they would not be safe, PowerShell wins.
fn quote_for_windows(bytes: &[u8]) -> String {
    let text = harmless(bytes);
    if is_plain(&text, r"_-./\:+") {
        text
    } else if is_made_of(&text.replace(is_inert, "_"), r"_-./\:+ ,=()[]#") && !text.ends_with('\\')
    {
        format!("\"{text}\"")
    } else {
        // PowerShell takes curly quotes for straight ones.
        let doubled = |c| std::iter::repeat_n(c, 1 + usize::from("'‘’‚‛".contains(c)));
        format!("'{}'", String::from_iter(text.chars().flat_map(doubled)))
    }
}

/// Of all that is not ASCII, PowerShell acts only on curly quotes.
fn is_inert(c: char) -> bool {
    !c.is_ascii() && !('‘'..='‟').contains(&c)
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
            ("1868.\u{2005}파핑.py", "'1868.\u{2005}파핑.py'", "\"1868.\u{2005}파핑.py\""),
            ("가\u{202E}", r"$'가\xe2\x80\xae'", "'가<U+202E>'"),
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
