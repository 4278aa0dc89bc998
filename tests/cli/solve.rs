//! The main job, through the binary.

use std::fs;
use std::io::Write;
use std::num::NonZero;

use crate::common::{EXAMPLE, Run, command, finish, folder_with, lines_of, root, run, run_in};
use popping_solver::generate::{Generator, Pattern};
use popping_solver::{Solver, count_plain};

/// `popping-solver < FILE`: without arguments and from a real file, it has a path of its own.
fn redirected(path: &std::path::Path) -> Run {
    finish(command(&root(), &[]).stdin(fs::File::open(path).unwrap()).spawn().unwrap(), b"")
}

#[test]
fn reads_standard_input_a_dash_or_a_file() {
    let expected = Run { code: 0, out: "#1 4\n#2 2\n".into(), err: String::new() };
    assert_eq!(run("", EXAMPLE), expected);
    assert_eq!(redirected(&root().join("fixtures/example.in")), expected);
    assert_eq!(run("-", EXAMPLE), expected);
    assert_eq!(run("fixtures/example.in", ""), expected);
}

#[test]
fn writes_each_format() {
    assert_eq!(run("--format codejam", EXAMPLE).out, "Case #1: 4\nCase #2: 2\n");
    assert_eq!(
        run("--format json", "....\n..*.\n....\n").out,
        "{\"case\":1,\"rows\":3,\"cols\":4,\"mines\":1,\"openings\":1,\"isolated\":5,\"clicks\":6}\n"
    );
}

#[test]
fn several_inputs_are_solved_in_turn_and_a_bad_one_stops_no_other() {
    let files = [("a.in", EXAMPLE), ("bad.in", "2\n1\n*\n2\n.\n"), ("b.in", "1\n1\n.\n")];
    let folder = folder_with(&files);
    let solve = |arguments: &[&str]| run_in(folder.path(), arguments, "*.");
    let expected = Run { code: 0, out: "#1 4\n#2 2\n#1 1\n#1 1\n".into(), err: String::new() };
    assert_eq!(solve(&["a.in", "-", "b.in"]), expected);

    let run = solve(&["a.in", "bad.in", "gone.in", "b.in"]);
    run.shows(2, &["bad.in: case 2, line 5", "gone.in: cannot open"]);
    assert_eq!(run.out, "#1 4\n#2 2\n#1 0\n#1 1\n");
}

#[test]
fn json_names_the_file_only_if_there_are_several() {
    let name = if cfg!(windows) { "지뢰\u{202E}.in" } else { "\"지뢰\\\n\u{202E}.in" };
    let folder = folder_with(&[("a.in", EXAMPLE), (name, "1\n1\n.\n")]);
    let files = |arguments: &[&str]| {
        let run = run_in(folder.path(), arguments, "");
        run.shows(0, &[]).lacks("\u{202E}");
        let file = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["file"].take();
        Vec::from_iter(run.out.lines().map(file))
    };
    assert_eq!(files(&["--json", "a.in", name]), ["a.in", "a.in", name]);
    assert!(files(&["--json", "a.in"]).iter().all(serde_json::Value::is_null));
}

#[test]
#[cfg(windows)]
fn a_wildcard_is_expanded_where_the_shell_does_not() {
    let folder = folder_with(&[("a.in", EXAMPLE), ("b.in", "1\n1\n.\n")]);
    assert_eq!(run_in(folder.path(), &["*.in"], "").out, "#1 4\n#2 2\n#1 1\n");
}

#[test]
fn every_command_that_has_json_takes_one_spelling() {
    for command in ["", "explain"] {
        let short = run(&format!("{command} --json"), EXAMPLE);
        assert_eq!(
            *short.shows(0, &["\"clicks\":4"]),
            run(&format!("{command} --format json"), EXAMPLE)
        );
    }
    for command in ["check", "stress"] {
        run(&format!("{command} --format json"), "").shows(2, &["write --json"]);
    }
}

