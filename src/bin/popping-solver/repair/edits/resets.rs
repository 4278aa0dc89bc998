//! Setting a variable back, at the start of a case or of a search.

use crate::repair::candidate::{Candidates, Kind};
use crate::repair::layout::{Gap, gaps};
use crate::repair::vocabulary::{Vocabulary, is_literal};
use crate::source::Language;
use crate::source::edit::Edit;
use crate::source::printing::has_input_or_output;
use crate::source::scope::{self, Variable};
use crate::source::syntax::{Node, Role};

pub fn add<'a>(vocabulary: &Vocabulary<'a>, found: &mut Candidates) {
    let resets = resets(vocabulary);
    let gaps = vocabulary.in_time(gaps(vocabulary.syntax));
    for (gap, extra) in gaps.filter_map(|gap| Some((gap, cost_of(vocabulary, gap)?))) {
        let visible = vocabulary.names.visible_in(gap.holder(), gap.at());
        let in_scope = |reset: &&Reset| reset.needs.iter().all(|name| visible.contains(name));
        let resets = Vec::from_iter(resets.iter().filter(in_scope));
        let mut put = |code: &str, extra| {
            let edits = vocabulary
                .layout
                .insert(gap, code)
                .map(|edit| [Some(edit), missing_header(vocabulary, code)]);
            found.add(Kind::Reset, extra, edits.into_iter().flatten().flatten());
        };
        resets.iter().for_each(|reset| put(&reset.code, extra));
        // A queue's two ends, or two tables, go together.
        for two in resets.windows(2).filter(|two| two[0].needs[0] != two[1].needs[0] && extra == 0)
        {
            put(&format!("{}\n{}", two[0].code, two[1].code), 20);
        }
    }
}

/// `None` for a place where nobody would put one.
fn cost_of<'a>(vocabulary: &Vocabulary<'a>, gap: Gap<'a>) -> Option<u32> {
    if gap.holder().role() != Role::Block {
        return None;
    }
    let owner = gap.holder().parent()?;
    let is_of_cases = vocabulary.is_loop_of_cases(owner);
    let before = gap.holder().parts().take_while(|part| part.end() <= gap.at());
    let reads_side = gap.is_after
        && has_input_or_output(gap.beside)
        && before.clone().filter(|part| has_input_or_output(*part)).count() == 1;
    let comes_before_loop =
        gap.holder().parts().nth(before.count()).is_some_and(|next| next.role() == Role::Loop);
    match (owner.role(), gap.is_after) {
        _ if reads_side && (is_of_cases || owner.role() == Role::Function) => Some(0),
        (Role::Loop, false) if is_of_cases => Some(0),
        (Role::Function, false) => Some(6),
        (Role::Loop | Role::If, _) if comes_before_loop => Some(20),
        _ => None,
    }
}

struct Reset<'a> {
    code: String,
    /// The first is the variable that it sets.
    needs: Vec<&'a str>,
}

fn resets<'a>(vocabulary: &Vocabulary<'a>) -> Vec<Reset<'a>> {
    let mut resets = Vec::new();
    let mut add = |name: &'a str, code: String, value: Option<Node<'a>>| {
        let needs = [name]
            .into_iter()
            .chain(value.into_iter().flat_map(|value| vocabulary.names.needed_by(value)));
        if resets.iter().all(|known: &Reset| known.code != code) {
            resets.push(Reset { code, needs: needs.collect() });
        }
    };
    for node in vocabulary.nodes() {
        // What a variable is first given, it can be given again.
        let assigned = node
            .field("left")
            .filter(|left| node.kind().starts_with("assignment") && left.role() == Role::Name);
        let is_fresh = |value: &Node| {
            (is_literal(*value)
                || !vocabulary.is_scalar(*value)
                    && !matches!(value.role(), Role::Binary | Role::Index)
                || value.text().starts_with('['))
                && !has_input_or_output(*value)
        };
        if let Some(name) = assigned
            && let Some(value) = node.field("right").filter(is_fresh)
            && !is_of_loop_head(node)
            && !is_table_of_steps(node)
        {
            let assignment = vocabulary.layout.binary(name.text(), "=", value.text());
            add(name.text(), vocabulary.layout.statement(&assignment), Some(value));
        }
        if node.role() == Role::Declaration
            && !is_of_loop_head(node)
            && !is_table_of_steps(node)
            && !node.text().contains("final ")
            && !node.text().contains("const ")
        {
            for variable in scope::declared_by(node) {
                let value = variable.value().filter(is_fresh);
                of_declared(vocabulary, variable, value)
                    .into_iter()
                    .for_each(|code| add(variable.name.text(), code, value));
            }
        }
    }
    resets
}

fn is_of_loop_head(node: Node) -> bool {
    matches!(node.field_name(), "init" | "initializer" | "update")
}

fn is_table_of_steps(node: Node) -> bool {
    node.text().contains("-1")
        && node.descendants().filter(|part| part.role() == Role::Number).count() > 5
}

fn of_declared(vocabulary: &Vocabulary, variable: Variable, value: Option<Node>) -> Vec<String> {
    let layout = &vocabulary.layout;
    let name = variable.name.text();
    let assign = |value: &str| layout.statement(&layout.binary(name, "=", value));
    let is_java = vocabulary.syntax.language == Language::Java;
    let is_array = variable.declarator.descendants().any(|part| part.kind() == "array_declarator");
    let is_changeable = variable.value().is_none() || value.is_some();
    match variable.type_name() {
        _ if variable.declarator.kind() == "function_declarator" || !is_changeable => Vec::new(),
        _ if is_array => ["0", "-1"]
            .into_iter()
            .filter(|fill| *fill == "0" || vocabulary.syntax.text.contains("= -1"))
            .map(|fill| format!("memset({name}, {fill}, sizeof({name}));"))
            .collect(),
        "int" | "long" | "short" | "long long" => vec![assign(value.map_or("0", Node::text))],
        "queue" | "stack" | "priority_queue" => {
            vec![format!("while (!{name}.empty()) {name}.pop();")]
        }
        "vector" | "deque" | "set" | "map" | "string" | "unordered_set" | "unordered_map" => {
            vec![format!("{name}.clear();")]
        }
        "StringBuilder" | "StringBuffer" => vec![format!("{name}.setLength(0);")],
        "Scanner" | "BufferedReader" | "BufferedWriter" | "PrintWriter" => Vec::new(),
        _ => value
            .filter(|value| is_java && value.role() != Role::List || is_literal(*value))
            .map(|value| assign(value.text()))
            .into_iter()
            .collect(),
    }
}

fn missing_header(vocabulary: &Vocabulary, code: &str) -> Option<Edit> {
    let text = &vocabulary.syntax.text;
    let has_header = ["<cstring>", "<string.h>", "<memory.h>", "stdc++.h"]
        .iter()
        .any(|header| text.contains(header));
    let header = if vocabulary.syntax.language == Language::C || text.contains("<stdio.h>") {
        "string.h"
    } else {
        "cstring"
    };
    let first = vocabulary.syntax.root().parts().find(|part| part.kind() == "preproc_include");
    (code.contains("memset") && !has_header)
        .then(|| Edit::insert(first.map_or(0, Node::end), format!("#include <{header}>\n")))
}
