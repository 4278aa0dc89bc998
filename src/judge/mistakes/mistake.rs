//! The mistakes that have a name. All that is known of each stands here, and nowhere else.
//!
//! To add one, write its definition, and give it evidence: a switch in `flaw.rs`, or an experiment
//! in the program.

use super::definition::{Definition, RulesOut};
use super::edit_kind::EditKind::*;

/// Makes the enum from the definitions, so that neither can lack what the other has.
macro_rules! mistakes {
    ($($(#[$doc:meta])* $mistake:ident { $($field:ident: $value:expr,)* })*) => {
        /// A mistake that can be recognised.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Mistake {
            $($(#[$doc])* $mistake,)*
        }

        impl Mistake {
            #[doc(hidden)]
            pub const ALL: &[Self] = &[$(Self::$mistake),*];

            #[doc(hidden)]
            pub fn definition(self) -> &'static Definition {
                use Mistake::*;
                match self {
                    $($mistake => &Definition { $($field: $value),* },)*
                }
            }
        }
    };
}

impl Mistake {
    /// Its name for programs, the same in every language and release.
    pub fn id(self) -> &'static str {
        self.definition().id
    }
}

mistakes! {
    /// Only the 4 sides count as neighbours.
    FourNeighbours {
        id: "four-neighbours",
        name: ["4 neighbours instead of 8", "8방 탐색이 아닌 4방 탐색"],
        advice: [
            "Look at all 8 neighbours, the diagonal ones too: in counting mines, and in spreading.",
            "지뢰를 셀 때와 탐색할 때 모두 대각선까지 8방을 보세요.",
        ],
        rules_out: RulesOut::These(&[]),
        may_be_symptom: false,
        leads_to_anything: false,
        board_helps: true,
        needs_lesson: false,
        cured_by: &[Literal, Directions],
        hidden_by: &[],
    }

    /// Cells are clicked in scan order instead of zeros first.
    ScanOrder {
        id: "scan-order",
        name: ["clicking in scan order instead of zeros first", "0인 칸부터 누르지 않고 순서대로 누름"],
        advice: [
            "Click every closed zero in one pass; only then count the safe cells left.",
            "먼저 0인 칸만 모두 누르고, 그다음에 남은 칸을 세세요.",
        ],
        rules_out: RulesOut::These(&[]),
        may_be_symptom: false,
        leads_to_anything: false,
        board_helps: true,
        needs_lesson: false,
        cured_by: &[AddClause, AddFirstPass],
        hidden_by: &[],
    }

    /// Numbered cells spread too.
    NumbersSpread {
        id: "numbers-spread",
        name: ["numbered cells spread too", "숫자 칸에서도 탐색을 이어 감"],
        advice: [
            "Start a search only at a zero. Open a numbered neighbour, but go on only from zeros.",
            "탐색은 0인 칸에서만 시작하세요. 숫자 칸은 방문 처리만 하고, 탐색은 0인 칸에서만 이어 갑니다.",
        ],
        rules_out: RulesOut::These(&[]),
        may_be_symptom: false,
        leads_to_anything: false,
        board_helps: true,
        needs_lesson: false,
        cured_by: &[Operator, AddClause, Guard],
        hidden_by: &[],
    }

    /// The rim of an opening is left closed.
    RimLeftClosed {
        id: "rim-left-closed",
        name: ["the rim is left closed", "0인 칸 주변의 숫자 칸을 열지 않음"],
        advice: [
            "Mark the numbered cells next to a zero as open, but do not push them: only zeros spread. Later, count only cells that are not marked.",
            "0인 칸 주변의 숫자 칸도 방문 처리하되, 큐에는 0인 칸만 넣으세요. 남은 칸을 셀 때는 방문하지 않은 칸만 세세요.",
        ],
        rules_out: RulesOut::These(&[]),
        may_be_symptom: false,
        leads_to_anything: false,
        board_helps: true,
        needs_lesson: false,
        cured_by: &[DropPart, DropStatement, Move, AddStatement],
        hidden_by: &[],
    }

    /// Neighbours wrap round the edge.
    WrapsRound {
        id: "wraps-round",
        name: ["neighbours wrap round the edge", "범위 밖 인덱스가 반대편으로 넘어감"],
        advice: [
            "Check 0 <= index < N for both row and column. In Python, index -1 is the last one.",
            "행과 열 모두 0 <= 인덱스 < N을 확인하세요. 파이썬에서 인덱스 -1은 마지막 칸입니다.",
        ],
        rules_out: RulesOut::These(&[KeepsState]),
        may_be_symptom: false,
        leads_to_anything: false,
        board_helps: true,
        needs_lesson: false,
        cured_by: &[AddBounds],
        hidden_by: &[],
    }

    /// State is kept between cases.
    KeepsState {
        id: "state-kept",
        name: ["state is kept between cases", "테스트케이스 사이 초기화 누락"],
        advice: [
            "Reset every array, queue and counter at the start of a case.",
            "테스트케이스를 시작할 때마다 배열, 큐, 정답 변수를 모두 초기화하세요.",
        ],
        rules_out: RulesOut::These(&[]),
        may_be_symptom: true,
        leads_to_anything: false,
        board_helps: true,
        needs_lesson: false,
        cured_by: &[Idiom, Reset, Move],
        hidden_by: &[],
    }

    /// Recursion goes too deep.
    DeepRecursion {
        id: "deep-recursion",
        name: ["recursion too deep", "너무 깊은 재귀"],
        advice: [
            "Use a queue instead of recursion. Mark each cell as you push it, the first cell too.",
            "재귀(DFS) 대신 큐(BFS)를 쓰세요. 시작 칸을 포함해 모든 칸은 큐에 넣을 때 방문 처리합니다.",
        ],
        rules_out: RulesOut::These(&[KeepsState]),
        may_be_symptom: true,
        leads_to_anything: false,
        board_helps: true,
        needs_lesson: false,
        cured_by: &[],
        hidden_by: &[],
    }

    /// The program reads a file instead of standard input.
    ReadsFile {
        id: "reads-file",
        name: ["the program reads a file instead of standard input", "표준 입력 대신 파일을 읽음"],
        advice: [
            "Read standard input in place of the file. A freopen, System.setIn or sys.stdin = open line can simply go.",
            "파일 대신 표준 입력을 읽으세요. freopen, System.setIn, sys.stdin = open 줄은 지우기만 하면 됩니다.",
        ],
        rules_out: RulesOut::These(&[]),
        may_be_symptom: false,
        leads_to_anything: false,
        board_helps: false,
        needs_lesson: false,
        cured_by: &[],
        hidden_by: &[],
    }

    /// Some of the 8 directions are lost.
    MissingDirection {
        id: "missing-direction",
        name: ["a direction is missing", "8방 탐색에서 빠진 방향"],
        advice: [
            "Make that step reach each of the 8 neighbours: rows -1, 0, +1 with columns -1, 0, +1.",
            "그 단계에서 8방을 모두 보게 하세요. 행 -1, 0, +1과 열 -1, 0, +1의 조합입니다.",
        ],
        rules_out: RulesOut::These(&[]),
        may_be_symptom: false,
        leads_to_anything: false,
        board_helps: true,
        needs_lesson: false,
        cured_by: &[Jump, Literal, Directions, Name],
        hidden_by: &[],
    }

    /// A first or last row or column is left out.
    EdgeSkipped {
        id: "edge-skipped",
        name: ["an edge is left out", "가장자리 행이나 열을 빠뜨림"],
        advice: [
            "Make that step reach every row and column, from the first to the last.",
            "그 단계가 첫 행과 첫 열부터 마지막 행과 마지막 열까지 모두 다루게 하세요.",
        ],
        rules_out: RulesOut::These(&[]),
        may_be_symptom: false,
        leads_to_anything: false,
        board_helps: true,
        needs_lesson: false,
        cured_by: &[Operator, Literal, DropPart, OffByOne],
        hidden_by: &[],
    }

    /// A row stands for a column in one of the steps.
    AxesSwapped {
        id: "axes-swapped",
        name: ["row and column are mixed up", "행과 열을 바꿔 씀"],
        advice: [
            "Look for [x][y] where [y][x] is meant, or one of the two written twice.",
            "[y][x]를 [x][y]로 썼거나 같은 변수를 두 번 쓴 곳을 찾아보세요.",
        ],
        rules_out: RulesOut::These(&[]),
        may_be_symptom: false,
        leads_to_anything: false,
        board_helps: true,
        needs_lesson: false,
        cured_by: &[Swap, Name, Coordinates],
        hidden_by: &[],
    }

    /// No cell is taken for a zero.
    NoZeroFound {
        id: "no-zero-found",
        name: ["no zero is found", "0인 칸을 알아보지 못함"],
        advice: [
            "First click each closed cell that has no mine around it, and open its neighbours with it.",
            "주변에 지뢰가 없는 닫힌 칸을 먼저 누르고, 그 칸의 8방도 함께 여세요.",
        ],
        rules_out: RulesOut::These(&[]),
        may_be_symptom: false,
        leads_to_anything: false,
        board_helps: true,
        needs_lesson: true,
        cured_by: &[Literal, Coordinates, AddStatement],
        hidden_by: &[],
    }

    /// The isolated cells are not added.
    IsolatedNotAdded {
        id: "isolated-not-added",
        name: ["the isolated cells are not added", "남은 칸을 더하지 않음"],
        advice: [
            "After the zeros, add one click for each safe cell that is still closed.",
            "0인 칸을 모두 누른 뒤, 아직 닫혀 있는 안전한 칸의 수를 더하세요.",
        ],
        rules_out: RulesOut::These(&[]),
        may_be_symptom: false,
        leads_to_anything: false,
        board_helps: true,
        needs_lesson: false,
        cured_by: &[AddTerm, AddLastPass],
        hidden_by: &[],
    }

    /// Mines are clicked or counted.
    MinesCounted {
        id: "mines-counted",
        name: ["mines are clicked or counted", "지뢰 칸까지 클릭하거나 답에 더함"],
        advice: [
            "Never click or count a mine, and let no number overwrite one.",
            "지뢰 칸은 누르거나 세지 말고, 숫자로 덮어쓰지도 마세요.",
        ],
        rules_out: RulesOut::These(&[]),
        may_be_symptom: false,
        leads_to_anything: false,
        board_helps: true,
        needs_lesson: false,
        cured_by: &[Operator, AddClause, Guard, AddTerm],
        hidden_by: &[],
    }

    /// The program writes a file instead of standard output.
    WritesFile {
        id: "writes-file",
        name: ["the program writes a file instead of standard output", "표준 출력 대신 파일에 씀"],
        advice: [
            "Remove the freopen, System.setOut or sys.stdout = open line before you submit.",
            "제출하기 전에 freopen, System.setOut, sys.stdout = open 줄을 지우세요.",
        ],
        rules_out: RulesOut::These(&[]),
        may_be_symptom: false,
        leads_to_anything: false,
        board_helps: false,
        needs_lesson: false,
        cured_by: &[],
        hidden_by: &[],
    }

    /// An array or a queue is too small.
    TooSmall {
        id: "too-small",
        name: ["something is too small", "배열이나 큐의 크기 부족"],
        advice: [
            "N is up to 300, and an opening up to 90,000 cells. Size every array, queue and number for that.",
            "N은 최대 300이고 한 번에 최대 90,000칸이 열립니다. 배열, 큐, 자료형의 크기를 그에 맞추세요.",
        ],
        rules_out: RulesOut::These(&[KeepsState, CaughtException]),
        may_be_symptom: false,
        leads_to_anything: false,
        board_helps: false,
        needs_lesson: false,
        cured_by: &[Idiom, Size, Reset],
        hidden_by: &[],
    }

    /// Cells are marked when they leave the queue, so they enter it many times.
    MarkedAtPop {
        id: "marked-at-pop",
        name: ["cells are marked when they leave the queue", "큐에서 꺼낼 때 방문 처리"],
        advice: [
            "Mark a cell as you push it, and the first cell too, before the loop. Remove the mark and any test of it after the pop.",
            "큐에 넣을 때 방문 처리하고, 시작 칸도 반복문 전에 방문 처리하세요. 꺼낸 뒤의 방문 처리와 방문 확인은 지우세요.",
        ],
        rules_out: RulesOut::These(&[]),
        may_be_symptom: false,
        leads_to_anything: false,
        board_helps: true,
        needs_lesson: false,
        cured_by: &[Move, AddStatement, Guard],
        hidden_by: &[Literal, Method, Name, OffByOne],
    }

    /// An index leaves its array.
    OutOfBounds {
        id: "out-of-bounds",
        name: ["an index is out of bounds", "인덱스가 배열 범위를 벗어남"],
        advice: [
            "Print the index and the size of the array just before that, and see which of them is not what you meant.",
            "바로 앞에서 인덱스와 배열의 크기를 출력해 보고, 어느 쪽이 생각과 다른지 확인하세요.",
        ],
        rules_out: RulesOut::These(&[CaughtException]),
        may_be_symptom: true,
        leads_to_anything: false,
        board_helps: true,
        needs_lesson: false,
        cured_by: &[Operator, Size, OffByOne, AddBounds],
        hidden_by: &[],
    }

    /// The numbers are right, but not the way they are written.
    OutputFormat {
        id: "output-format",
        name: ["the output's format", "출력 형식"],
        advice: [
            "Print exactly one line for each case, such as `#1 4`, counting from 1.",
            "테스트케이스마다 `#1 4`처럼 정확히 한 줄만 출력하세요. 번호는 1부터입니다.",
        ],
        rules_out: RulesOut::These(&[]),
        may_be_symptom: false,
        leads_to_anything: false,
        board_helps: false,
        needs_lesson: false,
        cured_by: &[OffByOne, Printing, DropStatement, Move],
        hidden_by: &[],
    }

    /// Nothing is printed.
    NoOutput {
        id: "no-output",
        name: ["no answer is printed", "답을 출력하지 않음"],
        advice: [
            "Print each answer, and flush a buffered writer before the program ends.",
            "답을 출력하는지, BufferedWriter를 썼다면 끝나기 전에 flush하는지 확인하세요.",
        ],
        rules_out: RulesOut::These(&[]),
        may_be_symptom: true,
        leads_to_anything: false,
        board_helps: false,
        needs_lesson: true,
        cured_by: &[Printing, AddStatement],
        hidden_by: &[],
    }

    /// A loop or a recursion does not end, even on a small board.
    NeverEnds {
        id: "never-ends",
        name: ["a loop or a recursion never ends", "무한 루프 또는 무한 재귀"],
        advice: [
            "See that each turn gets nearer to the end, and that the search never comes back to a cell that is open.",
            "반복할 때마다 종료 조건에 가까워지는지, 이미 연 칸을 다시 방문하지 않는지 확인하세요.",
        ],
        rules_out: RulesOut::These(&[KeepsState]),
        may_be_symptom: true,
        leads_to_anything: true,
        board_helps: true,
        needs_lesson: false,
        cured_by: &[Method, AddClause, AddStatement],
        hidden_by: &[],
    }

    /// The input is read as if it were laid out in another way.
    InputMisread {
        id: "input-misread",
        name: ["the input is misread", "입력을 잘못 읽음"],
        advice: [
            "A row is one word of N cells, and a line end follows every number and row. Read each row as one word.",
            "한 행은 공백 없는 N글자이고, 숫자와 행 뒤에는 줄바꿈이 있습니다. 행을 문자열 하나로 읽으세요.",
        ],
        rules_out: RulesOut::These(&[]),
        may_be_symptom: true,
        leads_to_anything: true,
        board_helps: false,
        needs_lesson: false,
        cured_by: &[Reading, Method],
        hidden_by: &[],
    }

    /// The output is the same whatever the input.
    IgnoresInput {
        id: "ignores-input",
        name: ["the input is ignored", "입력과 상관없이 같은 답을 출력"],
        advice: [
            "Read standard input, and not an example that is built in or saved somewhere.",
            "코드에 넣어 둔 예제나 저장해 둔 파일 말고 표준 입력을 읽으세요.",
        ],
        rules_out: RulesOut::These(&[]),
        may_be_symptom: false,
        leads_to_anything: false,
        board_helps: false,
        needs_lesson: false,
        cured_by: &[DropStatement],
        hidden_by: &[],
    }

    /// A function ends without its value.
    MissingReturn {
        id: "missing-return",
        name: ["a function ends without its value", "return 누락"],
        advice: [
            "Return a value on every path, or make the function void. With GCC, such a function may crash or hang.",
            "모든 경우에 값을 return하거나 함수를 void로 바꾸세요. GCC에서는 런타임 에러나 무한 루프가 될 수 있습니다.",
        ],
        rules_out: RulesOut::Symptoms,
        may_be_symptom: false,
        leads_to_anything: true,
        board_helps: false,
        needs_lesson: false,
        cured_by: &[Idiom],
        hidden_by: &[],
    }

    /// Local arrays do not fit the stack.
    LargeLocals {
        id: "large-locals",
        name: ["local arrays do not fit the stack", "지역 배열이 스택보다 큼"],
        advice: [
            "The judge's stack is 1 MB. Make large arrays global or static.",
            "채점 서버의 스택은 1 MB입니다. 큰 배열은 전역이나 static으로 선언하세요.",
        ],
        rules_out: RulesOut::These(&[KeepsState]),
        may_be_symptom: false,
        leads_to_anything: false,
        board_helps: true,
        needs_lesson: false,
        cured_by: &[Idiom],
        hidden_by: &[],
    }

    /// The answers are right, but take far longer than a plain BFS.
    TooSlow {
        id: "too-slow",
        name: ["far too slow", "너무 느림"],
        advice: [
            "Each cell needs only a few steps. Look for work on the whole board that is done again for each click or cell.",
            "칸마다 몇 번의 연산이면 충분합니다. 클릭이나 칸마다 맵 전체를 다시 훑거나 만드는 곳을 찾아보세요.",
        ],
        rules_out: RulesOut::These(&[DeepRecursion]),
        may_be_symptom: false,
        leads_to_anything: false,
        board_helps: true,
        needs_lesson: false,
        cured_by: &[],
        hidden_by: &[],
    }

    /// An exception is caught and printed, and answers are missing because of it.
    CaughtException {
        id: "caught-exception",
        name: ["an exception is caught, and answers are lost", "예외를 잡고 넘어가서 답이 빠짐"],
        advice: [
            "Take the try and catch away for now, and the crash will show its line.",
            "try와 catch를 잠시 지우고 실행하면 어느 줄에서 에러가 나는지 보입니다.",
        ],
        rules_out: RulesOut::These(&[]),
        may_be_symptom: true,
        leads_to_anything: false,
        board_helps: true,
        needs_lesson: false,
        cured_by: &[],
        hidden_by: &[],
    }

    /// The clicked cell is not marked, so it may be counted again.
    FirstCellUnmarked {
        id: "first-cell-unmarked",
        name: ["the first cell is not marked", "시작 칸의 방문 처리 누락"],
        advice: [
            "Mark the clicked cell as you push it, before the loop.",
            "시작 칸도 큐에 넣을 때, 반복문 전에 방문 처리하세요.",
        ],
        rules_out: RulesOut::These(&[]),
        may_be_symptom: false,
        leads_to_anything: false,
        board_helps: true,
        needs_lesson: false,
        cured_by: &[AddStatement],
        hidden_by: &[],
    }

    /// The rows of a table are all one list.
    SharedRows {
        id: "shared-rows",
        name: ["rows that are all one list", "모든 행이 같은 리스트임"],
        advice: [
            "A change to one row shows in every row. Make a list for each, as in `[[False] * N for _ in range(N)]`.",
            "한 행을 바꾸면 모든 행이 함께 바뀝니다. `[[False] * N for _ in range(N)]`처럼 행마다 새 리스트를 만드세요.",
        ],
        rules_out: RulesOut::These(&[]),
        may_be_symptom: false,
        leads_to_anything: false,
        board_helps: true,
        needs_lesson: false,
        cured_by: &[],
        hidden_by: &[],
    }

    /// It answers every case, and then ends with a status other than 0.
    ExitStatus {
        id: "exit-status",
        name: ["an exit status other than 0", "종료 코드가 0이 아님"],
        advice: [
            "A judge takes any other status for a crash. In C and C++, write `int main` and `return 0;`. Give `exit` only 0.",
            "종료 코드가 0이 아니면 런타임 에러로 처리됩니다. C와 C++에서는 `int main`과 `return 0;`을 쓰고, `exit`에는 0만 넘기세요.",
        ],
        rules_out: RulesOut::These(&[]),
        may_be_symptom: false,
        leads_to_anything: false,
        board_helps: false,
        needs_lesson: false,
        cured_by: &[],
        hidden_by: &[],
    }

    /// C's and C++'s streams are mixed after they were told not to keep in step.
    MixedStreams {
        id: "mixed-streams",
        name: ["C and C++ streams mixed after sync_with_stdio(false)", "sync_with_stdio(false) 뒤에 C와 C++ 입출력을 섞어 씀"],
        advice: [
            "After that call, each kind has a buffer of its own. Remove the call, or use only cin and cout, or only scanf and printf.",
            "이 호출 뒤에는 두 입출력이 버퍼를 따로 씁니다. 호출을 지우거나, cin/cout과 scanf/printf 중 한쪽만 쓰세요.",
        ],
        rules_out: RulesOut::These(&[]),
        may_be_symptom: false,
        leads_to_anything: true,
        board_helps: false,
        needs_lesson: false,
        cured_by: &[],
        hidden_by: &[],
    }
}
