//! A source that has been built, and running it.

use std::collections::BTreeSet;
use std::io;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use popping_solver::judge::{CompileError, Concern, Ending, Note, Run, Warning};

use super::cuts::{self, Allowed};
use super::launcher::{COUNTS_FILE, Diagnostic, Extras, FirstBuild, Launcher, ProbeLimits};
use super::runner::{Job, Limits, Origin, Runner, output_limit};
use super::scratch::Scratch;
use super::{wall, written};
use crate::source::Source;
use crate::source::copy::INPUT_FILE;
use crate::source::cuts::{Doubt, doubt_about};
use crate::system::deadline::Deadline;

const SHOWN_ERRORS: usize = 3;
/// What `refusal.c` leaves.
const REFUSED_FILE: &str = "popping-refused";

/// What came of building a source.
pub struct Build {
    pub toolchain: String,
    pub warnings: Vec<Warning>,
    pub notes: Vec<Note>,
    pub result: Result<Built, Vec<CompileError>>,
}

impl Build {
    pub(super) fn new(runner: &Runner, source: &Source, first: FirstBuild) -> Self {
        let FirstBuild { toolchain, mut warnings, notes, result } = first;
        let bytes = source.text().len();
        warnings.extend(
            (bytes > Concern::MOST_SOURCE_BYTES).then(|| Concern::TooLarge(bytes).anywhere()),
        );
        warnings.sort_by_key(|warning| warning.line);
        warnings.dedup();
        let placed = |Diagnostic { line, message }| CompileError {
            place: line.and_then(|line| source.place(line)),
            message,
        };
        let result = match result {
            Ok(launcher) => Ok(Built {
                launcher: launcher.into(),
                runner: runner.clone(),
                has_cuts: true,
                allowed: Allowed::default(),
                is_bare: false,
            }),
            Err(errors) => Err(errors.into_iter().take(SHOWN_ERRORS).map(placed).collect()),
        };
        Self { toolchain, warnings, notes, result }
    }
}

/// What one probe recorded.
pub struct Counts {
    pub site: usize,
    pub steps: u64,
    /// From each of its steps to the next of any probe.
    pub time: Duration,
}

/// Why there is no build of an edited copy.
#[derive(Clone)]
pub enum NotBuilt {
    /// There is no wall, and the copy might still have a call that does harm.
    Unsafe(Doubt),
    /// There is no wall, and the program does not work without its cut calls.
    BrokenByCuts,
    Errors(Vec<Diagnostic>),
}

/// A clone runs the same build.
#[derive(Clone)]
pub struct Built {
    pub(super) launcher: Arc<dyn Launcher>,
    pub(super) runner: Runner,
    /// Whether its copies are built without their calls that could do harm.
    has_cuts: bool,
    allowed: Allowed,
    /// Whether it runs in an empty folder, and only its standard output counts.
    is_bare: bool,
}

impl Built {
    pub fn is_cpython(&self) -> bool {
        self.launcher.is_cpython()
    }

    /// The same, but its runs, and the builds and runs of its copies, end at the deadline.
    pub fn until(&self, deadline: Deadline) -> Self {
        Self { runner: self.runner.until(deadline), ..self.clone() }
    }

    /// The processor time of those builds and runs.
    pub fn work(&self) -> Duration {
        self.runner.work()
    }

    /// The same, but a copy of it fails if it comes to any cut call other than these.
    pub fn allowing_only(&self, cuts: BTreeSet<u32>) -> Self {
        Self { allowed: Allowed::only(cuts), ..self.clone() }
    }

    /// The same, for a program that the cuts break. Its copies are built only behind the wall.
    pub fn without_cuts(&self) -> Self {
        Self { has_cuts: false, ..self.clone() }
    }

    /// Builds an edited copy with the same toolchain and options.
    pub fn variant(&self, source: &Source) -> io::Result<Result<Self, NotBuilt>> {
        self.rebuild(source, false)
    }

    /// Like [`Self::variant`], for a text with probes.
    pub fn probed(&self, source: &Source) -> io::Result<Result<Self, NotBuilt>> {
        self.rebuild(source, true)
    }

    /// Builds a text just as the judge would. Nothing is cut out of it, so without a wall it may be run
    /// only on inputs on which its [variant](Self::variant) has come to no cut call.
    pub fn bare(&self, source: &Source) -> io::Result<Option<Self>> {
        let extras = Extras { is_bare: true, ..Extras::default() };
        let launcher = self.launcher.rebuild(&self.runner, source, extras)?.ok();
        Ok(launcher.map(|launcher| Self {
            launcher: launcher.into(),
            is_bare: true,
            ..self.clone()
        }))
    }

