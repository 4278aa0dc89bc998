//! A program in a job object of its own.

use std::fs::File;
use std::io::{self, Seek};
use std::path::Path;
use std::process::{ChildStderr, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::LazyLock;
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};
use win32job::{ExtendedLimitInfo, Job};

/// A job that holds us and all that we start. Its one handle closes when we end, however that
/// comes, and Windows then kills whatever is left in it.
static LIFETIME: LazyLock<Option<Job>> = LazyLock::new(|| {
    let job =
        Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close()).ok()?;
    job.assign_current_process().ok().map(|()| job)
});

pub struct Child {
    job: Box<dyn ChildWrapper>,
    input: File,
}

impl Child {
    /// On Windows, a program's stack is fixed when it is linked, and there is no wall.
    pub fn start(
        mut command: Command,
        input: &Path,
        _stack: Option<u64>,
        _walled: Option<&Path>,
    ) -> io::Result<Self> {
        LazyLock::force(&LIFETIME);
        let input = File::open(input)?;
        command.stdin(input.try_clone()?).stdout(Stdio::piped()).stderr(Stdio::piped());
        Ok(Self { job: CommandWrap::from(command).wrap(JobObject).spawn()?, input })
    }

    pub fn pipes(&mut self) -> (Option<ChildStdout>, Option<ChildStderr>) {
        (self.job.stdout().take(), self.job.stderr().take())
    }

    /// The process from which all of the run's descend.
    pub fn root(&self) -> u32 {
        self.job.id()
    }

    /// Waits for the program itself, not for its children.
    pub fn wait(&mut self, most: Duration) -> io::Result<Option<ExitStatus>> {
        std::thread::sleep(most);
        self.job.inner_mut().try_wait()
    }

    /// Asking Windows takes `unsafe`, so the gauge's last reading has to do.
    pub fn processor_time(&self) -> Option<Duration> {
        None
    }

    /// The program's handle shares its position with ours.
    pub fn has_read_input(&mut self) -> bool {
        self.input.stream_position().is_ok_and(|position| position > 0)
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        // These fail only if there is nothing left to kill.
        let _ = self.job.start_kill();
        let _ = self.job.inner_mut().kill();
        let _ = self.job.inner_mut().wait();
    }
}
