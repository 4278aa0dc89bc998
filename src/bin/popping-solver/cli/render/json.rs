//! Reports as JSON, one object a line. `docs/json.md` lists the fields.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, anyhow};
use popping_solver::Format;
use popping_solver::judge::{
    Assessment, CompileError, Concern, Evidence, PlacedMistake, Verdict, Warning,
};
use popping_solver::text::harmless_json;
use popping_solver::words::{self, Lang, Words};
use serde_json::{Value, json};

use crate::assess::check::{CheckReport, Checked};
use crate::assess::report::StressReport;
use crate::assess::roster::Unjudged;
use crate::assess::{StoppedByWall, longest_side, patch_beside};
use crate::exec::NotBuilt;
use crate::repair::Fix;
use crate::source::cuts::Doubt;
use crate::words::reports;

pub fn write(out: &mut dyn Write, object: &Value) -> io::Result<()> {
    writeln!(out, "{}", harmless_json(&object.to_string()))
}

pub fn with(mut object: Value, more: Value) -> Value {
    for (key, value) in more.as_object().into_iter().flatten() {
        object[key] = value.clone();
    }
    object
}

pub fn path(path: Option<&Path>) -> Value {
    path.map(Path::to_string_lossy).into()
}

pub fn of_assessment(assessment: &Assessment) -> Value {
    let error = |CompileError { place, message }: &CompileError| json!({ "line": place.as_ref().map(|place| place.line), "message": message });
    let places = assessment.errors.iter().map(|error| &error.place);
    let place = places.chain([&assessment.stopped_at]).flatten().next();
    let details = match &assessment.verdict {
        Verdict::WrongAnswer(cases) => {
            cases.iter().take(5).map(|case| words::difference(assessment, case, Lang::En)).collect()
        }
        Verdict::WrongFormat(fault) => vec![fault.words(Lang::En)],
        Verdict::Crashed { message, .. } => message.clone(),
        _ => Vec::new(),
    };
    // A program that we ran had its chance at every case. An output may have been cut short.
    let left_out = if assessment.failure.is_some() { assessment.missing } else { 0 };
    json!({
        "verdict": assessment.verdict.code(),
        "refused": assessment.is_refused(),
        "certain": assessment.is_certain,
        "summary": words::summary(assessment, Lang::En),
        "details": details,
        "cases": assessment.cases,
        "wrong": assessment.wrong + left_out,
        "missing": assessment.missing,
        "seconds": assessment.time.map(|time| time.as_millis() as f64 / 1000.0),
        "peak_memory": assessment.peak_memory,
        "line": place.map(|place| place.line),
        "errors": Vec::from_iter(assessment.errors.iter().map(error)),
        "warnings": Vec::from_iter(assessment.warnings.iter().map(warning)),
        "mistakes": Vec::from_iter(assessment.mistakes.iter().map(|placed| mistake(placed, assessment.format))),
        "notes": Vec::from_iter(assessment.notes.iter().map(|note| item(note.id(), None, note.words(Lang::En)))),
        "toolchain": null,
        "error": null,
    })
}

fn warning(Warning { concern, line }: &Warning) -> Value {
    let mut object = item(concern.id(), *line, concern.words(Lang::En));
    if let Concern::UsesFile { changes, .. } = concern {
        object["instead"] =
            changes.iter().map(|(line, text)| json!({ "line": line, "text": text })).collect();
    }
    object
}

fn mistake(PlacedMistake { diagnosis, place, .. }: &PlacedMistake, format: Format) -> Value {
    let line = place.as_ref().map(|place| place.line);
    let mut object = item(diagnosis.mistake.id(), line, diagnosis.evidence.words(Lang::En));
    object["advice"] = words::advice(diagnosis, format, Lang::En).into();
    if let Evidence::DebugLines(lines) = &diagnosis.evidence {
        object["lines"] = lines.clone().into();
    }
    object
}

/// The same fields, for what could not be judged.
pub fn of_error(error: &anyhow::Error) -> Value {
    let mut object = with(blank(), json!({ "error": message(Some(error)) }));
    if let Some(stopped @ StoppedByWall(place)) = StoppedByWall::behind(error) {
        object["line"] = place.as_ref().map(|place| place.line).into();
        object["notes"] = json!([item("stopped-by-wall", None, stopped.to_string())]);
    }
    object
}

