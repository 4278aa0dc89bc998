//! What users and their programs rely on. The values here come from released versions: add to
//! them, and never change one. The seeds of `gen` are pinned in `generate.rs`, and
//! those of `stress` beside its search.

use std::fs;

use popping_solver::judge::{Concern, Mistake, Note};
use serde_json::Value;

use crate::common::{EXAMPLE, fingerprint, folder_with, root, run, run_in};
use crate::sources::can_build;
use crate::stress::judge;

fn stored(name: &str) -> String {
    fs::read_to_string(root().join("fixtures/version-1").join(name)).unwrap()
}

#[test]
fn outputs_for_programs_keep_their_bytes() {
    for (arguments, expected) in [
        ("", "#1 4\n#2 2\n"),
        ("--format swea --threads 1 -", "#1 4\n#2 2\n"),
        ("--format codejam", "Case #1: 4\nCase #2: 2\n"),
        (
            "--format json",
            r#"{"case":1,"rows":4,"cols":4,"mines":1,"openings":1,"isolated":3,"clicks":4}
{"case":2,"rows":3,"cols":3,"mines":4,"openings":1,"isolated":1,"clicks":2}
"#,
        ),
        (
            "explain --format json --case 2",
            r#"{"case":2,"clicks":2,"plan":[{"row":0,"col":0,"opens":4},{"row":2,"col":2,"opens":1}]}
"#,
        ),
    ] {
        assert_eq!(run(arguments, EXAMPLE).shows(0, &[]).out, expected, "{arguments}");
    }
}

#[test]
fn exit_codes_keep_their_meaning() {
    let files =
        [("a.in", EXAMPLE), ("a.out", "#1 4\n#2 2"), ("bad", "#1 4\n#2 3"), ("cut", "2 1 .")];
    let folder = folder_with(&files);
    for (arguments, code) in [
        ("a.in", 0),
        ("cut", 2),
        ("gone", 2),
        ("--nope", 2),
        ("--help", 0),
        ("check", 0),
        ("check a.in --output a.out --format swea", 0),
        ("check a.in --output bad", 1),
        ("check cut --output a.out", 2),
        ("check --timeout 1", 2),
        ("explain a.in --case 2 --svg -", 0),
        ("explain a.in --case 3", 2),
        ("gen --cases 1 --size 2..3 --density 0.5 --pattern random --seed 1", 0),
        ("play --plain --lang ko --level beginner --rules classic", 0),
        ("play --mines 0", 2),
        ("completions fish", 0),
    ] {
        let run = run_in(folder.path(), &Vec::from_iter(arguments.split(' ')), "");
        assert_eq!(run.code, code, "{arguments}: {run:?}");
    }
}

/// An unknown option gives exit code 2, so these runs must get as far as a verdict.
#[test]
fn the_options_for_a_program_are_still_taken() {
    let folder = folder_with(&[("a.in", EXAMPLE)]);
    let limits = "--timeout 9 --stack 512K --memory 1G --format swea --json";
    let search = "--max-size 9 --time 1 --shrink-time 1 --seed 1 --from a.in --save x";
    judge(folder.path(), &format!("check --recursive {limits}"), "right").shows(0, &["\"AC\""]);
    judge(folder.path(), &format!("stress {search} {limits}"), "rim").shows(1, &["\"WA\""]);
    assert!(folder.path().join("x/failure.in").exists());
    for command in ["check", "stress"] {
        run_in(folder.path(), &[command, "--", "./gone"], "").shows(2, &["cannot start ./gone"]);
    }
}

#[test]
fn the_probe_keeps_its_bytes() {
    assert_eq!(fingerprint(&run("gen --probe", "").out), 2_689_267_115_064_529_781);
}

#[test]
fn the_second_test_keeps_its_bytes() {
    assert_eq!(fingerprint(&run("gen --second", "").out), 5_853_117_130_607_810_617);
}

#[test]
fn a_seed_without_a_guess_keeps_its_board() {
    let folder = folder_with(&[]);
    let boards =
        ["--level expert", "--size 16 --mines 99", "--size 100 --mines 2000"].map(|board| {
            let command = format!("play --no-guess {board} --seed 7 --save board.txt");
            run_in(folder.path(), &Vec::from_iter(command.split(' ')), "3 4\n");
            fingerprint(&std::fs::read_to_string(folder.path().join("board.txt")).unwrap())
        });
    assert_eq!(
        boards,
        [10_185_641_957_988_422_489, 11_651_697_442_843_624_729, 9_077_691_522_179_024_289]
    );
}

