//! The calls that are cut out of every edited copy: those that delete, rename or otherwise
//! change a file without opening it, or start a process. Any edit can change any value, so no analysis of edits could keep a
//! candidate from such a call. The call itself has to go.
//!
//! Each cut has a number, made from its text, by which a run tells that it came there. A source that
//! could make such a call in a way that its text does not show raises a [`Doubt`].

pub mod c;
pub mod java;
mod python;
#[cfg(test)]
mod tests;

use popping_solver::judge::Place;

use super::edit::Edit;
use super::syntax::Syntax;
use super::{Language, Source};

/// The number of a cut that any copy may come to.
const HARMLESS: u32 = 0;

#[derive(Default)]
pub struct Cuts {
    /// None moves a line.
    pub edits: Vec<Edit>,
    /// For C and C++: the definitions of the names that the edits bring in.
    pub stand_ins: Vec<String>,
    /// The number and the line of each cut that counts.
    pub lines: Vec<(u32, usize)>,
    /// The first line that may do harm all the same.
    doubt: Option<usize>,
}

/// A line that may do harm in a way that cannot be cut out.
#[derive(Clone)]
pub struct Doubt(pub Place);

impl Cuts {
    pub fn of(syntax: &Syntax) -> Self {
        match syntax.language {
            Language::Java => java::of(syntax),
            Language::Python => python::of(syntax),
            Language::C | Language::Cpp => c::of(syntax),
        }
    }

    /// Whether a copy may act otherwise than the program.
    pub fn may_matter(&self) -> bool {
        !self.lines.is_empty() || !self.edits.is_empty()
    }

    /// The number of the call that is written so, on this line.
    fn number(&mut self, call: &str, line: usize) -> u32 {
        let letters = call.bytes().filter(|byte| !byte.is_ascii_whitespace());
        let hash =
            letters.fold(0_u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
        // It has to be a positive `int`.
        let number = hash >> 1 | 1;
        self.lines.push((number, line));
        number
    }

    fn doubt_at(&mut self, line: usize) {
        self.doubt = Some(self.doubt.map_or(line, |earlier| earlier.min(line)));
    }
}

/// The first doubt about a source, or about a file beside it that it uses.
pub fn doubt_about(source: &Source) -> Option<Doubt> {
    let place =
        |file: &Source| file.place(Cuts::of(&file.syntax).doubt.or(file.syntax.too_deep_line())?);
    place(source).or_else(|| source.companions().iter().find_map(place)).map(Doubt)
}