#[test]
fn a_mistyped_command_is_not_taken_for_a_file() {
    for (typed, meant) in [
        ("chek", "check"),
        ("chek a.in", "check"),
        ("Play --size 3", "play"),
        ("stres -- python3 a.py", "stress"),
        ("generate --cases 2", "gen"),
    ] {
        run(typed, "").shows(2, &[&format!("popping-solver {meant}`?")]);
    }
    run("solve fixtures/example.in", "").shows(2, &["solve: cannot open", "#1 4\n"]);
    run("input", "").shows(2, &["input: cannot open"]);
    run("check --nope", "").shows(2, &["unexpected argument '--nope'"]);
    let folder = folder_with(&[("chek", EXAMPLE)]);
    run_in(folder.path(), &["chek"], "").shows(0, &["#1 4\n#2 2\n"]);
}

#[test]
fn bad_usage_and_unreadable_paths_exit_with_2() {
    run("--threads 0", "").shows(2, &["--threads"]);
    run("--format xml", "").shows(2, &["swea, codejam, json"]);
    run("missing.in", "").shows(2, &["missing.in: cannot open"]);
    run("fixtures", "").shows(2, &["fixtures: expected a file, found a folder"]);
    for hostile in ["\x1b[2J", "--format=\x1b[2J"] {
        assert!(!run(hostile, "").shows(2, &[]).err.contains('\x1b'));
    }
    run("--help", "").shows(0, &["Examples:"]);
    run("--version", "").shows(0, &[env!("CARGO_PKG_VERSION")]);
}

