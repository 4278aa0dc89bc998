//! A program that is ready to run as on the judge: from its source, or by the user's own command.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use anyhow::Result;
use popping_solver::judge::{Assessment, Concern, JudgedRun, Run, Verdict, Warning};
use popping_solver::{Board, Format, input_text};

use super::boards::{is_small, ordinary_boards};
use super::score::Score;
use super::times::Times;
use crate::exec::{Built, Guard, Limits, MIB, Restored, Runner, Toolchains, UserCommand};
use crate::source::{Language, Source, scope};
use crate::system::console::shown;

const JUDGE_STACK: u64 = MIB;
const JUDGE_MEMORY: u64 = 256 * MIB;
const LARGE_STACK: u64 = 512 * MIB;

/// The program to judge.
pub enum Target {
    Source(PathBuf, Language),
    /// Never empty.
    Command(Vec<OsString>),
}

/// What the user has asked for in place of the judge's own rules.
#[derive(Clone, Copy)]
pub struct Rules {
    pub timeout: Option<Duration>,
    pub stack: Option<u64>,
    pub memory: Option<u64>,
    pub format: Format,
    /// The side of the largest boards that we make, for a search or for an experiment.
    pub max_side: usize,
}

/// What all the programs of one command share.
pub struct Tools {
    pub rules: Rules,
    toolchains: Toolchains,
    runner: Runner,
}

impl Tools {
    /// `kept` are files of the user's that no program may change.
    pub fn new<'a>(
        rules: Rules,
        toolchain: Option<&Path>,
        kept: impl IntoIterator<Item = &'a Path>,
    ) -> io::Result<Self> {
        let runner = Runner::new(Guard::new(kept)?);
        Ok(Self { rules, toolchains: Toolchains::new(toolchain), runner })
    }

    /// The user's files that changed during a run, and have been put back.
    pub fn restored(&self) -> Vec<Restored> {
        self.runner.guard().restored()
    }

    /// Builds the program if need be. An error means that it cannot be judged.
    pub(super) fn prepare(&self, target: &Target) -> Result<Prepared<'_>> {
        match target {
            Target::Source(path, language) => self.build(Source::read(path, *language)?),
            Target::Command(command_line) => {
                let solution = Solution::new(
                    self,
                    Program::Command(UserCommand::new(self.runner.clone(), command_line)),
                );
                Ok(Prepared { toolchain: None, solution: Ok(solution) })
            }
        }
    }

    pub(super) fn build(&self, source: Source) -> Result<Prepared<'_>> {
        let build = self.toolchains.build(
            &self.runner,
            &source,
            self.rules.stack.unwrap_or(JUDGE_STACK),
        )?;
        let solution = match build.result {
            Ok(built) => Ok(Solution::new(
                self,
                Program::Source(BuiltSource {
                    source: source.into(),
                    built,
                    warnings: build.warnings,
                }),
            )),
            Err(errors) => Err(Box::new(Assessment {
                errors,
                warnings: build.warnings,
                notes: build.notes,
                ..Assessment::new(Verdict::NotCompiled, 0)
            })),
        };
        Ok(Prepared { toolchain: Some(build.toolchain), solution })
    }
}

pub(super) struct Prepared<'a> {
    pub toolchain: Option<String>,
    /// Or else the verdict CE.
    pub solution: Result<Solution<'a>, Box<Assessment>>,
}

#[derive(Clone)]
pub(super) struct BuiltSource {
    pub source: Arc<Source>,
    pub built: Built,
    pub warnings: Vec<Warning>,
}

enum Program {
    Source(BuiltSource),
    Command(UserCommand),
    #[cfg(test)]
    Fake(Box<dyn Fn(&str) -> Run + Send + Sync>),
}

/// The circumstances of a run. All but the usual ones are experiments that expose a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    /// As on the judge.
    Usual,
    /// With a stack that is deep enough for any flood.
    LargeStack,
    /// In a scratch folder, with the input in `input.txt` and nothing on standard input.
    InputInFile,
    /// Built with checks on every index.
    Checked,
}

/// A clone runs the same program.
#[derive(Clone)]
pub(super) struct Solution<'a> {
    tools: &'a Tools,
    program: Arc<Program>,
    /// What its [`Times`] are derived from. A copy begins with that of its original.
    measured_micros: Arc<AtomicU64>,
}

impl<'a> Solution<'a> {
    fn new(tools: &'a Tools, program: Program) -> Self {
        Self { tools, program: Arc::new(program), measured_micros: Arc::default() }
    }

    /// A function that stands in for a program.
    #[cfg(test)]
    pub fn fake(tools: &'a Tools, answer: impl Fn(&str) -> Run + Send + Sync + 'static) -> Self {
        Self::new(tools, Program::Fake(Box::new(answer)))
    }

    pub fn rules(&self) -> Rules {
        self.tools.rules
    }

    pub fn source(&self) -> Option<&BuiltSource> {
        let Program::Source(source) = &*self.program else { return None };
        Some(source)
    }

    /// Whether any function of it may call itself. Of a command that is not known.
    pub fn may_recurse(&self) -> bool {
        self.source()
            .is_none_or(|program| !scope::recursive_calls(&program.source.syntax).is_empty())
    }

    /// An edited copy, built and run in the same way. `None` if it cannot be built.
    pub fn variant(&self, source: Source) -> io::Result<Option<Self>> {
        let Some(program) = self.source() else { return Ok(None) };
        let Ok(built) = program.built.variant(&source)? else { return Ok(None) };
        Ok(Some(self.with(BuiltSource { source: source.into(), built, warnings: Vec::new() })))
    }

