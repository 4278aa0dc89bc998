//! What is left of a run.

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

/// How a process ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    Success,
    Failed(Status),
    TimedOut,
    OverMemory,
    /// It wrote too much.
    Flooded,
}

/// An exit code other than 0, or a signal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Status(pub(super) ExitStatus);

pub struct Finished {
    pub exit: Exit,
    pub stdout: String,
    /// Of a long one, the start and the end.
    pub stderr: String,
    /// Processor time. A program that was stopped for its time has at least its limit.
    pub time: Duration,
    pub peak_memory: Option<u64>,
    pub has_read_input: bool,
    /// The file, if any, to which it wrote answers instead of printing them.
    pub answers_in_file: Option<String>,
    /// Whether the last thing that the system told a C or C++ program was a refusal.
    pub was_refused: bool,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.code() {
            Some(code @ 0..) => write!(f, "exit status {code}"),
            // Windows reports a crash as a code with its top bit set.
            Some(code) => write!(f, "exit status {code:#x}"),
            None => f.write_str(&self.0.to_string().replace("signal: ", "signal ")),
        }
    }
}
