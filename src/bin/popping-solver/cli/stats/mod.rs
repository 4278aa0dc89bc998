//! `popping-solver stats`: sum up the clicks of many boards, which are read or made.

mod render;

use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use popping_solver::stats::Tally;
use popping_solver::{Inputs, Solver, input_text};

use super::boards::{BOARD_OPTIONS, BoardOptions};
use super::{Outcome, solve};
use crate::system::bar::Bar;
use crate::system::console::{self, shown};
use crate::system::input::is_standard_input;
use crate::system::{board_file, files, interrupt};
use crate::words::{errors, help};
use render::Figures;

#[derive(Debug, Args)]
#[command(about = help::stats(), after_help = help::stats_examples())]
pub struct Arguments {
    #[arg(value_name = "FILE", conflicts_with_all = BOARD_OPTIONS, help = help::stats_files())]
    files: Vec<PathBuf>,
    #[command(flatten)]
    boards: BoardOptions,
    #[arg(long, value_enum, default_value_t, help = help::stats_format())]
    format: Style,
    #[arg(long, conflicts_with = "format", help = help::short_for_json())]
    json: bool,
    #[arg(long, value_name = "FILE", help = help::save_extremes())]
    save: Option<PathBuf>,
    #[arg(long, value_name = "N", help = help::threads())]
    threads: Option<NonZero<usize>>,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum Style {
    #[value(help = help::as_figures())]
    #[default]
    Text,
    #[value(help = help::as_object())]
    Json,
    #[value(help = help::as_counts())]
    Csv,
}

/// All that the report needs. It is made once: when the boards end, or at Ctrl-C.
struct Reporter {
    tally: Arc<Mutex<Tally>>,
    paths: Vec<PathBuf>,
    seed: Option<u64>,
    style: Style,
    save: Option<PathBuf>,
    bar: Bar,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let order = arguments.boards.is_any_given().then(|| arguments.boards.order()).transpose()?;
    let paths = if order.is_some() { Vec::new() } else { solve::paths_or_stdin(&arguments.files) };
    if let Some(path) = &arguments.save {
        claim(path, &paths)?;
    }

    let tally = Arc::new(Mutex::new(Tally::default()));
    let reporter = Arc::new(Mutex::new(Some(Reporter {
        tally: tally.clone(),
        paths: paths.clone(),
        seed: order.as_ref().map(|order| order.seed),
        style: if arguments.json { Style::Json } else { arguments.format },
        save: arguments.save.clone(),
        bar: progress_bar(tally.clone(), &paths),
    })));
    let for_interrupt = reporter.clone();
    interrupt::install(move || {
        if let Some(Err(error)) = lock(&for_interrupt).take().map(Reporter::interrupt) {
            console::error(&error);
        }
    });

    let solver = Solver::new().threads(arguments.threads);
    let mut inputs = Inputs::tallied(&solver, &tally, arguments.save.is_some());
    if let Some(order) = &order {
        inputs.solve_made(&order.generator, order.cases);
    }
    let mut outcome = Outcome::Fine;
    for (index, path) in paths.iter().enumerate() {
        lock(&tally).begin_input(index);
        let solved = solve::solve(&mut inputs, path, None)?;
        // Ctrl-C also ends whatever writes to our pipe, and that is no fault of the input.
        drop(interrupt::hold());
        if let Err(fault) = solved {
            console::error(&fault);
            outcome = Outcome::Faulty;
        }
    }
    let _hold = interrupt::hold();
    let reporter = lock(&reporter).take();
    reporter.map_or(Ok(()), |reporter| reporter.finish(outcome))?;
    Ok(outcome)
}

/// The file may replace only an earlier one of `stats`, and never an input.
fn claim(path: &Path, inputs: &[PathBuf]) -> Result<()> {
    let is_input = |input: &PathBuf| match is_standard_input(input) {
        true => files::is_standard_input(path),
        false => same_file::is_same_file(path, input).unwrap_or(false),
    };
    anyhow::ensure!(!inputs.iter().any(is_input), errors::would_replace_input(&shown(path)));
    board_file::claim(path, 2, errors::is_no_saved_extremes)
}

fn progress_bar(tally: Arc<Mutex<Tally>>, paths: &[PathBuf]) -> Bar {
    if paths.iter().any(|path| is_standard_input(path)) && io::IsTerminal::is_terminal(&io::stdin())
    {
        return Bar::hidden();
    }
    let inputs = paths.len().max(1) as f64;
    Bar::start(move |elapsed| {
        let tally = lock(&tally);
        let of_input = tally.input.counted as f64 / tally.input.cases.max(1) as f64;
        let share = (tally.input.index as f64 + of_input.min(1.0)) / inputs;
        (share, errors::boards_so_far(tally.boards()) + &time_left(elapsed, share))
    })
}

fn time_left(elapsed: Duration, share: f64) -> String {
    match (elapsed.as_secs_f64() * (1.0 - share) / share) as u64 {
        _ if share <= 0.0 => String::new(),
        seconds @ ..120 => errors::seconds_left(seconds + 1),
        seconds => errors::minutes_left(seconds / 60),
    }
}

impl Reporter {
    fn finish(self, outcome: Outcome) -> Result<()> {
        let is_complete = outcome == Outcome::Fine;
        let tally = std::mem::take(&mut *lock(&self.tally));
        if !is_complete && tally.boards() == 0 {
            return Ok(());
        }
        self.report(&tally, (!is_complete).then(errors::figures_without_faulty))
    }

    fn interrupt(self) -> Result<()> {
        let tally = lock(&self.tally).clone();
        self.report(&tally, Some(errors::figures_so_far(tally.boards())))
    }

    /// `shortfall` says why these are not all the boards.
    fn report(self, tally: &Tally, shortfall: Option<String>) -> Result<()> {
        drop(self.bar);
        let is_complete = shortfall.is_none();
        let figures = Figures { tally, paths: &self.paths, seed: self.seed, is_complete };
        let text = match self.style {
            Style::Text => figures.text(),
            Style::Json => figures.json(),
            Style::Csv => figures.csv(),
        };
        // The boards may be the work of hours, so they are saved even if nobody reads our output.
        let printed = console::with_report(|out| Ok(out.write_all(text.as_bytes())?));
        shortfall.inspect(|shortfall| console::tell(&errors::note(shortfall)));
        if let Some(path) = &self.save {
            save(path, tally)?;
        }
        printed
    }
}

fn save(path: &Path, tally: &Tally) -> Result<()> {
    let extremes = tally.fewest.iter().chain(&tally.most);
    let boards = Vec::from_iter(extremes.filter_map(|extreme| extreme.board.clone()));
    if boards.is_empty() {
        console::tell(&errors::note(errors::no_boards_to_save()));
        return Ok(());
    }
    files::replace(path, input_text(&boards).as_bytes())
        .with_context(|| errors::cannot_save(&shown(path)))?;
    console::tell(&errors::extremes_saved(&shown(path)));
    Ok(())
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
