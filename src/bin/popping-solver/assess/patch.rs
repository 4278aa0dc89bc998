//! What comes of `--fix`.

use std::time::Duration;

use crate::exec::NotBuilt;
use crate::repair::Kind;
use crate::repair::diff::{self, Change};
use crate::source::Source;

/// What came of `--fix`.
pub enum Fix {
    Found(Box<Patch>),
    NotFound {
        tried: usize,
        time: Duration,
    },
    /// It is right but for this, which no small edit cures.
    Hopeless(Remainder),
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
    /// The user's file, as harmless text.
    pub file: String,
    /// Never empty.
    pub changes: Vec<Change>,
    pub diff: diff::Unified,
    pub proof: Proof,
    /// The edit rules that made it.
    pub rules: Vec<Kind>,
    /// Another line at which one change would cure the failure.
    pub other_line: Option<usize>,
    /// If it only takes layers off: what came of the search for the rest.
    pub rest: Option<Fix>,
}

impl Patch {
    pub(super) fn between(original: &Source, patched: &Source, proof: Proof) -> Self {
        Self {
            file: original.name.clone(),
            changes: diff::changes(original.text(), patched.text()),
            diff: diff::Unified::of(&original.path, &original.bytes, &patched.bytes),
            proof,
            rules: Vec::new(),
            other_line: None,
            rest: None,
        }
    }

    /// The line of the bug. A header that the change needs is not it.
    pub fn line(&self) -> Option<usize> {
        let is_import = |line: &str| line.starts_with("#include") || line.contains("import ");
        let is_header = |change: &&Change| {
            change.old.is_empty() && change.new.iter().all(|line| is_import(line))
        };
        self.changes.iter().find(|change| !is_header(change)).map(|change| change.line)
    }
}

/// What the patched program got through.
#[derive(Clone, Copy, Default)]
pub struct Proof {
    pub boards: usize,
    pub side: usize,
    pub remainder: Option<Remainder>,
}
