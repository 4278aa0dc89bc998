//! Data flows one way: no two folders import each other.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::common::root;

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// The modules that the code in a folder names after `crate::`.
fn imports(folder: &Path) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    let mut waiting = vec![folder.to_owned()];
    while let Some(path) = waiting.pop() {
        if path.is_dir() {
            waiting.extend(
                entries(&path)
                    .into_iter()
                    .filter(|path| !path.ends_with("tests") && !path.ends_with("tests.rs")),
            );
            continue;
        }
        let text = fs::read_to_string(path).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let paths = code.split("use crate::").skip(1).map(|rest| rest.split(';').next().unwrap());
        let heads = paths.flat_map(|path| match path.strip_prefix('{') {
            Some(list) => list.split(',').collect(),
            None => vec![path],
        });
        names.extend(heads.map(|head| head.trim().split([':', '}']).next().unwrap().to_owned()));
    }
    names
}

#[test]
fn no_two_folders_import_each_other() {
    assert_one_way("src", ("batch", "input"));
    assert_one_way("src/bin/popping-solver", ("cli", "assess"));
}

fn assert_one_way(top: &str, known: (&str, &str)) {
    let mut folders = entries(&root().join(top));
    folders.retain(|path| path.is_dir() && !path.ends_with("bin"));
    let name = |folder: &PathBuf| folder.file_name().unwrap().to_str().unwrap().to_owned();
    let edges = BTreeSet::from_iter(
        folders.iter().flat_map(|from| imports(from).into_iter().map(|to| (name(from), to))),
    );
    assert!(edges.contains(&(known.0.into(), known.1.into())));
    for (from, to) in &edges {
        assert!(from == to || !edges.contains(&(to.clone(), from.clone())), "{from} and {to}");
    }
}

#[test]
fn the_files_of_one_folder_import_each_other_in_no_circle() {
    assert_no_circle("assess", ["stress.rs", "fix.rs"]);
    assert_no_circle("source", ["macros.rs", "syntax.rs"]);
}

/// The first of the `known` files uses the second.
fn assert_no_circle(top: &str, known: [&str; 2]) {
    let folder = root().join("src/bin/popping-solver").join(top);
    let name = |path: &Path| path.file_stem().unwrap().to_str().unwrap().to_owned();
    let mut left = entries(&folder);
    left.retain(|path| !["mod", "tests"].contains(&name(path).as_str()));
    let uses = |user: &Path, used: &Path| {
        let files = if user.is_dir() { entries(user) } else { vec![user.to_owned()] };
        let texts = Vec::from_iter(files.iter().map(|file| fs::read_to_string(file).unwrap()));
        let head = if user.is_dir() { &format!("use crate::{top}::") } else { "use super::" };
        let paths = texts.iter().flat_map(|text| text.split(head).skip(1));
        let mut modules = paths.flat_map(|path| match path.strip_prefix('{') {
            Some(list) => list.split('}').next().unwrap().split(", ").collect(),
            None => vec![path.split([':', ';']).next().unwrap()],
        });
        modules.any(|module| module == name(used))
    };
    assert!(uses(&folder.join(known[0]), &folder.join(known[1])));
    while !left.is_empty() {
        let is_lowest = |user: &PathBuf| !left.iter().any(|used| uses(user, used));
        let lowest = left.iter().position(is_lowest);
        left.remove(lowest.unwrap_or_else(|| panic!("a circle among {left:?}")));
    }
}
