//! A program that the user runs by a command of their own, in their own folder.

use std::ffi::OsString;
use std::path::{self, Component, Path};
use std::process::Command;
use std::{env, io};

use popping_solver::judge::{Ending, Run, signs};
use popping_solver::text::{escape, to_text};

use super::listing::Listing;
use super::runner::{Job, Limits, Origin, Runner};
use super::scratch::{Scratch, UNUSABLE};
use crate::source::Language;
use crate::system::{console, files, shell};
use crate::words::errors;

/// The names in the judge's code templates.
const INPUT_NAMES: [&str; 4] =
    ["input.txt", "sample_input.txt", "res/input.txt", "res/sample_input.txt"];
/// How shells, loaders and the Microsoft Store's stand-in for Python end when they start nothing.
const NOT_STARTED: [i32; 4] = [126, 127, 9009, 0xC000_0135_u32.cast_signed()];

#[derive(Clone)]
pub struct UserCommand {
    runner: Runner,
    /// Never empty.
    command_line: Vec<OsString>,
}

impl UserCommand {
    pub fn new(runner: Runner, command_line: &[OsString]) -> Self {
        let mut command_line = command_line.to_vec();
        // Windows itself finds only .exe files, and many tools are installed as .cmd.
        if let Some(found) = cfg!(windows).then(|| which::which(&command_line[0]).ok()).flatten()
            && found.extension().is_some_and(|end| {
                end.eq_ignore_ascii_case("cmd") || end.eq_ignore_ascii_case("bat")
            })
        {
            command_line[0] = found.into();
        }
        Self { runner, command_line }
    }

    /// The language that the words point to. Anything else is held to the strictest limit.
    pub fn language(&self) -> Language {
        self.command_line
            .iter()
            .find_map(|word| Language::run_by(Path::new(word)))
            .unwrap_or(Language::Cpp)
    }

    pub fn is_cpython(&self) -> bool {
        self.language() == Language::Python
            && !self.command_line[0].to_string_lossy().contains("pypy")
    }

    pub fn run(&self, input: &[u8], limits: Limits) -> io::Result<Run> {
        let mut command = Command::new(&self.command_line[0]);
        command.args(&self.command_line[1..]);
        let before = self.runner.guard().listing();
        let job = Job { command, origin: Origin::Command(None), input, limits };
        let mut run = self.runner.run(job, &|_| false).map_err(|error| self.cannot_start(error))?;
        if let Some(cause) = self.why_not_started(&run) {
            return Err(self.cannot_start(io::Error::other(cause)));
        }
        let written = before.answers_in_place_of(&run.stdout);
        let written = written.map(|(path, _)| self.runner.guard().origin_of(path));
        run.answers_in_file = written.map(|path| console::shown(&path));
        Ok(run)
    }

    /// Runs it in a new folder, with the input under every name that it might open.
    pub fn run_beside_input(&self, input: &[u8], limits: Limits) -> io::Result<Run> {
        let folder = Scratch::new()?;
        for name in INPUT_NAMES.map(String::from).into_iter().chain(self.mentioned_files()) {
            // A guessed name need not be a possible one.
            let _ = folder.write(&name, input);
        }
        let program = anchored(&self.command_line[0]);
        let mut command = Command::new(program);
        command.args(self.command_line[1..].iter().map(anchored));
        if env::var_os("CLASSPATH").is_none() {
            command.env("CLASSPATH", env::current_dir()?);
        }
        let before = Listing::of([folder.path().to_owned()]);
        let job = Job { command, origin: Origin::Command(Some(&folder)), input: &[], limits };
        let mut run = self.runner.run(job, &|_| false)?;
        if let Some((_, answers)) = before.answers_in_place_of(&run.stdout) {
            run.stdout = to_text(&answers).0.into_owned().into();
        }
        Ok(run)
    }

    /// The names of data files that stand in the command's scripts and programs, and stay inside
    /// the folder that they are opened from.
    fn mentioned_files(&self) -> Vec<String> {
        let texts = self.command_line.iter().filter_map(|word| files::existing(Path::new(word)));
        let literals = |text: Vec<u8>| {
            let parts = text.split(|&byte| byte < b' ' || b"\"'".contains(&byte));
            Vec::from_iter(parts.filter_map(|part| String::from_utf8(part.to_vec()).ok()))
        };
        let is_data = |name: &String| {
            let stays = Path::new(name)
                .components()
                .all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
            stays && [".txt", ".in", ".dat"].iter().any(|end| name.ends_with(end))
        };
        texts.flat_map(literals).filter(is_data).take(20).collect()
    }

    /// The line in which an interpreter, a JVM or a shell says that it never got to the program.
    fn why_not_started(&self, run: &Run) -> Option<String> {
        let Ending::Crashed(status) = &run.ending else { return None };
        let said = String::from_utf8_lossy(&run.stderr);
        let has_begun = !run.has_ignored_input
            || !run.stdout.is_empty()
            || said.contains("Traceback")
            || said.contains("\tat ");
        if has_begun {
            return None;
        }
        let names_word = |line: &str| {
            let arguments = self.command_line[1..].iter().map(|word| word.to_string_lossy());
            let mut names = arguments
                .filter(|word| !word.starts_with('-'))
                .map(|word| word.rsplit(['/', '\\']).next().unwrap_or_default().to_owned());
            // `name.py:3:` is a place in a script, which has started then.
            names.any(|name| {
                !name.is_empty() && line.contains(&name) && !line.contains(&format!("{name}: line"))
            })
        };
        let is_cause = |line: &&str| signs::says_not_found(line) && names_word(line);
        let is_by_status = NOT_STARTED.map(Ending::with_exit_code).contains(&run.ending);
        let by_status = is_by_status.then(|| said.lines().next().unwrap_or(status).to_owned());
        let cause = said.lines().find(is_cause).map(String::from).or(by_status);
        cause.map(|line| escape(line.trim()))
    }

    fn cannot_start(&self, error: io::Error) -> io::Error {
        let path = Path::new(&self.command_line[0]);
        let name = console::shown(path);
        let is_here = path.file_name() == Some(path.as_os_str())
            && (path.is_file() || path.with_extension(env::consts::EXE_EXTENSION).is_file());
        let hint = match error.kind() {
            io::ErrorKind::Interrupted | UNUSABLE => return error,
            io::ErrorKind::NotFound if name.contains(' ') && !path.exists() => errors::hint_words(),
            _ if Language::of(path).is_some() => errors::hint_source(&shell::own_command()),
            io::ErrorKind::NotFound if is_here => errors::hint_here(),
            _ => return io::Error::other(errors::cannot_start(&name, error)),
        };
        io::Error::other(format!("{}\n{hint}", errors::cannot_start(&name, error)))
    }
}

/// A word that names a file here, changed so that it names the same file from anywhere.
fn anchored(word: &OsString) -> OsString {
    match path::absolute(word) {
        Ok(absolute) if Path::new(word).exists() => absolute.into(),
        _ => word.clone(),
    }
}
