//! The file that holds an unfinished game. Players' games lie in it, so its form must stay readable.

use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{fs, io};

use anyhow::{Context, Result, bail, ensure};
use popping_solver::game::{Mines, Rules, Status};
use popping_solver::text::escape;
use popping_solver::{Cell, input_text};
use serde_json::{Value, json};

use super::record::{Clock, Deck, Move, Record, Setup};
use crate::system::console::shown;
use crate::system::files;
use crate::words::errors;
use crate::words::game::GameWords;

const VERSION: u64 = 1;

fn path() -> Option<PathBuf> {
    let state_folder = dirs::state_dir().or_else(dirs::data_local_dir)?;
    Some(state_folder.join("popping-solver").join("game.json"))
}

pub fn keep(record: &Record, lang: GameWords) -> Result<()> {
    let path = path().with_context(|| lang.no_state_folder())?;
    let text = format!("{}\n", to_json(record));
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    made.and_then(|()| files::replace(&path, text.as_bytes())).with_context(|| shown(&path))
}

/// If it cannot be removed, it is only offered again.
pub fn forget() {
    let _ = path().map(fs::remove_file);
}

pub fn load(lang: GameWords) -> Result<Record> {
    let path = path().with_context(|| lang.nothing_to_resume())?;
    let bytes = match fs::read(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => bail!(lang.nothing_to_resume()),
        read => read.with_context(|| errors::cannot_read(&shown(&path)))?,
    };
    let kept: Value = serde_json::from_slice(&bytes).unwrap_or_default();
    ensure!(kept["version"].as_u64() <= Some(VERSION), lang.kept_by_newer(&shown(&path)));
    let goes_on =
        |record: &Record| record.replay(lang).is_ok_and(|game| game.status() == Status::Playing);
    from_json(&kept).filter(goes_on).with_context(|| lang.kept_game_damaged(&shown(&path)))
}

fn to_json(Record { setup, moves, undos, hints, clock }: &Record) -> Value {
    let deck = match &setup.deck {
        Deck::Given(board) => json!(input_text(std::slice::from_ref(board))),
        Deck::Random { rows, cols, mines, seed } => {
            let mines = match mines {
                Mines::Exactly(count) => json!(count),
                Mines::OneToFive => json!("one-to-five"),
                Mines::Usual => json!("usual"),
            };
            json!({ "rows": rows, "cols": cols, "mines": mines, "seed": seed })
        }
    };
    let moves = moves.iter().map(|made| match made {
        Move::Open(cell) => json!(["open", cell.row, cell.col]),
        Move::Flag(cell) => json!(["flag", cell.row, cell.col]),
    });
    json!({
        "version": VERSION,
        "rules": if setup.rules == Rules::Classic { "classic" } else { "flags" },
        "board": deck,
        "no_guess": setup.is_no_guess,
        "command": setup.command,
        "moves": Vec::from_iter(moves),
        "undos": undos,
        "hints": hints,
        "milliseconds": clock.time(Instant::now()).as_millis() as u64,
    })
}

fn from_json(kept: &Value) -> Option<Record> {
    let rules = match (kept["version"].as_u64()?, kept["rules"].as_str()?) {
        (VERSION, "classic") => Rules::Classic,
        (VERSION, "flags") => Rules::Flags,
        _ => return None,
    };
    let setup = Setup {
        rules,
        deck: deck_from(&kept["board"])?,
        is_no_guess: kept["no_guess"].as_bool()?,
        command: escape(kept["command"].as_str()?),
    };
    let earlier = Duration::from_millis(number(&kept["milliseconds"])?);
    Some(Record {
        setup,
        moves: kept["moves"].as_array()?.iter().map(move_from).collect::<Option<_>>()?,
        undos: number(&kept["undos"])?,
        hints: number(&kept["hints"])?,
        clock: Clock { earlier, running_since: None },
    })
}

fn deck_from(board: &Value) -> Option<Deck> {
    if let Some(text) = board.as_str() {
        return text.parse().ok().map(Deck::Given);
    }
    let mines = match board["mines"].as_str() {
        Some("one-to-five") => Mines::OneToFive,
        Some("usual") => Mines::Usual,
        _ => Mines::Exactly(number(&board["mines"])?),
    };
    let (rows, cols) = (number(&board["rows"])?, number(&board["cols"])?);
    Some(Deck::Random { rows, cols, mines, seed: number(&board["seed"])? })
}

fn move_from(made: &Value) -> Option<Move> {
    let cell = Cell { row: number(&made[1])?, col: number(&made[2])? };
    match made[0].as_str()? {
        "open" => Some(Move::Open(cell)),
        "flag" => Some(Move::Flag(cell)),
        _ => None,
    }
}

fn number<N: TryFrom<u64>>(value: &Value) -> Option<N> {
    value.as_u64()?.try_into().ok()
}
