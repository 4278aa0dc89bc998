//! Help and usage errors, with better words where a mistyped command was taken for FILE.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use clap::error::ContextKind;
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
    console::tell(&words::usage::of_error(usage, language::of_errors()));
    if asks_for_json_format(usage) {
        console::tell(&words::usage::use_json());
    }
    Ok(Outcome::Faulty)
}

/// Under `check` and `stress`, `--format` is that of the judged program.
fn asks_for_json_format(usage: &clap::Error) -> bool {
    let part = |kind| usage.get(kind).map(ToString::to_string).unwrap_or_default();
    part(ContextKind::InvalidArg).starts_with("--format")
        && part(ContextKind::InvalidValue).eq_ignore_ascii_case("json")
}

/// A better message, if what could not be solved is a source file.
pub fn mistaken_source(path: &Path) -> Option<anyhow::Error> {
    let is_source = Language::of(path).is_some() && path.is_file();
    is_source.then(|| {
        let command = format!("{} stress {}", shell::own_command(), shell::quote_path(path));
        anyhow!(errors::is_program(&console::shown(path), &command))
    })
}

/// Fails if `word` names no file, and is nearly a command.
pub fn refuse_mistyped_command(word: &Path) -> Result<()> {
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
