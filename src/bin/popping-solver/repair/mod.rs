//! Mending a program: a search for the smallest edit of its own syntax tree that passes.
//!
//! ```text
//! make every small change that its own names and idioms allow        edits/, vocabulary.rs
//! order them by kind, by the named mistake and by the lines that run  draft.rs
//! for each batch, the cheapest first:                                 search.rs, agenda.rs
//!     build all its candidates at once, behind switches               batch.rs, schemata.rs
//!     try each on a few boards, and those that do well on more        work.rs, test_input.rs
//!     if one passes them all, tidy it, and have it confirmed           tidy.rs
//!     if one only does better, or leaves one known mistake, search on from it too
//! ```
//!
//! Candidates are stopped by counting their steps, so one that hangs costs no more than another.
//! Any edit is allowed, since no copy has [a call that could do harm](crate::source::cuts).

mod agenda;
mod batch;
mod candidate;
pub mod diff;
mod draft;
mod edits;
mod format;
mod hoisting;
mod layout;
mod names;
mod patch;
mod queue;
mod removal;
#[cfg(test)]
mod rule_tests;
mod schemata;
mod search;
mod test_input;
#[cfg(test)]
mod tests;
mod tidy;
mod vocabulary;
mod work;

pub use candidate::{Candidate, Kind};
pub use draft::Clues;
pub use format::reformat;
pub use hoisting::hoisted;
pub use patch::{Fix, Patch, Proof, Remainder};
pub use queue::{Obstacle, has_own_queue, with_queue};
pub use removal::without;
pub use search::{Confirmation, Confirmer, Task, mend};
