//! A student's file: its bytes, its syntax tree, edits to it, and what the judge would refuse.
//! Nothing here starts a process.

pub mod c;
mod c_words;
pub mod copy;
pub mod cuts;
pub mod edit;
mod file;
pub mod hand_in;
pub mod java;
mod loop_macros;
pub mod macros;
pub mod printing;
pub mod probes;
pub mod python;
pub mod scope;
pub mod suspects;
pub mod syntax;
#[cfg(test)]
mod tests;
mod whole;

pub use crate::language::{Language, ending};
pub use file::Source;
