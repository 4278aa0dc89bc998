//! `popping-solver [FILE...]`: the main job.

use std::io;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use popping_solver::{Format, Inputs, SolveError, Solver};

use super::{Outcome, usage};
use crate::system::console;
use crate::system::input::Input;
use crate::words::{errors, help};

#[derive(Debug, Default, Args)]
#[group(skip)]
pub struct Arguments {
    #[arg(value_name = "FILE", help = help::input_files())]
    files: Vec<PathBuf>,
    #[arg(long, value_enum, default_value_t, help = help::answer_format())]
    format: AnswerFormat,
    #[arg(long, conflicts_with = "format", help = help::short_for_json())]
    json: bool,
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
    let format = match arguments.format {
        _ if arguments.json => Format::Json,
        AnswerFormat::Swea => Format::Swea,
        AnswerFormat::Codejam => Format::CodeJam,
        AnswerFormat::Json => Format::Json,
    };
    let paths = paths_or_stdin(&arguments.files);
    usage::refuse_mistyped_command(&paths[0])?;

    let mut stdout = io::stdout();
    let solver = Solver::new().threads(arguments.threads).format(format);
    let mut inputs = Inputs::new(&solver, &mut stdout);
    let mut outcome = Outcome::Fine;
    for path in &paths {
        let name = (paths.len() > 1).then(|| path.to_string_lossy());
        let solved = solve(&mut inputs, path, name.as_deref());
        if let Err(fault) = solved.with_context(errors::cannot_write_answers)? {
            console::error(&fault);
            outcome = Outcome::Faulty;
        }
    }
    inputs.flush().with_context(errors::cannot_write_answers)?;
    Ok(outcome)
}

pub fn paths_or_stdin(files: &[PathBuf]) -> Vec<PathBuf> {
    if files.is_empty() { vec![PathBuf::from("-")] } else { files.to_vec() }
}

/// The inner error is this input's own. The outer one, a failure to write, ends them all.
pub fn solve(inputs: &mut Inputs, path: &Path, name: Option<&str>) -> io::Result<Result<()>> {
    let source = match Input::open(Some(path)) {
        Ok(source) => source,
        Err(fault) => return inputs.flush().map(|()| Err(fault)),
    };
    let result = match &source.file {
        Some(file) => inputs.solve_file(file, name),
        None => inputs.solve_typed(io::stdin(), name),
    };
    match result {
        Ok(skipped) => {
            source.note(&skipped);
            Ok(Ok(()))
        }
        Err(SolveError::Write(error)) => Err(error),
        Err(fault) => Ok(Err(usage::mistaken_source(path).unwrap_or_else(|| source.fault(&fault)))),
    }
}
