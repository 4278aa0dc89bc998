//! Our end of a [keeper](super::keeper).

use std::io::{self, BufRead, BufReader, ErrorKind};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{self, ChildStderr, ChildStdout, Command, ExitStatus, Stdio};
use std::time::Duration;

use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;

use super::keeper::{self, Message};
use super::pausing;

pub struct Child {
    keeper: process::Child,
    socket: BufReader<UnixStream>,
    /// What has come of the keeper's next message.
    line: String,
    program: Option<i32>,
    has_read_input: bool,
    processor_time: Option<Duration>,
}

impl Child {
    /// `None` leaves the stack as it is. `walled` is the one folder in which it may write.
    pub fn start(
        command: Command,
        input: &Path,
        stack: Option<u64>,
        walled: Option<&Path>,
    ) -> io::Result<Self> {
        // Linux finds us even if our file has been replaced.
        let ourselves = match Path::new("/proc/self/exe") {
            link if link.exists() => link.to_owned(),
            _ => std::env::current_exe()?,
        };
        let mut kept = Command::new(ourselves);
        kept.arg0(keeper::NAME).arg(stack.map_or(keeper::NONE.into(), |bytes| bytes.to_string()));
        kept.arg(walled.unwrap_or(keeper::NONE.as_ref()));
        kept.arg(std::path::absolute(input)?).arg(command.get_program()).args(command.get_args());
        for (name, value) in command.get_envs() {
            match value {
                Some(value) => kept.env(name, value),
                None => kept.env_remove(name),
            };
        }
        if let Some(folder) = command.get_current_dir() {
            kept.current_dir(folder);
        }
        pausing::between_pauses(|| Self::spawn(kept))
    }

    fn spawn(mut kept: Command) -> io::Result<Self> {
        let (ours, theirs) = UnixStream::pair()?;
        kept.stdin(OwnedFd::from(theirs)).stdout(Stdio::piped()).stderr(Stdio::piped());
        // In a group of its own, it does not get the terminal's Ctrl-C.
        let keeper = kept.process_group(0).spawn()?;
        drop(kept);

        let mut child = Self {
            keeper,
            socket: BufReader::new(ours),
            line: String::new(),
            program: None,
            has_read_input: false,
            processor_time: None,
        };
        match child.receive()? {
            Some(Message::Started(id)) => {
                child.program = Some(id);
                pausing::add(child.keeper.id(), Pid::from_raw(id));
            }
            Some(Message::NotStarted(code)) => return Err(io::Error::from_raw_os_error(code)),
            _ => return Err(ErrorKind::UnexpectedEof.into()),
        }
        Ok(child)
    }

    pub fn pipes(&mut self) -> (Option<ChildStdout>, Option<ChildStderr>) {
        (self.keeper.stdout.take(), self.keeper.stderr.take())
    }

    /// The process from which all of the run's descend. On Linux, orphans come back to the keeper.
    pub fn root(&self) -> u32 {
        match self.program {
            Some(program) if !cfg!(target_os = "linux") => program.cast_unsigned(),
            _ => self.keeper.id(),
        }
    }

    /// Waits for the program itself, not for its children.
    pub fn wait(&mut self, most: Duration) -> io::Result<Option<ExitStatus>> {
        // macOS refuses this once the keeper has gone, and a read then returns at once.
        let _ = self.socket.get_ref().set_read_timeout(Some(most));
        match self.receive() {
            Ok(Some(Message::Ended { wait_status, has_read_input, processor_time })) => {
                self.program = None;
                self.has_read_input = has_read_input;
                self.processor_time = Some(processor_time);
                Ok(Some(ExitStatus::from_raw(wait_status)))
            }
            // Someone has killed the keeper.
            Ok(_) => Ok(Some(ExitStatus::from_raw(Signal::SIGKILL as i32))),
            Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => {
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }

    /// Known once it has ended by itself.
    pub fn has_read_input(&mut self) -> bool {
        self.has_read_input
    }

    /// Known exactly once it has ended by itself.
    pub fn processor_time(&self) -> Option<Duration> {
        self.processor_time
    }

    fn receive(&mut self) -> io::Result<Option<Message>> {
        self.socket.read_line(&mut self.line)?;
        Ok(Message::parse(&std::mem::take(&mut self.line)))
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        pausing::remove(self.keeper.id());
        // These fail only if there is nothing left to kill.
        let _ = self.program.map(|group| killpg(Pid::from_raw(group), Signal::SIGKILL));
        let _ = self.socket.get_ref().shutdown(Shutdown::Both);
        let _ = self.keeper.wait();
    }
}
