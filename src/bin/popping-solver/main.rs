//! The command line. All it does here is to turn results into messages and exit codes.

// The solver alone leaves much of what the commands share unused.
#![cfg_attr(not(feature = "cli"), allow(dead_code))]

#[cfg(feature = "cli")]
mod assess;
mod cli;
#[cfg(feature = "cli")]
mod exec;
mod language;
#[cfg(feature = "cli")]
mod repair;
mod solutions;
#[cfg(feature = "cli")]
mod source;
mod system;
mod words;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use cli::{Outcome, desktop};

fn main() -> ExitCode {
    // Neither cmd nor PowerShell expands `*.in`, as other shells do.
    #[cfg(windows)]
    let mut command_line = Vec::from_iter(wild::args_os());
    #[cfg(not(windows))]
    let mut command_line = Vec::from_iter(std::env::args_os());
    #[cfg(all(unix, feature = "cli"))]
    if command_line.first().is_some_and(|name| name == exec::keeper::NAME) {
        return exec::keeper::run(&command_line[1..])
            .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    let owns_console = desktop::owns_console(&command_line);
    if owns_console {
        desktop::adapt(&mut command_line);
    }
    let code = match cli::run(command_line) {
        Ok(Outcome::Fine) => ExitCode::SUCCESS,
        Ok(Outcome::Different) => ExitCode::from(1),
        Ok(Outcome::Faulty) => ExitCode::from(2),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            system::console::error(&error);
            ExitCode::from(2)
        }
    };
    if owns_console {
        desktop::wait_for_enter();
    }
    code
}

/// Whoever read our output has seen enough, as with `| head -1`.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
