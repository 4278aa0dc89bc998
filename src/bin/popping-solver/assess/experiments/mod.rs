//! Naming the mistake. Each name rests on an experiment that could have come out otherwise, and
//! [`TABLE`] lists them all. `check`, `stress` and `--fix` go through it in the same way:
//!
//! ```text
//! found = nothing
//! for each row of the table, from the top:
//!     skip it unless it applies to this failure
//!     skip it if a name has been found that its mistake does not rule out
//!     make its experiment
//!     if the evidence is there, found = the names that it gives
//! ```
//!
//! So the first name stands, unless it may be the mere effect of a cause further down. A mistake's
//! definition says which names it rules out.

mod answers;
mod edited;
mod endless;
mod limits;
mod misreading;
mod profile;
mod reading;
mod slips;
mod speed;
mod stack;
mod state;

use std::io;

use popping_solver::judge::{
    Diagnosis, Ending, Evidence, JudgedRun, Mistake, PlacedMistake, Verdict,
};

pub(super) use self::limits::lacks_room_for_zero;
pub(super) use self::misreading::misreading;
pub(super) use self::profile::slower_than_plain_bfs;
pub(super) use self::reading::reads_elsewhere;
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
    /// The mistake that it looks for even if a name has been found, should that be one which this
    /// mistake rules out. `None` for a row that gives way to any name.
    seeks: Option<Mistake>,
}

#[rustfmt::skip]
const TABLE: &[Row] = {
    use Mistake::*;
    &[
        //  When                 The evidence                 What it seeks behind another name
        row(crashes,             slips::ends_with_status,     None),
        row(always,              slips::mixes_streams,        None),
        row(always,              slips::shares_rows,          None),
        row(shrunk_and_ends,     reading::uses_files,         None),
        row(always,              reading::misreads,           None),
        row(ends,                state::keeps_state,          None),
        row(finishes,            answers::shows_in_answers,   None),
        row(shrunk_and_crashes,  answers::wraps_round,        Some(WrapsRound)),
        row(crashes,             stack::overflows_stack,      Some(DeepRecursion)),
        row(runs_away,           speed::explodes_on_opening,  None),
        row(is_cut_short,        speed::is_too_slow,          Some(TooSlow)),
        row(is_cut_short,        endless::never_ends,         Some(NeverEnds)),
        row(shrunk_and_ends,     limits::is_too_small,        Some(TooSmall)),
        row(shrunk_and_ends,     answers::leaves_array,       Some(OutOfBounds)),
        row(always,              slips::lacks_return,         Some(MissingReturn)),
    ]
};

const fn row(
    applies: fn(&JudgedRun, Size) -> bool,
    evidence: fn(&mut Tester, &JudgedRun, Size) -> Found,
    seeks: Option<Mistake>,
) -> Row {
    Row { applies, evidence, seeks }
}

/// The mistakes that explain a steady failure, as far as there is evidence.
pub(super) fn name_mistakes(tester: &mut Tester, failure: &JudgedRun, size: Size) -> Found {
    let mut found: Vec<PlacedMistake> = Vec::new();
    for row in TABLE {
        let gives_way = |old: &PlacedMistake| {
            row.seeks.is_some_and(|sought| sought.definition().overrules(old.diagnosis.mistake))
        };
        if found.iter().all(gives_way) && (row.applies)(failure, size) {
            let new = (row.evidence)(tester, failure, size)?;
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
