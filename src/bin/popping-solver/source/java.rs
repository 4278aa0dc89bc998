//! Java sources: the class to run, the files that they open, and what the judge would refuse.

use std::collections::BTreeMap;

use popping_solver::judge::Concern;

use super::Source;
use super::copy::{Adaptation, INPUT_FILE, is_null_device};
use super::edit::Edit;
use super::scope::{self, constant_string};
use super::syntax::{Node, Role, Syntax};

/// Java 8 lets a program import these, and later versions hide them.
const INTERNAL_PACKAGES: [&str; 3] = ["com.sun.", "sun.", "jdk."];
/// Given a name or a `File` they write to it, and given a stream they open nothing.
pub(super) const WRITERS: [&str; 3] = ["PrintWriter", "PrintStream", "Formatter"];
const RESOURCE_METHODS: [&str; 4] =
    ["getResource", "getResourceAsStream", "getSystemResource", "getSystemResourceAsStream"];
/// Those of `File` and `Files` that do not open the file.
const METHODS_ON_WRITTEN_FILES: [&str; 10] = [
    "delete",
    "deleteIfExists",
    "deleteOnExit",
    "renameTo",
    "move",
    "copy",
    "exists",
    "isFile",
    "length",
    "size",
];

/// Where a source stands among Java's names. All of them are in [`ascii`].
pub struct Outline {
    /// The name that the file must have, without its ending.
    pub file_stem: String,
    /// The class to run, with its package.
    pub main_class: Option<String>,
}

pub(super) fn is_class(node: &Node) -> bool {
    matches!(
        node.kind(),
        "class_declaration" | "interface_declaration" | "enum_declaration" | "record_declaration"
    )
}

fn has_modifier(declaration: Node, word: &str) -> bool {
    let modifiers = declaration.parts().filter(|part| part.kind() == "modifiers");
    modifiers.flat_map(Node::children).any(|modifier| modifier.kind() == word)
}

pub(super) fn package(syntax: &Syntax) -> Option<Node<'_>> {
    syntax.root().parts().find(|part| part.kind() == "package_declaration")
}

fn public_class(syntax: &Syntax) -> Option<Node<'_>> {
    syntax.root().parts().filter(is_class).find(|class| has_modifier(*class, "public"))
}

/// The `main` to run. Since Java 25 it need be neither public nor static, nor take arguments.
pub(super) fn main_method(syntax: &Syntax) -> Option<Node<'_>> {
    let is_main = |method: &Node| {
        let parameters =
            Vec::from_iter(method.field("parameters").into_iter().flat_map(Node::parts));
        let takes_words =
            |only: &Node| only.text().contains("String") && only.text().contains(['[', '.']);
        method.name_text() == "main"
            && method.field("type").is_some_and(|returned| returned.text() == "void")
            && parameters.len() <= 1
            && parameters.iter().all(takes_words)
    };
    let rank = |method: &Node| {
        let class = method.ancestors().find(is_class);
        let is_solution = class.is_some_and(|class| class.name_text() == "Solution");
        (
            suits_java_8(*method),
            is_solution,
            class == public_class(syntax),
            std::cmp::Reverse(method.start()),
        )
    };
    syntax.with_role(Role::Function).filter(is_main).max_by_key(rank)
}

fn suits_java_8(main: Node) -> bool {
    let is_in_interface = main.parent().is_some_and(|body| body.kind() == "interface_body");
    has_modifier(main, "static")
        && (has_modifier(main, "public") || is_in_interface)
        && main.field("parameters").is_some_and(|list| list.parts().count() == 1)
}

pub fn outline(syntax: &Syntax) -> Outline {
    let main = main_method(syntax);
    let mut classes = Vec::from_iter(main.into_iter().flat_map(Node::ancestors).filter(is_class));
    classes.reverse();
    let named = public_class(syntax).or(classes.first().copied()).or(syntax.nodes().find(is_class));
    let file_stem = named.map_or("Solution".into(), |class| ascii(class.name_text()));
    let prefix = package_name(syntax).map(|name| name + ".").unwrap_or_default();
    let path = Vec::from_iter(classes.iter().map(|class| ascii(class.name_text()))).join("$");
    let main_class = main.map(|_| prefix + if path.is_empty() { &file_stem } else { &path });
    Outline { file_stem, main_class }
}

fn package_name(syntax: &Syntax) -> Option<String> {
    let names = package(syntax)?.descendants().filter(|node| node.role() == Role::Name);
    Some(Vec::from_iter(names.map(|name| ascii(name.text()))).join("."))
}

/// A name with each letter that is not ASCII spelled out. A class becomes a file, and Hangul in a
/// file's name depends on the system's code page.
pub fn ascii(name: &str) -> String {
    let spelled = |c: char| if c.is_ascii() { c.into() } else { format!("_{:x}", u32::from(c)) };
    name.chars().map(spelled).collect()
}

pub(super) fn names(syntax: &Syntax) -> impl Iterator<Item = Node<'_>> + Clone {
    syntax.nodes().filter(|node| matches!(node.kind(), "identifier" | "type_identifier"))
}

