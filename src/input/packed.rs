//! The reader's output: boards as rows of bits, one after another in memory that is used again.

use crate::board::{Rows, stride};

/// Some whole boards, and perhaps the first rows of one more.
#[derive(Debug, Default)]
pub(crate) struct Packed {
    /// It only grows. What lies past the latest row means nothing.
    words: Vec<u64>,
    /// The width and height of each whole board.
    shapes: Vec<[u16; 2]>,
    /// The words of the whole boards.
    whole: usize,
    width: usize,
    height: usize,
}

impl Packed {
    pub(crate) fn clear(&mut self) {
        self.shapes.clear();
        self.whole = 0;
    }

    /// The width and height of each whole board.
    pub(crate) fn shapes(&self) -> impl Iterator<Item = [usize; 2]> {
        self.shapes.iter().map(|shape| shape.map(usize::from))
    }

    /// The words that the whole boards take.
    pub(crate) fn size(&self) -> usize {
        self.whole
    }

    #[inline]
    pub(crate) fn boards(&self) -> impl Iterator<Item = Rows<'_>> {
        let mut rest = &self.words[..self.whole];
        self.shapes.iter().map(move |shape| {
            let [width, height] = shape.map(usize::from);
            let words;
            (words, rest) = rest.split_at(height * stride(width));
            Rows { width, height, words }
        })
    }

    /// Hands over the memory of the first board.
    pub(super) fn into_first(mut self) -> Option<crate::Board> {
        let [width, height] = self.shapes.first()?.map(usize::from);
        self.words.truncate(height * stride(width));
        Some(crate::Board::from_words(width, height, self.words))
    }

    /// Appends up to `most` square boards, for as long as `fill` writes one. Returns how many.
    #[inline(always)]
    pub(super) fn fill_with(
        &mut self,
        side: usize,
        most: usize,
        mut fill: impl FnMut(usize, &mut [u64]) -> bool,
    ) -> usize {
        let (len, mut filled) = (side * stride(side), 0);
        while filled < most {
            if self.words.len() < self.whole + len {
                self.words.resize(self.whole + len, 0);
            }
            if !fill(filled, &mut self.words[self.whole..][..len]) {
                break;
            }
            (self.whole, filled) = (self.whole + len, filled + 1);
        }
        self.shapes.extend(std::iter::repeat_n([side as u16; 2], filled));
        filled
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
        self.shapes.push([self.width as u16, self.height as u16]);
        self.whole += self.height * stride(self.width);
    }
}
