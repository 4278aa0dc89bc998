//! Running someone's program as the judge does, and leaving nothing of it behind.
//!
//! Its input is a file, so it cannot block us by not reading. Its output is read by threads that
//! keep only so much. It runs in a process group of its own, which is killed when it ends.

mod capture;
mod scratch;
mod system;

use std::ffi::OsString;
use std::io::{self, Seek, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use clap::{Args, ValueEnum};
use popping_solver::Format;
use popping_solver::judge::{Ending, Program, Run, Setting};
use popping_solver::text::escape;
use process_wrap::std::ChildWrapper;

use super::interrupt;
use super::shell::quote;
use capture::Capture;

const MIB: u64 = 1 << 20;
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);
const LARGE_STACK: u64 = 1024 * MIB;
const KEPT_STDERR: usize = 32 * 1024;

/// How to run the user's program.
#[derive(Clone, Debug, Args)]
pub struct Options {
    /// The time limit for one run of CMD [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, requires = "command")]
    timeout: Option<Duration>,
    /// CMD's stack in MB, or with a unit, such as 512K; not on Windows [default: 1, as on the judge]
    #[arg(long, value_name = "SIZE", value_parser = parse_stack, requires = "command")]
    stack: Option<u64>,
    /// The judge whose lines CMD prints [default: swea]
    #[arg(long, value_enum)]
    format: Option<Judge>,
    /// Your program and its arguments; no shell is involved
    #[arg(last = true, value_name = "CMD")]
    pub command: Vec<OsString>,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Judge {
    /// `#1 4`
    Swea,
    /// `Case #1: 4`
    Codejam,
}

impl Options {
    pub fn timeout(&self) -> Duration {
        self.timeout.unwrap_or(DEFAULT_TIMEOUT)
    }

    /// The format, if one was asked for.
    pub fn format(&self) -> Option<Format> {
        self.format
            .map(|judge| if judge == Judge::Codejam { Format::CodeJam } else { Format::Swea })
    }

    /// These options and the command, to be pasted into a shell.
    pub fn to_words(&self) -> String {
        let mut words = Vec::new();
        words.extend(self.timeout.map(|timeout| format!("--timeout {}", timeout.as_secs_f64())));
        words.extend(self.stack.map(|bytes| format!("--stack {}K", bytes / 1024)));
        words.extend((self.format == Some(Judge::Codejam)).then(|| "--format codejam".into()));
        words.push("--".into());
        words.extend(self.command.iter().map(quote));
        words.join(" ")
    }
}

pub struct Runner {
    program: OsString,
    arguments: Vec<OsString>,
    stack: u64,
    strays: system::Strays,
}

impl Runner {
    /// `None` if no command was given.
    pub fn new(options: &Options) -> Option<Self> {
        let (program, arguments) = options.command.split_first()?;
        interrupt::install(|| {});
        let stack = options.stack.unwrap_or(MIB);
        Some(Self {
            program: program.clone(),
            arguments: arguments.to_vec(),
            stack,
            strays: system::Strays::adopt(),
        })
    }

    fn cannot_start(&self, error: &io::Error) -> io::Error {
        let name = escape(self.program.as_encoded_bytes());
        let hint = match error.kind() {
            _ if name.contains(' ') => {
                "give the program and each argument as a word of its own, without quotes around all"
            }
            io::ErrorKind::NotFound => "a program in this folder is written ./NAME",
            _ => "a source file needs its interpreter or compiler, as in `-- python3 solution.py`",
        };
        io::Error::other(format!("cannot start {name}: {error}\nhint: {hint}"))
    }
}

impl Program for Runner {
    fn run(&mut self, input: &[u8], timeout: Duration, setting: Setting) -> io::Result<Run> {
        let _hold = interrupt::hold();
        let (mut command, _folder) = if setting == Setting::InputInFile {
            let (command, folder) =
                scratch::command_beside_input(&self.program, &self.arguments, input)?;
            (command, Some(folder))
        } else {
            let mut command = Command::new(&self.program);
            command.args(&self.arguments).stdin(file_holding(input)?);
            (command, None)
        };
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let stack =
            if setting == Setting::LargeStack { self.stack.max(LARGE_STACK) } else { self.stack };

        let start = Instant::now();
        let mut child = system::spawn(command, stack).map_err(|error| self.cannot_start(&error))?;
        // There is room for a program that prints each board a few times while it is debugged.
        let stdout = Capture::start(child.stdout().take(), 4 * (MIB as usize + input.len()));
        let stderr = Capture::start(child.stderr().take(), KEPT_STDERR);
        let ending = watch(child.inner_mut(), &stdout, start, timeout);
        let time = start.elapsed();

        // These fail only if there is nothing left to kill.
        let _ = (child.start_kill(), child.inner_mut().kill());
        self.strays.kill();
        let ((stdout, is_flood), (stderr, _)) = (stdout.finish(), stderr.finish());
        let ending = if is_flood { Ending::Flooded } else { ending? };
        Ok(Run { ending, stdout, stderr, time })
    }
}

/// Waits for the program itself, not for its children.
fn watch(
    child: &mut dyn ChildWrapper,
    stdout: &Capture,
    start: Instant,
    timeout: Duration,
) -> io::Result<Ending> {
    loop {
        if let Some(status) = child.try_wait()? {
            return Ok(if status.success() {
                Ending::Finished
            } else {
                Ending::Crashed(system::describe(status))
            });
        } else if stdout.has_overflowed() {
            return Ok(Ending::Flooded);
        } else if start.elapsed() >= timeout || interrupt::is_pending() {
            return Ok(Ending::TimedOut);
        }
        // This keeps the measured time within 2% without waking us all the time.
        std::thread::sleep(
            (start.elapsed() / 50).clamp(Duration::from_micros(200), Duration::from_millis(20)),
        );
    }
}

fn file_holding(input: &[u8]) -> io::Result<std::fs::File> {
    let write = || {
        let mut file = tempfile::tempfile()?;
        file.write_all(input).and_then(|()| file.rewind()).map(|()| file)
    };
    write().map_err(|error| {
        io::Error::other(format!("cannot write the input to a temporary file: {error}"))
    })
}

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e7).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("expected seconds from 0.001 to 10000000, such as 2 or 0.5")
}

fn parse_stack(text: &str) -> Result<u64, &'static str> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = match unit.to_ascii_uppercase().as_str() {
        "K" | "KB" | "KIB" => Some(1024),
        "" | "M" | "MB" | "MIB" => Some(MIB),
        "G" | "GB" | "GIB" => Some(1024 * MIB),
        _ => None,
    };
    let bytes = number
        .trim()
        .parse::<f64>()
        .ok()
        .zip(unit)
        .map(|(number, unit)| (number * unit as f64) as u64);
    bytes
        .filter(|bytes| (MIB / 8..=4096 * MIB).contains(bytes))
        .ok_or("expected a size from 128K to 4G, such as 8 (MB) or 512K")
}
