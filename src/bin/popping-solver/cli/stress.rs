//! `popping-solver stress`: find a small input on which a program fails, and say why.

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::class::{Class, ClassOptions};
use super::options::{JUDGES_MAX_SIDE, Options, parse_seconds};
use super::render::progress::JudgingBar;
use super::render::{json, restored, spreadsheet, stress as text};
use super::{Outcome, fresh_seed};
use crate::assess::plan::Plan;
use crate::assess::report::StressReport;
use crate::assess::roster::Roster;
use crate::assess::{Target, Tools, save, stress};
use crate::system::console::{self, shown};
use crate::system::input::Input;
use crate::system::interrupt;
use crate::words::{errors, help, language};

#[derive(Debug, Args)]
#[command(about = help::stress(), after_help = help::stress_examples())]
pub struct Arguments {
    #[arg(value_name = "SOURCE", help = help::source())]
    sources: Vec<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = JUDGES_MAX_SIDE, value_parser = clap::value_parser!(u16).range(1..=2000), help = help::max_size())]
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
    class: ClassOptions,
    #[arg(long, help = help::fix())]
    fix: bool,
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, requires = "fix", help = help::fix_time())]
    fix_time: Option<Duration>,
    #[command(flatten)]
    program: Options,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let Arguments { sources, program: options, .. } = arguments;
    if let Some(path) = &arguments.class.csv {
        spreadsheet::claim(path)?;
        ensure!(!sources.is_empty(), errors::csv_needs_sources());
    }
    let is_class = sources.len() > 1
        || sources.iter().any(|path| path.is_dir())
        || arguments.class.csv.is_some();
    ensure!(!is_class || options.command.is_empty(), errors::one_program_only());
    ensure!(!arguments.fix || options.command.is_empty(), errors::fix_needs_source());
    let target = match is_class {
        true => None,
        false => Some(
            options
                .target(sources.first().map(PathBuf::as_path))?
                .with_context(|| errors::needs_program("stress"))?,
        ),
    };
    let plan = arguments.plan()?;
    if options.json {
        language::keep_output_english();
    }
    let _hold = interrupt::put_off();
    let tools = options.tools(arguments.max_size.into(), arguments.from.as_deref())?;
    let outcome = console::with_report(|out| match &target {
        Some(target) => stress_one(out, arguments, &tools, &plan, target),
        None => {
            let roster = &Roster::of(sources)?;
            let class = Class { roster, own_options: &arguments.class, options, plan: Some(&plan) };
            class.judge(out, &|target| stress::stress(&tools, target, &plan, &|_| {}))
        }
    });
    restored::tell(&tools);
    outcome
}

impl Arguments {
    fn plan(&self) -> Result<Plan> {
        if let Some(folder) = &self.save {
            ensure!(folder.is_dir() || !folder.exists(), errors::save_needs_folder(&shown(folder)));
        }
        let read =
            |path: &PathBuf| anyhow::Ok((path.clone(), Input::open(Some(path))?.judge_boards()?));
        Ok(Plan {
            time: self.time,
            shrink_time: self.shrink_time,
            seed: self.seed.unwrap_or_else(fresh_seed),
            known: self.from.as_ref().map(read).transpose()?,
            wants_fix: self.fix,
            fix_time: self.fix_time,
            folder: self.save.clone().unwrap_or_default(),
        })
    }
}

fn stress_one(
    out: &mut dyn Write,
    arguments: &Arguments,
    tools: &Tools,
    plan: &Plan,
    target: &Target,
) -> Result<Outcome> {
    let bar = JudgingBar::start();
    let mut result = stress::stress(tools, target, plan, &|progress| bar.show_stress(progress));
    result.iter_mut().for_each(|report| save(report, &plan.folder, None));
    drop(bar);
    let text = result
        .as_ref()
        .ok()
        .map(|report| text::report(report, plan, &arguments.program, target).to_string());
    if arguments.program.json {
        let source = arguments.sources.first().map(PathBuf::as_path);
        let mut object = json::of_stress(source, &result, Some(plan.seed));
        object["text"] = text.into();
        json::write(out, &object)?;
    } else {
        write!(out, "{}", text.unwrap_or_default())?;
    }
    let StressReport { assessment, error, .. } = result?;
    error.map_or(Ok(Outcome::of(&assessment)), Err)
}
