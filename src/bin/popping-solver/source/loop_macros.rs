//! Macros that stand for the head of a loop. They are found in the text, before it is parsed.

pub(super) fn is_loop_head(body: &str) -> bool {
    let keyword = body.split(|c| !is_name_part(c)).next();
    matches!(keyword, Some("for" | "while")) && body.ends_with(')')
}

pub(super) fn without_comment(body: &str) -> &str {
    body.split("//").next().unwrap_or_default().trim_end()
}

/// A text of the same length, with `if` for each name of a loop macro, and where those names begin.
/// `REP(i, n) {…}` then parses as a statement with a head and a body.
pub(super) fn with_loops_masked(text: &str) -> (Vec<u8>, Vec<usize>) {
    let defined = |line| {
        let rest = str::trim_start(line).strip_prefix('#')?.trim_start().strip_prefix("define")?;
        let rest = rest.trim_start();
        let (name, rest) = rest.split_at(rest.find(|c| !is_name_part(c))?);
        let (mask, body) = match rest.strip_prefix('(') {
            Some(parameters) => ("if", parameters.split_once(')')?.1),
            None => ("if(1)", rest),
        };
        let is_loop = is_loop_head(without_comment(body.trim_start()));
        (is_loop && name.len() >= mask.len()).then_some((name, mask))
    };
    let mut masked = text.as_bytes().to_vec();
    let mut starts = Vec::new();
    for (name, mask) in text.lines().filter_map(defined) {
        for (start, _) in text.match_indices(name) {
            let line = text[..start].rsplit('\n').next().unwrap_or_default();
            let is_whole = !line.ends_with(is_name_part)
                && !text[start + name.len()..].starts_with(is_name_part);
            if is_whole && !line.trim_start().starts_with('#') {
                masked[start..start + name.len()].fill(b' ');
                masked[start..start + mask.len()].copy_from_slice(mask.as_bytes());
                starts.push(start);
            }
        }
    }
    starts.sort_unstable();
    (masked, starts)
}

pub(super) fn is_name_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}
