//! The search: always the cheapest work that is left, of whichever draft.

use std::collections::HashSet;
use std::io::{self, ErrorKind};
use std::sync::Arc;

use popping_solver::{Board, Format};

use super::candidate::Candidate;
use super::draft::{Clues, Draft, Results, Setting, Work};
use super::test_input::{Score, TestInput};
use crate::exec::{Built, Limits, NotBuilt};
use crate::source::Source;
use crate::system::deadline::Deadline;
use crate::system::threads;

/// The most candidates that one patch is made of.
const MOST_STEPS: usize = 3;
/// What a further candidate costs: least where the one before it cured most.
const STEP_COST: std::ops::Range<f64> = 25.0..75.0;
/// A draft goes on only from so many of its best candidates.
const MOST_FOLLOWED: usize = 3;
/// Another line is worth a mention if its change costs no more than this beyond the best.
const NEARLY_AS_GOOD: u32 = 20;

/// What each line of a patch costs when it is chosen among those that pass.
const LINE_COST: u32 = 10;
/// Each plainer form takes a build.
const MOST_TIDYINGS: usize = 8;

/// A program to mend.
pub struct Task<'a> {
    pub source: &'a Source,
    pub built: &'a Built,
    pub limits: Limits,
    pub format: Format,
    /// The inputs that it is known to fail on. The clues are about the first.
    pub failures: Vec<Vec<Board>>,
    pub clues: Clues,
    /// The builds and runs of `built` must end at this too.
    pub deadline: Deadline,
    pub threads: usize,
}

/// Whoever asks for a patch has the last word on it, with a real build and other boards.
pub trait Confirmer {
    type Proof;

    fn confirm(&self, patched: &Source) -> io::Result<Confirmation<Self::Proof>>;

    /// Whether the real build passes the known failures and some small boards.
    fn cures(&self, patched: &Source) -> io::Result<bool>;

    fn hear_progress(&self, tried: usize);
}

pub enum Confirmation<P> {
    Passed(P),
    /// On these boards. With a proof, it is right but for something that a further edit might cure.
    Failed(Vec<Board>, Clues, Option<P>),
    /// It does not compile, or does not cure what was reported.
    Refused,
}

/// What came of a search.
pub enum Outcome<P> {
    Found(Box<Patch<P>>),
    NotFound {
        tried: usize,
    },
    /// Not one candidate could be tried, for this reason.
    NotBuilt(NotBuilt),
}

pub struct Patch<P> {
    pub source: Source,
    pub proof: P,
    /// Another line at which one change would cure the failure.
    pub other_line: Option<usize>,
}

/// A draft that is known by its text alone until its turn comes.
struct Branch {
    /// Added to the cost of each of its candidates.
    cost: u32,
    steps: usize,
    state: State,
    /// The totals of its candidates that have become branches.
    followed: Vec<u32>,
}

enum State {
    Waiting(Box<Source>, Clues, Arc<TestInput>),
    /// With the work that is left, the cheapest last.
    Open(Arc<Draft>, Vec<(u32, Work)>),
    Closed,
}

impl Branch {
    fn next_cost(&self) -> Option<u32> {
        match &self.state {
            State::Waiting(..) => Some(self.cost),
            State::Open(_, left) => Some(self.cost + left.last()?.0),
            State::Closed => None,
        }
    }

    fn add_work(&mut self, work: Vec<(u32, Work)>) {
        if let State::Open(_, left) = &mut self.state {
            left.extend(work.into_iter().rev());
            left.sort_by_key(|&(cost, _)| std::cmp::Reverse(cost));
        }
    }
}

struct Search<'a, E: Confirmer> {
    task: &'a Task<'a>,
    setting: Setting<'a>,
    confirmer: &'a E,
    branches: Vec<Branch>,
    failures: Vec<Arc<TestInput>>,
    /// Two drafts that score alike are most likely the same program.
    seen: HashSet<Score>,
    /// The best so far that is not complete.
    fallback: Option<Patch<E::Proof>>,
    tried: usize,
    /// The first build that failed.
    not_built: Option<NotBuilt>,
}

