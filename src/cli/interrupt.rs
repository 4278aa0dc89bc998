//! Ctrl-C and other requests to stop: we exit, but not before tidying up.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// What shells report for a command that Ctrl-C ended.
const EXIT_CODE: i32 = 130;

static PENDING: AtomicBool = AtomicBool::new(false);
static BUSY: Mutex<()> = Mutex::new(());

/// Puts off the exit for as long as it lives. Its holder should watch [`is_pending`].
pub struct Hold(Option<MutexGuard<'static, ()>>);

/// From now on an interrupt waits for any [`Hold`], calls `tidy`, and exits.
pub fn install(tidy: impl Fn() + Send + 'static) {
    // Without a handler an interrupt still ends us, only less tidily.
    let _ = ctrlc::set_handler(move || {
        PENDING.store(true, SeqCst);
        let _busy = BUSY.lock();
        tidy();
        std::process::exit(EXIT_CODE);
    });
}

pub fn is_pending() -> bool {
    PENDING.load(SeqCst)
}

pub fn hold() -> Hold {
    Hold(Some(BUSY.lock().unwrap_or_else(PoisonError::into_inner)))
}

impl Drop for Hold {
    /// Work that was interrupted has no result, so its thread must not go on to report one.
    fn drop(&mut self) {
        self.0.take();
        while is_pending() {
            std::thread::park();
        }
    }
}
