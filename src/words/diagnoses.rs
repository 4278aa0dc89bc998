//! What exactly a program does wrong, where, and on what evidence.

use super::{Lang, Words};
use crate::judge::mistakes::flaw::Effect;
use crate::judge::mistakes::reach::{CORNERS, DIRECTIONS, Edges};
use crate::judge::mistakes::step::Step;
use crate::judge::{Diagnosis, Evidence, Fit, Mistake};

/// Its name, what happens, the evidence and the advice: a line each.
impl Words for Diagnosis {
    fn words(&self, lang: Lang) -> String {
        say!(
            lang,
            "Likely mistake: {name}.\n{evidence}",
            "의심되는 실수: {name}\n{evidence}",
            name = self.mistake.name(lang),
            evidence = match &self.evidence {
                Evidence::SameAnswers(fit) => fit.what_happens(lang),
                evidence => evidence.words(lang),
            },
        )
    }
}

impl Words for Evidence {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::SameAnswers(fit) => fit.words(lang),
            Self::PassesAlone => say!(
                lang,
                "Each of these cases is answered correctly when it is alone.",
                "이 테스트케이스들은 하나씩 따로 넣으면 모두 맞습니다."
            ),
            Self::TwinsDiffer => say!(
                lang,
                "The same board, given twice in a row, gets two different answers.",
                "같은 맵을 연달아 두 번 넣으면 서로 다른 답이 나옵니다."
            ),
            Self::RunningTotal(cases) => say!(
                lang,
                "Each of your {cases} answers is the right one plus the answer before it.",
                "{cases}개의 답이 모두 정답에 바로 앞의 답을 더한 값입니다."
            ),
            Self::MarksKept(cases) => say!(
                lang,
                "A solution that never clears its visited marks gives your answer on all {cases} boards.",
                "방문 배열을 초기화하지 않는 풀이가 맵 {cases}개 모두에서 같은 답을 냅니다."
            ),
            Self::StackRunsOut => say!(
                lang,
                "The stack overflows on a large opening. The judge's stack is 1 MB.",
                "0인 영역이 아주 넓은 맵에서만 스택 오버플로가 납니다. 채점 서버의 스택은 1 MB입니다."
            ),
            Self::Report(line) => {
                say!(lang, "The program reports: {line}", "프로그램의 에러 메시지: {line}")
            }
            Self::AnswersFile => say!(
                lang,
                "It answers the cases in a file beside it, and not those on standard input.",
                "표준 입력이 아니라 같은 폴더에 있는 파일을 읽어서 답을 냅니다."
            ),
            Self::IgnoresInput => say!(
                lang,
                "It prints the same answers for three different inputs.",
                "서로 다른 입력 세 개에 똑같은 답을 출력합니다."
            ),
            Self::AnswersInFile(name) => {
                say!(
                    lang,
                    "It prints no answers, and writes them to {name}.",
                    "답을 출력하지 않고 {name} 파일에 씁니다."
                )
            }
            Self::SideLimit(side) => say!(
                lang,
                "Your program is right on boards of up to {side}x{side}, and wrong from {next}x{next} on.",
                "{side}x{side}까지는 맞고 {next}x{next}부터 틀립니다.",
                next = side + 1,
            ),
            Self::OpeningLimit(side) => say!(
                lang,
                "Your program is right on an opening of {fits} cells ({side}x{side}), and wrong on one of {fails}. Larger boards with small openings pass.",
                "0인 영역이 {fits}칸({side}x{side})일 때는 맞고 {fails}칸일 때는 틀립니다. 0인 영역이 작으면 더 큰 맵도 맞습니다.",
                fits = side * side,
                fails = (side + 1) * (side + 1),
            ),
            Self::Explodes(side) => say!(
                lang,
                "Time or memory explodes on an empty {side}x{side} board, but not on 3x3, nor on a larger board with small openings.",
                "지뢰 없는 {side}x{side} 맵에서 시간이나 메모리가 급격히 늘어납니다. 3x3이나, 0인 영역이 작은 더 큰 맵은 괜찮습니다."
            ),
            Self::Format(fault) => {
                say!(
                    lang,
                    "The numbers are right, but {cause}.",
                    "숫자는 맞지만 {cause}.",
                    cause = fault.flaw.cause(lang)
                )
            }
            Self::NotAdded(cases) => say!(
                lang,
                "Each of your {cases} answers is the openings and the isolated cells side by side, not added.",
                "{cases}개의 답이 모두 0인 영역 수와 남은 칸 수를 더하지 않고 이어 붙인 값입니다."
            ),
            Self::RepeatedLines => say!(
                lang,
                "Cases are answered more than once: the printing is inside a loop, or a buffer is not cleared.",
                "같은 테스트케이스의 답이 여러 번 나옵니다. 출력이 반복문 안에 있거나 StringBuilder를 비우지 않았습니다."
            ),
            Self::Silence => say!(lang, "The output is empty.", "출력이 비어 있습니다."),
            Self::NoAnswer => say!(
                lang,
                "Lines are printed, but no answer.",
                "출력은 있지만 그중에 답은 없습니다."
            ),
            Self::Twice => {
                say!(lang, "All the answers stand twice.", "전체 답이 똑같이 두 번 나옵니다.")
            }
            Self::CaseLimit(cases) => say!(
                lang,
                "Your program is right on up to {cases} cases, and fails only with more, however small they are.",
                "테스트케이스가 {cases}개까지는 맞고, 그보다 많으면 맵이 아무리 작아도 틀립니다."
            ),
            Self::Endless(side) => say!(
                lang,
                "It goes on and on, on a board of only {side}x{side}.",
                "{side}x{side}밖에 안 되는 맵에서도 끝나지 않고 계속 돕니다."
            ),
            Self::StackTooSmall => say!(
                lang,
                "The stack runs out without any deep search.",
                "탐색이 깊지 않은데도 스택 오버플로가 납니다."
            ),
            Self::RightWhenSpaced => say!(
                lang,
                "Your program is right once there are spaces between the cells. The input has none.",
                "칸 사이에 공백을 넣은 입력에서는 맞습니다. 실제 입력에는 공백이 없습니다."
            ),
            Self::RightWhenJoined => say!(
                lang,
                "Your program is right once the rows have no line ends, so it reads those as cells.",
                "줄바꿈을 없앤 입력에서는 맞습니다. 줄바꿈 문자를 칸으로 읽고 있습니다."
            ),
            Self::ReadsWith(code) => say!(
                lang,
                "The failure goes away when the input is not read with `{code}` here.",
                "여기서 `{code}` 대신 다른 방법으로 입력을 읽으면 이 반례를 통과합니다."
            ),
            Self::ReachesEnd(name) => say!(
                lang,
                "The function {name} reaches its end, and returns nothing there.",
                "{name} 함수가 끝까지 실행되는데, 거기에 return이 없습니다."
            ),
            Self::Multiplies(clicks) => say!(
                lang,
                "Its time multiplies with each click that a board takes. A board of {clicks} clicks is already too much.",
                "눌러야 할 칸이 하나 늘 때마다 시간이 몇 배씩 늘어납니다. {clicks}번 눌러야 하는 맵에서 이미 시간이 모자랍니다."
            ),
            Self::CallForEachCell => say!(
                lang,
                "The calls go deeper with each cell of the board, even where there is no opening, until the judge's 1 MB of stack is full.",
                "0인 영역이 없어도 맵의 칸 수만큼 재귀가 깊어져서, 채점 서버의 스택 1 MB를 넘습니다."
            ),
            Self::ReadsAgain => say!(
                lang,
                "It answers every case, and then reads again. It ends well only if the whole input comes twice.",
                "모든 테스트케이스에 답한 뒤에 입력을 또 읽습니다. 전체 입력을 두 번 넣어야 에러 없이 끝납니다."
            ),
            Self::SecondReader => say!(
                lang,
                "This is a second reader of standard input. Whichever reads first takes the input into its buffer, and the other gets nothing.",
                "표준 입력을 읽는 객체를 여기서 또 만듭니다. 먼저 읽는 쪽이 입력을 자기 버퍼로 가져가서, 다른 쪽은 읽을 것이 없습니다."
            ),
            Self::ClosedEarly => say!(
                lang,
                "The reader is closed here, inside the loop, so the next case cannot be read.",
                "반복문 안에서 입력을 닫아 버려서, 다음 테스트케이스를 읽을 수 없습니다."
            ),
            Self::WaitsAtEnd => say!(
                lang,
                "It answers every case, and then waits for one more line. The judge sends none.",
                "모든 테스트케이스에 답한 뒤에 한 줄을 더 읽으려고 합니다. 채점 서버는 그 줄을 보내지 않습니다."
            ),
            Self::RightAnswers => say!(lang, "Every answer is right.", "답은 모두 맞습니다."),
            Self::NoRoomForZero(side) => say!(
                lang,
                "A row of {side} cells leaves no room for the zero that ends a string, so that is written past it.",
                "한 행이 {side}칸이면 문자열 끝의 널 문자가 들어갈 자리가 없어서 배열 밖에 쓰입니다."
            ),
            Self::CallsBesideQueue => say!(
                lang,
                "The stack overflows on a large opening. The function has a queue, and yet it calls itself.",
                "0인 영역이 넓으면 스택 오버플로가 납니다. 큐가 있는데도 함수가 자기 자신을 호출합니다."
            ),
            Self::Cured => say!(
                lang,
                "A copy in which only that is changed no longer fails on this input.",
                "이 부분만 고친 복사본은 이 입력을 통과합니다."
            ),
            Self::ChangesAnswers => say!(
                lang,
                "A copy in which only that is changed behaves otherwise, so it matters.",
                "이 부분만 고쳐도 실행 결과가 달라집니다."
            ),
            Self::DebugOutput => say!(
                lang,
                "Beside the answers there is debug output, and the judge counts that as wrong.",
                "답 외에 디버깅용 출력이 있습니다. 이런 출력이 남아 있으면 오답 처리됩니다."
            ),
            Self::DebugLines(lines) => say!(
                lang,
                "There is debug output from {noun} {lines}: what is printed there is never part of an answer.",
                "{lines}번째 줄{noun}에 디버깅용 출력이 있습니다. 여기서 출력하는 내용은 답과 상관이 없습니다.",
                noun = lang.pick(if lines.len() == 1 { "line" } else { "lines" }, ""),
                lines = Vec::from_iter(lines.iter().map(usize::to_string)).join(", "),
            ),
            Self::FormatToo(fault) => say!(
                lang,
                "Whatever the numbers are, {cause}.",
                "숫자가 맞는지와 별개로, {cause}.",
                cause = fault.flaw.cause(lang)
            ),
            Self::Slower(times) => say!(
                lang,
                "It takes at least {times} times as long as a plain BFS in the same language.",
                "같은 언어로 짠 기본 BFS보다 {times}배 이상 오래 걸립니다."
            ),
        }
    }
}

