//! What the judge would refuse, or what would fail there.

use super::assessment::seconds;
use super::{Lang, Words};
use crate::judge::warning::Concern;

impl Words for Concern {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::ClassName(name) => say!(
                lang,
                "the class is {name}, and the judge runs the class Solution",
                "클래스 이름이 {name}입니다. 제출할 때는 Solution이어야 합니다"
            ),
            Self::PackageLine => say!(
                lang,
                "the judge refuses a package line; remove it",
                "package 선언이 있으면 제출이 안 됩니다. 제출 전에 이 줄을 지우세요"
            ),
            Self::ImportSys => say!(
                lang,
                "the judge refuses `import sys`; read with input()",
                "`import sys`가 있으면 제출이 안 됩니다. 입력은 input()으로 받으세요"
            ),
            Self::ImportSysInText => say!(
                lang,
                "the judge refuses the words `import sys`, even in a comment; remove them",
                "주석 안에 있어도 `import sys`라는 글자가 있으면 제출이 안 됩니다. 지우세요"
            ),
            Self::UsesEval => say!(
                lang,
                "the judge refuses `eval`; read a number with int()",
                "`eval`이 있으면 제출이 안 됩니다. 숫자는 int()로 읽으세요"
            ),
            Self::SystemCall => say!(
                lang,
                "the judge refuses system calls, and we take `system` for one; remove it",
                "시스템 호출이 있으면 제출이 안 되는데, `system`도 여기에 해당하는 것으로 보입니다. 지우세요"
            ),
            Self::TooLarge(bytes) => say!(
                lang,
                "the source has {bytes} bytes, and the judge takes {most}; remove samples and old code",
                "소스가 {bytes}바이트입니다. {most}바이트까지만 제출할 수 있으니 예제 입력과 안 쓰는 코드를 지우세요",
                most = Self::MOST_SOURCE_BYTES,
            ),
            Self::WindowsHeader(name) => say!(
                lang,
                "only Windows has {name}, and the judge's GCC does not; remove it, and what you use of it",
                "{name} 헤더는 Windows 전용이라 채점 서버(GCC)에는 없습니다. 이 헤더와 그 함수를 지우세요"
            ),
            Self::UsesOpen => say!(
                lang,
                "the judge refuses `open`, whatever it opens; use input() and print()",
                "`open`이 있으면 제출이 안 됩니다. input()과 print()를 쓰세요"
            ),
            Self::ReadsFile => say!(
                lang,
                "this reads a file, and the judge gives standard input; read that in its place",
                "파일에서 입력을 받는 코드입니다. 채점 서버는 표준 입력을 쓰니 제출 전에 바꾸세요"
            ),
            Self::WritesFile => say!(
                lang,
                "this writes a file, and the judge reads standard output; print the answers, and remove a log with all that writes to it",
                "파일로 출력하는 코드입니다. 채점 서버는 표준 출력만 보니, 답은 표준 출력으로 내고 로그는 관련 코드까지 지우세요"
            ),
            Self::UsesFile { writes, changes } => {
                let what = match writes {
                    true => lang.pick(
                        "this writes a file, and the judge reads standard output",
                        "파일로 출력하는 코드입니다. 채점 서버는 표준 출력만 봅니다",
                    ),
                    false => lang.pick(
                        "this reads a file, and the judge gives standard input",
                        "파일에서 입력을 받는 코드입니다. 채점 서버는 표준 입력을 씁니다",
                    ),
                };
                let change = |(line, new): &(usize, String)| match new.is_empty() {
                    true => say!(lang, "\n  remove line {line}", "\n  {line}번째 줄을 지우세요"),
                    false => say!(
                        lang,
                        "\n  write line {line} as: {new}",
                        "\n  {line}번째 줄을 이렇게 바꾸세요: {new}"
                    ),
                };
                what.to_owned() + &String::from_iter(changes.iter().map(change))
            }
            Self::UsesGets => say!(
                lang,
                "gets is no part of the judge's C++14 or C11; use fgets, which keeps the line end",
                "gets 함수는 채점 서버의 C++14와 C11에 없습니다. fgets를 쓰세요(줄바꿈 문자까지 읽습니다)"
            ),
            Self::IgnoresInput => say!(
                lang,
                "the program does not read standard input, so it answered some file; the judge gives none",
                "표준 입력을 읽지 않고 답을 냈습니다. 파일에서 읽었다면, 채점 서버에는 그 파일이 없습니다"
            ),
            Self::WroteFile(name) => say!(
                lang,
                "the program writes {name}, and the judge reads standard output",
                "{name} 파일로 출력합니다. 채점 서버는 표준 출력만 봅니다"
            ),
            Self::OtherFile(name) => say!(
                lang,
                "this needs {name}, and the judge takes one file; copy that code into this one",
                "{name} 파일이 필요한 코드입니다. 제출은 파일 하나만 되니 그 내용을 이 파일에 합치세요"
            ),
            Self::MicrosoftOnly(name) => say!(
                lang,
                "{name} is Microsoft's, and the judge's GCC has none; use {standard}",
                "{name} 함수는 Visual Studio 전용이라 채점 서버(GCC)에는 없습니다. {standard} 함수를 쓰세요",
                standard = if name == "gets_s" { "fgets" } else { name.trim_end_matches("_s") },
            ),
            Self::MissingReturn(name) => say!(
                lang,
                "the compiler warns that {name} can end without returning its value",
                "컴파일러 경고: {name} 함수가 값을 return하지 않고 끝날 수 있습니다"
            ),
            Self::MainSignature => say!(
                lang,
                "the judge's Java 8 will not find this main; write `public static void main(String[] args)`",
                "채점 서버의 Java 8은 이 main을 찾지 못합니다. `public static void main(String[] args)`로 쓰세요"
            ),
            Self::NewerLanguage { judges, cause } => say!(
                lang,
                "this is newer than the judge's {judges}: {cause}",
                "채점 서버의 {judges}에서는 쓸 수 없습니다: {cause}"
            ),
            &Self::OverTime { time, was_stopped, limit, language, is_cpython } => say!(
                lang,
                "{over}{time} here, and the judge allows {limit} s for {language}, on its own machine{stand_in}",
                "이 컴퓨터에서 {time}{over} 걸렸습니다. 채점 서버의 {language} 제한은 {limit}초입니다(속도는 컴퓨터마다 다릅니다){stand_in}",
                over = if was_stopped { lang.pick("over ", " 넘게") } else { "" },
                time = seconds(time, lang),
                limit = limit.as_secs(),
                stand_in = if is_cpython { cpython_stood_in(lang) } else { "" },
            ),
        }
    }
}

