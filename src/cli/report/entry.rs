//! All that is reported of one judged input, as data.

use std::time::Duration;

use popping_solver::Board;
use popping_solver::judge::{Diagnosis, Facts, Mistake, Ruling, Run, Verdict};
use popping_solver::words::{Lang, Words};
use serde_json::{Value, json};

use crate::cli::languages::{Concern, Place, Warning};
use crate::cli::{Outcome, explain};
use crate::system::console;
use crate::words::language;
use crate::words::reports;

pub struct Entry {
    pub ruling: Ruling,
    pub cases: usize,
    /// How many cases differ. The ruling may list fewer.
    pub wrong: usize,
    pub time: Option<Duration>,
    pub facts: Facts,
    /// Where in the user's source it crashed.
    pub crash: Option<Place>,
    pub diagnoses: Vec<Diagnosis>,
    pub warnings: Vec<Warning>,
}

impl Entry {
    pub fn new(ruling: Ruling, cases: usize) -> Self {
        let wrong =
            if let Ruling::Ran(Verdict::WrongAnswer(wrong)) = &ruling { wrong.len() } else { 0 };
        let (facts, diagnoses, warnings) = Default::default();
        Self { ruling, cases, wrong, time: None, facts, crash: None, diagnoses, warnings }
    }

    pub fn of_run(ruling: Ruling, cases: usize, run: &Run, facts: &Facts) -> Self {
        Self { time: Some(run.time), facts: facts.clone(), ..Self::new(ruling, cases) }
    }

    pub fn outcome(&self) -> Outcome {
        if self.ruling == Ruling::Ran(Verdict::Accepted) {
            Outcome::Fine
        } else {
            Outcome::Different
        }
    }

    pub fn summary(&self) -> String {
        self.ruling.summary(language::of_output(), self.cases, self.wrong) + &self.reservation()
    }

    /// What keeps an AC from standing bare.
    pub fn reservation(&self) -> String {
        let is_slow =
            self.warnings.iter().any(|warning| matches!(warning.concern, Concern::OverTime { .. }));
        if is_slow && self.outcome() == Outcome::Fine {
            reports::but_over_time()
        } else {
            String::new()
        }
    }

    /// The first case that exists and was answered wrongly.
    pub fn first_wrong_case(&self) -> Option<u64> {
        let Ruling::Ran(Verdict::WrongAnswer(wrong)) = &self.ruling else { return None };
        wrong.iter().find(|case| case.expected.is_some()).map(|case| case.case)
    }

    /// The board beside what the program opens on it, or alone if that is not known.
    pub fn drawing(&self, board: &Board) -> Option<String> {
        let width = console::width().unwrap_or(100);
        let theirs = self.diagnoses.iter().find_map(|diagnosis| diagnosis.playthrough(board));
        theirs
            .and_then(|game| game.beside_right(language::of_output(), width))
            .or_else(|| explain::drawing(board, width))
    }

    pub fn to_json(&self) -> Value {
        let warnings = self
            .warnings
            .iter()
            .map(|warning| item(warning.concern.id(), warning.line, warning.concern.words()));
        let mistakes = self.diagnoses.iter().map(|diagnosis| {
            let is_at_crash = matches!(
                diagnosis.mistake,
                Mistake::OutOfBounds | Mistake::DeepRecursion | Mistake::TooSmall
            );
            let line = self.crash.as_ref().filter(|_| is_at_crash).map(|place| place.line);
            item(diagnosis.mistake.id(), line, diagnosis.evidence.words(Lang::En))
        });
        json!({
            "verdict": self.ruling.code(),
            "cases": self.cases,
            "wrong": self.wrong,
            "seconds": self.time.map(|time| time.as_millis() as f64 / 1000.0),
            "peak_memory": self.facts.peak_memory,
            "line": self.crash.as_ref().map(|place| place.line),
            "warnings": Vec::from_iter(warnings),
            "mistakes": Vec::from_iter(mistakes),
        })
    }
}

fn item(id: &str, line: Option<usize>, message: String) -> Value {
    let mut item = json!({ "id": id, "message": message });
    if let Some(line) = line {
        item["line"] = line.into();
    }
    item
}