impl Words for Fit {
    fn words(&self, lang: Lang) -> String {
        format!("{}\n{}", self.what_happens(lang), self.why_believed(lang))
    }
}

impl Fit {
    fn what_happens(&self, lang: Lang) -> String {
        match self.effect {
            Some(effect) => effect.words(lang),
            None => say!(
                lang,
                "These boards do not show exactly where.",
                "이 맵들만으로는 정확한 위치를 알 수 없습니다."
            ),
        }
    }

    /// The evidence for the name.
    pub fn why_believed(&self, lang: Lang) -> String {
        say!(
            lang,
            "A solution with {which} gives your answer on all {boards} boards.",
            "맵 {boards}개로 확인해 보니, {which} 했을 때 나오는 답과 모두 같습니다.",
            which = match self.is_one_of_two {
                true => lang.pick("both mistakes", "이 두 실수를"),
                false => lang.pick("that mistake", "이 실수를"),
            },
            boards = self.boards,
        )
    }
}

impl Words for Effect {
    fn words(&self, lang: Lang) -> String {
        let (step, what) = match *self {
            Self::LostDirections(step, CORNERS) => {
                (step, say!(lang, "never goes diagonally", "대각선 방향을 보지 않습니다"))
            }
            Self::LostDirections(Step::Choosing, lost) => (
                Step::Choosing,
                say!(
                    lang,
                    "misses a mine that lies {list} of the cell",
                    "{list}에 있는 지뢰를 놓칩니다",
                    list = directions(lost, lang),
                ),
            ),
            // Seen from the mine, the direction is the opposite one, and answers cannot tell which is meant.
            Self::LostDirections(Step::Counting, lost) => (
                Step::Counting,
                say!(
                    lang,
                    "misses a mine that lies {list} of the cell (if each mine adds to its neighbours, it never goes the opposite way)",
                    "칸의 {list}에 있는 지뢰를 놓칩니다(지뢰가 주변 칸에 1씩 더하는 방식이라면 그 반대 방향이 빠졌습니다)",
                    list = directions(lost, lang),
                ),
            ),
            Self::LostDirections(step, lost) => (
                step,
                say!(
                    lang,
                    "never goes {list}",
                    "{list} 방향으로 가지 않습니다",
                    list = directions(lost, lang)
                ),
            ),
            Self::SkippedEdges(step, set) => (
                step,
                say!(lang, "leaves out {list}", "{list}을 빠뜨립니다", list = edges(set, lang)),
            ),
            Self::Wraps(step) => (
                step,
                say!(
                    lang,
                    "steps over an edge and lands on the other side",
                    "범위를 벗어난 인덱스가 반대편 칸을 가리킵니다"
                ),
            ),
            Self::Swaps(step) => (
                step,
                say!(
                    lang,
                    "uses a row for a column, or a column for a row",
                    "행과 열을 바꿔 씁니다"
                ),
            ),
            Self::NoZero(Step::Spreading) => (
                Step::Spreading,
                say!(
                    lang,
                    "never goes on from a neighbour that is a zero",
                    "주변 칸이 0이어도 탐색을 이어 가지 않습니다"
                ),
            ),
            Self::NoZero(step) => (
                step,
                say!(
                    lang,
                    "opens nothing, so every safe cell takes a click",
                    "아무 칸도 함께 열지 않아, 안전한 칸을 모두 하나씩 셉니다"
                ),
            ),
            Self::Mines(Step::Counting) => (
                Step::Counting,
                say!(lang, "writes numbers over the mines", "지뢰 칸을 숫자로 덮어씁니다"),
            ),
            Self::Mines(step) => {
                (step, say!(lang, "takes mines for safe cells", "지뢰를 안전한 칸처럼 다룹니다"))
            }
            Self::Overruns(set) => (
                Step::Spreading,
                say!(
                    lang,
                    "goes one cell past {list}",
                    "{list}을 한 칸 넘어갑니다",
                    list = edges(set, lang)
                ),
            ),
            Self::Whole(Mistake::ScanOrder) => (
                Step::FirstPass,
                say!(
                    lang,
                    "clicks numbers too, which a later zero would have opened",
                    "나중에 저절로 열릴 숫자 칸까지 누릅니다"
                ),
            ),
            Self::Whole(Mistake::NumbersSpread) => (
                Step::Spreading,
                say!(lang, "goes on from numbered cells too", "숫자 칸에서도 탐색을 이어 갑니다"),
            ),
            Self::Whole(Mistake::RimLeftClosed) => (
                Step::Spreading,
                say!(
                    lang,
                    "opens only the zeros, or else it counts the opened numbers again later",
                    "0인 칸만 엽니다(또는 이미 열린 숫자 칸을 나중에 다시 셉니다)"
                ),
            ),
            Self::Whole(Mistake::FirstCellUnmarked) => (
                Step::FirstPass,
                say!(
                    lang,
                    "does not mark the clicked cell, so a zero with no zero beside it is counted twice",
                    "누른 칸을 방문 처리하지 않아, 주변에 0이 없는 0인 칸을 두 번 셉니다"
                ),
            ),
            Self::Whole(_) => (
                Step::SecondPass,
                say!(
                    lang,
                    "adds nothing: the answer is only the openings",
                    "아무것도 더하지 않아, 답이 0인 영역의 수와 같습니다"
                ),
            ),
        };
        say!(lang, "{when}, your program {what}.", "{when} {what}.", when = when(step, lang))
    }
}