/// Looks for the smallest edit that passes, until the deadline.
pub fn mend<E: Confirmer>(task: &Task, confirmer: &E) -> io::Result<Outcome<E::Proof>> {
    let setting = Setting {
        built: task.built,
        limits: task.limits,
        format: task.format,
        deadline: task.deadline,
        scored_input: TestInput::of_random(32, 7, task.format),
        last_input: TestInput::of_random(70, 12, task.format),
    };
    let failures = Vec::from_iter(
        task.failures.iter().map(|boards| Arc::new(TestInput::new(boards.clone(), task.format))),
    );
    let Some(first) = failures.first().cloned() else { return Ok(Outcome::NotFound { tried: 0 }) };
    let mut search = Search {
        task,
        setting,
        confirmer,
        branches: Vec::new(),
        failures,
        seen: HashSet::new(),
        fallback: None,
        tried: 0,
        not_built: None,
    };
    search.branch(0, 0, task.source.edited(&[]), task.clues.clone(), first);
    let complete = match search.run() {
        Err(error) if error.kind() == ErrorKind::TimedOut => None,
        result => result?,
    };
    Ok(match (complete.or(search.fallback), search.not_built) {
        (Some(patch), _) => Outcome::Found(Box::new(patch)),
        (None, Some(cause)) if search.tried == 0 => Outcome::NotBuilt(cause),
        (None, _) => Outcome::NotFound { tried: search.tried },
    })
}

/// Work for each thread, with the index of its branch.
type Wave = Vec<(usize, Arc<Draft>, Work)>;

