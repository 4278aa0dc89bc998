mod forms;
mod properties;
mod refusals;

use std::io::{self, Read};

pub(crate) use forms::{messy_input, mutate};

use super::{Feed, Packed};
use crate::random::Random;
use crate::words::Lang;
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
fn read_all(reader: Reader<impl Read>) -> (Vec<Board>, Result<String, String>) {
    let (mut feed, mut packed, mut boards) = (Feed(reader.0), Packed::default(), Vec::new());
    loop {
        match feed.fill(&mut packed) {
            Ok(true) => boards.extend(
                packed
                    .boards()
                    .map(|rows| Board::from_words(rows.width, rows.height, rows.words.to_vec())),
            ),
            Ok(false) => return (boards, Ok(feed.skipped().notes(Lang::En).join("\n"))),
            Err(error) => return (boards, Err(error.to_string())),
        }
    }
}
