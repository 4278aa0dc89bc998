//! The fast path: rows that are all written alike, a word a step.
//!
//! It takes only what it is sure of, and never reports an error. Anything else is left to the
//! forgiving grammar, so there is one grammar and this is a shortcut through it.
//!
//! The bytes given to these functions end in [`SLACK`] bytes that are not input.

use fearless_simd::{prelude::*, u8x64, u64x8};

use super::packed::{Packed, SPARE_WORDS};
use super::symbol::Kind;
use super::window::SLACK;
use crate::board::{MARGIN, MAX_SIDE, Size, WORD_CELLS, fill_margins, stride};

/// `*` and `.` differ in this bit alone, so a byte that differs from `.` in any other is foreign.
const MINE_BIT: u8 = b'*' ^ b'.';
/// Rows are checked in groups, to share the cost of the check.
const GROUP: usize = 16;
/// Two such lines fit one word, behind its margin.
const LONGEST_NARROW_LINE: usize = (64 - MARGIN) / 2;

/// The blanks and the line end that finish a line: at most eight bytes, compared as one word.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Tail {
    word: u64,
    mask: u64,
    len: usize,
}

impl Tail {
    #[inline(always)]
    fn at(bytes: &[u8]) -> Option<Self> {
        let arrived = bytes.get(..bytes.len().checked_sub(SLACK)?.min(8))?;
        let blanks = arrived.iter().take_while(|&&byte| Kind::of(byte) == Kind::Separator).count();
        let len = match arrived[blanks..] {
            [b'\r', b'\n', ..] => blanks + 2,
            [b'\n', ..] | [b'\r', _, ..] => blanks + 1,
            _ => return None,
        };
        let mask = u64::MAX >> (64 - 8 * len);
        Some(Self { word: word_at(bytes) & mask, mask, len })
    }

    /// The bits in which the start of `bytes` differs from this tail.
    #[inline(always)]
    fn faults(self, bytes: &[u8]) -> u64 {
        (word_at(bytes) ^ self.word) & self.mask
    }
}

#[inline(always)]
fn word_at(bytes: &[u8]) -> u64 {
    bytes.first_chunk().map_or(0, |&word| u64::from_le_bytes(word))
}

/// The way in which a row is written, which the rows after it are expected to share.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Lines {
    width: usize,
    /// The one separator between each two cells, if there is any.
    gap: Option<u8>,
    tail: Tail,
    /// The bytes in a line.
    pub(super) len: usize,
}

impl Lines {
    /// Learns from the first line, without checking its cells. `gaps` allows separators in it.
    #[inline(always)]
    pub(super) fn like_first(bytes: &[u8], width: usize, gaps: bool) -> Option<Self> {
        let gap = Some(*bytes.get(1)?)
            .filter(|&gap| gaps && width > 1 && Kind::of(gap) == Kind::Separator);
        let cell_bytes = if gap.is_some() { 2 * width - 1 } else { width };
        let tail = Tail::at(bytes.get(cell_bytes..)?)?;
        Some(Self { width, gap, tail, len: cell_bytes + tail.len })
    }

    /// Appends up to `wanted` such lines to the unfinished board, and returns how many.
    #[inline(always)]
    pub(super) fn read<S: Simd>(
        self,
        simd: S,
        bytes: &[u8],
        to: &mut Packed,
        wanted: usize,
    ) -> usize {
        // Room is made for rows that have arrived, never for rows that were only announced.
        let arrived = (bytes.len() - SLACK) / self.len;
        // Indented or double-spaced rows would spoil every group.
        let is_followed = Kind::of(bytes[self.len.min(bytes.len() - 1)]).is_cell();
        self.pack(simd, bytes, to, wanted.min(if is_followed { arrived } else { arrived.min(1) }))
    }

    /// Appends the first `rows` lines, group by group for as long as they are clean.
    #[inline(always)]
    fn pack<S: Simd>(self, simd: S, bytes: &[u8], to: &mut Packed, rows: usize) -> usize {
        let mut packed = 0;
        while packed < rows {
            let group = GROUP.min(rows - packed);
            if !self.pack_group(simd, &bytes[packed * self.len..], to.spare_rows(group)) {
                break;
            }
            to.keep_rows(group);
            packed += group;
        }
        packed
    }

    #[inline(always)]
    fn pack_group<S: Simd>(self, simd: S, bytes: &[u8], words: &mut [u64]) -> bool {
        match self.gap {
            None => self.pack_wide::<S, 1>(simd, bytes, words),
            Some(_) => self.pack_wide::<S, 2>(simd, bytes, words),
        }
    }

