//! Help and usage errors, with better words where a mistyped command was taken for FILE.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail};
use clap::error::{ContextKind, ErrorKind};
use clap::{Command, CommandFactory};

use super::{Arguments, Outcome, console};

/// The Jaro similarity above which a word is taken for a command.
const ALIKE: f64 = 0.75;

/// Prints help or a usage error. Left to itself, clap would hide a failed write.
pub fn explain(usage: &clap::Error) -> Result<Outcome> {
    let text = usage.to_string();
    if !usage.use_stderr() {
        console::with_stdout(|out| Ok(out.write_all(text.as_bytes())?))?;
        return Ok(Outcome::Fine);
    }
    if let Some(first) = std::env::args_os().nth(1) {
        refuse_mistyped_command(first.as_ref())?;
    }
    // After FILE, clap calls any further word a subcommand.
    if usage.kind() == ErrorKind::ArgumentConflict
        && let Some(word) = usage.get(ContextKind::InvalidSubcommand)
    {
        bail!("expected one FILE, found `{word}` too\nhint: to solve, run `popping-solver FILE`");
    }
    console::tell(&text);
    Ok(Outcome::Faulty)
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
            bail!("{word}: no such file or command\nhint: did you mean `popping-solver {name}`?")
        }
        _ => Ok(()),
    }
}
