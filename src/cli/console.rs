//! Standard output and standard error. `println!` is not used: it panics if a write fails.

use std::io::{self, BufWriter, ErrorKind, Stdout, Write};
use std::path::Path;

use anyhow::Result;
use popping_solver::text::escape;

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
            Err(error) => {
                Err(io::Error::new(error.kind(), format!("cannot write the output: {error}")))
            }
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
    let lines: String = text.lines().map(|line| escape(line) + "\n").collect();
    let _ = io::stderr().write_all(lines.as_bytes());
}

pub fn error(error: &anyhow::Error) {
    tell(&format!("error: {error:#}"));
}

/// A path as harmless text.
pub fn shown(path: &Path) -> String {
    escape(path.as_os_str().as_encoded_bytes())
}
