//! What the judge would refuse, or what would fail there.

use std::time::Duration;

/// A concern with its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    /// What is the matter.
    pub concern: Concern,
    /// In the user's source.
    pub line: Option<usize>,
}

/// Texts in a concern are escaped.
#[derive(Clone, Debug, PartialEq)]
pub enum Concern {
    /// The class with `main` has this name.
    ClassName(String),
    /// A Java source has a package.
    PackageLine,
    /// A Python source imports `sys`.
    ImportSys,
    /// It has those words in a comment or a string.
    ImportSysInText,
    /// It opens a standard stream with `open`.
    UsesOpen,
    /// It opens a file to read.
    ReadsFile,
    /// It opens a file to write.
    WritesFile,
    /// It opens a file, and these changes make it use a standard stream in its place.
    UsesFile {
        /// Whether it writes the file.
        writes: bool,
        /// Each line with its new text, which is empty if it is to be removed.
        changes: Vec<(usize, String)>,
    },
    /// It calls `eval`.
    UsesEval,
    /// It calls `system`.
    SystemCall,
    /// Its source has this many bytes, which is more than the judge takes.
    TooLarge(usize),
    /// It includes this header, which only Windows has.
    WindowsHeader(String),
    /// It calls `gets`.
    UsesGets,
    /// A run answered without reading standard input.
    IgnoresInput,
    /// A run wrote the file of this name.
    WroteFile(String),
    /// It needs the file of this name, which lies beside it.
    OtherFile(String),
    /// It calls this function, which only Microsoft's library has.
    MicrosoftOnly(String),
    /// The compiler says that this function may end without its value.
    MissingReturn(String),
    /// Its `main` is not one that Java 8 looks for.
    MainSignature,
    /// It needs a later version of its language.
    NewerLanguage {
        /// The judge's version.
        judges: &'static str,
        /// The feature, or what the compiler said.
        cause: String,
    },
    /// It took longer than the judge allows.
    OverTime {
        /// What it took.
        time: Duration,
        /// Whether it would have taken longer still.
        was_stopped: bool,
        /// The judge's limit.
        limit: Duration,
        /// The language which that is for.
        language: &'static str,
        /// Whether CPython stood in for PyPy.
        is_cpython: bool,
    },
}

impl Concern {
    /// The judge takes no larger source.
    pub const MOST_SOURCE_BYTES: usize = 102_400;

    /// Whether the judge would turn the file away or could not run it, however right its answers are.
    pub fn is_refusal(&self) -> bool {
        !matches!(self, Self::UsesGets | Self::MissingReturn(_) | Self::OverTime { .. })
    }

    /// The warning for a line.
    pub fn at(self, line: usize) -> Warning {
        Warning { concern: self, line: Some(line) }
    }

    /// The warning for the program as a whole.
    pub fn anywhere(self) -> Warning {
        Warning { concern: self, line: None }
    }

    /// Its name for programs, the same in every language and release.
    pub fn id(&self) -> &'static str {
        match self {
            Self::ClassName(_) => "class-name",
            Self::PackageLine => "package-line",
            Self::ImportSys | Self::ImportSysInText => "import-sys",
            Self::UsesEval => "uses-eval",
            Self::SystemCall => "system-call",
            Self::TooLarge(_) => "too-large",
            Self::UsesOpen => "uses-open",
            Self::ReadsFile | Self::IgnoresInput => "reads-file",
            Self::WritesFile | Self::WroteFile(_) => "writes-file",
            Self::UsesFile { writes: false, .. } => "reads-file",
            Self::UsesFile { writes: true, .. } => "writes-file",
            Self::UsesGets => "uses-gets",
            Self::OtherFile(_) => "other-file",
            Self::MicrosoftOnly(_) | Self::WindowsHeader(_) => "microsoft-only",
            Self::MissingReturn(_) => "missing-return",
            Self::NewerLanguage { .. } | Self::MainSignature => "newer-language",
            Self::OverTime { .. } => "over-time",
        }
    }
}
