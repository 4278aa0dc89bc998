//! Python sources: what the judge would refuse. Nothing in them is changed, since the launcher
//! stands between a program and its files.

use popping_solver::judge::{Concern, Warning};

use super::edit::Edit;
use super::syntax::{Node, Role, Syntax};

pub(super) const IMPORT_SYS: &str = "import sys";
pub const JUDGES_VERSION: &str = "Python 3.7";

/// Library functions, and the minor version of Python 3 that brought each. Without a module, it is
/// a method.
const NEWER_FUNCTIONS: [(&str, &str, u32); 13] = [
    ("functools", "cached_property", 8),
    ("math", "isqrt", 8),
    ("math", "prod", 8),
    ("math", "comb", 8),
    ("math", "perm", 8),
    ("math", "dist", 8),
    ("functools", "cache", 9),
    ("math", "lcm", 9),
    ("", "removeprefix", 9),
    ("", "removesuffix", 9),
    ("", "bit_count", 10),
    ("itertools", "pairwise", 10),
    ("itertools", "batched", 12),
];
const GENERIC_TYPES: [&str; 7] =
    ["list", "dict", "set", "frozenset", "tuple", "deque", "defaultdict"];

/// Something that the judge's Python lacks.
pub struct NewerFeature {
    pub line: usize,
    /// As it is written.
    pub code: String,
    /// The minor version that brought it.
    pub since: u32,
}

pub fn warnings(syntax: &Syntax) -> Vec<Warning> {
    let imports = imported_modules(syntax).filter(|module| module.text() == "sys");
    let mut warnings = Vec::from_iter(imports.map(|module| Concern::ImportSys.at(module.line())));
    warnings.extend(
        mentions_of_sys(syntax)
            .into_iter()
            .map(|at| Concern::ImportSysInText.at(syntax.line_at(at))),
    );
    for call in syntax.with_role(Role::Call) {
        let concern = match call.field("function").map_or("", Node::text) {
            "eval" => Some(Concern::UsesEval),
            "os.system" => Some(Concern::SystemCall),
            _ => file_use(call),
        };
        warnings.extend(concern.map(|concern| concern.at(call.line())));
    }
    warnings
}

/// Where the words stand in a comment or a string. The judge looks only at the text.
pub(super) fn mentions_of_sys(syntax: &Syntax) -> Vec<usize> {
    let code = syntax.code_only();
    let starts = syntax.text.match_indices(IMPORT_SYS).map(|(at, _)| at);
    starts.filter(|&at| code.as_bytes().get(at) == Some(&b' ')).collect()
}

/// The first name of each module that is imported.
pub fn imported_modules(syntax: &Syntax) -> impl Iterator<Item = Node<'_>> {
    let is_module = |node: &Node| match node.parent().map(Node::kind) {
        Some("import_statement") => node.field_name() == "name",
        Some("import_from_statement") => node.field_name() == "module_name",
        _ => false,
    };
    let modules = syntax.nodes().filter(is_module);
    modules.filter_map(|module| module.descendants().find(|node| node.role() == Role::Name))
}

/// Adds a line before the first statement, but below a docstring and what comes from the future.
pub fn line_at_top(syntax: &Syntax, line: &str) -> Edit {
    let stays_first = |statement: &Node| {
        statement.kind() == "future_import_statement"
            || statement.role() == Role::Effect
                && statement.parts().all(|part| part.role() == Role::Text)
    };
    match syntax.root().parts().take_while(stays_first).last() {
        Some(last) => {
            let end = syntax.text[last.end()..].find('\n').map_or(last.end(), |at| last.end() + at);
            Edit::insert(end, format!("\n{line}"))
        }
        None => {
            Edit::insert(syntax.root().parts().next().map_or(0, Node::start), format!("{line}\n"))
        }
    }
}

pub(super) fn file_use(call: Node) -> Option<Concern> {
    let arguments = call.arguments();
    let owner = call.owner();
    let is_path = |owner: Node| owner.name_text().ends_with("Path");
    let modes = match (call.name_text(), owner.map(Node::text)) {
        ("read_text" | "read_bytes", Some(_)) => return Some(Concern::ReadsFile),
        ("write_text" | "write_bytes", Some(_)) => return Some(Concern::WritesFile),
        ("open", Some(_)) if owner.is_some_and(is_path) => &arguments[..],
        ("open", None | Some("io" | "codecs" | "builtins")) => {
            let first = *arguments.first()?;
            // In Minesweeper, `open` is a natural name for a function of one's own.
            let mut functions = call.syntax().with_role(Role::Function);
            if first.role() != Role::Text
                && functions.any(|function| function.name_text() == "open")
            {
                return None;
            }
            let is_device = first.string().is_some_and(|name| name.starts_with("/dev/"));
            if is_device
                || first.role() == Role::Number
                || matches!(first.name_text(), "devnull" | "fileno")
            {
                return Some(Concern::UsesOpen);
            }
            &arguments[1..]
        }
        _ => return None,
    };
    let mode = modes.iter().find_map(|argument| match argument.field("name") {
        Some(keyword) if keyword.text() == "mode" => argument.field("value")?.string(),
        Some(_) => None,
        None => argument.string(),
    });
    let writes = mode.is_some_and(|mode| mode.contains(['w', 'a', 'x']));
    Some(if writes { Concern::WritesFile } else { Concern::ReadsFile })
}

