//! What a run of a program leaves behind, and the verdict on it.

use std::time::Duration;

use super::{Answers, Verdict, signs};
use crate::{Board, Format};

/// What a run printed, and how it ended.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub stdout: Vec<u8>,
    /// Its standard error, or of a long one the start and the end.
    pub stderr: Vec<u8>,
    /// The processor time that it used.
    pub time: Duration,
    /// Whether it was stopped for waiting, and not for working too long.
    pub only_waited: bool,
    /// The most memory that it held, in bytes.
    pub peak_memory: Option<u64>,
    /// Whether it left its standard input untouched.
    pub has_ignored_input: bool,
    /// The file, if any, to which it wrote answers instead of printing them.
    pub answers_in_file: Option<String>,
    /// Whether the last thing that the system told it was a refusal, where that is known.
    pub was_refused: bool,
}

impl Run {
    /// Where in standard error the report of a crash begins. What comes before is debug output.
    pub fn trace_start(&self) -> Option<usize> {
        signs::trace_start(&self.stderr)
    }
}

/// How a run ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    /// By itself, with success.
    #[default]
    Finished,
    /// By itself, with the exit status or signal that is described here.
    Crashed(String),
    /// It was stopped for taking too long.
    TimedOut,
    /// It was stopped for printing too much.
    Flooded,
    /// It ran out of the memory that it was allowed.
    OverMemory,
}

impl Ending {
    /// For a code other than 0. Windows reports a crash as one with its top bit set.
    pub fn with_exit_code(code: i32) -> Self {
        Self::Crashed(match code {
            0.. => format!("exit status {code}"),
            _ => format!("exit status {code:#x}"),
        })
    }
}

/// A run on some boards, with its verdict.
#[derive(Clone, Debug)]
pub struct JudgedRun {
    /// The cases.
    pub boards: Vec<Board>,
    /// Their right answers.
    pub expected: Answers,
    /// What the program did.
    pub run: Run,
    /// What a judge says to that.
    pub verdict: Verdict,
    /// How long it was allowed to take.
    pub timeout: Duration,
}

impl JudgedRun {
    /// Judges a run on these boards.
    pub fn of(boards: &[Board], mut run: Run, format: Format, timeout: Duration) -> Self {
        let expected = Answers::to(boards);
        let mut verdict = Verdict::of(&run, &expected, format);
        let is_cut_short = run.ending == Ending::Finished && !verdict.answers_every_case();
        if is_cut_short && signs::has_dead_thread(&run.stderr) {
            run.ending = Ending::Crashed("exit status 0".into());
            verdict = Verdict::of(&run, &expected, format);
        }
        Self { boards: boards.to_vec(), expected, run, verdict, timeout }
    }

    /// Whether one bug could well be behind both.
    pub fn is_like(&self, other: &Self) -> bool {
        // What fills the memory on one board may run out of time first on another.
        let both_run_away = self.is_runaway() && other.is_runaway();
        // Debug output is a few lines on a small board, and a flood on a large one.
        let both_print_more = self.prints_more_than_answers() && other.prints_more_than_answers();
        let floods = [self, other].iter().any(|run| run.verdict == Verdict::Flooded);
        self.verdict.is_like(&other.verdict) || both_run_away || both_print_more && floods
    }

    /// Whether it printed more lines than there are cases, and did not crash or hang.
    pub fn prints_more_than_answers(&self) -> bool {
        let lines = || self.run.stdout.trim_ascii_end().split(|&byte| byte == b'\n').count();
        self.run.ending == Ending::Flooded
            || self.run.ending == Ending::Finished && lines() > self.boards.len()
    }

    /// Whether it ran out of time or memory.
    pub fn is_runaway(&self) -> bool {
        matches!(self.verdict, Verdict::TimedOut | Verdict::OverMemory)
    }
}
