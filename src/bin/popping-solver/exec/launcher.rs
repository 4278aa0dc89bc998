//! What a toolchain makes of a source, whatever its language.

use std::io;
use std::process::Command;
use std::time::Duration;

use popping_solver::judge::{Note, Warning};

use super::runner::{Limits, Runner};
use super::scratch::Scratch;
use crate::source::Source;

/// Where a program with probes leaves its counts: a line of number, count and nanoseconds for each.
pub(super) const COUNTS_FILE: &str = "popping-counts.txt";

/// The candidates for a program with probes to try, one a line.
pub(super) const JOBS_FILE: &str = "popping-jobs.txt";
/// Where it writes how each went: `ok` or `failed`, its steps, a line end and its output;
/// for each file that it wrote a vertical tab, the name, a line end and the text; and a form feed.
pub(super) const RESULTS_FILE: &str = "popping-results.txt";

/// A compiler's message, and the line that it is about.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub line: Option<usize>,
    pub message: String,
}

pub(super) type Compiled = Result<Box<dyn Launcher>, Vec<Diagnostic>>;

/// The first build of a source, which settles how it is built.
pub(super) struct FirstBuild {
    pub toolchain: String,
    pub warnings: Vec<Warning>,
    pub notes: Vec<Note>,
    pub result: Compiled,
}

/// What a build has besides the text itself. The user's own has none of them.
#[derive(Clone, Copy, Default)]
pub(super) struct Extras {
    /// The calls that could do harm are cut out.
    pub cuts: bool,
    /// The text has probes, which need their run-time half.
    pub probes: bool,
    /// It has not even what the user's own has: no stand-in, no redirection and no launcher.
    pub is_bare: bool,
}

/// When the probes stop a program, and what they record.
#[derive(Clone, Copy)]
pub struct ProbeLimits {
    pub steps: u64,
    /// The steps before which nothing is recorded.
    pub unrecorded: u64,
    /// With this, they also read the clock, and stop it after so long.
    pub time: Option<Duration>,
}

impl ProbeLimits {
    pub(super) fn apply(self, command: &mut Command) {
        let milliseconds = self.time.unwrap_or_default().as_millis();
        command.env("POPPING_PROBES", format!("{} {} {milliseconds}", self.steps, self.unrecorded));
    }
}

/// A built program. Its commands run in a subfolder of its own folder.
pub(super) trait Launcher: Send + Sync {
    fn folder(&self) -> &Scratch;

    /// Builds another text in the same way.
    fn rebuild(&self, runner: &Runner, source: &Source, extras: Extras) -> io::Result<Compiled>;

    /// The command, which applies the limits where the system alone cannot.
    fn command(&self, runner: &Runner, limits: &mut Limits) -> io::Result<Command>;

    /// The command that tries a list of jobs.
    fn trials_command(&self, runner: &Runner, limits: &mut Limits) -> io::Result<Command> {
        self.command(runner, limits)
    }

    /// The command for a build with checks on every index, where that is another build.
    fn checked_command(&self, _: &Runner, _: &Limits) -> io::Result<Option<Command>> {
        Ok(None)
    }

    /// Puts the user's own names into what the copy said.
    fn unmask(&self, text: &str) -> String;

    /// The lines of the user's file in the unmasked report of a crash, the innermost first.
    fn lines_in(&self, report: &str) -> Vec<usize>;

    /// A line that the compiler can tell must crash, for when no report names one.
    fn doomed_line(&self, _: &Runner) -> Option<usize> {
        None
    }

    /// What a program says when it is refused more memory.
    fn out_of_memory_sign(&self) -> &'static str;

    /// The memory that the judge would count, where that is not the whole process's.
    fn counted_memory(&self, _: &Scratch, of_process: Option<u64>) -> Option<u64> {
        of_process
    }

    fn is_cpython(&self) -> bool {
        false
    }
}
