//! Running someone's program as the judge does: from its source file, or by their own command.

mod capture;
mod command;
mod guard;
mod memory;
mod options;
pub mod process;
mod system;

use std::io;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use popping_solver::judge::{
    Ending, Experiment, Facts, Mistake, Program, Ruling, Run, Setting, Verdict,
};

use super::languages::{Broken, Built, Concern, Warning};
use super::report::Entry;
use crate::system::interrupt;
use command::UserCommand;
pub use options::{Options, Target, parse_seconds};
use process::Limits;

pub const MIB: u64 = 1 << 20;
const JUDGE_STACK: u64 = MIB;
const JUDGE_MEMORY: u64 = 256 * MIB;
const LARGE_STACK: u64 = 512 * MIB;

/// While this lives, an interrupt makes runs fail, so that there is time to tidy up and report.
pub fn guard_against_interrupts() -> interrupt::Hold {
    interrupt::install(|| {});
    interrupt::hold()
}

pub enum Prepared {
    Ready(Runner),
    Broken(Broken),
}

enum Subject {
    Source(Built),
    Command(UserCommand),
}

pub struct Runner {
    subject: Subject,
    stack: u64,
    memory: Option<u64>,
}

impl Runner {
    /// Builds the program if need be. `kept` are files of the user's that it must not change.
    pub fn prepare<'a>(
        target: &Target,
        options: &Options,
        kept: impl IntoIterator<Item = &'a Path>,
    ) -> Result<Prepared> {
        let stack = options.stack.unwrap_or(JUDGE_STACK);
        let (subject, memory) = match target {
            Target::Command(words) => {
                (Subject::Command(UserCommand::new(words, kept)), options.memory)
            }
            Target::Source(path, language) => {
                match language.build(path, options.toolchain.as_deref(), stack)? {
                    Ok(built) => (Subject::Source(built), options.memory.or(Some(JUDGE_MEMORY))),
                    Err(broken) => return Ok(Prepared::Broken(broken)),
                }
            }
        };
        Ok(Prepared::Ready(Self { subject, stack, memory }))
    }

    pub fn toolchain(&self) -> Option<&str> {
        let Subject::Source(built) = &self.subject else { return None };
        Some(&built.toolchain)
    }

    pub fn plain(
        &mut self,
        input: &[u8],
        timeout: Duration,
        setting: Setting,
    ) -> io::Result<(Run, Facts)> {
        let is_deep = setting == Setting::LargeStack;
        let stack = if is_deep { self.stack.max(LARGE_STACK) } else { self.stack };
        let limits = Limits {
            time: timeout,
            stack: Some(stack),
            memory: self.memory.map(|bytes| bytes + u64::from(is_deep) * stack),
        };
        match &mut self.subject {
            Subject::Source(built) => built.run(input, limits),
            Subject::Command(command) if setting == Setting::InputInFile => {
                command.run_beside_input(input, limits)
            }
            Subject::Command(command) => command.run(input, limits),
        }
    }

    /// What the judge would hold against the program, given how this run went.
    pub fn warnings(&self, entry: &Entry) -> Vec<Warning> {
        let (mut warnings, language, is_cpython) = match &self.subject {
            Subject::Source(built) => (built.warnings.clone(), built.language, built.is_cpython()),
            Subject::Command(command) => {
                let written =
                    entry.facts.answers_in_file.clone().or_else(|| command.overwritten.clone());
                let warning =
                    written.map(|name| Warning { concern: Concern::WroteFile(name), line: None });
                (Vec::from_iter(warning), command.language(), command.is_cpython())
            }
        };
        if let Some(time) = entry.time.filter(|&time| time > language.time_limit()) {
            let was_stopped = entry.ruling == Ruling::Ran(Verdict::TimedOut);
            warnings.push(Warning {
                concern: Concern::OverTime { time, language, is_cpython, was_stopped },
                line: None,
            });
        }
        warnings
    }

    /// Finds the line of the source at which a run crashed, with a checked build if need be.
    /// Returns the report of the crash, if there was one.
    pub fn locate_crash(
        &mut self,
        input: &str,
        run: &Run,
        timeout: Duration,
        entry: &mut Entry,
    ) -> io::Result<Option<Vec<u8>>> {
        let is_index_error = entry
            .diagnoses
            .iter()
            .any(|diagnosis| matches!(diagnosis.mistake, Mistake::OutOfBounds | Mistake::TooSmall));
        if entry.facts.is_over_memory
            || !matches!(run.ending, Ending::Crashed(_)) && !is_index_error
        {
            return Ok(None);
        }
        let checked =
            self.observe(input.as_bytes(), timeout, Experiment::Checked)?.map(|(run, _)| run);
        let telling =
            checked.as_ref().filter(|checked| checked.trace_start().is_some()).unwrap_or(run);
        if let Subject::Source(built) = &self.subject {
            entry.crash = built.crash_place(&telling.stderr);
        }
        Ok(telling.trace_start().map(|start| telling.stderr[start..].to_vec()))
    }
}

impl Program for Runner {
    fn run(&mut self, input: &[u8], timeout: Duration, setting: Setting) -> io::Result<Run> {
        Ok(self.plain(input, timeout, setting)?.0)
    }

    fn observe(
        &mut self,
        input: &[u8],
        timeout: Duration,
        experiment: Experiment,
    ) -> io::Result<Option<(Run, Facts)>> {
        match (experiment, &mut self.subject) {
            // A source's files are always ours.
            (Experiment::Plain(Setting::InputInFile), Subject::Source(_)) => Ok(None),
            (Experiment::Plain(setting), _) => self.plain(input, timeout, setting).map(Some),
            (Experiment::Checked, Subject::Source(built)) => built.run_checked(
                input,
                Limits { time: timeout, stack: Some(self.stack), memory: None },
            ),
            _ => Ok(None),
        }
    }
}
