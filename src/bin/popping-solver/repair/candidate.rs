//! A candidate is a few edits, and how unlikely a person is to need them.

use std::panic::Location;

use popping_solver::judge::Mistake::{self, *};

use crate::source::edit::Edit;

/// A kind of change, the same in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Operator,
    Literal,
    Size,
    Jump,
    OffByOne,
    Swap,
    Method,
    Name,
    Coordinates,
    DropPart,
    DropStatement,
    Move,
    AddClause,
    AddBounds,
    Guard,
    AddStatement,
    Reset,
    Directions,
    Reading,
    Printing,
    /// A slip that a language invites, with its one cure.
    Idiom,
    AddFirstPass,
    AddLastPass,
    AddTerm,
}

impl Kind {
    /// What the plainest change of this kind costs, and the mistakes that such a change often cures.
    pub fn prior(self) -> (u32, &'static [Mistake]) {
        match self {
            Self::Operator => (10, &[EdgeSkipped, OutOfBounds, MinesCounted, NumbersSpread]),
            Self::Idiom => (10, &[MissingReturn, LargeLocals, TooSmall, KeepsState]),
            Self::Reading => (10, &[InputMisread]),
            Self::Jump => (10, &[MissingDirection]),
            Self::Literal => (15, &[MissingDirection, FourNeighbours, EdgeSkipped, NoZeroFound]),
            Self::Directions => (25, &[MissingDirection, FourNeighbours]),
            Self::Swap => (20, &[AxesSwapped]),
            Self::Method => (20, &[NeverEnds, InputMisread]),
            Self::Size => (25, &[TooSmall, OutOfBounds]),
            Self::Reset => (25, &[KeepsState, TooSmall]),
            Self::Name => (25, &[AxesSwapped, MissingDirection]),
            Self::Coordinates => (25, &[AxesSwapped, NoZeroFound]),
            Self::DropPart => (25, &[EdgeSkipped, RimLeftClosed]),
            Self::OffByOne => (30, &[EdgeSkipped, OutOfBounds, OutputFormat]),
            Self::Printing => (35, &[OutputFormat, NoOutput]),
            Self::DropStatement => (30, &[OutputFormat, IgnoresInput, RimLeftClosed]),
            Self::Move => (30, &[MarkedAtPop, RimLeftClosed, OutputFormat, KeepsState]),
            Self::AddClause => (40, &[MinesCounted, ScanOrder, NumbersSpread, NeverEnds]),
            Self::AddBounds => (40, &[WrapsRound, OutOfBounds]),
            Self::AddStatement => (
                45,
                &[MarkedAtPop, FirstCellUnmarked, RimLeftClosed, NeverEnds, NoZeroFound, NoOutput],
            ),
            Self::Guard => (55, &[NumbersSpread, MinesCounted, MarkedAtPop]),
            Self::AddTerm => (35, &[IsolatedNotAdded, MinesCounted]),
            Self::AddFirstPass => (50, &[ScanOrder]),
            Self::AddLastPass => (70, &[IsolatedNotAdded]),
        }
    }

    /// Whether such a change could make the program pass, and leave the mistake in it. Another order
    /// of the queue is quick enough, although cells still enter it many times.
    pub fn only_hides(self, mistake: Mistake) -> bool {
        mistake == MarkedAtPop
            && matches!(self, Self::Literal | Self::Method | Self::Name | Self::OffByOne)
    }
}

/// The place in our own source that made a candidate. The benchmark counts which of them win.
pub type Rule = &'static Location<'static>;

#[derive(Clone, Debug)]
pub struct Candidate {
    pub kind: Kind,
    pub rule: Rule,
    /// The lower, the sooner it is tried, and the more it is preferred.
    pub cost: u32,
    /// Never empty.
    pub edits: Vec<Edit>,
}

impl Candidate {
    /// The lines that it writes beyond the first two.
    pub fn further_lines(&self) -> u32 {
        let line_ends: usize = self.edits.iter().map(|edit| edit.text.matches('\n').count()).sum();
        line_ends.saturating_sub(2) as u32
    }
}

/// An edit of more bytes is no small change.
const LONGEST_EDIT: usize = 2000;
/// Ten times what a usual solution has, and more than a minute is enough to try.
const MOST_CANDIDATES: usize = 50_000;

/// The candidates so far.
#[derive(Default)]
pub struct Candidates(pub Vec<Candidate>);

impl Candidates {
    /// `extra` is what it costs beyond the plainest of its kind.
    #[track_caller]
    pub fn add(&mut self, kind: Kind, extra: u32, edits: impl IntoIterator<Item = Edit>) {
        let edits = Vec::from_iter(edits);
        // Of two that are otherwise alike, the shorter is the more natural.
        let length: usize = edits.iter().map(|edit| edit.text.trim().len()).sum();
        // Nobody empties a block and leaves it standing.
        let extra = extra + if edits.iter().any(|edit| edit.text == "pass") { 20 } else { 0 };
        if self.0.len() >= 2 * MOST_CANDIDATES {
            self.0.sort_by_key(|candidate| candidate.cost);
            self.0.truncate(MOST_CANDIDATES);
        }
        if !edits.is_empty() && length <= LONGEST_EDIT {
            self.0.push(Candidate {
                kind,
                rule: Location::caller(),
                cost: kind.prior().0 + extra + (length / 12).min(4) as u32,
                edits,
            });
        }
    }
}
