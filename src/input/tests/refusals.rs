//! The edges of the grammar: what is just accepted, and what is just refused.

use std::io::{self, Read};

use super::read_all;
use crate::testing::board;
use crate::{Board, FaultKind, MAX_SIDE, ReadError, Reader};

fn refusal(input: impl Read) -> (usize, String) {
    let (boards, end) = read_all(Reader::new(input));
    (boards.len(), end.expect_err("the input was accepted"))
}

#[test]
fn rare_forms_are_accepted() {
    let forms: [(&[u8], &str); 18] = [
        (b"*.\n\n..\n\n..\n", "*./../.."),
        (b"\xa3\xb2\n\xa3\xaa\xa3\xae\n..", "*./.."),
        (b"1//T\n2 // N = 2 .. ..\n\\*\\.\n..", "*./.."),
        // These were a title and a remark before quotes and comments were read, and still are.
        (b"1868 // title\n1\n2\n*.\n..", "*./.."),
        (b"\"1868\"\n1\n2\n*.\n..", "*./.."),
        (b"1\n2\n*.\n..\n20 // passed\n", "*./.."),
        (b"1\n2\n*.\n..\n// note\n5\n", "*./.."),
        (b"``` 1 2 *. .. ```", "*./.."),
        (b"```1\n2\n*.\n..```", "*./.."),
        (b"1 2 *. .. #1 3", "*./.."),
        (b"2 *. ..", "*./.."),
        (b"1,,\n2,,\n*,.,\n.,.,\n", "*./.."),
        (b"1 2\n*.\n..\n20 cases passed", "*./.."),
        (b"*. ..\n", "*./.."),
        (b"*. ..\n.. .*\n", "*.../...*"),
        (b"* . .", "*.."),
        (b"\xa1\xa1*\xa1\xa6\n", "*..."),
        (b"\xff\xfe*\0.\0\x1a", "*."),
    ];
    for (input, rows) in forms {
        let (boards, end) = read_all(Reader::new(input));
        assert_eq!((boards, end.err()), (vec![board(rows)], None), "{}", input.escape_ascii());
    }
}

