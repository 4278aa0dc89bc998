//! The sentences that the terminal and the page both take from an assessment.

use std::time::Duration;

use super::{Lang, Words};
use crate::Format;
use crate::judge::assessment::{Assessment, GuessedFile};
use crate::judge::mistakes::flaw::Effect;
use crate::judge::mistakes::step::Step;
use crate::judge::warning::Concern;
use crate::judge::{Answers, Diagnosis, Difference, Evidence, Fit, Mistake, Note, Verdict};
use crate::text::counted;

/// The verdict in a few words.
pub fn summary(assessment: &Assessment, lang: Lang) -> String {
    let Assessment { verdict, cases, wrong, missing, .. } = assessment;
    let is_over_time = |concern: &Concern| matches!(concern, Concern::OverTime { .. });
    let is_slow = assessment.warnings.iter().any(|warning| is_over_time(&warning.concern));
    let plain = verdict.summary(lang, *cases, *wrong);
    match verdict {
        _ if !assessment.is_certain && *cases == 1 => {
            lang.pick("The answer is right.", "답이 맞습니다.").into()
        }
        _ if !assessment.is_certain => {
            say!(lang, "All {cases} answers are right.", "답 {cases}개가 모두 맞습니다.")
        }
        _ if assessment.notes.contains(&Note::OtherInput) => say!(
            lang,
            "these answers do not fit this input of {all}",
            "테스트케이스 {cases}개짜리인 이 입력과 맞지 않는 출력",
            all = counted(*cases, "case"),
        ),
        Verdict::WrongAnswer(_) if wrong > cases => say!(
            lang,
            "more answers than the input's {all}",
            "입력의 테스트케이스 {cases}개보다 답이 많음",
            all = counted(*cases, "case"),
        ),
        Verdict::TimedOut if assessment.notes.contains(&Note::OnlyWaited) => say!(
            lang,
            "it only waited, so the program was stopped",
            "끝나지 않고 기다리기만 해서 프로그램을 멈췄습니다"
        ),
        Verdict::Accepted if is_slow => {
            say!(
                lang,
                "{plain}, but over the judge's time",
                "{plain} (단, 채점 서버의 시간 제한 초과)"
            )
        }
        Verdict::WrongAnswer(_) if *wrong == 0 => say!(
            lang,
            "no answer to {missing} of {all}",
            "테스트케이스 {cases}개 중 {missing}개의 답이 없음",
            all = counted(*cases, "case"),
        ),
        Verdict::WrongAnswer(_) if *missing > 0 => {
            say!(lang, "{plain}, and no answer to {missing}", "{plain}, {missing}개는 답이 없음")
        }
        _ => plain,
    }
}

/// A case that differs. Where a file's role was guessed, each number is labelled by its source.
pub fn difference(assessment: &Assessment, difference: &Difference, lang: Lang) -> String {
    let Some(GuessedFile { name, is_expected }) = &assessment.guessed_file else {
        return difference.words(lang);
    };
    let Difference { case, expected, actual } = difference;
    let sides = if *is_expected { [expected, actual] } else { [actual, expected] };
    let [in_file, ours] =
        sides.map(|answer| answer.as_deref().unwrap_or(lang.pick("nothing", "없음")));
    say!(
        lang,
        "case {case}: {name} has {in_file}, and the solver has {ours}",
        "{case}번 테스트케이스: {name}에는 {in_file}, 직접 계산한 답은 {ours}"
    )
}

/// What to do about a mistake, as far as its evidence shows. An answer in it has this format.
pub fn advice(diagnosis: &Diagnosis, format: Format, lang: Lang) -> String {
    let example = String::from_iter(Answers::from_iter([4]).lines(format));
    advice_for_swea(diagnosis, lang).replace("#1 4", &example)
}

