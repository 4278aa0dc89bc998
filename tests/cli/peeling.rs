//! Programs with one fault on top of another. They are model-written, and their faults model-labelled.

use std::fs;

use serde_json::Value;

use crate::common::{EXAMPLE, folder_with, root, run_in};
use crate::sources::{CPP, JAVA, PYTHON, assert_judged, can_build, judge, outline};

const QUICK: &str = "stress --seed 1 --max-size 12 --shrink-time 1";

fn layered(name: &str) -> String {
    fs::read_to_string(root().join("tests/programs/layered").join(name)).unwrap()
}

/// The mistakes with their lines, whether the patch is complete, and the lines that it changes.
fn mended(name: &str, source: &str, options: &str) -> (String, Value, String) {
    let folder = folder_with(&[(name, source)]);
    let words = format!("{QUICK} --fix --json {options} {name}");
    let run = run_in(folder.path(), &Vec::from_iter(words.split_whitespace()), "");
    let report: Value = serde_json::from_str(&run.out).unwrap();
    let patch = fs::read_to_string(folder.path().join("failure.patch")).unwrap_or_default();
    let changed = patch.lines().skip(2).filter(|line| line.starts_with(['+', '-']));
    let changed = changed.map(|line| format!("{}{}", &line[..1], line[1..].trim()));
    (outline(&run), report["fix"]["complete"].clone(), Vec::from_iter(changed).join("\n"))
}

