//! Judging a program on each input.

use std::path::Path;

use anyhow::Result;
use popping_solver::generate::like_sample;
use popping_solver::judge::{
    Answers, Ending, Mistake, Review, Ruling, Run, Setting, Verdict, clean_input,
};
use popping_solver::{Board, Format};

use super::pairs::{self, Pair};
use crate::cli::Outcome;
use crate::cli::languages::{Concern, Warning};
use crate::cli::report::{Entry, Report, measures};
use crate::cli::runner::{self, Options, Prepared, Runner, Target};
use crate::system::console::{self, shown};
use crate::system::input::Input;
use crate::system::interrupt;
use crate::system::shell::quote_path;
use crate::words::reports;

/// For the boards that stand in where there is no input.
const SEED: u64 = 1868;

type Cases = (Vec<Board>, Option<Answers>);

pub fn check_all(target: &Target, options: &Options, pairs: &[Pair]) -> Result<Outcome> {
    // Typing or a pipe may take any time, so they come before interrupts are put off.
    let mut awaited: Vec<_> =
        pairs.iter().map(|pair| (!pair.input.is_file()).then(|| read(pair))).collect();
    let _hold = runner::guard_against_interrupts();
    console::with_report(|out| {
        let mut report = Report::new(out, options.json);
        let kept =
            pairs.iter().flat_map(|pair| [Some(&pair.input), pair.expected.as_ref()]).flatten();
        let mut runner = match Runner::prepare(target, options, kept.map(|path| path.as_path()))? {
            Prepared::Ready(runner) => runner,
            Prepared::Broken(build) => return report.not_compiled(&build),
        };
        report.toolchain(&runner)?;
        let mut judge =
            Judge { runner: &mut runner, target, options, warnings: Vec::new(), disputes: 0 };
        let mut outcomes = Vec::new();
        for (pair, awaited) in pairs.iter().zip(&mut awaited) {
            outcomes.push(Some(match awaited.take().unwrap_or_else(|| read(pair)) {
                Ok(cases) => judge.check(&mut report, Some(pair), cases)?,
                Err(error) => super::unreadable(&mut report, pair, &error)?,
            }));
            interrupt::check()?;
        }
        if pairs.is_empty() && matches!(target, Target::Source(..)) {
            outcomes.push(Some(judge.check(&mut report, None, (like_sample(300, SEED), None))?));
        }
        report.warnings(&judge.warnings)?;
        let of_program = super::sum_up(&mut report, &outcomes)?;
        Ok(if judge.disputes > 0 { of_program.max(Outcome::Different) } else { of_program })
    })
}

fn read(pair: &Pair) -> Result<Cases> {
    let boards = Input::open(Some(&pair.input))?.judge_boards()?;
    Ok((boards, pair.expected.as_deref().map(pairs::read_expected).transpose()?))
}

struct Judge<'a> {
    runner: &'a mut Runner,
    target: &'a Target,
    options: &'a Options,
    /// Of all the runs so far.
    warnings: Vec<Warning>,
    /// The expected files that are wrong. They are a difference, but not the program's failure.
    disputes: usize,
}

