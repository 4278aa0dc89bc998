//! Which language to speak.
//!
//! Unless the user has chosen, a terminal gets the system's language and anything else gets
//! English, so that no script sees a change.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use popping_solver::words::Lang;

static CHOSEN: OnceLock<Lang> = OnceLock::new();
static OUTPUT_IS_FOR_PROGRAMS: AtomicBool = AtomicBool::new(false);

/// Obeys `--lang`, and takes it out: the parser's own texts depend on it, and it may stand anywhere.
pub fn take_option(command_line: &mut Vec<OsString>) {
    let mut index = 1;
    while let Some(word) = command_line.get(index).filter(|word| *word != "--") {
        let (name, len) = match word.to_str() {
            Some("--lang") => (command_line.get(index + 1).and_then(|name| name.to_str()), 2),
            word => (word.and_then(|word| word.strip_prefix("--lang=")), 1),
        };
        match name.and_then(named) {
            Some(lang) => drop((CHOSEN.set(lang), command_line.drain(index..index + len))),
            None => index += 1,
        }
    }
}

/// The game follows the system's language wherever it writes to.
pub fn for_game() -> Lang {
    *CHOSEN.get_or_init(|| of(true))
}

/// JSON is the same in every language.
pub fn keep_output_english() {
    OUTPUT_IS_FOR_PROGRAMS.store(true, Relaxed);
}

pub fn of_output() -> Lang {
    if OUTPUT_IS_FOR_PROGRAMS.load(Relaxed) { Lang::En } else { of(io::stdout().is_terminal()) }
}

pub fn of_errors() -> Lang {
    of(io::stderr().is_terminal())
}

fn of(follows_system: bool) -> Lang {
    let of_locale =
        |locale: String| named(&locale.split(['-', '_', '.']).next()?.to_ascii_lowercase());
    (CHOSEN.get().copied())
        .or_else(|| of_locale(std::env::var("POPPING_LANG").ok()?))
        .or_else(|| of_locale(follows_system.then(sys_locale::get_locale)??))
        .unwrap_or_default()
}

fn named(name: &str) -> Option<Lang> {
    match name {
        "en" => Some(Lang::En),
        "ko" => Some(Lang::Ko),
        _ => None,
    }
}
