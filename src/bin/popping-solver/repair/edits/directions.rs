//! Completing a table of directions that lacks some of the eight.

use crate::repair::candidate::{Candidates, Kind};
use crate::repair::names::indexing;
use crate::repair::vocabulary::{Vocabulary, is_literal};
use crate::source::edit::Edit;
use crate::source::syntax::{Node, Role};

type Step = [i32; 2];

/// The two literals of each entry, and the lists that hold them: one of pairs, or two side by side.
struct Table<'a> {
    entries: Vec<[Node<'a>; 2]>,
    lists: Vec<Node<'a>>,
}

pub fn add(vocabulary: &Vocabulary, found: &mut Candidates) {
    let numbers = |list: Node| list.parts().all(|item| is_literal(item) && value(item).is_some());
    let lists = Vec::from_iter(
        vocabulary
            .syntax
            .with_role(Role::List)
            .filter(|list| (3..=18).contains(&list.parts().count())),
    );
    let mut tables = Vec::new();
    for (index, &list) in lists.iter().enumerate() {
        let items = Vec::from_iter(list.parts());
        let entry = |item: &Node<'_>| {
            item.role() == Role::List && item.parts().count() == 2 && numbers(*item)
        };
        if items.iter().all(entry) {
            let entries =
                items.iter().filter_map(|item| Some([item.parts().next()?, item.parts().last()?]));
            tables.push(Table { entries: entries.collect(), lists: vec![list] });
        } else if let Some(&next) = lists
            .get(index + 1)
            .filter(|next| numbers(list) && numbers(**next) && next.parts().count() == items.len())
        {
            tables.push(Table {
                entries: items.iter().zip(next.parts()).map(|(a, b)| [*a, b]).collect(),
                lists: vec![list, next],
            });
        }
    }
    for table in vocabulary.in_time(tables) {
        found.add(Kind::Directions, 0, completed(vocabulary, &table));
    }
}

fn value(literal: Node) -> Option<i32> {
    literal.text().replace(' ', "").parse().ok().filter(|number| (-2..=2).contains(number))
}

fn completed(vocabulary: &Vocabulary, table: &Table) -> Vec<Edit> {
    let mut missing = Vec::from_iter(
        (0..9).map(|index| [index / 3 - 1, index % 3 - 1]).filter(|step| *step != [0, 0]),
    );
    let mut spare = Vec::new();
    for entry in &table.entries {
        let step: Step = entry.map(|literal| value(literal).unwrap_or(0));
        match missing.iter().position(|other| *other == step) {
            Some(index) => drop(missing.remove(index)),
            None => spare.push((entry, step)),
        }
    }
    // An entry that is repeated or wrong becomes the missing one that is most like it.
    let mut edits = Vec::new();
    for (entry, old) in spare {
        let likeness =
            |&index: &usize| (0..2).filter(|&axis| missing[index][axis] == old[axis]).count();
        let Some(new) = (0..missing.len()).max_by_key(likeness).map(|index| missing.remove(index))
        else {
            break;
        };
        edits.extend(
            (0..2)
                .filter(|&axis| old[axis] != new[axis])
                .map(|axis| Edit::replace(entry[axis], new[axis].to_string())),
        );
    }
    if !missing.is_empty() {
        edits.extend(appended(vocabulary, table, &missing));
    }
    edits
}

/// New entries, and 8 in place of the table's old length wherever that is written.
fn appended(vocabulary: &Vocabulary, table: &Table, missing: &[Step]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (axis, list) in table.lists.iter().enumerate() {
        let Some(last) = list.parts().last() else { continue };
        let comma = if list.text().contains(", ") { ", " } else { "," };
        let written = |step: &Step| match table.lists.len() {
            2 => step[axis].to_string(),
            _ => {
                let items = Vec::from_iter(
                    last.parts()
                        .zip(step)
                        .map(|(item, number)| Edit::replace(item, number.to_string())),
                );
                vocabulary.edited(last.bytes(), &items)
            }
        };
        edits.push(Edit::insert(
            last.end(),
            String::from_iter(missing.iter().map(|step| format!("{comma}{}", written(step)))),
        ));
    }
    let holder = |list: &Node<'_>| {
        list.ancestors()
            .find(|outer| outer.kind().ends_with("declarator") || outer.role() == Role::Assignment)
            .map(Node::start)
    };
    let holders = Vec::from_iter(vocabulary.syntax.nodes().filter(|node| {
        (node.kind().ends_with("declarator") || node.role() == Role::Assignment)
            && table.lists.iter().any(|list| holder(list) == Some(node.start()))
    }));
    let names = Vec::from_iter(
        holders.iter().map(|holder| holder.field("left").unwrap_or(*holder).name_text()),
    );
    let length = table.entries.len().to_string();
    for number in vocabulary.syntax.with_role(Role::Number).filter(|number| number.text() == length)
    {
        let uses_table = |outer: Node| {
            outer.descendants().filter_map(indexing).any(|(array, _)| names.contains(&array.text()))
        };
        if holders.iter().any(|holder| holder.contains(number))
            || number.inside(Role::Loop).is_some_and(uses_table)
        {
            edits.push(Edit::replace(number, "8"));
        }
    }
    edits
}
