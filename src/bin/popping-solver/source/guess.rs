//! Telling a program from other text, where the file's name does not.

use std::path::Path;

use super::syntax::Role;
use super::{Language, Source};

/// The language in which the text is a whole program that calls something, if there is one.
pub fn language_of(bytes: &[u8]) -> Option<Language> {
    if bytes.len() as u64 > Source::MOST_KIB << 10 {
        return None;
    }
    let is_program_in = |language: &Language| {
        let source = Source::from_bytes(Path::new(""), *language, bytes.to_vec());
        !source.syntax.root().has_error()
            && source.is_submission()
            && source.syntax.with_role(Role::Call).next().is_some()
    };
    [Language::Java, Language::Cpp, Language::Python].into_iter().find(is_program_in)
}
