//! The statements that print or read, and a copy that shows which of them wrote which bytes.
//!
//! Each writes a mark with its number before it runs, and an empty mark after. The marks go through the
//! statement's own stream or buffer, so they stay with its bytes wherever those are held up.

use super::edit::Edit;
use super::scope;
use super::syntax::{Node, Role, Syntax};
use crate::language::Language;

/// No solution prints these. A mark is the one, a number or none, and the other.
const MARK_START: char = '\x01';
const MARK_END: char = '\x02';
const JAVA_METHODS: [&str; 7] =
    ["print", "println", "printf", "format", "write", "append", "newLine"];
const JAVA_WRITERS: [&str; 4] = ["BufferedWriter", "PrintWriter", "PrintStream", "Writer"];
/// The functions and methods of the four libraries that read.
const READERS: &str = "input read readline readlines readLine next nextInt nextLong nextLine nextToken \
    scanf scanf_s fscanf getchar gets fgets getline";

/// A statement that writes to standard output, or to a buffer that goes there.
pub struct Printer<'a> {
    pub statement: Node<'a>,
    /// The code that writes a string literal to the same place: what comes before it, and after.
    writing: [String; 2],
}

/// Some bytes of an output.
pub struct Piece<'a> {
    /// The indexes of the printers that were at work, the one that wrote it last.
    pub printers: Vec<usize>,
    pub text: &'a str,
}

/// What a handler of an exception prints is a symptom, and what reads cannot be done without.
pub fn printers<'a>(syntax: &'a Syntax) -> Vec<Printer<'a>> {
    let is_handler = |outer: Node| matches!(outer.kind(), "catch_clause" | "except_clause");
    let printer = |statement: Node<'a>| {
        let writing = way_of_writing(statement)?;
        let is_apart = statement.ancestors().any(is_handler) || reads_input(statement);
        (!is_apart).then_some(Printer { statement, writing })
    };
    syntax.with_role(Role::Effect).filter_map(printer).collect()
}

/// Whether a statement in this code writes to standard output, or to a buffer that goes there.
pub fn prints(code: Node) -> bool {
    code.descendants().any(|node| node.role() == Role::Effect && way_of_writing(node).is_some())
}

/// Whether this code reads, by itself or through a function of the program's that does.
pub fn reads_input(code: Node) -> bool {
    let reads_itself = |code: Node| {
        code.descendants().any(|node| match node.role() {
            Role::Name => node.text() == "cin",
            Role::Call => READERS.split_whitespace().any(|reader| reader == node.name_text()),
            _ => false,
        })
    };
    let calls_reader = |call: Node| {
        let mut functions = code.syntax().with_role(Role::Function);
        functions.any(|own| own.name_text() == call.name_text() && reads_itself(own))
    };
    reads_itself(code)
        || code.descendants().filter(|node| node.role() == Role::Call).any(calls_reader)
}

pub fn has_input_or_output(code: Node) -> bool {
    reads_input(code) || prints(code)
}

fn way_of_writing(statement: Node) -> Option<[String; 2]> {
    match statement.syntax().language {
        Language::Python => of_python(statement),
        Language::Java => of_java(statement),
        Language::C | Language::Cpp => of_c(statement),
    }
}

fn of_python(statement: Node) -> Option<[String; 2]> {
    let mut calls = statement.descendants().filter(|node| node.role() == Role::Call);
    let prints = calls.any(|call| match call.name_text() {
        "print" | "pprint" => !call.text().contains("file=") || call.text().contains("stdout"),
        "write" => call.text().contains("stdout"),
        _ => false,
    });
    prints.then(|| ["print(".into(), ", end='')".into()])
}

fn of_java(statement: Node) -> Option<[String; 2]> {
    let call = statement.parts().next().filter(|call| JAVA_METHODS.contains(&call.name_text()))?;
    let chain = std::iter::successors(Some(call), |link| {
        if link.role() == Role::Call { link.owner() } else { None }
    });
    let sink = chain.last()?;
    let is_printed = || {
        let others = statement.syntax().with_role(Role::Call);
        let mut writes =
            others.filter(|other| ["print", "println", "write"].contains(&other.name_text()));
        writes.any(|write| {
            write
                .arguments()
                .iter()
                .flat_map(|given| given.descendants())
                .any(|name| name.text() == sink.text())
        })
    };
    let is_output = match scope::variable(sink).map(|variable| variable.type_name()) {
        Some("StringBuilder" | "StringBuffer") => is_printed(),
        Some(class) => JAVA_WRITERS.contains(&class),
        None => sink.text() == "System.out",
    };
    is_output.then(|| [format!("{}.append(", sink.text()), ");".into()])
}

fn of_c(statement: Node) -> Option<[String; 2]> {
    let expression = statement.parts().next()?;
    let leftmost =
        std::iter::successors(Some(expression), |operation| operation.field("left")).last()?;
    let mut macros =
        statement.syntax().nodes().filter(|node| node.kind() == "preproc_function_def");
    let body =
        macros.find(|defined| defined.name_text() == leftmost.name_text()).map_or("", Node::text);
    if leftmost.name_text() == "cout" || body.contains("cout") {
        Some(["std::cout << ".into(), ";".into()])
    } else {
        let prints = ["printf", "puts", "putchar"].contains(&leftmost.name_text())
            || body.contains("printf");
        prints.then(|| ["printf(".into(), ");".into()])
    }
}

/// The edits that add the marks. None moves a line.
pub fn marks(printers: &[Printer]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (index, Printer { statement, writing: [before, after] }) in printers.iter().enumerate() {
        let opening = format!("{before}\"\\001{index}\\002\"{after}");
        let closing = format!("{before}\"\\001\\002\"{after}");
        let [first, last] = match statement.syntax().language {
            Language::Python => [format!("{opening}; "), format!("; {closing}")],
            _ => [format!("{{ {opening} "), format!(" {closing} }}")],
        };
        edits.extend([Edit::insert(statement.start(), first), Edit::insert(statement.end(), last)]);
    }
    edits
}

/// The output of a copy with marks, taken apart.
pub fn pieces(output: &str) -> Vec<Piece<'_>> {
    let mut printers = Vec::new();
    let mut pieces = Vec::new();
    for part in output.split(MARK_START) {
        let (mark, text) =
            part.split_once(MARK_END).map_or((None, part), |(mark, text)| (Some(mark), text));
        match mark.map(str::parse) {
            Some(Ok(index)) => printers.push(index),
            Some(Err(_)) => drop(printers.pop()),
            None => {}
        }
        // Where the middle of a flood is missing, marks may be left open.
        printers.drain(..printers.len().saturating_sub(8));
        pieces.extend((!text.is_empty()).then(|| Piece { printers: printers.clone(), text }));
    }
    pieces
}
