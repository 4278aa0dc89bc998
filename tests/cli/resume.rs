//! Unfinished games.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Child, Command};

use crate::common::{Run, command, finish, folder_with, lines_of, root, run_command};

const EXAMPLE: &str = "--rules classic --board fixtures/example.in";

fn game(games: &Path, options: &str) -> Command {
    let mut game =
        command(&root(), &Vec::from_iter(["play"].into_iter().chain(options.split(' '))));
    game.env("POPPING_GAMES", games);
    game
}

fn play(games: &Path, options: &str, moves: &str) -> Run {
    run_command(game(games, options), moves.replace('/', "\n"))
}

/// A game that has got as far as printing this line, and waits for a move.
fn in_another_window(games: &Path, options: &str, moves: &str, last_line: &str) -> Child {
    let mut child = game(games, options).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(moves.as_bytes()).unwrap();
    assert!(lines_of(child.stdout.take().unwrap()).any(|line| line.contains(last_line)));
    child
}

#[test]
fn a_game_goes_on_as_it_was_left_and_the_latest_comes_first() {
    let games = folder_with(&[]);
    for (options, moves) in [
        ("--seed 3", "f00/q"),
        ("--no-guess --level expert --seed 3", "5 5/f 0 0/hint/q"),
        (EXAMPLE, "30/f 1 2/q"),
    ] {
        let left = play(games.path(), options, moves);
        // A game without a move is not kept.
        play(games.path(), "--seed 1", "q").lacks("--resume");
        let ending = left.shows(0, &["play --resume"]).out.split_once("You quit.").unwrap().1;
        play(games.path(), "--resume", "q").shows(0, &[ending, "&"]);
    }
    play(games.path(), "--resume", "undo/02/03/13").shows(0, &["Victory", "Undos: 1."]);
    play(games.path(), "--resume", "q")
        .shows(0, &["--level expert", "Earlier unfinished games: 1."]);
}

#[test]
fn a_game_removes_only_its_own_file() {
    let games = folder_with(&[]);
    play(games.path(), EXAMPLE, "30/q");
    let first = in_another_window(games.path(), "--resume", "", "Mines");
    play(games.path(), "--resume", "02/03/13").shows(0, &["Victory"]);
    play(games.path(), "--resume", "").shows(2, &["no game to resume"]);
    play(games.path(), "--seed 3", "f00/q");
    finish(first, b"02\n03\n13\n").shows(0, &[]);
    play(games.path(), "--resume", "q").shows(0, &["--seed 3"]).lacks("Earlier");
}

#[test]
fn past_the_limit_the_oldest_goes_and_nothing_else() {
    let kept = fs::read_to_string(root().join("fixtures/version-1/game.json")).unwrap();
    let games = folder_with(&[("game.json", &kept), ("game-notes.json", "mine")]);
    for number in 1..20 {
        fs::write(games.path().join(format!("game-at-{number}.json")), &kept).unwrap();
    }
    play(games.path(), "--seed 3", "f00/q").shows(0, &["Only 20 games are kept"]);
    assert!(!games.path().join("game.json").exists());
    assert_eq!(games.path().read_dir().unwrap().count(), 21);
}

#[test]
#[cfg(unix)]
fn a_signal_keeps_the_game() {
    use nix::sys::signal::{Signal, kill};

    let games = folder_with(&[]);
    let mut child =
        in_another_window(games.path(), "--board fixtures/example.in", "f00\n", "Flags left: 1");
    let _stays_open = child.stdin.take();
    kill(nix::unistd::Pid::from_raw(child.id() as i32), Signal::SIGTERM).unwrap();
    finish(child, b"").shows(130, &[]);
    play(games.path(), "--resume", "").shows(0, &["0  & . . .", "Flags left: 1"]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_usual_folder_is_for_its_user_alone() {
    use std::os::unix::fs::PermissionsExt;

    let state = folder_with(&[]);
    let mut game = game(state.path(), "--seed 3");
    game.env_remove("POPPING_GAMES").env("XDG_STATE_HOME", state.path());
    run_command(game, "f00\nq").shows(0, &["is kept"]);
    let folder = fs::metadata(state.path().join("popping-solver")).unwrap();
    assert_eq!(folder.permissions().mode() & 0o777, 0o700);
}

#[test]
fn version_1_opens_with_its_clock_and_damage_is_named() {
    let kept = fs::read_to_string(root().join("fixtures/version-1/game.json")).unwrap();
    let resumed = |files: &[(&str, &str)]| play(folder_with(files).path(), "--resume", "02/03/13");
    resumed(&[("game.json", &kept)]).shows(0, &["Victory", "3BV/s: 0.01.", "Hints: 2. Undos: 1."]);
    resumed(&[("game.json", &kept.replace(":1}", ":2}"))]).shows(2, &["a newer release"]);
    for damaged in ["", &kept[..40], &kept.replace("3,0]", "9,0]"), &kept.replace("3,0]", "1,2]")] {
        resumed(&[("game.json", damaged)]).shows(2, &["game.json", "damaged"]);
    }
    resumed(&[("game.json", &kept), ("game-at-5.json", "")])
        .shows(0, &["game-at-5.json", "Victory"]);
}

#[test]
fn version_1_opens_with_each_kind_of_random_board() {
    for (rules, mines, said) in [
        ("flags", r#""one-to-five""#, "Flags left"),
        ("classic", r#""usual""#, "Mines: 3"),
        ("classic", "7", "Mines: 7"),
    ] {
        let kept = format!(
            r#"{{"board":{{"cols":5,"mines":{mines},"rows":5,"seed":3}},"command":"play","hints":0,"milliseconds":1,"moves":[["flag",0,0]],"no_guess":false,"rules":"{rules}","undos":0,"version":1}}"#
        );
        play(folder_with(&[("game.json", &kept)]).path(), "--resume", "q").shows(0, &[said, "&"]);
    }
}

#[test]
fn a_folder_that_cannot_be_written_stops_no_game() {
    let folder = folder_with(&[("games", "a file")]);
    play(&folder.path().join("games"), "--seed 3", "f00/q")
        .shows(0, &["You quit.", "could not be kept"]);
}
