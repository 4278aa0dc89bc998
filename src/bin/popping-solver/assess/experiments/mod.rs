//! Naming the mistake. Each name rests on an experiment that could have come out otherwise, and
//! [`TABLE`] lists them all. `check`, `stress` and `--fix` go through it in the same way:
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
pub(super) mod edited;
mod endless;
mod limits;
mod profile;
mod reading;
mod speed;
mod stack;
mod state;

use std::io;

use popping_solver::judge::{
    Diagnosis, Ending, Evidence, JudgedRun, Mistake, PlacedMistake, Verdict,
};

pub(super) use self::profile::slower_than_plain_bfs;
pub(super) use self::speed::exploding_opening;
use super::tester::Tester;

pub(super) type Found = io::Result<Vec<PlacedMistake>>;

/// Some experiments mean something only once a failure has been shrunk.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Size {
    Shrunk,
    AsItCame,
}

struct Row {
    applies: fn(&JudgedRun, Size) -> bool,
    /// Looks for the evidence. Its comment says what that is.
    evidence: fn(&mut Tester, &JudgedRun, Size) -> Found,
    names: &'static [Mistake],
    rules_out: &'static [Mistake],
}

/// What a missing return can lead to.
const EFFECTS: &[Mistake] = &[
    Mistake::OutOfBounds,
    Mistake::InputMisread,
    Mistake::NeverEnds,
    Mistake::NoOutput,
    Mistake::DeepRecursion,
    Mistake::CaughtException,
    Mistake::KeepsState,
];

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
    Mistake::FirstCellUnmarked,
    Mistake::NoZeroFound,
    Mistake::IsolatedNotAdded,
    Mistake::MinesCounted,
    Mistake::KeepsState,
    Mistake::OutOfBounds,
];

#[rustfmt::skip]
const TABLE: [Row; 12] = {
    use Mistake::*;
    [
        //  When                 The evidence                 The names that it gives                 Those that it rules out
        row(shrunk_and_ends,     reading::uses_files,         &[ReadsFile, WritesFile, IgnoresInput], &[]),
        row(always,              reading::misreads,           &[InputMisread],                        &[]),
        row(ends,                state::keeps_state,          SHOWN_BY_ANSWERS,                       &[]),
        row(finishes,            answers::shows_in_answers,   SHOWN_BY_ANSWERS,                       &[]),
        row(shrunk_and_crashes,  answers::wraps_round,        &[WrapsRound],                          &[KeepsState]),
        row(crashes,             stack::overflows_stack,      &[DeepRecursion, LargeLocals],          &[KeepsState]),
        row(runs_away,           speed::explodes_on_opening,  &[MarkedAtPop],                         &[]),
        row(is_cut_short,        speed::is_too_slow,          &[TooSlow],                             &[DeepRecursion]),
        row(is_cut_short,        endless::never_ends,         &[NeverEnds],                           &[KeepsState]),
        row(shrunk_and_ends,     limits::is_too_small,        &[TooSmall],                            &[KeepsState, CaughtException]),
        row(shrunk_and_ends,     answers::leaves_array,       &[OutOfBounds],                         &[CaughtException]),
        row(always,              edited::lacks_return,        &[MissingReturn],                       EFFECTS),
    ]
};

const fn row(
    applies: fn(&JudgedRun, Size) -> bool,
    evidence: fn(&mut Tester, &JudgedRun, Size) -> Found,
    names: &'static [Mistake],
    rules_out: &'static [Mistake],
) -> Row {
    Row { applies, evidence, names, rules_out }
}

/// The mistakes that explain a steady failure, as far as there is evidence.
pub(super) fn name_mistakes(tester: &mut Tester, failure: &JudgedRun, size: Size) -> Found {
    let mut found: Vec<PlacedMistake> = Vec::new();
    for row in TABLE {
        let is_open = found.iter().all(|old| row.rules_out.contains(&old.diagnosis.mistake));
        if is_open && (row.applies)(failure, size) {
            let new = (row.evidence)(tester, failure, size)?;
            debug_assert!(new.iter().all(|new| row.names.contains(&new.diagnosis.mistake)));
            if !new.is_empty() {
                found = new;
            }
        }
    }
    Ok(found)
}

fn always(_: &JudgedRun, _: Size) -> bool {
    true
}

fn finishes(failure: &JudgedRun, _: Size) -> bool {
    failure.run.ending == Ending::Finished
}

fn is_cut_short(failure: &JudgedRun, _: Size) -> bool {
    failure.run.ending != Ending::Finished
}

fn runs_away(failure: &JudgedRun, _: Size) -> bool {
    failure.is_runaway()
}

fn ends(failure: &JudgedRun, _: Size) -> bool {
    !failure.is_runaway()
}

fn crashes(failure: &JudgedRun, _: Size) -> bool {
    matches!(failure.verdict, Verdict::Crashed { .. })
}

fn shrunk_and_ends(failure: &JudgedRun, size: Size) -> bool {
    size == Size::Shrunk && ends(failure, size)
}

fn shrunk_and_crashes(failure: &JudgedRun, size: Size) -> bool {
    size == Size::Shrunk && crashes(failure, size)
}

fn named(mistake: Mistake, evidence: Option<Evidence>) -> Found {
    Ok(Vec::from_iter(evidence.map(|evidence| Diagnosis::new(mistake, evidence).into())))
}

fn nothing() -> Found {
    Ok(Vec::new())
}
