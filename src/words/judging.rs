//! Verdicts, and what they rest on.

use super::{Lang, Words};
use crate::judge::answers::Problem;
use crate::judge::compare::FormatFlaw;
use crate::judge::{BadAnswerLine, Difference, FormatFault, Verdict};
use crate::text::counted;

impl Verdict {
    /// The verdict in a few words, for a run of `cases` cases of which `wrong` differ.
    pub fn summary(&self, lang: Lang, cases: usize, wrong: usize) -> String {
        let (cases, all) = (cases.max(wrong), counted(cases.max(wrong), "case"));
        match self {
            Self::Accepted => say!(lang, "{all}", "테스트케이스 {cases}개"),
            Self::WrongAnswer(_) => {
                say!(lang, "{wrong} of {all} wrong", "테스트케이스 {cases}개 중 {wrong}개 오답")
            }
            Self::WrongFormat(_) => {
                say!(
                    lang,
                    "the numbers are right, but the format is not",
                    "숫자는 맞지만 출력 형식이 틀렸습니다"
                )
            }
            Self::Flooded => {
                say!(
                    lang,
                    "too much output, so the program was stopped",
                    "출력이 너무 많아 프로그램을 멈췄습니다"
                )
            }
            Self::Crashed { status, .. } if status.is_empty() => {
                say!(
                    lang,
                    "the output reports a crash",
                    "런타임 에러: 출력에 에러 메시지가 있습니다"
                )
            }
            Self::Crashed { status, .. } => {
                say!(lang, "{status}", "런타임 에러 ({status})", status = exit_status(status, lang))
            }
            Self::TimedOut => {
                say!(
                    lang,
                    "over the time limit, so the program was stopped",
                    "시간 초과로 프로그램을 멈췄습니다"
                )
            }
            Self::OverMemory => say!(lang, "over the memory limit", "메모리 초과"),
            Self::NotCompiled => say!(lang, "it does not compile", "컴파일 에러"),
        }
    }
}

impl Words for Difference {
    fn words(&self, lang: Lang) -> String {
        let [expected, actual] = [&self.expected, &self.actual]
            .map(|answer| answer.as_deref().unwrap_or(lang.pick("nothing", "없음")));
        say!(
            lang,
            "case {case}: expected {expected}, actual {actual}",
            "{case}번 테스트케이스: 정답 {expected}, 출력 {actual}",
            case = self.case,
        )
    }
}

/// The two lines are in quotes, so that blanks can be seen, with a caret at their first difference.
impl Words for FormatFault {
    fn words(&self, lang: Lang) -> String {
        let Self { line, expected, actual, flaw, .. } = self;
        let alike = expected
            .iter()
            .flat_map(|line| line.chars())
            .zip(actual.chars())
            .take_while(|(a, b)| a == b)
            .count();
        let expected = match expected {
            Some(expected) => format!("\"{expected}\""),
            None => say!(lang, "no more lines", "(더 이상 줄이 없어야 함)"),
        };
        say!(
            lang,
            "{cause}; line {line} of the output:\nexpected {expected}\nactual   \"{actual}\"\n          {caret}",
            "{cause}. 출력의 {line}번째 줄:\n정답 {expected}\n출력 \"{actual}\"\n      {caret}",
            cause = flaw.cause(lang),
            caret = " ".repeat(alike) + "^",
        )
    }
}

impl FormatFlaw {
    pub(crate) fn cause(self, lang: Lang) -> &'static str {
        match self {
            Self::ExtraLines => {
                lang.pick("the output has extra lines", "출력에 필요 없는 줄이 있습니다")
            }
            Self::SharedLines => lang
                .pick("each answer needs a line of its own", "답은 한 줄에 하나씩 출력해야 합니다"),
            Self::CountsFromZero => lang.pick(
                "the cases are counted from 0, not from 1",
                "테스트케이스 번호가 1이 아니라 0부터 시작합니다",
            ),
            Self::CaseNumbers => lang.pick(
                "the case numbers are wrong or missing",
                "테스트케이스 번호가 틀렸거나 빠졌습니다",
            ),
            Self::Surroundings => {
                lang.pick("the text around the numbers differs", "숫자 앞뒤의 글자가 다릅니다")
            }
        }
    }
}

impl Words for BadAnswerLine {
    fn words(&self, lang: Lang) -> String {
        let line = self.line;
        match &self.problem {
            Problem::NoAnswer(found) => say!(
                lang,
                "line {line}: expected an answer such as `#1 4` or `Case #1: 4`, found `{found}`",
                "{line}번째 줄: `#1 4`나 `Case #1: 4` 형식의 답이 아닙니다: `{found}`"
            ),
            Problem::Repeated { case } => say!(
                lang,
                "line {line}: case {case} is answered twice",
                "{line}번째 줄: {case}번 테스트케이스의 답이 두 번 나옵니다"
            ),
        }
    }
}

/// How a program ended, which a verdict keeps in English.
pub fn exit_status(status: &str, lang: Lang) -> String {
    let terms = [
        ("exit status", lang.pick("exit status", "종료 코드")),
        ("signal", lang.pick("signal", "시그널")),
        ("core dumped", lang.pick("core dumped", "코어 덤프")),
    ];
    terms.iter().fold(status.into(), |status, (english, term)| status.replace(english, term))
}
