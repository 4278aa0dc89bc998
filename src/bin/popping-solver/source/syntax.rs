//! A syntax tree, in terms that the four languages share.
//!
//! tree-sitter parses any text: what it cannot make sense of becomes an error node, and the rest of
//! the tree stands. Its tree is copied into a list in the order of the text, so that walking it is a
//! loop and a node's descendants are the nodes that follow it.

use std::ops::{ControlFlow, Range};

use super::loop_macros;
use crate::language::Language;
use crate::system::deadline::Deadline;

/// What lies deeper is taken as one piece. Much of the work on a node grows with its depth, and a
/// long sum is as deep as it has terms.
const MOST_DEPTH: usize = 200;

/// What a node is, whatever its grammar calls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Function,
    Lambda,
    /// A list of statements, or the whole file.
    Block,
    Loop,
    If,
    /// A statement that is only an expression.
    Effect,
    Declaration,
    Return,
    /// `break` or `continue`.
    Jump,
    Call,
    Assignment,
    /// `++` or `--`.
    Step,
    Binary,
    Unary,
    Brackets,
    Index,
    Member,
    List,
    Name,
    Number,
    /// A string or a character.
    Text,
    Truth,
    Other,
}

impl Role {
    fn of(kind: &str) -> Self {
        match kind {
            "function_definition" | "method_declaration" | "constructor_declaration" => {
                Self::Function
            }
            "lambda" | "lambda_expression" => Self::Lambda,
            "block" | "compound_statement" | "constructor_body" | "module" => Self::Block,
            "for_statement"
            | "while_statement"
            | "do_statement"
            | "enhanced_for_statement"
            | "for_range_loop" => Self::Loop,
            "if_statement" | "elif_clause" => Self::If,
            "expression_statement" => Self::Effect,
            "declaration" | "local_variable_declaration" | "field_declaration" => Self::Declaration,
            "return_statement" => Self::Return,
            "break_statement" | "continue_statement" => Self::Jump,
            "call" | "call_expression" | "method_invocation" => Self::Call,
            "assignment" | "augmented_assignment" | "assignment_expression" => Self::Assignment,
            "update_expression" => Self::Step,
            "binary_expression"
            | "binary_operator"
            | "boolean_operator"
            | "comparison_operator" => Self::Binary,
            "unary_expression" | "unary_operator" | "not_operator" => Self::Unary,
            "parenthesized_expression" | "condition_clause" => Self::Brackets,
            "subscript" | "subscript_expression" | "array_access" => Self::Index,
            "attribute" | "field_expression" | "field_access" => Self::Member,
            "list" | "tuple" | "expression_list" | "array_initializer" | "initializer_list" => {
                Self::List
            }
            "identifier" => Self::Name,
            "integer" | "number_literal" | "decimal_integer_literal" => Self::Number,
            "string" | "string_literal" | "raw_string_literal" | "char_literal"
            | "character_literal" => Self::Text,
            "true" | "false" => Self::Truth,
            _ => Self::Other,
        }
    }
}

#[derive(Clone, Debug)]
struct Entry {
    kind_id: u16,
    field_id: Option<u16>,
    role: Role,
    is_named: bool,
    has_error: bool,
    is_too_deep: bool,
    bytes: Range<usize>,
    line: usize,
    parent: usize,
    /// The index after its last descendant.
    end: usize,
}

#[derive(Clone, Debug)]
pub struct Syntax {
    pub language: Language,
    pub text: String,
    grammar: tree_sitter::Language,
    /// Never empty. Comments are left out.
    entries: Vec<Entry>,
    /// The comments, the strings and the names of headers.
    not_code: Vec<Range<usize>>,
    line_ends: Vec<usize>,
}

#[derive(Clone, Copy, Debug)]
pub struct Node<'a> {
    syntax: &'a Syntax,
    index: usize,
}

impl Syntax {
    pub fn parse(language: Language, text: String) -> Self {
        Self::parse_until(language, text, Deadline::default())
    }

    /// Past the deadline the tree is empty, and nothing can be built or run any more either.
    pub fn parse_until(language: Language, text: String, deadline: Deadline) -> Self {
        let grammar = grammar(language);
        let mut parser = tree_sitter::Parser::new();
        let mut go_on = |_: &tree_sitter::ParseState| match deadline.is_over() {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        };
        let options = tree_sitter::ParseOptions::new().progress_callback(&mut go_on);
        let (masked, masked_loops) = match language {
            Language::C | Language::Cpp => loop_macros::with_loops_masked(&text),
            Language::Java | Language::Python => (text.clone().into_bytes(), Vec::new()),
        };
        let mut read = |at: usize, _| masked.get(at..).unwrap_or_default();
        let tree = parser.set_language(&grammar).ok();
        let tree = tree.and_then(|()| parser.parse_with_options(&mut read, None, Some(options)));
        let mut not_code = Vec::new();
        let entries =
            tree.map_or_else(|| vec![Entry::unparsed()], |tree| flatten(&tree, &mut not_code));
        let line_ends = text.match_indices('\n').map(|(at, _)| at).collect();
        let mut syntax = Self { language, text, grammar, entries, not_code, line_ends };
        syntax.unmask_loops(&masked_loops);
        syntax
    }

