//! `popping-solver check`: compare answers, ours or a program's, with the expected ones.

mod pairs;
mod program;
mod saved;

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::Args;

use super::languages::Language;
use super::report::Report;
use super::{Outcome, runner};
use crate::system::console::{self, shown};
use crate::system::names;
use crate::words::{errors, help, reports};
use pairs::Pair;

#[derive(Debug, Args)]
#[command(about = help::check(), after_help = help::check_examples())]
pub struct Arguments {
    #[arg(value_name = "PATH", help = help::paths())]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", requires = "paths", conflicts_with = "command", help = help::saved_output())]
    output: Option<PathBuf>,
    #[arg(long, help = help::recursive())]
    recursive: bool,
    #[command(flatten)]
    program: runner::Options,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let is_source = |path: &PathBuf| Language::of(path).is_some() && !path.is_dir();
    let (sources, mut paths): (Vec<_>, Vec<_>) =
        arguments.paths.iter().cloned().partition(is_source);
    ensure!(
        sources.len() + usize::from(arguments.output.is_some()) <= 1,
        errors::one_program_only()
    );
    let target = arguments.program.target(sources.first().map(PathBuf::as_path))?;

    let mut output = arguments.output.clone();
    let named_answers = match &paths[..] {
        [input, answers] if output.is_none() && !input.is_dir() && pairs::is_output(answers) => {
            paths.pop()
        }
        _ => None,
    };
    ensure!(
        output.is_none() || matches!(&paths[..], [path] if !path.is_dir()),
        errors::output_needs_one_input()
    );
    let mut pairs = pairs::find(&paths, arguments.recursive)?;
    if let (Some(answers), [pair]) = (named_answers, &mut pairs[..]) {
        // With nothing else to judge, answers under any other name are the user's own.
        let is_expected =
            target.is_some() || names::partner(&pair.input).as_ref() == Some(&answers);
        *(if is_expected { &mut pair.expected } else { &mut output }) = Some(answers);
    }

    let Some(target) = target else {
        return console::with_report(|out| {
            let mut report = Report::new(out, arguments.program.json);
            let check = |pair| {
                saved::check(&mut report, pair, output.as_deref(), arguments.program.format())
            };
            let outcomes = pairs.iter().map(check).collect::<Result<Vec<_>>>()?;
            sum_up(&mut report, &outcomes)
        });
    };
    program::check_all(&target, &arguments.program, &pairs)
}

/// One bad file does not keep the others from being checked.
fn unreadable(report: &mut Report, pair: &Pair, error: &anyhow::Error) -> Result<Outcome> {
    report.line(&format!("error    {}", shown(&pair.input)))?;
    report.flush()?;
    console::error(error);
    Ok(Outcome::Faulty)
}

/// `None` stands for an input that was skipped.
fn sum_up(report: &mut Report, outcomes: &[Option<Outcome>]) -> Result<Outcome> {
    let Some(&worst) = outcomes.iter().flatten().max() else { bail!(errors::nothing_to_compare()) };
    let count = |outcome| outcomes.iter().filter(|&&other| other == outcome).count();
    let mut line = reports::tally(count(Some(Outcome::Fine)), count(Some(Outcome::Different)));
    line.extend(
        Some(count(Some(Outcome::Faulty))).filter(|&count| count > 0).map(reports::unreadable),
    );
    line.extend(Some(count(None)).filter(|&count| count > 0).map(reports::skipped));
    report.line(&line)?;
    Ok(worst)
}
