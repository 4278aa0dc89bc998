//! Judging someone else's answers, and finding out why they are wrong.
//!
//! Nothing here starts a process. The caller supplies a [`Program`], which does.

mod answers;
mod compare;
mod program;
mod stress;
mod verdict;

pub use answers::{Answers, BadAnswerLine, Difference};
pub use compare::{FormatFault, compare};
pub use program::{Ending, Program, Run, Setting, clean_input};
pub use stress::{Failure, Finding, Mistake, Passed, Search, Stress};
pub use verdict::Verdict;
