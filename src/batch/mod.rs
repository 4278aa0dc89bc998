//! The whole job: input in, answers out, in order, on many threads and in bounded memory.
//!
//! ```text
//! bytes --Feed--> Packed boards --Worker--> answers --Outlet--> text, a tally, or the caller
//! ```
//!
//! `job.rs` runs that line. A large file lets every thread run it on `pieces.rs` of its own, and a
//! huge board is counted in `slabs.rs`. In `made.rs`, a generator stands in the feed's place.

mod error;
mod file;
mod in_order;
mod inputs;
mod job;
mod made;
mod outlet;
mod pieces;
mod pool;
mod settings;
mod shared;
mod slabs;
#[cfg(test)]
mod tests;
mod worker;

use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZero;

use crate::{Clicks, Format, Skipped};
pub use error::SolveError;
pub use inputs::Inputs;
use job::Job;
use outlet::Sink;
use settings::{Settings, THRESHOLDS};

/// Solves whole inputs.
///
/// Answers are written in input order, and never held back while waiting for input. If the input
/// has a fault, the answers to all cases before it are written first.
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    settings: Settings,
}

/// The answer to each case of an input.
///
/// ```
/// assert_eq!(popping_solver::solve("2\n2\n*.\n..\n1\n.\n")?, [3, 1]);
/// # Ok::<(), popping_solver::SolveError>(())
/// ```
pub fn solve(input: impl AsRef<[u8]>) -> Result<Vec<u32>, SolveError> {
    let mut answers = Vec::new();
    Solver::new().count(input.as_ref(), |clicks| answers.push(clicks.total()))?;
    Ok(answers)
}

impl Solver {
    /// A solver that writes [`Format::Swea`] and uses every core.
    pub fn new() -> Self {
        let settings = Settings {
            format: Format::Swea,
            threads: None,
            stop_after_last_case: false,
            keeps_boards: false,
            thresholds: THRESHOLDS,
        };
        Self { settings }
    }

    /// Sets the format of the answers.
    pub fn format(self, format: Format) -> Self {
        Self { settings: Settings { format, ..self.settings } }
    }

    /// Sets the most threads to use, or with `None` one for each core. At most 256 are started.
    pub fn threads(self, threads: Option<NonZero<usize>>) -> Self {
        Self { settings: Settings { threads, ..self.settings } }
    }

    /// See [`Reader::stop_after_last_case`](crate::Reader::stop_after_last_case).
    pub fn stop_after_last_case(self, stop_after_last_case: bool) -> Self {
        Self { settings: Settings { stop_after_last_case, ..self.settings } }
    }

    /// Solves any stream of bytes, and returns what was skipped around the boards.
    pub fn solve(
        &self,
        input: impl Read,
        mut output: impl Write + Send,
    ) -> Result<Skipped, SolveError> {
        self.run_on_stream(input, Sink::Text(&mut output))
    }

    /// Like [`Self::solve`], from the file's current position. A large regular file is read by
    /// all threads at once, which is about as much faster as there are cores.
    pub fn solve_file(
        &self,
        file: &File,
        mut output: impl Write + Send,
    ) -> Result<Skipped, SolveError> {
        self.run_on_file(file, Sink::Text(&mut output))
    }

    /// Like [`Self::solve`], but hands each case's count to `each`, in order, instead of text.
    pub fn count(
        &self,
        input: impl Read,
        mut each: impl FnMut(Clicks) + Send,
    ) -> Result<Skipped, SolveError> {
        self.run_on_stream(input, Sink::Counts(&mut each))
    }

    /// Like [`Self::count`], with the file read as in [`Self::solve_file`].
    pub fn count_file(
        &self,
        file: &File,
        mut each: impl FnMut(Clicks) + Send,
    ) -> Result<Skipped, SolveError> {
        self.run_on_file(file, Sink::Counts(&mut each))
    }

    fn run_on_stream(&self, stream: impl Read, sink: Sink) -> Result<Skipped, SolveError> {
        let mut job = Job::new(self.settings, sink);
        let read = job.run_on_stream(stream, self.settings.stop_after_last_case);
        job.finish(read)
    }

    fn run_on_file(&self, file: &File, sink: Sink) -> Result<Skipped, SolveError> {
        let mut job = Job::new(self.settings, sink);
        let read = job.run_on_file(file);
        job.finish(read)
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}
