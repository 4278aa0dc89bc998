//! What a name stands for, and which functions call which.

use std::collections::{HashMap, HashSet};

use super::syntax::{Node, Role, Syntax};
use crate::language::Language;
use crate::system::deadline::Deadline;

/// The declaration of a variable, in Java, C or C++.
#[derive(Clone, Copy)]
pub struct Variable<'a> {
    pub name: Node<'a>,
    /// The part that has its dimensions and its first value.
    pub declarator: Node<'a>,
    /// The statement, parameter or loop that has its type.
    pub declaration: Node<'a>,
}

impl<'a> Variable<'a> {
    pub fn type_name(self) -> &'a str {
        let named = |written: Node<'a>| written.name().unwrap_or(written).text();
        self.declaration.field("type").map_or("", named)
    }

    pub fn value(self) -> Option<Node<'a>> {
        if self.declarator == self.declaration { None } else { self.declarator.field("value") }
    }
}

/// The variables that a statement, a parameter or a loop over a collection declares.
pub fn declared_by(declaration: Node) -> Vec<Variable> {
    let variable =
        |declarator| Some(Variable { name: Node::name(declarator)?, declarator, declaration });
    match declaration.kind() {
        "formal_parameter" | "enhanced_for_statement" | "resource" => {
            Vec::from_iter(variable(declaration))
        }
        // The first argument of a loop macro is its counter.
        "if_statement" if declaration.role() == Role::Loop => Vec::from_iter(
            declaration.descendants().find(|node| node.role() == Role::Name).and_then(variable),
        ),
        _ if declaration.role() == Role::Function => Vec::new(),
        _ if declaration.field("type").is_some() => {
            let declarators =
                declaration.children().filter(|child| child.field_name() == "declarator");
            declarators.filter_map(variable).collect()
        }
        _ => Vec::new(),
    }
}

/// The variables that can be used at an offset inside a node, the nearest first. A nearer one hides
/// another.
pub fn visible_in(node: Node, at: usize) -> Vec<Variable> {
    let mut visible = Vec::new();
    let mut names = HashSet::new();
    for scope in [node].into_iter().chain(node.ancestors()) {
        let is_class = matches!(scope.kind(), "class_body" | "field_declaration_list");
        let mut declarations = Vec::from_iter(scope.parts());
        if matches!(scope.role(), Role::Function | Role::Lambda) {
            let head = scope.parts().filter(|part| part.field_name() != "body");
            declarations = head.flat_map(Node::descendants).collect();
        } else if scope.kind() == "try_with_resources_statement" {
            declarations.extend(scope.field("resources").into_iter().flat_map(Node::parts));
        }
        // A loop's own variable ends with the loop.
        declarations.retain(|part| part.role() != Role::Loop);
        declarations.extend(Some(scope).filter(|scope| scope.role() == Role::Loop));
        for variable in declarations.into_iter().flat_map(declared_by).rev() {
            if (is_class || variable.declarator.end() <= at || variable.declaration == scope)
                && names.insert(variable.name.text())
            {
                visible.push(variable);
            }
        }
    }
    visible
}

/// The names that a Python statement, loop, comprehension or function binds by itself.
pub fn bound_by(node: Node<'_>) -> Vec<Node<'_>> {
    let targets = match node.kind() {
        "expression_statement" => {
            let chain =
                std::iter::successors(node.parts().next(), |assignment| assignment.field("right"));
            chain
                .take_while(|link| link.kind() == "assignment")
                .filter_map(|link| link.field("left"))
                .collect()
        }
        "for_statement" | "for_in_clause" => Vec::from_iter(node.field("left")),
        "function_definition" | "lambda" => Vec::from_iter(node.field("parameters")),
        _ => Vec::new(),
    };
    let is_bound = |name: &Node| {
        name.role() == Role::Name
            && !name.ancestors().take_while(|outer| *outer != node).any(|outer| {
                matches!(outer.role(), Role::Index | Role::Member) || outer.kind() == "type"
            })
    };
    targets.into_iter().flat_map(Node::descendants).filter(is_bound).collect()
}

/// Like [`visible_in`], by name and for Python too. Python lets a name outlive its block, but a person
/// would hardly use it there.
pub fn names_visible_in<'a>(node: Node<'a>, at: usize) -> Vec<&'a str> {
    if node.syntax().language != Language::Python {
        return visible_in(node, at).iter().map(|variable| variable.name.text()).collect();
    }
    let binds = |part: &Node| {
        part.kind() == "for_in_clause" || part.role() == Role::Effect && part.end() <= at
    };
    let mut visible = Vec::new();
    for scope in [node].into_iter().chain(node.ancestors()) {
        let mut binders = Vec::from_iter(scope.parts().filter(binds));
        binders.reverse();
        if scope.role() != Role::Effect {
            binders.push(scope);
        }
        visible.extend(binders.into_iter().flat_map(bound_by).map(Node::text));
    }
    visible
}

