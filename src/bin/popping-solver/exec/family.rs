//! Finding the threads and the descendants of a process in Linux's `/proc`.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// Not every kernel is built with them. The tests have to show what holds without.
static HAS_LISTS_OF_CHILDREN: LazyLock<bool> = LazyLock::new(|| {
    let is_hidden =
        cfg!(debug_assertions) && std::env::var_os("POPPING_TEST_NO_CHILDREN").is_some();
    Path::new("/proc/thread-self/children").exists() && !is_hidden
});

/// The second field is a name in brackets, which may hold anything.
pub fn stat_from_third(folder: &Path) -> Option<String> {
    let line = fs::read(folder.join("stat")).ok()?;
    Some(String::from_utf8_lossy(&line).rsplit_once(") ")?.1.to_owned())
}

pub fn threads_of(process: u32) -> impl Iterator<Item = PathBuf> {
    entries_of(&format!("/proc/{process}/task"))
}

fn entries_of(folder: &str) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

pub fn descendants_of(process: u32) -> Vec<u32> {
    let mut family = children_of(process);
    let mut searched = 0;
    while let Some(&member) = family.get(searched) {
        family.extend(children_of(member));
        searched += 1;
    }
    family
}

pub fn children_of(process: u32) -> Vec<u32> {
    if *HAS_LISTS_OF_CHILDREN { listed_children_of(process) } else { all_with_parent(process) }
}

/// Linux lists a child under the thread that started it.
fn listed_children_of(process: u32) -> Vec<u32> {
    let lists = threads_of(process).flat_map(|thread| fs::read_to_string(thread.join("children")));
    lists
        .flat_map(|list| Vec::from_iter(list.split_whitespace().flat_map(str::parse::<u32>)))
        .collect()
}

/// This is far slower, since it asks every process. The fourth field is the parent.
fn all_with_parent(process: u32) -> Vec<u32> {
    let child = |folder: PathBuf| {
        let id = folder.file_name()?.to_str()?.parse().ok()?;
        let parent = stat_from_third(&folder)?.split_whitespace().nth(1)?.parse();
        (parent == Ok(process)).then_some(id)
    };
    entries_of("/proc").filter_map(child).collect()
}
