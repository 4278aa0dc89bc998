//! What is in a class's folder: the sources to judge, and why each other entry is not judged.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use popping_solver::judge::signs;
use popping_solver::text::to_text;

use super::save::is_submission;
use crate::source::{Language, Source, ending};
use crate::system::console::shown;
use crate::system::{files, folders};
use crate::words::errors;

/// A folder with more sources than this is no class's, and they would all be run.
const MOST_SOURCES: usize = 1000;

const ARCHIVE_ENDINGS: [&str; 9] = ["zip", "7z", "rar", "tar", "gz", "tgz", "xz", "egg", "alz"];
const DATA_ENDINGS: [&str; 3] = ["in", "out", "ans"];
/// What a build leaves beside its source.
const BUILT_ENDINGS: [&str; 3] = ["class", "jar", "exe"];

#[derive(Default)]
pub struct Roster {
    pub submissions: Vec<PathBuf>,
    pub unjudged: Vec<Unjudged>,
    /// The folder that holds all that was named.
    top: PathBuf,
}

pub struct Unjudged {
    pub path: PathBuf,
    pub reason: Reason,
}

#[derive(PartialEq)]
pub enum Reason {
    OtherLanguage,
    Notebook,
    Archive,
    Misnamed(&'static str),
    NoMain,
    NotRegular,
    LinkedFolder,
    NoSource,
    Unlisted(String),
    /// It has no `main`, but a source beside it has.
    Helper,
    /// An input, a README, a tool's folder and the like.
    NoProgram,
}

impl Reason {
    /// Whether someone's work may have gone unjudged.
    pub fn is_loss(&self) -> bool {
        !matches!(self, Self::Helper | Self::NoProgram)
    }

    /// Its name for programs.
    pub fn id(&self) -> &'static str {
        match self {
            Self::OtherLanguage => "other-language",
            Self::Notebook => "notebook",
            Self::Archive => "archive",
            Self::Misnamed(_) => "misnamed",
            Self::NoMain => "no-main",
            Self::NotRegular => "not-regular",
            Self::LinkedFolder => "linked-folder",
            Self::NoSource => "no-source",
            Self::Unlisted(_) => "unreadable",
            Self::Helper => "helper",
            Self::NoProgram => "no-program",
        }
    }
}

impl Unjudged {
    /// What the student has to do.
    pub fn for_student(&self) -> String {
        let what = match &self.reason {
            Reason::OtherLanguage => errors::send_known_language(),
            Reason::Notebook => errors::send_no_notebook(),
            Reason::Archive => errors::send_no_archive(),
            Reason::Misnamed(ending) => errors::send_with_ending(ending),
            Reason::NoMain | Reason::Helper => errors::send_main(),
            Reason::NotRegular
            | Reason::LinkedFolder
            | Reason::NoSource
            | Reason::Unlisted(_)
            | Reason::NoProgram => errors::send_source(),
        };
        format!("{} {what}", errors::yours_was_not_judged())
    }

    /// The reason, and what to do.
    pub fn why(&self) -> String {
        match &self.reason {
            Reason::OtherLanguage => errors::is_in_other_language(),
            Reason::Notebook => errors::is_notebook(),
            Reason::Archive => errors::is_archive(),
            Reason::Misnamed(ending) => errors::is_misnamed(ending),
            Reason::NoMain => errors::has_no_main(),
            Reason::NotRegular => errors::is_not_regular(),
            Reason::LinkedFolder => errors::is_linked_folder(),
            Reason::NoSource => errors::has_no_source(),
            Reason::Unlisted(error) => error.clone(),
            Reason::Helper => errors::is_helper(),
            Reason::NoProgram => errors::is_no_program(),
        }
    }
}

impl Roster {
    pub fn of(paths: &[PathBuf]) -> Result<Self> {
        let mut roster = Self { top: common_folder(paths), ..Self::default() };
        for path in paths {
            if path.is_dir() {
                for entry in folders::entries_of(path)? {
                    roster.add_entry(entry);
                }
            } else {
                // What is named but is no source stays in, to be reported.
                let reason = reason_against(path)
                    .filter(|reason| path.exists() && *reason != Reason::NoProgram);
                roster.add(path.clone(), reason);
            }
            ensure!(
                roster.submissions.len() <= MOST_SOURCES,
                errors::too_many_sources(MOST_SOURCES)
            );
        }
        let has_work = !roster.submissions.is_empty() || roster.losses().next().is_some();
        let named = Vec::from_iter(paths.iter().map(|path| shown(path))).join(", ");
        ensure!(has_work, "{named}: {}", errors::no_submissions());
        Ok(roster)
    }

    /// As much of a source's path as tells it from the others, in letters that any file name may have.
    pub fn student_of(&self, source: &Path) -> String {
        let parts = |path: &Path| {
            let below = path.strip_prefix(&self.top).unwrap_or(path).with_extension("");
            Vec::from_iter(below.iter().map(|part| folders::composed(&part.to_string_lossy())))
        };
        let names = parts(source);
        let others =
            self.submissions.iter().filter(|other| *other != source).map(|other| parts(other));
        let shared =
            others.map(|other| names.iter().zip(other).take_while(|(a, b)| *a == b).count()).max();
        let name = names[..names.len().min(shared.unwrap_or(0) + 1)].join("-");
        name.chars().map(|c| if c.is_alphanumeric() { c } else { '-' }).take(60).collect()
    }

