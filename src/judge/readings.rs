//! Looking for the answers among whatever else a program printed, by ever looser readings.

use std::collections::{BTreeMap, HashSet};

use super::answers::{Answers, Value};

/// In place of a case number that was not printed.
const NO_LABEL: u32 = u32::MAX;

/// A line with more numbers is a board, and no list of answers.
const MOST_ON_A_LINE: usize = 1000;

/// Whatever was meant as an answer, in the order of printing.
#[derive(Default)]
pub(super) struct Reading {
    by_position: Answers,
    /// The case number that stood before each.
    labels: Vec<u32>,
}

impl Reading {
    fn push(&mut self, label: Option<u64>, answer: &str) {
        self.labels.push(label.and_then(|label| label.try_into().ok()).unwrap_or(NO_LABEL));
        self.by_position.set(self.labels.len() as u64, normalise(answer));
    }

    pub(super) fn counts_from_zero(&self) -> bool {
        self.labels.first() == Some(&0)
    }

    pub(super) fn has_right_labels(&self) -> bool {
        (1..).zip(&self.labels).all(|(case, &label)| label == case)
    }

    /// The last answer under each case number, if all have one.
    pub(super) fn by_label(&self) -> Option<Answers> {
        let mut answers = Answers::default();
        for (position, &label) in (1..).zip(&self.labels) {
            let label = Some(label).filter(|&label| label != NO_LABEL)?;
            answers.set(label.into(), self.by_position.get(position)?);
        }
        Some(answers)
    }

    /// Goes by the printed case numbers if cases are missing or shuffled, and otherwise by position.
    pub(super) fn by_case(&self, cases: usize) -> Answers {
        let may_hold = !self.has_right_labels()
            && !self.labels.contains(&0)
            && (self.labels.len() != cases
                || self.labels.iter().all(|&label| label as usize <= cases));
        let labelled = may_hold.then(|| self.by_label()).flatten();
        labelled
            .filter(|answers| answers.len() == self.labels.len())
            .unwrap_or_else(|| self.by_position.clone())
    }
}

/// All the readings of one output.
#[derive(Default)]
pub(super) struct Readings {
    after_marks: Reading,
    /// The positions in it that did not come from a whole answer line, and whether each might
    /// still have been meant as an answer.
    loose: BTreeMap<usize, bool>,
    /// Lines of two numbers, with cases counted from 1, and from 0.
    pairs: [Reading; 2],
    alone: Reading,
    /// The last number of each line that begins with `#`, as in `#tc 4`.
    last_after_mark: Reading,
    /// The last number of each line, and every number. These count only if they are all right.
    guesses: [Reading; 2],
    /// Whether the first line begins with a 0, once there is one.
    starts_with_zero: Option<bool>,
}

impl Readings {
    pub(super) fn add(&mut self, line: &str) {
        if let Some((label, answer)) = whole_answer(line) {
            return self.after_marks.push(Some(label), answer);
        }
        for text in line.split('#').skip(1) {
            let position = self.after_marks.labels.len();
            if let Some((label, answer)) = read_marked(text, position as u64 + 1) {
                let is_likely = line.starts_with('#') || answer.parse::<f64>().is_ok();
                self.loose.insert(position, is_likely);
                self.after_marks.push(Some(label), answer);
            }
        }
        if !self.after_marks.labels.is_empty() {
            return;
        }
        let words = line.split(|c: char| !c.is_ascii_digit() && c != '-');
        let numbers: Vec<&str> = words.filter(|word| word.parse::<i64>().is_ok()).collect();
        self.starts_with_zero.get_or_insert(numbers.first() == Some(&"0"));
        for (first_label, reading) in [1, 0].into_iter().zip(&mut self.pairs) {
            let label = first_label + reading.labels.len() as u64;
            if let [case, answer] = numbers[..]
                && case.parse() == Ok(label)
            {
                reading.push(Some(label), answer);
            }
        }
        numbers.last().into_iter().for_each(|last| self.guesses[0].push(None, last));
        numbers.iter().take(MOST_ON_A_LINE).for_each(|number| self.guesses[1].push(None, number));
        if line.starts_with('#')
            && let Some(last) = numbers.last()
        {
            self.last_after_mark.push(None, last);
        }
        if line.trim().parse::<i64>().is_ok() {
            self.alone.push(None, line.trim());
        }
    }

