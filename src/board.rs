//! The one board type: a rectangle of cells, with its mines stored as rows of bits.

use std::fmt;

/// The most cells along one side of a [`Board`].
pub const MAX_SIDE: usize = 32_768;

/// The place of a cell, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Rows above this cell.
    pub row: usize,
    /// Columns to the left of this cell.
    pub col: usize,
}

/// A Minesweeper board of width × height cells, each a mine or safe.
///
/// It displays as the judge writes it: one line a row, `*` for a mine and `.` for a safe cell.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    width: usize,
    height: usize,
    /// Column `c` is bit `c % 64` of word `c / 64` of its row. Bits past the width are clear.
    words: Vec<u64>,
}

impl Board {
    /// A board without mines, or `None` unless both sides are from 1 to [`MAX_SIDE`].
    pub fn new(width: usize, height: usize) -> Option<Self> {
        let sides = 1..=MAX_SIDE;
        (sides.contains(&width) && sides.contains(&height)).then(|| Self::blank(width, height))
    }

    /// A board with a mine wherever `is_mine` says so, asked row by row. Sides as for [`Self::new`].
    pub fn from_fn(width: usize, height: usize, is_mine: impl FnMut(Cell) -> bool) -> Option<Self> {
        Some(Self::new(width, height)?.with_mines(is_mine))
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of cells.
    pub fn area(&self) -> usize {
        self.width * self.height
    }

    /// Whether the cell is on the board.
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.height && cell.col < self.width
    }

    /// Whether the cell holds a mine. A cell off the board holds none.
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.contains(cell) && self.words[self.word_of(cell)] >> (cell.col % 64) & 1 == 1
    }

    /// Places or removes a mine. A cell off the board is ignored.
    pub fn set_mine(&mut self, cell: Cell, mine: bool) {
        if self.contains(cell) {
            let (word, bit) = (self.word_of(cell), cell.col % 64);
            self.words[word] = self.words[word] & !(1 << bit) | u64::from(mine) << bit;
        }
    }

    /// The number of mines on the board.
    pub fn mine_count(&self) -> usize {
        self.rows().mine_count()
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |col| Cell { row, col }))
    }

    /// The up to eight cells that touch `cell`, row by row.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let around = |at: usize, end: usize| at.saturating_sub(1)..at.saturating_add(2).min(end);
        let cols = around(cell.col, self.width);
        around(cell.row, self.height)
            .flat_map(move |row| cols.clone().map(move |col| Cell { row, col }))
            .filter(move |&other| other != cell)
    }

    /// The number that the cell shows when it is opened: the mines among its neighbours.
    pub fn mines_around(&self, cell: Cell) -> u8 {
        self.neighbours(cell).map(|other| u8::from(self.is_mine(other))).sum()
    }

    /// Whether the cell is a zero: safe, and with no mine among its neighbours.
    pub fn is_zero(&self, cell: Cell) -> bool {
        self.contains(cell) && !self.is_mine(cell) && self.mines_around(cell) == 0
    }

    /// Like [`Self::new`], for sides that the caller has checked.
    pub(crate) fn blank(width: usize, height: usize) -> Self {
        Self { width, height, words: vec![0; stride(width) * height] }
    }

    pub(crate) fn with_mines(mut self, mut is_mine: impl FnMut(Cell) -> bool) -> Self {
        for cell in self.cells() {
            self.set_mine(cell, is_mine(cell));
        }
        self
    }

    /// The cell's position in a table that lists all cells row by row.
    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row * self.width + cell.col
    }

    pub(crate) fn from_words(width: usize, height: usize, words: Vec<u64>) -> Self {
        Self { width, height, words }
    }

    pub(crate) fn rows(&self) -> Rows<'_> {
        Rows { width: self.width, height: self.height, words: &self.words }
    }

    fn word_of(&self, cell: Cell) -> usize {
        cell.row * stride(self.width) + cell.col / 64
    }
}

/// A board's bits, borrowed from a [`Board`] or from the reader: [`stride`] words to a row.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rows<'a> {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) words: &'a [u64],
}

impl Rows<'_> {
    pub(crate) fn part(self, rows: std::ops::Range<usize>) -> Self {
        let words = &self.words[rows.start * stride(self.width)..rows.end * stride(self.width)];
        Self { height: rows.len(), words, ..self }
    }

    pub(crate) fn mine_count(self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }
}

/// The words in a row. Each row ends in at least one spare bit, so shifting the whole board by a
/// column never carries a cell into the next row.
pub(crate) const fn stride(width: usize) -> usize {
    width / 64 + 1
}

/// The bits of a row's last word that are cells.
pub(crate) const fn last_word_mask(width: usize) -> u64 {
    (1 << (width % 64)) - 1
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = String::with_capacity(self.width);
        for row in 0..self.height {
            let symbol = |col| if self.is_mine(Cell { row, col }) { '*' } else { '.' };
            line.clear();
            line.extend((0..self.width).map(symbol));
            writeln!(f, "{line}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} rows, {} columns:\n{self}", self.height, self.width)
    }
}
