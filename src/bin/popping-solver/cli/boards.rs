//! The options that say which boards to make. `gen` and `stats` share them all, and `play` the
//! levels and the spelling of a size.

use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Result, anyhow, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use popping_solver::Size;
use popping_solver::generate::{Generator, Mines, Pattern, Recipe, Sizes};
use popping_solver::words::Words;

use super::fresh_seed;
use crate::system::console;
use crate::words::{errors, help, language, usage};

const DEFAULT_CASES: u64 = 20;
const DEFAULT_SIDES: RangeInclusive<usize> = 1..=300;
const DEFAULT_DENSITIES: RangeInclusive<f64> = 0.0..=0.35;

/// The ids of [`BoardOptions`], for an argument that excludes them.
pub const BOARD_OPTIONS: [&str; 7] =
    ["cases", "level", "size", "mines", "density", "seed", "pattern"];

#[derive(Debug, Args)]
pub struct BoardOptions {
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u64).range(1..), help = help::cases())]
    cases: Option<u64>,
    #[arg(long, value_enum, conflicts_with_all = ["size", "mines", "density", "pattern"], help = help::made_level())]
    level: Option<Level>,
    #[arg(long, value_parser = parse_sizes, help = help::sizes())]
    size: Option<Sizes>,
    #[arg(long, value_name = "K", conflicts_with_all = ["density", "pattern"], help = help::exact_mines())]
    mines: Option<usize>,
    #[arg(long, value_name = "D", value_parser = parse_range::<f64>, help = help::density())]
    density: Option<RangeInclusive<f64>>,
    #[arg(long, value_name = "S", help = help::generate_seed())]
    seed: Option<u64>,
    #[arg(long, value_parser = pattern_parser(), help = help::pattern())]
    pattern: Option<Pattern>,
}

/// Boards that are to be made.
pub struct Order {
    pub generator: Generator,
    pub cases: u64,
    pub seed: u64,
}

impl BoardOptions {
    pub fn is_any_given(&self) -> bool {
        let Self { cases, level, size, mines, density, seed, pattern } = self;
        cases.is_some()
            || level.is_some()
            || size.is_some()
            || mines.is_some()
            || density.is_some()
            || seed.is_some()
            || pattern.is_some()
    }

    /// Tells the user a seed that they did not give.
    pub fn order(&self) -> Result<Order> {
        ensure!(self.mines.is_none() || self.size.is_some(), errors::mines_need_size());
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let generator = Generator::of(self.recipe(), seed)
            .map_err(|error| anyhow!(errors::bad_recipe(&error.words(language::of_errors()))))?;
        if self.seed.is_none() {
            console::tell(&format!("seed: {seed}"));
        }
        if self.density.is_some() && self.pattern.unwrap_or_default() != Pattern::Random {
            console::tell(&errors::note(errors::density_unused()));
        }
        Ok(Order { generator, cases: self.cases.unwrap_or(DEFAULT_CASES), seed })
    }

    fn recipe(&self) -> Recipe {
        if let Some(level) = self.level {
            return Recipe {
                sizes: Sizes::Fixed(level.size()),
                mines: Mines::Exactly(level.mines()),
            };
        }
        let densities = self.density.clone().unwrap_or(DEFAULT_DENSITIES);
        let by_pattern = Mines::Pattern(self.pattern.unwrap_or_default(), densities);
        Recipe {
            sizes: self.size.clone().unwrap_or(Sizes::Squares(DEFAULT_SIDES)),
            mines: self.mines.map_or(by_pattern, Mines::Exactly),
        }
    }
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Level {
    #[value(help = Self::Beginner.help())]
    Beginner,
    #[value(help = Self::Intermediate.help())]
    Intermediate,
    #[value(help = Self::Expert.help())]
    Expert,
}

impl Level {
    pub fn size(self) -> Size {
        match self {
            Self::Beginner => Size::square(9),
            Self::Intermediate => Size::square(16),
            Self::Expert => Size { rows: 16, cols: 30 },
        }
    }

    pub fn mines(self) -> usize {
        match self {
            Self::Beginner => 10,
            Self::Intermediate => 40,
            Self::Expert => 99,
        }
    }

    /// As it is typed.
    pub fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }

    fn help(self) -> String {
        help::level_of(self.size().rows, self.size().cols, self.mines())
    }
}

/// `N`, or `ROWSxCOLS`.
pub fn parse_size(text: &str) -> Result<Size, String> {
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let sides = rows.parse().ok().zip(cols.parse().ok());
    sides.map(|(rows, cols)| Size { rows, cols }).ok_or_else(usage::board_size)
}

fn parse_sizes(text: &str) -> Result<Sizes, String> {
    let fixed = parse_size(text).map(Sizes::Fixed);
    fixed.or_else(|_| parse_range(text).map(Sizes::Squares)).map_err(|_| usage::board_sizes())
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
