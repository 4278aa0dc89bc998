//! The search: trying candidates wave by wave, confirming those that pass, and going on from those
//! that help.

use std::collections::HashSet;
use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::time::Duration;

use popping_solver::{Board, Format};

use super::agenda::Agenda;
use super::candidate::{Candidate, Kind};
use super::draft::{Clues, Coverage, Draft, Setting};
use super::patch::{Fix, Patch, Proof};
use super::test_input::{Score, TestInput};
use super::work::{Improvement, Results, Work};
use super::{diff, tidy};
use crate::exec::{Built, Limits, NotBuilt};
use crate::source::Source;
use crate::source::edit::Edit;
use crate::source::syntax::Node;
use crate::system::deadline::Deadline;
use crate::system::threads;

/// The most candidates that one patch is made of.
const MOST_STEPS: usize = 4;
/// What a draft costs for its last candidate, for curing nothing, and for each case that it spoils.
const STEP_COST: u32 = 10;
const UNCURED_COST: f64 = 60.0;
const HARM_COST: u32 = 4;
/// For a draft whose candidate has given the first answers, or left one known mistake.
const SETBACK: u32 = 20;
/// A draft goes on only from so many of its best candidates.
const MOST_FOLLOWED: usize = 3;
/// Another line is worth a mention if its change costs no more than this beyond the best.
const NEARLY_AS_GOOD: u32 = 20;

/// What each line of a patch costs when it is chosen among those that pass.
const LINE_COST: u32 = 10;
/// Each plainer form takes a build.
const MOST_TIDYINGS: usize = 12;

/// A program to mend.
pub struct Task<'a> {
    /// The user's file.
    pub original: &'a Arc<Source>,
    /// That, or a copy that has lost its outer faults.
    pub source: &'a Source,
    pub built: &'a Built,
    pub limits: Limits,
    pub format: Format,
    /// The inputs that it is known to fail on. The clues are about the first.
    pub failures: Vec<Vec<Board>>,
    pub clues: Clues,
    /// The builds and runs of `built` must end at this too.
    pub deadline: Deadline,
    /// The most [work](Built::work) that they may do.
    pub most_work: Duration,
    pub threads: usize,
}

/// Whoever asks for a patch has the last word on it, with a real build and other boards.
pub trait Confirmer {
    fn confirm(&self, patched: &Source) -> io::Result<Confirmation>;

    /// Whether the real build passes the known failures and some small boards.
    fn cures(&self, patched: &Source) -> io::Result<bool>;

    fn hear_progress(&self, tried: usize);
}

pub enum Confirmation {
    /// It is worth offering. Its proof says whether anything remains that no small edit cures.
    Offer(Proof),
    /// On these boards. With a proof, it is right but for something that a further edit might cure.
    Failed(Vec<Board>, Clues, Option<Proof>),
    /// It does not compile, or does not cure what was reported.
    Refused,
}

struct Search<'a, E: Confirmer> {
    task: &'a Task<'a>,
    setting: Setting<'a>,
    confirmer: &'a E,
    agenda: Agenda,
    failures: Vec<Arc<TestInput>>,
    /// Two drafts that score alike are most likely the same program.
    seen: HashSet<Score>,
    /// The best so far that is not complete.
    fallback: Option<Patch>,
    tried: usize,
    /// The first build that failed.
    not_built: Option<NotBuilt>,
}

/// Looks for the smallest edit that passes, until the deadline or the end of its work.
pub fn mend<E: Confirmer>(task: &Task, confirmer: &E) -> io::Result<Fix> {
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
    let Some(first) = failures.first().cloned() else { return Ok(Fix::NotFound { tried: 0 }) };
    let mut search = Search {
        task,
        setting,
        confirmer,
        agenda: Agenda::default(),
        failures,
        seen: HashSet::new(),
        fallback: None,
        tried: 0,
        not_built: None,
    };
    search.branch(0, Vec::new(), task.source.clone(), task.clues.clone(), first);
    let complete = match search.run() {
        Err(error) if error.kind() == ErrorKind::TimedOut => None,
        result => result?,
    };
    Ok(match (complete.or(search.fallback), search.not_built) {
        (Some(patch), _) => Fix::Found(Box::new(patch)),
        (None, Some(cause)) if search.tried == 0 => Fix::NotBuilt(cause),
        (None, _) => Fix::NotFound { tried: search.tried },
    })
}

