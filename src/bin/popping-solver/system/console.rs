//! Standard output and standard error. `println!` is not used: it panics if a write fails.

use std::env;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Stdout, Write};
use std::path::Path;

use anyhow::Result;
use popping_solver::text::escape;

use super::bar;
use crate::words::errors;

/// Standard output, whose errors say what failed.
pub struct Output {
    stdout: Stdout,
    outlives_pipe: bool,
}

impl Output {
    fn explain<T>(&self, result: io::Result<T>, dropped: T) -> io::Result<T> {
        match result {
            Err(error) if error.kind() == ErrorKind::BrokenPipe && self.outlives_pipe => {
                Ok(dropped)
            }
            Err(error) => Err(io::Error::new(error.kind(), errors::cannot_write_output(&error))),
            Ok(value) => Ok(value),
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let result = self.stdout.write(bytes);
        self.explain(result, bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let result = self.stdout.flush();
        self.explain(result, ())
    }
}

/// Lends buffered standard output, and flushes it even if `body` fails.
pub fn with_stdout<T>(body: impl FnOnce(&mut BufWriter<Output>) -> Result<T>) -> Result<T> {
    lend(false, body)
}

/// Like [`with_stdout`], but a closed pipe does not stop the work: its exit code is the verdict.
pub fn with_report<T>(body: impl FnOnce(&mut BufWriter<Output>) -> Result<T>) -> Result<T> {
    lend(true, body)
}

fn lend<T>(
    outlives_pipe: bool,
    body: impl FnOnce(&mut BufWriter<Output>) -> Result<T>,
) -> Result<T> {
    let mut out =
        BufWriter::with_capacity(64 * 1024, Output { stdout: io::stdout(), outlives_pipe });
    let result = body(&mut out);
    out.flush()?;
    result
}

/// Writes lines to standard error. If that fails, there is nobody left to tell.
pub fn tell(text: &str) {
    let lines: String = text.lines().map(|line| harmless(line.as_bytes()) + "\n").collect();
    bar::clear();
    let _ = io::stderr().write_all(lines.as_bytes());
}

pub fn error(error: &anyhow::Error) {
    tell(&errors::error(errors::system_errors_translated(format!("{error:#}"))));
}

/// A path as harmless text.
pub fn shown(path: &Path) -> String {
    harmless(path.as_os_str().as_encoded_bytes())
}

/// Like [`escape`], but a blank of any width stays. BaekjoonHub puts U+2005 into file names.
pub fn harmless(bytes: &[u8]) -> String {
    let is_blank =
        |c: char| matches!(c, '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}');
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text.extend(
            chunk
                .valid()
                .chars()
                .map(|c| if is_blank(c) { c.to_string() } else { escape(c.to_string()) }),
        );
        text += &escape(chunk.invalid());
    }
    text
}

/// The characters that fit a line of standard output, or `None` if nothing limits them.
pub fn width() -> Option<usize> {
    let of_terminal = terminal_size::terminal_size_of(io::stdout());
    let of_terminal = of_terminal.map(|(columns, _)| usize::from(columns.0));
    let asked_for = env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    [of_terminal, asked_for].into_iter().flatten().find(|&columns| columns > 0)
}

/// Whether standard output shows colours, and the user wants them.
pub fn has_colour() -> bool {
    // Asking also switches escape sequences on in an older console.
    #[cfg(windows)]
    if anstyle_query::windows::enable_ansi_colors() != Some(true) && env::var_os("TERM").is_none() {
        return false;
    }
    is_capable_terminal(io::stdout())
        && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

pub fn is_capable_terminal(stream: impl IsTerminal) -> bool {
    stream.is_terminal() && !bar::is_dumb_terminal()
}

/// Whether single keys can be read.
pub fn has_keyboard() -> bool {
    // Without ConPTY, Git Bash's terminal is a pipe that only looks like one, and gives no keys.
    #[cfg(windows)]
    if !winapi_util::file::typ(winapi_util::HandleRef::stdin()).is_ok_and(|kind| kind.is_char()) {
        return false;
    }
    io::stdin().is_terminal()
}
