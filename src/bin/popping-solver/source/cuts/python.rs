//! Python's calls are cut out while it runs, by `popping_cuts.py`. This finds what could get round that.

use super::Cuts;
use crate::source::python::imported_modules;
use crate::source::syntax::{Node, Role, Syntax};

/// Modules that only compute.
const PURE_MODULES: &str = "__future__ _collections abc array bisect cmath collections copy dataclasses datetime \
    decimal enum fractions functools gc heapq itertools json math numbers operator pprint queue \
    random re statistics string sys textwrap threading time timeit traceback typing";
/// Modules whose ways out are all cut.
const CUT_MODULES: &str = "os shutil pathlib glob tempfile subprocess io codecs";
/// What runs code that the text does not show, or gets at a function that has not been replaced.
const DOUBTFUL: &str = "exec eval compile __import__ __loader__ __subclasses__ __globals__ modules \
    FileIO _io real_open";

pub fn of(syntax: &Syntax) -> Cuts {
    let is_among = |list: &str, name: &str| list.split_whitespace().any(|listed| listed == name);
    let mut cuts = Cuts::default();
    for module in imported_modules(syntax) {
        if is_among(PURE_MODULES, module.text()) {
            continue;
        }
        cuts.number(module.text(), module.line());
        if !is_among(CUT_MODULES, module.text()) && is_used(module) {
            cuts.doubt_at(module.line());
        }
    }
    for name in syntax.with_role(Role::Name).filter(|name| is_among(DOUBTFUL, name.text())) {
        // `re.compile` is another function.
        if name.text() != "compile" || name.field_name() != "attribute" {
            cuts.doubt_at(name.line());
        }
    }
    cuts
}

/// Whether the rest of the source has any name from this module's import. An IDE adds imports by
/// accident.
fn is_used(module: Node) -> bool {
    let Some(import) = module.ancestors().find(|outer| outer.is_statement()) else { return true };
    let is_imported = |name: Node| import.descendants().any(|part| part.text() == name.text());
    let mut others = module.syntax().with_role(Role::Name).filter(|name| !import.contains(*name));
    import.text().contains('*') || others.any(is_imported)
}
