//! Python. The judge has Python 3.7 on PyPy.
//!
//! Nothing in the source is changed: `popping_files.py` stands between it and its files.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use popping_solver::judge::{Concern, Warning};
use popping_solver::text::escape;
use serde_json::Value;

use super::tool::{self, lines_after};
use crate::exec::launcher::{Compiled, Diagnostic, Extras, FirstBuild, Launcher};
use crate::exec::runner::{Limits, MIB, Runner};
use crate::exec::scratch::Scratch;
use crate::source::Source;
use crate::source::python::{self, JUDGES_VERSION};
use crate::system::console::shown;
use crate::words::reports;

const COPY: &str = "popping-solution.py";
const LAUNCHER: &str = "popping-launcher.py";
const DESCRIBE: &str = "import json, platform, sys; \
    print(json.dumps([sys.executable, platform.python_implementation(), platform.python_version()]))";

/// The programs that may be Pythons, best first. Each is asked at first need.
pub(super) struct Interpreters(Vec<(PathBuf, OnceLock<Option<Interpreter>>)>);

#[derive(Clone)]
struct Interpreter {
    /// The interpreter itself, behind any launcher or shim.
    path: PathBuf,
    name: String,
    minor_version: u32,
    is_cpython: bool,
}

/// What an interpreter makes of a source.
struct Examined<'a> {
    interpreter: &'a Interpreter,
    error: Option<Diagnostic>,
    /// What it cannot parse as Python 3.7.
    newer: Option<Diagnostic>,
    /// The imported modules that it does not have.
    unknown: Vec<String>,
}

struct Program {
    interpreter: Interpreter,
    folder: Scratch,
    /// The user's file, as harmless text.
    name: String,
    /// Where the user's own modules are, if the source needs any.
    modules: Option<PathBuf>,
    is_bare: bool,
}

impl Interpreters {
    pub(super) fn among(candidates: impl Iterator<Item = PathBuf>) -> Self {
        Self(candidates.map(|path| (path, OnceLock::new())).collect())
    }

    fn working(&self, runner: &Runner) -> impl Iterator<Item = &Interpreter> {
        self.0.iter().filter_map(move |(path, asked)| {
            asked.get_or_init(|| Interpreter::at(runner, path)).as_ref()
        })
    }

    /// `None` if no Python works.
    pub(super) fn build(
        &self,
        runner: &Runner,
        folder: Scratch,
        source: &Source,
    ) -> io::Result<Option<FirstBuild>> {
        lay_out(&folder, source, Extras::default())?;
        let features = python::newer_features(&source.syntax);
        let needed = features.iter().map(|feature| feature.since).max().unwrap_or(0);
        // A source that is too new for the best interpreter may suit the next.
        let mut tried: Vec<Examined> = Vec::new();
        for interpreter in self.working(runner) {
            if tried
                .last()
                .is_some_and(|last| last.interpreter.minor_version >= interpreter.minor_version)
            {
                continue;
            }
            let examined = interpreter.examine(runner, &folder, source)?;
            let is_settled = interpreter.minor_version >= needed
                && (examined.error.is_none() || interpreter.is_cpython);
            tried.push(examined);
            if is_settled {
                break;
            }
        }
        let on_judges = tried.first().filter(|first| first.interpreter.minor_version == 7);
        let judges_error = on_judges.and_then(|first| first.error.clone());
        let Some(Examined { interpreter, error, newer, unknown }) = tried.pop() else {
            return Ok(None);
        };

        let mut warnings = python::warnings(&source.syntax);
        let mut too_new = Vec::from_iter(
            features.iter().map(|feature| (Some(feature.line), escape(&feature.code))),
        );
        if too_new.is_empty() && error.is_none() {
            too_new.extend(newer.or(judges_error).map(|found| (found.line, found.message)));
        }
        too_new.dedup_by_key(|(line, _)| *line);
        let newer_language = |(line, cause)| Warning {
            concern: Concern::NewerLanguage { judges: JUDGES_VERSION, cause },
            line,
        };
        warnings.extend(too_new.into_iter().map(newer_language));

        let mut modules = None;
        for module in python::imported_modules(&source.syntax) {
            let names = [format!("{}.py", module.text()), module.text().to_owned()];
            let beside = names.into_iter().find(|name| source.path.with_file_name(name).exists());
            if let Some(name) = beside
                && unknown.iter().any(|name| name == module.text())
            {
                warnings.push(Concern::OtherFile(escape(name)).at(module.line()));
                modules = std::path::absolute(&source.path)?.parent().map(Path::to_owned);
            }
        }
        let stand_in = if interpreter.is_cpython { reports::for_pypy() } else { String::new() };
        let toolchain = format!("{} ({}){stand_in}", interpreter.name, shown(&interpreter.path));
        let program = Program {
            interpreter: interpreter.clone(),
            folder,
            name: source.name.clone(),
            modules,
            is_bare: false,
        };
        let result: Compiled = error.map_or(Ok(Box::new(program)), |error| Err(vec![error]));
        Ok(Some(FirstBuild { toolchain, warnings, notes: Vec::new(), result }))
    }
}

