//! One version of the program, and the order of its candidates. It is the student's own, or that with
//! the edits that have helped so far.

use std::collections::HashSet;
use std::io;

use popping_solver::Format;
use popping_solver::judge::Mistake;

use super::batch::{Batch, Builder, Entry};
use super::candidate::{Candidate, Kind, least_cost};
use super::edits;
use super::schemata::Choices;
use super::test_input::{Score, TestInput};
use super::vocabulary::{MOST_MAKING_TIME, Vocabulary};
use crate::exec::{Allowance, Built, Limits, NotBuilt, ProbeLimits, Trial};
use crate::source::probes::{Probes, Reach};
use crate::source::syntax::{Node, Role};
use crate::source::{Language, Source};
use crate::system::deadline::Deadline;

/// An ordinary solution takes a tenth of this.
const STEPS_A_CELL: u64 = 300;
/// What a program may spend on a case before its own need is known.
const FIRST_STEPS_A_CASE: u64 = 1_000_000;
/// A failure of more cells is tried by itself, and only with candidates that have passed the first input.
const FIRST_INPUT_CELLS: u64 = 150;
/// What a candidate costs beyond its kind, where the clues do not point to it.
const UNNAMED_COST: u32 = 18;
const HIDING_COST: u32 = 80;
const OTHER_LINE_COST: u32 = 6;
const UNREACHED_COST: u32 = 40;
const OWN_BUILD_COST: u32 = 45;
const MOST_SWITCHED: usize = 400;
/// Most cures are among the first candidates, so these batches are small, and soon built.
const EARLY_BATCHES: usize = 2;
/// A Java method may have 64 KB of code.
const MOST_BATCH_SIZE: usize = 36_000;
/// In Python each candidate is a whole text, and all of a batch are parsed before one is tried.
const MOST_PYTHON_BYTES: usize = 400_000;

/// The share of the time that making a draft's candidates may take. The rest is for trying them.
const MAKING_SHARE: f64 = 0.25;

/// What is known of the failure that is to be cured.
#[derive(Clone, Default)]
pub struct Clues {
    pub mistakes: Vec<Mistake>,
    pub lines: Vec<usize>,
}

/// What all the drafts of one search share.
pub struct Setting<'a> {
    /// The original, whose toolchain builds every candidate.
    pub built: &'a Built,
    pub limits: Limits,
    pub format: Format,
    pub deadline: Deadline,
    /// By its score on this, progress is measured.
    pub scored_input: TestInput,
    /// Larger, for those that are perfect on that.
    pub last_input: TestInput,
}

impl Setting<'_> {
    pub fn builder<'a>(&'a self, source: &'a Source) -> Builder<'a> {
        Builder { built: self.built, source, deadline: self.deadline }
    }
}

pub struct Draft {
    pub source: Source,
    /// On the scored input.
    pub score: Score,
    /// The usual mistakes, each of which alone would give its answers to that.
    pub mistakes: Vec<Mistake>,
    /// A few small boards, most of which it gets wrong. Most candidates get no further.
    pub first_input: TestInput,
    pub first_score: Score,
    steps_a_case: u64,
}

/// Both lists are empty if the statements could not be counted.
#[derive(Default)]
pub struct Coverage<'s> {
    pub reached: Vec<Node<'s>>,
    pub unreached: Vec<Node<'s>>,
}

fn no_change() -> Entry {
    Entry { candidate: Candidate { kind: Kind::Idiom, cost: 0, edits: Vec::new() }, choices: None }
}

impl Draft {
    /// Measures the program as it is, if it can be built with probes.
    pub fn new(
        setting: &Setting,
        source: Source,
        failure: &TestInput,
    ) -> io::Result<Result<Self, NotBuilt>> {
        let batch = match setting.builder(&source).batch(&[no_change()])? {
            Ok(batch) => batch,
            Err(cause) => return Ok(Err(cause)),
        };
        let lone_mine = Vec::from_iter(setting.scored_input.boards.last().cloned());
        let mut draft = Self {
            source,
            score: Score::default(),
            mistakes: Vec::new(),
            first_input: TestInput::new(lone_mine, setting.format),
            first_score: Score::default(),
            steps_a_case: FIRST_STEPS_A_CASE,
        };
        let run = |draft: &Self, test: &TestInput| {
            io::Result::Ok(draft.run_trials(setting, &batch, &[0], test)?.pop().unwrap_or_default())
        };

        // Clearing fixed arrays takes many steps, however small the board. A candidate may add that.
        // Python clears one in a single step.
        let least = if draft.source.language() == Language::Python { 2_000 } else { 200_000 };
        let idle = run(&draft, &draft.first_input)?;
        draft.steps_a_case = least + if idle.is_finished { 2 * idle.steps } else { 0 };
        let trial = run(&draft, &setting.scored_input)?;
        draft.score = setting.scored_input.score(&trial);
        draft.mistakes = setting.scored_input.mistakes_in(&trial);

        let mut boards =
            if failure.cells() <= FIRST_INPUT_CELLS { failure.boards.clone() } else { Vec::new() };
        let mut by_size = Vec::from_iter(setting.scored_input.boards.iter().enumerate());
        by_size.sort_by_key(|(_, board)| board.area());
        let wrong = by_size.iter().filter(|&&(case, _)| !draft.score.is_exact(case));
        let right = by_size
            .iter()
            .filter(|&&(case, board)| draft.score.is_exact(case) && board.width() >= 4);
        let larger = wrong.clone().filter(|(_, board)| board.width() >= 4);
        boards.extend(
            wrong
                .take(2)
                .chain(larger.take(2))
                .chain(right.take(2))
                .map(|&(_, board)| board.clone()),
        );
        draft.first_input = TestInput::new(boards, setting.format);
        draft.first_score = draft.first_input.score(&run(&draft, &draft.first_input)?);
        Ok(Ok(draft))
    }

