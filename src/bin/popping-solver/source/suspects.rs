//! Code that is often behind a failure, each with a change that would show it to be.

use popping_solver::Reader;

use super::edit::Edit;
use super::scope;
use super::syntax::{Node, Role, Syntax};
use crate::language::Language;

/// A way of reading that does not suit this input, and one that does.
pub struct Misreading<'a> {
    pub node: Node<'a>,
    /// What it is known by, such as `nextLine`.
    pub code: &'static str,
    pub cure: Edit,
}

pub fn misreadings(syntax: &Syntax) -> Vec<Misreading<'_>> {
    syntax.with_role(Role::Call).filter_map(misreading).collect()
}

fn misreading(call: Node) -> Option<Misreading> {
    let arguments = call.arguments();
    let first = arguments.first().copied();
    let (code, cure) = match (call.syntax().language, call.name_text()) {
        (Language::Java, "nextLine") => ("nextLine", Edit::replace(call.name()?, "next")),
        (Language::Java, "split")
            if first?.string()?.trim().is_empty() || first?.text().contains("\\s") =>
        {
            ("split", Edit::replace(first?, "\"\""))
        }
        (Language::Python, "split") => {
            let is_wrapped = call.parent()?.kind() == "argument_list";
            let line = call.owner()?.text();
            (
                "split",
                Edit::replace(call, if is_wrapped { line.into() } else { format!("list({line})") }),
            )
        }
        (Language::C | Language::Cpp, "scanf" | "scanf_s")
            if first?.string()?.starts_with("%c") =>
        {
            ("%c", Edit::insert(first?.start() + 1, " "))
        }
        (Language::Cpp, "getline") if arguments.len() == 2 && call.owner().is_none() => (
            "getline",
            Edit::replace(call, format!("{} >> {}", first?.text(), arguments[1].text())),
        ),
        _ => return None,
    };
    Some(Misreading { node: call, code, cure })
}

/// Puts a `return` at the end of a C or C++ function.
pub fn final_return(function: Node) -> Option<Edit> {
    let value = if function.syntax().language == Language::C { "0" } else { "{}" };
    Some(Edit::insert(function.field("body")?.end().checked_sub(1)?, format!(" return {value}; ")))
}

/// A Java reader of standard input that is made after another, or again and again.
pub struct SecondReader<'a> {
    pub node: Node<'a>,
    /// With these, no reader can read ahead. That shows the mistake, and is no cure.
    pub unbuffering: Vec<Edit>,
    /// It uses the first reader, if that can be seen from there.
    pub cure: Option<Edit>,
}

pub fn second_reader(syntax: &Syntax) -> Option<SecondReader<'_>> {
    const BY_BYTES: &str = "new java.io.InputStream() { \
        public int read() throws java.io.IOException { return System.in.read(); } \
        public int read(byte[] b, int at, int n) throws java.io.IOException { return super.read(b, at, Math.min(n, 1)); } }";
    let streams = Vec::from_iter(
        syntax.with_role(Role::Member).filter(|member| member.text() == "System.in"),
    );
    let is_creation = |node: &Node| node.kind() == "object_creation_expression";
    let readers = Vec::from_iter(
        streams.iter().filter_map(|stream| stream.ancestors().filter(is_creation).last()),
    );
    let is_repeated = |reader: &&Node| {
        reader.inside(Role::Loop).is_some()
            || reader.inside(Role::Function).is_some_and(|method| method.name_text() != "main")
    };
    let &node = readers.iter().rfind(is_repeated).or(readers.get(1..)?.last())?;

    let statement = node.ancestors().find(|outer| outer.is_statement())?;
    let first = scope::visible_in(statement, statement.start())
        .into_iter()
        .find(|variable| variable.type_name() == node.name_text());
    let holder = node.parent().map(|holder| holder.field("left").unwrap_or(holder).name_text());
    let cure = first.map(|first| match holder == Some(first.name.text()) {
        true => Edit::replace(statement, ""),
        false => Edit::replace(node, first.name.text()),
    });
    let unbuffering = streams.into_iter().map(|stream| Edit::replace(stream, BY_BYTES)).collect();
    Some(SecondReader { node, unbuffering, cure })
}

/// A statement in a loop that closes a Java reader, which the next turn needs.
pub fn early_close(syntax: &Syntax) -> Option<Node<'_>> {
    let is_reader = |owner: Node| {
        let class = scope::variable(owner).map(|variable| variable.type_name());
        matches!(class, Some("Scanner" | "BufferedReader"))
    };
    let closings = syntax.with_role(Role::Call).filter(|call| call.name_text() == "close");
    let mut of_readers = closings.filter(|call| call.owner().is_some_and(is_reader));
    of_readers.find(|call| call.inside(Role::Loop).is_some())?.parent()
}

