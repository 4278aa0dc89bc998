//! The table of a class as CSV, in the form that Excel opens rightly.

use std::path::Path;

use anyhow::{Context, Result};
use csv::{Terminator, WriterBuilder};

use super::message;
use super::table::{Row, warning_ids};
use crate::exec::MIB;
use crate::repair::Patch;
use crate::system::console::{self, harmless, shown};
use crate::system::{files, interrupt};
use crate::words::{errors, reports};

/// Without it, Excel reads the file in the system's code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// The first line of each table that any release has written. One to which a teacher has added a
/// column is their work, and no longer ours.
const HEADINGS: [&str; 4] = [
    "File,Verdict,Like sample,Mistake,Line,Saved,Patch,Not judged because,Cases passed,Seconds,Memory in MB,Warnings,Message",
    "파일,결과,제출 시 예상,실수,줄,반례 파일,수정안,채점하지 못한 이유,맞힌 테스트케이스,시간(초),메모리(MB),경고,학생에게 보낼 말",
    "File,Verdict,Like sample,Mistake,Line,Saved,Patch,Not judged because",
    "파일,결과,유사 샘플,실수,줄,반례 파일,수정안,채점하지 못한 이유",
];

pub fn claim(path: &Path) -> Result<()> {
    files::claim(path, |old| {
        let text = String::from_utf8_lossy(old);
        let heading = text.trim_start_matches(BYTE_ORDER_MARK).lines().next().unwrap_or_default();
        (!HEADINGS.contains(&heading)).then(|| errors::is_no_table(&shown(path)))
    })
}

/// The table of a run that was interrupted goes beside an earlier one, which may be complete.
pub fn save(path: &Path, rows: &[Row]) -> Result<()> {
    let csv = of_class(rows)?;
    let cannot_write = || errors::cannot_write(&shown(path));
    if interrupt::check().is_ok() || files::existing(path).is_none() {
        return files::replace(path, &csv[..]).with_context(cannot_write);
    }
    let name = |number| path.with_extension(format!("partial{}.csv", files::suffix(number)));
    let partial = files::create_numbered(name, &csv).with_context(cannot_write)?;
    console::tell(&errors::note(errors::partial_table(&shown(path), &shown(&partial))));
    Ok(())
}

fn of_class(rows: &[Row]) -> Result<Vec<u8>> {
    let start = Vec::from(BYTE_ORDER_MARK);
    let mut csv = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(start);
    let columns = format!("{}|{}", reports::class_columns(), reports::more_csv_columns());
    csv.write_record(columns.split('|'))?;
    for row in rows {
        let mut cells = vec![Some(row.name.clone())];
        cells.extend(row.cells.clone());
        cells.extend([row.patch.map(patch_text), row.trouble.clone()]);
        let is_judged = row.report.is_some();
        let score = row.report.and_then(|report| report.score);
        let memory = score.and_then(|score| score.peak_memory);
        cells.extend([
            is_judged.then(|| score.unwrap_or_default().passed.to_string()),
            score.map(|score| format!("{:.3}", score.time.as_secs_f64())),
            memory.map(|bytes| format!("{:.1}", bytes as f64 / MIB as f64)),
            row.report.and_then(warning_ids),
            row.report
                .map(message::to_student)
                .or(row.request.clone())
                .or_else(|| row.trouble.as_deref().map(message::on_trouble)),
        ]);
        csv.write_record(cells.into_iter().map(|cell| as_text(cell.unwrap_or_default())))?;
    }
    Ok(csv.into_inner()?)
}

fn patch_text(patch: &Patch) -> String {
    let mut lines = Vec::new();
    for change in patch.changes() {
        lines.push(reports::at_line(change.line));
        for (sign, texts) in [('-', &change.old), ('+', &change.new)] {
            let shown = texts.iter().map(|text| harmless(text.trim().as_bytes()));
            lines.extend(shown.map(|text| format!("{sign} {text}")));
        }
    }
    lines.join("\n")
}

/// A spreadsheet would take these signs for the start of a formula.
fn as_text(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}
