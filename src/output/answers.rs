//! Answers as lines of text.

use std::io::{self, Write};

use crate::Clicks;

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
    pub(crate) fn new([width, height]: [usize; 2], mines: usize, clicks: Clicks) -> Self {
        Self { rows: height as u16, cols: width as u16, mines: mines as u32, clicks }
    }
}

impl Format {
    /// What stands before a case's number, and between that and its answer, in a judge's line.
    pub(crate) const fn marks(self) -> [&'static str; 2] {
        match self {
            Self::CodeJam => ["Case #", ": "],
            Self::Swea | Self::Json => ["#", " "],
        }
    }
}

/// Numbers the answers and writes them.
pub(crate) struct AnswerWriter<W> {
    output: W,
    format: Format,
    case: u64,
    text: Vec<u8>,
}

impl<W: Write> AnswerWriter<W> {
    pub(crate) fn new(output: W, format: Format) -> Self {
        Self { output, format, case: 0, text: Vec::new() }
    }

    pub(crate) fn write(&mut self, answers: &[Answer]) -> io::Result<()> {
        for &answer in answers {
            self.case += 1;
            match self.format {
                Format::Swea => self.line(Format::Swea.marks(), answer),
                Format::CodeJam => self.line(Format::CodeJam.marks(), answer),
                Format::Json => self.object(answer),
            }
            if self.text.len() >= WRITE_SIZE {
                self.flush()?;
            }
        }
        Ok(())
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        if !self.text.is_empty() {
            self.output.write_all(&self.text).and_then(|()| self.output.flush())?;
            self.text.clear();
        }
        Ok(())
    }

    #[inline(always)]
    fn line(&mut self, [before, between]: [&str; 2], answer: Answer) {
        self.field(before, self.case);
        self.field(between, answer.clicks.total());
        self.text.push(b'\n');
    }

    fn object(&mut self, Answer { rows, cols, mines, clicks }: Answer) {
        self.field("{\"case\":", self.case);
        self.field(",\"rows\":", rows);
        self.field(",\"cols\":", cols);
        self.field(",\"mines\":", mines);
        self.field(",\"openings\":", clicks.openings);
        self.field(",\"isolated\":", clicks.isolated);
        self.field(",\"clicks\":", clicks.total());
        self.text.extend_from_slice(b"}\n");
    }

    #[inline(always)]
    fn field(&mut self, label: &str, number: impl itoa::Integer) {
        self.text.extend_from_slice(label.as_bytes());
        self.text.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    }
}
