//! What `check`, `stress` and `explain` write to standard output.

use popping_solver::text::counted;

sentences! {
    super::language::of_output;

    case_title(case: u64, rows: usize, cols: usize) => "Case {case} ({rows}x{cols})", "테스트케이스 {case} ({rows}x{cols})";
    drawn_in(name: &str) => "Drawn in {name}", "그림을 저장했습니다: {name}";
    too_wide(case: u64) =>
        "Too wide for this terminal. For a picture, add: --case {case} --svg board.svg",
        "터미널에 그리기에는 너무 넓습니다. 그림으로 보려면: --case {case} --svg board.svg";

    no_expected_file() => "no file of expected answers", "정답 파일이 없습니다";
    generated_boards() => "20 generated boards like the sample", "샘플과 비슷하게 만든 판 20개";
    more_cases(count: usize) => "and {count} more", "그 밖에 {count}개";
    tally(passed: usize, failed: usize) => "{passed} passed, {failed} failed", "통과 {passed}개, 실패 {failed}개";
    unreadable(count: usize) => ", {count} unreadable", ", 읽지 못함 {count}개";
    skipped(count: usize) => ", {count} skipped", ", 건너뜀 {count}개";
    see_why(command: &str) => "see why: {command}", "정답의 이유 보기: {command}";
    find_smallest(command: &str) => "find the smallest board that fails: {command}", "가장 작은 반례 찾기: {command}";
    try_probe(command: &str) =>
        "to learn more, run your program on what `{command}` writes, and check that output",
        "원인을 더 알아보려면 `{command}`가 만드는 입력으로 실행한 뒤 그 출력을 검사하세요";
    file_is_short(held: usize, cases: usize) =>
        "this file has answers to {held} of the input's {all}, so the program is judged by our answers",
        "이 파일에는 테스트케이스 {cases}개 중 {held}개의 답만 있습니다. 프로그램은 이 도구의 답으로 채점합니다",
        all = counted(cases, "case");
    file_disagrees() =>
        "this file of expected answers disagrees with our own, so the program is judged by ours",
        "이 정답 파일이 이 도구의 답과 다릅니다. 프로그램은 이 도구의 답으로 채점합니다";
    file_and_ours(case: u64, file: &str, ours: &str) =>
        "case {case}: the file has {file}, and we have {ours}", "테스트케이스 {case}: 파일에는 {file}, 이 도구의 답은 {ours}";
    but_over_time() => ", but over the judge's time", ", 그러나 채점 서버의 시간 제한 초과";
    built_with(toolchain: &str) => "Using {toolchain}", "사용한 도구: {toolchain}";
    no_main() => "no class has a `static void main`", "`static void main`이 있는 클래스가 없습니다";
    at_line(line: usize) => "line {line}", "{line}번째 줄";
    stopped_at(name: &str, line: usize) => "It stopped at {name}, line {line}:", "{name}의 {line}번째 줄에서 멈췄습니다:";
    printed_before() => "Printed before that:", "그 전까지의 출력:";
    debug_output() => "On standard error:", "표준 에러 출력:";
    and_more() => "(and more)", "(이하 생략)";
    smallest_wrong(case: usize) => "The smallest wrong board, case {case}:", "틀린 판 중 가장 작은 것(테스트케이스 {case}):";

    passes_given(name: &str) =>
        "The program passes {name}, so other boards are searched.", "{name} 입력은 통과합니다. 다른 판에서 반례를 찾습니다.";
    found(code: &str, size: &str) => "Found a failure ({code}) in {size}.", "반례를 찾았습니다({code}): {size}";
    smallest(size: &str) => "The smallest found: {size}.", "가장 작은 반례: {size}";
    size(cases: usize, side: usize) => "{all}, {side}x{side}", "테스트케이스 {cases}개, {side}x{side}", all = counted(cases, "case");
    size_up_to(cases: usize, side: usize) =>
        "{all}, up to {side}x{side}", "테스트케이스 {cases}개, 최대 {side}x{side}", all = counted(cases, "case");
    input() => "Input:", "입력:";
    long_input(size: &str) => "Input: {size}; too long to show.", "입력: {size}. 너무 길어 생략합니다.";
    expected() => "Expected:", "정답:";
    your_output() => "Your output:", "내 출력:";
    no_output() => "Your output: nothing", "내 출력: 없음";
    case_heading(case: u64) => "Case {case}:", "테스트케이스 {case}:";
    unsteady(failed: u32, runs: u32) =>
        "The program fails only sometimes: on this input, in {failed} of {runs} runs.\nNo mistake is named for that. Check for uninitialised memory, random numbers and timing.",
        "항상 틀리지는 않습니다. 이 입력에서 {runs}번 중 {failed}번 틀렸습니다.\n초기화하지 않은 메모리, 난수, 실행 시간을 확인하세요.";
    interrupted() => "Interrupted, so no mistake is named.", "중단되어 원인은 찾지 않았습니다.";
    saved(input: &str, output: &str) => "Saved {input} and {output}. To repeat it:", "{input}, {output} 파일로 저장했습니다. 다시 확인하려면:";
    no_failure(boards: usize, runs: usize) =>
        "no failure in {tried} ({made})", "판 {boards}개({runs}번 실행)에서 반례를 찾지 못했습니다",
        tried = counted(boards, "board"), made = counted(runs, "run");
    incomplete(side: usize) =>
        "The time ran out before every pattern was tried at full size; the largest board was {side}x{side}. Give more --time.",
        "가장 큰 판을 모두 시험하기 전에 시간이 끝났습니다(최대 {side}x{side}). --time을 늘리세요.";
    submission(side: usize, time: &str) =>
        "Time for 20 boards like the judge's sample, up to {side}x{side}: {time}.",
        "샘플과 비슷한 판 20개(최대 {side}x{side})에 걸린 시간: {time}";
    submission_stopped(time: &str) =>
        "The run on 20 boards like the judge's sample was stopped after {time}.",
        "샘플과 비슷한 판 20개는 {time} 뒤에도 끝나지 않아 멈췄습니다.";
    peak_memory(memory: &str) => "Peak memory: {memory}.", "최대 메모리: {memory}";
    judge_limits() =>
        "The judge's limit for 20 cases, by solvers' reports: 1 s for C++, 2 s for Java, 4 s for Python.",
        "채점 서버의 제한(푼 사람들의 기록 기준, 테스트케이스 20개): C++ 1초, Java 2초, Python 4초";
}
