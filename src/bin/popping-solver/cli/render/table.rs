//! What `stress` prints for a whole class: a row for each source.

use std::path::PathBuf;

use anyhow::Result;
use popping_solver::judge::Ruling;
use unicode_width::UnicodeWidthStr;

use super::text::{Text, padded};
use crate::assess::plan::Plan;
use crate::assess::stress::StressReport;
use crate::system::console::{harmless, shown};
use crate::words::{errors, reports};

const NOTHING: &str = "-";

pub fn of_class(
    results: &[(PathBuf, Result<StressReport>)],
    helpers: &[PathBuf],
    plan: &Plan,
) -> Text {
    let mut rows = vec![Vec::from_iter(reports::class_columns().split('|').map(String::from))];
    for (source, result) in results {
        let mut row = vec![shown(source)];
        row.extend(result.iter().flat_map(cells).map(|cell| cell.unwrap_or(NOTHING.into())));
        row.resize(rows[0].len(), NOTHING.into());
        rows.push(row);
    }
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths = Vec::from_iter((0..rows[0].len()).map(width));

    let mut text = Text::default();
    text.line(&reports::seed(plan.seed));
    text.line("");
    for row in &rows {
        let cells = row.iter().zip(&widths).map(|(cell, &width)| padded(cell, width));
        text.line(Vec::from_iter(cells).join("  ").trim_end());
    }
    for (source, result) in results {
        if let Some(error) = result.as_ref().map_or_else(Some, |report| report.error.as_ref()) {
            text.paragraph(&format!("{}:", shown(source)));
            let message = errors::system_errors_translated(format!("{error:#}"));
            message.lines().for_each(|line| text.indented(&harmless(line.as_bytes())));
        }
    }
    for (source, report) in
        results.iter().filter_map(|(source, result)| Some((source, result.as_ref().ok()?)))
    {
        if let Some(fix) = &report.fix {
            text.paragraph(&format!("== {} ==", shown(source)));
            super::fix::write(&mut text, fix, report.saved.as_deref());
        }
    }
    if !helpers.is_empty() {
        text.paragraph(&reports::helpers(
            &Vec::from_iter(helpers.iter().map(|path| shown(path))).join(", "),
        ));
    }
    let judged = Vec::from_iter(results.iter().flat_map(|(_, result)| result));
    let passed = judged.iter().filter(|report| report.assessment.is_accepted()).count();
    let mut tally = reports::tally(passed, judged.len() - passed);
    tally.extend(
        Some(results.len() - judged.len()).filter(|&count| count > 0).map(reports::not_judged),
    );
    text.paragraph(&tally);
    text
}

fn cells(report: &StressReport) -> [Option<String>; 5] {
    let assessment = &report.assessment;
    let mut ids = Vec::from_iter(report.mistakes().map(|placed| placed.diagnosis.mistake.id()));
    ids.dedup();
    let of_mistakes = report.mistakes().map(|placed| &placed.place);
    let of_errors = assessment.errors.iter().map(|error| &error.place);
    let place = of_mistakes.chain(of_errors).chain([&assessment.stopped_at]).flatten().next();
    [
        Some(assessment.ruling.code().into()),
        report.judge_like.as_ref().map(Ruling::code).map(String::from),
        (!ids.is_empty()).then(|| ids.join(", ")),
        place.map(|place| place.line.to_string()),
        report.saved.as_deref().map(shown),
    ]
}