impl Concern {
    /// The concern in a few Korean words. In English, its id says as much.
    pub fn name(&self, lang: Lang) -> &'static str {
        let korean = match self {
            Self::ClassName(_) => "클래스 이름",
            Self::PackageLine => "package 선언",
            Self::ImportSys | Self::ImportSysInText => "import sys 사용",
            Self::UsesOpen => "open 사용",
            Self::UsesEval => "eval 사용",
            Self::UsesGets => "gets 사용",
            Self::SystemCall => "system 호출",
            Self::TooLarge(_) => "소스 크기 초과",
            Self::ReadsFile | Self::IgnoresInput | Self::UsesFile { writes: false, .. } => {
                "파일 입력"
            }
            Self::WritesFile | Self::WroteFile(_) | Self::UsesFile { writes: true, .. } => {
                "파일 출력"
            }
            Self::OtherFile(_) => "다른 파일 필요",
            Self::MicrosoftOnly(_) | Self::WindowsHeader(_) => "Windows 전용 코드",
            Self::MissingReturn(_) => "return 누락",
            Self::NewerLanguage { .. } | Self::MainSignature => "채점 서버보다 새 문법",
            Self::OverTime { .. } => "시간 초과",
        };
        lang.pick(self.id(), korean)
    }
}

fn cpython_stood_in(lang: Lang) -> &'static str {
    lang.pick(
        "\nCPython stood in for the judge's PyPy, which is often about three times as fast",
        "\n채점 서버의 PyPy 대신 CPython으로 실행했습니다. PyPy는 보통 세 배쯤 빠릅니다",
    )
}
