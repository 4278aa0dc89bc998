//! The programs stand still while we are suspended, since nobody would hold them to their limits.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};

use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;

/// The number of each keeper, and the group of its program.
static RUNNING: Mutex<Vec<(u32, Pid)>> = Mutex::new(Vec::new());
/// Any number of programs may be starting at once, but none during a pause.
static STARTING: RwLock<()> = RwLock::new(());

fn running() -> MutexGuard<'static, Vec<(u32, Pid)>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// `start` has to [`add`] its program.
pub(super) fn between_pauses<T>(start: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    let _starting = STARTING.read().unwrap_or_else(PoisonError::into_inner);
    start()
}

pub(super) fn add(keeper: u32, group: Pid) {
    running().push((keeper, group));
}

pub(super) fn remove(keeper: u32) {
    running().retain(|&(other, _)| other != keeper);
}

/// The keepers stay awake, to tidy up if we are killed meanwhile.
pub fn pause_during(suspend: &dyn Fn()) {
    let _none_starts = STARTING.write().unwrap_or_else(PoisonError::into_inner);
    let running = running();
    let signal_all = |signal| {
        for &(_keeper, group) in running.iter() {
            // These fail only for a process that has just ended.
            let _ = killpg(group, signal);
            #[cfg(target_os = "linux")]
            for member in crate::exec::family::descendants_of(_keeper) {
                let _ = nix::sys::signal::kill(Pid::from_raw(member.cast_signed()), signal);
            }
        }
    };
    signal_all(Signal::SIGSTOP);
    suspend();
    signal_all(Signal::SIGCONT);
}
