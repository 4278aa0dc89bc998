//! `popping-solver check`: compare answers, ours or a program's, with the expected ones.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::Args;
use popping_solver::judge::{Answers, Note};

use super::Outcome;
use super::class::{Class, ClassOptions};
use super::options::{JUDGES_MAX_SIDE, Options};
use super::render::check::Printer;
use super::render::{restored, spreadsheet};
use crate::assess::check::{self, Checker};
use crate::assess::pairs::{self, Pair};
use crate::assess::roster::Roster;
use crate::assess::saved::{self, Comparing};
use crate::assess::{Target, Tools, expected};
use crate::source::Language;
use crate::system::console::{self, shown};
use crate::system::input::is_standard_input;
use crate::system::{interrupt, names};
use crate::words::{errors, help, language, reports};

#[derive(Debug, Args)]
#[command(about = help::check(), after_help = help::check_examples())]
pub struct Arguments {
    #[arg(value_name = "PATH", help = help::paths())]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", requires = "paths", conflicts_with = "command", help = help::saved_output())]
    output: Option<PathBuf>,
    #[arg(long, value_name = "FILE", requires = "paths", help = help::expected())]
    expected: Option<PathBuf>,
    #[arg(long, conflicts_with_all = ["output", "expected", "command", "csv"], help = help::write_missing())]
    write_missing: bool,
    #[arg(long, help = help::recursive())]
    recursive: bool,
    #[command(flatten)]
    class: ClassOptions,
    #[command(flatten)]
    program: Options,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let options = &arguments.program;
    if let Some(path) =
        arguments.paths.iter().find(|path| Language::is_other(path) && path.is_file())
    {
        bail!(errors::other_language(&shown(path)));
    }
    let named = arguments.paths.iter().chain(&arguments.output).chain(&arguments.expected);
    ensure!(
        named.filter(|path| is_standard_input(path)).count() <= 1,
        errors::one_standard_input()
    );
    let (sources, mut paths) = sources_and_inputs(arguments);
    ensure!(sources.is_empty() || !arguments.write_missing, errors::writes_without_program());
    let is_class = sources.len() > 1 || sources.iter().any(|path| path.is_dir());
    if is_class || arguments.class.csv.is_some() {
        return check_class(arguments, &paths, &sources);
    }
    ensure!(
        sources.len() + usize::from(arguments.output.is_some()) <= 1,
        errors::one_program_only()
    );
    let target = options.target(sources.first().map(PathBuf::as_path))?;

    let is_stated = arguments.output.is_some() || arguments.expected.is_some();
    let named_answers = match &paths[..] {
        [input, answers] if !is_stated && !input.is_dir() && pairs::is_output(answers) => {
            paths.pop()
        }
        _ => None,
    };
    let mut pairs = find_pairs(arguments, &paths)?;
    let mut output = arguments.output.clone();
    if let (Some(answers), [pair]) = (named_answers, &mut pairs[..]) {
        // With nothing else to judge, answers under any other name are the user's own.
        if target.is_some() || names::sure_partner(&pair.input).as_ref() == Some(&answers) {
            pair.expected = Some(answers);
        } else {
            pair.expected = None;
            output = Some(answers);
        }
    }

    let Some(target) = target else {
        let format = options.format();
        let comparing = Comparing { output: output.as_deref(), is_stated, format };
        return console::with_report(|out| {
            let mut printer = Printer::new(out, options, None);
            for pair in &pairs {
                let is_missing = pair.expected.is_none() && output.is_none();
                printer.print(match arguments.write_missing && is_missing {
                    true => expected::write(pair, format),
                    false => saved::check(pair, comparing),
                })?;
            }
            printer.sum_up()
        });
    };
    let is_found_failure =
        |pair: &Pair| names::is_saved_failure(&pair.input) && !paths.contains(&pair.input);
    let has_only_failures = !pairs.is_empty() && pairs.iter().all(is_found_failure);
    // Typing or a pipe may take any time, so they come before interrupts are put off.
    let may_wait = |pair: &Pair| files_of(std::slice::from_ref(pair)).any(|path| !path.is_file());
    let awaited = pairs.iter().map(|pair| may_wait(pair).then(|| check::read(pair))).collect();
    let _hold = interrupt::put_off();
    let tools = options.tools(JUDGES_MAX_SIDE.into(), files_of(&pairs))?;
    let outcome = console::with_report(|out| {
        check_program(out, options, &tools, &target, &pairs, awaited, has_only_failures)
    });
    restored::tell(&tools);
    outcome
}

