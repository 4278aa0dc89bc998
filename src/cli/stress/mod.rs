//! `popping-solver stress`: find a small input on which a program fails, and say why.

mod progress;
mod report;
mod save;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Args;
use popping_solver::Board;
use popping_solver::judge::{Failure, Search, Stage, Stress, Verdict, clean_input};

use super::report::{Entry, Report};
use super::runner::{self, Prepared, Runner, Target, parse_seconds};
use super::{Outcome, fresh_seed};
use crate::system::console::{self, shown};
use crate::system::input::Input;
use crate::system::shell::quote_path;
use crate::words::language;
use crate::words::{errors, help, reports};

const SEARCH_TIME: Duration = Duration::from_secs(10);
const SHRINK_TIME: Duration = Duration::from_secs(12);
const DIAGNOSIS_TIME: Duration = Duration::from_secs(6);
/// Unless more was asked for, the program's last run ends this long after we began.
const WHOLE_TIME: Duration = Duration::from_secs(27);

#[derive(Debug, Args)]
#[command(about = help::stress(), after_help = help::stress_examples())]
pub struct Arguments {
    #[arg(help = help::source())]
    source: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = clap::value_parser!(u16).range(1..=2000), help = help::max_size())]
    max_size: u16,
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, help = help::time())]
    time: Option<Duration>,
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, help = help::shrink_time())]
    shrink_time: Option<Duration>,
    #[arg(long, value_name = "S", help = help::stress_seed())]
    seed: Option<u64>,
    #[arg(long, value_name = "FILE", help = help::from())]
    from: Option<PathBuf>,
    #[arg(long, value_name = "DIR", help = help::save_folder())]
    save: Option<PathBuf>,
    #[command(flatten)]
    program: runner::Options,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let (start, options) = (Instant::now(), &arguments.program);
    let target = options
        .target(arguments.source.as_deref())?
        .with_context(|| errors::needs_program("stress"))?;
    if let Some(folder) = &arguments.save {
        ensure!(folder.is_dir() || !folder.exists(), errors::save_needs_folder(&shown(folder)));
    }
    let known = arguments
        .from
        .as_deref()
        .map(|path| Input::open(Some(path))?.judge_boards())
        .transpose()?;
    let seed = arguments.seed.unwrap_or_else(fresh_seed);

    let _hold = runner::guard_against_interrupts();
    console::with_report(|out| {
        let mut report = Report::new(out, options.json);
        let runner = match Runner::prepare(&target, options, arguments.from.as_deref())? {
            Prepared::Ready(runner) => runner,
            Prepared::Broken(build) => return report.not_compiled(&build),
        };
        report.toolchain(&runner)?;
        report.line(&format!("seed: {seed}"))?;
        let small_timeout = options.small_timeout(&target);
        let stress =
            Stress::new(runner, options.format().unwrap_or_default(), options.timeout(), seed)
                .small_timeout(small_timeout);
        let mut test = Test { stress, arguments, target: &target, report, seed, start };
        match test.search(known)? {
            Search::Passed(passed) => {
                report::passed(
                    &mut test.report,
                    test.stress.program(),
                    &passed,
                    arguments.max_size.into(),
                    seed,
                )?;
                Ok(Outcome::Fine)
            }
            Search::Failed(failure) => test.investigate(failure).map(|()| Outcome::Different),
        }
    })
}

struct Test<'a> {
    stress: Stress<Runner>,
    arguments: &'a Arguments,
    target: &'a Target,
    report: Report<'a>,
    seed: u64,
    start: Instant,
}

