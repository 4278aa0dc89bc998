//! Bytes to boards. `docs/input.md` is the reference for what is accepted.
//!
//! ```text
//! window.rs   buffering                  number.rs         T and the sizes
//! symbol.rs   what characters mean       rows.rs           rows in any form
//! cursor.rs   line and column            clean.rs          rows that are all alike, fast
//! token.rs    looking ahead              bare.rs           a board without numbers
//! packed.rs   the boards that come out   surroundings.rs   a title, and trailing text
//! error.rs    faults, as data            hints.rs          their likely causes
//! ```
//!
//! `grammar.rs` puts those parts in order, and `feed.rs` hands its boards out many at a time.

mod bare;
mod clean;
mod cursor;
pub(crate) mod error;
mod feed;
mod grammar;
mod hints;
mod number;
mod packed;
mod rows;
mod surroundings;
mod symbol;
#[cfg(test)]
pub(crate) mod tests;
mod token;
mod window;

use std::io::Read;
use std::str::FromStr;

use crate::board::Board;
use crate::text::{Decoder, decoder};
pub(crate) use cursor::MAX_GAP;
pub use error::{FaultKind, ReadError, Skipped, SyntaxError};
pub(crate) use feed::{Feed, Progress, Upcoming};
use grammar::Grammar;
pub(crate) use packed::Packed;
pub(crate) use token::MAX_DIGITS;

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
pub struct Reader<R>(Grammar<Decoder<R>>);

impl<R: Read> Reader<R> {
    /// A reader at the start of an input.
    pub fn new(source: R) -> Self {
        Self(Grammar::new(decoder(source)))
    }

    /// Whether to end after the last case without looking at what follows, as suits a keyboard.
    pub fn stop_after_last_case(mut self, stop: bool) -> Self {
        self.0.stop_after_last_case = stop;
        self
    }

    /// Leaves everything to the forgiving grammar, for the fuzzer to compare with.
    #[cfg(fuzzing)]
    pub fn without_fast_path(mut self) -> Self {
        self.0.rows.level = None;
        self
    }

    /// The title and trailing text that have been passed over so far.
    pub fn skipped(&self) -> &Skipped {
        &self.0.skipped
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Board, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut packed = Packed::default();
        self.0.read_board(&mut packed).map(|_| packed.into_first()).transpose()
    }
}

/// Reads exactly one board, in any form that [`Reader`] takes.
///
/// ```
/// let board: popping_solver::Board = "*.\n..".parse()?;
/// assert_eq!(board.mine_count(), 1);
/// # Ok::<(), popping_solver::ReadError>(())
/// ```
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Grammar::new(text.as_bytes()).read_only_board()
    }
}
