//! `stress --fix`.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::common::{folder_with, run, run_in};
use crate::sources::{CPP, JAVA, PYTHON, can_build};

const QUICK: [&str; 8] = ["stress", "--fix", "--seed", "1", "--max-size", "12", "--time", "5"];

fn line_of(source: &str, code: &str) -> usize {
    source.lines().position(|line| line.contains(code)).unwrap() + 1
}

#[test]
fn the_patch_restores_the_file_in_the_bytes_that_it_was_saved_in() {
    let in_cp949 = |text: &str| {
        let comment = b"# \xc1\xf6\xb7\xda\r\n";
        [comment, text.replace('\n', "\r\n").as_bytes()].concat()
    };
    let wrong = in_cp949(&PYTHON.replacen("range(8)", "range(7)", 1));
    if !can_build("a.py") {
        return;
    }
    let folder = folder_with(&[("failure.patch", "mine")]);
    let path = folder.path().join("지뢰 찾기.py");
    fs::write(&path, &wrong).unwrap();
    let run = run_in(folder.path(), &[&QUICK[..], &["지뢰 찾기.py"]].concat(), "");
    let line = format!("지뢰 찾기.py, line {}\n-", line_of(PYTHON, "range(8)") + 1);
    run.shows(1, &["This change makes it pass:", &line, "range(8)", "failure-2.patch"]);
    assert_eq!(fs::read(&path).unwrap(), wrong);
    assert_eq!(fs::read(folder.path().join("failure.patch")).unwrap(), b"mine");

    for command in printed_commands(&run.out) {
        fs::write(&path, &wrong).unwrap();
        run_in_shell(folder.path(), command);
        assert_eq!(fs::read(&path).unwrap(), in_cp949(PYTHON), "{command}");
    }
}

/// The two that apply a patch. Under Wine there is nothing to run them with.
fn printed_commands(report: &str) -> impl Iterator<Item = &str> {
    let is_command = |line: &&str| line.starts_with("  git ") || line.starts_with("  patch ");
    assert_eq!(report.lines().filter(is_command).count(), 2, "{report}");
    report.lines().filter(is_command).filter(|_| cfg!(unix))
}

fn run_in_shell(folder: &std::path::Path, line: &str) {
    let mut shell = Command::new("sh");
    shell.args(["-c", line]).current_dir(folder);
    crate::common::run_command(shell, "").shows(0, &[]);
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn the_printed_commands_change_the_right_file_wherever_it_lies() {
    let wrong = PYTHON.replacen("range(8)", "range(7)", 1);
    if !can_build("a.py") {
        return;
    }
    for (source, is_in_repository) in
        [("../over there/a.py", false), ("../a.py", true), ("sub/a.py", true)]
    {
        let folder = folder_with(&[("here/a.py", &wrong), (&format!("here/{source}"), &wrong)]);
        let here = folder.path().join("here");
        if is_in_repository && cfg!(unix) {
            run_in_shell(folder.path(), "git init --quiet");
        }
        let run = run_in(&here, &[&QUICK[..], &["--save", "kept", source]].concat(), "");
        for command in printed_commands(&run.out) {
            fs::write(here.join(source), &wrong).unwrap();
            run_in_shell(&here, command);
            assert_eq!(fs::read_to_string(here.join(source)).unwrap(), PYTHON, "{command}");
            assert_eq!(fs::read_to_string(here.join("a.py")).unwrap(), wrong, "{command}");
        }
    }
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn a_class_in_compiled_languages_is_mended() {
    let files = [("a.cpp", CPP, "answer += 1", "answer += 2"), ("b.java", JAVA, "d < 8", "d < 7")];
    if !files.iter().all(|file| can_build(file.0)) {
        return;
    }
    let wrong = files.map(|(name, right, old, new)| (name, right.replacen(old, new, 1)));
    let folder = folder_with(&wrong.each_ref().map(|(name, source)| (*name, source.as_str())));
    let run = run_in(folder.path(), &[&QUICK[..], &["--json", "a.cpp", "b.java"]].concat(), "");
    assert_eq!(run.shows(1, &[]).out.lines().count(), 2);
    for (report, (_, right, old, _)) in run.out.lines().zip(files) {
        let fix = &serde_json::from_str::<Value>(report).unwrap()["fix"];
        assert_eq!(fix["line"], line_of(right, old), "{report}");
        assert_eq!(fix["complete"], true);
        let patch = fs::read_to_string(folder.path().join(fix["patch"].as_str().unwrap())).unwrap();
        assert!(patch.lines().any(|line| line.starts_with('+') && line.contains(old)), "{patch}");
    }
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn a_statement_that_has_to_go_is_deleted_and_not_switched_off() {
    let idle = "-            if down == across == 0: continue";
    let wrong = include_str!("../programs/misjudged/lone-zero.py");
    if can_build("a.py") {
        let folder = folder_with(&[("a.py", wrong)]);
        run_in(folder.path(), &[&QUICK[..], &["a.py"]].concat(), "").shows(1, &["makes it pass"]);
        let patch = fs::read_to_string(folder.path().join("failure.patch")).unwrap();
        let changed = patch.lines().skip(2).filter(|line| line.starts_with(['+', '-']));
        assert_eq!(Vec::from_iter(changed), [idle]);
    }
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn a_patch_is_not_lost_by_tidying_its_test_of_the_bounds_away() {
    let right = include_str!("../programs/right/nested_loops.cpp");
    if can_build("a.cpp") {
        let folder = folder_with(&[("a.cpp", &right.replacen("x + b < 0", "x + b <= 0", 1))]);
        let run =
            run_in(folder.path(), &[&QUICK[..], &["--fix-time", "150", "a.cpp"]].concat(), "");
        run.shows(1, &["makes it pass", "|| x + b < 0 || x + b >= N"]);
    }
}

#[test]
fn what_no_small_edit_mends_gets_no_patch() {
    if can_build("a.py") {
        let folder =
            folder_with(&[("a.py", "for t in range(int(input())):\n    print(f'#{t + 1} 1')")]);
        let run = run_in(folder.path(), &[&QUICK[..], &["--fix-time", "30", "a.py"]].concat(), "");
        run.shows(1, &["No small change makes it pass"]);
        assert!(!folder.path().join("failure.patch").exists());
    }
}

#[test]
fn without_the_option_only_its_command_is_shown() {
    if can_build("a.py") {
        let folder = folder_with(&[("a.py", &PYTHON.replacen("range(8)", "range(7)", 1))]);
        let run = run_in(folder.path(), &["stress", "--seed", "1", "a.py"], "");
        run.shows(1, &["stress --fix"]).lacks("range(8)");
    }
}

#[test]
fn a_command_has_no_source_to_mend() {
    run("stress --fix -- true", "").shows(2, &["--fix", "source"]);
}
