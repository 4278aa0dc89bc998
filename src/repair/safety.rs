//! Candidates are run, so none may add, alter or let loose a call that reaches files or the system.

use std::ops::Range;

use crate::source::Language;
use crate::source::edit::Edit;
use crate::source::scope;
use crate::source::syntax::{Node, Role, Syntax};

/// Classes, modules and streams, all of whose uses count.
const GATEWAYS: [&str; 26] = [
    "File",
    "Files",
    "Path",
    "Paths",
    "FileInputStream",
    "FileOutputStream",
    "FileReader",
    "FileWriter",
    "RandomAccessFile",
    "Runtime",
    "Process",
    "ProcessBuilder",
    "Socket",
    "URL",
    "os",
    "shutil",
    "subprocess",
    "pathlib",
    "socket",
    "urllib",
    "requests",
    "ctypes",
    "filesystem",
    "ifstream",
    "ofstream",
    "fstream",
];
/// Functions that count when they are called on nothing, unless the program has its own of that name.
const FUNCTIONS: [&str; 21] = [
    "open",
    "fopen",
    "freopen",
    "fopen_s",
    "freopen_s",
    "creat",
    "system",
    "popen",
    "remove",
    "rename",
    "unlink",
    "rmdir",
    "mkdir",
    "truncate",
    "fork",
    "kill",
    "exec",
    "execl",
    "execvp",
    "eval",
    "__import__",
];
const METHODS: [&str; 10] = [
    "delete",
    "deleteOnExit",
    "renameTo",
    "mkdir",
    "mkdirs",
    "createNewFile",
    "unlink",
    "rmdir",
    "write_text",
    "write_bytes",
];

pub struct Safety<'a> {
    /// The statements in which such a call stands, however deep.
    closed: Vec<Node<'a>>,
    /// The words by which new code could reach one.
    words: Vec<&'a str>,
    syntax: &'a Syntax,
}

impl<'a> Safety<'a> {
    pub fn of(syntax: &'a Syntax) -> Self {
        let functions = Vec::from_iter(scope::functions(syntax));
        let imports = syntax
            .nodes()
            .filter(|node| node.kind().contains("import") && syntax.language == Language::Python);
        let imports = imports
            .filter(|import| import.descendants().any(|name| GATEWAYS.contains(&name.text())));
        let imported = Vec::from_iter(
            imports
                .flat_map(Node::descendants)
                .filter(|node| node.role() == Role::Name)
                .map(Node::text),
        );
        let reaches_out = |node: &Node| match (node.role(), node.name_text()) {
            (Role::Call, name) if node.owner().is_none() => {
                FUNCTIONS.contains(&name)
                    && !functions.iter().any(|function| function.name_text() == name)
            }
            (Role::Call, name) => METHODS.contains(&name),
            _ => {
                node.kind().ends_with("identifier")
                    && (GATEWAYS.contains(&node.text()) || imported.contains(&node.text()))
            }
        };
        let outlets = Vec::from_iter(syntax.nodes().filter(reaches_out));
        let mut words = Vec::from_iter(outlets.iter().map(|node| node.name_text()));
        let holds_outlet =
            |function: &Node| outlets.iter().any(|outlet| function.contains(*outlet));
        let leads_out = |function: &&Node| {
            holds_outlet(function) || scope::reachable_from(**function).iter().any(holds_outlet)
        };
        words.extend(
            functions.iter().filter(leads_out).map(|function| scope::function_name(*function)),
        );
        // The other variables of such a call may be a path or a command.
        let statements =
            outlets.iter().filter_map(|outlet| outlet.ancestors().find(|node| node.is_statement()));
        let arguments = outlets
            .iter()
            .flat_map(|outlet| [*outlet].into_iter().chain(outlet.ancestors().take(2)));
        let arguments = arguments
            .filter(|node| node.role() == Role::Call)
            .flat_map(Node::arguments)
            .flat_map(Node::descendants);
        let inputs =
            Vec::from_iter(arguments.filter(|node| node.role() == Role::Name).map(Node::text));
        let is_input = |node: &Node| {
            (node.role() == Role::Assignment || node.kind().ends_with("declarator"))
                && inputs.contains(&node.field("left").unwrap_or(*node).name_text())
        };
        Self { closed: statements.chain(syntax.nodes().filter(is_input)).collect(), words, syntax }
    }

    pub fn allows(&self, edit: &Edit) -> bool {
        if self.words.is_empty() {
            return true;
        }
        let old = self.syntax.text.get(edit.bytes.clone()).unwrap_or_default();
        let mut words = old.split(is_break).chain(edit.text.split(is_break));
        let overlaps =
            |bytes: Range<usize>| edit.bytes.start < bytes.end && bytes.start < edit.bytes.end;
        // The head of a test or a loop decides whether the call is made, and how often.
        let head = |outer: Node| {
            let body = outer.field("consequence").or(outer.field("body"))?;
            matches!(outer.role(), Role::If | Role::Loop).then(|| outer.start()..body.start())
        };
        let alters = |statement: &Node| {
            overlaps(statement.bytes()) || statement.ancestors().filter_map(head).any(overlaps)
        };
        !words.any(|word| !word.is_empty() && self.words.contains(&word))
            && !self.closed.iter().any(alters)
    }
}

fn is_break(c: char) -> bool {
    !c.is_alphanumeric() && c != '_'
}