fn when(step: Step, lang: Lang) -> &'static str {
    match step {
        Step::Counting => lang.pick("When it counts mines", "주변 지뢰를 셀 때"),
        Step::Spreading => lang.pick("When it spreads", "탐색(BFS, DFS)할 때"),
        Step::CountingAndSpreading => lang
            .pick("When it counts mines and when it spreads", "주변 지뢰를 셀 때와 탐색할 때 모두"),
        Step::Joining => {
            lang.pick("When it spreads from zero to zero", "0인 칸에서 0인 칸으로 탐색할 때")
        }
        Step::Rim => {
            lang.pick("When it opens the numbers next to a zero", "0인 칸 주변의 숫자 칸을 열 때")
        }
        Step::Choosing => lang.pick(
            "Only in the test that decides where to click",
            "클릭할 칸인지(0인지) 확인할 때만",
        ),
        Step::FirstPass => {
            lang.pick("In the pass that clicks the zeros", "0인 칸을 찾아 누르는 반복문에서")
        }
        Step::SecondPass => {
            lang.pick("In the pass that counts what is left", "남은 칸을 세는 반복문에서")
        }
        Step::BothPasses => {
            lang.pick("In both passes over the board", "맵 전체를 도는 두 반복문 모두에서")
        }
    }
}

