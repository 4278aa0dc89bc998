//! Judging someone else's answers, and finding out why they are wrong.
//!
//! Nothing here starts a process.

pub(crate) mod answers;
pub(crate) mod assessment;
pub(crate) mod compare;
mod console;
mod echo;
mod lines;
pub(crate) mod mistakes;
pub(crate) mod note;
mod printing;
pub(crate) mod program;
mod readings;
pub(crate) mod second_test;
mod signs;
mod stress;
#[cfg(test)]
mod tests;
pub(crate) mod transcript;
mod verdict;
pub(crate) mod warning;

pub use answers::{Answers, BadAnswerLine, Difference};
pub use compare::{Comparison, FormatFault, compare};
pub use mistakes::{Diagnosis, Evidence, Fit, Mistake, PROBE, Playthrough, Touch, fit};
pub use program::{Ending, Run};
pub use stress::{Failure, Finding, Passed, Search, Stage, Stress};
pub use verdict::Verdict;
