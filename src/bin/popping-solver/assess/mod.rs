//! Judging programs and outputs, from files to assessments. It decides, and prints no report.
//!
//! ```text
//! check.rs    a program on given inputs        solution.rs      a program, as the library runs it
//! saved.rs    a file of answers                findings.rs      the line of each mistake
//! stress.rs   a program on boards of our own   inspections.rs   experiments on an edited copy
//! class.rs    many sources at once             profile.rs       where it spins, or is slow
//! peel.rs     one fault after another          layers.rs        the faults that hide others
//! fix.rs      asking for a patch               confirm.rs       the last word on a patch
//! roster.rs   what a class's folder holds      authors.rs       which line printed what
//! ```

mod advice;
mod authors;
pub mod check;
pub mod class;
mod confirm;
mod copies;
mod experiments;
mod findings;
pub mod fix;
mod inspections;
mod layers;
pub mod pairs;
mod peel;
pub mod plan;
mod profile;
mod repeat;
pub mod roster;
mod save;
pub mod saved;
pub mod search;
mod shrink;
mod solution;
pub mod stress;
mod tester;
#[cfg(test)]
mod tests;
mod turn;
mod walled;

pub use save::patch_beside;
pub use solution::{Rules, Target, Tools};
pub use walled::StoppedByWall;
