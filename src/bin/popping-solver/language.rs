//! The languages that the judge takes.

use std::path::Path;
use std::time::Duration;

/// Endings of sources that we cannot build, and that must not be taken for data.
const OTHER_ENDINGS: [&str; 18] = [
    "kt", "kts", "js", "mjs", "ts", "go", "rs", "cs", "rb", "swift", "scala", "php", "dart", "hs",
    "ipynb", "class", "jar", "exe",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Java,
    Python,
    Cpp,
    C,
}

impl Language {
    /// The language of a source file, by its name.
    pub fn of(path: &Path) -> Option<Self> {
        match ending(path)?.as_str() {
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "c" => Some(Self::C),
            _ => None,
        }
    }

    /// Whether the name is that of a program in none of these languages.
    pub fn is_other(path: &Path) -> bool {
        ending(path).is_some_and(|ending| OTHER_ENDINGS.contains(&ending.as_str()))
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

    /// The usual one for a file's name, without its dot.
    pub fn ending(self) -> &'static str {
        match self {
            Self::Java => "java",
            Self::Python => "py",
            Self::Cpp => "cpp",
            Self::C => "c",
        }
    }

    /// The judge's, for a whole submission.
    pub fn time_limit(self) -> Duration {
        Duration::from_secs(match self {
            Self::Java => 2,
            Self::Python => 4,
            Self::Cpp | Self::C => 1,
        })
    }
}

/// In lower case.
pub fn ending(path: &Path) -> Option<String> {
    Some(path.extension()?.to_str()?.to_ascii_lowercase())
}
