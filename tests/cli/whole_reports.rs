//! The whole report on every test program. The programs are model-written, and their faults
//! model-labelled. After a change of wording, run these with `INSTA_UPDATE=always` and read the diff.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::common::{Run, root, run_in};
use crate::sources::can_build;

/// On boards this small, shrinking ends by itself, so a report does not depend on the machine's speed.
const OPTIONS: &str = "stress --seed 1 --max-size 12 --time 1 --shrink-time 20";

/// Those whose reports quote nothing that changes with a compiler's version.
const WITH_SNAPSHOT: [&str; 23] = [
    "commented-import.py",
    "debug-and-direction.java",
    "debug-over-direction.py",
    "debug-prints.py",
    "eclipse.java",
    "embedded-sample.java",
    "format-and-directions.py",
    "freopen-prints-recursion.cpp",
    "kept-marks-in-scan-order.cpp",
    "local-habits.py",
    "lone-zero.py",
    "loop-macro.cpp",
    "macro-body.cpp",
    "minus-one.py",
    "no-search.py",
    "NoFlush.java",
    "one-ring.py",
    "only-debug-output.py",
    "pause.cpp",
    "printf-and-cout.cpp",
    "start-test-direction.py",
    "two-files-disagree.py",
    "unfinished.py",
];
const IN_KOREAN: [&str; 5] = [
    "debug-over-direction.py",
    "local-habits.py",
    "no-search.py",
    "pause.cpp",
    "printf-and-cout.cpp",
];
/// These are about time, so each of their runs takes all that it is given.
const RUNAWAYS: [&str; 4] =
    ["every-order.py", "every-order-and-wrong.py", "slow-and-endless.c", "TraceLine.java"];

fn stress(folder: &Path, words: &str) -> Run {
    run_in(folder, &Vec::from_iter(words.split_whitespace()), "")
}

