//! `popping-solver play`: the game's settings, and the choice of front end.

mod dialogue;
mod moves;
mod screen;
mod session;
mod texts;

use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Args, ValueEnum};
use popping_solver::game::{Mines, Rules, Status};

use super::console::{self, shown};
use super::shell::quote_path;
use super::source::Source;
use super::{Outcome, fresh_seed};
use session::{Deck, Session};
use texts::Lang;

const DEFAULT_SIZE: (usize, usize) = (5, 5);

const EXAMPLES: &str = "\
Examples:
  popping-solver play                                  5x5: flag every mine
  popping-solver play --level expert                   16x30 with 99 mines, classic rules
  popping-solver play --board input.txt --case 2       A board from a judge input";

/// Play Minesweeper in the console
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// What wins the game [default: flags]
    #[arg(long, value_enum)]
    rules: Option<RulesName>,
    /// A usual board, under classic rules
    #[arg(long, value_enum, conflicts_with_all = ["size", "mines", "board"])]
    level: Option<Level>,
    /// The board's size: N, or ROWSxCOLS [default: 5]
    #[arg(long, value_parser = parse_size)]
    size: Option<(usize, usize)>,
    /// The number of mines [default: 1 to 5; with --size or classic rules, 15% of the cells]
    #[arg(long, value_name = "K")]
    mines: Option<usize>,
    /// The same seed and moves give the same game [default: a new one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Play a board from this judge input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "mines", "seed"])]
    board: Option<PathBuf>,
    /// The case of --board to play [default: 1]
    #[arg(long, value_name = "K", requires = "board", conflicts_with_all = ["level", "size", "mines", "seed"])]
    case: Option<NonZero<u64>>,
    /// Write the board to this file when the game ends or is quit
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// The language [default: the system's]
    #[arg(long, value_enum)]
    lang: Option<Lang>,
    /// Play line by line, even on a terminal
    #[arg(long)]
    plain: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum RulesName {
    /// Flag every mine, with one flag to spare
    Flags,
    /// Open every safe cell
    Classic,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Level {
    /// 9x9 with 10 mines
    Beginner,
    /// 16x16 with 40 mines
    Intermediate,
    /// 16x30 with 99 mines
    Expert,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let mut session = set_up(arguments)?;
    let is_full_screen =
        !arguments.plain && io::stdin().is_terminal() && console::is_capable_terminal();
    console::with_stdout(|out| {
        let played = if is_full_screen {
            screen::play(&mut session)
        } else {
            dialogue::play(out, &mut session)
        };
        // The board is saved even if the game was cut short.
        let saved = session.save();
        played?;
        if is_full_screen && session.game.status() != Status::Playing {
            write!(out, "{}", session.game)?;
        }
        writeln!(out, "{}", session.end_text())?;
        saved?.iter().try_for_each(|line| writeln!(out, "{line}"))?;
        Ok(Outcome::Fine)
    })
}

fn set_up(arguments: &Arguments) -> Result<Session> {
    let lang = arguments.lang.unwrap_or_else(Lang::of_system);
    let mut command = "popping-solver play".to_owned();
    let rules = match (arguments.rules, arguments.level) {
        (Some(RulesName::Flags), Some(_)) => return Err(anyhow!(lang.level_needs_classic())),
        (_, Some(_)) => Rules::Classic,
        (Some(RulesName::Classic), None) => {
            command += " --rules classic";
            Rules::Classic
        }
        (_, None) => Rules::Flags,
    };
    let mut session = if let Some(path) = &arguments.board {
        ensure!(path != Path::new("-"), lang.board_needs_file());
        let case = arguments.case.unwrap_or(NonZero::<u64>::MIN);
        command += &format!(" --board {} --case {case}", quote_path(path));
        let board = Source::open(Some(path))?.board(case)?;
        Session::new(lang, rules, Deck::Given(board), command).with_context(|| shown(path))?
    } else {
        let deck = random_deck(arguments, rules, &mut command);
        Session::new(lang, rules, deck, command)?
    };

    // Better to hear of a mistyped path now than after the game.
    if let Some(path) = &arguments.save {
        let has_place =
            !path.is_dir() && Path::new(".").join(path).parent().is_some_and(Path::is_dir);
        ensure!(has_place, "{}: {}", lang.cannot_save(&shown(path)), lang.no_place_for_file());
    }
    session.save_to.clone_from(&arguments.save);
    Ok(session)
}

/// Also adds the options that chose the deck to `command`.
fn random_deck(arguments: &Arguments, rules: Rules, command: &mut String) -> Deck {
    let seed = arguments.seed.unwrap_or_else(fresh_seed);
    if let Some(level) = arguments.level {
        let (name, rows, cols, mines) = match level {
            Level::Beginner => ("beginner", 9, 9, 10),
            Level::Intermediate => ("intermediate", 16, 16, 40),
            Level::Expert => ("expert", 16, 30, 99),
        };
        *command += &format!(" --level {name}");
        return Deck::Random { rows, cols, mines: Mines::Exactly(mines), seed };
    }
    command.extend(arguments.size.map(|(rows, cols)| format!(" --size {rows}x{cols}")));
    command.extend(arguments.mines.map(|mines| format!(" --mines {mines}")));
    let (rows, cols) = arguments.size.unwrap_or(DEFAULT_SIZE);
    let mines = match arguments.mines {
        Some(mines) => Mines::Exactly(mines),
        None if rules == Rules::Flags && arguments.size.is_none() => Mines::OneToFive,
        None => Mines::Usual,
    };
    Deck::Random { rows, cols, mines, seed }
}

fn parse_size(text: &str) -> Result<(usize, usize), &'static str> {
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    rows.parse().ok().zip(cols.parse().ok()).ok_or("expected N or ROWSxCOLS, such as 9 or 16x30")
}
