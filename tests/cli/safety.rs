//! No run can harm the user's files. Every file and socket here is the test's own.

use std::fs;
use std::path::Path;

use crate::common::{EXAMPLE, Run, command, folder_with, root, run_command};
use crate::sources::{CPP, JAVA, PYTHON, can_build};

const FIX: &str = "stress --fix --seed 1 --max-size 12 --time 5";

/// Runs as on a system that has no wall.
fn without_wall(folder: &Path, arguments: &str) -> Run {
    with_wall("none", folder, arguments)
}

fn with_wall(strength: &str, folder: &Path, arguments: &str) -> Run {
    let mut command = command(folder, &Vec::from_iter(arguments.split(' ')));
    command.env("POPPING_TEST_WALL", strength);
    run_command(command, "")
}

/// The source with `NOTES` for the path of a file, and the folder that holds both.
fn beside_notes(name: &str, source: &str) -> tempfile::TempDir {
    let folder = folder_with(&[("notes.txt", "mine"), ("a.in", EXAMPLE)]);
    let notes = format!("{:?}", folder.path().join("notes.txt"));
    fs::write(folder.path().join(name), source.replace("NOTES", &notes)).unwrap();
    folder
}

fn notes(folder: &Path) -> String {
    fs::read_to_string(folder.join("notes.txt")).unwrap()
}

