//! The mistakes that have a name.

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
    /// A loop or a recursion does not end, even on a small board.
    NeverEnds,
    /// The input is read as if it were laid out in another way.
    InputMisread,
    /// The output is the same whatever the input.
    IgnoresInput,
    /// A function ends without its value.
    MissingReturn,
    /// Local arrays do not fit the stack.
    LargeLocals,
    /// The answers are right, but take far longer than a plain BFS.
    TooSlow,
    /// An exception is caught and printed, and answers are missing because of it.
    CaughtException,
    /// The clicked cell is not marked, so it may be counted again.
    FirstCellUnmarked,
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
            Self::NeverEnds => "never-ends",
            Self::InputMisread => "input-misread",
            Self::IgnoresInput => "ignores-input",
            Self::MissingReturn => "missing-return",
            Self::LargeLocals => "large-locals",
            Self::TooSlow => "too-slow",
            Self::CaughtException => "caught-exception",
            Self::FirstCellUnmarked => "first-cell-unmarked",
        }
    }
}
