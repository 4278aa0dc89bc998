//! Showing that a long step goes on. It is written out here because the crates for it need the
//! system's mathematics library, and loading that costs every run of the solver a twentieth.

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use crossterm::cursor::MoveToColumn;
use crossterm::execute;
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType, DisableLineWrap, EnableLineWrap};

use crate::system::console;

const WIDTH: usize = 24;
const TICK: Duration = Duration::from_millis(200);

/// A bar that fills with the clock. It shows only on a terminal, and goes when it is dropped.
pub struct Bar(Option<(Sender<String>, JoinHandle<()>)>);

impl Bar {
    pub fn start(time: Duration, mut text: String) -> Self {
        let is_shown = console::is_capable_terminal(io::stderr());
        let (start, (sender, texts)) = (Instant::now(), mpsc::channel());
        let draw = move || {
            loop {
                let filled = "#".repeat(
                    (start.elapsed().div_duration_f64(time).min(1.0) * WIDTH as f64) as usize,
                );
                show(&format!("[{filled:WIDTH$}] {} s {text}", start.elapsed().as_secs()));
                match texts.recv_timeout(TICK) {
                    Ok(new) => text = new,
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return show(""),
                }
            }
        };
        Self(is_shown.then(|| (sender, std::thread::spawn(draw))))
    }

    pub fn say(&self, text: String) {
        // The thread lives for as long as the sender does.
        let _ = self.0.as_ref().map(|(sender, _)| sender.send(text));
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

/// If this fails, only the bar is lost.
fn show(line: &str) {
    let _ = execute!(
        io::stderr(),
        MoveToColumn(0),
        DisableLineWrap,
        Print(line),
        EnableLineWrap,
        Clear(ClearType::UntilNewLine)
    );
}
