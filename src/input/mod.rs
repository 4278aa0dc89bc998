//! Bytes to boards. `docs/input.md` is the reference for what is accepted.
//!
//! ```text
//! decode.rs   UTF-16 to UTF-8          number.rs         T and N
//! window.rs   buffering                rows.rs           rows in any form
//! cursor.rs   symbols, line, column    clean.rs          rows in the judge's form, fast
//! describe.rs places in words          surroundings.rs   fences, title, trailing text
//! error.rs    what is reported         resume.rs         starting in the middle of a file
//! ```
//!
//! This file puts those parts in order: a header, the cases, and what follows them.

mod clean;
mod cursor;
mod decode;
mod describe;
mod error;
mod number;
mod resume;
mod rows;
mod surroundings;
#[cfg(test)]
pub(crate) mod tests;
mod window;

use std::io::Read;

use fearless_simd::dispatch;

use crate::board::Board;
use crate::text::counted;
use cursor::{Cursor, Kind};
pub(crate) use decode::Decoder;
pub use error::{ReadError, Skipped, SyntaxError};
pub(crate) use resume::Checkpoint;
use rows::{Layout, RowReader};
use window::Window;

/// What the start of the input has promised.
#[derive(Clone, Copy, Debug)]
enum Shape {
    Unread,
    /// T, and that many cases.
    Counted(u64),
    /// One board with its N, which has been read, and no T.
    Single {
        side: usize,
        layout: Layout,
    },
    /// One board and no numbers.
    Bare,
    Finished,
}

/// Reads boards one at a time from judge input, however it was saved or pasted.
///
/// A board is handed out as soon as its last row has arrived. The first error ends the iteration.
/// The reader does its own buffering.
///
/// ```
/// use popping_solver::Reader;
///
/// let mut reader = Reader::new("1\n2\n*.\n..\n".as_bytes());
/// assert_eq!(reader.next().unwrap()?.mine_count(), 1);
/// assert!(reader.next().is_none());
/// # Ok::<(), popping_solver::ReadError>(())
/// ```
#[derive(Debug)]
pub struct Reader<R> {
    cursor: Cursor<R>,
    rows: RowReader,
    shape: Shape,
    cases_read: u64,
    last_width: usize,
    /// The last line on which a number or a row has been passed.
    used_line: u64,
    stop_after_last_case: bool,
    skipped: Skipped,
}

impl<R: Read> Reader<R> {
    /// A reader at the start of an input.
    pub fn new(source: R) -> Self {
        Self::starting(Cursor::new(Window::new(Decoder::new(source), 0), 1), Shape::Unread)
    }

    fn starting(cursor: Cursor<R>, shape: Shape) -> Self {
        Self {
            cursor,
            rows: RowReader::new(),
            shape,
            cases_read: 0,
            last_width: 0,
            used_line: 0,
            stop_after_last_case: false,
            skipped: Skipped::default(),
        }
    }

    /// Whether to end after the last case without looking at what follows, as suits a keyboard.
    pub fn stop_after_last_case(mut self, stop: bool) -> Self {
        self.stop_after_last_case = stop;
        self
    }

    /// The title and trailing text that have been passed over so far.
    pub fn skipped(&self) -> &Skipped {
        &self.skipped
    }

    /// The bytes that lie behind.
    pub(crate) fn offset(&self) -> u64 {
        self.cursor.window.offset()
    }

    /// Reads the next board into the memory of an old one, and says whether there was one.
    #[inline]
    pub(crate) fn read_into(&mut self, board: &mut Board) -> Result<bool, ReadError> {
        let result = self.step(board);
        let result = self.unless_source_failed(result);
        if !matches!(result, Ok(true)) {
            self.shape = Shape::Finished;
        }
        result
    }

    /// Visits the clean cases that come next, have arrived whole, and begin before offset `limit`.
    /// For small boards this is much quicker than [`Self::read_into`], and it never waits.
    pub(crate) fn visit_clean_cases(
        &mut self,
        board: &mut Board,
        limit: u64,
        mut visit: impl FnMut(&Board),
    ) {
        let (Shape::Counted(total), Some(level)) = (self.shape, self.rows.level) else { return };
        let cursor = &mut self.cursor;
        cursor.pass_line_end();
        dispatch!(level, simd => {
            while self.cases_read < total
                && cursor.line_start < limit
                && let Some(len) = clean::read_case(simd, cursor.window.arrived_with_slack(), board)
            {
                cursor.advance_lines(len, board.height() as u64 + 1);
                (self.cases_read, self.last_width) = (self.cases_read + 1, board.width());
                visit(board);
            }
        });
    }

    #[inline]
    fn unless_source_failed<T>(&mut self, result: Result<T, SyntaxError>) -> Result<T, ReadError> {
        match self.cursor.window.failure.take() {
            Some(error) => Err(ReadError::Io(error)),
            None => result.map_err(ReadError::Syntax),
        }
    }

