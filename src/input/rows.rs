//! Reading the rows of one board, in every form that people write them.

use std::io::Read;

use fearless_simd::{Level, dispatch};

use super::clean::Lines;
use super::cursor::Cursor;
use super::error::{Expected, Found, Hint, SyntaxError};
use super::hints::{digits_hint, fault, unexpected};
use super::packed::Packed;
use super::symbol::{Kind, Symbol};
use super::token::Number;
use crate::board::{MAX_SIDE, OWN, Size, WORD_CELLS, bit_of, fill_margins};

/// What ends a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Layout {
    /// One row a line. Separators between its cells mean nothing.
    Lines,
    /// Many rows on one line. Each unbroken stretch of cells is a row.
    Stretches,
}

#[derive(Debug)]
pub(super) struct RowReader {
    /// The instructions for the fast path, or `None` to do without it.
    pub(super) level: Option<Level>,
    pub(super) layout: Layout,
    /// The row being read.
    mines: Vec<u64>,
    cells: usize,
}

impl RowReader {
    pub(super) fn new() -> Self {
        Self { level: Some(Level::new()), layout: Layout::Lines, mines: Vec::new(), cells: 0 }
    }

    /// Reads rows until the unfinished board has `height`. It does not look past the last one.
    #[inline]
    pub(super) fn read_until(
        &mut self,
        cursor: &mut Cursor<impl Read>,
        to: &mut Packed,
        height: usize,
    ) -> Result<(), SyntaxError> {
        while to.height() < height {
            if !cursor.skip_blank_lines().is_cell() {
                return Err(missing_row(cursor, to, height));
            }
            self.read_some(cursor, to, height)?;
        }
        Ok(())
    }

    /// Begins a board that has no N. Its first row sets the width.
    pub(super) fn read_first(
        &mut self,
        cursor: &mut Cursor<impl Read>,
        to: &mut Packed,
    ) -> Result<(), SyntaxError> {
        cursor.begin_item();
        if self.take_cells(cursor, MAX_SIDE).is_cell() {
            return Err(fault(cursor, Expected::NarrowerRow, Found::More));
        }
        to.begin(self.cells);
        self.finish_row(cursor, to)
    }

    /// Reads at least one row, and no more than bring the board to `height`. Where it reads
    /// several, no blank line lies between them.
    #[inline]
    pub(super) fn read_some(
        &mut self,
        cursor: &mut Cursor<impl Read>,
        to: &mut Packed,
        height: usize,
    ) -> Result<(), SyntaxError> {
        cursor.begin_item();
        if !to.has_room(height) {
            // This only ends the step. The grammar reports `to.lacked` in its place.
            return Err(missing_row(cursor, to, height));
        }
        // Fetch the rest of a row that the window cuts in two, to keep it on the fast path.
        let arrived = cursor.window.arrived();
        if self.layout == Layout::Lines
            && arrived.len() <= 2 * to.width()
            && memchr::memchr2(b'\n', b'\r', arrived).is_none()
        {
            cursor.window.read_more();
        }
        if self.read_clean(cursor, to, height) {
            return Ok(());
        }
        self.take_cells(cursor, to.width());
        self.finish_row(cursor, to)
    }

    /// Reads rows that are written alike and have arrived, and says whether there were any.
    #[inline]
    pub(super) fn read_clean(
        &self,
        cursor: &mut Cursor<impl Read>,
        to: &mut Packed,
        height: usize,
    ) -> bool {
        let (bytes, wanted) = (cursor.window.arrived_with_slack(), height - to.height());
        let lines = Lines::like_first(bytes, to.width(), self.layout == Layout::Lines);
        let Some((level, lines)) = self.level.zip(lines) else { return false };
        let rows = dispatch!(level, simd => lines.read(simd, bytes, to, wanted));
        if rows > 0 {
            cursor.advance_rows(rows * lines.len, rows as u64, lines.len);
        }
        rows > 0
    }

