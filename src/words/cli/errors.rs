//! What goes to standard error: errors, hints, notes and progress.

use std::fmt::Display;

use popping_solver::explain::MAX_DRAWN_SIDE;
use popping_solver::text::counted;

sentences! {
    super::language::of_errors;

    error(message: impl Display) => "error: {message}", "오류: {message}";
    note(message: impl Display) => "note: {message}", "참고: {message}";
    standard_input() => "standard input", "표준 입력";
    typing_prompt() =>
        "Type T, then for each case N and N rows of * (mine) and . (safe). Ctrl-C quits.",
        "T를 입력하고, 테스트케이스마다 N과 N개의 행(* 지뢰, . 빈 칸)을 입력하세요. Ctrl-C로 끝냅니다.";
    dropping_prompt() =>
        "Drop an input file on this program to solve it, or your source file to find its bug.",
        "입력 파일을 이 프로그램 위에 끌어다 놓으면 정답을, 소스 파일을 놓으면 반례를 찾아 줍니다.";
    press_enter() => "Press Enter to close this window.", "Enter를 누르면 창이 닫힙니다.";

    cannot_open(name: &str) => "{name}: cannot open", "{name}: 열 수 없습니다";
    cannot_read(name: &str) => "{name}: cannot read", "{name}: 읽을 수 없습니다";
    cannot_write(name: &str) => "{name}: cannot write", "{name}: 쓸 수 없습니다";
    cannot_list(name: &str) => "{name}: cannot list", "{name}: 폴더 내용을 읽을 수 없습니다";
    cannot_save(name: &str) => "{name}: cannot save", "{name}: 저장할 수 없습니다";
    cannot_write_output(cause: impl Display) => "cannot write the output: {cause}", "출력할 수 없습니다: {cause}";
    cannot_write_answers() => "cannot write the answers", "답을 출력할 수 없습니다";
    cannot_use_scratch(cause: impl Display) =>
        "cannot write to the temporary folder: {cause}", "임시 폴더에 쓸 수 없습니다: {cause}";
    is_folder(name: &str) =>
        "{name}: expected a file, found a folder\nhint: `popping-solver check` takes folders",
        "{name}: 파일이 아니라 폴더입니다\n도움말: 폴더는 `popping-solver check`에 줄 수 있습니다";
    is_program(name: &str, path: &str) =>
        "{name}: expected an input, found a program\nhint: to test it, run `popping-solver stress {path}`",
        "{name}: 입력 파일이 아니라 소스 파일입니다\n도움말: 반례를 찾으려면 `popping-solver stress {path}`";
    would_replace_input(name: &str) =>
        "{name}: this is the input, so it is not overwritten\nhint: give another name",
        "{name}: 입력 파일이라서 덮어쓰지 않습니다\n도움말: 다른 이름을 주세요";
    is_no_picture(name: &str) =>
        "{name}: this file exists and is no picture, so it is not overwritten\nhint: --svg takes the file to write, as in `explain input.txt --svg board.svg`",
        "{name}: 그림이 아닌 파일이 이미 있어 덮어쓰지 않습니다\n도움말: --svg 뒤에는 저장할 파일을 적습니다. 예: `explain input.txt --svg board.svg`";
    is_no_saved_game(name: &str) =>
        "{name}: this file exists and is no saved game, so it is not overwritten\nhint: give another name",
        "{name}: 저장한 게임이 아닌 파일이 이미 있어 덮어쓰지 않습니다\n도움말: 다른 이름을 주세요";

    no_such_case(case: u64, name: &str, cases: u64) =>
        "there is no case {case}: {name} has {all}",
        "테스트케이스 {case}번이 없습니다: {name}에는 {cases}개가 있습니다",
        all = counted(cases, "case");
    not_square(name: &str, rows: usize, cols: usize) =>
        "{name}: the board is {rows}x{cols}, and the judge's form has only squares",
        "{name}: 판이 {rows}x{cols}입니다. 채점 입력은 정사각형만 가능합니다";
    no_cases(name: &str) => "{name}: T is 0, so there is nothing to compare", "{name}: T가 0이라 비교할 것이 없습니다";
    too_large_to_draw(case: u64, rows: usize, cols: usize) =>
        "case {case} is {rows}x{cols}, and the limit for drawing is {MAX_DRAWN_SIDE}x{MAX_DRAWN_SIDE}\nhint: --format json lists the clicks of any board",
        "테스트케이스 {case}번은 {rows}x{cols}인데, {MAX_DRAWN_SIDE}x{MAX_DRAWN_SIDE}까지만 그릴 수 있습니다\n도움말: --format json은 크기에 상관없이 누를 칸을 알려 줍니다";
    bad_recipe(cause: &str) => "cannot make such boards: {cause}", "그런 판은 만들 수 없습니다: {cause}";
    density_unused() => "--density matters only to --pattern random", "--density는 --pattern random에만 쓰입니다";

    nothing_to_compare() =>
        "found nothing to compare\nhint: name the files NAME.in and NAME.out, or input.txt and output.txt; or use `check INPUT OUTPUT`",
        "비교할 파일이 없습니다\n도움말: 파일 이름을 NAME.in과 NAME.out, 또는 input.txt와 output.txt로 하거나 `check 입력 출력`으로 실행하세요";
    output_needs_one_input() =>
        "--output needs exactly one input file to compare with", "--output에는 비교할 입력 파일이 정확히 하나 필요합니다";
    answers_too_large(name: &str) => "{name}: over 256 MiB, too large for answers", "{name}: 256 MiB가 넘어 정답 파일로 읽을 수 없습니다";
    save_needs_folder(name: &str) => "{name}: --save needs a folder, and this is a file", "{name}: --save에는 폴더가 필요한데 파일입니다";

    one_program_only() =>
        "give one program: a source file, or a command after `--`, and no --output",
        "프로그램은 하나만 주세요: 소스 파일 하나 또는 `--` 뒤의 명령이고, --output과 함께 쓸 수 없습니다";
    needs_program(option: &str) =>
        "{option} needs a program: a source file, or CMD after `--`",
        "{option}에는 프로그램이 필요합니다: 소스 파일을 주거나 `--` 뒤에 명령(CMD)을 적으세요";
    toolchain_needs_source() => "--toolchain needs a source file", "--toolchain은 소스 파일에만 쓸 수 있습니다";
    unknown_language(name: &str) =>
        "{name}: expected a source file that ends in .java, .py, .cpp, .cc, .cxx or .c\nhint: give any other program after `--`, and an input with --from",
        "{name}: .java, .py, .cpp, .cc, .cxx, .c로 끝나는 소스 파일이 필요합니다\n도움말: 다른 프로그램은 `--` 뒤에, 입력 파일은 --from으로 주세요";
    source_too_large(name: &str) => "{name}: over 16 MiB, too large for a source file", "{name}: 16 MiB가 넘어 소스 파일로 읽을 수 없습니다";
    no_java() =>
        "found no Java compiler (javac) in JAVA_HOME or PATH\nhint: install a JDK, such as Temurin 8 or later, or name one with --toolchain",
        "JAVA_HOME과 PATH에서 자바 컴파일러(javac)를 찾지 못했습니다\n도움말: JDK(예: Temurin 8 이상)를 설치하거나 --toolchain으로 위치를 알려 주세요";
    no_python() =>
        "found no Python 3 in PATH\nhint: install PyPy or Python from python.org, or name one with --toolchain",
        "PATH에서 파이썬 3을 찾지 못했습니다\n도움말: PyPy나 python.org의 파이썬을 설치하거나 --toolchain으로 위치를 알려 주세요";
    no_c_compiler(names: &str) =>
        "found no compiler ({names}) in PATH\nhint: install GCC (on Windows, MinGW-w64) or Clang, or name one with --toolchain",
        "PATH에서 컴파일러({names})를 찾지 못했습니다\n도움말: GCC(윈도우에서는 MinGW-w64)나 Clang을 설치하거나 --toolchain으로 위치를 알려 주세요";
    bad_toolchain(name: &str) =>
        "--toolchain {name}: this is no compiler or interpreter that runs here for that language",
        "--toolchain {name}: 이 언어의 컴파일러나 인터프리터로 실행되지 않습니다";
    build_too_slow() => "the build ran out of time or memory", "빌드가 시간이나 메모리 한도를 넘었습니다";
    cannot_start(name: &str, cause: impl Display) => "cannot start {name}: {cause}", "{name} 실행을 시작할 수 없습니다: {cause}";
    hint_words() =>
        "hint: give the program and each argument as a word of its own, without quotes around all",
        "도움말: 명령 전체를 따옴표로 묶지 말고, 프로그램과 인자를 따로 적으세요";
    hint_here() => "hint: a program in this folder is written ./NAME", "도움말: 이 폴더에 있는 프로그램은 ./이름으로 적습니다";
    hint_source() =>
        "hint: a source file is given without `--`, as in `popping-solver stress solution.py`",
        "도움말: 소스 파일은 `--` 없이 줍니다. 예: `popping-solver stress solution.py`";
    restored(name: &str) =>
        "the program changed {name}, which has been put back", "프로그램이 {name} 파일을 바꿔서 원래대로 되돌렸습니다";

    searching() => "searching", "반례 찾는 중";
    shrinking() => "shrinking", "반례 줄이는 중";
    diagnosing() => "diagnosing", "원인 찾는 중";
    tried(stage: &str, boards: usize) => "searching: {stage}, {boards} tried", "반례 찾는 중: {stage}, {boards}개 확인";
    size_so_far(cases: usize, side: usize) => "shrinking: {all}, {side}x{side}", "반례 줄이는 중: 테스트케이스 {cases}개, {side}x{side}", all = counted(cases, "case");
}
