//! Any bytes: the fast reader equals the forgiving one however they arrive, and nothing panics.
#![no_main]

use std::io::{self, Read};

use popping_solver::words::{Lang, Words};
use popping_solver::{Board, Reader, Solver, count_plain};

/// Delivers at most this many bytes a read.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let len = self.1.min(into.len());
        self.0.read(&mut into[..len])
    }
}

/// The boards, and then the error or else the notes.
fn read_all(mut reader: Reader<impl Read>) -> (Vec<Board>, Result<Vec<String>, String>) {
    let mut boards = Vec::new();
    for board in &mut reader {
        match board {
            Ok(board) => boards.push(board),
            Err(error) => return (boards, Err(error.words(Lang::Ko))),
        }
    }
    (boards, Ok(reader.skipped().notes(Lang::Ko)))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let forgiving = read_all(Reader::new(bytes).without_fast_path());
    assert_eq!(read_all(Reader::new(bytes)), forgiving);

    // The solver takes many cases at a time, by a way of its own.
    let expected = Vec::from_iter(forgiving.0.iter().map(count_plain));
    for most in [usize::MAX, 1 + bytes.len() % 61] {
        let mut counts = Vec::new();
        let end = Solver::new().count(Trickle(bytes, most), |clicks| counts.push(clicks));
        let end = end.map(|skipped| skipped.notes(Lang::Ko)).map_err(|error| error.words(Lang::Ko));
        assert_eq!((&counts, &end), (&expected, &forgiving.1));
    }
});
