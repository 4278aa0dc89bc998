//! Printing `#1 4` and nothing else.

use super::statements::counters;
use crate::repair::candidate::{Candidates, Kind};
use crate::repair::layout::Gap;
use crate::repair::vocabulary::Vocabulary;
use crate::source::edit::Edit;
use crate::source::syntax::{Node, Role};
use crate::source::{Language, printing};

/// A statement that prints, or that makes an answer's line to be printed later.
pub fn makes_output(statement: Node) -> bool {
    let has_hash = |node: Node| node.string().is_some_and(|text| text.contains('#'));
    statement.role() == Role::Effect
        && (printing::prints(statement) || statement.descendants().any(has_hash))
}

pub fn add(vocabulary: &Vocabulary, found: &mut Candidates) {
    for cases in vocabulary.actions().filter(|node| vocabulary.is_loop_of_cases(*node)) {
        add_missing_line(vocabulary, cases, found);
        add_case_number(vocabulary, cases, found);
    }
    for statement in vocabulary.actions().filter(|statement| makes_output(*statement)) {
        let literals = statement.descendants().filter(|node| node.role() == Role::Text);
        literals.for_each(|literal| change_text(literal, found));
        rewrite(vocabulary, statement, found);
    }
    for function in vocabulary.syntax.with_role(Role::Function) {
        empty_buffers(vocabulary, function, found);
    }
}

/// A buffer that is never flushed or printed. Its last use may be in any function.
fn empty_buffers(vocabulary: &Vocabulary, function: Node, found: &mut Candidates) {
    let Some(last) = function.field("body").and_then(|body| body.parts().last()) else { return };
    let is_main = function.name_text() == "main";
    for name in vocabulary.names.visible_in(last.parent().unwrap_or(last), last.end()) {
        let code = match vocabulary.names.sort(name).map(|sort| sort.type_name) {
            Some("BufferedWriter" | "PrintWriter") => format!("{name}.flush();"),
            Some("StringBuilder" | "StringBuffer") => format!("System.out.print({name});"),
            _ => continue,
        };
        found.add(
            Kind::Printing,
            if is_main { 0 } else { 5 },
            vocabulary.layout.insert(Gap { beside: last, is_after: true }, &code),
        );
    }
}

/// One character more, less or other.
fn change_text(literal: Node, found: &mut Candidates) {
    let text = literal.text();
    if text.len() > 60 {
        return;
    }
    let Some(opening) = text.find(['"', '\'']) else { return };
    let closing = text.len() - 1;
    let mut put = |bytes: std::ops::Range<usize>, new: &str| {
        let bytes = literal.start() + bytes.start..literal.start() + bytes.end;
        found.add(Kind::Printing, 0, [Edit { bytes, text: new.into() }]);
    };
    put(opening + 1..opening + 1, "#");
    put(closing..closing, "\\n");
    for (at, c) in text.char_indices().take(closing).skip(opening + 1) {
        match c {
            ' ' | ':' | ',' | '=' | '.' => {
                ["", " "].into_iter().for_each(|new| put(at..at + 1, new))
            }
            '%' | '{' => put(at..at, " "),
            _ => {}
        }
    }
    if !text.contains(['%', '{']) {
        ["#", " "].into_iter().for_each(|new| put(opening + 1..closing, new));
    } else if opening == 0 && literal.syntax().language == Language::Python {
        put(0..0, "f");
    }
}

/// The usual line, made of the statement's own values and the number of the case.
fn rewrite(vocabulary: &Vocabulary, statement: Node, found: &mut Candidates) {
    let is_value = |node: &Node| node.role() == Role::Name && vocabulary.is_scalar(*node);
    let last_name = statement.descendants().filter(is_value).last().map(Node::text);
    let mut answers = Vec::from_iter(last_value(statement).into_iter().chain(last_name));
    answers.dedup();
    let cases = statement.ancestors().filter(|outer| outer.role() == Role::Loop).last();
    for case in cases.into_iter().flat_map(|cases| case_numbers(vocabulary, cases)) {
        for answer in &answers {
            let line = usual_line(statement, statement.text(), &case, answer);
            found.add(Kind::Printing, 10, line.map(|code| Edit::replace(statement, code)));
        }
    }
}

/// The loop's own variable, which may count from 0.
fn case_numbers(vocabulary: &Vocabulary, cases: Node) -> Vec<String> {
    let is_value = |node: &Node| node.role() == Role::Name && vocabulary.is_scalar(*node);
    let names = cases.descendants().find(is_value).map(Node::text).into_iter();
    names.flat_map(|name| [name.into(), vocabulary.layout.binary(name, "+", "1")]).collect()
}

