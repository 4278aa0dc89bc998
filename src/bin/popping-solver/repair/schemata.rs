//! Many candidates in one source, each behind a switch. Compiling is what a candidate costs in Java,
//! C and C++, and this way hundreds share one build.
//!
//! ```text
//! if (r < n) mark();    becomes    if (!ON[0] ? (r < n) :
//!                                      ON[1] ? (r <= n) :
//!                                      (r < n)) if (ON[2]) {
//!                                          if (ON[3]) { } else
//!                                          {} } else mark();
//! ```
//!
//! An edit is held by the nearest expression or statement around it that can be chosen while the
//! program runs: its site. A candidate is the switches of its sites, and of one choice at each.

use std::collections::BTreeMap;
use std::ops::Range;

use super::vocabulary::Vocabulary;
use crate::source::edit::{Edit, apply};
use crate::source::syntax::{Node, Role, Syntax};
use crate::source::{Language, macros, scope};

/// Begins the line on which a choice does, with its switch. Without one, it ends the choice.
const MARK: &str = "/*popping ";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Shape {
    /// A new statement, which takes no old text.
    Insertion,
    Statement,
    Expression,
    /// An expression in the body of a macro, whose lines have to end in a backslash.
    InMacro,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Site {
    start: usize,
    shape: Shape,
    end: usize,
}

/// A candidate, as the code that it has at each of its sites.
#[derive(Clone, Default)]
pub struct Choices {
    code: Vec<(Site, String)>,
    /// New `#include` lines, which every candidate can have.
    headers: Vec<Edit>,
}

impl Choices {
    /// `None` if an edit is to something that is fixed when the program is built.
    pub fn of(vocabulary: &Vocabulary, edits: &[Edit]) -> Option<Self> {
        let (headers, edits): (Vec<Edit>, Vec<Edit>) =
            edits.iter().cloned().partition(|edit| edit.text.starts_with("#include"));
        let mut placed = Vec::new();
        for edit in edits {
            placed.extend(sites(vocabulary.syntax, &edit)?);
        }
        // Edits that share a site, or lie inside another's, are one choice.
        placed
            .sort_by_key(|(site, _)| (site.start, site.shape.clone(), std::cmp::Reverse(site.end)));
        let mut groups: Vec<(Site, Vec<Edit>)> = Vec::new();
        for (site, edit) in placed {
            match groups.last_mut() {
                Some((outer, edits)) if site.start < outer.end => edits.push(edit),
                _ => groups.push((site, vec![edit])),
            }
        }
        let chosen = |(site, edits): (Site, Vec<Edit>)| {
            let is_inside = edits.iter().all(|edit| edit.bytes.end <= site.end);
            is_inside.then(|| (site.clone(), vocabulary.edited(site.start..site.end, &edits)))
        };
        Some(Self { code: groups.into_iter().map(chosen).collect::<Option<_>>()?, headers })
    }

    /// About how much code it adds.
    pub fn size(&self) -> usize {
        self.code
            .iter()
            .map(|(_, code)| code.bytes().filter(|byte| !byte.is_ascii_whitespace()).count() + 16)
            .sum()
    }
}

/// The edit's site, with the edit cut to fit. One that covers several statements has several.
fn sites(syntax: &Syntax, edit: &Edit) -> Option<Vec<(Site, Edit)>> {
    let old = syntax.text.get(edit.bytes.clone())?;
    let start = edit.bytes.end - old.trim_start().len();
    let bytes = start..start + old.trim().len();
    let holds = |node: &Node| node.start() <= bytes.start && bytes.end <= node.end();
    let is_new_statement = bytes.is_empty()
        && edit.text.trim_end().ends_with([';', '}'])
        && !edit.text.trim_start().starts_with([',', '=']);
    let path = std::iter::successors(Some(syntax.root()), |node| node.children().find(holds));
    if is_new_statement {
        let site = Site { start, shape: Shape::Insertion, end: start };
        return Some(vec![(site, edit.clone())]);
    }
    let innermost = path.last()?;
    if innermost.kind() == "preproc_arg" {
        let Range { start, end } = macros::choosable_part(innermost)?;
        let is_inside = start <= edit.bytes.start && edit.bytes.end <= end;
        return is_inside.then(|| vec![(Site { start, shape: Shape::InMacro, end }, edit.clone())]);
    }
    let cut = Edit { bytes: bytes.clone(), text: edit.text.clone() };
    if innermost.role() == Role::Block && innermost.bytes() != bytes {
        let covered =
            innermost.parts().filter(|part| part.start() < bytes.end && bytes.start < part.end());
        let texts = [edit.text.as_str()].into_iter().chain(std::iter::repeat(""));
        let emptied =
            |(part, text): (Node, &str)| Some((site_of(part)?, Edit::replace(part, text)));
        return covered.zip(texts).map(emptied).collect();
    }
    let is_end =
        |node: &Node| is_choosable(*node) || node.is_statement() || node.role() == Role::Function;
    let holder = [innermost].into_iter().chain(innermost.ancestors()).find(is_end)?;
    Some(vec![(site_of(holder)?, cut)])
}

fn site_of(node: Node) -> Option<Site> {
    let shape = match node.role() {
        _ if is_choosable(node) => Shape::Expression,
        Role::Declaration | Role::Function => return None,
        _ => Shape::Statement,
    };
    Some(Site { start: node.start(), shape, end: node.end() })
}

/// Whether `?:` can stand in an expression's place: in a condition, or as a variable's first value.
fn is_choosable(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    let is_condition = match parent.role() {
        Role::Brackets => parent.field_name() == "condition" && node == parent.unbracketed(),
        _ => node.field_name() == "condition" && parent.kind() == "for_statement",
    };
    let is_list = |node: &Node| node.role() == Role::List || node.kind() == "argument_list";
    let whole = node.ancestors().take_while(is_list).last().unwrap_or(node);
    let is_value = whole.field_name() == "value"
        && whole.parent().is_some_and(|holder| holder.kind().ends_with("declarator"));
    let is_fixed = || {
        let is_c_static =
            node.syntax().language == Language::C && node.inside(Role::Function).is_none();
        let head = node
            .inside(Role::Declaration)
            .map_or("", |declaration| &declaration.text()[..whole.start() - declaration.start()]);
        let is_c_local_static = node.syntax().language == Language::C && head.starts_with("static");
        let is_constant = head.contains("constexpr") || head.contains("const ") && whole == node;
        is_c_static
            || is_c_local_static
            || is_constant
            || node.kind() == "string_literal" && head.contains('[')
    };
    let is_expression = parent.parts().any(|part| part == node)
        && !is_list(&node)
        && node.role() != Role::Declaration;
    let is_plain = || {
        !node.descendants().any(|part| part.role() == Role::Block || part.kind() == "class_body")
    };
    is_expression
        && (is_condition && node.text() != "true" || is_value && !is_fixed())
        && is_plain()
}

/// A source that holds many candidates.
pub struct Schemata {
    pub text: String,
    /// For each candidate, the switches to turn on.
    pub switches: Vec<Vec<usize>>,
}

impl Schemata {
    pub fn of(syntax: &Syntax, candidates: &[&Choices]) -> Self {
        let mut sites = BTreeMap::<&Site, (usize, BTreeMap<&str, usize>)>::new();
        let mut numbers = 0..;
        let mut switches = Vec::new();
        for candidate in candidates {
            let mut own = Vec::new();
            for (site, code) in &candidate.code {
                let (switch, choices) = sites
                    .entry(site)
                    .or_insert_with(|| (numbers.next().unwrap_or(0), BTreeMap::new()));
                own.extend([
                    *switch,
                    *choices.entry(code).or_insert_with(|| numbers.next().unwrap_or(0)),
                ]);
            }
            switches.push(own);
        }

        let on = |switch: &usize| match syntax.language {
            Language::Java => format!("popping.Probe.ON[{switch}]"),
            _ => format!("popping_on[{switch}]"),
        };
        let mut edits = Vec::from_iter(
            candidates.iter().flat_map(|candidate| &candidate.headers).take(1).cloned(),
        );
        let [openings, closings] = if syntax.language == Language::Java {
            java_allowances(syntax)
        } else {
            Default::default()
        };
        edits.extend(openings);
        for (site, (switch, choices)) in sites {
            let old = &syntax.text[site.start..site.end];
            let each =
                |form: &dyn Fn(String, &str) -> String| {
                    String::from_iter(choices.iter().map(|(code, switch)| {
                        format!("\n{MARK}{switch}*/ {}", form(on(switch), code))
                    })) + &format!("\n{MARK}*/ ")
                };
            edits.push(if matches!(site.shape, Shape::Expression | Shape::InMacro) {
                let mut choices = each(&|test, code| format!("{test} ? ({code}) :"));
                if site.shape == Shape::InMacro {
                    choices = choices.replace(&format!("\n{MARK}"), &format!("\\\n{MARK}"));
                }
                Edit {
                    bytes: site.start..site.end,
                    text: format!("(!{} ? ({old}) :{choices}({old}))", on(&switch)),
                }
            } else {
                let choices = each(&|test, code| format!("if ({test}) {{ {code}\n}} else"));
                let otherwise = if site.shape == Shape::Statement { "else " } else { "\n" };
                Edit::insert(
                    site.start,
                    format!("\nif ({}) {{{choices}{{}} }} {otherwise}", on(&switch)),
                )
            });
        }
        edits.extend(closings);
        Self { text: apply(&syntax.text, &edits), switches }
    }

    /// For each line, the switch of the choice that it belongs to.
    pub fn switch_by_line(&self) -> Vec<Option<usize>> {
        let mut current = None;
        let switch = |line: &str| {
            if let Some(rest) = line.strip_prefix(MARK) {
                current = rest.split('*').next().and_then(|number| number.parse().ok());
            }
            current
        };
        self.text.lines().map(switch).collect()
    }
}

/// Java refuses a variable that may lack its value, and a method that may lack its `return`. With
/// switches it can no longer tell, so we give it both.
fn java_allowances(syntax: &Syntax) -> [Vec<Edit>; 2] {
    let mut openings = Vec::new();
    let mut closings = Vec::new();
    for node in syntax.nodes() {
        let gives_value = node.kind() == "method_declaration"
            && node.field("type").is_some_and(|given| given.text() != "void");
        if gives_value && let Some(Range { start, end }) = node.field("body").map(Node::bytes) {
            openings.push(Edit::insert(start + 1, " if (true) { "));
            closings.push(Edit::insert(end - 1, " } throw new Error(); "));
        }
        for variable in scope::declared_by(node).into_iter().filter(|variable| {
            node.kind() == "local_variable_declaration" && variable.value().is_none()
        }) {
            let is_array = variable.declarator.text().contains('[');
            let zero = match variable.type_name() {
                "boolean" if !is_array => "false",
                "int" | "long" | "short" | "byte" | "char" | "double" | "float" if !is_array => "0",
                _ => "null",
            };
            openings.push(Edit::insert(variable.declarator.end(), format!(" = {zero}")));
        }
    }
    [openings, closings]
}
