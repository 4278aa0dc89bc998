//! Judging programs and outputs, from files to assessments. It decides, and prints no report.
//!
//! ```text
//! check.rs    a program on given inputs        solution.rs     a program, as the library runs it
//! saved.rs    a file of answers                findings.rs   what only the source can tell
//! stress.rs   a program on boards of our own   profile.rs    where it spins, or is slow
//! class.rs    many sources at once             turn.rs       running alone when time matters
//! fix.rs      a patch, and its confirmation    plan.rs       what stress is asked to do
//! ```

pub mod check;
pub mod class;
mod findings;
pub mod fix;
pub mod pairs;
pub mod plan;
mod profile;
mod save;
pub mod saved;
mod solution;
pub mod stress;
mod turn;
mod walled;

pub use save::patch_beside;
pub use solution::{Rules, Target, Tools};
