//! A function that calls itself, and has no use for what those calls return.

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
    /// Among the arguments of a call.
    position: usize,
}

impl<'a> Flood<'a> {
    pub fn all(syntax: &'a Syntax) -> Vec<Self> {
        syntax.with_role(Role::Function).filter_map(Self::of).collect()
    }

    fn of(function: Node<'a>) -> Option<Self> {
        let body = function.field("body")?;
        let all = parameters_of(function)?;
        let calls_itself = |call: &Node| {
            call.role() == Role::Call
                && call.name_text() == function.name_text()
                && call.arguments().len() == all.len()
                && call.owner().is_none_or(|owner| matches!(owner.text(), "self" | "this"))
        };
        let calls = Vec::from_iter(body.descendants().filter(calls_itself));
        let is_statement =
            |call: &Node| call.parent().is_some_and(|own| own.role() == Role::Effect);
        let changes = |parameter: &Parameter| {
            calls.iter().any(|call| call.arguments()[parameter.position].text() != parameter.name)
        };
        let parameters = Vec::from_iter(all.into_iter().filter(changes));
        let has_our_shape = !parameters.is_empty() && calls.iter().all(is_statement);
        (has_our_shape && !function.has_error()).then_some(Self {
            function,
            body,
            parameters,
            calls,
        })
    }

    pub fn name(&self) -> &'a str {
        self.function.name_text()
    }

    pub fn syntax(&self) -> &'a Syntax {
        self.function.syntax()
    }

    pub fn parameter_names(&self) -> Vec<&'a str> {
        self.parameters.iter().map(|parameter| parameter.name).collect()
    }

    /// What a call gives to the parameters that change.
    pub fn arguments_of(&self, call: Node<'a>) -> Vec<Node<'a>> {
        let arguments = call.arguments();
        self.parameters.iter().map(|parameter| arguments[parameter.position]).collect()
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

fn parameters_of(function: Node<'_>) -> Option<Vec<Parameter<'_>>> {
    let list = function.descendants().find(|part| part.field_name() == "parameters")?;
    let mut parameters = Vec::new();
    for declaration in list.parts().filter(|part| part.text() != "self") {
        let position = parameters.len();
        parameters.push(if function.syntax().language == Language::Python {
            let name = declaration.descendants().find(|part| part.role() == Role::Name)?.text();
            Parameter { name, type_name: "", position }
        } else {
            let name = scope::declared_by(declaration).first()?.name.text();
            Parameter { name, type_name: declaration.field("type")?.text(), position }
        });
    }
    Some(parameters)
}
