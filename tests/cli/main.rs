//! The binary, as a user runs it. These are one test program, since each costs a link.

mod check;
mod class;
mod common;
mod consoles;
mod docs;
mod explain;
mod files;
mod fix;
mod generate;
mod hand_in;
mod language;
mod layers;
mod own_files;
mod peeling;
mod play;
#[cfg(target_os = "linux")]
mod processes;
mod recursion;
mod released;
mod reports;
mod resume;
mod safety;
mod solve;
mod sources;
mod stats;
mod stress;
mod toolchains;
// Other systems name a crash and quote a command in their own ways.
#[cfg(target_os = "linux")]
mod whole_reports;
