//! The arguments, and one module for each subcommand.

mod check;
mod completions;
pub mod console;
mod explain;
mod generate;
mod interrupt;
mod play;
mod runner;
mod shell;
mod solve;
mod source;
mod stress;
mod usage;
mod verdict;

use std::hash::{BuildHasher, RandomState};

use anyhow::Result;
use clap::{Parser, Subcommand};

/// How a command ended, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Fine,
    /// A comparison found a difference.
    Different,
    /// Bad input or bad usage, which has been reported.
    Faulty,
}

const EXAMPLES: &str = "\
Examples:
  popping-solver < input.txt                Solve (bash, cmd)
  popping-solver input.txt                  Solve (any shell, PowerShell too)
  popping-solver --format json input.txt    Show openings and isolated cells too
  popping-solver check input.txt            Compare with output.txt
  popping-solver stress -- java Solution    Find a small board that your program gets wrong

Exit codes: 0 fine, 1 a comparison found a difference, 2 bad input, bad usage or I/O failure.";

/// Print the fewest clicks that open every safe cell of each Minesweeper board (SWEA 1868).
///
/// The input is T, then for each case N and N rows of N cells: `*` a mine, `.` a safe cell.
#[derive(Debug, Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Arguments {
    #[command(flatten)]
    solve: solve::Arguments,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
enum Command {
    Check(check::Arguments),
    Stress(stress::Arguments),
    Explain(explain::Arguments),
    Gen(generate::Arguments),
    Play(play::Arguments),
    Completions(completions::Arguments),
}

pub fn run() -> Result<Outcome> {
    // The usual call has no arguments, and is over so soon that setting up the parser would show.
    if std::env::args_os().len() == 1 {
        return solve::run(&solve::Arguments::default());
    }
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => return usage::explain(&error),
    };
    match arguments.command {
        None => solve::run(&arguments.solve).or_else(|error| {
            if let Some(file) = &arguments.solve.file {
                usage::refuse_mistyped_command(file)?;
            }
            Err(error)
        }),
        Some(Command::Check(arguments)) => check::run(&arguments),
        Some(Command::Stress(arguments)) => stress::run(&arguments),
        Some(Command::Explain(arguments)) => explain::run(&arguments),
        Some(Command::Gen(arguments)) => generate::run(&arguments),
        Some(Command::Play(arguments)) => play::run(&arguments),
        Some(Command::Completions(arguments)) => completions::run(&arguments),
    }
}

/// A seed for a user who gave none: unpredictable, and short enough to retype.
fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
