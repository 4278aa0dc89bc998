//! `popping-solver [FILE]`: the main job.

use std::io;
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use popping_solver::{Format, SolveError, Solver};

use super::Outcome;
use crate::system::input::Input;
use crate::words::{errors, help};

#[derive(Debug, Default, Args)]
#[group(skip)]
pub struct Arguments {
    #[arg(help = help::input_file())]
    pub file: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t, help = help::answer_format())]
    format: AnswerFormat,
    #[arg(long, value_name = "N", help = help::threads())]
    threads: Option<NonZero<usize>>,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum AnswerFormat {
    /// `#1 4`
    #[default]
    Swea,
    /// `Case #1: 4`
    Codejam,
    #[value(help = help::json_answers())]
    Json,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let source = Input::open(arguments.file.as_deref())?;
    let solver = Solver::new().threads(arguments.threads).format(match arguments.format {
        AnswerFormat::Swea => Format::Swea,
        AnswerFormat::Codejam => Format::CodeJam,
        AnswerFormat::Json => Format::Json,
    });
    let result = match &source.file {
        Some(file) => solver.solve_file(file, io::stdout()),
        None => solver.stop_after_last_case(true).solve(io::stdin(), io::stdout()),
    };
    match result {
        Ok(skipped) => source.note(&skipped),
        Err(SolveError::Write(error)) => return Err(error).context(errors::cannot_write_answers()),
        Err(error) => return Err(source.fault(&error)),
    }
    Ok(Outcome::Fine)
}
