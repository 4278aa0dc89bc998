//! All that judging finds, as one value. The terminal, JSON and the page each render it.

use std::ops::Range;
use std::time::Duration;

use super::mistakes::{Diagnosis, Mistake, Playthrough};
use super::note::Note;
use super::warning::Warning;
use super::{Answers, Comparison, JudgedRun, Verdict};
use crate::{Board, Format};

/// The most wrong cases that are listed where there may be millions.
const LISTED_CASES: usize = 100;

/// What was found of one program, or of one output.
#[derive(Clone, Debug)]
pub struct Assessment {
    /// The verdict.
    pub verdict: Verdict,
    /// False if the answers are right, and the verdict rests on lines that a terminal may have added.
    pub is_certain: bool,
    /// How the answers should have been written.
    pub format: Format,
    /// The file of answers, if only its name said whether they are expected or a program's.
    pub guessed_file: Option<GuessedFile>,
    /// The cases that were judged.
    pub cases: usize,
    /// The cases that have a wrong answer, or should have none. The verdict may list fewer.
    pub wrong: usize,
    /// The cases that have no answer.
    pub missing: usize,
    /// The run that the verdict is about, if we made one and it failed.
    pub failure: Option<JudgedRun>,
    /// The processor time.
    pub time: Option<Duration>,
    /// In bytes.
    pub peak_memory: Option<u64>,
    /// Where it crashed.
    pub stopped_at: Option<Place>,
    /// Why it does not compile.
    pub errors: Vec<CompileError>,
    /// The number and the board of a case that is worth drawing.
    pub telling_case: Option<(u64, Board)>,
    /// The mistakes for which there is evidence.
    pub mistakes: Vec<PlacedMistake>,
    /// What the judge would refuse.
    pub warnings: Vec<Warning>,
    /// Whatever else is worth saying.
    pub notes: Vec<Note>,
}

/// A file of answers whose role nobody has stated.
#[derive(Clone, Debug)]
pub struct GuessedFile {
    /// Escaped.
    pub name: String,
    /// Whether it was taken for the expected answers, rather than for a program's output.
    pub is_expected: bool,
}

/// A line of the user's source.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    /// The file's name, escaped.
    pub file: String,
    /// Counted from 1.
    pub line: usize,
    /// Trimmed, escaped and clipped.
    pub text: String,
}

/// What a compiler said.
#[derive(Clone, Debug, PartialEq)]
pub struct CompileError {
    /// What it is about.
    pub place: Option<Place>,
    /// Escaped.
    pub message: String,
}

/// A mistake, and its line if that is known.
#[derive(Clone, Debug)]
pub struct PlacedMistake {
    /// What is wrong, and what shows it.
    pub diagnosis: Diagnosis,
    /// Where.
    pub place: Option<Place>,
    /// The change that has taken it off a copy, if one has: bytes of the source's text, each with
    /// what to put there.
    pub cure: Vec<(Range<usize>, String)>,
}

impl PlacedMistake {
    /// With no cure.
    pub fn at(place: Option<Place>, diagnosis: Diagnosis) -> Self {
        Self { diagnosis, place, cure: Vec::new() }
    }
}

impl From<Diagnosis> for PlacedMistake {
    fn from(diagnosis: Diagnosis) -> Self {
        Self::at(None, diagnosis)
    }
}

impl Assessment {
    /// A verdict, and nothing else yet.
    pub fn new(verdict: Verdict, cases: usize) -> Self {
        let listed = match &verdict {
            Verdict::WrongAnswer(listed) => &listed[..],
            _ => &[],
        };
        let missing = listed.iter().filter(|case| case.actual.is_none()).count();
        Self {
            wrong: listed.len() - missing,
            missing,
            verdict,
            is_certain: true,
            format: Format::default(),
            guessed_file: None,
            cases,
            failure: None,
            time: None,
            peak_memory: None,
            stopped_at: None,
            errors: Vec::new(),
            telling_case: None,
            mistakes: Vec::new(),
            warnings: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// Whether SWEA would refuse the file, whatever its answers are.
    pub fn is_refused(&self) -> bool {
        self.format == Format::Swea
            && self.warnings.iter().any(|warning| warning.concern.is_refusal())
    }

    /// The verdict on a run, which may have passed.
    pub fn of_run(run: JudgedRun) -> Self {
        let mut assessment = Self::new(run.verdict.clone(), run.boards.len());
        assessment.time = Some(run.run.time);
        assessment.peak_memory = run.run.peak_memory;
        assessment.failure = (!assessment.is_accepted()).then_some(run);
        assessment
    }

    /// The verdict on two lists of answers.
    pub fn of_answers(expected: &Answers, actual: &Answers, cases: usize) -> Self {
        let listed = Vec::from_iter(expected.differing(actual).take(LISTED_CASES));
        let verdict =
            if listed.is_empty() { Verdict::Accepted } else { Verdict::WrongAnswer(listed) };
        Self::new(verdict, cases).counting(expected, actual)
    }

    /// The verdict on an output that is too long to keep.
    pub fn of_comparison(expected: &Answers, comparison: &Comparison) -> Self {
        let verdict = comparison.verdict(expected, LISTED_CASES);
        Self::new(verdict, expected.len()).counting(expected, &comparison.answers)
    }

    pub(super) fn counting(mut self, expected: &Answers, actual: &Answers) -> Self {
        self.wrong = 0;
        self.missing = 0;
        for case in expected.differing(actual) {
            *(if case.actual.is_none() { &mut self.missing } else { &mut self.wrong }) += 1;
        }
        self
    }

    /// Whether the verdict is AC.
    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Whether this mistake is among those that are named.
    pub fn names(&self, mistake: Mistake) -> bool {
        self.mistakes.iter().any(|placed| placed.diagnosis.mistake == mistake)
    }

    /// The first case that exists and was given a wrong answer.
    pub fn first_wrong_case(&self) -> Option<u64> {
        let Verdict::WrongAnswer(listed) = &self.verdict else { return None };
        let wrong = listed.iter().find(|case| case.expected.is_some() && case.actual.is_some());
        wrong.map(|case| case.case)
    }

    /// What the program does on a board, if the evidence says.
    pub fn playthrough(&self, board: &Board) -> Option<Playthrough> {
        self.mistakes.iter().find_map(|placed| placed.diagnosis.playthrough(board))
    }
}
