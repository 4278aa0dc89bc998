//! Why a recursion gets no queue.

#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    /// It goes through another function, or through a new object.
    Indirect,
    /// What a call returns is used.
    UsesValue,
    /// No argument changes from call to call, so there is nothing to put into a queue.
    NothingChanges,
    /// One queue cannot hold what changes, since that is of several types.
    MixedTypes,
    /// The function's text cannot be put into a loop as it is laid out.
    Layout,
    /// No rewriting could be built.
    NotBuilt,
    /// The best rewriting got this verdict.
    Fails(&'static str),
}
