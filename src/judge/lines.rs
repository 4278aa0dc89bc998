//! Reading a text of answers line by line, however it was saved.

use std::io::{self, BufRead, Read};

use crate::text::decoded;

/// Visits the lines without byte order mark, line ends, trailing blanks or final empty lines.
pub(super) fn for_each_line(source: impl Read, mut visit: impl FnMut(&str)) -> io::Result<()> {
    let (mut source, mut bytes) = (decoded(source), Vec::new());
    let (mut empty_lines, mut is_first) = (0, true);
    while source.read_until(b'\n', &mut bytes)? > 0 {
        let text = String::from_utf8_lossy(&bytes);
        let text =
            if std::mem::take(&mut is_first) { text.trim_start_matches('\u{FEFF}') } else { &text };
        let text = text.strip_suffix('\n').unwrap_or(text);
        for line in text.strip_suffix('\r').unwrap_or(text).split('\r') {
            match line.trim_end_matches(|c: char| c.is_whitespace() || c == '\u{1A}') {
                "" => empty_lines += 1,
                line => {
                    (0..std::mem::take(&mut empty_lines)).for_each(|_| visit(""));
                    visit(line);
                }
            }
        }
        bytes.clear();
    }
    Ok(())
}
