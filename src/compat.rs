//! Released items that our own code no longer needs. Each is a thin layer over its successor.

use std::io;
use std::time::Duration;

use crate::judge::program::{Mode, Subject};
use crate::judge::{Answers, Difference, Facts, Failure, Mistake, Run, Search, Stress};
use crate::words::Lang;
use crate::{Board, input_text};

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
            Self::OutputFormat | Self::NoOutput => "Its output shows it.",
            _ => "A solution with this mistake gives your answer on each of the test boards.",
        }
    }
}

/// [`input_text`], or no text at all for a list of boards that cannot be written.
pub fn clean_input(boards: &[Board]) -> String {
    input_text(boards).unwrap_or_default()
}
