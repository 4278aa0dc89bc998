//! The reader's output: boards as rows of bits, one after another in memory that is used again.

use crate::board::{Rows, Series, Size, stride};

/// The words after a board that may be overwritten while it is filled, as by a whole vector.
pub(super) const SPARE_WORDS: usize = 8;

/// More words than one window of the input can fill. A table of this size grows fallibly.
const WINDOW_WORDS: usize = 1 << 16;
/// What must be free besides, for the smaller tables that count the board.
const HEADROOM_WORDS: usize = 1 << 20;

/// Some whole boards, and perhaps the first rows of one more.
#[derive(Debug, Default)]
pub(crate) struct Packed {
    /// It only grows. What lies past the latest row means nothing.
    words: Vec<u64>,
    /// The width and height of the whole boards, and how many in a row have them.
    shapes: Vec<([u16; 2], u32)>,
    /// The words of the whole boards.
    whole: usize,
    width: usize,
    height: usize,
    /// The bytes that the unfinished board needs, if they could not be had.
    pub(super) lacked: Option<u64>,
}

impl Packed {
    pub(crate) fn clear(&mut self) {
        self.shapes.clear();
        self.whole = 0;
    }

    /// The words that the whole boards take.
    pub(crate) fn size(&self) -> usize {
        self.whole
    }

    #[inline]
    pub(crate) fn series(&self) -> impl Iterator<Item = Series<'_>> + Clone {
        let mut rest = &self.words[..self.whole];
        self.shapes.iter().map(move |&(shape, len)| {
            let [width, height] = shape.map(usize::from);
            let len = len as usize;
            let words;
            (words, rest) = rest.split_at(len * height * stride(width));
            Series { width, height, len, words }
        })
    }

    pub(crate) fn boards(&self) -> impl Iterator<Item = Rows<'_>> {
        self.series().flat_map(Series::boards)
    }

    /// Hands over the memory of the first board.
    pub(crate) fn into_first(mut self) -> Option<crate::Board> {
        let [width, height] = self.shapes.first()?.0.map(usize::from);
        self.words.truncate(height * stride(width));
        Some(crate::Board::from_words(width, height, self.words))
    }

    /// Appends up to `most` boards, for as long as `fill` writes one. Returns how many.
    #[inline(always)]
    pub(crate) fn fill_with(
        &mut self,
        size: Size,
        most: usize,
        mut fill: impl FnMut(usize, &mut [u64]) -> bool,
    ) -> usize {
        let len = size.words();
        let end = self.whole + most * len + SPARE_WORDS;
        if self.words.len() < end {
            self.words.resize(end, 0);
        }
        let mut filled = 0;
        let words = &mut self.words[self.whole..end];
        while filled < most && fill(filled, &mut words[filled * len..]) {
            filled += 1;
        }
        self.keep_boards(size.cols, size.rows, filled);
        filled
    }

    #[inline(always)]
    fn keep_boards(&mut self, width: usize, height: usize, count: usize) {
        self.whole += count * height * stride(width);
        let shape = [width as u16, height as u16];
        match self.shapes.last_mut() {
            Some((last, len)) if *last == shape => *len += count as u32,
            _ if count > 0 => self.shapes.push((shape, count as u32)),
            _ => {}
        }
    }

    /// Starts the next board, in place of any that was left unfinished.
    #[inline(always)]
    pub(super) fn begin(&mut self, width: usize) {
        (self.width, self.height) = (width, 0);
    }

    pub(super) fn width(&self) -> usize {
        self.width
    }

    /// The rows that the unfinished board has so far.
    pub(super) fn height(&self) -> usize {
        self.height
    }

    pub(super) fn unfinished(&self) -> Rows<'_> {
        let words = &self.words[self.whole..][..self.height * stride(self.width)];
        Rows { width: self.width, height: self.height, words }
    }

    /// Makes sure of the memory for the next window's rows, of a board that may reach `height`.
    #[inline(always)]
    pub(super) fn has_room(&mut self, height: usize) -> bool {
        let len = self.words.len();
        len < WINDOW_WORDS || len + WINDOW_WORDS <= self.words.capacity() || self.grow(height)
    }

    #[cold]
    fn grow(&mut self, height: usize) -> bool {
        let len = self.words.len();
        let board_end = self.whole + height * stride(self.width);
        let wanted = board_end.clamp(len, 2 * len) + 2 * WINDOW_WORDS;
        let is_reserved = self.words.try_reserve_exact(wanted + HEADROOM_WORDS - len).is_ok();
        self.words.shrink_to(wanted);
        self.lacked = (!is_reserved).then_some(8 * (board_end + HEADROOM_WORDS) as u64);
        is_reserved
    }

    /// Lends the words of some more rows, to be overwritten and then perhaps kept.
    #[inline(always)]
    pub(super) fn spare_rows(&mut self, rows: usize) -> &mut [u64] {
        let start = self.whole + self.height * stride(self.width);
        let end = start + rows * stride(self.width);
        if self.words.len() < end {
            self.words.resize(end, 0);
        }
        &mut self.words[start..end]
    }

    #[inline(always)]
    pub(super) fn keep_rows(&mut self, rows: usize) {
        self.height += rows;
    }

    #[inline(always)]
    pub(super) fn finish(&mut self) {
        self.keep_boards(self.width, self.height, 1);
    }
}