    #[inline]
    fn step(&mut self, board: &mut Board) -> Result<bool, SyntaxError> {
        self.read_header()?;
        let result = match (self.shape, self.cases_read) {
            (Shape::Finished, _) => return Ok(false),
            (Shape::Counted(total), read) if read < total => self.read_case(board, total),
            (Shape::Single { side, layout }, 0) => {
                self.rows.read_square(&mut self.cursor, board, side, layout)
            }
            (Shape::Bare, 0) => self.read_bare_board(board),
            _ if self.stop_after_last_case => return Ok(false),
            _ => return self.read_trailer().map(|()| false),
        };
        board.trim();
        self.cases_read += 1;
        self.last_width = board.width();
        if self.cursor.column > 0 {
            self.used_line = self.cursor.line;
        }
        result.map(|()| true).map_err(|error| error.in_case(self.cases_read))
    }

    #[inline]
    fn read_header(&mut self) -> Result<(), SyntaxError> {
        if let Shape::Unread = self.shape {
            self.cursor.skip_bom();
            self.skipped.title = self.cursor.skip_title()?;
            self.shape = self.read_shape()?;
        }
        Ok(())
    }

    /// Reads the first number. What follows tells which it is: N has rows after it, T has an N.
    fn read_shape(&mut self) -> Result<Shape, SyntaxError> {
        const EXPECTED: &str = "the number of cases T";
        let cursor = &mut self.cursor;
        match cursor.peek().kind {
            kind if kind.is_cell() => return Ok(Shape::Bare),
            Kind::End => return Err(cursor.unexpected(EXPECTED).hint("the input is empty")),
            Kind::Digit => {}
            _ => return Err(cursor.bad_number(EXPECTED)),
        }
        let number = cursor.number_at(0);
        let Some(total) = number.value else {
            return Err(cursor.bad_number("a number of cases T that fits 64 bits"));
        };
        let line = cursor.line;
        let side = number.as_side().ok_or_else(|| cursor.bad_number(number::EXPECTED_SIDE));
        cursor.pass_number(number)?;
        self.used_line = line;
        if total == 0 && self.stop_after_last_case || !cursor.skip_filler().is_cell() {
            return Ok(Shape::Counted(total));
        }
        let layout = if cursor.line == line { Layout::Stretches } else { Layout::Lines };
        Ok(Shape::Single { side: side.map_err(|error| error.in_case(1))?, layout })
    }

    fn read_case(&mut self, board: &mut Board, total: u64) -> Result<(), SyntaxError> {
        let cursor = &mut self.cursor;
        if cursor.skip_filler() == Kind::End {
            let boards = counted(self.cases_read, "board");
            let error = cursor.unexpected(number::EXPECTED_SIDE);
            return Err(error.hint(format!("T is {total}, but the input holds {boards}")));
        }
        let side = cursor.read_side()?;
        let rows_follow = cursor.skip(Kind::is_blank).is_cell();
        let layout = if rows_follow { Layout::Stretches } else { Layout::Lines };
        self.rows.read_square(cursor, board, side, layout)
    }

    /// Without N, a mistyped last row would look like a remark, so no remark is allowed.
    fn read_bare_board(&mut self, board: &mut Board) -> Result<(), SyntaxError> {
        let layout = self.cursor.bare_layout();
        self.rows.read_rectangle(&mut self.cursor, board, layout)?;
        if self.cursor.skip_filler() == Kind::End {
            return Ok(());
        }
        let error = self.cursor.unexpected("another row or the end of the input");
        Err(error.hint("only a code fence may follow a board that has no N before it"))
    }

    fn read_trailer(&mut self) -> Result<(), SyntaxError> {
        let (cursor, cases) = (&mut self.cursor, self.cases_read);
        let next = cursor.skip_filler();
        if next == Kind::End {
            return Ok(());
        }
        if cases > 0 && !cursor.at_more_input(self.last_width, cursor.line == self.used_line) {
            self.skipped.trailer = Some(cursor.quote_line());
            return Ok(());
        }
        let expected = format!("the end of the input after {}", counted(cases, "case"));
        if next.is_cell() {
            let hint = format!("N is {}, but this board has more rows", self.last_width);
            return Err(cursor.place().error(expected, "another row").in_case(cases).hint(hint));
        }
        let error = match next {
            Kind::Digit => cursor.place().error(expected, "a number"),
            _ => cursor.unexpected(expected),
        };
        Err(cursor.hint_digits(error, None).in_case(cases + 1).hint(match self.shape {
            Shape::Counted(total) => {
                format!("T is {total}, which is smaller than the number of boards")
            }
            _ => "for more than one board, begin the input with their number T".into(),
        }))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Board, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut board = Board::blank(0, 0);
        self.read_into(&mut board).map(|found| found.then_some(board)).transpose()
    }
}
