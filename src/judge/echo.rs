//! Taking the echo of a typed or pasted input out of a console.

use super::readings::ending_answer;
use crate::{Board, input_text};

/// Removes the input's lines if they stand there in order, and returns where they began.
///
/// An echo has at least one whole case. It starts with T, or else the console has dropped its
/// start, and it runs to the input's end. A program that prints its boards leaves out T or N, and
/// so is not mistaken for either.
pub(super) fn remove(lines: &mut Vec<&str>, boards: &[Board]) -> Option<usize> {
    let input = input_text(boards);
    let input = Vec::from_iter(input.lines());
    let whole = Removal::of(lines, &input);
    let removal = if whole.removed >= 2 + boards.first()?.height() {
        whole
    } else {
        let end = echoed_end(lines, &input);
        let is_cut = end.len() > boards.last()?.height() && end.len() + 1 < input.len();
        is_cut.then(|| Removal::of(lines, end))?
    };
    *lines = removal.kept;
    Some(removal.start)
}

struct Removal<'a> {
    kept: Vec<&'a str>,
    removed: usize,
    /// How many kept lines come before the echo.
    start: usize,
}

impl<'a> Removal<'a> {
    fn of(lines: &[&'a str], echo: &[&str]) -> Self {
        let mut removal = Self { kept: Vec::new(), removed: 0, start: 0 };
        let mut due = echo.first().copied();
        // The Enter that ends a paste leaves an empty line.
        for &line in lines.iter().filter(|line| !line.trim().is_empty()) {
            let (typed, answer) = typed_and_answer(line);
            let rest = due.and_then(|due| due.strip_prefix(typed));
            // The program may answer while a row is still being echoed.
            match rest.filter(|rest| rest.is_empty() || answer.is_some() && !typed.is_empty()) {
                Some("") => {
                    removal.removed += 1;
                    removal.kept.extend(answer);
                    due = echo.get(removal.removed).copied();
                }
                Some(rest) => {
                    removal.kept.extend(answer);
                    due = Some(rest);
                }
                None => {
                    removal.kept.push(line);
                    removal.start += usize::from(removal.removed == 0);
                }
            }
        }
        removal
    }
}

/// As many of the input's last lines as stand there in order.
fn echoed_end<'a>(lines: &[&str], input: &'a [&'a str]) -> &'a [&'a str] {
    let mut start = input.len();
    for line in lines.iter().rev() {
        if input[..start].last() == Some(&typed_and_answer(line).0) {
            start -= 1;
        }
    }
    &input[start..]
}

fn typed_and_answer(line: &str) -> (&str, Option<&str>) {
    let line = line.trim();
    ending_answer(line).map_or((line, None), |(typed, answer)| (typed, Some(answer)))
}
