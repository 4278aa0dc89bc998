//! The last word on a patch that the search has found.

use std::io;
use std::sync::Mutex;

use popping_solver::Board;
use popping_solver::judge::{Assessment, Mistake, Verdict};

use super::plan::{Observer, Plan, Progress};
use super::proof::{self, Tested};
use super::quick_test::passes_quickly;
use super::solution::Solution;
use crate::repair::{Clues, Confirmation, Confirmer, Remainder};
use crate::source::Source;

pub(super) struct StressConfirmer<'a> {
    pub solution: &'a Solution<'a>,
    pub plan: &'a Plan,
    /// All that are known so far. The first is the one that was reported.
    pub failures: Mutex<Vec<Vec<Board>>>,
    /// How much of its time the search has used, from 0 to 1.
    pub share_used: &'a (dyn Fn() -> f64 + Sync),
    pub observer: Observer<'a>,
}

impl StressConfirmer<'_> {
    fn known_failures(&self) -> Vec<Vec<Board>> {
        self.failures.lock().map(|failures| failures.clone()).unwrap_or_default()
    }
}

impl Confirmer for StressConfirmer<'_> {
    fn confirm(&self, patched: &Source) -> io::Result<Confirmation> {
        (self.observer)(Progress::Confirming);
        let Some(copy) = self.solution.variant(patched.clone())? else {
            return Ok(Confirmation::Refused);
        };
        if copy.may_recurse() && !self.solution.may_recurse() {
            return Ok(Confirmation::Refused);
        }
        let known = self.known_failures();
        let Tested { proof, failure } = proof::test(&copy, self.plan, &known)?;
        let Some((remainder, failure)) = proof.remainder.zip(failure) else {
            return Ok(Confirmation::Offer(proof));
        };
        if remainder != Remainder::OtherFault && known.first() == Some(&failure.boards) {
            // It has to cure what was reported.
            return Ok(Confirmation::Refused);
        }
        if remainder == Remainder::DeepRecursion {
            return Ok(Confirmation::Offer(proof));
        }

        let found = proof::study(&copy, failure.clone(), self.plan, &|_| {})?;
        if remainder == Remainder::Slowness && !found.names(Mistake::MarkedAtPop) {
            // A timeout alone does not tell a slow program from one that hangs.
            let with_more_time = || copy.judge(&failure.boards, 3 * failure.timeout);
            if found.names(Mistake::TooSlow) || with_more_time()?.verdict == Verdict::Accepted {
                return Ok(Confirmation::Offer(proof));
            }
        }
        // One more edit may cure a queue that explodes. If none does, the answers are still right.
        let is_right = remainder == Remainder::Slowness && found.names(Mistake::MarkedAtPop);
        let mut clues = Clues { lines: Vec::new(), ..clues(&found) };
        let smallest = found.failure.unwrap_or(failure);
        if smallest.is_runaway() {
            clues.mistakes.push(Mistake::MarkedAtPop);
        }
        if let Ok(mut failures) = self.failures.lock() {
            failures.push(smallest.boards.clone());
        }
        Ok(Confirmation::Failed(smallest.boards, clues, is_right.then_some(proof)))
    }

    fn cures(&self, patched: &Source) -> io::Result<bool> {
        let Some(copy) = self.solution.variant(patched.clone())? else { return Ok(false) };
        passes_quickly(&copy, &self.known_failures())
    }

    fn hear_progress(&self, tried: usize) {
        (self.observer)(Progress::Mending { share: (self.share_used)(), tried });
    }
}

/// What an assessment tells the search.
pub(super) fn clues(assessment: &Assessment) -> Clues {
    let places =
        assessment.mistakes.iter().map(|placed| &placed.place).chain([&assessment.stopped_at]);
    Clues {
        mistakes: assessment.mistakes.iter().map(|placed| placed.diagnosis.mistake).collect(),
        lines: places.flatten().map(|place| place.line).collect(),
    }
}
