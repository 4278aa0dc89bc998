//! A slip in the body of a macro: the same small changes as anywhere else.

use super::{conditions, expressions, literals, tokens};
use crate::repair::candidate::Candidates;
use crate::repair::vocabulary::Vocabulary;
use crate::source::edit::Edit;
use crate::source::macros;

pub fn add(vocabulary: &Vocabulary, found: &mut Candidates) {
    for body in vocabulary.in_time(macros::bodies(vocabulary.syntax)) {
        let own = vocabulary.for_part(&body.syntax);
        let mut inside = Candidates::default();
        tokens::add(&own, &mut inside);
        literals::add(&own, &mut inside);
        expressions::add(&own, &mut inside);
        conditions::add(&own, &[], &mut inside);
        let in_source = |Edit { bytes, text }: Edit| {
            let fits = body.bytes.start <= bytes.start && bytes.end <= body.bytes.end;
            let moved = |at: usize| at - body.bytes.start + body.start;
            fits.then(|| Edit { bytes: moved(bytes.start)..moved(bytes.end), text })
        };
        for mut candidate in inside.0 {
            if let Some(edits) = candidate.edits.into_iter().map(in_source).collect() {
                candidate.edits = edits;
                found.0.push(candidate);
            }
        }
    }
}
