//! The words from which new code is made. They are all the program's own.
//!
//! Nearly all that these programs do, they do to a cell. So a test or a statement that mentions a
//! row and a column is kept as a phrase with two holes, and can be said of any other cell.

use super::layout::{Layout, is_action};
use super::names::{Names, indexing, is_use};
use crate::source::edit::{Edit, apply_to_part};
use crate::source::printing::has_input_or_output;
use crate::source::scope::Calls;
use crate::source::syntax::{Node, Role, Syntax};
use crate::system::deadline::Deadline;

/// For making the candidates of one text. A usual solution takes a hundredth of it.
pub const MOST_MAKING_TIME: std::time::Duration = std::time::Duration::from_secs(20);

/// What stands for the row and the column in a phrase.
pub const ROW: &str = "\u{1}";
pub const COLUMN: &str = "\u{2}";
/// Only so many of the nearest cells are tried at a place.
const NEAREST_CELLS: usize = 3;

/// Two expressions that stand for a row and a column somewhere.
#[derive(Clone, PartialEq)]
pub struct Coordinates<'a> {
    pub row: &'a str,
    pub column: &'a str,
    needs: Vec<&'a str>,
}

/// Some code, which may have holes.
#[derive(Clone, PartialEq)]
pub struct Phrase<'a> {
    pub code: String,
    /// The variables that it uses outside its holes.
    pub needs: Vec<&'a str>,
}

impl Phrase<'_> {
    pub fn has_holes(&self) -> bool {
        self.code.contains(ROW) || self.code.contains(COLUMN)
    }

    pub fn fits(&self, visible: &[&str]) -> bool {
        self.needs.iter().all(|name| visible.contains(name))
    }
}

pub fn fill(code: &str, cell: &Coordinates) -> String {
    code.replace(ROW, cell.row).replace(COLUMN, cell.column)
}

/// A use of one cell of a table.
#[derive(Clone, Copy)]
pub struct Lookup<'a> {
    pub whole: Node<'a>,
    pub table: Node<'a>,
    pub row: Node<'a>,
    pub column: Node<'a>,
}

pub fn lookup(whole: Node) -> Option<Lookup> {
    let (inner, column) = indexing(whole)?;
    let (table, row) = indexing(inner)?;
    Some(Lookup { whole, table, row, column })
}

pub struct Vocabulary<'a> {
    pub syntax: &'a Syntax,
    pub layout: Layout<'a>,
    pub names: Names<'a>,
    pub calls: Calls<'a>,
    cells: Vec<Coordinates<'a>>,
    deadline: Deadline,
}

impl<'a> Vocabulary<'a> {
    pub fn of(syntax: &'a Syntax, deadline: Deadline) -> Self {
        let mut vocabulary = Self {
            syntax,
            layout: Layout::of(syntax),
            names: Names::of(syntax),
            calls: Calls::of(syntax),
            cells: Vec::new(),
            deadline,
        };
        let members = Vec::from_iter(
            syntax.nodes().filter(|node| node.role() != Role::Name && vocabulary.is_scalar(*node)),
        );
        let of_one_owner = members.windows(2).map(|two| (two[0], two[1]));
        let of_one_owner = of_one_owner
            .filter(|(a, b)| a.parts().next().map(Node::text) == b.parts().next().map(Node::text));
        let pairs = Vec::from_iter(
            syntax.nodes().flat_map(|node| vocabulary.pairs_in(node)).chain(of_one_owner),
        );
        for (row, column) in vocabulary.in_time(pairs) {
            let own_name = |node: Node<'a>| (node.role() == Role::Name).then(|| node.text());
            let needs = [row, column].into_iter().flat_map(|node| {
                vocabulary.names.needed_by(node).into_iter().chain(own_name(node))
            });
            let cell =
                Coordinates { row: row.text(), column: column.text(), needs: needs.collect() };
            let is_known = |known: &Coordinates| {
                [known.row, known.column] == [cell.row, cell.column]
                    || [known.column, known.row] == [cell.row, cell.column]
            };
            if cell.row != cell.column && !vocabulary.cells.iter().any(is_known) {
                vocabulary.cells.push(cell);
            }
        }
        vocabulary
    }

