//! The form of a kept game's file. Players' games lie in it, so it must stay readable.

use std::time::Duration;

use popping_solver::game::{Mines, Rules};
use popping_solver::text::escape;
use popping_solver::{Cell, input_text};
use serde::{Deserialize, Serialize};

use super::record::{Clock, Deck, Move, Record, Setup};
use crate::system::suspension;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct GameFile {
    version: u64,
    #[serde(with = "RulesName")]
    rules: Rules,
    board: Boards,
    no_guess: bool,
    command: String,
    /// Each with its row and column.
    moves: Vec<(Action, usize, usize)>,
    undos: u32,
    hints: u32,
    milliseconds: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Rules", rename_all = "lowercase")]
enum RulesName {
    Flags,
    Classic,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Mines", rename_all = "kebab-case")]
enum MinesName {
    OneToFive,
    Usual,
    #[serde(untagged)]
    Exactly(usize),
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Boards {
    /// As judge input.
    Given(String),
    Random {
        rows: usize,
        cols: usize,
        #[serde(with = "MinesName")]
        mines: Mines,
        seed: u64,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Action {
    Open,
    Flag,
}

pub fn write(
    Record { setup, moves, undos, hints, clock, .. }: &Record,
) -> serde_json::Result<String> {
    let board = match setup.deck {
        Deck::Given(ref board) => Boards::Given(input_text(std::slice::from_ref(board))),
        Deck::Random { rows, cols, mines, seed } => Boards::Random { rows, cols, mines, seed },
    };
    let moves = moves.iter().map(|made| match made {
        Move::Open(cell) => (Action::Open, cell.row, cell.col),
        Move::Flag(cell) => (Action::Flag, cell.row, cell.col),
    });
    serde_json::to_string(&GameFile {
        version: VERSION,
        rules: setup.rules,
        board,
        no_guess: setup.is_no_guess,
        command: setup.command.clone(),
        moves: moves.collect(),
        undos: *undos,
        hints: *hints,
        milliseconds: clock.time(suspension::now()).as_millis() as u64,
    })
}

pub fn is_of_newer_release(bytes: &[u8]) -> bool {
    let file: serde_json::Value = serde_json::from_slice(bytes).unwrap_or_default();
    file["version"].as_u64() > Some(VERSION)
}

pub fn read(bytes: &[u8]) -> Option<Record> {
    let file: GameFile = serde_json::from_slice(bytes).ok()?;
    let deck = match file.board {
        Boards::Given(text) => Deck::Given(text.parse().ok()?),
        Boards::Random { rows, cols, mines, seed } => Deck::Random { rows, cols, mines, seed },
    };
    let moves = file.moves.into_iter().map(|(action, row, col)| match action {
        Action::Open => Move::Open(Cell { row, col }),
        Action::Flag => Move::Flag(Cell { row, col }),
    });
    let command = escape(file.command);
    Some(Record {
        setup: Setup { rules: file.rules, deck, is_no_guess: file.no_guess, command },
        moves: moves.collect(),
        undos: file.undos,
        hints: file.hints,
        clock: Clock { earlier: Duration::from_millis(file.milliseconds), running_since: None },
        is_resumed: true,
    })
}
