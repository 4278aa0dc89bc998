//! Boards made to order. The same recipe gives the same bytes on every platform and release.

mod layout;
mod pattern;
mod recipe;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::ops::RangeInclusive;

use fearless_simd::{Level, dispatch};

use crate::board::{WORD_CELLS, bit_of, fill_margins, stride};
use crate::input::Packed;
use crate::output::{InputWriter, symbol};
use crate::random::Random;
use crate::{Board, MAX_SIDE, Size};
use layout::Layouts;
pub use pattern::Pattern;
pub use recipe::{Mines, Recipe, RecipeError, Sizes};

/// A density as a whole number: the chance of a mine, in 2³² parts.
const CERTAIN: f64 = (1u64 << 32) as f64;

/// A maker of boards.
///
/// As an iterator it never ends, and gives the boards that [`Self::write_input`] would write.
#[derive(Clone, Debug)]
pub struct Generator {
    recipe: Recipe,
    /// Each board takes two words: one for its size, and one for its density or as the seed of its
    /// layout. A random pattern then takes one more for each cell.
    random: Random,
    level: Level,
    layouts: Layouts,
}

impl Generator {
    /// A generator of squares. Densities matter only to [`Pattern::Random`].
    pub fn new(
        pattern: Pattern,
        sides: RangeInclusive<usize>,
        densities: RangeInclusive<f64>,
        seed: u64,
    ) -> Result<Self, RecipeError> {
        let mines = Mines::Pattern(pattern, densities);
        Self::of(Recipe { sizes: Sizes::Squares(sides), mines }, seed)
    }

    /// A generator at the start of its sequence.
    pub fn of(recipe: Recipe, seed: u64) -> Result<Self, RecipeError> {
        recipe.check()?;
        Ok(Self {
            recipe,
            random: Random::new(seed),
            level: Level::new(),
            layouts: Layouts::default(),
        })
    }

    /// Writes judge input, holding at most one board in memory. `output` should be buffered.
    pub fn write_input(&mut self, cases: u64, output: impl Write) -> io::Result<()> {
        let mut writer = InputWriter::start(output, cases)?;
        let mut line = Vec::new();
        for _ in 0..cases {
            match self.recipe.mines {
                Mines::Pattern(pattern, _) => {
                    let (size, chance) = self.begin_pattern();
                    let fill_row =
                        |row, cells: &mut [u8]| self.fill_row(pattern, chance, size, row, cells);
                    writer.case(size, &mut line, fill_row)?;
                }
                Mines::Exactly(mines) => {
                    let size = self.lay(mines, 1);
                    writer.case(size, &mut line, |row, cells| {
                        for (index, cell) in (row * size.cols..).zip(cells) {
                            *cell = symbol(self.layouts.is_mine(0, index));
                        }
                    })?;
                }
            }
        }
        Ok(())
    }

    pub(crate) fn largest(&self) -> Size {
        self.recipe.sizes.largest()
    }

    /// Passes over some boards without making them, so that a thread can begin anywhere.
    pub(crate) fn pass_over(&mut self, boards: u64) {
        let draws_cells = matches!(self.recipe.mines, Mines::Pattern(Pattern::Random, _));
        let cell_words = |size: Size| if draws_cells { size.area() as u64 } else { 0 };
        if !draws_cells || self.recipe.sizes.are_all_alike() {
            return self.random.skip(boards.wrapping_mul(2 + cell_words(self.largest())));
        }
        for _ in 0..boards {
            let (size, _) = self.begin_pattern();
            self.random.skip(cell_words(size));
        }
    }

    /// Replaces `boards` with the next `count`.
    pub(crate) fn fill(&mut self, boards: &mut Packed, count: usize) {
        boards.clear();
        let series = if self.recipe.sizes.are_all_alike() { count } else { 1 };
        for _ in 0..count / series.max(1) {
            match self.recipe.mines {
                Mines::Pattern(pattern, _) => {
                    boards.fill_with(self.next_size(), series, |_, words| {
                        self.make_pattern(pattern, words);
                        true
                    });
                }
                Mines::Exactly(mines) => {
                    let size = self.lay(mines, series);
                    dispatch!(self.level, _ => boards.fill_with(size, series, #[inline(always)] |board, words| {
                        self.layouts.write_rows(board, words);
                        true
                    }));
                }
            }
        }
    }

    fn next_size(&self) -> Size {
        self.recipe.sizes.draw(&mut self.random.clone())
    }

    /// Lays out the next boards, which must be of one size.
    fn lay(&mut self, mines: usize, boards: usize) -> Size {
        let size = self.next_size();
        let seeds = (0..boards).map(|_| {
            self.random.skip(1);
            self.random.next_word()
        });
        dispatch!(self.level, simd => self.layouts.lay(simd, size, mines, seeds));
        size
    }

    fn make_pattern(&mut self, pattern: Pattern, words: &mut [u64]) {
        let (size, chance) = self.begin_pattern();
        let mut cells = vec![0; size.cols];
        for (row, words) in words.chunks_exact_mut(stride(size.cols)).take(size.rows).enumerate() {
            self.fill_row(pattern, chance, size, row, &mut cells);
            for (word, cells) in words.iter_mut().zip(cells.chunks(WORD_CELLS)) {
                let bit = |(col, &cell)| bit_of(col) * u64::from(cell == symbol(true));
                *word = cells.iter().enumerate().map(bit).sum();
            }
            fill_margins(words);
        }
    }

    /// Draws a board's size, and its chance of a mine.
    fn begin_pattern(&mut self) -> (Size, u64) {
        let size = self.recipe.sizes.draw(&mut self.random);
        let Mines::Pattern(_, densities) = &self.recipe.mines else { return (size, 0) };
        let chance = |density: &f64| (density * CERTAIN).round() as u64;
        let (least, most) = (chance(densities.start()), chance(densities.end()));
        (size, least + self.random.below(most - least + 1))
    }

    fn fill_row(
        &mut self,
        pattern: Pattern,
        chance: u64,
        size: Size,
        row: usize,
        cells: &mut [u8],
    ) {
        // A local copy stays in a register.
        let mut random = self.random.clone();
        pattern.fill_row(size, row, cells, || random.next_word() >> 32 < chance);
        self.random = random;
    }
}

impl Iterator for Generator {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        let mut boards = Packed::default();
        self.fill(&mut boards, 1);
        boards.into_first()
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
