//! A program for each release, written against the library as it was then. A check of signatures cannot
//! see a change of behaviour, and these can. Each uses what its release added.
//!
//! Never edit a client or what it printed. A new release gets a new one. Sentences may be reworded, so
//! a client prints only whether there is one.

mod release_86ccd6d;
mod release_b8b242a;
mod release_ba8180f;

#[test]
fn the_client_of_ba8180f_prints_what_it_did() {
    assert_eq!(release_ba8180f::run(), include_str!("release_ba8180f.txt"));
}

#[test]
fn the_client_of_b8b242a_prints_what_it_did() {
    assert_eq!(release_b8b242a::run(), include_str!("release_b8b242a.txt"));
}

#[test]
fn the_client_of_86ccd6d_prints_what_it_did() {
    assert_eq!(release_86ccd6d::run(), include_str!("release_86ccd6d.txt"));
}
