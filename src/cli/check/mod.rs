//! `popping-solver check`: compare answers, ours or a program's, with the expected ones.

mod pairs;

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use popping_solver::Counter;
use popping_solver::judge::{Answers, Program, Setting, Verdict, clean_input, compare};

use super::console::{self, shown};
use super::runner::{self, Runner};
use super::shell::quote_path;
use super::source::Source;
use super::{Outcome, verdict};
use pairs::Pair;

/// A file of answers is read whole, so there has to be an end to it.
const MAX_ANSWER_BYTES: u64 = 256 << 20;

const EXAMPLES: &str = "\
NAME.in is paired with NAME.out or NAME.ans, and input.txt or sample_input.txt with output.txt or
sample_output.txt. Folders are not searched recursively.

Examples:
  popping-solver check                                 Every pair in fixtures/, or else here
  popping-solver check input.txt --output mine.txt     Compare a saved output with our answers
  popping-solver check input.txt -- python3 sol.py     Judge your program: AC, WA, RE or TLE";

/// Compare our answers, or your program's, with the expected ones
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Input files, or folders of them [default: fixtures if it exists, else the current folder]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Compare this saved output with our answers to one input
    #[arg(long, value_name = "FILE", requires = "paths", conflicts_with = "command")]
    output: Option<PathBuf>,
    #[command(flatten)]
    program: runner::Options,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    if arguments.output.is_some() {
        let is_one_file = matches!(&arguments.paths[..], [path] if !path.is_dir());
        ensure!(is_one_file, "--output needs exactly one input file to compare with");
    }
    let pairs = pairs::find(&arguments.paths)?;
    let mut runner = Runner::new(&arguments.program);
    console::with_report(|out| {
        let mut outcomes = Vec::new();
        for pair in &pairs {
            outcomes.push(match &mut runner {
                Some(runner) => Some(check_program(out, runner, &arguments.program, pair)?),
                None => check_files(out, arguments, pair)?,
            });
            out.flush()?;
        }
        sum_up(out, &outcomes)
    })
}

/// Compares a file of answers with ours. `None` means that the input was skipped.
fn check_files(
    out: &mut impl Write,
    arguments: &Arguments,
    pair: &Pair,
) -> Result<Option<Outcome>> {
    let name = shown(&pair.input);
    let Some(answers) = arguments.output.as_ref().or(pair.expected.as_ref()) else {
        writeln!(out, "skipped  {name}: no file of expected answers")?;
        return Ok(None);
    };
    let compared = solve(&pair.input).and_then(|ours| {
        if arguments.output.is_some() {
            return Ok((
                compare(&ours, &read_whole(answers)?, arguments.program.format()),
                ours.len(),
            ));
        }
        let wrong = read_expected(answers)?.differences(&ours);
        Ok((
            if wrong.is_empty() { Verdict::Accepted } else { Verdict::WrongAnswer(wrong) },
            ours.len(),
        ))
    });
    let (verdict, cases) = match compared {
        Ok(compared) => compared,
        Err(error) => return unreadable(out, pair, &error).map(Some),
    };
    let word = if verdict == Verdict::Accepted { "ok" } else { "differs" };
    writeln!(out, "{word:8} {name}: {}", verdict::summary(&verdict, cases))?;
    conclude(out, &verdict).map(Some)
}

fn check_program(
    out: &mut impl Write,
    runner: &mut Runner,
    options: &runner::Options,
    pair: &Pair,
) -> Result<Outcome> {
    let read = Source::open(Some(&pair.input)).and_then(|source| source.judge_boards()).and_then(
        |boards| {
            let mut counter = Counter::new();
            let expected = match &pair.expected {
                Some(path) => read_expected(path)?,
                None => boards.iter().map(|board| counter.count(board).total()).collect(),
            };
            Ok((boards, expected))
        },
    );
    let (boards, expected) = match read {
        Ok(read) => read,
        Err(error) => return unreadable(out, pair, &error),
    };
    let run = runner.run(clean_input(&boards).as_bytes(), options.timeout(), Setting::Usual)?;
    let verdict = Verdict::of(&run, &expected, options.format().unwrap_or_default());
    let (name, time) = (shown(&pair.input), verdict::seconds(run.time));
    writeln!(
        out,
        "{:8} {name} ({time}): {}",
        verdict::code(&verdict),
        verdict::summary(&verdict, boards.len())
    )?;
    let outcome = conclude(out, &verdict)?;
    if let Some(case) =
        verdict::first_wrong_case(&verdict).filter(|&case| case <= boards.len() as u64)
    {
        writeln!(
            out,
            "    see why: popping-solver explain {} --case {case}",
            quote_path(&pair.input)
        )?;
    }
    Ok(outcome)
}

fn conclude(out: &mut impl Write, verdict: &Verdict) -> Result<Outcome> {
    verdict::details(out, verdict)?;
    Ok(if *verdict == Verdict::Accepted { Outcome::Fine } else { Outcome::Different })
}

/// One bad file does not keep the others from being checked.
fn unreadable(out: &mut impl Write, pair: &Pair, error: &anyhow::Error) -> Result<Outcome> {
    writeln!(out, "error    {}", shown(&pair.input))?;
    out.flush()?;
    console::error(error);
    Ok(Outcome::Faulty)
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
