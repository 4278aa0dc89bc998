//! Running a compiler, and reading what it says.

use std::io;
use std::process::Command;
use std::time::Duration;

use popping_solver::judge::Ending;
use popping_solver::text::escape;
use popping_solver::words::exit_status;

use crate::exec::launcher::Diagnostic;
use crate::exec::runner::{Job, Limits, Origin, Runner};
use crate::exec::scratch::Scratch;
use crate::system::console::shown;
use crate::words::{errors, language};

pub(super) const BUILD_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), stack: None, memory: None };
/// Of a failure that names no line, the end says most.
const LAST_LINES: usize = 3;

/// What a tool wrote to both its streams.
pub(super) struct ToolOutput {
    pub is_success: bool,
    pub text: String,
}

/// Asks a tool about itself. `None` if it does not work.
pub(super) fn ask(runner: &Runner, command: Command) -> Option<String> {
    let output = run(runner, command, Origin::Tool).ok()?;
    output.is_success.then_some(output.text)
}

/// Runs a step of a build in its folder.
pub(super) fn build(runner: &Runner, folder: &Scratch, command: Command) -> io::Result<ToolOutput> {
    run(runner, command, Origin::Build(folder))
}

/// A tool that fails without a word is at fault itself, and not the source.
fn run(runner: &Runner, command: Command, origin: Origin) -> io::Result<ToolOutput> {
    let name = shown(command.get_program().as_ref());
    let job = Job { command, origin, input: &[], limits: BUILD_LIMITS };
    let run = runner.run(job, &|_| false)?;
    let text = String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).replace('\r', "");
    match run.ending {
        Ending::TimedOut | Ending::OverMemory => Err(io::Error::other(errors::build_too_slow())),
        Ending::Crashed(status) if text.trim().is_empty() => Err(io::Error::other(
            errors::silent_tool(&name, exit_status(&status, language::of_errors())),
        )),
        ending => Ok(ToolOutput { is_success: ending == Ending::Finished, text }),
    }
}

impl ToolOutput {
    /// The messages of one kind, from a compiler that writes `FILE:LINE: KIND: MESSAGE`, as javac,
    /// GCC and Clang do.
    pub fn messages(&self, kind: &str, file: &str) -> Vec<Diagnostic> {
        let parse = |line: &str| {
            let (place, message) = line.split_once(&format!("{kind}: "))?;
            let line = lines_after(place, &format!("{file}:")).next()?;
            Some(Diagnostic { line: Some(line), message: escape(message) })
        };
        self.text.lines().filter_map(parse).collect()
    }

    /// Why a build failed: the errors in this file, or else any, or else the end of the text.
    pub fn errors(&self, file: &str) -> Vec<Diagnostic> {
        let mut errors = self.messages("error", file);
        if errors.is_empty() {
            let is_cause =
                |line: &&str| line.contains(": error: ") || line.contains("undefined reference");
            let mut lines = Vec::from_iter(self.text.lines().filter(is_cause));
            if lines.is_empty() {
                lines.extend(self.text.lines());
                lines.drain(..lines.len().saturating_sub(LAST_LINES));
            }
            errors.extend(
                lines.into_iter().map(|line| Diagnostic { line: None, message: escape(line) }),
            );
        }
        errors
    }
}

/// The numbers that follow each `mark`.
pub(super) fn lines_after<'a>(text: &'a str, mark: &'a str) -> impl Iterator<Item = usize> + 'a {
    text.split(mark)
        .skip(1)
        .filter_map(|rest| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok())
}