    /// The strictest reading that found anything.
    pub(super) fn best(self, expected: &Answers) -> Reading {
        let cases = expected.len();
        if !self.after_marks.labels.is_empty() {
            return self.whole_lines_first();
        }
        let convinces = |reading: &Reading| {
            let found = reading.labels.len();
            found == cases || found > 0 && self.starts_with_zero != Some(true)
        };
        let is_right =
            |reading: &Reading| reading.labels.len() == cases && reading.by_position == *expected;
        let found = |reading: &Reading| !reading.labels.is_empty();
        let strict = self.pairs.into_iter().find(convinces).or(Some(self.alone).filter(found));
        let marked = Some(self.last_after_mark).filter(found);
        let right = self.guesses.into_iter().find(is_right);
        match strict.or(marked) {
            Some(reading) if reading.labels.len() == cases => reading,
            other => right.or(other).unwrap_or_default(),
        }
    }

    /// Beside whole answer lines, a looser reading only fills in the cases that they leave out.
    fn whole_lines_first(self) -> Reading {
        let Self { after_marks: all, loose, .. } = self;
        if loose.is_empty() || loose.len() == all.labels.len() {
            return all;
        }
        let entries = || all.labels.iter().copied().enumerate();
        let whole = entries().filter(|(position, _)| !loose.contains_key(position));
        let mut answered = HashSet::<u32>::from_iter(whole.map(|(_, label)| label));
        let mut kept = Reading::default();
        for (position, label) in entries() {
            if loose.get(&position).is_none_or(|&is_likely| is_likely && answered.insert(label))
                && let Some(answer) = all.by_position.get(position as u64 + 1)
            {
                kept.labels.push(label);
                kept.by_position.set(kept.labels.len() as u64, answer);
            }
        }
        kept
    }
}

/// The case and the answer, if the line is just `#1 4` or `Case #1: 4`.
pub(super) fn whole_answer(line: &str) -> Option<(u64, &str)> {
    let (label, answer) = match line.strip_prefix("Case #") {
        Some(rest) => rest.split_once(": ")?,
        None => line.strip_prefix('#')?.split_once(' ')?,
    };
    let answer = answer.trim_end();
    answer.parse::<i64>().ok()?;
    Some((label.parse().ok()?, answer))
}

/// Whether a line is one answer in either judge's format, and nothing else.
pub fn is_answer_line(line: &str) -> bool {
    whole_answer(line.trim()).is_some()
}

/// What comes before the whole answer with which a line ends, and that answer.
pub(super) fn ending_answer(line: &str) -> Option<(&str, &str)> {
    let starts = [line.rfind("Case #"), line.rfind('#')];
    let mut parts = starts.into_iter().flatten().map(|start| line.split_at(start));
    parts.find(|(_, answer)| whole_answer(answer).is_some())
}

/// The case that a line answers, even after a prompt.
pub(super) fn case_of(line: &str) -> Option<u64> {
    let (_, answer) = ending_answer(line)?;
    whole_answer(answer).map(|(case, _)| case)
}

/// The whole answer with which a line begins, and what follows its number.
pub(super) fn beginning_answer(line: &str) -> Option<(&str, &str)> {
    let (label, rest) = line.split_once('#')?;
    let (case, rest) = rest.split_once(' ')?;
    let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
    let (answer, after) = line.split_at(label.len() + case.len() + 2 + digits);
    let is_fraction = matches!(after.as_bytes(), [b'.', b'0'..=b'9', ..]);
    (whole_answer(answer).is_some() && !is_fraction).then_some((answer, after))
}

/// Reads what follows a `#`: `1 4`, ` 1 4`, `1: 4`, or for case 1 even `14`.
fn read_marked(text: &str, case: u64) -> Option<(u64, &str)> {
    let text = text.trim_start();
    let (label, rest) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let rest = rest.trim_start_matches([' ', '\t', ':', '=', ',']).trim_end_matches("Case ");
    match rest.split_whitespace().next() {
        Some(answer) => Some((label.parse().ok()?, answer)),
        None => {
            Some((case, label.strip_prefix(&case.to_string()).filter(|rest| !rest.is_empty())?))
        }
    }
}

/// `04` and `4.0` are the right number, wrongly written.
fn normalise(answer: &str) -> Value {
    let number = answer.strip_suffix(".0").unwrap_or(answer).parse();
    number.map_or_else(|_| Value::Text(answer.to_owned()), Value::Number)
}
