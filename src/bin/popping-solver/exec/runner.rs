//! The one place where a process starts. It gives each its folder, its limits, the deadline, and
//! either the wall or the guard, and leaves nothing of it behind.
//!
//! A process's input is a file, so it cannot block us by not reading. Its output is read by threads
//! that keep only so much.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use popping_solver::judge::{Ending, Run};
use popping_solver::text::to_text;
use tempfile::NamedTempFile;

use super::capture::Capture;
use super::child::Child;
use super::gauge::{Gauge, memory_of_machine};
use super::guard::Guard;
use super::idleness::Idleness;
use super::scratch::{Scratch, not_executable, unusable};
use super::wall;
use crate::system::console::shown;
use crate::system::deadline::Deadline;
use crate::system::interrupt;
use crate::words::errors;

pub const MIB: u64 = 1 << 20;
const JAVA_SETTINGS: [&str; 3] = ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"];
/// A process may be idle for twice its limit, and at least for this long.
const LEAST_IDLE_TIME: Duration = Duration::from_secs(2);
/// What each run is charged for our own work, so that a budget of quick runs has an end too.
pub const RUN_COST: Duration = Duration::from_millis(10);

#[derive(Clone, Copy)]
pub struct Limits {
    /// Of the processor, so that a busy machine changes nothing.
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
    /// The microseconds of processor time that its processes, and those of its clones, have used.
    work: Arc<AtomicU64>,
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

/// What a process has used so far.
#[derive(Clone, Copy)]
pub(super) struct Usage {
    /// Of the processor.
    pub time: Duration,
    /// How long it has been waiting, by the clock.
    pub idle: Duration,
}

/// Why watching a process has ended.
pub(super) enum Stop {
    Ended(Ending),
    /// It has been idle for too long.
    Waited,
    /// The watcher has seen enough.
    Enough,
}

impl Runner {
    pub fn new(guard: Guard) -> Self {
        Self { guard: Arc::new(guard), deadline: Deadline::default(), work: Arc::default() }
    }

    /// A runner whose processes are killed at the deadline. They then give its error. It counts its
    /// work from nothing.
    pub fn until(&self, deadline: Deadline) -> Self {
        Self { deadline, work: Arc::default(), ..self.clone() }
    }

    pub fn work(&self) -> Duration {
        Duration::from_micros(self.work.load(Relaxed))
    }

    pub fn guard(&self) -> &Guard {
        &self.guard
    }

    /// Runs a job to its end. It counts as flooded once `is_excessive` says so.
    pub(super) fn run(&self, job: Job, is_excessive: &dyn Fn(Usage) -> bool) -> io::Result<Run> {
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
        let may_have_failed = finished.ending != Ending::Finished || finished.stdout.is_empty();
        if let Origin::Build(folder) | Origin::Source(folder) = origin
            && may_have_failed
        {
            folder.check_room(&String::from_utf8_lossy(&finished.stderr))?;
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
                leave_out_users_settings(&mut command);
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

    /// Waits until the process ends, or passes a limit, or `is_enough` says so.
    pub(super) fn watch(
        &self,
        running: &mut Running,
        is_enough: &dyn Fn(Usage) -> bool,
    ) -> io::Result<Stop> {
        let Running { child, gauge, stdout, limits, .. } = running;
        let start = Instant::now();
        let earlier_time = gauge.time();
        let most_memory = limits.memory.unwrap_or(u64::MAX).min(memory_of_machine() / 2);
        let most_idle = limits.time.saturating_mul(2).max(LEAST_IDLE_TIME);
        let mut idleness = Idleness::from_now(gauge);
        let stop = loop {
            self.deadline.check()?;
            gauge.read();
            let idle = idleness.update(gauge);
            // This keeps the measured time within 2% without waking us all the time.
            let pause =
                (start.elapsed() / 50).clamp(Duration::from_micros(200), Duration::from_millis(10));
            if gauge.peak() > Some(most_memory) {
                break Stop::Ended(Ending::OverMemory);
            } else if let Some(status) = child.wait(pause)? {
                break Stop::Ended(ending_of(status));
            } else if stdout.has_overflowed() {
                break Stop::Ended(Ending::Flooded);
            } else if is_enough(Usage { time: gauge.time(), idle }) {
                break Stop::Enough;
            } else if gauge.time() - earlier_time >= limits.time {
                break Stop::Ended(Ending::TimedOut);
            } else if idle >= most_idle {
                break Stop::Waited;
            }
        };
        let used = child.processor_time().unwrap_or(gauge.time()).saturating_sub(earlier_time);
        self.work.fetch_add((used + RUN_COST).as_micros() as u64, Relaxed);
        Ok(stop)
    }

    fn finish(
        &self,
        mut running: Running,
        is_excessive: &dyn Fn(Usage) -> bool,
    ) -> io::Result<Run> {
        let stop = self.watch(&mut running, is_excessive)?;
        let Running { mut child, stdout, stderr, gauge, .. } = running;
        let time = child.processor_time().unwrap_or(gauge.time());
        let has_read_input = child.has_read_input();
        drop(child);

        let (stdout, has_overflowed) = stdout.finish();
        let (stderr, _) = stderr.finish();
        // On Windows, Ctrl-C reaches the program too, and must not count as its crash.
        interrupt::check()?;
        let only_waited = matches!(stop, Stop::Waited);
        let ending = match stop {
            _ if has_overflowed || is_excessive(Usage { time, idle: Duration::ZERO }) => {
                Ending::Flooded
            }
            Stop::Ended(ending) => ending,
            Stop::Waited => Ending::TimedOut,
            Stop::Enough => Ending::Flooded,
        };
        Ok(Run {
            ending,
            stdout: to_text(&stdout).0.into_owned().into(),
            stderr: to_text(&stderr).0.into_owned().into(),
            time,
            only_waited,
            peak_memory: gauge.peak(),
            has_ignored_input: !has_read_input,
            ..Run::default()
        })
    }
}

/// The judge has none of the user's settings, and one such as `PYTHONUNBUFFERED` can change a verdict.
/// Those that say where things are installed stay.
fn leave_out_users_settings(command: &mut Command) {
    for (name, _) in std::env::vars_os() {
        let text = name.to_string_lossy().to_ascii_uppercase();
        let is_setting = text.starts_with("PYTHON")
            || text.starts_with("PYPY")
            || JAVA_SETTINGS.contains(&text.as_str());
        let is_place = text.ends_with("HOME") || text == "PYTHONPATH";
        let is_ours = command.get_envs().any(|(ours, _)| ours == name);
        if is_setting && !is_place && !is_ours {
            command.env_remove(name);
        }
    }
}

fn ending_of(status: ExitStatus) -> Ending {
    match status.code() {
        Some(0) => Ending::Finished,
        Some(code) => Ending::with_exit_code(code),
        None => Ending::Crashed(status.to_string().replace("signal: ", "signal ")),
    }
}

impl Running {
    /// Adds to the end of its input.
    pub fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.input.write_all(bytes).map_err(unusable)
    }
}
