//! Taking a program's faults off one by one.
//!
//! ```text
//! while the working copy fails, and its outermost fault is a layer:     layers.rs
//!     take that off
//!     assess the copy again: search, shrink, and name the mistake       proof.rs
//! ```

use std::io;

use popping_solver::judge::{Assessment, Mistake, Note};

use super::layers;
use super::plan::{Observer, Plan};
use super::proof::{self, Tested};
use super::solution::Solution;
use crate::repair::{Kind, Proof};

/// A built-in sample, a misread row, debug output on small and on large boards, and the format.
const MOST_LAYERS: usize = 5;

/// What is left of a program without its layers.
pub(super) struct Core<'a> {
    /// The program itself, if it has no layer.
    pub solution: Solution<'a>,
    /// What the copy failed on after each layer, if it did. The lines are the user's.
    pub inner: Vec<Assessment>,
    /// How it still fails, in its own lines. `None` if it does not.
    pub failing: Option<Assessment>,
    /// What it passed, if a layer was taken off.
    pub proof: Option<Proof>,
    /// The edit rules that took layers off.
    pub rules: Vec<Kind>,
}

impl<'a> Core<'a> {
    pub fn of(solution: Solution<'a>, outer: &Assessment) -> Self {
        Self {
            solution,
            inner: Vec::new(),
            failing: Some(outer.clone()),
            proof: None,
            rules: Vec::new(),
        }
    }

    /// `outer` is the assessment of the program itself. It gets the name and the line of its layer.
    /// What is known stays if an error ends this.
    pub fn peel(
        &mut self,
        outer: &mut Assessment,
        plan: &Plan,
        observer: Observer,
    ) -> io::Result<()> {
        let Some(original) = self.solution.source().cloned() else { return Ok(()) };
        for _ in 0..MOST_LAYERS {
            let Some((program, failing)) = self.solution.source().zip(self.failing.as_ref()) else {
                break;
            };
            let Some((layer, showing)) = layers::outermost(&self.solution, failing)? else { break };
            let Some(copy) = self.solution.variant(program.source.edited(&layer.edits))? else {
                break;
            };

            let gave_no_answer = failing.names(Mistake::NoOutput);
            let mut named = Assessment { mistakes: vec![layer.mistake], ..showing };
            named.notes.retain(|note| *note != Note::Unexplained);
            layers::renumber(&mut named, &program.source, &original.source);
            // What its numbers show belongs to the copy's assessment.
            named.telling_case = None;
            let Tested { proof, failure } = proof::test(&copy, plan, &[])?;
            let failing =
                failure.map(|failure| proof::study(&copy, failure, plan, observer)).transpose()?;

            // If it gives no answer with or without this layer, the report keeps to that one fault. A
            // patch still starts from the copy.
            let is_silent = failing.as_ref().is_some_and(|inner| inner.names(Mistake::NoOutput));
            if !(gave_no_answer && is_silent) {
                *self.inner.last_mut().unwrap_or(outer) = named;
                if let Some((program, mut inner)) = copy.source().zip(failing.clone()) {
                    layers::renumber(&mut inner, &program.source, &original.source);
                    self.inner.push(inner);
                }
            }
            self.solution = copy;
            self.failing = failing;
            self.proof = Some(proof);
            self.rules.extend(layer.rule);
        }
        Ok(())
    }
}
