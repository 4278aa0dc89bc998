//! Solving one input, from its first byte to its last.

use std::cell::OnceCell;
use std::io::Read;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use super::crew::Crew;
use super::file::Stretch;
use super::in_order::{InOrder, lock};
use super::outlet::{Outlet, Sink};
use super::worker::Worker;
use super::{SolveError, Solver, Thresholds, pieces, slabs};
use crate::input::{Feed, Packed};
use crate::output::Answer;
use crate::{ReadError, Skipped};

/// How many fills may wait behind one that is still being counted, for each thread.
const WAITING_FILLS: u64 = 2;

pub(super) enum Input<'a> {
    /// It can only be read in order, and a read may wait for as long as it likes.
    Live(&'a mut dyn Read),
    File(Stretch<'a>),
}

impl Read for Input<'_> {
    fn read(&mut self, into: &mut [u8]) -> std::io::Result<usize> {
        match self {
            Self::Live(source) => source.read(into),
            Self::File(stretch) => stretch.read(into),
        }
    }
}

pub(super) struct Job<'a> {
    solver: Solver,
    outlet: Outlet<'a>,
    /// Started at first need. `None` means working alone.
    crew: OnceCell<Option<Crew>>,
}

impl<'a> Job<'a> {
    pub(super) fn new(solver: &Solver, sink: &'a mut dyn Sink) -> Self {
        Self { solver: *solver, outlet: Outlet::new(sink), crew: OnceCell::new() }
    }

    pub(super) fn run(self, input: Input) -> Result<Skipped, SolveError> {
        let file = if let Input::File(file) = input { Some(file) } else { None };
        let mut feed = Feed::new(input, self.solver.stop_after_last_case);
        let read = self.solve_all(&mut feed, file);
        self.outlet.close().map_err(SolveError::Write)?;
        Ok(read.map(|()| feed.skipped().clone())?)
    }

    /// Takes turns between sharing the file and reading in order, which gets past whatever
    /// stopped the sharing. Only that reports faults, so threads never change an error.
    fn solve_all<'f>(
        &self,
        feed: &mut Feed<Input<'f>>,
        file: Option<Stretch<'f>>,
    ) -> Result<(), ReadError> {
        let Thresholds { pool_bytes, piece_bytes, .. } = self.solver.thresholds;
        let mut stretch = piece_bytes;
        let mut desk = Desk::new(&self.solver);
        loop {
            let is_large = file.map_or(feed.offset(), Stretch::len) >= pool_bytes;
            let crew = is_large.then(|| self.crew()).flatten();
            if let Some((file, crew)) = file.zip(crew) {
                while self.share_file(feed, file, crew)? {}
            }
            let until = feed.offset().saturating_add(stretch);
            if !self.solve_in_order(feed, until, &mut desk, crew, file.is_none())? {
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
        crew: &Crew,
    ) -> Result<bool, ReadError> {
        let Some(next) = feed.upcoming()? else { return Ok(false) };
        let shared = Shared { solver: &self.solver, outlet: &self.outlet, crew, file };
        // With boards enough for every thread, a board a thread wastes least.
        let (cells, huge) = (next.side.pow(2), self.solver.thresholds.huge_cells);
        let reached =
            match cells >= 4 * huge || cells >= huge && next.cases_left < 4 * crew.threads() {
                true => slabs::solve_from_file(shared, next),
                false => pieces::solve(shared, next),
            };
        let Some((offset, passed)) = reached else { return Ok(false) };
        feed.resume(Input::File(file.after(offset)), offset, passed);
        Ok(self.outlet.put(&[], false))
    }

    /// Reads on this thread until it has passed offset `until`, and says whether more may follow.
    /// Boards go to an idle helper if there is one, and are counted here if not.
    fn solve_in_order(
        &self,
        feed: &mut Feed<Input>,
        until: u64,
        desk: &mut Desk,
        crew: Option<&Crew>,
        is_live: bool,
    ) -> Result<bool, ReadError> {
        let (thresholds, outlet) = (self.solver.thresholds, &self.outlet);
        let threads = crew.map_or(1, Crew::threads);
        let (order, is_open) = (InOrder::new(WAITING_FILLS * threads), AtomicBool::new(true));
        let submit = &|turn, answers: Vec<Answer>| {
            order.submit(turn, answers, |due| is_open.store(outlet.put(&due, is_live), SeqCst));
        };
        let (busy, spare_desks) = (&AtomicUsize::new(0), &Mutex::new(Vec::new()));

        Crew::with_helpers(crew, |helpers| {
            for turn in 0.. {
                if !is_open.load(SeqCst) || !feed.fill(&mut desk.boards)? {
                    return Ok(false);
                }
                // With no more tasks than helpers, the one whose turn it is always has a thread.
                let size = desk.boards.size();
                if let Some(helpers) = helpers
                    && (thresholds.shared_words..thresholds.huge_cells / 64).contains(&size)
                    && busy.load(SeqCst) + 1 < threads as usize
                {
                    busy.fetch_add(1, SeqCst);
                    let spare = lock(spare_desks).pop().unwrap_or_else(|| Desk::new(&self.solver));
                    let mut taken = std::mem::replace(desk, spare);
                    helpers.spawn(move |_| {
                        submit(turn, taken.answers(|_| None));
                        lock(spare_desks).push(taken);
                        busy.fetch_sub(1, SeqCst);
                    });
                } else {
                    submit(
                        turn,
                        desk.answers(|board| {
                            let is_huge = board.width * board.height >= thresholds.huge_cells;
                            Some(slabs::count(is_huge.then(|| self.crew())??, board, thresholds))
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

    fn crew(&self) -> Option<&Crew> {
        self.crew.get_or_init(|| Crew::start(self.solver.threads)).as_ref()
    }
}

/// What the threads have in common while they share a file.
#[derive(Clone, Copy)]
pub(super) struct Shared<'a, 'o> {
    pub(super) solver: &'a Solver,
    pub(super) outlet: &'a Outlet<'o>,
    pub(super) crew: &'a Crew,
    pub(super) file: Stretch<'a>,
}

/// Some boards, and a worker to count them.
struct Desk {
    boards: Packed,
    worker: Worker,
}

impl Desk {
    fn new(solver: &Solver) -> Self {
        Self { boards: Packed::default(), worker: Worker::new(solver.format) }
    }

    fn answers(
        &mut self,
        with_help: impl Fn(crate::board::Rows) -> Option<crate::Clicks>,
    ) -> Vec<Answer> {
        let mut answers = Vec::new();
        self.worker.answer(&self.boards, &mut answers, with_help);
        answers
    }
}
