//! Telling a program's output from what a console shows around it.

use super::note::LeftOut;
use super::readings::whole_answer;
use crate::{Board, input_text};

/// How a console's own lines begin, where they give no exit code.
const CHATTER: [&str; 26] = [
    // cmd and PowerShell
    "Microsoft Windows [",
    "(c) Microsoft Corporation",
    "Windows PowerShell",
    "PowerShell 7",
    "Copyright (C) Microsoft",
    "Install the latest PowerShell",
    "Try the new cross-platform PowerShell",
    "새로운 기능 및 개선 사항",
    "새로운 크로스 플랫폼 PowerShell",
    "Active code page",
    "활성 코드 페이지",
    "Press any key to",
    "계속하려면 아무 키나",
    // Visual Studio
    "To automatically close the console",
    "디버깅이 중지될 때 콘솔을",
    "이 창을 닫으려면",
    // JetBrains, and the JVM
    "Connected to ",
    "Disconnected from the target VM",
    "대상 VM",
    "Picked up ",
    // Eclipse
    "<terminated>",
    "<종료됨>",
    // VS Code
    "[Running] ",
    "*  Executing task",
    "*  Terminal will be reused",
    "*  터미널이 작업에서",
];

/// A sign of a line that gives the exit code, and the words that the code follows.
const EXIT_LINES: [(&str, &str); 9] = [
    ("Process finished with exit code", "exit code"),
    ("(으)로 완료된 프로세스", "종료 코드"),
    ("[Done] exited with code", "code="),
    (") exited with code", "with code"),
    ("종료되었습니다(코드:", "(코드:"),
    ("와 함께 종료되었습니다", "이(가)"),
    ("<terminated, exit value:", "exit value:"),
    ("Process exited after", "return value"),
    ("Process returned", "Process returned"),
];

/// A pasted console, taken apart.
pub(super) struct Console<'a> {
    /// What the program wrote, to either stream.
    pub(super) lines: Vec<&'a str>,
    pub(super) left_out: LeftOut,
    /// The line that gives an exit code other than 0, and that code.
    pub(super) failing_exit: Option<(&'a str, i64)>,
}

impl<'a> Console<'a> {
    pub(super) fn read(text: &'a str, boards: &[Board]) -> Self {
        let mut lines = Vec::from_iter(text.lines().flat_map(|line| line.split('\r')));
        let is_frame = |line: &&&str| is_frame(line.trim());
        let is_blank = |line: &&&str| line.trim().is_empty();

        // Blank lines go with the console only as far as its own lines reach.
        let head = lines.iter().take_while(|line| is_frame(line) || is_blank(line)).count();
        let opening = lines[..head].iter().any(|line| is_frame(&line));
        let mut frames = Vec::from_iter(lines.drain(..if opening { head } else { 0 }));

        let is_tail = |line: &&&str| is_frame(line) || is_blank(line) || is_rule(line);
        let tail = lines.len() - lines.iter().rev().take_while(is_tail).count();
        let closing = lines[tail..].iter().any(|line| is_frame(&line));
        frames.extend(lines.drain(if closing { tail } else { lines.len() }..));

        let last_exit = frames.iter().rev().find_map(|line| Some((line.trim(), exit_code(line)?)));
        let echo = remove_echo(&mut lines, boards);
        Self {
            lines,
            left_out: LeftOut { opening, echo, closing },
            failing_exit: last_exit.filter(|&(_, code)| code != 0),
        }
    }
}

fn is_frame(line: &str) -> bool {
    CHATTER.iter().any(|start| line.starts_with(start))
        || exit_code(line).is_some()
        || is_command(line)
}

/// Dev-C++ draws one above its exit line.
fn is_rule(line: &str) -> bool {
    line.len() > 20 && line.trim().bytes().all(|byte| byte == b'-')
}

fn exit_code(line: &str) -> Option<i64> {
    let (_, before_code) = EXIT_LINES.iter().find(|(sign, _)| line.contains(sign))?;
    let rest = line.rsplit_once(before_code)?.1.trim_start();
    rest.split(|c: char| c != '-' && !c.is_ascii_digit()).next()?.parse().ok()
}

/// A prompt, or a command that begins with its program's full path.
fn is_command(line: &str) -> bool {
    // An environment's name may stand before a prompt: `(venv) PS C:\>`.
    let named = line.strip_prefix('(').and_then(|rest| rest.split_once(") "));
    let line = named.map_or(line, |(_, rest)| rest);
    let first_word = line.split(' ').next().unwrap_or_default();
    let path = line.trim_start_matches("PS ").trim_start_matches(['&', ' ', '"', '\'']);
    let is_path = match path.as_bytes() {
        [drive, b':', b'\\' | b'/', ..] => drive.is_ascii_alphabetic(),
        [b'/', letter, ..] => letter.is_ascii_alphabetic(),
        _ => false,
    };
    let is_shell_prompt = matches!(first_word, "$" | "%")
        || first_word.contains('@') && (line.contains(['$', '%']) || line.contains("MINGW"));
    // A compiler's message begins with a path too.
    (is_path || is_shell_prompt) && !line.contains("error") && !line.contains("warning")
}

/// Removes the input's lines, if they stand there in order from the first: at least one whole case.
/// A program that prints its boards leaves out T or N, and so is not mistaken for an echo.
fn remove_echo(lines: &mut Vec<&str>, boards: &[Board]) -> bool {
    let input = input_text(boards).unwrap_or_default();
    let mut due = input.lines().peekable();
    let mut echoed = 0;
    let mut kept = Vec::new();
    for &line in lines.iter() {
        let Some(&next) = due.peek() else {
            kept.push(line);
            continue;
        };
        // Where a paste has no final line end, the answer follows on its last row.
        let rest = line.trim().strip_prefix(next);
        match rest.filter(|rest| rest.is_empty() || whole_answer(rest).is_some()) {
            Some(rest) => {
                kept.extend(Some(rest).filter(|rest| !rest.is_empty()));
                due.next();
                echoed += 1;
            }
            None => kept.push(line),
        }
    }
    let is_echo = boards.first().is_some_and(|board| echoed >= 2 + board.height());
    if is_echo {
        // The Enter that ends a paste leaves an empty line.
        kept.retain(|line| !line.trim().is_empty());
        *lines = kept;
    }
    is_echo
}
