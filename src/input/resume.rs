//! Starting a reader in the middle of a file, so that many can share one.
//!
//! At the start of a line that holds a case's N, the grammar remembers nothing but two counts.
//! And rows hold no digits, so such a line can be found from anywhere.

use std::io::Read;

use super::cursor::{Cursor, Kind};
use super::decode::Decoder;
use super::window::Window;
use super::{ReadError, Reader, Shape};

/// The start of a line between two cases.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Checkpoint {
    pub(crate) offset: u64,
    pub(crate) line: u64,
    pub(crate) cases_read: u64,
    /// The N of the case before, or 0.
    pub(crate) last_width: usize,
}

/// The cases that a reader has yet to read.
pub(crate) struct Remaining {
    pub(crate) cases: u64,
    pub(crate) next_side: usize,
}

impl<R: Read> Reader<R> {
    /// A reader for the cases whose N is on a line that begins in `start..limit`, or `None` if
    /// none is found. `source` begins one byte before `start`, to show whether a line begins there.
    ///
    /// This is a guess that holds only if the reader before it ends at the same offset.
    pub(crate) fn seeking(source: R, start: u64, limit: u64) -> Option<Self> {
        let mut window = Window::new(Decoder::passing_through(source), start - 1);
        let mut line_start = None;
        while line_start.unwrap_or(window.offset()) < limit {
            window.byte(0)?;
            let bytes = window.arrived();
            let digit = first_digit(bytes);
            let passed = digit.unwrap_or(bytes.len());
            if let Some(end) = memchr::memrchr2(b'\n', b'\r', &bytes[..passed]) {
                line_start = Some(window.offset() + end as u64 + 1);
            }
            window.consume(passed);
            match (digit, line_start) {
                (Some(_), Some(line_start)) if line_start < limit => {
                    window.rewind_to(line_start)?;
                    return Some(Self::starting(Cursor::new(window, 1), Shape::Counted(u64::MAX)));
                }
                (Some(_), _) => window.consume(1),
                (None, _) => {}
            }
        }
        None
    }

    /// Moves on to the next case, and marks its place if another reader could start there.
    #[inline]
    pub(crate) fn checkpoint(&mut self) -> Option<Checkpoint> {
        self.cursor.skip_filler();
        let Cursor { ref window, line, line_start: offset, .. } = self.cursor;
        let (cases_read, last_width) = (self.cases_read, self.last_width);
        (!window.is_utf16() && window.failure.is_none() && line != self.used_line)
            .then_some(Checkpoint { offset, line, cases_read, last_width })
    }

    /// Whether a number comes next.
    #[inline]
    pub(crate) fn at_number(&mut self) -> bool {
        self.cursor.peek().kind == Kind::Digit
    }

    /// Reads the header if need be, and tells what is left of an input that began with T.
    pub(crate) fn remaining(&mut self) -> Result<Option<Remaining>, ReadError> {
        let header = self.read_header();
        self.unless_source_failed(header)?;
        let Shape::Counted(total) = self.shape else { return Ok(None) };
        self.cursor.skip_filler();
        let side = self.cursor.number_at(0).as_side();
        Ok(side.map(|next_side| Remaining { cases: total - self.cases_read, next_side }))
    }

    /// Goes on from a later checkpoint, at which `source` begins.
    pub(crate) fn jump(&mut self, source: R, to: Checkpoint) {
        self.cursor =
            Cursor::new(Window::new(Decoder::passing_through(source), to.offset), to.line);
        (self.cases_read, self.last_width) = (to.cases_read, to.last_width);
    }
}

fn first_digit(bytes: &[u8]) -> Option<usize> {
    // A fold, unlike a search, has no early exit, so the compiler turns it into vector code.
    let has_digit =
        |block: &[u8]| block.iter().fold(false, |any, byte| any | byte.is_ascii_digit());
    let block = bytes.chunks(256).position(has_digit)? * 256;
    bytes[block..].iter().position(u8::is_ascii_digit).map(|at| block + at)
}
