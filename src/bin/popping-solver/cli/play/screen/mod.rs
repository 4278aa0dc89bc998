//! The full-screen front end: the terminal, and the loop that waits for keys and clicks.

mod draw;
mod state;
#[cfg(unix)]
mod suspend;
#[cfg(test)]
mod tests;
mod viewport;

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;

use anyhow::{Context, Result};
use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use crossterm::{cursor, execute};
use ratatui::layout::Rect;

use super::session::Session;
use crate::system::{console, interrupt, suspension};
use state::{Effect, Screen};
#[cfg(unix)]
pub use suspend::leave_during;

/// Whether the terminal is ours.
static IS_SHOWN: AtomicBool = AtomicBool::new(false);

/// Puts the terminal back as it was when dropped, so that no way out can forget to.
struct Restore;

impl Drop for Restore {
    fn drop(&mut self) {
        // A panic has been through the hook already.
        if !std::thread::panicking() {
            restore();
        }
    }
}

/// If this fails, the terminal is gone.
pub fn restore() {
    IS_SHOWN.store(false, SeqCst);
    let _ = execute!(io::stdout(), DisableMouseCapture, cursor::Show);
    let _ = ratatui::try_restore();
}

/// A terminal can close without a signal, and crossterm would then read from it for ever.
#[cfg(unix)]
fn watch_terminal() {
    use std::os::fd::AsFd;

    use nix::poll::{PollFd, PollFlags, PollTimeout, poll};

    // Asked for nothing, `poll` still reports a hang-up.
    let stdin = io::stdin();
    let mut terminal = [PollFd::new(stdin.as_fd(), PollFlags::empty())];
    while poll(&mut terminal, PollTimeout::NONE) == Err(nix::errno::Errno::EINTR) {}
    if terminal[0].revents().is_some_and(|events| events.contains(PollFlags::POLLHUP)) {
        interrupt::raise();
    }
}

/// Plays games until the player quits.
pub fn play(session: &mut Session) -> Result<()> {
    #[cfg(unix)]
    std::thread::spawn(watch_terminal);
    let _restore = Restore;
    let mut terminal = ratatui::try_init().with_context(|| session.lang.no_full_screen())?;
    // ratatui's hook restores the rest, before the panic's message is printed.
    let hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let _ = execute!(io::stdout(), DisableMouseCapture, cursor::Show);
        hook(panic);
    }));
    execute!(io::stdout(), EnableMouseCapture)?;

    IS_SHOWN.store(true, SeqCst);

    let mut screen = Screen::new(session, console::has_colour());
    let mut effect = Effect::Redraw;
    while effect != Effect::Quit {
        if effect == Effect::Redraw {
            let _hold = interrupt::hold();
            terminal.draw(|frame| draw::draw(frame, &mut screen, suspension::now()))?;
        }
        #[cfg(unix)]
        if effect == Effect::Suspend {
            suspend::request()?;
        }
        // Sleep until something happens, or the clock's next second.
        let tick = screen
            .running_time(suspension::now())
            .map(|time| Duration::from_secs(time.as_secs() + 1) - time);
        effect = match tick {
            Some(wait) if !event::poll(wait)? => Effect::Redraw,
            _ => {
                let event = event::read()?;
                // After `fg` the size is the same, but all has to be drawn anew.
                if let Some((width, height)) = event.as_resize_event() {
                    terminal.resize(Rect::new(0, 0, width, height))?;
                }
                screen.handle(&event, suspension::now())?
            }
        };
    }
    Ok(())
}
