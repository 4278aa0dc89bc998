//! What `check`, `stress` and `explain` write to standard output.

use popping_solver::text::counted;

sentences! {
    super::language::of_output;

    case_title(case: u64, rows: usize, cols: usize) => "Case {case} ({rows}x{cols})", "{case}번 테스트케이스 ({rows}x{cols})";
    drawn_in(name: &str) => "Drawn in {name}", "그림을 저장했습니다: {name}";
    too_wide(case: u64) =>
        "Too wide for this terminal. For a picture, add: --case {case} --svg board.svg",
        "터미널에 그리기에는 너무 넓습니다. 그림으로 보려면: --case {case} --svg board.svg";

    see_solution(command: &str) =>
        "For the whole program, in java, python, cpp or c: {command}", "전체 코드 보기(java, python, cpp, c): {command}";

    is_same() => "ok", "일치";
    differs() => "differs", "불일치";
    is_skipped() => "skipped", "건너뜀";
    is_unreadable() => "error", "오류";
    no_expected_file() =>
        "no file of expected answers; --write-missing writes one", "정답 파일이 없습니다. --write-missing을 붙이면 만들어 줍니다";
    is_written() => "wrote", "저장";
    answers_to(cases: usize, input: &str) =>
        "the answers to {input}, {all}", "{input}의 정답 {cases}개", all = counted(cases, "case");
    written(count: usize) => ", {count} written", ", 새로 저장 {count}개";
    generated_boards() => "20 generated boards like the sample", "샘플과 비슷하게 만든 맵 20개";
    more_cases(count: usize) => "and {count} more", "외 {count}개";
    tally(passed: usize, failed: usize) => "{passed} passed, {failed} failed", "통과 {passed}개, 실패 {failed}개";
    unreadable(count: usize) => ", {count} unreadable", ", 읽지 못함 {count}개";
    skipped(count: usize) => ", {count} skipped", ", 건너뜀 {count}개";
    undecided(count: usize) => ", {count} undecided", ", 판정 보류 {count}개";
    not_judged(count: usize) => ", {count} not judged", ", 채점하지 못함 {count}개";
    see_why(command: &str) => "see why: {command}", "정답 풀이 보기: {command}";
    find_smallest(command: &str) => "find the smallest board that fails: {command}", "가장 작은 반례 찾기: {command}";
    try_probe(command: &str) =>
        "to learn more, run your program on what `{command}` writes, and check that output",
        "원인을 더 알아보려면 `{command}` 명령으로 만든 입력을 내 프로그램에 넣고, 그 출력을 검사하세요";
    try_codejam() => "If Google's is meant, add --format codejam.", "코드잼 형식으로 채점하려면 --format codejam을 붙이세요.";
    file_is_short(held: usize, cases: usize) =>
        "this file has answers to {held} of the input's {all}, so the program is judged by our answers",
        "이 파일에는 테스트케이스 {cases}개 중 {held}개의 답만 있어서, 직접 계산한 정답으로 채점했습니다",
        all = counted(cases, "case");
    file_disagrees() =>
        "this file of expected answers disagrees with our own, so the program is judged by ours",
        "이 파일에 틀린 답이 있어서, 직접 계산한 정답으로 채점했습니다";
    file_and_ours(case: u64, file: &str, ours: &str) =>
        "case {case}: the file has {file}, and we have {ours}", "{case}번 테스트케이스: 파일에는 {file}, 정답은 {ours}";
    but_over_time() => ", but over the judge's time", " (단, 채점 서버의 시간 제한 초과)";
    built_with(toolchain: &str) => "Using {toolchain}", "실행 환경: {toolchain}";
    for_pypy() => ", in place of the judge's PyPy", ", 채점 서버는 PyPy";
    no_main() => "no class has a `static void main`", "`static void main`이 있는 클래스가 없습니다";
    at_line(line: usize) => "line {line}", "{line}번째 줄";
    file_and_line(name: &str, line: usize) => "{name}, line {line}", "{name} {line}번째 줄";
    stopped_at(name: &str, line: usize) => "It stopped at {name}, line {line}:", "{name} {line}번째 줄에서 에러가 났습니다:";
    printed_before() => "Printed before that:", "멈추기 전까지의 출력:";
    debug_output() => "On standard error:", "표준 에러 출력:";
    and_more() => "(and more)", "(이하 생략)";
    smallest_wrong(case: u64) => "The smallest wrong board, case {case}:", "틀린 맵 중 가장 작은 것({case}번 테스트케이스):";
    before_you_submit() =>
        "Before you submit (the judge's rules here are second-hand, from solvers' reports):",
        "제출하기 전에 확인하세요(채점 규칙은 풀이 후기 기준):";

    seed(seed: u64) => "seed: {seed}", "시드: {seed}";
    passes_sample(kind: &str) =>
        "Passes boards like the judge's sample. Fails on {kind}, which the problem allows.",
        "샘플과 비슷한 맵은 통과합니다. {kind}에서 실패하는데, 문제 조건상 나올 수 있는 입력입니다.";
    fails_sample(code: &str) =>
        "Fails boards like the judge's sample too ({code}), so the judge would notice.",
        "샘플과 비슷한 맵에서도 실패합니다({code}). 제출해도 통과하기 어렵습니다.";
    sample_unknown() =>
        "CPython is over the time on boards like the judge's sample (TLE). The judge has the faster PyPy, so we cannot tell whether the judge would notice.",
        "샘플과 비슷한 맵은 CPython으로는 시간 초과입니다(TLE). 채점 서버는 더 빠른 PyPy를 쓰므로, 채점 서버에서도 틀릴지는 알 수 없습니다.";
    large_opening() => "a large opening", "0인 영역이 아주 넓은 맵";
    many_cases(most: usize) => "more than {most} cases", "테스트케이스가 {most}개보다 많은 입력";
    input_of(size: &str) => "another input ({size})", "다른 입력({size})";
    also_fails(code: &str, size: &str) =>
        "It also fails in another way: {code} on {size}", "다른 반례도 있습니다: {code} ({size})";
    still_fails(code: &str, summary: &str) =>
        "Without that fault, a copy of your program still fails. {code}: {summary}",
        "이 문제를 없앤 복사본도 아직 통과하지 못합니다. {code}: {summary}";
    passes_without_that() =>
        "Without that fault, a copy of your program is right.", "이 문제만 없애면 답은 모두 맞습니다.";
    failure_under_layers(smallest: &str) =>
        "Under the first fault lies another, which shows on {smallest}.", "첫 번째 문제를 없애면 드러나는 반례: {smallest}";
    other_fault_remains() =>
        "With it, your program still fails, in the last way that is described above. Your file was not changed.",
        "이렇게 고쳐도 위에서 마지막으로 설명한 문제는 남습니다. 원본 파일은 그대로 두었습니다.";
    for_the_rest() => "As for the fault that remains:", "남은 문제에 대해서는:";
    found(first: &str, smallest: &str) =>
        "Found a failure in {first}. The smallest found: {smallest}.",
        "입력({first})에서 반례를 찾았습니다. 가장 작게 줄인 반례: {smallest}";
    size(cases: usize, side: usize) => "{all}, {side}x{side}", "테스트케이스 {cases}개, {side}x{side}", all = counted(cases, "case");
    size_up_to(cases: usize, side: usize) =>
        "{all}, up to {side}x{side}", "테스트케이스 {cases}개, 최대 {side}x{side}", all = counted(cases, "case");
    input() => "Input:", "입력:";
    plain_input(size: &str) => "Input: {size}, no mines.", "입력: {size}, 지뢰 없음";
    long_input(size: &str) => "Input: {size}; too long to show.", "입력: {size} (너무 길어 생략)";
    expected() => "Expected:", "정답:";
    your_output() => "Your output:", "내 출력:";
    no_output() => "Your output: nothing", "내 출력: 없음";
    saved(input: &str, output: &str) =>
        "Saved {input} and {output}. To try them again after a change:",
        "반례를 {input}, {output} 파일로 저장했습니다. 고친 뒤 다시 확인하려면:";
    see_steps(command: &str) => "To see how a BFS solves this: {command}", "BFS로 푸는 과정을 보려면: {command}";
    work_by_hand(command: &str) =>
        "To see the right clicks, and compare them with your program's: {command}", "정답 풀이를 보고 내 프로그램과 비교하려면: {command}";
    run_again() =>
        "The work was cut short. The command above goes on from this failure.", "분석이 중간에 멈췄습니다. 위 명령을 실행하면 이 반례부터 이어서 합니다.";
    no_failure(boards: usize) => "no failure in {tried}", "맵 {boards}개에서 반례를 찾지 못했습니다", tried = counted(boards, "board");
    submission(side: usize, time: &str) =>
        "Passes 20 boards like the judge's sample, up to {side}x{side}, in {time}.",
        "샘플과 비슷한 맵 20개(최대 {side}x{side})도 {time} 만에 통과합니다.";
    judge_limits() =>
        "The judge's limit for 20 cases, by solvers' reports: 1 s for C++, 2 s for Java, 4 s for Python.",
        "채점 서버의 제한(테스트케이스 20개, 풀이 후기 기준): C++ 1초, Java 2초, Python 4초";
    peak_memory(memory: &str) => "Peak memory: {memory}.", "최대 메모리: {memory}";

    right_but_refused() => "Right answers, but SWEA would refuse this file", "답은 맞지만, 이 파일은 SWEA에 제출할 수 없습니다";
    right_on_sample(side: usize, time: &str) =>
        "It is right on 20 boards like the judge's sample, up to {side}x{side}, in {time}.",
        "샘플과 비슷한 맵 20개(최대 {side}x{side})도 {time} 만에 맞힙니다.";
    to_get_a_copy(command: &str) =>
        "For a copy that the judge will take: {command}", "그대로 제출할 수 있는 복사본을 만들려면: {command}";
    submission_saved(name: &str) =>
        "A copy for the judge has passed alone, on standard input and output. Paste this into SWEA: {name}",
        "표준 입출력만으로 통과하는 제출용 복사본을 만들었습니다. SWEA에 붙여 넣을 파일: {name}";
    no_submission() => "We could not make a copy that the judge would take.", "그대로 제출할 수 있는 복사본은 만들지 못했습니다.";
    submission_unconfirmed() =>
        "It did not pass, or could not be run safely, without our stand-ins. Run it by itself before you submit.",
        "복사본만 따로 실행해서는 통과하는지 확인하지 못했습니다. 제출 전에 직접 실행해 보세요.";
    change_makes_right() => "This change makes its answers right:", "이렇게 고치면 답이 맞습니다:";
    to_see_a_fix() => "To be shown a change that makes it pass:", "어디를 고치면 통과하는지 보려면:";
    change_passes() => "This change makes it pass:", "이렇게 고치면 통과합니다:";
    change_takes_off_layers() =>
        "This change mends the outer faults:", "이렇게 고치면 먼저 드러난 문제는 해결됩니다:";
    change_cures() => "This change cures that failure:", "이렇게 고치면 이 반례는 해결됩니다:";
    file_before_line(name: &str, line: usize) => "{name}, before line {line}", "{name} {line}번째 줄 앞";
    file_after_line(name: &str, line: usize) => "{name}, after line {line}", "{name} {line}번째 줄 다음";
    right_with_it(boards: usize, side: usize) =>
        "With it, your program is right on {boards} boards up to {side}x{side}. Your file was not changed.",
        "고친 코드는 최대 {side}x{side} 크기의 맵 {boards}개에서 모두 맞았습니다. 원본 파일은 그대로 두었습니다.";
    recursion_remains() =>
        "But its recursion goes too deep on a large opening.",
        "다만 0인 영역이 넓으면 재귀가 너무 깊어집니다.";
    slowness_remains() => "But it is still too slow on large boards.", "다만 큰 맵에서는 여전히 시간 초과가 납니다.";
    other_line(line: usize) => "A change at line {line} would cure the failure too.", "{line}번째 줄을 고쳐도 이 반례는 해결됩니다.";
    patch_saved(name: &str) =>
        "The change is saved in {name}. To apply it:", "고칠 내용은 {name} 파일에 저장했습니다. 적용하려면:";
    without_git() => "Or, without git:", "git이 없다면:";
    no_safe_trials(name: &str, line: usize) =>
        "No change was tried. This system cannot confine an edited copy, and we cannot be sure that {name}, line {line} would leave your files alone:",
        "코드를 고쳐 보지 않았습니다. 이 운영체제에서는 고친 코드를 격리해서 실행할 수 없는데, {name} {line}번째 줄이 파일을 건드리지 않는다고 확신할 수 없습니다:";
    broken_by_cuts() =>
        "No change could be tried. This system cannot confine an edited copy, and your program does not work without its calls that change files or start processes.",
        "코드를 고쳐 볼 수 없었습니다. 이 환경에서는 고친 코드를 격리할 수 없는데, 파일을 바꾸거나 다른 프로그램을 실행하는 호출을 빼면 프로그램이 다르게 동작합니다.";
    trial_build_failed() =>
        "No change was tried, since the copy for the trials could not be built. Your own file builds. The compiler said:",
        "시험용 복사본이 빌드되지 않아 코드를 고쳐 보지 못했습니다. 원본은 정상적으로 빌드됩니다. 컴파일러 메시지:";
    no_time_to_try() =>
        "The time was up before a change had been tried to its end. Give more --fix-time.",
        "수정안을 끝까지 시험해 보기 전에 시간이 끝났습니다. --fix-time을 늘리세요.";
    no_fix(tried: usize) =>
        "No small change makes it pass, of the {tried} that were tried.",
        "수정안 {tried}개를 시험해 보았지만, 간단한 수정으로는 통과하지 못했습니다.";
    no_queue(cause: &str) =>
        "We cannot turn this recursion into a queue for you: {cause}.", "이 재귀는 자동으로 큐(BFS)로 바꾸지 못했습니다. {cause}.";
    recursion_is_indirect() =>
        "it goes through another function or a new object", "다른 함수나 새 객체를 거쳐서 호출됩니다";
    recursion_uses_value() => "what its calls return is used", "재귀 호출의 반환값을 쓰고 있습니다";
    recursion_passes_nothing() =>
        "the next cell is not among the arguments of its calls", "다음 칸을 인자로 넘기지 않습니다";
    recursion_mixes_types() =>
        "the arguments that change are of different types", "호출마다 바뀌는 인자들의 자료형이 서로 다릅니다";
    recursion_has_odd_layout() =>
        "we could not take the text of its function apart", "함수의 코드를 문장 단위로 나누지 못했습니다";
    queue_does_not_build() => "what we wrote did not compile", "바꿔 본 코드가 컴파일되지 않았습니다";
    queue_fails(code: &str) => "what we wrote did not pass ({code})", "바꿔 본 코드가 통과하지 못했습니다({code})";
    no_fix_for_slowness() =>
        "No change is offered: the only fault found is that it is slow.",
        "찾은 문제는 느리다는 것뿐이어서 수정안은 찾지 않았습니다.";
    fix_needs_build() => "--fix can look for a change only once it compiles.", "--fix는 컴파일 에러를 먼저 고쳐야 쓸 수 있습니다.";

    class_columns() => "File|Verdict|Like sample|Mistake|Line|Saved", "파일|결과|제출 시 예상|실수|줄|반례 파일";
    warnings_column() => "Warnings", "경고";
    more_csv_columns() =>
        "Patch|Not judged because|Cases passed|Seconds|Memory in MB|Warnings|Message",
        "수정안|채점하지 못한 이유|맞힌 테스트케이스|시간(초)|메모리(MB)|경고|학생에게 보낼 말";
    refused_cell() => "refused", "제출 불가";
    refused_count(count: usize) => "; SWEA would refuse {count} of the right ones", " (통과한 것 중 {count}개는 SWEA에 제출 불가)";
    message_on_pass() => "All your answers are right.", "답이 모두 맞습니다.";
    message_on_refusal() => "Your answers are right, but SWEA would refuse your file.", "답은 맞지만, 지금 파일 그대로는 SWEA에 제출할 수 없습니다.";
    message_on_failure(code: &str, summary: &str) => "Your program gets {code}: {summary}.", "채점 결과는 {code}입니다: {summary}.";
    message_on_mistake(name: &str, advice: &str) => "Likely mistake: {name}. {advice}", "의심되는 실수: {name}. {advice}";
    message_on_warning(warning: &str) => "Before you submit: {warning}.", "제출 전에 고칠 것: {warning}.";
    message_on_input(file: &str) => "It fails on the input in {file}.", "{file} 파일을 입력으로 넣으면 직접 확인할 수 있습니다.";
    message_on_submission(file: &str) => "{file} is a mended copy that you can submit.", "고쳐 둔 {file} 파일은 그대로 제출할 수 있습니다.";
    no_programs(names: &str) => "No programs, so not judged: {names}", "프로그램이 아니어서 채점하지 않은 항목: {names}";
    helpers(names: &str) => "No main, so not judged: {names}", "main이 없어 채점하지 않은 파일: {names}";
}
