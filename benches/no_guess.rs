//! `cargo bench --bench no_guess`: making boards without a guess, beside Simon Tatham's Mines, and
//! a hint on the largest board. `docs/play.md` has the figures.

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, anyhow};
use popping_solver::Cell;
use popping_solver::game::{Game, MAX_GAME_SIDE, Mines, Rules};

const BOARDS: u32 = 100;
const TATHAM: [&str; 2] = ["sgt-mines", "/usr/games/sgt-mines"];

fn main() -> Result<()> {
    // `cargo test --all-targets` runs this too, without the option.
    if !std::env::args().any(|option| option == "--bench") {
        return Ok(());
    }
    println!("| Board | Ours, ms a board | Tatham's / ours |\n|---|--:|--:|");
    for (rows, cols, mines) in [(16, 30, 99), (16, 16, 99), (100, 100, 2000)] {
        let start = Instant::now();
        for seed in 0..BOARDS {
            black_box(opened(rows, cols, mines, seed.into())?);
        }
        let ours = start.elapsed().as_secs_f64();
        let ratio = tatham(rows, cols, mines).map(|seconds| format!("{:.0}", seconds / ours));
        println!(
            "| {rows}×{cols}, {mines} mines | {:.2} | {} |",
            1000.0 * ours / f64::from(BOARDS),
            ratio.as_deref().unwrap_or("sgt-mines is not installed"),
        );
    }
    largest()
}

/// The first cell moves with the seed, as Tatham's does.
fn opened(rows: usize, cols: usize, mines: usize, seed: u64) -> Result<Game> {
    let first = Cell { row: seed as usize * 7 % rows, col: seed as usize * 11 % cols };
    let mut game = Game::random(Rules::Classic, rows, cols, Mines::Exactly(mines), seed)?;
    game.place_for_no_guess(first).map_err(|failure| anyhow!("seed {seed}: {failure:?}"))?;
    game.open(first).map_err(|refusal| anyhow!("seed {seed}: {refusal:?}"))?;
    Ok(game)
}

fn tatham(rows: usize, cols: usize, mines: usize) -> Option<f64> {
    let arguments = ["--generate".into(), BOARDS.to_string(), format!("{cols}x{rows}n{mines}")];
    TATHAM.iter().find_map(|program| {
        let start = Instant::now();
        let output = Command::new(program).args(&arguments).output().ok()?;
        output.status.success().then(|| start.elapsed().as_secs_f64())
    })
}

/// The hint is asked with half of the board open, in rows, which leaves much to deduce.
fn largest() -> Result<()> {
    let start = Instant::now();
    let mut game = opened(MAX_GAME_SIDE, MAX_GAME_SIDE, MAX_GAME_SIDE.pow(2) / 5, 1)?;
    let making = start.elapsed();
    let board = game.board().cloned().ok_or(anyhow!("the mines were not placed"))?;
    for cell in board.cells().filter(|&cell| cell.row % 2 == 0 && !board.is_mine(cell)) {
        game.open(cell).map_err(|refusal| anyhow!("{refusal:?}"))?;
    }
    let start = Instant::now();
    black_box(game.hint());
    println!(
        "\nThe largest board, 20% mines: {making:.0?} to make, {:.0?} a hint",
        start.elapsed()
    );
    Ok(())
}