#[test]
fn every_saved_form_gives_the_clean_answers() {
    let folder = root().join("fixtures/forms");
    let expected = fs::read_to_string(folder.join("expected.out")).unwrap();
    let names = fs::read_dir(&folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names: Vec<String> = names.filter(|name| name.ends_with(".in")).collect();
    assert_eq!(names.len(), 28);
    for name in names {
        let run = run_in(&folder, &[&name], "");
        let notes = usize::from(name.starts_with("title") || name.starts_with("answers"));
        assert_eq!((run.code, &run.out, run.err.lines().count()), (0, &expected, notes), "{name}");
    }
}

#[test]
fn every_broken_file_is_refused_after_its_earlier_answers() {
    let folder = root().join("fixtures/refused");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert_eq!(table.lines().count(), 16);
    for row in table.lines().skip(1) {
        let [name, answers, line] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let place = if line == "-" { "line ".into() } else { format!("line {line},") };
        let run = run_in(&folder, &[name], "");
        run.shows(2, &[name, &place, "column ", "expected ", "found "]);
        assert_eq!(run.out.trim_end(), answers.trim_matches('-'), "{name}");
    }
}

#[test]
fn a_large_input_gives_the_same_output_on_any_number_of_threads() {
    let generator = Generator::new(Pattern::Random, 1..=400, 0.0..=0.3, 5).unwrap();
    let mut input = Vec::new();
    generator.clone().write_input(170, &mut input).unwrap();
    let expected: String = (1..=170)
        .zip(generator)
        .map(|(case, board)| format!("#{case} {}\n", count_plain(&board).total()))
        .collect();
    let folder = folder_with(&[("big.in", std::str::from_utf8(&input).unwrap())]);
    for threads in ["1", "2", "7"] {
        assert_eq!(run_in(folder.path(), &["--threads", threads, "big.in"], "").out, expected);
        assert_eq!(run_in(folder.path(), &["--threads", threads], &input).out, expected);
    }
    assert_eq!(redirected(&folder.path().join("big.in")).out, expected);
}

#[test]
fn answers_come_out_while_the_pipe_stays_open() {
    let mut child = command(&root(), &["--threads", "3"]).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = lines_of(child.stdout.take().unwrap());
    stdin.write_all(b"12\n").unwrap();
    // The large boards go past the point at which other threads do the counting.
    for (case, side) in (1..=12).zip([1, 1100, 1100].into_iter().cycle()) {
        write!(stdin, "{side}\n{}", (".".repeat(side) + "\n").repeat(side)).unwrap();
        assert_eq!(answers.next().unwrap(), format!("#{case} 1"));
    }
    drop(stdin);
    finish(child, b"").shows(0, &[]);
}

#[test]
fn typed_input_ends_with_its_last_case() {
    struct Keyboard;
    impl std::io::Read for Keyboard {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            panic!("waited for more input")
        }
    }
    let mut answers = Vec::new();
    let solver = Solver::new().threads(NonZero::new(1)).stop_after_last_case(true);
    solver.solve(std::io::Read::chain(EXAMPLE.as_bytes(), Keyboard), &mut answers).unwrap();
    assert_eq!(answers, b"#1 4\n#2 2\n");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = command(&root(), &[]).spawn().unwrap();
    drop(child.stdout.take());
    let run = finish(child, format!("500000\n{}", "1\n.\n".repeat(500_000)).as_bytes());
    assert_eq!((run.code, run.err.as_str()), (0, ""));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported() {
    for arguments in [&[][..], &["check"], &["--help"]] {
        let full = fs::OpenOptions::new().write(true).open("/dev/full").unwrap();
        let child = command(&root(), arguments).stdout(full).spawn().unwrap();
        finish(child, EXAMPLE.as_bytes()).shows(2, &["cannot write", "No space left"]);
    }
}

#[test]
fn every_unclear_file_gets_a_message_that_names_the_cause() {
    for (name, code, cause) in [
        ("two-boards-without-numbers", 2, "two boards, or one?"),
        ("rows-as-bullets", 0, "each bullet was read as a mine"),
        ("headings-instead-of-t", 2, "found a second case\n  6 | 1\n    | ^\nhint: there is no T"),
        ("t-with-a-label", 2, "line 1 (`T=2`) was skipped as a title; if it holds T"),
        ("n-missing", 2, "N is missing before the rows"),
        ("stars-eaten-by-markdown", 2, "Markdown may have hidden a pair of `*`"),
        ("line-numbers", 2, "the lines seem to be numbered"),
        ("rows-and-columns", 2, "the first line seems to give rows and columns"),
        ("t-with-a-thousands-comma", 2, "T is written with a comma"),
        ("csv-with-empty-cells", 2, "empty cells; put a dot in each safe cell"),
        ("replay-file", 2, "this is a game replay, not judge input"),
    ] {
        run(&format!("fixtures/unclear/{name}.in"), "").shows(code, &[cause]);
    }
}

/// The input is a shell's pipeline, since the limit is set by a shell too.
#[cfg(target_os = "linux")]
fn with_little_memory(input: &str, options: &str) -> Run {
    let script = format!("{{ {input}; }} | (ulimit -v 100000; exec \"$0\" {options})");
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_popping-solver")]).env("POPPING_LANG", "en");
    let output = shell.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    Run { code: output.status.code().unwrap(), out, err }
}

#[cfg(target_os = "linux")]
#[test]
fn too_little_memory_is_an_error_after_the_earlier_answers() {
    let rows = |side: usize| format!("yes {} | head -n {side}", ".".repeat(side));
    let run = with_little_memory(&format!("echo 2 1 . 32768 | tr ' ' '\\n'; {}", rows(32768)), "");
    assert_eq!((run.code, run.out.as_str()), (2, "#1 1\n"));
    assert!(run.err.contains("case 2: not enough memory: its board needs at least 145 MiB"));

    let run = with_little_memory(&rows(32768), "");
    assert!(run.code == 2 && run.err.contains("case 1: not enough memory"), "{}", run.err);

    let run = with_little_memory(&rows(3000), "--threads 200");
    assert_eq!((run.code, run.out.as_str()), (0, "#1 1\n"));
}
