//! Ctrl-Z and SIGTSTP, and a clock that stands still from then until `fg`.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

/// It is locked while we are suspended, so that no thread wakes to a clock that has jumped.
static TIME_SUSPENDED: Mutex<Duration> = Mutex::new(Duration::ZERO);

/// The time as it would be had we never been suspended.
pub fn now() -> Instant {
    let suspended = TIME_SUSPENDED.lock().unwrap_or_else(PoisonError::into_inner);
    Instant::now() - *suspended
}

pub fn since(start: Instant) -> Duration {
    now().saturating_duration_since(start)
}

/// From now on, the signal calls `around` with the function that suspends us. Only threads that
/// start later are covered, so this has to come first.
///
/// The signal is blocked and waited for. A handler would take the place of the system's own action,
/// which alone knows not to suspend a process that has no shell to wake it.
#[cfg(unix)]
pub fn listen(around: fn(&dyn Fn())) {
    use nix::sys::signal::{SigSet, Signal, raise};

    let signal = SigSet::from(Signal::SIGTSTP);
    let suspend = move || {
        let mut suspended = TIME_SUSPENDED.lock().unwrap_or_else(PoisonError::into_inner);
        let start = Instant::now();
        let _ = raise(Signal::SIGTSTP).and_then(|()| signal.thread_unblock());
        let _ = signal.thread_block();
        *suspended += start.elapsed();
    };
    if signal.thread_block().is_ok() {
        std::thread::spawn(move || {
            while signal.wait().is_ok() {
                around(&suspend);
            }
        });
    }
}