fn blank() -> Value {
    let fields = of_assessment(&Assessment::new(Verdict::NotCompiled, 0));
    with(fields, json!({ "verdict": null, "summary": null }))
}

fn message(error: Option<&anyhow::Error>) -> Option<String> {
    error.map(|error| format!("{error:#}"))
}

pub fn of_check(report: &CheckReport) -> Value {
    let object = match &report.result {
        Checked::Judged(assessment) => {
            with(of_assessment(assessment), json!({ "error": message(report.error.as_ref()) }))
        }
        Checked::Unreadable(error) => of_error(error),
        Checked::Written { path: written, cases } => {
            with(blank(), json!({ "written": path(Some(written)), "cases": cases }))
        }
        Checked::Skipped => with(blank(), json!({ "skipped": true })),
    };
    let disputed = report.dispute.as_ref().map(|dispute| dispute.path.as_path());
    with(object, json!({ "input": path(report.input.as_deref()), "disputed_file": path(disputed) }))
}

/// The object for an entry of a class that is not run.
pub fn of_unjudged(entry: &Unjudged, seed: Option<u64>) -> Value {
    let object = of_stress(Some(&entry.path), &Err(anyhow!(entry.why())), seed);
    with(object, json!({ "reason": entry.reason.id(), "skipped": !entry.reason.is_loss() }))
}

pub fn of_stress(source: Option<&Path>, result: &Result<StressReport>, seed: Option<u64>) -> Value {
    let always = json!({ "source": path(source), "seed": seed, "fix": null, "submission": null });
    let report = match result {
        Ok(report) => report,
        Err(error) => {
            return with(
                with(of_error(error), always),
                json!({ "judge_like": null, "next_step": null }),
            );
        }
    };
    let mut object = with(of_assessment(&report.assessment), always);
    object["toolchain"] = report.toolchain.clone().into();
    object["judge_like"] = report.judge_like.as_ref().map(Verdict::code).into();
    object["may_pass_under_pypy"] = report.may_pass_under_pypy.into();
    object["submission"] = path(report.saved_submission());
    object["next_step"] = report.next_step.id().into();
    object["passed"] = report.score.map(|score| score.passed).into();
    object["error"] = message(report.error.as_ref()).into();
    if let Some(passed) = &report.passed {
        object["side"] = passed.largest_side.into();
        object["complete"] = passed.is_complete.into();
    }
    if let Some(failure) = &report.assessment.failure {
        object["side"] = longest_side(&failure.boards).into();
        object["saved"] = path(report.saved.as_deref());
        object["mistakes"] =
            report.mistakes().map(|placed| mistake(placed, report.assessment.format)).collect();
        object["inner"] = report.inner.iter().map(of_assessment).collect();
        object["also"] = report.also.as_ref().map(of_assessment).into();
    }
    match &report.fix {
        Some(Fix::Found(patch)) => {
            object["fix"] = json!({
                "line": patch.line(),
                "patch": path(report.saved.as_deref().map(patch_beside).as_deref()),
                "complete": patch.is_complete(),
                "boards": patch.proof.boards,
                "other_line": patch.other_line,
                "rules": Vec::from_iter(patch.rules.iter().map(|kind| format!("{kind:?}"))),
            });
        }
        Some(Fix::NotFound { tried }) => object["fix_tried"] = (*tried).into(),
        Some(Fix::OnlySlow | Fix::NoQueue(_)) => object["fix_tried"] = 0.into(),
        Some(Fix::NotBuilt(cause)) => {
            object["fix_tried"] = 0.into();
            object["fix_obstacle"] = obstacle(cause);
        }
        None => {}
    }
    object
}

fn obstacle(cause: &NotBuilt) -> Value {
    match cause {
        NotBuilt::Unsafe(Doubt(place)) => item("unsafe", Some(place.line), place.text.clone()),
        NotBuilt::BrokenByCuts => item("unsafe", None, reports::broken_by_cuts()),
        NotBuilt::Errors(errors) => {
            let message = errors.first().map(|error| error.message.clone());
            item("build-failed", None, message.unwrap_or_default())
        }
    }
}

fn item(id: &str, line: Option<usize>, message: String) -> Value {
    let mut item = json!({ "id": id, "message": message });
    if let Some(line) = line {
        item["line"] = line.into();
    }
    item
}
