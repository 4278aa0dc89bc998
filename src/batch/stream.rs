//! Solving input that can only be read in order, such as a pipe.
//!
//! One thread reads. It hands large boards to idle threads and counts the others itself, since a
//! small board is counted sooner than a thread is woken.

use std::io::{self, Read, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use rayon::ThreadPool;

use super::Job;
use super::in_order::{InOrder, lock};
use crate::output::Answer;
use crate::{Board, Counter, ReadError, Reader};

/// How many answers may wait behind a board that is still being counted.
const WINDOW: u64 = 1 << 16;

/// Sends out the answers before every read, since a read may wait for as long as it likes.
pub(super) struct FlushFirst<'a, R, W> {
    pub(super) source: R,
    pub(super) job: &'a Job<W>,
}

impl<R: Read, W: Write + Send> Read for FlushFirst<'_, R, W> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        if self.job.flush().failure.is_some() {
            return Err(io::Error::other("the answers have nowhere to go"));
        }
        self.source.read(into)
    }
}

/// Solves cases until the reader has passed offset `until`, and says whether more may follow.
pub(super) fn solve<R: Read, W: Write + Send>(
    job: &Job<W>,
    reader: &mut Reader<R>,
    until: u64,
) -> Result<bool, ReadError> {
    let mut board = Board::blank(0, 0);
    while reader.offset() < until {
        if !reader.read_into(&mut board)? {
            return Ok(false);
        }
        if job.is_worth_sharing(&board, reader.offset())
            && let Some(pool) = job.pool()
        {
            drop(job.flush());
            return share(job, pool, reader, until, board);
        }
        lock(&job.tally).add_with_clean_cases(&mut board, reader, until);
    }
    drop(job.flush());
    Ok(true)
}

/// Like [`solve`], with help from the pool, beginning with a board that has been read.
fn share<R: Read, W: Write + Send>(
    job: &Job<W>,
    pool: &ThreadPool,
    reader: &mut Reader<R>,
    until: u64,
    mut board: Board,
) -> Result<bool, ReadError> {
    let (order, busy) = (&InOrder::new(WINDOW), &AtomicUsize::new(0));
    let spares: &Mutex<Vec<(Board, Counter)>> = &Mutex::default();
    let submit = |index, answer| order.submit(index, answer, |due| lock(&job.writer).push(due));
    let mut counter = Counter::new();

    pool.in_place_scope(|scope| {
        for index in 0.. {
            // With no more tasks than threads, the board whose turn it is always has a thread.
            if job.is_worth_sharing(&board, reader.offset())
                && busy.load(SeqCst) < pool.current_num_threads()
            {
                busy.fetch_add(1, SeqCst);
                let spare = lock(spares).pop();
                let (blank, mut counter) =
                    spare.unwrap_or_else(|| (Board::blank(0, 0), Counter::new()));
                let board = std::mem::replace(&mut board, blank);
                scope.spawn(move |_| {
                    submit(index, Answer::new(&board, counter.count(&board), job.solver.format));
                    // The reading thread may already be waiting for input.
                    lock(&job.writer).flush();
                    lock(spares).push((board, counter));
                    busy.fetch_sub(1, SeqCst);
                });
            } else {
                submit(index, Answer::new(&board, counter.count(&board), job.solver.format));
            }
            if reader.offset() >= until {
                break;
            }
            if !reader.read_into(&mut board)? {
                return Ok(false);
            }
        }
        Ok(true)
    })
}
