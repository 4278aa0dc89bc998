//! From a failure to its assessment: shrinking it, naming its mistake, and finding the line.

use std::io;
use std::time::Duration;

use popping_solver::Board;
use popping_solver::judge::{Assessment, JudgedRun, Note, Verdict, signs};

use super::boards::{is_small, longest_side};
use super::experiments::{Size, exploding_opening, name_mistakes, slower_than_plain_bfs};
use super::findings;
use super::plan::{Observer, Progress};
use super::tester::Tester;

/// A program whose failures are studied, and how long each may be shrunk.
pub(super) struct Study<'t, 'a> {
    pub tester: &'t mut Tester<'a>,
    pub shrink_time: Duration,
    pub observer: Observer<'t>,
}

impl Study<'_, '_> {
    /// `assessment` always holds the best so far, so that an interrupt loses nothing.
    pub fn shrink_and_name(
        &mut self,
        failure: JudgedRun,
        assessment: &mut Assessment,
    ) -> io::Result<()> {
        let solution = self.tester.solution.clone();
        let time = self.shrink_time;
        let finding = self.tester.reduce(failure, time, |smaller| {
            let side = longest_side(&smaller.boards);
            (self.observer)(Progress::Shrinking { time, cases: smaller.boards.len(), side });
            *assessment = findings::assess(&solution, smaller.clone());
        })?;
        *assessment = findings::assess(&solution, finding.failure.clone());
        // How deep the stack lets a JVM go varies from run to run. That is no sign of chance in the program.
        if !finding.is_steady() && !signs::is_overflow(&finding.failure.run.stderr) {
            assessment.notes.push(Note::Unsteady { failed: finding.failed, runs: finding.runs });
        } else {
            self.name(&finding.failure, Size::Shrunk, assessment)?;
            if assessment.mistakes.is_empty() && !finding.failure.run.only_waited {
                assessment.notes.push(match (self.tester.was_cut_short, finding.is_smallest) {
                    (true, _) => Note::CutShort("--timeout"),
                    (false, false) => Note::CutShort("--shrink-time"),
                    (false, true) => Note::Unexplained,
                });
            }
        }
        assessment.telling_case = telling_case(assessment);
        Ok(())
    }

    /// The same, but a run that is slow on large boards is not shrunk, since each step would take as
    /// long again. A small opening stands in for it if that is too much as well.
    pub fn shrink_unless_slow(
        &mut self,
        failure: JudgedRun,
        assessment: &mut Assessment,
    ) -> io::Result<()> {
        if failure.verdict != Verdict::TimedOut || is_small(&failure.boards) {
            return self.shrink_and_name(failure, assessment);
        }
        match exploding_opening(self.tester, &failure)? {
            Some(opening) => self.shrink_and_name(opening, assessment),
            None => self.name(&failure, Size::AsItCame, assessment),
        }
    }

    /// Names the mistakes behind a failure that is reported as it came. A full list of answers speaks
    /// for itself. What a crash reports is often only an effect, so a shrunk copy is named for that.
    pub fn name_as_it_came(
        &mut self,
        failure: &JudgedRun,
        assessment: &mut Assessment,
    ) -> io::Result<()> {
        if failure.verdict.answers_every_case() || failure.is_runaway() {
            return self.name(failure, Size::AsItCame, assessment);
        }
        let (smallest, _) = self.tester.shrink(failure.clone(), self.shrink_time, |_| {})?;
        self.name(&smallest, Size::Shrunk, assessment)
    }

    /// For a program that has passed these boards, if it took longer than the judge allows.
    pub fn name_slowness(
        &self,
        time: Duration,
        was_stopped: bool,
        boards: &[Board],
        assessment: &mut Assessment,
    ) -> io::Result<()> {
        let solution = &self.tester.solution;
        let Some(over_time) = solution.over_time(time, was_stopped) else { return Ok(()) };
        assessment.warnings.push(over_time);
        (self.observer)(Progress::Diagnosing);
        assessment.mistakes.extend(slower_than_plain_bfs(solution, boards)?);
        Ok(())
    }

    fn name(
        &mut self,
        failure: &JudgedRun,
        size: Size,
        assessment: &mut Assessment,
    ) -> io::Result<()> {
        if failure.run.only_waited {
            return Ok(());
        }
        (self.observer)(Progress::Diagnosing);
        let mistakes = name_mistakes(self.tester, failure, size)?;
        findings::add(&self.tester.solution, mistakes, assessment)
    }
}

/// The board whose clicks help to understand the failure, if there is one.
fn telling_case(assessment: &Assessment) -> Option<(u64, Board)> {
    let boards = &assessment.failure.as_ref()?.boards;
    let board_helps =
        assessment.mistakes.iter().all(|placed| placed.diagnosis.mistake.definition().board_helps);
    let is_played = |board: &Board| assessment.playthrough(board).is_some();
    let case = match assessment.first_wrong_case() {
        Some(case) if boards.get(case as usize - 1).is_some_and(is_played) => case,
        Some(_) if !board_helps => return None,
        case => case?,
    };
    Some((case, boards.get(case as usize - 1)?.clone()))
}
