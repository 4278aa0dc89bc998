//! Running one process within limits, and leaving nothing of it behind.
//!
//! Its input is a file, so it cannot block us by not reading. Its output is read by threads that
//! keep only so much.

use std::fmt;
use std::io::{self, Write};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use popping_solver::text::to_text;

use super::capture::Capture;
use super::child::Child;
use super::memory::{self, Gauge};
use super::scratch::unusable;
use crate::system::interrupt;

pub const MIB: u64 = 1 << 20;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// `None` leaves it as it is.
    pub stack: Option<u64>,
    /// In any case, it may take no more than half of the machine's.
    pub memory: Option<u64>,
}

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

/// All that is left of a run.
pub struct Finished {
    pub exit: Exit,
    pub stdout: String,
    /// Of a long one, the start and the end.
    pub stderr: String,
    pub time: Duration,
    pub peak_memory: Option<u64>,
    pub has_read_input: bool,
    /// The file, if any, to which it wrote answers instead of printing them.
    pub answers_in_file: Option<String>,
}

/// How much of standard error is kept.
#[derive(Clone, Copy)]
pub(super) enum Stderr {
    OfProgram = 32 * 1024,
    OfCompiler = 8 << 20,
}

/// The most output for an input: room for a program that prints each board a few times.
pub(super) fn output_limit(input: &[u8]) -> usize {
    4 * (MIB as usize + input.len())
}

/// Runs the command. It counts as flooded once `is_excessive` says so, as for a file that grows too long.
pub(super) fn execute(
    command: Command,
    input: &[u8],
    limits: Limits,
    kept: Stderr,
    is_excessive: &dyn Fn() -> bool,
) -> io::Result<Finished> {
    interrupt::check()?;
    let mut file = tempfile::Builder::new().prefix("popping-").tempfile().map_err(unusable)?;
    file.write_all(input).map_err(unusable)?;
    let file = file.into_temp_path();

    let mut child = Child::start(command, &file, limits.stack)?;
    let start = Instant::now();
    let (stdout, stderr) = child.pipes();
    let stdout = Capture::start(stdout, output_limit(input));
    let stderr = Capture::start(stderr, kept as usize);
    let mut gauge = Gauge::new(child.root());
    let is_flooded = || stdout.has_overflowed() || is_excessive();
    let exit = watch(&mut child, &mut gauge, &is_flooded, start, limits);
    let time = start.elapsed();
    let has_read_input = child.has_read_input();
    drop(child);

    let (stdout, has_overflowed) = stdout.finish();
    let (stderr, _) = stderr.finish();
    // On Windows, Ctrl-C reaches the program too, and must not count as its crash.
    interrupt::check()?;
    Ok(Finished {
        exit: if has_overflowed || is_excessive() { Exit::Flooded } else { exit? },
        stdout: to_text(&stdout).0.into_owned(),
        stderr: to_text(&stderr).0.into_owned(),
        time,
        peak_memory: gauge.peak(),
        has_read_input,
        answers_in_file: None,
    })
}

fn watch(
    child: &mut Child,
    gauge: &mut Gauge,
    is_flooded: &dyn Fn() -> bool,
    start: Instant,
    limits: Limits,
) -> io::Result<Exit> {
    let most_memory = limits.memory.unwrap_or(u64::MAX).min(memory::of_machine() / 2);
    loop {
        interrupt::check()?;
        gauge.read();
        // This keeps the measured time within 2% without waking us all the time.
        let pause =
            (start.elapsed() / 50).clamp(Duration::from_micros(200), Duration::from_millis(10));
        if gauge.peak() > Some(most_memory) {
            return Ok(Exit::OverMemory);
        } else if let Some(status) = child.wait(pause)? {
            return Ok(if status.success() { Exit::Success } else { Exit::Failed(Status(status)) });
        } else if is_flooded() {
            return Ok(Exit::Flooded);
        } else if start.elapsed() >= limits.time {
            return Ok(Exit::TimedOut);
        }
    }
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
