//! A student's file: its bytes, its syntax tree, edits to it, and what the judge would refuse.
//! Nothing here starts a process.

pub mod c;
pub mod copy;
pub mod edit;
mod file;
pub mod java;
mod language;
pub mod probes;
pub mod python;
pub mod scope;
pub mod suspects;
pub mod syntax;
#[cfg(test)]
mod tests;

pub use file::Source;
pub use language::Language;

impl Source {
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
