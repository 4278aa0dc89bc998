//! The pieces of a search, each small enough for the cheapest to be done first.

use std::io;
use std::ops::Range;
use std::sync::Arc;

use popping_solver::judge::Mistake;

use super::batch::{Batch, Entry};
use super::candidate::Candidate;
use super::draft::{Clues, Draft, Setting};
use super::test_input::{Score, TestInput};
use crate::exec::{NotBuilt, Trial};
use crate::source::{Language, Source};

/// So many of those that gain on the first input, the best first, are scored.
const MOST_SCORED: usize = 12;
const MOST_ON_LAST_INPUT: usize = 6;

pub enum Work {
    /// Measures a text, and makes its candidates. It fails on the input.
    Open(Box<Source>, Clues, Arc<TestInput>),
    Build(Arc<Draft>, Vec<Entry>),
    Try(Arc<Draft>, Arc<Batch>, Range<usize>),
}

/// What came of a piece of work.
#[derive(Default)]
pub struct Results {
    /// The work that this makes possible, with the cost of each piece.
    pub further: Vec<(u32, Work)>,
    pub tried: usize,
    /// Why a build failed, if one did.
    pub not_built: Option<NotBuilt>,
    /// Those that pass every input.
    pub passing: Vec<Candidate>,
    pub improving: Vec<Improvement>,
}

/// A candidate that gets somewhere on the scored input, and not all the way.
pub struct Improvement {
    pub candidate: Candidate,
    pub score: Score,
    /// Whether all that it leaves is one usual mistake, where there was more before.
    pub leaves_one_mistake: bool,
}

impl Work {
    /// About how long it takes, in trials.
    pub fn effort(&self) -> u32 {
        let is_compiled = |source: &Source| source.language() != Language::Python;
        match self {
            Self::Open(source, ..) if is_compiled(source) => 250,
            Self::Build(draft, entries) if is_compiled(&draft.source) => {
                100 + entries.len() as u32 / 2
            }
            _ => 100,
        }
    }

    pub fn draft(&self) -> Option<&Draft> {
        match self {
            Self::Open(..) => None,
            Self::Build(draft, _) | Self::Try(draft, ..) => Some(draft),
        }
    }

    /// `failures` are the inputs on which the original or a patch is known to fail.
    pub fn run(&self, setting: &Setting, failures: &[Arc<TestInput>]) -> io::Result<Results> {
        match self {
            Self::Open(source, clues, failure) => open(setting, source, clues, failure),
            Self::Build(draft, entries) => build(setting, draft, entries),
            Self::Try(draft, batch, jobs) => {
                Trials { setting, draft, batch }.run(jobs.clone(), failures)
            }
        }
    }
}

fn open(
    setting: &Setting,
    source: &Source,
    clues: &Clues,
    failure: &TestInput,
) -> io::Result<Results> {
    let draft = match Draft::new(setting, source.clone(), failure)? {
        Ok(draft) => Arc::new(draft),
        Err(cause) => return Ok(Results { not_built: Some(cause), ..Results::default() }),
    };
    let batches = draft.batches(setting, clues)?.into_iter();
    let further = batches.map(|(cost, entries)| (cost, Work::Build(Arc::clone(&draft), entries)));
    Ok(Results { further: further.collect(), ..Results::default() })
}

fn build(setting: &Setting, draft: &Arc<Draft>, entries: &[Entry]) -> io::Result<Results> {
    let mut further = Vec::new();
    let mut not_built = None;
    for batch in setting.builder(&draft.source).batches(entries)? {
        let Ok(batch) = batch.map(Arc::new).map_err(|cause| not_built = Some(cause)) else {
            continue;
        };
        for start in (0..batch.jobs.len()).step_by(draft.trials_at_once()) {
            let end = batch.jobs.len().min(start + draft.trials_at_once());
            let trials = Work::Try(Arc::clone(draft), Arc::clone(&batch), start..end);
            further.push((batch.jobs[start].0.cost, trials));
        }
    }
    Ok(Results { further, not_built, ..Results::default() })
}

struct Trials<'a> {
    setting: &'a Setting<'a>,
    draft: &'a Draft,
    batch: &'a Batch,
}

/// One job on one input.
struct Scored {
    job: usize,
    score: Score,
    trial: Trial,
}

fn perfect(scored: &[Scored]) -> Vec<usize> {
    scored.iter().filter(|one| one.score.is_perfect()).map(|one| one.job).collect()
}

impl Trials<'_> {
    /// Lets each candidate go on for as long as it does well.
    fn run(&self, jobs: Range<usize>, failures: &[Arc<TestInput>]) -> io::Result<Results> {
        let Self { setting, draft, .. } = self;
        let mut on_first = self.scores(&Vec::from_iter(jobs), &draft.first_input)?;
        let mut results = Results { tried: on_first.len(), ..Results::default() };
        let mut jobs = perfect(&on_first);
        if !draft.score.is_perfect() {
            on_first.retain(|one| {
                !one.score.is_perfect() && one.score.total() > draft.first_score.total()
            });
            on_first.sort_by_key(|one| std::cmp::Reverse(one.score.total()));
            let room = MOST_SCORED.saturating_sub(jobs.len());
            jobs.extend(on_first.iter().take(room).map(|one| one.job));
            let on_scored = self.scores(&jobs, &setting.scored_input)?;
            jobs = perfect(&on_scored);
            results.improving.extend(on_scored.into_iter().filter_map(|one| self.improvement(one)));
        }
        for failure in failures {
            jobs = perfect(&self.scores(&jobs, failure)?);
        }
        jobs.truncate(MOST_ON_LAST_INPUT);
        let passing = perfect(&self.scores(&jobs, &setting.last_input)?);
        results.passing.extend(passing.into_iter().map(|job| self.candidate(job)));
        Ok(results)
    }

    fn candidate(&self, job: usize) -> Candidate {
        self.batch.jobs[job].0.clone()
    }

    fn scores(&self, jobs: &[usize], test: &TestInput) -> io::Result<Vec<Scored>> {
        let trials = self.draft.run_trials(self.setting, self.batch, jobs, test)?;
        let scored = |(&job, trial)| Scored { job, score: test.score(&trial), trial };
        Ok(jobs.iter().zip(trials).map(scored).collect())
    }

    fn improvement(&self, Scored { job, score, trial }: Scored) -> Option<Improvement> {
        if score.is_perfect() || score == self.draft.score {
            return None;
        }
        let gains = score.total() > self.draft.score.total();
        let mistakes = self.setting.scored_input.mistakes_in(&trial);
        // Any edit that switches the search off finds no zero.
        let leaves_one_mistake = self.draft.mistakes.is_empty()
            && !mistakes.is_empty()
            && !mistakes.contains(&Mistake::NoZeroFound);
        let candidate = self.candidate(job);
        (gains || leaves_one_mistake).then_some(Improvement {
            candidate,
            score,
            leaves_one_mistake,
        })
    }
}
