//! Naming mistakes. Those in the algorithm are found from answers alone:
//!
//! ```text
//! flaw.rs    the switches: each is one thing that people get wrong
//! style.rs   ways to lay a solution out, which change nothing until there is a flaw
//! reach.rs   which cells a step takes for neighbours
//! model.rs   one solver that has all those switches
//! guess.rs   one flaw or two in a style, and how likely that is
//! search.rs  looking for the fewest that give exactly a program's answers
//! ```

mod carried;
mod definition;
mod diagnosis;
#[doc(hidden)]
pub mod edit_kind;
pub(crate) mod flaw;
mod guess;
mod mistake;
mod model;
mod playthrough;
pub(crate) mod reach;
mod search;
mod square;
pub(crate) mod step;
mod style;
#[cfg(test)]
mod tests;
mod unadded;

pub use diagnosis::{Diagnosis, Evidence, Fit};
pub use mistake::Mistake;
pub use model::Touch;
pub use playthrough::Playthrough;
pub use search::{fit, usual_mistakes};

/// A fixed input that tells apart all the mistakes that answers can tell apart. It is under
/// 10 KB, so that it can be pasted into a console, and its smallest boards come first.
pub const PROBE: &str = include_str!("probe.txt");
