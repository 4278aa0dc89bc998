//! Macros are code. tree-sitter takes a macro's body as one piece of text, and cannot parse a loop whose
//! head is a macro. Both are given to it here in a form that it can.

use std::ops::Range;

use super::c_words::is_name_part;
use super::syntax::{Node, Role, Syntax};

/// A macro's body, as the tree of a function that holds it.
pub struct Body {
    pub syntax: Syntax,
    /// Where the body is in that function's text.
    pub bytes: Range<usize>,
    /// Where it begins in the source.
    pub start: usize,
}

fn is_loop_head(body: &str) -> bool {
    let keyword = body.split(|c| !is_name_part(c)).next();
    matches!(keyword, Some("for" | "while")) && body.ends_with(')')
}

fn without_comment(body: &str) -> &str {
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

/// The bodies of the macros that take arguments, or are the head of a loop. Each name in one is declared as a number, unless it is
/// indexed or called.
pub fn bodies(syntax: &Syntax) -> impl Iterator<Item = Body> {
    let is_code = |value: &Node| {
        let takes_arguments =
            value.parent().is_some_and(|own| own.kind() == "preproc_function_def");
        value.kind() == "preproc_arg"
            && (takes_arguments || is_loop_head(without_comment(value.text())))
    };
    syntax.nodes().filter(is_code).map(|value| {
        let code = without_comment(value.text());
        let [before, after] = match code {
            _ if is_loop_head(code) => ["", " {}"],
            _ if is_expression(code) => ["if (", ") return;"],
            _ => ["", ";"],
        };
        let within = |parameters: &str| {
            let head = format!("void f({parameters}) {{ {before}");
            let bytes = head.len()..head.len() + code.len();
            (Syntax::parse(syntax.language, format!("{head}{code}{after} }}")), bytes)
        };
        let (undeclared, bytes) = within("");
        let is_number = |name: &Node| {
            bytes.contains(&name.start())
                && !undeclared.text[name.end()..].trim_start().starts_with(['[', '('])
        };
        let mut numbers = Vec::from_iter(
            undeclared
                .with_role(Role::Name)
                .filter(is_number)
                .map(|name| format!("int {}", name.text())),
        );
        numbers.sort();
        numbers.dedup();
        let (syntax, bytes) = within(&numbers.join(", "));
        Body { syntax, bytes, start: value.start() }
    })
}

fn is_expression(code: &str) -> bool {
    let keyword = code.split(|c| !is_name_part(c)).next();
    !code.contains([';', '{']) && !matches!(keyword, Some("for" | "while" | "if" | "do" | "return"))
}

/// The part of a macro's body that `?:` can stand for: all of an expression, or a loop's condition.
pub fn choosable_part(body: Node) -> Option<Range<usize>> {
    body.parent().filter(|definition| definition.kind() == "preproc_function_def")?;
    let code = without_comment(body.text());
    if is_expression(code) {
        return Some(body.start()..body.start() + code.len());
    }
    let (first, last) = code.find(';').zip(code.rfind(';'))?;
    (first < last && is_loop_head(code)).then(|| body.start() + first + 1..body.start() + last)
}