#[test]
fn mistakes_keep_their_ids() {
    for (mistake, id) in [
        (Mistake::SharedRows, "shared-rows"),
        (Mistake::ExitStatus, "exit-status"),
        (Mistake::MixedStreams, "mixed-streams"),
        (Mistake::FourNeighbours, "four-neighbours"),
        (Mistake::ScanOrder, "scan-order"),
        (Mistake::NumbersSpread, "numbers-spread"),
        (Mistake::RimLeftClosed, "rim-left-closed"),
        (Mistake::WrapsRound, "wraps-round"),
        (Mistake::KeepsState, "state-kept"),
        (Mistake::DeepRecursion, "deep-recursion"),
        (Mistake::ReadsFile, "reads-file"),
        (Mistake::MissingDirection, "missing-direction"),
        (Mistake::EdgeSkipped, "edge-skipped"),
        (Mistake::AxesSwapped, "axes-swapped"),
        (Mistake::NoZeroFound, "no-zero-found"),
        (Mistake::IsolatedNotAdded, "isolated-not-added"),
        (Mistake::MinesCounted, "mines-counted"),
        (Mistake::WritesFile, "writes-file"),
        (Mistake::TooSmall, "too-small"),
        (Mistake::MarkedAtPop, "marked-at-pop"),
        (Mistake::OutOfBounds, "out-of-bounds"),
        (Mistake::OutputFormat, "output-format"),
        (Mistake::NoOutput, "no-output"),
        (Mistake::NeverEnds, "never-ends"),
        (Mistake::InputMisread, "input-misread"),
        (Mistake::IgnoresInput, "ignores-input"),
        (Mistake::MissingReturn, "missing-return"),
        (Mistake::LargeLocals, "large-locals"),
        (Mistake::TooSlow, "too-slow"),
    ] {
        assert_eq!(mistake.id(), id);
    }
}

#[test]
fn warnings_keep_their_ids() {
    let java = "package a; class B { public static void main(String[] c) {} }";
    let python = "import sys, time\nopen('a')\nopen('b', 'w')\n(c := 1)";
    let slow = "#include <stdio.h>\n#include <time.h>\n\
        int main() { while (clock() < 1.1 * CLOCKS_PER_SEC); puts(\"#1 4\\n#2 2\"); }";
    for (name, source, ids) in [
        ("B.java", java, "package-line class-name"),
        ("a.py", python, "import-sys reads-file writes-file newer-language"),
        ("a.c", slow, "over-time"),
    ] {
        if can_build(name) {
            let folder = folder_with(&[("a.in", EXAMPLE), (name, source)]);
            let report = object(&run_in(folder.path(), &["check", "--json", name], "").out);
            let warnings = report["warnings"].as_array().unwrap();
            for id in ids.split(' ') {
                assert!(warnings.iter().any(|warning| warning["id"] == id), "{id}: {report}");
            }
        }
    }
}

