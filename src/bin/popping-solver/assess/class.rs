//! Stress-testing many sources at once. One that cannot be judged stops no other.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::{Result, anyhow};

use super::plan::Plan;
use super::report::StressReport;
use super::save::save;
use super::solution::{Target, Tools};
use super::stress;
use crate::source::Language;
use crate::system::console::shown;
use crate::system::{interrupt, threads};
use crate::words::errors;

/// The report on each source, in their order. `progress` hears how many are done. After an
/// interrupt, those that have no verdict yet have an error that says so.
pub fn stress(
    sources: &[PathBuf],
    tools: &Tools,
    plan: &Plan,
    jobs: usize,
    progress: &(dyn Fn(usize) + Sync),
) -> Vec<(PathBuf, Result<StressReport>)> {
    let done = AtomicUsize::new(0);
    let judge = |path: &PathBuf| {
        let mut result = match Language::of(path) {
            Some(language) => interrupt::check().map_err(Into::into).and_then(|()| {
                stress::stress(tools, &Target::Source(path.clone(), language), plan, &|_| {})
            }),
            None => Err(anyhow!(errors::unknown_language(&shown(path)))),
        };
        if result.is_err() && interrupt::check().is_err() {
            result = Err(anyhow!(errors::was_interrupted()));
        }
        progress(done.fetch_add(1, Relaxed) + 1);
        (path.clone(), result)
    };
    let mut results = threads::map(sources, jobs, judge);
    // Saving comes last, so that the failures are numbered in the order of the table.
    results.iter_mut().flat_map(|(_, result)| result).for_each(|report| save(report, &plan.folder));
    results
}
