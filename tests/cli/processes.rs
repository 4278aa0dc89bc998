//! What only Linux shows: the state of a suspended process, and the memory of a family.

use std::fs;
use std::io::Write;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::common::{EXAMPLE, command, finish, folder_with, happens, lines_of, root, run_command};
use crate::sources::{PYTHON, assert_judged, can_build};

fn is_stopped(process: impl std::fmt::Display) -> bool {
    fs::read_to_string(format!("/proc/{process}/stat")).unwrap().contains(") T ")
}

fn send(child: &Child, signal: Signal) {
    kill(Pid::from_raw(child.id() as i32), signal).unwrap();
}

/// In a group of its own, as a shell starts it.
fn start_as_job(mut command: Command) -> Child {
    command.process_group(0).spawn().unwrap()
}

#[test]
fn a_program_is_suspended_with_us_and_gets_the_same_verdict() {
    let script = r#"setsid sleep 600 & echo $$ $! >part; mv part pids; until [ -e go ]; do sleep 0.05; done; printf '#1 4\n#2 2\n'"#;
    let folder = folder_with(&[("a.in", EXAMPLE)]);
    let child = start_as_job(command(
        folder.path(),
        &["check", "--timeout", "1", "--", "sh", "-c", script],
    ));
    assert!(happens(|| folder.path().join("pids").exists()));
    send(&child, Signal::SIGTSTP);
    let pids = fs::read_to_string(folder.path().join("pids")).unwrap();
    assert!(happens(|| is_stopped(child.id())));
    // A shell that waits for a stopped child to start is not shown as stopped itself.
    assert!(happens(|| is_stopped(pids.split_whitespace().last().unwrap())));
    fs::write(folder.path().join("go"), "").unwrap();
    // Longer than it may be idle.
    std::thread::sleep(Duration::from_millis(2500));
    assert!(pids.split_whitespace().all(|pid| fs::exists(format!("/proc/{pid}")).unwrap()));
    send(&child, Signal::SIGCONT);
    finish(child, b"").shows(0, &["AC "]);
}

#[test]
fn the_games_clock_stands_still_while_it_is_suspended() {
    let games = folder_with(&[]);
    let mut game = command(&root(), &["play", "--board", "fixtures/example.in"]);
    game.env("POPPING_GAMES", games.path());
    let start = std::time::Instant::now();
    let mut child = start_as_job(game);
    child.stdin.as_mut().unwrap().write_all(b"f00\n").unwrap();
    assert!(lines_of(child.stdout.take().unwrap()).any(|line| line == "Flags left: 1"));
    send(&child, Signal::SIGTSTP);
    assert!(happens(|| is_stopped(child.id())));
    std::thread::sleep(Duration::from_secs(1));
    send(&child, Signal::SIGCONT);
    finish(child, b"q\n");
    let awake = start.elapsed() - Duration::from_secs(1);
    let kept = fs::read(games.path().read_dir().unwrap().next().unwrap().unwrap().path()).unwrap();
    let kept: serde_json::Value = serde_json::from_slice(&kept).unwrap();
    assert!(u128::from(kept["milliseconds"].as_u64().unwrap()) <= awake.as_millis(), "{kept}");
}

/// The game leads a session of its own on a new terminal, as under `docker run -it`.
const CTRL_Z_WITHOUT_A_SHELL: &str = r#"
import fcntl, os, pty, struct, sys, termios
game, terminal = pty.fork()
if game == 0:
    fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    os.execv(sys.argv[1], [sys.argv[1], "play"])
for key in [b"\x1a", b"q"]:
    shown = b""
    while b"quit" not in shown:
        shown += os.read(terminal, 9999)
    os.write(terminal, key)
sys.exit(os.waitpid(game, 0)[1])
"#;

#[test]
fn with_no_shell_to_wake_it_the_game_goes_on() {
    if can_build("a.py") {
        let games = folder_with(&[]);
        let mut python = Command::new("python3");
        python.args(["-c", CTRL_Z_WITHOUT_A_SHELL, env!("CARGO_BIN_EXE_popping-solver")]);
        python.envs([("TERM", "xterm"), ("POPPING_LANG", "en")]).env("POPPING_GAMES", games.path());
        python.stdin(Stdio::piped());
        run_command(python, "").shows(0, &[]);
    }
}

#[test]
fn memory_is_watched_on_a_kernel_that_lists_no_children() {
    if can_build("a.py") {
        let hog = format!("import time\na = b'x' * 300_000_000\ntime.sleep(1)\n{PYTHON}");
        let folder = folder_with(&[("a.in", EXAMPLE), ("a.py", &hog)]);
        let mut check = command(folder.path(), &["check", "a.py"]);
        check.env("POPPING_TEST_NO_CHILDREN", "1");
        run_command(check, "").shows(1, &["MLE "]);
    }
}

#[test]
fn what_a_fork_shares_counts_once_and_what_it_takes_anew_is_added() {
    let forking = |in_child: &str| {
        format!(
            "import os, time\na = b'x' * 150_000_000\nif os.fork() == 0:\n    {in_child}\n    time.sleep(0.7)\n    os._exit(0)\nos.wait()\n{PYTHON}"
        )
    };
    assert_judged("check", "a.py", forking("pass"), "AC");
    assert_judged("check", "a.py", forking("a = 0; a = b'y' * 150_000_000"), "MLE");
}
