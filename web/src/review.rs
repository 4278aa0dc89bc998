//! The assessment of what a program printed, for the page to draw.

use popping_solver::explain::MAX_DRAWN_SIDE;
use popping_solver::judge::{Assessment, Note, PlacedMistake, Playthrough, Transcript, Verdict};
use popping_solver::words::{Lang, Words, self};
use popping_solver::{Board, ReadError, Reader, input_text};
use serde_json::{Value, json};

use crate::picture;

const SHOWN_CASES: usize = 5;

/// Without `seeks_mistake` it is quick, and lacks the mistakes that take a search.
pub fn assess(input: &[u8], output: &[u8], seeks_mistake: bool) -> Result<Assessment, ReadError> {
    let boards: Vec<Board> = Reader::new(input).collect::<Result<_, _>>()?;
    let transcript = Transcript::read(&boards, output, popping_solver::Format::Swea);
    Ok(if seeks_mistake { transcript.assess() } else { transcript.glance() })
}

pub fn render(assessment: &Assessment, lang: Lang) -> Value {
    let has = |note| assessment.notes.contains(&note);
    let details = match &assessment.verdict {
        _ if !assessment.is_certain || has(Note::OnlyInput) || has(Note::OtherInput) => Vec::new(),
        Verdict::WrongAnswer(cases) => {
            let answered = cases.iter().filter(|case| case.actual.is_some());
            answered.take(SHOWN_CASES).map(|case| case.words(lang)).collect()
        }
        Verdict::WrongFormat(fault) => vec![fault.words(lang)],
        Verdict::Crashed { message, .. } => message.clone(),
        _ => assessment.errors.iter().map(|error| error.message.clone()).collect(),
    };
    let mistake = |PlacedMistake { diagnosis, .. }: &PlacedMistake| {
        json!({
            "id": diagnosis.mistake.id(),
            "name": diagnosis.mistake.name(lang),
            "evidence": diagnosis.evidence.words(lang),
            "advice": words::advice(diagnosis, popping_solver::Format::Swea, lang),
        })
    };
    let notes = assessment.notes.iter().filter(|note| **note != Note::Untested);
    let mistakes = assessment.mistakes.iter().filter(|_| assessment.is_certain);
    json!({
        "code": assessment.verdict.code(),
        "isCertain": assessment.is_certain,
        "summary": words::summary(assessment, lang),
        "details": details.join("\n"),
        "notes": Vec::from_iter(notes.map(|note| note.words(lang))),
        "diagnoses": Vec::from_iter(mistakes.map(mistake)),
        "smallest": smallest(assessment),
        "hasWrongBoard": assessment.telling_case.is_some(),
        "untested": has(Note::Untested).then(|| Note::Untested.words(lang)),
    })
}

fn smallest(assessment: &Assessment) -> Option<Value> {
    let (case, board) = assessment.telling_case.as_ref()?;
    let right = (board.width() <= MAX_DRAWN_SIDE).then(|| Playthrough::right(board))??;
    let side = |game: &Playthrough| {
        let picture = picture::of_game(board, game, &right);
        json!({ "picture": picture, "clicks": game.clicks() })
    };
    Some(json!({
        "case": case,
        "text": input_text(std::slice::from_ref(board)),
        "right": side(&right),
        "yours": assessment.playthrough(board).as_ref().map(side),
    }))
}