    /// Fills `words` from lines with a cell in every `STEP` bytes, and says whether they were
    /// clean. No branch depends on their bytes.
    #[inline(always)]
    fn pack_wide<S: Simd, const STEP: usize>(
        self,
        simd: S,
        bytes: &[u8],
        words: &mut [u64],
    ) -> bool {
        let stride = stride(self.width);
        let last_col = ((stride - 1) * WORD_CELLS).saturating_sub(MARGIN);
        let last_cells = u64::MAX >> (64 - (self.width - last_col));
        let tail_start = self.len - self.tail.len;
        let mut inner = Faults::new(simd, self.gap);
        let mut outer = Faults::new(simd, self.gap);
        let mut in_tails = 0;
        let mut rest = bytes;
        for row in words.chunks_exact_mut(stride) {
            let line = &rest[..self.len + 64 * STEP];
            let last_word = outer.mines::<STEP>(&line[STEP * last_col..]) & last_cells;
            if let [first, middle @ .., last] = row {
                *first = inner.mines::<STEP>(line) << MARGIN;
                let mut from = STEP * (WORD_CELLS - MARGIN);
                for word in middle {
                    *word = inner.mines::<STEP>(&line[from..from + 64 * STEP]);
                    from += STEP * WORD_CELLS;
                }
                *last = last_word;
            } else {
                row[0] = last_word << MARGIN;
            }
            in_tails |= self.tail.faults(&line[tail_start..tail_start + 8]);
            rest = &rest[self.len..];
        }
        // A margin that reaches past the row has then read the next line's first cell.
        if STEP == 2 && stride > 1 && self.width % WORD_CELLS == 1 {
            words.chunks_exact_mut(stride).for_each(fill_margins);
        }
        // Past these, a word may have reached the line's end. The next word has checked them.
        let inner_cells = (1 << WORD_CELLS) - 1;
        inner.are_none(inner_cells, inner_cells)
            && outer.are_none(last_cells, last_cells >> 1)
            && in_tails == 0
    }
}

/// The bits in which 64 cells, and the gaps after them, have ever been other than expected.
struct Faults<S: Simd> {
    gap: u8,
    in_cells: u8x64<S>,
    in_gaps: u8x64<S>,
}

impl<S: Simd> Faults<S> {
    #[inline(always)]
    fn new(simd: S, gap: Option<u8>) -> Self {
        let none = u8x64::splat(simd, 0);
        Self { gap: gap.unwrap_or(0), in_cells: none, in_gaps: none }
    }

    /// The mines among the first 64 cells, whose faults are noted.
    #[inline(always)]
    fn mines<const STEP: usize>(&mut self, bytes: &[u8]) -> u64 {
        let simd = self.in_cells.simd;
        let mut cells = u8x64::from_slice(simd, &bytes[..64]);
        if STEP == 2 {
            let gaps;
            (cells, gaps) = cells.deinterleave(u8x64::from_slice(simd, &bytes[64..128]));
            self.in_gaps |= gaps ^ self.gap;
        }
        self.in_cells |= cells ^ b'.';
        cells.simd_eq(b'*').to_bitmask()
    }

    #[inline(always)]
    fn are_none(&self, cells: u64, gaps: u64) -> bool {
        (self.in_cells & !MINE_BIT).simd_ne(0).to_bitmask() & cells == 0
            && self.in_gaps.simd_ne(0).to_bitmask() & gaps == 0
    }
}

/// Lines so short that a vector holds several, line ends and all.
#[derive(Clone, Copy)]
struct Narrow<S: Simd> {
    lines: Lines,
    rows: usize,
    /// The lines that are taken from one vector.
    group: usize,
    /// Lines of safe cells, and the bits in which any lines must equal them.
    model: u8x64<S>,
    fixed_bits: u8x64<S>,
    /// Where each line begins.
    starts: u64x8<S>,
}

impl<S: Simd> Narrow<S> {
    #[inline(always)]
    fn new(simd: S, lines: Lines, rows: usize) -> Option<Self> {
        let Lines { width, gap: None, tail, len: len @ ..=LONGEST_NARROW_LINE } = lines else {
            return None;
        };
        let groups = rows.div_ceil(SPARE_WORDS.min((64 - MARGIN) / len));
        let group = rows.div_ceil(groups);
        let vector = |cell: u8, tail: u64| {
            let mut bytes = [0; 64 + 32];
            for row in 0..group {
                bytes[row * len..][..32].fill(cell);
                bytes[row * len + width..][..8].copy_from_slice(&tail.to_le_bytes());
            }
            bytes[group * len..][..32].fill(0);
            u8x64::from_slice(simd, &bytes[..64])
        };
        let model = vector(b'.', tail.word);
        let fixed_bits = vector(!MINE_BIT, tail.mask);
        let starts = u64x8::from_fn(simd, |row| (row * len % 64) as u64);
        Some(Self { lines, rows, group, model, fixed_bits, starts })
    }

