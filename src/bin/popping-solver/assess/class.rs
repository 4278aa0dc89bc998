//! Stress-testing many sources at once. One that cannot be judged stops no other.

use std::path::PathBuf;
use std::sync::RwLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::{Result, anyhow};

use super::plan::Plan;
use super::solution::{Target, Tools};
use super::stress::{self, StressReport};
use super::turn::Turn;
use crate::source::Language;
use crate::system::console::shown;
use crate::system::{interrupt, threads};
use crate::words::errors;

/// The report on each source, in their order. `progress` hears how many are done. After an
/// interrupt, those that were not begun have none.
pub fn stress(
    sources: &[PathBuf],
    tools: &Tools,
    plan: &Plan,
    jobs: usize,
    progress: &(dyn Fn(usize) + Sync),
) -> Vec<(PathBuf, Result<StressReport>)> {
    let is_shared = jobs > 1 && sources.len() > 1;
    let machine = RwLock::new(());
    let done = AtomicUsize::new(0);
    let judge = |path: &PathBuf| {
        let turn = if is_shared { Turn::among_others(&machine) } else { Turn::alone() };
        interrupt::check().ok()?;
        let result = match Language::of(path) {
            Some(language) => {
                stress::unsaved(tools, &Target::Source(path.clone(), language), plan, turn, &|_| {})
            }
            None => Err(anyhow!(errors::unknown_language(&shown(path)))),
        };
        progress(done.fetch_add(1, Relaxed) + 1);
        Some((path.clone(), result))
    };
    let mut results = Vec::from_iter(threads::map(sources, jobs, judge).into_iter().flatten());
    // Saving comes last, so that the failures are numbered in the order of the table.
    results.iter_mut().flat_map(|(_, result)| result).for_each(|report| report.save(tools, plan));
    results
}
