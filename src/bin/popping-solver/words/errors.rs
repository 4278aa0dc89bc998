//! What goes to standard error: errors, hints, notes and progress.

use std::fmt::Display;
use std::io::{self, ErrorKind};

use popping_solver::explain::{MAX_DRAWN_SIDE, MAX_STEPPED_SIDE};
use popping_solver::text::counted;
use popping_solver::words::Lang;

sentences! {
    super::language::of_errors;

    error(message: impl Display) => "error: {message}", "오류: {message}";
    note(message: impl Display) => "note: {message}", "참고: {message}";
    standard_input() => "standard input", "표준 입력";
    typing_prompt() =>
        "Type T, then for each case N and N rows of * (mine) and . (safe). Ctrl-C quits.",
        "T를 입력하고, 테스트케이스마다 N과 N개의 행(* 지뢰, . 안전한 칸)을 입력하세요. Ctrl-C로 끝냅니다.";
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
    cannot_use_scratch(folder: &str, cause: impl Display) =>
        "cannot write to the temporary folder {folder}: {cause}\nhint: TMPDIR, or on Windows TMP, says which folder that is",
        "임시 폴더({folder})에 쓸 수 없습니다: {cause}\n도움말: 임시 폴더는 환경 변수 TMPDIR(윈도우에서는 TMP)로 정합니다";
    cannot_run_in_scratch(folder: &str) =>
        "the system runs no program in the temporary folder {folder}, as if it were mounted noexec\nhint: TMPDIR, or on Windows TMP, says which folder that is",
        "임시 폴더({folder})에서는 프로그램을 실행할 수 없습니다(noexec 등)\n도움말: 임시 폴더는 환경 변수 TMPDIR(윈도우에서는 TMP)로 정합니다";
    is_folder(name: &str, us: &str) =>
        "{name}: expected a file, found a folder\nhint: `{us} check` takes folders",
        "{name}: 파일이 아니라 폴더입니다\n도움말: 폴더를 검사하려면 `{us} check`를 쓰세요";
    is_program(name: &str, command: &str) =>
        "{name}: expected an input, found a program\nhint: to test it, run `{command}`",
        "{name}: 입력 파일이 아니라 소스 파일입니다\n도움말: 반례를 찾으려면 `{command}`";
    no_place_for_file() =>
        "expected the name of a file in a folder that exists", "파일 이름을 적으세요. 폴더는 미리 만들어 두어야 합니다";
    would_replace_input(name: &str) =>
        "{name}: this is the input, so it is not overwritten\nhint: give another name",
        "{name}: 입력 파일이라서 덮어쓰지 않습니다\n도움말: 다른 이름을 지정하세요";
    is_no_picture(name: &str) =>
        "{name}: this file exists and is no picture, so it is not overwritten\nhint: --svg takes the file to write, as in `explain input.txt --svg board.svg`",
        "{name}: 그림이 아닌 파일이 이미 있어 덮어쓰지 않습니다\n도움말: --svg 뒤에는 저장할 파일을 적습니다. 예: `explain input.txt --svg board.svg`";
    is_no_saved_game(name: &str) =>
        "{name}: this file exists and is no saved game, so it is not overwritten\nhint: give another name",
        "{name}: 저장한 게임이 아닌 파일이 이미 있어 덮어쓰지 않습니다\n도움말: 다른 이름을 지정하세요";

    no_such_case(case: u64, name: &str, cases: u64) =>
        "there is no case {case}: {name} has {all}",
        "{case}번 테스트케이스가 없습니다: {name}에는 {cases}개가 있습니다",
        all = counted(cases, "case");
    not_square(name: &str, rows: usize, cols: usize) =>
        "{name}: the board is {rows}x{cols}, and the judge's form has only squares",
        "{name}: 맵이 {rows}x{cols}입니다. 채점 입력은 정사각형만 가능합니다";
    no_cases(name: &str) => "{name}: T is 0, so there is nothing to compare", "{name}: T가 0이라 비교할 것이 없습니다";
    too_large_to_draw(case: u64, rows: usize, cols: usize) =>
        "case {case} is {rows}x{cols}, and the limit for drawing is {MAX_DRAWN_SIDE}x{MAX_DRAWN_SIDE}\nhint: --json lists the clicks of any board",
        "{case}번 테스트케이스는 {rows}x{cols}인데, {MAX_DRAWN_SIDE}x{MAX_DRAWN_SIDE}까지만 그릴 수 있습니다\n도움말: --json은 크기에 상관없이 누를 칸을 알려 줍니다";
    too_large_for_steps(rows: usize, cols: usize) =>
        "this board is {rows}x{cols}, and the limit for --steps is {MAX_STEPPED_SIDE}x{MAX_STEPPED_SIDE}\nhint: with no input, --steps uses a small board of its own",
        "맵이 {rows}x{cols}인데, --steps는 {MAX_STEPPED_SIDE}x{MAX_STEPPED_SIDE}까지만 보여 줍니다\n도움말: 입력 없이 --steps만 쓰면 작은 예제 맵으로 보여 줍니다";
    bad_recipe(cause: &str) => "cannot make such boards: {cause}", "이 조건으로는 맵을 만들 수 없습니다: {cause}";
    mines_need_size() =>
        "--mines needs --size, as in `--size 16x30 --mines 99`", "--mines에는 --size가 필요합니다. 예: `--size 16x30 --mines 99`";
    is_no_saved_extremes(name: &str) =>
        "{name}: this file exists and was not saved by stats, so it is not overwritten\nhint: give another name",
        "{name}: stats가 저장한 것이 아닌 파일이 이미 있어 덮어쓰지 않습니다\n도움말: 다른 이름을 지정하세요";
    figures_so_far(boards: u64) =>
        "interrupted, so these figures are for the first {all} only",
        "도중에 중단되어, 처음 맵 {boards}개만 집계한 결과입니다",
        all = counted(boards, "board");
    figures_without_faulty() =>
        "these figures leave out whatever follows a fault", "오류가 난 곳부터는 집계에 들어가지 않았습니다";
    no_boards_to_save() => "there are no boards, so nothing is saved", "맵이 없어서 저장하지 않았습니다";
    extremes_saved(name: &str) =>
        "Saved {name}: case 1 has the fewest clicks, and case 2 the most.",
        "{name} 파일에 저장했습니다. 1번이 클릭 수가 가장 적은 맵, 2번이 가장 많은 맵입니다.";
    density_unused() => "--density matters only to --pattern random", "--density는 --pattern random에만 쓰입니다";

    nothing_to_compare() =>
        "found nothing to compare\nhint: name the files NAME.in and NAME.out, or input.txt and output.txt; or use `check INPUT --expected FILE`",
        "비교할 파일이 없습니다\n도움말: 파일 이름을 NAME.in과 NAME.out, 또는 input.txt와 output.txt로 하거나 `check 입력 --expected 정답파일`로 실행하세요";
    needs_one_input(option: &str) =>
        "{option} needs exactly one input file to compare with", "{option}에는 비교할 입력 파일이 정확히 하나 필요합니다";
    one_standard_input() =>
        "standard input can be read only once, so only one file may be `-`",
        "표준 입력은 한 번만 읽을 수 있으므로 `-`는 한 곳에만 쓸 수 있습니다";
    writes_without_program() =>
        "--write-missing takes only inputs\nhint: to judge a program, run check again without it",
        "--write-missing에는 입력 파일만 지정하세요\n도움말: 프로그램을 채점하려면 이 옵션 없이 check를 다시 실행하세요";
    needs_named_input(name: &str) =>
        "{name}: --write-missing needs a regular file, since it names the answers after it",
        "{name}: --write-missing은 입력 파일의 이름을 따서 정답 파일을 만들므로 일반 파일이 필요합니다";
    name_is_taken(name: &str) =>
        "{name}: the answers belong under this name, but something else has it, and is not overwritten",
        "{name}: 정답을 저장할 이름인데 다른 파일이 이미 있어 덮어쓰지 않습니다";
    answers_too_large(name: &str) => "{name}: over 256 MiB, too large for answers", "{name}: 256 MiB가 넘어 정답 파일로 읽을 수 없습니다";
    save_needs_folder(name: &str) => "{name}: --save needs a folder, and this is a file", "{name}: --save에는 폴더가 필요한데 파일입니다";

    one_program_only() =>
        "give one program: a source file, or a command after `--`, and no --output",
        "프로그램은 하나만 지정하세요: 소스 파일 하나 또는 `--` 뒤의 명령이고, --output과 함께 쓸 수 없습니다";
    needs_program(option: &str) =>
        "{option} needs a program: a source file, or CMD after `--`",
        "{option}에는 프로그램이 필요합니다: 소스 파일을 지정하거나 `--` 뒤에 실행 명령을 적으세요";
    fix_needs_source() =>
        "--fix edits a copy of the source, and a command after `--` has none\nhint: give the source file in its place",
        "--fix는 소스 코드의 복사본을 고쳐 보는 기능이라 `--` 뒤의 명령에는 쓸 수 없습니다\n도움말: 명령 대신 소스 파일을 지정하세요";
    toolchain_needs_source() => "--toolchain needs a source file", "--toolchain은 소스 파일에만 쓸 수 있습니다";
    unknown_language(name: &str) =>
        "{name}: expected a source file that ends in .java, .py, .cpp, .cc, .cxx or .c\nhint: give any other program after `--`, and an input with --from",
        "{name}: .java, .py, .cpp, .cc, .cxx, .c로 끝나는 소스 파일이 필요합니다\n도움말: 다른 프로그램은 `--` 뒤에, 입력 파일은 --from으로 지정하세요";
    source_too_large(name: &str) => "{name}: over 16 MiB, too large for a source file", "{name}: 16 MiB가 넘어 소스 파일로 읽을 수 없습니다";
    no_java() =>
        "found no Java compiler (javac) in JAVA_HOME, in PATH or where IDEs keep theirs\nhint: install a JDK, such as Temurin 8 or later, or name one with --toolchain",
        "JAVA_HOME, PATH, IDE의 설치 폴더에서 자바 컴파일러(javac)를 찾지 못했습니다\n도움말: JDK(예: Temurin 8 이상)를 설치하거나 --toolchain으로 위치를 알려 주세요";
    no_python() =>
        "found no Python 3 in PATH or where its installers put it\nhint: install PyPy or Python from python.org, or name one with --toolchain",
        "PATH와 기본 설치 폴더에서 파이썬 3을 찾지 못했습니다\n도움말: PyPy나 python.org의 파이썬을 설치하거나 --toolchain으로 위치를 알려 주세요";
    no_c_compiler(names: &str) =>
        "found no compiler ({names}) in PATH or where IDEs keep theirs\nhint: install GCC (on Windows, MinGW-w64) or Clang, or name one with --toolchain",
        "PATH와 IDE의 설치 폴더에서 컴파일러({names})를 찾지 못했습니다\n도움말: GCC(윈도우에서는 MinGW-w64)나 Clang을 설치하거나 --toolchain으로 위치를 알려 주세요";
    hint_own_build(us: &str) =>
        "hint: with Visual Studio, choose Release in its toolbar (a Debug build is far slower), build, and in the folder of the .sln file run `{us} stress -- x64\\Release\\PROJECT.exe`. For --fix, g++ is needed",
        "도움말: Visual Studio를 쓴다면 도구 모음에서 Release를 골라 빌드하세요(Debug 빌드는 훨씬 느립니다). 그다음 .sln 파일이 있는 폴더에서 `{us} stress -- x64\\Release\\프로젝트이름.exe`를 실행하세요. --fix를 쓰려면 g++가 필요합니다";
    hint_page() =>
        "hint: the page, popping-solver.html, needs nothing installed: paste your program's output into it",
        "도움말: 웹 페이지(popping-solver.html)에 내 프로그램의 출력을 붙여 넣으면 설치 없이 검사할 수 있습니다";
    silent_tool(name: &str, status: impl Display) =>
        "{name} failed without a message ({status}), so the fault is in its installation, not in your source\nhint: reinstall it, or name another with --toolchain",
        "{name} 실행이 아무 메시지 없이 실패했습니다({status}). 코드가 아니라 설치 상태의 문제입니다\n도움말: 다시 설치하거나 --toolchain으로 다른 컴파일러를 지정하세요";
    other_language(name: &str) =>
        "{name}: this is a program that cannot be built here, and no input or answers\nhint: give the command that runs it after `--`, as in `check input.txt -- CMD`",
        "{name}: 입력이나 정답 파일이 아니고, 직접 빌드할 수 없는 프로그램입니다\n도움말: `check input.txt -- 실행 명령`처럼 `--` 뒤에 실행 명령을 적으세요";
    source_as_output(name: &str, ending: &str) =>
        "{name}: this is source code, and holds no answers\nhint: to run it, give it a name that ends in .{ending}",
        "{name}: 출력이 아니라 소스 코드입니다\n도움말: 실행해서 채점하려면 확장자를 .{ending}로 바꾸세요";
    never_started(name: &str, line: &str) =>
        "{name}: the program never started, so there is nothing to judge\n  {line}",
        "{name}: 프로그램이 시작되지 않아 채점할 것이 없습니다\n  {line}";
    #[cfg(not(feature = "cli"))]
    left_out() =>
        "this build has only the solver, `explain`, `gen` and `stats`\nhint: for every command, run `cargo install --locked --path .` in the clone",
        "이 빌드에는 정답 구하기, `explain`, `gen`, `stats`만 있습니다\n도움말: 모든 명령을 쓰려면 저장소에서 `cargo install --locked --path .`를 실행하세요";
    binary_as_output(name: &str) =>
        "{name}: this is no text, and holds no answers\nhint: to run a built program, give it after `--`, as in `check input.txt -- ./a.out`",
        "{name}: 텍스트 파일이 아니어서 답을 읽을 수 없습니다\n도움말: 빌드한 프로그램을 실행하려면 `check input.txt -- ./a.out`처럼 `--` 뒤에 적으세요";
    is_no_table(name: &str) =>
        "{name}: this file exists and is no table of ours, so it is not overwritten\nhint: --csv takes the file to write, as in `--csv table.csv`",
        "{name}: 이 프로그램이 만든 표가 아닌 파일이 이미 있어 덮어쓰지 않습니다\n도움말: --csv 뒤에는 저장할 파일을 적습니다. 예: `--csv table.csv`";
    partial_table(earlier: &str, name: &str) =>
        "the class was not judged to the end, so {earlier} was left as it is, and this table is in {name}",
        "끝까지 채점하지 못해서 {earlier} 파일은 그대로 두고, 이번 표는 {name} 파일에 저장했습니다";
    was_interrupted() => "judging was interrupted", "채점이 중단되었습니다";
    holds_no_inputs(name: &str) =>
        "{name}: this folder holds no inputs\nhint: name them NAME.in or input.txt; for subfolders, add --recursive",
        "{name}: 입력 파일이 없는 폴더입니다\n도움말: 이름을 NAME.in이나 input.txt로 하세요. 하위 폴더까지 찾으려면 --recursive를 붙이세요";
    csv_needs_sources() => "--csv needs source files or a folder", "--csv는 소스 파일이나 폴더를 채점할 때만 쓸 수 있습니다";
    is_in_other_language() =>
        "only Java, Python, C and C++ are built here\nhint: build it, and give the command that runs it, as in `stress -- CMD`",
        "Java, Python, C, C++ 소스만 직접 빌드할 수 있습니다\n도움말: 따로 빌드한 뒤 `stress -- 실행 명령`으로 채점하세요";
    is_notebook() =>
        "this is a notebook\nhint: export it as a .py file",
        "노트북 파일입니다\n도움말: .py 파일로 내보낸 뒤 채점하세요";
    is_archive() => "this is an archive\nhint: unpack it", "압축 파일입니다\n도움말: 압축을 푼 뒤 채점하세요";
    is_misnamed(ending: &str) =>
        "this is source code under another ending\nhint: give it a name that ends in .{ending}",
        "소스 코드인데 확장자가 맞지 않습니다\n도움말: 확장자를 .{ending}로 바꾸세요";
    has_no_main() =>
        "it has no main, so there is nothing to run\nhint: ask for the file that has one",
        "main이 없어서 실행할 수 없습니다\n도움말: main이 있는 파일을 받으세요";
    is_helper() =>
        "it has no main, and a source beside it was judged",
        "main이 없는 파일이고, 같은 폴더의 다른 소스를 채점했습니다";
    is_not_regular() =>
        "this is a pipe, a device or a broken link, and no file\nhint: put the source itself in its place",
        "일반 파일이 아닙니다(파이프, 장치 또는 깨진 링크)\n도움말: 그 자리에 소스 파일을 넣으세요";
    is_linked_folder() =>
        "this is a link to a folder, and links are not followed\nhint: name it on the command line",
        "폴더를 가리키는 링크는 따라가지 않습니다\n도움말: 이 폴더를 명령줄에 직접 적으세요";
    has_no_source() =>
        "it holds no .java, .py, .cpp, .cc, .cxx or .c file\nhint: ask for the source",
        ".java, .py, .cpp, .cc, .cxx, .c 파일이 들어 있지 않습니다\n도움말: 소스 파일을 받으세요";
    yours_was_not_judged() => "Your work could not be judged.", "제출한 파일을 채점하지 못했습니다.";
    send_known_language() => "Please send it in Java, Python, C or C++.", "Java, Python, C, C++ 중 하나로 작성한 소스를 보내 주세요.";
    send_no_notebook() => "Please export your notebook as a .py file, and send that.", "노트북을 .py 파일로 내보내서 보내 주세요.";
    send_no_archive() => "Please send the source file itself, and no archive.", "압축하지 말고 소스 파일을 그대로 보내 주세요.";
    send_with_ending(ending: &str) => "Please send it under a name that ends in .{ending}.", "확장자가 .{ending}인 파일로 다시 보내 주세요.";
    send_main() => "Please send the file that has your main.", "main이 들어 있는 파일을 보내 주세요.";
    send_source() => "Please send your source file: .java, .py, .cpp or .c.", "소스 파일(.java, .py, .cpp, .c)을 보내 주세요.";
    is_no_program() =>
        "this is data, a document or a tool's folder, and no program",
        "프로그램이 아닙니다(데이터, 문서 또는 도구가 만든 폴더)";
    no_submissions() =>
        "found no .java, .py, .cpp, .cc, .cxx or .c file that has a main, so there are no sources to judge",
        "main이 있는 .java, .py, .cpp, .cc, .cxx, .c 파일을 찾지 못해서 채점할 소스가 없습니다";
    too_many_sources(most: usize) =>
        "found over {most} source files, which is the limit\nhint: name the folder that holds only the solutions",
        "소스 파일이 {most}개를 넘습니다\n도움말: 풀이만 들어 있는 폴더를 지정하세요";
    too_many_cases(name: &str, most: usize) =>
        "{name}: over {most} cases, which is the limit for check", "{name}: 테스트케이스가 check의 한도인 {most}개를 넘습니다";
    input_too_large(name: &str) =>
        "{name}: over 1 GiB of boards, too large to give to a program", "{name}: 맵이 1 GiB를 넘어 프로그램에 입력으로 줄 수 없습니다";
    bad_toolchain(name: &str) =>
        "--toolchain {name}: this is no compiler or interpreter that runs here for that language",
        "--toolchain {name}: 이 언어의 컴파일러나 인터프리터로 실행되지 않습니다";
    build_too_slow() => "the build ran out of time or memory", "빌드가 시간이나 메모리 한도를 넘었습니다";
    cannot_start(name: &str, cause: impl Display) => "cannot start {name}: {cause}", "실행할 수 없습니다({name}): {cause}";
    hint_words() =>
        "hint: give the program and each argument as a word of its own, without quotes around all",
        "도움말: 명령 전체를 따옴표로 묶지 말고, 프로그램과 인자를 따로 적으세요";
    hint_here() => "hint: a program in this folder is written ./NAME", "도움말: 이 폴더에 있는 프로그램은 ./이름으로 적습니다";
    hint_source(us: &str) =>
        "hint: a source file is given without `--`, as in `{us} stress solution.py`",
        "도움말: 소스 파일은 `--` 없이 적습니다. 예: `{us} stress solution.py`";
    restored_changed(name: &str, versions: &str) =>
        "the program, or you, changed {name}, which has been put back. The changed version is kept as {versions}",
        "실행 중에 {name} 파일이 바뀌어서 원래대로 되돌렸습니다. 바뀐 내용은 {versions} 파일에 남겨 두었습니다";
    restored_deleted(name: &str) =>
        "{name} was deleted while the program ran, and has been put back",
        "실행 중에 {name} 파일이 지워져서 원래대로 되돌렸습니다";
    class_without_wall() =>
        "this system cannot confine the programs, so each can do whatever you can. That takes Linux 6.2 or later with Landlock switched on",
        "이 환경에서는 프로그램을 격리할 수 없어, 각 프로그램이 내 권한 그대로 실행됩니다. 격리하려면 Landlock이 켜진 Linux 6.2 이상이 필요합니다";
    class_with_partial_wall() =>
        "this Linux confines the programs, but cannot keep one from emptying a file of yours. Linux 6.2 and later can",
        "이 Linux에서는 프로그램이 격리되지만, 내 파일의 내용을 비우는 것까지는 막지 못합니다. Linux 6.2 이상에서는 막을 수 있습니다";
    stopped_by_wall() =>
        "not judged: we stopped a call, since a program that is judged here may not change files outside its own folder, or use the network\nhint: that is no mistake in its logic; remove the call, and run it again",
        "채점하지 못했습니다: 채점 중인 프로그램은 자기 폴더 밖의 파일을 바꾸거나 네트워크를 쓸 수 없어서, 그런 호출을 막았습니다\n도움말: 풀이가 틀렸다는 뜻은 아닙니다. 그 호출을 지우고 다시 실행하세요";
    at_place(name: &str, line: usize, text: &str) => "{name}, line {line}: {text}", "{name} {line}번째 줄: {text}";
    too_large_to_mend(name: &str, most: u64) =>
        "{name}: over {most} KiB, which is the limit for --fix\nhint: without --fix it is judged all the same",
        "{name}: --fix의 한도인 {most} KiB를 넘습니다\n도움말: --fix를 빼면 채점은 할 수 있습니다";

    elapsed(seconds: u64) => "{seconds} s", "{seconds}초";
    boards_so_far(boards: u64) => "{all}", "맵 {boards}개", all = counted(boards, "board");
    seconds_left(seconds: u64) => ", about {seconds} s left", ", 약 {seconds}초 남음";
    minutes_left(minutes: u64) => ", about {minutes} min left", ", 약 {minutes}분 남음";
    building() => "building", "빌드 중";
    judged_so_far(done: usize, all: usize) => "judging: {done} of {all} done", "채점 중: {all}개 중 {done}개 완료";
    mending(tried: usize) => "looking for a change that passes: {tried} tried", "수정안 찾는 중: {tried}가지 시도";
    confirming() => "confirming a change", "수정안 검증 중";
    diagnosing() => "diagnosing", "원인 찾는 중";
    tiny_boards() => "tiny boards", "작은 맵";
    random_boards() => "random boards", "무작위 맵";
    full_size_boards() => "full-size boards", "가장 큰 맵";
    sample_boards() => "20 boards like the sample", "샘플과 비슷한 맵 20개";
    tried(stage: &str, boards: usize) => "searching: {stage}, {boards} tried", "반례 찾는 중: {stage}, {boards}개 확인";
    size_so_far(cases: usize, side: usize) => "shrinking: {all}, {side}x{side}", "반례 줄이는 중: 테스트케이스 {cases}개, {side}x{side}", all = counted(cases, "case");
}

