//! A source that has been built, and running it.

use std::process::Command;
use std::{fs, io};

use popping_solver::judge::{Ending, Facts, Run};

use super::workshop::{CompileError, INPUT_FILE, OUTPUT_PREFIX, Workshop};
use super::{Language, Warning};
use crate::cli::runner::process::{self, Limits};
use crate::words::errors;

/// A line of the user's file.
#[derive(Clone, Debug)]
pub struct Place {
    pub file: String,
    pub line: usize,
    pub text: String,
}

/// How to run what a language has built.
pub(super) trait Launcher {
    /// The command, which applies the limits where the system alone cannot.
    fn command(&mut self, workshop: &Workshop, limits: &mut Limits) -> io::Result<Command>;

    /// The command for a build with checks on every index, where that is another build.
    fn checked_command(&mut self, _: &Workshop, _: &mut Limits) -> io::Result<Option<Command>> {
        Ok(None)
    }

    /// Puts the user's own names into what the copy said.
    fn unmask(&self, workshop: &Workshop, text: &str) -> String;

    /// The line of the user's file at which the unmasked report of a crash points.
    fn crash_line(&self, workshop: &Workshop, report: &str) -> Option<usize>;

    /// What a program says when it is refused more memory.
    fn out_of_memory_sign(&self) -> &'static str;

    /// The memory that the judge would count, where that is not the whole process's.
    fn counted_memory(&self, _: &Workshop, of_process: Option<u64>) -> Option<u64> {
        of_process
    }

    fn is_cpython(&self) -> bool {
        false
    }
}

/// What a language makes of a source.
pub(super) struct Build {
    pub toolchain: String,
    pub warnings: Vec<Warning>,
    pub result: Result<Box<dyn Launcher>, Vec<CompileError>>,
}

/// A source that does not compile.
pub struct Broken {
    pub file: String,
    pub toolchain: String,
    pub warnings: Vec<Warning>,
    pub errors: Vec<(Option<Place>, String)>,
}

pub struct Built {
    pub language: Language,
    pub toolchain: String,
    pub warnings: Vec<Warning>,
    workshop: Workshop,
    launcher: Box<dyn Launcher>,
}

impl Built {
    pub(super) fn new(
        language: Language,
        workshop: Workshop,
        build: Build,
    ) -> Result<Self, Broken> {
        let Build { toolchain, mut warnings, result } = build;
        warnings.sort_by_key(|warning| warning.line);
        warnings.dedup();
        match result {
            Ok(launcher) => Ok(Self { language, toolchain, warnings, workshop, launcher }),
            Err(errors) => {
                let placed = |(line, message): CompileError| {
                    (line.and_then(|line| workshop.place(line)), message)
                };
                Err(Broken {
                    file: workshop.name.clone(),
                    toolchain,
                    warnings,
                    errors: errors.into_iter().map(placed).collect(),
                })
            }
        }
    }

    pub fn is_cpython(&self) -> bool {
        self.launcher.is_cpython()
    }

    pub fn run(&mut self, input: &[u8], mut limits: Limits) -> io::Result<(Run, Facts)> {
        let command = self.launcher.command(&self.workshop, &mut limits)?;
        self.execute(command, input, limits)
    }

    pub fn run_checked(
        &mut self,
        input: &[u8],
        mut limits: Limits,
    ) -> io::Result<Option<(Run, Facts)>> {
        let command = self.launcher.checked_command(&self.workshop, &mut limits)?;
        command.map(|command| self.execute(command, input, limits)).transpose()
    }

    pub fn crash_place(&self, report: &[u8]) -> Option<Place> {
        self.workshop
            .place(self.launcher.crash_line(&self.workshop, &String::from_utf8_lossy(report))?)
    }

    fn execute(&self, command: Command, input: &[u8], limits: Limits) -> io::Result<(Run, Facts)> {
        self.written_files().try_for_each(fs::remove_file)?;
        self.workshop.write(INPUT_FILE, input)?;
        let is_too_long = |path| {
            fs::metadata(path).is_ok_and(|facts| facts.len() > process::output_limit(input) as u64)
        };
        let floods_files = || self.written_files().any(is_too_long);
        let (mut run, mut facts) = process::execute(command, input, limits, &floods_files)
            .map_err(|error| match error.kind() {
                io::ErrorKind::Interrupted => error,
                _ => io::Error::other(errors::cannot_start(&self.workshop.name, error)),
            })?;

        // A file that is written beside printed answers is a log, and none of the judge's business.
        if floods_files() {
            run.ending = Ending::Flooded;
        } else if !run.stdout.contains(&b'#') {
            let texts = self
                .written_files()
                .flat_map(fs::read)
                .filter(|text| text.contains(&b'#') || run.stdout.is_empty());
            let best = texts.max_by_key(|text| {
                (text.starts_with(b"#") || text.starts_with(b"Case"), text.len())
            });
            run.stdout = best.map_or(run.stdout, process::as_utf8);
        }
        let said = self.launcher.unmask(&self.workshop, &String::from_utf8_lossy(&run.stderr));
        facts.is_over_memory |= matches!(run.ending, Ending::Crashed(_))
            && said.contains(self.launcher.out_of_memory_sign());
        facts.peak_memory = self.launcher.counted_memory(&self.workshop, facts.peak_memory);
        facts.has_ignored_input = false;
        run.stderr = said.into_bytes();
        Ok((run, facts))
    }

    fn written_files(&self) -> impl Iterator<Item = std::path::PathBuf> + use<> {
        let entries = fs::read_dir(self.workshop.folder()).into_iter().flatten().flatten();
        entries
            .filter(|entry| {
                entry.file_name().as_encoded_bytes().starts_with(OUTPUT_PREFIX.as_bytes())
            })
            .map(|entry| entry.path())
    }
}
