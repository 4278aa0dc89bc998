//! Reading the rows of one board, in every form that people write them.

use std::io::Read;

use fearless_simd::{Level, dispatch};

use super::clean;
use super::cursor::{Cursor, Kind};
use super::error::SyntaxError;
use crate::board::{Board, MAX_SIDE, stride};
use crate::text::counted;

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
    /// The row being read.
    mines: Vec<u64>,
    cells: usize,
}

impl RowReader {
    pub(super) fn new() -> Self {
        Self { level: Some(Level::new()), mines: Vec::new(), cells: 0 }
    }

    /// Reads the `side` rows that follow N. It does not look past the last one.
    #[inline]
    pub(super) fn read_square<R: Read>(
        &mut self,
        cursor: &mut Cursor<R>,
        board: &mut Board,
        side: usize,
        layout: Layout,
    ) -> Result<(), SyntaxError> {
        board.restart(side);
        while board.height() < side {
            if !cursor.skip_blank_lines().is_cell() {
                return Err(missing_row(cursor, board));
            }
            self.read_some_rows(cursor, board, side, layout)?;
        }
        Ok(())
    }

    /// Reads a board that has no N. Its first row sets the width, and it ends with its rows.
    pub(super) fn read_rectangle<R: Read>(
        &mut self,
        cursor: &mut Cursor<R>,
        board: &mut Board,
        layout: Layout,
    ) -> Result<(), SyntaxError> {
        if self.take_cells(cursor, MAX_SIDE, layout).is_cell() {
            return Err(cursor.place().error(format!("at most {MAX_SIDE} cells in a row"), "more"));
        }
        board.restart(self.cells);
        self.finish_row(cursor, board, layout)?;
        while cursor.skip_blank_lines().is_cell() {
            if board.height() == MAX_SIDE {
                return Err(cursor.place().error(format!("at most {MAX_SIDE} rows"), "more"));
            }
            self.read_some_rows(cursor, board, MAX_SIDE, layout)?;
        }
        Ok(())
    }

    /// Reads at least one row, and no more than bring the board to `height`.
    #[inline]
    fn read_some_rows<R: Read>(
        &mut self,
        cursor: &mut Cursor<R>,
        board: &mut Board,
        height: usize,
        layout: Layout,
    ) -> Result<(), SyntaxError> {
        if let Some(level) = self.level {
            // Fetch the rest of a row that the window cuts in two, to keep it on the fast path.
            let arrived = cursor.window.arrived();
            if layout == Layout::Lines && arrived.len() <= board.width() && !has_line_end(arrived) {
                cursor.window.read_more();
            }
            let bytes = cursor.window.arrived_with_slack();
            let wanted = height - board.height();
            let (rows, len) =
                dispatch!(level, simd => clean::read_rows(simd, bytes, board, wanted));
            if rows > 0 {
                cursor.advance_lines(len, rows as u64);
                return Ok(());
            }
        }
        self.take_cells(cursor, board.width(), layout);
        self.finish_row(cursor, board, layout)
    }

    /// Gathers up to `most` cells of a row, and returns the kind of the symbol that stopped it.
    fn take_cells<R: Read>(&mut self, cursor: &mut Cursor<R>, most: usize, layout: Layout) -> Kind {
        self.mines.clear();
        self.mines.resize(stride(most), 0);
        self.cells = 0;
        loop {
            let taken = self.take_ascii(cursor.window.arrived(), most, layout);
            cursor.advance_ascii(taken);
            let symbol = cursor.peek();
            match symbol.kind {
                kind if kind.is_cell() && self.cells + kind.cells() <= most => {
                    self.mines[self.cells / 64] |=
                        u64::from(kind == Kind::Mine) << (self.cells % 64);
                    self.cells += kind.cells();
                }
                Kind::Separator if layout == Layout::Lines => {}
                Kind::ZeroWidth => {}
                kind => return kind,
            }
            cursor.advance(symbol);
        }
    }

    /// The common symbols of [`Self::take_cells`], straight from the bytes.
    fn take_ascii(&mut self, bytes: &[u8], most: usize, layout: Layout) -> usize {
        let (mut cells, mut taken) = (self.cells, 0);
        let mut word = self.mines[cells / 64];
        for &byte in bytes {
            if clean::is_cell(byte) && cells < most {
                word |= u64::from(byte == b'*') << (cells % 64);
                cells += 1;
                if cells % 64 == 0 {
                    self.mines[cells / 64 - 1] = std::mem::take(&mut word);
                }
            } else if layout == Layout::Stretches || !matches!(byte, b' ' | b'\t' | b',') {
                break;
            }
            taken += 1;
        }
        (self.mines[cells / 64], self.cells) = (word, cells);
        taken
    }

    /// Checks that the gathered cells are a whole row, and adds it to the board.
    fn finish_row<R: Read>(
        &mut self,
        cursor: &mut Cursor<R>,
        board: &mut Board,
        layout: Layout,
    ) -> Result<(), SyntaxError> {
        let next = cursor.peek().kind;
        let ended = next.ends_line() || next == Kind::Separator || cursor.at_fence();
        if !ended || self.cells != board.width() {
            return Err(self.bad_row(cursor, board, layout, ended));
        }
        let row = board.spare_rows(1);
        row.copy_from_slice(&self.mines[..row.len()]);
        board.keep_rows(1);
        Ok(())
    }

    #[cold]
    fn bad_row<R: Read>(
        &self,
        cursor: &mut Cursor<R>,
        board: &Board,
        layout: Layout,
        ended: bool,
    ) -> SyntaxError {
        let (row, width) = (board.height() + 1, board.width());
        let expected = format!("{} in row {row}", counted(width, "cell"));
        if ended {
            let lost_row_ends = layout == Layout::Stretches && self.cells == 1;
            return cursor.place().error(expected, self.cells.to_string()).hint_if(
                lost_row_ends,
                "with spaces between the cells, each row needs a line of its own",
            );
        }
        if !cursor.peek().kind.is_cell() {
            return if self.cells < width {
                cursor.unexpected(format!("`*` or `.` in row {row}"))
            } else {
                cursor.unexpected(format!("`*`, `.` or the end of row {row}"))
            };
        }
        let place = cursor.place();
        let mut cells = self.cells;
        while cells <= MAX_SIDE {
            let next = cursor
                .skip(|kind| kind == Kind::ZeroWidth || kind.is_blank() && layout == Layout::Lines);
            if !next.is_cell() {
                return place.error(expected, cells.to_string());
            }
            cells += next.cells();
            let symbol = cursor.peek();
            cursor.advance(symbol);
        }
        place.error(expected, format!("more than {MAX_SIDE}"))
    }
}

fn has_line_end(bytes: &[u8]) -> bool {
    memchr::memchr2(b'\n', b'\r', bytes).is_some()
}

#[cold]
fn missing_row<R: Read>(cursor: &mut Cursor<R>, board: &Board) -> SyntaxError {
    let (row, side) = (board.height() + 1, board.width());
    let expected = format!("row {row} of {side}");
    let number = cursor.number_at(0);
    if number.len == 0 || cursor.peek_at(number.len).kind.is_cell() {
        return cursor.unexpected(expected);
    }
    let error = cursor.place().error(expected, "a number");
    cursor.hint_digits(error, Some(side)).hint(match row {
        1 => "a case is one number N and then N rows of `*` and `.`".into(),
        _ => format!("N is {side}, but this board has only {}", counted(row - 1, "row")),
    })
}
