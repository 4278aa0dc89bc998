//! The input for a program that has passed the probe, whose boards are small and only grow.

use crate::Board;
use crate::generate::{Generator, Pattern};

/// Each is followed by a smaller board, on which whatever it left behind does harm.
const SMALL_PAIRS: usize = 38;

/// Patterns, sides and densities. What may crash a program comes last, after its other answers.
const LARGE: [(Pattern, usize, f64); 14] = [
    (Pattern::Full, 40, 0.0),
    (Pattern::Random, 33, 0.15),
    (Pattern::Diagonal, 30, 0.0),
    // More openings than a byte can number, and sides past those of a signed and an unsigned byte.
    (Pattern::Scattered, 70, 0.0),
    (Pattern::Random, 130, 0.25),
    (Pattern::Random, 65, 0.18),
    // An answer past 16 bits with a sign.
    (Pattern::Random, 300, 0.35),
    (Pattern::Random, 260, 0.17),
    (Pattern::Empty, 1, 0.0),
    (Pattern::Random, 300, 0.17),
    (Pattern::Border, 20, 0.0),
    (Pattern::Random, 100, 0.05),
    (Pattern::Spiral, 60, 0.0),
    (Pattern::Empty, 300, 0.0),
];

/// Boards whose sizes go down as well as up, and then boards up to the judge's largest. Users keep
/// outputs for it, so it must never change.
pub fn second_test() -> Vec<Board> {
    let small = (0..SMALL_PAIRS).flat_map(|pair| {
        let side = 2 + pair * 7 % 23;
        let smaller = side.saturating_sub(1 + pair % 4).max(1);
        let density = [0.1, 0.2, 0.6][pair % 3];
        [(Pattern::Random, side, density), (Pattern::Random, smaller, 0.12)]
    });
    let made = |(seed, (pattern, side, density))| {
        Generator::new(pattern, side..=side, density..=density, seed).ok()?.next()
    };
    (0..).zip(small.chain(LARGE)).filter_map(made).collect()
}