/// Beside an input, a folder that holds no inputs is a class's, unless it holds their answers.
fn sources_and_inputs(arguments: &Arguments) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let twins =
        Vec::from_iter(arguments.paths.iter().filter_map(|path| names::answers_folder(path)));
    let paths =
        Vec::from_iter(arguments.paths.iter().filter(|path| !twins.contains(path)).cloned());
    let has_others = paths.len() > 1 && !arguments.write_missing;
    let is_source = |path: &PathBuf| Language::of(path).is_some() && !path.is_dir();
    let is_class_folder = |path: &PathBuf| {
        let inputs = || pairs::pairs_in(path, arguments.recursive);
        path.is_dir() && has_others && inputs().is_ok_and(|inputs| inputs.is_empty())
    };
    paths.into_iter().partition(|path| is_source(path) || is_class_folder(path))
}

/// Where an option names a file of answers, no other is looked for.
fn find_pairs(arguments: &Arguments, paths: &[PathBuf]) -> Result<Vec<Pair>> {
    let option = match (&arguments.output, &arguments.expected) {
        (Some(_), _) => "--output",
        (None, Some(_)) => "--expected",
        (None, None) => return pairs::find(paths, arguments.recursive),
    };
    ensure!(matches!(paths, [path] if !path.is_dir()), errors::needs_one_input(option));
    let found = pairs::find(paths, false)?.into_iter();
    Ok(found.map(|pair| Pair { expected: arguments.expected.clone(), ..pair }).collect())
}

fn check_class(arguments: &Arguments, paths: &[PathBuf], sources: &[PathBuf]) -> Result<Outcome> {
    let Arguments { program: options, class: own_options, .. } = arguments;
    own_options.csv.as_deref().map(spreadsheet::claim).transpose()?;
    // A folder may hold the sources beside the inputs.
    let folders = Vec::from_iter(paths.iter().filter(|path| path.is_dir()).cloned());
    let sources = if sources.is_empty() { &folders } else { sources };
    ensure!(!sources.is_empty(), errors::csv_needs_sources());
    let roster = Roster::of(sources)?;
    ensure!(options.command.is_empty() && arguments.output.is_none(), errors::one_program_only());
    if paths.is_empty()
        && let Some(folder) = sources.iter().find(|path| path.is_dir())
    {
        bail!(errors::holds_no_inputs(&shown(folder)));
    }
    let pairs = find_pairs(arguments, paths)?;
    ensure!(!pairs.is_empty(), errors::nothing_to_compare());
    let mut inputs = Vec::new();
    for pair in &pairs {
        let (boards, in_file) = check::read(pair)?;
        if let Some((path, in_file)) = pair.expected.clone().zip(in_file)
            && let Some(dispute) = check::dispute(path, &in_file, &Answers::to(&boards))
        {
            console::tell(&errors::note(format!(
                "{}: {}",
                shown(&dispute.path),
                reports::file_disagrees()
            )));
        }
        inputs.push(boards);
    }
    if options.json {
        language::keep_output_english();
    }
    let _hold = interrupt::put_off();
    let tools = options.tools(JUDGES_MAX_SIDE.into(), files_of(&pairs))?;
    let class = Class { roster: &roster, own_options, options, plan: None };
    let judge = |target: &Target| check::as_one_of_class(&tools, target, &inputs);
    let outcome = console::with_report(|out| class.judge(out, &judge));
    restored::tell(&tools);
    outcome
}

fn files_of(pairs: &[Pair]) -> impl Iterator<Item = &Path> {
    pairs.iter().flat_map(|pair| [Some(pair.input.as_path()), pair.expected.as_deref()]).flatten()
}

fn check_program(
    out: &mut dyn Write,
    options: &Options,
    tools: &Tools,
    target: &Target,
    pairs: &[Pair],
    awaited: Vec<Option<Result<check::Cases>>>,
    has_only_failures: bool,
) -> Result<Outcome> {
    let mut printer = Printer::new(out, options, Some(target));
    let (toolchain, checker) = Checker::new(tools, target).or_else(|error| printer.fail(error))?;
    printer.name_toolchain(toolchain)?;
    let checker = match checker {
        Ok(checker) => checker,
        Err(not_compiled) => return printer.not_compiled(&not_compiled),
    };
    for (pair, awaited) in pairs.iter().zip(awaited) {
        let report = checker.check(pair, awaited.unwrap_or_else(|| check::read(pair)));
        let report = report.or_else(|error| printer.fail(error.into()))?;
        printer.print(report)?;
        interrupt::check()?;
    }
    if has_only_failures || pairs.is_empty() && matches!(target, Target::Source(..)) {
        let report = checker.check_sample(has_only_failures.then_some(Note::OnlySavedFailures));
        let report = report.or_else(|error| printer.fail(error.into()))?;
        printer.print(report)?;
    }
    printer.sum_up()
}
