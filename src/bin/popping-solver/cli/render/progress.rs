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

use crate::assess::plan::Progress;
use crate::assess::search::Stage;
use crate::system::console;
use crate::words::errors;

const WIDTH: usize = 24;
const TICK: Duration = Duration::from_millis(200);

/// How full the bar is.
#[derive(Clone, Copy, PartialEq)]
enum Fill {
    /// It fills with the clock, in this time.
    Timed(Duration),
    Share(f64),
}

/// How full the bar is, and the words beside it.
type News = (Fill, String);

/// It shows only on a terminal, and goes when it is dropped.
pub struct Bar(Option<(Sender<News>, JoinHandle<()>)>);

impl Bar {
    pub fn start() -> Self {
        let (sender, news) = mpsc::channel();
        let draw = move || {
            let start = Instant::now();
            let mut since = start;
            let mut fill = Fill::Share(0.0);
            let mut text = errors::building();
            loop {
                let share = match fill {
                    Fill::Timed(time) => since.elapsed().div_duration_f64(time).min(1.0),
                    Fill::Share(share) => share,
                };
                let filled = "#".repeat((share * WIDTH as f64) as usize);
                show(&format!(
                    "[{filled:WIDTH$}] {} {text}",
                    errors::elapsed(start.elapsed().as_secs())
                ));
                match news.recv_timeout(TICK) {
                    Ok((new_fill, new_text)) => {
                        if std::mem::replace(&mut fill, new_fill) != new_fill {
                            since = Instant::now();
                        }
                        text = new_text;
                    }
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return show(""),
                }
            }
        };
        Self(console::is_capable_terminal(io::stderr()).then(|| (sender, std::thread::spawn(draw))))
    }

    pub fn show_stress(&self, progress: Progress) {
        match progress {
            Progress::Searching { time, stage, boards } => {
                let name = match stage {
                    Stage::Tiny => errors::tiny_boards(),
                    Stage::Random => errors::random_boards(),
                    Stage::Patterns => errors::full_size_boards(),
                    Stage::Submission => errors::sample_boards(),
                };
                self.send(Fill::Timed(time), errors::tried(&name, boards));
            }
            Progress::Shrinking { time, cases, side } => {
                self.send(Fill::Timed(time), errors::size_so_far(cases, side))
            }
            Progress::Mending { time, tried } => {
                self.send(Fill::Timed(time), errors::mending(tried))
            }
            Progress::Confirming => self.send(Fill::Share(1.0), errors::confirming()),
            Progress::Diagnosing => self.send(Fill::Share(1.0), errors::diagnosing()),
        }
    }

    pub fn show_class(&self, done: usize, all: usize) {
        self.send(Fill::Share(done as f64 / all as f64), errors::judged_so_far(done, all));
    }

    fn send(&self, fill: Fill, text: String) {
        // The thread lives for as long as the sender does.
        let _ = self.0.as_ref().map(|(sender, _)| sender.send((fill, text)));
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
