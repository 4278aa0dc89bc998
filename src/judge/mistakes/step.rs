//! The places in a solution at which something can go wrong.

/// A part of the algorithm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Counting,
    Spreading,
    CountingAndSpreading,
    /// Spreading from a zero to another zero.
    Joining,
    /// Spreading from a zero to a number.
    Rim,
    /// The test in the first pass of whether a cell is a zero, where it counts for itself.
    Choosing,
    FirstPass,
    SecondPass,
    BothPasses,
}

/// Where `[row][col]` may be mistyped, apart from the look at a neighbour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Slot {
    FirstPassZero,
    FirstPassOpen,
    Start,
    Queued,
    SpreadZero,
    SecondPassOpen,
}
