//! Korean, on every command.

use crate::common::{EXAMPLE, command, folder_with, root, run, run_command, run_in};

#[test]
fn every_command_speaks_korean() {
    for (arguments, code, text) in [
        (
            "--lang ko fixtures/refused/short-row.in",
            2,
            "오류: fixtures/refused/short-row.in: 2번 테스트케이스, 7번째 줄",
        ),
        ("gone.in --lang=ko", 2, "열 수 없습니다"),
        ("--lang ko check", 0, "통과 9개"),
        ("explain --lang ko fixtures/example.in", 0, "최소 클릭 4회: 0인 영역 1개 + 남은 칸 3개"),
        ("explain --lang ko fixtures/example.in --svg -", 0, ">지뢰<"),
        ("gen --lang ko --size 0", 2, "크기는 1부터"),
        ("gen --lang ko --cases x", 2, "쓸 수 없는 값입니다: 'x' (0 이상의 정수가 필요합니다)"),
        ("stress --lang ko --tme 1", 2, "--time 아닌가요?"),
        ("play --lang ko --board fixtures/refused/short-row.in --case 2", 2, "7번째 줄"),
        ("--lang fr", 2, "ko, en"),
    ] {
        run(arguments, "").shows(code, &[text]);
    }
}

#[test]
fn no_line_of_the_korean_help_is_left_in_english() {
    for name in ["", "check", "stress", "explain", "gen", "play", "completions"] {
        for option in ["-h", "--help"] {
            let help = run(&format!("{name} {option} --lang ko"), "");
            help.shows(0, &["사용법: popping-solver"]);
            for english in ["The ", " the ", "Print", "Options", "default", "ossible", "Examples"] {
                help.lacks(english);
            }
        }
    }
}

#[test]
fn the_option_beats_the_variable_and_a_pipe_ignores_the_system() {
    let said = |variable: Option<&str>, arguments: &[&str]| {
        let mut command = command(&root(), arguments);
        command.env("LC_ALL", "ko_KR.UTF-8").envs(variable.map(|lang| ("POPPING_LANG", lang)));
        run_command(command, "")
    };
    said(None, &[]).shows(2, &["the input is empty"]);
    said(Some("ko"), &[]).shows(2, &["입력이 비어 있습니다"]);
    said(Some("ko"), &["--lang", "en"]).shows(2, &["the input is empty"]);
    said(Some("en"), &["play"]).shows(0, &["Minesweeper"]);
}

#[test]
fn what_programs_read_is_the_same_in_both_languages() {
    let folder = folder_with(&[("a.in", EXAMPLE), ("mine", "1 4\n2 2\n")]);
    for arguments in [
        "a.in",
        "--format json a.in",
        "explain --format json a.in",
        "check a.in --output mine --json",
    ] {
        let [english, korean] = ["en", "ko"].map(|lang| {
            run_in(folder.path(), &Vec::from_iter(arguments.split(' ').chain(["--lang", lang])), "")
        });
        assert!(english == korean && !english.out.is_empty(), "{korean:?}");
    }
}

#[test]
fn the_caret_allows_for_wide_characters() {
    run("--lang ko", "1\n3\n．＊x").shows(2, &["  3 | ．＊x\n    |     ^"]);
}

#[test]
fn the_powershell_script_is_ascii_in_every_language() {
    let script = run("completions powershell --lang ko", "");
    assert!(script.out.contains("shrink-time") && script.out.is_ascii(), "{script:?}");
}
