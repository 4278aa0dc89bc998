//! `popping-solver gen`: write judge input to order.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use popping_solver::input_text;
use popping_solver::judge::{PROBE, second_test};

use super::Outcome;
use super::boards::{BOARD_OPTIONS, BoardOptions, Order};
use crate::system::console;
use crate::words::help;

#[derive(Debug, Args)]
#[command(about = help::generate(), after_help = help::generate_examples())]
pub struct Arguments {
    #[command(flatten)]
    boards: BoardOptions,
    #[arg(long, conflicts_with_all = BOARD_OPTIONS, help = help::probe())]
    probe: bool,
    #[arg(long, conflicts_with_all = BOARD_OPTIONS, conflicts_with = "probe", help = help::second_test())]
    second: bool,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let fixed = arguments.second.then(|| input_text(&second_test()));
    if let Some(text) = fixed.as_deref().or(arguments.probe.then_some(PROBE)) {
        console::with_stdout(|out| Ok(out.write_all(text.as_bytes())?))?;
        return Ok(Outcome::Fine);
    }
    let Order { mut generator, cases, .. } = arguments.boards.order()?;
    console::with_stdout(|out| Ok(generator.write_input(cases, out)?))?;
    Ok(Outcome::Fine)
}
