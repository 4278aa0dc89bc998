//! What boards to make.

use std::ops::RangeInclusive;

use super::Pattern;
use crate::random::Random;
use crate::{MAX_SIDE, Size};

#[derive(Clone, Debug)]
pub struct Recipe {
    pub sizes: Sizes,
    pub mines: Mines,
}

#[derive(Clone, Debug)]
pub enum Sizes {
    /// Each board draws its side evenly from the range.
    Squares(RangeInclusive<usize>),
    Fixed(Size),
}

#[derive(Clone, Debug)]
pub enum Mines {
    /// With the range from which each random board draws its density.
    Pattern(Pattern, RangeInclusive<f64>),
    /// Every layout of so many is equally likely.
    Exactly(usize),
}

/// A setting from which no board can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecipeError {
    /// The sizes are not a rising range within 1 to [`MAX_SIDE`].
    Sizes,
    /// The densities are not a rising range within 0 to 1.
    Densities,
    /// A board of this size has fewer cells than there are mines.
    TooManyMines { mines: usize, size: Size },
}

impl std::error::Error for RecipeError {}

impl Recipe {
    pub(super) fn check(&self) -> Result<(), RecipeError> {
        let (smallest, largest) = (self.sizes.smallest(), self.sizes.largest());
        if smallest.rows.min(smallest.cols) < 1
            || largest.rows.max(largest.cols) > MAX_SIDE
            || smallest.rows > largest.rows
        {
            return Err(RecipeError::Sizes);
        }
        match self.mines {
            Mines::Pattern(_, ref densities)
                if densities.is_empty() || *densities.start() < 0.0 || *densities.end() > 1.0 =>
            {
                Err(RecipeError::Densities)
            }
            Mines::Exactly(mines) if mines > smallest.area() => {
                Err(RecipeError::TooManyMines { mines, size: smallest })
            }
            _ => Ok(()),
        }
    }
}

impl Sizes {
    /// It takes one word even where there is no choice, so `9x9` gives the same boards as `9`.
    #[inline(always)]
    pub(super) fn draw(&self, random: &mut Random) -> Size {
        match self {
            Self::Squares(sides) => Size::square(random.between(*sides.start(), *sides.end())),
            Self::Fixed(size) => {
                random.skip(1);
                *size
            }
        }
    }

    pub(super) fn are_all_alike(&self) -> bool {
        self.smallest() == self.largest()
    }

    fn smallest(&self) -> Size {
        match self {
            Self::Squares(sides) => Size::square(*sides.start()),
            Self::Fixed(size) => *size,
        }
    }

    pub(super) fn largest(&self) -> Size {
        match self {
            Self::Squares(sides) => Size::square(*sides.end()),
            Self::Fixed(size) => *size,
        }
    }
}
