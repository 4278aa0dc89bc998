//! What the text of a crash gives away.

use super::Run;
use crate::Board;
use crate::text::clip;

/// No flood of this many cells goes deep enough to overflow a stack, unless it never ends.
const SHALLOW_CELLS: usize = 300;

const TELLING_LINES: usize = 4;
const SHOWN_CHARS: usize = 160;
/// Java, Rust and the sanitizers put the cause first. Python and the C++ library put it last.
const OPENERS: [&str; 5] =
    [UNCAUGHT, "panicked at", "ERROR: ", "Error: Could not", "runtime error: "];
const UNCAUGHT: &str = "Exception in thread";
const TRACEBACK: &str = "Traceback (most recent call last)";
/// As runtimes report a crash, and as shells and debuggers name a fatal signal.
const NATIVE_REPORTS: [&str; 20] = [
    "panicked at",
    "runtime error: ",
    "terminate called",
    "terminating due to",
    "Sanitizer",
    "Assertion ",
    "stack smashing",
    "core dumped",
    "Segmentation fault",
    "segmentation fault",
    "세그멘테이션 오류",
    "Bus error",
    "bus error",
    "Abort trap",
    "Floating point exception",
    "floating point exception",
    "Illegal instruction",
    "SIGSEGV",
    "EXC_BAD_ACCESS",
    "Unhandled exception",
];
/// Only calls can cause these. A native stack may be filled by a local array too.
const TOO_MANY_CALLS: [&str; 3] =
    ["RecursionError", "maximum recursion depth", "StackOverflowError"];
/// The numbers are Windows' exit code.
const FULL_STACK: [&str; 4] =
    ["overflowed its stack", "stack-overflow", "0xc00000fd", "-1073741571"];
const BAD_INDEXES: [&str; 8] = [
    "index out of range",
    "IndexOutOfBoundsException",
    "out of bounds",
    "out-of-bounds",
    "std::out_of_range",
    "-buffer-overflow",
    "-buffer-underflow",
    "__n < this->size()",
];
const MISSING_FILES: [&str; 2] = ["FileNotFound", "NoSuchFileException"];
/// As Java, Python and the shells say that they did not find something, in English and Korean. Those
/// with `true` are said only of a program. A program itself may say the others of its input.
const NOT_FOUND: [(&str, bool); 21] = [
    ("could not find or load main class", true),
    ("main method not found", true),
    ("기본 클래스", true),
    ("기본 메소드를 찾을 수 없습니다", true),
    ("unable to access jarfile", true),
    ("classnotfoundexception", true),
    ("noclassdeffounderror", true),
    ("unsupportedclassversionerror", true),
    ("command not found", true),
    ("is not recognized as", true),
    ("내부 또는 외부 명령", true),
    ("이름으로 인식되지 않습니다", true),
    ("no module named", true),
    ("can't open", false),
    ("cannot open", false),
    ("cannot find", false),
    ("could not find", false),
    ("not found", false),
    ("no such file", false),
    ("그런 파일이나 디렉터리가 없", false),
    ("찾을 수 없", false),
];
const PROGRAM_ENDINGS: [&str; 8] = [".py", ".java", ".jar", ".exe", ".out", ".c", ".cpp", ".sh"];
const SHELLS: [&str; 5] = ["bash", "zsh", "sh", "dash", "fish"];
/// As Python, javac, IntelliJ, Eclipse, GCC, Clang and Visual Studio say it.
const COMPILE_ERRORS: [&str; 9] = [
    "SyntaxError: ",
    "IndentationError: ",
    "TabError: ",
    ": error: ",
    ": fatal error: ",
    ": error C",
    ": error LNK",
    "Unresolved compilation problem",
    "undefined reference to",
];

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    // Python underlines a part of the line before, which is no use once the indentation is gone.
    lines.filter(|line| !line.iter().all(|byte| b"^~=".contains(byte)))
}

fn holds(line: &[u8], sign: &str) -> bool {
    memchr::memmem::find(line, sign.as_bytes()).is_some()
}

/// Of a long line, the part from the sign on.
fn line_with(text: &[u8], signs: &[&str]) -> Option<String> {
    lines(last_report(text)).find_map(|line| {
        let at = signs.iter().find_map(|sign| memchr::memmem::find(line, sign.as_bytes()))?;
        Some(clip(if at < SHOWN_CHARS / 2 { line } else { &line[at..] }, SHOWN_CHARS))
    })
}

