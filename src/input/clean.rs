//! The fast path: rows exactly as the judge writes them, 64 cells a step.
//!
//! It takes only what it is sure of, and never reports an error. Anything else is left to the
//! forgiving grammar, so there is one grammar and this is a shortcut through it.
//!
//! The bytes given to these functions end in [`SLACK`] bytes that are not input.

use fearless_simd::{prelude::*, u8x16, u8x64};

use super::window::SLACK;
use crate::board::{Board, MAX_SIDE, last_word_mask, stride};

/// `*` and `.` differ in this bit alone, so a byte that differs from `.` in any other is foreign.
const MINE_BIT: u8 = b'*' ^ b'.';
/// Rows are checked in groups, to share the cost of the check.
const GROUP: usize = 16;

#[inline(always)]
pub(super) fn is_cell(byte: u8) -> bool {
    byte | MINE_BIT == b'.'
}

/// Reads a whole case, N and all its rows, and returns its length in bytes.
#[inline(always)]
pub(super) fn read_case<S: Simd>(simd: S, bytes: &[u8], board: &mut Board) -> Option<usize> {
    let (mut side, mut digits) = (0, 0);
    while let Some(digit @ b'0'..=b'9') = bytes.get(digits).filter(|_| digits < 5) {
        side = side * 10 + usize::from(digit - b'0');
        digits += 1;
    }
    let header = Lines::of_width(digits, bytes).filter(|_| (1..=MAX_SIDE).contains(&side))?;
    let bytes = &bytes[header.len..];
    let lines =
        Lines::of_width(side, bytes).filter(|lines| side * lines.len + SLACK <= bytes.len())?;
    board.restart(side);
    let rows = lines.pack(simd, bytes, board, side);
    board.trim();
    (rows == side).then_some(header.len + side * lines.len)
}

/// Appends up to `wanted` rows to the board. Returns the rows and the bytes that it took.
#[inline(always)]
pub(super) fn read_rows<S: Simd>(
    simd: S,
    bytes: &[u8],
    board: &mut Board,
    wanted: usize,
) -> (usize, usize) {
    let Some(lines) = Lines::of_width(board.width(), bytes) else { return (0, 0) };
    // Room is made for rows that have arrived, never for rows that were only announced.
    let rows = lines.pack(simd, bytes, board, wanted.min((bytes.len() - SLACK) / lines.len));
    (rows, rows * lines.len)
}

/// Lines that are all like the first one: as wide, and with the same line end.
#[derive(Clone, Copy)]
struct Lines {
    width: usize,
    /// The width and the LF or CRLF.
    len: usize,
}

impl Lines {
    #[inline(always)]
    fn of_width(width: usize, bytes: &[u8]) -> Option<Self> {
        match bytes[..bytes.len() - SLACK].get(width..)? {
            [b'\n', ..] => Some(Self { width, len: width + 1 }),
            [b'\r', b'\n', ..] => Some(Self { width, len: width + 2 }),
            _ => None,
        }
    }

    /// Appends the first `rows` lines to the board, group by group for as long as they are clean.
    #[inline(always)]
    fn pack<S: Simd>(self, simd: S, bytes: &[u8], board: &mut Board, rows: usize) -> usize {
        let mut packed = 0;
        while packed < rows {
            let group = GROUP.min(rows - packed);
            let (bytes, words) = (&bytes[packed * self.len..], board.spare_rows(group));
            let clean = if self.width < 16 {
                self.pack_narrow(simd, bytes, words)
            } else {
                self.pack_wide(simd, bytes, words)
            };
            if !clean {
                break;
            }
            board.keep_rows(group);
            packed += group;
        }
        packed
    }

    /// Fills `words`, and says whether the lines were clean. No branch depends on their bytes.
    #[inline(always)]
    fn pack_wide<S: Simd>(self, simd: S, bytes: &[u8], mut words: &mut [u64]) -> bool {
        let (full_words, last_cells) = (stride(self.width) - 1, last_word_mask(self.width));
        let (mut in_full_words, mut in_last_word) = (u8x64::splat(simd, 0), u8x64::splat(simd, 0));
        let (mut at, mut in_line_ends) = (0, 0);
        while let Some((row, later_rows)) = words.split_at_mut_checked(full_words + 1) {
            let line = &bytes[at..][..self.width + SLACK];
            let blocks = &line.as_chunks::<64>().0[..full_words + 1];
            for word in 0..full_words {
                let block = u8x64::load_array_ref(simd, &blocks[word]);
                row[word] = block.simd_eq(b'*').to_bitmask();
                in_full_words |= block ^ b'.';
            }
            let block = u8x64::load_array_ref(simd, &blocks[full_words]);
            row[full_words] = block.simd_eq(b'*').to_bitmask() & last_cells;
            in_last_word |= block ^ b'.';
            in_line_ends |= self.end_faults(line);
            (at, words) = (at + self.len, later_rows);
        }
        (in_full_words & !MINE_BIT).simd_eq(0).all_true()
            && (in_last_word & !MINE_BIT).simd_ne(0).to_bitmask() & last_cells == 0
            && in_line_ends == 0
    }

    /// [`Self::pack_wide`] for rows that fit a quarter of its vector.
    #[inline(always)]
    fn pack_narrow<S: Simd>(self, simd: S, bytes: &[u8], words: &mut [u64]) -> bool {
        let cells = last_word_mask(self.width);
        let (mut in_cells, mut in_line_ends) = (u8x16::splat(simd, 0), 0);
        let mut rest = bytes;
        for word in words {
            let Some(line) = rest.first_chunk::<17>() else { return false };
            let block = u8x16::from_slice(simd, &line[..16]);
            *word = block.simd_eq(b'*').to_bitmask() & cells;
            in_cells |= block ^ b'.';
            in_line_ends |= self.end_faults(line);
            rest = &rest[self.len..];
        }
        (in_cells & !MINE_BIT).simd_ne(0).to_bitmask() & cells == 0 && in_line_ends == 0
    }

    /// The bits in which the line's end differs from what it should be.
    #[inline(always)]
    fn end_faults(self, line: &[u8]) -> u16 {
        let found = line[self.width..].first_chunk().map_or(0, |&end| u16::from_le_bytes(end));
        let (end, bits) = match self.len - self.width {
            1 => (u16::from(b'\n'), 0x00FF),
            _ => (u16::from_le_bytes(*b"\r\n"), 0xFFFF),
        };
        (found ^ end) & bits
    }
}
