//! Macros are code. tree-sitter takes a macro's body as one piece of text, and cannot parse a loop whose
//! head is a macro. Both are given to it here in a form that it can.

use std::ops::Range;

use super::loop_macros::{is_loop_head, is_name_part, without_comment};
use super::syntax::{Node, Role, Syntax};

/// A macro's body, as the tree of a function that holds it.
pub struct Body {
    pub syntax: Syntax,
    /// Where the body is in that function's text.
    pub bytes: Range<usize>,
    /// Where it begins in the source.
    pub start: usize,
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
