//! Looking for the fewest flaws that give exactly a program's answers.
//!
//! A wrong guess dies on its first few boards, so on small ones all the guesses can be tried. On large
//! ones there is time only for the likeliest, and the probe then shows the rivals of one that fits.

use std::collections::HashSet;

use super::diagnosis::{Diagnosis, Evidence, Fit};
use super::flaw::{Effect, Flaw};
use super::guess::{self, Guess};
use super::mistake::Mistake;
use super::model::Model;
use super::square::Square;
use super::step::Step;
use super::{PROBE, carried, unadded};
use crate::judge::Answers;
use crate::{Board, Clicks, Counter, Reader};

/// A fit must be this many bits less likely by chance than one guess. There are about 2¹⁵ guesses.
const CONVINCING_BITS: f64 = 24.0;
/// Boards with more cells take too long, and add nothing that smaller ones do not.
const MOST_CELLS: usize = 400 * 400;
const MOST_BOARDS: usize = 400;
const SMALL_BOARD_CELLS: usize = 20 * 20;
/// The cells that may be played in trying all guesses, which bounds the time to some seconds.
const BUDGET: usize = 250_000_000;
/// The same for the likeliest guesses: about a second.
const QUICK_BUDGET: usize = 32_000_000;
/// So many are tried however large the boards are.
const FEWEST_GUESSES: usize = 1500;

struct Case {
    board: Square,
    cells: usize,
    right: i64,
    given: i64,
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
    if cases[0].cells > SMALL_BOARD_CELLS {
        return diagnose_by_likeliest(&mut cases).unwrap_or_default();
    }
    let (fits, boards) = best_fits(&mut cases);
    shared_by(&fits, boards)
}

/// A quick form of [`fit`], for a search that asks a thousand times: the usual mistakes, each of which
/// alone gives these answers. They are clues, and no diagnosis.
pub fn usual_mistakes(boards: &[Board], answers: &Answers) -> Vec<Mistake> {
    let mut counter = Counter::new();
    let clicks = Vec::from_iter(boards.iter().map(|board| counter.count(board)));
    let mut cases = cases(boards, &clicks, answers);
    if let Some(diagnosis) = carried::diagnose(boards, &clicks, answers) {
        return vec![diagnosis.mistake];
    }
    let fits = fitting(&mut cases, guess::usual(), &mut { QUICK_BUDGET }).unwrap_or_default();
    let sure = fits.iter().filter(|guess| is_convincing(&cases, guess));
    let effects = sure.flat_map(|guess| &guess.flaws).filter_map(|flaw| flaw.effect());
    let mut mistakes = Vec::from_iter(effects.map(Effect::mistake));
    mistakes.dedup();
    mistakes
}

/// Tries every guess. Returns those that fit best, and how many boards they speak for.
fn best_fits(cases: &mut [Case]) -> (Vec<Guess>, usize) {
    let mut budget = BUDGET;
    let mut fits = fitting(cases, guess::singles(), &mut budget);
    if fits.as_ref().is_some_and(Vec::is_empty) {
        fits = fitting(cases, guess::pairs(), &mut budget);
    }
    let mut fits = fits.unwrap_or_default();
    fits.retain(|guess| is_convincing(cases, guess));
    // Some flaws, in some styles, happen to cancel a whole pass. Then the pass is what is missing.
    let is_missing_pass = |guess: &Guess| {
        matches!(guess.flaws[..], [Flaw::NoZero(Step::FirstPass) | Flaw::NoSecondPass])
    };
    if fits.iter().any(is_missing_pass) {
        fits.retain(is_missing_pass);
    }
    // A guess that speaks for every board is not rivalled by one that passes some over.
    let reach = |guess: &Guess| {
        let model = guess.model();
        cases.iter().filter(|case| model.answer(&case.board).is_some()).count()
    };
    let boards = fits.iter().map(reach).max().unwrap_or(0);
    fits.retain(|guess| reach(guess) == boards);
    (fits, boards)
}

fn diagnose_by_likeliest(cases: &mut [Case]) -> Option<Vec<Diagnosis>> {
    cases.sort_by_key(|case| case.cells);
    let mut budget = QUICK_BUDGET.max(FEWEST_GUESSES * cases[0].cells);
    let mut guesses = guess::likeliest_first().into_iter();
    let found = loop {
        let guess = guesses.next()?;
        match refuter(cases, &guess) {
            Some(index) => budget = budget.checked_sub(cells_in(&cases[..=index]))?,
            None => break guess,
        }
    };

    let (mut fits, _) = best_fits(&mut probe_answered_by(&found.model()));
    fits.sort_by_key(|guess| *guess != found);
    let shown = fits.first()?;
    let is_sound =
        (*shown == found || refuter(cases, shown).is_none()) && is_convincing(cases, shown);
    is_sound.then(|| shared_by(&fits, cases.len()))
}

fn probe_answered_by(model: &Model) -> Vec<Case> {
    let boards = Vec::from_iter(Reader::new(PROBE.as_bytes()).flatten());
    let mut counter = Counter::new();
    let answered = |board: &Board| {
        let square = Square::of(board)?;
        let given = model.answer(&square)?;
        let right = counter.count(board).total().into();
        Some(Case { board: square, cells: board.area(), right, given })
    };
    let mut cases = Vec::from_iter(boards.iter().filter_map(answered));
    cases.sort_by_key(|case| (case.right == case.given, case.cells));
    cases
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
    guesses: impl Iterator<Item = Guess>,
    budget: &mut usize,
) -> Option<Vec<Guess>> {
    let mut fits = Vec::new();
    for guess in guesses {
        let refuter = refuter(cases, &guess);
        let played = &cases[..refuter.map_or(cases.len(), |index| index + 1)];
        *budget = budget.checked_sub(cells_in(played))?;
        match refuter {
            None => fits.push(guess),
            // A board that refutes one guess is likely to refute the next, if it is no slower.
            Some(index) if cases[index].cells <= cases[0].cells.max(64) => {
                cases[..=index].rotate_right(1)
            }
            Some(_) => {}
        }
    }
    Some(fits)
}

/// The first case that the guess answers otherwise than the program did.
fn refuter(cases: &[Case], guess: &Guess) -> Option<usize> {
    let model = guess.model();
    cases.iter().position(|case| match model.answer(&case.board) {
        Some(answer) => answer != case.given,
        // A guess that cannot speak for a large board would speak for hardly any.
        None => case.cells > SMALL_BOARD_CELLS,
    })
}

fn cells_in(cases: &[Case]) -> usize {
    cases.iter().map(|case| case.cells).sum()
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
    let model = first.model();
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
        let effect = all_have(&covers).then_some(effect);
        let fit = Fit { boards, effect, is_one_of_two: first.flaws.len() > 1, model };
        let diagnosis = Diagnosis::new(mistake, Evidence::SameAnswers(fit));
        if all_have(&|other| other.mistake() == mistake) && !diagnoses.contains(&diagnosis) {
            diagnoses.push(diagnosis);
        }
    }
    diagnoses
}
