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

/// The rows and columns of a board.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub const fn square(side: usize) -> Self {
        Self { rows: side, cols: side }
    }

    pub const fn area(self) -> usize {
        self.rows * self.cols
    }

    pub const fn is_square(self) -> bool {
        self.rows == self.cols
    }

    /// The words that a board of this size takes.
    pub(crate) const fn words(self) -> usize {
        self.rows * stride(self.cols)
    }
}

/// A Minesweeper board of width × height cells, each a mine or safe.
///
/// It displays as the judge writes it: one line a row, `*` for a mine and `.` for a safe cell.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    width: usize,
    height: usize,
    /// [`stride`] words to a row, each as [`WORD_CELLS`] describes. Bits off the board are clear.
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

    #[doc(hidden)]
    pub fn size(&self) -> Size {
        Size { rows: self.height, cols: self.width }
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
        self.contains(cell) && self.words[self.word_of(cell)] & bit_of(cell.col) != 0
    }

    /// Places or removes a mine. A cell off the board is ignored.
    pub fn set_mine(&mut self, cell: Cell, mine: bool) {
        if self.is_mine(cell) == mine || !self.contains(cell) {
            return;
        }
        let word = self.word_of(cell);
        self.words[word] ^= bit_of(cell.col);
        let row_start = cell.row * stride(self.width);
        let first = word.saturating_sub(1).max(row_start);
        let end = (word + 2).min(row_start + stride(self.width));
        fill_margins(&mut self.words[first..end]);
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
    #[doc(hidden)]
    pub fn blank(width: usize, height: usize) -> Self {
        Self { width, height, words: vec![0; stride(width) * height] }
    }

    #[doc(hidden)]
    pub fn with_mines(mut self, mut is_mine: impl FnMut(Cell) -> bool) -> Self {
        for (row, words) in self.words.chunks_mut(stride(self.width)).enumerate() {
            words.fill(0);
            for col in 0..self.width {
                words[col / WORD_CELLS] |= bit_of(col) * u64::from(is_mine(Cell { row, col }));
            }
            fill_margins(words);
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
        cell.row * stride(self.width) + cell.col / WORD_CELLS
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
        self.words.iter().map(|word| (word & OWN).count_ones() as usize).sum()
    }
}

/// Boards of one shape, one after another in memory.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Series<'a> {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) len: usize,
    pub(crate) words: &'a [u64],
}

impl<'a> Series<'a> {
    pub(crate) fn boards(self) -> impl Iterator<Item = Rows<'a>> {
        let Self { width, height, words, .. } = self;
        let board_words = height * stride(width);
        (0..self.len).map(move |index| Rows {
            width,
            height,
            words: &words[index * board_words..][..board_words],
        })
    }
}

/// The cells that a word owns. The [`MARGIN`] at each end repeats the cells next to them.
///
/// ```text
///  columns    0 1 2 ... 58 59 60 61 ... 118 119 120 121
///  word 0   --[0 1 2 ... 58 59]60 61
///  word 1                58 59[60 61 ... 118 119]120 121
/// ```
///
/// A click's effect on a cell depends on the mines up to two columns away. So every step of the
/// count finds all that it needs in one word, and no bit is carried between words.
pub(crate) const WORD_CELLS: usize = 60;
pub(crate) const MARGIN: usize = 2;
/// The bits of the cells that a word owns.
pub(crate) const OWN: u64 = ((1 << WORD_CELLS) - 1) << MARGIN;

/// The words in a row.
pub(crate) const fn stride(width: usize) -> usize {
    width.div_ceil(WORD_CELLS)
}

/// A column's bit in the word that owns it.
pub(crate) const fn bit_of(col: usize) -> u64 {
    1 << (col % WORD_CELLS + MARGIN)
}

/// Copies the outer cells of each word into the margins of its neighbours in the row.
pub(crate) fn fill_margins(row: &mut [u64]) {
    const LOW_MARGIN: u64 = (1 << MARGIN) - 1;
    for right in 1..row.len() {
        let left = right - 1;
        row[left] = row[left] & (LOW_MARGIN | OWN) | (row[right] & OWN) << WORD_CELLS;
        row[right] = row[right] & !LOW_MARGIN | (row[left] & OWN) >> WORD_CELLS;
    }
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
