//! Finding a program's answers in what a console shows.
//!
//! No list can tell every prompt from a debug line, so the lists here do not grow. A line around
//! the answers that is on none of them is unknown, and is reported as that.

use std::ops::Range;

use super::echo;
use super::note::{Excerpt, LeftOut};
use super::readings::{beginning_answer, case_of, ending_answer, whole_answer};
use crate::Board;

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
    /// What the program may have written, to either stream.
    pub(super) lines: Vec<&'a str>,
    /// Those of them from the first whole answer to the last. No terminal writes there.
    pub(super) body: Range<usize>,
    /// The lines around the body that we know for a console's.
    pub(super) frames: Vec<&'a str>,
    pub(super) left_out: LeftOut,
}

impl<'a> Console<'a> {
    pub(super) fn read(mut all: Vec<&'a str>, boards: &[Board]) -> Self {
        let echo_start = echo::remove(&mut all, boards);
        part_first_answer_from_prompt(&mut all);
        part_last_answer_from_prompt(&mut all);

        let is_own = |line: &str| !is_frame(line) && !is_blank(line) && !is_rule(line);
        let body = span(&all, |line| whole_answer(line).is_some()).or(span(&all, is_own));
        let start = echo_start.unwrap_or(all.len()).min(all.len());
        let body = body.unwrap_or(start..start);
        let (opening, head) = take_frames(&all[..body.start]);
        let (closing, tail) = take_frames(&all[body.end..]);

        let left_out = LeftOut {
            opening: !opening.is_empty(),
            echo: echo_start.is_some(),
            closing: !closing.is_empty(),
            lines: Excerpt::of(opening.iter().chain(&closing).copied()),
        };
        Self {
            lines: [&head, &all[body.clone()], &tail].concat(),
            body: head.len()..head.len() + body.len(),
            frames: [opening, closing].concat(),
            left_out,
        }
    }

    /// The lines before and after the body, which may be anyone's. A judge forgives empty lines
    /// only at the end.
    pub(super) fn unknown(&self) -> Excerpt {
        let head = &self.lines[..self.body.start];
        let shown = head.iter().chain(&self.lines[self.body.end..]).copied();
        let shown = Vec::from_iter(shown.filter(|line| !is_blank(line)));
        Excerpt::of(if shown.is_empty() { head } else { &shown }.iter().copied())
    }

    /// The last line that gives an exit code, and that code.
    pub(super) fn exit(&self) -> Option<(&'a str, i64)> {
        let after_body = &self.lines[self.body.end..];
        let is_only_text = self.lines.iter().all(|line| whole_answer(line).is_none());
        let unknown = if is_only_text { &self.lines } else { after_body };
        let known = self.frames.iter().rev().find_map(|line| Some((line.trim(), exit_code(line)?)));
        let stated = unknown.iter().rev().find_map(|line| Some((line.trim(), stated_code(line)?)));
        known.or(stated)
    }
}

/// From the first line of a kind to the last.
fn span(lines: &[&str], is_of_kind: impl Fn(&str) -> bool) -> Option<Range<usize>> {
    let first = lines.iter().position(|line| is_of_kind(line))?;
    let last = lines.iter().rposition(|line| is_of_kind(line))?;
    Some(first..last + 1)
}

/// The lines that we know, and the rest. Empty lines and rules go with the known ones.
fn take_frames<'a>(lines: &[&'a str]) -> (Vec<&'a str>, Vec<&'a str>) {
    let (frames, mut rest): (Vec<_>, Vec<_>) = lines.iter().partition(|line| is_frame(line));
    if !frames.is_empty() {
        rest.retain(|line: &&str| !is_blank(line) && !is_rule(line));
    }
    (frames, rest)
}

/// Text before the first answer is set apart only if the next answer has none.
fn part_first_answer_from_prompt(lines: &mut Vec<&str>) {
    let Some(at) = lines.iter().position(|line| ending_answer(line).is_some()) else { return };
    let Some((before, answer)) = ending_answer(lines[at]) else { return };
    let next = lines[at + 1..].iter().find_map(|line| ending_answer(line));
    let is_exception = next.map_or(is_frame(before), |(before, _)| before.is_empty());
    let is_repeated = next.is_some_and(|(_, next)| case_of(next) == case_of(answer));
    if !is_blank(before) && is_exception && !is_repeated {
        lines.splice(at..=at, [before, answer]);
    }
}

/// Text after the last answer is set apart only if the answer before it has none.
fn part_last_answer_from_prompt(lines: &mut Vec<&str>) {
    let Some(at) = lines.iter().rposition(|line| beginning_answer(line).is_some()) else { return };
    let Some((answer, after)) = beginning_answer(lines[at]) else { return };
    let previous = lines[..at].iter().rev().find_map(|line| beginning_answer(line));
    let is_exception = previous.is_none_or(|(_, after)| is_blank(after));
    if !is_blank(after) && is_exception && beginning_answer(after.trim_start()).is_none() {
        lines.splice(at..=at, [answer, after]);
    }
}

fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

pub(super) fn is_frame(line: &str) -> bool {
    let line = line.trim();
    CHATTER.iter().any(|start| line.starts_with(start))
        || exit_code(line).is_some()
        || is_command(line)
}

/// Dev-C++ draws one above its exit line.
fn is_rule(line: &str) -> bool {
    line.len() > 20 && line.trim().bytes().all(|byte| byte == b'-')
}

pub(super) fn exit_code(line: &str) -> Option<i64> {
    let (_, before_code) = EXIT_LINES.iter().find(|(sign, _)| line.contains(sign))?;
    leading_number(line.rsplit_once(before_code)?.1)
}

/// The code in any sentence about an exit. It can show a crash, but not whose line this is.
fn stated_code(line: &str) -> Option<i64> {
    let (_, after_exit) = line.split_once("exit").or(line.split_once("Exit"))?;
    let (_, rest) =
        ["code", "status", "value"].iter().find_map(|noun| after_exit.split_once(noun))?;
    leading_number(rest.trim_start_matches([':', '=', ' ']))
}

fn leading_number(text: &str) -> Option<i64> {
    text.trim_start().split(|c: char| c != '-' && !c.is_ascii_digit()).next()?.parse().ok()
}

/// A prompt, or a command that begins with its program's full path.
pub(super) fn is_command(line: &str) -> bool {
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
    // Java prints an object as `Outer$Inner@1b6d`, with the two signs the other way round.
    let after_user = line.split_once('@').map_or("", |(_, rest)| rest);
    let has_prompt_sign = after_user.contains(['$', '%']) || after_user.contains("MINGW");
    let is_shell_prompt =
        matches!(first_word, "$" | "%") || first_word.contains('@') && has_prompt_sign;
    // A compiler's message begins with a path too.
    (is_path || is_shell_prompt) && !line.contains("error") && !line.contains("warning")
}
