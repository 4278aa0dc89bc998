//! Stress-testing many sources at once. One that cannot be judged stops no other.

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{OnceLock, RwLock};

use anyhow::{Result, anyhow, ensure};

use super::runner::{Target, Tools};
use super::stress::{self, Plan, StressReport};
use super::turn::Turn;
use crate::source::{Language, Source};
use crate::system::console::shown;
use crate::system::{folders, interrupt};
use crate::words::errors;

/// A folder with more sources than this is no class's, and they would all be run.
const MOST_SOURCES: usize = 1000;

/// The sources that some paths stand for.
pub struct Class {
    pub submissions: Vec<PathBuf>,
    /// Those without a `main`.
    pub helpers: Vec<PathBuf>,
}

impl Class {
    pub fn find(paths: &[PathBuf]) -> Result<Self> {
        let mut files = Vec::new();
        for path in paths {
            let mut found =
                if path.is_dir() { folders::files_in(path, true)? } else { vec![path.clone()] };
            found.retain(|file| {
                (file == path || Language::of(file).is_some()) && !files.contains(file)
            });
            files.extend(found);
            ensure!(files.len() <= MOST_SOURCES, errors::too_many_sources(MOST_SOURCES));
        }
        // What cannot be read stays in, to be reported.
        let is_submission = |path: &PathBuf| {
            let source = Language::of(path).and_then(|language| Source::read(path, language).ok());
            source.is_none_or(|source| source.is_submission())
        };
        let (submissions, helpers): (Vec<_>, _) = files.into_iter().partition(is_submission);
        ensure!(!submissions.is_empty(), errors::no_submissions());
        Ok(Self { submissions, helpers })
    }

    /// The report on each submission, in their order. `progress` hears how many are done. After an
    /// interrupt, those that were not begun have none.
    pub fn stress(
        &self,
        tools: &Tools,
        plan: &Plan,
        jobs: NonZero<usize>,
        progress: &(dyn Fn(usize) + Sync),
    ) -> Vec<(PathBuf, Result<StressReport>)> {
        let results = Vec::from_iter(self.submissions.iter().map(|_| OnceLock::new()));
        let jobs = jobs.get().min(results.len());
        let machine = RwLock::new(());
        let next = AtomicUsize::new(0);
        let work = || {
            while interrupt::check().is_ok() {
                let index = next.fetch_add(1, Relaxed);
                let Some(path) = self.submissions.get(index) else { break };
                let turn = if jobs > 1 { Turn::among_others(&machine) } else { Turn::alone() };
                let result = match Language::of(path) {
                    Some(language) => stress::unsaved(
                        tools,
                        &Target::Source(path.clone(), language),
                        plan,
                        turn,
                        &|_| {},
                    ),
                    None => Err(anyhow!(errors::unknown_language(&shown(path)))),
                };
                results[index].get_or_init(|| result);
                progress(results.iter().filter(|result| result.get().is_some()).count());
            }
        };
        std::thread::scope(|scope| {
            for _ in 1..jobs {
                // With fewer threads it only takes longer.
                let _ = std::thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        // Saving comes last, so that the failures are numbered in the order of the table.
        let save = |(path, result): (&PathBuf, OnceLock<Result<StressReport>>)| {
            let mut result = result.into_inner()?;
            result.iter_mut().for_each(|report| report.save(tools, plan));
            Some((path.clone(), result))
        };
        self.submissions.iter().zip(results).filter_map(save).collect()
    }
}