#[test]
fn the_warnings_and_notes_of_86ccd6d_keep_their_ids() {
    let concerns = [
        Concern::UsesOpen,
        Concern::OtherFile(String::new()),
        Concern::MicrosoftOnly(String::new()),
        Concern::MissingReturn(String::new()),
    ];
    let ids = concerns.map(|concern| concern.id()).join(" ");
    assert_eq!(ids, "uses-open other-file microsoft-only missing-return");
    for (note, id) in [
        (Note::LeftOut(Default::default()), "left-out"),
        (Note::Partial { answered: 1, cases: 2 }, "partial"),
        (Note::RightBesideCrash(1), "right-beside-crash"),
        (Note::OtherLines(1), "other-lines"),
        (Note::OnlyInput, "only-input"),
        (Note::OtherInput, "other-input"),
        (Note::StackOverflowed, "stack-overflowed"),
        (Note::CodeJamFormat, "codejam-format"),
        (Note::CppSavedAsC, "cpp-saved-as-c"),
        (Note::Unexplained, "unexplained"),
        (Note::NeedsProbe, "unexplained"),
        (Note::Untested, "untested"),
        (Note::Unsteady { failed: 1, runs: 2 }, "unsteady"),
        (Note::Interrupted, "interrupted"),
        (Note::PassesGiven(String::new()), "passes-given"),
        (Note::Incomplete(1), "incomplete"),
        (Note::OnlySavedFailures, "only-saved-failures"),
    ] {
        assert_eq!(note.id(), id);
    }
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn the_json_fields_of_86ccd6d_are_kept() {
    let wrong = crate::sources::PYTHON.replacen("range(8)", "range(7)", 1);
    let files = [("a.in", EXAMPLE), ("a.py", &wrong), ("b.py", "print(1)"), ("cut", "#1 4")];
    let folder = folder_with(&files);
    let of = |words: &str| run_in(folder.path(), &Vec::from_iter(words.split(' ')), "").out;
    let every = "error:string? summary:string details:list missing:number notes:list errors:list";
    let own = "source:string? notes/0/id:string notes/0/message:string";
    assert_fields(&of("check --json a.in --output cut"), &format!("{every} {own}"));
    assert_fields(&of("check --json a.in"), "verdict:string? skipped:bool");
    if can_build("a.py") {
        let stress = "stress --json --seed 1 --max-size 9 --jobs 1 --fix";
        let own = "source:string judge_like:string also:object? mistakes/0/advice:string \
            fix/line:number fix/patch:string fix/complete:bool fix/boards:number fix/other_line:number?";
        assert_fields(&of(&format!("{stress} a.py")), &format!("{every} {own}"));
        assert_fields(
            &of(&format!("{stress} --fix-time 0.1 b.py")),
            "fix:object? fix_tried:number",
        );
    }
}

fn object(line: &str) -> Value {
    serde_json::from_str(line).unwrap_or_else(|_| panic!("{line:?} is no JSON"))
}

/// Each field is written `path:type`, and a type that may be missing ends in `?`.
#[track_caller]
fn assert_fields(line: &str, fields: &str) {
    let report = object(line);
    for field in fields.split_whitespace() {
        let (path, wanted) = field.split_once(':').unwrap();
        let found = match report.pointer(&format!("/{path}")) {
            Some(Value::Null) if wanted.ends_with('?') => continue,
            Some(Value::String(_)) => "string",
            Some(Value::Number(_)) => "number",
            Some(Value::Bool(_)) => "bool",
            Some(Value::Array(_)) => "list",
            _ => "nothing",
        };
        assert_eq!(found, wanted.trim_end_matches('?'), "{path} in {report}");
    }
}

#[test]
fn json_reports_keep_their_fields() {
    let every = "verdict:string cases:number wrong:number warnings:list mistakes:list \
        seconds:number? peak_memory:number? toolchain:string? line:number?";
    let crash = "import sys\nprint([][int(input())])";
    let files = [("a.in", EXAMPLE), ("a.out", "#1 4"), ("crash.py", crash), ("broken.py", "(")];
    let folder = folder_with(&files);
    let of_command = |options, flaw| judge(folder.path(), options, flaw).out;
    let of_words = |words: &[&str]| run_in(folder.path(), words, "").out;
    let search = "stress --json --max-size 9 --time 1";
    let mut reports = vec![
        (of_words(&["check", "--json"]), "input:string"),
        (of_command("check --json", "right"), "input:string disputed_file:string seconds:number"),
        (of_command(search, "right"), "seed:number side:number complete:bool"),
        (
            of_command(search, "rim"),
            "seed:number side:number saved:string mistakes/0/id:string mistakes/0/message:string",
        ),
    ];
    if can_build("a.py") {
        reports.push((
            of_words(&["check", "--json", "a.in", "crash.py"]),
            "toolchain:string line:number mistakes/0/line:number \
            warnings/0/id:string warnings/0/message:string warnings/0/line:number",
        ));
        reports.push((
            of_words(&["check", "--json", "broken.py"]),
            "line:number errors/0/line:number errors/0/message:string",
        ));
    }
    for (report, own) in reports {
        assert_fields(&report, &format!("{every} {own}"));
    }
}

#[test]
fn a_game_is_dealt_and_saved_as_in_version_1() {
    for (options, moves, name, facts) in [
        ("--seed 7", "q", "square-game.txt", r#""rows":5,"cols":5,"mines":2,"#),
        (
            "--rules classic --size 3x6 --mines 5 --seed 7",
            "1 2\nq",
            "oblong-game.txt",
            r#""rows":3,"cols":6,"mines":5,"#,
        ),
    ] {
        let folder = folder_with(&[]);
        let arguments = format!("play {options} --save game");
        run_in(folder.path(), &Vec::from_iter(arguments.split(' ')), moves).shows(0, &[]);
        assert_eq!(fs::read_to_string(folder.path().join("game")).unwrap(), stored(name));
        run("--format json", stored(name)).shows(0, &[facts]);
        run(&format!("play --board fixtures/version-1/{name}"), "q").shows(0, &[]);
    }
}

#[test]
fn failures_saved_by_version_1_still_open() {
    run("check fixtures/version-1", "").shows(0, &["2 passed, 0 failed\n"]);
}
