//! The reader as the solver needs it: many boards at a time, and able to work on part of a file.
//!
//! At the start of a line between two cases, the grammar remembers nothing but a few counts. So
//! other feeds can take over there, and this one can go on from wherever they got.

use std::io::Read;

use fearless_simd::dispatch;

use super::clean::{self, Lines};
use super::error::{ReadError, Skipped};
use super::grammar::{Grammar, Shape};
use super::packed::Packed;
use super::rows::Layout;
use super::window::Supply;
use crate::Size;

/// The case whose size has just been read.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Upcoming {
    pub(crate) size: Size,
    /// With this one.
    pub(crate) cases_left: u64,
    /// Where its size stands in the source, if another feed could begin there.
    pub(crate) offset: Option<u64>,
    /// The line of that offset.
    pub(crate) line: u64,
    /// Where its rows begin in the source, and the bytes in the first if it is regular.
    pub(crate) rows: Option<(u64, u64)>,
    /// The line of its first row.
    pub(crate) first_row_line: u64,
}

/// How far a feed has got.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Progress {
    pub(crate) cases: u64,
    /// The line that it is on.
    pub(crate) line: u64,
    /// That of the last case.
    pub(crate) size: Size,
    /// The offset of the last row, from which the gap after it is measured.
    pub(crate) last_row: u64,
    /// Whether it is past the start of its line, which an error there would have to quote.
    pub(crate) is_inside_line: bool,
}

#[derive(Debug)]
pub(crate) struct Feed<R>(pub(super) Grammar<R>);

impl<R: Read> Feed<R> {
    pub(crate) fn new(source: R, stop_after_last_case: bool) -> Self {
        let mut grammar = Grammar::new(source);
        grammar.stop_after_last_case = stop_after_last_case;
        Self(grammar)
    }

    /// Takes over the buffer of an earlier feed before the first fill, or hands it on after the last.
    pub(crate) fn swap_buffer(&mut self, other: &mut Vec<u8>) {
        self.0.cursor.window.swap_buffer(other);
    }

    /// Replaces `boards` with the next one and with all after it that have arrived whole, and says
    /// whether there were any. It waits only for the first.
    pub(crate) fn fill(&mut self, boards: &mut Packed) -> Result<bool, ReadError> {
        boards.clear();
        if !self.0.read_board(boards)? {
            return Ok(false);
        }
        self.0.cursor.window.supply = Supply::Held;
        loop {
            self.take_clean_cases(boards);
            if !self.try_any_case(boards) {
                break;
            }
        }
        self.0.cursor.window.supply = Supply::Open;
        Ok(true)
    }

    fn take_clean_cases(&mut self, boards: &mut Packed) {
        let (most, grammar) = (self.0.cases_left(), &mut self.0);
        let Some(level) = grammar.rows.level else { return };
        if most == 0 {
            return;
        }
        grammar.cursor.pass_line_ends();
        let bytes = grammar.cursor.window.arrived_with_slack();
        let most = most.min(grammar.cursor.room());
        let taken = dispatch!(level, simd => clean::read_cases(simd, bytes, boards, most));
        if taken.cases > 0 {
            grammar.cursor.advance_rows(taken.bytes, taken.lines, taken.row_bytes);
            grammar.cases_read += taken.cases;
            grammar.last_size = taken.size;
        }
    }

    /// Reads a case in any form. One that is faulty or not all there is left for the next fill.
    fn try_any_case(&mut self, boards: &mut Packed) -> bool {
        let grammar = &mut self.0;
        let (offset, at) = (grammar.cursor.window.offset(), grammar.cursor.at);
        let is_whole = grammar.cases_left() > 0
            && grammar
                .read_size()
                .is_ok_and(|size| size.area() < grammar.cursor.window.arrived().len())
            && grammar.read_case(boards).is_ok()
            && grammar.cursor.window.supply == Supply::Held
            && grammar.cursor.room() > 0;
        if is_whole {
            grammar.keep_case(boards);
        } else {
            grammar.cursor.window.rewind_to(offset);
            (grammar.cursor.at, grammar.size) = (at, None);
        }
        is_whole
    }

    pub(crate) fn skipped(&self) -> &Skipped {
        &self.0.skipped
    }

