//! Boards as judge input.

use std::io::{self, Write};

use crate::{Board, Cell};

/// Writes T, and then for each case N and its rows.
pub(crate) struct InputWriter<W>(W);

impl<W: Write> InputWriter<W> {
    pub(crate) fn start(output: W, cases: u64) -> io::Result<Self> {
        let mut writer = Self(output);
        writer.number(cases).map(|()| writer)
    }

    /// Writes a case, holding only one row in memory. `fill_row` sets a row's [`symbol`]s.
    pub(crate) fn case(
        &mut self,
        side: usize,
        line: &mut Vec<u8>,
        mut fill_row: impl FnMut(usize, &mut [u8]),
    ) -> io::Result<()> {
        self.number(side as u64)?;
        line.resize(side + 1, 0);
        line[side] = b'\n';
        (0..side).try_for_each(|row| {
            fill_row(row, &mut line[..side]);
            self.0.write_all(line)
        })
    }

    fn number(&mut self, number: u64) -> io::Result<()> {
        self.0.write_all(itoa::Buffer::new().format(number).as_bytes())?;
        self.0.write_all(b"\n")
    }
}

#[inline(always)]
pub(crate) fn symbol(is_mine: bool) -> u8 {
    if is_mine { b'*' } else { b'.' }
}

/// Boards as text that the reader reads back, or `None` if there is no such text.
///
/// Squares are written as the judge writes them. It has no form for other boards, so one of those
/// can only stand alone, as bare rows.
pub fn input_text(boards: &[Board]) -> Option<String> {
    if boards.iter().any(|board| board.width() != board.height()) {
        return (boards.len() == 1).then(|| boards[0].to_string());
    }
    let (mut text, mut line) = (Vec::new(), Vec::new());
    let mut writer = InputWriter::start(&mut text, boards.len() as u64).ok()?;
    for board in boards {
        let fill_row = |row, cells: &mut [u8]| {
            (0..)
                .zip(cells)
                .for_each(|(col, cell)| *cell = symbol(board.is_mine(Cell { row, col })));
        };
        writer.case(board.width(), &mut line, fill_row).ok()?;
    }
    String::from_utf8(text).ok()
}
