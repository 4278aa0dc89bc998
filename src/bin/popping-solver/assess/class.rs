//! Stress-testing many sources at once. One that cannot be judged stops no other.

use std::path::PathBuf;
use std::sync::RwLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::{Result, anyhow, ensure};

use super::plan::Plan;
use super::solution::{Target, Tools};
use super::stress::{self, StressReport};
use super::turn::Turn;
use crate::source::{Language, Source};
use crate::system::console::shown;
use crate::system::{folders, interrupt, threads};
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
        jobs: usize,
        progress: &(dyn Fn(usize) + Sync),
    ) -> Vec<(PathBuf, Result<StressReport>)> {
        let is_shared = jobs > 1 && self.submissions.len() > 1;
        let machine = RwLock::new(());
        let done = AtomicUsize::new(0);
        let judge = |path: &PathBuf| {
            let turn = if is_shared { Turn::among_others(&machine) } else { Turn::alone() };
            interrupt::check().ok()?;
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
            progress(done.fetch_add(1, Relaxed) + 1);
            Some((path.clone(), result))
        };
        let mut results =
            Vec::from_iter(threads::map(&self.submissions, jobs, judge).into_iter().flatten());
        // Saving comes last, so that the failures are numbered in the order of the table.
        results
            .iter_mut()
            .flat_map(|(_, result)| result)
            .for_each(|report| report.save(tools, plan));
        results
    }
}
