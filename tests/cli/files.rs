//! No file of the user's is lost.

use std::fs;

use crate::common::{EXAMPLE, command, finish, folder_with, run_in};

#[test]
fn an_input_is_never_overwritten() {
    let single = "1\n2\n*.\n..\n";
    let files = [
        ("a.in", EXAMPLE),
        ("b.in", EXAMPLE),
        ("x.svg", EXAMPLE),
        ("input.txt", single),
        ("a.py", "pass"),
        ("cut.in", "2 1"),
    ];
    let folder = folder_with(&files);
    fs::hard_link(folder.path().join("a.in"), folder.path().join("link.svg")).unwrap();
    for arguments in [
        "explain --svg a.in b.in",
        "explain --svg cut.in b.in",
        "explain --svg a.py b.in",
        "explain x.svg --svg ./x.svg",
        "explain a.in --svg link.svg",
        "play --board a.in --case 2 --save a.in",
        "play --board a.in --save link.svg",
        "play --board input.txt --save ./input.txt",
        "play --save a.py",
    ] {
        run_in(folder.path(), &Vec::from_iter(arguments.split(' ')), "q")
            .shows(2, &["not overwritten"]);
    }
    let stdin = fs::File::open(folder.path().join("x.svg")).unwrap();
    finish(
        command(folder.path(), &["explain", "--svg", "x.svg"]).stdin(stdin).spawn().unwrap(),
        b"",
    )
    .shows(2, &["this is the input"]);
    for (name, text) in files {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}

#[test]
fn an_earlier_picture_or_game_is_replaced() {
    let folder = folder_with(&[("a.in", EXAMPLE)]);
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    for (command, name) in
        [("explain a.in --svg picture --case", "picture"), ("play --save game --seed", "game")]
    {
        let write = |number| {
            run_in(folder.path(), &Vec::from_iter(command.split(' ').chain([number])), "q").code
        };
        let (first, old, second) = (write("1"), read(name), write("2"));
        assert!((first, second) == (0, 0) && read(name) != old);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[cfg(unix)]
mod unix {
    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    use super::*;
    use crate::common::{lines_of, run_command};

    #[test]
    fn a_write_that_fails_half_way_leaves_the_old_file() {
        let folder = folder_with(&[("a.in", EXAMPLE), ("old.svg", "<svg>")]);
        let mut shell = std::process::Command::new("sh");
        let script = r#"trap "" XFSZ; ulimit -f 1; exec "$0" explain a.in --svg old.svg"#;
        shell.args(["-c", script, env!("CARGO_BIN_EXE_popping-solver")]).current_dir(&folder);
        run_command(shell, "").shows(2, &["old.svg"]);
        assert_eq!(fs::read_to_string(folder.path().join("old.svg")).unwrap(), "<svg>");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }

    #[test]
    fn a_signal_still_saves_the_game() {
        for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGQUIT] {
            let folder = folder_with(&[]);
            let mut child =
                command(folder.path(), &["play", "--seed", "7", "--save", "game"]).spawn().unwrap();
            let (_open, mut lines) = (child.stdin.take(), lines_of(child.stdout.take().unwrap()));
            assert!(lines.next().is_some());
            kill(Pid::from_raw(child.id() as i32), signal).unwrap();
            finish(child, b"").shows(130, &[]);
            assert!(
                fs::read_to_string(folder.path().join("game"))
                    .unwrap()
                    .starts_with("1\n5\n*....\n")
            );
        }
    }
}
