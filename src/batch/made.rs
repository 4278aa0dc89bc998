//! Solving boards that are made in memory: every thread makes and counts stretches of its own.

use super::job::Job;
use super::worker::{Counted, Worker};
use crate::generate::Generator;
use crate::input::Packed;

/// The words of boards that are made before they are counted. They stay in the first-level cache.
const FILL_WORDS: usize = 2 << 10;
/// Fills are a multiple of this, so that no lane of small boards stays empty.
const LANES: usize = 32;
/// One such board for each thread could take more memory than there is.
const UNSHARED_CELLS: usize = 64 << 20;

/// What one thread works with.
struct Maker {
    generator: Generator,
    /// The boards of the sequence that lie behind its generator.
    passed: u64,
    boards: Packed,
    worker: Worker,
}

pub(super) fn solve(job: &Job, generator: &Generator, cases: u64) {
    let largest = generator.largest();
    let per_fill = match FILL_WORDS / largest.words() {
        boards @ LANES.. => boards / LANES * LANES,
        boards => boards.max(1),
    };
    let per_task = (job.settings.thresholds.made_words / largest.words()).max(1);
    let per_task = per_task.next_multiple_of(per_fill.min(per_task)) as u64;
    let tasks = usize::try_from(cases.div_ceil(per_task)).unwrap_or(usize::MAX);

    let (settings, outlet) = (&job.settings, &job.outlet);
    let new_maker = || Maker {
        generator: generator.clone(),
        passed: 0,
        boards: Packed::default(),
        worker: Worker::new(settings),
    };
    let count = |maker: &mut Maker, task: usize| {
        let first = task as u64 * per_task;
        Some(maker.count(first, per_task.min(cases - first) as usize, per_fill))
    };
    let deliver = |counted: Counted| outlet.put(&counted, None);
    outlet.announce(cases);
    match (tasks > 1 && largest.area() < UNSHARED_CELLS).then(|| job.pool()).flatten() {
        Some(pool) => pool.spread(tasks, new_maker, count, deliver),
        None => {
            let mut maker = new_maker();
            (0..tasks).all(|task| count(&mut maker, task).is_some_and(deliver))
        }
    };
}

impl Maker {
    /// Makes and counts `len` boards, from the one that has `first` others before it.
    fn count(&mut self, first: u64, len: usize, per_fill: usize) -> Counted {
        self.generator.pass_over(first - self.passed);
        self.passed = first + len as u64;
        let mut counted = Counted { answers: Vec::with_capacity(len), ..Counted::default() };
        for done in (0..len).step_by(per_fill) {
            self.generator.fill(&mut self.boards, per_fill.min(len - done));
            self.worker.answer(&self.boards, &mut counted, |_| None);
        }
        counted
    }
}
