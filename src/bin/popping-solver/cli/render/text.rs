//! The parts of an assessment as text, for `check` and `stress` to put in their own order.

use std::fmt;

use popping_solver::Board;
use popping_solver::judge::{Assessment, Ending, Evidence, Note, Place, Verdict, Warning};
use popping_solver::text::escape;
use popping_solver::words::{self, Words};
use unicode_width::UnicodeWidthStr;

use crate::cli::explain;
use crate::system::{console, shell};
use crate::words::language::of_output as lang;
use crate::words::reports;

const SHOWN_CASES: usize = 5;
const SHOWN_LINES: usize = 10;
const SHOWN_LINE_CHARS: usize = 200;

#[derive(Default)]
pub struct Text(String);

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Text {
    pub fn line(&mut self, text: &str) {
        self.0.extend([text, "\n"]);
    }

    /// After an empty line.
    pub fn paragraph(&mut self, text: &str) {
        self.line(&format!("\n{}", text.trim_end()));
    }

    pub fn indented(&mut self, text: &str) {
        text.lines().for_each(|line| self.line(&format!("    {line}")));
    }

    pub fn quote(&mut self, place: &Place) {
        self.indented(&format!("  {} | {}", place.line, place.text));
    }

    /// What is behind the verdict: the wrong cases, the wrong line, the crash or the compiler's errors.
    pub fn details(&mut self, assessment: &Assessment) {
        match &assessment.verdict {
            Verdict::WrongAnswer(listed) => {
                // A wrong answer says more than a missing one.
                let (missing, wrong): (Vec<_>, Vec<_>) =
                    listed.iter().partition(|case| case.actual.is_none());
                wrong
                    .into_iter()
                    .chain(missing)
                    .take(SHOWN_CASES)
                    .for_each(|case| self.indented(&words::difference(assessment, case, lang())));
                let all = assessment.wrong + assessment.missing;
                if all > SHOWN_CASES {
                    self.indented(&reports::more_cases(all - SHOWN_CASES));
                }
            }
            Verdict::WrongFormat(fault) => self.indented(&fault.words(lang())),
            Verdict::Crashed { message, .. } => self.indented(&message.join("\n")),
            _ => {}
        }
        for error in &assessment.errors {
            let line = error.place.as_ref().map(|place| reports::at_line(place.line) + ": ");
            self.indented(&format!("{}{}", line.unwrap_or_default(), error.message));
            error.place.iter().for_each(|place| self.quote(place));
        }
        let is_shown_below = |place: &&Place| {
            assessment.mistakes.iter().any(|placed| placed.place.as_ref() == Some(place))
        };
        if let Some(place) = assessment.stopped_at.as_ref().filter(|place| !is_shown_below(place)) {
            self.indented(&reports::stopped_at(&place.file, place.line));
            self.quote(place);
        }
    }

    /// What a program that failed printed besides: its standard error, and `with_stdout` what came
    /// before a crash.
    pub fn side_output(&mut self, assessment: &Assessment, with_stdout: bool) {
        let Some(run) = assessment.failure.as_ref().map(|failure| &failure.run) else { return };
        let is_cut = !matches!(run.ending, Ending::Finished | Ending::Flooded);
        let before_crash =
            some_lines(if with_stdout && is_cut { &run.stdout } else { &[] }, SHOWN_LINES);
        let mut debug = some_lines(&run.stderr, SHOWN_LINES);
        if let Verdict::Crashed { message, .. } = &assessment.verdict {
            debug = some_lines(
                &run.stderr[..run.trace_start().unwrap_or(run.stderr.len())],
                SHOWN_LINES,
            );
            debug.retain(|line| {
                !message.iter().any(|shown| shown == line.trim()) && !line.starts_with("=====")
            });
        }
        for (heading, lines) in
            [(reports::printed_before(), before_crash), (reports::debug_output(), debug)]
        {
            if !lines.is_empty() {
                self.indented(&format!("{heading}\n  {}", lines.join("\n  ")));
            }
        }
    }

    /// Each ends with the thing to do.
    pub fn mistakes(&mut self, assessment: &Assessment, is_verbose: bool) {
        for placed in &assessment.mistakes {
            self.paragraph(&placed.diagnosis.words(lang()));
            if let Evidence::SameAnswers(fit) = &placed.diagnosis.evidence
                && is_verbose
            {
                self.line(&fit.why_believed(lang()));
            }
            if let Some(place) = &placed.place {
                self.indented(&format!("{}:", reports::file_and_line(&place.file, place.line)));
                self.quote(place);
            }
            self.line(&words::advice(&placed.diagnosis, assessment.format, lang()));
        }
    }

    /// One line each. The lines to write in place of others wait until the program is accepted.
    pub fn warnings(&mut self, all: &[Warning], is_accepted: bool) {
        if !all.is_empty() {
            self.paragraph(&reports::before_you_submit());
        }
        for Warning { concern, line } in all {
            let place = line.map(|line| reports::at_line(line) + ": ").unwrap_or_default();
            let words = concern.words(lang());
            let shown = if is_accepted { &words } else { words.lines().next().unwrap_or_default() };
            self.indented(&format!("[{}] {place}{shown}", concern.id()));
        }
    }

    /// The whole report on a source that does not compile.
    pub fn not_compiled(&mut self, name: &str, assessment: &Assessment) {
        self.line(&format!("{} {name}: {}", label(assessment.verdict.code()), summary(assessment)));
        self.details(assessment);
        assessment.notes.iter().for_each(|found| self.paragraph(&note(found)));
        self.warnings(&assessment.warnings, false);
    }
}