pub fn newer_features(syntax: &Syntax) -> Vec<NewerFeature> {
    let defers_annotations = syntax.nodes().any(|node| node.kind() == "future_import_statement");
    let is_evaluated = |node: Node| {
        let annotation = node.ancestors().filter(|outer| outer.kind() == "type").last();
        annotation.and_then(Node::parent).is_none_or(|annotated| {
            let is_local =
                annotated.role() == Role::Assignment && annotated.inside(Role::Function).is_some();
            !is_local && !defers_annotations
        })
    };
    let is_annotation = |node: Node| node.ancestors().any(|outer| outer.kind() == "type");
    let since = |node: Node| match node.kind() {
        "named_expression" | "positional_separator" => Some(8),
        "interpolation" => newer_interpolation(node),
        "generic_type" | "subscript" => {
            let is_generic = GENERIC_TYPES.contains(&node.parts().next()?.name_text());
            (is_generic && is_annotation(node) && is_evaluated(node)).then_some(9)
        }
        "binary_operator" | "augmented_assignment" if joins_dicts(node) => Some(9),
        "keyword_argument" if node.name_text() == "strict" => {
            (node.parent()?.parent()?.name_text() == "zip").then_some(10)
        }
        "union_type" | "binary_operator" => {
            (is_annotation(node) && is_evaluated(node)).then_some(10)
        }
        "match_statement" => Some(10),
        "attribute" | "dotted_name" | "identifier" => newer_function(node),
        _ => None,
    };
    let feature = |node: Node| {
        let code = node.text().lines().next().unwrap_or_default().to_owned();
        Some(NewerFeature { since: since(node)?, line: node.line(), code })
    };
    syntax.nodes().filter_map(feature).collect()
}

/// `a | b`, where the source shows one of them to be a dict.
fn joins_dicts(operation: Node) -> bool {
    let is_dict = |value: Node| {
        value.kind().starts_with("dictionary")
            || value.role() == Role::Call && matches!(value.name_text(), "dict" | "defaultdict")
    };
    let is_given_one = |name: Node| {
        let mut assignments = name.syntax().with_role(Role::Assignment);
        assignments.any(|given| {
            given.field("left").map(Node::text) == Some(name.text())
                && given.field("right").is_some_and(is_dict)
        })
    };
    operation.field("operator").is_some_and(|sign| sign.text().starts_with('|'))
        && operation
            .parts()
            .any(|side| is_dict(side) || side.role() == Role::Name && is_given_one(side))
}

fn newer_interpolation(field: Node) -> Option<u32> {
    let opening = field.parent()?.parts().next()?.text();
    let quote = opening.trim_start_matches(char::is_alphabetic);
    let expression = field.field("expression")?.text();
    if expression.contains(quote) || expression.contains('\\') {
        return Some(12);
    }
    field.children().any(|child| child.kind() == "=").then_some(8)
}

fn newer_function(node: Node) -> Option<u32> {
    let (module, name) = match (node.kind(), node.parent()?) {
        ("attribute", _) => (node.owner()?.text(), node.name_text()),
        ("dotted_name", _) => {
            let import = node.ancestors().find(|outer| outer.kind() == "import_from_statement")?;
            (import.field("module_name")?.text(), node.text())
        }
        // Only `from functools import *` can have brought this one.
        (_, parent) if parent.kind() == "decorator" && has_star_import(node) => {
            ("functools", node.text())
        }
        _ => return None,
    };
    let is_own =
        || node.syntax().with_role(Role::Function).any(|function| function.name_text() == name);
    let is_it = |&&(home, function, _): &&(&str, &str, u32)| {
        function == name && (home == module || home.is_empty() && node.kind() == "attribute")
    };
    let &(_, _, since) = NEWER_FUNCTIONS.iter().find(is_it)?;
    (!is_own()).then_some(since)
}

fn has_star_import(node: Node) -> bool {
    node.syntax().nodes().any(|other| other.kind() == "wildcard_import")
}

/// Whether running it does anything but define things.
pub fn is_script(syntax: &Syntax) -> bool {
    let acts = |statement: Node| match statement.kind() {
        "function_definition" | "class_definition" | "decorated_definition" => false,
        kind if kind.contains("import") => false,
        "expression_statement" => statement.parts().any(|part| match part.role() {
            Role::Text => false,
            Role::Assignment => part
                .descendants()
                .any(|node| node.role() == Role::Call && node.text().contains("input")),
            _ => true,
        }),
        _ => true,
    };
    syntax.root().has_error() || syntax.root().parts().any(acts)
}