    pub fn run_trials(
        &self,
        setting: &Setting,
        batch: &Batch,
        jobs: &[usize],
        test: &TestInput,
    ) -> io::Result<Vec<Trial>> {
        let allowance = Allowance {
            steps: self.steps_for(test),
            output_bytes: test.output_bytes(),
            limits: Limits { time: test.patience(), ..setting.limits },
        };
        batch.try_jobs(jobs, &test.input, allowance)
    }

    /// Its candidates in batches, the likeliest first, each with the cost of its first candidate.
    pub fn batches(&self, setting: &Setting, clues: &Clues) -> io::Result<Vec<(u32, Vec<Entry>)>> {
        let syntax = &self.source.syntax;
        let is_python = syntax.language == Language::Python;
        let unreached = self.unreached_lines(setting)?;
        let vocabulary =
            Vocabulary::of(syntax, setting.deadline.share(MAKING_SHARE).within(MOST_MAKING_TIME));
        let mut entries = Vec::new();
        for mut candidate in edits::all(&vocabulary) {
            setting.deadline.check()?;
            let lines =
                Vec::from_iter(candidate.edits.iter().map(|edit| syntax.line_at(edit.bytes.end)));
            let mut mistakes = clues.mistakes.iter().chain(&self.mistakes);
            let is_named =
                mistakes.any(|mistake| mistake.definition().cured_by.contains(&candidate.kind));
            if is_named {
                candidate.cost -= least_cost(candidate.kind) / 2;
            } else {
                candidate.cost += UNNAMED_COST;
            }
            let hides = clues
                .mistakes
                .iter()
                .any(|mistake| mistake.definition().hidden_by.contains(&candidate.kind));
            candidate.cost += if hides { HIDING_COST } else { 0 };
            candidate.cost += if lines.iter().any(|line| clues.lines.contains(line)) {
                0
            } else {
                OTHER_LINE_COST
            };
            candidate.cost +=
                if lines.iter().all(|line| unreached.contains(line)) { UNREACHED_COST } else { 0 };
            let choices =
                (!is_python).then(|| Choices::of(&vocabulary, &candidate.edits)).flatten();
            let is_dear = !is_python && choices.is_none() && !is_named;
            entries.push((
                candidate.cost + if is_dear { OWN_BUILD_COST } else { 0 },
                Entry { candidate, choices },
            ));
        }
        entries.sort_by_key(|&(order, _)| order);

        let mut batches: Vec<(u32, Vec<Entry>)> = Vec::new();
        let mut open: Option<(usize, usize)> = None;
        let mut opened = 0;
        for (order, entry) in entries {
            if !is_python && entry.choices.is_none() {
                batches.push((order, vec![entry]));
                continue;
            }
            let is_early = opened <= EARLY_BATCHES;
            let most = match (is_early, is_python) {
                (true, _) => self.trials_at_once(),
                (false, true) => 2 * self.trials_at_once(),
                (false, false) => MOST_SWITCHED,
            };
            let (size, room) = match &entry.choices {
                Some(choices) => (choices.size(), MOST_BATCH_SIZE),
                None => (syntax.text.len(), MOST_PYTHON_BYTES),
            };
            match &mut open {
                Some((index, used)) if batches[*index].1.len() < most && *used + size <= room => {
                    *used += size;
                    batches[*index].1.push(entry);
                }
                _ => {
                    open = Some((batches.len(), size));
                    opened += 1;
                    batches.push((order, vec![entry]));
                }
            }
        }
        Ok(batches)
    }

    /// The lines with statements that the first input never gets to. No change to them alone can cure it.
    fn unreached_lines(&self, setting: &Setting) -> io::Result<HashSet<usize>> {
        if self.first_score.is_perfect() || self.first_score.total() == 0 {
            return Ok(HashSet::new());
        }
        let Coverage { reached, unreached } =
            self.coverage(setting, &self.source, &self.first_input)?;
        let simple = unreached.iter().filter(|node| matches!(node.role(), Role::Effect | Role::If));
        let mut lines = HashSet::from_iter(simple.map(|node| node.line()));
        for node in reached {
            lines.remove(&node.line());
        }
        Ok(lines)
    }

    /// Which statements run on an input, in this draft's source or in an edited copy of it.
    pub fn coverage<'s>(
        &self,
        setting: &Setting,
        source: &'s Source,
        test: &TestInput,
    ) -> io::Result<Coverage<'s>> {
        let probes = Probes::of(&source.syntax, Reach::Statements);
        let Ok(probed) = setting.built.probed(&source.variant(&probes.edits))? else {
            return Ok(Coverage::default());
        };
        let limits = Limits { time: 4 * test.patience(), ..setting.limits };
        let probe_limits =
            ProbeLimits { steps: 10 * self.steps_for(test), unrecorded: 0, time: None };
        let counts = probed.count(test.input.as_bytes(), limits, probe_limits)?;
        if counts.is_empty() {
            return Ok(Coverage::default());
        }
        let counted: HashSet<usize> = counts.iter().map(|counts| counts.site).collect();
        let mut coverage = Coverage::default();
        for (number, site) in probes.sites.iter().enumerate() {
            if counted.contains(&number) {
                coverage.reached.push(site.node);
            } else {
                coverage.unreached.push(site.node);
            }
        }
        Ok(coverage)
    }

    fn steps_for(&self, test: &TestInput) -> u64 {
        self.steps_a_case * test.boards.len() as u64 + STEPS_A_CELL * test.cells()
    }

    /// Where only a large board fails, each trial is long.
    pub fn trials_at_once(&self) -> usize {
        if self.score.is_perfect() { 20 } else { 100 }
    }
}
