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
//!
//! The body stays where it is, and only gains indentation. So its comments, strings and line ends keep
//! their bytes, whatever the file's encoding.

mod flood;
mod marks;
mod obstacle;
mod own_queue;
mod rewrite;
mod spelling;
#[cfg(test)]
mod tests;

use self::flood::Flood;
pub use self::obstacle::Obstacle;
use self::spelling::Spelling;
use crate::source::Source;

/// The program with a queue in place of its recursion, the likeliest first. There is at least one.
pub fn with_queue(source: &Source) -> Result<Vec<Source>, Obstacle> {
    let mut variants = Vec::new();
    let mut obstacle = Obstacle::Indirect;
    for flood in Flood::all(&source.syntax) {
        match flood.and_then(|flood| rewritings(source, &flood)) {
            Ok(more) => variants.extend(more),
            Err(found) => obstacle = found,
        }
    }
    if variants.is_empty() { Err(obstacle) } else { Ok(variants) }
}

/// Whether a function calls itself from inside a loop over a queue of its own.
pub fn has_own_queue(source: &Source) -> bool {
    Flood::all(&source.syntax).iter().flatten().any(|flood| own_queue::extended(flood).is_some())
}

fn rewritings(source: &Source, recursive: &Flood) -> Result<Vec<Source>, Obstacle> {
    if let Some(edits) = own_queue::extended(recursive) {
        let guard = own_queue::guard(source, recursive);
        let guarded = guard.map(|guard| source.edited(&[&edits[..], &[guard]].concat()));
        return Ok([source.edited(&edits)].into_iter().chain(guarded).collect());
    } else if Spelling::all(recursive).is_empty() {
        return Err(Obstacle::MixedTypes);
    }
    let mut variants = Vec::new();
    for (prepared, first_mark) in marks::preparations(source, recursive) {
        let Some(flood) = Flood::named(&prepared.syntax, recursive.name()) else { continue };
        for spelling in Spelling::all(&flood) {
            let edits = rewrite::edits(&flood, &spelling, first_mark.as_deref());
            variants.extend(edits.map(|edits| prepared.edited(&edits)));
        }
    }
    if variants.is_empty() { Err(Obstacle::Layout) } else { Ok(variants) }
}
