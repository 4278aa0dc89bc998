//! Solving an input, from its first byte to its last.
//!
//! ```text
//! until the input ends:
//!     while it is a large file, and what comes next can be shared:
//!         every thread reads and counts a part: pieces of many boards, or slabs of a huge one
//!     for a stretch, twice as long each time:
//!         read the boards that have arrived, here and in order
//!         count them on an idle helper, or else here
//!         write their answers when their turn has come
//! ```
//!
//! Sharing gives up at anything unusual, without a word. Reading in order gets past that or reports
//! the fault, so threads never change an error.

use std::cell::OnceCell;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use super::error::SolveError;
use super::file::{Input, Stretch};
use super::in_order::{InOrder, lock};
use super::outlet::{Outlet, Sink};
use super::pool::Pool;
use super::settings::{Settings, Thresholds};
use super::shared::Shared;
use super::worker::{Counted, Worker};
use super::{pieces, slabs};
use crate::board::WORD_CELLS;
use crate::input::{Feed, Packed};
use crate::text::decoder;
use crate::{ReadError, Skipped};

/// How many fills may wait behind one that is still being counted, for each thread.
const WAITING_FILLS: u64 = 2;

/// It may take input after input, and keeps its threads and its memory for the next.
pub(super) struct Job<'a> {
    pub(super) settings: Settings,
    pub(super) outlet: Outlet<'a>,
    /// Started at first need. `None` means working alone.
    pool: OnceCell<Option<Pool>>,
    spare_load: Option<Load>,
    spare_buffer: Vec<u8>,
}

impl<'a> Job<'a> {
    pub(super) fn new(settings: Settings, sink: Sink<'a>) -> Self {
        Self {
            settings,
            outlet: Outlet::new(sink, settings.format),
            pool: OnceCell::new(),
            spare_load: None,
            spare_buffer: Vec::new(),
        }
    }

    /// Solves what is left of a file. The last answers may still wait in the outlet.
    pub(super) fn run_on_file(&mut self, mut file: &File) -> Result<Skipped, ReadError> {
        let Some(whole) = Stretch::rest_of(file) else {
            return self.run_on_stream(file, self.settings.stop_after_last_case);
        };
        let result = self.run(Input::File(whole), self.settings.stop_after_last_case);
        // Whoever shares the file expects it to have been read.
        let _ = file.seek(SeekFrom::End(0));
        result
    }

    pub(super) fn run_on_stream(
        &mut self,
        stream: impl Read,
        stop_after_last_case: bool,
    ) -> Result<Skipped, ReadError> {
        self.outlet.flush();
        self.run(Input::Live(&mut decoder(stream)), stop_after_last_case)
    }

    /// Writes the last answers. A failure to write comes before any fault of the input.
    pub(super) fn finish(&self, read: Result<Skipped, ReadError>) -> Result<Skipped, SolveError> {
        self.outlet.flush();
        self.outlet.take_error().map_err(SolveError::Write)?;
        Ok(read?)
    }

    fn run(&mut self, input: Input, stop_after_last_case: bool) -> Result<Skipped, ReadError> {
        let file = if let Input::File(file) = input { Some(file) } else { None };
        let mut feed = Feed::new(input, stop_after_last_case);
        let mut load = self.spare_load.take().unwrap_or_else(|| Load::new(&self.settings));
        feed.swap_buffer(&mut self.spare_buffer);
        let read = self.solve_all(&mut feed, file, &mut load);
        feed.swap_buffer(&mut self.spare_buffer);
        self.spare_load = Some(load);
        read.map(|()| feed.skipped().clone())
    }

