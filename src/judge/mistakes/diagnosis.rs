//! A mistake with its evidence.

use super::flaw::Effect;
use super::mistake::Mistake;
use super::model::Model;
use super::playthrough::Playthrough;
use crate::Board;
use crate::judge::FormatFault;

/// Fewer wrong answers than this could agree with a pattern by chance.
pub(super) const LEAST_WRONG: usize = 8;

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
    /// The same board gets two answers when it is given twice in a row.
    TwinsDiffer,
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
    /// It prints the same answers for different inputs.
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
    /// It printed lines, and none is an answer.
    NoAnswer,
    /// The whole output stands twice.
    Twice,
    /// It is right on this many cases, and wrong on more, whatever their size.
    CaseLimit(usize),
    /// It does not end, or overflows its stack, on a board of this side.
    Endless(usize),
    /// The stack runs out without any deep search, and a larger one cures that.
    StackTooSmall,
    /// It is right once there are spaces between the cells.
    RightWhenSpaced,
    /// It is right once there are no line ends between the rows.
    RightWhenJoined,
    /// The failure goes away when this code, escaped, is changed.
    ReadsWith(String),
    /// It behaves otherwise once a `return` is put at the end of the function of this name.
    ReachesEnd(String),
    /// It takes at least this many times as long as a plain BFS.
    Slower(u32),
    /// Its time multiplies with each click that a board takes, and runs out at this many.
    Multiplies(usize),
    /// The stack fills with calls on a large board, even if that has no opening.
    CallForEachCell,
    /// It crashes after its last answer, unless the whole input comes a second time.
    ReadsAgain,
    /// It answers once no reader of standard input may read ahead.
    SecondReader,
    /// Beside its answers, it prints lines that hold none.
    DebugOutput,
    /// The statements at these lines print, and never a part of an answer.
    DebugLines(Vec<usize>),
    /// The first line that is written wrongly, in an output that has wrong numbers too.
    FormatToo(FormatFault),
    /// It answers every case once its reader is no longer closed inside a loop.
    ClosedEarly,
    /// It crashes after its last answer, unless one more line follows the input.
    WaitsAtEnd,
    /// A copy in which only this is changed passes the failure.
    Cured,
    /// Such a copy gives other answers, though not yet the right ones.
    ChangesAnswers,
    /// It fails though every answer is right.
    RightAnswers,
    /// A row of this many cells leaves no place for the zero that ends a string.
    NoRoomForZero(usize),
    /// The stack overflows in a function that calls itself from a loop over its own queue.
    CallsBesideQueue,
}

/// A solution that gives a program's answers.
#[derive(Clone, Debug, PartialEq)]
pub struct Fit {
    /// On how many boards the answers agree.
    pub boards: usize,
    /// What exactly is wrong, if every solution that fits agrees on it.
    pub(crate) effect: Option<Effect>,
    /// Whether it has a second mistake too.
    pub(crate) is_one_of_two: bool,
    pub(super) model: Model,
}

impl Diagnosis {
    #[doc(hidden)]
    pub fn new(mistake: Mistake, evidence: Evidence) -> Self {
        Self { mistake, evidence }
    }

    /// What the program does on a square board, if the evidence says.
    pub fn playthrough(&self, board: &Board) -> Option<Playthrough> {
        let Evidence::SameAnswers(Fit { model, .. }) = &self.evidence else { return None };
        Playthrough::of(model, board)
    }
}