    /// Gathers up to `most` cells of a row, and returns the kind of the symbol that stopped it.
    fn take_cells(&mut self, cursor: &mut Cursor<impl Read>, most: usize) -> Kind {
        self.mines.clear();
        self.mines.resize(most / WORD_CELLS + 1, 0);
        self.cells = 0;
        loop {
            let arrived = cursor.window.arrived();
            let allowed = cursor.room().min(arrived.len() as u64) as usize;
            let taken = self.take_ascii(&arrived[..allowed], most);
            cursor.advance(Symbol::ascii(Kind::Safe, taken));
            let symbol = cursor.peek();
            match symbol.kind {
                kind if kind.is_cell() && self.cells + kind.cells() <= most => {
                    self.mines[self.cells / WORD_CELLS] |=
                        bit_of(self.cells) * u64::from(kind == Kind::Mine);
                    self.cells += kind.cells();
                }
                kind if self.is_inside_row(kind) => {}
                kind => return kind,
            }
            cursor.advance(symbol);
        }
    }

    /// The one-byte symbols of [`Self::take_cells`], in a tighter loop.
    fn take_ascii(&mut self, bytes: &[u8], most: usize) -> usize {
        let mut cells = self.cells;
        let mut word = self.mines[cells / WORD_CELLS];
        let mut bit = bit_of(cells);
        let mut taken = 0;
        for kind in bytes.iter().copied().map(Kind::of) {
            if kind.is_cell() && cells < most {
                word |= bit * u64::from(kind == Kind::Mine);
                cells += 1;
                bit <<= 1;
                if bit & OWN == 0 {
                    self.mines[cells / WORD_CELLS - 1] = std::mem::take(&mut word);
                    bit = bit_of(0);
                }
            } else if !self.is_inside_row(kind) {
                break;
            }
            taken += 1;
        }
        self.mines[cells / WORD_CELLS] = word;
        self.cells = cells;
        taken
    }

    fn is_inside_row(&self, kind: Kind) -> bool {
        kind == Kind::ZeroWidth || kind == Kind::Separator && self.layout == Layout::Lines
    }

    /// Checks that the gathered cells are a whole row, and adds it to the board.
    fn finish_row(
        &mut self,
        cursor: &mut Cursor<impl Read>,
        to: &mut Packed,
    ) -> Result<(), SyntaxError> {
        let next = cursor.peek().kind;
        let ended = next.ends_line() || matches!(next, Kind::Separator | Kind::Fence);
        if !ended || self.cells != to.width() {
            return Err(self.bad_row(cursor, to, ended));
        }
        let row = to.spare_rows(1);
        row.copy_from_slice(&self.mines[..row.len()]);
        fill_margins(row);
        to.keep_rows(1);
        Ok(())
    }

    #[cold]
    fn bad_row(&self, cursor: &mut Cursor<impl Read>, board: &Packed, ended: bool) -> SyntaxError {
        let (row, width) = (board.height() + 1, board.width());
        let expected = Expected::Cells { row, width };
        if ended {
            let hint = match self.layout == Layout::Stretches && self.cells == 1 {
                true => Some(Hint::RowEndsLost),
                false => (self.cells + 2 == width).then_some(Hint::Markdown),
            };
            return fault(cursor, expected, Found::Cells(self.cells)).hint(hint);
        }
        if !cursor.peek().kind.is_cell() {
            let is_short = self.cells < width;
            let expected =
                if is_short { Expected::Cell { row } } else { Expected::CellOrRowEnd { row } };
            return unexpected(cursor, expected);
        }
        let mut error = fault(cursor, expected, Found::EndlessRow);
        let mut cells = self.cells;
        while cells <= MAX_SIDE {
            if !cursor.skip(|kind| self.is_inside_row(kind)).is_cell() {
                error.0.found = Found::Cells(cells);
                break;
            }
            let symbol = cursor.peek();
            cells += symbol.kind.cells();
            cursor.advance(symbol);
        }
        error
    }
}

#[cold]
fn missing_row(cursor: &mut Cursor<impl Read>, board: &Packed, rows: usize) -> SyntaxError {
    let row = board.height() + 1;
    let size = Size { rows, cols: board.width() };
    let expected = Expected::Row { row, rows };
    let number = Number::at(cursor, 0);
    if number.digits == 0 || cursor.peek_at(number.bytes).kind.is_cell() {
        return unexpected(cursor, expected);
    }
    let hint = if row == 1 { Hint::CaseForm } else { Hint::FewerRows { size, rows: row - 1 } };
    fault(cursor, expected, Found::Number).hint(digits_hint(cursor, Some(size.cols))).hint(hint)
}
