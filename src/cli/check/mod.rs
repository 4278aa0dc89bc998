//! `popping-solver check`: compare answers with files of expected answers.

mod pairs;
mod report;

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use popping_solver::Counter;
use popping_solver::judge::{Answers, Comparison, compare};
use popping_solver::text::counted;

use super::Outcome;
use super::console::{self, shown};
use super::source::Source;
use pairs::Pair;

/// A file of answers is read whole, so there has to be an end to it.
const MAX_ANSWER_BYTES: u64 = 256 << 20;

const EXAMPLES: &str = "\
NAME.in is paired with NAME.out or NAME.ans, and input.txt or sample_input.txt with output.txt or
sample_output.txt. Folders are not searched recursively.

Examples:
  popping-solver check                                 Every pair in fixtures/, or else here
  popping-solver check input.txt --output mine.txt     Compare a saved output with our answers";

/// Compare answers with expected outputs
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Input files, or folders of them [default: fixtures if it exists, else the current folder]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Compare this saved output with our answers to one input
    #[arg(long, value_name = "FILE", requires = "paths")]
    output: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    if arguments.output.is_some() {
        let is_one_file = matches!(&arguments.paths[..], [path] if !path.is_dir());
        ensure!(is_one_file, "--output needs exactly one input file to compare with");
    }
    let pairs = pairs::find(&arguments.paths)?;
    console::with_report(|out| {
        let mut outcomes = Vec::new();
        for pair in &pairs {
            let outcome = check_one(out, arguments, pair).or_else(|error| {
                writeln!(out, "error    {}", shown(&pair.input))?;
                out.flush()?;
                console::error(&error);
                anyhow::Ok(Some(Outcome::Faulty))
            });
            outcomes.push(outcome?);
            out.flush()?;
        }
        sum_up(out, &outcomes)
    })
}

/// Reports on one input. `None` means that it was skipped.
fn check_one(out: &mut impl Write, arguments: &Arguments, pair: &Pair) -> Result<Option<Outcome>> {
    let name = shown(&pair.input);
    let (comparison, cases) = match (&arguments.output, &pair.expected) {
        (Some(output), _) => {
            let ours = solve(&pair.input)?;
            (compare(&ours, &read_whole(output)?, None), ours.len())
        }
        (None, Some(expected)) => {
            let (ours, expected) = (solve(&pair.input)?, read_expected(expected)?);
            let differences = expected.differences(&ours);
            let same = differences.is_empty();
            (
                if same { Comparison::Same } else { Comparison::Different(differences) },
                ours.len().max(expected.len()),
            )
        }
        (None, None) => {
            writeln!(out, "skipped  {name}: no file of expected answers")?;
            return Ok(None);
        }
    };
    let cases = counted(cases, "case");
    match &comparison {
        Comparison::Same => writeln!(out, "ok       {name}: {cases}")?,
        Comparison::WrongFormat(fault) => {
            writeln!(out, "differs  {name}: the numbers are right, but the format is not")?;
            report::format_fault(out, fault)?;
        }
        Comparison::Different(differences) => {
            writeln!(out, "differs  {name}: {} of {cases}", differences.len())?;
            report::differences(out, differences)?;
        }
    }
    Ok(Some(if comparison == Comparison::Same { Outcome::Fine } else { Outcome::Different }))
}

fn sum_up(out: &mut impl Write, outcomes: &[Option<Outcome>]) -> Result<Outcome> {
    let Some(&worst) = outcomes.iter().flatten().max() else {
        bail!(
            "found nothing to compare\nhint: name the files NAME.in and NAME.out, or input.txt and \
             output.txt; or use `check INPUT --output FILE`"
        );
    };
    let count = |outcome| outcomes.iter().filter(|&&other| other == outcome).count();
    write!(
        out,
        "{} passed, {} failed",
        count(Some(Outcome::Fine)),
        count(Some(Outcome::Different))
    )?;
    for (outcome, word) in [(Some(Outcome::Faulty), "unreadable"), (None, "skipped")] {
        if count(outcome) > 0 {
            write!(out, ", {} {word}", count(outcome))?;
        }
    }
    writeln!(out)?;
    Ok(worst)
}

fn solve(input: &Path) -> Result<Answers> {
    let (mut counter, mut clicks) = (Counter::new(), Vec::new());
    let cases = Source::open(Some(input))?.for_each_board(|_, board| {
        clicks.push(counter.count(&board).total());
        Ok(true)
    })?;
    ensure!(cases > 0, "{}: T is 0, so there is nothing to compare", shown(input));
    Ok(clicks.into_iter().collect())
}

fn read_expected(path: &Path) -> Result<Answers> {
    Answers::parse(&read_whole(path)?).with_context(|| shown(path))
}

fn read_whole(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_ANSWER_BYTES + 1).read_to_end(&mut bytes))
        .with_context(|| format!("{}: cannot read", shown(path)))?;
    ensure!(
        bytes.len() as u64 <= MAX_ANSWER_BYTES,
        "{}: over 256 MiB, too large for answers",
        shown(path)
    );
    Ok(bytes)
}
