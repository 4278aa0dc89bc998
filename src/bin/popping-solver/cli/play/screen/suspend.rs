//! Ctrl-Z and SIGTSTP: the shell gets its terminal back, until `fg`.

use std::io;
use std::sync::atomic::Ordering::SeqCst;

use crossterm::event::EnableMouseCapture;
use crossterm::{execute, terminal};
use nix::sys::signal::{Signal, killpg, raise};
use nix::unistd::getpgrp;

use super::IS_SHOWN;
use crate::system::interrupt;

/// Does what the terminal does for Ctrl-Z when it does not pass on single keys.
pub fn request() -> io::Result<()> {
    Ok(killpg(getpgrp(), Signal::SIGTSTP)?)
}

pub fn leave_during(suspend: &dyn Fn()) {
    if !IS_SHOWN.load(SeqCst) {
        return suspend();
    }
    let _nobody_draws = interrupt::hold();
    super::restore();
    suspend();
    // A shell wakes us to end us, too. The terminal is then not ours to take.
    if interrupt::check().is_ok() {
        // If this fails, the terminal is gone.
        let _ = enter_again();
    }
}

fn enter_again() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), terminal::EnterAlternateScreen, EnableMouseCapture)?;
    IS_SHOWN.store(true, SeqCst);
    Ok(raise(Signal::SIGWINCH)?)
}