    /// Makes a loop of each `if` that stood in for a loop macro. Its head is no condition.
    fn unmask_loops(&mut self, starts: &[usize]) {
        let is_masked =
            |node: &Node| node.role() == Role::If && starts.binary_search(&node.start()).is_ok();
        let parts = |node: Node| {
            Some(
                [node, node.field("condition")?, node.field("consequence")?].map(|part| part.index),
            )
        };
        for [whole, head, body] in Vec::from_iter(self.nodes().filter(is_masked).filter_map(parts))
        {
            self.entries[whole].role = Role::Loop;
            self.entries[head].field_id =
                self.grammar.field_id_for_name("parameters").map(Into::into);
            self.entries[body].field_id = self.grammar.field_id_for_name("body").map(Into::into);
        }
    }

    /// The text with blanks in place of its comments and strings. Every other byte keeps its place.
    pub fn code_only(&self) -> String {
        let mut bytes = self.text.clone().into_bytes();
        for range in &self.not_code {
            let part = bytes.get_mut(range.clone()).unwrap_or_default();
            part.iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
        }
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// The line, counted from 1, of an offset in the text.
    pub fn line_at(&self, offset: usize) -> usize {
        self.line_ends.partition_point(|&end| end < offset) + 1
    }

    /// The line of the first piece that lies too deep to have been taken apart.
    pub fn too_deep_line(&self) -> Option<usize> {
        self.entries.iter().find(|entry| entry.is_too_deep).map(|entry| entry.line)
    }

    pub fn root(&self) -> Node<'_> {
        Node { syntax: self, index: 0 }
    }

    /// Every node, in the order of the text.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        self.root().descendants()
    }

    pub fn with_role(&self, role: Role) -> impl Iterator<Item = Node<'_>> + Clone {
        self.nodes().filter(move |node| node.role() == role)
    }
}

impl Entry {
    fn unparsed() -> Self {
        Self {
            kind_id: u16::MAX,
            field_id: None,
            role: Role::Other,
            is_named: true,
            has_error: true,
            is_too_deep: false,
            bytes: 0..0,
            line: 1,
            parent: 0,
            end: 1,
        }
    }
}

