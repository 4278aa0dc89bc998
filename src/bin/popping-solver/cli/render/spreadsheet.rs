//! The table of a class as CSV, in the form that Excel opens rightly.

use anyhow::Result;
use csv::{Terminator, WriterBuilder};

use super::table::Row;
use crate::assess::fix::Patch;
use crate::system::console::{harmless, shown};
use crate::words::reports;

/// Without it, Excel reads the file in the system's code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

pub fn of_class(rows: &[Row]) -> Result<Vec<u8>> {
    let start = Vec::from(BYTE_ORDER_MARK);
    let mut csv = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(start);
    let columns = format!("{}|{}", reports::class_columns(), reports::more_csv_columns());
    csv.write_record(columns.split('|'))?;
    for row in rows {
        let mut cells = vec![Some(shown(row.path))];
        cells.extend(row.cells.clone());
        cells.extend([row.patch.map(patch_text), row.trouble.clone()]);
        csv.write_record(cells.into_iter().map(|cell| as_text(cell.unwrap_or_default())))?;
    }
    Ok(csv.into_inner()?)
}

fn patch_text(patch: &Patch) -> String {
    let mut lines = Vec::new();
    for change in &patch.changes {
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