    /// The cases of the whole input, as far as its start has said.
    pub(crate) fn total(&self) -> u64 {
        self.0.cases_read.saturating_add(self.0.cases_left())
    }

    /// The bytes that lie behind.
    pub(crate) fn offset(&self) -> u64 {
        self.0.cursor.window.offset()
    }

    /// Reads up to the rows of the next case, if one with a size is due.
    pub(crate) fn upcoming(&mut self) -> Result<Option<Upcoming>, ReadError> {
        let grammar = &mut self.0;
        let header = grammar.read_header();
        grammar.settle(header)?;
        if grammar.cases_left() == 0 || grammar.shape == Shape::Bare {
            return Ok(None);
        }
        let is_before_size = grammar.size.is_none();
        if is_before_size {
            grammar.cursor.skip_filler();
        }
        let offset = is_before_size.then(|| grammar.cursor.window.offset());
        let (line, case) = (grammar.cursor.at.line, grammar.cases_read + 1);
        let size = grammar.read_size().map_err(|error| error.in_case(case));
        let size = grammar.settle(size)?;

        let cursor = &mut grammar.cursor;
        let begins_line = cursor.skip_blank_lines().is_cell() && cursor.at.column == 0;
        cursor.window.byte(2 * size.cols + 8);
        let lines = if begins_line && grammar.rows.layout == Layout::Lines {
            Lines::like_first(cursor.window.arrived_with_slack(), size.cols, true)
        } else {
            None
        };
        let rows = lines.map(|lines| (cursor.window.offset(), lines.len as u64));
        let first_row_line = cursor.at.line;
        Ok(Some(Upcoming {
            size,
            cases_left: grammar.cases_left(),
            offset,
            line,
            rows,
            first_row_line,
        }))
    }

    /// Goes on after cases that others have read. `source` begins at `offset`.
    pub(crate) fn resume(&mut self, source: R, offset: u64, passed: Progress) {
        let grammar = &mut self.0;
        grammar.cursor.window.restart(source, offset);
        grammar.cursor.start_line(passed.line);
        grammar.cursor.at.latest_item = passed.last_row;
        grammar.cases_read += passed.cases;
        (grammar.last_size, grammar.size) = (passed.size, None);
    }

    /// Starts anew on a source that should hold whole cases and nothing else, and begins at `offset`.
    pub(crate) fn begin_piece(&mut self, source: R, offset: u64) {
        let grammar = &mut self.0;
        grammar.cursor.window.restart(source, offset);
        grammar.cursor.start_line(1);
        (grammar.shape, grammar.cases_read, grammar.size) = (Shape::Piece, 0, None);
    }

    /// Moves to the first number or row of a piece, and returns its offset.
    pub(crate) fn first_item(&mut self) -> u64 {
        self.0.cursor.skip_filler();
        self.offset()
    }

    /// What has been read of a piece.
    pub(crate) fn progress(&self) -> Progress {
        let grammar = &self.0;
        Progress {
            cases: grammar.cases_read,
            line: grammar.cursor.at.line,
            size: grammar.last_size,
            last_row: grammar.cursor.at.latest_item,
            is_inside_line: grammar.cursor.at.column > 0,
        }
    }

    /// Reads a piece as a board of `height` rows of `width` cells, if each takes `row_bytes`.
    /// With `is_open_ended`, the last row may lack its line end.
    pub(crate) fn read_rows(
        &mut self,
        to: &mut Packed,
        [width, height]: [usize; 2],
        row_bytes: u64,
        is_open_ended: bool,
    ) -> bool {
        let Grammar { cursor, rows, .. } = &mut self.0;
        let len = row_bytes as usize;
        let start = cursor.window.offset();
        to.clear();
        to.begin(width);
        rows.layout = Layout::Lines;
        while to.height() < height
            && cursor.window.byte(len - 1) == Some(b'\n')
            && rows.read_clean(cursor, to, height)
            && cursor.window.offset() - start == (to.height() * len) as u64
        {}
        let is_regular = cursor.window.offset() - start == (to.height() * len) as u64;
        if is_open_ended && to.height() + 1 == height && rows.read_until(cursor, to, height).is_ok()
        {
            cursor.pass_line_ends();
        }
        to.finish();
        is_regular
            && to.height() == height
            && cursor.window.byte(0).is_none()
            && cursor.window.failure.is_none()
    }
}
