//! `check -- CMD` and `stress`, on a real program.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use crate::common::{EXAMPLE, Run, folder_with, root, run_in};

static SOLUTION: LazyLock<PathBuf> = LazyLock::new(|| {
    // Where there is no compiler, as under Wine, it has been built beforehand.
    if let Some(built) = std::env::var_os("POPPING_TEST_SOLUTION") {
        return built.into();
    }
    // A test runner may start many processes, so each builds apart and then moves the result.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let name = format!("solution{}", std::env::consts::EXE_SUFFIX);
    let (built, kept) =
        (folder.path().join(&name), Path::new(env!("CARGO_TARGET_TMPDIR")).join(name));
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2024", "-Copt-level=1", "tests/programs/solution.rs", "-o"]).arg(&built);
    assert!(rustc.current_dir(root()).status().unwrap().success());
    fs::rename(built, &kept).unwrap();
    kept
});

fn arguments<'a>(options: &'a str, flaw: &'a str) -> Vec<&'a str> {
    options.split_whitespace().chain(["--", SOLUTION.to_str().unwrap(), flaw]).collect()
}

pub fn judge(folder: &Path, options: &str, flaw: &str) -> Run {
    run_in(folder, &arguments(options, flaw), "")
}

fn check(options: &str, flaw: &str) -> Run {
    judge(folder_with(&[("a.in", EXAMPLE)]).path(), &format!("check {options}"), flaw)
}

/// Stresses the program, and returns the report and the sides of the saved failure.
fn stress(options: &str, flaw: &str) -> (Run, Vec<usize>) {
    let folder = folder_with(&[]);
    let run = judge(folder.path(), &format!("stress --seed 1 {options}"), flaw);
    let saved = fs::read_to_string(folder.path().join("failure.in")).unwrap_or_default();
    (run, saved.lines().skip(1).filter_map(|line| line.parse().ok()).collect())
}

#[test]
fn check_gives_the_program_messy_input_in_clean_form() {
    judge(&root(), "check fixtures/forms", "right")
        .shows(0, &["AC ", "): 3 cases", "28 passed, 0 failed"]);
}

#[test]
fn a_wrong_or_short_expected_file_is_blamed_instead_of_a_right_program() {
    for (answers, cause) in [
        ("#1 4\n#2 7\n", "case 2: the file has 7, and we have 2"),
        ("#1 4\n", "answers to 1 of the input's 2 cases"),
    ] {
        let folder = folder_with(&[("a.in", EXAMPLE), ("a.out", answers)]);
        judge(folder.path(), "check", "right")
            .shows(1, &["AC ", "differs  a.out", cause, "1 passed, 0 failed"])
            .lacks("WA");
    }
}

#[test]
fn a_program_that_ignores_standard_input_is_warned_of() {
    let folder = folder_with(&[("input.txt", EXAMPLE)]);
    judge(folder.path(), "check input.txt", "file").shows(0, &["AC ", "[reads-file]"]);
    judge(folder.path(), "check input.txt", "right").shows(0, &["AC "]).lacks("reads-file");
}

#[test]
fn expected_answers_that_a_program_overwrites_are_put_back() {
    for command in ["check", "stress"] {
        let folder = folder_with(&[("input.txt", EXAMPLE), ("output.txt", "#1 4\r\n#2 2")]);
        judge(folder.path(), command, "writes")
            .shows(1, &["output.txt, which has been put back", "the program writes a file"]);
        assert_eq!(fs::read_to_string(folder.path().join("output.txt")).unwrap(), "#1 4\r\n#2 2");
    }
}

#[test]
fn a_failure_comes_with_what_was_printed_in_cp949() {
    check("", "chatty").shows(1, &["RE ", "Printed before that:\n      #1 4", "지뢰"]);
}

