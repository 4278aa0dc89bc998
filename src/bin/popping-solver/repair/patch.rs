//! What comes of `--fix`.

use std::sync::Arc;

use popping_solver::judge::Assessment;

use super::candidate::Kind;
use super::diff::{self, Change};
use super::queue::Obstacle;
use crate::exec::NotBuilt;
use crate::source::Source;

/// What came of `--fix`.
pub enum Fix {
    Found(Box<Patch>),
    NotFound {
        tried: usize,
    },
    /// It is right but slow, which no small edit cures.
    OnlySlow,
    /// It is right but for a deep recursion, which could not be rewritten.
    NoQueue(Obstacle),
    /// No change could be tried.
    NotBuilt(NotBuilt),
}

/// What a patch leaves wrong, from the least grave. The first two leave the answers right.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Remainder {
    DeepRecursion,
    Slowness,
    OtherFault,
}

pub struct Patch {
    /// The user's file.
    pub original: Arc<Source>,
    /// It differs from that.
    pub patched: Source,
    pub proof: Proof,
    /// The kinds of change that made it.
    pub rules: Vec<Kind>,
    /// Another line at which one change would cure the failure.
    pub other_line: Option<usize>,
    /// How the program still failed with a queue in place of its recursion. The lines are the user's.
    pub uncovered: Option<Assessment>,
    /// If it is not complete: what came of the search for the rest.
    pub rest: Option<Fix>,
}

impl Patch {
    pub fn between(original: &Arc<Source>, patched: Source, proof: Proof) -> Self {
        Self {
            original: original.clone(),
            patched,
            proof,
            rules: Vec::new(),
            other_line: None,
            uncovered: None,
            rest: None,
        }
    }

    pub fn is_complete(&self) -> bool {
        self.proof.remainder.is_none()
    }

    pub fn changes(&self) -> Vec<Change> {
        diff::changes(self.original.text(), self.patched.text())
    }

    pub fn diff(&self) -> diff::Unified {
        diff::Unified::of(&self.original.path, &self.original.bytes, &self.patched.bytes)
    }

    /// The line of the bug. A header that the change needs is not it.
    pub fn line(&self) -> Option<usize> {
        let is_import = |line: &str| line.starts_with("#include") || line.contains("import ");
        let is_header = |change: &&Change| {
            change.old.is_empty() && change.new.iter().all(|line| is_import(line))
        };
        self.changes().iter().find(|change| !is_header(change)).map(|change| change.line)
    }
}

/// What the patched program got through.
#[derive(Clone, Copy, Default)]
pub struct Proof {
    pub boards: usize,
    pub side: usize,
    pub remainder: Option<Remainder>,
}

impl Fix {
    pub fn patch(&self) -> Option<&Patch> {
        let Self::Found(patch) = self else { return None };
        Some(patch)
    }
}
