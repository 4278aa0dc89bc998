//! Trying thousands of variants of a program in one process, since a start costs more than a try.
//!
//! The run-time half of the probes reads a list of jobs, and runs the program afresh for each: in a
//! child process for C and C++, a class loader for Java, and a namespace for Python.

use std::cell::Cell;
use std::time::Duration;
use std::{fs, io};

use super::built::Built;
use super::launcher::{JOBS_FILE, ProbeLimits, RESULTS_FILE};
use super::runner::{Limits, Usage};
use super::written::{WrittenFile, answers_among};
use crate::source::copy::INPUT_FILE;

/// For a cold start, on top of one trial's time.
const START_TIME: Duration = Duration::from_secs(3);

/// How one job went.
#[derive(Clone, Debug, Default)]
pub struct Trial {
    /// Whether it ended by itself, with success.
    pub is_finished: bool,
    pub steps: u64,
    /// The start of what it printed.
    pub output: String,
}

/// What each trial may use.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub steps: u64,
    pub output_bytes: usize,
    /// Its time is for a trial that is stuck where no probe counts.
    pub limits: Limits,
}

impl Built {
    /// Runs a [probed](Self::probed) build once for each job. A job is the numbers of the switches
    /// that are on, or for Python a whole source as a JSON string.
    pub fn try_each(
        &self,
        jobs: &[&str],
        input: &[u8],
        allowance: Allowance,
    ) -> io::Result<Vec<Trial>> {
        let mut trials = Vec::new();
        while trials.len() < jobs.len() {
            trials.extend(self.try_until_stuck(&jobs[trials.len()..], input, allowance)?);
            // The next one has taken the whole process with it.
            trials.push(Trial::default());
        }
        trials.truncate(jobs.len());
        Ok(trials)
    }

    fn try_until_stuck(
        &self,
        jobs: &[&str],
        input: &[u8],
        allowance: Allowance,
    ) -> io::Result<Vec<Trial>> {
        let folder = self.launcher.folder().subfolder()?;
        folder.write(INPUT_FILE, input)?;
        folder.write(JOBS_FILE, jobs.join("\n") + "\n")?;
        let mut limits = Limits { time: Duration::MAX, ..allowance.limits };
        let mut command = self.launcher.trials_command(&self.runner, &mut limits)?;
        ProbeLimits { steps: allowance.steps, unrecorded: allowance.steps, time: None }
            .apply(&mut command);
        command.env("POPPING_TRIALS", allowance.output_bytes.to_string());

        let results = folder.path().join(RESULTS_FILE);
        let latest_result = Cell::new((0, Duration::ZERO));
        let is_stuck = |Usage { time, idle }| {
            let len = fs::metadata(&results).map_or(0, |facts| facts.len());
            if len != latest_result.get().0 {
                latest_result.set((len, time));
            }
            let patience =
                allowance.limits.time + if len == 0 { START_TIME } else { Duration::ZERO };
            time.saturating_sub(latest_result.get().1).max(idle) > patience
        };
        self.runner.run(self.job(&folder, command, &[], limits), &is_stuck)?;

        let parse = |record: &str| {
            let (head, output) = record.strip_suffix('\x0C')?.split_once('\n')?;
            let (word, steps) = head.trim_end().split_once(' ')?;
            let mut parts = output.split('\x0B');
            let printed = parts.next()?.to_owned();
            let files = parts.filter_map(|part| part.split_once('\n'));
            let files =
                files.map(|(name, text)| WrittenFile { name: name.into(), text: text.into() });
            Some(Trial {
                is_finished: word == "ok",
                steps: steps.parse().ok()?,
                output: if printed.is_empty() { answers_among(files) } else { printed },
            })
        };
        Ok(folder
            .read(RESULTS_FILE)
            .unwrap_or_default()
            .split_inclusive('\x0C')
            .map_while(parse)
            .collect())
    }
}
