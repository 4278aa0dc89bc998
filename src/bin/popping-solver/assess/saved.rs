//! Checking a file of answers: an expected file against ours, or a program's saved output.

use std::io::Read;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use popping_solver::Format;
use popping_solver::judge::{
    Assessment, Comparison, GuessedFile, NoRun, Note, Transcript, Verdict, signs,
};
use popping_solver::text::to_text;

use super::check::{CheckReport, Checked, Dispute, dispute};
use super::pairs::{self, Pair};
use crate::system::console::shown;
use crate::system::input::{Input, name_of};
use crate::words::errors;

/// The most of an output that is searched for a console's lines and for mistakes.
const KEPT_BYTES: u64 = 8 << 20;

/// What an input's answers are compared with, besides its expected file.
#[derive(Clone, Copy)]
pub struct Comparing<'a> {
    /// A program's saved output.
    pub output: Option<&'a Path>,
    /// Whether an option has said what the file of answers is. If not, its name has.
    pub is_stated: bool,
    pub format: Format,
}

pub fn check(pair: &Pair, comparing: Comparing) -> CheckReport {
    let Comparing { output, is_stated, format } = comparing;
    let Some(file) = output.or(pair.expected.as_deref()) else {
        return CheckReport::new(Some(pair), Checked::Skipped);
    };
    let compared = match output {
        Some(output) => of_output(pair, output, format),
        None => of_expected(&pair.input, file).map(|assessment| (assessment, None)),
    };
    let (mut assessment, dispute) = match compared {
        Ok(compared) => compared,
        Err(error) => return CheckReport::new(Some(pair), Checked::Unreadable(error)),
    };
    if !is_stated {
        admit_guess(
            &mut assessment,
            GuessedFile { name: shown(file), is_expected: output.is_none() },
        );
    }
    CheckReport { dispute, ..CheckReport::new(Some(pair), Checked::Judged(Box::new(assessment))) }
}

/// There may be no program behind the file, so nothing tells the user to run one.
fn admit_guess(assessment: &mut Assessment, file: GuessedFile) {
    if !file.is_expected && !assessment.is_accepted() {
        assessment.notes.retain(|note| *note != Note::NeedsProbe);
        assessment.notes.push(Note::TakenForOutput(file.name.clone()));
    }
    assessment.guessed_file = Some(file);
}

fn of_expected(input: &Path, expected: &Path) -> Result<Assessment> {
    let (ours, _) = Input::open(Some(input))?.answers(false)?;
    Ok(Assessment::of_answers(&pairs::read_expected(expected)?, &ours, ours.len()))
}

/// An output is judged by our answers, as a program is, whatever the expected file says.
fn of_output(pair: &Pair, output: &Path, format: Format) -> Result<(Assessment, Option<Dispute>)> {
    let (ours, boards) = Input::open(Some(&pair.input))?.answers(true)?;
    let dispute = match &pair.expected {
        Some(path) => dispute(path.clone(), &pairs::read_expected(path)?, &ours),
        None => None,
    };
    let (assessment, start, no_run) = pairs::read_answers(output, |file| {
        let mut start = Vec::new();
        file.take(KEPT_BYTES).read_to_end(&mut start)?;
        let mut no_run = None;
        let assessment = if boards.is_empty() || start.len() as u64 == KEPT_BYTES {
            Assessment::of_comparison(&ours, &Comparison::read(&ours, start.chain(file), format)?)
        } else {
            let transcript = Transcript::read(&boards, &start, format);
            no_run = transcript.no_run().cloned();
            transcript.assess()
        };
        Ok((assessment, start, no_run))
    })?;
    if let Some(NoRun::NeverStarted(line)) = no_run {
        bail!(errors::never_started(&name_of(output), &line));
    }
    if !assessment.is_accepted() {
        refuse_if_no_output(output, &start, &assessment.verdict)?;
    }
    Ok((Assessment { format, ..assessment }, dispute))
}

fn refuse_if_no_output(path: &Path, start: &[u8], verdict: &Verdict) -> Result<()> {
    // A trace quotes the source too.
    if let Some(ending) = signs::source_ending(&to_text(start).0)
        && signs::trace_start(start).is_none()
        && !matches!(verdict, Verdict::NotCompiled)
    {
        bail!(errors::source_as_output(&name_of(path), ending));
    }
    ensure!(!signs::is_binary(start), errors::binary_as_output(&name_of(path)));
    Ok(())
}
