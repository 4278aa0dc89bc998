//! The library, for the page. Each function returns JSON whose shape `page/protocol.ts` states.

mod fault;
mod picture;
mod review;

use popping_solver::explain::{LESSON_BOARD, MAX_DRAWN_SIDE, Steps};
use popping_solver::generate::{Generator, Pattern};
use popping_solver::judge::{PROBE, Transcript, second_test};
use popping_solver::text::to_text;
use popping_solver::words::Lang;
use popping_solver::{Board, ReadError, Reader, SolveError, Solver, count_plain, input_text};
use serde_json::json;
use wasm_bindgen::prelude::*;

fn lang(is_korean: bool) -> Lang {
    if is_korean { Lang::Ko } else { Lang::En }
}

/// An input, which stays on this side so that a large one is copied only once.
#[wasm_bindgen]
pub struct Input(Vec<u8>);

#[wasm_bindgen]
impl Input {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>) -> Self {
        Self(bytes)
    }

    pub fn solve(&self, is_korean: bool) -> String {
        let (lang, mut answers) = (lang(is_korean), Vec::new());
        let result = Solver::new()
            .threads(Some(std::num::NonZero::<usize>::MIN))
            .solve(&self.0[..], &mut answers);
        let fault = match &result {
            Err(SolveError::Read(error)) => Some(fault::render(error, lang)),
            _ => None,
        };
        let notes = result.map(|skipped| skipped.notes(lang)).unwrap_or_default();
        let cases = answers.iter().filter(|&&byte| byte == b'\n').count();
        json!({ "answers": String::from_utf8_lossy(&answers), "cases": cases, "fault": fault, "notes": notes }).to_string()
    }

    /// The explanation of a case, counted from 1, or `null` if it cannot be drawn.
    pub fn explain(&self, case: usize, is_korean: bool) -> String {
        let board = Reader::new(&self.0[..]).nth(case.saturating_sub(1)).and_then(Result::ok);
        json!(board.and_then(|board| picture::explanation(&board, lang(is_korean)))).to_string()
    }
}

/// The report on an output in both languages, so that a change of language repeats no work.
#[wasm_bindgen]
pub fn review(input: &[u8], output: &[u8], seeks_mistake: bool) -> String {
    let reviews = match boards_of(input) {
        Ok(boards) => review::of(&boards, output, seeks_mistake),
        Err(error) => {
            [Lang::En, Lang::Ko].map(|lang| json!({ "fault": fault::render(&error, lang) }))
        }
    };
    json!(reviews).to_string()
}

fn boards_of(input: &[u8]) -> Result<Vec<Board>, ReadError> {
    Reader::new(input).collect()
}

/// An input in its clean form, or nothing if it has a fault.
#[wasm_bindgen]
pub fn clean(input: &[u8]) -> Option<String> {
    Some(input_text(&boards_of(input).ok()?))
}

/// The plain BFS step by step: on this board if it is small enough, and else on the lesson's own.
#[wasm_bindgen]
pub fn lesson(input: &[u8], is_korean: bool) -> String {
    let lesson = [input, LESSON_BOARD.as_bytes()].into_iter().find_map(|text| {
        let board = Reader::new(text).next()?.ok()?;
        Some(picture::lesson(&Steps::of(&board)?, lang(is_korean)))
    });
    json!(lesson).to_string()
}

/// A file as text, or nothing if some of its bytes would be lost in a text box.
#[wasm_bindgen]
pub fn text(file: &[u8]) -> Option<String> {
    let text = to_text(file).0;
    (!text.contains(['\0', char::REPLACEMENT_CHARACTER])).then(|| text.into_owned())
}

/// How well an output fits an input, or `null` if the input has a fault.
#[wasm_bindgen]
pub fn tally(input: &[u8], output: &[u8]) -> String {
    let tally = boards_of(input).ok().map(|boards| {
        let (given, right) =
            Transcript::read(&boards, output, popping_solver::Format::Swea).given_and_right();
        json!({ "cases": boards.len(), "given": given, "right": right })
    });
    json!(tally).to_string()
}

/// The explanation of a board that is given as one byte a cell, or `null` if it cannot be drawn.
#[wasm_bindgen]
pub fn explain(width: usize, mines: &[u8], is_korean: bool) -> String {
    let height =
        mines.len().checked_div(width).filter(|&height| height.max(width) <= MAX_DRAWN_SIDE);
    let board = height.and_then(|height| {
        Board::from_fn(width, height, |cell| mines[cell.row * width + cell.col] != 0)
    });
    json!(board.and_then(|board| picture::explanation(&board, lang(is_korean)))).to_string()
}

/// The texts that the page offers: a first example, the probe, what a wrong program prints for the
/// probe, and the second test.
#[wasm_bindgen]
pub fn samples() -> String {
    let made = |pattern, side, density, seed| {
        Generator::new(pattern, side..=side, density..=density, seed).into_iter().flatten().next()
    };
    let example = Vec::from_iter(
        [made(Pattern::Random, 10, 0.13, 9), "....\n..*.\n....\n....".parse().ok()]
            .into_iter()
            .flatten(),
    );
    let line = |(case, board)| format!("#{case} {}\n", count_plain(&board).openings);
    let wrong_output: String =
        (1..).zip(Reader::new(PROBE.as_bytes()).flatten()).map(line).collect();
    json!({ "example": input_text(&example), "probe": PROBE, "wrongOutput": wrong_output, "second": input_text(&second_test()) }).to_string()
}
