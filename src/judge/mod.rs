//! Judging someone else's answers.

mod answers;
mod compare;

pub use answers::{Answers, BadAnswerLine, Difference};
pub use compare::{Comparison, FormatFault, compare};
