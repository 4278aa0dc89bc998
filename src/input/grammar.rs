//! The order of things: a header, the cases, and what follows them.

use std::io::Read;

use super::cursor::Cursor;
use super::error::{Expected, Found, Hint, ReadError, Skipped, SyntaxError};
use super::hints::{Opening, digits_hint, fault, swapped_hint, unexpected};
use super::number::{bad_number, pass_number, read_size};
use super::packed::Packed;
use super::rows::{Layout, RowReader};
use super::symbol::Kind;
use super::token::{Ahead, Number, Token};
use super::{bare, surroundings};
use crate::{Board, Size};

/// What the start of the input has promised.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Shape {
    Unread,
    /// T, and that many cases.
    Counted(u64),
    /// One board with its N, and no T.
    Single,
    /// One board and no numbers.
    Bare,
    /// Any number of cases, cut from the middle of an input.
    Piece,
    Finished,
}

#[derive(Debug)]
pub(super) struct Grammar<R> {
    pub(super) cursor: Cursor<R>,
    pub(super) rows: RowReader,
    pub(super) shape: Shape,
    pub(super) cases_read: u64,
    /// The size of the next case, if it has been read already.
    pub(super) size: Option<Size>,
    pub(super) last_size: Size,
    /// The last line on which a number or a row has been passed.
    pub(super) used_line: u64,
    pub(super) stop_after_last_case: bool,
    pub(super) skipped: Skipped,
    opening: Opening,
}

impl<R: Read> Grammar<R> {
    pub(super) fn new(source: R) -> Self {
        Self {
            cursor: Cursor::new(source),
            rows: RowReader::new(),
            shape: Shape::Unread,
            cases_read: 0,
            size: None,
            last_size: Size::default(),
            used_line: 0,
            stop_after_last_case: false,
            skipped: Skipped::default(),
            opening: Opening::default(),
        }
    }

    /// Appends the next board, and says whether there was one.
    pub(super) fn read_board(&mut self, to: &mut Packed) -> Result<bool, ReadError> {
        if self.shape == Shape::Finished {
            return Ok(false);
        }
        let result = self.step(to);
        if let Some(bytes) = to.lacked.take() {
            self.shape = Shape::Finished;
            return Err(ReadError::OutOfMemory { case: self.cases_read + 1, bytes });
        }
        let is_board = self.settle(result)?;
        if is_board {
            self.keep_case(to);
        } else {
            self.shape = Shape::Finished;
        }
        Ok(is_board)
    }

    /// Reads an input that must hold one board, no more and no fewer.
    pub(super) fn read_only_board(mut self) -> Result<Board, ReadError> {
        let mut packed = Packed::default();
        self.read_board(&mut packed)?;
        if self.cases_left() > 0 {
            let second = self.read_size().and_then(|_| {
                Err(fault(&mut self.cursor, Expected::End { cases: 1 }, Found::Case))
            });
            return self.settle(second);
        }
        self.read_board(&mut packed)?;
        packed
            .into_first()
            .ok_or_else(|| ReadError::Syntax(unexpected(&mut self.cursor, Expected::Side)))
    }

    /// Turns the result of a step into the reader's. What the step took for the end of the input
    /// may have been something else. After an error, nothing more is read.
    pub(super) fn settle<T>(&mut self, result: Result<T, SyntaxError>) -> Result<T, ReadError> {
        let error = match (self.cursor.window.failure.take(), result) {
            (Some(error), _) => ReadError::Io(error),
            _ if self.cursor.room() == 0 => {
                ReadError::Syntax(self.cursor.place().error(Expected::ShorterGap, Found::More))
            }
            (_, Err(error)) => {
                ReadError::Syntax(self.opening.explain(error, self.skipped.title.as_ref()))
            }
            (_, Ok(value)) => return Ok(value),
        };
        self.shape = Shape::Finished;
        Err(error)
    }

    /// The cases that are still to come, if that is known.
    pub(super) fn cases_left(&self) -> u64 {
        match self.shape {
            Shape::Counted(total) => total - self.cases_read,
            Shape::Single | Shape::Bare => 1 - self.cases_read,
            Shape::Piece => u64::MAX,
            Shape::Unread | Shape::Finished => 0,
        }
    }

    fn step(&mut self, to: &mut Packed) -> Result<bool, SyntaxError> {
        self.read_header()?;
        if self.cases_left() == 0 {
            return if self.stop_after_last_case {
                Ok(false)
            } else {
                self.read_trailer().map(|()| false)
            };
        }
        // A Ctrl-Z ends only a whole input, so a piece must be used up.
        if self.shape == Shape::Piece
            && self.cursor.skip_filler() == Kind::End
            && self.cursor.window.byte(0).is_none()
        {
            return Ok(false);
        }
        let case = self.cases_read + 1;
        self.read_case(to).map(|()| true).map_err(|error| error.in_case(case))
    }

