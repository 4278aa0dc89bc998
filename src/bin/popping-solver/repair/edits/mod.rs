//! Every small change that a person might need to make. Each file holds a family of kinds, written
//! once for all the languages as far as they allow.

mod bounds;
mod conditions;
mod directions;
mod expressions;
mod idioms;
mod literals;
mod macros;
mod moves;
mod passes;
mod printing;
mod resets;
mod statements;
mod terms;
mod tests_of_cells;
mod tokens;

use std::collections::{HashMap, HashSet};

pub(super) use self::tests_of_cells::{clauses, negation};
use super::candidate::{Candidate, Candidates, Kind};
use super::vocabulary::Vocabulary;
use crate::source::edit::in_order;
use crate::source::syntax::{Node, Role, Syntax};

/// What the same slip costs in each further place.
const REPEAT_COST: u32 = 6;

/// The candidates, the cheapest first.
pub fn all(vocabulary: &Vocabulary) -> Vec<Candidate> {
    let syntax = vocabulary.syntax;
    let tests = tests_of_cells::all(vocabulary);
    let mut found = Candidates::default();
    tokens::add(vocabulary, &mut found);
    literals::add(vocabulary, &mut found);
    expressions::add(vocabulary, &mut found);
    idioms::add(vocabulary, &mut found);
    conditions::add(vocabulary, &tests, &mut found);
    add_repeats(syntax, &mut found);
    macros::add(vocabulary, &mut found);
    statements::add(vocabulary, &tests, &mut found);
    terms::add(vocabulary, &mut found);
    resets::add(vocabulary, &mut found);
    directions::add(vocabulary, &mut found);
    printing::add(vocabulary, &mut found);
    passes::add(vocabulary, &tests, &mut found);

    let Candidates(mut all) = found;
    all.sort_by_key(|candidate| candidate.cost);
    let mut seen = HashSet::new();
    all.retain(|Candidate { edits, .. }| {
        let changes =
            edits.iter().any(|edit| syntax.text.get(edit.bytes.clone()) != Some(&edit.text));
        changes && in_order(edits).len() == edits.len() && seen.insert(edits.clone())
    });
    all
}

/// The same slip in several places: in two that follow each other, or wherever it stands in one
/// statement, one function or the file.
fn add_repeats(syntax: &Syntax, found: &mut Candidates) {
    let tokens = HashMap::<_, _>::from_iter(syntax.nodes().map(|node| (node.bytes(), node)));
    let mut groups = HashMap::<_, Vec<(Node, &Candidate)>>::new();
    for candidate in &found.0 {
        let [edit] = &candidate.edits[..] else { continue };
        let Some(&node) = tokens.get(&edit.bytes) else { continue };
        // `a < n` and `b < n` are one slip, and `a < 0` is another.
        let limit = match (candidate.kind, node.parent()) {
            (Kind::Operator, Some(operation)) => operation.parts().last().map_or("", Node::text),
            _ => "",
        };
        groups
            .entry((candidate.kind, node.text(), &edit.text, limit))
            .or_default()
            .push((node, candidate));
    }
    let mut repeats = Vec::new();
    for group in groups.values().filter(|group| group.len() > 1) {
        let statement =
            |node: Node<'_>| node.ancestors().find(|outer| outer.is_statement()).map(Node::start);
        let function = |node: Node<'_>| node.inside(Role::Function).map(Node::start);
        let mut sets = Vec::from_iter(group.chunk_by(|a, b| statement(a.0) == statement(b.0)));
        sets.extend(group.chunk_by(|a, b| function(a.0) == function(b.0)).chain([&group[..]]));
        if group[0].1.kind != Kind::Name {
            sets.extend(group.windows(2));
        }
        for set in sets.into_iter().filter(|set| (2..=8).contains(&set.len())) {
            let edits = set.iter().map(|(_, candidate)| candidate.edits[0].clone()).collect();
            let is_spread = statement(set[0].0) != statement(set[set.len() - 1].0);
            let cost = set[0].1.cost
                + REPEAT_COST * (set.len().min(4) as u32 - 1)
                + 8 * u32::from(is_spread);
            repeats.push(Candidate { cost, edits, ..set[0].1.clone() });
        }
    }
    repeats.sort_by_key(|candidate| {
        (candidate.edits[0].bytes.start, candidate.edits.len(), candidate.edits[0].text.clone())
    });
    found.0.extend(repeats);
}
