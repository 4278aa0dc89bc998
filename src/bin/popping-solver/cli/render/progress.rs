//! What the bar says while a program is judged.

use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use crate::assess::plan::Progress;
use crate::assess::search::Stage;
use crate::system::bar::Bar;
use crate::words::errors;

/// How full the bar is.
#[derive(Clone, Copy, PartialEq)]
enum Fill {
    /// It fills with the clock, in this time.
    Timed(Duration),
    Share(f64),
}

/// How full the bar is, and the words beside it.
type News = (Fill, String);

pub struct JudgingBar {
    news: Sender<News>,
    _bar: Bar,
}

impl JudgingBar {
    pub fn start() -> Self {
        let (sender, news) = mpsc::channel::<News>();
        let mut since = Instant::now();
        let mut fill = Fill::Share(0.0);
        let mut text = errors::building();
        let bar = Bar::start(move |elapsed| {
            for (new_fill, new_text) in news.try_iter() {
                if std::mem::replace(&mut fill, new_fill) != new_fill {
                    since = Instant::now();
                }
                text = new_text;
            }
            let share = match fill {
                Fill::Timed(time) => since.elapsed().div_duration_f64(time),
                Fill::Share(share) => share,
            };
            (share, format!("{} {text}", errors::elapsed(elapsed.as_secs())))
        });
        Self { news: sender, _bar: bar }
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
            Progress::Mending { share, tried } => {
                self.send(Fill::Share(share), errors::mending(tried))
            }
            Progress::Confirming => self.send(Fill::Share(1.0), errors::confirming()),
            Progress::Diagnosing => self.send(Fill::Share(1.0), errors::diagnosing()),
        }
    }

    pub fn show_class(&self, done: usize, all: usize) {
        self.send(Fill::Share(done as f64 / all as f64), errors::judged_so_far(done, all));
    }

    fn send(&self, fill: Fill, text: String) {
        // Without a terminal, nobody listens.
        let _ = self.news.send((fill, text));
    }
}
