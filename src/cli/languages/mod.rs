//! Building a source file as it was saved. All that we know of a language is in its own file.
//!
//! A copy is built and run in a scratch folder. Where the source opens a file, the copy opens one
//! of ours, and nothing that is changed moves a line.

mod built;
mod c;
mod code;
mod java;
mod python;
mod warning;
mod workshop;

use std::path::Path;
use std::time::Duration;

use anyhow::Result;

pub use built::{Broken, Built, Place};
pub use warning::{Concern, Warning};
use workshop::Workshop;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    Java,
    Python,
    Cpp,
    C,
}

impl Language {
    /// The language of a source file, by its name.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "c" => Some(Self::C),
            _ => None,
        }
    }

    /// The language that a word of a command points to: an interpreter, a JVM or a source file.
    pub fn run_by(word: &Path) -> Option<Self> {
        let name = word.file_stem()?.to_str()?.to_ascii_lowercase();
        match name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.') {
            "java" => Some(Self::Java),
            "python" | "pypy" | "py" => Some(Self::Python),
            _ => Self::of(word),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Java => "Java",
            Self::Python => "Python",
            Self::Cpp => "C++",
            Self::C => "C",
        }
    }

    /// The judge's, for a whole submission.
    pub fn time_limit(self) -> Duration {
        match self {
            Self::Java => java::TIME_LIMIT,
            Self::Python => python::TIME_LIMIT,
            Self::Cpp | Self::C => c::TIME_LIMIT,
        }
    }

    /// An error means that there is no source or no toolchain. `chosen` is one that the user named.
    pub fn build(
        self,
        path: &Path,
        chosen: Option<&Path>,
        stack: u64,
    ) -> Result<Result<Built, Broken>> {
        let workshop = Workshop::new(path, chosen)?;
        let build = match self {
            Self::Java => java::build(&workshop),
            Self::Python => python::build(&workshop),
            Self::Cpp | Self::C => c::build(&workshop, self, stack),
        };
        Ok(Built::new(self, workshop, build?))
    }
}
