//! The threads that help the calling one.

use std::hint::black_box;
use std::num::NonZero;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use rayon::{Scope, ThreadPool, ThreadPoolBuilder};

use super::in_order::{InOrder, lock};

const MAX_THREADS: usize = 256;
/// A helper's stack and tables. GNU's allocator also sets 64 MiB of addresses aside for each.
const HELPER_BYTES: usize = if cfg!(target_os = "linux") { 72 << 20 } else { 8 << 20 };

pub(super) struct Pool(pub(super) ThreadPool);

impl Pool {
    /// Starts helpers to make `threads` in all, or one for each core. `None` means working alone.
    pub(super) fn start(threads: Option<NonZero<usize>>) -> Option<Self> {
        let threads = threads.or_else(|| std::thread::available_parallelism().ok())?;
        let most = NonZero::new(helpers_that_fit(threads.get().min(MAX_THREADS) - 1));
        let mut ever_fewer = std::iter::successors(most, |count| NonZero::new(count.get() / 2));
        let pool = ever_fewer
            .find_map(|helpers| ThreadPoolBuilder::new().num_threads(helpers.get()).build().ok())?;
        #[cfg(target_os = "linux")]
        if let Ok(callers_core) = nix::sched::sched_getcpu() {
            // A helper that cannot move is only slower.
            pool.broadcast(|_| leave_core(callers_core).ok());
        }
        Some(Self(pool))
    }

    /// With the calling one.
    pub(super) fn threads(&self) -> u64 {
        self.0.current_num_threads() as u64 + 1
    }

    /// Runs `body` here, and waits for the tasks that it hands to the helpers, if there are any.
    pub(super) fn with_helpers<'s, T>(
        pool: Option<&Self>,
        body: impl FnOnce(Option<&Scope<'s>>) -> T,
    ) -> T {
        match pool {
            Some(pool) => pool.0.in_place_scope(|scope| body(Some(scope))),
            None => body(None),
        }
    }

    /// Does tasks `0..tasks` on all threads, each with tools of its own, and delivers the results
    /// in order. It stops at a task without a result, or when `deliver` returns `false`.
    /// Says whether it got through them all.
    pub(super) fn spread<Tools, T: Send>(
        &self,
        tasks: usize,
        new_tools: impl Fn() -> Tools + Sync,
        task: impl Fn(&mut Tools, usize) -> Option<T> + Sync,
        deliver: impl FnMut(T) -> bool + Send,
    ) -> bool {
        let (next, is_stopped) = (AtomicUsize::new(0), AtomicBool::new(false));
        let (order, deliver) = (InOrder::new(4 * self.threads()), Mutex::new(deliver));
        let work = || {
            let mut tools = new_tools();
            while !is_stopped.load(Relaxed) {
                let index = next.fetch_add(1, Relaxed);
                if index >= tasks {
                    break;
                }
                order.submit(index as u64, task(&mut tools, index), |result| {
                    if is_stopped.load(Relaxed) || !result.is_some_and(&mut *lock(&deliver)) {
                        is_stopped.store(true, Relaxed);
                    }
                });
            }
        };
        self.0.in_place_scope(|scope| {
            (1..self.threads().min(tasks as u64)).for_each(|_| scope.spawn(|_| work()));
            work();
        });
        !is_stopped.load(Relaxed)
    }
}

/// A thread that starts and then finds no memory ends the process, so the memory is tried first.
/// It is never touched, and so costs next to nothing.
fn helpers_that_fit(wanted: usize) -> usize {
    let reserve = |_| {
        let mut room = Vec::<u8>::new();
        room.try_reserve_exact(HELPER_BYTES).ok().map(|()| room)
    };
    black_box(Vec::from_iter((0..wanted).map_while(reserve))).len()
}

/// Moves this thread off a core, and then lets it run anywhere again.
///
/// In a virtual machine, Linux often starts a thread on its parent's core while another is idle,
/// and takes longer to notice than most inputs take to solve.
#[cfg(target_os = "linux")]
fn leave_core(core: usize) -> nix::Result<()> {
    use nix::sched::{sched_getaffinity, sched_setaffinity};

    let this_thread = nix::unistd::Pid::from_raw(0);
    let allowed = sched_getaffinity(this_thread)?;
    let mut elsewhere = allowed;
    elsewhere.unset(core)?;
    sched_setaffinity(this_thread, &elsewhere)?;
    sched_setaffinity(this_thread, &allowed)
}
