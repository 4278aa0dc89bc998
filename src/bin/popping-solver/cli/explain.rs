//! `popping-solver explain`: show why the answer is what it is.

use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use popping_solver::explain::{Click, LESSON_BOARD, MAX_DRAWN_SIDE, Map, Steps, plan};
use popping_solver::words::Words;
use popping_solver::{Board, Cell, Counter};

use super::Outcome;
use crate::solutions;
use crate::system::console::{self, shown};
use crate::system::input::Input;
use crate::system::{files, shell};
use crate::words::{errors, help, language, reports};

#[derive(Debug, Args)]
#[command(about = help::explain(), after_help = help::explain_examples())]
pub struct Arguments {
    #[arg(help = help::input_file())]
    file: Option<PathBuf>,
    #[arg(long, value_name = "K", help = help::explain_case())]
    case: Option<NonZero<u64>>,
    #[arg(long, value_enum, default_value_t, help = help::explain_format())]
    format: Style,
    #[arg(long, conflicts_with = "format", help = help::short_for_json())]
    json: bool,
    #[arg(long, value_name = "FILE", help = help::svg())]
    svg: Option<PathBuf>,
    #[arg(long, conflicts_with_all = ["svg", "format", "json"], help = help::steps())]
    steps: bool,
    #[arg(long, value_enum, value_name = "LANGUAGE", exclusive = true, help = help::solution())]
    solution: Option<SolutionLanguage>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum SolutionLanguage {
    Java,
    #[value(alias = "py")]
    Python,
    #[value(alias = "c++")]
    Cpp,
    C,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
enum Style {
    #[value(help = help::as_drawing())]
    #[default]
    Text,
    #[value(help = help::as_plan())]
    Json,
}

impl Arguments {
    fn wants_json(&self) -> bool {
        self.json || self.format == Style::Json
    }
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    if let Some(language) = arguments.solution {
        let solution = match language {
            SolutionLanguage::Java => solutions::JAVA,
            SolutionLanguage::Python => solutions::PYTHON,
            SolutionLanguage::Cpp => solutions::CPP,
            SolutionLanguage::C => solutions::C,
        };
        return print(&solutions::commented_in(language::of_output(), solution));
    } else if arguments.steps {
        return print(&lesson(arguments)?);
    }
    let source = Input::open(arguments.file.as_deref())?;
    if let Some(path) = &arguments.svg
        && path != Path::new("-")
    {
        claim_picture(path, &source)?;
    }
    let only_case = arguments.case.or(arguments.svg.as_ref().map(|_| NonZero::<u64>::MIN));
    console::with_stdout(|out| {
        let mut outcome = Outcome::Fine;
        let mut explain = |case: u64, board: Board| {
            if only_case.is_none() && case > 1 && !arguments.wants_json() {
                writeln!(out)?;
            }
            outcome = outcome.max(explain_case(out, arguments, case, &board)?);
            out.flush()?;
            anyhow::Ok(true)
        };
        match only_case {
            Some(case) => drop(explain(case.get(), source.board(case)?)?),
            None => drop(source.for_each_board(explain)?),
        }
        Ok(outcome)
    })
}

fn print(text: &str) -> Result<Outcome> {
    console::with_stdout(|out| Ok(out.write_all(text.as_bytes()).map(|()| Outcome::Fine)?))
}

fn lesson(arguments: &Arguments) -> Result<String> {
    let case = arguments.case.unwrap_or(NonZero::<u64>::MIN);
    let board = match &arguments.file {
        None if io::stdin().is_terminal() => LESSON_BOARD.parse()?,
        file => Input::open(file.as_deref())?.board(case)?,
    };
    let too_large = || errors::too_large_for_steps(board.height(), board.width());
    let steps = Steps::of(&board).with_context(too_large)?;
    let next = reports::see_solution(&format!("{} explain --solution java", shell::own_command()));
    Ok(format!("{}{next}\n", steps.words(language::of_output())))
}

/// A picture may replace only a picture, or a file that is named like one and is no input.
fn claim_picture(path: &Path, source: &Input) -> Result<()> {
    let is_input = source.file.as_ref().is_some_and(|input| files::leads_to(path, input));
    let real_path = path.canonicalize().unwrap_or_default();
    let is_named_so =
        real_path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg"));
    files::claim(path, |old| {
        if is_input {
            return Some(errors::would_replace_input(&shown(path)));
        }
        let is_picture = old.starts_with(b"<svg") || is_named_so && !files::holds_board(old);
        (!is_picture).then(|| errors::is_no_picture(&shown(path)))
    })
}

fn explain_case(
    out: &mut impl Write,
    arguments: &Arguments,
    case: u64,
    board: &Board,
) -> Result<Outcome> {
    let (rows, cols) = (board.height(), board.width());
    let (lang, too_large) = (language::of_output(), || errors::too_large_to_draw(case, rows, cols));
    if let Some(path) = &arguments.svg {
        let svg = Map::new(board).with_context(too_large)?.to_svg_in(lang);
        if path == Path::new("-") {
            out.write_all(svg.as_bytes())?;
            return Ok(Outcome::Fine);
        }
        files::replace(path, svg.as_bytes()).with_context(|| errors::cannot_write(&shown(path)))?;
    }
    if arguments.wants_json() {
        write_plan(out, case, board)?;
        return Ok(Outcome::Fine);
    }

    writeln!(out, "{}", reports::case_title(case, rows, cols))?;
    let sum = Counter::new().count(board).words(lang);
    if let Some(path) = &arguments.svg {
        writeln!(out, "{sum}\n{}", reports::drawn_in(&shown(path)))?;
    } else if rows.max(cols) > MAX_DRAWN_SIDE {
        writeln!(out, "{sum}")?;
        out.flush()?;
        console::tell(&errors::error(too_large()));
        return Ok(Outcome::Faulty);
    } else if let Some(drawing) = drawing(board, console::width().unwrap_or(usize::MAX)) {
        out.write_all(drawing.as_bytes())?;
    } else {
        writeln!(out, "{sum}\n{}", reports::too_wide(case))?;
    }
    Ok(Outcome::Fine)
}

/// The board as text, if it fits into `width` characters.
pub fn drawing(board: &Board, width: usize) -> Option<String> {
    let map = (Map::text_width(board) <= width).then(|| Map::new(board))??;
    Some(map.to_text_in(language::of_output(), console::has_colour()))
}

fn write_plan(out: &mut impl Write, case: u64, board: &Board) -> io::Result<()> {
    write!(out, r#"{{"case":{case},"clicks":{},"plan":["#, Counter::new().count(board).total())?;
    for (index, Click { cell: Cell { row, col }, opens, .. }) in plan(board).enumerate() {
        let comma = if index > 0 { "," } else { "" };
        write!(out, r#"{comma}{{"row":{row},"col":{col},"opens":{opens}}}"#)?;
    }
    writeln!(out, "]}}")
}
