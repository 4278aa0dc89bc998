//! What came of `--fix`, as text.

use std::path::Path;

use popping_solver::text::escape;

use super::text::Text;
use crate::assess::patch_beside;
use crate::assess::report::StressReport;
use crate::assess::submission::Submission;
use crate::exec::NotBuilt;
use crate::repair::diff::{Change, Unified};
use crate::repair::{Fix, Obstacle, Patch, Remainder};
use crate::source::cuts::Doubt;
use crate::system::console::shown;
use crate::system::shell::quote_path;
use crate::words::reports;

const TAB: &str = "    ";
const SHOWN_ERRORS: usize = 3;

/// What came of the search, and last the copy to paste or what is left to do.
pub fn write(text: &mut Text, report: &StressReport) {
    report.fix.iter().for_each(|fix| outcome(text, fix, report));
    match (&report.submission, report.saved_submission()) {
        (_, Some(saved)) => text.paragraph(&reports::submission_saved(&shown(saved))),
        (Some(Submission::NotMade(left)), _) => {
            text.paragraph(&reports::no_submission());
            text.warnings(left, true);
            if left.is_empty() {
                text.line(&reports::submission_unconfirmed());
            }
        }
        _ => {}
    }
}

fn outcome(text: &mut Text, fix: &Fix, report: &StressReport) {
    match fix {
        Fix::Found(patch) => found(text, patch, report),
        Fix::NotBuilt(NotBuilt::Unsafe(Doubt(place))) => {
            text.paragraph(&reports::no_safe_trials(&place.file, place.line));
            text.quote(place);
        }
        Fix::NotBuilt(NotBuilt::BrokenByCuts) => text.paragraph(&reports::broken_by_cuts()),
        Fix::NotBuilt(NotBuilt::Errors(errors)) => {
            text.paragraph(&reports::trial_build_failed());
            errors.iter().take(SHOWN_ERRORS).for_each(|error| text.indented(&error.message));
        }
        Fix::NotFound { tried: 0 } => text.paragraph(&reports::no_time_to_try()),
        Fix::NotFound { tried } => text.paragraph(&reports::no_fix(*tried)),
        Fix::NoQueue(obstacle) => text.paragraph(&no_queue(obstacle)),
        Fix::OnlySlow => text.paragraph(&reports::no_fix_for_slowness()),
    }
}

pub fn no_queue(obstacle: &Obstacle) -> String {
    reports::no_queue(&match obstacle {
        Obstacle::Indirect => reports::recursion_is_indirect(),
        Obstacle::UsesValue => reports::recursion_uses_value(),
        Obstacle::NothingChanges => reports::recursion_passes_nothing(),
        Obstacle::MixedTypes => reports::recursion_mixes_types(),
        Obstacle::Layout => reports::recursion_has_odd_layout(),
        Obstacle::NotBuilt => reports::queue_does_not_build(),
        Obstacle::Fails(code) => reports::queue_fails(code),
    })
}

fn found(text: &mut Text, patch: &Patch, report: &StressReport) {
    let (changes, proof) = (patch.changes(), patch.proof);
    let file = &patch.original.name;
    text.paragraph(&match proof.remainder {
        None if report.patch_is_enough() => reports::change_passes(),
        None => reports::change_makes_right(),
        Some(Remainder::OtherFault) => reports::change_takes_off_layers(),
        Some(_) => reports::change_cures(),
    });
    // The changes share a margin, so that a line which only moves in or out shows it.
    let lines = changes.iter().flat_map(|change| change.old.iter().chain(&change.new));
    let indent = |line: &str| spaced(line).len() - spaced(line).trim_start().len();
    let margin =
        lines.filter(|line| !line.trim().is_empty()).map(|line| indent(line)).min().unwrap_or(0);
    for change @ Change { line, old, new, .. } in &changes {
        text.paragraph(&match old.is_empty() {
            true if change.is_at_top() => reports::file_before_line(file, *line),
            true => reports::file_after_line(file, *line),
            false => reports::file_and_line(file, *line),
        });
        for (sign, lines) in [('-', old), ('+', new)] {
            for line in lines {
                text.line(
                    format!("{sign}   {}", escape(spaced(line).get(margin..).unwrap_or_default()))
                        .trim_end(),
                );
            }
        }
    }
    text.paragraph(&match proof.remainder {
        Some(Remainder::OtherFault) => reports::other_fault_remains(),
        _ => reports::right_with_it(proof.boards, proof.side),
    });
    match proof.remainder {
        Some(Remainder::DeepRecursion) => text.line(&reports::recursion_remains()),
        Some(Remainder::Slowness) => text.line(&reports::slowness_remains()),
        Some(Remainder::OtherFault) | None => {}
    }
    patch.other_line.iter().for_each(|&line| text.line(&reports::other_line(line)));
    if let Some(saved) = report.saved.as_deref().map(patch_beside) {
        text.line(&reports::patch_saved(&shown(&saved)));
        text.line(&format!("  {}", git_command(&patch.diff(), &saved)));
        text.line(&reports::without_git());
        text.line(&format!("  {}", patch_command(&patch.diff(), &saved)));
    }
    if let Some(rest) = &patch.rest {
        text.paragraph(&reports::for_the_rest());
        outcome(text, rest, report);
    }
}

/// git changes nothing outside the folder that it runs in.
fn git_command(diff: &Unified, saved: &Path) -> String {
    // Git would change the ends of all the lines, as a repository's attributes or the user's
    // settings say. It applies a patch without a repository too.
    let git = "git --git-dir=none -c core.autocrlf=false";
    let has_cr = diff.bytes.contains(&b'\r');
    let apply = if has_cr { "apply --whitespace=nowarn" } else { "apply" };
    match diff.file.parent() {
        Some(folder) if folder.is_absolute() => {
            let saved = quote_path(&std::path::absolute(saved).unwrap_or(saved.into()));
            format!("{git} -C {} {apply} -p{} {saved}", quote_path(folder), diff.depth())
        }
        _ => format!("{git} {apply} {}", quote_path(saved)),
    }
}

fn patch_command(diff: &Unified, saved: &Path) -> String {
    let binary = if cfg!(windows) || diff.bytes.contains(&b'\r') { " --binary" } else { "" };
    format!("patch{binary} {} {}", quote_path(&diff.file), quote_path(saved))
}

fn spaced(line: &str) -> String {
    line.trim_end().replace('\t', TAB)
}
