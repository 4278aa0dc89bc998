//! Running one process within limits, and leaving nothing of it behind.
//!
//! Its input is a file, so it cannot block us by not reading. Its output is read by threads that
//! keep only so much. It runs in a process group of its own, which is killed when it ends.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use popping_solver::judge::{Ending, Facts, Run};
use process_wrap::std::ChildWrapper;

use super::capture::Capture;
use super::memory::{self, Gauge};
use super::{MIB, system};
use crate::system::interrupt;
use crate::words::errors;

const KEPT_STDERR: usize = 32 * 1024;
/// The status of a run that was stopped for its memory.
const OUT_OF_MEMORY: &str = "out of memory";

static STRAYS: LazyLock<system::Strays> = LazyLock::new(system::Strays::adopt);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// `None` leaves it as it is.
    pub stack: Option<u64>,
    /// In any case, it may take no more than half of the machine's.
    pub memory: Option<u64>,
}

/// The most output for an input: room for a program that prints each board a few times.
pub fn output_limit(input: &[u8]) -> usize {
    4 * (MIB as usize + input.len())
}

/// Runs the command. `floods_files` says whether it has written too much elsewhere.
pub fn execute(
    mut command: Command,
    input: &[u8],
    limits: Limits,
    floods_files: &dyn Fn() -> bool,
) -> io::Result<(Run, Facts)> {
    interrupt::check()?;
    let mut stdin =
        file_holding(input).map_err(|error| io::Error::other(errors::cannot_use_scratch(error)))?;
    command.stdin(stdin.try_clone()?).stdout(Stdio::piped()).stderr(Stdio::piped());
    let strays = &*STRAYS;

    let start = Instant::now();
    let mut child = system::spawn(command, limits.stack)?;
    let stdout = Capture::start(child.stdout().take(), output_limit(input));
    let stderr = Capture::start(child.stderr().take(), KEPT_STDERR);
    let mut gauge = Gauge::new(child.id());
    let is_flooded = || stdout.has_overflowed() || floods_files();
    let ending = watch(child.inner_mut(), &mut gauge, &is_flooded, start, limits);
    let time = start.elapsed();

    // These fail only if there is nothing left to kill.
    let _ = (child.start_kill(), child.inner_mut().kill(), child.inner_mut().wait());
    strays.kill();
    let ((stdout, is_flood), (stderr, _)) = (stdout.finish(), stderr.finish());
    // On Windows, Ctrl-C reaches the program too, and must not count as its crash.
    interrupt::check()?;
    let ending = if is_flood { Ending::Flooded } else { ending? };

    let mut facts = Facts::default();
    facts.peak_memory = gauge.peak();
    facts.is_over_memory = matches!(&ending, Ending::Crashed(status) if status == OUT_OF_MEMORY);
    // The program's handle shares its position with ours.
    facts.has_ignored_input = stdin.stream_position().is_ok_and(|position| position == 0);
    Ok((Run { ending, stdout: as_utf8(stdout), stderr: as_utf8(stderr), time }, facts))
}

/// Waits for the program itself, not for its children.
fn watch(
    child: &mut dyn ChildWrapper,
    gauge: &mut Gauge,
    is_flooded: &dyn Fn() -> bool,
    start: Instant,
    limits: Limits,
) -> io::Result<Ending> {
    let most_memory = limits.memory.unwrap_or(u64::MAX).min(memory::of_machine() / 2);
    loop {
        interrupt::check()?;
        gauge.read();
        if gauge.peak() > Some(most_memory) {
            return Ok(Ending::Crashed(OUT_OF_MEMORY.into()));
        } else if let Some(status) = child.try_wait()? {
            return Ok(if status.success() {
                Ending::Finished
            } else {
                Ending::Crashed(system::describe(status))
            });
        } else if is_flooded() {
            return Ok(Ending::Flooded);
        } else if start.elapsed() >= limits.time {
            return Ok(Ending::TimedOut);
        }
        // This keeps the measured time within 2% without waking us all the time.
        std::thread::sleep(
            (start.elapsed() / 50).clamp(Duration::from_micros(200), Duration::from_millis(10)),
        );
    }
}

fn file_holding(input: &[u8]) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input).and_then(|()| file.rewind()).map(|()| file)
}

/// On Korean Windows, Java and Python write CP949 to a pipe. One output may mix it with UTF-8.
pub fn as_utf8(output: Vec<u8>) -> Vec<u8> {
    if str::from_utf8(&output).is_ok() || encoding_rs::Encoding::for_bom(&output).is_some() {
        return output;
    }
    let decoded = |line: &[u8]| {
        let korean =
            || encoding_rs::EUC_KR.decode_without_bom_handling_and_without_replacement(line);
        let text = str::from_utf8(line).is_err().then(korean).flatten();
        text.map_or_else(|| line.to_vec(), |text| text.as_bytes().to_vec())
    };
    output.split_inclusive(|&byte| byte == b'\n').flat_map(decoded).collect()
}