/// Puts the system's common errors into Korean, wherever they stand in a message.
pub fn system_errors_translated(message: String) -> String {
    if super::language::of_errors() != Lang::Ko {
        return message;
    }
    let numbers =
        message.split("(os error ").skip(1).filter_map(|rest| rest.split(')').next()?.parse().ok());
    let errors = numbers.map(io::Error::from_raw_os_error);
    errors.fold(message.clone(), |message, error| {
        let korean = match error.kind() {
            ErrorKind::NotFound => "그런 파일이나 폴더가 없습니다",
            ErrorKind::PermissionDenied => "권한이 없습니다",
            ErrorKind::AlreadyExists => "같은 이름의 파일이 이미 있습니다",
            ErrorKind::IsADirectory => "파일이 아니라 폴더입니다",
            ErrorKind::NotADirectory => "경로 중간에 폴더가 아닌 것이 있습니다",
            ErrorKind::ReadOnlyFilesystem => "읽기 전용 디스크입니다",
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "디스크 공간이 부족합니다",
            ErrorKind::InvalidFilename => "쓸 수 없는 파일 이름입니다",
            ErrorKind::ResourceBusy | ErrorKind::ExecutableFileBusy => {
                "다른 프로그램이 쓰고 있습니다"
            }
            _ => return message,
        };
        message.replace(&error.to_string(), korean)
    })
}
