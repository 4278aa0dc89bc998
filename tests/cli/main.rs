//! The binary, as a user runs it. These are one test program, since each costs a link.

mod check;
mod common;
mod docs;
mod explain;
mod files;
mod generate;
mod language;
mod play;
mod released;
mod solve;
mod sources;
mod stress;