impl<E: Confirmer> Search<'_, E> {
    fn run(&mut self) -> io::Result<Option<Patch<E::Proof>>> {
        loop {
            let wave = self.next_wave()?;
            if wave.is_empty() {
                return Ok(None);
            }
            let results = self.try_wave(&wave)?;
            self.confirmer.hear_progress(self.tried);
            if let Some(patch) = self.weigh(&wave, results)? {
                return Ok(Some(patch));
            }
        }
    }

    fn branch(
        &mut self,
        cost: u32,
        steps: usize,
        source: Source,
        clues: Clues,
        failure: Arc<TestInput>,
    ) {
        let state = State::Waiting(Box::new(source), clues, failure);
        self.branches.push(Branch { cost, steps, state, followed: Vec::new() });
    }

    fn next_wave(&mut self) -> io::Result<Wave> {
        let mut wave = Vec::new();
        while wave.len() < self.task.threads {
            let costs = self
                .branches
                .iter()
                .enumerate()
                .filter_map(|(index, branch)| Some((branch.next_cost()?, index)));
            let Some((_, index)) = costs.min() else { break };
            let state = &mut self.branches[index].state;
            match std::mem::replace(state, State::Closed) {
                State::Waiting(source, clues, failure) => {
                    match Draft::new(&self.setting, *source, &failure)? {
                        Ok(draft) => {
                            let batches = draft.batches(&self.setting, &clues)?;
                            *state = State::Open(Arc::new(draft), Vec::new());
                            self.branches[index].add_work(batches);
                        }
                        Err(cause) => drop(self.not_built.get_or_insert(cause)),
                    }
                }
                State::Open(draft, mut left) => {
                    wave.extend(left.pop().map(|(_, work)| (index, Arc::clone(&draft), work)));
                    *state = State::Open(draft, left);
                }
                State::Closed => {}
            }
        }
        Ok(wave)
    }

    fn try_wave(&mut self, wave: &Wave) -> io::Result<Vec<Results>> {
        let (setting, failures) = (&self.setting, &self.failures);
        let results =
            threads::map(wave, wave.len(), |(_, draft, work)| draft.work(setting, work, failures));
        for results in results.iter().flatten() {
            self.tried += results.tried;
            self.not_built = self.not_built.take().or(results.not_built.clone());
        }
        results.into_iter().collect()
    }

    /// Has those that pass confirmed, the cheapest first, and goes on from those that helped.
    fn weigh(&mut self, wave: &Wave, results: Vec<Results>) -> io::Result<Option<Patch<E::Proof>>> {
        let mut passing = Vec::new();
        for ((index, draft, _), results) in wave.iter().zip(results) {
            passing
                .extend(results.passing.into_iter().map(|candidate| (*index, &**draft, candidate)));
            self.branches[*index].add_work(results.further);
            self.follow(*index, draft, results.improving);
        }
        passing.sort_by_key(|(index, _, candidate)| {
            self.branches[*index].cost + candidate.cost + LINE_COST * candidate.further_lines()
        });

        let known = self.failures.len();
        for (index, draft, candidate) in &passing {
            let steps = self.branches[*index].steps + 1;
            let mut source = draft.source.edited(&candidate.edits);
            // Once a second bug has shown, the rivals of the first patch will fail on it too.
            if self.failures.len() > known && !self.confirmer.cures(&source)? {
                continue;
            } else if steps > 1 {
                source = self.without_idle_changes(source)?;
            }
            let source = self.tidied(source)?;
            match self.confirmer.confirm(&source)? {
                Confirmation::Passed(proof) => {
                    let rivals = passing.iter().filter(|(other, ..)| steps == 1 && other == index);
                    // The patch stands even if there is no time left for this.
                    let other_line = self.other_line(candidate, rivals.map(|(.., rival)| rival));
                    let other_line = other_line.unwrap_or(None);
                    return Ok(Some(Patch { source, proof, other_line }));
                }
                Confirmation::Failed(boards, clues, proof) => {
                    if let Some(proof) = proof.filter(|_| self.fallback.is_none()) {
                        self.fallback =
                            Some(Patch { source: source.edited(&[]), proof, other_line: None });
                    }
                    let failure = Arc::new(TestInput::new(boards, self.task.format));
                    self.failures.push(Arc::clone(&failure));
                    if steps < MOST_STEPS {
                        self.branch(
                            self.branches[*index].cost + STEP_COST.start as u32,
                            steps,
                            source,
                            clues,
                            failure,
                        );
                    }
                }
                Confirmation::Refused => {}
            }
            if self.failures.len() > known + 1 {
                break;
            }
        }
        Ok(None)
    }

    /// Makes drafts of the candidates that cure most and harm least.
    fn follow(&mut self, index: usize, draft: &Draft, mut improving: Vec<(Candidate, Score)>) {
        improving
            .sort_by_key(|(candidate, score)| (std::cmp::Reverse(score.total()), candidate.cost));
        for (candidate, score) in improving {
            let branch = &mut self.branches[index];
            let better = branch.followed.iter().filter(|&&total| total >= score.total()).count();
            if branch.steps + 1 >= MOST_STEPS
                || better >= MOST_FOLLOWED
                || !self.seen.insert(score.clone())
            {
                continue;
            }
            branch.followed.push(score.total());
            let gain = score.gain_over(&draft.score).sqrt();
            let step = STEP_COST.end - gain * (STEP_COST.end - STEP_COST.start);
            let harm = 8 * score.losses_from(&draft.score).min(4) as u32;
            let cost = branch.cost + step as u32 + harm + candidate.cost / 4 + 10 * better as u32;
            let steps = branch.steps + 1;
            self.branch(
                cost,
                steps,
                draft.source.edited(&candidate.edits),
                Clues::default(),
                Arc::clone(&self.failures[0]),
            );
        }
    }

    /// An early step may have hidden a part of the bug that a later one has removed.
    fn without_idle_changes(&self, mut patched: Source) -> io::Result<Source> {
        let mut index = 0;
        loop {
            let undoings = super::diff::undoings(self.task.source.text(), patched.text());
            let Some(undoing) = undoings.get(index).filter(|_| undoings.len() > 1) else {
                return Ok(patched);
            };
            let smaller = patched.edited(std::slice::from_ref(undoing));
            if self.confirmer.cures(&smaller)? {
                patched = smaller;
            } else {
                index += 1;
            }
        }
    }

    fn tidied(&self, mut patched: Source) -> io::Result<Source> {
        let mut refused = 0;
        for _ in 0..MOST_TIDYINGS {
            let proposals = super::tidy::proposals(self.task.source.text(), &patched);
            let Some(proposal) = proposals.get(refused) else { break };
            let plainer = patched.edited(std::slice::from_ref(proposal));
            if self.confirmer.cures(&plainer)? {
                patched = plainer;
            } else {
                refused += 1;
            }
        }
        Ok(patched)
    }

    fn other_line<'c>(
        &self,
        best: &Candidate,
        mut rivals: impl Iterator<Item = &'c Candidate>,
    ) -> io::Result<Option<usize>> {
        let source = self.task.source;
        let line = |candidate: &Candidate| {
            source.text()[..candidate.edits[0].bytes.end].matches('\n').count() + 1
        };
        // A statement that is added a line or two further on is the same change.
        let is_elsewhere = |rival: &&Candidate| {
            line(rival).abs_diff(line(best)) > if rival.kind == best.kind { 3 } else { 0 }
        };
        let rival =
            rivals.find(is_elsewhere).filter(|rival| rival.cost <= best.cost + NEARLY_AS_GOOD);
        let Some(rival) = rival else { return Ok(None) };
        Ok(self.confirmer.cures(&source.edited(&rival.edits))?.then(|| line(rival)))
    }
}