    pub fn losses(&self) -> impl Iterator<Item = &Unjudged> {
        self.unjudged.iter().filter(|entry| entry.reason.is_loss())
    }

    fn add(&mut self, path: PathBuf, reason: Option<Reason>) {
        let is_known = self.submissions.contains(&path)
            || self.unjudged.iter().any(|entry| entry.path == path);
        match reason {
            _ if is_known => {}
            Some(reason) => self.unjudged.push(Unjudged { path, reason }),
            None => self.submissions.push(path),
        }
    }

    /// An entry at the top of the class's folder.
    fn add_entry(&mut self, path: PathBuf) {
        let reason = match path.is_dir() {
            _ if folders::is_hidden(&path) => return,
            false => reason_against(&path),
            true if path.is_symlink() => Some(Reason::LinkedFolder),
            true if folders::is_of_tool(&path) => Some(Reason::NoProgram),
            true => match folders::files_in(&path, true) {
                Ok(files) => return self.add_folder(path, files),
                Err(error) => Some(Reason::Unlisted(format!("{error:#}"))),
            },
        };
        self.add(path, reason);
    }

    /// A student's folder, or a group's.
    fn add_folder(&mut self, folder: PathBuf, mut files: Vec<PathBuf>) {
        files.retain(|file| !folders::is_hidden(file));
        let reasons = Vec::from_iter(files.iter().map(|file| reason_against(file)));
        let sources = files.iter().zip(&reasons).filter(|(_, reason)| reason.is_none());
        let sources = Vec::from_iter(sources.map(|(file, _)| file));
        if sources.is_empty() && folders::is_marked_by_tool(&folder) {
            return self.add(folder, Some(Reason::NoProgram));
        }
        if reasons.iter().all(|reason| *reason == Some(Reason::NoProgram)) {
            let is_data = files.iter().any(|file| has_ending(file, &DATA_ENDINGS));
            return self
                .add(folder, Some(if is_data { Reason::NoProgram } else { Reason::NoSource }));
        }
        for (file, reason) in files.iter().zip(reasons) {
            let is_near = |source: &&PathBuf| {
                file.parent().is_some_and(|home| source.starts_with(home))
                    || source.parent().is_some_and(|home| file.starts_with(home))
            };
            let is_accompanied = sources.iter().any(is_near);
            match reason {
                Some(Reason::NoProgram) if is_accompanied => {}
                // In a group's folder, this may be all that someone has handed in.
                Some(Reason::NoProgram) => {
                    self.add(file.parent().unwrap_or(file).to_owned(), reason);
                }
                Some(_) if !sources.is_empty() && has_ending(file, &BUILT_ENDINGS) => {}
                Some(Reason::NoMain) if is_accompanied => {
                    self.add(file.clone(), Some(Reason::Helper));
                }
                reason => self.add(file.clone(), reason),
            }
        }
    }
}

fn common_folder(paths: &[PathBuf]) -> PathBuf {
    let first = paths.iter().take(1).flat_map(|path| path.ancestors());
    let holds_all =
        |folder: &&Path| folder.is_dir() && paths.iter().all(|path| path.starts_with(folder));
    first.into_iter().find(holds_all).map(Path::to_owned).unwrap_or_default()
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    ending(path).is_some_and(|ending| endings.contains(&ending.as_str()))
}

/// `None` for a source that is to be judged. One that cannot be read is judged, and reported then.
fn reason_against(file: &Path) -> Option<Reason> {
    if file.is_dir() {
        return Some(Reason::LinkedFolder);
    }
    if !file.is_file() {
        return Some(Reason::NotRegular);
    }
    if let Some(language) = Language::of(file) {
        let has_main = Source::read(file, language).map_or(true, |source| source.is_submission());
        return (!has_main).then_some(Reason::NoMain);
    }
    Some(if has_ending(file, &["ipynb"]) {
        Reason::Notebook
    } else if has_ending(file, &ARCHIVE_ENDINGS) {
        Reason::Archive
    } else if has_ending(file, &BUILT_ENDINGS) && has_source_beside(file) {
        Reason::NoProgram
    } else if Language::is_other(file) {
        Reason::OtherLanguage
    } else {
        hidden_ending(file).map_or(Reason::NoProgram, Reason::Misnamed)
    })
}

/// `Solution$Point.class` comes from `Solution.java`.
fn has_source_beside(built: &Path) -> bool {
    let siblings = folders::entries_of(Path::new(".").join(built).parent().unwrap_or(built));
    let is_class = has_ending(built, &["class"]);
    siblings.iter().flatten().any(|sibling| match Language::of(sibling) {
        Some(Language::Java) => is_class,
        Some(_) => sibling.file_stem() == built.file_stem(),
        None => false,
    })
}

/// Notepad makes `Solution.java.txt` of a source, or `Solution.txt`.
fn hidden_ending(file: &Path) -> Option<&'static str> {
    let is_plain = ending(file).is_none_or(|ending| ending == "txt") && !is_submission(file);
    let by_name = file.file_stem().and_then(|stem| Language::of(Path::new(stem)));
    let by_text = || signs::source_ending(&to_text(&files::existing(file)?).0);
    is_plain.then(|| by_name.map(Language::ending).or_else(by_text))?
}
