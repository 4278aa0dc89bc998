//! Java without its package and its files, and with the class `Solution`.

use popping_solver::judge::Concern;

use super::change::{Change, Choice, uses_of};
use crate::source::edit::Edit;
use crate::source::java::{self, is_class};
use crate::source::scope;
use crate::source::syntax::{Node, Role, Syntax};

const CLASS: &str = "Solution";

pub(super) fn changes(syntax: &Syntax, choice: Choice) -> Vec<Change<'_>> {
    let mut changes = Vec::from_iter(syntax.nodes().filter_map(|node| without_file(node, choice)));
    changes
        .extend(java::package(syntax).map(|line| Change { gone: vec![line], ..Change::at(line) }));
    changes.extend(renamed(syntax));
    changes
}

/// Another class may have the name already, or be the public one.
fn renamed(syntax: &Syntax) -> Option<Change<'_>> {
    let class = java::main_method(syntax)?.ancestors().find(is_class)?;
    let old = class.name().filter(|name| name.text() != CLASS)?;
    let mut change = Change::at(old);
    let is_taken = |name: &String| java::names(syntax).any(|other| other.text() == name);
    let spare = (2..).map(|number| format!("{CLASS}{number}")).find(|name| !is_taken(name))?;
    for name in java::names(syntax) {
        if name.text() == old.text() {
            change.replace(name, CLASS);
        } else if name.text() == CLASS {
            change.replace(name, &spare);
        }
    }
    let others = syntax.root().parts().filter(|part| is_class(part) && *part != class);
    let modifiers = others.flat_map(Node::parts).filter(|part| part.kind() == "modifiers");
    for public in modifiers.flat_map(Node::children).filter(|word| word.kind() == "public") {
        change.edits.push(Edit { bytes: public.start()..public.end() + 1, text: String::new() });
    }
    Some(change)
}

fn without_file(opening: Node<'_>, choice: Choice) -> Option<Change<'_>> {
    let writes = java::opening(opening)? == Concern::WritesFile;
    let mut change = Change::at(opening);
    let mut around = opening.ancestors().take_while(|outer| !outer.is_statement());
    let variable = around.clone().find_map(|outer| match outer.kind() {
        "variable_declarator" => outer.field("name"),
        _ => outer.field("left").filter(|_| outer.role() == Role::Assignment),
    });
    if let Some(redirection) =
        around.find(|outer| matches!(outer.name_text(), "setIn" | "setOut" | "setErr"))
    {
        change.remove(redirection);
    } else if writes && choice.drops_written_files {
        change.remove_variable(variable?);
    } else {
        use_standard_stream(opening, writes, &mut change)?;
    }

    // A variable that only named the file goes with it.
    let path = opening.arguments().first().copied().and_then(scope::variable);
    if let Some(path) = path.filter(|path| uses_of(path.name).count() == 1) {
        change.remove(path.name);
    }
    // Java refuses to catch what nothing throws any more.
    let attempt = opening.ancestors().find(|outer| outer.kind().starts_with("try_"));
    let handlers = Vec::from_iter(
        attempt.into_iter().flat_map(Node::parts).filter(|part| part.kind() == "catch_clause"),
    );
    let caught = handlers
        .iter()
        .filter_map(|handler| handler.descendants().find(|part| part.kind() == "catch_type"));
    match Vec::from_iter(caught)[..] {
        [only] => change.replace(only, "Exception"),
        ref several => {
            let of_file = handlers
                .iter()
                .zip(several)
                .filter(|(_, name)| name.text() == "FileNotFoundException");
            of_file.for_each(|(handler, _)| change.replace(*handler, ""));
        }
    }
    Some(change)
}

fn use_standard_stream(opening: Node, writes: bool, change: &mut Change) -> Option<()> {
    let text = &opening.syntax().text;
    let class = |name: &str| {
        let is_imported = text.contains("java.io.*") || text.contains(&format!("java.io.{name};"));
        if is_imported { name.to_owned() } else { format!("java.io.{name}") }
    };
    let stream = if writes { "System.out" } else { "System.in" };
    let wrapped = |name| (format!("new {}({stream})", class(name)), class(name));
    let buffered =
        |name, inner| (format!("new {}({})", class(name), wrapped(inner).0), class(name));
    let old = opening.name_text();
    let (new, new_class) = match old {
        "Scanner" | "PrintWriter" | "PrintStream" => {
            change.replace(opening.field("arguments")?, format!("({stream})"));
            return Some(());
        }
        "FileReader" => wrapped("InputStreamReader"),
        "FileWriter" => wrapped("OutputStreamWriter"),
        "newBufferedReader" => buffered("BufferedReader", "InputStreamReader"),
        "newBufferedWriter" => buffered("BufferedWriter", "OutputStreamWriter"),
        "FileInputStream" | "newInputStream" | "getResourceAsStream" => {
            (stream.into(), class("InputStream"))
        }
        "FileOutputStream" | "newOutputStream" => (stream.into(), class("OutputStream")),
        _ => return None,
    };
    change.replace(opening, new);
    let holder = opening.parent()?;
    let declaration = match holder.field("left").and_then(scope::variable) {
        Some(variable) => variable.declaration,
        None => holder.field("type").map_or(holder.parent()?, |_| holder),
    };
    if let Some(declared) = declaration.field("type").filter(|declared| declared.text() == old) {
        change.replace(declared, new_class);
    }
    Some(())
}