    /// A text that is built from the start, to learn its warnings. It is not to be run, since it has no cuts.
    pub fn built_anew(&self, source: &Source) -> Result<Option<BuiltSource>> {
        let solution = self.tools.build(source.clone())?.solution.ok();
        Ok(solution.and_then(|solution| solution.source().cloned()))
    }

    /// Another source, under the same rules.
    pub fn with(&self, source: BuiltSource) -> Self {
        let copy = Self::new(self.tools, Program::Source(source));
        copy.measure(self.measured());
        copy
    }

    pub fn language(&self) -> Language {
        match &*self.program {
            Program::Source(program) => program.source.language(),
            Program::Command(command) => command.language(),
            #[cfg(test)]
            Program::Fake(_) => Language::Cpp,
        }
    }

    /// Notes a run on small boards that had nothing wrong with its speed. The slowest counts.
    pub fn measure(&self, time: Duration) {
        self.measured_micros.fetch_max(time.as_micros() as u64, Relaxed);
    }

    pub fn measured(&self) -> Duration {
        Duration::from_micros(self.measured_micros.load(Relaxed))
    }

    pub fn times(&self) -> Times {
        let judges_limit = self.source().map(|_| self.language().time_limit());
        Times::derive(self.measured(), self.rules().timeout, judges_limit)
    }

    pub fn timeout_for(&self, boards: &[Board]) -> Duration {
        if is_small(boards) { self.times().small_run } else { self.times().run }
    }

    /// Small random boards with a few openings each, the same every time.
    pub fn ordinary_boards(&self) -> impl Iterator<Item = Board> + use<> {
        ordinary_boards(self.rules().max_side)
    }

    pub fn limits(&self, time: Duration) -> Limits {
        let Rules { stack, memory, .. } = self.rules();
        Limits {
            time,
            stack: stack.or(Some(JUDGE_STACK)),
            memory: memory.or(self.source().map(|_| JUDGE_MEMORY)),
        }
    }

    /// One run as on the judge, which may also have passed.
    pub fn judge(&self, boards: &[Board], timeout: Duration) -> io::Result<JudgedRun> {
        self.judge_in(Mode::Usual, boards, timeout)?
            .ok_or_else(|| io::ErrorKind::Unsupported.into())
    }

    pub fn judge_in(
        &self,
        mode: Mode,
        boards: &[Board],
        timeout: Duration,
    ) -> io::Result<Option<JudgedRun>> {
        let input = input_text(boards);
        self.judge_text(mode, &input, boards, timeout)
    }

    /// Like [`Self::judge_in`], for an input that writes the boards in a way of its own.
    pub fn judge_text(
        &self,
        mode: Mode,
        input: &str,
        boards: &[Board],
        timeout: Duration,
    ) -> io::Result<Option<JudgedRun>> {
        let run = match &*self.program {
            #[cfg(test)]
            Program::Fake(answer) => (mode != Mode::Checked).then(|| answer(input)),
            _ => self.execute(mode, input.as_bytes(), timeout)?,
        };
        Ok(run.map(|run| JudgedRun::of(boards, run, self.rules().format, timeout)))
    }

    /// What the judge would hold against the program, but for its time.
    pub fn warnings(&self, failure: Option<&JudgedRun>) -> Vec<Warning> {
        let mut warnings =
            self.source().map(|program| program.warnings.clone()).unwrap_or_default();
        let in_file = failure.and_then(|failure| failure.run.answers_in_file.as_ref());
        // What changed only once may have been saved by the user.
        let overwritten = match self.source() {
            None => self.tools.restored().into_iter().find(|file| file.times > 1),
            Some(_) => None,
        };
        let written = in_file.cloned().or(overwritten.map(|file| shown(&file.path)));
        warnings.extend(written.map(|name| Concern::WroteFile(name).anywhere()));
        warnings
    }

    pub fn over_time(&self, time: Duration, was_stopped: bool) -> Option<Warning> {
        let limit = self.language().time_limit();
        let is_cpython = self.is_cpython();
        let language = self.language().name();
        (time > limit).then(|| {
            Concern::OverTime { time, was_stopped, limit, language, is_cpython }.anywhere()
        })
    }

    pub fn score(&self, judged: &JudgedRun) -> Score {
        Score::of(judged, self.rules().format, self.language().time_limit())
    }

    /// Whether CPython stands in for the judge's faster PyPy.
    pub fn is_cpython(&self) -> bool {
        match &*self.program {
            Program::Source(program) => program.built.is_cpython(),
            Program::Command(command) => command.is_cpython(),
            #[cfg(test)]
            Program::Fake(_) => false,
        }
    }

    fn execute(&self, mode: Mode, input: &[u8], timeout: Duration) -> io::Result<Option<Run>> {
        let mut limits = self.limits(timeout);
        if mode == Mode::LargeStack {
            limits.stack = limits.stack.max(Some(LARGE_STACK));
            limits.memory = limits.memory.zip(limits.stack).map(|(memory, stack)| memory + stack);
        }
        match (&*self.program, mode) {
            // A source's files are always ours.
            (Program::Source(_), Mode::InputInFile) => Ok(None),
            (Program::Source(program), Mode::Checked) => {
                program.built.run_checked(input, Limits { memory: None, ..limits })
            }
            (Program::Source(program), _) => program.built.run(input, limits).map(Some),
            (Program::Command(_), Mode::Checked) => Ok(None),
            (Program::Command(_), Mode::LargeStack) if cfg!(windows) => Ok(None),
            (Program::Command(command), Mode::InputInFile) => {
                command.run_beside_input(input, limits).map(Some)
            }
            (Program::Command(command), _) => command.run(input, limits).map(Some),
            #[cfg(test)]
            (Program::Fake(_), _) => Ok(None),
        }
    }
}