/// What each name that [`ascii`] has spelled out stands for.
pub fn spelled_out(syntax: &Syntax) -> BTreeMap<String, String> {
    let changed = names(syntax).map(Node::text).filter(|name| !name.is_ascii());
    changed.map(|name| (ascii(name), name.to_owned())).collect()
}

/// The files beside a source that are named like a class which it uses, each with the line of that.
pub fn classes_beside(source: &Source) -> Vec<(usize, Source)> {
    let file = |name: Node| Some((name.line(), source.beside(&format!("{}.java", name.text()))?));
    undeclared_classes(&source.syntax).into_iter().filter_map(file).collect()
}

/// The names that could be those of classes in other files.
fn undeclared_classes(syntax: &Syntax) -> Vec<Node<'_>> {
    let declared = Vec::from_iter(syntax.nodes().filter(is_class).map(Node::name_text));
    let mut found: Vec<Node> = Vec::new();
    for name in names(syntax).filter(|name| !name.text().starts_with(char::is_lowercase)) {
        if !declared.contains(&name.text()) && found.iter().all(|other| other.text() != name.text())
        {
            found.push(name);
        }
    }
    found
}

pub fn adapt(syntax: &Syntax) -> Adaptation {
    let mut adaptation = Adaptation::default();
    syntax.nodes().for_each(|node| redirect_file(node, &mut adaptation));
    let Adaptation { edits, warnings } = &mut adaptation;
    // Our input is ASCII, whatever the user's own file was.
    if warnings.iter().any(|warning| warning.concern == Concern::ReadsFile) {
        for node in syntax.nodes() {
            if node.string().is_some_and(|text| text.to_uppercase().starts_with("UTF-16")) {
                edits.push(Edit::replace(node, "\"UTF-8\""));
            } else if node.role() == Role::Name && node.text().starts_with("UTF_16") {
                edits.push(Edit::replace(node, "UTF_8"));
            }
        }
    }
    edits.extend(unused_internal_imports(syntax).map(|import| Edit::replace_in_place(import, "")));
    let foreign = names(syntax).filter(|name| !name.text().is_ascii());
    edits.extend(foreign.map(|name| Edit::replace(name, ascii(name.text()))));

    warnings.extend(package(syntax).map(|line| Concern::PackageLine.at(line.line())));
    if let Some(main) = main_method(syntax) {
        let line_of = |declaration: Node| declaration.name().unwrap_or(declaration).line();
        let classes = Vec::from_iter(main.ancestors().filter(is_class));
        if let [class, outer @ ..] = &classes[..]
            && (class.name_text() != "Solution" || !outer.is_empty())
        {
            warnings.push(Concern::ClassName(class.name_text().into()).at(line_of(*class)));
        }
        warnings.extend((!suits_java_8(main)).then(|| Concern::MainSignature.at(line_of(main))));
    }
    adaptation
}

/// An IDE adds these by accident, and the judge does not mind.
fn unused_internal_imports(syntax: &Syntax) -> impl Iterator<Item = Node<'_>> {
    let imports = syntax.root().parts().filter(|part| part.kind() == "import_declaration");
    imports.filter(move |import| {
        let Some(path) = import.parts().next() else { return false };
        let is_used = match import.parts().last().is_some_and(|last| last.kind() == "asterisk") {
            // These are all that later versions still have of the one package that they do not hide.
            true => {
                path.text() == "sun.misc"
                    && names(syntax).any(|name| ["Unsafe", "Signal"].contains(&name.text()))
            }
            false => {
                names(syntax).any(|name| !import.contains(name) && name.text() == path.name_text())
            }
        };
        is_internal(path.text()) && !is_used
    })
}

pub fn is_internal(package: &str) -> bool {
    INTERNAL_PACKAGES.iter().any(|start| package.starts_with(start))
}

/// Whether the copy opens a file of the run's here, in place of the user's.
pub fn redirects(node: Node) -> bool {
    opening(node).is_some()
}

/// Whether a node opens the file in its first argument, and what the judge would say of that.
pub(super) fn opening(node: Node) -> Option<Concern> {
    let is_new = node.kind() == "object_creation_expression";
    if !is_new && node.role() != Role::Call {
        return None;
    }
    let first = *node.arguments().first()?;
    let is_files = node.owner().is_some_and(|owner| owner.text().ends_with("Files"));
    match node.name_text() {
        _ if first.text().contains("FileDescriptor") => None,
        "FileInputStream" | "FileReader" | "RandomAccessFile" if is_new => Some(Concern::ReadsFile),
        "FileOutputStream" | "FileWriter" if is_new => Some(Concern::WritesFile),
        "Scanner" if matches!(type_of(first), Some("File" | "Path")) => Some(Concern::ReadsFile),
        name if WRITERS.contains(&name) && matches!(type_of(first), Some("File" | "String")) => {
            Some(Concern::WritesFile)
        }
        "newBufferedReader" | "newInputStream" | "readAllLines" | "readAllBytes" | "readString"
        | "lines"
            if is_files =>
        {
            Some(Concern::ReadsFile)
        }
        "newBufferedWriter" | "newOutputStream" | "write" | "writeString" if is_files => {
            Some(Concern::WritesFile)
        }
        name if RESOURCE_METHODS.contains(&name) => Some(Concern::ReadsFile),
        _ => None,
    }
}

