//! Right solutions with one bug each, made by applying every rule of `mutations.tsv` at every
//! place where it fits. The solutions, the rules and their labels are model-written.

use std::fs;
use std::path::Path;

pub struct Mutant {
    /// The solution's file name.
    pub name: String,
    /// The line and the change.
    pub change: String,
    pub source: String,
    /// The names that are right for it. A bug outside the table has none.
    pub ids: Vec<&'static str>,
}

pub fn all() -> Vec<Mutant> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/right");
    let mut paths =
        Vec::from_iter(fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()));
    paths.sort();
    let mut mutants = Vec::new();
    for rule in include_str!("mutations.tsv").lines().skip(1) {
        let [ids, from, to] = Vec::from_iter(rule.split('\t'))[..] else { panic!("{rule}") };
        let (old, new) = (from.replace("\\n", "\n"), to.replace("\\n", "\n"));
        for path in &paths {
            let text = fs::read_to_string(path).unwrap();
            for (at, _) in text.match_indices(&old) {
                mutants.push(Mutant {
                    name: path.file_name().unwrap().to_string_lossy().into_owned(),
                    change: format!("line {}: `{from}` to `{to}`", text[..=at].lines().count()),
                    source: [&text[..at], &new, &text[at + old.len()..]].concat(),
                    ids: ids.split(',').filter(|id| *id != "-").collect(),
                });
            }
        }
    }
    mutants
}
