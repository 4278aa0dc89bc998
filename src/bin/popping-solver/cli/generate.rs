//! `popping-solver gen`: write judge input to order.

use std::io::Write;
use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Result, anyhow};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use popping_solver::generate::{Generator, Pattern};
use popping_solver::input_text;
use popping_solver::judge::{PROBE, second_test};
use popping_solver::words::Words;

use super::{Outcome, fresh_seed};
use crate::system::console;
use crate::words::{errors, help, language, usage};

const DEFAULT_DENSITIES: RangeInclusive<f64> = 0.0..=0.35;

#[derive(Debug, Args)]
#[command(about = help::generate(), after_help = help::generate_examples())]
pub struct Arguments {
    #[arg(long, value_name = "T", default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..), help = help::cases())]
    cases: u64,
    #[arg(long, value_name = "N", default_value = "1..300", value_parser = parse_range::<usize>, help = help::sides())]
    size: RangeInclusive<usize>,
    #[arg(long, value_name = "D", value_parser = parse_range::<f64>, help = help::density())]
    density: Option<RangeInclusive<f64>>,
    #[arg(long, value_name = "S", help = help::generate_seed())]
    seed: Option<u64>,
    #[arg(long, default_value = "random", value_parser = pattern_parser(), help = help::pattern())]
    pattern: Pattern,
    #[arg(long, conflicts_with_all = ["cases", "size", "density", "seed", "pattern"], help = help::probe())]
    probe: bool,
    #[arg(long, conflicts_with_all = ["cases", "size", "density", "seed", "pattern", "probe"], help = help::second_test())]
    second: bool,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let fixed = arguments.second.then(|| input_text(&second_test()));
    if let Some(text) = fixed.as_deref().or(arguments.probe.then_some(PROBE)) {
        console::with_stdout(|out| Ok(out.write_all(text.as_bytes())?))?;
        return Ok(Outcome::Fine);
    }
    let seed = arguments.seed.unwrap_or_else(fresh_seed);
    let densities = arguments.density.clone().unwrap_or(DEFAULT_DENSITIES);
    let mut generator = Generator::new(arguments.pattern, arguments.size.clone(), densities, seed)
        .map_err(|error| anyhow!(errors::bad_recipe(&error.words(language::of_errors()))))?;
    if arguments.seed.is_none() {
        console::tell(&format!("seed: {seed}"));
    }
    if arguments.density.is_some() && arguments.pattern != Pattern::Random {
        console::tell(&errors::note(errors::density_unused()));
    }
    console::with_stdout(|out| Ok(generator.write_input(arguments.cases, out)?))?;
    Ok(Outcome::Fine)
}

fn parse_range<T: FromStr>(text: &str) -> Result<RangeInclusive<T>, String> {
    // `0...5` could begin with `0.` or end with `.5`.
    if text.contains("...") {
        return Err(usage::range());
    }
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let ends = low.parse().ok().zip(high.parse().ok());
    ends.map(|(low, high)| low..=high).ok_or_else(usage::range)
}

fn pattern_parser() -> impl TypedValueParser<Value = Pattern> {
    PossibleValuesParser::new(Pattern::ALL.iter().map(|pattern| pattern.name())).map(|name| {
        Pattern::ALL.iter().copied().find(|pattern| pattern.name() == name).unwrap_or_default()
    })
}