#[test]
fn faults_are_named_after_the_boards_before_them() {
    for (input, boards, message) in [
        ("1\n3\n..\n....\n...", 0, "case 1, line 3, column 3: expected 3 cells in row 1, found 2"),
        ("1\n2\n..\n. . . .", 0, "line 4, column 5: expected 2 cells in row 2, found 4"),
        ("1\n2\n..\n…", 0, "line 4, column 1: expected 2 cells in row 2, found 3"),
        ("1\n2\n.. ..", 0, "expected 2 cells in row 1, found 4"),
        ("1 2 . . . .", 0, "each row needs a line of its own"),
        ("2 1 . 2 .. .x", 1, "case 2, line 1, column 13: expected `*` or `.` in row 2, found `x`"),
        ("1 1 . 1 . done", 1, "T is 1, which is smaller"),
        ("1\n2\n..\n..\n.* <- here", 1, "after 1 case, found a row"),
        ("2\n..\n..\n1\n.", 1, "begin the input with their number T"),
        (
            "2\n1\n.\n.\n1\n.",
            1,
            "line 4, column 1: expected the board's size N (1 to 32768), found a row",
        ),
        ("3\n1\n.\n", 1, "T is 3, but the input holds 1 board"),
        (".x.\n...\n...", 0, "case 1, line 1, column 2"),
        ("...\n...\nx..", 0, "case 1, line 3, column 1"),
        ("...\n...\n```\n...", 0, "only a code fence may follow"),
        ("Title\n...\n", 0, "only if T or N comes after it"),
        ("1\n3\n010\n000\n000", 0, "written in 0 and 1"),
        ("3\n0 1 0\n0 0 0\n0 0 0", 0, "written in 0 and 1"),
        ("0 0 0\n0 1 0\n0 0 0", 0, "written in 0 and 1"),
        ("0\n..", 0, "found 0"),
        ("-1\n1\n.", 0, "found -1"),
        ("1\n2.5\n..", 0, "a space or a line end after the number"),
        ("1\n32769\n", 0, "found 32769"),
        ("18446744073709551616\n1\n.", 0, "fits 64 bits"),
        ("18446744073709551615\n1\n.", 1, "T is 18446744073709551615"),
        ("1\n2\n.\u{AD}.", 0, "a soft hyphen (U+00AD)"),
        ("1\n2\n.. // first\n..", 0, "found `/`"),
        ("..\n\n..\n..", 0, "line 3, column 1: expected the rows of one board"),
        ("..\n\n..\n\n\n..\n\n..", 0, "line 6, column 1: expected the rows of one board"),
        ("Case 1:\n1\n.\nCase 2:\n1\n*", 1, "found a second case"),
        ("1\n1\n.\n1 // N\n.", 1, "T is 1, which is smaller"),
        ("title\n2\n1\n.", 1, "a title was skipped (from line 1: `title`)"),
        ("- ..\n- ..", 0, "list bullet"),
        ("2\n* ..\n* ..", 0, "list bullet"),
        ("1: 1\n2: 1\n3: .", 0, "numbered"),
        ("1 1\n2 1\n3 .", 0, "numbered"),
        (
            "1\n2 0\n..",
            0,
            "expected the board's columns (1 to 32768), found 0\n  2 | 2 0\n    |   ^",
        ),
        ("1\n2 -3\n..", 0, "found -3"),
        ("2\n2 3\n...\n4 1\n.", 0, "`2 3` means 2 rows, but this board has only 1 row"),
        ("1\n1 3\n...\n...", 1, "`1 3` means 1 row, but this board has more rows"),
        ("1\n3 2\n...\n...", 0, "write the rows first"),
        ("1\n1 2 3\n..", 0, "N, or with ROWS COLS"),
        ("2 2\n..\n..", 1, "rows and columns"),
        ("3 2\n..\n..\n..", 1, "rows and columns"),
        ("1\n2\n.\u{1A}.\n..", 0, "a Ctrl-Z"),
        ("Case #1: 4\n", 0, "a file of answers"),
        ("\u{7F}ELF\0\0", 0, "a binary file"),
        ("1\0\n\0", 0, "UTF-16 without a byte order mark"),
        (" \r\n", 0, "the input is empty"),
    ] {
        let (read, error) = refusal(input.as_bytes());
        assert!(error.contains(message), "{input:?} gave {error}");
        assert_eq!(read, boards, "{input:?}");
    }
}

#[test]
fn the_caret_stands_under_the_fault_in_a_clipped_row() {
    let input = format!("1\n200\n{}\t\x1b{}", ".".repeat(99), "*".repeat(100));
    let expected = format!(
        "case 1, line 3, column 101: expected `*` or `.` in row 1, found an escape character (U+001B)\n  \
         3 | (...) {}\\t\\x1b{} (...)\n    | {}^",
        ".".repeat(31),
        "*".repeat(31),
        " ".repeat(39)
    );
    assert_eq!(refusal(input.as_bytes()).1, expected);
}

#[test]
fn endless_input_is_refused_after_a_bounded_read() {
    for (start, unit) in [
        ("", "."),
        ("", ". "),
        ("", ".. "),
        ("", ".\n"),
        ("1\n3\n", "*"),
        ("", "7"),
        ("1\n", "0"),
        ("", "a"),
        ("", "~"),
        ("", "`"),
        ("", "title\n"),
        ("", "\0"),
    ] {
        let input = start.to_owned() + &unit.repeat(1 << 20);
        let mut rest = input.as_bytes();
        refusal(&mut rest);
        assert!(input.len() - rest.len() < 1 << 19, "{start:?} and then {unit:?}");
    }
}

