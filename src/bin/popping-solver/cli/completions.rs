//! `popping-solver completions`: a script that lets a shell complete our options.

use std::io::Write;

use anyhow::Result;
use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::Outcome;
use crate::system::console;
use crate::words::{help, language};

const LINES: &str = "
  bash         source <(popping-solver completions bash)
  zsh          autoload -Uz compinit && compinit; source <(popping-solver completions zsh)
  fish         popping-solver completions fish | source
  PowerShell   popping-solver completions powershell | Out-String | Invoke-Expression";

const NAME: &str = "popping-solver";
/// clap_complete spells a hyphen in two ways in one bash script (clap#6421), so it gets none.
const NAME_FOR_BASH: &str = "popping_solver";

#[derive(Debug, Args)]
#[command(about = help::completions(), after_help = help::completions_examples() + LINES)]
pub struct Arguments {
    #[arg(help = help::shell())]
    shell: Shell,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    // PowerShell reads a program's output in the system's code page, where only ASCII is safe.
    if arguments.shell == Shell::PowerShell {
        language::keep_output_english();
    }
    // clap_complete panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    let name = if arguments.shell == Shell::Bash { NAME_FOR_BASH } else { NAME };
    clap_complete::generate(arguments.shell, &mut super::Arguments::command(), name, &mut script);
    // In bash, the name ends the lines that attach the completion to the program.
    let script =
        String::from_utf8_lossy(&script).replace(&format!(" {name}\n"), &format!(" {NAME}\n"));
    console::with_stdout(|out| Ok(out.write_all(script.as_bytes())?))?;
    Ok(Outcome::Fine)
}
