//! What `check` prints: each input's report as it comes, and then the warnings and the tally.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, bail};
use popping_solver::judge::{Assessment, Note, Warning};
use serde_json::{Value, json};

use super::json;
use super::text::{self, Text, label};
use crate::assess::Target;
use crate::assess::check::{CheckReport, Checked, Dispute};
use crate::cli::Outcome;
use crate::cli::options::Options;
use crate::system::console::{self, shown};
use crate::system::input::name_of;
use crate::system::shell::{own_command, quote_path};
use crate::words::{errors, language, reports};

pub struct Printer<'a> {
    out: &'a mut dyn Write,
    options: &'a Options,
    /// `None` when only files are compared.
    target: Option<&'a Target>,
    toolchain: Option<String>,
    /// Of all the runs so far.
    warnings: Vec<Warning>,
    /// `None` stands for an input that was skipped.
    outcomes: Vec<Option<Outcome>>,
    /// Of those that count as different.
    undecided: usize,
    /// Of those that count as fine.
    written: usize,
    has_dispute: bool,
    /// What is kept back while the first line may yet have to say that the file would be refused.
    held: Option<String>,
}

impl<'a> Printer<'a> {
    pub fn new(out: &'a mut dyn Write, options: &'a Options, target: Option<&'a Target>) -> Self {
        if options.json {
            language::keep_output_english();
        }
        Self {
            out,
            options,
            target,
            toolchain: None,
            warnings: Vec::new(),
            outcomes: Vec::new(),
            undecided: 0,
            written: 0,
            has_dispute: false,
            held: matches!(target, Some(Target::Source(..))).then(String::new),
        }
    }

    /// Writes the one of the two forms that was asked for.
    fn write(&mut self, text: &Text, object: Option<Value>) -> io::Result<()> {
        let source = match self.target {
            Some(Target::Source(path, _)) => Some(path.as_path()),
            _ => None,
        };
        let always = json!({ "toolchain": self.toolchain, "source": json::path(source) });
        match object {
            _ if !self.options.json => match &mut self.held {
                Some(held) => *held += &text.to_string(),
                None => write!(self.out, "{text}")?,
            },
            Some(object) => json::write(self.out, &json::with(object, always))?,
            None => {}
        }
        self.out.flush()
    }

    fn release(&mut self) -> io::Result<()> {
        write!(self.out, "{}", self.held.take().unwrap_or_default())
    }

    /// Passes on an error that ends the command, which JSON has to show too.
    pub fn fail<T>(&mut self, error: anyhow::Error) -> Result<T> {
        self.release()?;
        self.write(&Text::default(), Some(json::of_error(&error)))?;
        Err(error)
    }

    pub fn name_toolchain(&mut self, toolchain: Option<String>) -> io::Result<()> {
        let mut text = Text::default();
        toolchain.iter().for_each(|toolchain| text.line(&reports::built_with(toolchain)));
        self.toolchain = toolchain;
        self.write(&text, None)
    }

    pub fn not_compiled(&mut self, assessment: &Assessment) -> Result<Outcome> {
        let mut text = Text::default();
        text.not_compiled(
            &self.target.map(super::stress::file_name).unwrap_or_default(),
            assessment,
        );
        self.release()?;
        self.write(&text, Some(json::of_assessment(assessment)))?;
        Ok(Outcome::Different)
    }

    /// One bad file does not keep the others from being checked.
    pub fn print(&mut self, report: CheckReport) -> Result<()> {
        let input = report.input.as_deref();
        let name = input.map_or_else(reports::generated_boards, shown);
        let mut text = Text::default();
        self.outcomes.push(match &report.result {
            Checked::Skipped => {
                text.line(&format!(
                    "{} {name}: {}",
                    label(&reports::is_skipped()),
                    reports::no_expected_file()
                ));
                None
            }
            Checked::Written { path, cases } => {
                self.written += 1;
                let what = reports::answers_to(*cases, &name);
                text.line(&format!("{} {}: {what}", label(&reports::is_written()), shown(path)));
                Some(Outcome::Fine)
            }
            Checked::Unreadable(_) => {
                text.line(&format!("{} {name}", label(&reports::is_unreadable())));
                Some(Outcome::Faulty)
            }
            Checked::Judged(assessment) if !assessment.is_certain => {
                self.undecided += 1;
                text.line(&format!("{name}: {}", text::summary(assessment)));
                assessment.notes.iter().for_each(|note| text.indented(&text::note(note)));
                Some(Outcome::of(assessment))
            }
            Checked::Judged(assessment) => {
                self.judged(&mut text, &name, input, assessment);
                report.dispute.iter().for_each(|found| dispute(&mut text, found, assessment.cases));
                Some(Outcome::of(assessment))
            }
        });
        self.has_dispute |= report.dispute.is_some();
        let is_only_refused = matches!(&report.result, Checked::Judged(found) if found.is_accepted() && found.is_refused());
        if !is_only_refused || report.error.is_some() {
            self.release()?;
        }
        self.write(&text, Some(json::of_check(&report)))?;
        match &report.result {
            Checked::Judged(assessment) => self.keep_warnings(assessment),
            Checked::Unreadable(error) => console::error(error),
            Checked::Written { .. } | Checked::Skipped => {}
        }
        report.error.map_or(Ok(()), Err)
    }