    fn solve_all<'f>(
        &self,
        feed: &mut Feed<Input<'f>>,
        file: Option<Stretch<'f>>,
        load: &mut Load,
    ) -> Result<(), ReadError> {
        let Thresholds { pool_bytes, piece_bytes, .. } = self.settings.thresholds;
        let mut stretch = piece_bytes;
        loop {
            let is_large = file.map_or(feed.offset(), Stretch::len) >= pool_bytes;
            let pool = is_large.then(|| self.pool()).flatten();
            if let Some((file, pool)) = file.zip(pool) {
                while self.share_file(feed, file, pool)? {}
            }
            let until = feed.offset().saturating_add(stretch);
            if !self.solve_in_order(feed, until, load, pool, file.is_none())? {
                return Ok(());
            }
            // Input that keeps stopping the sharing is shared ever less often.
            stretch = stretch.saturating_mul(2);
        }
    }

    /// Lets every thread read from the file for as long as that works. Says whether it did at all.
    fn share_file<'f>(
        &self,
        feed: &mut Feed<Input<'f>>,
        file: Stretch<'f>,
        pool: &Pool,
    ) -> Result<bool, ReadError> {
        let Some(next) = feed.upcoming()? else { return Ok(false) };
        self.outlet.announce(feed.total());
        let shared = Shared { settings: &self.settings, outlet: &self.outlet, pool, file };
        // With boards enough for every thread, a board a thread wastes least.
        let (cells, huge) = (next.size.area(), self.settings.thresholds.huge_cells);
        let reached =
            match cells >= 4 * huge || cells >= huge && next.cases_left < 4 * pool.threads() {
                // A board that is read in slabs is never whole in memory.
                true if self.settings.keeps_boards => None,
                true => slabs::solve_from_file(shared, next),
                false => pieces::solve(shared, next),
            };
        let Some((offset, passed)) = reached else { return Ok(false) };
        feed.resume(Input::File(file.after(offset)), offset, passed);
        Ok(self.outlet.put(&Counted::default(), None))
    }

    /// Reads on this thread until it has passed offset `until`, and says whether more may follow.
    /// Boards go to an idle helper if there is one, and are counted here if not.
    fn solve_in_order(
        &self,
        feed: &mut Feed<Input>,
        until: u64,
        load: &mut Load,
        pool: Option<&Pool>,
        is_live: bool,
    ) -> Result<bool, ReadError> {
        let (thresholds, outlet) = (self.settings.thresholds, &self.outlet);
        let threads = pool.map_or(1, Pool::threads);
        let (order, is_open) = (InOrder::new(WAITING_FILLS * threads), AtomicBool::new(true));
        let submit = &|turn, counted: Counted| {
            order.submit(turn, counted, |due| {
                is_open.store(outlet.put(&due, None) && (!is_live || outlet.flush()), SeqCst);
            });
        };
        let (busy, spare_loads) = (&AtomicUsize::new(0), &Mutex::new(Vec::new()));

        Pool::with_helpers(pool, |helpers| {
            for turn in 0.. {
                if !is_open.load(SeqCst) || !feed.fill(&mut load.boards)? {
                    return Ok(false);
                }
                if turn == 0 {
                    outlet.announce(feed.total());
                }
                // With no more tasks than helpers, the one whose turn it is always has a thread.
                let size = load.boards.size();
                if let Some(helpers) = helpers
                    && (thresholds.shared_words..thresholds.huge_cells / WORD_CELLS).contains(&size)
                    && busy.load(SeqCst) + 1 < threads as usize
                {
                    busy.fetch_add(1, SeqCst);
                    let spare =
                        lock(spare_loads).pop().unwrap_or_else(|| Load::new(&self.settings));
                    let mut taken = std::mem::replace(load, spare);
                    helpers.spawn(move |_| {
                        submit(turn, taken.answers(|_| None));
                        lock(spare_loads).push(taken);
                        busy.fetch_sub(1, SeqCst);
                    });
                } else {
                    submit(
                        turn,
                        load.answers(|board| {
                            let is_huge = board.width * board.height >= thresholds.huge_cells;
                            Some(slabs::count(is_huge.then(|| self.pool())??, board, thresholds))
                        }),
                    );
                }
                if feed.offset() >= until {
                    break;
                }
            }
            Ok(true)
        })
    }

    pub(super) fn pool(&self) -> Option<&Pool> {
        self.pool.get_or_init(|| Pool::start(self.settings.threads)).as_ref()
    }
}

/// Some boards, and a worker to count them.
struct Load {
    boards: Packed,
    worker: Worker,
}

impl Load {
    fn new(settings: &Settings) -> Self {
        Self { boards: Packed::default(), worker: Worker::new(settings) }
    }

    fn answers(
        &mut self,
        with_help: impl Fn(crate::board::Rows) -> Option<crate::Clicks>,
    ) -> Counted {
        let mut counted = Counted::default();
        self.worker.answer(&self.boards, &mut counted, with_help);
        counted
    }
}