impl Judge<'_> {
    fn check(
        &mut self,
        report: &mut Report,
        pair: Option<&Pair>,
        (boards, in_file): Cases,
    ) -> Result<Outcome> {
        let (ours, input) = (Answers::to(&boards), clean_input(&boards));
        let stale_file = pair
            .and_then(|pair| pair.expected.as_deref())
            .zip(in_file)
            .filter(|(_, answers)| *answers != ours);
        let (run, facts) =
            self.runner.plain(input.as_bytes(), self.options.timeout(), Setting::Usual)?;
        let format = self.options.format().unwrap_or_default();
        let ruling = Ruling::of(Verdict::of(&run, &ours, format), &facts);

        let mut entry = Entry::of_run(ruling, boards.len(), &run, &facts);
        entry.warnings = self.runner.warnings(&entry);
        // The verdict stands even if a further run cannot be made, so such an error waits.
        let studied = self.study(&boards, &input, &run, &mut entry);

        let name = pair.map_or_else(reports::generated_boards, |pair| shown(&pair.input));
        report.line(&format!(
            "{:8} {name} ({}): {}",
            entry.ruling.code(),
            measures(&entry),
            entry.summary()
        ))?;
        report.details(&entry)?;
        report.run_output(&entry, &run, true)?;
        if entry.outcome() != Outcome::Fine {
            self.next_steps(report, pair.map(|pair| pair.input.as_path()), &entry)?;
        }
        report.diagnoses(&entry)?;
        if let Some((path, answers)) = &stale_file {
            dispute(report, path, answers, &ours)?;
            self.disputes += 1;
        }
        let disputed = stale_file.as_ref().map(|(path, _)| path.to_string_lossy());
        let input = pair.map(|pair| pair.input.to_string_lossy());
        report.object(&entry, serde_json::json!({ "input": input, "disputed_file": disputed }))?;
        report.flush()?;
        studied?;

        let outcome = entry.outcome();
        // One run that is over the time says it all.
        let is_new = |new: &Warning| {
            !self
                .warnings
                .iter()
                .any(|old| (old.concern.id(), old.line) == (new.concern.id(), new.line))
        };
        self.warnings.extend(Vec::from_iter(entry.warnings.into_iter().filter(is_new)));
        Ok(outcome)
    }

    /// Adds what further runs and the output tell.
    fn study(&mut self, boards: &[Board], input: &str, run: &Run, entry: &mut Entry) -> Result<()> {
        let format = self.options.format().unwrap_or_default();
        if entry.facts.has_ignored_input
            && run.ending == Ending::Finished
            && !run.stdout.is_empty()
            && self.ignores_input(boards, format)?
        {
            entry.warnings.push(Warning { concern: Concern::IgnoresInput, line: None });
        }
        if entry.outcome() != Outcome::Fine && !entry.facts.is_over_memory {
            let checked = self.runner.locate_crash(input, run, self.options.timeout(), entry)?;
            let said = [&run.stdout[..], b"\n", checked.as_deref().unwrap_or_default()].concat();
            entry.diagnoses = Review::of(boards, &said, Some(format)).diagnoses;
            // A program that was stopped, or wrote to a file, has no mistake in its printing.
            let is_cut = run.ending != Ending::Finished || entry.facts.answers_in_file.is_some();
            entry.diagnoses.retain(|diagnosis| {
                !is_cut || !matches!(diagnosis.mistake, Mistake::NoOutput | Mistake::OutputFormat)
            });
            entry.diagnoses.extend(entry.facts.diagnosis());
        }
        Ok(())
    }

    /// A program may also read standard input by name, which leaves no trace. Other boards tell.
    fn ignores_input(&mut self, boards: &[Board], format: Format) -> Result<bool> {
        let others = &like_sample(10, SEED)[..if boards.len() == 7 { 9 } else { 7 }];
        let (run, _) = self.runner.plain(
            clean_input(others).as_bytes(),
            self.options.timeout(),
            Setting::Usual,
        )?;
        let Verdict::WrongAnswer(wrong) = Verdict::of(&run, &Answers::to(others), format) else {
            return Ok(false);
        };
        Ok(wrong.iter().any(|case| case.expected.is_none() || case.actual.is_none()))
    }

    fn next_steps(&self, report: &mut Report, input: Option<&Path>, entry: &Entry) -> Result<()> {
        let input = input.filter(|path| path.is_file()).map(quote_path);
        if let Some((input, case)) = input.as_ref().zip(entry.first_wrong_case()) {
            report.indented(&reports::see_why(&format!(
                "popping-solver explain {input} --case {case}"
            )))?;
        }
        if entry.diagnoses.is_empty() {
            let from = input.map(|input| format!("--from {input} ")).unwrap_or_default();
            let command =
                format!("popping-solver stress {from}{}", self.options.to_words(self.target, None));
            report.indented(&reports::find_smallest(&command))?;
        }
        Ok(())
    }
}

/// Says that it is the expected file which is wrong, or short.
fn dispute(report: &mut Report, path: &Path, in_file: &Answers, ours: &Answers) -> Result<()> {
    let is_short = in_file.differing(ours).all(|case| case.expected.is_none());
    let what = if is_short {
        reports::file_is_short(in_file.len(), ours.len())
    } else {
        reports::file_disagrees()
    };
    report.line(&format!("differs  {}: {what}", shown(path)))?;
    for case in in_file.differing(ours).filter(|_| !is_short).take(5) {
        let [file, ours] =
            [&case.expected, &case.actual].map(|answer| answer.as_deref().unwrap_or("-"));
        report.indented(&reports::file_and_ours(case.case, file, ours))?;
    }
    Ok(())
}
