//! `cargo bench --bench sampling [-- PROGRAM]`: making and counting expert boards, beside ms_toollib
//! and beside any PROGRAM that takes a number of boards. `docs/stats.md` has the figures.

use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};

const SOLVER: &str = env!("CARGO_BIN_EXE_popping-solver");
const PEER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/sampling/ms_toollib_peer.py");
const BOARDS: u32 = 10_000_000;
/// It is far slower, and its start-up is not timed.
const PEER_BOARDS: u32 = 100_000;
const ROUNDS: usize = 7;

fn main() -> Result<()> {
    let program = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    let has_peer = |python: &&str| output_of(&[python, "-c", "import ms_toollib"]).is_ok();
    let python = ["python3", "python"].into_iter().find(has_peer);
    if python.is_none() {
        println!("ms_toollib is not installed, so it is left out: pip install ms_toollib\n");
    }
    let boards = BOARDS.to_string();
    let stats = [SOLVER, "stats", "--level", "expert", "--seed", "1", "--cases", &boards];

    // The commands take turns, so that a noisy machine slows all of them alike.
    let [mut ours, mut alone, mut of_peer, mut of_program] = [(); 4].map(|()| Vec::new());
    for _ in 0..ROUNDS {
        ours.push(seconds_a_board(&stats)?);
        alone.push(seconds_a_board(&[&stats[..], &["--threads", "1"]].concat())?);
        if let Some(python) = python {
            let seconds: f64 =
                output_of(&[python, PEER, &PEER_BOARDS.to_string()])?.trim().parse()?;
            of_peer.push(seconds / f64::from(PEER_BOARDS));
        }
        if let Some(program) = &program {
            of_program.push(seconds_a_board(&[program, &boards])?);
        }
    }

    println!("| stats | Nanoseconds a board | ms_toollib / ours | Ours / PROGRAM |");
    println!("|---|--:|--:|--:|");
    for (name, times) in [("Every core", &ours), ("One thread", &alone)] {
        println!(
            "| {name} | {} | {} | {} |",
            median(times.iter().map(|time| time * 1e9), 0),
            median(of_peer.iter().zip(times).map(|(theirs, ours)| theirs / ours), 0),
            median(of_program.iter().zip(times).map(|(theirs, ours)| ours / theirs), 2),
        );
    }
    Ok(())
}

fn seconds_a_board(words: &[&str]) -> Result<f64> {
    let start = Instant::now();
    output_of(words)?;
    Ok(start.elapsed().as_secs_f64() / f64::from(BOARDS))
}

fn output_of(words: &[&str]) -> Result<String> {
    let output = Command::new(words[0]).args(&words[1..]).output()?;
    ensure!(output.status.success(), "{} ended with {}", words[0], output.status);
    Ok(String::from_utf8(output.stdout)?)
}

fn median(values: impl Iterator<Item = f64>, decimals: usize) -> String {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).map_or("-".into(), |value| format!("{value:.decimals$}"))
}
