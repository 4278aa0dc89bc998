//! Showing that a long step goes on. It is written out here because the crates for it need the
//! system's mathematics library, and loading that costs every run of the solver a twentieth.

use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use unicode_width::UnicodeWidthStr;

const WIDTH: usize = 24;
const TICK: Duration = Duration::from_millis(200);

/// The columns that the bar takes on the screen now.
static SHOWN: AtomicUsize = AtomicUsize::new(0);

/// It shows only on a terminal, and goes when it is dropped.
pub struct Bar(Option<(Sender<()>, JoinHandle<()>)>);

impl Bar {
    /// At each tick, `news` is given the time so far. It says how full the bar is, from 0 to 1, and
    /// the words beside it.
    pub fn start(mut news: impl FnMut(Duration) -> (f64, String) + Send + 'static) -> Self {
        let stderr = io::stderr();
        if !io::IsTerminal::is_terminal(&stderr) || is_dumb_terminal() {
            return Self::hidden();
        }
        let (sender, end) = mpsc::channel();
        let draw = move || {
            let start = Instant::now();
            while end.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                let (share, text) = news(start.elapsed());
                let filled = "#".repeat((share.min(1.0) * WIDTH as f64) as usize);
                show(format!("[{filled:WIDTH$}] {text}"));
            }
            clear();
        };
        Self(thread::Builder::new().spawn(draw).ok().map(|thread| (sender, thread)))
    }

    pub fn hidden() -> Self {
        Self(None)
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

pub fn is_dumb_terminal() -> bool {
    std::env::var_os("TERM").is_some_and(|name| name == "dumb")
}

/// Takes the bar off its line until the next tick, so that a message can be written there.
pub fn clear() {
    if SHOWN.load(Relaxed) > 0 {
        show(String::new());
    }
}

/// It uses no escape sequence, which an older console would print. If it fails, only the bar is lost.
fn show(mut line: String) {
    let mut stderr = io::stderr().lock();
    // A line that wraps cannot be written over.
    let size = terminal_size::terminal_size_of(&stderr);
    let columns = size.map_or(80, |(columns, _)| usize::from(columns.0));
    while line.width() >= columns && line.pop().is_some() {}
    let stale = SHOWN.swap(line.width(), Relaxed).saturating_sub(line.width());
    let _ = stderr.write_all(format!("\r{line}{}\r", " ".repeat(stale)).as_bytes());
}
