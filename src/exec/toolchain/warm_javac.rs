//! Compilers that stay alive between builds. Starting javac takes five times as long as using it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::Mutex;

use super::tool::ToolOutput;

/// Those that are not at work. There are as many as have been needed at once.
#[derive(Default)]
pub(super) struct WarmCompilers(Mutex<Vec<Compiler>>);

/// A running `Compiler.java`. It ends with its input, so it cannot outlive us.
struct Compiler {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl WarmCompilers {
    /// `None` if no compiler could be started, or it ended. `start` is the command for a new one.
    pub fn run(&self, start: Command, arguments: &[String]) -> Option<ToolOutput> {
        let idle = self.0.lock().ok()?.pop();
        let mut compiler = idle.or_else(|| Compiler::start(start))?;
        let output = compiler.run(arguments)?;
        self.0.lock().ok()?.push(compiler);
        Some(output)
    }
}

impl Compiler {
    fn start(mut command: Command) -> Option<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().ok()?;
        let replies = BufReader::new(child.stdout.take()?);
        Some(Self { child, replies })
    }

    fn run(&mut self, arguments: &[String]) -> Option<ToolOutput> {
        writeln!(self.child.stdin.as_mut()?, "{}", arguments.join("\t")).ok()?;
        let mut text = String::new();
        for line in (&mut self.replies).split(b'\n') {
            let line = String::from_utf8_lossy(&line.ok()?).replace('\r', "");
            match line.strip_prefix('\x0C').and_then(|status| status.parse::<u8>().ok()) {
                Some(status) => return Some(ToolOutput { is_success: status == 0, text }),
                None => text += &(line + "\n"),
            }
        }
        None
    }
}

impl Drop for Compiler {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