pub fn summary(assessment: &Assessment) -> String {
    words::summary(assessment, lang())
}

pub fn note(note: &Note) -> String {
    match note {
        Note::NeedsProbe => reports::try_probe(&format!("{} gen --probe", shell::own_command())),
        Note::CodeJamFormat => format!("{} {}", note.words(lang()), reports::try_codejam()),
        note => note.words(lang()),
    }
}

/// The word that begins a line of `check`.
pub fn label(word: &str) -> String {
    padded(word, 8)
}

pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// The board beside what the program opens on it, or alone if that is not known.
pub fn drawing(assessment: &Assessment, board: &Board) -> Option<String> {
    side_by_side(assessment, board).or_else(|| explain::drawing(board, width()))
}

pub fn side_by_side(assessment: &Assessment, board: &Board) -> Option<String> {
    assessment.playthrough(board)?.beside_right(lang(), width())
}

fn width() -> usize {
    console::width().unwrap_or(100)
}

/// The first lines of someone's output, as harmless text.
pub fn some_lines(output: &[u8], most: usize) -> Vec<String> {
    let mut lines = output.split_inclusive(|&byte| byte == b'\n');
    let clipped = |line: &[u8]| {
        let line = line.trim_ascii_end();
        let parts = line[..line.len().min(4 * SHOWN_LINE_CHARS)].split(|&byte| byte == b'\t');
        let text = Vec::from_iter(parts.map(escape)).join("    ");
        let end = text.char_indices().nth(SHOWN_LINE_CHARS).map(|(end, _)| end);
        end.map_or_else(|| text.clone(), |end| format!("{}...", &text[..end]))
    };
    let mut shown: Vec<String> = lines.by_ref().take(most).map(clipped).collect();
    shown.extend(lines.next().map(|_| reports::and_more()));
    shown
}

pub fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / f64::from(1 << 20))
}

/// The time of a run, and its memory if that is known.
pub fn measures(assessment: &Assessment) -> String {
    let time = assessment.time.map(|time| words::seconds(time, lang()));
    Vec::from_iter(time.into_iter().chain(assessment.peak_memory.map(megabytes))).join(", ")
}
