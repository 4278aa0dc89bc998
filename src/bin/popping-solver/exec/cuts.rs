//! What a copy does when it comes to a call that has been [cut out](crate::source::cuts).
//!
//! The call is never made. If the copy may come to it, the call's number is noted in a file and the
//! copy goes on. If not, the copy ends there as a failure.

use std::collections::BTreeSet;
use std::process::Command;

use super::scratch::Scratch;

const REACHED_FILE: &str = "popping-reached.txt";

/// The cut calls that a copy may come to. The default is any.
#[derive(Clone, Default)]
pub struct Allowed(Option<BTreeSet<u32>>);

impl Allowed {
    pub fn only(numbers: BTreeSet<u32>) -> Self {
        Self(Some(numbers))
    }

    pub fn apply(&self, command: &mut Command) {
        let listed = |numbers: &BTreeSet<u32>| {
            String::from_iter(numbers.iter().map(|number| format!(",{number}"))) + ","
        };
        command.env("POPPING_CUTS", self.0.as_ref().map_or("any".into(), listed));
    }
}

/// The numbers of the cut calls that a run in this folder came to.
pub fn reached_in(folder: &Scratch) -> BTreeSet<u32> {
    folder.read(REACHED_FILE).unwrap_or_default().split_whitespace().flat_map(str::parse).collect()
}
