//! The solutions that a program could be: one flaw or two, in each style that could matter to them.

use super::flaw::Flaw;
use super::model::Model;
use super::style::{self, MEETING_MINES, Style};

#[derive(PartialEq)]
pub(super) struct Guess {
    pub(super) flaws: Vec<Flaw>,
    pub(super) style: Style,
}

impl Guess {
    pub(super) fn model(&self) -> Model {
        Model::new(&self.flaws, self.style)
    }
}

/// A usual flaw comes first, in any style. The rest go by how many things about them are unusual.
pub(super) fn likeliest_first() -> Vec<Guess> {
    let common = Flaw::all(true);
    let rarity = |guess: &Guess| match guess.flaws[..] {
        [flaw] if flaw.is_usual_swap() || common.contains(&flaw) => 0,
        [flaw] => flaw.lost_directions().clamp(1, 3) + guess.style.count_ones(),
        _ => 2 + guess.style.count_ones(),
    };
    let mut guesses = Vec::from_iter(singles().chain(pairs()));
    guesses.sort_by_cached_key(rarity);
    guesses
}

pub(super) fn singles() -> impl Iterator<Item = Guess> {
    Flaw::all(false).into_iter().flat_map(|flaw| in_each_style(vec![flaw]))
}

pub(super) fn usual() -> impl Iterator<Item = Guess> {
    Flaw::all(true).into_iter().flat_map(|flaw| in_each_style(vec![flaw]))
}

pub(super) fn pairs() -> impl Iterator<Item = Guess> {
    let common = Flaw::all(true);
    let pairs = (0..common.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
    pairs.flat_map(move |[first, second]| in_each_style(vec![common[first], common[second]]))
}

fn in_each_style(flaws: Vec<Flaw>) -> impl Iterator<Item = Guess> {
    let tests_mines = flaws.iter().any(|flaw| flaw.tests_mines());
    let mut choices = flaws.iter().fold(0, |choices, flaw| choices | flaw.styles());
    if flaws.len() > 1 && !tests_mines {
        choices &= !(MEETING_MINES | style::BY_COLUMNS | style::UNCOUNTED_IS_NO_ZERO);
    }
    // Its recount knows of no second flaw.
    if flaws.len() > 1 {
        choices &= !style::OVERWRITES_BOARD;
    }
    style::each_of(choices, tests_mines).map(move |style| Guess { flaws: flaws.clone(), style })
}
