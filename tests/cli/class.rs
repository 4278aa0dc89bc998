//! `stress` on many sources at once.

use serde_json::Value;

use crate::common::{folder_with, run_in};
use crate::sources::{PYTHON, can_build};

const QUICK: [&str; 9] =
    ["stress", "--seed", "1", "--max-size", "9", "--time", "1", "--shrink-time", "1"];

fn stress(files: &[(&str, &str)], more: &[&str]) -> crate::common::Run {
    run_in(folder_with(files).path(), &[&QUICK, more].concat(), "")
}

#[test]
fn every_source_gets_its_row_whatever_becomes_of_the_others() {
    let wrong = PYTHON.replace("range(8)", "range(7)");
    let files = [
        ("반/가/right.py", PYTHON),
        ("반/나/wrong.py", &wrong),
        ("반/나/pyvenv.cfg", ""),
        ("반/라/CMakeCache.txt", ""),
        ("반/라/CMakeFiles/tool.py", "print()"),
        ("반/다/broken.py", "print("),
        ("반/라/crash.py", "print([][int(input())])"),
        ("반/라/helper.py", "def help(): pass"),
        ("반/라/notes.txt", ""),
        ("반/venv/pyvenv.cfg", ""),
        ("반/venv/bin/tool.py", "print()"),
    ];
    if !can_build("a.py") {
        return;
    }
    let run = stress(&files, &["--jobs", "3", "반"]);
    run.shows(1, &["helper.py", "1 passed, 3 failed"]).lacks("tool.py");
    let rows = run.out.lines().filter(|line| line.starts_with('반'));
    let rows =
        Vec::from_iter(rows.map(|row| Vec::from_iter(row.split_whitespace().skip(1)).join(" ")));
    assert_eq!(
        rows,
        [
            "AC AC - - - -",
            "WA WA missing-direction - failure-나.in -",
            "CE CE - 1 - -",
            "RE RE out-of-bounds 1 failure-라.in -"
        ]
    );
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn a_hang_is_confirmed_and_stops_no_other() {
    if can_build("a.py") {
        let files = [("a.py", "while True: pass"), ("b.py", PYTHON)];
        let run = stress(&files, &["--json", "--jobs", "2", "--timeout", "2", "a.py", "b.py"]);
        let objects = run.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let verdicts = Vec::from_iter(
            objects.map(|object| format!("{} {}", object["source"], object["verdict"])),
        );
        assert_eq!(verdicts, [r#""a.py" "TLE""#, r#""b.py" "AC""#]);
    }
}

#[test]
fn a_failure_outweighs_a_source_that_cannot_be_judged() {
    if can_build("a.py") {
        let files = [("right.py", PYTHON), ("broken.py", "print(")];
        stress(&files, &["right.py", "gone.py"])
            .shows(2, &["gone.py: cannot open", "1 not judged"]);
        stress(&files, &["--json", "broken.py", "gone.py"])
            .shows(1, &[r#""verdict":null"#, "cannot open"]);
    }
    stress(&[("a.txt", "")], &["."]).shows(2, &["found no .java"]);
}

#[test]
fn every_entry_is_accounted_for_and_only_sources_are_run() {
    if !can_build("a.py") {
        return;
    }
    let folder = folder_with(&[
        ("=가.py", PYTHON),
        ("._가.py", "print()"),
        ("kotlin/Main.kt", "fun main() {}"),
        ("group/one/a.ipynb", "{}"),
        ("Solution.java.txt", "class Solution {"),
        ("plain.txt", PYTHON),
        ("late.zip", "PK"),
        ("NoMain.java", "class NoMain {}"),
        ("essay/report.pdf", "%PDF"),
        ("node_modules/tool.py", "print()"),
        ("README.md", "# Week 3"),
        ("week/kim.py", PYTHON),
        ("week/kim.zip", "PK"),
        ("week/lee.zip", "PK"),
    ]);
    #[cfg(unix)]
    std::process::Command::new("mkfifo").arg(folder.path().join(".pipe")).status().unwrap();
    let run = |more: &[&str]| run_in(folder.path(), &[&QUICK, more].concat(), "");

    let json = run(&["--json", "."]).out;
    let objects = json.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let outcome = |object: Value| {
        let source = object["source"].as_str().unwrap().replace('\\', "/");
        format!("{source} {}", object["verdict"].as_str().or(object["reason"].as_str()).unwrap())
    };
    assert_eq!(
        Vec::from_iter(objects.map(outcome)),
        [
            "=가.py AC",
            "week/kim.py AC",
            "NoMain.java no-main",
            "README.md no-program",
            "Solution.java.txt misnamed",
            "essay no-source",
            "group/one/a.ipynb notebook",
            "kotlin/Main.kt other-language",
            "late.zip archive",
            "node_modules no-program",
            "plain.txt misnamed",
            "week/kim.zip archive",
            "week/lee.zip archive",
        ]
    );

    run(&["--csv", "t.csv", "."])
        .shows(2, &["unpack it", "README.md, node_modules", "2 passed, 0 failed, 9 not judged"]);
    let csv = std::fs::read_to_string(folder.path().join("t.csv")).unwrap();
    assert!(csv.starts_with("\u{FEFF}File,Verdict,Like sample,"), "{csv}");
    assert!(csv.contains("\r\n'=가.py,AC,AC,,,,,,20,"), "{csv}");
    run(&["--csv", "=가.py", "."]).shows(2, &["not overwritten"]);

    #[cfg(unix)]
    {
        std::fs::rename(folder.path().join(".pipe"), folder.path().join("pipe.py")).unwrap();
        run(&["pipe.py"]).shows(2, &["a pipe"]);
        run(&["pipe.py", "late.zip"]).shows(2, &["a pipe", "2 not judged"]);
    }
}

#[test]
fn a_table_replaces_only_a_table_of_ours_and_is_refused_before_any_work() {
    let english = "\u{FEFF}File,Verdict,Like sample,Mistake,Line,Saved,Patch,Not judged because";
    let korean = "\u{FEFF}파일,결과,유사 샘플,실수,줄,반례 파일,수정안,채점하지 못한 이유\r\n";
    let graded = format!("{english},Grade\r\nkim.py,AC,AC,,,,,,A\r\n");
    let theirs = [("kim.zip", "PK"), ("grades.csv", "Name,Grade\n"), ("graded.csv", &graded)];
    let folder = folder_with(&[&theirs[..], &[("en.csv", english), ("ko.csv", korean)]].concat());
    let run = |table| run_in(folder.path(), &["stress", "--csv", table, "kim.zip"], "");
    let read = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    for (name, text) in theirs {
        run(name).shows(2, &["not overwritten"]).lacks("Verdict");
        assert_eq!(read(name), text);
    }
    for unwritable in ["missing/table.csv", "."] {
        run(unwritable).shows(2, &["cannot save"]).lacks("Verdict");
    }
    for ours in ["en.csv", "ko.csv", "new.csv", "new.csv"] {
        run(ours).shows(2, &["1 not judged"]);
        assert!(read(ours).contains("\nkim.zip,"));
    }
    let in_korean = ["--lang", "ko", "stress", "--csv", "new.csv", "kim.zip"];
    run_in(folder.path(), &in_korean, "").shows(2, &["채점하지 못함 1개"]);
    run("new.csv").shows(2, &["1 not judged"]);
}

#[cfg(unix)]
#[test]
fn after_an_interrupt_everyone_has_a_row_and_the_earlier_table_stays() {
    use crate::common::{command, finish, happens};
    use nix::sys::signal::{Signal, kill};

    if !can_build("a.py") {
        return;
    }
    let earlier = "File,Verdict,Like sample,Mistake,Line,Saved,Patch,Not judged because\r\n";
    let endless = "while True: pass";
    let folder = folder_with(&[("a.py", endless), ("b.py", endless), ("t.csv", earlier)]);
    let scratch = folder_with(&[]);
    let arguments = ["stress", "--jobs", "1", "--timeout", "100", "--csv", "t.csv", "a.py", "b.py"];
    let child = command(folder.path(), &arguments).env("TMPDIR", scratch.path()).spawn().unwrap();
    assert!(happens(|| scratch.path().read_dir().unwrap().next().is_some()));
    kill(nix::unistd::Pid::from_raw(child.id() as i32), Signal::SIGINT).unwrap();
    finish(child, b"").shows(130, &["2 not judged", "t.partial.csv"]);
    let read = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(read("t.csv"), earlier);
    let rows = Vec::from_iter(read("t.partial.csv").lines().skip(1).map(String::from));
    assert!(rows.len() == 2 && rows.iter().all(|row| row.contains("interrupted")), "{rows:?}");
}

#[test]
fn check_judges_a_class_on_the_teachers_inputs_with_the_same_table() {
    let from_mac = "class/\u{1100}\u{1175}\u{11B7}/a.py";
    let files = [
        ("input.txt", crate::common::EXAMPLE),
        (from_mac, &format!("import sys\n{PYTHON}")[..]),
        ("class/가/a.py", "print('#1 4\\n#2 9')"),
        ("class/나/a.py", "print("),
    ];
    if !can_build("a.py") {
        return;
    }
    let folder = folder_with(&files);
    run_in(folder.path(), &["check", "input.txt", "class", "--csv", "t.csv"], "")
        .shows(1, &["import-sys", "1 passed, 2 failed"]);
    let csv = std::fs::read_to_string(folder.path().join("t.csv")).unwrap().replace('\\', "/");
    let rows = Vec::from_iter(csv.lines().skip(1));
    assert!(rows[0].starts_with("class/가/a.py,WA,,,,,,,1,"), "{csv}");
    assert!(
        rows[1].starts_with(
            "class/김/a.py,AC,\"Right answers, but SWEA would refuse this file\",,,,,,2,"
        ) && rows[1].contains(",import-sys,"),
        "{csv}"
    );
    assert!(
        rows[2].starts_with("class/나/a.py,CE,")
            && rows[2].contains(",0,,,,Your program gets CE")
            && rows[2].contains("SyntaxError"),
        "{csv}"
    );
    let json = run_in(folder.path(), &["check", "--json", "input.txt", "class"], "");
    assert_eq!(json.shows(1, &[r#""passed":1"#]).out.lines().count(), 3);
}
