//! What is printed for a whole class: a row for each source.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::Result;
use popping_solver::judge::{Mistake, Verdict};
use unicode_width::UnicodeWidthStr;

use super::text::{Text, padded};
use crate::assess::report::StressReport;
use crate::assess::roster::{Reason, Roster};
use crate::repair::{Fix, Patch};
use crate::system::console::{harmless, shown};
use crate::system::folders::composed;
use crate::words::language::of_output as lang;
use crate::words::{errors, reports};

const NOTHING: &str = "-";

/// A source, or an entry that should have been one.
pub struct Row<'a> {
    pub name: String,
    pub report: Option<&'a StressReport>,
    /// The columns after the name.
    pub cells: [Option<String>; 5],
    pub patch: Option<&'a Patch>,
    /// Why it was not judged, or not to the end.
    pub trouble: Option<String>,
    /// For an entry that was not run: what to tell the student.
    pub request: Option<String>,
}

/// By name, unless the user gave the order.
pub fn rows<'a>(
    results: &'a [(PathBuf, Result<StressReport>)],
    roster: &'a Roster,
) -> Vec<Row<'a>> {
    let judged = results.iter().map(|(path, result)| {
        let error = result.as_ref().map_or_else(Some, |report| report.error.as_ref());
        let report = result.as_ref().ok();
        Row {
            name: composed(&shown(path)),
            report,
            cells: report.map(cells).unwrap_or_default(),
            patch: report.and_then(|report| report.fix.as_ref()).and_then(Fix::patch),
            request: None,
            trouble: error.map(|error| errors::system_errors_translated(format!("{error:#}"))),
        }
    });
    let lost = roster.losses().map(|entry| Row {
        name: composed(&shown(&entry.path)),
        report: None,
        cells: Default::default(),
        patch: None,
        trouble: Some(entry.why()),
        request: Some(entry.for_student()),
    });
    let mut rows = Vec::from_iter(judged.chain(lost));
    if roster.submissions.is_sorted() {
        rows.sort_by(|a, b| Path::new(&a.name).cmp(Path::new(&b.name)));
    }
    rows
}

pub fn of_class(
    results: &[(PathBuf, Result<StressReport>)],
    roster: &Roster,
    seed: Option<u64>,
) -> Text {
    let entries = rows(results, roster);
    let columns = format!("{}|{}", reports::class_columns(), reports::warnings_column());
    let mut rows = vec![Vec::from_iter(columns.split('|').map(String::from))];
    for entry in &entries {
        let cells = entry.cells.iter().cloned().chain([entry.report.and_then(warning_ids)]);
        let cells = cells.map(|cell| cell.unwrap_or(NOTHING.into()));
        rows.push([entry.name.clone()].into_iter().chain(cells).collect());
    }
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths = Vec::from_iter((0..rows[0].len()).map(width));

    let mut text = Text::default();
    seed.into_iter().for_each(|seed| text.line(&reports::seed(seed)));
    for row in &rows {
        let cells = row.iter().zip(&widths).map(|(cell, &width)| padded(cell, width));
        text.line(Vec::from_iter(cells).join("  ").trim_end());
    }
    for entry in &entries {
        if let Some(trouble) = &entry.trouble {
            text.paragraph(&format!("{}:", entry.name));
            trouble.lines().for_each(|line| text.indented(&harmless(line.as_bytes())));
        }
    }
    for (source, report) in
        results.iter().filter_map(|(source, result)| Some((source, result.as_ref().ok()?)))
    {
        if report.fix.is_some() || report.submission.is_some() {
            text.paragraph(&format!("== {} ==", shown(source)));
            super::fix::write(&mut text, report);
        }
    }
    let names = |reason: Reason| {
        let entries = roster.unjudged.iter().filter(|entry| entry.reason == reason);
        let names = Vec::from_iter(entries.map(|entry| shown(&entry.path)));
        (!names.is_empty()).then(|| names.join(", "))
    };
    names(Reason::Helper).inspect(|names| text.paragraph(&reports::helpers(names)));
    names(Reason::NoProgram).inspect(|names| text.paragraph(&reports::no_programs(names)));
    let judged = Vec::from_iter(results.iter().flat_map(|(_, result)| result));
    let passed = judged.iter().filter(|report| report.assessment.is_accepted()).count();
    let mut tally = reports::tally(passed, judged.len() - passed);
    let refused = judged.iter().filter(|report| report.is_right_but_refused()).count();
    tally.extend(
        Some(entries.len() - judged.len()).filter(|&count| count > 0).map(reports::not_judged),
    );
    tally.extend((refused > 0).then(|| reports::refused_count(refused)));
    text.paragraph(&tally);
    text
}

pub fn warning_ids(report: &StressReport) -> Option<String> {
    let ids = BTreeSet::from_iter(
        report.assessment.warnings.iter().map(|warning| warning.concern.name(lang())),
    );
    (!ids.is_empty()).then(|| Vec::from_iter(ids).join(", "))
}

fn cells(report: &StressReport) -> [Option<String>; 5] {
    let assessment = &report.assessment;
    let name = |mistake: Mistake| lang().pick(mistake.id(), mistake.name(lang()));
    let mut ids = Vec::from_iter(report.mistakes().map(|placed| name(placed.diagnosis.mistake)));
    ids.dedup();
    let of_mistakes = report.mistakes().map(|placed| &placed.place);
    let of_errors = assessment.errors.iter().map(|error| &error.place);
    let place = of_mistakes.chain(of_errors).chain([&assessment.stopped_at]).flatten().next();
    [
        Some(assessment.verdict.code().into()),
        match &report.judge_like {
            _ if report.is_right_but_refused() => Some(reports::right_but_refused()),
            Some(Verdict::Accepted) if assessment.is_refused() => Some(reports::refused_cell()),
            verdict => verdict.as_ref().map(|verdict| verdict.code().into()),
        },
        (!ids.is_empty()).then(|| ids.join(", ")),
        place.map(|place| place.line.to_string()),
        report.saved.as_deref().map(shown),
    ]
}
