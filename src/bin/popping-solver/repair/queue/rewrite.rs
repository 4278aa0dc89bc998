//! Making a function's body the body of a loop, in its author's own braces and indentation.

use super::flood::{Flood, unpacked};
use super::marks::is_heading;
use super::spelling::{Spelling, free_name};
use crate::repair::layout::Layout;
use crate::source::Language;
use crate::source::edit::Edit;
use crate::source::syntax::{Node, Role};

/// `first_mark` is the text of a statement that is to be made once, before the loop.
pub(super) fn edits(
    flood: &Flood,
    spelling: &Spelling,
    first_mark: Option<&str>,
) -> Option<Vec<Edit>> {
    let layout = Layout::of(flood.syntax());
    let statements = Vec::from_iter(flood.body.parts());
    let is_mark = |statement: &Node| Some(statement.text()) == first_mark;
    let kept_before =
        statements.iter().take_while(|part| is_heading(**part) || is_mark(part)).count();
    // The last `return` stays after the loop.
    let kept_after = usize::from(statements.last()?.role() == Role::Return);
    let moved = statements.get(kept_before..statements.len() - kept_after)?;
    let (&first, &last) = moved.first().zip(moved.last())?;

    let unit = layout.indent(first).strip_prefix(layout.indent(flood.function)).unwrap_or_default();
    let writer = Writer { flood, spelling, layout: &layout, moved, unit };
    let mark = moved.iter().find(|statement| is_mark(statement));
    let (head, foot) = writer.around_body(mark.map(|mark| mark.text()));
    let previous_end = kept_before.checked_sub(1).map(|index| statements[index].end());
    let mut edits = spelling.elsewhere.clone();
    edits.extend(mark.and_then(|mark| layout.remove(&[*mark])));
    edits.extend(flood.calls.iter().flat_map(|&call| writer.push_for(call)));
    edits.extend(writer.jumps());
    if layout.begins_line(first) && layout.ends_line(last) && !unit.is_empty() {
        edits.extend(writer.on_own_lines(&head, &foot, previous_end)?);
    } else if layout.is_python {
        return None;
    } else {
        let joined =
            |lines: &[String]| Vec::from_iter(lines.iter().map(|line| line.trim())).join(" ");
        edits.insert(0, Edit::insert(first.start(), joined(&head) + " "));
        edits.push(Edit::insert(last.end(), format!(" {}", joined(&foot))));
    }
    Some(edits)
}

struct Writer<'a> {
    flood: &'a Flood<'a>,
    spelling: &'a Spelling,
    layout: &'a Layout<'a>,
    /// The statements that go into the loop. Never empty.
    moved: &'a [Node<'a>],
    /// One step of indentation.
    unit: &'a str,
}

impl<'a> Writer<'a> {
    fn language(&self) -> Language {
        self.flood.syntax().language
    }

