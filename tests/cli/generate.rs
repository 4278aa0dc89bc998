//! `gen`, through the binary.

use crate::common::{fingerprint, run};
use popping_solver::Reader;

/// Users keep seeds. These bytes must never change.
#[test]
fn a_seed_means_the_same_bytes_for_ever() {
    assert_eq!(
        run("gen --cases 2 --size 2..4 --density 0.2..0.6 --seed 7", "").out,
        "2\n3\n...\n...\n*.*\n4\n..*.\n*...\n***.\n.**.\n"
    );
    for (pattern, expected) in [
        ("random", 0xB982_6DDB_B41F_3C9A),
        ("empty", 0xDA47_76D7_820B_F061),
        ("full", 0x8E81_584F_1219_E359),
        ("spiral", 0xCD82_8762_B79E_DB85),
        ("diagonal", 0x1D0E_51F7_FA13_9349),
        ("scattered", 0x9597_C3F9_4AC5_B729),
        ("border", 0x90D5_1031_84F7_C631),
    ] {
        assert_eq!(
            fingerprint(&run(&format!("gen --seed 1 --pattern {pattern}"), "").out),
            expected,
            "{pattern}"
        );
    }
}

#[test]
fn a_seed_means_the_same_rectangles_and_layouts_for_ever() {
    for (options, expected) in [
        ("--level expert", 0xDA89_21B2_9916_8157),
        ("--size 16x30 --mines 99", 0xDA89_21B2_9916_8157),
        ("--size 9 --mines 70", 0x2282_962C_9D31_62CF),
        ("--size 40x70 --mines 500", 0xD5D0_A694_89CC_577F),
        ("--size 5..20 --mines 9", 0x4A3A_5886_6254_0BD8),
        ("--size 7x31", 0x1ED9_314D_589A_DFDF),
        ("--size 31x7 --pattern spiral", 0x438F_BC1B_BBF5_1E63),
    ] {
        let text = run(&format!("gen --seed 1868 {options}"), "").out;
        assert_eq!(fingerprint(&text), expected, "{options}");
    }
}

#[test]
fn without_options_it_keeps_to_the_judges_limits_and_prints_its_seed() {
    let first = run("gen", "");
    let boards: Vec<_> = Reader::new(first.out.as_bytes()).map(Result::unwrap).collect();
    assert!(boards.len() == 20 && boards.iter().all(|board| board.width() <= 300));
    let seed = first.err.strip_prefix("seed: ").unwrap();
    let again = run(&format!("gen --seed {seed}"), "");
    assert_eq!((again.out, again.err.as_str()), (first.out, ""));
}

#[test]
fn impossible_settings_write_nothing() {
    for options in [
        "--cases 0",
        "--size 0",
        "--size 32769",
        "--size 9..3",
        "--size 3..",
        "--density 20",
        "--density NaN",
        "--density 0.5..0.1",
        "--density 0...5",
        "--pattern maze",
    ] {
        assert_eq!(run(&format!("gen {options}"), "").shows(2, &["error"]).out, "", "{options}");
    }
}
