//! Naming the mistake. Each name rests on an experiment that could have come out otherwise.

use std::io;

use super::wrong_algorithms::{Algorithm, table};
use super::{Failure, MAX_CASES, Stress};
use crate::Board;
use crate::generate::{Generator, Pattern};
use crate::judge::{Answers, Program, Setting, Verdict};

/// What programs and systems say when the stack runs out. The number is Windows' exit code.
const OVERFLOW_SIGNS: [&str; 5] = [
    "RecursionError",
    "StackOverflowError",
    "overflowed its stack",
    "stack-overflow",
    "0xc00000fd",
];
/// A failure that needs more cases than this is not taken apart case by case.
const MAX_LINKED_CASES: usize = 10;

/// A mistake that can be recognised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// An opening spreads through 4 neighbours instead of 8.
    FourNeighbours,
    /// Cells are clicked in scan order instead of zeros first.
    ScanOrder,
    /// Numbered cells spread too.
    NumbersSpread,
    /// The rim of an opening is left closed.
    RimLeftClosed,
    /// Neighbours wrap round the edge.
    WrapsRound,
    /// State is kept between cases.
    KeepsState,
    /// Recursion goes too deep.
    DeepRecursion,
    /// The program reads `input.txt` instead of standard input.
    ReadsFile,
}

impl Mistake {
    /// The mistake in a few words, then the evidence, and then what to do about it.
    pub fn explanation(self) -> [&'static str; 3] {
        const SAME_ANSWERS: &str =
            "A solution with this mistake gives your answer on each of 200 test boards.";
        match self {
            Self::FourNeighbours => [
                "spreading through 4 neighbours",
                SAME_ANSWERS,
                "A zero opens all 8 of its neighbours, the diagonal ones too.",
            ],
            Self::ScanOrder => [
                "clicking in scan order instead of zeros first",
                SAME_ANSWERS,
                "Click every closed zero in one pass; only then count the safe cells left.",
            ],
            Self::NumbersSpread => [
                "numbered cells spread too",
                SAME_ANSWERS,
                "Open a numbered neighbour, but go on only from zeros.",
            ],
            Self::RimLeftClosed => [
                "the rim is left closed",
                SAME_ANSWERS,
                "The numbered cells next to a zero open with it, and need no click.",
            ],
            Self::WrapsRound => [
                "neighbours wrap round the edge",
                SAME_ANSWERS,
                "Check 0 <= index < N. In Python, index -1 is the last row or column.",
            ],
            Self::KeepsState => [
                "state is kept between cases",
                "Each of these cases is answered correctly when it is alone.",
                "Reset every array, queue and counter at the start of a case.",
            ],
            Self::DeepRecursion => [
                "recursion too deep",
                "The program runs out of stack, but not on a board without an opening.",
                "Use a queue instead of recursion, and mark a cell before you go on from it.",
            ],
            Self::ReadsFile => [
                "the program reads input.txt instead of standard input",
                "It answers the cases in that file, or stops for want of it.",
                "Remove the freopen, System.setIn or sys.stdin = open line before you submit.",
            ],
        }
    }
}

impl<P: Program> Stress<P> {
    /// The mistake that explains a steady failure, if the evidence fits exactly one.
    pub fn diagnose(&mut self, failure: &Failure) -> io::Result<Option<Mistake>> {
        if self.reads_file(failure)? {
            Ok(Some(Mistake::ReadsFile))
        } else if self.recurses_too_deep(failure)? {
            Ok(Some(Mistake::DeepRecursion))
        } else if !matches!(failure.verdict, Verdict::WrongAnswer(_))
            || !failure.verdict.answers_every_case()
        {
            Ok(None)
        } else if self.keeps_state(failure)? {
            Ok(Some(Mistake::KeepsState))
        } else {
            self.matching_algorithm(failure)
        }
    }

    fn verdict(&mut self, boards: &[Board], setting: Setting) -> io::Result<Verdict> {
        Ok(self.trial(boards, self.patience(boards), setting)?.verdict)
    }

    fn reads_file(&mut self, failure: &Failure) -> io::Result<bool> {
        // No file that the user has lying around is likely to hold this many cases.
        let boards: Vec<Board> = probes().take(13).collect();
        if self.verdict(&boards, Setting::Usual)?.answers_every_case() {
            return Ok(false);
        }
        let misses_file = |line: &String| {
            line.contains("input.txt")
                && (line.contains("FileNotFound") || line.contains("NoSuchFile"))
        };
        Ok(
            matches!(&failure.verdict, Verdict::Crashed { message, .. } if message.iter().any(misses_file))
            // A command that works only in its own folder is no evidence either way.
            || self.verdict(&boards, Setting::InputInFile).is_ok_and(|verdict| verdict.answers_every_case()),
        )
    }

    fn recurses_too_deep(&mut self, failure: &Failure) -> io::Result<bool> {
        let Verdict::Crashed { status, .. } = &failure.verdict else { return Ok(false) };
        let said = format!("{status} {}", String::from_utf8_lossy(&failure.run.stderr));
        let overflows = OVERFLOW_SIGNS.iter().any(|sign| said.contains(sign))
            || self.verdict(&failure.boards, Setting::LargeStack)?.answers_every_case();
        // A large local array overflows the stack too, but does so without any flood.
        let filled: Vec<Board> =
            failure.boards.iter().map(|board| board.clone().with_mines(|_| true)).collect();
        Ok(overflows && self.verdict(&filled, Setting::Usual)?.answers_every_case())
    }

    fn keeps_state(&mut self, failure: &Failure) -> io::Result<bool> {
        if !(2..=MAX_LINKED_CASES).contains(&failure.boards.len()) {
            return Ok(false);
        }
        for board in failure.boards.chunks(1) {
            if self.verdict(board, Setting::Usual)? != Verdict::Accepted {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn matching_algorithm(&mut self, failure: &Failure) -> io::Result<Option<Mistake>> {
        let mut fitting = table();
        fitting.retain(|&(_, algorithm)| reproduces(algorithm, failure));
        for boards in Vec::from_iter(probes()).chunks(MAX_CASES) {
            if fitting.is_empty() {
                break;
            }
            let trial = self.trial(boards, self.timeout, Setting::Usual)?;
            fitting.retain(|&(_, algorithm)| reproduces(algorithm, &trial));
        }
        let first = fitting.first().map(|&(mistake, _)| mistake);
        Ok(first.filter(|&first| fitting.iter().all(|&(mistake, _)| mistake == first)))
    }
}

/// Boards on which the mistakes all differ from the truth and from each other; a test sees to it.
pub(super) fn probes() -> impl Iterator<Item = Board> {
    Generator::new(Pattern::Random, 5..=16, 0.06..=0.24, 1868)
        .into_iter()
        .flatten()
        .take(2 * MAX_CASES)
}

/// Whether the algorithm is wrong on the same cases as the program, by the same numbers.
fn reproduces(algorithm: Algorithm, trial: &Failure) -> bool {
    let answers: Answers = trial.boards.iter().map(|board| algorithm.answer(board)).collect();
    matches!(&trial.verdict, Verdict::WrongAnswer(cases) if *cases == trial.expected.differences(&answers))
}
