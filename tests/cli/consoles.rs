//! `check --output` on what people copy from a console. The files are model-written imitations.

use serde_json::Value;

use crate::common::{Run, folder_with, root, run, run_in};

/// The text and the JSON for an output to the probe.
fn check(output: &str) -> (Run, Value) {
    let folder = folder_with(&[("probe.txt", &run("gen --probe", "").out), ("out.txt", output)]);
    let words = ["check", "probe.txt", "--output", "out.txt", "--json"];
    let json = serde_json::from_str(&run_in(folder.path(), &words, "").out).unwrap();
    (run_in(folder.path(), &words[..4], ""), json)
}

fn probe_and_answers() -> (String, String) {
    let probe = run("gen --probe", "").out;
    let answers = run("", &probe).out;
    (probe, answers)
}

#[test]
fn unknown_lines_around_right_answers_are_shown_and_undecided() {
    let (_, answers) = probe_and_answers();
    for (before, after, shown) in [
        ("➜  algo python3 a.py\n", "\n➜  algo", "| ➜  algo python3 a.py"),
        ("```\n", "\n```\n", "| ```"),
        ("> Task :run\n", "\nbuild #101 5 s\n", "| build #101 5 s"),
        ("Solution$Point@1b6d3586\n", "\n", "| Solution$Point@1b6d3586"),
        (">>> ", "λ ", "| >>>\n      | λ"),
        ("a.cpp:3:1: error: of an earlier try\n", "\n", "earlier try"),
        ("", "\nProgram ended with exit code: 0\n", "exit code: 0"),
        ("\n", "\n", "(an empty line)"),
    ] {
        let (text, json) = check(&format!("{before}{}{after}", answers.trim_end()));
        text.shows(1, &["probe.txt: All 100 answers are right.", shown, "0 failed, 1 undecided"])
            .lacks("Likely");
        assert_eq!((&json["verdict"], &json["certain"]), (&"WA".into(), &false.into()), "{shown}");
        assert_eq!(json["mistakes"][0]["id"], "output-format");
        assert_eq!(json["notes"][0]["id"], "other-lines");
    }
}

#[test]
fn a_line_between_the_answers_is_the_programs_whatever_surrounds_them() {
    let (_, answers) = probe_and_answers();
    let (text, json) = check(&format!("➜ run\n{}", answers.replace("#3 ", "queue 7\n#3 ")));
    text.shows(1, &["Likely mistake", "queue 7"]);
    assert_eq!(json["certain"], true);
}

#[test]
fn an_echo_may_be_cut_or_broken_by_an_answer() {
    let (probe, answers) = probe_and_answers();
    let end = Vec::from_iter(probe.lines().skip(400)).join("\n");
    let (rows, last_cells) = probe.split_at(probe.len() - 5);
    let (first, rest) = answers.split_once('\n').unwrap();
    for output in [format!("{end}\n{answers}"), format!("{rows}{first}\n{last_cells}{rest}")] {
        check(&output).0.shows(0, &["the echoed input"]);
    }
}

#[test]
fn a_crash_is_seen_in_any_line_and_a_stop_is_no_crash() {
    let (_, answers) = probe_and_answers();
    for line in [
        "/bin/bash: line 1:  42 Segmentation fault      ./a.out",
        "zsh: bus error  ./a.out",
        "Process 'java' finished with non-zero exit value 1",
    ] {
        check(&format!("{answers}{line}\n")).0.shows(1, &[line, "100 right answers"]);
    }
    let forty = &answers[..answers.find("#41 ").unwrap()];
    for end in ["Process finished with exit code 130", "^C", "KeyboardInterrupt"] {
        let (text, json) = check(&format!("{forty}{end}\n"));
        text.shows(1, &["was stopped", "after 40 right answers"]).lacks("Likely");
        assert_eq!(json["verdict"], "WA");
    }
}

#[test]
fn a_known_prompt_is_shown_even_on_the_line_of_the_last_answer() {
    let (_, answers) = probe_and_answers();
    check(&format!("{}me@lab:~$ ", answers.trim_end())).0.shows(0, &["| me@lab:~$"]);
}

#[test]
fn what_plainly_holds_no_answers_is_refused() {
    let source = "#include <cstdio>\nint main() { printf(\"#1 4\\n\"); }\n";
    check(source).0.shows(2, &["source code", ".cpp"]);
    check(&"\x7fELF\0\0#1 ".repeat(40)).0.shows(2, &["no text"]);
}

#[test]
fn a_pasted_console_gets_a_true_report() {
    let folder = folder_with(&[("probe.txt", &run("gen --probe", "").out)]);
    for (name, verdict, said, unsaid) in [
        ("intellij-right", "AC", "the command line, the echoed input, the exit line", "debug"),
        ("eclipse-right", "AC", "own: the echoed input.", "debug"),
        ("exit-line-right", "AC", "own: the exit line.", "debug"),
        ("hash-in-path-right", "AC", "the command line, the exit line", "debug"),
        ("intellij-wrong", "WA", "a direction is missing", "debug"),
        ("debug-with-hash", "WA", "No answer is in 100 lines", "cases wrong"),
        ("one-debug-with-hash", "WA", "No answer is in 1 line", "cases wrong"),
        ("pasted-twice", "WA", "stand twice", "cases wrong"),
        ("input-only", "WA", "This is the input", "smallest wrong board"),
        ("other-input", "WA", "belong to another input", "smallest wrong board"),
        ("trace-above-answers", "RE", "39 right answers", "cases wrong"),
        ("print-stack-trace", "RE", "out of bounds", "debug"),
        ("segfault", "RE", "28 right answers", "Likely"),
        ("windows-stack-overflow", "RE", "stack overflows", "debug"),
        ("syntax-error", "CE", "SyntaxError", "Likely"),
    ] {
        let path = root().join(format!("fixtures/consoles/{name}.txt"));
        let words = ["check", "probe.txt", "--output", path.to_str().unwrap(), "--json"];
        run_in(folder.path(), &words[..4], "")
            .shows(i32::from(verdict != "AC"), &[said])
            .lacks(unsaid);
        let report: Value = serde_json::from_str(&run_in(folder.path(), &words, "").out).unwrap();
        assert_eq!(report["verdict"], verdict, "{name}");
        assert_eq!(
            report["wrong"] != 0,
            matches!(name, "intellij-wrong" | "other-input"),
            "{name}"
        );
    }
}
