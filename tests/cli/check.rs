//! `check` on files.

use crate::common::{EXAMPLE, Run, folder_with, run, run_in};

const ANSWERS: &str = "#1 4\n#2 2\n";

fn check(files: &[(&str, &str)], arguments: &[&str]) -> Run {
    run_in(folder_with(files).path(), &[&["check"], arguments].concat(), "")
}

#[test]
fn the_fixtures_pass() {
    run("check", "").shows(0, &["spiral-300.in: 1 case", "9 passed, 0 failed\n"]);
}

#[test]
fn pairs_files_by_name_and_lists_the_rest_as_skipped() {
    let files = [
        ("a.in", EXAMPLE),
        ("a.out", ANSWERS),
        ("b.in", EXAMPLE),
        ("b.ans", "\u{FEFF}Case #1: 4\r\nCase #2: 2"),
        ("input.txt", EXAMPLE),
        ("output.txt", "#1 4\r#2 2\r"),
        ("sample_input.txt", "1\n1\n*"),
        ("sample_output.txt", "#1 0"),
        ("alone.in", EXAMPLE),
        ("deeper/c.in", EXAMPLE),
        ("deeper/c.out", "#1 9"),
    ];
    check(&files, &[]).shows(0, &["skipped  alone.in", "4 passed, 0 failed, 1 skipped"]);
    check(&files, &["b.in", "deeper"]).shows(1, &["1 passed, 1 failed"]);
    check(&[("input.txt", EXAMPLE), ("sample_output.txt", ANSWERS)], &[]).shows(0, &["1 passed"]);
}

#[test]
fn shows_the_cases_that_differ() {
    check(&[("a.in", EXAMPLE), ("a.out", "#1 5\n#3 1\n")], &[]).shows(
        1,
        &[
            "case 1: a.out has 5, and the solver has 4",
            "case 2: a.out has nothing, and the solver has 2",
            "case 3: a.out has 1, and the solver has nothing",
        ],
    );
}

#[test]
fn a_guessed_role_labels_each_number_by_its_source() {
    for name in ["t.out", "expected.txt"] {
        let files = [("t.in", EXAMPLE), (name, "#1 71\n#2 2\n")];
        let line = format!("case 1: {name} has 71, and the solver has 4");
        check(&files, &["t.in", name]).shows(1, &[&line]).lacks("actual").lacks("run your program");
        check(&files, &["t.in", name, "--json"]).shows(1, &[&line]);
        check(&files, &["t.in", "--expected", name]).shows(1, &["expected 71, actual 4"]);
        check(&files, &["t.in", "--output", name]).shows(1, &["expected 4, actual 71"]);
    }
}

#[test]
fn either_file_of_answers_may_be_standard_input() {
    let folder = folder_with(&[("t.in", EXAMPLE), ("right", ANSWERS)]);
    let check = |arguments: &str, input| {
        run_in(folder.path(), &Vec::from_iter(arguments.split(' ')), input)
    };
    check("check t.in --expected -", ANSWERS).shows(0, &["1 passed"]);
    check("check t.in --output -", "#1 4\n#2 9\n").shows(1, &["expected 2, actual 9"]);
    check("check t.in --output right --expected -", "#1 4\n#2 9\n")
        .shows(1, &["ok       t.in", "standard input: this file of expected answers disagrees"]);
    check("check t.in --expected -", "four").shows(2, &["standard input: line 1"]);
    check("check - --expected -", "").shows(2, &["only one file may be `-`"]);
    check("check . --expected right", "").shows(2, &["--expected needs exactly one input"]);
}

#[test]
fn pairs_by_the_ending_expected_and_by_folder() {
    let files = [
        ("a.in", EXAMPLE),
        ("a.expected", ANSWERS),
        ("in/1.txt", EXAMPLE),
        ("out/1.txt", ANSWERS),
        ("in/2.in", EXAMPLE),
        ("out/2.out", ANSWERS),
        ("in/notes.md", "# Notes"),
        ("input/input00.txt", EXAMPLE),
        ("output/output00.txt", ANSWERS),
    ];
    check(&files, &[]).shows(0, &["4 passed, 0 failed\n"]);
    check(&files, &["--recursive"]).shows(0, &["4 passed, 0 failed\n"]);
    check(&files, &["in", "out"]).shows(0, &["2 passed, 0 failed\n"]);
    check(&files, &["in/1.txt", "out/1.txt"]).shows(0, &["1 passed, 0 failed\n"]);
    check(&[("in/1.txt", "1\n2\n.\n"), ("out/1.txt", ANSWERS)], &[]).shows(2, &["1 unreadable"]);
}

