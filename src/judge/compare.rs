//! Comparing a program's output with the expected answers, and telling wrong numbers from a
//! wrong format.

use std::io::{self, Read};

use super::lines::for_each_line;
use super::readings::Readings;
use super::{Answers, Verdict};
use crate::Format;
use crate::text::clip;

/// The first line that a judge would not accept. The lines are escaped and clipped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormatFault {
    /// Counted from 1.
    pub line: usize,
    /// `None` if the output should have ended before this line.
    pub expected: Option<String>,
    /// What was printed.
    pub actual: String,
    /// What is wrong with the output, in a few words.
    pub cause: &'static str,
    pub(crate) flaw: FormatFlaw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FormatFlaw {
    ExtraLines,
    SharedLines,
    CountsFromZero,
    CaseNumbers,
    Surroundings,
}

/// An output, held against the expected answers.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// The answers that were found in it, however they were written.
    pub answers: Answers,
    /// How many cases are wrong, missing or extra.
    pub wrong: usize,
    /// The number of lines in the output.
    pub lines: usize,
    /// The first line that differs, unless the output is exactly right.
    fault: Option<FormatFault>,
    /// If cases were answered several times, the last answer to each.
    pub(super) latest: Option<Answers>,
    /// Whether the answers are numbered 1, 2, 3 and so on.
    pub(super) has_right_labels: bool,
}

/// Compares as a judge does: line by line, apart from line ends and trailing blanks.
pub fn compare(expected: &Answers, output: &[u8], format: Format) -> Verdict {
    Comparison::of(expected, output, format).verdict(expected, usize::MAX)
}

impl Comparison {
    /// Like [`compare`], without holding the output in memory.
    pub fn read(expected: &Answers, output: impl Read, format: Format) -> io::Result<Self> {
        let mut result = Ok(());
        let comparison = Self::new(expected, format, |visit| result = for_each_line(output, visit));
        result.map(|()| comparison)
    }

    /// Of an output that is in memory.
    pub fn of(expected: &Answers, output: &[u8], format: Format) -> Self {
        // Reading from memory cannot fail.
        Self::new(expected, format, |visit| drop(for_each_line(output, visit)))
    }

    fn new(expected: &Answers, format: Format, read: impl FnOnce(&mut dyn FnMut(&str))) -> Self {
        let mut readings = Readings::default();
        let mut wanted = expected.lines(format);
        let mut first = None;
        let mut lines = 0;
        read(&mut |line| {
            lines += 1;
            if first.is_none() {
                let due = wanted.next();
                first =
                    (due.as_deref() != Some(line)).then(|| (lines, due, clip(line.as_bytes(), 60)));
            }
            readings.add(line);
        });
        let first =
            first.or_else(|| wanted.next().map(|due| (lines + 1, Some(due), String::new())));

        let (cases, found) = (expected.len(), readings.best(expected));
        let flaw = if lines > cases {
            FormatFlaw::ExtraLines
        } else if lines < cases {
            FormatFlaw::SharedLines
        } else if found.counts_from_zero() {
            FormatFlaw::CountsFromZero
        } else if !found.has_right_labels() {
            FormatFlaw::CaseNumbers
        } else {
            FormatFlaw::Surroundings
        };
        let fault = first.map(|(line, due, actual)| {
            let expected = due.map(|due| clip(due.as_bytes(), 60));
            FormatFault { line, expected, actual, cause: flaw.cause(Default::default()), flaw }
        });
        let answers = found.by_case(cases);
        let wrong = if fault.is_some() { expected.differing(&answers).count() } else { 0 };
        let is_repeated = answers.len() > cases && !found.has_right_labels();
        let latest = is_repeated
            .then(|| found.by_label())
            .flatten()
            .filter(|latest| latest.cases().eq(expected.cases()));
        Self { answers, wrong, lines, fault, latest, has_right_labels: found.has_right_labels() }
    }