#[test]
fn a_runaway_is_stopped_at_the_memory_limit() {
    check("--memory 50", "hog").shows(1, &["MLE "]);
    check("--memory 50", "hog-from-thread").shows(1, &["MLE "]);
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn a_hang_is_found_within_the_time_and_the_printed_command_repeats_it() {
    let (run, sides) = stress("--time 0.1 --timeout 600", "hang");
    run.shows(1, &["TLE: ", "stress --from failure.in --timeout 1 --"]).lacks("Likely");
    assert_eq!(sides, [1]);
}

#[test]
#[cfg(windows)]
fn a_cmd_shim_is_found_and_a_timeout_kills_all_that_it_started() {
    let shim = format!("@\"{}\" %*\r\n", SOLUTION.display());
    let folder = folder_with(&[("a.in", EXAMPLE), ("bin/shim.cmd", &shim)]);
    let run = |flaw| {
        let mut command =
            crate::common::command(folder.path(), &["check", "--timeout", "5", "--", "shim", flaw]);
        command.env("PATH", folder.path().join("bin"));
        crate::common::run_command(command, "")
    };
    run("right").shows(0, &["AC "]);
    run("children-and-hang").shows(1, &["TLE "]);
    let pids = fs::read_to_string(folder.path().join("children")).unwrap();
    let is_alive = |pid: &str| sysinfo::System::new_all().process(pid.parse().unwrap()).is_some();
    assert!(
        pids.split_whitespace().count() == 2
            && crate::common::happens(|| !pids.split_whitespace().any(is_alive))
    );
}

#[test]
#[cfg(windows)]
fn a_program_does_not_outlive_us() {
    let folder = folder_with(&[("a.in", EXAMPLE)]);
    let words = arguments("check --timeout 600", "children-and-hang");
    let mut child = crate::common::command(folder.path(), &words).spawn().unwrap();
    assert!(crate::common::happens(|| folder.path().join("children").exists()));
    child.kill().and_then(|()| child.wait()).unwrap();
    let pids = fs::read_to_string(folder.path().join("children")).unwrap();
    let is_alive = |pid: &str| sysinfo::System::new_all().process(pid.parse().unwrap()).is_some();
    assert!(crate::common::happens(|| !pids.split_whitespace().any(is_alive)));
}

#[test]
fn check_gives_each_verdict() {
    check("", "rim")
        .shows(1, &["WA ", "case 1: expected 4, actual 9", "popping-solver explain a.in --case 1"]);
    check("", "no-hash").shows(1, &["WA ", "the numbers are right", "\"#1 4\"", "\"1 4\""]);
    check("", "codejam").shows(1, &["the numbers are right", "add --format codejam"]);
    check("--format codejam", "codejam").shows(0, &["AC "]);
    check("", "crash").shows(1, &["RE ", "exit status 3", "\\x1b[2J"]);
    check("--timeout 0.2", "hang").shows(1, &["TLE "]);
    check("", "flood").shows(1, &["WA ", "too much output"]);
}

#[test]
fn saved_failures_alone_are_not_enough_to_pass() {
    let folder = folder_with(&[("failure.in", "1\n1\n*\n"), ("failure.out", "#1 0\n")]);
    judge(folder.path(), "check", "rim")
        .shows(1, &["AC ", "WA       20 generated boards", "saved failures"]);
    judge(folder.path(), "check failure.in", "rim").shows(0, &["1 passed, 0 failed"]);
}

#[test]
fn a_program_that_never_reads_causes_no_deadlock() {
    let input = format!("1\n1000\n{}", (".".repeat(1000) + "\n").repeat(1000));
    judge(folder_with(&[("a.in", &input)]).path(), "check", "deaf")
        .shows(1, &["expected 1, actual nothing"]);
}

#[test]
fn arguments_pass_through_no_shell() {
    let words = [arguments("check", "crash"), vec!["a b", "$HOME;*", "--help", ""]].concat();
    run_in(folder_with(&[("a.in", EXAMPLE)]).path(), &words, "")
        .shows(1, &[r#"["a b", "$HOME;*", "--help", ""]"#]);
}

#[test]
fn a_program_that_cannot_be_started_exits_with_2() {
    for command in ["check", "stress"] {
        run_in(&root(), &[command, "--", "./no-such-program"], "")
            .shows(2, &["cannot start ./no-such-program"]);
    }
    run_in(&root(), &["stress"], "").shows(2, &["CMD"]);
}

#[test]
fn a_hint_on_starting_is_given_only_where_it_fits() {
    let folder = folder_with(&[("a.in", EXAMPLE), ("my sol.py", ""), ("here", "")]);
    fs::write(folder.path().join(format!("built{}", std::env::consts::EXE_SUFFIX)), "").unwrap();
    let check = |word| run_in(folder.path(), &["check", "--", word], "");
    check("python3 sol.py").shows(2, &["a word of its own"]);
    check("my sol.py").shows(2, &["without `--`"]);
    check("here").shows(2, &["./NAME"]);
    check("built").shows(2, &["./NAME"]);
    for word in ["nowhere", "./nowhere", "./here"] {
        check(word).shows(2, &["cannot start"]).lacks("hint");
    }
}

/// As when a virus scanner takes it away, or an IDE builds it anew.
#[test]
fn what_was_found_is_kept_when_the_program_stops_being_there() {
    for (command, found) in [("check", "case 1: expected 4, actual 0"), ("stress", "Saved failure")]
    {
        let folder = tempfile::tempdir_in(SOLUTION.parent().unwrap()).unwrap();
        let program = folder.path().join("program.exe");
        fs::hard_link(&*SOLUTION, &program).unwrap();
        fs::write(folder.path().join("a.in"), EXAMPLE).unwrap();
        run_in(folder.path(), &[command, "--", program.to_str().unwrap(), "vanishes"], "")
            .shows(2, &[found, "cannot start"]);
        assert_eq!(folder.path().join("failure.in").exists(), command == "stress");
    }
}

#[test]
fn each_wrong_algorithm_is_found_shrunk_and_named() {
    for (flaw, name) in [
        ("four", "4 neighbours instead of 8"),
        ("scan", "clicking in scan order"),
        ("numbers", "numbered cells spread"),
        ("rim", "the rim is left closed"),
        ("wrap", "neighbours wrap round"),
        ("deaf", "no answer is printed"),
        ("no-hash", "the output's format"),
        ("file", "the program reads a file"),
    ] {
        let (run, sides) = stress("--verbose", flaw);
        run.shows(
            1,
            &[
                "seed: 1",
                "Input:",
                "Expected:",
                "Your output:",
                match flaw {
                    "file" | "deaf" => "no answer to 1",
                    "no-hash" => "\"1 1\"",
                    _ => "Should open: ",
                },
                &format!("Likely mistake: {name}"),
            ],
        );
        assert!(matches!(sides[..], [1..=6]), "{flaw}: {sides:?}");
    }
}

#[test]
fn state_that_is_not_reset_keeps_two_cases() {
    let (run, sides) = stress("", "state");
    run.shows(1, &["Likely mistake: state is kept"]);
    assert_eq!(sides, [1, 1]);
}

#[test]
fn deep_recursion_dies_on_the_judges_stack() {
    let (run, sides) = stress("--shrink-time 2", "recursive");
    run.shows(1, &["RE: ", "Likely mistake: recursion too deep"]);
    assert!(sides.iter().any(|&side| side > 20), "{sides:?}");
    if cfg!(target_os = "linux") {
        let folder = folder_with(&[("a.in", &(".".repeat(150) + "\n").repeat(150))]);
        judge(folder.path(), "check", "recursive").shows(1, &["RE ", "signal"]);
        judge(folder.path(), "check --stack 8", "recursive").shows(0, &["AC "]);
    }
}

#[test]
fn a_bug_outside_the_table_is_shrunk_and_not_named() {
    for (flaw, side) in [("unlisted", 3), ("crash", 1), ("flood", 1)] {
        let (run, sides) = stress("", flaw);
        assert!(!run.shows(1, &["No known mistake fits"]).out.contains("Likely"));
        assert_eq!(sides, [side], "{flaw}");
    }
}

#[test]
fn an_unsteady_failure_is_reported_as_such() {
    for flaw in ["sometimes", "once"] {
        assert!(!stress("", flaw).0.shows(1, &["fails only sometimes"]).out.contains("Likely"));
    }
}

#[test]
fn a_right_program_passes_and_nothing_is_saved() {
    let (run, sides) = stress("--verbose --time 3 --max-size 60", "right");
    run.shows(
        0,
        &[
            "seed: 1",
            "no failure in",
            "like the judge's sample, up to 60x60",
            "1 s for C++, 2 s for Java",
        ],
    );
    assert!(sides.is_empty());
}

#[test]
fn failures_get_new_names_and_the_printed_command_repeats_them() {
    let folder = folder_with(&[
        ("known.in", EXAMPLE),
        ("kept/failure.out", "mine"),
        ("kept/failure-2.in", "mine"),
    ]);
    let run = judge(folder.path(), "stress --verbose --from known.in --save kept", "rim");
    let saved = Path::new("kept").join("failure-3.in").display().to_string();
    let again = format!("popping-solver stress --from {saved} --save kept -- ");
    run.shows(1, &["in 2 cases, up to 4x4", &again]);
    for name in ["kept/failure.out", "kept/failure-2.in"] {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), "mine");
    }
    judge(folder.path(), &format!("check {saved}"), "rim").shows(1, &["WA "]);
    judge(folder.path(), &format!("check {saved}"), "right").shows(0, &["AC "]);
}

#[cfg(target_os = "linux")]
mod no_process_is_left {
    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    use super::*;
    use crate::common::{command, finish, happens};

    fn assert_children_are_gone(folder: &Path) {
        let pids = fs::read_to_string(folder.join("children")).unwrap();
        assert_eq!(
            pids.split_whitespace().filter(|pid| !Path::new("/proc").join(pid).exists()).count(),
            2
        );
    }

    #[test]
    fn after_the_program_ends() {
        let folder = folder_with(&[("a.in", EXAMPLE)]);
        judge(folder.path(), "check", "children").shows(0, &["AC "]);
        assert_children_are_gone(folder.path());
    }

    fn start(folder: &Path, mut command: Command) -> (std::process::Child, Pid) {
        let child = command.spawn().unwrap();
        assert!(happens(|| folder.join("children").exists()));
        let pid = Pid::from_raw(child.id() as i32);
        (child, pid)
    }

    #[test]
    fn after_a_signal() {
        for signal in [Signal::SIGINT, Signal::SIGQUIT, Signal::SIGTERM] {
            let folder = folder_with(&[]);
            let words = arguments("stress --time 600 --timeout 600", "children-and-hang");
            let (child, pid) = start(folder.path(), command(folder.path(), &words));
            kill(pid, signal).unwrap();
            finish(child, b"").shows(130, &[]).lacks("TLE");
            assert_children_are_gone(folder.path());
        }
    }

    #[test]
    fn after_we_are_killed() {
        let folder = folder_with(&[]);
        let words = arguments("stress --time 600 --timeout 600", "children-and-hang");
        let mut command = command(folder.path(), &words);
        command.env("TMPDIR", folder.path());
        let (mut child, _) = start(folder.path(), command);
        child.kill().and_then(|()| child.wait()).unwrap();
        let pids = fs::read_to_string(folder.path().join("children")).unwrap();
        assert!(happens(|| pids
            .split_whitespace()
            .all(|pid| !Path::new("/proc").join(pid).exists())));
    }

    #[test]
    fn under_nohup_a_hang_up_changes_nothing() {
        let (folder, mut nohup) = (folder_with(&[("a.in", EXAMPLE)]), Command::new("nohup"));
        nohup
            .arg(env!("CARGO_BIN_EXE_popping-solver"))
            .args(arguments("check --timeout 2", "children-and-hang"));
        nohup.current_dir(&folder).stdout(std::process::Stdio::piped());
        let (child, pid) = start(folder.path(), nohup);
        kill(pid, Signal::SIGHUP).unwrap();
        finish(child, b"").shows(1, &["TLE "]);
    }

    #[test]
    fn and_a_failure_that_was_found_is_still_saved() {
        let folder = folder_with(&[]);
        let (child, pid) = start(
            folder.path(),
            command(folder.path(), &arguments("stress --timeout 600", "hang-later")),
        );
        kill(pid, Signal::SIGINT).unwrap();
        finish(child, b"")
            .shows(130, &["expected 1, actual nothing", "Interrupted", "Saved failure.in"]);
        assert!(folder.path().join("failure.out").exists());
    }
}