/// The edits after which each handler of an exception tells where it came from. None moves a line.
pub fn traces_in_handlers(syntax: &Syntax) -> Vec<Edit> {
    let tracing = |handler: Node| {
        let body = handler.parts().last()?;
        match (syntax.language, handler.kind()) {
            (Language::Java, "catch_clause") => {
                let name = handler.parts().next()?.field("name")?.text();
                Some(Edit::insert(body.start() + 1, format!(" {name}.printStackTrace(); ")))
            }
            (Language::Python, "except_clause") => {
                let first = body.parts().next().filter(|first| first.role() == Role::Effect)?;
                Some(Edit::insert(first.start(), "raise; "))
            }
            _ => None,
        }
    };
    syntax.nodes().filter_map(tracing).collect()
}

/// Where the text of a board that stands in the source is used.
pub fn built_in_input(syntax: &Syntax) -> Option<Node<'_>> {
    let is_row =
        |text: &str| text.len() > 1 && text.contains('*') && text.chars().all(|c| ".*".contains(c));
    let holds_board = |literal: &Node| {
        let text = literal.string().unwrap_or_default().replace("\\n", "\n").replace("\\r", "");
        let is_input = text.trim().starts_with(char::is_numeric) && text.contains(['.', '*']);
        is_input
            && Reader::new(text.as_bytes()).next().is_some()
            && text.trim().contains(char::is_whitespace)
            || is_row(text.trim())
    };
    let literal = syntax.with_role(Role::Text).find(holds_board)?;
    let is_holder =
        |node: &Node| node.kind().ends_with("declarator") || node.role() == Role::Assignment;
    let whole = literal.ancestors().take_while(|node| {
        matches!(node.role(), Role::Binary | Role::Brackets | Role::List)
            || node.kind() == "concatenated_string"
    });
    let holder = whole.last().unwrap_or(literal).parent().filter(is_holder);
    // A Java field often stands at the end of its class.
    let used = holder.and_then(|holder| {
        let name = holder.field("left").unwrap_or(holder).name_text();
        syntax.with_role(Role::Name).find(|node| !holder.contains(*node) && node.text() == name)
    });
    Some(used.unwrap_or(literal))
}

/// The line of the largest array on the stack of a C or C++ function.
pub fn largest_local_array(syntax: &Syntax) -> Option<usize> {
    // What is no plain number is most likely about as large as a board's side.
    let length = |size: Node| {
        let factors =
            size.descendants().filter(|node| matches!(node.role(), Role::Number | Role::Name));
        factors.map(|factor| factor.text().parse::<f64>().unwrap_or(300.0)).product::<f64>()
    };
    let cells = |declaration: &Node| {
        let sizes = declaration.descendants().filter(|node| node.field_name() == "size");
        sizes.map(length).product::<f64>()
    };
    let is_local = |declaration: &Node| {
        declaration.inside(Role::Function).is_some() && !declaration.text().starts_with("static")
    };
    let largest = syntax
        .with_role(Role::Declaration)
        .filter(is_local)
        .max_by(|a, b| cells(a).total_cmp(&cells(b)));
    largest.filter(|declaration| cells(declaration) >= 10_000.0).map(Node::line)
}

/// The numbers that give an array its size: in its brackets, or through a macro or a constant. An array
/// with a list of values, such as a table of directions, has the size that it should.
pub fn sizes(syntax: &Syntax) -> Vec<(Node<'_>, usize)> {
    let is_dimension = |node: &Node| {
        let has_values = node.ancestors().any(|outer| {
            outer.kind() == "init_declarator"
                && outer.field("value").is_some_and(|list| list.parts().count() > 1)
        });
        (node.field_name() == "size" || node.kind() == "dimensions_expr") && !has_values
    };
    let dimensions = syntax.nodes().filter(is_dimension).flat_map(Node::descendants);
    let mut sizes = Vec::new();
    for part in dimensions.filter(|part| matches!(part.role(), Role::Number | Role::Name)) {
        let mut macros = syntax.nodes().filter(|node| node.kind() == "preproc_def");
        let of_macro =
            macros.find(|own| own.name_text() == part.text()).and_then(|own| own.field("value"));
        let written = of_macro.or_else(|| scope::variable(part)?.value()).unwrap_or(part);
        let number = written.text().split_whitespace().next().and_then(|word| word.parse().ok());
        if let Some(size) =
            number.map(|number| (written, number)).filter(|size| !sizes.contains(size))
        {
            sizes.push(size);
        }
    }
    sizes
}
