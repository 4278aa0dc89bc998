//! `check` and `stress` on source files, with real compilers.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::sync::OnceLock;

use serde_json::Value;

use crate::common::{EXAMPLE, Run, folder_with, root, run_in};
#[path = "../programs/mutants.rs"]
mod mutants;

pub const PYTHON: &str = include_str!("../programs/right/per_cell_queue.py");
pub const JAVA: &str = include_str!("../programs/right/PerCellQueue.java");
pub const CPP: &str = include_str!("../programs/right/padded.cpp");

/// Whether this machine can build such a file. `POPPING_TEST_ALL` lists the endings that it must.
pub fn can_build(name: &str) -> bool {
    let ending = name.rsplit('.').next().unwrap();
    static IS_THERE: [OnceLock<bool>; 3] = [const { OnceLock::new() }; 3];
    let (tools, is_there): (&[&str], _) = match ending {
        "java" => (&["javac"], &IS_THERE[0]),
        "py" => (&["pypy3", "python3", "python", "py"], &IS_THERE[1]),
        _ => (&["g++", "clang++"], &IS_THERE[2]),
    };
    let version = if ending == "java" { "-version" } else { "--version" };
    let runs = |tool: &&str| {
        std::process::Command::new(tool).arg(version).output().is_ok_and(|run| run.status.success())
    };
    if *is_there.get_or_init(|| tools.iter().any(runs)) {
        return true;
    }
    let required = std::env::var("POPPING_TEST_ALL").unwrap_or_default();
    assert!(!required.split(' ').any(|known| known == ending), "no {tools:?} for {name}");
    tell_skipped(&format!("a test of {name}, since there is no {}", tools[0]));
    false
}

/// Unlike `eprintln!`, this is shown for a test that passes.
pub fn tell_skipped(what: &str) {
    std::io::stderr().write_all(format!("skipped: {what}\n").as_bytes()).unwrap();
}

fn listing(folder: &Path) -> Vec<(std::path::PathBuf, Vec<u8>)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files = Vec::from_iter(paths.map(|path| (path.clone(), fs::read(path).unwrap())));
    files.sort();
    files
}

/// Runs a command on a source, and makes sure that `check` leaves its folder as it was.
pub fn judge(options: &str, name: &str, source: impl AsRef<[u8]>) -> Run {
    let folder =
        folder_with(&[("내 폴더/input.txt", EXAMPLE), ("내 폴더/output.txt", "#1 4\n#2 2\n")]);
    let folder = folder.path().join("내 폴더");
    fs::write(folder.join(name), source).unwrap();
    let before = listing(&folder);
    let run = run_in(&folder, &Vec::from_iter(options.split(' ').chain([name])), "");
    assert!(options.starts_with("stress") || listing(&folder) == before);
    run
}

/// The verdict, then each warning and each mistake with its line.
pub fn outline(run: &Run) -> String {
    let report: Value = serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{run:?}"));
    let items =
        ["warnings", "mistakes"].into_iter().flat_map(|list| report[list].as_array().unwrap());
    // A busy machine makes any program slow.
    let items = items.filter(|item| item["id"] != "over-time");
    let item = |item: &Value| {
        format!(
            " {}{}",
            item["id"].as_str().unwrap(),
            item.get("line").map(|line| format!(":{line}")).unwrap_or_default()
        )
    };
    assert_eq!(run.code, i32::from(report["verdict"] != "AC"));
    report["verdict"].as_str().unwrap().to_owned() + &String::from_iter(items.map(item))
}

#[track_caller]
pub fn assert_judged(options: &str, name: &str, source: impl AsRef<[u8]>, expected: &str) {
    if can_build(name) {
        let run = judge(&format!("{options} --json"), name, source);
        assert_eq!(outline(&run), expected, "{run:?}");
    }
}

fn saved(name: &str) -> Vec<u8> {
    fs::read(root().join("tests/programs/saved").join(name)).unwrap()
}

