//! Boards as judge input.

use std::io::{self, Write};

use crate::{Board, Cell, Size};

/// Writes T, and then for each case its size and its rows.
pub(crate) struct InputWriter<W>(W);

impl<W: Write> InputWriter<W> {
    pub(crate) fn start(output: W, cases: u64) -> io::Result<Self> {
        let mut writer = Self(output);
        writer.number(cases, b'\n').map(|()| writer)
    }

    /// Writes a case, holding only one row in memory. `fill_row` sets a row's [`symbol`]s.
    pub(crate) fn case(
        &mut self,
        size: Size,
        line: &mut Vec<u8>,
        mut fill_row: impl FnMut(usize, &mut [u8]),
    ) -> io::Result<()> {
        if !size.is_square() {
            self.number(size.rows as u64, b' ')?;
        }
        self.number(size.cols as u64, b'\n')?;
        line.resize(size.cols + 1, 0);
        line[size.cols] = b'\n';
        (0..size.rows).try_for_each(|row| {
            fill_row(row, &mut line[..size.cols]);
            self.0.write_all(line)
        })
    }

    fn number(&mut self, number: u64, end: u8) -> io::Result<()> {
        self.0.write_all(itoa::Buffer::new().format(number).as_bytes())?;
        self.0.write_all(&[end])
    }
}

#[inline(always)]
pub(crate) fn symbol(is_mine: bool) -> u8 {
    if is_mine { b'*' } else { b'.' }
}

/// Boards as text that the reader reads back.
///
/// Squares are written as the judge writes them. Another board has its rows and columns in place of
/// N, or if it stands alone no numbers at all, as a saved game has always had.
pub fn input_text(boards: &[Board]) -> String {
    if let [board] = boards
        && !board.size().is_square()
    {
        return board.to_string();
    }
    let mut text = Vec::new();
    // Writing to memory cannot fail.
    let _ = write_boards(boards, &mut text);
    String::from_utf8(text).unwrap_or_default()
}

fn write_boards(boards: &[Board], output: impl Write) -> io::Result<()> {
    let mut writer = InputWriter::start(output, boards.len() as u64)?;
    let mut line = Vec::new();
    for board in boards {
        writer.case(board.size(), &mut line, |row, cells| {
            for (col, cell) in cells.iter_mut().enumerate() {
                *cell = symbol(board.is_mine(Cell { row, col }));
            }
        })?;
    }
    Ok(())
}
