//! What differs between systems: process groups, the stack limit, and stray processes.

use std::io;
use std::process::{Command, ExitStatus};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// Starts the command in a process group of its own, with this much stack and no core file.
#[cfg(unix)]
pub fn spawn(command: Command, stack: Option<u64>) -> io::Result<Box<dyn ChildWrapper>> {
    use nix::sys::resource::{Resource, getrlimit, rlim_t, setrlimit};

    // A child inherits our limits. Lowering them for a moment needs no code between fork and exec.
    let (own_stack, most_stack) = getrlimit(Resource::RLIMIT_STACK)?;
    setrlimit(Resource::RLIMIT_CORE, 0, getrlimit(Resource::RLIMIT_CORE)?.1)?;
    setrlimit(
        Resource::RLIMIT_STACK,
        stack.map_or(own_stack, |stack| {
            rlim_t::try_from(stack).unwrap_or(most_stack).min(most_stack)
        }),
        most_stack,
    )?;
    let child = CommandWrap::from(command).wrap(process_wrap::std::ProcessGroup::leader()).spawn();
    // Going back to a limit that was allowed before cannot fail.
    let _ = setrlimit(Resource::RLIMIT_STACK, own_stack, most_stack);
    child
}

/// Starts the command in a job object. On Windows, a program's stack is fixed when it is linked.
#[cfg(windows)]
pub fn spawn(command: Command, _stack: Option<u64>) -> io::Result<Box<dyn ChildWrapper>> {
    CommandWrap::from(command).wrap(process_wrap::std::JobObject).spawn()
}

pub fn describe(status: ExitStatus) -> String {
    match status.code() {
        Some(code @ 0..) => format!("exit status {code}"),
        // Windows reports a crash as a code with its top bit set.
        Some(code) => format!("exit status {code:#x}"),
        None => status.to_string().replace("signal: ", "signal "),
    }
}

#[cfg(target_os = "linux")]
pub use linux::Strays;

/// A process can leave its group. Linux lets us adopt such orphans; a Windows job holds them anyway.
#[cfg(not(target_os = "linux"))]
pub struct Strays;

#[cfg(not(target_os = "linux"))]
impl Strays {
    pub fn adopt() -> Self {
        Self
    }

    pub fn kill(&self) {}
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;

    use nix::sys::signal::{Signal, kill};
    use nix::sys::wait::{WaitPidFlag, waitpid};
    use nix::unistd::Pid;

    /// The processes that left the program's group. As orphans, they become our children.
    pub struct Strays {
        /// Children that the shell left us, such as the `tee` in `> >(tee log)`.
        inherited: Vec<Pid>,
    }

    impl Strays {
        pub fn adopt() -> Self {
            // Where this is refused, the process group is all that we have.
            let _ = nix::sys::prctl::set_child_subreaper(true);
            Self { inherited: children() }
        }

        pub fn kill(&self) {
            // Killing a stray orphans its own children, so this goes round until none is left.
            while waitpid(None, Some(WaitPidFlag::WNOHANG)).is_ok() {
                let mut strays = children();
                strays.retain(|&pid| {
                    !self.inherited.contains(&pid) && kill(pid, Signal::SIGKILL).is_ok()
                });
                if strays.is_empty() {
                    return;
                }
                for pid in strays {
                    let _ = waitpid(pid, None);
                }
            }
        }
    }

    fn children() -> Vec<Pid> {
        let child = |entry: fs::DirEntry| {
            let pid = entry.file_name().to_str()?.parse().ok()?;
            let stat = fs::read(entry.path().join("stat")).ok()?;
            // The line reads `pid (any name) state parent ...`.
            let parent = String::from_utf8_lossy(&stat)
                .rsplit_once(')')?
                .1
                .split_whitespace()
                .nth(1)?
                .parse();
            (parent == Ok(std::process::id())).then_some(Pid::from_raw(pid))
        };
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
    }
}
