mod forms;
mod properties;
mod refusals;

use std::io::{self, Read};

pub(crate) use forms::{messy_input, mutate};

use crate::random::Random;
use crate::{Board, Reader};

/// Delivers bytes in random pieces of at most `most`.
pub(crate) struct Trickle<'a> {
    pub(crate) bytes: &'a [u8],
    pub(crate) random: Random,
    pub(crate) most: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let len = self.random.between(1, self.most).min(into.len());
        self.bytes.read(&mut into[..len])
    }
}

/// The boards, and then the error or else what was skipped.
fn read_all(mut reader: Reader<impl Read>) -> (Vec<Board>, Result<String, String>) {
    let mut boards = Vec::new();
    while let Some(board) = reader.next() {
        match board {
            Ok(board) => boards.push(board),
            Err(error) => return (boards, Err(error.to_string())),
        }
        reader.visit_clean_cases(&mut Board::blank(0, 0), u64::MAX, |board| {
            boards.push(board.clone())
        });
    }
    (boards, Ok(reader.skipped().to_string()))
}
