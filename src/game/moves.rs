//! Understanding a typed line. Making the move is a separate step.

use super::Game;
use crate::Cell;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    Open,
    WantFlag,
    FlagCell,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    Open(Cell),
    Flag(Cell),
    Yes,
    No,
    Hint,
    Undo,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Misread {
    NotACell,
    NotYesOrNo,
}

pub fn read(line: &str, question: Question, game: &Game) -> Result<Reply, Misread> {
    let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
    let line: String = line.chars().map(key_of).collect();
    let cell = |text| read_cell(text, takes_two_digits(game)).ok_or(Misread::NotACell);
    match (question, line.as_str()) {
        (_, "q" | "quit") => Ok(Reply::Quit),
        // The last but one of each is the English word, typed with the keyboard set to Hangul.
        (_, "hint" | "?" | "hㅑnㅅ" | "힌트") => Ok(Reply::Hint),
        (_, "undo" | "u" | "un애" | "되돌리기") => Ok(Reply::Undo),
        (Question::WantFlag, "y" | "yes") => Ok(Reply::Yes),
        (Question::WantFlag, "n" | "no") => Ok(Reply::No),
        (Question::WantFlag, _) => Err(Misread::NotYesOrNo),
        (Question::Open, text) if !text.starts_with('f') => cell(text).map(Reply::Open),
        (_, text) => cell(text.strip_prefix('f').unwrap_or(text)).map(Reply::Flag),
    }
}

/// The lower-case letter on the key that was pressed, even if the keyboard is set to Hangul.
pub fn key_of(typed: char) -> char {
    let mut keys = "ㅛㅜㅂㄹㄱㅗㅓㅏㅣㅊㅕㅋ".chars().zip("ynqfrhjklcuz".chars());
    keys.find(|&(hangul, _)| hangul == typed).map_or(typed.to_ascii_lowercase(), |(_, key)| key)
}

/// Whether `23` can only mean row 2, column 3.
pub fn takes_two_digits(game: &Game) -> bool {
    game.rows() <= 10 && game.cols() <= 10
}

fn read_cell(text: &str, takes_two_digits: bool) -> Option<Cell> {
    let words = text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
    let (row, col) = match words.collect::<Vec<_>>()[..] {
        [row, col] => (row, col),
        [both] if takes_two_digits && both.len() == 2 => both.split_at_checked(1)?,
        _ => return None,
    };
    // A number that is too large is still a number: it is off the board.
    let number = |word: &str| {
        word.bytes().all(|byte| byte.is_ascii_digit()).then(|| word.parse().unwrap_or(usize::MAX))
    };
    Some(Cell { row: number(row)?, col: number(col)? })
}
