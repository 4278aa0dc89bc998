//! Laying an exact number of mines, so that every layout is equally likely.
//!
//! To draw a cell for each mine is simple, and takes several times as long as counting the board.
//! So most of the mines are laid by chance, 512 cells in a step. If that gives too many, it is done
//! again. Then cells are drawn for the few that are missing. Neither step favours any cell, and so
//! neither favours any layout.
//!
//! Each step is taken for many boards before the next, so that the processor need not wait for one
//! board's result. A board still depends only on its own seed.
//!
//! Users keep seeds, so the order of a board's draws must never change.

use fearless_simd::{prelude::*, u64x8};

use crate::board::{MARGIN, Size, WORD_CELLS, fill_margins, stride};
use crate::random::Random;

/// The binary digits of the first step's chance. Each costs one random bit for each cell.
const CHANCE_DIGITS: u32 = 4;
const BLOCK_BYTES: usize = 64;
const BLOCK_CELLS: usize = 8 * BLOCK_BYTES;
/// The bytes after the last board, so that a wide load at its end is a whole one.
const SLACK: usize = 16;
/// The cells that eight bytes hold, wherever in the first byte they begin.
const CELLS_IN_LOAD: usize = 56;

/// Boards of one size.
#[derive(Clone, Debug, Default)]
pub(super) struct Layouts {
    size: Size,
    /// A power of two, so that a few random bits name a place in a board.
    board_bytes: usize,
    /// A bit for each cell, row after row. The bits past a board's last cell are set.
    bits: Vec<u8>,
    /// For each board, its random numbers and the mines that it still lacks.
    unfinished: Vec<(Random, usize)>,
}

impl Layouts {
    /// Makes one board from each seed.
    #[inline(always)]
    pub(super) fn lay<S: Simd>(
        &mut self,
        simd: S,
        size: Size,
        mines: usize,
        seeds: impl Iterator<Item = u64>,
    ) {
        let cells = size.area();
        // Among many mines the last safe cells are hard to hit, so the rarer kind is laid.
        let wanted = mines.min(cells - mines);
        let chance = ((wanted as u64) << CHANCE_DIGITS) / cells as u64;
        self.size = size;
        self.board_bytes = cells.next_power_of_two().max(BLOCK_CELLS) / 8;
        self.unfinished.clear();
        self.unfinished.extend(seeds.map(|seed| (Random::new(seed), wanted)));
        self.bits.resize(self.unfinished.len() * self.board_bytes + SLACK, 0);

        let boards = self.bits.chunks_exact_mut(self.board_bytes);
        for (bits, (random, missing)) in boards.zip(&mut self.unfinished) {
            let mut laid = usize::MAX;
            while laid > wanted {
                laid = lay_by_chance(simd, bits, cells, chance, random);
            }
            *missing -= laid;
        }
        let boards = self.bits.chunks_exact_mut(self.board_bytes);
        for (bits, (random, missing)) in boards.zip(&self.unfinished) {
            lay_one_by_one(bits, cells, *missing, random.clone());
        }
        if wanted < mines {
            self.bits.iter_mut().for_each(|byte| *byte = !*byte);
        }
    }

    #[inline(always)]
    pub(super) fn is_mine(&self, board: usize, cell: usize) -> bool {
        self.bits[board * self.board_bytes + cell / 8] >> (cell % 8) & 1 == 1
    }

    /// Writes a board's rows as the counter takes them.
    #[inline(always)]
    pub(super) fn write_rows(&self, board: usize, words: &mut [u64]) {
        let Size { rows, cols } = self.size;
        let bits = &self.bits[board * self.board_bytes..];
        if cols <= CELLS_IN_LOAD {
            for (row, word) in words[..rows].iter_mut().enumerate() {
                let first = row * cols;
                let loaded = u64::from_le_bytes(bytes_from(bits, first / 8));
                *word = as_word(loaded >> (first % 8), cols);
            }
            return;
        }
        for (row, words) in words.chunks_exact_mut(stride(cols)).take(rows).enumerate() {
            for (word, col) in words.iter_mut().zip((0..cols).step_by(WORD_CELLS)) {
                let first = row * cols + col;
                let loaded = u128::from_le_bytes(bytes_from(bits, first / 8));
                *word = as_word((loaded >> (first % 8)) as u64, WORD_CELLS.min(cols - col));
            }
            fill_margins(words);
        }
    }
}

/// Makes each cell a mine with a chance of `chance` sixteenths, and returns how many it made.
///
/// To AND a fair bit halves a chance, and to OR one halves it and adds a half. So the chance's
/// digits say what to do, from the last to the first.
#[inline(always)]
fn lay_by_chance<S: Simd>(
    simd: S,
    bits: &mut [u8],
    cells: usize,
    chance: u64,
    random: &mut Random,
) -> usize {
    let mut laid = u64x8::splat(simd, 0);
    for (index, block) in bits.chunks_exact_mut(BLOCK_BYTES).enumerate() {
        let mut mines = u64x8::splat(simd, 0);
        for digit in 0..CHANCE_DIGITS {
            let fair = random.next_words(simd);
            mines = if chance >> digit & 1 == 1 { mines | fair } else { mines & fair };
        }
        let inside = first_bits(simd, cells.saturating_sub(index * BLOCK_CELLS));
        laid += (mines & inside).count_ones();
        for (bytes, word) in block.chunks_exact_mut(8).zip((mines | !inside).to_array()) {
            bytes.copy_from_slice(&word.to_le_bytes());
        }
    }
    laid.reduce_sum() as usize
}

/// Draws places until it has laid the missing mines. A place whose bit is set is passed over.
#[inline(always)]
fn lay_one_by_one(bits: &mut [u8], cells: usize, mut missing: usize, mut random: Random) {
    let width = cells.next_power_of_two().ilog2().max(1);
    let mut numbers = 0;
    let mut bits_left = 0;
    while missing > 0 {
        if bits_left < width {
            numbers = random.next_word();
            bits_left = u64::BITS;
        }
        let place = (numbers & ((1 << width) - 1)) as usize;
        numbers >>= width;
        bits_left -= width;
        let old = bits[place / 8];
        bits[place / 8] = old | 1 << (place % 8);
        missing -= usize::from(!old >> (place % 8) & 1);
    }
}

/// A block in which the first `count` bits are set.
#[inline(always)]
fn first_bits<S: Simd>(simd: S, count: usize) -> u64x8<S> {
    let starts = u64x8::from_fn(simd, |word| 64 * word as u64);
    let in_word = u64x8::splat(simd, count as u64).saturating_sub(starts);
    let all = u64x8::splat(simd, u64::MAX);
    in_word.simd_ge(64).select(all, !(all << in_word))
}

#[inline(always)]
fn bytes_from<const LEN: usize>(bits: &[u8], start: usize) -> [u8; LEN] {
    bits[start..start + LEN].try_into().unwrap_or([0; LEN])
}

/// The first `len` cells, between their margins.
#[inline(always)]
fn as_word(cells: u64, len: usize) -> u64 {
    (cells & ((1 << len) - 1)) << MARGIN
}
