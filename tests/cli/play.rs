//! Whole games, piped in.

use crate::common::{Run, folder_with, run, run_in};

/// Plays the 4×4 board whose only mine is at row 1, column 2.
fn play(options: &str, moves: &str) -> Run {
    let run = run(&format!("play --board fixtures/example.in {options}"), moves.replace('/', "\n"));
    assert_eq!((run.code, run.err.as_str()), (0, ""));
    run
}

/// The questions that were asked: `o`pen, `?` for y/n, and `f`lag.
fn questions(run: &Run) -> String {
    let kinds = [("Cell to open", 'o'), ("Place a flag?", '?'), ("Cell to flag", 'f')];
    let kind =
        |line: &str| kinds.iter().find(|(text, _)| line.starts_with(text)).map(|kind| kind.1);
    run.out.lines().filter_map(kind).collect()
}

fn endings(run: &Run) -> [usize; 2] {
    ["Victory", "Game Over"].map(|phrase| run.out.matches(phrase).count())
}

#[test]
fn a_win_and_both_losses_in_both_languages() {
    for lang in ["--lang en", "--lang ko"] {
        let won = play(lang, "30/Y/1,2");
        won.shows(0, &["   0 1 2 3\n0  - 1 . .\n1  - 1 * .\n2  - 1 1 1\n3  - - - -\n"]);
        assert_eq!(endings(&won), [1, 0]);
        assert_eq!(endings(&play(lang, "1 2")), [0, 1]);
        assert_eq!(
            endings(play(lang, "30/y/02/y/03").shows(0, &["0  - 1 & &\n1  - 1 * ."])),
            [0, 1]
        );
        assert_eq!(endings(&play(lang, "Victory/Game Over/q/12")), [0, 0]);
        assert_eq!(endings(&play(lang, "")), [0, 0]);
    }
}

#[test]
fn the_counts_are_shown_at_the_start_and_after_each_flag() {
    play("", "f 0 0").shows(0, &["Mines: 1", "Flags left: 2", "Flags left: 1"]);
}

#[test]
fn the_questions_follow_the_rules() {
    for (options, moves, asked) in [
        ("", "30/n/30/N", "o?o?o"),
        ("", "30/y/30/y/02/y/02/n/02", "o?f?f?f?oo"),
        ("", "f 0 0/f00/00", "oooo"),
        ("", "x//123/44/1 2 3/-1 0/99999999999999999999 0/30/maybe/y/é/9 9/q", "oooooooo??fff"),
        ("--rules classic", "30/f 0 2/f 0 2/02", "ooooo"),
    ] {
        assert_eq!(questions(&play(options, moves)), asked, "{moves}");
    }
}

#[test]
fn refusals_and_misreadings_say_why() {
    play("", "x/44/f 0 2/02/f02/30/maybe/y/30").shows(
        0,
        &[
            "two numbers",
            "rows are 0 to 3",
            "cannot be opened",
            "already has a flag",
            "y or n",
            "cannot be flagged",
        ],
    );
    run("play --size 11 --seed 1", "23").shows(0, &["space or comma"]);
}

#[test]
fn a_player_who_opened_every_safe_cell_can_still_win() {
    assert_eq!(endings(&play("", "30/n/02/n/03/n/13/n/13/y/12")), [1, 0]);
}

#[test]
fn a_classic_win_shows_the_clicks_beside_the_minimum() {
    play("--rules classic", "30/30/f 1 2/11/22/02")
        .shows(0, &["Your clicks: 4. 3BV: 4, the minimum", "3BV/s: ", "Efficiency: 80%"]);
    play("--rules classic", "01/30/02/03/13")
        .shows(0, &["Your clicks: 5. 3BV: 4, the minimum", "Efficiency: 80%"]);
}

