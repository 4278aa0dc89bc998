//! Naming mistakes. Those in the algorithm are found from answers alone:
//!
//! ```text
//! flaw.rs    the switches: each is one thing that people get wrong
//! style.rs   ways to lay a solution out, which change nothing until there is a flaw
//! reach.rs   which cells a step takes for neighbours
//! model.rs   one solver that has all those switches
//! search.rs  looking for the fewest that give exactly a program's answers
//! ```

mod carried;
pub(crate) mod flaw;
mod model;
mod playthrough;
pub(crate) mod reach;
mod search;
mod style;
#[cfg(test)]
pub(super) mod tests;
mod unadded;

use super::FormatFault;
use crate::Board;
use crate::words::Lang;
use flaw::Gist;
use model::Model;
pub use playthrough::{Playthrough, Touch};
pub use search::fit;

/// Fewer wrong answers than this could agree with a pattern by chance.
const LEAST_WRONG: usize = 8;

/// A fixed input that tells apart all the mistakes that answers can tell apart. It is under
/// 10 KB, so that it can be pasted into a console, and its smallest boards come first.
pub const PROBE: &str = include_str!("probe.txt");

/// A mistake that can be recognised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// Only the 4 sides count as neighbours.
    FourNeighbours,
    /// Cells are clicked in scan order instead of zeros first.
    ScanOrder,
    /// Numbered cells spread too.
    NumbersSpread,
    /// The rim of an opening is left closed.
    RimLeftClosed,
    /// Neighbours wrap round the edge.
    WrapsRound,
    /// State is kept between cases.
    KeepsState,
    /// Recursion goes too deep.
    DeepRecursion,
    /// The program reads a file instead of standard input.
    ReadsFile,
    /// Some of the 8 directions are lost.
    MissingDirection,
    /// A first or last row or column is left out.
    EdgeSkipped,
    /// A row stands for a column in one of the steps.
    AxesSwapped,
    /// No cell is taken for a zero.
    NoZeroFound,
    /// The isolated cells are not added.
    IsolatedNotAdded,
    /// Mines are clicked or counted.
    MinesCounted,
    /// The program writes a file instead of standard output.
    WritesFile,
    /// An array or a queue is too small.
    TooSmall,
    /// Cells are marked when they leave the queue, so they enter it many times.
    MarkedAtPop,
    /// An index leaves its array.
    OutOfBounds,
    /// The numbers are right, but not the way they are written.
    OutputFormat,
    /// Nothing is printed.
    NoOutput,
}

impl Mistake {
    /// Its name for programs, the same in every language and release.
    pub fn id(self) -> &'static str {
        match self {
            Self::FourNeighbours => "four-neighbours",
            Self::ScanOrder => "scan-order",
            Self::NumbersSpread => "numbers-spread",
            Self::RimLeftClosed => "rim-left-closed",
            Self::WrapsRound => "wraps-round",
            Self::KeepsState => "state-kept",
            Self::DeepRecursion => "deep-recursion",
            Self::ReadsFile => "reads-file",
            Self::MissingDirection => "missing-direction",
            Self::EdgeSkipped => "edge-skipped",
            Self::AxesSwapped => "axes-swapped",
            Self::NoZeroFound => "no-zero-found",
            Self::IsolatedNotAdded => "isolated-not-added",
            Self::MinesCounted => "mines-counted",
            Self::WritesFile => "writes-file",
            Self::TooSmall => "too-small",
            Self::MarkedAtPop => "marked-at-pop",
            Self::OutOfBounds => "out-of-bounds",
            Self::OutputFormat => "output-format",
            Self::NoOutput => "no-output",
        }
    }

    /// The mistake in a few words, then the kind of evidence, and then what to do about it.
    /// A [`Diagnosis`] says more, and in either language.
    pub fn explanation(self) -> [&'static str; 3] {
        [self.name(Lang::En), self.usual_evidence(), self.advice(Lang::En)]
    }
}

/// A mistake, and why it is believed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// What is wrong.
    pub mistake: Mistake,
    /// What shows it.
    pub evidence: Evidence,
}

/// An observation that could have come out otherwise.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Evidence {
    /// A solution with the mistake gives the same answers.
    SameAnswers(Fit),
    /// Cases that fail together pass alone.
    PassesAlone,
    /// Each of this many answers is the right one plus the answer before.
    RunningTotal(usize),
    /// This many answers are those of a solution that never clears its marks.
    MarksKept(usize),
    /// The stack runs out, but not on a board without an opening.
    StackRunsOut,
    /// The program's own report of a crash: this line, escaped and clipped.
    Report(String),
    /// It answers a file that is put beside it, and not standard input.
    AnswersFile,
    /// It prints answers without having read standard input.
    IgnoresInput,
    /// Its answers are in the file of this name.
    AnswersInFile(String),
    /// It is right on boards of this side, and wrong on those of the next.
    SideLimit(usize),
    /// It is right on an empty board of this side and on large boards with small openings, and
    /// wrong on the next empty board.
    OpeningLimit(usize),
    /// It runs out of time or memory on an empty board of this side, but not on a tiny one, nor on
    /// a larger board with small openings.
    Explodes(usize),
    /// The first line that is written wrongly.
    Format(FormatFault),
    /// Each of this many answers is the openings and the isolated cells, joined as text.
    NotAdded(usize),
    /// Cases are answered more than once.
    RepeatedLines,
    /// It ended normally without printing.
    Silence,
}

/// A solution that gives a program's answers.
#[derive(Clone, Debug, PartialEq)]
pub struct Fit {
    pub(crate) boards: usize,
    /// What exactly is wrong, if every solution that fits agrees on it.
    pub(crate) gist: Option<Gist>,
    /// Whether it has a second mistake too.
    pub(crate) is_one_of_two: bool,
    model: Model,
}

impl Diagnosis {
    pub(super) fn new(mistake: Mistake, evidence: Evidence) -> Self {
        Self { mistake, evidence }
    }

    /// What the program does on a square board, if the evidence says.
    pub fn playthrough(&self, board: &Board) -> Option<Playthrough> {
        let Evidence::SameAnswers(Fit { model, .. }) = &self.evidence else { return None };
        model.playthrough(board)
    }
}
