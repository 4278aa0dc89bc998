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
mod language;
mod layers;
mod own_files;
mod peeling;
mod play;
mod recursion;
mod released;
mod reports;
mod safety;
mod solve;
mod sources;
mod stats;
mod stress;
mod toolchains;
