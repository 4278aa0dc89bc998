//! Ctrl-Z and SIGTSTP: the shell gets its terminal back, until `fg`.

use std::io;

use crossterm::event::EnableMouseCapture;
use crossterm::{execute, terminal};
use nix::sys::signal::{Signal, killpg};
use nix::unistd::getpgrp;
use signal_hook::consts::{SIGTSTP, SIGWINCH};
use signal_hook::iterator::{Handle, Signals};
use signal_hook::low_level::{emulate_default_handler, raise};

use crate::system::interrupt;

/// Suspending works for as long as this lives.
pub struct Listening(Handle);

impl Drop for Listening {
    fn drop(&mut self) {
        self.0.close();
    }
}

pub fn listen() -> io::Result<Listening> {
    let mut signals = Signals::new([SIGTSTP])?;
    let listening = Listening(signals.handle());
    std::thread::spawn(move || signals.forever().try_for_each(|_| suspend()));
    Ok(listening)
}

/// Does what the terminal does for Ctrl-Z when it does not pass on single keys.
pub fn request() -> io::Result<()> {
    Ok(killpg(getpgrp(), Signal::SIGTSTP)?)
}

fn suspend() -> io::Result<()> {
    let _nobody_draws = interrupt::hold();
    super::restore();
    emulate_default_handler(SIGTSTP)?;

    // A shell wakes us to end us, too. The terminal is then not ours to take.
    if interrupt::check().is_ok() {
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), terminal::EnterAlternateScreen, EnableMouseCapture)?;
        raise(SIGWINCH)?;
    }
    Ok(())
}