/// The few lines of standard error that say most, escaped and clipped.
pub fn telling_lines(stderr: &[u8]) -> Vec<String> {
    let report = last_report(stderr);
    let lines = Vec::from_iter(lines(report).map(|line| clip(line, SHOWN_CHARS)));
    let opener = lines.iter().position(|line| OPENERS.iter().any(|opener| line.contains(opener)));
    let first = match opener {
        _ if holds(report, TRACEBACK) => None,
        None if holds(report, "\tat ") => Some(0),
        opener => opener,
    };
    let first = first.unwrap_or(lines.len().saturating_sub(TELLING_LINES));
    let own = lines.into_iter().skip(first).filter(|line| !is_library_frame(line));
    own.take(TELLING_LINES).collect()
}

/// A call inside Java's own library, which says nothing of the student's code.
fn is_library_frame(line: &str) -> bool {
    let place = line.strip_prefix("at ").unwrap_or_default();
    ["java.", "jdk.", "sun."].iter().any(|package| place.starts_with(package))
}

/// Whether a file that should be an output is no text at all.
pub fn is_binary(output: &[u8]) -> bool {
    const SNIFFED_BYTES: usize = 1024;
    const LEAST_BYTES: usize = 100;
    const MOST_BROKEN: usize = 16;
    let text = crate::text::to_text(&output[..output.len().min(SNIFFED_BYTES)]).0;
    // A faulty program may print a NUL too: after the start of an answer, or in place of a row.
    let has_nul = text.contains('\0') && !text.starts_with('\0');
    let is_broken = text.matches(char::REPLACEMENT_CHARACTER).count() > MOST_BROKEN;
    let has_answer = text.starts_with('#') || text.lines().any(super::is_answer_line);
    (has_nul || is_broken) && !has_answer && text.len() > LEAST_BYTES
}

/// Whether a line says that something was not found.
pub fn says_not_found(line: &str) -> bool {
    NOT_FOUND.iter().any(|(sign, _)| line.to_lowercase().contains(sign))
}

/// The line in which a shell or a runtime says that it did not find the program.
pub fn never_started(output: &[&str]) -> Option<String> {
    let is_of_program = |line: &&&str| {
        let line = line.to_lowercase();
        let speaker = line.split(':').next().unwrap_or_default().rsplit(['/', '-']).next();
        let mut words = line.split([' ', ':', '\'', '"', '`']);
        let names_program = speaker.is_some_and(|speaker| SHELLS.contains(&speaker))
            || words.any(|word| PROGRAM_ENDINGS.iter().any(|ending| word.ends_with(ending)));
        NOT_FOUND.iter().any(|&(sign, is_sure)| line.contains(sign) && (is_sure || names_program))
    };
    output.iter().find(is_of_program).map(|line| clip(line.trim().as_bytes(), SHOWN_CHARS))
}

/// The ending that a text should have, if it is a program: one that prints, and that reads or has a
/// `main`.
pub fn source_ending(text: &str) -> Option<&'static str> {
    let has_any = |signs: &[&str]| signs.iter().any(|sign| text.contains(sign));
    let prints = has_any(&["print(", "printf(", "println(", "write(", "cout"]);
    let ending = if has_any(&["void main(String", "System.in"]) {
        "java"
    } else if has_any(&["#include", "int main(", "scanf", "cin >>", "cin>>"]) {
        "cpp"
    } else if has_any(&["input(", "stdin"]) {
        "py"
    } else {
        return None;
    };
    prints.then_some(ending)
}

/// What was caught and printed earlier did not stop the program.
fn last_report(text: &[u8]) -> &[u8] {
    &text[trace_start(text).unwrap_or(0)..]
}

/// Where the report of the crash begins, in an output that has one mixed into it.
pub fn trace_start(output: &[u8]) -> Option<usize> {
    let mut uncaught = None;
    let mut printed = None;
    let mut native = None;
    let mut previous: (usize, &[u8]) = (0, &[]);
    let mut start = 0;
    for line in output.split_inclusive(|&byte| byte == b'\n') {
        let is_frame = |line: &[u8]| line.trim_ascii_start().starts_with(b"at ");
        if holds(line, UNCAUGHT) || holds(line, TRACEBACK) && !holds(previous.1, UNCAUGHT) {
            uncaught = Some(start);
        } else if is_frame(line) && is_exception(previous.1) {
            printed = Some(previous.0);
        } else if native.is_none() && NATIVE_REPORTS.iter().any(|sign| holds(line, sign)) {
            native = Some(start);
        }
        previous = (start, line);
        start += line.len();
    }
    uncaught.or(printed).or(native)
}

