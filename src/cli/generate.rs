//! `popping-solver gen`: write judge input to order.

use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Context, Result};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use popping_solver::generate::{Generator, Pattern};

use super::{Outcome, console, fresh_seed};

const DEFAULT_DENSITIES: RangeInclusive<f64> = 0.0..=0.35;

const EXAMPLES: &str = "\
Patterns: random; empty (no mines); full (only mines); spiral (one long winding opening);
diagonal (zeros joined only at corners); scattered (as many openings as fit); border (mines along
the edges only).

Examples:
  popping-solver gen > input.txt                       20 boards within the judge's limits
  popping-solver gen --cases 5 --size 3..8 --density 0.1 --seed 7
  popping-solver gen --cases 1 --size 300 --pattern spiral";

/// Write judge input to standard output
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The number of boards
    #[arg(long, value_name = "T", default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..))]
    cases: u64,
    /// The side of each board: N, or A..B with both ends included
    #[arg(long, value_name = "N", default_value = "1..300", value_parser = parse_range::<usize>)]
    size: RangeInclusive<usize>,
    /// The fraction of mines on a random board: D, or A..B [default: 0..0.35]
    #[arg(long, value_name = "D", value_parser = parse_range::<f64>)]
    density: Option<RangeInclusive<f64>>,
    /// The same options and seed give the same bytes [default: a new one, which is printed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Where the mines go
    #[arg(long, default_value = "random", value_parser = pattern_parser())]
    pattern: Pattern,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let seed = arguments.seed.unwrap_or_else(fresh_seed);
    let densities = arguments.density.clone().unwrap_or(DEFAULT_DENSITIES);
    let mut generator = Generator::new(arguments.pattern, arguments.size.clone(), densities, seed)
        .context("cannot make such boards")?;
    if arguments.seed.is_none() {
        console::tell(&format!("seed: {seed}"));
    }
    if arguments.density.is_some() && arguments.pattern != Pattern::Random {
        console::tell("note: --density matters only to --pattern random");
    }
    console::with_stdout(|out| Ok(generator.write_input(arguments.cases, out)?))?;
    Ok(Outcome::Fine)
}

fn parse_range<T: FromStr>(text: &str) -> Result<RangeInclusive<T>, &'static str> {
    // `0...5` could begin with `0.` or end with `.5`.
    let (low, high) =
        text.split_once("..").filter(|_| !text.contains("...")).unwrap_or((text, text));
    let ends = low.parse().ok().zip(high.parse().ok());
    ends.map(|(low, high)| low..=high).ok_or("expected a number, or a range A..B")
}

fn pattern_parser() -> impl TypedValueParser<Value = Pattern> {
    PossibleValuesParser::new(Pattern::ALL.iter().map(|pattern| pattern.name())).try_map(|name| {
        Pattern::ALL.iter().copied().find(|pattern| pattern.name() == name).ok_or("no such pattern")
    })
}
