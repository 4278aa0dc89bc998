//! The fast path: rows exactly as the judge writes them, 64 cells a step.
//!
//! It takes only what it is sure of, and never reports an error. Anything else is left to the
//! forgiving grammar, so there is one grammar and this is a shortcut through it.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::window::SLACK;
use crate::board::{Board, MAX_SIDE, last_word_mask, stride};

/// `*` and `.` differ in this bit alone, so setting it turns just those two bytes into `.`.
const MINE_BIT: u8 = b'*' ^ b'.';

/// The length of the LF or CRLF at `at`, if one is there.
#[inline(always)]
pub(super) fn line_end(bytes: &[u8], at: usize) -> Option<usize> {
    match bytes.get(at..)? {
        [b'\n', ..] => Some(1),
        [b'\r', b'\n', ..] => Some(2),
        _ => None,
    }
}

/// A valid N alone on its line, and the length of that line.
#[inline(always)]
pub(super) fn side_line(bytes: &[u8]) -> Option<(usize, usize)> {
    let (mut side, mut digits) = (0, 0);
    while let Some(digit @ b'0'..=b'9') = bytes.get(digits).filter(|_| digits < 5) {
        side = side * 10 + usize::from(digit - b'0');
        digits += 1;
    }
    (1..=MAX_SIDE).contains(&side).then_some((side, digits + line_end(bytes, digits)?))
}

/// Appends up to `wanted` clean rows to the board. Returns the rows and the bytes that it took.
///
/// The last [`SLACK`] bytes are not input.
#[inline]
pub(super) fn pack_rows(
    level: Level,
    bytes: &[u8],
    board: &mut Board,
    wanted: usize,
) -> (usize, usize) {
    let (width, arrived) = (board.width(), bytes.len() - SLACK);
    let Some(line_end) = line_end(&bytes[..arrived], width) else { return (0, 0) };
    let line_len = width + line_end;
    // Room is made for rows that have arrived, never for rows that were only announced.
    let rows = if wanted * line_len <= arrived { wanted } else { arrived / line_len };

    let height = board.height();
    let words = board.append_rows(rows);
    let packed = dispatch!(level, simd => pack(simd, bytes, width, line_len, words));
    board.set_height(height + packed);
    (packed, packed * line_len)
}

/// Fills `words` from lines of `line_len` bytes, and returns how many were clean rows.
#[inline(always)]
fn pack<S: Simd>(simd: S, bytes: &[u8], width: usize, line_len: usize, words: &mut [u64]) -> usize {
    let (stride, last_cells) = (stride(width), last_word_mask(width));
    let (ending, ending_mask) = match line_len - width {
        1 => (u16::from(b'\n'), 0x00FF),
        _ => (u16::from_le_bytes(*b"\r\n"), 0xFFFF),
    };
    let (mine, safe) = (u8x64::splat(simd, b'*'), u8x64::splat(simd, b'.'));

    let (mut rows, mut words) = (0, words);
    while let Some((row, later_rows)) = words.split_at_mut_checked(stride) {
        let line = &bytes[rows * line_len..][..width + SLACK];
        let blocks = &line.as_chunks::<64>().0[..stride];

        let mut foreign_bits = u8x64::splat(simd, 0);
        for (word, block) in row.iter_mut().zip(&blocks[..stride - 1]) {
            let block = u8x64::load_array_ref(simd, block);
            *word = block.simd_eq(mine).to_bitmask();
            foreign_bits |= block ^ safe;
        }
        // The last block reaches past the row, so only its first bytes have to be cells.
        let last = u8x64::load_array_ref(simd, &blocks[stride - 1]);
        row[stride - 1] = last.simd_eq(mine).to_bitmask() & last_cells;
        let last_is_cell = (last | MINE_BIT).simd_eq(safe).to_bitmask();

        let clean = (foreign_bits & !MINE_BIT).simd_eq(0).all_true()
            && last_is_cell & last_cells == last_cells
            && u16::from_le_bytes([line[width], line[width + 1]]) & ending_mask == ending;
        if !clean {
            break;
        }
        (rows, words) = (rows + 1, later_rows);
    }
    rows
}

#[inline(always)]
pub(super) fn is_cell(byte: u8) -> bool {
    byte | MINE_BIT == b'.'
}
