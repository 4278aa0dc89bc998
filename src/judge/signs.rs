//! What the text of a crash gives away.

use crate::text::clip;

const TELLING_LINES: usize = 4;
const SHOWN_CHARS: usize = 160;
/// Java, Rust and the sanitizers put the cause first. Python and the C++ library put it last.
const OPENERS: [&str; 5] =
    ["Exception in thread", "panicked at", "ERROR: ", "Error: Could not", "runtime error: "];
const TRACEBACK: &str = "Traceback (most recent call last)";
/// The number is Windows' exit code.
const OVERFLOWS: [&str; 6] = [
    "RecursionError",
    "maximum recursion depth",
    "StackOverflowError",
    "overflowed its stack",
    "stack-overflow",
    "0xc00000fd",
];
const BAD_INDEXES: [&str; 8] = [
    "index out of range",
    "IndexOutOfBoundsException",
    "out of bounds",
    "out-of-bounds",
    "std::out_of_range",
    "-buffer-overflow",
    "-buffer-underflow",
    "Assertion '__n < this->size()'",
];
const MISSING_FILES: [&str; 2] = ["FileNotFound", "NoSuchFileException"];

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    // Python underlines a part of the line before, which is no use once the indentation is gone.
    lines.filter(|line| !line.iter().all(|byte| b"^~=".contains(byte)))
}

/// Of a long line, the part from the sign on.
fn line_with(text: &[u8], signs: &[&str]) -> Option<String> {
    lines(text).find_map(|line| {
        let at = signs.iter().find_map(|sign| memchr::memmem::find(line, sign.as_bytes()))?;
        Some(clip(if at < SHOWN_CHARS / 2 { line } else { &line[at..] }, SHOWN_CHARS))
    })
}

/// The few lines of standard error that say most, escaped and clipped.
pub(super) fn telling_lines(stderr: &[u8]) -> Vec<String> {
    let lines: Vec<String> = lines(stderr).map(|line| clip(line, SHOWN_CHARS)).collect();
    let opener = lines.iter().position(|line| OPENERS.iter().any(|opener| line.contains(opener)));
    let first = opener.unwrap_or(lines.len().saturating_sub(TELLING_LINES));
    lines.into_iter().skip(first).take(TELLING_LINES).collect()
}

/// Where the report of a crash begins, in an output that has one mixed into it.
pub(super) fn trace_start(output: &[u8]) -> Option<usize> {
    let signs = [
        OPENERS[0],
        OPENERS[1],
        OPENERS[4],
        TRACEBACK,
        "terminate called",
        "Segmentation fault",
        "Sanitizer",
    ];
    let sign =
        signs.iter().filter_map(|sign| memchr::memmem::find(output, sign.as_bytes())).min()?;
    Some(memchr::memrchr(b'\n', &output[..sign]).map_or(0, |end| end + 1))
}

pub(super) fn exception_name(message: &[String]) -> Option<&str> {
    let mut words = message.iter().flat_map(|line| line.split(|c: char| !c.is_alphanumeric()));
    words.find(|word| {
        ["Error", "Exception"].iter().any(|end| word.len() > end.len() && word.ends_with(end))
    })
}

pub(super) fn is_overflow(text: &[u8]) -> bool {
    line_with(text, &OVERFLOWS).is_some()
}

/// The line that reports an index outside its array.
pub(super) fn bad_index(text: &[u8]) -> Option<String> {
    line_with(text, &BAD_INDEXES)
}

/// The line that reports a missing file.
pub(super) fn missing_file(text: &[u8]) -> Option<String> {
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
        let python = "Traceback\n".repeat(9) + "    a[i]\r\n    ~^^^\r\nIndexError: \x1b\r\n";
        assert_eq!(telling_lines(python.as_bytes())[2..], ["a[i]", "IndexError: \\x1b"]);
    }
}
