//! Python. The judge has Python 3.7 on PyPy, and refuses `import sys`.
//!
//! Nothing in the source is changed: `launcher.py` stands between it and its files.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::Result;
use popping_solver::text::escape;
use serde_json::Value;

use super::built::{Build, Launcher};
use super::code::{Code, Syntax};
use super::workshop::{CompileError, INPUT_FILE, OUTPUT_PREFIX, Workshop, line_after};
use super::{Concern, Warning};
use crate::cli::runner::MIB;
use crate::cli::runner::process::Limits;
use crate::system::console::shown;
use crate::words::errors;

pub const TIME_LIMIT: Duration = Duration::from_secs(4);

/// On Windows, `python3` is often only the Store's advertisement. It fails, and is passed over.
const NAMES: &[&str] = if cfg!(windows) {
    &["pypy3", "pypy", "py", "python", "python3"]
} else {
    &["pypy3", "pypy", "python3", "python"]
};
const COPY: &str = "popping-solution.py";
const LAUNCHER: &str = "popping-launcher.py";
const JUDGES: &str = "Python 3.7";

/// An interpreter, and what it makes of the source.
struct Python {
    /// The interpreter itself, behind any launcher or shim.
    path: PathBuf,
    name: String,
    error: Option<CompileError>,
    /// What it cannot parse as Python 3.7.
    newer: Option<CompileError>,
}

pub(super) fn build(workshop: &Workshop) -> Result<Build> {
    workshop.write(COPY, &workshop.text)?;
    workshop.write(LAUNCHER, include_str!("launcher.py"))?;
    // A source that is too new for the best interpreter may suit the next.
    let mut tried: Vec<Python> = Vec::new();
    for candidate in workshop.candidates(NAMES, None) {
        tried.extend(Python::examine(workshop, &candidate)?);
        if tried.last().is_some_and(|python| python.error.is_none() || python.is_cpython()) {
            break;
        }
    }
    let older_error = tried
        .first()
        .filter(|first| first.name.contains(" 3.7."))
        .and_then(|first| first.error.clone());
    let python = tried.pop().ok_or_else(|| workshop.lacks(errors::no_python()))?;

    let mut warnings = scan(&Code::new(&workshop.text, Syntax::Python));
    if let Some((line, cause)) =
        python.newer.clone().or(older_error).filter(|_| python.error.is_none())
    {
        warnings.push(Warning { concern: Concern::NewerLanguage { judges: JUDGES, cause }, line });
    }
    let stand_in =
        if python.is_cpython() { crate::words::warnings::for_pypy() } else { String::new() };
    let toolchain = format!("{} ({}){stand_in}", python.name, shown(&python.path));
    let result = match python.error.clone() {
        Some(error) => Err(vec![error]),
        None => Ok(Box::new(python) as _),
    };
    Ok(Build { toolchain, warnings, result })
}

impl Python {
    /// `None` if this is no Python 3 that works.
    fn examine(workshop: &Workshop, candidate: &Path) -> io::Result<Option<Self>> {
        let said = workshop.run(command(workshop, candidate, &["examine", COPY]))?;
        let report = said.text.lines().find_map(|line| serde_json::from_str::<Value>(line).ok());
        let error = |found: &Value| {
            Some((found[0].as_u64().map(|line| line as usize), escape(found[1].as_str()?)))
        };
        let read = |report: Value| {
            let path = report["path"].as_str().map(PathBuf::from).filter(|path| path.is_file());
            let (path, name) =
                (path.unwrap_or_else(|| candidate.to_owned()), escape(report["name"].as_str()?));
            Some(Self {
                path,
                name,
                error: error(&report["error"]),
                newer: error(&report["newer"]),
            })
        };
        Ok(report.filter(|_| said.is_success).and_then(read))
    }
}

fn command(workshop: &Workshop, python: &Path, arguments: &[&str]) -> Command {
    let mut command = workshop.command(python, ["-B", LAUNCHER]);
    command.args(arguments).env("PYTHONIOENCODING", "utf-8").env("PYTHON_COLORS", "0");
    command
}

impl Launcher for Python {
    fn command(&mut self, workshop: &Workshop, limits: &mut Limits) -> io::Result<Command> {
        let stack = limits.stack.unwrap_or(MIB).to_string();
        Ok(command(workshop, &self.path, &["run", COPY, INPUT_FILE, OUTPUT_PREFIX, &stack]))
    }

    fn unmask(&self, workshop: &Workshop, text: &str) -> String {
        text.replace(COPY, &workshop.name)
    }

    fn crash_line(&self, workshop: &Workshop, report: &str) -> Option<usize> {
        let frame = format!("File \"{}\", line ", workshop.name);
        line_after(&report[report.rfind(&frame)?..], &frame)
    }

    fn out_of_memory_sign(&self) -> &'static str {
        "\nMemoryError"
    }

    fn is_cpython(&self) -> bool {
        !self.name.contains("PyPy")
    }
}

fn scan(code: &Code) -> Vec<Warning> {
    // In Minesweeper, `open` is a natural name for a function of one's own.
    let has_own_open =
        code.indexes().any(|index| code.at(index) == "open" && code.before(index, 1) == "def");
    let concern = |index: usize| {
        let (owner, is_call) = (
            (code.before(index, 1) == ".").then(|| code.before(index, 2)),
            code.at(index + 1) == "(",
        );
        let arguments = code.arguments(index + 1);
        let names_file = arguments.first().is_some_and(|first| code.string(first.start).is_some());
        match (code.at(index), owner) {
            ("sys", None) => {
                let statement = (0..index)
                    .rev()
                    .take_while(|&at| code.line(at) == code.line(index) && code.at(at) != ";");
                let first = statement
                    .map(|at| code.at(at))
                    .filter(|word| matches!(*word, "import" | "from"))
                    .last();
                (code.before(index, 1) == "from" || first == Some("import"))
                    .then_some(Concern::ImportSys)
            }
            ("open", None | Some("io" | "codecs" | "builtins"))
                if is_call && (!has_own_open || names_file) =>
            {
                let modes = arguments
                    .iter()
                    .skip(1)
                    .filter(|tokens| tokens.len() == 1 || code.at(tokens.start) == "mode");
                let mode = modes.filter_map(|tokens| code.string(tokens.end - 1)).next();
                Some(if mode.is_some_and(|mode| mode.contains(['w', 'a', 'x'])) {
                    Concern::WritesFile
                } else {
                    Concern::ReadsFile
                })
            }
            ("read_text" | "read_bytes", Some(_)) if is_call => Some(Concern::ReadsFile),
            ("write_text" | "write_bytes", Some(_)) if is_call => Some(Concern::WritesFile),
            _ => None,
        }
    };
    code.indexes().filter_map(|index| Some(concern(index)?.at(code.line(index)))).collect()
}