#[test]
fn the_limits_themselves_are_accepted() {
    let title = "t".repeat(64 * 1024);
    assert_eq!(read_all(Reader::new(format!("{title}\n1\n.").as_bytes())).0.len(), 1);
    assert!(refusal(format!("t{title}\n1\n.").as_bytes()).1.contains("65,536 characters of title"));
    assert_eq!(board(&".".repeat(MAX_SIDE)).width(), MAX_SIDE);
    assert_eq!(board(&"./".repeat(MAX_SIDE)).height(), MAX_SIDE);
    assert_eq!(board(&format!("1/2/*{}./..", " ".repeat(1 << 20))), board("*./.."));
}

#[test]
fn a_failed_read_is_not_the_end_of_the_input() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("broken"))
        }
    }
    let mut reader = Reader::new(b"..\n..\n".chain(Broken));
    assert!(matches!(reader.next(), Some(Err(ReadError::Io(_)))));
    assert!(reader.next().is_none());

    // A board that is complete must come out without another read.
    for input in ["1\n2\n*.\n..\n", "1\r2\r*.\r..\r", "1 2 *. .. "] {
        assert_eq!(
            Reader::new(input.as_bytes().chain(Broken)).next().unwrap().unwrap(),
            board("*./..")
        );
    }
}

#[test]
fn endless_blanks_and_fences_are_refused() {
    let limit = crate::input::MAX_GAP as usize;
    for (start, unit) in
        [("", "\n"), ("2\n1\n.\n", "```\n"), ("1\n2\n.", " "), ("1 //", "x"), (".\n", "\u{3000}")]
    {
        let input = start.to_owned() + &unit.repeat(limit / unit.len() + (1 << 20));
        let mut rest = input.as_bytes();
        assert!(
            refusal(&mut rest).1.contains("at most 16 MiB of blanks") && !rest.is_empty(),
            "{unit:?}"
        );
    }
}

#[test]
fn junk_on_the_line_of_t_is_shown_and_no_case_is_blamed() {
    for junk in ["T=2", "2개", "[2]", "2 cases", "+2", "'2'", "2:", "T 2", "(2)", "#2"] {
        let (_, message) = refusal(format!("{junk}\n1\n.\n1\n*\n").as_bytes());
        assert!(
            message.starts_with("line 4")
                && message.contains(&format!("line 1 (`{junk}`) was skipped")),
            "{message}"
        );
    }
}

#[test]
fn a_replay_is_not_taken_for_a_board_of_0_and_1() {
    for replay in
        [&b"RawVF_Version: Rev5\nBoard:\n0000\n0*00"[..], b"*rmv\0\x01\n0101\n", b"4\x01\0\n0101\n"]
    {
        let (_, message) = refusal(replay);
        assert!(
            !message.contains("0 and 1")
                && (message.contains("replay") || message.contains("binary")),
            "{message}"
        );
    }
}

#[test]
fn a_fault_has_a_kind_and_a_failed_read_a_source() {
    for (input, kind) in [
        ("", FaultKind::Empty),
        ("1\n0", FaultKind::BadNumber),
        ("2\n.x", FaultKind::ForeignCharacter),
        ("2\n.", FaultKind::RowLength),
        ("2\n..", FaultKind::MissingRow),
        ("1\n.\n.", FaultKind::ExtraRow),
        ("0", FaultKind::TooFewCases),
        ("2\n1\n.\n1\n.", FaultKind::TooManyCases),
        ("2\n1\n.", FaultKind::TooFewCases),
        (&".".repeat(MAX_SIDE + 1), FaultKind::OverLimit),
    ] {
        let Err(ReadError::Syntax(fault)) = input.parse::<Board>() else { panic!("{input:?}") };
        assert_eq!(fault.kind(), kind, "{input:?}");
    }
    let failed = crate::SolveError::Read(ReadError::Io(io::ErrorKind::TimedOut.into()));
    assert!(std::error::Error::source(&failed).is_some_and(|cause| cause.is::<io::Error>()));
}