    fn returns(&self) -> impl Iterator<Item = Node<'a>> {
        self.flood.returns().filter(|node| self.moved.iter().any(|moved| moved.contains(*node)))
    }

    /// Whether nothing of the body follows a loop.
    fn is_last(&self, inner_loop: Node) -> bool {
        Some(&inner_loop) == self.moved.last()
    }

    /// `continue` or `break`, if one of them gets from a `return` to the next item of the queue.
    fn jump_for(&self, node: Node<'a>) -> Option<&'static str> {
        match self.flood.loops_around(node)[..] {
            [] => Some("continue"),
            [only] if self.is_last(only) => Some("break"),
            _ => None,
        }
    }

    /// Java then has a label, C has `goto`, and Python needs a flag.
    fn has_far_jump(&self) -> bool {
        self.returns().any(|node| self.jump_for(node).is_none())
    }

    /// C++ lets no `goto` pass a declaration, unless it leaves that one's block.
    fn needs_block(&self) -> bool {
        self.has_far_jump() && self.language() == Language::Cpp
    }

    fn far_name(&self) -> String {
        free_name(
            self.flood,
            if self.layout.is_python { &["stop", "is_done"] } else { &["nextCell"] },
        )
    }

    /// The lines before the body and after it, indented from the body's old margin.
    fn around_body(&self, mark: Option<&str>) -> (Vec<String>, Vec<String>) {
        let Spelling { declaration, has_more, pop, .. } = self.spelling;
        let (unit, far_name) = (self.unit, self.far_name());
        let mut head = declaration.clone();
        head.extend(mark.map(String::from));
        let [before, after] = self.spelling.around_push(self.flood.parameters.len());
        head.push(
            self.layout
                .statement(&format!("{before}{}{after}", self.flood.parameter_names().join(", "))),
        );
        if self.has_far_jump() && self.language() == Language::Java {
            head.push(format!("{far_name}:"));
        }
        match (self.layout.is_python, self.layout.begins_line(self.flood.body)) {
            (true, _) => head.push(format!("while {has_more}:")),
            (false, true) => head.extend([self.layout.while_head(has_more), "{".into()]),
            (false, false) => head.push(format!("{} {{", self.layout.while_head(has_more))),
        }
        head.extend(pop.iter().map(|line| format!("{unit}{line}")));

        let mut foot = Vec::new();
        if self.needs_block() {
            head.push(format!("{unit}{{"));
            foot.push(format!("{unit}}}"));
        }
        match self.language() {
            _ if !self.has_far_jump() => {}
            Language::Python => {
                head.push(format!("{unit}{}", self.layout.binary(&far_name, "=", "False")))
            }
            Language::C | Language::Cpp => foot.push(format!("{unit}{far_name}:;")),
            Language::Java => {}
        }
        foot.extend((!self.layout.is_python).then(|| "}".into()));
        (head, foot)
    }

    /// Puts the head above the body and its comments, and shifts each line that is no part of a string.
    fn on_own_lines(
        &self,
        head: &[String],
        foot: &[String],
        previous_end: Option<usize>,
    ) -> Option<Vec<Edit>> {
        let syntax = self.flood.syntax();
        let (first, last) = (self.moved[0], self.moved[self.moved.len() - 1]);
        let code = syntax.code_only();
        let after_code = previous_end.unwrap_or(code[..first.start()].trim_end().len());
        let head_at = self.layout.line_end(after_code);
        let end = self.layout.line_end(last.end());
        let indent = self.layout.indent(first);
        let lines = |lines: &[String]| {
            String::from_iter(lines.iter().map(|line| format!("\n{indent}{line}")))
        };

        let mut edits = vec![Edit::insert(head_at, lines(head))];
        let shift = self.unit.repeat(1 + usize::from(self.needs_block()));
        let strings =
            Vec::from_iter(self.flood.body.descendants().filter(|node| node.role() == Role::Text));
        for (line_end, _) in syntax.text.get(head_at..end)?.match_indices('\n') {
            let start = head_at + line_end + 1;
            let line = &syntax.text[start..self.layout.line_end(start)];
            let is_in_string =
                strings.iter().any(|string| string.start() < start && start < string.end());
            if !is_in_string && !line.trim().is_empty() {
                let margin = if line.starts_with(indent) { indent.len() } else { 0 };
                edits.push(Edit::insert(start + margin, &shift));
            }
        }
        edits.push(Edit::insert(end, lines(foot)));
        Some(edits)
    }

    /// Changes what is round the arguments, and drops those that are only passed on.
    fn push_for(&self, call: Node<'a>) -> Vec<Edit> {
        let Some(list) = call.field("arguments") else { return Vec::new() };
        let mut kept = self.flood.arguments_of(call);
        kept.dedup();
        let whole_cell = unpacked(call).filter(|_| kept.len() == 1);
        let [before, after] = self.spelling.around_push(kept.len());
        let mut edits = vec![
            Edit { bytes: call.start()..list.start() + 1, text: before },
            Edit { bytes: list.end() - 1..list.end(), text: after },
        ];
        let remove = |bytes| Edit { bytes, text: String::new() };
        edits.extend(whole_cell.map(|splat| remove(splat.start()..splat.start() + 1)));
        let commas = Vec::from_iter(list.children().filter(|child| child.kind() == ","));
        for (index, argument) in
            call.arguments().into_iter().enumerate().filter(|(_, one)| !kept.contains(one))
        {
            let is_trailing = kept.iter().all(|other| other.start() < argument.start());
            edits.push(remove(argument.bytes()));
            if let Some(comma) = commas.get(index - usize::from(is_trailing)) {
                let rest = &call.syntax().text[comma.end()..];
                edits.push(remove(
                    comma.start()..comma.end() + rest.len() - rest.trim_start_matches(' ').len(),
                ));
            }
        }
        edits
    }

    /// Each `return` goes on to the next item.
    fn jumps(&self) -> Vec<Edit> {
        let (unit, far_name) = (self.unit, self.far_name());
        let mut edits = Vec::new();
        let mut left_loops = Vec::new();
        for node in self.returns() {
            let jump = match (self.jump_for(node), self.language()) {
                (Some(jump), _) => jump.to_owned(),
                (None, Language::Java) => format!("continue {far_name}"),
                (None, Language::C | Language::Cpp) => format!("goto {far_name}"),
                (None, Language::Python) => {
                    left_loops.extend(self.flood.loops_around(node));
                    let joint = match self.layout.begins_line(node) {
                        true => format!("\n{}{unit}", self.layout.indent(node)),
                        false => "; ".into(),
                    };
                    format!("{}{joint}break", self.layout.binary(&far_name, "=", "True"))
                }
            };
            edits.push(Edit::replace(node, self.layout.statement(&jump)));
        }
        // Of loops that end on one line, the inner one is left first.
        left_loops.sort_by_key(|left| std::cmp::Reverse(left.start()));
        left_loops.dedup();
        for left in left_loops.into_iter().filter(|left| !self.is_last(*left)) {
            let jump = if self.flood.loops_around(left).is_empty() { "continue" } else { "break" };
            let indent = self.layout.indent(left);
            let test = format!("\n{indent}{unit}if {far_name}:\n{indent}{unit}{unit}{jump}");
            edits.push(Edit::insert(self.layout.line_end(left.end()), test));
        }
        edits
    }
}
