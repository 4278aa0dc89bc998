//! What the judge would refuse, or what would fail there.

sentences! {
    super::language::of_output;

    heading() =>
        "Before you submit (the judge's rules here are second-hand, from solvers' reports):",
        "제출하기 전에 확인하세요(채점 규칙은 푼 사람들의 기록에서 가져온 것입니다):";
    class_name(name: &str) =>
        "the class is {name}, and the judge runs the class Solution", "클래스 이름이 {name}입니다. 채점 서버는 Solution 클래스를 실행합니다";
    package_line() => "the judge refuses a package line; remove it", "package 줄이 있으면 제출할 수 없습니다. 지우세요";
    import_sys() => "the judge refuses `import sys`; read with input()", "`import sys`가 있으면 제출할 수 없습니다. input()으로 읽으세요";
    reads_file() =>
        "this reads a file, and the judge gives standard input; remove it", "파일을 읽습니다. 채점 서버는 표준 입력으로 주므로 지우세요";
    writes_file() =>
        "this writes a file, and the judge reads standard output; remove it", "파일에 씁니다. 채점 서버는 표준 출력을 읽으므로 지우세요";
    ignores_input() =>
        "the program does not read standard input, so it answered some file; the judge gives none",
        "프로그램이 표준 입력을 읽지 않고 파일에서 읽은 것에 답했습니다. 채점 서버에는 그 파일이 없습니다";
    wrote_file(name: &str) =>
        "the program writes {name}, and the judge reads standard output", "프로그램이 {name} 파일에 씁니다. 채점 서버는 표준 출력을 읽습니다";
    newer_language(judges: &str, cause: &str) =>
        "this is newer than the judge's {judges}: {cause}", "채점 서버의 {judges}에서는 쓸 수 없습니다: {cause}";
    over_time(time: &str, limit: u64, language: &str) =>
        "{time} here, and the judge allows {limit} s for {language}, on its own machine",
        "여기서 {time} 걸렸습니다. 채점 서버의 {language} 제한은 {limit}초입니다(컴퓨터는 다릅니다)";
    at_least(time: &str) => "over {time}", "{time} 넘게";
    for_pypy() => ", in place of the judge's PyPy", ", 채점 서버의 PyPy 대신";
    cpython_stood_in() =>
        "CPython stood in for the judge's PyPy, which is often about three times as fast",
        "채점 서버의 PyPy 대신 CPython으로 실행했습니다. PyPy는 보통 세 배쯤 빠릅니다";
}