    pub(super) fn read_header(&mut self) -> Result<(), SyntaxError> {
        if self.shape == Shape::Unread {
            self.cursor.skip_bom();
            if let Some(title) = surroundings::skip_title(&mut self.cursor)? {
                let has_digit = title.last_line.start.contains(char::is_numeric);
                self.opening.numbered_title = has_digit.then_some(title.last_line);
                self.skipped.title = Some(title.first_line);
            }
            self.shape = self.read_shape()?;
        }
        Ok(())
    }

    /// Reads the first number. What follows tells which it is: N has rows after it, T has an N.
    fn read_shape(&mut self) -> Result<Shape, SyntaxError> {
        let cursor = &mut self.cursor;
        match cursor.peek().kind {
            kind if kind.is_cell() => return Ok(Shape::Bare),
            Kind::End => return Err(unexpected(cursor, Expected::Total).hint(Hint::Empty)),
            Kind::Digit(_) => {}
            _ => return Err(bad_number(cursor, Expected::Total)),
        }
        let (number, line) = (Number::at(cursor, 0), cursor.at.line);
        let total = number.value.ok_or_else(|| bad_number(cursor, Expected::TotalThatFits))?;
        let side = number.as_side().ok_or_else(|| bad_number(cursor, Expected::Side));
        self.opening.has_thousands = cursor.window.byte(number.bytes) == Some(b',')
            && Number::at(cursor, number.bytes + 1).digits == 3;
        pass_number(cursor, number)?;
        self.used_line = line;
        if total == 0 && self.stop_after_last_case {
            return Ok(Shape::Counted(0));
        }
        let (next, on_same_line) = (cursor.skip_filler(), cursor.at.line == line);
        if !next.is_cell() {
            let second = Number::at(cursor, 0);
            let ends_line = on_same_line && Ahead::by(second.bytes).token(cursor) == Token::None;
            self.opening.pair = match second.as_side() {
                Some(side) if ends_line => Some((total, side)),
                _ => None,
            };
            return Ok(Shape::Counted(total));
        }
        self.rows.layout = if on_same_line { Layout::Stretches } else { Layout::Lines };
        let side = side.map_err(|error| error.in_case(1))?;
        self.size = Some(Size::square(side));
        self.opening.lone_side = Some(side);
        Ok(Shape::Single)
    }

    /// Reads the next case's size, unless that has been done.
    pub(super) fn read_size(&mut self) -> Result<Size, SyntaxError> {
        if let Some(size) = self.size {
            return Ok(size);
        }
        let cursor = &mut self.cursor;
        if cursor.skip_filler() == Kind::End {
            let (total, boards) =
                (self.cases_read.saturating_add(self.cases_left()), self.cases_read);
            return Err(unexpected(&mut self.cursor, Expected::Side)
                .hint(Hint::FewerBoards { total, boards }));
        }
        let size = read_size(cursor)?;
        self.rows.layout =
            if cursor.peek().kind.is_cell() { Layout::Stretches } else { Layout::Lines };
        Ok(*self.size.insert(size))
    }

    /// Reads a case, and leaves its board unfinished.
    pub(super) fn read_case(&mut self, to: &mut Packed) -> Result<(), SyntaxError> {
        if self.shape == Shape::Bare {
            self.skipped.has_bullets = bare::read(&mut self.rows, &mut self.cursor, to)?;
            return Ok(());
        }
        let size = self.read_size()?;
        to.begin(size.cols);
        self.rows
            .read_until(&mut self.cursor, to, size.rows)
            .map_err(|error| swapped_hint(error, size))
    }

    pub(super) fn keep_case(&mut self, to: &mut Packed) {
        to.finish();
        self.cases_read += 1;
        self.last_size = Size { rows: to.height(), cols: to.width() };
        self.size = None;
        if self.cursor.at.column > 0 {
            self.used_line = self.cursor.at.line;
        }
    }

    fn read_trailer(&mut self) -> Result<(), SyntaxError> {
        let (cursor, cases) = (&mut self.cursor, self.cases_read);
        let (next, expected) = (cursor.skip_filler(), Expected::End { cases });
        if next == Kind::End {
            return Ok(());
        }
        let on_the_boards_line = cursor.at.line == self.used_line;
        if cases > 0
            && !surroundings::at_more_input(cursor, self.last_size.cols, on_the_boards_line)
        {
            self.skipped.trailer = Some(cursor.quote_line());
            // Without T, nothing but the text says that the input is over, and it may be a heading.
            if self.shape == Shape::Single && surroundings::seek_another_case(cursor) {
                return Err(fault(cursor, expected, Found::Case).in_case(2).hint(Hint::NoTotal));
            }
            return Ok(());
        }
        if next.is_cell() {
            let hint = Hint::MoreRows { size: self.last_size };
            return Err(fault(cursor, expected, Found::Row).in_case(cases).hint(hint));
        }
        let error = match next {
            Kind::Digit(_) => fault(cursor, expected, Found::Number),
            _ => unexpected(cursor, expected),
        };
        Err(error.hint(digits_hint(cursor, None)).in_case(cases + 1).hint(match self.shape {
            Shape::Counted(total) => Hint::MoreBoards { total },
            _ => Hint::NoTotal,
        }))
    }
}