fn advice_for_swea(diagnosis: &Diagnosis, lang: Lang) -> &'static str {
    let effect = match &diagnosis.evidence {
        Evidence::SameAnswers(Fit { effect, .. }) => *effect,
        _ => None,
    };
    match (diagnosis.mistake, &diagnosis.evidence, effect) {
        (_, _, Some(Effect::NoZero(Step::Spreading))) => lang.pick(
            "A neighbour that is a zero opens its own neighbours too. See that the search goes on from it.",
            "주변 칸이 0이면 그 칸의 8방도 연쇄적으로 열립니다. 그 칸에서 탐색이 이어지는지 확인하세요.",
        ),
        (Mistake::OutOfBounds, Evidence::SameAnswers(_), _) => lang.pick(
            "Let the search go to a neighbour only if that is on the board.",
            "탐색할 때 맵 안에 있는 칸으로만 가게 하세요.",
        ),
        (_, Evidence::CaseLimit(_), _) => lang.pick(
            "Print each answer at once, or size what keeps them by T, which may be 100.",
            "답은 테스트케이스마다 바로 출력하거나, 답을 모아 두는 배열의 크기를 T(최대 100)에 맞추세요.",
        ),
        (_, Evidence::Multiplies(_), _) => lang.pick(
            "Do not search the orders of the clicks. Click each zero that is still closed, and then count the safe cells that are left.",
            "누르는 순서를 모두 탐색할 필요가 없습니다. 아직 닫혀 있는 0인 칸을 먼저 누르고, 남은 안전한 칸을 세세요.",
        ),
        (_, Evidence::CallForEachCell, _) => lang.pick(
            "Go through the cells with a loop, and not with one more call for each.",
            "칸마다 재귀 호출을 하지 말고 반복문으로 순회하세요.",
        ),
        (_, Evidence::ReadsAgain, _) => lang.pick(
            "If the file holds two solutions, keep one of them.",
            "파일에 풀이가 두 개 들어 있다면 하나만 남기세요.",
        ),
        (_, Evidence::NoRoomForZero(_), _) => lang.pick(
            "Give each row of characters one place more than the longest row has cells.",
            "문자 배열의 한 행은 가장 긴 행보다 한 칸 크게 잡으세요.",
        ),
        (_, Evidence::CallsBesideQueue, _) => lang.pick(
            "Add the neighbours to the queue that you have, in place of the call. Mark each as you add it.",
            "재귀 호출 대신, 이미 있는 큐에 주변 칸을 넣으세요. 넣을 때 방문 처리하세요.",
        ),
        (_, Evidence::WaitsAtEnd, _) => lang.pick(
            "Remove the last read, which only keeps the window open.",
            "창이 닫히지 않게 하려고 넣은 마지막 입력 줄을 지우세요.",
        ),
        (_, Evidence::SecondReader, _) => lang.pick(
            "Make one reader at the start, and use it everywhere.",
            "입력을 읽는 객체는 처음에 하나만 만들어서 계속 쓰세요.",
        ),
        (_, Evidence::ClosedEarly, _) => lang.pick(
            "Close it after the last case, or not at all.",
            "close()는 모든 테스트케이스가 끝난 뒤에 호출하거나, 아예 지우세요.",
        ),
        (_, Evidence::DebugOutput | Evidence::DebugLines(_), _) => lang.pick(
            "Print nothing but one line such as `#1 4` for each case.",
            "테스트케이스마다 `#1 4`처럼 답 한 줄만 출력하세요.",
        ),
        (_, Evidence::Twice, _) => lang.pick(
            "If you pasted it twice, paste it once. If not, print each answer only once.",
            "두 번 붙여 넣었다면 한 번만 넣으세요. 아니라면 답을 두 번 출력하는 곳을 찾아보세요.",
        ),
        (_, Evidence::NotAdded(_), _) => lang.pick(
            "After a string, write (a + b) in brackets.",
            "문자열 뒤에서 더할 때는 (a + b)처럼 괄호로 묶으세요.",
        ),
        (_, Evidence::NoAnswer, _) => lang.pick(
            "Print one line such as `#1 4` for each case, and nothing else.",
            "테스트케이스마다 `#1 4`처럼 답 한 줄만 출력하세요.",
        ),
        (mistake, ..) => mistake.advice(lang),
    }
}

/// A time, to the millisecond.
pub fn seconds(time: Duration, lang: Lang) -> String {
    say!(lang, "{seconds:.3} s", "{seconds:.3}초", seconds = time.as_secs_f64())
}
