//! The options that say which program to judge, and within which limits.

use std::ffi::OsString;
use std::io;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueEnum};
use popping_solver::Format;

use crate::assess::{Rules, Target, Tools};
use crate::exec::MIB;
use crate::source::Language;
use crate::system::console::shown;
use crate::system::shell::{quote, quote_path};
use crate::words::{errors, help, usage};

/// The problem's own limit on N.
pub const JUDGES_MAX_SIDE: u16 = 300;

#[derive(Clone, Debug, Args)]
pub struct Options {
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, help = help::timeout())]
    timeout: Option<Duration>,
    #[arg(long, value_name = "SIZE", value_parser = parse_stack, help = help::stack())]
    stack: Option<u64>,
    #[arg(long, value_name = "SIZE", value_parser = parse_memory, help = help::memory())]
    memory: Option<u64>,
    #[arg(long, value_name = "PATH", help = help::toolchain())]
    toolchain: Option<PathBuf>,
    #[arg(long, value_enum, help = help::judge_format())]
    format: Option<Judge>,
    #[arg(long, help = help::json())]
    pub json: bool,
    #[arg(long, help = help::verbose())]
    pub verbose: bool,
    #[arg(last = true, value_name = "CMD", help = help::command())]
    pub command: Vec<OsString>,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Judge {
    /// `#1 4`
    Swea,
    /// `Case #1: 4`
    Codejam,
}

impl Options {
    /// The one program among the source file and the command, if there is any.
    pub fn target(&self, source: Option<&Path>) -> Result<Option<Target>> {
        ensure!(source.is_some() || self.toolchain.is_none(), errors::toolchain_needs_source());
        let limits = [
            ("--timeout", self.timeout.is_some()),
            ("--stack", self.stack.is_some()),
            ("--memory", self.memory.is_some()),
        ];
        match (source, &self.command[..]) {
            (Some(path), []) => {
                let language =
                    Language::of(path).with_context(|| errors::unknown_language(&shown(path)))?;
                Ok(Some(Target::Source(path.to_owned(), language)))
            }
            (Some(_), _) => bail!(errors::one_program_only()),
            (None, []) => match limits.into_iter().find(|&(_, is_given)| is_given) {
                Some((option, _)) => bail!(errors::needs_program(option)),
                None => Ok(None),
            },
            (None, command_line) => Ok(Some(Target::Command(command_line.to_vec()))),
        }
    }

    pub fn format(&self) -> Format {
        if self.format == Some(Judge::Codejam) { Format::CodeJam } else { Format::Swea }
    }

    /// `kept` are files of the user's that no program may change.
    pub fn tools<'a>(
        &self,
        max_side: usize,
        kept: impl IntoIterator<Item = &'a Path>,
    ) -> io::Result<Tools> {
        let rules = Rules {
            timeout: self.timeout,
            stack: self.stack,
            memory: self.memory,
            format: self.format(),
            max_side,
        };
        Tools::new(rules, self.toolchain.as_deref(), kept)
    }

    /// These options and the program, to be pasted into a shell, perhaps with another timeout.
    pub fn to_command_line(&self, target: &Target, timeout: Option<Duration>) -> String {
        let mut command_line = Vec::new();
        let seconds = timeout.or(self.timeout).map(|timeout| timeout.as_millis() as f64 / 1000.0);
        command_line.extend(seconds.map(|seconds| format!("--timeout {seconds}")));
        command_line.extend(self.stack.map(|bytes| format!("--stack {}K", bytes / 1024)));
        command_line.extend(self.memory.map(|bytes| format!("--memory {}K", bytes / 1024)));
        command_line.extend(
            self.toolchain.as_deref().map(|path| format!("--toolchain {}", quote_path(path))),
        );
        command_line
            .extend((self.format == Some(Judge::Codejam)).then(|| "--format codejam".into()));
        match target {
            Target::Source(path, _) => command_line.push(quote_path(path)),
            Target::Command(command) => {
                command_line.extend(["--".into()].into_iter().chain(command.iter().map(quote)))
            }
        }
        command_line.join(" ")
    }
}

pub fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e7).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(usage::seconds)
}

fn parse_stack(text: &str) -> Result<u64, String> {
    parse_size(text, MIB / 8..=4096 * MIB).ok_or_else(usage::stack)
}

fn parse_memory(text: &str) -> Result<u64, String> {
    parse_size(text, MIB..=MIB * MIB).ok_or_else(usage::memory)
}

fn parse_size(text: &str, allowed: RangeInclusive<u64>) -> Option<u64> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = match unit.to_ascii_uppercase().as_str() {
        "K" | "KB" | "KIB" => 1024,
        "" | "M" | "MB" | "MIB" => MIB,
        "G" | "GB" | "GIB" => 1024 * MIB,
        _ => return None,
    };
    Some((number.trim().parse::<f64>().ok()? * unit as f64) as u64)
        .filter(|bytes| allowed.contains(bytes))
}