#[test]
fn java_is_judged_as_it_was_saved() {
    let expected = "AC package-line:1 class-name:7 reads-file:19";
    assert_judged("check", "Solution 1868 지뢰찾기.java", saved("right-as-saved.java"), expected);
    let body = JAVA
        .replace(
            "class Solution {",
            "class Other {} public class Main { static class 풀이 { /* new FileReader(\"x\") */",
        )
        .replace(
            "Scanner(System.in);",
            "Scanner(file); System.setOut(new java.io.PrintStream(\"C:\\\\out\" +\n\".txt\"));",
        )
        .replace(
            "args) {",
            "args) throws Exception { java.io.File file = new java.io.File(\"C:\\\\in.txt\");",
        );
    let source = format!("\u{FEFF}{body} String s = \"package x; class Solution {{\"; }}");
    assert_judged("check", "a.java", source, "AC class-name:3 reads-file:31 writes-file:31");
}

#[test]
fn python_is_judged_as_it_was_saved() {
    assert_judged(
        "check",
        "1868.py",
        saved("right-with-files.py"),
        "AC import-sys:1 reads-file:2 writes-file:3",
    );
    let source = format!(
        "\u{FEFF}# import sys\r\n'''open(\"x\")'''\r\nlog = open('C:/a/log', mode='w'); log.write('#1 0')\r\n{PYTHON}"
    );
    assert_judged("check", "지뢰 찾기.py", source, "AC import-sys:1 writes-file:3");
}

#[test]
fn c_and_cpp_are_judged_as_they_were_saved() {
    let files = "int main() {\n#ifdef LOCAL\nfreopen(\"a\", \"r\", stdin);\n#endif\n\
        freopen(PATH, \"r\", stdin); // fopen(\"x\", \"w\")\nfreopen(\"output.txt\", \"w\", stdout);";
    let source = format!("#define PATH \"C:\\\\입력.txt\"\n{}", CPP.replace("int main() {", files));
    assert_judged("check", "sol.cc", source, "AC reads-file:37 writes-file:38");
    let streams = "#include <fstream>\nint main() { std::ofstream log(\"l\"), out; std::ifstream in{\"i\"};\n\
        out.open(\"o\"); int t; in >> t; out << \"#1 4\\n#2 \" << t; }";
    assert_judged("check", "sol.cxx", streams, "AC writes-file:2 reads-file:2 writes-file:3");
    assert_judged("check", "sol.c", include_str!("../programs/right/subtracting.c"), "AC");
}

#[test]
fn a_compile_error_quotes_the_users_line() {
    for (name, source, line) in [
        ("A.java", JAVA.replace("int answer = 0;", "int answer = 0"), "45 | int answer = 0"),
        ("a.py", PYTHON.replace("while q:", "while q"), "19 | while q"),
        ("a.cpp", CPP.replace("return mines;", "return mimes;"), "13 | return mimes;"),
    ] {
        if can_build(name) {
            judge("stress", name, source)
                .shows(1, &["Using ", "CE  ", line])
                .lacks("popping-solution");
        }
    }
}

#[test]
fn what_is_too_new_for_the_judge_runs_with_a_warning() {
    assert_judged(
        "check",
        "a.py",
        PYTHON.replace("n = int(input())", "(n := int(input()))"),
        "AC newer-language:30",
    );
    let source = format!("#include <string_view>\nstd::string_view text;\n{CPP}");
    assert_judged("check", "a.cpp", source, "AC newer-language:2");
    if can_build("A.java") {
        let run = judge("check --json", "A.java", JAVA.replace("int answer", "var answer"));
        assert_eq!(
            outline(&run),
            if run.out.contains("javac 1.8") { "CE" } else { "AC newer-language:45" }
        );
    }
}

#[test]
fn memory_is_limited_as_on_the_judge() {
    let java = |megabytes| {
        JAVA.replace(
            "static int n;",
            &format!("static int n; static byte[] all = new byte[{megabytes} << 20];"),
        )
    };
    assert_judged("check --memory 40", "A.java", java(30), "AC");
    assert_judged("check --memory 40", "A.java", java(60), "MLE");
    assert_judged("check", "a.py", "a = []\nwhile True: a.append([1] * 99999)", "MLE");
}

#[test]
fn a_crash_gets_the_users_line() {
    assert_judged("check", "a.py", PYTHON.replacen("nc < n", "nc <= n", 1), "RE out-of-bounds:11");
    let source = JAVA
        .replace("nr >= 0 && ", "")
        .replace("int answer", "System.out.println(\"so far\"); int answer");
    assert_judged("check", "A.java", source, "RE out-of-bounds:43");
    if cfg!(target_os = "linux") {
        assert_judged(
            "check",
            "a.cpp",
            CPP.replace("rows[head], c", "rows[head - (1 << 28)], c"),
            "RE out-of-bounds:21",
        );
    }
}

