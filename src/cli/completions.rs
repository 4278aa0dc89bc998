//! `popping-solver completions`: a script that lets a shell complete our options.

use std::io::Write;

use anyhow::Result;
use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::{Outcome, console};

const EXAMPLES: &str = "\
Add one line to your shell's start-up file:
  bash         source <(popping-solver completions bash)
  zsh          source <(popping-solver completions zsh)
  fish         popping-solver completions fish | source
  PowerShell   popping-solver completions powershell | Out-String | Invoke-Expression";

/// Print a tab-completion script for a shell
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The shell to complete in
    shell: Shell,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    // clap_complete panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(
        arguments.shell,
        &mut super::Arguments::command(),
        "popping-solver",
        &mut script,
    );
    console::with_stdout(|out| Ok(out.write_all(&script)?))?;
    Ok(Outcome::Fine)
}
