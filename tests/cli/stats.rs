//! `stats`, and the boards that players count.

use serde_json::{Value, json};

use crate::common::{EXAMPLE, folder_with, run, run_in};

fn object(arguments: &str, input: &str) -> Value {
    serde_json::from_str(&run(arguments, input).shows(0, &[]).out).unwrap()
}

#[test]
fn the_figures_are_those_of_the_answers() {
    let input = "4\n1 3\n...\n2\n*.\n..\n1\n.\n1 5\n.*.*.\n";
    let figures = object("stats --json", input);
    let expected = json!({
        "boards": 4, "mean": 2, "sd": 1, "min": 1, "min_case": 1, "max": 3, "max_case": 2,
        "percentiles": { "0.1": 1, "1": 1, "25": 1, "50": 1, "75": 3, "99": 3, "99.9": 3 },
        "seed": null, "complete": true, "counts": { "1": 2, "3": 2 },
    });
    assert_eq!(figures, expected);
    assert_eq!(
        run("stats --format csv", input).out,
        "clicks,boards,cumulative_share\n1,2,0.5\n3,2,1\n"
    );
}

#[test]
fn made_boards_are_those_of_gen_on_any_number_of_threads() {
    for boards in
        ["--level expert --cases 20000", "--size 5..40 --cases 9000", "--size 30x16 --mines 400"]
    {
        let text = run(&format!("gen --seed 3 {boards}"), "").out;
        let mut read = object("stats --json", &text);
        read["seed"] = 3.into();
        for threads in [1, 2, 5] {
            assert_eq!(
                object(&format!("stats --json --seed 3 --threads {threads} {boards}"), ""),
                read
            );
        }
    }
}

#[test]
fn the_text_fits_one_screen() {
    for boards in [
        "--level expert --cases 50000",
        "--size 1..900",
        "--size 1 --mines 1",
        "--lang ko --cases 3",
    ] {
        let text = run(&format!("stats --seed 1 {boards}"), "").out;
        assert!(text.contains("###") && text.lines().count() < 24, "{text}");
        assert!(text.lines().all(|line| line.chars().count() < 80), "{text}");
    }
}

#[test]
fn several_files_are_summed_and_a_fault_loses_nothing_before_it() {
    let folder = folder_with(&[("a.in", EXAMPLE), ("b.in", "2\n1\n*\n2\n.\n")]);
    run_in(folder.path(), &["stats", "a.in", "b.in"], "")
        .shows(2, &["Boards      3", "0 (case 1 of b.in)", "b.in: case 2, line 5", "leave out"]);
    run_in(folder.path(), &["stats", "--json", "a.in", "b.in"], "")
        .shows(2, &[r#""max_file":"a.in""#, r#""complete":false"#]);
}

#[test]
fn no_boards_and_bad_options_are_told_plainly() {
    run("stats", "0\n").shows(0, &["Boards      0\n"]);
    assert_eq!(object("stats --json", "0\n")["mean"], Value::Null);
    run("stats", "").shows(2, &["the input is empty"]);
    for command in ["stats", "gen"] {
        run(&format!("{command} --size 3x4 --mines 13"), "").shows(2, &["3x4 has only 12 cells"]);
        run(&format!("{command} --size 0x4"), "").shows(2, &["a size is from 1"]);
        run(&format!("{command} --size 3by4"), "").shows(2, &["ROWSxCOLS"]);
        run(&format!("{command} --mines 3"), "").shows(2, &["--mines needs --size"]);
        run(&format!("{command} --level expert --mines 3"), "").shows(2, &["cannot be used with"]);
    }
    run("stats fixtures/example.in --level expert", "").shows(2, &["cannot be used with"]);
}

#[test]
fn the_extremes_are_saved_for_explain_and_play() {
    let folder = folder_with(&[]);
    let run = |arguments: &str, input| {
        run_in(folder.path(), &Vec::from_iter(arguments.split(' ')), input)
    };
    for seed in [1, 2] {
        let stats =
            run(&format!("stats --json --level expert --cases 999 --seed {seed} --save x.txt"), "");
        let figures: Value = serde_json::from_str(&stats.shows(0, &["Saved x.txt"]).out).unwrap();
        assert_eq!(run("x.txt", "").out, format!("#1 {}\n#2 {}\n", figures["min"], figures["max"]));
    }
    run("explain x.txt --case 2", "").shows(0, &["Case 2 (16x30)"]);
    run("play --board x.txt --case 2 --rules classic", "q\n").shows(0, &["99"]);
    run("check --write-missing x.txt", "").shows(0, &["1 written"]);
    run("check", "").shows(0, &["1 passed"]);
    run("check x.txt -- program", "").shows(2, &["only squares"]);
}

#[test]
fn saving_replaces_no_input_and_no_other_file() {
    let files = [("two.txt", EXAMPLE), ("notes.txt", "notes"), ("input.txt", EXAMPLE)];
    let folder = folder_with(&files);
    for (name, _) in files {
        run_in(folder.path(), &["stats", "two.txt", "--save", name], "")
            .shows(2, &["not overwritten"]);
    }
    let mut redirected = crate::common::command(folder.path(), &["stats", "--save", "two.txt"]);
    redirected.stdin(std::fs::File::open(folder.path().join("two.txt")).unwrap());
    crate::common::finish(redirected.spawn().unwrap(), b"").shows(2, &["this is the input"]);
    for (name, text) in files {
        assert_eq!(std::fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}

#[test]
#[cfg(unix)]
fn an_interrupt_prints_the_figures_so_far_even_while_the_input_waits() {
    use std::io::Write;

    use nix::sys::signal::{Signal, kill};

    let folder = folder_with(&[]);
    let arguments = ["stats", "--json", "--save", "x.txt"];
    let mut child = crate::common::command(folder.path(), &arguments).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    // More than a pipe holds, so some of it has been counted when the write returns.
    write!(stdin, "9999999\n{}", "1\n.\n".repeat(500_000)).unwrap();
    kill(nix::unistd::Pid::from_raw(child.id() as i32), Signal::SIGINT).unwrap();
    crate::common::finish(child, b"")
        .shows(130, &[r#""mean":1,"#, r#""complete":false"#, "interrupted", "Saved x.txt"]);
}