fn lay_out(folder: &Scratch, source: &Source, extras: Extras) -> io::Result<()> {
    folder.write(COPY, source.text())?;
    if extras.is_bare {
        return Ok(());
    }
    folder.write(LAUNCHER, include_str!("launcher.py"))?;
    folder.write("popping_files.py", include_str!("popping_files.py"))?;
    if extras.cuts {
        folder.write("popping_cuts.py", include_str!("popping_cuts.py"))?;
    }
    if extras.probes {
        folder.write("popping_probe.py", include_str!("popping_probe.py"))?;
        folder.write("popping_trials.py", include_str!("popping_trials.py"))?;
    }
    Ok(())
}

fn last_json(text: &str) -> Option<Value> {
    text.lines().rev().find_map(|line| serde_json::from_str(line).ok())
}

impl Interpreter {
    /// `None` if this is no Python 3 that works.
    fn at(runner: &Runner, candidate: &Path) -> Option<Self> {
        let mut command = Command::new(candidate);
        // Isolated, it does not take a `json.py` in the user's folder for its own.
        command.args(["-I", "-c", DESCRIBE]);
        let facts = last_json(&tool::ask(runner, command)?)?;
        let path = facts[0].as_str().map(PathBuf::from).filter(|path| path.is_file());
        let implementation = facts[1].as_str()?;
        let version = facts[2].as_str()?;
        Some(Self {
            path: path.unwrap_or_else(|| candidate.to_owned()),
            name: escape(format!("{implementation} {version}")),
            minor_version: version.strip_prefix("3.")?.split('.').next()?.parse().ok()?,
            is_cpython: implementation != "PyPy",
        })
    }

    fn command(&self, launcher: &str) -> Command {
        let mut command = Command::new(&self.path);
        command.args(["-B", launcher]);
        command.env("PYTHONIOENCODING", "utf-8").env("PYTHON_COLORS", "0");
        command
    }

    fn examine(
        &self,
        runner: &Runner,
        folder: &Scratch,
        source: &Source,
    ) -> io::Result<Examined<'_>> {
        let mut command = self.command(LAUNCHER);
        command
            .args(["examine", COPY])
            .args(python::imported_modules(&source.syntax).map(|module| module.text()).take(100));
        let output = tool::build(runner, folder, command)?;
        let report =
            last_json(&output.text).ok_or_else(|| io::Error::other(escape(output.text.trim())))?;
        let error = |found: &Value| {
            Some(Diagnostic {
                line: found[0].as_u64().map(|line| line as usize),
                message: escape(found[1].as_str()?),
            })
        };
        let unknown = report["unknown"].as_array().into_iter().flatten();
        Ok(Examined {
            interpreter: self,
            error: error(&report["error"]),
            newer: error(&report["newer"]),
            unknown: unknown.filter_map(|name| Some(name.as_str()?.to_owned())).collect(),
        })
    }
}

impl Launcher for Program {
    fn folder(&self) -> &Scratch {
        &self.folder
    }

    /// A text that does not parse shows that when it is run.
    fn rebuild(&self, _: &Runner, source: &Source, extras: Extras) -> io::Result<Compiled> {
        let folder = Scratch::new()?;
        lay_out(&folder, source, extras)?;
        Ok(Ok(Box::new(Self {
            interpreter: self.interpreter.clone(),
            folder,
            name: self.name.clone(),
            modules: self.modules.clone(),
            is_bare: extras.is_bare,
        })))
    }

    fn command(&self, _: &Runner, limits: &mut Limits) -> io::Result<Command> {
        if self.is_bare {
            return Ok(self.interpreter.command(&format!("../{COPY}")));
        }
        let mut command = self.interpreter.command(&format!("../{LAUNCHER}"));
        command.args(["run", &format!("../{COPY}")]);
        command.arg(limits.stack.unwrap_or(MIB).to_string()).args(&self.modules);
        Ok(command)
    }

    fn unmask(&self, text: &str) -> String {
        text.replace(&format!("../{COPY}"), COPY).replace(COPY, &self.name)
    }

    fn lines_in(&self, report: &str) -> Vec<usize> {
        let mut lines =
            Vec::from_iter(lines_after(report, &format!("File \"{}\", line ", self.name)));
        lines.reverse();
        lines
    }

    fn out_of_memory_sign(&self) -> &'static str {
        "\nMemoryError"
    }

    fn is_cpython(&self) -> bool {
        self.interpreter.is_cpython
    }
}
