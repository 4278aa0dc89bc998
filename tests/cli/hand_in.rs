//! The copy that the judge will take.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::common::{Run, folder_with, root, run_in};
use crate::sources::{CPP, PYTHON, assert_judged, can_build};

const FIX: &str = "stress --fix --seed 1 --max-size 12 --time 0.3 --shrink-time 1";

fn run(folder: &Path, words: &str) -> Run {
    run_in(folder, &Vec::from_iter(words.split_whitespace()), "")
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn the_copy_passes_with_no_warning_and_the_report_ends_with_its_name() {
    for entry in fs::read_dir(root().join("tests/programs/hand-in")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap();
        if can_build(name) {
            let folder = tempfile::tempdir().unwrap();
            fs::copy(&path, folder.path().join(name)).unwrap();
            let report = run(folder.path(), &format!("{FIX} {name}"));
            assert!(report.out.ends_with("SWEA: submit.txt\n"), "{report:?}");
            report.lacks("makes it pass");
            let copy = fs::read_to_string(folder.path().join("submit.txt")).unwrap();
            assert_judged("check", name, copy, "AC");
            assert_eq!(fs::read(folder.path().join(name)).unwrap(), fs::read(&path).unwrap());
        }
    }
}

#[test]
fn a_taken_name_is_numbered_and_the_same_copy_is_saved_once() {
    if can_build("a.py") {
        let folder =
            folder_with(&[("a.py", &format!("import sys\n{PYTHON}")), ("submit.txt", "mine")]);
        for _ in 0..2 {
            let report: Value =
                serde_json::from_str(&run(folder.path(), &format!("{FIX} --json a.py")).out)
                    .unwrap();
            assert_eq!([&report["verdict"], &report["submission"]], ["AC", "submit-2.txt"]);
        }
        let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!([read("submit.txt"), read("submit-2.txt")], ["mine", PYTHON]);
    }
}

#[test]
fn where_no_copy_can_be_made_the_report_ends_with_what_is_left() {
    if can_build("a.py") {
        let folder = folder_with(&[("a.py", &PYTHON.replacen("int(input())", "eval(input())", 1))]);
        let report = run(folder.path(), &format!("{FIX} a.py"));
        report.shows(0, &["could not make a copy"]).lacks("Passes");
        assert!(
            report.out.starts_with("Right answers, but SWEA would refuse this file"),
            "{report:?}"
        );
        assert!(report.out.lines().last().unwrap().contains("[uses-eval]"), "{report:?}");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}

#[test]
fn the_judges_rules_on_the_text_are_warned_of() {
    assert_judged("check", "a.py", format!("# import sys\n{PYTHON}"), "AC import-sys:1");
    assert_judged("check", "a.py", format!("{PYTHON}# {}\n", "x".repeat(102_400)), "AC too-large");
    let call = format!("#include <cstdlib>\nvoid wait() {{ system(\"pause\"); }}\n{CPP}");
    assert_judged("check", "a.cpp", call, "AC system-call:2");
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn a_class_gets_a_copy_and_a_message_for_each_student_and_no_copy_is_judged() {
    if can_build("a.py") {
        let wrong = format!("import sys\n{}", PYTHON.replacen("range(8)", "range(7)", 1));
        let folder = folder_with(&[
            ("kim.py", &format!("import sys\n{PYTHON}")),
            ("lee.py", &wrong),
            ("park/a.md", ""),
        ]);
        let words = format!("{FIX} --lang ko --csv table.csv .");
        run(folder.path(), &words)
            .shows(
                1,
                &[
                    "SWEA에 제출할 수 없습니다",
                    "import sys 사용",
                    "submit-kim.txt",
                    "submit-lee.txt",
                ],
            )
            .lacks("missing-direction");
        run(folder.path(), &words.replace("--lang ko", "")).lacks("another ending");
        let table = fs::read_to_string(folder.path().join("table.csv")).unwrap();
        for said in [
            "Your answers are right, but",
            "Make that step reach",
            "input in failure-lee",
            "Please send your source",
        ] {
            assert!(table.contains(said), "{said}: {table}");
        }
    }
}
