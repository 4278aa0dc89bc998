//! Seeded random numbers: SplitMix64.
//!
//! Users keep seeds, so a seed must give the same numbers on every platform and in every release.
//! That is why this is written out here, and why it must never change.

use fearless_simd::{prelude::*, u64x8};

const STEP: u64 = 0x9E37_79B9_7F4A_7C15;
const FACTORS: [u64; 2] = [0xBF58_476D_1CE4_E5B9, 0x94D0_49BB_1331_11EB];

#[derive(Clone, Debug)]
pub struct Random {
    state: u64,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self { state: seed }
    }

    #[inline]
    pub fn next_word(&mut self) -> u64 {
        self.skip(1);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(FACTORS[0]);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(FACTORS[1]);
        mixed ^ (mixed >> 31)
    }

    /// The next eight words at once.
    #[inline(always)]
    pub(crate) fn next_words<S: Simd>(&mut self, simd: S) -> u64x8<S> {
        let steps = u64x8::from_fn(simd, |index| STEP.wrapping_mul(index as u64 + 1));
        let states = steps + self.state;
        self.skip(8);
        let mixed = (states ^ (states >> 30)) * FACTORS[0];
        let mixed = (mixed ^ (mixed >> 27)) * FACTORS[1];
        mixed ^ (mixed >> 31)
    }

    /// Passes over some words in one step. The state is only a counter.
    #[inline(always)]
    pub(crate) fn skip(&mut self, words: u64) {
        self.state = self.state.wrapping_add(STEP.wrapping_mul(words));
    }

    /// A number under `limit`. Its bias is at most `limit` in 2⁶⁴.
    pub fn below(&mut self, limit: u64) -> u64 {
        ((u128::from(self.next_word()) * u128::from(limit)) >> 64) as u64
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below((high - low) as u64 + 1) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_published_splitmix64_sequence() {
        let mut random = Random::new(0);
        assert_eq!(random.next_word(), 0xE220_A839_7B1D_CDAF);
        assert_eq!(random.next_word(), 0x6E78_9E6A_A1B9_65F4);
    }
}
