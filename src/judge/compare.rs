//! Comparing a program's output with the expected answers, and telling wrong numbers from a
//! wrong format.

use super::Verdict;
use super::answers::{Answers, lines};
use crate::Format;
use crate::text::clip;

/// The first line that a judge would not accept. The lines are escaped and clipped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FormatFault {
    /// Counted from 1.
    pub line: usize,
    /// `None` if the output should have ended before this line.
    pub expected: Option<String>,
    /// What was printed.
    pub actual: String,
    /// What is wrong with the output, in a few words.
    pub cause: &'static str,
}

/// Compares as a judge does: line by line, apart from line ends and trailing blanks.
/// With no `format`, that of either judge will do.
pub fn compare(expected: &Answers, output: &[u8], format: Option<Format>) -> Verdict {
    let printed = lines(output);
    let begins_as_codejam = printed.first().is_some_and(|line| line.starts_with("Case"));
    let format = format.unwrap_or(if begins_as_codejam { Format::CodeJam } else { Format::Swea });
    let wanted: Vec<String> = expected.lines(format).collect();
    let Some(line) =
        (0..printed.len().max(wanted.len())).find(|&at| printed.get(at) != wanted.get(at))
    else {
        return Verdict::Accepted;
    };

    let found = find_answers(&printed, expected.len());
    let differences = expected.differences(&by_case(&found, expected.len()));
    if !differences.is_empty() {
        return Verdict::WrongAnswer(differences);
    }
    let cause = if printed.len() > wanted.len() {
        "the output has extra lines"
    } else if printed.len() < wanted.len() {
        "each answer needs a line of its own"
    } else if found.first().is_some_and(|first| first.label == Some(0)) {
        "the cases are counted from 0, not from 1"
    } else if (1..).zip(&found).any(|(case, found)| found.label != Some(case)) {
        "the case numbers are wrong or missing"
    } else {
        "the text around the numbers differs"
    };
    let shown = |lines: &[String]| lines.get(line).map(|text| clip(text.as_bytes(), 60));
    let actual = shown(&printed).unwrap_or_default();
    Verdict::WrongFormat(FormatFault { line: line + 1, expected: shown(&wanted), actual, cause })
}

/// Something that was meant as an answer, with the case number that was printed before it.
struct Found {
    label: Option<u64>,
    answer: String,
}

/// Looks for the answers among whatever else was printed, by ever looser readings.
fn find_answers(printed: &[String], cases: usize) -> Vec<Found> {
    let after_marks = printed.iter().flat_map(|line| line.split('#').skip(1));
    let mut found = Vec::new();
    for text in after_marks {
        found.extend(read_marked(text, found.len() as u64 + 1));
    }
    if !found.is_empty() {
        return found;
    }

    let numbers: Vec<Vec<&str>> = printed.iter().map(|line| numbers_in(line)).collect();
    for first_label in [1, 0] {
        found.clear();
        for line in &numbers {
            let label = first_label + found.len() as u64;
            if let [case, answer] = line[..]
                && case.parse() == Ok(label)
            {
                found.push(Found { label: Some(label), answer: normalise(answer) });
            }
        }
        let counts_from_zero = numbers.first().is_some_and(|line| line.first() == Some(&"0"));
        if found.len() == cases || !found.is_empty() && !counts_from_zero {
            return found;
        }
    }
    let alone = printed.iter().filter(|line| line.trim().parse::<i64>().is_ok());
    alone.map(|line| Found { label: None, answer: normalise(line.trim()) }).collect()
}

/// Reads what follows a `#`: `1 4`, ` 1 4`, `1: 4`, or for case 1 even `14`.
fn read_marked(text: &str, case: u64) -> Option<Found> {
    let text = text.trim_start();
    let (label, rest) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let rest = rest.trim_start_matches([' ', '\t', ':', '=', ',']).trim_end_matches("Case ");
    let (label, answer) = match rest.split_whitespace().next() {
        Some(answer) => (label.parse().ok()?, answer),
        None => (case, label.strip_prefix(&case.to_string()).filter(|rest| !rest.is_empty())?),
    };
    Some(Found { label: Some(label), answer: normalise(answer) })
}

fn numbers_in(line: &str) -> Vec<&str> {
    line.split(|c: char| !c.is_ascii_digit() && c != '-')
        .filter(|word| word.parse::<i64>().is_ok())
        .collect()
}

/// `04` and `4.0` are the right number, wrongly written.
fn normalise(answer: &str) -> String {
    let number = answer.strip_suffix(".0").unwrap_or(answer).parse::<i64>();
    number.map_or_else(|_| answer.to_owned(), |number| number.to_string())
}

/// Goes by the printed case numbers if cases are missing or shuffled, and otherwise by position.
fn by_case(found: &[Found], cases: usize) -> Answers {
    let labelled = found.iter().filter_map(|found| Some((found.label?, found.answer.clone())));
    let labelled = Answers(labelled.collect());
    let labels_hold = labelled.len() == found.len()
        && !labelled.0.contains_key(&0)
        && (found.len() != cases || labelled.0.keys().all(|&label| label <= cases as u64));
    if labels_hold {
        return labelled;
    }
    Answers((1..).zip(found.iter().map(|found| found.answer.clone())).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn judge(output: &str) -> Verdict {
        compare(&Answers::from_iter([4, 1]), output.as_bytes(), Some(Format::Swea))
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
            ("#1 4#2 1", 1, "line of its own"),
            ("#1 4\nqueue: 3 7\n#2 1\n", 2, "extra lines"),
            ("#1 4\n#2 1\n# done\n", 3, "extra lines"),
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
