//! What a teacher can send to a student as it is: a sentence or two for each thing to know.

use std::path::Path;

use popping_solver::judge::{PlacedMistake, Warning};
use popping_solver::words::{self, Words};

use super::text;
use crate::assess::report::StressReport;
use crate::system::console::shown;
use crate::words::language::of_output as lang;
use crate::words::{errors, reports};

/// For a program that we could not run to a verdict.
pub fn on_trouble(trouble: &str) -> String {
    format!("{} {}.", errors::yours_was_not_judged(), at(None, trouble))
}

pub fn to_student(report: &StressReport) -> String {
    let assessment = &report.assessment;
    let mut lines = vec![match () {
        _ if report.is_right_but_refused() => reports::message_on_refusal(),
        _ if assessment.is_accepted() => reports::message_on_pass(),
        _ => reports::message_on_failure(assessment.verdict.code(), &text::summary(assessment)),
    }];
    for error in &assessment.errors {
        lines.push(at(error.place.as_ref().map(|place| place.line), &error.message) + ".");
    }
    let of_second_failure = report.also.iter().flat_map(|also| &also.mistakes);
    for PlacedMistake { diagnosis, place, .. } in report.mistakes().chain(of_second_failure) {
        let name = at(place.as_ref().map(|place| place.line), diagnosis.mistake.name(lang()));
        lines.push(reports::message_on_mistake(
            &name,
            &words::advice(diagnosis, assessment.format, lang()),
        ));
    }
    for Warning { concern, line } in &assessment.warnings {
        lines.push(reports::message_on_warning(&at(*line, &concern.words(lang()))));
    }
    // The student gets the files, and not the teacher's folders.
    let name = |file: &Path| shown(Path::new(file.file_name().unwrap_or_default()));
    lines.extend(report.saved.as_deref().map(|input| reports::message_on_input(&name(input))));
    lines.extend(report.saved_submission().map(|copy| reports::message_on_submission(&name(copy))));
    lines.dedup();
    lines.join(" ")
}

fn at(line: Option<usize>, words: &str) -> String {
    let words = Vec::from_iter(words.lines().map(str::trim)).join("; ");
    line.map_or(words.clone(), |line| format!("{words} ({})", reports::at_line(line)))
}
