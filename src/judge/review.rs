//! All that can be said of a program from its output alone.

use std::io::Read;

use super::{Answers, Comparison, Diagnosis, Evidence, Mistake, Verdict, fit, signs};
use crate::text::decoded;
use crate::{Board, Format};

/// The verdict on a saved or pasted output, and the mistakes that it shows.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Review {
    /// A crash, if the output holds the report of one.
    pub verdict: Verdict,
    /// The cases that have an answer, right or wrong.
    pub answered: usize,
    /// The lines that hold no answer, such as debug output.
    pub other_lines: usize,
    /// The index of the smallest board that has a wrong answer.
    pub smallest_wrong: Option<usize>,
    /// The mistakes for which the output is evidence enough.
    pub diagnoses: Vec<Diagnosis>,
}

impl Review {
    /// Reviews what a program printed for these boards. With no `format`, either judge's will do.
    pub fn of(boards: &[Board], output: &[u8], format: Option<Format>) -> Self {
        let mut text = Vec::new();
        // Reading from memory cannot fail.
        let _ = decoded(output).read_to_end(&mut text);
        let (printed, trace) = text.split_at(signs::trace_start(&text).unwrap_or(text.len()));
        let expected = Answers::to(boards);
        let comparison = Comparison::of(&expected, printed, format);
        let verdict = match trace {
            [] => comparison.verdict(&expected, usize::MAX),
            _ => Verdict::Crashed { status: String::new(), message: signs::telling_lines(trace) },
        };

        let answers = comparison.latest.as_ref().unwrap_or(&comparison.answers);
        let given = |index: usize| answers.get(index as u64 + 1);
        let answered = (0..boards.len()).filter(|&index| given(index).is_some());
        let wrong =
            answered.clone().filter(|&index| given(index) != expected.get(index as u64 + 1));
        let smallest_wrong =
            wrong.min_by_key(|&index| (boards[index].area(), boards[index].mine_count()));

        let mut diagnoses = Vec::from_iter(match trace {
            [] => printing_mistake(&expected, &comparison),
            _ => crash_mistake(trace),
        });
        diagnoses.extend(fit(boards, answers));
        let other_lines = comparison.lines.saturating_sub(comparison.answers.len());
        Self { verdict, answered: answered.count(), other_lines, smallest_wrong, diagnoses }
    }
}

/// A mistake in how the answers are printed, by a program that ended normally.
pub(super) fn printing_mistake(expected: &Answers, comparison: &Comparison) -> Option<Diagnosis> {
    match comparison.verdict(expected, 1) {
        Verdict::Accepted => None,
        _ if comparison.lines == 0 => Some(Diagnosis::new(Mistake::NoOutput, Evidence::Silence)),
        _ if comparison.latest.is_some() => {
            Some(Diagnosis::new(Mistake::OutputFormat, Evidence::RepeatedLines))
        }
        Verdict::WrongFormat(fault) => {
            Some(Diagnosis::new(Mistake::OutputFormat, Evidence::Format(fault)))
        }
        _ => None,
    }
}

fn crash_mistake(trace: &[u8]) -> Option<Diagnosis> {
    let reported = |mistake, line: Option<String>| {
        line.map(|line| Diagnosis::new(mistake, Evidence::Report(line)))
    };
    let overflow = signs::is_overflow(trace)
        .then(|| signs::exception_name(&signs::telling_lines(trace)).map(str::to_owned));
    reported(Mistake::ReadsFile, signs::missing_file(trace))
        .or(reported(Mistake::DeepRecursion, overflow.flatten()))
        .or(reported(Mistake::OutOfBounds, signs::bad_index(trace)))
}
