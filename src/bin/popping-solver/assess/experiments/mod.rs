//! Naming the mistake. Each name rests on an experiment that could have come out otherwise, and
//! [`table`] lists them all. `check`, `stress` and a class go through it in the same way:
//!
//! ```text
//! found = nothing
//! for each row of the table, from the top:
//!     skip it unless it applies to this failure
//!     skip it if a name has been found that it does not rule out
//!     make its experiment
//!     if the evidence is there, found = the names that it gives
//! ```
//!
//! So the first name stands, unless it may be the mere effect of a cause further down. To add a
//! mistake, write a function that looks for its evidence, and give it a row.

mod answers;
mod endless;
mod limits;
mod reading;
mod stack;

use std::io;
use std::time::{Duration, Instant};

use popping_solver::judge::{
    Diagnosis, Ending, Evidence, JudgedRun, Mistake, PlacedMistake, Verdict,
};

use crate::assess::tester::{Inspection, Stress, Subject, is_small};

pub(super) type Found = io::Result<Vec<PlacedMistake>>;

struct Experiment<P> {
    applies: fn(&JudgedRun) -> bool,
    /// Whether it means anything only once the failure has been shrunk.
    needs_shrinking: bool,
    /// Looks for the evidence. Its comment says what that is.
    evidence: fn(&mut Stress<P>, &JudgedRun) -> Found,
    names: &'static [Mistake],
    rules_out: &'static [Mistake],
}

/// What a misread row or a missing return can lead to.
const EFFECTS: &[Mistake] = &[
    Mistake::OutOfBounds,
    Mistake::InputMisread,
    Mistake::NeverEnds,
    Mistake::NoOutput,
    Mistake::DeepRecursion,
    Mistake::CaughtException,
    Mistake::KeepsState,
];

#[rustfmt::skip]
fn table<P: Subject>() -> Vec<Experiment<P>> {
    use Mistake::*;
    const SHRUNK: bool = true;
    const ANY: bool = false;
    let row = |applies, needs_shrinking, evidence, names, rules_out| {
        Experiment { applies, needs_shrinking, evidence, names, rules_out }
    };
    vec![
        //  When                      The evidence                  The names that it gives                  Those it rules out
        row(ends,             SHRUNK, Stress::uses_files,           &[ReadsFile, WritesFile, IgnoresInput],  &[]),
        row(crashes,          SHRUNK, Stress::reads_again,          &[InputMisread],                         &[]),
        row(ends,             SHRUNK, Stress::expects_other_layout, &[InputMisread],                         &[]),
        row(ends,             SHRUNK, Stress::has_case_limit,       &[TooSmall],                             &[]),
        row(ends_with_cases,  SHRUNK, Stress::keeps_state,          &[KeepsState],                           &[]),
        row(finishes,         ANY,    Stress::shows_in_answers,     SHOWN_BY_ANSWERS,                        &[]),
        row(crashes,          SHRUNK, Stress::wraps_and_falls_off,  &[WrapsRound],                           &[KeepsState]),
        row(crashes,          SHRUNK, Stress::overflows_stack,      &[DeepRecursion, LargeLocals],           &[KeepsState]),
        row(runs_away,        SHRUNK, Stress::explodes_on_opening,  &[MarkedAtPop],                          &[]),
        row(runs_away,        ANY,    Stress::explodes_on_clicks,   &[TooSlow],                              &[]),
        row(is_cut_short,     ANY,    Stress::never_ends,           &[NeverEnds],                            &[KeepsState]),
        row(ends,             SHRUNK, Stress::is_too_small,         &[TooSmall],                             &[KeepsState]),
        row(ends,             SHRUNK, Stress::leaves_array,         &[OutOfBounds],                          &[CaughtException]),
        row(always,           ANY,    Stress::lacks_return,         &[MissingReturn],                        EFFECTS),
        row(always,           ANY,    Stress::misreads,             &[InputMisread],                         EFFECTS),
        row(times_out,        ANY,    Stress::is_far_too_slow,      &[TooSlow],                              &[]),
    ]
}

fn always(_: &JudgedRun) -> bool {
    true
}

fn finishes(failure: &JudgedRun) -> bool {
    failure.run.ending == Ending::Finished
}

fn is_cut_short(failure: &JudgedRun) -> bool {
    !finishes(failure)
}

