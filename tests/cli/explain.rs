//! `explain`, through the binary.

use crate::common::{EXAMPLE, command, finish, folder_with, root, run, run_in};

#[test]
fn draws_every_case_without_colour_when_piped() {
    let drawing = "   0  1  2  3\n0  @a 1a[1][1]\n1  0a 1a * [1]\n2  0a 1a 1a 1a\n3  0a 0a 0a 0a\n";
    let sums =
        ["4 clicks = 1 opening + 3 isolated cells\n", "2 clicks = 1 opening + 1 isolated cell\n"];
    assert!(!run("explain", EXAMPLE).shows(0, &[drawing, sums[0], sums[1]]).out.contains('\x1b'));
    assert!(!run("explain --case 2", EXAMPLE).shows(0, &[sums[1]]).out.contains(sums[0]));
}

#[test]
fn json_lists_the_clicks_in_playing_order() {
    assert_eq!(
        run("explain --format json --case 2", EXAMPLE).out.trim_end(),
        r#"{"case":2,"clicks":2,"plan":[{"row":0,"col":0,"opens":4},{"row":2,"col":2,"opens":1}]}"#
    );
    assert_eq!(run("explain --format json", "*").out, "{\"case\":1,\"clicks\":0,\"plan\":[]}\n");
}

#[test]
fn a_case_past_the_end_says_how_many_there_are() {
    run("explain --case 3", EXAMPLE).shows(2, &["no case 3", "has 2 cases"]);
}

#[test]
fn earlier_cases_are_explained_before_a_fault() {
    run("explain fixtures/refused/short-row.in", "").shows(2, &["3 clicks =", "case 2, line 7"]);
}

#[test]
fn a_board_wider_than_the_terminal_gets_its_sum_and_a_pointer() {
    let child = command(&root(), &["explain"]).env("COLUMNS", "40").spawn().unwrap();
    let run = finish(child, ".".repeat(13).as_bytes());
    assert!(!run.shows(0, &["1 click = 1 opening + 0 isolated cells", "--svg"]).out.contains('@'));
}

#[test]
fn writes_a_picture_and_refuses_one_past_the_limit() {
    let folder = folder_with(&[("old.svg", "old")]);
    let read = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    run_in(folder.path(), &["explain", "--case", "2", "--svg", "new.svg"], EXAMPLE)
        .shows(0, &["new.svg"]);
    assert!(
        read("new.svg").starts_with("<svg ") && read("new.svg").contains("2 clicks = 1 opening")
    );

    let wide = ".".repeat(1001);
    run_in(folder.path(), &["explain", "--svg", "old.svg"], &wide)
        .shows(2, &["limit for drawing is 1000x1000"]);
    assert_eq!(read("old.svg"), "old");
    run("explain", &wide).shows(2, &["1 click =", "limit for drawing"]);
    run("explain --format json", &wide).shows(0, &[r#""opens":1001"#]);
}

#[test]
fn the_steps_are_those_of_the_plain_bfs_on_a_small_board() {
    let steps = |input: &str| crate::common::run("explain --steps --case 2", input);
    steps(EXAMPLE).shows(0, &["Click 1: mark (0,0)", "Queue: (0,1) (1,0) (1,1)\n", "own: (2,2)\n"]);
    steps(&format!("2 1 . 9 {}", ".........\n".repeat(9))).shows(2, &["limit for --steps"]);
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn each_printed_solution_is_accepted_as_it_is() {
    for (language, name) in
        [("java", "Solution.java"), ("python", "a.py"), ("cpp", "a.cpp"), ("c", "a.c")]
    {
        let source = crate::common::run(&format!("explain --solution {language}"), "").out;
        crate::sources::assert_judged("stress --seed 1 --time 4", name, source, "AC");
    }
}
