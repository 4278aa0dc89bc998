//! A whole class, under `stress` or `check`: one table, as text, JSON or CSV.

use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::Outcome;
use super::options::Options;
use super::render::progress::JudgingBar;
use super::render::{json, spreadsheet, table};
use crate::assess::class::{Judge, judge_all};
use crate::assess::plan::Plan;
use crate::assess::report::StressReport;
use crate::assess::roster::Roster;
use crate::assess::save;
use crate::exec::wall::{self, Strength};
use crate::system::{console, threads};
use crate::words::{errors, help};

#[derive(Debug, Args)]
pub struct ClassOptions {
    #[arg(long, value_name = "N", help = help::jobs())]
    jobs: Option<NonZero<usize>>,
    #[arg(long, value_name = "FILE", help = help::csv())]
    pub csv: Option<PathBuf>,
}

pub struct Class<'a> {
    pub roster: &'a Roster,
    pub own_options: &'a ClassOptions,
    pub options: &'a Options,
    /// That of `stress`, which has a seed and saves failures.
    pub plan: Option<&'a Plan>,
}

impl Class<'_> {
    pub fn judge(&self, out: &mut dyn Write, judge: Judge) -> Result<Outcome> {
        let roster = self.roster;
        match wall::strength() {
            Strength::None => console::tell(&errors::note(errors::class_without_wall())),
            Strength::Partial => console::tell(&errors::note(errors::class_with_partial_wall())),
            Strength::Full => {}
        }
        let bar = JudgingBar::start();
        let show = |done| bar.show_class(done, roster.submissions.len());
        show(0);
        let jobs = self.own_options.jobs.map_or_else(threads::cores, usize::from);
        let mut results = judge_all(&roster.submissions, judge, jobs, &show);
        drop(bar);
        for (source, result) in &mut results {
            if let (Ok(report), Some(plan)) = (result, self.plan) {
                save(report, &plan.folder, Some(&roster.student_of(source)));
            }
        }

        // The table is the work of many minutes, so it is written even if nobody reads our output.
        let printed = self.print(out, &results, roster);
        if let Some(path) = &self.own_options.csv {
            spreadsheet::save(path, &table::rows(&results, roster))?;
        }
        printed?;
        let outcome = |result: &Result<StressReport>| {
            result.as_ref().map_or(Outcome::Faulty, |report| Outcome::of(&report.assessment))
        };
        let mut outcomes = Vec::from_iter(results.iter().map(|(_, result)| outcome(result)));
        outcomes.extend(roster.losses().map(|_| Outcome::Faulty));
        let worst = [Outcome::Different, Outcome::Faulty]
            .into_iter()
            .find(|worst| outcomes.contains(worst));
        Ok(worst.unwrap_or(Outcome::Fine))
    }

    fn print(
        &self,
        out: &mut dyn Write,
        results: &[(PathBuf, Result<StressReport>)],
        roster: &Roster,
    ) -> Result<()> {
        let seed = self.plan.map(|plan| plan.seed);
        if !self.options.json {
            let shown_seed = if self.options.verbose { seed } else { None };
            return Ok(write!(out, "{}", table::of_class(results, roster, shown_seed))?);
        }
        for (source, result) in results {
            json::write(out, &json::of_stress(Some(source), result, seed))?;
        }
        for entry in &roster.unjudged {
            json::write(out, &json::of_unjudged(entry, seed))?;
        }
        Ok(())
    }
}