    /// This comparison of a console, with the answers that were read from its `body` alone. A fault
    /// in the body is surely the program's, and so is the one to show.
    pub(super) fn with_body(self, body: Self, lines_before: usize) -> Self {
        let in_body = body.fault.clone();
        let in_body = in_body.map(|fault| FormatFault { line: fault.line + lines_before, ..fault });
        Self { lines: self.lines, fault: in_body.or(self.fault), ..body }
    }

    /// Whether the output is exactly right.
    pub(super) fn is_exact(&self) -> bool {
        self.fault.is_none()
    }

    /// The answers that count for finding a mistake.
    pub fn given(&self) -> &Answers {
        self.latest.as_ref().unwrap_or(&self.answers)
    }

    /// Like [`Self::verdict`], but an answer that is repeated is no wrong one.
    pub(super) fn verdict_on_latest(&self, expected: &Answers) -> Verdict {
        let answers = self.given().clone();
        let wrong = expected.differing(&answers).count();
        Self { answers, wrong, ..self.clone() }.verdict(expected, usize::MAX)
    }

    /// The verdict against the same `expected`, with at most `most` of the wrong cases listed.
    pub fn verdict(&self, expected: &Answers, most: usize) -> Verdict {
        match &self.fault {
            None => Verdict::Accepted,
            Some(fault) if self.wrong == 0 => Verdict::WrongFormat(fault.clone()),
            Some(_) => Verdict::WrongAnswer(expected.differing(&self.answers).take(most).collect()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn judge(output: &str) -> Verdict {
        compare(&Answers::from_iter([4, 1]), output.as_bytes(), Format::Swea)
    }

    #[test]
    fn line_ends_and_trailing_blanks_do_not_matter() {
        for output in ["#1 4\n#2 1", "#1 4 \r\n#2 1\t\r\n\r\n", "\u{FEFF}#1 4\r#2 1\r"] {
            assert_eq!(judge(output), Verdict::Accepted, "{output:?}");
        }
    }

    #[test]
    fn right_numbers_in_a_wrong_format_are_told_apart() {
        for (output, line, cause) in [
            ("1 4\n2 1\n", 1, "text around"),
            ("# 1 4\n# 2 1\n", 1, "text around"),
            ("#14\n#21\n", 1, "text around"),
            ("#1 4\n#2 1.0\n", 2, "text around"),
            ("Case #1: 4\nCase #2: 1\n", 1, "text around"),
            ("#0 4\n#1 1\n", 1, "from 0"),
            ("0 4\n1 1\n", 1, "from 0"),
            ("#2 4\n#2 1\n", 1, "case numbers"),
            ("4\n1\n", 1, "case numbers"),
            ("#tc 4\n#tc 1\n", 1, "case numbers"),
            ("answer: 4\nanswer: 1\n", 1, "case numbers"),
            ("[4, 1]\n", 1, "line of its own"),
            ("#1 4#2 1", 1, "line of its own"),
            ("#1 4\nqueue: 3 7\n#2 1\n", 2, "extra lines"),
            ("#1 4\n#2 1\n# done\n", 3, "extra lines"),
            ("test #1 start\n#1 4\nqueue #2 7\n#2 1\n", 1, "extra lines"),
            ("#1 4\nqueue#2 1\n", 2, "text around"),
        ] {
            let Verdict::WrongFormat(fault) = judge(output) else { panic!("{output:?}") };
            assert_eq!(fault.line, line, "{output:?}");
            assert!(fault.cause.contains(cause), "{output:?}: {}", fault.cause);
        }
    }

    #[test]
    fn wrong_missing_and_extra_answers_are_listed_by_case() {
        for (output, case, actual) in [
            ("#1 4\n#2 2\n", 2, Some("2")),
            ("1 5\n2 1\n", 1, Some("5")),
            ("#1 4\n#2 \x1b\n", 2, Some("\\x1b")),
            ("#2 1\n", 1, None),
            ("#1 4\n#2 1\n#3 9\n", 3, Some("9")),
        ] {
            let Verdict::WrongAnswer(cases) = judge(output) else { panic!("{output:?}") };
            let cases: Vec<_> = cases.iter().map(|d| (d.case, d.actual.as_deref())).collect();
            assert_eq!(cases, [(case, actual)], "{output:?}");
        }
    }
}
