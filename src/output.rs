//! Answers as lines of text.

use std::io::{self, Write};

use crate::{Board, Clicks};

/// Answers are written out once they fill this many bytes.
const WRITE_SIZE: usize = 64 * 1024;

/// How an answer is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// `#1 4`, as SW Expert Academy wants it.
    #[default]
    Swea,
    /// `Case #1: 4`, as Google wanted it.
    CodeJam,
    /// One object a line: `case`, `rows`, `cols`, `mines`, `openings`, `isolated` and `clicks`.
    Json,
}

/// All that any format says about a board. It is small, because many wait to be written.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Answer {
    rows: u16,
    cols: u16,
    mines: u32,
    pub(crate) clicks: Clicks,
}

impl Answer {
    #[inline]
    pub(crate) fn new(board: &Board, clicks: Clicks, format: Format) -> Self {
        let mines = if format == Format::Json { board.mine_count() as u32 } else { 0 };
        let (rows, cols) = (board.height() as u16, board.width() as u16);
        Self { rows, cols, mines, clicks }
    }
}

/// Numbers the answers and writes them. After a failed write it drops them, and keeps the error.
pub(crate) struct AnswerWriter<W> {
    output: W,
    format: Format,
    case: u64,
    text: Vec<u8>,
    pub(crate) failure: Option<io::Error>,
}

impl<W: Write> AnswerWriter<W> {
    pub(crate) fn new(output: W, format: Format) -> Self {
        Self { output, format, case: 0, text: Vec::new(), failure: None }
    }

    #[inline]
    pub(crate) fn push(&mut self, Answer { rows, cols, mines, clicks }: Answer) {
        self.case += 1;
        match self.format {
            Format::Swea => {
                self.field("#", self.case);
                self.field(" ", clicks.total());
            }
            Format::CodeJam => {
                self.field("Case #", self.case);
                self.field(": ", clicks.total());
            }
            Format::Json => {
                self.field("{\"case\":", self.case);
                self.field(",\"rows\":", rows);
                self.field(",\"cols\":", cols);
                self.field(",\"mines\":", mines);
                self.field(",\"openings\":", clicks.openings);
                self.field(",\"isolated\":", clicks.isolated);
                self.field(",\"clicks\":", clicks.total());
                self.text.push(b'}');
            }
        }
        self.text.push(b'\n');
        if self.text.len() >= WRITE_SIZE {
            self.flush();
        }
    }

    pub(crate) fn flush(&mut self) {
        if !self.text.is_empty() && self.failure.is_none() {
            self.failure =
                self.output.write_all(&self.text).and_then(|()| self.output.flush()).err();
        }
        self.text.clear();
    }

    #[inline(always)]
    fn field(&mut self, label: &str, number: impl itoa::Integer) {
        self.text.extend_from_slice(label.as_bytes());
        self.text.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    }
}
