//! Helpers for the unit tests.

use fearless_simd::{Level, Simd};

use crate::Board;
use crate::random::Random;

/// Every instruction set that this processor can run.
pub(crate) fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lower = [
        best.as_sse2().map(Simd::level),
        best.as_sse4_2().map(Simd::level),
        best.as_avx512().and(best.as_avx2()).map(Simd::level),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lower = [Some(fearless_simd::dispatch!(Level::baseline(), simd => simd.level()))];
    lower.into_iter().flatten().chain([best]).collect()
}

/// The board whose rows are given, with `/` between them.
pub(crate) fn board(rows: &str) -> Board {
    rows.replace('/', "\n").parse().unwrap()
}

pub(crate) fn random_board(
    random: &mut Random,
    width: usize,
    height: usize,
    percent: usize,
) -> Board {
    Board::from_fn(width, height, |_| random.between(0, 99) < percent).unwrap()
}

pub(crate) fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.between(0, choices.len() - 1)]
}

pub(crate) fn every_board(width: usize, height: usize) -> impl Iterator<Item = Board> {
    (0..1u32 << (width * height)).map(move |bits| {
        Board::from_fn(width, height, |cell| bits >> (cell.row * width + cell.col) & 1 == 1)
            .unwrap()
    })
}

/// Runs a test whose threads could wait for each other for ever, and fails if they do.
pub(crate) fn in_time(test: fn()) {
    let (done, wait) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        test();
        done.send(())
    });
    wait.recv_timeout(std::time::Duration::from_secs(900)).expect("the test failed or hangs");
}
