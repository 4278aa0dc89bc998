//! Programs that are easy to misjudge. They are model-written, and their faults model-labelled.

use std::fs;

use serde_json::Value;

use crate::common::{EXAMPLE, command, folder_with, root, run_command, run_in};
use crate::sources::{CPP, JAVA, PYTHON, assert_judged, can_build, judge, outline};

fn misjudged(name: &str) -> Vec<u8> {
    fs::read(root().join("tests/programs/misjudged").join(name)).unwrap()
}

#[track_caller]
fn assert_stressed(name: &str, expected: &str, judge_like: &str) {
    if can_build(name) {
        let run = judge("stress --json --seed 1 --shrink-time 1", name, misjudged(name));
        assert_eq!(outline(&run), expected, "{run:?}");
        let report: Value = serde_json::from_str(&run.out).unwrap();
        assert_eq!(report["judge_like"], judge_like, "{run:?}");
    }
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn a_stack_that_runs_out_is_blamed_on_its_true_cause() {
    assert_stressed("endless-recursion.py", "RE never-ends:11", "RE");
    assert_stressed("recursive.cpp", "RE deep-recursion:10", "AC");
    assert_stressed("large-locals.cpp", "RE large-locals:28", "RE");
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn a_crash_in_a_thread_is_one_and_a_caught_one_is_not() {
    assert_stressed("crash-in-thread.py", "RE out-of-bounds:5", "RE");
    assert_stressed("crash-in-thread.java", "RE out-of-bounds:3", "RE");
    assert_stressed("caught-then-other.py", "RE", "RE");
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn advice_follows_from_the_evidence() {
    for (name, said, unsaid) in [
        ("twenty-cases.cpp", "Fails on more than 20 cases", "edge"),
        ("no-return.cpp", "The function spread reaches its end", "over-time"),
    ] {
        if can_build(name) {
            judge("stress --seed 1", name, misjudged(name)).shows(1, &[said]).lacks(unsaid);
        }
    }
}

#[test]
fn the_finding_comes_first_and_a_plain_board_is_described() {
    if can_build("a.py") {
        // How far a random board is shrunk in a given time would depend on the machine.
        let folder = folder_with(&[
            ("a.py", &String::from_utf8(misjudged("recursive.py")).unwrap()),
            ("empty.in", &format!("1\n70\n{}", (".".repeat(70) + "\n").repeat(70))),
        ]);
        let options = "stress --seed 1 --max-size 70 --shrink-time 1 --from empty.in a.py";
        let run = run_in(folder.path(), &Vec::from_iter(options.split(' ')), "");
        run.shows(1, &["no mines.", "stress --from failure.in"]).lacks("....").lacks("Case 1");
        let top = Vec::from_iter(run.out.lines().take(18)).join("\n");
        for said in
            ["Passes boards like the judge's sample. Fails on a large opening", "a.py, line 10"]
        {
            assert!(top.contains(said), "{top}");
        }
    }
}

#[test]
fn the_failure_that_the_judge_would_see_is_reported_first() {
    let source =
        CPP.replace("[302][302]", "[200][200]").replace("int answer = 0;", "int answer = n == 1;");
    if can_build("a.cpp") && cfg!(target_os = "linux") {
        let source = source
            .replace("int answer = n == 1;", "int answer = n == 1; if (n > 198) __builtin_trap();");
        let run = judge("stress --seed 1", "a.cpp", source);
        run.shows(
            1,
            &["\nRE: ", "sample too (RE)", "also fails in another way: WA on 1 case, 1x1"],
        );
    }
}

#[test]
fn a_timeout_under_cpython_does_not_hide_a_wrong_answer() {
    let source = "import time
for case in range(int(input())):
    rows = [input() for _ in range(int(input()))]
    time.sleep(60 * (len(rows) > 250))
    print(f'#{case + 1} 0')
";
    if can_build("a.py") {
        let python = if cfg!(windows) { "python" } else { "python3" };
        let options = format!("stress --seed 1 --timeout 3 --toolchain {python}");
        judge(&options, "a.py", source)
            .shows(1, &["\nWA: ", "cannot tell whether the judge", "in another way: TLE"]);
    }
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn an_endless_loop_gets_its_line() {
    let options = "stress --seed 1 --timeout 2 --shrink-time 0.1 --from input.txt";
    assert_judged(options, "a.cpp", CPP.replace("cols[head++]", "cols[head]"), "TLE never-ends:20");
    assert_judged(options, "A.java", JAVA.replace("q.poll()", "q.peek()"), "TLE never-ends:19");
    assert_judged(options, "a.py", PYTHON.replace("q.popleft()", "q[0]"), "TLE never-ends:19");
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn a_misread_row_gets_its_line() {
    let options = "check";
    assert_judged(
        options,
        "A.java",
        JAVA.replace("in.next()", "in.nextLine()"),
        "RE input-misread:36",
    );
    assert_judged(
        options,
        "a.py",
        PYTHON.replace("[input() for", "[input().split() for"),
        "RE input-misread:31",
    );
    let by_cell = "for (int c = 1; c <= n; c++) scanf(\"%c\", &board[k][c]);";
    let source = CPP.replace("scanf(\"%s\", board[k] + 1);", by_cell);
    if can_build("a.cpp") {
        let said = outline(&judge("stress --json --seed 1", "a.cpp", source));
        assert!(said.ends_with(" input-misread:39"), "{said}");
    }
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn a_program_that_is_far_too_slow_gets_its_slowest_line_however_slowly_python_starts() {
    if can_build("a.py") {
        let folder =
            folder_with(&[("a.py", &String::from_utf8(misjudged("fresh-marks.py")).unwrap())]);
        let delay = folder_with(&[(
            "sitecustomize.py",
            "import time\nwhile time.process_time() < 0.5: pass\n",
        )]);
        let mut check = command(folder.path(), &["check", "--json", "--timeout", "1", "a.py"]);
        // Under Wine it starts slowly enough as it is.
        if cfg!(unix) {
            check.env("PYTHONPATH", delay.path());
        }
        assert_eq!(outline(&run_command(check, "")), "TLE too-slow:7");
    }
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn a_right_program_passes_whatever_it_opens() {
    for (name, expected) in [
        ("helper-named-in.cpp", "AC reads-file:25"),
        ("resource.java", "AC reads-file:8"),
        ("pathlib-read.py", "AC reads-file:2"),
        ("open-zero.py", "AC uses-open:1"),
        ("list-annotation.py", "AC newer-language:16"),
        ("main-not-public.java", "AC newer-language:30"),
    ] {
        assert_judged("check", name, misjudged(name), expected);
    }
    let wide =
        format!("input = iter(open('a', encoding='utf-16').read().split()).__next__\n{PYTHON}");
    assert_judged("check", "a.py", wide, "AC reads-file:1");
    let debug = "int main() { freopen(\"/dev/null\", \"w\", stderr); for (int i = 0; i < 9999; i++) fprintf(stderr, \"%999d\", i);";
    assert_judged("check", "a.cpp", CPP.replace("int main() {", debug), "AC");
    let unused = format!("import com.sun.org.apache.xerces.internal.util.Status;\n{JAVA}");
    assert_judged("check", "A.java", unused, "AC");
    let internal = JAVA.replace("static int n;", "static int n; static sun.misc.Unsafe unsafe;");
    assert_judged("check", "A.java", internal, "AC");
}

#[test]
fn what_only_microsoft_or_cpp_has_gets_a_hint() {
    if can_build("a.cpp") && !cfg!(windows) {
        judge("check", "a.cpp", misjudged("scanf-s.cpp"))
            .shows(1, &["CE ", "scanf_s is Microsoft's"]);
        judge("check", "a.c", CPP).shows(1, &["CE ", "Rename it to .cpp"]);
    }
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn a_file_beside_the_source_is_used_with_a_warning() {
    let python =
        format!("from 도우미 import ONE\n{}", PYTHON.replace("answer += 1", "answer += ONE"));
    let java = JAVA.replace("answer += 1", "answer += Helper.ONE");
    let cpp = format!("#include \"도우미.h\"\n{}", CPP.replace("answer += 1", "answer += one()"));
    let folder = folder_with(&[
        ("a.in", EXAMPLE),
        ("a.py", &python),
        ("도우미.py", "ONE = 1"),
        ("A.java", &java),
        ("Helper.java", "class Helper { static int ONE = Other.ONE; }"),
        ("Other.java", "class Other { static int ONE = 1; }"),
        ("a.cpp", &cpp),
        ("도우미.h", "int one();"),
        ("도우미.cpp", "#include \"도우미.h\"\nint one() { return 1; }"),
    ]);
    for name in ["a.py", "A.java", "a.cpp"].into_iter().filter(|name| can_build(name)) {
        let said = outline(&run_in(folder.path(), &["check", "--json", name], ""));
        assert!(said.starts_with("AC other-file:"), "{name}: {said}");
    }
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn a_name_and_its_line_hold_on_the_board_that_is_shown() {
    let options = "stress --seed 1 --shrink-time 3";
    // It tries every order of clicks, so its recursion is as deep as the clicks are many.
    assert_judged(
        options,
        "a.py",
        include_str!("../programs/layered/every-order.py"),
        "TLE too-slow",
    );
    let unreached_call = "def spread(rows):
    while True:
        if len(rows) > 300:
            spread(rows)
for case in range(int(input())):
    spread([input() for _ in range(int(input()))])
";
    assert_judged(options, "a.py", unreached_call, "TLE never-ends:2");
}

#[test]
fn an_ordinary_report_fits_a_screen_ends_with_what_to_do_and_saves_its_failure_once() {
    if can_build("a.py") {
        let folder =
            crate::common::folder_with(&[("a.py", &PYTHON.replacen("range(8)", "range(7)", 1))]);
        let run = |more: &[&str]| {
            crate::common::run_in(
                folder.path(),
                &[&["stress", "--seed", "1", "a.py"], more].concat(),
                "",
            )
        };
        let report = run(&[]);
        report.shows(1, &["Should open"]).lacks("seed").lacks("expected").lacks("left closed");
        assert!(
            report.out.lines().count() <= 30 && report.out.ends_with("columns -1, 0, +1.\n"),
            "{report:?}"
        );
        run(&["--verbose"]).shows(1, &["seed: 1", "on all 200 boards", "Saved failure.in"]);
        assert_eq!(folder.path().read_dir().unwrap().count(), 3);
    }
}

#[test]
fn a_print_without_its_number_is_no_debug_output_and_leads_to_the_lesson() {
    if can_build("a.py") {
        let source = "for case in range(int(input())):\n    print(f'Case #{case + 1}: ')\n";
        let run = judge("stress --seed 1 --format codejam", "a.py", source);
        run.shows(1, &["`Case #1: 4`"]).lacks("debug output");
        assert!(run.out.ends_with("explain --steps\n"), "{run:?}");
    }
}

fn untrue(name: &str) -> String {
    fs::read_to_string(root().join("tests/programs/untrue").join(name)).unwrap()
}

const QUICK: &str = "stress --seed 1 --max-size 16 --time 1 --shrink-time 1";

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn following_the_reports_on_shared_rows_ends_in_a_right_program() {
    let source = untrue("shared-rows-and-late-mark.py");
    assert_judged(QUICK, "a.py", &source, "WA shared-rows:29 marked-at-pop");
    let source = source.replace("[[False] * N] * N", "[[False] * N for _ in range(N)]");
    assert_judged(
        "stress --seed 1 --max-size 32 --shrink-time 1",
        "a.py",
        &source,
        "TLE marked-at-pop",
    );
    let source = source
        .replace("        visited[x][y] = True\n", "")
        .replace("    q = [", "    visited[x][y] = True\n    q = [")
        .replace("q.append((nx, ny))", "q.append((nx, ny)); visited[nx][ny] = True");
    assert_judged(QUICK, "a.py", &source, "AC");
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn a_failing_exit_status_is_named_at_its_line() {
    assert_judged(
        QUICK,
        "a.py",
        format!("{PYTHON}exit(3)\n"),
        &format!("RE exit-status:{}", PYTHON.lines().count() + 1),
    );
    // What `void main` leaves is the processor's affair.
    if cfg!(all(target_os = "linux", target_arch = "x86_64")) {
        assert_judged(QUICK, "a.c", untrue("void-main.c"), "RE exit-status:23");
    }
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn a_trace_has_the_lines_of_the_users_file() {
    let debug = "int answer = 0;\nSystem.out.println(\"debug\");\n";
    let source =
        JAVA.replace("int answer = 0;", &format!("{debug}if (n == 3) answer = 1 / answer;"));
    let line = source.lines().position(|line| line.contains("1 / answer")).unwrap() + 1;
    if can_build("A.java") {
        judge(QUICK, "A.java", source)
            .shows(1, &[&format!("(A.java:{line})")])
            .lacks(&format!("(A.java:{})", line - 1))
            .lacks("\\t");
    }
}

#[test]
fn a_program_that_is_wrong_on_one_board_only_is_not_sent_to_the_lesson() {
    if can_build("a.py") {
        let source = PYTHON.replacen("answer = 0", "answer = 7 * (n == 1)", 1);
        assert!(
            judge(QUICK, "a.py", source).lacks("--steps").out.ends_with("explain failure.in\n")
        );
    }
}

#[test]
fn a_program_that_only_waits_is_said_to_wait_and_is_shown_no_time_that_it_never_used() {
    if can_build("a.py") {
        let run = judge("check --json --timeout 1", "a.py", "import time\ntime.sleep(99)\n");
        let report: Value = serde_json::from_str(&run.out).unwrap();
        assert_eq!([&report["verdict"], &report["notes"][0]["id"]], ["TLE", "only-waited"]);
        assert!(report["seconds"].as_f64() < Some(1.0), "{report}");
    }
}

#[test]
fn the_users_settings_for_python_do_not_reach_the_program() {
    if can_build("a.py") {
        let source = format!("import os\nassert 'PYTHONUNBUFFERED' not in os.environ\n{PYTHON}");
        let folder = folder_with(&[("a.py", &source), ("a.in", EXAMPLE)]);
        let mut check = command(folder.path(), &["check", "--json", "a.py"]);
        check.env("PYTHONUNBUFFERED", "1");
        assert_eq!(outline(&run_command(check, "")), "AC");
    }
}

#[test]
fn files_of_answers_count_whatever_their_names_unless_they_disagree() {
    assert_judged("check", "a.py", untrue("name-with-err.py"), "AC import-sys:15 writes-file:16");
    assert_judged("check", "a.cpp", untrue("stream-moved.cpp"), "AC writes-file:8 writes-file:15");
    if can_build("a.py") {
        judge("check", "a.py", untrue("two-files-disagree.py")).shows(1, &["WA "]);
    }
}
