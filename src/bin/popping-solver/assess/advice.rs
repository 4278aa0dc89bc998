//! The lines to write in place of those that open files. They are shown only once they have been run.

use std::io;

use popping_solver::generate::like_sample;
use popping_solver::judge::{Concern, Verdict, Warning};
use popping_solver::text::escape;

use super::solution::{BuiltSource, Solution};
use crate::source::edit::Edit;
use crate::source::{Source, advice};

const SIDE: usize = 10;
const SEED: u64 = 1868;

/// The same program, with the lines to write in each warning about a file for which they work.
pub(super) fn with_advice<'a>(solution: Solution<'a>) -> io::Result<Solution<'a>> {
    let Some(program) = solution.source() else { return Ok(solution) };
    let all =
        Vec::from_iter(program.warnings.iter().filter_map(|warning| Advice::on(program, warning)));
    // Output to a file may be a log, which must not go to standard output.
    let on_input = Vec::from_iter(all.iter().filter(|advice| !advice.writes).cloned());
    let second_choice = (on_input.len() < all.len()).then_some(on_input);
    for chosen in [Some(all), second_choice].into_iter().flatten() {
        let edits = Vec::from_iter(chosen.iter().flat_map(|advice| advice.edits.clone()));
        let followed = program.source.variant(&edits);
        if !chosen.is_empty() && is_cure(&solution, &chosen, &followed)? {
            let told = |warning: &Warning| {
                let advice = chosen.iter().find(|advice| advice.warning == *warning);
                advice
                    .map_or(warning.clone(), |advice| advice.as_warning(&program.source, &followed))
            };
            let warnings = program.warnings.iter().map(told).collect();
            return Ok(solution.with(BuiltSource { warnings, ..program.clone() }));
        }
    }
    Ok(solution)
}

#[derive(Clone)]
struct Advice {
    warning: Warning,
    writes: bool,
    edits: Vec<Edit>,
}

impl Advice {
    fn on(program: &BuiltSource, warning: &Warning) -> Option<Self> {
        let writes = match warning.concern {
            Concern::ReadsFile => false,
            Concern::WritesFile => true,
            _ => return None,
        };
        let edits = advice::standard_stream_at(&program.source.syntax, warning.line?, writes);
        (!edits.is_empty()).then(|| Self { warning: warning.clone(), writes, edits })
    }

    /// The lines that it changes, as they are when all the advice has been `followed`.
    fn as_warning(&self, source: &Source, followed: &Source) -> Warning {
        let alone = source.variant(&self.edits);
        let lines = source.text().lines().zip(alone.text().lines()).zip(followed.text().lines());
        let changes = (1..)
            .zip(lines)
            .filter(|(_, ((old, changed), _))| old != changed)
            .map(|(number, (_, new))| (number, escape(new.trim().replace('\t', " "))))
            .collect();
        Warning { concern: Concern::UsesFile { writes: self.writes, changes }, ..self.warning }
    }
}

/// Whether the warnings are gone from the text that has `followed` the advice, and it is no worse.
fn is_cure(solution: &Solution, advice: &[Advice], followed: &Source) -> io::Result<bool> {
    let remaining = followed.warnings();
    if advice.iter().any(|advice| remaining.contains(&advice.warning)) {
        return Ok(false);
    }
    let Some(copy) = solution.variant(followed.clone())? else { return Ok(false) };
    let boards = like_sample(SIDE.min(solution.rules().max_side), SEED);
    let after = copy.judge(&boards, solution.times().small_run)?;
    if after.verdict == Verdict::Accepted {
        return Ok(true);
    }
    let before = solution.judge(&boards, solution.times().small_run)?;
    Ok(before.is_like(&after) && before.run.stdout == after.run.stdout)
}
