//! A function that calls itself, and has no use for what those calls return.

use super::obstacle::Obstacle;
use crate::source::syntax::{Node, Role, Syntax};
use crate::source::{Language, scope};

pub(super) struct Flood<'a> {
    pub function: Node<'a>,
    pub body: Node<'a>,
    /// Those that change from call to call. The others stay parameters.
    pub parameters: Vec<Parameter<'a>>,
    /// Each is a statement of its own.
    pub calls: Vec<Node<'a>>,
}

#[derive(Clone, Copy)]
pub(super) struct Parameter<'a> {
    pub name: &'a str,
    /// Empty in Python.
    pub type_name: &'a str,
    pub declaration: Node<'a>,
    /// Among the arguments of a call.
    position: usize,
}

impl<'a> Flood<'a> {
    /// One for each function that calls itself.
    pub fn all(syntax: &'a Syntax) -> Vec<Result<Self, Obstacle>> {
        scope::functions(syntax).filter_map(Self::of).collect()
    }

    pub fn named(syntax: &'a Syntax, name: &str) -> Option<Self> {
        Self::all(syntax).into_iter().flatten().find(|flood| flood.name() == name)
    }

    fn of(function: Node<'a>) -> Option<Result<Self, Obstacle>> {
        let body = function.field("body")?;
        let all = parameters_of(function)?;
        let is_own_class = |name: &str| function.ancestors().any(|outer| outer.name_text() == name);
        let calls_itself = |call: &Node| {
            let is_of_self =
                |owner: Node| matches!(owner.text(), "self" | "this") || is_own_class(owner.text());
            let count = call.arguments().len();
            call.role() == Role::Call
                && (call.name_text() == scope::function_name(function)
                    || scope::passes_itself(*call))
                && (count == all.len() || count < all.len() && unpacked(*call).is_some())
                && call.owner().is_none_or(is_of_self)
        };
        let calls = Vec::from_iter(body.descendants().filter(calls_itself));
        let is_statement =
            |call: &Node| call.parent().is_some_and(|own| own.role() == Role::Effect);
        let changes = |parameter: &Parameter| {
            calls.iter().any(|call| parameter.argument_in(*call).text() != parameter.name)
        };
        let parameters = Vec::from_iter(all.iter().copied().filter(changes));
        Some(match () {
            _ if calls.is_empty() => return None,
            _ if !calls.iter().all(is_statement) => Err(Obstacle::UsesValue),
            _ if parameters.is_empty() => Err(Obstacle::NothingChanges),
            _ if function.has_error() => Err(Obstacle::Layout),
            _ => Ok(Self { function, body, parameters, calls }),
        })
    }

    pub fn name(&self) -> &'a str {
        scope::function_name(self.function)
    }

    pub fn syntax(&self) -> &'a Syntax {
        self.function.syntax()
    }

    pub fn parameter_names(&self) -> Vec<&'a str> {
        self.parameters.iter().map(|parameter| parameter.name).collect()
    }

    /// What a call gives to the parameters that change.
    pub fn arguments_of(&self, call: Node<'a>) -> Vec<Node<'a>> {
        self.parameters.iter().map(|parameter| parameter.argument_in(call)).collect()
    }

    /// Its own `return` statements, and not those of a function inside it.
    pub fn returns(&self) -> impl Iterator<Item = Node<'a>> {
        let is_own = |node: &Node| {
            let mut around = node.ancestors();
            around.find(|outer| matches!(outer.role(), Role::Function | Role::Lambda))
                == Some(self.function)
        };
        self.body.descendants().filter(|node| node.role() == Role::Return).filter(is_own)
    }

    /// The loops of the function that are round a node, the innermost first.
    pub fn loops_around(&self, node: Node<'a>) -> Vec<Node<'a>> {
        let inside = node.ancestors().take_while(|outer| *outer != self.body);
        inside.filter(|outer| outer.role() == Role::Loop).collect()
    }
}

impl<'a> Parameter<'a> {
    fn argument_in(self, call: Node<'a>) -> Node<'a> {
        let arguments = call.arguments();
        arguments.get(self.position).or(arguments.last()).copied().unwrap_or(call)
    }
}

/// The `*cell` of Python's `fill(*cell)`.
pub(super) fn unpacked(call: Node) -> Option<Node> {
    call.arguments().pop().filter(|last| last.kind() == "list_splat")
}

fn parameters_of(function: Node<'_>) -> Option<Vec<Parameter<'_>>> {
    let list = function.descendants().find(|part| part.field_name() == "parameters")?;
    let mut parameters = Vec::new();
    for declaration in list.parts().filter(|part| part.text() != "self") {
        let position = parameters.len();
        parameters.push(if function.syntax().language == Language::Python {
            let name = declaration.descendants().find(|part| part.role() == Role::Name)?.text();
            Parameter { name, type_name: "", declaration, position }
        } else {
            let name = scope::declared_by(declaration).first()?.name.text();
            Parameter { name, type_name: declaration.field("type")?.text(), declaration, position }
        });
    }
    Some(parameters)
}
