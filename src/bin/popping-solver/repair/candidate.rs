//! A candidate is a few edits, and how unlikely a person is to need them.

pub use popping_solver::judge::EditKind as Kind;

use crate::source::edit::Edit;

/// What the plainest change of a kind costs.
pub fn least_cost(kind: Kind) -> u32 {
    use Kind::*;
    match kind {
        Operator | Idiom | Reading | Jump => 10,
        Literal => 15,
        Swap | Method => 20,
        Directions | Size | Reset | Name | Coordinates | DropPart => 25,
        OffByOne | DropStatement | Move => 30,
        Printing | AddTerm => 35,
        AddClause | AddBounds => 40,
        AddStatement => 45,
        AddFirstPass => 50,
        Guard => 55,
        AddLastPass => 70,
    }
}

#[derive(Clone, Debug)]
pub struct Candidate {
    pub kind: Kind,
    /// The lower, the sooner it is tried, and the more it is preferred.
    pub cost: u32,
    /// Never empty.
    pub edits: Vec<Edit>,
}

impl Candidate {
    /// The lines that it writes beyond the first two.
    pub fn further_lines(&self) -> u32 {
        let line_ends: usize = self.edits.iter().map(|edit| edit.text.matches('\n').count()).sum();
        line_ends.saturating_sub(2) as u32
    }
}

/// An edit of more bytes is no small change.
const LONGEST_EDIT: usize = 2000;
/// Ten times what a usual solution has, and more than a minute is enough to try.
const MOST_CANDIDATES: usize = 50_000;

/// The candidates so far.
#[derive(Default)]
pub struct Candidates(pub Vec<Candidate>);

impl Candidates {
    /// `extra` is what it costs beyond the plainest of its kind.
    pub fn add(&mut self, kind: Kind, extra: u32, edits: impl IntoIterator<Item = Edit>) {
        let edits = Vec::from_iter(edits);
        // Of two that are otherwise alike, the shorter is the more natural.
        let length: usize = edits.iter().map(|edit| edit.text.trim().len()).sum();
        // Nobody empties a block and leaves it standing.
        let extra = extra + if edits.iter().any(|edit| edit.text == "pass") { 20 } else { 0 };
        if self.0.len() >= 2 * MOST_CANDIDATES {
            self.0.sort_by_key(|candidate| candidate.cost);
            self.0.truncate(MOST_CANDIDATES);
        }
        if !edits.is_empty() && length <= LONGEST_EDIT {
            self.0.push(Candidate {
                kind,
                cost: least_cost(kind) + extra + (length / 12).min(4) as u32,
                edits,
            });
        }
    }
}
