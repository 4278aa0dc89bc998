//! Released items that our own code no longer needs. Each is a thin layer over its successor.

use std::io;
use std::time::Duration;

use crate::judge::note::Note;
use crate::judge::program::{Mode, Subject};
use crate::judge::transcript::Transcript;
use crate::judge::{Answers, Diagnosis, Difference, Facts, Failure, Mistake, Ruling, Run};
use crate::judge::{Search, Stress, Verdict};
use crate::words::{Lang, Words};
use crate::{Board, Format, input_text};

/// Someone's solution.
pub trait Program {
    /// Runs it once on an input. An error means that it could not be run at all.
    fn run(&mut self, input: &[u8], timeout: Duration, setting: Setting) -> io::Result<Run>;

    /// Like [`Self::run`], for a program that can be watched more closely. `None` means that the
    /// experiment cannot be made on it.
    fn observe(
        &mut self,
        input: &[u8],
        timeout: Duration,
        experiment: Experiment,
    ) -> io::Result<Option<(Run, Facts)>> {
        let Experiment::Plain(setting) = experiment else { return Ok(None) };
        Ok(Some((self.run(input, timeout, setting)?, Facts::default())))
    }
}

/// What to find out with a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Experiment {
    /// What the program does as it is.
    Plain(Setting),
    /// What it does when it is built with checks on every index.
    Checked,
}

/// The circumstances of a run. All but the usual ones are experiments that expose a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// As on the judge.
    Usual,
    /// With a stack that is deep enough for any flood.
    LargeStack,
    /// In a scratch folder, with the input in `input.txt` and nothing on standard input.
    InputInFile,
}

impl<P: Program> Subject for P {
    fn run_in(
        &mut self,
        mode: Mode,
        input: &[u8],
        timeout: Duration,
    ) -> io::Result<Option<(Run, Facts)>> {
        let experiment = match mode {
            Mode::Usual => Experiment::Plain(Setting::Usual),
            Mode::LargeStack => Experiment::Plain(Setting::LargeStack),
            Mode::InputInFile => Experiment::Plain(Setting::InputInFile),
            Mode::Checked => Experiment::Checked,
        };
        self.observe(input, timeout, experiment)
    }
}

impl<P: Subject> Stress<P> {
    /// Searches among boards of up to `max_side` for about `time`. Every stage gets one turn even
    /// if that takes longer. Before each run, `progress` hears the stage and the boards so far.
    pub fn search(
        &mut self,
        max_side: usize,
        time: Duration,
        mut progress: impl FnMut(&str, usize),
    ) -> io::Result<Search> {
        self.search_within(max_side, time, Duration::MAX, |stage, boards| {
            progress(stage.name(Lang::En), boards)
        })
    }

    /// The first of [`Self::investigate`]'s mistakes.
    pub fn diagnose(&mut self, failure: &Failure) -> io::Result<Option<Mistake>> {
        Ok(self.investigate(failure)?.first().map(|diagnosis| diagnosis.mistake))
    }
}

impl Answers {
    /// The cases on which `actual` differs from these answers, in order.
    pub fn differences(&self, actual: &Self) -> Vec<Difference> {
        self.differing(actual).collect()
    }
}

impl Mistake {
    /// The mistake in a few words, then the kind of evidence, and then what to do about it.
    /// A [`Diagnosis`] says more, and in either language.
    pub fn explanation(self) -> [&'static str; 3] {
        [self.name(Lang::En), self.usual_evidence(), self.advice(Lang::En)]
    }

    fn usual_evidence(self) -> &'static str {
        match self {
            Self::KeepsState => "Each of these cases is answered correctly when it is alone.",
            Self::DeepRecursion => {
                "The program runs out of stack, but not on a board without an opening."
            }
            Self::ReadsFile => "It answers the cases in a file, or stops for want of one.",
            Self::WritesFile => "Its answers are in a file.",
            Self::TooSmall => "It is right up to some size, and wrong beyond.",
            Self::MarkedAtPop => "Its time or memory explodes with a small opening.",
            Self::OutOfBounds => "It reports an index outside its array.",
            Self::OutputFormat | Self::NoOutput | Self::IgnoresInput => "Its output shows it.",
            Self::NeverEnds => "It does not end on a small board.",
            Self::InputMisread => "It is right once the input is laid out or read otherwise.",
            Self::MissingReturn => "It behaves otherwise once the function returns a value.",
            Self::LargeLocals => "The stack runs out without any deep search.",
            Self::TooSlow => "It takes many times as long as a plain BFS.",
            _ => "A solution with this mistake gives your answer on each of the test boards.",
        }
    }
}

/// [`input_text`], or no text at all for a list of boards that cannot be written.
pub fn clean_input(boards: &[Board]) -> String {
    input_text(boards).unwrap_or_default()
}

/// The verdict on a saved or pasted output, and the mistakes that it shows. What a console adds to
/// an output, such as a command line or the echo of the input, is left out.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Review {
    /// A crash, if the output holds the report of one or of a compile error.
    pub verdict: Verdict,
    /// The cases that have an answer, right or wrong.
    pub answered: usize,
    /// The lines that hold no answer, such as debug output.
    pub other_lines: usize,
    /// The index of the smallest board that has a wrong answer.
    pub smallest_wrong: Option<usize>,
    /// The mistakes for which the output is evidence enough.
    pub diagnoses: Vec<Diagnosis>,
    left_out: Option<Note>,
}

impl Review {
    /// Reviews what a program printed for these boards. With no `format`, either judge's will do.
    pub fn of(boards: &[Board], output: &[u8], format: Option<Format>) -> Self {
        let transcript = Transcript::read(boards, output, format.unwrap_or_default());
        let assessment = transcript.assess();
        let verdict = match assessment.ruling {
            Ruling::Ran(verdict) => verdict,
            _ => Verdict::Crashed {
                status: String::new(),
                message: assessment.errors.into_iter().map(|error| error.message).collect(),
            },
        };
        Self {
            verdict,
            answered: transcript.answer_count(),
            other_lines: transcript.other_lines(),
            smallest_wrong: assessment.telling_case.map(|(case, _)| case as usize - 1),
            diagnoses: assessment.mistakes.into_iter().map(|placed| placed.diagnosis).collect(),
            left_out: assessment.notes.into_iter().find(|note| matches!(note, Note::LeftOut(_))),
        }
    }

    /// What else is worth knowing about the output to `cases` cases: a line each.
    pub fn notes(&self, lang: Lang, cases: usize) -> Vec<String> {
        let answered = self.answered;
        let partial = (1..cases).contains(&answered).then_some(Note::Partial { answered, cases });
        let debug = (self.other_lines > 0).then_some(Note::OtherLines(self.other_lines));
        let notes = [self.left_out.clone(), partial, debug];
        notes.iter().flatten().map(|note| note.words(lang)).collect()
    }

    /// What the output to small boards cannot show.
    pub fn untested(lang: Lang) -> &'static str {
        crate::words::notes::untested(lang)
    }

    /// For a wrong answer that has no diagnosis.
    pub fn unexplained(lang: Lang) -> &'static str {
        crate::words::notes::unexplained(lang)
    }
}
