//! Writes boards in random mixes of the accepted forms.

use crate::Board;
use crate::random::Random;
use crate::testing::{pick, random_board};

const BLANKS: [&str; 11] =
    ["", "", ";", "\u{200E}", "\u{202C}", " ", "\t", "  ", "\u{A0}", "\u{200B}", "\u{3000}"];
const TITLES: [&str; 5] =
    ["1868. 파핑파핑 지뢰찾기", "입력", "input.txt", "# Sample 1 😀", "* 예제 ..."];
const TRAILERS: [&str; 4] = ["#1 4", "출력", "Case #1: 4", "-- end --"];

/// Some boards, and an input that holds them. With `tidy`, the input is mostly clean.
pub(crate) fn messy_input(
    random: &mut Random,
    most_cases: usize,
    tidy: bool,
) -> (Vec<Board>, Vec<u8>) {
    let numbers = pick(random, &[2, 2, 2, 2, 1, 0]);
    let cases = if numbers == 2 { random.between(1, most_cases) } else { 1 };
    let boards: Vec<Board> = (0..cases)
        .map(|_| {
            let width = pick(random, &[1, 2, 3, 4, 5, 9, 15, 16, 17, 30, 33, 59, 60, 61, 62, 63]);
            let may_be_oblong = numbers == 0 || numbers == 2 && chance(random, 3);
            let height = if may_be_oblong { random.between(1, 9) } else { width };
            random_board(random, width, height, 20)
        })
        .collect();

    // One row of one cell a line, put on one line, is a column that reads as a row.
    let one_line = !tidy && chance(random, 5) && (numbers > 0 || boards[0].width() > 1);
    let mut items = Vec::new();
    if numbers == 2 {
        items.push(number(random, cases, !tidy && !one_line));
    }
    for board in &boards {
        if numbers > 0 {
            let mut size = number(random, board.width(), !tidy && !one_line);
            if !board.size().is_square() {
                let gap = pick(random, &[" ", " ", "\t", ",", "  "]);
                size = format!("{}{gap}{size}", board.height());
            }
            items.push(size);
        }
        let gap = pick(random, &["", "", "", " ", ";"]);
        for row in board.to_string().lines() {
            items.push(match random.between(0, if tidy { 400 } else { 9 }) {
                2 => row.replace('*', "\\*"),
                3 => row.replace('*', "＊").replacen('.', "．", 3),
                4 if !one_line => {
                    format!("\"{}\"", Vec::from_iter(row.chars().map(String::from)).join("\",\""))
                }
                0 => row.replace("...", "…"),
                1 if !one_line => {
                    let cells: Vec<String> = row.chars().map(String::from).collect();
                    cells.join(pick(random, &[" ", "\t", ",", ", "]))
                }
                _ if one_line => row.to_owned(),
                _ => Vec::from_iter(row.chars().map(String::from)).join(gap),
            });
        }
    }
    let mut lines = if one_line { vec![items.join(" ")] } else { items };
    surround(random, &mut lines, numbers > 0);
    let text = join_lines(random, &lines, tidy, numbers > 0);
    (boards, encode(random, &text))
}

fn number(random: &mut Random, value: usize, is_messy: bool) -> String {
    match random.between(0, 9) {
        0 if is_messy => format!("{value}  // 크기 {value} .."),
        1 if is_messy => format!("\"{value}\";;"),
        2 if is_messy => value.to_string().replace('1', "１").replace('3', "３"),
        _ => value.to_string(),
    }
}

fn chance(random: &mut Random, one_in: usize) -> bool {
    random.between(1, one_in) == 1
}

fn surround(random: &mut Random, lines: &mut Vec<String>, allows_text: bool) {
    for _ in 0..2 {
        if chance(random, 4) {
            lines.insert(0, pick(random, &["```", "```text", "~~~"]).into());
            lines.push("```".into());
        }
        if allows_text && chance(random, 4) {
            lines.insert(0, pick(random, &TITLES).into());
        }
        if allows_text && chance(random, 4) {
            lines.push(pick(random, &TRAILERS).into());
        }
    }
}

fn join_lines(random: &mut Random, lines: &[String], tidy: bool, allows_gaps: bool) -> String {
    let ends = pick(random, &[&["\n"][..], &["\r\n"], &["\r"], &["\n", "\r\n", "\r"]]);
    let mut text = String::new();
    for line in lines {
        if chance(random, if tidy { 100 } else { 3 }) {
            let [blank, indent, trailing] = [(); 3].map(|()| pick(random, &BLANKS));
            let gap =
                if allows_gaps { blank.to_owned() + pick(random, ends) } else { String::new() };
            text += &format!("{gap}{indent}{line}{trailing}");
        } else {
            text += line;
        }
        text += pick(random, ends);
    }
    if chance(random, 4) {
        text.truncate(text.trim_end().len());
    }
    text + pick(random, &["", "", "", "\u{1A}"])
}

fn encode(random: &mut Random, text: &str) -> Vec<u8> {
    let marked = format!("\u{FEFF}{text}");
    match random.between(0, 7) {
        0 => marked.into_bytes(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into(),
    }
}

/// Damages an input in one to three places.
pub(crate) fn mutate(random: &mut Random, bytes: &mut Vec<u8>) {
    for _ in 0..random.between(1, 3) {
        let at = random.between(0, bytes.len());
        let end = bytes.len().min(at + pick(random, &[0, 1, 1, 5, 70]));
        let any = [random.next_word() as u8];
        let choices: [&[u8]; 14] = [
            b"",
            b"",
            b".",
            b"*",
            b"\n",
            b"\r",
            b" ",
            b"0",
            b"2",
            b"x",
            b"```",
            b"\x1a",
            b"\n1\n.\n",
            &any,
        ];
        bytes.splice(at..end, pick(random, &choices).iter().copied());
    }
}

#[test]
fn the_one_byte_that_copy_appends_to_utf16_ends_the_input() {
    let text = "\u{FEFF}*.\r\n..\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    assert_eq!(crate::solve(Vec::from_iter(text.chain([0x1A]))).unwrap(), [3]);
}
