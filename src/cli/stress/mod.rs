//! `popping-solver stress`: find a small input on which a program fails, and say why.

mod report;
mod save;

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressState, ProgressStyle};
use popping_solver::judge::{Failure, Search, Stress, Verdict};

use super::console::{self, shown};
use super::runner::{self, Runner, parse_seconds};
use super::shell::quote_path;
use super::source::Source;
use super::{Outcome, fresh_seed, verdict};

const EXAMPLES: &str = "\
Examples:
  popping-solver stress -- python3 solution.py
  popping-solver stress -- java Solution
  popping-solver stress --from input.txt -- ./solution

Exit codes: 0 no failure found, 1 a failure found, 2 bad usage or CMD cannot be started.";

/// Find the smallest board on which your program fails, and name the mistake
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES, mut_arg("command", |command| command.required(true)))]
pub struct Arguments {
    /// The side of the largest boards
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = clap::value_parser!(u16).range(1..=2000))]
    max_size: u16,
    /// How long to search for a failure
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    time: Duration,
    /// How long to shrink a failure
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = parse_seconds)]
    shrink_time: Duration,
    /// The same seed gives the same boards [default: a new one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Start from an input that is known to fail
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// The folder for failure.in and failure.out [default: the current one]
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[command(flatten)]
    program: runner::Options,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let options = &arguments.program;
    let runner = Runner::new(options).context("give your program after `--`")?;
    if let Some(folder) = &arguments.save {
        ensure!(
            folder.is_dir() || !folder.exists(),
            "{}: --save needs a folder, and this is a file",
            shown(folder)
        );
    }
    let seed = arguments.seed.unwrap_or_else(fresh_seed);
    let mut stress =
        Stress::new(runner, options.format().unwrap_or_default(), options.timeout(), seed);
    console::with_report(|out| {
        writeln!(out, "seed: {seed}")?;
        match find(out, &mut stress, arguments)? {
            Search::Passed(passed) => {
                report::passed(out, &passed, arguments.max_size.into())?;
                Ok(Outcome::Fine)
            }
            Search::Failed(failure) => {
                investigate(out, &mut stress, failure, arguments).map(|()| Outcome::Different)
            }
        }
    })
}

fn find(
    out: &mut impl Write,
    stress: &mut Stress<Runner>,
    arguments: &Arguments,
) -> Result<Search> {
    out.flush()?;
    if let Some(path) = &arguments.from {
        if let Some(failure) = stress.try_boards(&Source::open(Some(path))?.judge_boards()?)? {
            return Ok(Search::Failed(failure));
        }
        writeln!(out, "The program passes {}, so other boards are searched.", shown(path))?;
        out.flush()?;
    }
    let bar = progress_bar(arguments.time, "searching");
    let progress = |stage: &str, boards| bar.set_message(format!("{stage}, {boards} tried"));
    Ok(stress.search(arguments.max_size.into(), arguments.time, progress)?)
}

fn investigate(
    out: &mut impl Write,
    stress: &mut Stress<Runner>,
    found: Failure,
    arguments: &Arguments,
) -> Result<()> {
    writeln!(
        out,
        "Found a failure ({}) in {}.",
        verdict::code(&found.verdict),
        report::size(&found.boards)
    )?;
    out.flush()?;

    let bar = progress_bar(arguments.shrink_time, "shrinking");
    let progress = |smaller: &Failure| bar.set_message(report::size(&smaller.boards));
    let finding = stress.reduce(found, arguments.shrink_time, progress)?;
    let failure = &finding.failure;
    bar.set_prefix("diagnosing");
    let mistake = if finding.is_steady() { stress.diagnose(failure)? } else { None };
    drop(bar);

    let format = arguments.program.format().unwrap_or_default();
    writeln!(out, "The smallest found: {}.", report::size(&failure.boards))?;
    report::failure(out, failure, format)?;
    if !finding.is_steady() {
        report::unsteady(out, finding.failed, finding.runs)?;
    } else if mistake.is_some() || !matches!(failure.verdict, Verdict::WrongFormat(_)) {
        report::mistake(out, mistake)?;
    }

    let folder = arguments.save.clone().unwrap_or_default();
    let input = save::save(&folder, failure, format)
        .with_context(|| format!("{}: cannot save", shown(&folder.join("failure.in"))))?;
    writeln!(
        out,
        "\nSaved {} and {}. To repeat it:",
        shown(&input),
        shown(&input.with_extension("out"))
    )?;
    Ok(writeln!(
        out,
        "  popping-solver check {} {}",
        quote_path(&input),
        arguments.program.to_words()
    )?)
}

/// A bar that fills with the clock. It shows only on a terminal, and goes when it is dropped.
fn progress_bar(time: Duration, step: &'static str) -> ProgressBar {
    const WIDTH: usize = 24;
    let clock = move |state: &ProgressState, out: &mut dyn std::fmt::Write| {
        let filled = (state.elapsed().div_duration_f64(time).min(1.0) * WIDTH as f64) as usize;
        let _ =
            write!(out, "[{:WIDTH$}] {:.0} s", "#".repeat(filled), state.elapsed().as_secs_f64());
    };
    let style = ProgressStyle::with_template("{prefix} {clock} {msg}")
        .unwrap_or_else(|_| ProgressStyle::default_spinner());
    let bar = ProgressBar::no_length().with_style(style.with_key("clock", clock)).with_prefix(step);
    bar.enable_steady_tick(Duration::from_millis(200));
    bar.with_finish(ProgressFinish::AndClear)
}
