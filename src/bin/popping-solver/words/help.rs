//! The texts of `--help`.

sentences! {
    super::language::of_output;

    about() =>
        "Print the fewest clicks that open every safe cell of each Minesweeper board (SWEA 1868).\n\nThe input is T, then for each case N and N rows of N cells: `*` a mine, `.` a safe cell.",
        "지뢰가 없는 칸을 모두 여는 최소 클릭 수를 구합니다(SWEA 1868 파핑파핑 지뢰찾기).\n\n입력은 T, 그리고 테스트케이스마다 N과 N칸짜리 N개의 행입니다. `*`는 지뢰, `.`은 안전한 칸입니다.";
    examples() => "\
Examples:
  popping-solver < input.txt                Solve (bash, cmd)
  popping-solver input.txt                  Solve (any shell, PowerShell too)
  popping-solver a.in b.in                  Solve several files in turn
  popping-solver --json input.txt           Show openings and isolated cells too
  popping-solver check input.txt            Compare with output.txt
  popping-solver stress Solution.java       Find a small board that your program gets wrong

Exit codes: 0 fine, 1 a comparison found a difference, 2 bad input, bad usage or I/O failure.", "\
예시:
  popping-solver < input.txt                정답 구하기 (bash, cmd)
  popping-solver input.txt                  정답 구하기 (PowerShell 포함 모든 셸)
  popping-solver a.in b.in                  여러 파일을 차례로 풀기
  popping-solver --json input.txt           0인 영역과 남은 칸의 수까지 보기
  popping-solver check input.txt            output.txt와 비교하기
  popping-solver stress Solution.java       내 풀이의 작은 반례 찾기

종료 코드: 0 정상, 1 비교 결과가 다름, 2 잘못된 입력이나 사용법, 입출력 실패.";
    #[cfg(not(feature = "cli"))]
    left_out() => "(Not in this build)", "(이 빌드에는 없음)";
    lang() =>
        "The language of messages [default: POPPING_LANG, or on a terminal the system's]",
        "메시지의 언어 [기본값: POPPING_LANG, 없으면 터미널에서는 시스템 언어]";
    input_file() => "The input; standard input if there is none or it is `-`", "입력 파일. 없거나 `-`이면 표준 입력";
    input_files() =>
        "The inputs, which are solved in turn; standard input if there is none, and for `-`",
        "입력 파일. 여러 개면 차례로 풂. 없거나 `-`이면 표준 입력";
    short_for_json() => "Short for --format json", "--format json과 같음";
    answer_format() => "How to write the answers", "답의 출력 형식";
    json_answers() =>
        "One object a line: case, rows, cols, mines, openings, isolated, clicks",
        "한 줄에 객체 하나: case, rows, cols, mines, openings, isolated, clicks";
    threads() => "The most threads to use [default: one for each core]", "최대 스레드 수 [기본값: 코어 수]";

    check() => "Judge your program, or compare answers with the expected ones", "내 풀이를 채점하거나 답을 정답 파일과 비교합니다";
    check_examples() => "\
NAME.in is paired with NAME.out, NAME.ans or NAME.expected; a name that has `input` in it with the
same name with `output`; and a file in in/ or input/ with the one in out/ or output/.

Examples:
  popping-solver check input.txt Solution.java      Judge your source: AC, WA, RE, TLE, MLE or CE
  popping-solver check input.txt --output mine.txt  Compare a saved output with our answers
  popping-solver check                              Every pair in fixtures/, or else here
  popping-solver check --write-missing              Write the expected files that are missing
  popping-solver check input.txt -- ./solution      Judge any command", "\
NAME.in은 NAME.out, NAME.ans, NAME.expected와 짝이 됩니다. 이름에 `input`이 들어간 파일은 `output`으로 바꾼
이름과, in/이나 input/ 폴더의 파일은 out/이나 output/ 폴더의 파일과 짝이 됩니다.

예시:
  popping-solver check input.txt Solution.java      소스 채점: AC, WA, RE, TLE, MLE, CE
  popping-solver check input.txt --output mine.txt  저장해 둔 내 출력을 정답과 비교
  popping-solver check                              fixtures/ 또는 현재 폴더의 모든 입출력 파일
  popping-solver check --write-missing              빠진 정답 파일 만들기
  popping-solver check input.txt -- ./solution      명령으로 채점";
    paths() =>
        "Inputs or folders of them, an input and its answers, and your source file [default: fixtures if it exists, else the current folder]",
        "입력 파일이나 폴더, 입력과 그 답, 그리고 내 소스 파일 [기본값: fixtures 폴더, 없으면 현재 폴더]";
    saved_output() =>
        "A program's saved output, to compare with our answers to one input; `-` is standard input",
        "저장해 둔 내 프로그램의 출력. 입력 하나의 정답과 비교. `-`는 표준 입력";
    expected() =>
        "The expected answers to one input, under any name; `-` is standard input",
        "입력 하나의 정답 파일. 이름은 상관없음. `-`는 표준 입력";
    write_missing() =>
        "Write an expected file for each input that has none; no file is replaced",
        "정답 파일이 없는 입력마다 정답 파일을 만듦. 있는 파일은 덮어쓰지 않음";
    recursive() => "Search subfolders too", "하위 폴더까지 찾기";
    verbose() => "Also show the seed, the whole input and output, and the evidence for a name", "시드, 전체 입력과 출력, 실수의 근거까지 보여 줍니다";
    json() => "Print only JSON, one object a line", "JSON만 출력 (한 줄에 객체 하나)";
    timeout() => "The time limit for one run [default: 10]", "한 번 실행의 시간 제한(초) [기본값: 10]";
    stack() =>
        "The stack in MB, or with a unit, such as 512K; for CMD, not on Windows [default: 1, as on the judge]",
        "스택 크기. MB 단위 또는 512K처럼. 윈도우에서는 `--` 뒤의 명령에 적용되지 않음 [기본값: 채점 서버와 같은 1]";
    memory() =>
        "The memory limit in MB, or with a unit [default: 256 for a source file, as on the judge]",
        "메모리 제한. MB 단위 또는 1G처럼 [기본값: 소스 파일은 채점 서버와 같은 256]";
    toolchain() =>
        "The compiler, JDK or Python for a source file [default: the one that is found]",
        "소스 파일에 쓸 컴파일러, JDK 또는 파이썬 [기본값: 자동으로 찾음]";
    judge_format() => "The judge whose lines are printed or written [default: swea]", "답의 출력 형식 [기본값: swea]";
    command() =>
        "Your program and its arguments, in place of a source file; no shell is involved",
        "소스 파일 대신 실행할 프로그램과 인자. 셸을 거치지 않음";

    stress() => "Find the smallest board on which your program fails, and name the mistake", "내 풀이의 가장 작은 반례를 찾고 원인을 알려 줍니다";
    stress_examples() => "\
Examples:
  popping-solver stress Solution.java
  popping-solver stress --fix Solution.java
  popping-solver stress --from input.txt 1868.py
  popping-solver stress submissions/
  popping-solver stress -- ./solution

Exit codes: 0 no failure found, 1 a failure found, 2 bad usage or the program cannot be started.", "\
예시:
  popping-solver stress Solution.java
  popping-solver stress --fix Solution.java
  popping-solver stress --from input.txt 1868.py
  popping-solver stress submissions/
  popping-solver stress -- ./solution

종료 코드: 0 반례 없음, 1 반례 찾음, 2 잘못된 사용법이거나 프로그램을 실행할 수 없음.";
    source() =>
        "Your solution as it is saved: .java, .py, .cpp, .cc, .cxx or .c. Several, or a folder, give a table",
        "내 풀이 파일: .java, .py, .cpp, .cc, .cxx, .c. 여러 개나 폴더를 주면 결과를 표로 보여 줌";
    fix() =>
        "Also look for the smallest change that makes the program pass, and show it; your file is not changed",
        "통과하게 만드는 가장 작은 수정안까지 찾아서 보여 줌. 원본 파일은 바꾸지 않음";
    fix_time() =>
        "The most time on the clock to look for that change [default: two minutes of processor time, on all cores]",
        "수정안을 찾는 최대 시간(초) [기본값: 모든 코어를 합쳐 CPU 시간 2분]";
    csv() => "Also write the table of verdicts to FILE, for a spreadsheet", "결과 표를 엑셀에서 열 수 있도록 FILE에도 저장합니다";
    jobs() => "How many sources to judge at once [default: one for each core]", "동시에 채점할 소스 파일 수 [기본값: 코어 수]";
    max_size() => "The side of the largest boards", "가장 큰 맵의 한 변";
    time() =>
        "The most time to search for a failure [default: 10, and up to 20 if the first round needs it]",
        "반례를 찾는 최대 시간(초) [기본값: 10, 느린 풀이는 20까지]";
    shrink_time() => "The most time to shrink a failure [default: up to 12]", "반례를 줄이는 최대 시간(초) [기본값: 12까지]";
    stress_seed() => "The same seed gives the same boards [default: a new one]", "시드가 같으면 맵도 같음 [기본값: 새 시드]";
    from() => "Start from an input that is known to fail", "이미 알고 있는 반례에서 시작";
    save_folder() =>
        "The folder for failure.in and failure.out [default: the current one]", "failure.in과 failure.out을 저장할 폴더 [기본값: 현재 폴더]";

    explain() => "Draw the openings and isolated cells that make up an answer", "왜 그 답이 나오는지 그림으로 보여 줍니다";
    explain_examples() => "\
Boards of up to 1000x1000 are drawn; --json has no such limit.

Examples:
  popping-solver explain --steps
  popping-solver explain --solution python
  popping-solver explain input.txt --case 3
  popping-solver explain input.txt --case 3 --svg case3.svg", "\
1000x1000까지 그립니다. --json에는 크기 제한이 없습니다.

예시:
  popping-solver explain --steps
  popping-solver explain --solution python
  popping-solver explain input.txt --case 3
  popping-solver explain input.txt --case 3 --svg case3.svg";
    steps() => "Play the BFS step by step, on a small board or on one of its own", "작은 맵에서 BFS를 한 단계씩 보여 줍니다 (입력이 없으면 예제 맵)";
    solution() => "Print a short solution with comments", "주석이 달린 짧은 풀이를 출력합니다";
    explain_case() => "Explain this case alone, counted from 1", "이 테스트케이스만 (1부터)";
    explain_format() => "How to explain", "설명 형식";
    as_drawing() => "A drawing with a legend and the sum", "범례와 합계가 있는 그림";
    as_plan() => "One object a case: case, clicks, and the plan of clicks to make", "테스트케이스마다 객체 하나: case, clicks, 누를 칸의 목록";
    svg() =>
        "Write a picture of one case to this file (the first, unless --case is given)",
        "테스트케이스 하나의 그림을 이 파일에 저장 (--case가 없으면 첫 번째)";

    generate() => "Write judge input to standard output", "채점용 입력을 만들어 표준 출력에 씁니다";
    generate_examples() => "\
Patterns: random; empty (no mines); full (only mines); spiral (one long winding opening);
diagonal (zeros joined only at corners); scattered (as many openings as fit); border (mines along
the edges only).

Examples:
  popping-solver gen > input.txt                       20 boards within the judge's limits
  popping-solver gen --cases 5 --size 3..8 --density 0.1 --seed 7
  popping-solver gen --cases 1 --size 300 --pattern spiral
  popping-solver gen --level expert --cases 1000
  popping-solver gen --probe > probe.txt", "\
패턴: random(무작위), empty(지뢰 없음), full(모두 지뢰), spiral(길게 이어진 0인 영역 하나),
diagonal(대각선으로만 이어진 0), scattered(0인 영역이 최대한 많음), border(가장자리에만 지뢰).

예시:
  popping-solver gen > input.txt                       문제의 제한에 맞는 맵 20개
  popping-solver gen --cases 5 --size 3..8 --density 0.1 --seed 7
  popping-solver gen --cases 1 --size 300 --pattern spiral
  popping-solver gen --level expert --cases 1000
  popping-solver gen --probe > probe.txt";
    cases() => "The number of boards [default: 20]", "맵 개수 [기본값: 20]";
    made_level() => "A usual size and number of mines", "윈도우 지뢰찾기의 난이도 (크기와 지뢰 수)";
    sizes() =>
        "Each board's size: N, ROWSxCOLS, or a side from A..B with both ends included [default: 1..300]",
        "맵의 크기: N, 행x열 또는 한 변의 범위 A..B (양 끝 포함) [기본값: 1..300]";
    exact_mines() => "Exactly this many mines; every layout is equally likely", "정확한 지뢰 수. 모든 배치가 같은 확률로 나옴";
    density() =>
        "The fraction of mines on a random board: D, or A..B [default: 0..0.35]", "무작위 맵의 지뢰 비율: D 또는 A..B [기본값: 0..0.35]";
    generate_seed() =>
        "The same options and seed give the same bytes [default: a new one, which is printed]",
        "옵션과 시드가 같으면 결과도 같음 [기본값: 새 시드를 만들어 알려 줌]";
    pattern() => "Where the mines go [default: random]", "지뢰 배치 [기본값: random]";
    probe() =>
        "Write the fixed input whose answers show most mistakes to `check --output`",
        "`check --output`이 실수를 찾기 좋게 만든 입력을 출력";

    second_test() =>
        "Write the fixed input for after the probe: sizes that go down and up, and large boards",
        "--probe를 통과한 뒤에 쓸 입력을 출력(크기가 줄었다 늘었다 하는 맵과 큰 맵)";

    stats() => "Sum up the clicks (3BV) of many boards, read or made", "많은 맵의 최소 클릭 수(3BV) 분포를 구합니다";
    stats_examples() => "\
With the options of gen in place of a file, the boards are made in memory. Ctrl-C prints the figures so far.

Examples:
  popping-solver stats input.txt
  popping-solver stats --level expert --cases 1000000000
  popping-solver stats --size 20x40 --mines 200 --cases 100000 --save extremes.txt", "\
파일 대신 gen의 옵션을 주면 맵을 메모리에서 만듭니다. Ctrl-C를 누르면 그때까지의 결과를 보여 줍니다.

예시:
  popping-solver stats input.txt
  popping-solver stats --level expert --cases 1000000000
  popping-solver stats --size 20x40 --mines 200 --cases 100000 --save extremes.txt";
    stats_files() =>
        "The inputs, which are summed up together; standard input if there is none, and for `-`",
        "입력 파일. 여러 개면 합쳐서 집계. 없거나 `-`이면 표준 입력";
    stats_format() => "How to write the figures", "결과의 출력 형식";
    as_figures() => "The figures and a histogram", "요약과 히스토그램";
    as_object() => "One object: boards, mean, sd, min, max, counts and more", "객체 하나: boards, mean, sd, min, max, counts 등";
    as_counts() => "A row for each number of clicks: clicks, boards, cumulative_share", "클릭 수마다 한 줄: clicks, boards, cumulative_share";
    save_extremes() =>
        "Write the boards with the fewest and the most clicks to this file, as cases 1 and 2",
        "클릭 수가 가장 적은 맵과 가장 많은 맵을 이 파일에 1번, 2번 테스트케이스로 저장";

    play() => "Play Minesweeper in the console", "콘솔에서 지뢰찾기 게임을 합니다";
    play_examples() => "\
Examples:
  popping-solver play                                  5x5: flag every mine
  popping-solver play --level expert                   16x30 with 99 mines, classic rules
  popping-solver play --board input.txt --case 2       A board from a judge input", "\
예시:
  popping-solver play                                  5x5, 모든 지뢰에 깃발 꽂기
  popping-solver play --level expert                   16x30에 지뢰 99개, classic 규칙
  popping-solver play --board input.txt --case 2       채점용 입력에 있는 맵";
    rules() => "What wins the game [default: flags]", "이기는 조건 [기본값: flags]";
    flag_rules() => "Flag every mine, with one flag to spare", "모든 지뢰에 깃발 꽂기 (여분 깃발 하나)";
    classic_rules() => "Open every safe cell", "안전한 칸 모두 열기";
    level() => "A usual board, under classic rules", "윈도우 지뢰찾기의 난이도 (classic 규칙)";
    level_of(rows: usize, cols: usize, mines: usize) => "{rows}x{cols} with {mines} mines", "{rows}x{cols}, 지뢰 {mines}개";
    game_size() => "The board's size: N, or ROWSxCOLS [default: 5]", "맵의 크기: N 또는 행x열 [기본값: 5]";
    mines() =>
        "The number of mines [default: 1 to 5; with --size or classic rules, 15% of the cells]",
        "지뢰 수 [기본값: 1~5개. --size나 classic 규칙에서는 칸의 15%]";
    no_guess() => "A board that logic alone can clear, under classic rules", "찍지 않고 논리만으로 풀 수 있는 맵 (classic 규칙)";
    game_seed() => "The same seed and moves give the same game [default: a new one]", "시드와 조작이 같으면 게임도 같음 [기본값: 새 시드]";
    board() => "Play a board from this judge input", "이 입력 파일의 맵으로 게임";
    board_case() => "The case of --board to play [default: 1]", "--board의 테스트케이스 번호 [기본값: 1]";
    resume() => "Go on with the game that you last left unfinished", "마지막으로 그만둔 게임을 이어서 합니다";
    save_game() => "Write the board to this file when the game ends or is quit", "게임이 끝나거나 그만둘 때 맵을 이 파일에 저장";
    plain() => "Play line by line, even on a terminal", "터미널에서도 한 줄씩 입력하며 게임";

    completions() => "Print a tab-completion script for a shell", "셸의 탭 자동 완성 스크립트를 출력합니다";
    completions_examples() => "Add one line to your shell's start-up file:", "셸의 시작 파일에 한 줄을 넣으세요:";
    shell() => "The shell to complete in", "자동 완성을 쓸 셸";
}
