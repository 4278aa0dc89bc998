//! Solving a file in pieces: every thread reads, parses and counts pieces of its own.
//!
//! ```text
//! file     |300 ....... 300 ..|..... 300 ....... |300 ....... 3|00 ....... 300 ...
//! pieces   |<------ 0 ------------->|<--- 1 ---->|<--------- 2 --------->|<-- 3 --
//! ```
//!
//! A piece owns the cases that begin within its bytes. Its thread has to guess where the first
//! one begins, so a piece counts only if it starts exactly where the one before it ended. At the
//! first piece that does not, or that holds an error, the ordinary reader takes over again. It
//! alone reports errors, so they are the same for any number of threads.

use std::fs::File;
use std::io::{self, Read, Write};
use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use rayon::ThreadPool;

use super::Job;
use super::in_order::{InOrder, lock};
use super::tally::Tally;
use crate::input::Checkpoint;
use crate::output::Answer;
use crate::{Board, Reader};

/// Reads a file from an offset of its own, so that many readers can share the file.
pub(super) struct FileAt<'a> {
    pub(super) file: &'a File,
    pub(super) offset: u64,
}

impl Read for FileAt<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        #[cfg(unix)]
        let count = std::os::unix::fs::FileExt::read_at(self.file, into, self.offset)?;
        #[cfg(windows)]
        let count = std::os::windows::fs::FileExt::seek_read(self.file, into, self.offset)?;
        self.offset += count as u64;
        Ok(count)
    }
}

/// The part of a file that is the input.
#[derive(Clone, Copy)]
pub(super) struct Input<'a> {
    pub(super) file: &'a File,
    pub(super) start: u64,
    pub(super) len: u64,
}

impl<'a> Input<'a> {
    pub(super) fn at(self, offset: u64) -> FileAt<'a> {
        FileAt { file: self.file, offset: self.start + offset }
    }
}

enum Piece {
    /// No case begins in it.
    Empty,
    Solved {
        start: Checkpoint,
        end: Checkpoint,
        answers: Vec<Answer>,
    },
    Failed,
}

/// Writes the answers to as many as it can of the next `cases` cases, and returns where it got.
pub(super) fn solve<W: Write + Send>(
    job: &Job<W>,
    pool: &ThreadPool,
    input: Input,
    from: Checkpoint,
    cases: u64,
    piece_len: u64,
) -> Checkpoint {
    let pieces = input.len.saturating_sub(from.offset).div_ceil(piece_len);
    let (next_index, stopped) = (AtomicU64::new(0), AtomicBool::new(false));
    let order = InOrder::new(2 * (pool.current_num_threads() as u64 + 1));
    let reached = Mutex::new(from);

    let deliver = |piece: Piece| {
        let mut reached = lock(&reached);
        let cases_left = cases - (reached.cases_read - from.cases_read);
        match piece {
            Piece::Empty => {}
            Piece::Solved { start, end, answers }
                if !stopped.load(Relaxed)
                    && start.offset == reached.offset
                    && end.cases_read <= cases_left =>
            {
                let line = reached.line + (end.line - start.line);
                *reached =
                    Checkpoint { line, cases_read: reached.cases_read + end.cases_read, ..end };
                let mut writer = lock(&job.writer);
                answers.into_iter().for_each(|answer| writer.push(answer));
                stopped.store(writer.failure.is_some(), Relaxed);
            }
            _ => stopped.store(true, Relaxed),
        }
    };
    let work = || {
        let (mut board, mut tally) = (Board::blank(0, 0), Tally::new(job.solver.format));
        while !stopped.load(Relaxed) {
            let index = next_index.fetch_add(1, Relaxed);
            if index >= pieces {
                break;
            }
            let start = from.offset + index * piece_len;
            order.submit(
                index,
                solve_piece(input, start..start + piece_len, &mut board, &mut tally),
                deliver,
            );
        }
    };
    pool.in_place_scope(|scope| {
        for _ in 0..pool.current_num_threads() {
            scope.spawn(|_| work());
        }
        work();
    });
    *lock(&reached)
}

fn solve_piece(input: Input, bytes: Range<u64>, board: &mut Board, tally: &mut Tally) -> Piece {
    let Some(mut reader) = Reader::seeking(input.at(bytes.start - 1), bytes.start, bytes.end)
    else {
        return Piece::Empty;
    };
    let start = reader.checkpoint();
    let mut end = start;
    while end.is_some_and(|end| end.offset < bytes.end) && reader.at_number() {
        if reader.read_into(board).is_err() {
            end = None;
            break;
        }
        tally.add_with_clean_cases(board, &mut reader, bytes.end);
        end = reader.checkpoint();
    }
    match (start, end, tally.take()) {
        (Some(start), Some(end), answers) if !answers.is_empty() => {
            Piece::Solved { start, end, answers }
        }
        _ => Piece::Failed,
    }
}
