//! A program under test, and what a run of it leaves behind.

use std::io;
use std::time::Duration;

use super::Failure;
use super::assessment::PlacedMistake;

/// What [`Stress`](super::Stress) tests.
pub trait Subject {
    /// Runs it once. An error means that it could not be run at all, and `None` that it cannot be
    /// run in this mode.
    fn run_in(&mut self, mode: Mode, input: &[u8], timeout: Duration) -> io::Result<Option<Run>>;

    /// Makes an experiment that needs its source, if it has one.
    fn inspect(&mut self, _: Inspection, _: &Failure) -> io::Result<Option<PlacedMistake>> {
        Ok(None)
    }
}

/// What an edited copy of a source can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inspection {
    /// Whether the end of a function is reached that has no `return`.
    MissingReturn,
    /// Whether another way of reading cures the failure.
    Misreading,
    /// Which loop still turns after millions of steps.
    EndlessLoop,
    /// How it compares with a plain BFS, and where its time goes.
    Slowness,
}

/// The circumstances of a run. All but the usual ones are experiments that expose a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// As on the judge.
    Usual,
    /// With a stack that is deep enough for any flood.
    LargeStack,
    /// In a scratch folder, with the input in `input.txt` and nothing on standard input.
    InputInFile,
    /// Built with checks on every index.
    Checked,
}

/// What a run printed, and how it ended.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub stdout: Vec<u8>,
    /// Its standard error, or of a long one the start and the end.
    pub stderr: Vec<u8>,
    /// The time on the clock.
    pub time: Duration,
    /// The most memory that it held, in bytes.
    pub peak_memory: Option<u64>,
    /// Whether it left its standard input untouched.
    pub has_ignored_input: bool,
    /// The file, if any, to which it wrote answers instead of printing them.
    pub answers_in_file: Option<String>,
    /// Whether the last thing that the system told it was a refusal, where that is known.
    pub was_refused: bool,
}

impl Run {
    /// Where in standard error the report of a crash begins. What comes before is debug output.
    pub fn trace_start(&self) -> Option<usize> {
        super::signs::trace_start(&self.stderr)
    }
}

/// How a run ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    /// By itself, with success.
    #[default]
    Finished,
    /// By itself, with the exit status or signal that is described here.
    Crashed(String),
    /// It was stopped for taking too long.
    TimedOut,
    /// It was stopped for printing too much.
    Flooded,
    /// It ran out of the memory that it was allowed.
    OverMemory,
}
