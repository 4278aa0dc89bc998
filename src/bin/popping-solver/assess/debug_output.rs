//! Finding debug output by its author: a statement that never writes a part of an answer.
//!
//! An answer may be wrong, or wrongly written, or made by several statements with debug output between
//! them. So each small set of statements is tried as the authors of the answers, and the set wins whose
//! bytes alone read best as a list of answers.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use popping_solver::generate::{Generator, Pattern};
use popping_solver::judge::{Answers, Comparison, Ending, JudgedRun, is_answer_line};
use popping_solver::{Board, Format};

use super::solution::Solution;
use crate::source::printing::{self, Piece};
use crate::source::syntax::Node;

/// As for `#`, the case, a space and the number, each printed by itself, and then the line end.
const MOST_AUTHORS: usize = 5;
/// Of the statements that print least, so many are tried.
const MOST_SUSPECTS: usize = 12;
/// A statement that prints more for each case writes no answers.
const MOST_BYTES_A_CASE: usize = 400;

/// A run of the copy with marks.
struct Marked<'a> {
    expected: &'a Answers,
    pieces: Vec<Piece<'a>>,
}

/// On these, nearly every line of a program is run.
pub(super) fn small_boards(solution: &Solution) -> Vec<Board> {
    let max_side = solution.rules().max_side;
    Generator::new(Pattern::Random, max_side.min(2)..=max_side.min(6), 0.05..=0.3, 1868)
        .into_iter()
        .flatten()
        .take(9)
        .collect()
}

/// On these, a program with a bug in its search most likely still gets to its answers.
pub(super) fn mined_boards(solution: &Solution) -> Vec<Board> {
    (1..=solution.rules().max_side.min(3))
        .flat_map(|side| Board::from_fn(side, side, |_| true))
        .collect()
}

/// The statements that print debug output on these boards, or on a few small ones.
pub(super) fn debug_statements<'a>(
    solution: &'a Solution,
    failing: &[Board],
) -> io::Result<Vec<Node<'a>>> {
    let Some(program) = solution.source() else { return Ok(Vec::new()) };
    let printers = printing::printers(&program.source.syntax);
    let marked = (!printers.is_empty())
        .then(|| solution.variant(program.source.variant(&printing::marks(&printers))));
    let Some(marked) = marked.transpose()?.flatten() else { return Ok(Vec::new()) };

    let inputs = [failing.to_vec(), small_boards(solution), mined_boards(solution)];
    let runs = inputs.iter().map(|boards| marked.judge(boards, marked.times().small_run));
    let runs = runs.collect::<io::Result<Vec<JudgedRun>>>()?;
    let does_end = runs.iter().all(|run| run.run.ending == Ending::Finished);
    let outputs = Vec::from_iter(runs.iter().map(|run| String::from_utf8_lossy(&run.run.stdout)));
    let runs = runs.iter().zip(&outputs);
    let runs =
        Vec::from_iter(runs.map(|(run, output)| Marked {
            expected: &run.expected,
            pieces: printing::pieces(output),
        }));

    let debug = debug_printers(&runs, does_end);
    Ok(debug.into_iter().filter_map(|index| Some(printers.get(index)?.statement)).collect())
}

/// `does_end` is whether the program got to its end in every run.
fn debug_printers(runs: &[Marked], does_end: bool) -> BTreeSet<usize> {
    let pieces = || runs.iter().flat_map(|run| &run.pieces);
    let mut bytes = BTreeMap::<usize, usize>::new();
    for piece in pieces() {
        piece
            .printers
            .last()
            .into_iter()
            .for_each(|&author| *bytes.entry(author).or_default() += piece.text.len());
    }
    let cases: usize = runs.iter().map(|run| run.expected.len()).sum();
    let mut suspects = Vec::from_iter(
        bytes.keys().copied().filter(|author| bytes[author] <= MOST_BYTES_A_CASE * cases),
    );
    suspects.sort_by_key(|author| bytes[author]);
    suspects.truncate(MOST_SUSPECTS);

    let chosen = |set: u32| {
        Vec::from_iter(
            (0..suspects.len()).filter(|bit| set >> bit & 1 == 1).map(|bit| suspects[bit]),
        )
    };
    let sets = (1..1_u32 << suspects.len())
        .filter(|set| set.count_ones() as usize <= MOST_AUTHORS)
        .map(chosen);
    // Among equals, the fewest statements; and an answer is usually printed last.
    let rank = |authors: &Vec<usize>| {
        let score: i64 = runs.iter().map(|run| run.score(authors)).sum();
        (score, std::cmp::Reverse(authors.len()), authors.iter().max().copied())
    };
    let writes_answers = |authors: &Vec<usize>| runs.iter().any(|run| run.is_list(authors));
    let best = sets.clone().max_by_key(rank).filter(writes_answers);
    // An unfinished program prints no answers at all. One that is stopped may not have got to them.
    let may_answer = |authors: Vec<usize>| {
        writes_answers(&authors) || runs.iter().all(|run| run.is_one_number(&authors))
    };
    let is_unfinished = || does_end && !sets.clone().any(may_answer);
    let Some(authors) = best.or_else(|| is_unfinished().then(Vec::new)) else {
        return BTreeSet::new();
    };

    // The statement that prints a buffer of answers is needed too.
    let answering =
        pieces().filter(|piece| piece.printers.last().is_some_and(|last| authors.contains(last)));
    let needed = BTreeSet::from_iter(answering.flat_map(|piece| &piece.printers));
    let at_work = pieces().flat_map(|piece| &piece.printers);
    at_work.filter(|printer| !needed.contains(printer)).copied().collect()
}

impl Marked<'_> {
    fn text_of(&self, authors: &[usize]) -> String {
        let is_theirs =
            |piece: &&Piece| piece.printers.last().is_none_or(|last| authors.contains(last));
        self.pieces.iter().filter(is_theirs).map(|piece| piece.text).collect()
    }

    /// Whether these statements wrote a line with `#`, or one answer for each of several cases.
    fn is_list(&self, authors: &[usize]) -> bool {
        let text = self.text_of(authors);
        let cases = self.expected.len();
        let has_one_each = |read: Comparison| read.answers.len() == cases && read.lines <= cases;
        text.lines().any(|line| line.trim_start_matches("Case ").starts_with('#'))
            || cases > 1
                && Comparison::read(self.expected, text.as_bytes(), Format::Swea)
                    .is_ok_and(has_one_each)
    }

    /// As from a program that answers only one case.
    fn is_one_number(&self, authors: &[usize]) -> bool {
        self.text_of(authors).trim().parse::<i64>().is_ok()
    }

    /// How much what these statements wrote is like a list of answers. Its form counts for more than
    /// its numbers, which may be wrong.
    fn score(&self, authors: &[usize]) -> i64 {
        let text = self.text_of(authors);
        let Ok(comparison) = Comparison::read(self.expected, text.as_bytes(), Format::Swea) else {
            return 0;
        };
        let cases = self.expected.len();
        let formed = text.lines().take(cases).filter(|line| is_answer_line(line)).count();
        let marked = text.lines().filter(|line| line.starts_with('#')).count().min(cases);
        let answered = comparison.answers.len().min(cases);
        let right = cases.saturating_sub(self.expected.differing(&comparison.answers).count());
        let surplus = comparison.lines.saturating_sub(cases);
        (3 * formed + 2 * marked + 2 * answered + 3 * right) as i64 - surplus.min(cases) as i64
    }
}
