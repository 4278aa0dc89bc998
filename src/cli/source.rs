//! The input that a command was given: a file, or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::num::NonZero;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use popping_solver::text::counted;
use popping_solver::{Board, Reader, Skipped};

use super::console::{shown, tell};

pub struct Source {
    pub name: String,
    /// `None` if someone is typing.
    pub file: Option<File>,
}

impl Source {
    /// Opens the path, or standard input if there is none or it is `-`.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.filter(|path| *path != Path::new("-")) else { return Self::stdin() };
        let name = shown(path);
        if path.is_dir() {
            bail!(
                "{name}: expected a file, found a folder\nhint: `popping-solver check` takes folders"
            );
        }
        let file = File::open(path).with_context(|| format!("{name}: cannot open"))?;
        Ok(Self { name, file: Some(file) })
    }

    fn stdin() -> Result<Self> {
        let (name, stdin) = ("standard input".to_owned(), io::stdin());
        if stdin.is_terminal() {
            tell("Type T, then for each case N and N rows of * (mine) and . (safe). Ctrl-C quits.");
            return Ok(Self { name, file: None });
        }
        // As a `File`, redirected input can be read by several threads at once.
        #[cfg(unix)]
        let handle = std::os::fd::AsFd::as_fd(&stdin).try_clone_to_owned();
        #[cfg(windows)]
        let handle = std::os::windows::io::AsHandle::as_handle(&stdin).try_clone_to_owned();
        Ok(Self { name, file: Some(handle.context("cannot read standard input")?.into()) })
    }

    /// Calls `visit` with each case's number and board for as long as it returns `true`.
    /// Returns the number of cases read.
    pub fn for_each_board(&self, mut visit: impl FnMut(u64, Board) -> Result<bool>) -> Result<u64> {
        let bytes: Box<dyn Read> = match &self.file {
            Some(file) => Box::new(file),
            None => Box::new(io::stdin()),
        };
        let mut reader = Reader::new(bytes).stop_after_last_case(self.file.is_none());
        let mut cases = 0;
        for board in &mut reader {
            cases += 1;
            if !visit(cases, board.with_context(|| self.name.clone())?)? {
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
        found.with_context(|| {
            format!("there is no case {case}: {} has {}", self.name, counted(cases, "case"))
        })
    }

    /// All the boards, which must be ones that the judge could have set.
    pub fn judge_boards(&self) -> Result<Vec<Board>> {
        let mut boards = Vec::new();
        self.for_each_board(|_, board| {
            let (name, rows, cols) = (&self.name, board.height(), board.width());
            ensure!(
                rows == cols,
                "{name}: the board is {rows}x{cols}, and the judge's form has only squares"
            );
            boards.push(board);
            Ok(true)
        })?;
        ensure!(!boards.is_empty(), "{}: T is 0, so there is nothing to compare", self.name);
        Ok(boards)
    }

    pub fn note(&self, skipped: &Skipped) {
        if !skipped.is_empty() {
            tell(&format!("note: {}: {skipped}", self.name));
        }
    }
}