#[test]
fn a_missing_expected_file_is_written_where_it_will_be_found() {
    let pairs = [
        ("a.in", "a.out"),
        ("my input.txt", "my output.txt"),
        ("in1.txt", "ans1.txt"),
        ("in/1.txt", "out/1.txt"),
        ("board.txt", "board.expected"),
    ];
    let folder = folder_with(&pairs.map(|(input, _)| (input, EXAMPLE)));
    let check = |arguments: &[&str]| run_in(folder.path(), &[&["check"], arguments].concat(), "");
    check(&[]).shows(2, &["skipped  a.in: no file of expected answers; --write-missing"]);
    check(&["--write-missing", ".", "board.txt"]).shows(0, &["wrote    a.out", "5 written"]);
    for (_, expected) in pairs {
        assert_eq!(std::fs::read_to_string(folder.path().join(expected)).unwrap(), ANSWERS);
    }
    check(&[]).shows(0, &["5 passed, 0 failed\n"]);
}

#[test]
fn writing_replaces_no_file_and_leaves_nothing_for_a_faulty_input() {
    let files = [
        ("a.in", EXAMPLE),
        ("a.out", "#1 9\n"),
        ("b.in", "2\n1\n.\n2\n.\n"),
        ("c.in", EXAMPLE),
        ("my input.txt", EXAMPLE),
        ("my output.txt", "notes"),
    ];
    let folder = folder_with(&files);
    run_in(folder.path(), &["check", "--write-missing", "--format", "codejam"], "").shows(
        2,
        &["differs  a.in", "b.in: case 2", "my output.txt: the answers belong", "1 written"],
    );
    let read = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(files.iter().all(|(name, text)| read(name) == *text));
    assert_eq!(read(&"c.out"), "Case #1: 4\nCase #2: 2\n");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), files.len() + 1);
}

#[test]
fn a_table_of_a_folder_without_sources_says_so() {
    check(&[("a.in", EXAMPLE)], &[".", "--csv", "x.csv"]).shows(2, &["no sources to judge"]);
}

#[test]
fn nothing_to_compare_is_an_error() {
    check(&[], &[]).shows(2, &["nothing to compare"]);
    check(&[("a.in", EXAMPLE)], &[]).shows(2, &["skipped", "nothing to compare"]);
    check(&[("a.in", "0\n"), ("a.out", "")], &[]).shows(2, &["nothing to compare"]);
    check(&[], &["gone.in"]).shows(2, &["gone.in: cannot open"]);
}

#[test]
fn a_broken_file_is_reported_and_the_others_are_still_checked() {
    let files = [
        ("a.in", "1\n2\n.\n"),
        ("a.out", ANSWERS),
        ("b.in", EXAMPLE),
        ("b.out", "#1 4\nfour\n"),
        ("c.in", EXAMPLE),
        ("c.out", ANSWERS),
    ];
    check(&files, &[])
        .shows(2, &["a.in: case 1, line 3", "b.out: line 2", "1 passed, 0 failed, 2 unreadable"]);
}

#[test]
fn compares_a_saved_output_with_our_answers() {
    let with_output =
        |text| check(&[("in.txt", EXAMPLE), ("mine", text)], &["in.txt", "--output", "mine"]);
    with_output(ANSWERS).shows(0, &["1 passed"]);
    let code_jam = "Case #1: 4\nCase #2: 2\n";
    with_output(code_jam).shows(1, &["the format is not", "--format codejam"]);
    let for_code_jam = |text| {
        let arguments = ["in.txt", "--output", "mine", "--format", "codejam"];
        check(&[("in.txt", EXAMPLE), ("mine", text)], &arguments)
    };
    for_code_jam(code_jam).shows(0, &["1 passed"]);
    for_code_jam(ANSWERS).shows(1, &["such as `Case #1: 4`"]);
    with_output("#1 4\n#2 3\n").shows(1, &["case 2: expected 2, actual 3"]);
    with_output("").shows(1, &["case 1: expected 4, actual nothing"]);
    with_output("1 4\n2 2\n").shows(1, &["the format is not", "\"#1 4\"", "\"1 4\""]);
    check(&[("mine", ANSWERS)], &[".", "--output", "mine"]).shows(2, &["exactly one input file"]);
}

