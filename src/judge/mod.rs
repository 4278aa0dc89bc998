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
mod readings;
mod run;
mod runs;
pub(crate) mod second_test;
#[doc(hidden)]
pub mod signs;
#[cfg(test)]
mod tests;
pub(crate) mod transcript;
mod verdict;
pub(crate) mod warning;

pub use answers::{Answers, BadAnswerLine};
pub use mistakes::{Diagnosis, Mistake, fit};

#[doc(hidden)]
pub use self::{
    answers::Difference,
    assessment::{Assessment, CompileError, GuessedFile, Place, PlacedMistake},
    compare::{Comparison, FormatFault, compare},
    mistakes::{Evidence, Fit, PROBE, Playthrough, Touch, edit_kind::EditKind, usual_mistakes},
    note::Note,
    printing::{printing_mistake, printing_mistake_beside_wrong_answers},
    readings::is_answer_line,
    run::{Ending, JudgedRun, Run},
    second_test::second_test,
    transcript::{NoRun, Transcript},
    verdict::Verdict,
    warning::{Concern, Warning},
};
