//! Help and usage errors, with better words where a mistyped command was taken for FILE.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail};
use clap::error::{ContextKind, ErrorKind};
use clap::{Command, CommandFactory};

use super::{Arguments, Outcome};
use crate::language::Language;
use crate::system::{console, shell};
use crate::words::{self, errors, language};

/// The Jaro similarity above which a word is taken for a command.
const ALIKE: f64 = 0.75;

/// Prints help or a usage error. Left to itself, clap would hide a failed write.
pub fn explain(usage: &clap::Error, first_word: &Path) -> Result<Outcome> {
    if !usage.use_stderr() {
        let text = words::usage::translated(&usage.to_string(), language::of_output());
        console::with_stdout(|out| Ok(out.write_all(text.as_bytes())?))?;
        return Ok(Outcome::Fine);
    }
    refuse_mistyped_command(first_word)?;
    // After FILE, clap calls any further word a subcommand.
    if usage.kind() == ErrorKind::ArgumentConflict
        && let Some(word) = usage.get(ContextKind::InvalidSubcommand)
    {
        bail!(words::usage::second_file(word, &shell::own_command()));
    }
    console::tell(&words::usage::of_error(usage, language::of_errors()));
    Ok(Outcome::Faulty)
}

/// Fails with a better message if what could not be solved is a source file or nearly a command.
pub fn refuse_mistaken_file(path: &Path) -> Result<()> {
    if Language::of(path).is_some() && path.is_file() {
        bail!(errors::is_program(
            &console::shown(path),
            &format!("{} stress {}", shell::own_command(), shell::quote_path(path))
        ));
    }
    refuse_mistyped_command(path)
}

/// Fails if `word` names no file, and is nearly a command.
fn refuse_mistyped_command(word: &Path) -> Result<()> {
    let is_bare = |text: &&str| text.chars().all(|letter| letter.is_ascii_alphabetic());
    let Some(word) = word.to_str().filter(|text| is_bare(text) && !word.exists()) else {
        return Ok(());
    };
    let parser = Arguments::command();
    let names = parser.get_subcommands().map(Command::get_name);
    let scored = names.map(|name| (strsim::jaro(&word.to_ascii_lowercase(), name), name));
    match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((likeness, name)) if likeness > ALIKE && name != word => {
            bail!(words::usage::did_you_mean(word, &format!("{} {name}", shell::own_command())))
        }
        _ => Ok(()),
    }
}
