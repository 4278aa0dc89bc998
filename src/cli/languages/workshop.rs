//! The user's source, and the scratch folder in which a copy of it is built.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use popping_solver::judge::Ending;
use popping_solver::text::escape;
use tempfile::TempDir;

use super::Place;
use crate::cli::runner::process::{self, Limits};
use crate::system::console::shown;
use crate::words::errors;

/// What the copy reads in place of any file.
pub const INPUT_FILE: &str = "popping-input.txt";
/// How the names of the files begin that the copy writes.
pub const OUTPUT_PREFIX: &str = "popping-output-";

const MAX_SOURCE_BYTES: u64 = 16 << 20;
const BUILD_TIME: Duration = Duration::from_secs(120);
const SHOWN_ERRORS: usize = 3;
const QUOTED_CHARS: usize = 160;

/// A compiler's message, and the line that it is about.
pub type CompileError = (Option<usize>, String);

pub struct Workshop {
    folder: TempDir,
    /// The name of the user's file, as harmless text.
    pub name: String,
    /// The source in UTF-8, with LF line ends and no byte order mark.
    pub text: String,
    chosen: Option<PathBuf>,
}

/// What a tool said on both its streams, and whether it succeeded.
pub struct Said {
    pub is_success: bool,
    pub text: String,
}

impl Workshop {
    pub fn new(path: &Path, chosen: Option<&Path>) -> Result<Self> {
        let mut bytes = Vec::new();
        let file = File::open(path).with_context(|| errors::cannot_open(&shown(path)))?;
        file.take(MAX_SOURCE_BYTES + 1)
            .read_to_end(&mut bytes)
            .with_context(|| errors::cannot_read(&shown(path)))?;
        ensure!(bytes.len() as u64 <= MAX_SOURCE_BYTES, errors::source_too_large(&shown(path)));
        // A byte order mark overrules the guess.
        let guess =
            if str::from_utf8(&bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::EUC_KR };
        let text = guess.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n");

        let folder = tempfile::Builder::new()
            .prefix("popping-")
            .tempdir()
            .map_err(|error| anyhow!(errors::cannot_use_scratch(error)))?;
        let name = escape(path.file_name().unwrap_or_default().as_encoded_bytes());
        Ok(Self { folder, name, text, chosen: chosen.map(Path::to_owned) })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> io::Result<()> {
        let path = self.folder().join(name);
        let result = path
            .parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(path, content));
        result.map_err(|error| io::Error::other(errors::cannot_use_scratch(error)))
    }

    /// The programs to try, best first: the one that the user chose, or those of the usual names.
    /// A chosen folder is searched for the names, and so is its `bin`.
    pub fn candidates(&self, names: &[&str], preferred: Option<PathBuf>) -> Vec<PathBuf> {
        let in_folder = |folder: &Path| {
            let places =
                names.iter().flat_map(|name| [folder.join("bin").join(name), folder.join(name)]);
            Vec::from_iter(places.flat_map(which::which))
        };
        let found = match &self.chosen {
            Some(folder) if folder.is_dir() => in_folder(folder),
            Some(program) => Vec::from_iter(which::which(program)),
            None => {
                let on_path = names.iter().flat_map(which::which_all).flatten();
                preferred.iter().flat_map(|folder| in_folder(folder)).chain(on_path).collect()
            }
        };
        found.into_iter().flat_map(std::path::absolute).collect()
    }

    /// The error for finding no toolchain that works.
    pub fn lacks(&self, what_to_install: String) -> anyhow::Error {
        anyhow!(
            self.chosen
                .as_deref()
                .map_or(what_to_install, |path| errors::bad_toolchain(&shown(path)))
        )
    }

    /// A command that runs in the scratch folder. Paths in its arguments should be relative: many
    /// tools cannot take Hangul, which a Windows user's temporary folder often has.
    pub fn command(
        &self,
        program: &Path,
        arguments: impl IntoIterator<Item = impl AsRef<OsStr>>,
    ) -> Command {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(self.folder());
        command
    }

    /// Runs a step of the build. A tool that cannot be started just fails.
    pub fn run(&self, command: Command) -> io::Result<Said> {
        let limits = Limits { time: BUILD_TIME, stack: None, memory: None };
        let (run, facts) = match process::execute(command, &[], limits, &|| false) {
            Err(error) if error.kind() != io::ErrorKind::Interrupted => {
                return Ok(Said { is_success: false, text: error.to_string() });
            }
            result => result?,
        };
        if run.ending == Ending::TimedOut || facts.is_over_memory {
            return Err(io::Error::other(errors::build_too_slow()));
        }
        let text = String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).replace('\r', "");
        Ok(Said { is_success: run.ending == Ending::Finished, text })
    }

    /// A line of the user's file, counted from 1.
    pub fn place(&self, line: usize) -> Option<Place> {
        let text = self.text.lines().nth(line.checked_sub(1)?)?.trim().replace('\t', " ");
        let text = escape(String::from_iter(text.chars().take(QUOTED_CHARS)));
        Some(Place { file: self.name.clone(), line, text })
    }
}

impl Said {
    /// The first errors of a compiler that writes `FILE:LINE: error: MESSAGE`, as javac, GCC and
    /// Clang do; or else the end of what it said.
    pub fn errors(&self, file: &str) -> Vec<CompileError> {
        let parse = |line: &str| {
            let (place, message) = line.split_once("error: ")?;
            Some((line_after(place, &format!("{file}:")), escape(message)))
        };
        let mut errors: Vec<CompileError> = self.text.lines().filter_map(parse).collect();
        if errors.iter().all(|(line, _)| line.is_none()) {
            let lines = Vec::from_iter(self.text.lines().map(|line| (None, escape(line))));
            errors = lines[lines.len().saturating_sub(SHOWN_ERRORS)..].to_vec();
        } else {
            errors.retain(|(line, _)| line.is_some());
        }
        errors.into_iter().take(SHOWN_ERRORS).collect()
    }
}

/// The number that follows the first `mark` which has one.
pub fn line_after(text: &str, mark: &str) -> Option<usize> {
    text.split(mark)
        .skip(1)
        .find_map(|rest| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok())
}
