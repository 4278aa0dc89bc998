//! Showing that a long step goes on.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressState, ProgressStyle};

const WIDTH: usize = 24;

/// A bar that fills with the clock. It shows only on a terminal, and goes when it is dropped.
pub fn bar(time: Duration, step: String) -> ProgressBar {
    let clock = move |state: &ProgressState, out: &mut dyn std::fmt::Write| {
        let filled = (state.elapsed().div_duration_f64(time).min(1.0) * WIDTH as f64) as usize;
        let _ =
            write!(out, "[{:WIDTH$}] {:.0} s", "#".repeat(filled), state.elapsed().as_secs_f64());
    };
    let style = ProgressStyle::with_template("{prefix} {clock} {msg}")
        .unwrap_or_else(|_| ProgressStyle::default_spinner());
    let bar = ProgressBar::no_length().with_style(style.with_key("clock", clock)).with_prefix(step);
    bar.enable_steady_tick(Duration::from_millis(200));
    bar.with_finish(ProgressFinish::AndClear)
}
