//! The report on what a program printed.

use popping_solver::explain::MAX_DRAWN_SIDE;
use popping_solver::judge::{Playthrough, Review, Ruling, Verdict};
use popping_solver::words::{Lang, Words};
use popping_solver::{Board, Reader, input_text};
use serde_json::{Value, json};

use crate::picture;

const SHOWN_CASES: usize = 5;

pub fn report(input: &[u8], output: &[u8], lang: Lang) -> Value {
    let boards: Vec<Board> = match Reader::new(input).collect() {
        Ok(boards) => boards,
        Err(error) => return json!({ "fault": error.words(lang) }),
    };
    let review = Review::of(&boards, output, None);
    let (wrong, details) = match &review.verdict {
        Verdict::WrongAnswer(wrong) => {
            (wrong.len(), wrong.iter().take(SHOWN_CASES).map(|case| case.words(lang)).collect())
        }
        Verdict::WrongFormat(fault) => (0, vec![fault.words(lang)]),
        Verdict::Crashed { message, .. } => (0, message.clone()),
        _ => (0, Vec::new()),
    };
    let diagnoses = review.diagnoses.iter().map(|diagnosis| {
        let mistake = diagnosis.mistake;
        json!({ "id": mistake.id(), "name": mistake.name(lang), "evidence": diagnosis.evidence.words(lang), "advice": mistake.advice(lang) })
    });
    let is_unexplained = review.smallest_wrong.is_some() && review.diagnoses.is_empty();
    let mut notes = review.notes(lang, boards.len());
    notes.extend(is_unexplained.then(|| Review::unexplained(lang).to_owned()));
    let ruling = Ruling::Ran(review.verdict.clone());
    json!({
        "code": ruling.code(),
        "summary": ruling.summary(lang, boards.len(), wrong),
        "details": details.join("\n"),
        "notes": notes,
        "diagnoses": Vec::from_iter(diagnoses),
        "smallest": review.smallest_wrong.and_then(|index| smallest(&review, index, &boards[index])),
        "untested": Review::untested(lang),
    })
}

fn smallest(review: &Review, index: usize, board: &Board) -> Option<Value> {
    let right = (board.width() <= MAX_DRAWN_SIDE).then(|| Playthrough::right(board))??;
    let side = |game: &Playthrough| json!({ "picture": picture::of_game(board, game, &right), "clicks": game.clicks() });
    let yours = review.diagnoses.iter().find_map(|diagnosis| diagnosis.playthrough(board));
    let text = input_text(std::slice::from_ref(board));
    Some(
        json!({ "case": index + 1, "text": text, "right": side(&right), "yours": yours.as_ref().map(side) }),
    )
}
