//! The kinds of change that a patch is made of.

/// A kind of change, the same in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EditKind {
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
