//! What is said beside a verdict.

use super::{Lang, Words};
use crate::judge::note::{Excerpt, LeftOut, Note};
use crate::text::counted;

impl Words for Note {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::LeftOut(parts) => parts.words(lang),
            Self::LastRun => say!(
                lang,
                "This holds several runs, and only the last is judged. If one run printed it all, the judge would refuse it.",
                "여러 번 실행한 출력이라서 마지막 실행만 채점했습니다. 한 번 실행에서 모두 나온 것이라면 오답 처리됩니다."
            ),
            Self::CutNumber(case) => say!(
                lang,
                "The answer to case {case} is only the start of the right number, and the output ends there. It may have been cut, so it is not judged. If it is whole, add a line end.",
                "{case}번 테스트케이스의 답이 정답의 앞자리에서 끝납니다. 출력이 잘렸을 수 있어 채점하지 않았습니다. 잘린 것이 아니라면 끝에 줄바꿈을 넣으세요."
            ),
            Self::Partial { answered, cases } => say!(
                lang,
                "Only {answered} of {cases} cases are answered: the program stopped early, or not all of its output was copied.",
                "테스트케이스 {cases}개 중 {answered}개만 답이 있습니다. 프로그램이 중간에 멈췄거나 출력을 다 복사하지 않았습니다."
            ),
            Self::RightBesideCrash(right) => say!(
                lang,
                "Besides the crash, the output has {answers}.",
                "에러와 별개로, 출력에 있는 답 중 {right}개는 맞습니다.",
                answers = counted(*right, "right answer"),
            ),
            Self::OtherLines(other) => say!(
                lang,
                "No answer is in {lines}, perhaps debug output. The judge counts that as wrong.",
                "답이 아닌 줄이 {other}개 있습니다. 디버깅용 출력이 남아 있으면 오답 처리됩니다.",
                lines = counted(*other, "line"),
            ),
            Self::UnknownLines(lines) => say!(
                lang,
                "The judge refuses the text below if your program printed it, and has no objection if the terminal did.{lines}",
                "아래 내용은 내 프로그램이 출력한 것이라면 오답 처리되고, 터미널이 덧붙인 것이라면 문제없습니다.{lines}",
                lines = lines.words(lang),
            ),
            Self::Stopped(right) => say!(
                lang,
                "The program was stopped, by Ctrl+C or a stop button, after {answers}. It did not crash.",
                "맞는 답을 {right}개 출력한 뒤 Ctrl+C나 정지 버튼으로 중단되었습니다. 런타임 에러는 아닙니다.",
                answers = counted(*right, "right answer"),
            ),
            Self::OnlyInput => say!(
                lang,
                "This is the input, and holds no answer. Give what your program printed for it.",
                "출력이 아니라 입력입니다. 이 입력으로 프로그램을 실행해서 나온 출력을 넣으세요."
            ),
            Self::OtherInput => say!(
                lang,
                "These answers seem to belong to another input. Run your program on this one, and remove any line that opens a file.",
                "다른 입력의 답으로 보입니다. 파일을 여는 줄이 있다면 주석 처리하고, 이 입력으로 다시 실행하세요."
            ),
            Self::StackOverflowed => say!(
                lang,
                "That is how a program ends when its stack overflows.",
                "스택 오버플로가 났을 때 나오는 종료 코드입니다."
            ),
            Self::CodeJamFormat => say!(
                lang,
                "`Case #1: 4` is Google's format, and SWEA wants `#1 4`.",
                "`Case #1: 4`는 구글 코드잼 형식이고, SWEA는 `#1 4` 형식입니다."
            ),
            Self::CppSavedAsC => say!(
                lang,
                "This looks like C++, but a name that ends in .c is built as C. Rename it to .cpp.",
                "C++ 코드로 보이는데 확장자가 .c여서 C로 컴파일했습니다. 확장자를 .cpp로 바꾸세요."
            ),
            Self::Unexplained | Self::NeedsProbe => {
                say!(
                    lang,
                    "No known mistake fits.",
                    "자주 하는 실수 중에는 해당하는 것이 없습니다."
                )
            }
            Self::TakenForOutput(name) => say!(
                lang,
                "By its name, {name} was taken for a program's output. To say which it is, put --output or --expected before it.",
                "이름을 보고 {name} 파일을 프로그램의 출력으로 보았습니다. 파일 이름 앞에 --output(내 출력)이나 --expected(정답)를 적으면 분명해집니다."
            ),
            Self::Untested => say!(
                lang,
                "Not tested: large boards (array sizes), the 1 MB stack (deep recursion), time and memory.",
                "확인하지 못한 것: 큰 맵(배열 크기), 1 MB 스택(깊은 재귀), 실행 시간과 메모리."
            ),
            Self::OnlyWaited => say!(
                lang,
                "Your program is not slow: it waits, and uses no processor time.\nLook for a sleep, a thread or a pool that is never shut down, or a get() on an empty queue.",
                "느린 것이 아니라, 아무 계산도 하지 않고 기다리고 있습니다.\nsleep, 종료하지 않은 스레드나 스레드 풀, 빈 큐에 대한 get()이 있는지 찾아보세요."
            ),
            Self::Unsteady { failed, runs } => say!(
                lang,
                "The program fails only sometimes: on this input, in {failed} of {runs} runs.\nNo mistake is named for that. Check for uninitialised memory, random numbers and timing.",
                "실행할 때마다 결과가 다릅니다. 같은 입력으로 {runs}번 실행해서 {failed}번 틀렸습니다.\n초기화하지 않은 변수나 배열, 난수, 실행 시간을 확인하세요."
            ),
            Self::CutShort(option) => say!(
                lang,
                "The time ran out before a mistake could be named. Give more {option}.",
                "원인을 찾기 전에 시간이 끝났습니다. {option} 값을 늘리세요."
            ),
            Self::Interrupted => say!(
                lang,
                "Interrupted, so no mistake is named.",
                "도중에 중단되어 원인은 찾지 못했습니다."
            ),
            Self::PassesGiven(name) => say!(
                lang,
                "The program passes {name}, so other boards were searched.",
                "{name} 입력은 통과해서, 다른 맵으로 반례를 찾아보았습니다."
            ),
            Self::Incomplete(side) => say!(
                lang,
                "The time ran out before every pattern was tried at full size; the largest board was {side}x{side}. Give more --time.",
                "최대 크기의 맵을 다 돌려 보기 전에 시간이 끝났습니다({side}x{side}까지 확인). --time을 늘리세요."
            ),
            Self::OnlySavedFailures => say!(
                lang,
                "The only inputs here are saved failures, so these boards were judged too.",
                "이 폴더에는 저장된 반례밖에 없어서 이 맵들도 함께 채점했습니다."
            ),
        }
    }
}

impl Words for LeftOut {
    fn words(&self, lang: Lang) -> String {
        let parts = [
            (self.opening, lang.pick("the command line", "실행 명령")),
            (self.echo, lang.pick("the echoed input", "화면에 찍힌 입력")),
            (self.closing, lang.pick("the exit line", "종료 메시지")),
        ];
        let parts = Vec::from_iter(parts.iter().filter(|part| part.0).map(|part| part.1));
        say!(
            lang,
            "Left out, as the console's own: {parts}.{lines}",
            "콘솔이 덧붙인 내용({parts})은 빼고 채점했습니다.{lines}",
            parts = parts.join(", "),
            lines = self.lines.words(lang),
        )
    }
}

/// Each line begins with a line end, so that it can follow a sentence.
impl Words for Excerpt {
    fn words(&self, lang: Lang) -> String {
        let empty = lang.pick("(an empty line)", "(빈 줄)");
        let shown = self.shown.iter().map(|line| if line.is_empty() { empty } else { line });
        let mut text = String::from_iter(shown.map(|line| format!("\n  | {line}")));
        if self.more > 0 {
            text += &say!(lang, "\n  and {more} more", "\n  외 {more}줄", more = self.more);
        }
        text
    }
}
