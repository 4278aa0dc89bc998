//! What `check` and `stress` print: lines for a person, or with `--json` objects for a program.

mod entry;

use std::io::{self, Write};
use std::time::Duration;

use anyhow::Result;
use popping_solver::judge::{Ending, Ruling, Run, Verdict};
use popping_solver::text::escape;
use popping_solver::words::Words;
use serde_json::{Value, json};

use super::Outcome;
use super::languages::{Broken, Place, Warning};
use super::runner::Runner;
use crate::words::language;
use crate::words::{reports, warnings};
pub use entry::Entry;

const SHOWN_CASES: usize = 5;
const SHOWN_LINES: usize = 10;
const SHOWN_LINE_CHARS: usize = 200;

/// Each method writes in one of the two forms, and does nothing in the other.
pub struct Report<'a> {
    out: &'a mut dyn Write,
    is_json: bool,
    toolchain: Option<String>,
}

impl<'a> Report<'a> {
    pub fn new(out: &'a mut dyn Write, is_json: bool) -> Self {
        if is_json {
            language::keep_output_english();
        }
        Self { out, is_json, toolchain: None }
    }

    pub fn line(&mut self, text: &str) -> io::Result<()> {
        if self.is_json { Ok(()) } else { writeln!(self.out, "{text}") }
    }

    pub fn indented(&mut self, text: &str) -> io::Result<()> {
        text.lines().try_for_each(|line| self.line(&format!("    {line}")))
    }

    /// The entry with `more` fields.
    pub fn object(&mut self, entry: &Entry, more: Value) -> io::Result<()> {
        if !self.is_json {
            return Ok(());
        }
        let mut object = entry.to_json();
        object["toolchain"] = self.toolchain.clone().into();
        more.as_object().into_iter().flatten().for_each(|(key, value)| object[key] = value.clone());
        writeln!(self.out, "{object}")
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    pub fn toolchain(&mut self, runner: &Runner) -> io::Result<()> {
        runner.toolchain().map_or(Ok(()), |toolchain| self.name_toolchain(toolchain))
    }

    fn name_toolchain(&mut self, toolchain: &str) -> io::Result<()> {
        self.toolchain = Some(toolchain.to_owned());
        self.line(&reports::built_with(toolchain))?;
        self.flush()
    }

    /// What is behind the ruling: the wrong cases, the wrong line, or the crash.
    pub fn details(&mut self, entry: &Entry) -> io::Result<()> {
        let lang = language::of_output();
        match &entry.ruling {
            Ruling::Ran(Verdict::WrongAnswer(wrong)) => {
                wrong
                    .iter()
                    .take(SHOWN_CASES)
                    .try_for_each(|case| self.indented(&case.words(lang)))?;
                if entry.wrong > SHOWN_CASES {
                    self.indented(&reports::more_cases(entry.wrong - SHOWN_CASES))?;
                }
            }
            Ruling::Ran(Verdict::WrongFormat(fault)) => self.indented(&fault.words(lang))?,
            Ruling::Ran(Verdict::Crashed { message, .. }) => self.indented(&message.join("\n"))?,
            _ => {}
        }
        if let Some(place) = &entry.crash {
            self.indented(&reports::stopped_at(&place.file, place.line))?;
            self.quote(place)?;
        }
        Ok(())
    }

    /// What a program that failed printed besides: its debug output, and `with_stdout` what came
    /// before a crash.
    pub fn run_output(&mut self, entry: &Entry, run: &Run, with_stdout: bool) -> io::Result<()> {
        if entry.outcome() == Outcome::Fine {
            return Ok(());
        }
        let before_crash =
            if with_stdout && !matches!(run.ending, Ending::Finished | Ending::Flooded) {
                &run.stdout[..]
            } else {
                &[]
            };
        let mut debug =
            some_lines(&run.stderr[..run.trace_start().unwrap_or(run.stderr.len())], SHOWN_LINES);
        if let Ruling::Ran(Verdict::Crashed { message, .. }) = &entry.ruling {
            debug.retain(|line| !message.iter().any(|shown| shown == line.trim()));
        }
        for (heading, lines) in [
            (reports::printed_before(), some_lines(before_crash, SHOWN_LINES)),
            (reports::debug_output(), debug),
        ] {
            if !lines.is_empty() {
                self.indented(&format!("{heading}\n  {}", lines.join("\n  ")))?;
            }
        }
        Ok(())
    }

    pub fn diagnoses(&mut self, entry: &Entry) -> io::Result<()> {
        let lang = language::of_output();
        entry
            .diagnoses
            .iter()
            .try_for_each(|diagnosis| self.line(&format!("\n{}", diagnosis.words(lang))))
    }

    pub fn warnings(&mut self, all: &[Warning]) -> io::Result<()> {
        if !all.is_empty() {
            self.line(&format!("\n{}", warnings::heading()))?;
        }
        for Warning { concern, line } in all {
            let place = line.map(|line| reports::at_line(line) + ": ").unwrap_or_default();
            self.indented(&format!("[{}] {place}{}", concern.id(), concern.words()))?;
        }
        Ok(())
    }

    /// The whole report on a source that does not compile.
    pub fn not_compiled(&mut self, build: &Broken) -> Result<Outcome> {
        self.name_toolchain(&build.toolchain)?;
        let mut entry = Entry::new(Ruling::NotCompiled, 0);
        entry.warnings.clone_from(&build.warnings);
        self.line(&format!("{:8} {}: {}", entry.ruling.code(), build.file, entry.summary()))?;
        for (place, message) in &build.errors {
            let line = place.as_ref().map(|place| reports::at_line(place.line) + ": ");
            self.indented(&format!("{}{message}", line.unwrap_or_default()))?;
            place.iter().try_for_each(|place| self.quote(place))?;
        }
        self.warnings(&entry.warnings)?;
        let errors = build.errors.iter().map(|(place, message)| json!({ "line": place.as_ref().map(|place| place.line), "message": message }));
        let line = build.errors.iter().find_map(|(place, _)| Some(place.as_ref()?.line));
        self.object(&entry, json!({ "errors": Vec::from_iter(errors), "line": line }))?;
        Ok(Outcome::Different)
    }

    fn quote(&mut self, place: &Place) -> io::Result<()> {
        self.indented(&format!("  {} | {}", place.line, place.text))
    }
}

/// The first lines of someone's output, as harmless text.
pub fn some_lines(output: &[u8], most: usize) -> Vec<String> {
    let mut lines = output.split_inclusive(|&byte| byte == b'\n');
    let clipped = |line: &[u8]| {
        let text =
            escape(&line.trim_ascii_end()[..line.trim_ascii_end().len().min(4 * SHOWN_LINE_CHARS)]);
        let end = text.char_indices().nth(SHOWN_LINE_CHARS).map(|(end, _)| end);
        end.map_or_else(|| text.clone(), |end| format!("{}...", &text[..end]))
    };
    let mut shown: Vec<String> = lines.by_ref().take(most).map(clipped).collect();
    shown.extend(lines.next().map(|_| reports::and_more()));
    shown
}

pub fn seconds(time: Duration) -> String {
    format!("{:.3} s", time.as_secs_f64())
}

pub fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / f64::from(1 << 20))
}

/// The time of a run, and its memory if that is known.
pub fn measures(entry: &Entry) -> String {
    let known = entry.time.map(seconds).into_iter().chain(entry.facts.peak_memory.map(megabytes));
    Vec::from_iter(known).join(", ")
}