fn runs_away(failure: &JudgedRun) -> bool {
    failure.is_runaway()
}

fn times_out(failure: &JudgedRun) -> bool {
    failure.verdict == Verdict::TimedOut
}

fn ends(failure: &JudgedRun) -> bool {
    !failure.is_runaway()
}

fn crashes(failure: &JudgedRun) -> bool {
    matches!(failure.verdict, Verdict::Crashed { .. }) && ends(failure)
}

/// Time and memory add up over large cases without any mistake.
fn ends_with_cases(failure: &JudgedRun) -> bool {
    let is_telling = failure.verdict.answers_every_case() || is_small(&failure.boards);
    failure.boards.len() > 1 && is_telling && ends(failure)
}

pub(super) fn named(mistake: Mistake, evidence: Option<Evidence>) -> Found {
    Ok(Vec::from_iter(evidence.map(|evidence| Diagnosis::new(mistake, evidence).into())))
}

pub(super) fn nothing() -> Found {
    Ok(Vec::new())
}

impl<P: Subject> Stress<P> {
    /// The mistakes that explain a steady failure, as far as there is evidence.
    pub fn investigate(&mut self, failure: &JudgedRun) -> io::Result<Vec<Diagnosis>> {
        Ok(self.name_shrunk(failure)?.into_iter().map(|placed| placed.diagnosis).collect())
    }

    /// Like [`Self::investigate`], with the lines that the experiments found.
    pub fn name_shrunk(&mut self, failure: &JudgedRun) -> Found {
        self.go_through_table(failure, true)
    }

    /// The mistakes behind a failure as it came.
    ///
    /// A full list of answers speaks for itself, and for a runaway there is no time to shrink it. What
    /// a crash reports is often only an effect, so that is shrunk and named within `budget`.
    pub fn name_unshrunk(&mut self, failure: &JudgedRun, budget: Duration) -> Found {
        self.set_deadline(Instant::now() + budget);
        if failure.verdict.answers_every_case() || failure.is_runaway() {
            return self.go_through_table(failure, false);
        }
        let smallest = self.shrink(failure.clone(), budget / 2, |_| {})?;
        self.name_shrunk(&smallest)
    }

    fn go_through_table(&mut self, failure: &JudgedRun, is_shrunk: bool) -> Found {
        self.is_shrunk = is_shrunk;
        let mut found: Vec<PlacedMistake> = Vec::new();
        for row in table() {
            let is_open = found.iter().all(|old| row.rules_out.contains(&old.diagnosis.mistake));
            if is_open && (row.applies)(failure) && (is_shrunk || !row.needs_shrinking) {
                let new = (row.evidence)(self, failure)?;
                debug_assert!(new.iter().all(|new| row.names.contains(&new.diagnosis.mistake)));
                found = if new.is_empty() { found } else { new };
            }
        }
        Ok(found)
    }

    /// It behaves otherwise with a `return` at the end of a function that the compiler warned of.
    fn lacks_return(&mut self, failure: &JudgedRun) -> Found {
        self.inspect(Inspection::MissingReturn, failure)
    }

    /// It passes once a call that reads is exchanged for another.
    fn misreads(&mut self, failure: &JudgedRun) -> Found {
        self.inspect(Inspection::Misreading, failure)
    }

    /// It is right on smaller boards, and takes many times as long as a plain BFS.
    fn is_far_too_slow(&mut self, failure: &JudgedRun) -> Found {
        self.inspect(Inspection::Slowness, failure)
    }

    pub(super) fn inspect(&mut self, inspection: Inspection, failure: &JudgedRun) -> Found {
        Ok(Vec::from_iter(self.program.inspect(inspection, failure)?))
    }
}

/// Those that a program's output can show by itself.
const SHOWN_BY_ANSWERS: &[Mistake] = &[
    Mistake::OutputFormat,
    Mistake::NoOutput,
    Mistake::CaughtException,
    Mistake::FourNeighbours,
    Mistake::MissingDirection,
    Mistake::EdgeSkipped,
    Mistake::AxesSwapped,
    Mistake::WrapsRound,
    Mistake::ScanOrder,
    Mistake::NumbersSpread,
    Mistake::RimLeftClosed,
    Mistake::NoZeroFound,
    Mistake::IsolatedNotAdded,
    Mistake::MinesCounted,
    Mistake::KeepsState,
    Mistake::OutOfBounds,
];
