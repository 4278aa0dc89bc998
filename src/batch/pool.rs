//! Starting the threads that help the calling one.

use std::num::NonZero;

use rayon::{ThreadPool, ThreadPoolBuilder};

const MAX_THREADS: usize = 256;

/// Starts helpers to make `threads` in all, or one for each core. `None` means working alone.
pub(super) fn start(threads: Option<NonZero<usize>>) -> Option<ThreadPool> {
    let threads = threads.or_else(|| std::thread::available_parallelism().ok())?;
    let helpers = NonZero::new(threads.get().min(MAX_THREADS) - 1)?;
    let pool = ThreadPoolBuilder::new().num_threads(helpers.get()).build().ok()?;
    #[cfg(target_os = "linux")]
    if let Ok(callers_core) = nix::sched::sched_getcpu() {
        // A helper that cannot move is only slower.
        pool.broadcast(|_| leave_core(callers_core).ok());
    }
    Some(pool)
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
