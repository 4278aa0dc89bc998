//! Telling the user which of their files changed during a run.

use crate::assess::Tools;
use crate::system::console::{self, shown};
use crate::words::errors;

pub fn tell(tools: &Tools) {
    for file in tools.restored() {
        let name = shown(&file.path);
        let versions = Vec::from_iter(file.versions.iter().map(|path| shown(path))).join(", ");
        console::tell(&errors::note(match versions.is_empty() {
            true => errors::restored_deleted(&name),
            false => errors::restored_changed(&name, &versions),
        }));
    }
}
