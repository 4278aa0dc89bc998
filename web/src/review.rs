//! The assessment of what a program printed, for the page to draw.

use popping_solver::explain::MAX_DRAWN_SIDE;
use popping_solver::judge::{
    Assessment, Mistake, NoRun, Note, PlacedMistake, Playthrough, Transcript, Verdict,
};
use popping_solver::words::{self, Lang, Words};
use popping_solver::{Board, Format, input_text};
use serde_json::{Value, json};

use crate::picture;

const SHOWN_CASES: usize = 5;

/// The report in English and in Korean. Without `seeks_mistake` it is quick, and lacks the mistakes
/// that take a search.
pub fn of(boards: &[Board], output: &[u8], seeks_mistake: bool) -> [Value; 2] {
    let transcript = Transcript::read(boards, output, Format::Swea);
    let no_run = match transcript.no_run() {
        Some(NoRun::NeverStarted(line)) => json!({ "noRun": "neverStarted", "line": line }),
        Some(NoRun::Source) => json!({ "noRun": "isSource", "line": "" }),
        Some(NoRun::Binary) => json!({ "noRun": "isBinary", "line": "" }),
        None => {
            let assessment = if seeks_mistake { transcript.assess() } else { transcript.glance() };
            let smallest = smallest(&assessment, boards, &transcript);
            return [Lang::En, Lang::Ko].map(|lang| render(&assessment, smallest.as_ref(), lang));
        }
    };
    [no_run.clone(), no_run]
}

fn render(assessment: &Assessment, smallest: Option<&Value>, lang: Lang) -> Value {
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
            "advice": words::advice(diagnosis, Format::Swea, lang),
        })
    };
    let notes = assessment.notes.iter().filter(|note| **note != Note::Untested);
    let mistakes = if assessment.is_certain { &assessment.mistakes[..] } else { &[] };
    json!({
        "code": assessment.verdict.code(),
        "isCertain": assessment.is_certain,
        "summary": words::summary(assessment, lang),
        "details": details.join("\n"),
        "notes": Vec::from_iter(notes.map(|note| note.words(lang))),
        "diagnoses": Vec::from_iter(mistakes.iter().map(mistake)),
        "smallest": smallest,
        "hasWrongBoard": assessment.telling_case.is_some(),
        "untested": has(Note::Untested).then(|| Note::Untested.words(lang)),
    })
}

fn smallest(assessment: &Assessment, boards: &[Board], transcript: &Transcript) -> Option<Value> {
    let (case, board) = assessment.telling_case.as_ref()?;
    let right = (board.width() <= MAX_DRAWN_SIDE).then(|| Playthrough::right(board))??;
    let side = |game: &Playthrough| {
        let picture = picture::of_game(board, game, &right);
        json!({ "picture": picture, "clicks": game.clicks() })
    };
    let keeps_state = assessment.names(Mistake::KeepsState);
    let index = *case as usize - 1;
    let earlier = if keeps_state { telling_predecessors(boards, index) } else { Vec::new() };
    let copied = Vec::from_iter(earlier.iter().chain([&index]).map(|&index| boards[index].clone()));
    Some(json!({
        "case": case,
        "answer": transcript.answer_to(*case),
        "earlierCases": Vec::from_iter(earlier.iter().map(|index| index + 1)),
        "text": input_text(&copied),
        "right": side(&right),
        "yours": assessment.playthrough(board).as_ref().map(side),
    }))
}

/// The cases that leave most behind for this one: the one before it, and the last that was larger.
fn telling_predecessors(boards: &[Board], index: usize) -> Vec<usize> {
    let larger = boards[..index].iter().rposition(|board| board.width() > boards[index].width());
    let mut indexes = Vec::from_iter(larger.into_iter().chain(index.checked_sub(1)));
    indexes.dedup();
    indexes
}