fn assert_snapshot(name: &str, report: &str) {
    let filters = vec![
        (r"(?m)^(Using|실행 환경:) .*\n", ""),
        (r"\S*popping-solver (stress|explain)", "popping-solver $1"),
        (r"\(\d+\.\d+( s|초)(, \d+\.\d MB)?\)", "(TIME)"),
        (r"\d+\.\d+( s|초)", "TIME"),
        (r"(?m)^(Peak memory|최대 메모리): .*\n", ""),
        (r"no failure in \d+ boards|맵 \d+개에서 반례를", "NO FAILURE"),
        (r#""(seconds|peak_memory|toolchain)": .*"#, r#""$1": VARIES"#),
    ];
    insta::with_settings!({ filters => filters, omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!(name, report);
    });
}

/// The rows of the left one of the boards that a report draws, as an input has them.
fn drawn_rows(text: &str) -> Vec<String> {
    let mut lines = text
        .lines()
        .skip_while(|line| !line.trim_start().starts_with("0   1") && line.trim() != "0");
    let Some(heading) = lines.next() else { return Vec::new() };
    let columns = Vec::from_iter(heading.match_indices(|c: char| c.is_ascii_digit()));
    let side = columns
        .iter()
        .enumerate()
        .take_while(|(index, (_, digit))| *digit == index.to_string())
        .count();
    let cell =
        |line: &str, at: usize| if line.as_bytes().get(at) == Some(&b'*') { '*' } else { '.' };
    lines
        .take(side)
        .map(|line| columns[..side].iter().map(|&(at, _)| cell(line, at)).collect())
        .collect()
}

fn assert_board_is_saved(folder: &Path, text: &str, report: &Value) {
    let rows = drawn_rows(text);
    let Some(answer) = text.split("Should open: ").nth(1) else { return };
    let saved = folder.join(report["saved"].as_str().unwrap());
    let board = format!("1\n{}\n{}\n", rows.len(), rows.join("\n"));
    assert_eq!(fs::read_to_string(&saved).unwrap(), board, "{text}");
    let answer = answer.split_whitespace().next().unwrap();
    assert_eq!(
        fs::read_to_string(saved.with_extension("out")).unwrap(),
        format!("#1 {answer}\n"),
        "{text}"
    );
}

fn assert_text_agrees(text: &str, report: &Value) {
    let says = |words: &str| assert!(text.contains(words), "{words:?} is not in:\n{text}");
    says(report["verdict"].as_str().unwrap());
    let judge_like = report["judge_like"].as_str().unwrap();
    match (report["verdict"].as_str().unwrap(), judge_like) {
        ("AC" | "CE", _) => {}
        (_, "AC") => says("Passes boards like the judge's sample"),
        _ => says(&format!("({judge_like})")),
    }
    for mistake in report["mistakes"].as_array().unwrap() {
        // Why it is believed comes next, and the text has that only with --verbose.
        says(mistake["message"].as_str().unwrap().lines().next().unwrap());
        says(mistake["advice"].as_str().unwrap());
        mistake.get("line").inspect(|line| says(&format!("line {line}")));
    }
    for warning in report["warnings"].as_array().unwrap() {
        says(&format!("[{}]", warning["id"].as_str().unwrap()));
    }
    let is_headed = text.starts_with("Right answers, but SWEA would refuse this file");
    assert_eq!(is_headed, report["verdict"] == "AC" && report["refused"] == true, "{text}");
    assert_eq!(text.ends_with("explain --steps\n"), report["next_step"] == "lesson", "{text}");
}

fn assert_commands_repeat(folder: &Path, text: &str, report: &Value) {
    let commands = Vec::from_iter(text.lines().filter_map(|line| line.split_once(" stress ")));
    let repeats = Vec::from_iter(commands.iter().filter(|(_, options)| options.contains("--from")));
    assert_eq!(repeats.is_empty(), report["saved"].is_null(), "{text}");
    for (_, options) in repeats {
        let hurry = if options.contains("--fix") { "--fix-time 0.001" } else { "" };
        let again = stress(folder, &format!("stress --json --shrink-time 0.001 {hurry} {options}"));
        let again: Value = serde_json::from_str(&again.out).unwrap();
        let passes_given =
            again["notes"].as_array().unwrap().iter().any(|note| note["id"] == "passes-given");
        assert!(again["verdict"] != "AC" && !passes_given, "{options}: {again}");
    }
}

fn assert_reports_hold(kind: &str) {
    for entry in fs::read_dir(root().join("tests/programs").join(kind)).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap();
        if name.ends_with(".in") || !can_build(name) {
            continue;
        }
        let folder = tempfile::tempdir().unwrap();
        fs::copy(&path, folder.path().join(name)).unwrap();
        let options = match RUNAWAYS.contains(&name) {
            true => OPTIONS.replace("--shrink-time 20", "--shrink-time 0.2 --timeout 0.5"),
            // A slow machine must get through the first round too, or the report gains a note.
            false if WITH_SNAPSHOT.contains(&name) => OPTIONS.replace("--time 1", "--time 8"),
            false => OPTIONS.into(),
        };
        let run = stress(folder.path(), &format!("{options} --json {name}"));
        let mut report: Value = serde_json::from_str(&run.out).unwrap();
        let text = report["text"].take();
        let text = text.as_str().unwrap_or_else(|| panic!("{name}: {run:?}"));
        assert_text_agrees(text, &report);
        assert_board_is_saved(folder.path(), text, &report);
        assert_commands_repeat(folder.path(), text, &report);

        if report["verdict"] == "AC" {
            // How far a search gets is the machine's doing.
            for field in ["cases", "summary", "complete"] {
                report[field].take();
            }
        }
        if WITH_SNAPSHOT.contains(&name) {
            assert_snapshot(name, &format!("{text}\n{report:#}"));
        }
        if IN_KOREAN.contains(&name) {
            let folder = tempfile::tempdir().unwrap();
            fs::copy(&path, folder.path().join(name)).unwrap();
            assert_snapshot(
                &format!("{name}-ko"),
                &stress(folder.path(), &format!("{options} --lang ko {name}")).out,
            );
        }
    }
}

macro_rules! for_each_folder {
    ($($test:ident: $folder:literal,)*) => {$(
        #[test]
        #[ignore = "a long search, which .ci/run makes"]
        fn $test() {
            assert_reports_hold($folder);
        }
    )*};
}

for_each_folder! {
    on_programs_to_hand_in: "hand-in",
    on_layered_programs: "layered",
    on_misjudged_programs: "misjudged",
    on_recursive_programs: "queue",
    on_right_programs: "right",
    on_programs_as_saved: "saved",
    on_unseen_programs: "unseen",
    on_programs_that_invite_a_false_sentence: "untrue",
}
