//! What is asked of a source whatever its language. Each language's own file has the answer.

use popping_solver::judge::Warning;

use super::file::Source;
use super::{c, java, python, scope};
use crate::language::Language;

impl Source {
    pub const MOST_COMPANIONS: usize = 50;

    /// What the judge would refuse, as far as the text alone shows it.
    pub fn warnings(&self) -> Vec<Warning> {
        match self.language() {
            Language::Java => java::adapt(&self.syntax).warnings,
            Language::Python => python::warnings(&self.syntax),
            Language::C | Language::Cpp => c::adapt(&self.syntax).warnings,
        }
    }

    /// The headers or classes beside it that it may use, and those that they may use in turn.
    pub fn companions(&self) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        let mut searched = 0;
        while searched <= all.len().min(Self::MOST_COMPANIONS) {
            let next = searched.checked_sub(1).map_or(self, |index| &all[index]);
            let mut found = match self.language() {
                Language::Java => {
                    java::classes_beside(next).into_iter().map(|(_, file)| file).collect()
                }
                Language::C | Language::Cpp => c::files_beside(next),
                Language::Python => Vec::new(),
            };
            found.retain(|new| all.iter().chain([self]).all(|old| old.path != new.path));
            all.extend(found);
            searched += 1;
        }
        all
    }

    /// Whether it is a program of its own, rather than a helper of one. In doubt it is.
    pub fn is_submission(&self) -> bool {
        let mut nodes = self.syntax.nodes();
        match self.language() {
            Language::Python => python::is_script(&self.syntax),
            _ if self.syntax.root().has_error() => nodes.any(|node| node.text() == "main"),
            _ => scope::functions(&self.syntax).any(|function| function.name_text() == "main"),
        }
    }
}