#[test]
fn the_stack_is_the_judges_whatever_the_source_asks_for() {
    let source = format!(
        "import sys; sys.setrecursionlimit(10**6)\n{}",
        PYTHON.replace("q.append((nr, nc))", "bfs(nr, nc)")
    );
    if can_build("a.py") {
        let run = judge("stress --seed 1 --max-size 70 --shrink-time 0.1", "a.py", source);
        run.shows(1, &["recursion too deep", "[import-sys] line 1"]).lacks("setrecursionlimit");
    }
}

#[test]
fn a_queue_that_explodes_is_named() {
    if can_build("a.cpp") {
        let run = judge("stress --json --seed 1 --memory 16", "a.cpp", saved("marked-at-pop.cpp"));
        assert!(outline(&run).ends_with("LE marked-at-pop"), "{run:?}");
    }
}

#[test]
fn without_inputs_boards_are_generated() {
    if can_build("a.cpp") {
        run_in(folder_with(&[("a.cpp", CPP)]).path(), &["check", "a.cpp"], "")
            .shows(0, &["20 generated boards", "): 20 cases"]);
    }
}

#[test]
fn a_run_over_the_judges_time_is_no_bare_ac() {
    if can_build("a.c") {
        let source = "#include <stdio.h>\n#include <time.h>\nint main() { while (clock() < 1.1 * CLOCKS_PER_SEC); puts(\"#1 4\\n#2 2\"); }";
        judge("check", "a.c", source)
            .shows(0, &["2 cases, but over the judge's time", "[over-time]", "1 s for C"]);
    }
}

#[test]
fn each_language_is_judged_with_no_option_but_the_seed() {
    for (name, source) in [
        ("A.java", JAVA.replacen("d < 8", "d < 7", 1)),
        ("a.py", PYTHON.replacen("range(8)", "range(7)", 1)),
        ("a.cpp", CPP.replacen("d < 8", "d < 7", 1)),
        ("a.c", include_str!("../programs/right/subtracting.c").replacen("d < 8", "d < 7", 1)),
    ] {
        assert_judged("stress --seed 1", name, source, "WA missing-direction");
    }
}

/// `cargo bench --bench mutants` runs them all.
#[test]
#[ignore = "a long search, which .ci/run makes"]
fn a_sample_of_the_mutants_is_named_and_none_wrongly() {
    let all = mutants::all();
    let labels = [
        "missing-direction",
        "edge-skipped",
        "scan-order",
        "axes-swapped",
        "no-zero-found",
        "mines-counted",
        "state-kept",
        "too-small",
    ];
    let in_table = labels.map(|id| all.iter().rfind(|mutant| mutant.ids == [id]).unwrap());
    for mutant in in_table.into_iter().chain(all.last()).filter(|mutant| can_build(&mutant.name)) {
        let said = outline(&judge("stress --json --seed 1", &mutant.name, &mutant.source));
        let named =
            Vec::from_iter(said.split(' ').skip(1).map(|item| item.split(':').next().unwrap()));
        assert!(
            !said.starts_with("AC") && named == mutant.ids,
            "{} {}: {said}",
            mutant.name,
            mutant.change
        );
    }
}

#[test]
fn a_script_that_never_started_is_not_blamed() {
    let python = if cfg!(windows) { "python" } else { "python3" };
    for (name, words) in
        [("a.py", vec![python, "mistyped.py"]), ("A.java", vec!["java", "-cp", ".", "Gone"])]
    {
        if can_build(name) {
            let folder = folder_with(&[]);
            run_in(folder.path(), &[&["stress", "--"], &words[..]].concat(), "")
                .shows(2, &["cannot start", words.last().unwrap()]);
            assert_eq!(listing(folder.path()), []);
        }
    }
}

#[test]
fn a_raised_recursion_limit_ends_in_a_traceback_and_not_in_a_signal() {
    let source =
        "import sys\nsys.setrecursionlimit(10**6)\ndef f(n):\n    return f(n + 1) + 1\nf(0)\n";
    if can_build("a.py") {
        judge("check", "a.py", source).shows(1, &["RecursionError"]).lacks("SIGSEGV");
    }
}
