//! Many inputs, one after another.
//!
//! They share one pool, one buffer for reading and one for writing. So a small file costs little
//! more than opening it.

use std::fs::File;
use std::io::{self, Read, Write};
use std::sync::Mutex;

use super::job::Job;
use super::outlet::Sink;
use super::settings::Settings;
use super::{Solver, made};
use crate::generate::Generator;
use crate::stats::Tally;
use crate::{ReadError, Skipped, SolveError};

/// Solves inputs in turn. The cases of each are numbered from 1.
///
/// Answers may be held back until [`Self::flush`], but never while waiting for an input or after
/// a fault in one.
pub struct Inputs<'a>(Job<'a>);

impl<'a> Inputs<'a> {
    /// Nothing is read or started yet.
    pub fn new(solver: &Solver, output: &'a mut (dyn Write + Send)) -> Self {
        Self(Job::new(solver.settings, Sink::Text(output)))
    }

    /// Adds the answers to a tally in place of writing them, and with `keeps_boards` its extremes too.
    pub fn tallied(solver: &Solver, tally: &'a Mutex<Tally>, keeps_boards: bool) -> Self {
        Self(Job::new(Settings { keeps_boards, ..solver.settings }, Sink::Tally(tally)))
    }

    /// Solves the boards that the generator would write.
    pub fn solve_made(&mut self, generator: &Generator, cases: u64) {
        self.0.outlet.begin(None);
        made::solve(&self.0, generator, cases);
    }

    /// With a `name`, each JSON object has it as its `file`.
    pub fn solve_file(&mut self, file: &File, name: Option<&str>) -> Result<Skipped, SolveError> {
        self.0.outlet.begin(name);
        let read = self.0.run_on_file(file);
        self.settle(read)
    }

    /// Like [`Self::solve_file`], but it does not wait for what follows the last case.
    pub fn solve_typed(
        &mut self,
        keyboard: impl Read,
        name: Option<&str>,
    ) -> Result<Skipped, SolveError> {
        self.0.outlet.begin(name);
        let read = self.0.run_on_stream(keyboard, true);
        self.settle(read)
    }

    /// Writes the answers that are held back.
    pub fn flush(&mut self) -> io::Result<()> {
        self.0.outlet.flush();
        self.0.outlet.take_error()
    }

    /// Whatever is to be said of an input comes after its answers.
    fn settle(&self, read: Result<Skipped, ReadError>) -> Result<Skipped, SolveError> {
        if !read.as_ref().is_ok_and(|skipped| *skipped == Skipped::default()) {
            return self.0.finish(read);
        }
        self.0.outlet.take_error().map_err(SolveError::Write)?;
        Ok(read?)
    }
}