#[track_caller]
fn assert_mended(name: &str, named: &str, changes: &str) {
    if can_build(name) {
        assert_eq!(mended(name, &layered(name), ""), (named.into(), true.into(), changes.into()));
    }
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn debug_output_goes_with_its_loop_and_the_bug_under_it_is_mended_too() {
    assert_mended(
        "debug-and-direction.java",
        "WA output-format:35 missing-direction",
        "-for (char[] row : map) System.out.println(java.util.Arrays.toString(row));\n\
        -System.out.println(p.r + \" \" + p.c);\n-for (int d = 0; d < 7; d++) {\n+for (int d = 0; d < 8; d++) {",
    );
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn the_format_is_one_layer() {
    assert_mended(
        "format-and-directions.py",
        "WA output-format:56 four-neighbours",
        "-for k in range(4):\n+for k in range(8):\n-print(ans)\n+print(f'#{tc} {ans}')",
    );
    assert_mended(
        "minus-one.py",
        "WA output-format:56",
        "-print('#%d %d' % (tc - 1, ans))\n+print('#%d %d' % (tc, ans))",
    );
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn a_bug_in_a_macro_or_in_its_argument_is_mended() {
    assert_mended("loop-macro.cpp", "WA missing-direction", "-REP(t, 7) {\n+REP(t, 8) {");
    let test = "#define OUT(y, x) ((y) < 1 || (x) < 1 || (y) > N || (x)";
    assert_mended("macro-body.cpp", "WA edge-skipped", &format!("-{test} >= N)\n+{test} > N)"));
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn an_answer_in_two_halves_and_a_function_that_only_prints_are_told_apart() {
    let source = "def show(rows):\n    for row in rows:\n        print(row)\n\n\
        for tc in range(1, int(input()) + 1):\n    print(f'#{tc}', end=' ')\n    \
        rows = [input() for _ in range(int(input()))]\n    show(rows)\n    print(len(rows))\n";
    if can_build("a.py") {
        let expected = ("WA output-format:3".into(), false.into(), "-show(rows)".into());
        assert_eq!(mended("a.py", source, "--fix-time 1"), expected);
    }
}

#[test]
fn with_a_command_debug_output_is_shown_on_a_small_board() {
    if can_build("a.py") {
        let folder = folder_with(&[("a.py", &layered("debug-prints.py"))]);
        let python = if cfg!(windows) { "python" } else { "python3" };
        run_in(folder.path(), &["stress", "--seed", "1", "--", python, "a.py"], "")
            .shows(1, &["there is debug output", "Input:\n1\n1\n"])
            .lacks("too much output");
    }
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn the_cause_is_named() {
    for (name, options, expected) in [
        ("two-solutions.py", "check", "RE input-misread:60"),
        ("two-scanners.java", "check", "RE input-misread:23"),
        ("swallowed-exception.java", "check", "WA out-of-bounds:84"),
    ] {
        assert_judged(options, name, layered(name), expected);
    }
    let board = format!("1\n200\n{}", ("*".repeat(200) + "\n").repeat(200));
    for (name, input, expected) in [
        ("call-for-each-cell.java", &board[..], "RE deep-recursion:55"),
        ("every-order.py", "1\n5\n.....\n*****\n.....\n*****\n.....\n", "TLE too-slow"),
    ] {
        if can_build(name) {
            let folder = folder_with(&[(name, &layered(name)), ("a.in", input)]);
            let words = [
                "stress",
                "--json",
                "--max-size",
                "3",
                "--shrink-time",
                "0.1",
                "--timeout",
                "3",
                "--from",
                "a.in",
                name,
            ];
            assert_eq!(outline(&run_in(folder.path(), &words, "")), expected);
        }
    }
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn a_reader_that_is_closed_after_each_case_is_named_at_that_line() {
    let source = layered("debug-and-direction.java").replace("d < 7", "d < 8");
    let source = source.replace("} // tc", "sc.close();\n}");
    if can_build("A.java") {
        let (named, is_complete, changes) = mended("A.java", &source, "");
        let line = source.lines().position(|line| line.contains("close")).unwrap() + 1;
        assert!(named.contains(&format!("input-misread:{line}")), "{named}");
        assert!(is_complete == true && changes.contains("-sc.close();"), "{changes}");
    }
}

/// The right program in Python, after these changes.
fn python_with(changes: &[(&str, &str)]) -> String {
    let changed = |source: String, (old, new): &(&str, &str)| {
        assert!(source.contains(old), "{old}");
        source.replacen(old, new, 1)
    };
    changes.iter().fold(PYTHON.into(), changed)
}

#[track_caller]
fn assert_python_mended(changes: &[(&str, &str)], named: &str, added: &[&str]) {
    if can_build("a.py") {
        let (found, is_complete, patch) = mended("a.py", &python_with(changes), "--fix-time 300");
        assert_eq!((found.as_str(), is_complete), (named, true.into()), "{patch}");
        assert!(added.iter().all(|line| patch.contains(line)), "{patch}");
    }
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn a_print_that_the_smallest_failure_never_comes_to_is_a_layer_too() {
    let print = ("q.popleft()\n", "q.popleft()\n        print(r, c)\n");
    let from_one = ("answer = 0", "answer = 1");
    assert_python_mended(&[print, from_one], "WA output-format:21", &["-print(r", "+answer = 0"]);
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn a_program_that_prints_only_debug_output_gets_its_answer() {
    let print = (r##"print(f"#{tc} {answer}")"##, "print(*seen)");
    assert_python_mended(&[print], "WA no-output", &["-print(*seen)", "+print(f'#{tc} {answer}')"]);
}

#[test]
fn no_patch_leaves_a_program_that_prints_nothing() {
    let source =
        "for t in range(int(input())):\n    print([input() for _ in range(int(input()))])\n";
    if can_build("a.py") {
        let expected = ("WA no-output".into(), Value::Null, String::new());
        assert_eq!(mended("a.py", source, "--fix-time 1"), expected);
    }
}

#[test]
fn layers_are_found_behind_a_crash() {
    let source = CPP.replace("int main() {", "int main() {\nprintf(\"start\\n\");");
    let source = source.replace("answer += 1", "answer += *(volatile int *)0");
    if can_build("a.cpp") {
        let line = source.lines().position(|line| line.contains("start")).unwrap() + 1;
        let named = outline(&judge(&format!("{QUICK} --json"), "a.cpp", &source));
        assert_eq!(named, format!("WA output-format:{line}"));
    }
}

#[test]
fn a_built_in_sample_is_named_where_it_is_read() {
    let source = JAVA.replace("Scanner(System.in)", "Scanner(SAMPLE)");
    let end = source.rfind('}').unwrap();
    let source = format!(
        "{}static String SAMPLE = \"1\\n\" + \"2\\n\" + \"*.\\n\" + \"..\\n\";\n}}",
        &source[..end]
    );
    let line = source.lines().position(|line| line.contains("Scanner(SAMPLE)")).unwrap() + 1;
    assert_judged("check", "A.java", source, &format!("WA ignores-input:{line}"));
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn a_program_that_follows_the_advice_on_its_files_passes_with_no_warning() {
    let java = JAVA.replace("Scanner(System.in)", "Scanner(new java.io.File(\"in.txt\"))");
    let java = java.replace("args) {", "args) throws Exception {");
    let cpp = "#include <fstream>\nint main() {\nstd::ifstream in(\"i\");\nstd::ofstream out(\"o\");\n\
        int t; in >> t;\nout << \"#1 4\\n#2 \" << t;\nin.close();\n}";
    let python = format!(
        "f = open('in.txt')\n{}f.close()\n",
        PYTHON.replace("input()", "f.readline().strip()")
    );
    let c = CPP.replace("int main() {", "int main() {\nfreopen(\"in.txt\", \"r\", stdin);");
    let renamed = format!("f = open('in.txt')\ninput = f.readline\n{PYTHON}");
    let both = "int main() {\nfreopen(\"i\", \"r\", stdin); freopen(\"o\", \"w\", stdout);";
    let both = CPP.replace("int main() {", both);
    let named_cin = "#include <fstream>\n#include <iostream>\nusing namespace std;\nint main() {\n\
        ifstream cin(\"i\");\nint t; cin >> t; cout << \"#1 4\\n#2 \" << t; }";
    for (name, source) in [
        ("both.cpp", &both[..]),
        ("cin.cpp", named_cin),
        ("A.java", &java[..]),
        ("a.cpp", cpp),
        ("a.py", &python),
        ("b.cpp", &c),
        ("b.py", &renamed),
    ] {
        if !can_build(name) {
            continue;
        }
        let report: Value = serde_json::from_str(&judge("check --json", name, source).out).unwrap();
        let warnings = report["warnings"].as_array().unwrap();
        let mut lines = Vec::from_iter(source.lines().map(String::from));
        for change in warnings.iter().flat_map(|warning| warning["instead"].as_array().unwrap()) {
            let line = &mut lines[change["line"].as_u64().unwrap() as usize - 1];
            line.replace_range(
                line.len() - line.trim_start().len()..,
                change["text"].as_str().unwrap(),
            );
        }
        assert!(!warnings.is_empty() && !lines.contains(&"input = input".into()), "{name}");
        assert_judged("check", name, lines.join("\n"), "AC");
    }
}

#[test]
fn gets_is_told_to_become_fgets() {
    if can_build("a.c") {
        let folder = folder_with(&[
            ("a.in", EXAMPLE),
            ("a.c", "char b[9]; int main() { gets(b); gets_s(b, 9); }"),
        ]);
        run_in(folder.path(), &["check", "a.c"], "")
            .shows(1, &["[uses-gets]", "has none; use fgets"]);
    }
}

#[test]
fn a_log_is_removed_and_not_sent_to_standard_output() {
    let files = "int main() {\nfreopen(\"i\", \"r\", stdin);\n\
        FILE *log = fopen(\"l\", \"w\"); fputs(\"start\", log);";
    if can_build("a.cpp") {
        judge("check", "a.cpp", CPP.replace("int main() {", files))
            .shows(0, &["remove line 33", "remove line 34"])
            .lacks("= stdout");
    }
}
