//! `popping-solver play`: the game's settings, and the choice of front end.

mod dialogue;
mod game_file;
mod leaving;
mod record;
mod resume;
mod save;
mod screen;
mod session;
mod wrap;

use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use clap::{Args, ValueEnum};
use popping_solver::Size;
use popping_solver::game::{Mines, Rules, Status};

use super::boards::{Level, parse_size};
use super::{Outcome, fresh_seed};
use crate::system::console::{self, shown};
use crate::system::input::Input;
use crate::system::interrupt;
use crate::system::shell::quote_path;
use crate::words::game::GameWords;
use crate::words::{help, language};
use leaving::Leaving;
use record::{Deck, Record, Setup};
use save::SaveFile;
use session::Session;

const DEFAULT_SIZE: Size = Size::square(5);

#[derive(Debug, Args)]
#[command(about = help::play(), after_help = help::play_examples())]
pub struct Arguments {
    #[arg(long, value_enum, help = help::rules())]
    rules: Option<RulesName>,
    #[arg(long, value_enum, conflicts_with_all = ["size", "mines", "board"], help = help::level())]
    level: Option<Level>,
    #[arg(long, value_parser = parse_size, help = help::game_size())]
    size: Option<Size>,
    #[arg(long, value_name = "K", help = help::mines())]
    mines: Option<usize>,
    #[arg(long, conflicts_with_all = ["board", "case"], help = help::no_guess())]
    no_guess: bool,
    #[arg(long, value_name = "S", help = help::game_seed())]
    seed: Option<u64>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "mines", "seed"], help = help::board())]
    board: Option<PathBuf>,
    #[arg(long, value_name = "K", requires = "board", conflicts_with_all = ["level", "size", "mines", "seed"], help = help::board_case())]
    case: Option<NonZero<u64>>,
    #[arg(long, conflicts_with_all = ["rules", "level", "size", "mines", "no_guess", "seed", "board", "case"], help = help::resume())]
    resume: bool,
    #[arg(long, value_name = "FILE", help = help::save_game())]
    save: Option<PathBuf>,
    #[arg(long, help = help::plain())]
    plain: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum RulesName {
    #[value(help = help::flag_rules())]
    Flags,
    #[value(help = help::classic_rules())]
    Classic,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    #[cfg(unix)]
    crate::system::suspension::listen(screen::leave_during);
    let lang = GameWords(language::for_game());
    let (record, resumed_from) = if arguments.resume {
        resume::latest(lang).map(|(record, path)| (record, Some(path)))?
    } else {
        (Record::new(set_up(arguments, lang)?), None)
    };
    let save_file = arguments.save.as_ref().map(|path| SaveFile::claim(path, lang)).transpose()?;
    let leaving = Leaving::new(save_file, resumed_from);
    let mut session =
        Session::new(lang, record, leaving.clone()).map_err(|error| match &arguments.board {
            Some(path) => error.context(shown(path)),
            None => error,
        })?;
    let is_full_screen =
        !arguments.plain && console::has_keyboard() && console::is_capable_terminal(io::stdout());
    interrupt::install(move || {
        if is_full_screen {
            screen::restore();
        }
        leaving.keep_game(lang);
        if let Err(error) = leaving.save_board() {
            console::error(&error);
        }
    });
    console::with_stdout(|out| {
        let played = if is_full_screen {
            screen::play(&mut session)
        } else {
            dialogue::play(out, &mut session)
        };
        // Both are written even if the game was cut short.
        let kept = session.leaving.keep_game(lang);
        let saved = session.leaving.save_board();
        played?;
        if is_full_screen && session.game.status() != Status::Playing {
            write!(out, "{}", dialogue::picture(&session.game))?;
        }
        // A command has to stay on one line, to be copied.
        let ending = wrap::wrapped(&session.ending(), console::width().unwrap_or(usize::MAX));
        writeln!(out, "{}\n{}", ending.join("\n"), session.replay_text())?;
        kept.iter().try_for_each(|line| writeln!(out, "{line}"))?;
        saved?.iter().try_for_each(|line| writeln!(out, "{line}"))?;
        Ok(Outcome::Fine)
    })
}

fn set_up(arguments: &Arguments, lang: GameWords) -> Result<Setup> {
    let mut command = "popping-solver play".to_owned();
    let rules = match (arguments.rules, arguments.level) {
        (Some(RulesName::Flags), Some(_)) => return Err(anyhow!(lang.level_needs_classic())),
        (Some(RulesName::Flags), _) if arguments.no_guess => {
            return Err(anyhow!(lang.no_guess_needs_classic()));
        }
        _ if arguments.no_guess => {
            command += " --no-guess";
            Rules::Classic
        }
        (_, Some(_)) => Rules::Classic,
        (Some(RulesName::Classic), None) => {
            command += " --rules classic";
            Rules::Classic
        }
        (_, None) => Rules::Flags,
    };
    let deck = if let Some(path) = &arguments.board {
        ensure!(path != Path::new("-"), lang.board_needs_file());
        let case = arguments.case.unwrap_or(NonZero::<u64>::MIN);
        command += &format!(" --board {} --case {case}", quote_path(path));
        Deck::Given(Input::open(Some(path))?.board(case)?)
    } else {
        random_deck(arguments, rules, &mut command)
    };
    Ok(Setup { rules, deck, is_no_guess: arguments.no_guess, command })
}

/// Also adds the options that chose the deck to `command`.
fn random_deck(arguments: &Arguments, rules: Rules, command: &mut String) -> Deck {
    let seed = arguments.seed.unwrap_or_else(fresh_seed);
    // Without a guess, 5x5 is no puzzle. A seed keeps the board that it has always had.
    let needs_room = arguments.no_guess && arguments.size.is_none() && arguments.seed.is_none();
    let beginner = (needs_room && arguments.mines.is_none()).then_some(Level::Beginner);
    if let Some(level) = arguments.level.or(beginner) {
        *command += &format!(" --level {}", level.name());
        let Size { rows, cols } = level.size();
        return Deck::Random { rows, cols, mines: Mines::Exactly(level.mines()), seed };
    }
    let size = if needs_room { Some(Level::Beginner.size()) } else { arguments.size };
    command.extend(size.map(|Size { rows, cols }| format!(" --size {rows}x{cols}")));
    command.extend(arguments.mines.map(|mines| format!(" --mines {mines}")));
    let Size { rows, cols } = size.unwrap_or(DEFAULT_SIZE);
    let mines = match arguments.mines {
        Some(mines) => Mines::Exactly(mines),
        None if rules == Rules::Flags && arguments.size.is_none() => Mines::OneToFive,
        None => Mines::Usual,
    };
    Deck::Random { rows, cols, mines, seed }
}