/// The line with which Java's `printStackTrace` begins.
fn is_exception(line: &[u8]) -> bool {
    let name = line.trim_ascii().split(|&byte| byte == b':').next().unwrap_or_default();
    !name.contains(&b' ') && (name.ends_with(b"Exception") || name.ends_with(b"Error"))
}

/// Whether a thread died. Java and Python then still end with success, unless it was the first.
pub fn has_dead_thread(stderr: &[u8]) -> bool {
    holds(stderr, UNCAUGHT)
}

/// The lines around the first that says that a source does not compile.
pub fn compile_error(output: &[&str]) -> Option<Vec<String>> {
    let is_error = |line: &&str| {
        line.starts_with("java: ") || COMPILE_ERRORS.iter().any(|sign| line.contains(sign))
    };
    let at = output.iter().position(is_error)?;
    // With a traceback, it is text that a running program could not evaluate.
    let before = output[..at].iter().rev().take_while(|line| line.starts_with("  ")).count();
    if output[..at - before].last().is_some_and(|line| line.contains(TRACEBACK)) {
        return None;
    }
    let lines = output[at - before..].iter().take(before + TELLING_LINES);
    let kept = lines.filter(|line| !line.trim().is_empty()).take(TELLING_LINES);
    Some(kept.map(|line| clip(line.replace('\t', " ").as_bytes(), SHOWN_CHARS)).collect())
}

pub fn exception_name(message: &[String]) -> Option<&str> {
    let mut words = message.iter().flat_map(|line| line.split(|c: char| !c.is_alphanumeric()));
    words.find(|word| {
        ["Error", "Exception"].iter().any(|end| word.len() > end.len() && word.ends_with(end))
    })
}

pub fn is_overflow(text: &[u8]) -> bool {
    has_too_many_calls(text) || line_with(text, &FULL_STACK).is_some()
}

pub fn has_too_many_calls(text: &[u8]) -> bool {
    line_with(text, &TOO_MANY_CALLS).is_some()
}

pub fn is_shallow(boards: &[Board]) -> bool {
    boards.iter().all(|board| board.area() <= SHALLOW_CELLS)
}

/// A sanitizer numbers the calls that fill the stack. Large locals fill it with a few.
pub fn has_deep_trace(report: &[u8]) -> bool {
    holds(report, " #40 ")
}

/// The line in which a program that went on, or ended with success, shows an exception.
pub fn caught_exception(run: &Run) -> Option<String> {
    let shows_one = |line: &String| exception_name(std::slice::from_ref(line)).is_some();
    [&run.stderr, &run.stdout].into_iter().find_map(|text| {
        let mut lines = lines(last_report(text)).map(|line| clip(line, SHOWN_CHARS));
        lines.find(shows_one).or_else(|| bad_index(text))
    })
}

/// The line that reports an index outside its array.
pub fn bad_index(text: &[u8]) -> Option<String> {
    line_with(text, &BAD_INDEXES)
}

/// The line that reports a missing file.
pub fn missing_file(text: &[u8]) -> Option<String> {
    line_with(text, &MISSING_FILES)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cause_is_kept_wherever_the_language_puts_it() {
        let java = "debug\nException in thread \"main\" java.lang.StackOverflowError\n".to_owned()
            + &"\tat A.f\n".repeat(9);
        assert_eq!(exception_name(&telling_lines(java.as_bytes())), Some("StackOverflowError"));
        let caught = format!("{TRACEBACK}\nIndexError: index out of range\n{TRACEBACK}\nKeyError");
        assert_eq!(bad_index(caught.as_bytes()), None);
        let older = b"Assertion '__builtin_expect(__n < this->size(), true)' failed.";
        assert!(bad_index(older).is_some());
        let python = "Traceback\n".repeat(9) + "    a[i]\r\n    ~^^^\r\nIndexError: \x1b\r\n";
        assert_eq!(telling_lines(python.as_bytes())[2..], ["a[i]", "IndexError: \\x1b"]);
    }
}
