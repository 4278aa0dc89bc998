//! The one place where a process starts. It gives each its folder, its limits, the deadline, and
//! either the wall or the guard, and leaves nothing of it behind.
//!
//! A process's input is a file, so it cannot block us by not reading. Its output is read by threads
//! that keep only so much.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};

use popping_solver::text::to_text;
use tempfile::NamedTempFile;

use super::capture::Capture;
use super::child::Child;
use super::finished::{Exit, Finished, Status};
use super::gauge::{Gauge, memory_of_machine};
use super::guard::Guard;
use super::scratch::{Scratch, not_executable, unusable};
use super::wall;
use crate::system::console::shown;
use crate::system::deadline::Deadline;
use crate::system::interrupt;
use crate::words::errors;

pub const MIB: u64 = 1 << 20;
/// A process may be idle for twice its limit, and at least for this long.
const LEAST_IDLE_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub struct Limits {
    /// Of the processor, as on the judge, so that a busy machine changes nothing.
    pub time: Duration,
    /// `None` leaves it as it is.
    pub stack: Option<u64>,
    /// In any case, it may take no more than half of the machine's.
    pub memory: Option<u64>,
}

/// Whose code a process runs, which decides where it runs and what it may touch.
#[derive(Clone, Copy)]
pub(super) enum Origin<'a> {
    /// A compiler at work on a source. It can write only in this folder, if there is a wall.
    Build(&'a Scratch),
    /// A source's own code, likewise. Without a wall it is guarded.
    Source(&'a Scratch),
    /// The user's own command, in their folder or in this one. It is guarded.
    Command(Option<&'a Scratch>),
    /// A tool that is asked for its version.
    Tool,
}

/// A process that is to be started.
pub(super) struct Job<'a> {
    pub command: Command,
    pub origin: Origin<'a>,
    pub input: &'a [u8],
    pub limits: Limits,
}

/// Its clones share the guard.
#[derive(Clone)]
pub struct Runner {
    guard: Arc<Guard>,
    deadline: Deadline,
}

/// A process that has been started. Dropping it kills the process, and all that it has started.
pub(super) struct Running {
    child: Child,
    input: NamedTempFile,
    stdout: Capture,
    stderr: Capture,
    gauge: Gauge,
    limits: Limits,
}

/// The most output for an input: room for a program that prints each board a few times.
pub(super) fn output_limit(input: &[u8]) -> usize {
    4 * (MIB as usize + input.len())
}

/// Whether a process is asleep, or waits for something. One that works gets more than a fiftieth of a
/// core even on a very busy machine, and a JVM that sleeps takes less.
pub(super) fn is_idle(processor_time: Duration, on_the_clock: Duration) -> bool {
    processor_time <= on_the_clock / 50
}

impl Runner {
    pub fn new(guard: Guard) -> Self {
        Self { guard: Arc::new(guard), deadline: Deadline::default() }
    }

    /// A runner whose processes are killed at the deadline. They then give its error.
    pub fn until(&self, deadline: Deadline) -> Self {
        Self { deadline, ..self.clone() }
    }

    pub fn guard(&self) -> &Guard {
        &self.guard
    }

    /// Runs a job to its end. It counts as flooded once `is_excessive`, which hears its processor
    /// time, says so.
    pub(super) fn run(
        &self,
        job: Job,
        is_excessive: &dyn Fn(Duration) -> bool,
    ) -> io::Result<Finished> {
        let is_guarded = match job.origin {
            Origin::Source(_) => !wall::keeps_files_safe(),
            Origin::Command(_) => true,
            Origin::Build(_) | Origin::Tool => false,
        };
        let origin = job.origin;
        let finished = self.finish(self.start(job)?, is_excessive);
        if is_guarded {
            self.guard.restore()?;
        }
        let finished = finished?;
        // Answers that are missing from standard output may have been lost on their way to a file.
        let may_have_failed = finished.exit != Exit::Success || finished.stdout.is_empty();
        if let Origin::Build(folder) | Origin::Source(folder) = origin
            && may_have_failed
        {
            folder.check_room(&finished.stderr)?;
        }
        Ok(finished)
    }

    pub(super) fn start(&self, job: Job) -> io::Result<Running> {
        self.deadline.check()?;
        let Job { mut command, origin, input: bytes, limits } = job;
        let mut input = tempfile::Builder::new().prefix("popping-").tempfile().map_err(unusable)?;
        input.write_all(bytes).map_err(unusable)?;

        let mut walled = None;
        match origin {
            Origin::Build(folder) | Origin::Source(folder) => {
                command.current_dir(folder.path());
                command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, ".")));
                walled = Some(folder.path());
                if cfg!(target_os = "linux") {
                    // The system's errors have to be in English, and file names may be in Hangul.
                    command.env("LC_ALL", "C.UTF-8").env("LANGUAGE", "en");
                }
            }
            Origin::Command(Some(folder)) => drop(command.current_dir(folder.path())),
            Origin::Command(None) | Origin::Tool => {}
        }
        // A compiler may find an error in each of a batch's candidates.
        let kept_errors = if matches!(origin, Origin::Build(_)) { 8 << 20 } else { 32 * 1024 };

        let program = PathBuf::from(command.get_program());
        let explain = |error: io::Error| match origin {
            Origin::Command(_) => error,
            Origin::Source(_)
                if error.kind() == io::ErrorKind::PermissionDenied
                    && program.starts_with(std::env::temp_dir()) =>
            {
                not_executable()
            }
            _ => io::Error::other(errors::cannot_start(&shown(&program), error)),
        };
        let mut child =
            Child::start(command, input.path(), limits.stack, walled).map_err(explain)?;
        let (stdout, stderr) = child.pipes();
        Ok(Running {
            stdout: Capture::start(stdout, output_limit(bytes)),
            stderr: Capture::start(stderr, kept_errors),
            gauge: Gauge::new(child.root()),
            child,
            input,
            limits,
        })
    }

    /// Waits until the process ends or passes a limit. `None` if `is_enough` says so first.
    pub(super) fn watch(
        &self,
        running: &mut Running,
        is_enough: &dyn Fn(Duration) -> bool,
    ) -> io::Result<Option<Exit>> {
        let Running { child, gauge, stdout, limits, .. } = running;
        let start = Instant::now();
        let earlier_time = gauge.time();
        let most_memory = limits.memory.unwrap_or(u64::MAX).min(memory_of_machine() / 2);
        let most_idle = limits.time.saturating_mul(2).max(LEAST_IDLE_TIME);
        let mut idle_since = start;
        let mut time_when_idle = earlier_time;
        let exit = loop {
            self.deadline.check()?;
            gauge.read();
            if !is_idle(gauge.time() - time_when_idle, idle_since.elapsed()) {
                idle_since = Instant::now();
                time_when_idle = gauge.time();
            }
            // This keeps the measured time within 2% without waking us all the time.
            let pause =
                (start.elapsed() / 50).clamp(Duration::from_micros(200), Duration::from_millis(10));
            if gauge.peak() > Some(most_memory) {
                break Exit::OverMemory;
            } else if let Some(status) = child.wait(pause)? {
                break if status.success() { Exit::Success } else { Exit::Failed(Status(status)) };
            } else if stdout.has_overflowed() {
                break Exit::Flooded;
            } else if is_enough(gauge.time()) {
                return Ok(None);
            } else if gauge.time() - earlier_time >= limits.time
                || idle_since.elapsed() >= most_idle
            {
                break Exit::TimedOut;
            }
        };
        Ok(Some(exit))
    }

    fn finish(
        &self,
        mut running: Running,
        is_excessive: &dyn Fn(Duration) -> bool,
    ) -> io::Result<Finished> {
        let exit = self.watch(&mut running, is_excessive)?;
        let Running { mut child, stdout, stderr, gauge, limits, .. } = running;
        let mut time = child.processor_time().unwrap_or(gauge.time());
        if exit == Some(Exit::TimedOut) {
            time = time.max(limits.time);
        }
        let has_read_input = child.has_read_input();
        drop(child);

        let (stdout, has_overflowed) = stdout.finish();
        let (stderr, _) = stderr.finish();
        // On Windows, Ctrl-C reaches the program too, and must not count as its crash.
        interrupt::check()?;
        let exit = match exit {
            Some(exit) if !has_overflowed && !is_excessive(time) => exit,
            _ => Exit::Flooded,
        };
        Ok(Finished {
            exit,
            stdout: to_text(&stdout).0.into_owned(),
            stderr: to_text(&stderr).0.into_owned(),
            time,
            peak_memory: gauge.peak(),
            has_read_input,
            answers_in_file: None,
            was_refused: false,
        })
    }
}

impl Running {
    /// Adds to the end of its input.
    pub fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.input.write_all(bytes).map_err(unusable)
    }
}
