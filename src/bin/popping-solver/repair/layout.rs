//! Writing code as its author would: with the same indentation, spacing and words.

use crate::source::Language;
use crate::source::edit::Edit;
use crate::source::syntax::{Node, Role, Syntax};

pub struct Layout<'a> {
    text: &'a str,
    pub is_python: bool,
    /// One step of indentation.
    pub unit: &'a str,
    /// What stands between `if` and its bracket.
    keyword_space: &'static str,
    /// What stands on each side of an operator.
    operator_space: &'static str,
}

/// A place for a new statement.
#[derive(Clone, Copy)]
pub struct Gap<'a> {
    /// The statement next to it.
    pub beside: Node<'a>,
    pub is_after: bool,
}

impl<'a> Gap<'a> {
    pub fn at(self) -> usize {
        if self.is_after { self.beside.end() } else { self.beside.start() }
    }

    /// The block, or the statement whose body has no braces.
    pub fn holder(self) -> Node<'a> {
        self.beside.parent().unwrap_or(self.beside)
    }
}

/// Whether code in a function or a script is run, and is no block or definition.
pub fn is_action(node: Node) -> bool {
    let is_definition = node.role() == Role::Function
        || node.kind().contains("import")
        || node.kind().ends_with("_definition");
    // Java's `super();`, which Eclipse writes into each constructor, has to stay first.
    let is_fixed = node.kind() == "explicit_constructor_invocation";
    let is_plain = node.role() != Role::Block && !is_definition && !is_fixed;
    node.is_statement() && is_plain && !node.has_error()
}

/// Every place between two statements, or at an end of a block, that can be reached.
pub fn gaps(syntax: &Syntax) -> Vec<Gap<'_>> {
    let mut gaps = Vec::new();
    for beside in syntax.nodes().filter(|node| is_action(*node)) {
        let is_first = beside.parent().is_some_and(|parent| {
            parent.role() != Role::Block
                || parent
                    .parts()
                    .take_while(|part| *part != beside)
                    .last()
                    .is_none_or(|before| !is_action(before))
        });
        gaps.extend(is_first.then_some(Gap { beside, is_after: false }));
        if !matches!(beside.role(), Role::Return | Role::Jump) {
            gaps.push(Gap { beside, is_after: true });
        }
    }
    gaps
}

impl<'a> Layout<'a> {
    pub fn of(syntax: &'a Syntax) -> Self {
        let text = &syntax.text[..];
        let indents =
            text.lines().filter(|line| line.trim_start().starts_with(char::is_alphabetic));
        let indents = indents.map(|line| &line[..line.len() - line.trim_start().len()]);
        let space_if = |spaced: &str, tight: &str| {
            if 2 * text.matches(spaced).count() >= text.matches(tight).count() { " " } else { "" }
        };
        Self {
            text,
            is_python: syntax.language == Language::Python,
            unit: indents
                .filter(|indent| !indent.is_empty())
                .min_by_key(|indent| indent.len())
                .unwrap_or("    "),
            keyword_space: if text.matches("if(").count() > text.matches("if (").count() {
                ""
            } else {
                " "
            },
            operator_space: space_if(" == ", "=="),
        }
    }

    pub fn binary(&self, left: &str, operator: &str, right: &str) -> String {
        format!("{left}{0}{operator}{0}{right}", self.operator_space)
    }

