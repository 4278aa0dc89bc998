//! The fast path: rows exactly as the judge writes them, 64 cells a step.
//!
//! It takes only what it is sure of, and never reports an error. Anything else is left to the
//! forgiving grammar, so there is one grammar and this is a shortcut through it.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::window::SLACK;
use crate::board::{Board, MAX_SIDE, last_word_mask, stride};

/// `*` and `.` differ in this bit alone, so setting it turns just those two bytes into `.`.
const MINE_BIT: u8 = b'*' ^ b'.';

/// Rows are checked in groups, to share the cost of the check.
const GROUP: usize = 16;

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

    let packed = board.append_rows(
        rows,
        |words| dispatch!(level, simd => pack(simd, bytes, width, line_len, rows, words)),
    );
    (packed, packed * line_len)
}

/// Fills `words` from lines of `line_len` bytes, and returns how many it vouches for.
#[inline(always)]
fn pack<S: Simd>(
    simd: S,
    bytes: &[u8],
    width: usize,
    line_len: usize,
    rows: usize,
    words: &mut [u64],
) -> usize {
    let stride = stride(width);
    let mut packed = 0;
    while packed < rows {
        let group = GROUP.min(rows - packed);
        let (bytes, words) = (&bytes[packed * line_len..], &mut words[packed * stride..]);

        let mut clean = lines_end(&bytes[width..], line_len, line_len - width, group);
        for word in 0..stride {
            // The last word reaches past the row, and only its first bytes have to be cells.
            let cells = if word + 1 == stride { last_word_mask(width) } else { u64::MAX };
            let mut foreign_bits = u8x64::splat(simd, 0);
            for row in 0..group {
                let at = row * line_len + word * 64;
                let block = u8x64::from_slice(simd, &bytes[at..at + 64]);
                words[row * stride + word] = block.simd_eq(b'*').to_bitmask() & cells;
                foreign_bits |= block ^ b'.';
            }
            clean &= (foreign_bits & !MINE_BIT).simd_eq(0).to_bitmask() & cells == cells;
        }
        if !clean {
            break;
        }
        packed += group;
    }
    packed
}

/// Whether `rows` line ends of the same kind, LF or CRLF, stand `line_len` bytes apart.
#[inline(always)]
fn lines_end(bytes: &[u8], line_len: usize, end_len: usize, rows: usize) -> bool {
    let first = if end_len == 1 { b'\n' } else { b'\r' };
    (0..rows)
        .all(|row| bytes[row * line_len] == first && bytes[row * line_len + end_len - 1] == b'\n')
}

#[inline(always)]
pub(super) fn is_cell(byte: u8) -> bool {
    byte | MINE_BIT == b'.'
}
