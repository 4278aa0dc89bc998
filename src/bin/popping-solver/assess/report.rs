//! What a stress test returns. The renderers only put words on it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use popping_solver::Board;
use popping_solver::judge::{Assessment, PlacedMistake, Verdict};

use super::score::Score;
use super::search::Passed;
use super::submission::Submission;
use crate::repair::{Fix, Obstacle};

/// All that a stress test found.
pub struct StressReport {
    pub toolchain: Option<String>,
    /// The side of the largest boards that could be tried.
    pub max_side: usize,
    pub assessment: Assessment,
    /// The verdict on boards like the judge's sample, unless they could not be run.
    pub judge_like: Option<Verdict>,
    /// On those boards, or on the teacher's own inputs.
    pub score: Option<Score>,
    /// Whether only CPython was too slow on them, which stood in for the judge's faster PyPy.
    pub may_pass_under_pypy: bool,
    /// What sets the failure apart from those boards.
    pub rarity: Rarity,
    /// If no failure was found.
    pub passed: Option<Passed>,
    /// The boards on which the failure was first seen.
    pub found_in: Vec<Board>,
    /// A second failure, of another kind than the one on the sample.
    pub also: Option<Assessment>,
    /// How a working copy still failed, after each fault that was taken off it.
    pub inner: Vec<Assessment>,
    /// Whether the last of them is the one to show. Its boards are then those of the program's own.
    pub shows_inner: bool,
    /// Whether the copy passed in the end.
    pub passes_without_layers: bool,
    /// If a patch was asked for, and there was a failure to cure.
    pub fix: Option<Fix>,
    /// If one was asked for, and there is a right program to hand in.
    pub submission: Option<Submission>,
    /// Whether none was, and asking is worth it.
    pub may_be_mended: bool,
    /// If none was, and all that is wrong is a deep recursion that we cannot rewrite.
    pub queue_obstacle: Option<Obstacle>,
    /// The timeout with which the failure repeats, if that is not the user's.
    pub retry_timeout: Option<Duration>,
    pub next_step: NextStep,
    /// The input that was saved. A patch lies beside it.
    pub saved: Option<PathBuf>,
    /// What cut the work short after a failure had been found.
    pub error: Option<anyhow::Error>,
}

#[derive(Clone, Copy)]
pub enum Rarity {
    MoreCasesThan(usize),
    LargeOpening,
    Other,
}

/// The one thing to do, with which a report ends.
#[derive(Clone, Copy, PartialEq)]
pub enum NextStep {
    Submit,
    /// The copy that has been saved for that.
    Paste,
    MendBuild,
    /// The answers are right, or a patch makes them so, and the judge would not take the file.
    MendRefusals,
    /// That of the last mistake or note.
    FollowAdvice,
    ApplyPatch,
    /// The program has no search that a small change would mend.
    Lesson,
    /// It is right on most boards, and we have no name for what goes wrong on this one.
    WorkByHand,
    /// An error or Ctrl-C has cut the work short.
    RunAgain,
}

impl NextStep {
    pub fn id(self) -> &'static str {
        match self {
            Self::Submit => "submit",
            Self::Paste => "paste",
            Self::MendRefusals => "mend-refusals",
            Self::MendBuild => "mend-build",
            Self::FollowAdvice => "follow-advice",
            Self::ApplyPatch => "apply-patch",
            Self::Lesson => "lesson",
            Self::WorkByHand => "work-by-hand",
            Self::RunAgain => "run-again",
        }
    }
}

impl StressReport {
    pub(super) fn new(assessment: Assessment) -> Self {
        Self {
            toolchain: None,
            max_side: 0,
            next_step: match assessment.verdict {
                Verdict::Accepted if assessment.is_refused() => NextStep::MendRefusals,
                Verdict::Accepted => NextStep::Submit,
                Verdict::NotCompiled => NextStep::MendBuild,
                _ if assessment.mistakes.is_empty() => NextStep::WorkByHand,
                _ => NextStep::FollowAdvice,
            },
            assessment,
            judge_like: None,
            score: None,
            may_pass_under_pypy: false,
            rarity: Rarity::Other,
            shows_inner: false,
            may_be_mended: false,
            queue_obstacle: None,
            retry_timeout: None,
            passed: None,
            found_in: Vec::new(),
            also: None,
            inner: Vec::new(),
            passes_without_layers: false,
            fix: None,
            submission: None,
            saved: None,
            error: None,
        }
    }

    pub fn is_right_but_refused(&self) -> bool {
        self.assessment.is_accepted() && self.assessment.is_refused()
    }

    /// Whether the judge would pass the user's own file once it is patched.
    pub fn patch_is_enough(&self) -> bool {
        matches!(self.submission, Some(Submission::Ready { .. })) && !self.assessment.is_refused()
    }

    pub fn saved_submission(&self) -> Option<&Path> {
        let Some(Submission::Ready { saved, .. }) = &self.submission else { return None };
        saved.as_deref()
    }

    pub fn innermost(&self) -> &Assessment {
        self.inner.last().unwrap_or(&self.assessment)
    }

    /// The failure whose board is shown, and saved.
    pub fn example(&self) -> &Assessment {
        if self.shows_inner { self.innermost() } else { &self.assessment }
    }

    /// Of all the layers, from the outermost.
    pub fn mistakes(&self) -> impl Iterator<Item = &PlacedMistake> {
        [&self.assessment].into_iter().chain(&self.inner).flat_map(|layer| &layer.mistakes)
    }
}