    pub fn and(&self) -> &'static str {
        if self.is_python { "and" } else { "&&" }
    }

    pub fn or(&self) -> &'static str {
        if self.is_python { "or" } else { "||" }
    }

    /// Joins two tests with [`Self::and`] or [`Self::or`], with brackets where they are needed.
    pub fn join(&self, left: &str, word: &str, right: &str) -> String {
        let operand = |test: &str| {
            let needs_brackets = word == self.and()
                && outside_brackets(test).contains(if self.is_python { " or " } else { "||" });
            if needs_brackets { format!("({test})") } else { test.to_owned() }
        };
        format!("{} {word} {}", operand(left), operand(right))
    }

    pub fn not(&self, test: &str) -> String {
        let is_simple = !outside_brackets(test).contains([' ', '<', '>', '=', '&', '|']);
        match (self.is_python, is_simple) {
            (true, true) => format!("not {test}"),
            (true, false) => format!("not ({test})"),
            (false, true) => format!("!{test}"),
            (false, false) => format!("!({test})"),
        }
    }

    /// A simple statement.
    pub fn statement(&self, code: &str) -> String {
        format!("{code}{}", if self.is_python { "" } else { ";" })
    }

    /// The statement that adds one to a variable.
    pub fn increment(&self, name: &str) -> String {
        if self.is_python { self.binary(name, "+=", "1") } else { format!("{name}++;") }
    }

    /// In a language with braces.
    pub fn while_head(&self, test: &str) -> String {
        format!("while{}({test})", self.keyword_space)
    }

    /// `body` is code that is not indented, and so is the result.
    pub fn guarded(&self, test: &str, body: &str) -> String {
        let inner = indented(&format!("\n{body}"), self.unit);
        match (self.is_python, body.contains('\n')) {
            (true, _) => format!("if {test}:{inner}"),
            (false, true) => format!("if{}({test}) {{{inner}\n}}", self.keyword_space),
            (false, false) => format!("if{}({test}) {body}", self.keyword_space),
        }
    }

    fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind('\n').map_or(0, |end| end + 1)
    }

    pub fn line_end(&self, at: usize) -> usize {
        self.text[at..].find('\n').map_or(self.text.len(), |end| at + end)
    }

    /// That of the line on which a node begins.
    pub fn indent(&self, node: Node) -> &'a str {
        let before = &self.text[self.line_start(node.start())..node.start()];
        &before[..before.len() - before.trim_start().len()]
    }

    pub fn begins_line(&self, node: Node) -> bool {
        self.text[self.line_start(node.start())..node.start()].trim().is_empty()
    }

    pub fn ends_line(&self, node: Node) -> bool {
        let rest = self.text[node.end()..self.line_end(node.end())].trim();
        rest.is_empty() || rest.starts_with(if self.is_python { "#" } else { "//" })
    }

    /// Code that stands where `node` does, without that node's indentation.
    pub fn lifted(&self, code: &str, node: Node) -> String {
        code.replace(&format!("\n{}", self.indent(node)), "\n")
    }

    /// Puts code that is not indented in place of a statement.
    pub fn replace(&self, statement: Node, code: &str) -> Option<Edit> {
        let is_alone = self.begins_line(statement) && self.ends_line(statement);
        let fits = !self.is_python || is_alone || !code.contains('\n');
        fits.then(|| Edit::replace(statement, indented(code, self.indent(statement))))
    }

    /// Puts code that is not indented into a gap. `None` where the language has no room for it.
    pub fn insert(&self, gap: Gap, code: &str) -> Option<Edit> {
        let Gap { beside, is_after } = gap;
        if gap.holder().role() != Role::Block {
            return self.insert_with_braces(gap, code);
        }
        let indent = self.indent(beside);
        let is_inline = !self.begins_line(beside) || is_after && !self.ends_line(beside);
        let joint = if self.is_python { "; " } else { " " };
        match (is_inline, is_after) {
            (true, _) if self.is_python && code.contains('\n') => None,
            (true, true) => {
                Some(Edit::insert(beside.end(), format!("{joint}{}", indented(code, indent))))
            }
            (true, false) => Some(Edit::insert(beside.start(), indented(code, indent) + joint)),
            (false, true) => Some(Edit::insert(
                self.line_end(beside.end()),
                indented(&format!("\n{code}"), indent),
            )),
            (false, false) => {
                Some(Edit::insert(beside.start(), format!("{}\n{indent}", indented(code, indent))))
            }
        }
    }

    /// For a body that has none.
    fn insert_with_braces(&self, gap: Gap, code: &str) -> Option<Edit> {
        let old = self.lifted(gap.beside.text(), gap.beside);
        let [first, second] = if gap.is_after { [&old, code] } else { [code, &old] };
        let head_end = self.text[..gap.beside.start()].trim_end().len();
        let is_else_if = gap.beside.role() == Role::If && self.text[..head_end].ends_with("else");
        if self.is_python || is_else_if {
            return None;
        } else if !self.begins_line(gap.beside) || !self.text[..head_end].ends_with([')', 'e']) {
            return self.replace(gap.beside, &format!("{{ {first} {second} }}"));
        }
        let inner = indented(&format!("\n{first}\n{second}"), self.indent(gap.beside));
        Some(Edit {
            bytes: head_end..gap.beside.end(),
            text: format!(" {{{inner}\n{}}}", self.indent(gap.holder())),
        })
    }

    /// Takes out some statements in a row. `None` for a body without braces, whose whole statement
    /// can go in its place.
    pub fn remove(&self, stretch: &[Node]) -> Option<Edit> {
        let (&first, last) = stretch.first().zip(stretch.last())?;
        let block = first.parent().filter(|parent| parent.role() == Role::Block)?;
        let rest = &self.text[last.end()..self.line_end(last.end())];
        if self.is_python && (block.parts().count() == stretch.len() || !self.begins_line(first)) {
            return Some(Edit { bytes: first.start()..last.end(), text: "pass".into() });
        } else if self.begins_line(first) && rest.trim().is_empty() && first.start() > 0 {
            let start = self.line_start(first.start()).saturating_sub(1);
            return Some(Edit { bytes: start..self.line_end(last.end()), text: String::new() });
        }
        let after = rest.len() - rest.trim_start_matches([' ', ';']).len();
        Some(Edit { bytes: first.start()..last.end() + after, text: String::new() })
    }
}

/// Indents every line but the first.
fn indented(code: &str, indent: &str) -> String {
    code.replace('\n', &format!("\n{indent}")).replace(&format!("\n{indent}\n"), "\n\n")
}

/// What is left of an expression without all that stands in brackets.
fn outside_brackets(code: &str) -> String {
    let mut depth = 0;
    let is_outside = |c: &char| {
        depth += i32::from("([".contains(*c)) - i32::from(")]".contains(*c));
        depth == 0
    };
    code.chars().filter(is_outside).collect()
}