impl Test<'_> {
    fn search(&mut self, known: Option<Vec<Board>>) -> Result<Search> {
        self.report.flush()?;
        if let Some((boards, path)) = known.zip(self.arguments.from.as_ref()) {
            if let Some(failure) = self.stress.try_boards(&boards)? {
                return Ok(Search::Failed(failure));
            }
            self.report.line(&reports::passes_given(&shown(path)))?;
            self.report.flush()?;
        }
        let (time, bound) =
            self.arguments.time.map_or((SEARCH_TIME, 2 * SEARCH_TIME), |time| (time, time));
        let bar = progress::Bar::start(time, errors::searching());
        let progress = |stage: Stage, boards| {
            bar.say(errors::tried(stage.name(language::of_errors()), boards))
        };
        Ok(self.stress.search_within(self.arguments.max_size.into(), time, bound, progress)?)
    }

    /// An interrupt or an error ends the experiments, but what is known by then is not lost.
    fn investigate(&mut self, found: Failure) -> Result<()> {
        self.report.line(&reports::found(found.ruling().code(), &report::size(&found.boards)))?;
        self.report.flush()?;
        let mut smallest = found;
        let (entry, remark, ending) = match self.study(&mut smallest) {
            Ok((entry, remark)) => (entry, remark, Ok(())),
            Err(error) => (self.entry(&smallest), Some(reports::interrupted()), Err(error)),
        };
        self.show_and_save(&smallest, &entry, remark)?;
        Ok(ending?)
    }

    fn show_and_save(
        &mut self,
        smallest: &Failure,
        entry: &Entry,
        remark: Option<String>,
    ) -> Result<()> {
        let (options, folder) =
            (&self.arguments.program, self.arguments.save.clone().unwrap_or_default());
        let format = options.format().unwrap_or_default();
        report::failure(&mut self.report, smallest, entry, format)?;
        remark.iter().try_for_each(|remark| self.report.line(&format!("\n{remark}")))?;
        self.report.warnings(&entry.warnings)?;

        let saved = save::save(&folder, smallest, format)
            .with_context(|| errors::cannot_save(&shown(&folder.join("failure.in"))));
        let input = saved.as_ref().ok().map(|input| input.to_string_lossy());
        let side = report::longest_side(&smallest.boards);
        self.report.object(
            entry,
            serde_json::json!({ "seed": self.seed, "side": side, "saved": input }),
        )?;
        let input = saved?;
        // A hang was called one sooner than `check` would by itself.
        let timeout = Some(smallest.timeout).filter(|&timeout| {
            smallest.verdict == Verdict::TimedOut && timeout < options.timeout()
        });
        self.report.line(&format!(
            "\n{}",
            reports::saved(&shown(&input), &shown(&input.with_extension("out")))
        ))?;
        Ok(self.report.line(&format!(
            "  popping-solver check {} {}",
            quote_path(&input),
            options.to_words(self.target, timeout)
        ))?)
    }

    /// Shrinks the failure in place, and returns what to report with a remark to follow it.
    fn study(&mut self, smallest: &mut Failure) -> std::io::Result<(Entry, Option<String>)> {
        let Arguments { time, shrink_time, program, .. } = self.arguments;
        let is_unhurried = time.is_some_and(|time| time > SEARCH_TIME)
            || shrink_time.is_some()
            || program.timeout() > SEARCH_TIME;
        let left = WHOLE_TIME.saturating_sub(self.start.elapsed());
        let budget = shrink_time.unwrap_or(if is_unhurried {
            SHRINK_TIME
        } else {
            SHRINK_TIME.min(left.saturating_sub(DIAGNOSIS_TIME))
        });
        self.stress.set_deadline(
            Instant::now()
                + if is_unhurried { budget + 2 * program.timeout() + DIAGNOSIS_TIME } else { left },
        );

        let bar = progress::Bar::start(budget, errors::shrinking());
        let finding = self.stress.reduce(smallest.clone(), budget, |smaller| {
            let side = report::longest_side(&smaller.boards);
            bar.say(errors::size_so_far(smaller.boards.len(), side));
            smallest.clone_from(smaller);
        })?;
        smallest.clone_from(&finding.failure);
        let mut entry = self.entry(smallest);
        if !finding.is_steady() {
            return Ok((entry, Some(reports::unsteady(finding.failed, finding.runs))));
        }
        bar.say(errors::diagnosing());
        entry.diagnoses = self.stress.investigate(smallest)?;
        let input = clean_input(&smallest.boards);
        self.stress.program().locate_crash(
            &input,
            &smallest.run,
            DIAGNOSIS_TIME / 2,
            &mut entry,
        )?;
        let unexplained = popping_solver::judge::Review::unexplained(language::of_output());
        let remark = entry.diagnoses.is_empty().then(|| unexplained.to_owned());
        Ok((entry, remark))
    }

    fn entry(&mut self, failure: &Failure) -> Entry {
        let mut entry =
            Entry::of_run(failure.ruling(), failure.boards.len(), &failure.run, &failure.facts);
        entry.warnings = self.stress.program().warnings(&entry);
        entry
    }
}