/// How a new statement that prints begins.
fn usual_stream(vocabulary: &Vocabulary) -> &'static str {
    let code = vocabulary.syntax.code_only();
    match vocabulary.syntax.language {
        Language::Java => "System.out",
        _ if code.contains("std::cin") => "std::cout <<",
        _ if code.contains("cin") => "cout <<",
        _ => "printf",
    }
}

/// `#1 `, before the call of a function that prints the answer and does not know its case.
fn add_case_number<'a>(vocabulary: &Vocabulary<'a>, cases: Node<'a>, found: &mut Candidates) {
    let printers = printing::printers(vocabulary.syntax);
    let prints = |function: &Node| printers.iter().any(|one| function.contains(one.statement));
    let calls_printer = |part: &Node<'a>| vocabulary.calls.reachable_from(*part).iter().any(prints);
    let mut statements = cases.field("body").into_iter().flat_map(Node::parts);
    let Some(beside) = statements.find(calls_printer) else { return };
    for case in case_numbers(vocabulary, cases) {
        let code = match (vocabulary.syntax.language, usual_stream(vocabulary)) {
            (Language::Python, _) => format!("print(f'#{{{case}}}', end=' ')"),
            (Language::Java, _) => format!("System.out.print(\"#\" + {} + \" \");", summand(&case)),
            (_, "printf") => format!("printf(\"#%d \", {case});"),
            (_, stream) => format!("{stream} '#' << {case} << ' ';"),
        };
        let gap = Gap { beside, is_after: false };
        found.add(Kind::Printing, 10, vocabulary.layout.insert(gap, &code));
    }
}

/// The usual line at the end of a case that prints nothing, with any count as its answer.
fn add_missing_line<'a>(vocabulary: &Vocabulary<'a>, cases: Node<'a>, found: &mut Candidates) {
    let reached = [vec![cases], vocabulary.calls.reachable_from(cases)].concat();
    let printers = printing::printers(vocabulary.syntax);
    if printers.iter().any(|printer| reached.iter().any(|code| code.contains(printer.statement))) {
        return;
    }
    let Some(last) = cases.field("body").and_then(|body| body.parts().last()) else { return };
    let gap = Gap { beside: last, is_after: true };
    let visible = vocabulary.names.visible_in(gap.holder(), gap.at());
    let like = usual_stream(vocabulary);
    for answer in counters(vocabulary).into_iter().filter(|name| visible.contains(name)) {
        for case in case_numbers(vocabulary, cases) {
            let line = usual_line(last, like, &case, answer);
            found.add(
                Kind::Printing,
                0,
                line.and_then(|code| vocabulary.layout.insert(gap, &code)),
            );
        }
    }
}

/// The code of the last thing that a statement prints and that is no text, such as `a + b` or `solve()`.
fn last_value(statement: Node<'_>) -> Option<&str> {
    let has_text = |node: Node| node.descendants().any(|part| part.role() == Role::Text);
    let is_whole_value = |node: &Node| {
        let is_plain = matches!(
            node.role(),
            Role::Name | Role::Call | Role::Index | Role::Binary | Role::Brackets
        );
        let is_given = node.parent().is_some_and(|parent| {
            matches!(parent.kind(), "argument_list" | "interpolation")
                || parent.role() == Role::Binary && node.field_name() == "right"
        });
        is_plain && is_given && !has_text(*node) && node.name_text() != "endl"
    };
    let values = statement.descendants().filter(is_whole_value);
    Some(values.max_by_key(|value| (value.end(), std::cmp::Reverse(value.start())))?.text())
}

/// After a string, Java needs a sum in brackets.
fn summand(code: &str) -> String {
    if code.contains(['+', '-']) && !code.starts_with('(') {
        format!("({code})")
    } else {
        code.into()
    }
}

/// It prints in the same way as the code `text` does.
fn usual_line(statement: Node, text: &str, case: &str, answer: &str) -> Option<String> {
    let joined = format!("\"#\" + {} + \" \" + {}", summand(case), summand(answer));
    Some(match statement.syntax().language {
        Language::Python => format!("print(f'#{{{case}}} {{{answer}}}')"),
        Language::Java if text.starts_with("System") => format!("System.out.println({joined});"),
        Language::Java => format!("{}.append({joined} + \"\\n\");", text.split_once('.')?.0),
        _ if text.contains("cout") => {
            format!(
                "{} << '#' << {case} << ' ' << {answer} << '\\n';",
                text.split_once("<<")?.0.trim_end()
            )
        }
        _ => format!("printf(\"#%d %d\\n\", {case}, {answer});"),
    })
}
