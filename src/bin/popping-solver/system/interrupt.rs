//! Ctrl-C and other requests to stop: we exit, but not before tidying up.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, OnceLock, PoisonError};

/// What shells report for a command that Ctrl-C ended.
const EXIT_CODE: i32 = 130;

/// A signal's handler sets it at once, before anything that the same Ctrl-C has ended can be noticed.
static PENDING: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static WAS_RAISED: AtomicBool = AtomicBool::new(false);
static BUSY: Mutex<()> = Mutex::new(());
static TIDY: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// Puts off the exit for as long as it lives. Its holder should [`check`] often.
pub struct Hold(Option<MutexGuard<'static, ()>>);

/// From now on an interrupt waits for any [`Hold`], calls `tidy`, and exits.
pub fn install(tidy: impl Fn() + Send + Sync + 'static) {
    if TIDY.set(Box::new(tidy)).is_ok() {
        // Without a handler an interrupt still ends us, only less tidily.
        let _ = listen();
    }
}

/// Acts on a request to stop.
pub fn raise() {
    PENDING.store(true, SeqCst);
    let is_repeated = WAS_RAISED.swap(true, SeqCst);
    std::thread::spawn(move || {
        // Whoever asks again has a holder that is stuck, such as on a pipe that nobody reads.
        if is_repeated {
            std::thread::sleep(std::time::Duration::from_secs(2));
        } else {
            std::mem::forget(BUSY.lock());
            TIDY.get().inspect(|tidy| tidy());
        }
        std::process::exit(EXIT_CODE);
    });
}

/// Fails if the work should stop.
pub fn check() -> io::Result<()> {
    if PENDING.load(SeqCst) { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
}

/// While this lives, an interrupt makes runs fail, so that there is time to tidy up and report.
pub fn put_off() -> Hold {
    install(|| {});
    hold()
}

pub fn hold() -> Hold {
    Hold(Some(BUSY.lock().unwrap_or_else(PoisonError::into_inner)))
}

impl Drop for Hold {
    /// Work that was interrupted has no result, so its thread must not go on to report one.
    fn drop(&mut self) {
        self.0.take();
        while check().is_err() {
            std::thread::park();
        }
    }
}

#[cfg(windows)]
fn listen() -> io::Result<()> {
    // Windows ends us when this returns from a closed window, so it gives the tidying time.
    let handler = || {
        raise();
        std::thread::sleep(std::time::Duration::from_secs(1));
    };
    ctrlc::set_handler(handler).map_err(io::Error::other)
}

#[cfg(unix)]
fn listen() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    // A hang-up that we were told to ignore, as by `nohup`, stays ignored.
    let hang_up = (!ignores_hang_up()).then_some(SIGHUP);
    let numbers = Vec::from_iter([SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hang_up));
    let mut signals = signal_hook::iterator::Signals::new(&numbers)?;
    for number in numbers {
        signal_hook::flag::register(number, PENDING.clone())?;
    }
    std::thread::spawn(move || signals.forever().for_each(|_| raise()));
    Ok(())
}

/// Asking the system takes `unsafe`. Linux lists the ignored signals, with SIGHUP in the lowest bit.
/// Elsewhere we go by what `nohup` does: it takes both outputs off the terminal.
#[cfg(unix)]
fn ignores_hang_up() -> bool {
    use std::io::IsTerminal;

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match ignored.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask & 1 == 1,
        None => !io::stdout().is_terminal() && !io::stderr().is_terminal(),
    }
}