/// The variable that a name stands for.
pub fn variable(name: Node) -> Option<Variable> {
    let is_it = |variable: &Variable| variable.name.text() == name.text();
    (name.kind().ends_with("identifier"))
        .then(|| visible_in(name, name.start()).into_iter().find(is_it))?
}

/// The string that an expression plainly is: a literal, or a variable or macro that is given one.
pub fn constant_string(expression: Node<'_>) -> Option<&str> {
    let syntax = expression.syntax();
    let of_macro = || {
        let defined = syntax.nodes().filter(|node| node.kind() == "preproc_def");
        let mut same = defined.filter(|node| node.name_text() == expression.text());
        Some(same.next()?.field("value")?.text().trim().trim_matches('"'))
    };
    expression.string().or_else(|| variable(expression)?.value()?.string()).or_else(of_macro)
}

/// The name of a function, or of the variable that holds a lambda.
pub fn function_name(function: Node<'_>) -> &str {
    match (function.role(), function.parent()) {
        (Role::Lambda, Some(holder)) => holder.field("left").unwrap_or(holder).name_text(),
        _ => function.name_text(),
    }
}

pub fn functions(syntax: &Syntax) -> impl Iterator<Item = Node<'_>> + Clone {
    syntax.nodes().filter(|node| matches!(node.role(), Role::Function | Role::Lambda))
}

/// Which of a source's own functions lead to which. They go by name.
pub struct Calls<'a>(HashMap<&'a str, Vec<Node<'a>>>);

impl<'a> Calls<'a> {
    pub fn of(syntax: &'a Syntax) -> Self {
        let mut by_name = HashMap::<_, Vec<_>>::new();
        for function in functions(syntax) {
            by_name.entry(function_name(function)).or_default().push(function);
        }
        Self(by_name)
    }

    /// The functions that running a node may lead to.
    pub fn reachable_from(&self, start: Node<'a>) -> Vec<Node<'a>> {
        let mut names = HashSet::new();
        let mut reached = Vec::new();
        let mut waiting = vec![start];
        while let Some(node) = waiting.pop() {
            for name in node.descendants().filter(|node| is_own_call(*node)).map(Node::name_text) {
                if let Some(functions) = self.0.get(name)
                    && names.insert(name)
                {
                    reached.extend(functions);
                    waiting.extend(functions);
                }
            }
        }
        reached
    }
}

/// In Python, `q.pop()` is no call of a plain function `pop`.
fn is_own_call(node: Node) -> bool {
    let is_plain = node.syntax().language != Language::Python
        || node.owner().is_none_or(|owner| owner.text() == "self");
    node.role() == Role::Call && is_plain && !node.name_text().is_empty()
}

/// As in `self(self, r, c)`, by which a C++ lambda calls itself.
pub fn passes_itself(call: Node) -> bool {
    let is_first = call.arguments().first().is_some_and(|first| first.text() == call.name_text());
    is_first && call.inside(Role::Lambda).is_some()
}

/// The calls that may lead back to the function in which they stand.
pub fn recursive_calls(syntax: &Syntax) -> Vec<Node<'_>> {
    let calls = Calls::of(syntax);
    let is_named = |node: &Node| {
        matches!(node.role(), Role::Function | Role::Lambda) && !function_name(*node).is_empty()
    };
    let mut recursive = Vec::new();
    let own_calls = syntax.nodes().filter(|node| is_own_call(*node));
    for call in own_calls.take_while(|_| !Deadline::default().is_over()) {
        let caller = call.ancestors().find(is_named);
        if passes_itself(call)
            || caller.is_some_and(|caller| calls.reachable_from(call).contains(&caller))
        {
            recursive.push(call);
        }
    }
    recursive
}
