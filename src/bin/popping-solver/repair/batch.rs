//! Candidates that are built together, and can then be tried on any input.

use std::io;

use super::candidate::Candidate;
use super::schemata::{Choices, Schemata};
use crate::exec::{Allowance, Built, NotBuilt, Trial};
use crate::source::edit::{Edit, apply};
use crate::source::probes::{Probes, Reach};
use crate::source::syntax::Syntax;
use crate::source::{Language, Source};
use crate::system::deadline::Deadline;

/// One error may hide others, so a build is tried again without each lot.
const MOST_PASSES: usize = 5;

/// A candidate, with how it goes into a build.
#[derive(Clone)]
pub struct Entry {
    pub candidate: Candidate,
    /// `None` in Python, and for a candidate that needs a build of its own.
    pub choices: Option<Choices>,
}

pub struct Batch {
    built: Built,
    /// The candidates that compile, each with its job.
    pub jobs: Vec<(Candidate, String)>,
}

/// What all the builds of one text's candidates share.
pub struct Builder<'a> {
    /// The original, whose toolchain is used.
    pub built: &'a Built,
    pub source: &'a Source,
    pub deadline: Deadline,
}

type Attempt<T> = io::Result<Result<T, NotBuilt>>;

impl Builder<'_> {
    /// Mostly one. Where a compiler's errors point to no candidate, they are built in halves.
    pub fn batches(&self, entries: &[Entry]) -> io::Result<Vec<Result<Batch, NotBuilt>>> {
        let mut batches = Vec::new();
        let mut waiting = vec![entries];
        while let Some(entries) = waiting.pop() {
            match self.batch(entries)? {
                Err(NotBuilt::Errors(_)) if entries.len() >= 16 => {
                    waiting.extend(entries.chunks(entries.len().div_ceil(2)).rev())
                }
                batch => batches.push(batch),
            }
        }
        Ok(batches)
    }

    pub fn batch(&self, entries: &[Entry]) -> Attempt<Batch> {
        match entries {
            _ if self.source.language() == Language::Python => self.of_texts(entries),
            [Entry { candidate, choices: None }] => self.of_one(candidate),
            _ => self.of_switches(entries),
        }
    }

    fn with_probes(&self, text: String) -> io::Result<String> {
        let syntax = Syntax::parse_until(self.source.language(), text, self.deadline);
        self.deadline.check()?;
        Ok(apply(&syntax.text, &Probes::of(&syntax, Reach::Loops).edits))
    }

    fn compile(&self, text: String) -> Attempt<Built> {
        let whole = Edit { bytes: 0..self.source.text().len(), text: self.with_probes(text)? };
        self.built.probed(&self.source.variant(&[whole]))
    }

    fn of_texts(&self, entries: &[Entry]) -> Attempt<Batch> {
        let job = |Entry { candidate, .. }: &Entry| {
            let text = self.with_probes(apply(self.source.text(), &candidate.edits))?;
            Ok((candidate.clone(), serde_json::Value::from(text).to_string()))
        };
        let jobs = entries.iter().map(job).collect::<io::Result<_>>()?;
        Ok(self.built.probed(self.source)?.map(|built| Batch { built, jobs }))
    }

    fn of_one(&self, candidate: &Candidate) -> Attempt<Batch> {
        let built = self.compile(apply(self.source.text(), &candidate.edits))?;
        Ok(built.map(|built| Batch { built, jobs: vec![(candidate.clone(), String::new())] }))
    }

    fn of_switches(&self, entries: &[Entry]) -> Attempt<Batch> {
        let mut kept = Vec::from_iter(
            entries.iter().filter_map(|entry| Some((&entry.candidate, entry.choices.as_ref()?))),
        );
        let mut passes = 0;
        loop {
            passes += 1;
            let schemata = Schemata::of(
                &self.source.syntax,
                &Vec::from_iter(kept.iter().map(|&(_, choices)| choices)),
            );
            let errors = match self.compile(schemata.text.clone())? {
                Err(NotBuilt::Errors(errors)) => errors,
                Err(other) => return Ok(Err(other)),
                Ok(built) => {
                    let job = |switches: &Vec<usize>| {
                        Vec::from_iter(switches.iter().map(usize::to_string)).join(" ")
                    };
                    let jobs = kept
                        .iter()
                        .zip(&schemata.switches)
                        .map(|(&(candidate, _), switches)| (candidate.clone(), job(switches)));
                    return Ok(Ok(Batch { built, jobs: jobs.collect() }));
                }
            };
            let by_line = schemata.switch_by_line();
            let lines = errors.iter().filter_map(|error| error.line?.checked_sub(1));
            let faulty = Vec::from_iter(lines.filter_map(|index| *by_line.get(index)?));
            if faulty.is_empty() || passes == MOST_PASSES {
                return Ok(Err(NotBuilt::Errors(errors)));
            }
            let mut switches = schemata.switches.iter();
            kept.retain(|_| {
                switches.next().is_some_and(|own| !own.iter().any(|switch| faulty.contains(switch)))
            });
        }
    }
}

impl Batch {
    /// The trials of some of its jobs.
    pub fn try_jobs(
        &self,
        jobs: &[usize],
        input: &str,
        allowance: Allowance,
    ) -> io::Result<Vec<Trial>> {
        let jobs = Vec::from_iter(jobs.iter().map(|&index| self.jobs[index].1.as_str()));
        self.built.try_each(&jobs, input.as_bytes(), allowance)
    }
}