/// Sends the paths in a call through `RunFiles.java`.
fn redirect_file(node: Node, Adaptation { edits, warnings }: &mut Adaptation) {
    let arguments = node.arguments();
    let name = node.name_text();
    let owner = if node.role() == Role::Call { node.owner() } else { None };
    let concern = opening(node);
    match (&concern, &arguments[..]) {
        (Some(_), [path, ..]) if RESOURCE_METHODS.contains(&name) => {
            // A class takes a name without a slash to be in its package, and a loader does not.
            let is_of_loader = name.contains("System")
                || owner.is_some_and(|owner| owner.text().to_lowercase().contains("loader"));
            let root = if is_of_loader { "" } else { "/" };
            edits.push(Edit::replace_in_place(*path, format!("\"{root}{INPUT_FILE}\"")));
        }
        (Some(Concern::ReadsFile), [path, ..]) => edits.extend(through("toRead", *path)),
        (Some(_), [path, ..]) => edits.extend(through("toWrite", *path)),
        (None, [target, ..]) if WRITERS.contains(&name) && !is_surely_stream(*target) => {
            edits.extend(through("toWrite", *target));
        }
        _ => {}
    }
    let is_null = arguments.first().and_then(|path| file_name(*path)).is_some_and(is_null_device);
    if let Some(concern) = concern
        && !is_null
    {
        warnings.push(concern.at(node.line()));
    }

    let paths = match owner {
        Some(owner) if owner.text().ends_with("Files") => arguments,
        Some(owner) if type_of(owner) == Some("File") => [vec![owner], arguments].concat(),
        _ => return,
    };
    if METHODS_ON_WRITTEN_FILES.contains(&name) {
        edits.extend(paths.first().into_iter().flat_map(|path| through("written", *path)));
    }
    if matches!(name, "renameTo" | "move" | "copy") {
        edits.extend(paths.get(1).into_iter().flat_map(|path| through("toWrite", *path)));
    }
}

fn through(method: &str, path: Node) -> Vec<Edit> {
    // The program is started without arguments, so each gets a name.
    let is_argument = |part: &Node| part.role() == Role::Index && part.text().starts_with("args[");
    let named = |part: Node| {
        let digits = String::from_iter(part.text().matches(char::is_numeric));
        Edit::replace_in_place(part, format!("\"argument{digits}\""))
    };
    let mut edits = vec![Edit::insert(path.start(), format!("popping.RunFiles.{method}("))];
    edits.extend(path.descendants().filter(is_argument).map(named));
    edits.push(Edit::insert(path.end(), ")"));
    edits
}

fn is_surely_stream(target: Node) -> bool {
    let is_new = target.kind() == "object_creation_expression";
    is_new && !matches!(target.name_text(), "File" | "String")
        || target.text().starts_with("System.") && target.role() == Role::Member
}

fn file_name(argument: Node<'_>) -> Option<&str> {
    constant_string(argument).or_else(|| constant_string(*argument.arguments().first()?))
}

/// The class of an expression, where the source says it.
pub(super) fn type_of<'a>(expression: Node<'a>) -> Option<&'a str> {
    /// `var a = a` leads in a circle.
    const MOST_STEPS: usize = 300;
    // A sum with a string in front is one, and `var` has the type of its value.
    let source_of = |expression: &Node<'a>| {
        let inferred =
            scope::variable(*expression).filter(|variable| variable.type_name() == "var");
        let next = inferred.and_then(|variable| variable.value()).or(expression.field("left"));
        next.map(Node::unbracketed)
    };
    let steps = std::iter::successors(Some(expression.unbracketed()), source_of);
    let expression = steps.take(MOST_STEPS).last()?;
    let owner = expression.owner().map_or("", Node::name_text);
    match (expression.role(), expression.name_text()) {
        (Role::Text, _) => Some("String"),
        (Role::Name, _) => Some(scope::variable(expression)?.type_name()),
        (Role::Member, name) => {
            let declarations =
                expression.syntax().nodes().filter(|node| node.kind() == "field_declaration");
            let mut fields = declarations.flat_map(scope::declared_by);
            Some(fields.find(|field| field.name.text() == name)?.type_name())
        }
        (Role::Call, "get" | "of") if matches!(owner, "Paths" | "Path") => Some("Path"),
        (Role::Call, "toPath" | "resolve" | "toAbsolutePath") => Some("Path"),
        (Role::Call, "toFile" | "getAbsoluteFile") => Some("File"),
        (Role::Call, name) => {
            let mut methods = expression.syntax().with_role(Role::Function);
            Some(methods.find(|method| method.name_text() == name)?.field("type")?.name_text())
        }
        (_, class) => Some(class),
    }
}