fn flatten(tree: &tree_sitter::Tree, not_code: &mut Vec<Range<usize>>) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    let mut open = Vec::new();
    let mut cursor = tree.walk();
    loop {
        let node = cursor.node();
        let is_comment = node.kind().ends_with("comment");
        if is_comment || Role::of(node.kind()) == Role::Text || node.kind() == "system_lib_string" {
            not_code.push(node.byte_range());
        }
        if !is_comment {
            let is_too_deep = open.len() >= MOST_DEPTH && node.child_count() > 0;
            let index = entries.len();
            entries.push(Entry {
                kind_id: node.kind_id(),
                field_id: cursor.field_id().map(Into::into),
                role: if node.is_named() { Role::of(node.kind()) } else { Role::Other },
                is_named: node.is_named(),
                has_error: node.has_error(),
                is_too_deep,
                bytes: node.byte_range(),
                line: node.start_position().row + 1,
                parent: open.last().copied().unwrap_or(0),
                end: index + 1,
            });
            if !is_too_deep && cursor.goto_first_child() {
                open.push(index);
                continue;
            }
        }
        while !cursor.goto_next_sibling() {
            let Some(closed) = open.pop() else { return entries };
            entries[closed].end = entries.len();
            cursor.goto_parent();
        }
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a Entry {
        &self.syntax.entries[self.index]
    }

    fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }

    pub fn syntax(self) -> &'a Syntax {
        self.syntax
    }

    /// What its grammar calls it. A keyword or a mark is its own kind.
    pub fn kind(self) -> &'a str {
        self.syntax.grammar.node_kind_for_id(self.entry().kind_id).unwrap_or_default()
    }

    pub fn role(self) -> Role {
        self.entry().role
    }

    /// What it is to its parent, such as `body`.
    pub fn field_name(self) -> &'a str {
        let name = self.entry().field_id.and_then(|id| self.syntax.grammar.field_name_for_id(id));
        name.unwrap_or_default()
    }

    pub fn bytes(self) -> Range<usize> {
        self.entry().bytes.clone()
    }

    pub fn start(self) -> usize {
        self.entry().bytes.start
    }

    pub fn end(self) -> usize {
        self.entry().bytes.end
    }

    pub fn text(self) -> &'a str {
        self.syntax.text.get(self.bytes()).unwrap_or_default()
    }

    /// Counted from 1.
    pub fn line(self) -> usize {
        self.entry().line
    }

    pub fn has_error(self) -> bool {
        self.entry().has_error
    }

    pub fn parent(self) -> Option<Self> {
        (self.index > 0).then(|| self.at(self.entry().parent))
    }

    /// From its parent outwards.
    pub fn ancestors(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    /// With itself.
    pub fn descendants(self) -> impl Iterator<Item = Self> + Clone {
        (self.index..self.entry().end).map(move |index| self.at(index))
    }

    pub fn contains(self, other: Self) -> bool {
        (self.index..self.entry().end).contains(&other.index)
    }

    /// With its keywords and marks.
    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        let inside = move |index| (index < self.entry().end).then(|| self.at(index));
        std::iter::successors(inside(self.index + 1), move |child| inside(child.entry().end))
    }

    /// Its children, without keywords and marks.
    pub fn parts(self) -> impl Iterator<Item = Self> + Clone {
        self.children().filter(|child| child.entry().is_named)
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.children().find(|child| child.field_name() == name)
    }

    /// The nearest ancestor with this role.
    pub fn inside(self, role: Role) -> Option<Self> {
        self.ancestors().find(|node| node.role() == role)
    }

    /// The content of a string or a character, without its prefix and quotes.
    pub fn string(self) -> Option<&'a str> {
        let quoted = self.text().trim_start_matches(|c: char| c.is_ascii_alphanumeric());
        (self.role() == Role::Text).then(|| quoted.trim_matches(['"', '\'']))
    }

    /// The last name in what is called or declared: `c` for `a.b.c(d)`, `a::c<T>(d)` or `*c[9]`.
    pub fn name(self) -> Option<Self> {
        const INWARDS: [&str; 6] = ["declarator", "function", "name", "attribute", "field", "type"];
        let inwards = |node: &Self| {
            let wraps = matches!(node.kind(), "reference_declarator" | "generic_type");
            match node.kind() {
                "scoped_type_identifier" => node.parts().last(),
                _ if wraps => node.parts().next(),
                _ => INWARDS.iter().find_map(|field| node.field(field)),
            }
        };
        let innermost = std::iter::successors(Some(self), inwards).last();
        innermost.filter(|node| node.kind().ends_with("identifier"))
    }

    /// The text of [`Self::name`].
    pub fn name_text(self) -> &'a str {
        self.name().map_or("", Self::text)
    }

    /// What a method is called on, or a member taken from.
    pub fn owner(self) -> Option<Self> {
        let member = self.field("function").unwrap_or(self);
        match member.role() {
            Role::Member => member.field("object").or(member.field("argument")),
            _ => member.field("object"),
        }
    }

    pub fn arguments(self) -> Vec<Self> {
        match self.field("arguments") {
            Some(only) if only.kind() == "generator_expression" => vec![only],
            list => list.into_iter().flat_map(Self::parts).collect(),
        }
    }

    /// Without the brackets around it.
    pub fn unbracketed(self) -> Self {
        let inner = |node: &Self| match node.role() {
            Role::Brackets => node.parts().last(),
            _ => None,
        };
        std::iter::successors(Some(self), inner).last().unwrap_or(self)
    }

    /// Whether it stands where a statement does, inside a function or a script.
    pub fn is_statement(self) -> bool {
        if !self.entry().is_named {
            return false;
        }
        let Some(parent) = self.parent() else { return false };
        match (parent.role(), parent.kind()) {
            (Role::Block, _) => !self.kind().starts_with("preproc"),
            (Role::Loop | Role::If, _) => {
                matches!(self.field_name(), "body" | "consequence")
                    || self.field_name() == "alternative" && !self.kind().ends_with("clause")
            }
            (_, "else_clause") => true,
            (_, "case_statement" | "switch_block_statement_group") => {
                self.field_name().is_empty() && self.kind() != "switch_label"
            }
            _ => false,
        }
    }
}

fn grammar(language: Language) -> tree_sitter::Language {
    match language {
        Language::Java => tree_sitter_java::LANGUAGE,
        Language::Python => tree_sitter_python::LANGUAGE,
        Language::Cpp => tree_sitter_cpp::LANGUAGE,
        Language::C => tree_sitter_c::LANGUAGE,
    }
    .into()
}
