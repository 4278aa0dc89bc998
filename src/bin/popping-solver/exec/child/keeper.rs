//! The keeper: a second copy of this program, which stands between us and one run.
//!
//! A stack limit, the wall and the adoption of orphans belong to a whole process, and setting them
//! between `fork` and `exec` takes `unsafe`. So each run gets a process of its own to hold them:
//!
//! ```text
//! us  <--socket-->  keeper  -->  the program  -->  whatever it starts
//! ```
//!
//! The keeper says that the program has started, and later how it ended. When the socket closes,
//! because we want that or because we have been killed, it kills everything below it.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::Command;
use std::time::Duration;

use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, setrlimit};
use nix::sys::signal::{SigSet, Signal, killpg};
use nix::sys::time::TimeValLike;
use nix::unistd::Pid;

/// The name under which this program acts as a keeper.
pub const NAME: &str = "popping-keeper";

/// In place of a stack's size or a walled folder, where there is none.
pub(super) const NONE: &str = "-";

/// What a keeper tells us, each in one line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Message {
    /// With the number of the process.
    Started(i32),
    /// With the number of the system's error.
    NotStarted(i32),
    Ended {
        wait_status: i32,
        has_read_input: bool,
        processor_time: Duration,
    },
}

impl Message {
    fn send(self, mut socket: &UnixStream) -> io::Result<()> {
        let line = match self {
            Self::Started(id) => format!("started {id}\n"),
            Self::NotStarted(code) => format!("failed {code}\n"),
            Self::Ended { wait_status, has_read_input, processor_time } => {
                format!("ended {wait_status} {has_read_input} {}\n", processor_time.as_micros())
            }
        };
        socket.write_all(line.as_bytes())
    }

    pub(super) fn parse(line: &str) -> Option<Self> {
        Some(match Vec::from_iter(line.split_whitespace())[..] {
            ["started", id] => Self::Started(id.parse().ok()?),
            ["failed", code] => Self::NotStarted(code.parse().ok()?),
            ["ended", status, has_read, microseconds] => Self::Ended {
                wait_status: status.parse().ok()?,
                has_read_input: has_read.parse().ok()?,
                processor_time: Duration::from_micros(microseconds.parse().ok()?),
            },
            _ => return None,
        })
    }
}

/// The words are the stack in bytes, the folder inside the wall, the input's path, and the command.
pub fn run(command_line: &[OsString]) -> io::Result<()> {
    let [stack, _walled, input, program, arguments @ ..] = command_line else {
        return Err(io::ErrorKind::InvalidInput.into());
    };
    let socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let mut input = File::open(input)?;
    // Where this is refused, the process group is all that we have.
    #[cfg(target_os = "linux")]
    let _ = nix::sys::prctl::set_child_subreaper(true);
    // The program would inherit the signals that we block.
    SigSet::empty().thread_set_mask()?;
    lower(Resource::RLIMIT_CORE, 0)?;
    if let Some(bytes) = stack.to_str().and_then(|bytes| bytes.parse().ok()) {
        lower(Resource::RLIMIT_STACK, bytes)?;
    }

    #[cfg(target_os = "linux")]
    if _walled != NONE && crate::exec::wall::enclose(_walled.as_ref()).is_err() {
        return Message::NotStarted(nix::errno::Errno::EPERM as i32).send(&socket);
    }

    let mut command = Command::new(program);
    let mut child = match command.args(arguments).stdin(input.try_clone()?).process_group(0).spawn()
    {
        Ok(child) => child,
        Err(error) => return Message::NotStarted(error.raw_os_error().unwrap_or(0)).send(&socket),
    };
    let group = Pid::from_raw(child.id().cast_signed());
    // If nobody listens, the thread below finds the socket closed.
    let _ = Message::Started(group.as_raw()).send(&socket);
    let mut listener = socket.try_clone()?;
    std::thread::spawn(move || {
        let _ = listener.read_exact(&mut [0]);
        let _ = nix::sys::signal::kill(group, Signal::SIGKILL);
    });

    let status = child.wait()?;
    // The program's handle shares its position with ours.
    let has_read_input = input.stream_position().is_ok_and(|position| position > 0);
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let microseconds = (usage.user_time() + usage.system_time()).num_microseconds();
    let processor_time = Duration::from_micros(microseconds.unsigned_abs());
    let wait_status = status.into_raw();
    let _ = Message::Ended { wait_status, has_read_input, processor_time }.send(&socket);
    let _ = killpg(group, Signal::SIGKILL);
    #[cfg(target_os = "linux")]
    kill_orphans();
    Ok(())
}

fn lower(resource: Resource, wanted: nix::sys::resource::rlim_t) -> io::Result<()> {
    let (_, most) = getrlimit(resource)?;
    Ok(setrlimit(resource, wanted.min(most), most)?)
}

/// Those that left the program's group have become our children. Killing one orphans its own, so
/// this goes round until none is left.
#[cfg(target_os = "linux")]
fn kill_orphans() {
    use nix::sys::wait::{WaitPidFlag, waitpid};

    while waitpid(None, Some(WaitPidFlag::WNOHANG)).is_ok() {
        let children = crate::exec::family::children_of(std::process::id());
        let children = children.into_iter().map(|id| Pid::from_raw(id.cast_signed()));
        let killed = Vec::from_iter(
            children.filter(|&id| nix::sys::signal::kill(id, Signal::SIGKILL).is_ok()),
        );
        if killed.is_empty() {
            return;
        }
        for id in killed {
            let _ = waitpid(id, None);
        }
    }
}
