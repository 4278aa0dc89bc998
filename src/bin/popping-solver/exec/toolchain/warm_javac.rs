//! Compilers that stay alive between builds. Starting javac takes five times as long as using it.

use std::io;
use std::process::Command;
use std::sync::Mutex;

use super::tool::{BUILD_LIMITS, ToolOutput};
use crate::exec::runner::{Job, Origin, Runner, Running};
use crate::exec::scratch::Scratch;

/// What `Compiler.java` leaves in the folder of a build: javac's status, a line end, and its text.
const REPLY_FILE: &str = "popping-javac.txt";

pub(super) struct WarmCompilers {
    /// Those that are not at work. There are as many as have been needed at once.
    idle: Mutex<Vec<Running>>,
    /// They run here, and each build has a subfolder.
    pub home: Scratch,
}

impl WarmCompilers {
    pub fn new(home: Scratch) -> Self {
        Self { idle: Mutex::default(), home }
    }

    /// `start` is the command for a new compiler. `None` if it has ended without a reply.
    pub fn run(
        &self,
        runner: &Runner,
        start: Command,
        folder: &Scratch,
        arguments: &[String],
    ) -> io::Result<Option<ToolOutput>> {
        let origin = Origin::Build(&self.home);
        let job = Job { command: start, origin, input: &[], limits: BUILD_LIMITS };
        let idle = self.idle.lock().ok().and_then(|mut idle| idle.pop());
        let mut compiler = idle.map_or_else(|| runner.start(job), Ok)?;

        compiler.send(format!("{}\t{}\n", folder.name(), arguments.join("\t")).as_bytes())?;
        runner.watch(&mut compiler, &|_| folder.path().join(REPLY_FILE).exists())?;
        let reply = folder.read(REPLY_FILE).unwrap_or_default().replace('\r', "");
        let Some((status, text)) = reply.split_once('\n') else { return Ok(None) };
        if let Ok(mut idle) = self.idle.lock() {
            idle.push(compiler);
        }
        Ok(Some(ToolOutput { is_success: status == "0", text: text.into() }))
    }
}