    /// That of another text, with the same deadline.
    pub fn for_part<'b>(&self, part: &'b Syntax) -> Vocabulary<'b> {
        Vocabulary::of(part, self.deadline)
    }

    /// A variable that holds a number, a member such as `p.row`, or an item such as `p[0]`.
    pub fn is_scalar(&self, node: Node) -> bool {
        let is_variable =
            |owner: Node| owner.role() == Role::Name && self.names.sort(owner.text()).is_some();
        let is_inner = node.field_name() == "function"
            || node.parent().and_then(indexing).is_some_and(|(array, _)| array == node);
        match node.role() {
            Role::Name => self.names.sort(node.text()).is_some_and(|sort| sort.is_number()),
            Role::Member => {
                node.owner().is_some_and(is_variable) && !is_inner && node.name_text() != "length"
            }
            Role::Index => {
                indexing(node).is_some_and(|(array, index)| {
                    is_variable(array) && index.role() == Role::Number
                }) && !is_inner
            }
            _ => false,
        }
    }

    /// The rows and columns that stand side by side in a node: as indexes, arguments or items.
    pub fn pairs_in(&self, node: Node<'a>) -> Vec<(Node<'a>, Node<'a>)> {
        let is_coordinate = |part: Node| {
            self.is_scalar(part)
                || part.role() == Role::Binary
                    && part.parts().next().is_some_and(|first| self.is_scalar(first))
        };
        let items = match lookup(node) {
            Some(Lookup { row, column, .. }) => vec![row, column],
            None if node.role() == Role::List
                || matches!(
                    node.kind(),
                    "argument_list" | "pattern_list" | "tuple_pattern" | "parameters"
                ) =>
            {
                node.parts().collect()
            }
            None if matches!(node.kind(), "parameter_list" | "formal_parameters") => {
                node.parts().filter_map(Node::name).collect()
            }
            None => Vec::new(),
        };
        let pairs = items.windows(2).filter(|two| is_coordinate(two[0]) && is_coordinate(two[1]));
        pairs.map(|two| (two[0], two[1])).take(2).collect()
    }

    /// The cells that can be spoken of with these variables, the nearest first.
    pub fn cells_among(&self, visible: &[&str]) -> Vec<&Coordinates<'a>> {
        let distance = |cell: &Coordinates| {
            let places =
                cell.needs.iter().map(|name| visible.iter().position(|other| other == name));
            places.collect::<Option<Vec<usize>>>()?.into_iter().min()
        };
        let mut near =
            Vec::from_iter(self.cells.iter().filter_map(|cell| Some((distance(cell)?, cell))));
        near.sort_by_key(|&(distance, cell)| (distance, cell.row.len()));
        near.into_iter().map(|(_, cell)| cell).take(NEAREST_CELLS).collect()
    }

    /// The outermost parts of some code that are this expression.
    pub fn mentions(&self, code: Node<'a>, expression: &str) -> Vec<Node<'a>> {
        let is_it = |node: &Node| {
            node.text() == expression
                && (node.role() != Role::Name || is_use(*node))
                && node.role() != Role::Other
        };
        let mut found = Vec::from_iter(code.descendants().filter(is_it));
        found.dedup_by_key(|node| node.start());
        found
    }

    /// The cells whose row and column both stand in some code, the longest first.
    pub fn cells_in(&self, code: &[Node<'a>]) -> Vec<&Coordinates<'a>> {
        let has = |expression| code.iter().any(|node| !self.mentions(*node, expression).is_empty());
        let mut cells =
            Vec::from_iter(self.cells.iter().filter(|cell| has(cell.row) && has(cell.column)));
        cells.sort_by_key(|cell| std::cmp::Reverse(cell.row.len()));
        cells
    }

    /// The edits that make some code speak of another cell.
    pub fn recell(&self, code: Node<'a>, from: &Coordinates, to: [&str; 2]) -> Vec<Edit> {
        let changes = [from.row, from.column].into_iter().zip(to).filter(|(old, new)| old != new);
        changes
            .flat_map(|(old, new)| {
                self.mentions(code, old).into_iter().map(move |node| Edit::replace(node, new))
            })
            .collect()
    }

    /// A stretch of sibling nodes as a phrase, with holes for the cell that it speaks of, if any.
    pub fn phrase(&self, code: &[Node<'a>]) -> Option<Phrase<'a>> {
        let (first, last) = (*code.first()?, *code.last()?);
        let cell = self.cells_in(code).into_iter().next();
        let holes =
            Vec::from_iter(cell.into_iter().flat_map(|cell| {
                code.iter().flat_map(|node| self.recell(*node, cell, [ROW, COLUMN]))
            }));
        let mut needs = Vec::from_iter(code.iter().flat_map(|node| self.names.needed_by(*node)));
        needs.retain(|name| cell.is_none_or(|cell| !cell.needs.contains(name)));
        Some(Phrase {
            code: self.layout.lifted(&self.edited(first.start()..last.end(), &holes), first),
            needs,
        })
    }

    /// A part of the text, with edits that lie inside it.
    pub fn edited(&self, part: std::ops::Range<usize>, edits: &[Edit]) -> String {
        apply_to_part(&self.syntax.text, part, edits)
    }

    /// The items until the deadline. Every loop that makes candidates goes through this.
    pub fn in_time<I: IntoIterator>(&self, items: I) -> impl Iterator<Item = I::Item> + use<I> {
        let deadline = self.deadline;
        items.into_iter().take_while(move |_| !deadline.is_over())
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        self.in_time(self.syntax.nodes())
    }

    pub fn actions(&self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        self.nodes().filter(|node| is_action(*node))
    }

    /// Whether it is an outermost loop that reads or prints.
    pub fn is_loop_of_cases(&self, node: Node<'a>) -> bool {
        let is_outermost = node.role() == Role::Loop && node.inside(Role::Loop).is_none();
        is_outermost
            && (has_input_or_output(node)
                || self.calls.reachable_from(node).into_iter().any(has_input_or_output))
    }

    /// The variables that make sense where a node stands.
    pub fn visible_at(&self, node: Node<'a>) -> Vec<&'a str> {
        self.names.visible_in(node.parent().unwrap_or(node), node.start())
    }
}

/// The mark or the word of an operation, such as `<=` or `and`. Python may chain several.
pub fn operators(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let is_operation = matches!(node.role(), Role::Binary | Role::Assignment | Role::Step);
    node.children().filter(move |child| is_operation && !node.parts().any(|part| part == *child))
}

pub fn is_logical(node: Node) -> bool {
    operators(node).any(|operator| matches!(operator.text(), "&&" | "||" | "and" | "or"))
}

pub fn is_comparison(node: Node) -> bool {
    operators(node).any(|operator| {
        matches!(operator.kind(), "<" | "<=" | ">" | ">=" | "==" | "!=" | "in" | "not in")
    })
}

/// A number, a character or a truth, with its sign.
pub fn is_literal(node: Node) -> bool {
    match node.role() {
        Role::Number | Role::Truth => true,
        Role::Text => node.text().len() <= 4,
        Role::Unary => {
            node.text().starts_with('-') && node.parts().all(|part| part.role() == Role::Number)
        }
        _ => false,
    }
}
