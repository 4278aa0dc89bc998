//! What came of `--fix`, as text.

use std::path::Path;

use popping_solver::internal::seconds;
use popping_solver::text::escape;

use super::text::Text;
use crate::assess::fix::{Fix, Patch, Remainder};
use crate::assess::patch_beside;
use crate::repair::diff::Change;
use crate::system::console::shown;
use crate::words::{language, reports};

const TAB: &str = "    ";

/// `saved` is the input beside which a patch lies.
pub fn write(text: &mut Text, fix: &Fix, saved: Option<&Path>) {
    match fix {
        Fix::Found(patch) => found(text, patch, saved),
        Fix::NotFound { tried, time } => {
            text.paragraph(&reports::no_fix(*tried, &seconds(*time, language::of_output())))
        }
        Fix::Hopeless(Remainder::DeepRecursion) => text.paragraph(&reports::no_fix_for_recursion()),
        Fix::Hopeless(Remainder::Slowness) => text.paragraph(&reports::no_fix_for_slowness()),
    }
}

fn found(text: &mut Text, patch: &Patch, saved: Option<&Path>) {
    let Patch { changes, proof, .. } = patch;
    text.paragraph(&if proof.remainder.is_none() {
        reports::change_passes()
    } else {
        reports::change_cures()
    });
    // The changes share a margin, so that a line which only moves in or out shows it.
    let lines = changes.iter().flat_map(|change| change.old.iter().chain(&change.new));
    let indent = |line: &str| spaced(line).len() - spaced(line).trim_start().len();
    let margin =
        lines.filter(|line| !line.trim().is_empty()).map(|line| indent(line)).min().unwrap_or(0);
    for Change { line, old, new, .. } in changes {
        text.paragraph(&if old.is_empty() {
            reports::file_after_line(&patch.file, *line)
        } else {
            reports::file_and_line(&patch.file, *line)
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
    text.paragraph(&reports::right_with_it(proof.boards, proof.side));
    match proof.remainder {
        Some(Remainder::DeepRecursion) => text.line(&reports::recursion_remains()),
        Some(Remainder::Slowness) => text.line(&reports::slowness_remains()),
        None => {}
    }
    patch.other_line.iter().for_each(|&line| text.line(&reports::other_line(line)));
    saved.iter().for_each(|input| text.line(&reports::patch_saved(&shown(&patch_beside(input)))));
}

fn spaced(line: &str) -> String {
    line.trim_end().replace('\t', TAB)
}
