//! Being started from the Windows desktop: by a double-click, or with files dropped on the program.
//! The console is then ours alone, and would vanish with us.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;

use crate::language::Language;
use crate::system::console::tell;
use crate::system::shell::parent_name;
use crate::words::errors;

pub fn owns_console(command_line: &[OsString]) -> bool {
    cfg!(windows)
        && io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && command_line.iter().skip(1).all(|word| Path::new(word).exists())
        // Counting the console's processes would be more direct, but takes `unsafe`.
        && parent_name().is_some_and(|name| name.eq_ignore_ascii_case("explorer.exe"))
}

/// Turns dropped files into a command, and moves to where a failure should be saved.
pub fn adapt(command_line: &mut Vec<OsString>) {
    let source =
        command_line.iter().skip(1).map(Path::new).find(|path| Language::of(path).is_some());
    if let Some(folder) = source.filter(|path| path.is_absolute()).and_then(Path::parent) {
        // Where that fails, the report still says where the failure went.
        let _ = std::env::set_current_dir(folder);
    }
    match (command_line.len().saturating_sub(1), source.is_some()) {
        (0, _) => tell(&errors::dropping_prompt()),
        _ if command_line[1..].iter().all(|word| Language::of(word.as_ref()).is_some()) => {
            drop(command_line.splice(1..1, ["stress".into(), "--fix".into()]))
        }
        (1, false) if Path::new(&command_line[1]).is_file() => {}
        _ => command_line.insert(1, "check".into()),
    }
}

pub fn wait_for_enter() {
    // The rest of a pasted input must not count as the key.
    #[cfg(all(windows, feature = "cli"))]
    while crossterm::event::poll(std::time::Duration::from_millis(50)).unwrap_or(false) {
        let _ = crossterm::event::read();
    }
    tell(&format!("\n{}", errors::press_enter()));
    let _ = io::stdin().read_line(&mut String::new());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dropped_files_become_the_command_that_suits_them() {
        for (dropped, command) in [
            ("fixtures/example.in", "fixtures/example.in"),
            ("Solution.java", "stress --fix Solution.java"),
            ("a.py b.cpp", "stress --fix a.py b.cpp"),
            ("input.txt a.py", "check input.txt a.py"),
            ("fixtures", "check fixtures"),
        ] {
            let mut command_line =
                Vec::from_iter(["us"].into_iter().chain(dropped.split(' ')).map(OsString::from));
            adapt(&mut command_line);
            assert_eq!(command_line[1..], Vec::from_iter(command.split(' ')));
        }
    }
}
