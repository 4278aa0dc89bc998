//! The input that a command was given: a file, or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek};
use std::num::NonZero;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Context, Result, anyhow, bail, ensure};
use popping_solver::judge::Answers;
use popping_solver::words::Words;
use popping_solver::{Board, Reader, Skipped, Solver};

use super::console::{shown, tell};
use crate::words::errors;
use crate::words::language;

/// No file of answers that we read has room for more.
const MOST_CHECKED_CASES: usize = 25_000_000;
/// The input that a program is given is held in memory.
const MOST_JUDGED_BYTES: usize = 1 << 30;
/// What a board takes in memory besides its cells, roughly.
const BOARD_BYTES: usize = 100;

pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// What a message calls a file that is read.
pub fn name_of(path: &Path) -> String {
    if is_standard_input(path) { errors::standard_input() } else { shown(path) }
}

pub struct Input {
    /// `None` for standard input.
    name: Option<String>,
    /// `None` if someone is typing.
    pub file: Option<File>,
    /// Whether to tell the user what was skipped.
    pub has_notes: bool,
}

impl Input {
    /// Opens the path, or standard input if there is none or it is `-`.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.filter(|path| !is_standard_input(path)) else { return Self::stdin() };
        let name = shown(path);
        ensure!(!path.is_dir(), errors::is_folder(&name, &super::shell::own_command()));
        let file = File::open(path).with_context(|| errors::cannot_open(&name))?;
        Ok(Self { name: Some(name), file: Some(file), has_notes: true })
    }

    fn stdin() -> Result<Self> {
        let stdin = io::stdin();
        if stdin.is_terminal() {
            tell(&errors::typing_prompt());
            return Ok(Self { name: None, file: None, has_notes: true });
        }
        // As a `File`, redirected input can be read by several threads at once.
        #[cfg(unix)]
        let handle = std::os::fd::AsFd::as_fd(&stdin).try_clone_to_owned();
        #[cfg(windows)]
        let handle = std::os::windows::io::AsHandle::as_handle(&stdin).try_clone_to_owned();
        let file = handle.with_context(|| errors::cannot_read(&errors::standard_input()))?;
        // With a larger pipe, its writer and we wait for each other less. Anything else refuses.
        #[cfg(target_os = "linux")]
        let _ = nix::fcntl::fcntl(&file, nix::fcntl::FcntlArg::F_SETPIPE_SZ(1 << 20));
        Ok(Self { name: None, file: Some(file.into()), has_notes: true })
    }

    pub fn name(&self) -> String {
        self.name.clone().unwrap_or_else(errors::standard_input)
    }

    /// An error of the library's, in the user's language and with this input's name.
    pub fn fault(&self, error: &impl Words) -> anyhow::Error {
        anyhow!("{}: {}", self.name(), error.words(language::of_errors()))
    }

    /// Calls `visit` with each case's number and board for as long as it returns `true`.
    /// Returns the number of cases read.
    pub fn for_each_board(&self, visit: impl FnMut(u64, Board) -> Result<bool>) -> Result<u64> {
        match &self.file {
            Some(file) => self.visit_boards(&mut &*file, visit),
            None => self.visit_boards(&mut io::stdin(), visit),
        }
    }

    fn visit_boards(
        &self,
        bytes: &mut dyn Read,
        mut visit: impl FnMut(u64, Board) -> Result<bool>,
    ) -> Result<u64> {
        let mut reader = Reader::new(bytes).stop_after_last_case(self.file.is_none());
        let mut cases = 0;
        for board in &mut reader {
            cases += 1;
            if !visit(cases, board.map_err(|error| self.fault(&error))?)? {
                break;
            }
        }
        self.note(reader.skipped());
        Ok(cases)
    }

    /// The board of one case. The input is read no further than that.
    pub fn board(&self, case: NonZero<u64>) -> Result<Board> {
        let mut found = None;
        let cases = self.for_each_board(|number, board| {
            found = (number == case.get()).then_some(board);
            Ok(found.is_none())
        })?;
        found.with_context(|| errors::no_such_case(case.get(), &self.name(), cases))
    }

    /// All the boards, which must be ones that the judge could have set.
    pub fn judge_boards(&self) -> Result<Vec<Board>> {
        let mut boards = Vec::new();
        let mut bytes = 0;
        self.for_each_board(|_, board| {
            ensure!(
                board.height() == board.width(),
                errors::not_square(&self.name(), board.height(), board.width())
            );
            bytes += board.area() + BOARD_BYTES;
            ensure!(bytes <= MOST_JUDGED_BYTES, errors::input_too_large(&self.name()));
            boards.push(board);
            Ok(true)
        })?;
        ensure!(!boards.is_empty(), errors::no_cases(&self.name()));
        Ok(boards)
    }

    /// Our answers, of which there must be some. Also returns the boards, if `keeps_boards` and
    /// the input is of a size that a student's program could have answered.
    pub fn answers(&self, keeps_boards: bool) -> Result<(Answers, Vec<Board>)> {
        const KEPT_BYTES: u64 = 4 << 20;
        let mut answers = Answers::default();
        let is_over_limit = AtomicBool::new(false);
        let mut cases = 0;
        let each = |clicks: popping_solver::Clicks| {
            cases += 1;
            match cases <= MOST_CHECKED_CASES {
                true => answers.extend([clicks.total()]),
                false => is_over_limit.store(true, Relaxed),
            }
        };
        let mut copy = Recorded {
            is_cut_off: &is_over_limit,
            source: &mut io::stdin(),
            bytes: Vec::new(),
            room: if keeps_boards { KEPT_BYTES } else { 0 },
        };
        let is_large = |mut file: &File| {
            file.stream_position().is_ok()
                && file.metadata().is_ok_and(|facts| facts.len() > copy.room)
        };
        let mut file = self.file.as_ref();
        let result = match &mut file {
            Some(file) if is_large(file) => Solver::new().count_file(file, each),
            Some(file) => {
                copy.source = file;
                Solver::new().count(&mut copy, each)
            }
            None => Solver::new().stop_after_last_case(true).count(&mut copy, each),
        };
        ensure!(
            !is_over_limit.load(Relaxed),
            errors::too_many_cases(&self.name(), MOST_CHECKED_CASES)
        );
        self.note(&result.map_err(|error| self.fault(&error))?);
        if answers.is_empty() {
            bail!(errors::no_cases(&self.name()));
        }
        let is_kept = copy.room > 0 && answers.len() <= 10_000;
        Ok((answers, Reader::new(&copy.bytes[..]).take_while(|_| is_kept).flatten().collect()))
    }

    pub fn note(&self, skipped: &Skipped) {
        if self.has_notes && *skipped != Skipped::default() {
            for note in skipped.notes(language::of_errors()) {
                tell(&errors::note(format!("{}: {note}", self.name())));
            }
        }
    }
}

/// Keeps what is read, while there is room. A pipe cannot be read twice.
struct Recorded<'a> {
    /// Once it is set, the input ends.
    is_cut_off: &'a AtomicBool,
    source: &'a mut dyn Read,
    bytes: Vec<u8>,
    room: u64,
}

impl Read for Recorded<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let count = if self.is_cut_off.load(Relaxed) { 0 } else { self.source.read(into)? };
        self.room = self.room.saturating_sub(count as u64);
        if self.room > 0 {
            self.bytes.extend(&into[..count]);
        }
        Ok(count)
    }
}
