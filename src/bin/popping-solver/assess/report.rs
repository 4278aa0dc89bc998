//! What a stress test returns.

use std::path::PathBuf;

use popping_solver::Board;
use popping_solver::judge::{Assessment, PlacedMistake, Verdict};

use super::score::Score;
use super::search::Passed;
use crate::repair::Fix;

/// All that a stress test found.
pub struct StressReport {
    pub toolchain: Option<String>,
    pub assessment: Assessment,
    /// The verdict on boards like the judge's sample, unless they could not be run.
    pub judge_like: Option<Verdict>,
    /// On those boards, or on the teacher's own inputs.
    pub score: Option<Score>,
    /// Whether `--fix` has any means against its recursion, if that goes too deep.
    pub has_queue_shape: bool,
    /// Whether CPython stood in for the judge's faster PyPy.
    pub is_cpython: bool,
    /// If no failure was found.
    pub passed: Option<Passed>,
    /// The boards on which the failure was first seen.
    pub found_in: Vec<Board>,
    /// A second failure, of another kind than the one on the sample.
    pub also: Option<Assessment>,
    /// How a working copy still failed, after each fault that was taken off it.
    pub inner: Vec<Assessment>,
    /// Whether the copy passed in the end.
    pub passes_without_layers: bool,
    /// If a patch was asked for, and there was a failure to cure.
    pub fix: Option<Fix>,
    /// The input that was saved. A patch lies beside it.
    pub saved: Option<PathBuf>,
    /// What cut the work short after a failure had been found.
    pub error: Option<anyhow::Error>,
}

impl StressReport {
    pub(super) fn new(assessment: Assessment) -> Self {
        Self {
            toolchain: None,
            assessment,
            judge_like: None,
            score: None,
            has_queue_shape: false,
            is_cpython: false,
            passed: None,
            found_in: Vec::new(),
            also: None,
            inner: Vec::new(),
            passes_without_layers: false,
            fix: None,
            saved: None,
            error: None,
        }
    }

    /// Of all the layers, from the outermost.
    pub fn mistakes(&self) -> impl Iterator<Item = &PlacedMistake> {
        [&self.assessment].into_iter().chain(&self.inner).flat_map(|layer| &layer.mistakes)
    }
}
