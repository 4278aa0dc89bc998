//! `popping-solver explain`: show why the answer is what it is.

use std::fs;
use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use popping_solver::explain::{Click, MAX_DRAWN_SIDE, Map, plan};
use popping_solver::{Board, Cell, Counter};

use super::Outcome;
use super::console::{self, shown};
use super::source::Source;

const EXAMPLES: &str = "\
Boards of up to 1000x1000 are drawn; --format json has no such limit.

Examples:
  popping-solver explain input.txt --case 3
  popping-solver explain input.txt --case 3 --svg case3.svg";

/// Draw the openings and isolated cells that make up an answer
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The input; standard input if there is none or it is `-`
    file: Option<PathBuf>,
    /// Explain this case alone, counted from 1
    #[arg(long, value_name = "K")]
    case: Option<NonZero<u64>>,
    /// How to explain
    #[arg(long, value_enum, default_value_t)]
    format: Style,
    /// Write a picture of one case to this file (the first, unless --case is given)
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
enum Style {
    /// A drawing with a legend and the sum
    #[default]
    Text,
    /// One object a case: case, clicks, and the plan of clicks to make
    Json,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let source = Source::open(arguments.file.as_deref())?;
    let only_case = arguments.case.or(arguments.svg.as_ref().map(|_| NonZero::<u64>::MIN));
    console::with_stdout(|out| {
        let mut outcome = Outcome::Fine;
        let mut explain = |case: u64, board: Board| {
            if only_case.is_none() && case > 1 && arguments.format == Style::Text {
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

fn explain_case(
    out: &mut impl Write,
    arguments: &Arguments,
    case: u64,
    board: &Board,
) -> Result<Outcome> {
    let (rows, cols) = (board.height(), board.width());
    let too_large = || {
        format!(
            "case {case} is {rows}x{cols}, and the limit for drawing is {MAX_DRAWN_SIDE}x{MAX_DRAWN_SIDE}"
        )
    };
    if let Some(path) = &arguments.svg {
        let svg = Map::new(board).with_context(too_large)?.to_svg();
        if path == Path::new("-") {
            out.write_all(svg.as_bytes())?;
            return Ok(Outcome::Fine);
        }
        fs::write(path, svg).with_context(|| format!("{}: cannot write", shown(path)))?;
    }
    if arguments.format == Style::Json {
        write_plan(out, case, board)?;
        return Ok(Outcome::Fine);
    }

    writeln!(out, "Case {case} ({rows}x{cols})")?;
    let sum = Counter::new().count(board);
    if let Some(path) = &arguments.svg {
        writeln!(out, "{sum}\nDrawn in {}", shown(path))?;
    } else if rows.max(cols) > MAX_DRAWN_SIDE {
        writeln!(out, "{sum}")?;
        out.flush()?;
        console::tell(&format!(
            "error: {}\nhint: --format json lists the clicks of any board",
            too_large()
        ));
        return Ok(Outcome::Faulty);
    } else if !draw(out, board, console::width().unwrap_or(usize::MAX))? {
        writeln!(
            out,
            "{sum}\nToo wide for this terminal. For a picture, add: --case {case} --svg board.svg"
        )?;
    }
    Ok(Outcome::Fine)
}

/// Draws the board if it fits into `width` characters, and says whether it did.
pub fn draw(out: &mut impl Write, board: &Board, width: usize) -> io::Result<bool> {
    let Some(map) = (Map::text_width(board) <= width).then(|| Map::new(board)).flatten() else {
        return Ok(false);
    };
    out.write_all(map.to_text(console::has_colour()).as_bytes())?;
    Ok(true)
}

fn write_plan(out: &mut impl Write, case: u64, board: &Board) -> io::Result<()> {
    write!(out, r#"{{"case":{case},"clicks":{},"plan":["#, Counter::new().count(board).total())?;
    for (index, Click { cell: Cell { row, col }, opens, .. }) in plan(board).enumerate() {
        let comma = if index > 0 { "," } else { "" };
        write!(out, r#"{comma}{{"row":{row},"col":{col},"opens":{opens}}}"#)?;
    }
    writeln!(out, "]}}")
}
