//! Checking a file of answers: an expected file against ours, or a program's saved output.

use std::io::Read;
use std::path::Path;

use anyhow::Result;
use popping_solver::judge::{Comparison, Review, Ruling, Verdict};
use popping_solver::{Board, Format};

use super::pairs::{self, Pair};
use crate::cli::Outcome;
use crate::cli::report::{Entry, Report};
use crate::system::console::shown;
use crate::system::input::Input;
use crate::words::language;
use crate::words::reports;

/// The most wrong cases that are listed in JSON.
const LISTED: usize = 100;
/// The most of an output that is searched for mistakes.
const REVIEWED_BYTES: u64 = 8 << 20;
/// An input without a board of this side leaves much untested. The judge's sample has none below.
const LARGE_SIDE: usize = 60;

struct Compared {
    entry: Entry,
    /// For a saved output to an input that is small enough.
    review: Option<(Review, Vec<Board>)>,
}

/// `None` means that the input was skipped.
pub fn check(
    report: &mut Report,
    pair: &Pair,
    output: Option<&Path>,
    format: Option<Format>,
) -> Result<Option<Outcome>> {
    let name = shown(&pair.input);
    let compared = match (output, &pair.expected) {
        (Some(output), _) => compare_output(&pair.input, output, format),
        (None, Some(expected)) => compare_expected(&pair.input, expected),
        (None, None) => {
            report.line(&format!("skipped  {name}: {}", reports::no_expected_file()))?;
            return Ok(None);
        }
    };
    let Compared { entry, review } = match compared {
        Ok(compared) => compared,
        Err(error) => return super::unreadable(report, pair, &error).map(Some),
    };
    let word = if entry.outcome() == Outcome::Fine { "ok" } else { "differs" };
    report.line(&format!("{word:8} {name}: {}", entry.summary()))?;
    report.details(&entry)?;
    if let Some((review, boards)) = &review {
        advise(report, &entry, review, boards)?;
    }
    report.object(&entry, serde_json::json!({ "input": pair.input.to_string_lossy() }))?;
    report.flush()?;
    Ok(Some(entry.outcome()))
}

fn compare_expected(input: &Path, expected: &Path) -> Result<Compared> {
    let (ours, _) = Input::open(Some(input))?.answers(false)?;
    let expected = pairs::read_expected(expected)?;
    let wrong = expected.differing(&ours).count();
    let verdict = match wrong {
        0 => Verdict::Accepted,
        _ => Verdict::WrongAnswer(expected.differing(&ours).take(LISTED).collect()),
    };
    Ok(Compared {
        entry: Entry { wrong, ..Entry::new(Ruling::Ran(verdict), ours.len()) },
        review: None,
    })
}

fn compare_output(input: &Path, output: &Path, format: Option<Format>) -> Result<Compared> {
    let (ours, boards) = Input::open(Some(input))?.answers(true)?;
    let mut start = Vec::new();
    let comparison = pairs::read_answers(output, |file| {
        file.take(if boards.is_empty() { 0 } else { REVIEWED_BYTES }).read_to_end(&mut start)?;
        Comparison::read(&ours, start.chain(file), format)
    })?;
    let ruling = Ruling::Ran(comparison.verdict(&ours, LISTED));
    let mut entry = Entry { wrong: comparison.wrong, ..Entry::new(ruling, ours.len()) };
    if boards.is_empty() || start.len() as u64 == REVIEWED_BYTES {
        return Ok(Compared { entry, review: None });
    }
    let review = Review::of(&boards, &start, format);
    if matches!(review.verdict, Verdict::Crashed { .. }) {
        entry.ruling = Ruling::Ran(review.verdict.clone());
    }
    entry.diagnoses.clone_from(&review.diagnoses);
    Ok(Compared { entry, review: Some((review, boards)) })
}

fn advise(report: &mut Report, entry: &Entry, review: &Review, boards: &[Board]) -> Result<()> {
    let lang = language::of_output();
    review.notes(lang, boards.len()).iter().try_for_each(|note| report.indented(note))?;
    if let Some(index) = review.smallest_wrong
        && let Some(drawing) = entry.drawing(&boards[index])
    {
        report.line(&format!(
            "\n{}\n{}",
            reports::smallest_wrong(index + 1),
            drawing.trim_end()
        ))?;
    }
    report.diagnoses(entry)?;
    if review.smallest_wrong.is_some() && entry.diagnoses.is_empty() {
        let is_probe =
            popping_solver::input_text(boards).as_deref() == Some(popping_solver::judge::PROBE);
        let advice = if is_probe {
            Review::unexplained(lang).to_owned()
        } else {
            reports::try_probe("popping-solver gen --probe")
        };
        report.line(&format!("\n{advice}"))?;
    }
    if boards.iter().all(|board| board.width() < LARGE_SIDE) {
        report.line(&format!("\n{}", Review::untested(lang)))?;
    }
    Ok(())
}
