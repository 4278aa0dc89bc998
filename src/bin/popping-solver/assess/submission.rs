//! The copy to paste into the judge, and the lines to write in place of those that open files.
//! Both come from one copy, and neither is shown until that has been run.

use std::io;
use std::path::PathBuf;

use anyhow::Result;
use popping_solver::generate::like_sample;
use popping_solver::judge::{Concern, Ending, Verdict, Warning};
use popping_solver::{Board, input_text};

use super::solution::{BuiltSource, Solution};
use crate::exec::wall;
use crate::repair::diff;
use crate::source::Source;
use crate::source::hand_in::{self, Copy};

const SMALL_SIDE: usize = 10;
const SEED: u64 = 1868;

pub enum Submission {
    /// It has passed as the judge would run it.
    Ready { text: String, saved: Option<PathBuf> },
    /// With what the judge would hold against the program. The lines are the user's.
    NotMade(Vec<Warning>),
}

/// The same program, with the lines to write in each warning about a file for which they work.
pub(super) fn with_lines_to_write<'a>(solution: Solution<'a>) -> io::Result<Solution<'a>> {
    let writes = |warning: &Warning| match warning.concern {
        Concern::ReadsFile => Some(false),
        Concern::WritesFile => Some(true),
        _ => None,
    };
    let program = solution
        .source()
        .filter(|program| program.warnings.iter().any(|one| writes(one).is_some()));
    let Some(program) = program else { return Ok(solution) };
    let Some(copy) = faithful_copy(&solution, program)? else { return Ok(solution) };
    let told = |warning: &Warning| {
        let (_, changes) =
            copy.changed_lines.iter().find(|(line, _)| Some(*line) == warning.line)?;
        let concern = Concern::UsesFile { writes: writes(warning)?, changes: changes.clone() };
        (!changes.is_empty()).then_some(Warning { concern, line: warning.line })
    };
    let warnings =
        program.warnings.iter().map(|warning| told(warning).unwrap_or(warning.clone())).collect();
    Ok(solution.with(BuiltSource { warnings, ..program.clone() }))
}

/// The first copy that is right on small boards, or fails on them just as the program does.
fn faithful_copy(solution: &Solution, program: &BuiltSource) -> io::Result<Option<Copy>> {
    let boards = like_sample(SMALL_SIDE.min(solution.rules().max_side), SEED);
    let timeout = solution.times().small_run;
    for copy in hand_in::copies(&program.source, &program.warnings) {
        let Some(built) = solution.variant(copy.source.clone())? else { continue };
        let after = built.judge(&boards, timeout)?;
        let is_as_before = || {
            let before = solution.judge(&boards, timeout)?;
            io::Result::Ok(before.is_like(&after) && before.run.stdout == after.run.stdout)
        };
        if after.verdict == Verdict::Accepted || is_as_before()? {
            return Ok(Some(copy));
        }
    }
    Ok(None)
}

/// `right` is the program's source, or the patched one. `is_slow` spares it the largest runs.
pub(super) fn make(solution: &Solution, right: &Source, is_slow: bool) -> Result<Submission> {
    let Some(original) = solution.source() else { return Ok(Submission::NotMade(Vec::new())) };
    let is_patched = right.text() != original.source.text();
    let rebuilt = if is_patched { solution.built_anew(right)? } else { None };
    let warnings = rebuilt.as_ref().unwrap_or(original).warnings.clone();
    // An edited text runs only as a variant, which can do no harm.
    let right = solution.variant(right.clone())?;
    let program = right
        .as_ref()
        .and_then(Solution::source)
        .map(|program| BuiltSource { warnings: warnings.clone(), ..program.clone() });
    let Some((right, program)) = right.zip(program) else {
        return Ok(Submission::NotMade(warnings));
    };

    if let Some(Copy { source, .. }) = faithful_copy(&right, &program)?
        && is_taken(solution, &source, is_slow)?
    {
        return Ok(Submission::Ready { text: source.text().to_owned(), saved: None });
    }
    let in_original = |line| diff::old_line(original.source.text(), program.source.text(), line);
    let renumbered = |warning: Warning| Warning { line: warning.line.map(in_original), ..warning };
    Ok(Submission::NotMade(warnings.into_iter().map(renumbered).collect()))
}

/// Whether it has no warning, and passes alone in an empty folder with nothing of ours round it.
fn is_taken(solution: &Solution, source: &Source, is_slow: bool) -> Result<bool> {
    let Some(program) = solution.built_anew(source)?.filter(|program| program.warnings.is_empty())
    else {
        return Ok(false);
    };
    let max_side = solution.rules().max_side;
    let side = if is_slow { max_side.min(SMALL_SIDE) } else { max_side };
    let tiny = Vec::from_iter(
        [true, false].into_iter().filter_map(|is_mine| Board::from_fn(1, 1, |_| is_mine)),
    );
    let runs = [tiny, like_sample(side, SEED), vec![Board::blank(side, side)]];
    if !wall::keeps_files_safe() && comes_to_cut_call(solution, &program, &runs)? {
        return Ok(false);
    }
    let Some(built) = program.built.bare(source)? else { return Ok(false) };
    let bare = solution.with(BuiltSource { built, ..program });
    for boards in &runs {
        if bare.judge(boards, bare.times().run)?.verdict != Verdict::Accepted {
            return Ok(false);
        }
    }
    Ok(true)
}

fn comes_to_cut_call(
    solution: &Solution,
    program: &BuiltSource,
    runs: &[Vec<Board>],
) -> io::Result<bool> {
    let Ok(with_cuts) = program.built.variant(&program.source)? else { return Ok(true) };
    for boards in runs {
        let limits = solution.limits(solution.times().run);
        let (run, reached) = with_cuts.run_noting_cuts(input_text(boards).as_bytes(), limits)?;
        if !reached.is_empty() || run.ending != Ending::Finished {
            return Ok(true);
        }
    }
    Ok(false)
}
