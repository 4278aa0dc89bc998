//! Turning a recursive flood fill into a loop over a queue.
//!
//! ```text
//! fill(r, c):                      fill(r, c):
//!     if done: return                  queue = [(r, c)]
//!     for each neighbour:              while queue:
//!         fill(nr, nc)                     r, c = queue.pop_front()
//!                                          if done: continue
//!                                          for each neighbour:
//!                                              queue.push((nr, nc))
//! ```
//!
//! That is all if the function begins with a guard, or marks a cell before the call. If it marks at
//! its top and tests before the call, a cell would be pushed from each of its neighbours, so the mark
//! has to move to the push, or a guard has to follow the pop. We make each of these, and running them
//! decides.

mod flood;
mod marks;
mod rewrite;
mod spelling;
#[cfg(test)]
mod tests;

use self::flood::Flood;
use self::spelling::Spelling;
use crate::source::Source;

/// The program with a queue in place of its recursion, the likeliest first. There are none if no
/// function has a shape that we know.
pub fn with_queue(source: &Source) -> Vec<Source> {
    let mut variants = Vec::new();
    for name in Flood::all(&source.syntax).iter().map(Flood::name) {
        for (prepared, first_mark) in marks::preparations(source, name) {
            let floods = Flood::all(&prepared.syntax);
            let Some(flood) = floods.iter().find(|flood| flood.name() == name) else { continue };
            let Some(spelling) = Spelling::of(flood) else { continue };
            let edits = rewrite::edits(flood, &spelling, first_mark.as_deref());
            variants.extend(edits.map(|edits| prepared.edited(&edits)));
        }
    }
    variants
}
