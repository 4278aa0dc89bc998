//! Candidates that are built together, and can then be tried on any input.

use std::io;

use super::candidate::Candidate;
use super::schemata::{Choices, Schemata};
use crate::exec::{Allowance, Built, Trial};
use crate::source::edit::{Edit, apply};
use crate::source::probes::{Probes, Reach};
use crate::source::syntax::Syntax;
use crate::source::{Language, Source};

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

fn with_probes(language: Language, text: String) -> String {
    let syntax = Syntax::parse(language, text);
    apply(&syntax.text, &Probes::of(&syntax, Reach::Loops).edits)
}

impl Batch {
    /// Mostly one. Where a compiler's errors point to no candidate, they are built in halves.
    pub fn build(
        tools: &Built,
        source: &Source,
        entries: &[Entry],
        is_over: &dyn Fn() -> bool,
    ) -> io::Result<Vec<Self>> {
        let mut batches = Vec::new();
        let mut waiting = vec![entries];
        while let Some(entries) = waiting.pop().filter(|_| !is_over()) {
            let batch = match entries {
                _ if source.language() == Language::Python => {
                    Self::of_texts(tools, source, entries)?
                }
                [Entry { candidate, choices: None }] => Self::of_one(tools, source, candidate)?,
                _ => Self::of_switches(tools, source, entries)?,
            };
            match batch {
                Some(batch) => batches.push(batch),
                None if entries.len() >= 16 => {
                    waiting.extend(entries.chunks(entries.len().div_ceil(2)).rev())
                }
                None => {}
            }
        }
        Ok(batches)
    }

    fn compile(
        tools: &Built,
        source: &Source,
        text: String,
    ) -> io::Result<Result<Built, Vec<usize>>> {
        let whole =
            Edit { bytes: 0..source.text().len(), text: with_probes(source.language(), text) };
        let built = tools.probed(&source.variant(&[whole]))?;
        Ok(built.map_err(|errors| errors.iter().filter_map(|error| error.line).collect()))
    }

    fn of_texts(tools: &Built, source: &Source, entries: &[Entry]) -> io::Result<Option<Self>> {
        let job = |Entry { candidate, .. }: &Entry| {
            let text = with_probes(Language::Python, apply(source.text(), &candidate.edits));
            (candidate.clone(), serde_json::Value::from(text).to_string())
        };
        Ok(tools
            .probed(source)?
            .ok()
            .map(|built| Self { built, jobs: entries.iter().map(job).collect() }))
    }

    fn of_one(tools: &Built, source: &Source, candidate: &Candidate) -> io::Result<Option<Self>> {
        let built = Self::compile(tools, source, apply(source.text(), &candidate.edits))?;
        Ok(built.ok().map(|built| Self { built, jobs: vec![(candidate.clone(), String::new())] }))
    }

    fn of_switches(tools: &Built, source: &Source, entries: &[Entry]) -> io::Result<Option<Self>> {
        let mut kept = Vec::from_iter(
            entries.iter().filter_map(|entry| Some((&entry.candidate, entry.choices.as_ref()?))),
        );
        for _ in 0..MOST_PASSES {
            let schemata = Schemata::of(
                &source.syntax,
                &Vec::from_iter(kept.iter().map(|&(_, choices)| choices)),
            );
            let lines = match Self::compile(tools, source, schemata.text.clone())? {
                Err(lines) => lines,
                Ok(built) => {
                    let job = |switches: &Vec<usize>| {
                        Vec::from_iter(switches.iter().map(usize::to_string)).join(" ")
                    };
                    let jobs = kept
                        .iter()
                        .zip(&schemata.switches)
                        .map(|(&(candidate, _), switches)| (candidate.clone(), job(switches)));
                    return Ok(Some(Self { built, jobs: jobs.collect() }));
                }
            };
            let by_line = schemata.switch_by_line();
            let faulty =
                Vec::from_iter(lines.iter().filter_map(|line| *by_line.get(line.checked_sub(1)?)?));
            if faulty.is_empty() {
                break;
            }
            let mut switches = schemata.switches.iter();
            kept.retain(|_| {
                switches.next().is_some_and(|own| !own.iter().any(|switch| faulty.contains(switch)))
            });
        }
        Ok(None)
    }

    /// The trials of some of its jobs. There are fewer if the time runs out.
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
