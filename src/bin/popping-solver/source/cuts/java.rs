//! Cuts in Java. Such a call stays in the copy, behind a test that is never true, so that its types
//! and its exceptions stay as they were.

use super::{Cuts, HARMLESS};
use crate::source::copy::is_for_console;
use crate::source::edit::Edit;
use crate::source::java::{WRITERS, is_class, is_internal, redirects, type_of};
use crate::source::syntax::{Node, Role, Syntax};

/// Those of `File`. All but the last two give a `boolean`.
const FILE_METHODS: [&str; 12] = [
    "delete",
    "renameTo",
    "mkdir",
    "mkdirs",
    "createNewFile",
    "setReadOnly",
    "setWritable",
    "setReadable",
    "setExecutable",
    "setLastModified",
    "deleteOnExit",
    "createTempFile",
];
/// How those of `Files` begin that change nothing.
const READING_METHODS: [&str; 8] =
    ["read", "exists", "notExists", "is", "size", "lines", "list", "newBufferedReader"];
const FILE_WRITERS: [&str; 3] = ["FileOutputStream", "FileWriter", "RandomAccessFile"];
/// In the packages that solutions use, we know the ways out.
const KNOWN_PACKAGES: [&str; 8] = [
    "java.util",
    "java.io",
    "java.lang",
    "java.math",
    "java.text",
    "java.nio",
    "java.time",
    "java.awt",
];
/// Those of them that we cannot cut: reflection, native code, and classes that open files themselves.
const DOUBTFUL: &str = "forName loadClass getMethod getMethods getDeclaredMethod getDeclaredMethods \
    getConstructor getConstructors getDeclaredConstructor getDeclaredConstructors MethodHandles native \
    loadLibrary foreign FileChannel AsynchronousFileChannel SocketChannel FileSystems getFileSystem \
    provider FileSystemProvider SecureDirectoryStream FileHandler Preferences ZipFile JarFile \
    ToolProvider Desktop Robot ProcessHandle";

pub fn of(syntax: &Syntax) -> Cuts {
    let mut cuts = Cuts::default();
    let mentions = |names: &[&str]| syntax.nodes().any(|node| names.contains(&node.text()));
    let has_files = mentions(&["File", "toFile"]);
    let has_runtime = mentions(&["Runtime", "getRuntime"]);
    let has_builder = mentions(&["ProcessBuilder"]);
    let is_outlet = |name: &str, owner: &str| match name {
        _ if owner.ends_with("Files") => {
            !READING_METHODS.iter().any(|start| name.starts_with(start))
        }
        "exec" => has_runtime,
        "load" => owner == "System" || owner.contains("Runtime"),
        "start" | "startPipeline" => has_builder && !owner.contains("Thread"),
        _ => has_files && FILE_METHODS.contains(&name),
    };
    for node in syntax.nodes() {
        let name = node.name_text();
        match node.kind() {
            "method_invocation" => {
                let owner = node.owner().map_or("", Node::text);
                // A `StringBuilder` has a `delete` too, with arguments.
                let is_of_text = name == "delete" && node.arguments().len() == 2;
                if owner.is_empty() || !is_outlet(name, owner) || is_of_text || redirects(node) {
                    continue;
                }
                match is_of_own_class(node) {
                    Some(true) => {}
                    Some(false) => cut(node, &mut cuts),
                    None => cuts.doubt_at(node.line()),
                }
            }
            "method_reference" => {
                let (owner, method) = node.text().rsplit_once("::").unwrap_or_default();
                if is_outlet(method.trim(), owner.trim()) || opens_files(owner) {
                    cuts.doubt_at(node.line());
                }
            }
            _ if is_doubtful(node) => cuts.doubt_at(node.line()),
            _ => {}
        }
    }
    // Java reads `\u0064elete` as `delete`.
    if let Some(index) = syntax.code_only().lines().position(|line| line.contains("\\u")) {
        cuts.doubt_at(index + 1);
    }
    cuts
}

/// Whether a call goes to a method of the source's own. `None` if the text does not tell.
fn is_of_own_class(call: Node) -> Option<bool> {
    let mut methods = call.syntax().with_role(Role::Function);
    if !methods.any(|method| method.name_text() == call.name_text()) {
        return Some(false);
    }
    let owner = call.owner()?;
    let class = type_of(owner).unwrap_or(owner.text());
    let mut classes = call.syntax().nodes().filter(is_class);
    if owner.text() == "this" || classes.any(|own| own.name_text() == class) {
        return Some(true);
    }
    let is_outlet =
        |text: &str| ["Runtime", "File", "ProcessBuilder"].iter().any(|name| text.contains(name));
    (is_outlet(class) || is_outlet(owner.text())).then_some(false)
}

fn opens_files(class: &str) -> bool {
    let class = class.trim().rsplit(['.', ' ']).next().unwrap_or_default();
    WRITERS.contains(&class) || FILE_WRITERS.contains(&class) || class == "File"
}

fn is_doubtful(node: Node) -> bool {
    let text = node.text();
    let is_foreign = |path: &str| {
        (path.starts_with("java.") || path.starts_with("javax.") || is_internal(path))
            && !KNOWN_PACKAGES.iter().any(|known| path.starts_with(known))
    };
    match node.kind() {
        "superclass" => opens_files(text),
        "import_declaration" => {
            let Some(path) = node.parts().next() else { return false };
            let is_static = node.children().any(|word| word.kind() == "static");
            // An IDE adds imports by accident.
            let is_other = |other: Node| other.text() == path.name_text() && !node.contains(other);
            let is_used = text.contains('*') || node.syntax().nodes().any(is_other);
            is_used && (is_foreign(path.text()) || is_static && text.contains("File"))
        }
        "scoped_type_identifier" | "field_access" => {
            text.split('.').count() > 2 && is_foreign(text)
        }
        _ => {
            node.children().next().is_none() && DOUBTFUL.split_whitespace().any(|word| word == text)
        }
    }
}

fn cut(call: Node, cuts: &mut Cuts) {
    // As in `new ProcessBuilder(…).start().waitFor()`.
    let chain = std::iter::successors(Some(call), |&inner| {
        inner.parent().filter(|outer| outer.owner() == Some(inner))
    });
    let whole = chain.last().unwrap_or(call);
    let number =
        if is_for_console(call.text()) { HARMLESS } else { cuts.number(call.text(), call.line()) };
    let test = format!("popping.Cut.at({number})");
    if whole.parent().is_some_and(|parent| parent.role() == Role::Effect) {
        cuts.edits.push(Edit::insert(whole.start(), format!("if (!{test}) {{}} else ")));
        return;
    }
    let gives_truth =
        FILE_METHODS[..10].contains(&call.name_text()) || call.name_text() == "deleteIfExists";
    let otherwise = if gives_truth { "false" } else { "null" };
    cuts.edits.push(Edit::insert(call.start(), format!("({test} ? ")));
    cuts.edits.push(Edit::insert(call.end(), format!(" : {otherwise})")));
}