#[test]
fn reads_answers_that_powershell_saved() {
    let folder = folder_with(&[("a.in", EXAMPLE)]);
    let utf16 =
        Vec::from_iter("\u{FEFF}#1 4\r\n#2 2\r\n".encode_utf16().flat_map(u16::to_le_bytes));
    std::fs::write(folder.path().join("a.out"), utf16).unwrap();
    run_in(folder.path(), &["check"], "").shows(0, &["1 passed"]);
    run_in(folder.path(), &["check", "a.in", "--output", "a.out"], "").shows(0, &["1 passed"]);
}

#[test]
fn any_name_with_input_pairs_and_unrelated_files_are_passed_over() {
    let files = [
        ("1868_input.txt", EXAMPLE),
        ("1868_output.txt", ANSWERS),
        ("input (2).txt", EXAMPLE),
        ("output (2).txt", ANSWERS),
        ("input_of_1954.txt", "2\n3\n4\n"),
        ("output_of_1954.txt", "#1\n1 2 3\n"),
        ("input_parser.py", "pass"),
        ("week/3/input7_sample.txt", EXAMPLE),
        ("week/3/output7_sample.txt", "#1 4\n#2 9"),
    ];
    check(&files, &[]).shows(0, &["2 passed, 0 failed\n"]);
    check(&files, &["--recursive"]).shows(1, &["2 passed, 1 failed\n"]);
    check(&files, &["1868_input.txt", "1868_output.txt"]).shows(0, &["1 passed, 0 failed\n"]);
    check(&files, &["1868_input.txt", "week/3/output7_sample.txt"])
        .shows(1, &["output7_sample.txt has 9, and the solver has 2"]);
    check(&files, &["1868_input.txt", "input (2).txt"]).shows(0, &["2 passed"]);
}

#[test]
fn a_saved_output_to_the_probe_shows_the_mistake() {
    let probe = run("gen --probe", "").out;
    let boards = popping_solver::Reader::new(probe.as_bytes()).map(Result::unwrap);
    let line =
        |(case, board)| format!("#{case} {}\n", popping_solver::count_plain(&board).openings);
    let files =
        [("probe.txt", &probe[..]), ("mine", &String::from_iter((1..).zip(boards).map(line)))];
    let texts = [
        "The smallest wrong board",
        "Yours opens",
        "the isolated cells are not added",
        "Not tested: large boards",
    ];
    check(&files, &["probe.txt", "--output", "mine"]).shows(1, &texts);
    let json = check(&files, &["probe.txt", "mine", "--json"]);
    json.shows(1, &[r#""verdict":"WA""#, r#""id":"isolated-not-added""#]);
    assert_eq!(json.out.lines().count(), 1);
}

#[test]
fn a_numbered_input_pairs_with_its_answers() {
    let files = [
        ("in1.txt", EXAMPLE),
        ("ans1.txt", ANSWERS),
        ("in2.txt", EXAMPLE),
        ("out2.txt", ANSWERS),
        ("main.txt", EXAMPLE),
    ];
    check(&files, &[]).shows(0, &["2 passed, 0 failed\n"]);
}

#[test]
fn a_source_in_another_language_is_not_read_as_answers() {
    check(&[("input.txt", EXAMPLE), ("Main.kt", "println(\"#$t\")")], &["input.txt", "Main.kt"])
        .shows(2, &["-- CMD"]);
}

#[test]
fn json_has_an_object_for_every_input_and_nothing_for_a_terminal_to_obey() {
    let files = [("a\u{9B}\u{202E}.in", EXAMPLE), ("b.in", "1\n2\n."), ("b.out", ANSWERS)];
    let run = check(&files, &["--json"]);
    run.shows(2, &[r#""a\u009b\u202e.in""#, r#""skipped":true"#, r#""error":"b.in: case 1"#]);
    assert!(run.out.is_ascii() && run.out.lines().count() == 2);
}

#[test]
fn an_endless_input_is_refused_at_the_limit() {
    use std::io::Write;

    let folder = folder_with(&[("mine", ANSWERS)]);
    let mut child =
        crate::common::command(folder.path(), &["check", "-", "--output", "mine"]).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::spawn(move || {
        let cases = "1\n.\n".repeat(100_000);
        let mut next = "999999999999\n";
        while stdin.write_all(next.as_bytes()).is_ok() {
            next = &cases;
        }
    });
    crate::common::finish(child, b"").shows(2, &["over 25000000 cases"]);
}

#[test]
fn a_folder_that_gives_nothing_is_not_passed_over() {
    let files = [("input.txt", "1\n1\n.\n"), ("output.txt", "#1 1\n"), ("notes/a.md", "")];
    run_in(folder_with(&files).path(), &["check", "input.txt", "notes"], "")
        .shows(2, &["notes: found no .java"]);
}
