//! A program under test, and what a run of it leaves behind.

use std::fmt::Write;
use std::io;
use std::time::Duration;

use crate::Board;

/// Someone's solution.
pub trait Program {
    /// Runs it once on an input. An error means that it could not be run at all.
    fn run(&mut self, input: &[u8], timeout: Duration, setting: Setting) -> io::Result<Run>;
}

/// The circumstances of a run. All but the usual ones are experiments that expose a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// As on the judge.
    Usual,
    /// With a stack that is deep enough for any flood.
    LargeStack,
    /// In a scratch folder, with the input in `input.txt` and nothing on standard input.
    InputInFile,
}

/// What a run printed, and how it ended.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub stdout: Vec<u8>,
    /// Its standard error, or of a long one the start and the end.
    pub stderr: Vec<u8>,
    /// The time on the clock.
    pub time: Duration,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By itself, with success.
    Finished,
    /// By itself, with the exit status or signal that is described here.
    Crashed(String),
    /// It was stopped for taking too long.
    TimedOut,
    /// It was stopped for printing too much.
    Flooded,
}

/// Square boards as the judge writes them.
pub fn clean_input(boards: &[Board]) -> String {
    let mut input = format!("{}\n", boards.len());
    for board in boards {
        // Writing to a string cannot fail.
        let _ = write!(input, "{}\n{board}", board.width());
    }
    input
}