/// Work that is done side by side, each piece with the index of its branch.
type Wave = Vec<(usize, Work)>;

impl<E: Confirmer> Search<'_, E> {
    fn run(&mut self) -> io::Result<Option<Patch>> {
        loop {
            let wave = self.agenda.next_wave(self.task.threads);
            if wave.is_empty() || self.task.built.work() >= self.task.most_work {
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
        rules: Vec<Kind>,
        source: Source,
        clues: Clues,
        failure: Arc<TestInput>,
    ) {
        self.agenda.add(cost, rules, Work::Open(Box::new(source), clues, failure));
    }

    fn try_wave(&mut self, wave: &Wave) -> io::Result<Vec<Results>> {
        let (setting, failures) = (&self.setting, &self.failures);
        let results =
            threads::map(wave, self.task.threads, |(_, work)| work.run(setting, failures));
        for results in results.iter().flatten() {
            self.tried += results.tried;
            self.not_built = self.not_built.take().or(results.not_built.clone());
        }
        results.into_iter().collect()
    }

    /// Has those that pass confirmed, the cheapest first, and goes on from those that helped.
    fn weigh(&mut self, wave: &Wave, results: Vec<Results>) -> io::Result<Option<Patch>> {
        let mut passing = Vec::new();
        for ((index, work), results) in wave.iter().zip(results) {
            self.agenda.branches[*index].add_work(results.further);
            let Some(draft) = work.draft() else { continue };
            passing.extend(results.passing.into_iter().map(|candidate| (*index, draft, candidate)));
            self.follow(*index, draft, results.improving);
        }
        passing.sort_by_key(|(index, _, candidate)| {
            let steps = self.agenda.branches[*index].rules.len();
            (steps, candidate.cost + LINE_COST * candidate.further_lines())
        });

        let known = self.failures.len();
        for (index, draft, candidate) in &passing {
            let rules = [&self.agenda.branches[*index].rules[..], &[candidate.kind]].concat();
            let steps = rules.len();
            let source = draft.source.edited(&candidate.edits);
            // Once a second bug has shown, the rivals of the first patch will fail on it too.
            if self.failures.len() > known && !self.confirmer.cures(&source)? {
                continue;
            }
            let source = self.tidied(draft, source)?;
            match self.confirmer.confirm(&source)? {
                Confirmation::Offer(proof) => {
                    let rivals = passing.iter().filter(|(other, ..)| steps == 1 && other == index);
                    // The patch stands even if there is no time left for this.
                    let other_line = self.other_line(candidate, rivals.map(|(.., rival)| rival));
                    let other_line = other_line.unwrap_or(None);
                    let patch = Patch::between(self.task.original, source, proof);
                    return Ok(Some(Patch { rules, other_line, ..patch }));
                }
                Confirmation::Failed(boards, clues, proof) => {
                    if self.fallback.is_none()
                        && let Some(proof) = proof
                    {
                        let patch = Patch::between(self.task.original, source.clone(), proof);
                        self.fallback = Some(Patch { rules: rules.clone(), ..patch });
                    }
                    let failure = Arc::new(TestInput::new(boards, self.task.format));
                    self.failures.push(Arc::clone(&failure));
                    if steps < MOST_STEPS {
                        let cost = self.agenda.branches[*index].cost / 2 + STEP_COST;
                        self.branch(cost, rules, source, clues, failure);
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
    fn follow(&mut self, index: usize, draft: &Draft, mut improving: Vec<Improvement>) {
        improving.sort_by_key(|one| (std::cmp::Reverse(one.score.total()), one.candidate.cost));
        for Improvement { candidate, score, leaves_one_mistake: is_named } in improving {
            let branch = &mut self.agenda.branches[index];
            let rules = [&branch.rules[..], &[candidate.kind]].concat();
            let better = branch.followed.iter().filter(|&&total| total >= score.total()).count();
            let is_outdone = better >= MOST_FOLLOWED && !is_named;
            if rules.len() >= MOST_STEPS || is_outdone || !self.seen.insert(score.clone()) {
                continue;
            }
            branch.followed.push(score.total());
            if is_named || score.has_answers() && !draft.score.has_answers() {
                branch.setback = SETBACK;
            }
            let doubt = if is_named {
                0
            } else {
                let uncured = 1.0 - score.gain_over(&draft.score).sqrt();
                let harm = score.losses_from(&draft.score).min(4) as u32;
                (uncured * UNCURED_COST) as u32 + HARM_COST * harm + STEP_COST * better as u32
            };
            // A step that helps speaks for the one before it too.
            let cost = branch.cost / 2 + STEP_COST + doubt + candidate.cost / 8;
            let source = draft.source.edited(&candidate.edits);
            self.branch(cost, rules, source, Clues::default(), Arc::clone(&self.failures[0]));
        }
    }

    /// Takes every plainer form that still cures the failures, for as long as there is one.
    fn tidied(&self, draft: &Draft, mut patched: Source) -> io::Result<Source> {
        let mut refused = HashSet::new();
        for _ in 0..MOST_TIDYINGS {
            let untried = |proposals: Vec<Vec<Edit>>| {
                let mut forms = proposals.into_iter().map(|edits| patched.edited(&edits));
                forms.find(|form| !refused.contains(form.text()))
            };
            let plainer = match untried(tidy::proposals(self.task.source.text(), &patched)) {
                None => untried(self.removal_of_dead_tests(draft, &patched)?),
                found => found,
            };
            let Some(plainer) = plainer else { break };
            if self.confirmer.cures(&plainer)? {
                patched = plainer;
            } else {
                refused.insert(plainer.text().to_owned());
            }
        }
        Ok(patched)
    }

    /// A test that is changed until it never holds, as in `a == b == 2`, switches its statement off.
    /// A person would delete the statement.
    fn removal_of_dead_tests(&self, draft: &Draft, patched: &Source) -> io::Result<Vec<Vec<Edit>>> {
        let mut dead = tidy::changed_tests(self.task.source.text(), patched);
        if dead.is_empty() {
            return Ok(Vec::new());
        }
        let Coverage { reached, unreached } =
            draft.coverage(&self.setting, patched, &self.setting.last_input)?;
        dead.retain(|statement| {
            let is_inside = |node: &Node| node != statement && statement.contains(*node);
            unreached.iter().any(is_inside) && !reached.iter().any(is_inside)
        });
        Ok(Vec::from_iter((!dead.is_empty()).then(|| super::without(&patched.syntax, &dead))))
    }

    fn other_line<'c>(
        &self,
        best: &Candidate,
        mut rivals: impl Iterator<Item = &'c Candidate>,
    ) -> io::Result<Option<usize>> {
        let source = self.task.source;
        let line = |candidate: &Candidate| source.syntax.line_at(candidate.edits[0].bytes.end);
        // A statement that is added a line or two further on is the same change.
        let is_elsewhere = |rival: &&Candidate| {
            line(rival).abs_diff(line(best)) > if rival.kind == best.kind { 3 } else { 0 }
        };
        let rival =
            rivals.find(is_elsewhere).filter(|rival| rival.cost <= best.cost + NEARLY_AS_GOOD);
        let Some(rival) = rival else { return Ok(None) };
        let in_original = || diff::old_line(self.task.original.text(), source.text(), line(rival));
        Ok(self.confirmer.cures(&source.edited(&rival.edits))?.then(in_original))
    }
}
