use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::{Trickle, messy_input, mutate, read_all};
use crate::Reader;
use crate::random::Random;
use crate::testing::{levels, pick, random_board};
use crate::text::is_invisible;

fn trickle(bytes: &[u8], seed: u64) -> Reader<Trickle<'_>> {
    let mut random = Random::new(seed);
    let most = pick(&mut random, &[1, 2, 7, 100, 5000]);
    Reader::new(Trickle { bytes, random, most })
}

/// Reads with and without the fast path, whole and in pieces, and demands one result.
fn assert_all_paths_agree(bytes: &[u8], seed: u64) {
    let mut forgiving = Reader::new(bytes);
    forgiving.0.rows.level = None;
    let expected = read_all(forgiving);
    let shown = bytes.escape_ascii();
    for level in levels() {
        let mut fast = Reader::new(bytes);
        fast.0.rows.level = Some(level);
        assert_eq!(read_all(fast), expected, "{level:?} on {shown}");
    }
    assert_eq!(read_all(trickle(bytes, seed)), expected, "in pieces, {shown}");
    let (Ok(message) | Err(message)) = expected.1;
    assert!(!message.chars().any(|c| c != '\n' && is_invisible(c)), "{message:?}");
}

#[test]
fn any_mix_of_forms_in_any_pieces_gives_the_clean_boards() {
    for seed in 0..3000 {
        let (boards, bytes) = messy_input(&mut Random::new(seed), 4, seed % 4 == 0);
        let (read, end) = read_all(trickle(&bytes, seed));
        assert!(end.is_ok(), "{end:?} on {}", bytes.escape_ascii());
        assert_eq!(read, boards, "{}", bytes.escape_ascii());
    }
}

#[test]
fn the_paths_agree_on_damaged_input() {
    for seed in 0..4000 {
        let mut random = Random::new(seed);
        let (_, mut bytes) = messy_input(&mut random, 3, seed % 2 == 0);
        mutate(&mut random, &mut bytes);
        assert_all_paths_agree(&bytes, seed);
    }
}

proptest! {
    #![proptest_config(Config { cases: 5000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_paths_agree_on_arbitrary_bytes(bytes in prop_oneof![
        vec(any::<u8>(), 0..40),
        vec(select(&b"...*12\n\n \r"[..]), 0..40),
        vec(select(&b".*012-\n\r ,;/\\`~#\x1a\xff\xfe\xe2\x80\xa6\xa1\xa3\0"[..]), 0..40),
    ]) {
        assert_all_paths_agree(&bytes, bytes.len() as u64);
    }
}

#[test]
fn a_foreign_byte_is_found_in_every_column() {
    let mut random = Random::new(1);
    for side in [1, 9, 15, 16, 59, 60, 61, 62, 63, 120, 121, 122, 181] {
        let clean = format!("1\n{side}\n{}", random_board(&mut random, side, side, 30));
        for (column, foreign) in (0..side).zip(b"/&+n\xae\xaa\x0e".iter().cycle()) {
            let mut bytes = clean.clone().into_bytes();
            bytes[clean.len() - 1 - side + column] = *foreign;
            assert_all_paths_agree(&bytes, 0);
            let message = read_all(Reader::new(&bytes[..])).1.unwrap_err();
            let place = format!("case 1, line {}, column {}:", side + 2, column + 1);
            assert!(message.starts_with(&place), "{message}");
        }
    }
}

#[test]
fn every_width_is_read_right_in_every_regular_form() {
    let mut random = Random::new(2);
    let squares = (1..=65).chain(117..=125).chain(179..=183).map(|side| (side, side));
    let others = (1..=65).flat_map(|width| [1, 2, 7, 16, 41].map(|height| (width, height)));
    for (side, height) in squares.chain(others) {
        let boards = [30, 100, 70].map(|percent| random_board(&mut random, side, height, percent));
        let plain = crate::input_text(&boards);
        let spaced = plain.replace('*', "* ").replace('.', ". ");
        for text in [plain.replace('\n', "\r\n"), spaced.replace(" \n", "\n"), spaced, plain] {
            assert_eq!(read_all(Reader::new(text.as_bytes())).0, boards, "{text}");
            assert_all_paths_agree(text.as_bytes(), side as u64);
        }
    }
}