    fn rebuild(&self, source: &Source, probes: bool) -> io::Result<Result<Self, NotBuilt>> {
        if !wall::keeps_files_safe() {
            if let Some(doubt) = doubt_about(source) {
                return Ok(Err(NotBuilt::Unsafe(doubt)));
            } else if !self.has_cuts {
                return Ok(Err(NotBuilt::BrokenByCuts));
            }
        }
        let extras = Extras { cuts: self.has_cuts, probes, is_bare: false };
        Ok(match self.launcher.rebuild(&self.runner, source, extras)? {
            Ok(launcher) => Ok(Self { launcher: launcher.into(), ..self.clone() }),
            Err(errors) => Err(NotBuilt::Errors(errors)),
        })
    }

    pub fn run(&self, input: &[u8], limits: Limits) -> io::Result<Run> {
        Ok(self.run_noting_cuts(input, limits)?.0)
    }

    /// Also returns the numbers of the cut calls that a [copy](Self::variant) came to.
    pub fn run_noting_cuts(
        &self,
        input: &[u8],
        mut limits: Limits,
    ) -> io::Result<(Run, BTreeSet<u32>)> {
        let folder = self.launcher.folder().subfolder()?;
        let command = self.launcher.command(&self.runner, &mut limits)?;
        let finished = self.execute(&folder, command, input, limits)?;
        Ok((finished, cuts::reached_in(&folder)))
    }

    /// `None` if there is no build with more checks than the usual one.
    pub fn run_checked(&self, input: &[u8], limits: Limits) -> io::Result<Option<Run>> {
        let folder = self.launcher.folder().subfolder()?;
        let command = self.launcher.checked_command(&self.runner, &limits)?;
        command.map(|command| self.execute(&folder, command, input, limits)).transpose()
    }

    /// Runs a [probed](Self::probed) build. A program that dies outright leaves no counts.
    pub fn count(
        &self,
        input: &[u8],
        mut limits: Limits,
        probes: ProbeLimits,
    ) -> io::Result<Vec<Counts>> {
        let folder = self.launcher.folder().subfolder()?;
        let mut command = self.launcher.command(&self.runner, &mut limits)?;
        probes.apply(&mut command);
        self.execute(&folder, command, input, limits)?;
        let parse = |line: &str| {
            let mut numbers = line.split_whitespace().map(str::parse::<u64>);
            let mut next = || numbers.next()?.ok();
            Some(Counts {
                site: next()? as usize,
                steps: next()?,
                time: Duration::from_nanos(next()?),
            })
        };
        Ok(folder.read(COUNTS_FILE).unwrap_or_default().lines().filter_map(parse).collect())
    }

    /// The lines of the user's file in the report of a crash, the innermost first.
    pub fn lines_in(&self, report: &[u8]) -> Vec<usize> {
        let lines = self.launcher.lines_in(&String::from_utf8_lossy(report));
        if lines.is_empty() {
            Vec::from_iter(self.launcher.doomed_line(&self.runner))
        } else {
            lines
        }
    }

    pub(super) fn job<'a>(
        &self,
        folder: &'a Scratch,
        mut command: Command,
        input: &'a [u8],
        limits: Limits,
    ) -> Job<'a> {
        self.allowed.apply(&mut command);
        Job { command, origin: Origin::Source(folder), input, limits }
    }

    fn execute(
        &self,
        folder: &Scratch,
        command: Command,
        input: &[u8],
        limits: Limits,
    ) -> io::Result<Run> {
        if !self.is_bare {
            folder.write(INPUT_FILE, input)?;
        }
        let size_watch = written::SizeWatch::new(folder);
        let floods_files = |_| size_watch.is_too_much();
        let mut run = self.runner.run(self.job(folder, command, input, limits), &floods_files)?;

        let limit = output_limit(input);
        if run.stdout.is_empty() && !self.is_bare {
            run.stdout = written::answers_among(written::files_in(folder, limit + 1)).into();
        }
        if run.stdout.len() > limit {
            run.ending = Ending::Flooded;
        }
        let stderr = self.launcher.unmask(&String::from_utf8_lossy(&run.stderr));
        if matches!(run.ending, Ending::Crashed(_))
            && stderr.contains(self.launcher.out_of_memory_sign())
        {
            run.ending = Ending::OverMemory;
        }
        run.stderr = stderr.into();
        run.peak_memory = self.launcher.counted_memory(folder, run.peak_memory);
        run.was_refused = folder.path().join(REFUSED_FILE).exists();
        // It may have read the copy of its input in the folder.
        run.has_ignored_input = false;
        Ok(run)
    }
}