    /// As [`Lines::pack_wide`], for a whole board.
    #[inline(always)]
    fn pack(self, bytes: &[u8], words: &mut [u64]) -> bool {
        let Lines { width, len, .. } = self.lines;
        let simd = self.model.simd;
        let cells: u64 = ((1 << width) - 1) << MARGIN;
        let mut faults = u8x64::splat(simd, 0);
        // The last group ends with the board, and so may repeat some rows.
        let last = self.rows - self.group;
        let mut row = 0;
        loop {
            let lines = u8x64::from_slice(simd, &bytes[row * len..][..64]);
            faults |= lines ^ self.model;
            let mines = u64x8::splat(simd, lines.simd_eq(b'*').to_bitmask() << MARGIN);
            (mines >> self.starts & cells).store_slice(&mut words[row..row + SPARE_WORDS]);
            if row == last {
                return (faults & self.fixed_bits).simd_eq(0).all_true();
            }
            row = last.min(row + self.group);
        }
    }
}

/// What [`read_cases`] took.
#[derive(Default)]
pub(super) struct Taken {
    pub(super) cases: u64,
    pub(super) lines: u64,
    pub(super) bytes: usize,
    /// That of the last case.
    pub(super) size: Size,
    /// The bytes in its last row.
    pub(super) row_bytes: usize,
}

/// Reads up to `most` whole cases, each a size and all its rows.
#[inline(always)]
pub(super) fn read_cases<S: Simd>(simd: S, bytes: &[u8], to: &mut Packed, most: u64) -> Taken {
    let mut taken = Taken::default();
    while let Some((header, size, lines)) = learn_case(&bytes[taken.bytes..]) {
        let before = taken.cases;
        let len = header.len + size.rows * lines.len;
        // Cases mostly come in one size, and what the first one taught holds for the rest.
        let rest = &bytes[taken.bytes..];
        let arrived = ((rest.len() - SLACK) / len)
            .min(usize::try_from(most - taken.cases).unwrap_or(usize::MAX));
        let read = match Narrow::new(simd, lines, size.rows) {
            Some(narrow) => to.fill_with(
                size,
                arrived,
                #[inline(always)]
                |case, words| {
                    let case = &rest[case * len..];
                    narrow.pack(&case[header.len..], words) & (header.faults(case) == 0)
                },
            ),
            None => to.fill_with(
                size,
                arrived,
                #[inline(always)]
                |case, words| {
                    let case = &rest[case * len..];
                    let words = &mut words[..size.words()];
                    header.faults(case) == 0 && lines.pack_group(simd, &case[header.len..], words)
                },
            ),
        };
        (taken.cases, taken.bytes) = (taken.cases + read as u64, taken.bytes + read * len);
        if taken.cases == before {
            break;
        }
        taken.lines += (taken.cases - before) * (size.rows as u64 + 1);
        (taken.size, taken.row_bytes) = (size, lines.len);
    }
    taken
}

/// The whole line that holds the size, the size, and the form of the rows after it.
#[inline(always)]
fn learn_case(bytes: &[u8]) -> Option<(Tail, Size, Lines)> {
    let (rows, mut len) = side_at(bytes)?;
    let mut cols = rows;
    if Kind::of(bytes[len]) == Kind::Separator
        && let Some((side, digits)) = side_at(&bytes[len + 1..])
    {
        cols = side;
        len += 1 + digits;
    }
    len += Tail::at(&bytes[len..])?.len;
    let mask = u64::MAX >> 64_usize.checked_sub(8 * len)?;
    let header = Tail { word: word_at(bytes) & mask, mask, len };
    Some((header, Size { rows, cols }, Lines::like_first(&bytes[len..], cols, true)?))
}

/// The length of a side, and its digits.
#[inline(always)]
fn side_at(bytes: &[u8]) -> Option<(usize, usize)> {
    let (mut side, mut digits) = (0, 0);
    while digits < 5
        && let Some(digit @ b'0'..=b'9') = bytes.get(digits)
    {
        side = side * 10 + usize::from(digit - b'0');
        digits += 1;
    }
    (1..=MAX_SIDE).contains(&side).then_some((side, digits))
}
