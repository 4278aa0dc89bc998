//! What is worth saying beside a verdict.

use super::Verdict;
use crate::text::clip;

/// Texts in a note are escaped.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// These parts of a pasted console were not judged.
    LeftOut(LeftOut),
    /// The console holds several runs, and only the last was judged.
    LastRun,
    /// The output ends in this case's answer, perhaps in the middle of it.
    CutNumber(u64),
    /// So many of the cases are answered.
    Partial {
        /// With a right or a wrong answer.
        answered: usize,
        /// In all.
        cases: usize,
    },
    /// So many right answers came with a crash.
    RightBesideCrash(usize),
    /// So many lines hold no answer.
    OtherLines(usize),
    /// These lines stand before or after the answers, and may be the program's or the terminal's.
    UnknownLines(Excerpt),
    /// Someone stopped the program, after so many right answers.
    Stopped(usize),
    /// The output is the input.
    OnlyInput,
    /// The answers cannot be those to these boards.
    OtherInput,
    /// The exit code is that of a stack overflow.
    StackOverflowed,
    /// The answers are in Google's format, and SWEA's was expected.
    CodeJamFormat,
    /// A `.c` file holds C++.
    CppSavedAsC,
    /// No known mistake fits.
    Unexplained,
    /// No known mistake fits, and the answers to the probe might show one.
    NeedsProbe,
    /// The file of this name was taken for a program's output, and may be the expected answers.
    TakenForOutput(String),
    /// All the boards are small.
    Untested,
    /// It was stopped while it waited.
    OnlyWaited,
    /// It failed in only some runs on one input.
    Unsteady {
        /// The runs that failed.
        failed: u32,
        /// All runs.
        runs: u32,
    },
    /// No mistake is named, since the limit that this option sets cut the work short.
    CutShort(&'static str),
    /// The user stopped the experiments.
    Interrupted,
    /// It passes the input of this name, which was thought to fail.
    PassesGiven(String),
    /// The search got no further than boards of this side.
    Incomplete(usize),
    /// Only saved failures were found, so other boards were judged too.
    OnlySavedFailures,
}

/// What a console shows besides a program's output.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LeftOut {
    /// The command line, a prompt or a greeting.
    pub opening: bool,
    /// The input, as it was typed or pasted.
    pub echo: bool,
    /// The exit code, or a prompt.
    pub closing: bool,
    /// The lines of the opening and the closing.
    pub lines: Excerpt,
}

/// The first few of some lines.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Excerpt {
    /// Trimmed, escaped and clipped.
    pub shown: Vec<String>,
    /// How many are not shown.
    pub more: usize,
}

impl Excerpt {
    const LINES: usize = 12;
    const CHARS: usize = 100;

    pub(super) fn of<'a>(mut lines: impl Iterator<Item = &'a str>) -> Self {
        let shown = lines.by_ref().take(Self::LINES);
        let shown = shown.map(|line| clip(line.trim().as_bytes(), Self::CHARS)).collect();
        Self { shown, more: lines.count() }
    }
}

impl Note {
    /// What to say if the numbers are right, and written for the other judge.
    pub fn on_format(verdict: &Verdict) -> Option<Self> {
        let Verdict::WrongFormat(fault) = verdict else { return None };
        let wants_swea = fault.expected.as_ref().is_some_and(|line| line.starts_with('#'));
        (wants_swea && fault.actual.starts_with("Case #")).then_some(Self::CodeJamFormat)
    }

    /// Its name for programs, the same in every language and release.
    pub fn id(&self) -> &'static str {
        match self {
            Self::LeftOut(_) => "left-out",
            Self::LastRun => "last-run",
            Self::CutNumber(_) => "cut-number",
            Self::Partial { .. } => "partial",
            Self::RightBesideCrash(_) => "right-beside-crash",
            Self::OtherLines(_) | Self::UnknownLines(_) => "other-lines",
            Self::Stopped(_) => "stopped",
            Self::OnlyInput => "only-input",
            Self::OtherInput => "other-input",
            Self::StackOverflowed => "stack-overflowed",
            Self::CodeJamFormat => "codejam-format",
            Self::CppSavedAsC => "cpp-saved-as-c",
            Self::Unexplained | Self::NeedsProbe => "unexplained",
            Self::TakenForOutput(_) => "taken-for-output",
            Self::Untested => "untested",
            Self::OnlyWaited => "only-waited",
            Self::Unsteady { .. } => "unsteady",
            Self::CutShort(_) => "cut-short",
            Self::Interrupted => "interrupted",
            Self::PassesGiven(_) => "passes-given",
            Self::Incomplete(_) => "incomplete",
            Self::OnlySavedFailures => "only-saved-failures",
        }
    }
}