fn directions(set: u8, lang: Lang) -> String {
    let names = lang.pick(
        ["up-left", "up", "up-right", "left", "right", "down-left", "down", "down-right"],
        ["왼쪽 위", "위", "오른쪽 위", "왼쪽", "오른쪽", "왼쪽 아래", "아래", "오른쪽 아래"],
    );
    let signed = |step: isize| ["-1", "0", "+1"][(step + 1) as usize];
    let named = (0..8).filter(|index| set >> index & 1 == 1).map(|index| {
        let (down, right) = DIRECTIONS[index];
        format!("{}{}({}, {})", names[index], lang.pick(" ", ""), signed(down), signed(right))
    });
    Vec::from_iter(named).join(lang.pick(" or ", ", "))
}

fn edges(set: Edges, lang: Lang) -> String {
    let names = [
        (Edges::TOP, lang.pick("the first row", "첫 행")),
        (Edges::BOTTOM, lang.pick("the last row", "마지막 행")),
        (Edges::LEFT, lang.pick("the first column", "첫 열")),
        (Edges::RIGHT, lang.pick("the last column", "마지막 열")),
    ];
    Vec::from_iter(names.into_iter().filter(|&(edge, _)| set.has(edge)).map(|(_, name)| name))
        .join(lang.pick(" and ", "과 "))
}
