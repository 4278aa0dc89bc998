//! `popping-solver [FILE]`: the main job.

use std::io;
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use popping_solver::{Format, SolveError, Solver};

use super::Outcome;
use super::source::Source;

#[derive(Debug, Default, Args)]
#[group(skip)]
pub struct Arguments {
    /// The input; standard input if there is none or it is `-`
    pub file: Option<PathBuf>,
    /// How to write the answers
    #[arg(long, value_enum, default_value_t)]
    format: AnswerFormat,
    /// The most threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum AnswerFormat {
    /// `#1 4`
    #[default]
    Swea,
    /// `Case #1: 4`
    Codejam,
    /// One object a line: case, rows, cols, mines, openings, isolated, clicks
    Json,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let source = Source::open(arguments.file.as_deref())?;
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
        Err(SolveError::Write(error)) => return Err(error).context("cannot write the answers"),
        Err(error) => return Err(error).context(source.name),
    }
    Ok(Outcome::Fine)
}
