//! What the experiments share that change a suspect's code in a copy of the source.

use std::io;

use popping_solver::judge::{
    Diagnosis, Ending, Evidence, JudgedRun, Mistake, PlacedMistake, Verdict,
};

use crate::assess::solution::Solution;
use crate::source::edit::Edit;

/// Each takes a build.
pub(super) const MOST_SUSPECTS: usize = 4;

/// Code that may hold a mistake, and the change that would show it.
#[derive(Clone)]
pub(super) struct Suspect {
    pub line: usize,
    pub edits: Vec<Edit>,
}

impl Suspect {
    /// The first few by themselves, and then all as one.
    pub fn alone_and_together(all: &[Self]) -> Vec<Self> {
        let mut groups = Vec::from_iter(all.iter().take(MOST_SUSPECTS).cloned());
        if let [first, _, ..] = all {
            let edits = all.iter().flat_map(|suspect| suspect.edits.clone()).collect();
            groups.push(Self { line: first.line, edits });
        }
        groups
    }

    /// The changed copy, if it builds.
    pub fn copy<'a>(&self, solution: &Solution<'a>) -> io::Result<Option<Solution<'a>>> {
        let Some(program) = solution.source() else { return Ok(None) };
        solution.variant(program.source.variant(&self.edits))
    }

    /// The run of that copy on the failure's boards.
    pub fn run(&self, solution: &Solution, failure: &JudgedRun) -> io::Result<Option<JudgedRun>> {
        let copy = self.copy(solution)?;
        copy.map(|copy| copy.judge(&failure.boards, copy.times().edited_run)).transpose()
    }

    /// The mistake at this line, for a change that only shows it.
    pub fn blamed(
        &self,
        solution: &Solution,
        mistake: Mistake,
        evidence: Evidence,
    ) -> PlacedMistake {
        let place = solution.source().and_then(|program| program.source.place(self.line));
        PlacedMistake::at(place, Diagnosis::new(mistake, evidence))
    }

    /// The same, for a change that takes the mistake off, and so may go into a patch.
    pub fn cured(self, solution: &Solution, mistake: Mistake, evidence: Evidence) -> PlacedMistake {
        let placed = self.blamed(solution, mistake, evidence);
        let cure = self.edits.into_iter().map(|Edit { bytes, text }| (bytes, text)).collect();
        PlacedMistake { cure, ..placed }
    }
}

/// A program that gets through its input for the first time may well have another bug.
pub(super) fn is_cured(run: &JudgedRun, failure: &JudgedRun) -> bool {
    run.verdict == Verdict::Accepted
        || run.run.ending == Ending::Finished
            && run.verdict.answers_every_case()
            && !failure.verdict.answers_every_case()
            && failure.run.ending != Ending::Finished
}
