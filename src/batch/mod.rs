//! The whole job: input in, answers out, in order, on many threads and in bounded memory.

mod in_order;
mod pieces;
mod pool;
mod stream;
mod tally;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::{Mutex, MutexGuard, OnceLock};
use std::{fmt, num::NonZero};

use rayon::ThreadPool;

use crate::output::AnswerWriter;
use crate::{Board, Format, ReadError, Reader, Skipped};
use in_order::lock;
use pieces::Input;
use stream::FlushFirst;
use tally::Tally;

/// The sizes at which threads begin to pay. Tests shrink them, to take every path on small input.
#[derive(Clone, Copy, Debug)]
struct Thresholds {
    /// Input shorter than this is solved before a pool could be started.
    pool_bytes: u64,
    /// The cells of a board that is worth waking a thread for.
    shared_cells: usize,
    /// The least bytes in a piece of a file. Neighbouring pieces read a little of the same.
    piece_bytes: u64,
}

const THRESHOLDS: Thresholds =
    Thresholds { pool_bytes: 4 << 20, shared_cells: 1 << 16, piece_bytes: 2 << 20 };

/// Solves whole inputs.
///
/// Answers are written in input order, and never held back while waiting for input. If the input
/// has a fault, the answers to all cases before it are written first.
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    format: Format,
    threads: Option<NonZero<usize>>,
    stop_after_last_case: bool,
    thresholds: Thresholds,
}

/// Why an input was not solved to its end.
#[derive(Debug)]
#[non_exhaustive]
pub enum SolveError {
    /// The input is faulty, or could not be read.
    Read(ReadError),
    /// The answers could not be written.
    Write(io::Error),
}

impl Solver {
    /// A solver that writes [`Format::Swea`] and uses every core.
    pub fn new() -> Self {
        Self {
            format: Format::Swea,
            threads: None,
            stop_after_last_case: false,
            thresholds: THRESHOLDS,
        }
    }

    /// Sets the format of the answers.
    pub fn format(self, format: Format) -> Self {
        Self { format, ..self }
    }

    /// Sets the most threads to use, or with `None` one for each core. At most 256 are started.
    pub fn threads(self, threads: Option<NonZero<usize>>) -> Self {
        Self { threads, ..self }
    }

    /// See [`Reader::stop_after_last_case`].
    pub fn stop_after_last_case(self, stop_after_last_case: bool) -> Self {
        Self { stop_after_last_case, ..self }
    }

    /// Solves any stream of bytes, and returns what was skipped around the boards.
    pub fn solve(
        &self,
        input: impl Read,
        output: impl Write + Send,
    ) -> Result<Skipped, SolveError> {
        let job = Job::new(self, output);
        let mut reader = job.reader(input);
        let result = stream::solve(&job, &mut reader, u64::MAX);
        job.finish(result.map(|_| reader.skipped().clone()))
    }

    /// Like [`Self::solve`], from the file's current position. A large regular file is read by
    /// all threads at once, which is about as much faster as there are cores.
    pub fn solve_file(
        &self,
        mut file: &File,
        output: impl Write + Send,
    ) -> Result<Skipped, SolveError> {
        let len =
            file.metadata().ok().filter(|facts| facts.is_file()).map_or(0, |facts| facts.len());
        if len < self.thresholds.pool_bytes {
            return self.solve(file, output);
        }
        let Ok(start) = file.stream_position() else { return self.solve(file, output) };
        let job = Job::new(self, output);
        let result = job.solve_in_pieces(Input { file, start, len: len.saturating_sub(start) });
        // Whoever shares the file expects it to have been read.
        let _ = file.seek(SeekFrom::End(0));
        job.finish(result)
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

/// What the threads share while they solve one input.
struct Job<W> {
    solver: Solver,
    /// The boards that the reading thread has counted since the last flush.
    tally: Mutex<Tally>,
    writer: Mutex<AnswerWriter<W>>,
    pool: OnceLock<Option<ThreadPool>>,
}

impl<W: Write + Send> Job<W> {
    fn new(solver: &Solver, output: W) -> Self {
        let writer = Mutex::new(AnswerWriter::new(output, solver.format));
        Self {
            solver: *solver,
            tally: Mutex::new(Tally::new(solver.format)),
            writer,
            pool: OnceLock::new(),
        }
    }

    fn reader<R: Read>(&self, source: R) -> Reader<FlushFirst<'_, R, W>> {
        Reader::new(FlushFirst { source, job: self })
            .stop_after_last_case(self.solver.stop_after_last_case)
    }

    /// The threads that help the calling one, started at first need. `None` means working alone.
    fn pool(&self) -> Option<&ThreadPool> {
        self.pool.get_or_init(|| pool::start(self.solver.threads)).as_ref()
    }

    fn is_worth_sharing(&self, board: &Board, bytes_read: u64) -> bool {
        let Thresholds { shared_cells, pool_bytes, .. } = self.solver.thresholds;
        board.area() >= shared_cells && bytes_read >= pool_bytes
    }

    /// Takes turns between pieces and the ordinary reader, which gets past whatever stopped them.
    fn solve_in_pieces(&self, input: Input) -> Result<Skipped, ReadError> {
        let least_piece = self.solver.thresholds.piece_bytes;
        let mut reader = self.reader(input.at(0));
        let mut stretch = least_piece;
        loop {
            if let Some(remaining) = reader.remaining()?.filter(|remaining| remaining.cases > 1)
                && let Some(from) = reader.checkpoint()
                && let Some(pool) = self.pool()
            {
                // Half a board is read twice for each piece, so large boards get large pieces.
                let piece_len = least_piece.max(2 * (remaining.next_side as u64).pow(2));
                let reached = pieces::solve(self, pool, input, from, remaining.cases, piece_len);
                reader.jump(FlushFirst { source: input.at(reached.offset), job: self }, reached);
            }
            let until = reader.offset().saturating_add(stretch);
            if !stream::solve(self, &mut reader, until)? {
                return Ok(reader.skipped().clone());
            }
            // Input that keeps stopping the pieces is tried in pieces ever less often.
            stretch = stretch.saturating_mul(2);
        }
    }

    /// Writes out every answer so far, and lends the writer to show whether that worked.
    fn flush(&self) -> MutexGuard<'_, AnswerWriter<W>> {
        let mut writer = lock(&self.writer);
        lock(&self.tally).take().into_iter().for_each(|answer| writer.push(answer));
        writer.flush();
        writer
    }

    fn finish(&self, result: Result<Skipped, ReadError>) -> Result<Skipped, SolveError> {
        match self.flush().failure.take() {
            Some(error) => Err(SolveError::Write(error)),
            None => result.map_err(SolveError::Read),
        }
    }
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Read(error) => error.fmt(f),
            Self::Write(error) => write!(f, "cannot write the answers: {error}"),
        }
    }
}

impl std::error::Error for SolveError {}
