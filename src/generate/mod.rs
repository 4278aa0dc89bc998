//! Boards made to order. The same recipe gives the same bytes on every platform and release.

mod pattern;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::ops::RangeInclusive;

use crate::output::InputWriter;
use crate::random::Random;
use crate::{Board, MAX_SIDE};
pub use pattern::Pattern;

/// A density as a whole number: the chance of a mine, in 2³² parts.
const CERTAIN: f64 = (1u64 << 32) as f64;

/// A maker of square boards, each with a size and a density drawn evenly from its ranges.
///
/// As an iterator it never ends, and gives the boards that [`Self::write_input`] would write.
#[derive(Clone, Debug)]
pub struct Generator {
    pattern: Pattern,
    sizes: RangeInclusive<usize>,
    chances: RangeInclusive<u64>,
    random: Random,
}

/// A setting from which no board can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecipeError {
    /// The sizes are not a rising range within 1 to [`MAX_SIDE`].
    Sizes,
    /// The densities are not a rising range within 0 to 1.
    Densities,
}

impl std::error::Error for RecipeError {}

impl Generator {
    /// A generator at the start of its sequence. Densities matter only to [`Pattern::Random`].
    pub fn new(
        pattern: Pattern,
        sizes: RangeInclusive<usize>,
        densities: RangeInclusive<f64>,
        seed: u64,
    ) -> Result<Self, RecipeError> {
        if sizes.is_empty() || *sizes.start() < 1 || *sizes.end() > MAX_SIDE {
            return Err(RecipeError::Sizes);
        }
        if densities.is_empty() || *densities.start() < 0.0 || *densities.end() > 1.0 {
            return Err(RecipeError::Densities);
        }
        let chance = |density: &f64| (density * CERTAIN).round() as u64;
        let chances = chance(densities.start())..=chance(densities.end());
        Ok(Self { pattern, sizes, chances, random: Random::new(seed) })
    }

    /// Writes judge input, holding only one row in memory. `output` should be buffered.
    pub fn write_input(&mut self, cases: u64, output: impl Write) -> io::Result<()> {
        let (mut writer, mut line) = (InputWriter::start(output, cases)?, Vec::new());
        for _ in 0..cases {
            let (side, chance) = self.begin_board();
            writer.case(crate::Size::square(side), &mut line, |row, cells| {
                self.fill_row(row, cells, chance)
            })?;
        }
        Ok(())
    }

    fn begin_board(&mut self) -> (usize, u64) {
        let side = self.random.between(*self.sizes.start(), *self.sizes.end());
        let (least, most) = (*self.chances.start(), *self.chances.end());
        (side, least + self.random.below(most - least + 1))
    }

    fn fill_row(&mut self, row: usize, cells: &mut [u8], chance: u64) {
        // A local copy stays in a register.
        let mut random = self.random.clone();
        self.pattern.fill_row(row, cells, || random.next_word() >> 32 < chance);
        self.random = random;
    }
}

impl Iterator for Generator {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        let (side, chance) = self.begin_board();
        let mut cells = vec![0; side];
        Board::from_fn(side, side, |cell| {
            if cell.col == 0 {
                self.fill_row(cell.row, &mut cells, chance);
            }
            cells[cell.col] == b'*'
        })
    }
}

/// 20 boards shaped like the judge's sample: four each of five sides that rise evenly to
/// `max_side`, with 17–34% mines. The sample's own `max_side` is 300.
pub fn like_sample(max_side: usize, seed: u64) -> Vec<Board> {
    let (max_side, mut random) = (max_side.clamp(1, MAX_SIDE), Random::new(seed));
    let sides = (1..=5).map(|fifths| (max_side * fifths).div_ceil(5));
    let generators = sides.flat_map(|side| {
        Generator::new(Pattern::Random, side..=side, 0.17..=0.34, random.next_word())
    });
    generators.flat_map(|generator| generator.take(4)).collect()
}
