//! Assessments as lines for a person, or with `--json` as objects for a program. Nothing here
//! decides anything.

pub mod check;
mod fix;
pub mod json;
mod message;
pub mod progress;
pub mod restored;
pub mod spreadsheet;
pub mod stress;
pub mod table;
mod text;
