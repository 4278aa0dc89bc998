//! The arguments, and one module for each subcommand.

mod boards;
#[cfg(feature = "cli")]
mod check;
#[cfg(feature = "cli")]
mod class;
#[cfg(feature = "cli")]
mod completions;
pub mod desktop;
mod explain;
mod generate;
#[cfg(not(feature = "cli"))]
mod left_out;
#[cfg(feature = "cli")]
mod options;
#[cfg(feature = "cli")]
mod play;
#[cfg(feature = "cli")]
mod render;
mod solve;
mod stats;
#[cfg(feature = "cli")]
mod stress;
mod usage;

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};

use anyhow::Result;
use clap::{Parser, Subcommand};
use popping_solver::judge::Assessment;

use crate::words::{help, language};
#[cfg(not(feature = "cli"))]
use {left_out as check, left_out as completions, left_out as play, left_out as stress};

/// How a command ended, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Fine,
    /// A comparison found a difference.
    Different,
    /// Bad input or bad usage, which has been reported.
    Faulty,
}

impl Outcome {
    fn of(assessment: &Assessment) -> Self {
        if assessment.is_accepted() { Self::Fine } else { Self::Different }
    }
}

#[derive(Debug, Parser)]
#[command(version, args_conflicts_with_subcommands = true, about = help::about(), after_help = help::examples())]
struct Arguments {
    #[command(flatten)]
    solve: solve::Arguments,
    // A valid one never gets here: see `language::take_option`.
    #[arg(long, global = true, value_parser = ["ko", "en"], display_order = 100, help = help::lang())]
    lang: Option<String>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
enum Command {
    Check(check::Arguments),
    Stress(stress::Arguments),
    Explain(explain::Arguments),
    Gen(generate::Arguments),
    Stats(stats::Arguments),
    Play(play::Arguments),
    Completions(completions::Arguments),
}

pub fn run(mut command_line: Vec<OsString>) -> Result<Outcome> {
    language::take_option(&mut command_line);
    // The usual call has no arguments, and is over so soon that setting up the parser would show.
    if command_line.len() <= 1 {
        return solve::run(&solve::Arguments::default());
    }
    let arguments = match Arguments::try_parse_from(&command_line) {
        Ok(arguments) => arguments,
        Err(error) => return usage::explain(&error, command_line[1].as_ref()),
    };
    #[cfg(all(unix, feature = "cli"))]
    if matches!(arguments.command, Some(Command::Check(_) | Command::Stress(_))) {
        crate::system::suspension::listen(crate::exec::pause_during);
    }
    match arguments.command {
        None => solve::run(&arguments.solve),
        Some(Command::Check(arguments)) => check::run(&arguments),
        Some(Command::Stress(arguments)) => stress::run(&arguments),
        Some(Command::Explain(arguments)) => explain::run(&arguments),
        Some(Command::Gen(arguments)) => generate::run(&arguments),
        Some(Command::Stats(arguments)) => stats::run(&arguments),
        Some(Command::Play(arguments)) => play::run(&arguments),
        Some(Command::Completions(arguments)) => completions::run(&arguments),
    }
}

/// A seed for a user who gave none: unpredictable, and short enough to retype.
fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
