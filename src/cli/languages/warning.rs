//! What the judge would refuse, or what would fail there.

use std::time::Duration;

use super::Language;
use crate::cli::report::seconds;
use crate::words::warnings;

#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    pub concern: Concern,
    /// In the user's source.
    pub line: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Concern {
    ClassName(String),
    PackageLine,
    ImportSys,
    ReadsFile,
    WritesFile,
    /// The last two, as they show in a run.
    IgnoresInput,
    WroteFile(String),
    NewerLanguage {
        judges: &'static str,
        cause: String,
    },
    OverTime {
        time: Duration,
        language: Language,
        is_cpython: bool,
        was_stopped: bool,
    },
}

impl Concern {
    pub fn at(self, line: usize) -> Warning {
        Warning { concern: self, line: Some(line) }
    }

    pub fn id(&self) -> &'static str {
        match self {
            Self::ClassName(_) => "class-name",
            Self::PackageLine => "package-line",
            Self::ImportSys => "import-sys",
            Self::ReadsFile | Self::IgnoresInput => "reads-file",
            Self::WritesFile | Self::WroteFile(_) => "writes-file",
            Self::NewerLanguage { .. } => "newer-language",
            Self::OverTime { .. } => "over-time",
        }
    }

    pub fn words(&self) -> String {
        match self {
            Self::ClassName(name) => warnings::class_name(name),
            Self::PackageLine => warnings::package_line(),
            Self::ImportSys => warnings::import_sys(),
            Self::ReadsFile => warnings::reads_file(),
            Self::WritesFile => warnings::writes_file(),
            Self::IgnoresInput => warnings::ignores_input(),
            Self::WroteFile(name) => warnings::wrote_file(name),
            Self::NewerLanguage { judges, cause } => warnings::newer_language(judges, cause),
            &Self::OverTime { time, language, is_cpython, was_stopped } => {
                let time =
                    if was_stopped { warnings::at_least(&seconds(time)) } else { seconds(time) };
                let over =
                    warnings::over_time(&time, language.time_limit().as_secs(), language.name());
                if is_cpython { format!("{over}\n{}", warnings::cpython_stood_in()) } else { over }
            }
        }
    }
}
