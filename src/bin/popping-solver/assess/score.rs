//! How well a program did on a whole input.

use std::time::Duration;

use popping_solver::Format;
use popping_solver::judge::JudgedRun;

/// What a teacher grades by.
#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    /// The cases whose line the judge would take.
    pub passed: usize,
    pub time: Duration,
    pub peak_memory: Option<u64>,
    pub is_over_time: bool,
}

impl Score {
    pub(super) fn of(judged: &JudgedRun, format: Format, time_limit: Duration) -> Self {
        let printed = String::from_utf8_lossy(&judged.run.stdout);
        let lines = judged.expected.lines(format).zip(printed.lines());
        Self {
            passed: lines.filter(|(due, line)| due == line.trim_end()).count(),
            time: judged.run.time,
            peak_memory: judged.run.peak_memory,
            is_over_time: judged.run.time > time_limit,
        }
    }

    /// Of two inputs: the cases of both, and the worse time and memory.
    pub(super) fn with(self, other: Self) -> Self {
        Self {
            passed: self.passed + other.passed,
            time: self.time.max(other.time),
            peak_memory: self.peak_memory.max(other.peak_memory),
            is_over_time: self.is_over_time || other.is_over_time,
        }
    }
}
