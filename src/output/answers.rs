//! Answers as lines of text.

use crate::Clicks;

/// The numbers from 00 to 99.
const PAIRS: [[u8; 2]; 100] = {
    let (mut pairs, mut number) = ([[0; 2]; 100], 0);
    while number < 100 {
        pairs[number as usize] = [b'0' + number / 10, b'0' + number % 10];
        number += 1;
    }
    pairs
};

/// More than any judge's line takes.
const LINE_ROOM: usize = 48;

/// Enough for most, so that a text seldom has to move as it grows.
const USUAL_LINE: usize = 16;

/// How an answer is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// `#1 4`, as SW Expert Academy wants it.
    #[default]
    Swea,
    /// `Case #1: 4`, as Google wanted it.
    CodeJam,
    /// One object a line: `case`, `rows`, `cols`, `mines`, `openings`, `isolated` and `clicks`.
    Json,
}

/// All that any format says about a board. It is small, because many wait to be written.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Answer {
    rows: u16,
    cols: u16,
    pub(crate) mines: u32,
    pub(crate) clicks: Clicks,
}

impl Answer {
    #[inline]
    pub(crate) fn new([width, height]: [usize; 2], mines: usize, clicks: Clicks) -> Self {
        Self { rows: height as u16, cols: width as u16, mines: mines as u32, clicks }
    }
}

impl Format {
    /// What stands before a case's number, and between that and its answer, in a judge's line.
    pub(crate) const fn marks(self) -> [&'static str; 2] {
        match self {
            Self::CodeJam => ["Case #", ": "],
            Self::Swea | Self::Json => ["#", " "],
        }
    }

    /// Appends the answers to `text`, as the cases that follow `cases_before` others.
    /// `json_start` comes first in each JSON object.
    pub(crate) fn write(
        self,
        json_start: &str,
        cases_before: u64,
        answers: &[Answer],
        text: &mut Vec<u8>,
    ) {
        text.reserve(answers.len() * USUAL_LINE);
        Lines { format: self, json_start, case: cases_before, text, hundred: [0; _] }
            .write(answers);
    }
}

struct Lines<'a> {
    format: Format,
    json_start: &'a str,
    /// The number of the latest case.
    case: u64,
    text: &'a mut Vec<u8>,
    /// Where a hundred lines are put together, so that `text` need not be cleared for them first.
    hundred: [u8; 100 * LINE_ROOM],
}

impl Lines<'_> {
    fn write(&mut self, answers: &[Answer]) {
        let mut rest = answers;
        while !rest.is_empty() {
            // Up to the next hundred, case numbers differ only in their last two digits.
            let (hundreds, first) = ((self.case + 1) / 100, (self.case + 1) % 100);
            let group;
            (group, rest) = rest.split_at(rest.len().min(100 - first as usize));
            match self.format {
                Format::Json => group.iter().for_each(|&answer| self.object(answer)),
                Format::Swea if hundreds > 0 => self.lines(Format::Swea.marks(), group),
                Format::CodeJam if hundreds > 0 => self.lines(Format::CodeJam.marks(), group),
                format => group.iter().for_each(|&answer| self.line(format.marks(), answer)),
            }
        }
    }

    fn line(&mut self, [before, between]: [&str; 2], answer: Answer) {
        self.case += 1;
        self.field(before, self.case);
        self.field(between, answer.clicks.total());
        self.text.push(b'\n');
    }

    /// [`Self::line`] for cases in one hundred. Copying a fixed length and then stepping back
    /// takes a fraction of the time of copying the right one.
    #[inline(always)]
    fn lines(&mut self, [before, between]: [&str; 2], answers: &[Answer]) {
        let (mut start, mut digits) = ([0; 32], itoa::Buffer::new());
        let text = [before, digits.format((self.case + 1) / 100)].map(str::as_bytes);
        start.iter_mut().zip(text.into_iter().flatten()).for_each(|(place, &byte)| *place = byte);
        let (shared, mut end) = ((text[0].len() + text[1].len()) % 32, 0);

        for (case, answer) in ((self.case + 1) % 100..).zip(answers) {
            let line = &mut self.hundred[end..][..LINE_ROOM];
            line[..32].copy_from_slice(&start);
            let rest = &mut line[shared..];
            rest[..2].copy_from_slice(&PAIRS[case as usize]);
            rest[2..][..between.len()].copy_from_slice(between.as_bytes());
            let (number, clicks) = (&mut rest[2 + between.len()..], answer.clicks.total());
            let len = if let Some(&[tens, ones]) = PAIRS.get(clicks as usize) {
                number[0] = tens;
                number[usize::from(clicks >= 10)] = ones;
                1 + usize::from(clicks >= 10)
            } else {
                let digits = digits.format(clicks).as_bytes();
                number[..digits.len()].copy_from_slice(digits);
                digits.len()
            };
            number[len] = b'\n';
            end += shared + 2 + between.len() + len + 1;
        }
        self.text.extend_from_slice(&self.hundred[..end]);
        self.case += answers.len() as u64;
    }

    fn object(&mut self, Answer { rows, cols, mines, clicks }: Answer) {
        self.case += 1;
        self.text.push(b'{');
        self.text.extend_from_slice(self.json_start.as_bytes());
        self.field("\"case\":", self.case);
        self.field(",\"rows\":", rows);
        self.field(",\"cols\":", cols);
        self.field(",\"mines\":", mines);
        self.field(",\"openings\":", clicks.openings);
        self.field(",\"isolated\":", clicks.isolated);
        self.field(",\"clicks\":", clicks.total());
        self.text.extend_from_slice(b"}\n");
    }

    #[inline(always)]
    fn field(&mut self, label: &str, number: impl itoa::Integer) {
        self.text.extend_from_slice(label.as_bytes());
        self.text.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_length_of_number_is_written_whole() {
        let clicks =
            Vec::from_iter((0..350).map(|index| [0, 9, 10, 99, 100, 7, u32::MAX][index % 7]));
        let answers = Vec::from_iter(
            clicks.iter().map(|&openings| Answer::new([1, 1], 0, Clicks { openings, isolated: 0 })),
        );
        for (format, before, between) in
            [(Format::Swea, "#", " "), (Format::CodeJam, "Case #", ": ")]
        {
            for case in [0, 9_950, u64::MAX - 400] {
                let mut text = Vec::new();
                for (before, some) in (case..u64::MAX).step_by(77).zip(answers.chunks(77)) {
                    format.write("", before, some, &mut text);
                }
                let line = |(case, clicks)| format!("{before}{case}{between}{clicks}\n");
                assert_eq!(
                    String::from_utf8(text).unwrap(),
                    String::from_iter((case + 1..).zip(&clicks).map(line))
                );
            }
        }
    }
}
