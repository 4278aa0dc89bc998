//! Judging a program on the user's own inputs.

use std::io;
use std::path::PathBuf;

use anyhow::{Context, Result};
use popping_solver::Board;
use popping_solver::generate::like_sample;
use popping_solver::judge::{
    Answers, Assessment, Concern, Difference, Ending, JudgedRun, Note, Verdict,
};

use super::experiments::reads_elsewhere;
use super::pairs::{self, Pair};
use super::report::StressReport;
use super::score::Score;
use super::solution::{Solution, Target, Tools};
use super::study::Study;
use super::submission::with_lines_to_write;
use super::tester::Tester;
use super::{findings, layers, walled};
use crate::system::input::Input;
use crate::words::errors;

type OrCompileError<T> = Result<T, Box<Assessment>>;

/// For the boards that stand in where there is no input.
const SEED: u64 = 1868;
const LISTED_DISPUTES: usize = 5;

/// An input's boards, and the answers in its expected file.
pub type Cases = (Vec<Board>, Option<Answers>);

/// What came of one input.
pub struct CheckReport {
    /// `None` for boards of our own.
    pub input: Option<PathBuf>,
    pub result: Checked,
    pub dispute: Option<Dispute>,
    /// What cut the work short after the verdict was known.
    pub error: Option<anyhow::Error>,
}

pub enum Checked {
    Judged(Box<Assessment>),
    Unreadable(anyhow::Error),
    /// It had no expected file, and now has this one.
    Written {
        path: PathBuf,
        cases: usize,
    },
    /// There is nothing to compare it with.
    Skipped,
}

/// An expected file that is wrong. That is a difference, but not the program's failure.
pub struct Dispute {
    pub path: PathBuf,
    /// The answers that it has, if it only lacks the others.
    pub short: Option<usize>,
    /// With the file's answer as the expected one.
    pub differences: Vec<Difference>,
}

impl CheckReport {
    pub(super) fn new(input: Option<&Pair>, result: Checked) -> Self {
        Self { input: input.map(|pair| pair.input.clone()), result, dispute: None, error: None }
    }
}

pub fn read(pair: &Pair) -> Result<Cases> {
    let boards = Input::open(Some(&pair.input))?.judge_boards()?;
    Ok((boards, pair.expected.as_deref().map(pairs::read_expected).transpose()?))
}

/// A program that is ready to be checked.
pub struct Checker<'a>(Solution<'a>);

impl<'a> Checker<'a> {
    /// Returns the toolchain too. In place of a checker, there may be the verdict CE.
    pub fn new(
        tools: &'a Tools,
        target: &Target,
    ) -> Result<(Option<String>, OrCompileError<Self>)> {
        let prepared = tools.prepare(target)?;
        let checker = match prepared.solution {
            Ok(solution) => Ok(Self(with_lines_to_write(solution)?)),
            Err(not_compiled) => Err(not_compiled),
        };
        Ok((prepared.toolchain, checker))
    }

    /// An error means that the program could not be run.
    pub fn check(&self, pair: &Pair, cases: Result<Cases>) -> io::Result<CheckReport> {
        let (boards, in_file) = match cases {
            Ok(cases) => cases,
            Err(error) => return Ok(CheckReport::new(Some(pair), Checked::Unreadable(error))),
        };
        let dispute = pair
            .expected
            .clone()
            .zip(in_file)
            .and_then(|(path, in_file)| dispute(path, &in_file, &Answers::to(&boards)));
        Ok(CheckReport { dispute, ..self.judge(Some(pair), &boards, None)? })
    }

    pub fn check_sample(&self, note: Option<Note>) -> io::Result<CheckReport> {
        self.judge(None, &like_sample(300, SEED), note)
    }

    fn judge(
        &self,
        pair: Option<&Pair>,
        boards: &[Board],
        note: Option<Note>,
    ) -> io::Result<CheckReport> {
        let (mut assessment, error) = self.assess(&self.run(boards)?);
        assessment.notes.extend(note);
        Ok(CheckReport { error, ..CheckReport::new(pair, Checked::Judged(Box::new(assessment))) })
    }

    fn run(&self, boards: &[Board]) -> io::Result<JudgedRun> {
        let run = self.0.judge(boards, self.0.times().run)?;
        walled::refuse_if_stopped(&self.0, &run)?;
        Ok(run)
    }

    /// The verdict stands even if a further run cannot be made.
    fn assess(&self, run: &JudgedRun) -> (Assessment, Option<anyhow::Error>) {
        let mut assessment = findings::assess(&self.0, run.clone());
        let error = self.study(run, &mut assessment).err().map(Into::into);
        (assessment, error)
    }

    fn study(&self, run: &JudgedRun, assessment: &mut Assessment) -> io::Result<()> {
        let Self(solution) = self;
        let tester = &mut Tester::new(solution.clone(), SEED);
        // A program may also read standard input by name, which leaves no trace. Other boards tell.
        let may_ignore_input = run.run.has_ignored_input
            && run.run.ending == Ending::Finished
            && !run.run.stdout.is_empty();
        if may_ignore_input && !reads_elsewhere(tester)?.is_empty() {
            assessment.warnings.push(Concern::IgnoresInput.anywhere());
        }
        let mut study =
            Study { tester, shrink_time: solution.times().brief_shrink, observer: &|_| {} };
        if assessment.is_accepted() {
            return study.name_slowness(run.run.time, false, &run.boards, assessment);
        }
        study.name_as_it_came(run, assessment)?;
        layers::name_debug_output(solution, run, assessment)
    }
}

/// The report on one of a class, which is judged on a teacher's inputs. Its assessment is that of the
/// first input that fails.
pub fn as_one_of_class(
    tools: &Tools,
    target: &Target,
    inputs: &[Vec<Board>],
) -> Result<StressReport> {
    let (toolchain, checker) = Checker::new(tools, target)?;
    let checker = match checker {
        Ok(checker) => checker,
        Err(not_compiled) => {
            return Ok(StressReport { toolchain, ..StressReport::new(*not_compiled) });
        }
    };
    let runs: io::Result<Vec<JudgedRun>> =
        inputs.iter().map(|boards| checker.run(boards)).collect();
    let runs = runs?;
    let failure = runs.iter().find(|run| run.verdict != Verdict::Accepted);
    let slowest = runs.iter().max_by_key(|run| run.run.time);
    let telling = failure.or(slowest).with_context(errors::nothing_to_compare)?;
    let (assessment, error) = checker.assess(telling);
    let score = runs.iter().map(|run| checker.0.score(run)).reduce(Score::with);
    Ok(StressReport { toolchain, score, error, ..StressReport::new(assessment) })
}

pub fn dispute(path: PathBuf, in_file: &Answers, ours: &Answers) -> Option<Dispute> {
    let differences = Vec::from_iter(in_file.differing(ours).take(LISTED_DISPUTES));
    let is_short = in_file.differing(ours).all(|case| case.expected.is_none());
    (!differences.is_empty()).then(|| Dispute {
        path,
        short: is_short.then(|| in_file.len()),
        differences,
    })
}
