//! Finding the last run in a console that holds several.
//!
//! A run has ended where an exit line or a new command follows its output, or where every case has
//! been answered and the answers begin again.

use super::console::{exit_code, is_command, is_frame};
use super::readings::case_of;
use super::signs;

/// The index of the line at which the last run begins. It is 0 if there is only one.
pub(super) fn last_start(lines: &[&str], cases: usize) -> usize {
    let start = after_last_ending(lines);
    start + after_last_full_set(&lines[start..], cases)
}

fn is_of_run(line: &str) -> bool {
    let is_report = signs::trace_start(line.as_bytes()).is_some();
    case_of(line).is_some()
        || signs::compile_error(&[line]).is_some()
        || is_report && !is_frame(line)
}

fn after_last_ending(lines: &[&str]) -> usize {
    let mut start = 0;
    let mut has_output = false;
    // Where the next run would begin, if one follows.
    let mut boundary = None;
    for (index, line) in lines.iter().enumerate() {
        if is_of_run(line) {
            // Answers that count on belong to the same run, whatever stands between them.
            if case_of(line).is_none_or(|case| case <= 1) {
                start = boundary.unwrap_or(start);
            }
            has_output = true;
            boundary = None;
        } else if has_output && exit_code(line).is_some() {
            boundary = Some(index + 1);
        } else if has_output && is_command(line.trim()) {
            boundary = boundary.or(Some(index));
        }
    }
    start
}

fn after_last_full_set(lines: &[&str], cases: usize) -> usize {
    let answers = (0..).zip(lines).filter_map(|(index, line)| Some((index, case_of(line)?)));
    let answers = Vec::from_iter(answers);
    let counts_up =
        answers.iter().zip((1..=cases as u64).cycle()).all(|(&(_, case), due)| case == due);
    // With one case, a debug line looks just like a run.
    if cases < 2 || answers.len() <= cases || !counts_up {
        return 0;
    }
    let (last_of_earlier_run, _) = answers[(answers.len() - 1) / cases * cases - 1];
    let (earlier, last) = lines.split_at(last_of_earlier_run + 1);
    // Bare answers that are repeated exactly may well be one run that prints them twice.
    let is_bare = last.iter().all(|line| line.trim().is_empty() || case_of(line).is_some());
    if is_bare && earlier.join("\n").trim() == last.join("\n").trim() {
        return 0;
    }
    let blank_lines = last.iter().take_while(|line| line.trim().is_empty()).count();
    earlier.len() + blank_lines
}
