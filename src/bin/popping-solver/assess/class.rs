//! Judging many sources at once. One that cannot be judged stops no other.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::{Result, anyhow};

use super::report::StressReport;
use super::solution::Target;
use crate::source::Language;
use crate::system::console::shown;
use crate::system::{interrupt, threads};
use crate::words::errors;

/// How one program is judged: by `stress`, or on a teacher's inputs.
pub type Judge<'a> = &'a (dyn Fn(&Target) -> Result<StressReport> + Sync);

/// The report on each source, in their order. `progress` hears how many are done. After an
/// interrupt, those that have no verdict yet have an error that says so.
pub fn judge_all(
    sources: &[PathBuf],
    judge: Judge,
    jobs: usize,
    progress: &(dyn Fn(usize) + Sync),
) -> Vec<(PathBuf, Result<StressReport>)> {
    let done = AtomicUsize::new(0);
    let judge_source = |path: &PathBuf| {
        interrupt::check()?;
        let language =
            Language::of(path).ok_or_else(|| anyhow!(errors::unknown_language(&shown(path))))?;
        judge(&Target::Source(path.clone(), language))
    };
    threads::map(sources, jobs, |path| {
        let mut result = judge_source(path);
        if result.is_err() && interrupt::check().is_err() {
            result = Err(anyhow!(errors::was_interrupted()));
        }
        progress(done.fetch_add(1, Relaxed) + 1);
        (path.clone(), result)
    })
}