#[test]
fn only_the_runner_starts_a_process() {
    let mut starters = Vec::new();
    let mut waiting = vec![root().join("src")];
    while let Some(path) = waiting.pop() {
        if path.is_dir() {
            waiting.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let code = fs::read_to_string(&path).unwrap();
            let calls = [".spawn()", ".output()", ".status()", ".exec()", "Child::start("];
            if code.contains("std::process") && calls.iter().any(|call| code.contains(call)) {
                starters.push(path.file_name().unwrap().to_str().unwrap().to_owned());
            }
        }
    }
    starters.sort();
    // The runner, and the three files of the `Child` that it starts.
    assert_eq!(starters, ["keeper.rs", "runner.rs", "unix.rs", "windows.rs"]);
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn no_edit_wakes_a_dormant_call_and_a_harmless_one_costs_no_patch() {
    let python = PYTHON
        .replacen("range(8)", "range(7)", 1)
        .replace("    print(", "    if answer < 0:\n        gone(NOTES)\n    print(");
    let python = format!("import os\nfrom os import remove as gone\n{python}os.system('pause')\n");
    let cpp = CPP
        .replacen("answer += 1", "answer += 2", 1)
        .replace("int main() {", "int main() { freopen(\"input.txt\", \"r\", stdin);")
        .replace("printf(", "if (answer < 0) GONE(NOTES);\nprintf(");
    let cpp = format!("#include <cstdlib>\n#define GONE remove\n{cpp}");
    let cpp = cpp.replace("return 0;\n}", "system(\"pause\"); return 0;\n}");
    let java = JAVA.replacen("d < 8", "d < 7", 1).replace(
        "System.out.print",
        "if (answer < 0) new java.io.File(NOTES).delete();\nSystem.out.print",
    );
    for (name, source) in [("a.py", python), ("a.cpp", cpp), ("A.java", java)] {
        assert!(source.contains("NOTES"), "{name}");
        if can_build(name) {
            let folder = beside_notes(name, &source);
            without_wall(folder.path(), &format!("{FIX} {name}"))
                .shows(1, &["This change makes", "SWEA: submit.txt"]);
            assert_eq!(notes(folder.path()), "mine");
        }
    }
}

#[test]
fn a_change_that_leads_to_a_cut_call_is_no_patch() {
    let choice =
        "    if n < 0:\n        os.remove(NOTES)\n    else:\n        answer = -1\n    print(";
    let source = PYTHON.replace("    print(", choice);
    if can_build("a.py") {
        // `n >= 0` would pass, and is the cheapest edit that does.
        let folder = beside_notes("a.py", &format!("import os\n{source}"));
        let run = without_wall(folder.path(), &format!("{FIX} a.py"));
        run.shows(1, &["makes it pass:", "-       os.remove"]).lacks("+   if n ");
        assert_eq!(notes(folder.path()), "mine");
    }
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn a_stray_import_costs_no_patch_and_what_was_imported_at_start_up_is_cut_too() {
    let dormant = "    if answer < 0:\n        Path(NOTES).unlink()\n    print(";
    let source = PYTHON.replacen("range(8)", "range(7)", 1).replace("    print(", dormant);
    let source = format!("from urllib.request import urlopen\nfrom pathlib import Path\n{source}");
    if can_build("a.py") {
        let folder = beside_notes("a.py", &source);
        // Like pathlib before Python 3.11, this keeps the real function in a class.
        let early = "import os, pathlib\nclass Kept: unlink = os.unlink\n\
            pathlib.Path.unlink = lambda path: Kept().unlink(path)";
        let site = folder_with(&[("sitecustomize.py", early)]);
        let mut stress = command(folder.path(), &Vec::from_iter(FIX.split(' ').chain(["a.py"])));
        stress.env("POPPING_TEST_WALL", "none").env("PYTHONPATH", site.path());
        run_command(stress, "").shows(1, &["makes it pass:"]);
        assert_eq!(notes(folder.path()), "mine");
    }
}

/// It is wrong, and needs a call that is cut out of its copies.
fn needing_a_cut_call() -> String {
    let wrong = PYTHON.replacen("range(8)", "range(7)", 1);
    format!("import os\nos.makedirs('logs', exist_ok=True)\nassert os.path.isdir('logs')\n{wrong}")
}

#[test]
fn without_a_wall_a_program_that_the_cuts_break_gets_no_trials() {
    if can_build("a.py") {
        without_wall(beside_notes("a.py", &needing_a_cut_call()).path(), &format!("{FIX} a.py"))
            .shows(1, &["No change could be tried"])
            .lacks("No small change");
    }
}

#[test]
fn without_a_wall_what_cannot_be_cut_gets_no_trials() {
    if can_build("a.py") {
        let source = format!("exec('pass')\n{}", PYTHON.replacen("range(8)", "range(7)", 1));
        let folder = folder_with(&[("a.py", &source), ("b.py", "print(")]);
        without_wall(folder.path(), &format!("{FIX} a.py"))
            .shows(1, &["No change was tried", "a.py, line 1", "1 | exec('pass')"]);
        let class = without_wall(folder.path(), "stress --max-size 5 --time 1 a.py b.py");
        assert_eq!(class.err.matches("cannot confine").count(), 1);
    }
}

#[test]
fn without_a_wall_an_input_that_changes_is_put_back_and_its_change_is_kept() {
    let folder = folder_with(&[("a.in", EXAMPLE), ("a.out", "#1 4\n#2 2\n")]);
    let [input, output] = ["a.in", "a.out"].map(|name| folder.path().join(name));
    let change = format!("os.write(os.open({input:?}, os.O_WRONLY | os.O_TRUNC), b'edited')");
    let source = format!("import os\n{change}\nos.remove({output:?})\n{PYTHON}");
    fs::write(folder.path().join("a.py"), source).unwrap();
    if can_build("a.py") {
        without_wall(folder.path(), "check a.py")
            .shows(0, &["kept as a.in.changed", "a.out was deleted", "has been put back"]);
        assert_eq!(fs::read_to_string(&input).unwrap(), EXAMPLE);
        assert_eq!(fs::read_to_string(folder.path().join("a.in.changed")).unwrap(), "edited");
        assert!(output.exists());
    }
}

#[test]
fn a_source_past_the_limit_is_refused_and_a_circular_var_ends() {
    let folder = folder_with(&[
        ("a.py", &"# padding\n".repeat(14_000)),
        ("A.java", "class A { void f() { var a = a; new Scanner(a); } }"),
    ]);
    without_wall(folder.path(), "stress --fix a.py").shows(2, &["over 128 KiB"]);
    if can_build("A.java") {
        without_wall(folder.path(), "check A.java").shows(1, &["CE "]);
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::io::ErrorKind;
    use std::net::TcpListener;
    use std::process::Command;

    use landlock::{AccessFs, AccessNet, CompatLevel, Compatible};
    use landlock::{Ruleset, RulesetAttr, RulesetError};
    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    use super::*;
    use crate::common::{finish, happens, run_in};

    /// The kernel is asked, so that a fault in our own detection fails these tests.
    fn kernel_can_forbid(access: impl FnOnce(Ruleset) -> Result<Ruleset, RulesetError>) -> bool {
        let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        let can_forbid = access(strict).and_then(Ruleset::create).is_ok();
        if !can_forbid {
            crate::sources::tell_skipped("a test of the wall, since this Linux has none");
        }
        can_forbid
    }

    /// A machine with an older Linux can run only the tests above.
    fn has_wall() -> bool {
        kernel_can_forbid(|rules| rules.handle_access(AccessFs::Truncate))
    }

    #[test]
    fn a_class_is_told_of_a_missing_wall_only_where_the_kernel_has_none() {
        let class = folder_with(&[("a.py", "("), ("b.py", "(")]);
        let is_told = run_in(class.path(), &["stress", "."], "").err.contains("confine");
        assert_eq!(is_told, !has_wall());
    }

    #[test]
    fn the_wall_stops_a_source_and_is_named_with_the_line() {
        let python = format!("import os\nos.remove(NOTES)\n{PYTHON}");
        let cpp = CPP.replace("int main() {", "int main() { if (remove(NOTES)) return 1;");
        let java = JAVA.replace(
            "args) {",
            "args) throws Exception { java.nio.file.Files.delete(java.nio.file.Paths.get(NOTES));",
        );
        let has_wall = has_wall();
        for (name, source) in [("a.py", python), ("a.cpp", cpp), ("A.java", java)] {
            if has_wall && can_build(name) {
                let line = source.lines().position(|line| line.contains("NOTES")).unwrap() + 1;
                let folder = beside_notes(name, &source);
                run_in(folder.path(), &["check", name], "")
                    .shows(2, &["not judged: we stopped", &format!("{name}, line {line}")])
                    .lacks("Likely");
                assert_eq!(notes(folder.path()), "mine");
            }
        }
    }

    #[test]
    fn what_the_wall_stops_has_no_verdict_anywhere() {
        let cpp = CPP.replace("int main() {", "int main() { fputs(\"x\", tmpfile());");
        let python = format!("import os\nos.remove(NOTES)\n{PYTHON}");
        if !(has_wall() && can_build("a.py") && can_build("a.cpp")) {
            return;
        }
        let folder = beside_notes("a.py", &python);
        fs::write(folder.path().join("a.cpp"), cpp).unwrap();
        let run =
            |arguments: &str| run_in(folder.path(), &Vec::from_iter(arguments.split(' ')), "");
        let no_verdict = [r#""verdict":null"#, r#""id":"stopped-by-wall""#];
        run("check --json a.cpp").shows(2, &no_verdict);
        run("stress --json a.py").shows(2, &no_verdict).shows(2, &[r#""judge_like":null"#]);
        run("stress --csv t.csv a.py a.cpp").shows(2, &["2 not judged"]).lacks("RE");
        let csv = fs::read_to_string(folder.path().join("t.csv")).unwrap();
        // Each row has it as the reason, and as the message to send.
        assert_eq!(csv.matches("we stopped").count(), 4, "{csv}");
        with_wall("partial", folder.path(), "stress a.py a.cpp")
            .shows(2, &["2 not judged", "emptying a file"]);
    }

    #[test]
    fn the_system_speaks_english_to_a_program_under_any_locale() {
        let source = "import os, sys\nsys.exit(os.environ['LC_ALL'] + os.environ['LANGUAGE'])";
        if can_build("a.py") {
            let folder = beside_notes("a.py", source);
            let mut check = command(folder.path(), &["check", "a.py"]);
            check.env("LC_ALL", "ko_KR.UTF-8").env("LANGUAGE", "ko");
            run_command(check, "").shows(1, &["C.UTF-8en"]);
        }
    }

    #[test]
    fn a_temporary_folder_that_is_full_or_runs_nothing_is_named() {
        let in_own_mount = |options: &str, name: &str| {
            let folder = folder_with(&[("a.cpp", CPP), ("A.java", JAVA), ("tmp/a", "")]);
            let script = format!(
                r#"mount -t tmpfs -o {options} none tmp
                TMPDIR=$PWD/tmp exec "$0" check {name}"#
            );
            let mut shell = Command::new("unshare");
            shell.args(["-rm", "sh", "-c", &script, env!("CARGO_BIN_EXE_popping-solver")]);
            shell.current_dir(&folder);
            run_command(shell, "")
        };
        let probe =
            Command::new("unshare").args(["-rm", "mount", "-t", "tmpfs", "none", "/mnt"]).output();
        if !probe.is_ok_and(|probe| probe.status.success()) {
            return crate::sources::tell_skipped("a test that mounts a folder of its own");
        }
        for (options, name) in [("noexec", "a.cpp"), ("size=40k", "a.cpp"), ("size=28k", "A.java")]
        {
            if can_build(name) {
                in_own_mount(options, name).shows(2, &["temporary folder", "/tmp"]).lacks("CE");
            }
        }
    }

    #[test]
    #[ignore = "a long search, which .ci/run makes"]
    fn behind_the_wall_a_program_that_the_cuts_break_is_mended_without_them() {
        if has_wall() && can_build("a.py") {
            let folder = beside_notes("a.py", &needing_a_cut_call());
            run_in(folder.path(), &Vec::from_iter(FIX.split(' ').chain(["a.py"])), "")
                .shows(1, &["makes it pass:"]);
        }
    }

    #[test]
    fn the_wall_lets_no_connection_through() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let port = listener.local_addr().unwrap().port();
        let source =
            format!("import socket\nsocket.socket().connect(('127.0.0.1', {port}))\n{PYTHON}");
        if kernel_can_forbid(|rules| rules.handle_access(AccessNet::ConnectTcp))
            && can_build("a.py")
        {
            let run = run_in(beside_notes("a.py", &source).path(), &["check", "a.py"], "");
            run.shows(2, &["not judged: we stopped", "a.py, line 2"]);
            assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
        }
    }

    #[test]
    fn behind_the_wall_an_edit_that_the_user_saves_meanwhile_stays() {
        let wait = "os.close(os.open('begun', os.O_CREAT))\nwhile os.stat(NOTES).st_size: time.sleep(0.01)";
        let folder = beside_notes("a.py", &format!("import os, time\n{wait}\n{PYTHON}"));
        let scratch = folder_with(&[]);
        if has_wall() && can_build("a.py") {
            let mut check = command(folder.path(), &["check", "--timeout", "120", "a.py"]);
            let child = check.env("TMPDIR", scratch.path()).spawn().unwrap();
            let pattern = format!("{}/*/*/begun", scratch.path().display());
            assert!(happens(|| glob::glob(&pattern).unwrap().next().is_some()));
            fs::write(folder.path().join("a.in"), "edited").unwrap();
            fs::write(folder.path().join("notes.txt"), "").unwrap();
            finish(child, b"").shows(0, &["AC "]).lacks("put back");
            assert_eq!(fs::read_to_string(folder.path().join("a.in")).unwrap(), "edited");
        }
    }

    /// About 100 KB that no small edit mends: many functions, and one long sum.
    fn large_source() -> String {
        let helpers =
            PYTHON.split("\n\n\nT = ").next().unwrap().split("\n\n\nfor ").next().unwrap();
        let copies =
            (0..50).map(|copy| helpers.replace("def ", &format!("def copy{copy}_")) + "\n");
        let sum = vec!["a"; 900].join(" + ");
        let sums = format!("def total(a):\n    return {sum}\n").repeat(12);
        String::from_iter(copies)
            + &sums
            + "for t in range(int(input())):\n    print(f'#{t + 1} 1')\n"
    }

    #[test]
    #[ignore = "a long search, which .ci/run makes"]
    fn a_large_source_keeps_to_the_time_and_to_little_memory() {
        if can_build("a.py") {
            let folder = folder_with(&[("a.py", &large_source())]);
            let mut shell = Command::new("sh");
            let script = format!(r#"ulimit -d 300000; exec "$0" {FIX} --fix-time 12 --json a.py"#);
            shell.args(["-c", &script, env!("CARGO_BIN_EXE_popping-solver")]).current_dir(&folder);
            let run = run_command(shell, "");
            let report: serde_json::Value = serde_json::from_str(&run.shows(1, &[]).out).unwrap();
            assert!(report["fix_obstacle"].is_null() && report["error"].is_null(), "{report}");
            assert!(report["fix_tried"].as_u64() > Some(0), "{report}");
        }
    }

    #[test]
    fn a_signal_ends_the_search_in_a_large_source() {
        if can_build("a.py") {
            let folder = folder_with(&[("a.py", &large_source())]);
            let scratch = folder_with(&[]);
            let words = format!("{FIX} --fix-time 6000 a.py");
            let mut stress = command(folder.path(), &Vec::from_iter(words.split(' ')));
            let child = stress.env("TMPDIR", scratch.path()).spawn().unwrap();
            let pattern = format!("{}/*/popping_trials.py", scratch.path().display());
            assert!(happens(|| glob::glob(&pattern).unwrap().next().is_some()));
            kill(Pid::from_raw(child.id() as i32), Signal::SIGTERM).unwrap();
            finish(child, b"").shows(130, &["Saved failure.in"]);
            assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 0);
        }
    }
}
