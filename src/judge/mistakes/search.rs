//! Looking for the fewest flaws that give exactly a program's answers.
//!
//! A wrong guess dies on its first few boards, so tens of thousands can be tried.

use std::collections::HashSet;

use super::diagnosis::{Diagnosis, Evidence, Fit};
use super::flaw::{Effect, Flaw};
use super::model::Model;
use super::square::Square;
use super::step::Step;
use super::style::{self, MEETING_MINES, Style};
use super::{carried, unadded};
use crate::judge::Answers;
use crate::{Board, Clicks, Counter};

/// A fit must be this many bits less likely by chance than one guess. There are about 2¹⁵ guesses.
const CONVINCING_BITS: f64 = 24.0;
/// Boards with more cells take too long, and add nothing that smaller ones do not.
const MOST_CELLS: usize = 400 * 400;
const MOST_BOARDS: usize = 400;
/// The cells that may be played in all, which bounds the time to some seconds.
const BUDGET: usize = 250_000_000;

struct Case {
    board: Square,
    cells: usize,
    right: i64,
    given: i64,
}

struct Guess {
    flaws: Vec<Flaw>,
    style: Style,
}

/// The mistakes with which a solution gives these answers to these boards: one, or two together.
///
/// It finds none unless the answers are evidence enough, and where several solutions fit, it says
/// only what they share. Cases without an answer are left out, and so are boards that are not
/// square or are larger than 400×400. It takes some seconds at most.
pub fn fit(boards: &[Board], answers: &Answers) -> Vec<Diagnosis> {
    let mut counter = Counter::new();
    let clicks = Vec::from_iter(boards.iter().map(|board| counter.count(board)));
    let mut cases = cases(boards, &clicks, answers);
    // Answers that are all the same, or all off by the same, are explained by too many bugs.
    let is_constant =
        |value: fn(&Case) -> i64| cases.windows(2).all(|pair| value(&pair[0]) == value(&pair[1]));
    if is_constant(|case| case.given) || is_constant(|case| case.given.wrapping_sub(case.right)) {
        return Vec::new();
    }
    if let Some(diagnosis) =
        carried::diagnose(boards, &clicks, answers).or_else(|| unadded::diagnose(&clicks, answers))
    {
        return vec![diagnosis];
    }
    if surprise(&cases, |case| Some(case.right)) < CONVINCING_BITS {
        return Vec::new();
    }
    // On large boards there is time only for the common flaws, and no other fits by chance.
    let singles = Flaw::all(cases[0].cells > 70 * 70).into_iter().map(|flaw| vec![flaw]);
    let common = Flaw::all(true);
    let pairs = (0..common.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
    let pairs = pairs.map(|pair| pair.map(|index| common[index]).to_vec());

    let mut budget = BUDGET;
    let mut fits = fitting(&mut cases, singles, &mut budget);
    if fits.as_ref().is_some_and(Vec::is_empty) {
        fits = fitting(&mut cases, pairs, &mut budget);
    }
    let mut fits = fits.unwrap_or_default();
    fits.retain(|guess| is_convincing(&cases, guess));
    // Some flaws, in some styles, happen to cancel a whole pass. Then the pass is what is missing.
    let is_missing_pass = |guess: &Guess| {
        matches!(guess.flaws[..], [Flaw::NoZero(Step::FirstPass) | Flaw::NoSecondPass])
    };
    if fits.iter().any(is_missing_pass) {
        fits.retain(is_missing_pass);
    }
    // A guess that speaks for every board is not rivalled by one that passes some over.
    let reach = |guess: &Guess| {
        let model = Model::new(&guess.flaws, guess.style);
        cases.iter().filter(|case| model.answer(&case.board).is_some()).count()
    };
    let boards = fits.iter().map(reach).max().unwrap_or(0);
    fits.retain(|guess| reach(guess) == boards);
    shared_by(&fits, boards)
}

/// The different boards that have an answer, with the small wrong ones first.
fn cases(boards: &[Board], clicks: &[Clicks], answers: &Answers) -> Vec<Case> {
    let (mut seen, mut answered) = (HashSet::new(), Vec::new());
    let numbered = (1..).zip(boards.iter().zip(clicks));
    for (case, (board, clicks)) in numbered.filter(|(_, (board, _))| board.area() <= MOST_CELLS) {
        if let Some(given) = answers.number(case).filter(|&given| seen.insert((board, given))) {
            answered.push((board, i64::from(clicks.total()), given));
        }
    }
    answered.sort_by_key(|(board, right, given)| (right == given, board.area()));
    let case = |(board, right, given): (&Board, _, _)| {
        Some(Case { board: Square::of(board)?, cells: board.area(), right, given })
    };
    answered.into_iter().filter_map(case).take(MOST_BOARDS).collect()
}

/// All that fit, or `None` if the budget ran out, since a rival may then have gone unseen.
fn fitting(
    cases: &mut [Case],
    candidates: impl Iterator<Item = Vec<Flaw>>,
    budget: &mut usize,
) -> Option<Vec<Guess>> {
    let mut fits = Vec::new();
    for flaws in candidates {
        let tests_mines = flaws.iter().any(|flaw| flaw.tests_mines());
        let mut choices = flaws.iter().fold(0, |choices, flaw| choices | flaw.styles());
        if flaws.len() > 1 && !tests_mines {
            choices &= !(MEETING_MINES | style::BY_COLUMNS | style::UNCOUNTED_IS_NO_ZERO);
        }
        // Its recount knows of no second flaw.
        if flaws.len() > 1 {
            choices &= !style::OVERWRITES_BOARD;
        }
        for style in style::each_of(choices, tests_mines) {
            let model = Model::new(&flaws, style);
            // A guess that cannot speak for a large board would speak for hardly any.
            let refutes = |case: &Case| {
                model
                    .answer(&case.board)
                    .map_or(case.cells > 20 * 20, |answer| answer != case.given)
            };
            let refuter = cases.iter().position(refutes);
            let played = &cases[..refuter.map_or(cases.len(), |index| index + 1)];
            *budget = budget.checked_sub(played.iter().map(|case| case.cells).sum())?;
            match refuter {
                None => fits.push(Guess { flaws: flaws.clone(), style }),
                // A board that refutes one guess is likely to refute the next, if it is no slower.
                Some(index) if cases[index].cells <= cases[0].cells.max(64) => {
                    cases[..=index].rotate_right(1)
                }
                Some(_) => {}
            }
        }
    }
    Some(fits)
}

/// Whether each of the flaws is needed beyond doubt, on the boards where the guess says anything.
fn is_convincing(cases: &[Case], Guess { flaws, style }: &Guess) -> bool {
    let model = Model::new(flaws, *style);
    (0..flaws.len()).all(|left_out| {
        let rival = Model::new(&[&flaws[..left_out], &flaws[left_out + 1..]].concat(), *style);
        surprise(cases, |case| model.answer(&case.board).and(rival.answer(&case.board)))
            >= CONVINCING_BITS
    })
}

/// The bits that it takes to say on which boards the answers differ from a rival's, and by what.
fn surprise(cases: &[Case], rival: impl Fn(&Case) -> Option<i64>) -> f64 {
    let gaps: Vec<u64> =
        cases.iter().filter_map(|case| Some(rival(case)?.abs_diff(case.given))).collect();
    let apart = gaps.iter().filter(|&&gap| gap > 0);
    let (boards, differing) = (gaps.len(), apart.clone().count());
    let which: f64 =
        (0..differing).map(|taken| bits((boards - taken) as u64) - bits(taken as u64 + 1)).sum();
    let by_what: f64 = apart.map(|&gap| 1.0 + bits(gap)).sum();
    if differing < 3 { 0.0 } else { which + by_what }
}

/// The logarithm to base 2, within 0.09. The exact one would make every start of the program load
/// the system's mathematics library.
fn bits(number: u64) -> f64 {
    let whole = number.max(1).ilog2();
    f64::from(whole) + number as f64 / (1_u64 << whole) as f64 - 1.0
}

fn shared_by(fits: &[Guess], boards: usize) -> Vec<Diagnosis> {
    let Some(first) = fits.first() else { return Vec::new() };
    let model = Model::new(&first.flaws, first.style);
    let all_have = |test: &dyn Fn(Effect) -> bool| {
        fits.iter().all(|fit| fit.flaws.iter().any(|flaw| flaw.effect().is_some_and(test)))
    };

    let mut diagnoses = Vec::new();
    for effect in first.flaws.iter().filter_map(|flaw| flaw.effect()) {
        let mistake = effect.mistake();
        // A further lost direction may change nothing, and is then no rival.
        let covers = |other: Effect| match (effect, other) {
            (Effect::LostDirections(step, lost), Effect::LostDirections(other_step, more)) => {
                step == other_step && lost & !more == 0
            }
            _ => other == effect,
        };
        let effect = Some(effect).filter(|_| all_have(&covers));
        let fit = Fit { boards, effect, is_one_of_two: first.flaws.len() > 1, model };
        let diagnosis = Diagnosis::new(mistake, Evidence::SameAnswers(fit));
        if all_have(&|other| other.mistake() == mistake) && !diagnoses.contains(&diagnosis) {
            diagnoses.push(diagnosis);
        }
    }
    diagnoses
}
