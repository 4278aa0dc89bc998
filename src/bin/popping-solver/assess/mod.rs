//! Judging programs and outputs, from files to assessments. It decides, and prints no report.
//!
//! Each file uses only those below it, and a test checks that there is no circle.
//!
//! ```text
//! class.rs  roster.rs     many sources at once, and what their folder holds
//! stress.rs  check.rs     a program on boards of our own, or on given inputs
//! conclusion.rs           what the judge would do, and what to do next
//! submission.rs           the copy to paste into the judge
//! fix.rs  confirm.rs      asking for a patch, and the last word on it
//! queue_patch.rs            a queue in place of a deep recursion
//! peel.rs  layers.rs      the faults that hide others
//! proof.rs  quick_test.rs testing an edited copy
//! study.rs                from a failure to its assessment
//! experiments/            naming the mistake
//! search.rs  shrink.rs    finding a failure, and making it small
//! tester.rs  solution.rs  running the program
//! times.rs                every limit of time
//! ```

mod boards;
pub mod check;
pub mod class;
mod conclusion;
mod confirm;
mod copies;
mod debug_output;
pub mod expected;
mod experiments;
mod findings;
mod fix;
mod layers;
pub mod pairs;
mod peel;
pub mod plan;
mod proof;
mod queue_patch;
mod quick_test;
mod repeat;
pub mod report;
pub mod roster;
mod save;
pub mod saved;
pub mod score;
pub mod search;
mod shrink;
mod solution;
pub mod stress;
mod study;
pub mod submission;
mod tester;
#[cfg(test)]
mod tests;
mod times;
mod walled;

pub use boards::longest_side;
pub use save::{patch_beside, save};
pub use solution::{Rules, Target, Tools};
pub use walled::StoppedByWall;