    fn judged(&self, text: &mut Text, name: &str, input: Option<&Path>, assessment: &Assessment) {
        let summary = text::summary(assessment);
        text.line(&match (self.target, assessment.is_accepted()) {
            (Some(_), _) => format!(
                "{} {name} ({}): {summary}",
                label(assessment.verdict.code()),
                text::measures(assessment)
            ),
            (None, true) => format!("{} {name}: {summary}", label(&reports::is_same())),
            (None, false) => format!("{} {name}: {summary}", label(&reports::differs())),
        });
        let is_closing = |note: &&Note| {
            matches!(
                note,
                Note::Unexplained | Note::NeedsProbe | Note::Untested | Note::TakenForOutput(_)
            )
        };
        let is_beside_the_point = |note: &Note| matches!(note, Note::OnlyInput | Note::OtherInput);
        if !assessment.notes.iter().any(is_beside_the_point) {
            text.details(assessment);
        }
        text.side_output(assessment, true);
        assessment
            .notes
            .iter()
            .filter(|note| !is_closing(note))
            .for_each(|note| text.indented(&text::note(note)));
        if !assessment.is_accepted()
            && let Some(target) = self.target
        {
            self.next_steps(text, target, input, assessment);
        }
        if let Some((case, board)) = &assessment.telling_case
            && let Some(drawing) = text::drawing(assessment, board)
        {
            text.paragraph(&format!("{}\n{drawing}", reports::smallest_wrong(*case)));
        }
        text.mistakes(assessment, self.options.verbose);
        assessment
            .notes
            .iter()
            .filter(is_closing)
            .for_each(|note| text.paragraph(&text::note(note)));
    }

    fn next_steps(
        &self,
        text: &mut Text,
        target: &Target,
        input: Option<&Path>,
        assessment: &Assessment,
    ) {
        let us = own_command();
        let input = input.filter(|path| path.is_file()).map(quote_path);
        if let Some((input, case)) = input.as_ref().zip(assessment.first_wrong_case()) {
            text.indented(&reports::see_why(&format!("{us} explain {input} --case {case}")));
        }
        if assessment.mistakes.is_empty() {
            let from = input.map(|input| format!("--from {input} ")).unwrap_or_default();
            text.indented(&reports::find_smallest(&format!(
                "{us} stress {from}{}",
                self.options.to_command_line(target, None)
            )));
        }
    }

    /// One run that is over the time says it all.
    fn keep_warnings(&mut self, assessment: &Assessment) {
        for new in &assessment.warnings {
            if !self
                .warnings
                .iter()
                .any(|old| old.concern.id() == new.concern.id() && old.line == new.line)
            {
                self.warnings.push(new.clone());
            }
        }
    }

    pub fn sum_up(&mut self) -> Result<Outcome> {
        let Some(&worst) = self.outcomes.iter().flatten().max() else {
            bail!(errors::nothing_to_compare())
        };
        let count = |outcome| self.outcomes.iter().filter(|&&other| other == outcome).count();
        let failed = count(Some(Outcome::Different)) - self.undecided;
        let mut line = reports::tally(count(Some(Outcome::Fine)) - self.written, failed);
        line.extend((self.written > 0).then(|| reports::written(self.written)));
        line.extend((self.undecided > 0).then(|| reports::undecided(self.undecided)));
        line.extend(
            Some(count(Some(Outcome::Faulty))).filter(|&count| count > 0).map(reports::unreadable),
        );
        line.extend(Some(count(None)).filter(|&count| count > 0).map(reports::skipped));
        if self.held.is_some() && !self.options.json {
            writeln!(self.out, "{}.", reports::right_but_refused())?;
        }
        self.release()?;
        let mut text = Text::default();
        text.warnings(&self.warnings, worst == Outcome::Fine);
        text.line(&line);
        self.write(&text, None)?;
        Ok(if self.has_dispute { worst.max(Outcome::Different) } else { worst })
    }
}

/// Says that it is the expected file which is wrong, or short.
fn dispute(text: &mut Text, dispute: &Dispute, cases: usize) {
    let what = dispute
        .short
        .map_or_else(reports::file_disagrees, |held| reports::file_is_short(held, cases));
    text.line(&format!("{} {}: {what}", label(&reports::differs()), name_of(&dispute.path)));
    if dispute.short.is_some() {
        return;
    }
    for case in &dispute.differences {
        let [file, ours] =
            [&case.expected, &case.actual].map(|answer| answer.as_deref().unwrap_or("-"));
        text.indented(&reports::file_and_ours(case.case, file, ours));
    }
}