#[test]
fn moves_may_come_from_a_windows_file_or_a_hangul_keyboard() {
    let utf16 =
        Vec::from_iter("\u{FEFF}30\r\nㅛ\r\n12\r\n".encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(endings(&run("play --board fixtures/example.in", utf16)), [1, 0]);
}

#[test]
fn the_printed_command_replays_the_game() {
    for options in [
        "",
        "--level expert",
        "--rules classic --size 4x7",
        "--mines 9",
        "--board fixtures/example.in --case 2",
    ] {
        let moves = "0 0\nn\n1 1\nn\n2 2\nn\n";
        let first = run(&format!("play {options}"), moves);
        let again = first
            .out
            .lines()
            .find_map(|line| line.strip_prefix("Replay: popping-solver "))
            .unwrap();
        assert_eq!(run(again, moves), first);
    }
}

#[test]
fn levels_and_sizes_set_the_board() {
    run("play --level beginner", "").shows(0, &["9x9", "Mines: 10 "]);
    run("play --level intermediate", "").shows(0, &["16x16", "Mines: 40 "]);
    run("play --level expert", "").shows(0, &["16x30", "Mines: 99 ", "Open every safe cell"]);
    run("play --size 4x10", "").shows(0, &["4x10", "Mines: 6 ", "Flags left: 7"]);
    run("play --rules classic", "").shows(0, &["5x5", "Mines: 3 "]);
}

#[test]
fn impossible_settings_are_refused() {
    for (options, message) in [
        ("--mines 0", "at least one mine"),
        ("--mines 25", "fewer than 25"),
        ("--size 1", "one safe cell: 1x1 is too small"),
        ("--size 0x3", "from 1 to 1000"),
        ("--size 3x", "ROWSxCOLS"),
        ("--level expert --rules flags", "classic rules"),
        ("--case 2", "--board"),
        ("--case 2 --size 3", "--case"),
        ("--board fixtures/example.in --case 3", "has 2 cases"),
        ("--board fixtures/no-mines.in", "at least one mine"),
        ("--board fixtures/refused/short-row.in --case 2", "line 7"),
        ("--save no/such/folder.in", "cannot save"),
    ] {
        run(&format!("play {options}"), "").shows(2, &[message]);
    }
}

#[test]
fn a_saved_board_is_read_by_the_solver_and_the_game() {
    let folder = folder_with(&[]);
    let run = |arguments: &str, input| {
        run_in(folder.path(), &Vec::from_iter(arguments.split(' ')), input)
    };
    run("play --rules classic --save b.in", "f 0 0\nq").shows(0, &["No mines were placed"]);
    assert!(!folder.path().join("b.in").exists());
    for (size, shape) in [
        ("6", r#""rows":6,"cols":6"#),
        ("1x7", r#""rows":1,"cols":7"#),
        ("7x2", r#""rows":7,"cols":2"#),
    ] {
        run(&format!("play --size {size} --mines 3 --save b.in"), "q").shows(0, &["Saved"]);
        run("--format json b.in", "").shows(0, &[shape, r#""mines":3"#]);
        run("play --board b.in", "").shows(0, &["Mines: 3"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_locale_chooses_the_language() {
    use crate::common::{command, finish, root};

    let child = command(&root(), &["play"]).env("LC_ALL", "ko_KR.UTF-8").spawn().unwrap();
    finish(child, b"q").shows(0, &["지뢰찾기"]);
}

#[test]
fn a_hint_is_marked_explained_and_counted_in_both_languages() {
    let moves = "hint/30/hint/n/f 1 2/hint/q";
    play("--rules classic", moves).shows(
        0,
        &[
            "the first move is a guess",
            "1  - 1>. .\n2  -=1 1 1",
            "(1, 3) is safe: the 1 at (2, 2) already touches a mine.",
            "Hints: 2.",
        ],
    );
    play("--rules classic --lang ko", moves).shows(0, &["(1, 2) 칸은 지뢰입니다.", "힌트: 2회"]);
    play("", "30/n/f 0 2/hint/q").shows(0, &["The flag at (0, 2) is wrong"]);
    play("", "30/n/12").shows(0, &["Game Over", "(1, 3) was provably safe: the 1 at (2, 2)"]);
}

#[test]
fn a_game_without_a_guess_is_replayed_by_its_command() {
    let first = run("play --no-guess --size 16 --mines 99", "3 4\nq\n");
    let command = first.out.lines().find_map(|line| line.strip_prefix("Replay: popping-solver "));
    assert!(command.unwrap().contains("--no-guess"));
    assert_eq!(run(command.unwrap(), "3 4\nq\n").out, first.out);

    run("play --no-guess --rules flags", "").shows(2, &["--no-guess"]);
    run("play --no-guess --board fixtures/example.in", "").shows(2, &["--no-guess"]);
    for mines in [73, 78] {
        let refused = run(&format!("play --no-guess --size 9 --mines {mines} --seed 1"), "44\n");
        refused.shows(2, &["--mines 72 will do"]);
    }
    run("play --no-guess", "").shows(0, &["9x9", "Mines: 10 ", "--level beginner --seed"]);
    run("play --no-guess --mines 30", "").shows(0, &["--size 9x9 --mines 30 --seed"]);
    run("play --no-guess --seed 1", "").shows(0, &["5x5"]);
}

#[test]
fn undo_goes_back_to_the_first_opening_under_classic_rules() {
    play("--rules classic", "undo/30/02/f 0 3/undo/undo/undo/02/03/13").shows(
        0,
        &["no move to take back", "first opening cannot", "Your clicks: 4.", "100%", "Undos: 2."],
    );
    play("", "f00/undo").shows(0, &["cannot be taken back"]).lacks("Undos");
}
